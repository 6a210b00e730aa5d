package robot

import (
	"cmp"
	"slices"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
)

// area is a rectangle of a sheet's cells.
type area = attachment.Area

// maxBlocks bounds the rectangles that are looked at, of typed numbers and of computed ones each.
const maxBlocks = 12

// sheet is a table in which a student may have worked round the field.
type sheet struct {
	attachment.Table
	// shaded is set if a shaded cell needs no number.
	shaded bool
}

// block is a full rectangle of numbers.
type block struct {
	area
	trust exam.Trust
}

func (s sheet) holds(row, column int) bool {
	cell := s.At(row, column)
	_, ok := cell.Int()
	return ok || s.shaded && cell.Filled
}

// computed tells a formula, unless it stands alone among typed numbers.
func (s sheet) computed(row, column int) bool {
	if !s.At(row, column).Formula {
		return false
	}
	typed := 0
	for _, d := range ways {
		if s.At(row+d.down, column+d.right).Formula {
			return true
		}
		if s.holds(row+d.down, column+d.right) {
			typed++
		}
	}
	return typed < 2
}

// blocks lists the rectangles that are big enough to be the field, in reading order.
func (s sheet) blocks() []block {
	var blocks []block
	for _, computed := range []bool{false, true} {
		free := make([][]bool, len(s.Table))
		for row := range free {
			free[row] = make([]bool, len(s.Table[row]))
			for column := range free[row] {
				free[row][column] = s.holds(row, column) && s.computed(row, column) == computed
			}
		}
		for range maxBlocks {
			largest := largestRectangle(free)
			if largest.Size() == 0 {
				break
			}
			largest = s.preferFramed(largest, free)
			for row, column := range largest.Cells() {
				free[row][column] = false
			}
			for _, piece := range s.split(largest) {
				blocks = append(blocks, s.judged(s.withoutMargins(piece), computed))
			}
		}
	}
	if len(blocks) == 0 {
		return nil
	}
	// Beside a field, a table many times smaller is an example or a student's answers.
	const timesSmaller = 6
	largest := slices.MaxFunc(blocks, func(a, b block) int { return a.Size() - b.Size() })
	least := min(largest.Height(), largest.Width())
	blocks = slices.DeleteFunc(blocks, func(b block) bool { return b.Size()*timesSmaller <= least*least })
	slices.SortFunc(blocks, func(a, b block) int { return cmp.Or(a.Top-b.Top, a.Left-b.Left) })
	blocks = blocks[:min(len(blocks), 2*maxBlocks)]
	for _, field := range blocks {
		values := s.values(field.area)
		for i, b := range blocks {
			if s.sumsOf(values, b.area) {
				blocks[i].trust = exam.Doubtful
			}
		}
	}
	return blocks
}

// largestRectangle finds the largest area of free cells that is at least 2 by 2.
func largestRectangle(free [][]bool) area {
	var best area
	// Each column's height is that of the free cells that end in this row. The last stays 0.
	heights := make([]int, len(free[0])+1)
	for row, cells := range free {
		for column, isFree := range cells {
			if heights[column]++; !isFree {
				heights[column] = 0
			}
		}
		var open []area // ever taller, and their right sides are still to come
		for column, height := range heights {
			left := column
			for len(open) > 0 && open[len(open)-1].Height() >= height {
				closed := open[len(open)-1]
				closed.Right, left, open = column, closed.Left, open[:len(open)-1]
				if min(closed.Height(), closed.Width()) >= 2 && closed.Size() > best.Size() {
					best = closed
				}
			}
			open = append(open, area{Top: row + 1 - height, Left: left, Bottom: row + 1})
		}
	}
	return best
}

// preferFramed mends a rectangle that takes part of a framed square and part of
// a table which touches it: it returns that square.
func (s sheet) preferFramed(found area, free [][]bool) area {
	if found.Size() > exam.MaxCells || s.framed(found) {
		return found
	}
	isFree := func(line area) bool {
		for row, column := range line.Cells() {
			if !s.Area().Has(row, column) || !free[row][column] {
				return false
			}
		}
		return true
	}
	for _, d := range ways {
		for n := shortestMargin + 1; n < d.depth(found); n++ {
			near, _ := d.cut(found, n)
			if s.lineAt(near, d) < attachment.Medium {
				continue
			}
			for _, aside := range []way{{d.right, d.down}, {-d.right, -d.down}} {
				for aside.depth(near) < n && s.lineAt(near, aside) < attachment.Medium && isFree(aside.next(aside.edge(near))) {
					near = aside.grown(near)
				}
			}
			if isSquare(near) && 2*near.Size() > found.Size() && s.framed(near) {
				return near
			}
		}
	}
	return found
}

