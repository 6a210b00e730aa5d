package algorithm

import (
	"slices"

	"egebot/solvers/expr"
)

// algorithm writes N in a base, takes its steps, and reads R back.
type algorithm struct {
	base  int64
	steps []step
	// width, if set, is the number of digits that N is filled out to with zeros.
	width int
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
	middle
)

type order int

const (
	asTold order = iota
	ascending
	descending
)

type editKind int

const (
	// splice puts a piece in place of Count digits, Skip digits from one side. Either may be absent.
	splice editKind = iota
	substitute
	// invert flips Count bits at one side, or else all but Skip bits there.
	invert
	reverse
	swapEnds
	dropZeros
	// dropTopOne is read for the first step of a binary algorithm, where it cuts off the first digit.
	dropTopOne
	// replaceOne puts a piece in place of the Sought digit that is nearest to one side.
	replaceOne
	sortDigits
	keep
	// assign makes the record that of its piece's Value.
	assign
	// note puts its piece's Value aside. dropNoted forgets the first such in an Order, and writeNoted makes the record of them all.
	note
	dropNoted
	writeNoted
)

type edit struct {
	Kind        editKind
	Side        side
	Count, Skip int
	Piece       piece
	Order       order
	Sought      string
	// Aborts says that an N with no Sought digit has no result.
	Aborts bool
	// Swaps are those of substitute, which makes them all at once.
	Swaps []swap
}

type swap struct{ From, To string }

// piece is Digits, or a Value written in a Base and filled out to a Width,
// or a Copy of so many digits, Skip digits from a Side of a Record.
type piece struct {
	Digits            string
	Value             *expr.Expr
	Base              int64
	Width, Copy, Skip int
	Inverted          bool
	Side              side
	Record            record
}

func (e edit) adds() bool { return e.Kind == splice && e.Piece != piece{} }

// trees lists a branch's test and values.
func (b branch) trees() []*expr.Expr {
	trees := []*expr.Expr{b.Test}
	for _, e := range b.Edits {
		trees = append(trees, e.Piece.Value)
	}
	return slices.DeleteFunc(trees, func(e *expr.Expr) bool { return e == nil })
}

// looksAt reports a branch with a measure that fits.
func (b branch) looksAt(fits func(*expr.Expr) bool) bool {
	return slices.ContainsFunc(b.trees(), func(e *expr.Expr) bool { return slices.ContainsFunc(measuresIn(e), fits) })
}

func (b branch) does(kinds ...editKind) bool {
	return slices.ContainsFunc(b.Edits, func(e edit) bool { return slices.Contains(kinds, e.Kind) })
}

func (b branch) doesOnly(kinds ...editKind) bool {
	return !slices.ContainsFunc(b.Edits, func(e edit) bool { return !slices.Contains(kinds, e.Kind) })
}

func (b branch) usesNoted() bool { return b.does(dropNoted, writeNoted) || b.looksAt(noted.Equals) }

// isArithmetic reports a branch that does the same in any base.
func (b branch) isArithmetic() bool {
	return b.doesOnly(assign, keep) && !b.looksAt(func(e *expr.Expr) bool { return !isWhole(e) })
}

// has reports an algorithm with a branch that fits.
func (a algorithm) has(fits func(branch) bool) bool {
	return slices.ContainsFunc(slices.Concat(a.steps...), fits)
}

func (a algorithm) mayBeNegative() bool {
	subtracts := func(e edit) bool { return e.Kind == assign && e.Piece.Value.Uses(expr.Sub) }
	return a.has(func(b branch) bool { return slices.ContainsFunc(b.Edits, subtracts) })
}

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
	changed := algorithm{base: a.base, width: a.width}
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
type growth struct {
	all, significant int
	// padded is set if the record may begin with zeros.
	padded bool
}

// unknown is the growth of a record that may lose any number of digits.
const unknown = -1000

