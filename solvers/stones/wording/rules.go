package wording

import (
	"cmp"
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// Restate gives the rules, a note a line. The start is not among them.
func (g *Game) Restate() []task.Note {
	moves := make([]task.Note, len(g.Moves))
	for i, move := range g.Moves {
		moves[i] = g.Move(move)
	}
	notes := []task.Note{
		task.Say("stones/rules.table", task.Args{"Piles": g.Piles, "Things": g.Thing.Many, "First": g.Players[0].Nom, "Second": g.Players[1].Nom}),
		task.Say("stones/rules.moves", task.Args{"Moves": moves}),
	}
	if g.hasMoveOn(game.OnSmaller) && g.hasMoveOn(game.OnBigger) {
		notes = append(notes, task.Say("stones/rules.tie", nil))
	}
	if g.Ban != game.NoBan {
		notes = append(notes, task.Say("stones/rules.ban", task.Args{"Own": g.Ban != game.BanOpponents, "Opponents": g.Ban != game.BanOwn}))
	}
	if g.MustChange {
		notes = append(notes, task.Say("stones/rules.must-change", nil))
	}
	if len(g.End) > 0 {
		notes = append(notes, task.Say("stones/rules.end", task.Args{"End": g.Ending()}), g.Winner())
	}
	if g.StuckLoses {
		notes = append(notes, task.Say("stones/rules.stuck-loses", nil))
	}
	return notes
}

func (g *Game) hasMoveOn(target game.Target) bool {
	return slices.ContainsFunc(g.Moves, func(m game.Move) bool { return m.On == target })
}

// WithBound gives the game with a number in place of its unknown bound.
func (g *Game) WithBound(bound int64) *Game {
	known := *g
	known.End = slices.Clone(g.End)
	for i := range known.End {
		if end := &known.End[i]; end.Unknown {
			end.N, end.Unknown = end.N+bound, false
		}
	}
	return &known
}

// Ending is a clause that says when the game is over, to follow "when".
func (g *Game) Ending() task.Note {
	switch len(g.End) {
	case 0:
		return task.Say("stones/rules.no-move", nil)
	case 1:
		return g.Test(g.End[0])
	}
	return task.Say("stones/rules.any-of", task.Args{"Tests": g.tests(g.End, false)})
}

// Winner is a sentence that says who wins when the game is over.
func (g *Game) Winner() task.Note {
	switch {
	case g.LastAlwaysWins():
		return task.Say("stones/rules.last-wins", nil)
	case len(g.WinIf) == 0:
		return task.Say("stones/rules.last-loses", task.Args{"Counts": g.LosingMoveCounts})
	}
	return task.Say("stones/rules.last-wins-if", task.Args{
		"Tests": g.tests(g.WinIf, false), "Loses": g.LastLoses, "Counts": g.LosingMoveCounts,
	})
}

// Move is a phrase in the infinitive, with the move's conditions: "add 4 stones".
func (g *Game) Move(move game.Move) task.Note {
	action := g.action(move)
	before := move.If
	if move.Op == game.Scale && move.Round == game.Exact && move.N%move.Den != 0 {
		if divides := (game.Test{Is: game.Multiple, N: move.Den}); !slices.Contains(before, divides) {
			before = append([]game.Test{divides}, before...)
		}
	}
	onePile := move.On != game.OnAll && move.Op != game.Pass
	if len(before) > 0 {
		action = task.Say("stones/rules.move-if", task.Args{"Action": action, "Tests": g.tests(before, onePile)})
	}
	if len(move.Result) > 0 {
		action = task.Say("stones/rules.move-result", task.Args{"Action": action, "Tests": g.tests(move.Result, onePile)})
	}
	if move.By != game.Both {
		action = task.Say("stones/rules.move-by", task.Args{"Action": action, "Player": g.Players[move.By-game.First]})
	}
	return action
}

func (g *Game) action(move game.Move) task.Note {
	args := task.Args{"N": move.N, "Thing": g.Thing, "Pile": g.pile(move), "Several": g.Piles > 1}
	switch move.Op {
	case game.Add, game.Subtract:
		args["Adds"] = move.Op == game.Add
		if move.UpTo > move.N {
			args["UpTo"] = move.UpTo
			return task.Say("stones/rules.amounts", args)
		}
		return task.Say("stones/rules.amount", args)
	case game.Scale:
		return g.scaling(move)
	case game.TimesThen:
		args["Adds"], args["Then"] = move.Then > 0, max(move.Then, -move.Then)
		return task.Say("stones/rules.times-then", args)
	case game.Square:
		return task.Say("stones/rules.square", args)
	case game.AddOther:
		return task.Say("stones/rules.add-other", args)
	case game.AddUpToOwn:
		return task.Say("stones/rules.add-own", args)
	case game.AnyMultiple:
		return task.Say("stones/rules.any-multiple", args)
	}
	return task.Say("stones/rules.pass", nil)
}

// pile names what a move changes, in the case that the move's verb takes.
func (g *Game) pile(move game.Move) task.Note {
	if g.Piles == 1 {
		return task.Say("stones/rules.pile-only", nil)
	}
	keys := [...]string{
		game.OnAny: "stones/rules.pile-any", game.OnFirst: "stones/rules.pile-first", game.OnSecond: "stones/rules.pile-second",
		game.OnThird: "stones/rules.pile-third", game.OnSmaller: "stones/rules.pile-smaller",
		game.OnBigger: "stones/rules.pile-bigger", game.OnAll: "stones/rules.pile-all",
	}
	return task.Say(keys[move.On], task.Args{"From": move.Op == game.Subtract})
}

func (g *Game) scaling(move game.Move) task.Note {
	key, args := "stones/rules.times", task.Args{"Pile": g.pile(move), "Grows": move.N >= move.Den}
	switch factor := Factor(move); {
	case move.N%move.Den == 0:
		args["N"] = move.N / move.Den
	case move.N == 1:
		args["N"] = move.Den
	case move.N > move.Den:
		key, args["N"] = "stones/rules.times-mixed", factor
	default:
		key, args["N"] = "stones/rules.times-fraction", factor
	}
	action := task.Say(key, args)
	if move.Round == game.Exact || move.N%move.Den == 0 {
		return action
	}
	return task.Say("stones/rules.rounded", task.Args{"Action": action, "Up": move.Round == game.Up})
}

// Test is a clause for a test that is not a move's guard.
func (g *Game) Test(t game.Test) task.Note { return g.test(t, false) }

func (g *Game) tests(tests []game.Test, guard bool) []task.Note {
	notes := make([]task.Note, len(tests))
	for i, t := range tests {
		notes[i] = g.test(t, guard)
	}
	return notes
}

func (g *Game) test(t game.Test, guard bool) task.Note {
	if t == game.EqualPiles() || t == game.EqualPiles().Negated() {
		return task.Say("stones/rules.equal-piles", task.Args{"Things": g.Thing.Many, "Not": t.Not})
	}
	switch {
	case g.Piles == 1:
		t.Of = game.Pile
	case t.Of == game.Pile && !guard:
		t.Of = game.Total
	case t.Not && t.Of == game.SomePile:
		t.Of = game.EveryPile
	case t.Not && t.Of == game.EveryPile:
		t.Of = game.SomePile
	}
	measures := [...]string{
		game.Pile: "stones/rules.of-pile", game.Total: "stones/rules.of-total", game.Product: "stones/rules.of-product",
		game.SomePile: "stones/rules.of-some", game.EveryPile: "stones/rules.of-every", game.FirstPile: "stones/rules.of-first",
		game.SecondPile: "stones/rules.of-second", game.ThirdPile: "stones/rules.of-third", game.Difference: "stones/rules.of-difference",
	}
	return task.Say(measures[t.Of], task.Args{"Things": g.Thing.Many, "Is": g.relation(t), "Several": g.Piles > 1})
}

func (g *Game) relation(t game.Test) task.Note {
	args := task.Args{"N": number(t.N), "Rem": t.Rem, "Not": t.Not}
	if t.Unknown {
		args["N"] = linear(1, cmp.Or(g.Bound, "N"), t.N)
	}
	switch {
	case t.Is == game.AtLeast:
		return task.Say("stones/rules.at-least", args)
	case t.Is == game.AtMost:
		return task.Say("stones/rules.at-most", args)
	case t.Is == game.Exactly:
		return task.Say("stones/rules.exactly", args)
	case t.Is == game.Prime:
		return task.Say("stones/rules.prime", args)
	case t.N == 2:
		return task.Say("stones/rules.parity", task.Args{"Odd": t.Not != (t.Rem == 1)})
	case t.N == 10:
		return task.Say("stones/rules.last-digit", args)
	}
	return task.Say("stones/rules.multiple", args)
}
