package statement

import (
	"slices"

	"egebot/solvers/grammar"
	"egebot/solvers/stones/game"
)

// example is a sentence of a worked example. It is checked, and never obeyed.
type example struct {
	ofAny
	// Readings are the ways to read it. One that fits the rules is enough.
	Readings [][]step
	// Complete is set if it must list every result of a move.
	Complete bool
	Unread   bool
}

// goesOn reports a sentence that speaks of definite positions or of a move that was made.
func (e example) goesOn() bool {
	return slices.ContainsFunc(e.Readings[0], func(s step) bool { return s.Kind >= gives || s.Kind == made }) ||
		len(e.Readings[0]) > 1 && e.Readings[0][0].Kind == stands
}

// step is a phrase of an example.
type step struct {
	Kind      stepKind
	Positions [][]int64
	// From is the position before them, if the step names it.
	From  []int64
	Moves []move
	Who   who
	// Count is how many positions are promised, and Only says that there are no others.
	Count int64
	Only  bool
	// Conditions hold in the position.
	Conditions []condition
}

type stepKind int

const (
	// acts names the player whose move is spoken of.
	acts stepKind = iota + 1
	// stands sets the position.
	stands
	// permits and forbids are about moves from it, and made makes one.
	permits
	forbids
	made
	// gives and cannotGive are about the positions after a move, and reached goes on to one.
	gives
	cannotGive
	reached
	// breaks is a result that a rule forbids.
	breaks
	// isOver is about the position or the listed ones, and then won names the winner.
	isOver
	won
	// canWin says that the player has a winning strategy, and winsBy which move it is.
	canWin
	winsBy
)

const (
	stepPhrase      grammar.Category[step]      = "Step"
	positionPhrase  grammar.Category[[]int64]   = "Position"
	positionsPhrase grammar.Category[[][]int64] = "Positions"
	// optionsPhrase is an action and its sequels.
	optionsPhrase grammar.Category[action] = "Options"
)

type stepRule = grammar.Rule[step]

func at(kind stepKind) func(parts) (step, error) {
	return func(p parts) (step, error) { return step{Kind: kind, Positions: positionsPhrase.Of(p, "at")}, nil }
}

func moving(kind stepKind) func(parts) (step, error) {
	return func(p parts) (step, error) { return step{Kind: kind, Moves: optionsPhrase.Of(p, "a").Moves}, nil }
}

func numbers(p parts) ([]int64, error) { return p.Numbers("n"), nil }

var examplePhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Obtain": `получить | получит | получится | получается | получаются | получатся | сделать | создать | перейти (в | к) | попасть в
		| оставить`,
	"Got":     `получил~ | получит | создает | создал~ | создаст | сделал~ | оставил~`,
	"Results": `будет | будут | станет | окажется | останется | (может | могут) (стать | оказаться | получиться | быть)`,
	"Holding": `[Initial] (позици~ | пар~ [чисел] | число | числа | OnePile [из | в | с]) | (в (куче | ней) | их | Stones)`,
}), positionPhrase.Rules([]grammar.Rule[[]int64]{
	{Pattern: `'(' n:Number n:Number [n:Number] ')'`, Build: numbers, Examples: []string{"(5, 9)", "(22,20)", "(1; 2; 3)"}},
	{Pattern: `!'(' [Dash] n:Number !(раз~ | Unbroken (Piles | ход~ | позици~)) [Stones]`,
		Build: numbers, Examples: []string{"17 камней"}},
	{
		Pattern:  `Seat {Was} n:Number [Stones] [а | и] Seat {Was} n:Number [Stones] [[а | и] Seat {Was} n:Number [Stones]]`,
		Build:    numbers,
		Examples: []string{"в одной куче 5 камней, а в другой 9"},
	},
	{Pattern: `n:Number бел~ Stones и n:Number черн~ Stones`,
		Build: numbers, Examples: []string{"три белых камня и два чёрных камня"}},
}), positionsPhrase.Rules([]grammar.Rule[[][]int64]{{
	Pattern:  `p:Position {(Or | и | &(, | ; | '(')) [Holding | из] p:Position}`,
	Build:    func(p parts) ([][]int64, error) { return positionPhrase.All(p, "p"), nil },
	Examples: []string{"17, 18 или 30 камней", "(6, 9), (10, 9) и (5, 10)"},
}}), optionsPhrase.Rules([]actionRule{{
	Pattern: `a:Action [Or Only q:Quantity]`,
	Build: func(p parts) (action, error) {
		a, more := actionPhrase.Of(p, "a"), quantityPhrase.Of(p, "q")
		var err error
		if a.Moves[0].Shrinks() {
			more, err = reversed(more)
		}
		a.Moves = slices.Concat(a.Moves, more)
		return a, err
	},
	Examples: []string{"убрать половину или только три камня"},
}}), stepPhrase.Rules([]stepRule{{
	Pattern: `((из | имея | в | при | для) {Holding}
		| (если | пусть | когда) {например | Initially | Holding | Was | перед ходом [игрока]}
		| (Initially | в (куче | Initial куче) | было) {Holding | Was} | [при] Unknown = | &Seat) at:Positions`,
	Build:    at(stands),
	Examples: []string{"имея кучу из 15 камней", "пусть в одной куче 6, а в другой 9 камней", "из позиции (5, 9)"},
}, {
	Pattern: `([так~] (позици~ | комбинацию Stones назовем позицией и) [в игре] [мы] [будем] обознач*
		| [мы] [будем] обознач* [так~] позици~) [как] at:Positions`,
	Build:    at(stands),
	Examples: []string{"такую позицию будем обозначать (5, 9)"},
}, {
	Pattern: `([Can {Turn | Ordinal ходом}] Obtain | {Holding} Results | достижимы) [only:Only] [(люб~ | 1) из] [следующ~]
		[n:Number [следующ~] (позици~ | Piles)] {Holding | из} at:Positions`,
	Build: func(p parts) (step, error) {
		return step{Kind: gives, Positions: positionsPhrase.Of(p, "at"), Count: p.Number("n"), Only: p.Has("only")}, nil
	},
	Examples: []string{"можно получить любую из четырёх позиций: (6, 9), (10, 9), (5, 10), (5, 18)", "их станет 8"},
}, {
	Pattern: `из from:Position [Dash] [only:Only] at:Positions`,
	Build: func(p parts) (step, error) {
		return step{Kind: gives, From: positionPhrase.Of(p, "from"), Positions: positionsPhrase.Of(p, "at"),
			Only: p.Has("only")}, nil
	},
	Examples: []string{"из 5 — 7 или 15"},
}, {
	Pattern:  `Got {Holding} at:Positions`,
	Build:    at(reached),
	Examples: []string{"получил кучу из 4 камней"},
}, {
	Pattern:  `Obtain {Holding} at:Positions [Who] Cannot | Cannot Obtain {Holding} at:Positions`,
	Build:    at(cannotGive),
	Examples: []string{"получить 5 камней Ваня не может"},
}, {
	Pattern: `(Can | должен) {Turn | NextTurn | Or | only:Only} a:Options | Or a:Options`,
	Build: func(p parts) (step, error) {
		return step{Kind: permits, Moves: optionsPhrase.Of(p, "a").Moves, Only: p.Has("only")}, nil
	},
	Examples: []string{"может либо добавить 2 камня", "должен добавить в первую кучу от 1 до 3 камней"},
}, {
	Pattern: `Cannot {NextTurn} a:Options | a:Options Close {NextTurn} [Who | он] Cannot
		| так как для этого нужно a:Options [а (такой ход только что сделал Who | Who (делал~ | сделал~) это JustNow)]`,
	Build:    moving(forbids),
	Examples: []string{"увеличить число камней в три раза нельзя"},
}, {
	Pattern: `(так как | т к | поскольку) Cannot a:Options (с | If | при) c:Conditions`,
	Build: func(p parts) (step, error) {
		return step{Kind: forbids, Moves: optionsPhrase.Of(p, "a").Moves, Conditions: conditionsPhrase.Of(p, "c")}, nil
	},
	Examples: []string{"так как нельзя удваивать кучу с чётным числом камней"},
}, {
	Pattern: `[при] &(Add | Take | Grow | Shrink | Multiply | Divide | Double | Triple) a:Options
		!(Close {NextTurn} [Who | он] Cannot)`,
	Build:    moving(made),
	Examples: []string{"удвоит количество камней", "добавил 1 камень"},
}, {
	Pattern: `(так как | т к | поскольку) после этого хода c:Conditions [Dash] at:Positions`,
	Build: func(p parts) (step, error) {
		return step{Kind: breaks, Positions: positionsPhrase.Of(p, "at"), Conditions: conditionsPhrase.Of(p, "c")}, nil
	},
	Examples: []string{"так как после этого хода получится чётное количество камней — 24"},
}, {
	Pattern:  `Game Finishes [когда {Holding | Was | стало} at:Positions]`,
	Build:    at(isOver),
	Examples: []string{"игра закончится", "игра заканчивается, когда в куче стало 10, 200 камней"},
}, {
	Pattern:  `Winner who:Who | who:Who Wins`,
	Build:    func(p parts) (step, error) { return step{Kind: won, Who: playerOf(p)}, nil },
	Examples: []string{"победителем будет Ваня"},
}, {
	Pattern:  `выигрышная стратегия есть у who:Whom | у who:Whom есть выигрышная стратегия`,
	Build:    func(p parts) (step, error) { return step{Kind: canWin, Who: playerOf(p)}, nil },
	Examples: []string{"выигрышная стратегия есть у Пети"},
}, {
	Pattern:  `чтобы ToWin (ему | ей) достаточно a:Options`,
	Build:    moving(winsBy),
	Examples: []string{"чтобы выиграть, ему достаточно удвоить вторую кучу"},
}, {
	Pattern:  `who:Who | (так как | т к) %1 ход Make who:Who`,
	Build:    func(p parts) (step, error) { return step{Kind: acts, Who: playerOf(p)}, nil },
	Examples: []string{"Петя"},
}, {
	Pattern: `например | к примеру | скажем | [рассмотрим | разберем] пример | так &(, | например) | пусть | если | то
		| тогда | а | и | он | она | игрок | Turn | NextTurn | [своим] Ordinal ходом | после [его | этого | одного] хода
		| только что | Start ThatIs | так как теперь она стала (меньшей | большей)`,
	Examples: []string{"например", "за один ход"},
}}), grammar.Synonyms(map[string]string{
	"NextTurn": `[сво~] (следующим | ответным) ходом | в ответ | уже | снова`,
}))

// position makes a position of an example's numbers.
func position(piles []int64, rules game.Rules) (game.Position, bool) {
	return game.At(piles...), len(piles) == rules.Piles && slices.Max(piles) <= game.MaxNumber
}
