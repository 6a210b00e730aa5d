package rewriting

import (
	"slices"
	"strconv"
	"strings"
)

// input is the string that the program gets.
type input struct {
	Runs []run
	// Length is set where only the length and the symbols are known.
	Length int64
	// Binary is the number n in binary.
	Binary bool
}

// run is so many copies of a text.
type run struct {
	Text  string
	Count int64
	Order ordering
}

// The counts that are not numbers.
const (
	countN int64 = -1 - iota
	anyCount
)

// ordering says how the runs of a list lie.
type ordering int

const (
	inOrder ordering = iota
	mixed
	// listed is a list with no word of its order.
	listed
)

func ordered(runs []run, order ordering) []run {
	runs = slices.Clone(runs)
	for i := range runs {
		runs[i].Order = order
	}
	return runs
}

// settled gives an order to the runs that are only listed.
func settled(runs []run, order ordering) []run {
	runs = slices.Clone(runs)
	for i, r := range runs {
		if r.Order == listed {
			runs[i].Order = order
		}
	}
	return runs
}

func (in input) symbols() (all string) {
	for _, r := range in.Runs {
		all += r.Text
	}
	return all
}

// looksLike compares the order of the runs with a sketch such as 1…12…2.
func (in input) looksLike(sketch string) bool {
	shown := strings.NewReplacer("…", "", ".", "", " ", "").Replace(sketch)
	return string(slices.Compact([]byte(shown))) == in.symbols() && !in.isMixed()
}

func (in input) has(fits func(run) bool) bool { return slices.ContainsFunc(in.Runs, fits) }
func (in input) isMixed() bool                { return in.has(func(r run) bool { return r.Order == mixed }) }
func (in input) hasFreeCounts() bool          { return in.has(func(r run) bool { return r.Count == anyCount }) }
func (in input) isAllFree() bool {
	return !in.Binary && !in.has(func(r run) bool { return r.Count != anyCount })
}
func (in input) hasN() bool {
	return in.Binary || in.has(func(r run) bool { return r.Count == countN })
}

func (r run) countAt(n int64) int64 {
	if r.Count < 0 {
		return n
	}
	return r.Count
}

func (in input) lengthAt(n int64) int64 {
	total := in.Length
	for _, r := range in.Runs {
		total += min(r.countAt(n), maxLength+1) * int64(len(r.Text))
	}
	return total
}

func (in input) text(n int64) string {
	if in.Binary {
		return strconv.FormatInt(n, 2)
	}
	var text strings.Builder
	for _, r := range in.Runs {
		text.WriteString(strings.Repeat(r.Text, int(r.countAt(n))))
	}
	return text.String()
}

// parts gives the symbols that are mixed, and the text before and after them.
func (in input) parts() (head, symbols, tail string) {
	for _, r := range in.Runs {
		switch text := strings.Repeat(r.Text, int(r.countAt(0))); {
		case r.Order == mixed:
			symbols += r.Text
		case symbols == "":
			head += text
		default:
			tail += text
		}
	}
	return head, symbols, tail
}

// growingRun finds the one run of n symbols, and the text after it.
func (in input) growingRun() (symbol byte, suffix string, ok bool) {
	at := slices.IndexFunc(in.Runs, func(r run) bool { return r.Count == countN })
	if at < 0 || len(in.Runs[at].Text) != 1 {
		return 0, "", false
	}
	rest := input{Runs: in.Runs[at+1:]}
	return in.Runs[at].Text[0], rest.text(0), !rest.hasN()
}

// isSound wants one stretch of mixed symbols, each named once, and no n outside it.
func (in input) isSound() bool {
	first := slices.IndexFunc(in.Runs, func(r run) bool { return r.Order == mixed })
	if first < 0 {
		return !in.hasFreeCounts()
	}
	_, symbols, _ := in.parts()
	unknowns := 0
	for i, r := range in.Runs {
		if r.Count == countN {
			unknowns++
		}
		isInStretch := first <= i && i < first+len(symbols)
		isUnique := len(r.Text) == 1 && strings.Count(symbols, r.Text) == 1
		if isInStretch != (r.Order == mixed) || isInStretch && !isUnique || !isInStretch && r.Count < 0 {
			return false
		}
	}
	return unknowns == 0 || unknowns == 1 && !in.hasFreeCounts()
}
