package attachment

import (
	"context"
	"strconv"
	"strings"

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
