package statement

import (
	"egebot/solvers/grammar"
	"egebot/solvers/stones/game"
)

const (
	// signPhrase is «+1» or «*2», and termPhrase «S + 1» or «2S».
	signPhrase grammar.Category[move] = "Sign"
	termPhrase grammar.Category[move] = "Term"
)

func scaled(shrinks bool, round game.Rounding) func(parts) (move, error) {
	return func(p parts) (move, error) {
		m := factorPhrase.Of(p, "f")
		if shrinks {
			m.N, m.Den = m.Den, m.N
		}
		m.Round, m.Settled = round, round != game.Exact
		return m, nil
	}
}

func signed(p parts, m move) (fact, error) {
	moves, err := aimed([]move{m}, objectPhrase.All(p, "o"))
	return action{Moves: moves, Signs: true}, err
}

func onOwnPile(m move, a aim) fact {
	m.Aim = a
	return action{Moves: []move{m}, Signs: true}
}

var signPhrases = grammar.Join(signPhrase.Rules([]moveRule{{
	Pattern:    `+ [=] n:Number [Glued … most:Number] !(Glued (/ Number | Var))`,
	Build:      readAdded,
	Examples:   []string{"+1", "+ 3", "+1..5"},
	NearMisses: []string{"+0"},
}, {
	Pattern:    `- (Glued | =) n:Number !(Glued (/ Number | Var))`,
	Build:      func(p parts) (move, error) { return move{Move: game.Minus(p.Number("n"))}, nil },
	Examples:   []string{"−2"},
	NearMisses: []string{"— 2"},
},
	{Pattern: `('*' | x) [на | =] f:Factor`, Build: scaled(false, game.Exact), Examples: []string{"*2", "×1,5", "х3"}},
	{Pattern: `(/ | : Glued) f:Factor`, Build: scaled(true, game.Exact), Examples: []string{"/2", ":3"}},
	{Pattern: `(// | div) [=] f:Factor`, Build: scaled(true, game.Down), Examples: []string{"//3"}},
	grammar.Means(move{Move: game.Move{Op: game.Square}}, `^ 2`, "^2"),
}), termPhrase.Rules([]moveRule{
	{Pattern: `Var Close !: m:Sign`, Build: signPhrase.From("m"), Examples: []string{"s+1", "S * 2", "x//3"}},
	{
		Pattern:  `Var !(, | ; | :) - n:Number !(Glued /)`,
		Build:    func(p parts) (move, error) { return move{Move: game.Minus(p.Number("n"))}, nil },
		Examples: []string{"S − 3", "s-1"},
	},
	{Pattern: `f:Factor (Glued | '*') Var !(Glued Number)`, Build: scaled(false, game.Exact), Examples: []string{"2S",
		"3 * x"}},
	{Pattern: `⌊ Var / f:Factor ⌋ | '[' Var / f:Factor ']'`, Build: scaled(true, game.Down), Examples: []string{"⌊S/2⌋"}},
	{Pattern: `⌈ Var / f:Factor ⌉`, Build: scaled(true, game.Up), Examples: []string{"⌈S/2⌉"}},
	{
		Pattern: `m:Term !(, | ; | :) (+ n:Number | - minus:Number)`,
		Build: func(p parts) (move, error) {
			m, ok := inTwoSteps(termPhrase.Of(p, "m"), move{Move: game.Plus(p.Number("n") - p.Number("minus"))})
			if !ok {
				return m, grammar.ErrNoSense
			}
			return m, nil
		},
		Examples:   []string{"2s+1", "S*3 - 1"},
		NearMisses: []string{"s+1+2"},
	},
}), factPhrase.Rules([]factRule{{
	Pattern:  `[(o:Aim | &ее o:Object) [Can]] m:Sign [Stones] [Close (o:Aim | в кучу | к куче | из кучи)]`,
	Build:    func(p parts) (fact, error) { return signed(p, signPhrase.Of(p, "m")) },
	Examples: []string{"+3", "*2 к одной из них", "в любую +2", "её ×3"},
}, {
	Pattern:  `[Var (→ | =)] !(a | b) m:Term !(!(, | ; | :) (+ | - | '*' | /) Number) [Stones] [Close o:Aim]`,
	Build:    func(p parts) (fact, error) { return signed(p, termPhrase.Of(p, "m")) },
	Examples: []string{"s+1", "S → 2S"},
}, {
	Pattern:  `'(' &(a | x | Number) m:Term (, | ;) (b | y) ')' | &a m:Term Pause`,
	Build:    func(p parts) (fact, error) { return onOwnPile(termPhrase.Of(p, "m"), firstAim), nil },
	Examples: []string{"(a + 1, b)", "a*2"},
}, {
	Pattern:  `'(' (a | x) (, | ;) m:Term ')' | &b m:Term Pause`,
	Build:    func(p parts) (fact, error) { return onOwnPile(termPhrase.Of(p, "m"), secondAim), nil },
	Examples: []string{"(a, 2b)", "b+1"},
}}))

func readAdded(p parts) (move, error) {
	if p.Has("most") {
		return readRange(p)
	}
	if p.Number("n") == 0 {
		return move{}, grammar.ErrNoSense
	}
	return move{Move: game.Plus(p.Number("n"))}, nil
}

// inTwoSteps makes one move of a multiplication and an amount, in either order.
func inTwoSteps(first, second move) (move, bool) {
	multiplies := func(m move) bool { return m.Op == game.Scale && m.Den == 1 && len(m.If) == 0 }
	amount := func(m move) int64 {
		switch {
		case m.UpTo > 0 || len(m.If) > 0 || m.Op > game.Subtract || m.N > maxStep:
			return 0
		case m.Op == game.Subtract:
			return -m.N
		}
		return m.N
	}
	whole := move{Move: game.Move{Op: game.TimesThen}, Aim: first.Aim}
	if multiplies(first) {
		whole.N, whole.Then = first.N, amount(second)
	} else if multiplies(second) && second.N <= maxStep {
		whole.N, whole.Then = second.N, second.N*amount(first)
	}
	return whole, whole.Then != 0 && second.Aim <= sameAim
}

// maxStep keeps the product of a move's two steps in range.
const maxStep = 1_000_000
