package algorithm

import (
	"slices"

	"egebot/solvers/expr"
)

// algorithm writes N in a base, takes its steps, and reads R back.
type algorithm struct {
	base  int64
	steps []step
}

// step takes the first of its branches whose test holds, if any.
type step []branch

// branch has no test if it is always taken.
type branch struct {
	Test  *expr.Expr
	Edits []edit
}

type side int

const (
	right side = iota
	left
)

type editKind int

const (
	// splice puts a piece in place of Count digits at one side. Either may be absent.
	splice editKind = iota
	substitute
	invert
	reverse
	swapEnds
	dropZeros
	// dropTopOne is read for the first step of a binary algorithm, where it cuts off the first digit.
	dropTopOne
)

type edit struct {
	Kind  editKind
	Side  side
	Count int
	Piece piece
	// Swaps are those of substitute, which makes them all at once.
	Swaps []swap
}

type swap struct{ From, To string }

// piece is Digits, or a Value written in a Base, or a Copy of so many digits from a Side of a Record.
type piece struct {
	Digits string
	Value  *expr.Expr
	Base   int64
	Copy   int
	Side   side
	Record record
}

func (e edit) adds() bool { return e.Piece != piece{} }

// rewritten gives the branch with every tree in it changed.
func (b branch) rewritten(change func(*expr.Expr) *expr.Expr) branch {
	apply := func(e *expr.Expr) *expr.Expr {
		if e == nil {
			return nil
		}
		return e.Rewrite(change)
	}
	changed := branch{apply(b.Test), slices.Clone(b.Edits)}
	for i := range changed.Edits {
		piece := &changed.Edits[i].Piece
		piece.Value, piece.Record.Of = apply(piece.Value), apply(piece.Record.Of)
	}
	return changed
}

// withEdits gives the algorithm with every edit changed.
func (a algorithm) withEdits(change func(edit) edit) algorithm {
	changed := algorithm{base: a.base}
	for _, old := range a.steps {
		next := slices.Clone(old)
		for i := range next {
			next[i].Edits = slices.Clone(next[i].Edits)
			for j, e := range next[i].Edits {
				next[i].Edits[j] = change(e)
			}
		}
		changed.steps = append(changed.steps, next)
	}
	return changed
}

// growth bounds from below how many digits a record gains: in all, and without its leading zeros.
type growth struct{ all, significant int }

// unknown is the growth of a record that may come to begin with any number of zeros.
const unknown = -1000

func (g growth) after(e edit) growth {
	switch {
	case e.Kind == dropZeros:
		return growth{g.significant, g.significant}
	case e.Kind == substitute && !slices.ContainsFunc(e.Swaps, func(s swap) bool { return s.To[0] == '0' }):
		return g
	case e.Kind != splice:
		return growth{g.all, unknown}
	}
	gain := len(e.Piece.Digits) - e.Count
	if e.adds() && e.Piece.Digits == "" {
		gain++
	}
	switch {
	case e.Side == right:
		g.significant += gain
	case e.Piece.Digits != "" && e.Piece.Digits[0] != '0':
		g.significant = g.all + gain
	case e.Count > 0:
		g.significant = unknown
	}
	g.all += gain
	return g
}

// leastGrowth proves that R has at least so many more digits than a positive N.
// It is far below zero if nothing can be proved.
func (a algorithm) leastGrowth() int {
	var before growth
	for _, s := range a.steps {
		var ends []growth
		if s[len(s)-1].Test != nil {
			ends = append(ends, before)
		}
		for _, b := range s {
			end := before
			for _, e := range b.Edits {
				end = end.after(e)
			}
			ends = append(ends, end)
		}
		before = ends[0]
		for _, end := range ends {
			before = growth{min(before.all, end.all), min(before.significant, end.significant)}
		}
	}
	return before.significant
}
