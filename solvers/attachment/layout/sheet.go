package layout

import (
	"cmp"
	"image"
	"slices"
	"unicode"

	"egebot/solvers/attachment/ink"
)

// Word is a stretch of text with no space in it, set in one size. Any unit of
// length will do, if a sheet keeps to it.
type Word struct {
	Text string
	// Left and Right are its ends, Baseline is what it stands on, and Size is its type's.
	Left, Right, Baseline, Size int
	Bold                        bool
	// Scanned marks a whole word from recognition, whose powers are already written out.
	Scanned bool
}

// Box is the room that the word takes on its line.
func (w Word) Box() image.Rectangle {
	return image.Rect(w.Left, w.Baseline-w.Size*9/10, w.Right, w.Baseline+w.Size/4)
}

// Sheet is what is printed on one side of a sheet of paper.
type Sheet struct {
	Size  image.Point
	Words []Word
	Grids []ink.Grid
	// Cropped marks a picture, whose edges are not those of a page.
	Cropped bool
}

// Pages puts the words of sheets into reading order.
func Pages(sheets []Sheet) []Page {
	var printed []printedPage
	for _, sheet := range sheets {
		for _, part := range sheet.columns() {
			printed = append(printed, printedPage{sheet: part, lines: part.lines()})
		}
	}
	cutRunning(printed)
	pages := make([]Page, len(printed))
	for i, page := range printed {
		pages[i] = Page{Running: page.running, Scanned: slices.ContainsFunc(page.sheet.Words, func(w Word) bool { return w.Scanned })}
		pages[i].Lines = mend(written(page.lines))
	}
	return pages
}

// columns cuts a sheet that has two pages, or two columns, at the gutter.
func (s Sheet) columns() []Sheet {
	var boxes []image.Rectangle
	for _, word := range s.Words {
		boxes = append(boxes, word.Box())
	}
	for _, grid := range s.Grids {
		boxes = append(boxes, grid.Box())
	}
	gutter, top, bottom := Gutter(boxes, s.Size, UsualSize(s.Words))
	left, right := Sheet{Size: s.Size, Cropped: s.Cropped}, Sheet{Size: s.Size, Cropped: s.Cropped}
	side := func(box image.Rectangle) *Sheet {
		if middle := ink.Middle(box); middle.Y < top || middle.Y < bottom && middle.X < gutter {
			return &left
		}
		return &right
	}
	for _, word := range s.Words {
		part := side(word.Box())
		part.Words = append(part.Words, word)
	}
	for _, grid := range s.Grids {
		part := side(grid.Box())
		part.Grids = append(part.Grids, grid)
	}
	if gutter == 0 || !hasProse(left.Words) || !hasProse(right.Words) {
		return []Sheet{s}
	}
	return []Sheet{left, right}
}

// Gutter finds a blank strip down the middle of a sheet, and returns its place,
// or 0. A title may cross it above top, and a footer below bottom.
func Gutter(boxes []image.Rectangle, sheet image.Point, em int) (x, top, bottom int) {
	const steps = 40
	for step := range steps + 1 {
		x = sheet.X/2 + (step+1)/2*(step%2*2-1)*sheet.X/(5*steps) // the very middle first
		top, bottom = 0, sheet.Y
		for _, box := range boxes {
			switch {
			case box.Max.X < x-em*6/10 || box.Min.X > x+em*6/10:
			case box.Min.Y < sheet.Y/2:
				top = max(top, box.Max.Y)
			default:
				bottom = min(bottom, box.Min.Y)
			}
		}
		var left, right int
		for _, box := range boxes {
			if middle := ink.Middle(box); middle.Y >= top && middle.Y < bottom && middle.X < x {
				left++
			} else if middle.Y >= top && middle.Y < bottom {
				right++
			}
		}
		if 10*(left+right) > 8*len(boxes) && 20*min(left, right) > len(boxes) && bottom-top > 5*em {
			return x, top, bottom
		}
	}
	return 0, 0, sheet.Y
}

// hasProse tells a page from the cells of an unruled table.
func hasProse(words []Word) bool {
	return slices.ContainsFunc(gather(words), func(line printedLine) bool { return line.isProse() })
}

func isRussianWord(text string) bool {
	letters := 0
	for _, r := range text {
		if unicode.Is(unicode.Cyrillic, r) {
			letters++
		}
	}
	return letters >= 3
}

// UsualSize is the median size of the words.
func UsualSize(words []Word) int {
	if len(words) == 0 {
		return 1
	}
	return max(1, slices.SortedFunc(slices.Values(words), func(a, b Word) int { return cmp.Compare(a.Size, b.Size) })[len(words)/2].Size)
}

// lines gathers a page's words into lines, with each ruled table as one.
func (s Sheet) lines() []printedLine {
	var free []Word
	inGrids := make([][]Word, len(s.Grids))
	for _, word := range s.Words {
		middle := ink.Middle(word.Box())
		if i := slices.IndexFunc(s.Grids, func(grid ink.Grid) bool { return middle.In(grid.Box()) }); i >= 0 {
			inGrids[i] = append(inGrids[i], word)
		} else {
			free = append(free, word)
		}
	}
	lines := gather(free)
	markMargin(lines)
	for i, grid := range s.Grids {
		if rows := ruledTable(grid, inGrids[i]); rows != nil {
			lines = append(lines, printedLine{words: inGrids[i], baseline: grid.Box().Max.Y, size: UsualSize(inGrids[i]), rows: rows})
		}
	}
	slices.SortStableFunc(lines, func(a, b printedLine) int { return cmp.Compare(a.baseline, b.baseline) })
	return lines
}
