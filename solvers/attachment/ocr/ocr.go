// Package ocr reads a printed statement from a picture.
//
// Tesseract reads Russian prose well, but it turns Latin letters into Russian
// ones, glues powers to their bases and takes ≥ for >. So only its Russian words
// are kept. In the rest of the ink, signs are told by their shapes and powers by
// their places. The pieces between them are cut out, and read again in Russian
// and in English. What stays in doubt is marked so.
package ocr

import (
	"context"
	"image"
	"slices"

	"egebot/solvers/attachment/ink"
	"egebot/solvers/attachment/layout"
	"egebot/solvers/task"
)

const (
	// maxGlyphs bounds the letters of one picture. A dense page has 4,000.
	maxGlyphs = 10_000
	// fewGlyphs may all be one formula.
	fewGlyphs = 80
	// emInLetters is the size of type, in heights of its small letters.
	emInLetters = 2.1
)

// Read finds a picture's words and tables, and spoils the picture. The sheet
// has so many units of length in a pixel.
func Read(ctx context.Context, grey *image.Gray, unitsInPixel float64) (layout.Sheet, error) {
	evenOut(grey)
	darken(grey)
	blobs := ink.Find(grey, inkLevel)
	if len(blobs) > 10*maxGlyphs || !isSideways(blobs, usualHeight(blobs)) {
		return readUpright(ctx, grey, smallHeight(blobs), unitsInPixel)
	}
	// Which side is up shows only on reading.
	grey = Turned(grey)
	letter := smallHeight(ink.Find(grey, inkLevel))
	sheet, err := readUpright(ctx, grey, letter, unitsInPixel)
	if err == nil && len(sheet.Words) == 1 && sheet.Words[0].Text == Illegible {
		slices.Reverse(grey.Pix)
		return readUpright(ctx, grey, letter, unitsInPixel)
	}
	return sheet, err
}

// Illegible is the only word of a picture whose print cannot be read.
var Illegible = layout.Doubt("")

func readUpright(ctx context.Context, grey *image.Gray, letter int, unitsInPixel float64) (layout.Sheet, error) {
	clean, scale := prepare(grey, letter)
	unit := unitsInPixel / scale
	shift := func(before, after int) float64 { return (float64(before)*unitsInPixel - float64(after)*unit) / 2 }
	x := func(x int) int { return int(float64(x)*unit + shift(grey.Rect.Dx(), clean.Rect.Dx())) }
	y := func(y int) int { return int(float64(y)*unit + shift(grey.Rect.Dy(), clean.Rect.Dy())) }
	sheet := layout.Sheet{Size: image.Pt(int(float64(grey.Rect.Dx())*unitsInPixel), int(float64(grey.Rect.Dy())*unitsInPixel))}

	p := newPage(clean)
	if len(p.blobs) > maxGlyphs {
		return sheet, task.Refuse("files.crowded-picture", task.Args{"Limit": maxGlyphs})
	}
	lines, err := p.read(ctx)
	if err != nil {
		return sheet, err
	}
	if lines == nil && len(p.blobs) > fewGlyphs {
		middle, size := sheet.Size.Div(2), int(emInLetters*letterHeight*unit)
		mark := layout.Word{Text: Illegible, Left: middle.X, Right: middle.X + size, Baseline: middle.Y, Size: size, Scanned: true}
		sheet.Words = []layout.Word{mark}
		return sheet, nil
	}
	for _, line := range lines {
		for _, word := range line.words() {
			word.Left, word.Right, word.Baseline, word.Size = x(word.Left), x(word.Right), y(word.Baseline), int(float64(word.Size)*unit)
			sheet.Words = append(sheet.Words, word)
		}
	}
	for _, grid := range p.grids {
		for i := range grid.Columns {
			grid.Columns[i] = x(grid.Columns[i])
		}
		for i := range grid.Rows {
			grid.Rows[i] = y(grid.Rows[i])
		}
		sheet.Grids = append(sheet.Grids, grid)
	}
	return sheet, nil
}

// page is a prepared picture with its rules and figures rubbed out.
type page struct {
	grey    *image.Gray
	blobs   []ink.Blob
	grids   []ink.Grid
	figures []image.Rectangle
	// letter is the usual height of a small letter.
	letter int
}

func newPage(grey *image.Gray) *page {
	blobs := ink.Find(grey, inkLevel)
	p := &page{grey: grey, letter: max(usualHeight(blobs), letterHeight/2)}
	drawing := ink.Sort(blobs, emInLetters*float64(p.letter))
	p.grids, p.blobs, p.figures = drawing.Grids, drawing.Glyphs, drawing.Figures
	if drawing.Rest != nil {
		// Rules are fainter than letters, and letters that touched one are left over.
		ink.Erase(grey, drawing.Rest)
		p.blobs = ink.Find(grey, inkLevel)
	}
	p.blobs = slices.DeleteFunc(p.blobs, func(b ink.Blob) bool {
		isSpeck := 70*b.Area < p.letter*p.letter
		return isSpeck || 10*b.Area < p.letter*p.letter && p.darkest(b) > inkLevel-20
	})
	return p
}

