package ink

import (
	"image"
	"slices"
)

// maxLarge bounds the tables and figures of one page.
const maxLarge = 200

// Grid is a ruled table: the places of its rules, the outer ones too.
type Grid struct{ Columns, Rows []int }

// Box is the table's outline.
func (g Grid) Box() image.Rectangle {
	return image.Rect(g.Columns[0], g.Rows[0], g.Columns[len(g.Columns)-1], g.Rows[len(g.Rows)-1])
}

// Cell returns the box of the cell that holds a point of the table, and its place.
func (g Grid) Cell(at image.Point) (box image.Rectangle, row, column int) {
	row, _ = slices.BinarySearch(g.Rows[1:], at.Y+1)
	column, _ = slices.BinarySearch(g.Columns[1:], at.X+1)
	return image.Rect(g.Columns[column], g.Rows[row], g.Columns[column+1], g.Rows[row+1]), row, column
}

// Drawing is a page's ink, sorted by what it is.
type Drawing struct {
	// Glyphs may be letters and signs.
	Glyphs []Blob
	Grids  []Grid
	// Figures are the boxes of diagrams and icons.
	Figures []image.Rectangle
	// Rest is the ink of rules, frames, and figures with their labels.
	Rest []Stroke
}

// Sort tells what each blob is. An em is the size of the page's type, in pixels.
func Sort(blobs []Blob, em float64) Drawing {
	var d Drawing
	large := 0
	for _, b := range blobs {
		width, height := float64(b.Dx())/em, float64(b.Dy())/em
		isRule := width > 12 && b.Thickness() < 0.3*em && height < 0.5 || height > 3 && width < 0.35
		if isRule {
			d.Rest = append(d.Rest, b.Strokes...)
			continue
		}
		if width < 0.9 || height < 0.9 || large >= maxLarge {
			d.Glyphs = append(d.Glyphs, b)
			continue
		}
		grid, rules := ruling(b, em)
		switch {
		// A small box with a title, as a database's diagram has, is a figure.
		case rules != nil && len(grid.Columns) == 2 && len(grid.Rows) <= 3 && height > 3 && width < 14:
			d.Figures = append(d.Figures, b.Rectangle)
			d.Rest = append(d.Rest, b.Strokes...)
		case rules != nil:
			d.Rest = append(d.Rest, rules...)
			if len(grid.Columns) > 2 {
				d.Grids = append(d.Grids, grid)
			}
		case b.Thickness() > 0.21*em, min(width, height) > 2.8 && 5*b.Area < b.Dx()*b.Dy(), min(width, height) > 5:
			d.Figures = append(d.Figures, b.Rectangle)
			d.Rest = append(d.Rest, b.Strokes...)
		default:
			d.Glyphs = append(d.Glyphs, b)
			continue
		}
		large++
	}
	// A page's border, or a table that lays it out, has the real tables inside it.
	all := slices.Clone(d.Grids)
	d.Grids = slices.DeleteFunc(d.Grids, func(outer Grid) bool {
		return len(outer.Rows) == 2 && float64(outer.Box().Dy()) > 12*em ||
			slices.ContainsFunc(all, func(inner Grid) bool { return inner.Box() != outer.Box() && inner.Box().In(outer.Box()) })
	})
	d.dropLabels(em)
	return d
}

// dropLabels takes from the glyphs what is inside a figure, and lone letters round it.
func (d *Drawing) dropLabels(em float64) {
	const mostNear = 2000
	for _, figure := range d.Figures {
		var near []image.Rectangle
		for _, glyph := range d.Glyphs {
			if glyph.Overlaps(figure.Inset(-int(3 * em))) {
				near = append(near, glyph.Rectangle)
			}
		}
		if len(near) > mostNear { // it is the page's border or its shadow
			continue
		}
		alone := func(box image.Rectangle) bool {
			reach := image.Rect(box.Min.X-int(0.8*em), box.Min.Y, box.Max.X+int(0.8*em), box.Max.Y)
			return !slices.ContainsFunc(near, func(other image.Rectangle) bool { return other != box && other.Overlaps(reach) })
		}
		isDiagram := float64(min(figure.Dx(), figure.Dy())) > 2.8*em
		if d.holdsProse(figure, em) {
			continue
		}
		d.Glyphs = slices.DeleteFunc(d.Glyphs, func(glyph Blob) bool {
			isLabel := Middle(glyph.Rectangle).In(figure) || isDiagram && glyph.Overlaps(figure.Inset(-int(em))) && alone(glyph.Rectangle)
			if isLabel {
				d.Rest = append(d.Rest, glyph.Strokes...)
			}
			return isLabel
		})
	}
}