// operand is the most that an assignment adds to a whole number, divides it by or the like. It is 0 if that is not known.
func (e edit) operand() int64 {
	value := e.Piece.Value
	if e.Kind != assign || !slices.Contains([]*expr.Op{expr.Add, expr.Sub, expr.Mul, expr.Div, expr.Quot}, value.Op) ||
		!isWhole(value.Args[0]) {
		return 0
	}
	by := value.Args[1]
	if value.Op == expr.Sub && by.Op == expr.Mod {
		by = by.Args[1]
	}
	n, _ := by.Int64()
	return n
}

// loss is how many digits an assignment may take from a long number, or -1 if that is not known.
func (e edit) loss(base int64) int {
	switch {
	case e.operand() == 0:
		return -1
	case e.Piece.Value.Op == expr.Add, e.Piece.Value.Op == expr.Mul:
		return 0
	case e.Piece.Value.Op == expr.Sub:
		return 1
	}
	return len(appendDigits(nil, e.operand(), base))
}

// reach is the length of the longest N whose first digit an edit from the other end may get to.
func (a algorithm) reach() int {
	reach := 0
	for _, s := range a.steps {
		longest := 0
		for _, b := range s {
			own := 0
			for _, e := range b.Edits {
				if own += e.Count + e.Skip; e.Kind == assign {
					own += len(appendDigits(nil, e.operand(), a.base)) + 1
				}
			}
			longest = max(longest, own)
		}
		reach += longest
	}
	return reach
}

func (g growth) after(e edit, base int64) growth {
	empties := func(s swap) bool { return s.To == "" }
	givesZero := func(s swap) bool { return s.To[0] == '0' && s.From != "0" }
	switch {
	case e.Kind == keep, e.Kind == note, e.Kind == dropNoted:
		return g
	case e.Kind == dropZeros:
		return growth{g.significant, g.significant, false}
	case e.Kind == assign && e.loss(base) >= 0:
		if e.Piece.Value.Args[0].Args[0].Equals(input) {
			g.significant = 0
		}
		return growth{g.significant - e.loss(base), g.significant - e.loss(base), false}
	case e.Kind == assign, e.Kind == writeNoted, slices.ContainsFunc(e.Swaps, empties):
		return growth{unknown, unknown, true}
	case e.Kind == substitute && !slices.ContainsFunc(e.Swaps, givesZero):
		return g
	case e.Kind == invert && !g.padded && (e.Side == left && e.Count == 0 && e.Skip > 0 || e.Side == right && e.Count > 0):
		return g
	case e.Kind != splice:
		return growth{g.all, unknown, true}
	}
	gain := len(e.Piece.Digits) - e.Count
	if e.adds() && e.Piece.Digits == "" {
		gain += max(e.Piece.Width, 1)
	}
	isInside := e.Side == middle || e.Skip > 0
	switch {
	case isInside && g.padded:
		g.significant = unknown
	case isInside, e.Side == right:
		g.significant += gain
	case e.Piece.Digits != "" && e.Piece.Digits[0] != '0':
		g.significant, g.padded = g.all+gain, false
	case e.Count > 0:
		g.significant, g.padded = unknown, true
	default:
		g.padded = true
	}
	g.all += gain
	return g
}

// leastGrowth proves that R has at least so many more digits than an N that is longer than the reach.
// It is far below zero if nothing can be proved.
func (a algorithm) leastGrowth() int {
	before := growth{padded: a.width > 0}
	for _, s := range a.steps {
		var ends []growth
		if s[len(s)-1].Test != nil {
			ends = append(ends, before)
		}
		for _, b := range s {
			end := before
			for _, e := range b.Edits {
				end = end.after(e, a.base)
			}
			ends = append(ends, end)
		}
		before = ends[0]
		for _, end := range ends {
			before = growth{min(before.all, end.all), min(before.significant, end.significant), before.padded || end.padded}
		}
	}
	return before.significant
}