// read returns no lines if there is much ink and next to no Russian.
func (p *page) read(ctx context.Context) ([]*line, error) {
	var lines []*line
	for _, column := range p.columns() {
		found, err := p.readColumn(ctx, column)
		if err != nil {
			return nil, err
		}
		lines = append(lines, found...)
	}
	// Handwriting and noise are not worth reading again.
	inProse, loose := 0, 0
	for _, line := range lines {
		for _, word := range line.pieces {
			if word.onPage.confidence > 70 {
				inProse += len(word.glyphs)
			} else {
				loose += len(word.glyphs)
			}
		}
		if !line.inCell {
			loose += len(line.loose)
		}
	}
	if loose > fewGlyphs && loose > 3*inProse {
		return nil, nil
	}
	var pieces []*piece
	for _, line := range lines {
		line.cut(p.grey)
		pieces = append(pieces, line.unread()...)
	}
	if err := readPieces(ctx, p.grey, pieces); err != nil {
		return nil, err
	}
	settle(lines)
	for _, line := range lines {
		line.findPaleMinuses(p.grey)
	}
	return markBlots(withoutClutter(lines, p.letter), p.figures, p.letter), nil
}

// columns parts the blobs of two columns, or of two pages on a sheet, whose lines need not be level.
func (p *page) columns() [][]ink.Blob {
	boxes := make([]image.Rectangle, len(p.blobs))
	for i, blob := range p.blobs {
		boxes[i] = blob.Rectangle
	}
	gutter, top, bottom := layout.Gutter(boxes, p.grey.Rect.Size(), 2*p.letter)
	columns := make([][]ink.Blob, 2)
	for _, blob := range p.blobs {
		side := 0
		if middle := ink.Middle(blob.Rectangle); gutter > 0 && middle.X >= gutter && middle.Y >= top && middle.Y < bottom {
			side = 1
		}
		columns[side] = append(columns[side], blob)
	}
	return columns
}

// readColumn reads the prose in Russian, and puts all the other ink on lines.
func (p *page) readColumn(ctx context.Context, blobs []ink.Blob) ([]*line, error) {
	var free []ink.Blob
	cells := map[image.Rectangle][]ink.Blob{}
	var order []image.Rectangle
	for _, blob := range blobs {
		middle := ink.Middle(blob.Rectangle)
		i := slices.IndexFunc(p.grids, func(grid ink.Grid) bool { return middle.In(grid.Box()) })
		if i < 0 {
			free = append(free, blob)
			continue
		}
		cell, _, _ := p.grids[i].Cell(middle)
		if cells[cell] == nil {
			order = append(order, cell)
		}
		cells[cell] = append(cells[cell], blob)
	}
	var lines []*line
	if free != nil {
		words, err := recognise(ctx, cutOut(p.grey, free, p.letter), "rus")
		if err != nil {
			return nil, err
		}
		lines = linesOf(free, words, p.letter)
	}
	for _, cell := range order {
		// What is left of a cell's shading is paler than print.
		printed := slices.DeleteFunc(cells[cell], func(blob ink.Blob) bool { return p.darkest(blob) > inkLevel*2/3 })
		for _, l := range linesOf(printed, nil, letterNear(lines, cell.Min.Y, p.letter)) {
			l.inCell = true
			lines = append(lines, l)
		}
	}
	return lines, nil
}

func (p *page) darkest(blob ink.Blob) uint8 {
	darkest := uint8(inkLevel)
	for _, s := range blob.Strokes {
		darkest = min(darkest, slices.Min(p.grey.Pix[p.grey.PixOffset(int(s.From), int(s.Y)):][:s.To-s.From]))
	}
	return darkest
}

// cutOut copies some blobs, with their grey fringe, onto white. They keep their places.
func cutOut(grey *image.Gray, blobs []ink.Blob, margin int) *image.Gray {
	const fringe = 2
	var box image.Rectangle
	for _, blob := range blobs {
		box = box.Union(blob.Rectangle)
	}
	out := image.NewGray(box.Inset(-margin - fringe))
	ink.Whiten(out, out.Rect)
	for _, blob := range blobs {
		for _, s := range blob.Strokes {
			near := image.Rect(int(s.From), int(s.Y), int(s.To), int(s.Y)+1).Inset(-fringe).Intersect(grey.Rect)
			for y := near.Min.Y; y < near.Max.Y; y++ {
				copy(out.Pix[out.PixOffset(near.Min.X, y):][:near.Dx()], grey.Pix[grey.PixOffset(near.Min.X, y):])
			}
		}
	}
	return out
}