// holdsProse tells a figure that only goes round the text, as the edge of a photographed sheet does.
func (d *Drawing) holdsProse(figure image.Rectangle, em float64) bool {
	const lettersInLine = 60
	bands := map[int]int{}
	inside := 0
	for _, glyph := range d.Glyphs {
		if middle := Middle(glyph.Rectangle); middle.In(figure) {
			inside++
			bands[middle.Y/int(em+1)]++
		}
	}
	for _, count := range bands {
		if count >= lettersInLine {
			return true
		}
	}
	return 10*inside > 9*len(d.Glyphs)
}

// ruling reads a blob as a table or a frame, and returns the ink of its rules, or nil.
func ruling(b Blob, em float64) (Grid, []Stroke) {
	mask := b.Mask()
	width, height := b.Dx(), b.Dy()
	long, thin := int(0.85*em), int(0.3*em)+1
	// Each pixel is marked by the lengths of the runs across and down through it.
	const longAcross, thinAcross, longDown, thinDown = 2, 4, 8, 16
	markRuns := func(lines, length, lineStep, step int, longMark, thinMark uint8) {
		for line := range lines {
			for from := 0; from < length; from++ {
				to := from
				for to < length && mask.Pix[line*lineStep+to*step] != 0 {
					to++
				}
				var mark uint8
				if to-from >= long {
					mark = longMark
				} else if to-from <= thin {
					mark = thinMark
				}
				for ; from < to; from++ {
					mask.Pix[line*lineStep+from*step] |= mark
				}
			}
		}
	}
	markRuns(height, width, width, 1, longAcross, thinAcross)
	markRuns(width, height, 1, width, longDown, thinDown)

	var rules Blob
	for i := 0; i < len(mask.Pix); i++ {
		from := i
		for i < len(mask.Pix) && mask.Pix[i]&(longAcross|longDown) != 0 && (i == from || i%width != 0) {
			i++
		}
		if i > from {
			x := int32(b.Min.X + from%width)
			rules.add(Stroke{int32(b.Min.Y + from/width), x, x + int32(i-from)})
			i--
		}
	}
	rows, wholeRows := rulesOf(height, width, func(y, x int) bool { return ^mask.Pix[y*width+x]&(longAcross|thinDown) == 0 })
	columns, wholeColumns := rulesOf(width, height, func(x, y int) bool { return ^mask.Pix[y*width+x]&(longDown|thinAcross) == 0 })
	if 4*rules.Area < 3*b.Area || len(rows) < 2 || len(columns) < 2 || !wholeRows || !wholeColumns {
		return Grid{}, nil
	}
	return Grid{Columns: withEdges(columns, b.Min.X, width, long), Rows: withEdges(rows, b.Min.Y, height, long)}, rules.Strokes
}

// rulesOf finds the lines of pixels that are ruled for much of their length,
// and tells whether they hold most of the ruling, as in a table and not in a diagram.
func rulesOf(lines, length int, ruled func(line, along int) bool) (places []int, regular bool) {
	covered := make([]bool, length)
	first, count, inRules, elsewhere := 0, 0, 0, 0
	for line := range lines + 1 {
		found := false
		for along := 0; along < length && line < lines; along++ {
			if ruled(line, along) {
				found = true
				if !covered[along] {
					covered[along] = true
					count++
				}
			}
		}
		if found {
			continue
		}
		if 5*count >= 2*length {
			places, inRules = append(places, (first+line)/2), inRules+count
		} else {
			elsewhere += count
		}
		first, count = line+1, 0
		clear(covered)
	}
	return places, inRules > 4*elsewhere
}

// withEdges moves places to the page, and adds the outer rules where a table has none.
func withEdges(places []int, start, length, least int) []int {
	if places[0] > least {
		places = slices.Insert(places, 0, 0)
	}
	if length-places[len(places)-1] > least {
		places = append(places, length)
	}
	// A double rule is one.
	places = slices.CompactFunc(places, func(a, b int) bool { return max(a-b, b-a) < least/2 })
	for i := range places {
		places[i] += start
	}
	if len(places) < 2 {
		places = append(places, start+length)
	}
	return places
}
