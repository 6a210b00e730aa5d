package attachment

import (
	"context"
	"strconv"
	"strings"

	"egebot/solvers/attachment/layout"
	"egebot/solvers/task"
)

func pdfText(ctx context.Context, data []byte) (string, error) {
	// One page past the limit shows that the limit is passed.
	text, err := run(ctx, data, "pdftotext", "-q", "-enc", "UTF-8", "-l", strconv.Itoa(maxPages+1), "-", "-")
	if err != nil {
		return "", err
	}
	if strings.Count(text, "\f") > maxPages {
		return "", task.Refuse("files.too-many-pages", task.Args{"Limit": maxPages})
	}
	if text = tidyLines(strings.Map(symbolSign, text)); text == "" {
		return "", task.Refuse("files.no-text", nil)
	}
	return text, nil
}

// tidyLines drops the spaces that only lay a page out.
func tidyLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\f", "\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func pdfPages(ctx context.Context, data []byte, _ int) ([]layout.Page, error) {
	text, err := pdfText(ctx, data)
	return onePage(text, false), err
}

func picturePages(ctx context.Context, data []byte) ([]layout.Page, error) {
	text, err := pictureText(ctx, data)
	return onePage(text, true), err
}

func onePage(text string, scanned bool) []layout.Page {
	page := layout.Page{Scanned: scanned}
	for line := range strings.SplitSeq(text, "\n") {
		page.Lines = append(page.Lines, layout.Line{Text: line})
	}
	return []layout.Page{page}
}
