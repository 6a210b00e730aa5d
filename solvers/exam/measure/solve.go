package measure

import (
	"math/big"
	"slices"
	"sort"

	"egebot/solvers/task"
)

// worked is a solved equation.
type worked struct {
	problem
	Equation
	// left holds the unknown, and compares with right as bound says.
	left, right *Term
	bound       Bound
	// isExact is set if the sides are equal, before any rounding of the answer.
	isExact bool
	// result is the calculation of the answer from what is given.
	result *Term
	answer *big.Rat
}

func (p problem) solve(slip string) (*worked, error) {
	equation, err := p.equation(slip)
	if err != nil {
		return nil, err
	}
	w := &worked{problem: p, Equation: equation, left: equation.Need, right: equation.Limit, bound: equation.Bound}
	if w.left.Known() {
		w.left, w.right, w.bound = w.right, w.left, -w.bound
	}
	if err := w.chooseBound(); err != nil {
		return nil, err
	}
	if w.left.countUnknowns() > 1 {
		return w, w.byTrial()
	}
	w.result = w.undo(w.left, w.bound, w.right)
	w.answer = w.result.at(nil)
	return w, w.verify()
}

// byTrial finds the greatest value that fits, where the equation cannot be undone.
func (w *worked) byTrial() error {
	found := sort.Search(longestLoop, func(x int) bool { return !w.fits(big.NewRat(int64(x+1), 1)) })
	w.result = apply(tried, Number(int64(found))).named(w.left.theUnknown(), Exactly)
	if w.answer = w.result.at(nil); w.bound > 0 || !w.loops() {
		return task.Refuse("exam/measure.no-equation", nil)
	}
	return w.verify()
}

// chooseBound decides what a bare amount means, and checks that a stated bound limits the answer.
func (w *worked) chooseBound() error {
	wanted := Bound(w.asked.Extreme)
	if wanted == Exactly {
		wanted = AtMost
	}
	if w.left.falls() {
		wanted = -wanted
	}
	isOpen := w.asked.Extreme == 0
	switch {
	case w.rounding.Role != "" && (w.bound == Exactly || isOpen):
		w.bound, w.isExact = wanted, true
	case w.bound == Exactly:
		// What is set aside may be more than is needed, but never less.
		isShort := (wanted == AtLeast) == (w.left == w.Need)
		w.bound, w.isExact = wanted, isOpen || isShort
	case isOpen:
		return task.Refuse("exam/measure.many", nil)
	case w.bound*wanted < 0:
		return task.Refuse("exam/measure.unbounded", nil)
	}
	return nil
}

// undo goes from a bound on a term down to the unknown, an operation at a time.
// Each is monotone, so the bound stays both necessary and sufficient.
func (w *worked) undo(t *Term, bound Bound, limit *Term) *Term {
	switch {
	case t.op == unknown && w.rounding.Role != "":
		return w.roundAsTold(limit).named(t, Exactly)
	case t.op == unknown, t.isNamed() && t.isWhole() && (t != w.left || bound == Under || bound == Over || !limit.isWhole()):
		if rounding := [...]op{below, down, 0, up, above}[bound-Under]; bound == Under || bound == Over || !limit.isWhole() {
			limit = apply(rounding, limit)
		}
		bound = max(AtMost, min(AtLeast, bound))
	}
	if t.op == unknown && limit.isNamed() {
		return limit
	}
	if t.isNamed() && !limit.isNamed() {
		if limit = limit.named(t, bound); w.isExact {
			limit.bound = Exactly
		}
	}
	if t.op == unknown {
		return limit
	}
	i := t.unknownOperand()
	inner, others := t.operands[i], slices.Delete(slices.Clone(t.operands), i, i+1)
	switch {
	case t.op == times:
		return w.undo(inner, bound, Divide(limit, Times(others...)))
	case t.op == plus:
		return w.undo(inner, bound, Minus(limit, Plus(others...)))
	case t.op == over && i == 0:
		return w.undo(inner, bound, Times(limit, others[0]))
	case t.op == over:
		return w.undo(inner, -bound, Divide(others[0], limit))
	case t.op == minus && i == 0:
		return w.undo(inner, bound, Plus(limit, others[0]))
	case t.op == minus:
		return w.undo(inner, -bound, Minus(others[0], limit))
	case t.op == up && bound == AtMost:
		return w.undo(inner, AtMost, limit)
	case t.op == up:
		return w.undo(inner, Over, Minus(limit, Number(1)))
	case bound == AtMost:
		return w.undo(inner, AtMost, apply(power, limit))
	}
	return w.undo(inner, Over, apply(power, Minus(limit, Number(1))))
}

func (w *worked) roundAsTold(value *Term) *Term {
	if multiple := w.rounding.Num; multiple > 0 {
		return Times(apply(nearest, Divide(value, Number(multiple))), Number(multiple))
	}
	return apply(map[Role]op{RoundDown: down, RoundUp: up, RoundNearest: nearest}[w.rounding.Role], value)
}

// fits reports whether a value of the unknown keeps the bound.
func (w *worked) fits(x *big.Rat) bool {
	order := Bound(w.left.at(x).Cmp(w.right.at(nil)))
	return order*w.bound > 0 || order == Exactly && (w.bound == AtMost || w.bound == AtLeast)
}

func (w *worked) matches(x *big.Rat) bool { return w.left.at(x).Cmp(w.right.at(nil)) == 0 }

// neighbour is the integer next to the answer that must fail.
func (w *worked) neighbour() *big.Rat {
	if (w.bound < 0) == w.left.falls() {
		return new(big.Rat).Sub(w.answer, big.NewRat(1, 1))
	}
	return new(big.Rat).Add(w.answer, big.NewRat(1, 1))
}

// verify puts the answer back into the equation.
func (w *worked) verify() error {
	isEmpty := func(step *Term) bool { return step.at(w.answer).Sign() <= 0 }
	switch {
	case len(w.result.operands) == 0:
		return task.Refuse("exam/measure.no-equation", nil)
	case w.answer.Num().BitLen() > maxBits:
		return task.Refuse("exam/measure.huge", task.Args{"Bits": maxBits})
	case w.answer.Sign() <= 0, slices.ContainsFunc(steps(w.result, w.left), isEmpty):
		return task.Refuse("exam/measure.nothing", nil)
	case w.rounding.Role != "":
		return nil
	case !w.fits(w.answer), w.fits(w.neighbour()):
		return task.Refuse("exam/measure.nothing", nil)
	case !w.isExact:
		return nil
	case !w.matches(w.answer):
		return w.inexact()
	}
	if w.asked.Extreme == 0 && !slices.Contains(w.topic.Palettes, w.asked.Role) && w.matches(new(big.Rat).Sub(w.answer, big.NewRat(1, 1))) {
		return task.Refuse("exam/measure.many", nil)
	}
	return nil
}

func (w *worked) inexact() error {
	if !slices.Contains(w.topic.Continuous, w.asked.Role) {
		return task.Refuse("exam/measure.inexact", nil)
	}
	refusal := &task.Refusal{Reason: task.Say("exam/measure.fraction", nil), Missing: task.MissingEnd}
	for _, role := range []Role{RoundDown, RoundNearest, RoundUp} {
		refusal.Offers = append(refusal.Offers, task.Offer{
			Label: task.Say("exam/measure.label-"+string(role), nil), Text: roundingNote(Fact{Role: role}),
		})
	}
	return refusal
}

func (w *worked) Answer() string { return w.answer.RatString() }
