package attachment

import (
	"context"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/attachment/ink"
	"egebot/solvers/attachment/layout"
	"egebot/solvers/attachment/ocr"
	"egebot/solvers/task"
)

const (
	// surveySide is the longer side, in pixels, at which a page is searched for rules and drawings.
	surveySide = 1400
	// scanPixels is the size at which a page is recognised: A4 at 290 dots an inch.
	scanPixels = 8_000_000
	// drawnText is how many letters outside the text layer make a page worth recognising.
	drawnText = 60
)

func pdfPages(ctx context.Context, data []byte, maxScanned int) ([]layout.Page, error) {
	data = withTrueWidths(data)
	layers, err := textLayer(ctx, data)
	if err != nil {
		return nil, err
	}
	var scans []int
	page := 0
	err = render(ctx, data, func(grey *image.Gray) {
		if page < len(layers) && layers[page].survey(grey) {
			scans = append(scans, page)
		}
		page++
	}, "-scale-to", strconv.Itoa(surveySide))
	if err != nil {
		return nil, err
	}
	if len(scans) > maxScanned {
		return nil, task.Refuse("files.too-many-scans", task.Args{"Limit": maxScanned})
	}
	sheets := make([]layout.Sheet, len(layers))
	for i, layer := range layers {
		sheets[i] = layer.Sheet
	}
	for done, page := range scans {
		if report, ok := ctx.Value(progressKey{}).(func(done, total int)); ok {
			report(done, len(scans))
		}
		if err := recognisePage(ctx, data, page+1, &sheets[page]); err != nil {
			return nil, err
		}
	}
	pages := layout.Pages(sheets)
	if strings.Trim(layout.Text(pages), layout.Lost+ocr.Illegible+" \t\n") == "" {
		return nil, task.Refuse("files.no-text", nil)
	}
	return pages, nil
}

// survey adds to a sheet what is drawn on it and not written, or else reports
// that there is text to recognise.
func (sheet *pdfPage) survey(grey *image.Gray) (isScan bool) {
	const inkLevel, usualType = 200, 11 * unitsInPoint
	if isGarbled(sheet.Words) {
		sheet.Words = nil
	}
	scale := float64(sheet.Size.X) / float64(grey.Rect.Dx())
	written := image.NewGray(grey.Rect)
	for _, word := range sheet.Words {
		ink.Whiten(written, scaledBox(word.Box().Inset(-word.Size/10), 1/scale))
	}
	sheet.Words = slices.DeleteFunc(sheet.Words, func(word layout.Word) bool {
		// White on white, as a hidden answer is.
		isWhite := func(s span) bool { return s.white && ink.Middle(word.Box()).In(s.box) }
		return word.Text == "" || slices.ContainsFunc(sheet.spans, isWhite) && isBlank(grey, scaledBox(word.Box(), 1/scale))
	})
	for i, word := range sheet.Words {
		if isStruck(grey, word, scale) {
			sheet.Words[i].Text = layout.Lost
		}
	}
	if len(sheet.Words) == 0 {
		return !isBlank(grey, grey.Rect)
	}
	em := max(layout.UsualSize(sheet.Words), usualType/2)
	drawing := ink.Sort(ink.Find(grey, inkLevel), float64(em)/scale)

	var drawn, bars []image.Rectangle
	for _, glyph := range drawing.Glyphs {
		box, middle := scaledBox(glyph.Rectangle, scale), ink.Middle(glyph.Rectangle)
		if box.Dy() < em/4 && box.Dx() > em/3 {
			bars = append(bars, box)
		} else if written.GrayAt(middle.X, middle.Y).Y == 0 && box.Dy() > em*4/10 && box.Dx() > em/5 && box.Dx() < 5*em {
			drawn = append(drawn, box)
		}
	}
	// A photo of a page is darker than ink, so it passes for one figure.
	isPhoto := func(figure image.Rectangle) bool { return 3*figure.Dx()*figure.Dy() > len(grey.Pix) }
	if len(drawn) >= max(drawnText, len(sheet.Words)) || len(sheet.Words) < drawnText/2 && slices.ContainsFunc(drawing.Figures, isPhoto) {
		return true
	}
	for _, bar := range bars[:min(len(bars), maxWords/10)] {
		readBar(sheet.Words, bar)
	}
	markDrawn(&sheet.Sheet, drawn, em)
	for _, grid := range drawing.Grids {
		sheet.Grids = append(sheet.Grids, scaledGrid(grid, scale))
	}
	return false
}

func isBlank(grey *image.Gray, box image.Rectangle) bool {
	const paper = 245
	box = box.Intersect(grey.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		if slices.Min(grey.Pix[grey.PixOffset(box.Min.X, y):][:box.Dx()]) < paper {
			return false
		}
	}
	return true
}

