package statement

import (
	"slices"
	"strings"

	"egebot/solvers/grammar"
	"egebot/solvers/stones/game"
)

// action is a verb and the moves that it names: «добавить 1 или 3 камня».
type action struct {
	ofRules
	Moves []move
	// Sequel is set if the verb is left out, as in «или в два раза». The moves then
	// grow the pile, until the action before tells otherwise.
	Sequel bool
	// Signs is «+1», Offered has its own «можно», and Past tells of a move that was made.
	Signs, Offered, Past bool
	// ByDivisors has a move for each divisor in a range.
	ByDivisors bool
	// Compares is a bare «вдвое больше». After «добавить 1 камень или» it may be twice the amount.
	Compares bool
}

// move is a move as it was worded.
type move struct {
	game.Move
	Aim aim
	// Part is «треть камней», which is added or taken away rather than left.
	Part bool
	// Settled is set once it is known what happens when the pile does not divide.
	Settled bool
}

// aim is the pile that a move is said to change.
type aim int

const (
	noAim aim = iota
	// sameAim is «её»: the pile that was named before.
	sameAim
	anyAim
	firstAim
	secondAim
	thirdAim
	smallerAim
	biggerAim
	allAim
)

func (a aim) target() game.Target { return game.Target(max(a, anyAim) - anyAim) }

const (
	actionPhrase grammar.Category[action] = "Action"
	// deedPhrase is an action from its verb to its number.
	deedPhrase grammar.Category[action] = "Deed"
	// objectPhrase is a word or two on what a move changes, and aimPhrase one that names a pile.
	objectPhrase grammar.Category[aim] = "Object"
	aimPhrase    grammar.Category[aim] = "Aim"
	// quantityPhrase is how much is added, and growthPhrase how a pile is increased.
	quantityPhrase grammar.Category[[]move] = "Quantity"
	amountsPhrase  grammar.Category[[]move] = "Amounts"
	growthPhrase   grammar.Category[[]move] = "Growth"
	// amountPhrase, partPhrase and factorPhrase are each a move that grows the pile.
	amountPhrase grammar.Category[move] = "Amount"
	partPhrase   grammar.Category[move] = "Part"
	factorPhrase grammar.Category[move] = "Factor"
)

type (
	actionRule = grammar.Rule[action]
	moveRule   = grammar.Rule[move]
	movesRule  = grammar.Rule[[]move]
)

var movePhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Add": `добав* | прибав* | дополн* &(OnePile Number) | долож* | полож* | докладыва* | подклад* | подлож* | кладет
		| кладут | кладем | класть | докин* | докид* | подкин* | досып* | подсып* | насып* | помест* | помещ* | плюс
		| подброс* | закин* | подбав*`,
	"Take": `убра* | убира* | убер* | забра* | забира* | забер* | взять | брать | берет | берут | берем | возьмет | отня*
		| отнима* | вычесть | вычита* | удал* | убав* | съесть | съеда* | съест | изъять | изыма* | вынуть | вынима*
		| вытащ* | выброс* | выкин* | достать | снять | снима* | минус | извлечь | извлека* | унести | отсып* | вычти`,
	"Grow":     `увелич* | пополн* | повыс* | повыш*`,
	"Shrink":   `уменьш* | сократ* | сокращ*`,
	"Multiply": `умнож* | домнож* | помнож*`,
	"Divide":   `раздел* | подел* | делить | делят | делим | делит | деление | делением`,
	"Double":   `удво* | удвоени~ | удваива*`,
	"Triple":   `утро* | утроени~ | утраива*`,
	"Replace":  `замен* | меня*`,
	"Now":      `их | уже | сейчас | (в | на) (данный | этот | текущий) момент | есть | леж* | наход* | имеется | Stones`,
	"Also":     `также | еще [и] | вместо этого`,
	"Other":    `(друг~ | соседн~) [OnePile]`,
	"Member":   `(1 | люб~) [1] (из [2] (чисел | них) [пары | в паре] | числ~ [пары | в паре])`,
}), objectPhrases, quantityPhrases, deedPhrases, actionPhrase.Rules([]actionRule{{
	Pattern:    `d:Deed {Close o:Object} | &(удвоени~ | утроени~) d:Deed Close кучи`,
	Build:      readAction,
	Examples:   []string{"добавить один камень в любую кучу", "удвоить количество камней в куче"},
	NearMisses: []string{"удвоить две кучи", "добавить камень в свою кучу", "добавить 1 камень два раза"},
}, {
	Pattern: `!(Stones | их | еще) o:Object {Close o:Object} [Close [Turn] [Player] offered:Can [Only | быть | Also]] [либо]
		Unbroken d:Deed {Close o:Object}`,
	Build: func(p parts) (action, error) {
		a, err := readAction(p)
		a.Offered = p.Has("offered")
		return a, err
	},
	Examples: []string{"в первую кучу можно добавить 1 камень", "кучу удвоить"},
}}), factPhrase.Rules([]factRule{{
	Pattern: `a:Action`,
	Build: func(p parts) (fact, error) {
		if actionPhrase.Of(p, "a").Past {
			return nil, grammar.ErrNoSense
		}
		return actionPhrase.Of(p, "a"), nil
	},
	Examples:   []string{"убрать два камня"},
	NearMisses: []string{"из кучи убрали два камня"},
}, {
	Pattern: `d:Deed Unbroken parity:(четную | нечетную) кучу Pause | parity:(четную | нечетную) кучу offered:Can [Also] d:Deed`,
	Build: func(p parts) (fact, error) {
		a, test := deedPhrase.Of(p, "d"), even
		if p.Text("parity") == "нечетную" {
			test = even.Negated()
		}
		a.Moves, a.Offered = slices.Clone(a.Moves), p.Has("offered")
		for i := range a.Moves {
			a.Moves[i].If = []game.Test{test}
		}
		return a, nil
	},
	Examples: []string{"удвоить чётную кучу", "нечётную кучу можно ещё и утроить"},
}, {
	Pattern:  `[&(ее | Aim) o:Object] g:Growth {Close o:Object}`,
	Build:    func(p parts) (fact, error) { return sequel(p, growthPhrase.Of(p, "g")) },
	Examples: []string{"в три раза", "на 4 камня"},
}, {
	Pattern: `&в g:Growth (больше | less:меньше) Pause`,
	Build: func(p parts) (fact, error) {
		moves, err := growthPhrase.Of(p, "g"), error(nil)
		if p.Has("less") {
			moves, err = reversed(moves)
		}
		return action{Moves: moves, Compares: true}, err
	},
	Examples: []string{"вдвое больше"},
}, {
	Pattern: `&(из | In (первую | вторую | третью | любую | меньшую | большую | одну)) o:Aim q:Quantity
		| !Or q:Quantity (Unbroken !(In Ordinal куче) o:Aim | &(если | при Parity))`,
	Build:    func(p parts) (fact, error) { return sequel(p, quantityPhrase.Of(p, "q")) },
	Examples: []string{"5 камней в меньшую кучу", "во вторую кучу 2 камня"},
}}))

func readAction(p parts) (action, error) {
	a := deedPhrase.Of(p, "d")
	var err error
	a.Moves, err = aimed(a.Moves, objectPhrase.All(p, "o"))
	return a, err
}

func sequel(p parts, moves []move) (fact, error) {
	moves, err := aimed(moves, objectPhrase.All(p, "o"))
	return action{Moves: moves, Sequel: true}, err
}

// aimed gives moves the one pile that some words name.
func aimed(moves []move, aims []aim) ([]move, error) {
	moves = slices.Clone(moves)
	for i := range moves {
		for _, named := range aims {
			if known := moves[i].Aim; min(known, named) > sameAim && known != named {
				return nil, grammar.ErrNoSense
			}
			moves[i].Aim = max(moves[i].Aim, named)
		}
	}
	return moves, nil
}

// reversed turns moves that grow a pile into those that shrink it as much.
func reversed(moves []move) ([]move, error) {
	moves = slices.Clone(moves)
	for i := range moves {
		switch m := &moves[i]; {
		case m.Op == game.Add:
			m.Op = game.Subtract
		case m.Op == game.Scale && m.Part && m.N < 2*m.Den:
			m.N = 2*m.Den - m.N
		case m.Op == game.Scale && !m.Part:
			m.N, m.Den = m.Den, m.N
		default:
			return nil, grammar.ErrNoSense
		}
	}
	return moves, nil
}

var objectPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"At":     `In | из | от | к | ко | у | для | над | с`,
	"OfThem": `из [2 | 3 | этих] (Piles | них | чисел [пары]) | OnePile`,
}), aimPhrase.Rules([]grammar.Rule[aim]{
	grammar.Means(anyAim, `[Only | ровно] [At] [люб~] [Only | ровно] (!Digits 1 | люб~ | Some [1] | выбранн~ [им | игроком]) OfThem
		| At 1 из (Piles | них | 2 Pause) | [At] (любую | любой) Alone | Member`, "в одну из куч", "любую", "в какой-то куче"),
	grammar.Means(anyAim, `[At] (первую | первой) [OnePile] Or [At] (вторую | второй) [OnePile]
		| [At] (ту | той) Or (иную | иной) OnePile`,
		"в первую или вторую кучу"),
	grammar.Means(firstAim, `[At] ((%1 | левую | левой) OnePile | (первую | первой) Alone) | бел~ Stones`, "в первую кучу", "из первой"),
	grammar.Means(secondAim, `[At] ((%2 | правую | правой) OnePile | (вторую | второй) Alone) | черн~ Stones`, "во второй куче"),
	grammar.Means(thirdAim, `[At] (%3 OnePile | (третью | третьей) Alone)`, "третью кучу"),
	grammar.Means(smallerAim, `[Only] [At]
		((меньш~ | наименьш~) OfThem | (меньшую | меньшей) Alone | OnePile с меньшим Count Stones
		| [ту] OnePile (где | в Which) (Stones меньше | меньше Stones))`, "в меньшую кучу", "из кучи, где камней меньше"),
	grammar.Means(biggerAim, `[Only] [At]
		((больш~ | наибольш~) OfThem | (большую | большей) Alone | OnePile с большим Count Stones
		| [ту] OnePile (где | в Which) (Stones больше | больше Stones))`, "из большей кучи"),
	grammar.Means(allAim, `[сразу | одновременно] [At]
		(кажд~ OfThem | (обе | обеих | обеим | все | всех) [2 | 3] Piles | обе Pause) [сразу | одновременно]`,
		"в каждую из куч", "обе кучи"),
}), grammar.Synonyms(map[string]string{
	// Alone follows an adjective that stands for a pile.
	"Alone": `Pause | &(Number | от | Can | Deed | Sign | Growth)`,
}), objectPhrase.Rules([]grammar.Rule[aim]{
	{Pattern: `a:Aim`, Build: objectPhrase.From("a"), Examples: []string{"в любую кучу"}},
	grammar.Means(sameAim, `[In | из | к] (ее | нее | ней | его | нему | него) | [At] (эт~ | ту же | той же) OnePile`, "её",
		"в этой куче"),
	grammar.Means(noAim, `[In | к] [всю] !(кучи | кучки) OnePile | из (кучи | кучки)
		| [из | к | от] {имеющ~ | имеющееся | имеющихся | текущ~ | это | записанн~ | написанн~} Count [Stones | кучи] | Stones | их
		| еще | туда | оттуда | сразу &Number | Surface | из (своего | общего) запаса`, "в кучу",
		"число камней"),
	grammar.Means(noAim, `по [своему | его | собственному] (выбору | усмотрению | желанию) [игрока] | на [свой] выбор`,
		"по своему выбору"),
}))

// deed makes the action of a rule that captures its verb as v and its objects as o.
func deed(p parts, moves []move, shrinks bool) (action, error) {
	moves, err := aimed(moves, objectPhrase.All(p, "o"))
	if shrinks && err == nil {
		moves, err = reversed(moves)
	}
	verb := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(p.Text("v"), "и"), "а"), "о")
	return action{Moves: moves, Past: strings.HasSuffix(verb, "л") || strings.HasSuffix(verb, "в")}, err
}

func does(m game.Move) func(parts) (action, error) {
	return func(p parts) (action, error) { return deed(p, []move{{Move: m}}, false) }
}

func dividesEvenly(way game.Rounding) actionRule {
	return actionRule{
		Pattern: `v:Divide {o:Object} нацело на f:Factor`,
		Build: func(p parts) (action, error) {
			if f := factorPhrase.Of(p, "f"); f.Den == 1 {
				return deed(p, []move{{Move: game.Divide(f.N, way), Settled: true}}, false)
			}
			return action{}, grammar.ErrNoSense
		},
		Examples:   []string{"разделить число камней нацело на 3"},
		NearMisses: []string{"разделить нацело на 1,5"},
	}
}

var deedPhrases = deedPhrase.Rules([]actionRule{{
	Pattern: `v:(Add | less:Take) {o:Object} q:Quantity {Or q:Quantity}`,
	Build: func(p parts) (action, error) {
		return deed(p, slices.Concat(quantityPhrase.All(p, "q")...), p.Has("less"))
	},
	Examples:   []string{"добавить в кучу один или три камня", "убрать половину или две трети камней"},
	NearMisses: []string{"убрать столько, сколько в другой куче"},
}, {
	Pattern:  `&(Number Stones) a:Amounts {o:Object} Unbroken v:(Add | less:Take) !({Object} Quantity)`,
	Build:    func(p parts) (action, error) { return deed(p, amountsPhrase.Of(p, "a"), p.Has("less")) },
	Examples: []string{"один камень добавить"},
}, {
	Pattern:  `v:(Grow | less:Shrink) {o:Object} [Or] g:Growth | &в g:Growth v:(Grow | less:Shrink) !({Object} Growth)`,
	Build:    func(p parts) (action, error) { return deed(p, growthPhrase.Of(p, "g"), p.Has("less")) },
	Examples: []string{"увеличить количество камней в куче в два раза", "уменьшить кучу на 3", "вдвое увеличить"},
}, {
	Pattern: `(v:Make {o:Object} | v:Replace {o:Object} на) (&в g:Growth | на a:Amounts) (больш~ | less:меньш~)
		!(OnePile | чем)`,
	Build: func(p parts) (action, error) {
		return deed(p, slices.Concat(growthPhrase.Of(p, "g"), amountsPhrase.Of(p, "a")), p.Has("less"))
	},
	Examples: []string{"сделать кучу вдвое больше", "заменить число на втрое меньшее"},
}, {
	Pattern:  `v:(Multiply | less:Divide) {o:Object} (на [число] f:Factor {Or [на] f:Factor} | в f:Factor раз~)`,
	Build:    func(p parts) (action, error) { return deed(p, factorPhrase.All(p, "f"), p.Has("less")) },
	Examples: []string{"умножить число камней на 3", "разделить кучу на 3 или на 5"},
}, {
	Pattern: `v:(остав* | Shrink) {o:Object} [ровно]
		(m:Part [от] [всех | имеющихся | имеющегося] [Count] [Stones] | до n:Number / den:Number [ее | его] размера)`,
	Build: func(p parts) (action, error) {
		left := game.Move{Op: game.Scale, N: p.Number("n"), Den: p.Number("den")}
		if part := partPhrase.Of(p, "m"); p.Has("m") {
			left.N, left.Den = part.N-part.Den, part.Den
		}
		if left.N < 1 || left.N >= left.Den || p.Has("m") != strings.HasPrefix(p.Text("v"), "остав") {
			return action{}, grammar.ErrNoSense
		}
		return deed(p, []move{{Move: left}}, false)
	},
	Examples: []string{"оставить треть камней", "уменьшить кучу до 2/3 её размера"},
}, {
	Pattern: `v:Replace {o:Object} (на целую часть | целой частью) [от] [его] деления {Object} на f:Factor
		| (целочисленно v:Divide {o:Object} | v:Divide {o:Object} целочисленно) на f:Factor`,
	Build: func(p parts) (action, error) {
		return deed(p, []move{{Move: game.Divide(factorPhrase.Of(p, "f").N, game.Down), Settled: true}}, false)
	},
	Examples: []string{"заменить число целой частью от деления на 4"},
},
	// «Нацело» may drop the remainder, or forbid a division that leaves one.
	dividesEvenly(game.Down), dividesEvenly(game.Exact),
	{Pattern: `v:Double [Unbroken o:Object]`, Build: does(game.Times(2)), Examples: []string{"удвоить кучу"}},
	{Pattern: `v:Triple [Unbroken o:Object]`, Build: does(game.Times(3)), Examples: []string{"утроить"}},
	{Pattern: `v:учетвер* [Unbroken o:Object]`, Build: does(game.Times(4)), Examples: []string{"учетверить её"}},
	{
		Pattern:  `v:Divide {o:Object} (пополам | надвое) | v:(уполовин* | ополовин* | пополам)`,
		Build:    does(game.Divide(2, game.Exact)),
		Examples: []string{"разделить кучу пополам"},
	}, {
		Pattern:  `v:(возв* | возвести) {o:Object} в квадрат | v:Grow {o:Object} возведя Count Stones в квадрат`,
		Build:    does(game.Move{Op: game.Square}),
		Examples: []string{"возвести число камней в квадрат"},
	}, {
		Pattern: `v:Replace {o:Object} [на] [их] сумм~ {обеих | обоих | этих | 2 | куч | чисел | пары | Stones | в кучах}
			| v:Add {o:Object} (другое [число] | другую [кучу])`,
		Build:    does(game.Move{Op: game.AddOther}),
		Examples: []string{"заменить одно из чисел на сумму обоих чисел"},
	}, {
		Pattern: `(v:Grow {o:Object} в [любое] целое (число | количество) раз | v:Multiply {o:Object} на любое целое число)
			[но] [так чтобы]
			([OnePile выросла] не (более | больше) [чем] на | (прибавилось | добавить можно) не (более | больше) [чем])
			n:Number [Stones]`,
		Build:      func(p parts) (action, error) { return does(game.Move{Op: game.AnyMultiple, N: p.Number("n")})(p) },
		Examples:   []string{"увеличить кучу в целое число раз (но не более чем на 40 камней)"},
		NearMisses: []string{"умножить кучу на любое целое число не больше 40"},
	},
})
