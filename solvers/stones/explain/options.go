package explain

import (
	"fmt"
	"math/big"
	"slices"
	"sort"
	"strings"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// mostOptions is the longest list of moves that one message can go through.
const mostOptions = 9

// option is one of the rules' moves on one pile.
type option struct{ move, pile int }

// options lists every move on every pile that it may be made on.
func (t *tutor) options() (all []option) {
	for pile := range t.Piles {
		for i, move := range t.Moves {
			whole := move.On == game.OnAll || move.Op == game.Pass
			named := move.On >= game.OnFirst && move.On <= game.OnThird
			if (!whole || pile == 0) && (!named || pile == int(move.On-game.OnFirst)) {
				all = append(all, option{i, pile})
			}
		}
	}
	if len(all) > mostOptions {
		t.fail(errUnfit)
	}
	return all
}

// conditional reports whether the rules allow a move only in some positions,
// for another reason than a pile too small to take from.
func conditional(move game.Move) bool {
	fraction := move.Op == game.Scale && move.Round == game.Exact && move.N%move.Den != 0
	sided := move.On == game.OnSmaller || move.On == game.OnBigger
	return len(move.If)+len(move.Result) > 0 || fraction || sided || move.By != game.Both
}

// term is a pile's size as a formula in the unknown: a linear part, and then the
// moves from the first division on.
type term struct {
	game.Linear
	then []game.Move
}

// form is a position as formulas.
type form []term

func formOf(start game.Start) form {
	f := make(form, len(start.Piles))
	for i, pile := range start.Piles {
		f[i].Linear = pile
	}
	return f
}

// after makes a move. It is nil if the move has no one formula, or can never be made.
func (t *tutor) after(f form, o option) form {
	move := t.Moves[o.move]
	if move.UpTo > move.N || move.On == game.OnAll {
		return nil
	}
	next := slices.Clone(f)
	pile, other := &next[o.pile], f[(o.pile+1)%len(f)]
	linear := len(pile.then) == 0
	switch {
	case move.Op == game.AddOther && linear && len(other.then) == 0:
		pile.Plus, pile.Times = pile.Plus+other.Plus, pile.Times+other.Times
	case move.Op > game.Scale:
		return nil
	case pile.Times == 0:
		size := apply(move, big.NewInt(pile.Plus))
		if size.Sign() < 0 || !size.IsInt64() || (move.Op == game.Scale && move.Round == game.Exact && pile.Plus*move.N%move.Den != 0) {
			return nil
		}
		pile.Plus = size.Int64()
	case linear && move.Op != game.Scale:
		pile.Plus = apply(move, big.NewInt(pile.Plus)).Int64()
	case linear && move.Den == 1 && max(pile.Plus, -pile.Plus, pile.Times) <= game.MaxNumber/move.N:
		pile.Plus, pile.Times = pile.Plus*move.N, pile.Times*move.N
	default:
		pile.then = append(slices.Clone(pile.then), move)
	}
	return next
}

// apply adds, subtracts or scales in place.
func apply(move game.Move, size *big.Int) *big.Int {
	switch move.Op {
	case game.Add:
		return size.Add(size, big.NewInt(move.N))
	case game.Subtract:
		return size.Sub(size, big.NewInt(move.N))
	}
	if size.Mul(size, big.NewInt(move.N)); move.Round == game.Up {
		size.Add(size, big.NewInt(move.Den-1))
	}
	return size.Div(size, big.NewInt(move.Den))
}

func (e term) at(value int64) *big.Int {
	size := big.NewInt(value)
	size.Mul(size, big.NewInt(e.Times)).Add(size, big.NewInt(e.Plus))
	for _, move := range e.then {
		apply(move, size)
	}
	return size
}

func (e term) write(name string) string {
	text := wording.StartForm(game.Start{Piles: []game.Linear{e.Linear}, Unknowns: []game.Unknown{{Name: name}}})
	for _, move := range e.then {
		switch {
		case move.Op == game.Add:
			text = fmt.Sprintf("%s + %d", text, move.N)
		case move.Op == game.Subtract:
			text = fmt.Sprintf("%s − %d", text, move.N)
		case move.N == 1:
			text = fmt.Sprintf("%s ÷ %d", bracketed(text), move.Den)
		default:
			text = bracketed(text) + " · " + wording.Factor(move)
		}
	}
	return text
}

func bracketed(formula string) string {
	if strings.Contains(formula, " ") {
		return "(" + formula + ")"
	}
	return formula
}

func (t *tutor) write(f form) string {
	piles := make([]string, len(f))
	for i, pile := range f {
		piles[i] = pile.write(t.name())
	}
	if len(piles) == 1 {
		return piles[0]
	}
	return "(" + strings.Join(piles, ", ") + ")"
}

// optionName is a phrase that begins with the word for a move. It says whether
// that phrase shows the position that the move makes.
func (t *tutor) optionName(start game.Start, o option) (name task.Note, shown bool) {
	move := t.Moves[o.move]
	if next := t.after(formOf(start), o); next != nil && (t.Piles > 1 || start.Bound) {
		return task.Say("stones/explain.move-to", task.Args{"Form": t.write(next)}), true
	}
	args := task.Args{"Where": task.Note{}}
	if t.Piles > 1 && move.Op != game.Pass {
		args["Where"] = task.Say("stones/explain.where", task.Args{"Pile": o.pile + 1, "All": move.On == game.OnAll})
	}
	switch {
	case move.Op == game.AddUpToOwn:
		args["Sign"] = "+1…" + bracketed(formOf(start)[o.pile].write(t.name()))
	case move.Op > game.Scale:
		onePile := wording.Game{Rules: game.Rules{Piles: 1}, Cast: t.Cast}
		args["Move"] = onePile.Move(game.Move{Op: move.Op, N: move.N, Then: move.Then})
		return task.Say("stones/explain.move-in-words", args), false
	default:
		sign := t.Sign(game.Step{Move: o.move, From: game.At(move.N), To: game.At(apply(move, big.NewInt(move.N)).Int64())})
		if args["Sign"] = sign; move.UpTo > move.N {
			args["Sign"] = fmt.Sprintf("%s…%d", sign, move.UpTo)
		}
	}
	return task.Say("stones/explain.move-by-sign", args), false
}

// bound is the end of a game that the inequalities can describe: the total or
// the product passes a known number, and the last move wins.
func (t *tutor) bound() (end game.Test, found bool) {
	if len(t.End) != 1 || !t.LastAlwaysWins() {
		return game.Test{}, false
	}
	end = t.End[0]
	return end, end.Is <= game.AtMost && !end.Not && !end.Unknown && (end.Of <= game.Product || (t.Piles == 1 && end.Of != game.Difference))
}

// inequality is a formula compared with a number, and its solution: a half-line.
type inequality struct {
	of       form
	text     string
	solution game.Set
}

// compare writes "the form's total, or product, is at least (or at most) N", and solves it.
func (t *tutor) compare(f form, end game.Test) inequality {
	product := end.Of == game.Product && len(f) > 1
	parts := make([]string, len(f))
	for i, pile := range f {
		if parts[i] = pile.write(t.name()); product {
			parts[i] = bracketed(parts[i])
		}
	}
	text := strings.Join(parts, " + ")
	if product {
		text = strings.Join(parts, " · ")
	}
	limit, sign := end.N, "≥"
	if end.Is == game.AtMost {
		limit, sign = end.N+1, "≤"
	}
	// Every term grows with the unknown, so halving finds where the limit is reached.
	first := int64(sort.Search(game.Infinity/2, func(value int) bool {
		measure := f[0].at(int64(value))
		for _, pile := range f[1:] {
			if product {
				measure.Mul(measure, pile.at(int64(value)))
			} else {
				measure.Add(measure, pile.at(int64(value)))
			}
		}
		return measure.Cmp(big.NewInt(limit)) >= 0
	}))
	solution := game.Set{{Min: first, Max: game.Infinity}}
	if first == game.Infinity/2 {
		solution = nil
	}
	if end.Is == game.AtMost {
		solution = game.Set{{Max: game.Infinity}}.Except(solution)
	}
	return inequality{f, fmt.Sprintf("%s %s %d", text, sign, end.N), solution}
}

// ending is the inequality for a move to end the game, where it is allowed.
func (t *tutor) ending(f form, o option) (inequality, bool) {
	end, found := t.bound()
	next := t.after(f, o)
	if !found || next == nil {
		return inequality{}, false
	}
	return t.compare(next, end), true
}

// strongest is the ending, by a move that is always allowed, that holds for the most values.
func (t *tutor) strongest(f form) (best inequality, found bool) {
	for _, o := range t.options() {
		if each, written := t.ending(f, o); written && !conditional(t.Moves[o.move]) &&
			(!found || len(each.solution.Except(best.solution)) > 0) {
			best, found = each, true
		}
	}
	return best, found
}