// isStruck tells a word that a line runs right through.
func isStruck(grey *image.Gray, word layout.Word, scale float64) bool {
	const line = 150
	inName := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) && r != '4' } // a 4 has such a line
	box := scaledBox(image.Rect(word.Left, word.Baseline-word.Size*42/100, word.Right, word.Baseline-word.Size*18/100), 1/scale)
	if !strings.ContainsFunc(word.Text, inName) || box.Dx() < 2*box.Dy() || !box.In(grey.Rect) {
		return false
	}
	dark := 0
	for y := box.Min.Y; y < box.Max.Y; y++ {
		if slices.Max(grey.Pix[grey.PixOffset(box.Min.X, y):][:box.Dx()]) < line {
			dark++
		}
	}
	return dark > 0 && dark < box.Dy() // all of it is dark on a dark ground
}

// isGarbled tells a text layer whose fonts do not say what their letters are.
func isGarbled(words []layout.Word) bool {
	isOdd := func(r rune) bool {
		return r == '\uFFFD' || r > unicode.MaxASCII && r < 'Ѐ' && unicode.Is(unicode.Latin, r)
	}
	odd := 0
	for _, word := range words {
		if strings.ContainsFunc(word.Text, isOdd) {
			odd++
		}
	}
	return 3*odd > len(words)
}

// readBar makes an underlined < a ≤, and marks what stands under a bar: a
// negation, or a fraction's denominator.
func readBar(words []layout.Word, bar image.Rectangle) {
	middle := ink.Middle(bar)
	var under []int
	for i, word := range words {
		if word.Right <= bar.Min.X+word.Size/10 || word.Left >= bar.Max.X-word.Size/10 {
			continue
		}
		switch rise := float64(word.Baseline-middle.Y) / float64(word.Size); {
		case rise > 0.56 && rise < 1.15 && !strings.ContainsFunc(word.Text, func(r rune) bool { return r > unicode.MaxASCII }):
			under = append(under, i)
		case rise > -0.3 && rise < 0.56:
			if rise < 0.03 && bar.Dx() < word.Size && strings.Count(word.Text, "<")+strings.Count(word.Text, ">") == 1 &&
				!strings.ContainsAny(word.Text, "_=") {
				words[i].Text = strings.NewReplacer("<", "≤", ">", "≥").Replace(word.Text)
			}
			if rise < 0.05 || strings.ContainsAny(word.Text, "-–—−=≡_≤≥") || bar.Dx() > word.Size*3/2 && word.Size > 0 {
				return // it is the word's own sign, or its underline
			}
		}
	}
	for _, i := range under {
		if !strings.ContainsAny(words[i].Text, "=") {
			words[i].Text = layout.Lost
		}
	}
}

// markDrawn stands a mark where signs are drawn among the written lines.
func markDrawn(sheet *layout.Sheet, drawn []image.Rectangle, em int) {
	var body, last image.Rectangle
	for _, word := range sheet.Words {
		body = body.Union(word.Box())
	}
	slices.SortFunc(drawn, func(a, b image.Rectangle) int { return a.Min.X - b.Min.X })
	for _, box := range drawn {
		middle := ink.Middle(box)
		if !middle.In(body) {
			continue
		}
		if !box.Overlaps(last.Inset(-em)) {
			mark := layout.Word{Text: layout.Lost, Left: box.Min.X, Right: box.Max.X, Baseline: middle.Y + em/3, Size: em - 1}
			sheet.Words = append(sheet.Words, mark)
		}
		last = box
	}
}

// recognisePage adds to a sheet the words that its text layer lacks.
func recognisePage(ctx context.Context, data []byte, page int, sheet *layout.Sheet) error {
	long, short := float64(max(sheet.Size.X, sheet.Size.Y)), float64(max(1, min(sheet.Size.X, sheet.Size.Y)))
	side := strconv.Itoa(int(min(math.Sqrt(scanPixels*long/short), ocr.LongestSide)))
	var grey *image.Gray
	number := strconv.Itoa(page)
	err := render(ctx, data, func(picture *image.Gray) { grey = picture }, "-f", number, "-l", number, "-scale-to", side)
	if err != nil || grey == nil {
		return err
	}
	scale := float64(sheet.Size.X) / float64(grey.Rect.Dx())
	for _, word := range sheet.Words {
		ink.Whiten(grey, scaledBox(word.Box().Inset(-word.Size/10), 1/scale))
	}
	scan, err := ocr.Read(ctx, grey, scale)
	if len(sheet.Words) == 0 { // it may have been turned
		sheet.Size = scan.Size
	}
	sheet.Words, sheet.Grids = append(sheet.Words, scan.Words...), scan.Grids
	return err
}
