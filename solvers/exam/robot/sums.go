package robot

import (
	"slices"

	"egebot/solvers/exam"
)

// A student's table of best sums is told from a field by its values, since it
// may have been pasted without its formulas and with the field's borders.

func (s sheet) number(row, column int) int64 {
	number, _ := s.At(row, column).Int()
	return number
}

func (s sheet) values(a area) [][]int64 {
	values := make([][]int64, a.Height())
	for row, column := range a.Cells() {
		values[row-a.Top] = append(values[row-a.Top], s.number(row, column))
	}
	return values
}

func (s sheet) judged(a area, computed bool) block {
	// A smaller field that rises steadily may be one that a teacher made up.
	const smallestDoubted = 64
	smooth := s.smooth(a)
	switch {
	case smooth && (computed || a.Size() >= smallestDoubted && s.grows(a)):
		return block{a, exam.Doubtful}
	case smooth || computed || s.mostlyEqual(a) || a.Size() >= smallestDoubted && s.grows(a):
		return block{a, exam.Unsure}
	}
	return block{a, exam.Sure}
}

// mostlyEqual tells the filler that a student puts in the cells which cannot be reached.
func (s sheet) mostlyEqual(a area) bool {
	counts, most := map[int64]int{}, 0
	for _, number := range exam.Numbers(s.Table, a) {
		counts[number]++
		most = max(most, counts[number])
	}
	return 2*most > a.Size()
}

// smooth tells an area whose neighbours differ far less than its numbers do.
// In a random field the usual step is over half the spread.
func (s sheet) smooth(a area) bool {
	const smallest, stepsInSpread = 16, 3
	if a.Size() < smallest || a.Size() > exam.MaxCells {
		return false
	}
	var steps []int64
	for row, column := range a.Cells() {
		for _, d := range ways[:2] {
			step := s.number(row, column) - s.number(row+d.down, column+d.right)
			if a.Has(row+d.down, column+d.right) && step != 0 {
				steps = append(steps, max(step, -step))
			}
		}
	}
	numbers := exam.Numbers(s.Table, a)
	if len(steps) == 0 || len(numbers) == 0 {
		return false
	}
	slices.Sort(steps)
	slices.Sort(numbers)
	spread := numbers[len(numbers)*3/4] - numbers[len(numbers)/4]
	return steps[len(steps)/2] < spread/stepsInSpread
}

// grows tells an area in which, going from one of the corners, nearly every
// cell exceeds one of the two before it. In a random field two in three do.
func (s sheet) grows(a area) bool {
	for _, from := range []way{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
		all, larger := 0, 0
		for row, column := range a.Cells() {
			here, before := s.number(row, column), min(s.number(row+from.down, column), s.number(row, column+from.right))
			if !a.Has(row+from.down, column+from.right) || here == before {
				continue
			}
			all++
			if here > before {
				larger++
			}
		}
		if 100*larger >= 85*all {
			return true
		}
	}
	return false
}

// sumsOf tells sums in which most cells add the field's number to a neighbour.
func (s sheet) sumsOf(field [][]int64, sums area) bool {
	if len(field) != sums.Height() || len(field[0]) != sums.Width() {
		return false
	}
	added := 0
	for row, column := range sums.Cells() {
		coin := field[row-sums.Top][column-sums.Left]
		if coin != 0 && slices.ContainsFunc(ways, func(d way) bool {
			return sums.Has(row+d.down, column+d.right) && s.number(row+d.down, column+d.right)+coin == s.number(row, column)
		}) {
			added++
		}
	}
	return 2*added > sums.Size() && added > 2
}