// split parts tables that touch: along a frame, or where a square's sums begin.
func (s sheet) split(whole area) []area {
	const smallestFramed = 4
	if min(whole.Height(), whole.Width()) < 2 {
		return nil
	}
	if whole.Size() > exam.MaxCells || isSquare(whole) && s.framed(whole) {
		return []area{whole}
	}
	for _, d := range ways {
		for n := 2; n < d.depth(whole); n++ {
			near, far := d.cut(whole, n)
			isFramed := min(near.Height(), near.Width()) >= smallestFramed && s.lineAt(near, d) > attachment.NoLine && s.framed(near)
			if isFramed || isSquare(near) && s.sumsFollow(near, far, d) {
				return append([]area{near}, s.split(far)...)
			}
		}
	}
	return []area{whole}
}

func (s sheet) sumsFollow(field, rest area, d way) bool {
	if d.depth(rest) < field.Height() {
		return false
	}
	next, _ := d.cut(rest, field.Height())
	return s.sumsOf(s.values(field), next) || s.smooth(next) && !s.smooth(field)
}

// withoutMargins drops what students put along a field's sides: numbers of rows
// and columns, and padding that spares a formula its special cases.
func (s sheet) withoutMargins(whole area) area {
	if framed, ok := s.framedWithin(whole); ok {
		return framed
	}
	inner := whole
	for range 2 { // a margin's corner hides the pattern of the next one
		for _, d := range ways {
			if d.depth(inner) > shortestMargin {
				if rest, edge := d.cut(inner, d.depth(inner)-1); s.isMargin(edge, rest, d) {
					inner = rest
				}
			}
		}
	}
	if isSquare(whole) && !isSquare(inner) {
		return whole
	}
	return inner
}

// framedWithin finds a frame that leaves out at most one line on each side.
func (s sheet) framedWithin(whole area) (area, bool) {
	for sides := range 1 << len(ways) {
		inner := whole
		for i, d := range ways {
			if sides>>i&1 == 1 {
				inner, _ = d.cut(inner, d.depth(inner)-1)
			}
		}
		if (sides == 0 || min(inner.Height(), inner.Width()) > shortestMargin) && s.framed(inner) {
			return inner, true
		}
	}
	return whole, false
}

// shortestMargin is the fewest cells that do not count up, or repeat, by chance.
const shortestMargin = 3

func (s sheet) isMargin(edge, rest area, d way) bool {
	line := exam.Numbers(s.Table, edge)
	_, beside := d.cut(rest, d.depth(rest)-1)
	next := exam.Numbers(s.Table, beside)
	if len(line) <= shortestMargin || len(next) == 0 {
		return len(line) == 0 // shaded headings
	}
	// Either end may be the corner of another margin.
	middle := line[1 : len(line)-1]
	if len(middle) < shortestMargin {
		middle = line
	}
	if exam.Counts(middle) {
		return min(middle[0], middle[len(middle)-1]) <= 2 && !exam.Counts(next[min(1, len(next)-1):])
	}
	if slices.Min(middle) != slices.Max(middle) {
		return false
	}
	// Padding is no gain to the robot, or more than it could ever pay.
	const varied, timesLarger = 4, 5
	slices.Sort(next)
	isExtreme := middle[0] <= 0 || middle[0] > timesLarger*next[len(next)/2]
	inside := exam.Numbers(s.Table, area{Top: rest.Top + 1, Left: rest.Left + 1, Bottom: rest.Bottom - 1, Right: rest.Right - 1})
	return isExtreme && (len(slices.Compact(next)) >= varied || len(inside) > 0 && !slices.Contains(inside, middle[0]))
}

func isSquare(a area) bool { return a.Height() == a.Width() }
