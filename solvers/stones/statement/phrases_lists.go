package statement

import (
	"slices"

	"egebot/solvers/grammar"
	"egebot/solvers/stones/game"
)

// intro leads up to a list of moves.
type intro struct {
	ofRules
	// Count is how many moves are promised, or 0.
	Count int64
	// Lists is «ходы: …», where even «и» parts two moves. May is «можно», and Must «должен».
	Lists, May, Must bool
	// Always frees what follows from the conditions before it.
	Always bool
	// Aim is the pile that the player chooses first, and By the player whose moves these are.
	Aim aim
	By  who
}

// guard is a condition on the moves before or after it.
type guard struct {
	ofRules
	Conditions []condition
	// Divides is a bare «если делится».
	Divides bool
	// Leads is set by a «то» or a capital letter, and Only by «только если».
	Leads, Only bool
}

// otherwise is «иначе», or with Rest «в остальных случаях».
type otherwise struct {
	ofRules
	Rest bool
	// OfDivisors is «если не делится ни на одно из этих чисел».
	OfDivisors bool
}

// onlyFor gives the move before it to one player.
type onlyFor struct {
	ofRules
	Who who
}

// pass is the move that changes nothing. Shared says that the players have one between them.
type pass struct {
	ofRules
	Shared bool
}

// sharedPass says so in a sentence of its own.
type sharedPass struct{ ofRules }

var listPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"MoveAhead": `Stop | &(['¶'] [Or]
		(Action | Sign | Term | '(' (Var | Term) | '[' | Aim Sign | Var → | If | при | Parity | Pass | измен* | меня*))`,
	"Parity": `четн~ | нечетн~`,
	"Option": `ход | хода | ходы | ходов | действи~ | операци~ | вариант~ [хода] | способ~ | возможност~
		| (вид~ | тип~) [ход~] | команд~`,
	"Named": `следующ~ | перечисленн~ | указанн~ | так~ | эт~ | возможн~ | доступн~ | допустим~ | разрешенн~`,
	// Lead is a word before a list of moves. None singles out a player or a turn.
	"Lead": `Turn | Player | игроки | каждый &(Can | Turn) | он | ему | InTurn | также | еще | кроме того | помимо этого | вместо этого
		| по правилам [игры] | чья очередь [ходить] | (делающ~ | совершающ~) ход | на [свой] выбор
		| по [своему | собственному] (выбору | усмотрению)`,
	"Pass": `(пропуск* | пропуст*) [свой] ход | передать ход Rival | спасовать
		| сделать (суперход | (пустой | нулевой) ход)
		(ход после Which Count Stones [в куче] не измен* а очередь хода перейдет к Rival
		| не (меняющий | изменяющий) Count Stones [в куче])`,
	"Once": `[Only | ровно | не более] 1 раз~ за [всю] Game | за [всю] Game [Can] [Only | ровно] 1 раз`,
}), introPhrases, guardPhrases, passPhrases)

var introPhrases = factPhrase.Rules([]factRule{{
	Pattern: `{Lead | always:Always} (Can | must:(должен | должны | обязан | нужно | надо) | правила позволяют)
		{Lead | always:Always} [быть | Only | сделать &Sign] MoveAhead`,
	Build: func(p parts) (fact, error) {
		return intro{May: !p.Has("must"), Must: p.Has("must"), Always: p.Has("always")}, nil
	},
	Examples: []string{"за один ход игрок может", "всегда можно"},
}, {
	Pattern: `{Lead} [Can | должен | правила позволяют] {Lead} (Make | выбира* | выбрать | использовать | применить)
		[над (OnePile | o:Aim)] ([ровно | Only] (1 | люб~) [из] | &Named) [Named] [n:Number] [Named] [Option] MoveAhead
		| [(с | над) o:Aim] {Lead} Can {Lead} (измен* (кучу | Count Stones [в куче]) | сделать) (1 | люб~) из [Named] [n:Number]
		[Named] [Option] MoveAhead`,
	Build: func(p parts) (fact, error) {
		return intro{Count: p.Number("n"), Lists: true, Aim: aimPhrase.Of(p, "o")}, nil
	},
	Examples: []string{"игрок может выполнить любое из следующих трёх действий",
		"можно провести над одной из куч следующую операцию", "с любой из куч можно сделать одно из двух"},
}, {
	Pattern: `{Lead | у [кажд~] (игрока | игроков) | в игре} [есть | имеется | Named | разрешен~ | возможен | доступен]
		[Named] [!1 n:Number] [Named] (Option | ходы бывают n:Number Option) [такие | следующие | игрок~] MoveAhead`,
	Build:    func(p parts) (fact, error) { return intro{Count: p.Number("n"), Lists: true}, nil },
	Examples: []string{"ходы", "возможны два хода", "у каждого игрока есть две возможности"},
}, {
	Pattern: `(Turn [Player | он | игроки | каждый] | Player [Turn | чья очередь ходить] | каждый Turn
		| [кажд~ | 1] ход [игрока] (это | (состоит | заключается) в [том (что | чтобы) [игрок] | следующем])
		| ходом (счита* | явля* | называ*)) MoveAhead`,
	Build:    states(intro{}),
	Examples: []string{"за ход", "ход состоит в том, что игрок"},
}, {
	Pattern: `[[кажд~] ход [игрока] (состоит | заключается) в том (что | чтобы)]
		{Lead} [Can] (выбира* | выбрать | выбрав) (o:Aim | кучу) [и | после чего] {Lead} [Can] MoveAhead
		| {Lead} Can {Lead} o:Aim &(: | Or) MoveAhead`,
	Build:    func(p parts) (fact, error) { return intro{Aim: max(aimPhrase.Of(p, "o"), anyAim)}, nil },
	Examples: []string{"игрок выбирает меньшую кучу и"},
}, {
	Pattern: `[Turn]
		(who:Who [Turn] (может | должен) [Turn] [Only] | who:Who (&(Dash Action) | Dash Only)
		| (ходы | у) who:Whom [есть] [ходы] &:)
		MoveAhead`,
	Build:    func(p parts) (fact, error) { return intro{May: true, By: playerOf(p)}, nil },
	Examples: []string{"Петя за ход может"},
}, {
	Pattern: `(из [кучи [в | из] | числа | позиции] (Var [Stones] | '(' Var Var ')') [Turn] [Player] [Can]
		(получ* | перейти) [в | к] | {Lead} [Can] Replace [число] Var на) [1 из] [позици~] MoveAhead`,
	Build:    states(intro{Lists: true}),
	Examples: []string{"из кучи в x камней за ход можно получить", "можно заменить число S на"},
},
	grammar.Means[fact](joint{Kind: alsoJoint}, `(кроме того | помимо этого | также) (Stop | &(If | при))`, "кроме того"),
	filler(`'[' &(Term | Sign) | ']' | '(' (ход | действие | команда) (а | б | в | г | Number) ')'`, "(ход А)"),
	filler(`(друг~ | ин~) (ходов | действий) [в игре] (нет | не предусмотрено)
		| [Turn] (Make | Can Make) (Only | ровно) 1 (действие | операци~) End
		| (убранн~ | взят~) [из OnePile] Stones
		({в | игре | больше | дальше | дальнейш~} не (участву* | возвраща* | использу*) | из игры выбывают | выбывают из игры)`,
		"других ходов нет", "убранные камни в игре больше не участвуют"),
	filler(`[Turn]
		([Player] [Can] (меня* | измен*) [Count Stones] (Only | ровно) [в] 1 OfThem
		| ход (Make | затрагивает | применяется) (Only | ровно) [в | с | к] 1 OfThem)
		| (друг~ | остальн~) Pile [при этом] не (меня* | изменя*)
		| кучу (выбирает игрок | игрок выбирает [сам])`,
		"за ход меняют только одну кучу", "другая куча не меняется"),
})

var guardPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Always":  `всегда | в любом случае | при любом Count Stones`,
	"Allowed": `можно | может | разреш* | разрешен~ | возможн~ | возможен | допустим~ | допуска* | доступн~ | доступен`,
}), factPhrase.Rules([]factRule{{
	Pattern: `[only:Only] !(при условии что после) If [перед ходом | до хода] c:Conditions [then:(то | тогда)]
		!([то] Judgement)`,
	Build: func(p parts) (fact, error) {
		return guard{Conditions: conditionsPhrase.Of(p, "c"), Leads: p.Has("then") || p.Tokens("")[0].Capital,
			Only: p.Has("only")}, nil
	},
	Examples: []string{"если количество камней в куче чётно, то", "только если оно кратно 3"},
}, {
	Pattern: `[only:Only] (при | для | в случае) &(Parity | равенств~ | равн~) c:Conditions
		| &(Parity [Pile | Count] :) c:Conditions`,
	Build: func(p parts) (fact, error) {
		return guard{Conditions: conditionsPhrase.Of(p, "c"), Only: p.Has("only")}, nil
	},
	Examples:   []string{"при нечётном количестве камней", "при равенстве куч"},
	NearMisses: []string{"только нечётное количество"},
},
	{
		Pattern:  `Only &((четную | нечетную) [кучу] Pause) c:Conditions`,
		Build:    func(p parts) (fact, error) { return guard{Conditions: conditionsPhrase.Of(p, "c"), Only: true}, nil },
		Examples: []string{"только чётную"},
	},
	{
		Pattern:  `при условии что &после c:Conditions`,
		Build:    func(p parts) (fact, error) { return guard{Conditions: conditionsPhrase.Of(p, "c"), Only: true}, nil },
		Examples: []string{"при условии, что после хода число камней чётно"},
	},
	{
		Pattern: `(если | когда) (в куче n Stones и [число] n | {About}) (делится | кратн~) [на] [цел~ | натуральн~]
			[число] k [где]
			(low:Number ≤ k ≤ high:Number | k от low:Number до high:Number | k = one:Number {[Or] [k =] one:Number}) [то]
			{Lead} [Can] {Lead} (Add | less:Take) {Object} (k | share:(n / k)) Stones {Close Object}`,
		Build:    readDivisorMoves,
		Examples: []string{"если число камней делится на k, где 2 ≤ k ≤ 5, можно добавить k камней"},
	},
	grammar.Means[fact](otherwise{Rest: true, OfDivisors: true}, `If {About | n} не (делится | кратн~) ни [на] 1 из (эт~
		| указанн~) (чисел | Value | k) [то]`,
		"если оно не делится ни на одно из этих чисел"),
	grammar.Means[fact](guard{Divides: true}, `[Only] If ({About} делится [Evenly] | [это] (возможно | можно) [сделать] Evenly)
		Pause`,
		"если делится", "если это можно сделать нацело"),
	grammar.Means[fact](otherwise{}, `(иначе | в противном случае | если [же] нет [то]) &(Lead | Can | MoveAhead)`, "иначе"),
	grammar.Means[fact](otherwise{Rest: true}, `(в | во всех) (остальных | других) случаях &(Lead | Can | MoveAhead)`,
		"в остальных случаях"),
	{
		Pattern:  `(этот ход (есть | доступен | разрешен) Only [у] | Only (для | у)) who:Whom Pause`,
		Build:    func(p parts) (fact, error) { return onlyFor{Who: whomPhrase.Of(p, "who")}, nil },
		Examples: []string{"этот ход есть только у Пети"},
	}, {
		Pattern: `(измен* | меня*) {Object} на a:Amounts (но | причем) [обязательно | Only | всегда] в сторону [числа]
			goal:Number [Above [а] Below | Below [а] Above]`,
		Build:    readStepsTowards,
		Examples: []string{"изменить число камней на 1 или 3, но всегда в сторону числа 30"},
	},
}), grammar.Synonyms(map[string]string{
	"Above": `If {About} больше [Number] [Stones] [то] [он | их] Take {Object}`,
	"Below": `If {About} меньше [Number] [Stones] [то] [он | их] Add {Object}`,
}))

// readDivisorMoves gives a move for each divisor: k stones, or a k-th of the pile.
func readDivisorMoves(p parts) (fact, error) {
	divisors := p.Numbers("one")
	for k := p.Number("low"); p.Has("low") && k <= p.Number("high") && len(divisors) <= game.MaxMoves; k++ {
		divisors = append(divisors, k)
	}
	if len(divisors) == 0 || slices.Min(divisors) < 2 {
		return nil, grammar.ErrNoSense
	}
	moves := make([]move, len(divisors))
	for i, k := range divisors {
		if moves[i] = (move{Move: game.Plus(k)}); p.Has("share") {
			moves[i] = partOf(1, k)
		}
		moves[i].If = []game.Test{{Is: game.Multiple, N: k}}
	}
	var err error
	if p.Has("less") {
		moves, err = reversed(moves)
	}
	return action{Moves: moves, Offered: true, ByDivisors: true}, err
}

func readStepsTowards(p parts) (fact, error) {
	goal, ups := p.Number("goal"), slices.Clone(amountsPhrase.Of(p, "a"))
	// The words after the goal may name no other number.
	for _, t := range p.Tokens("") {
		if t.Start > p.Tokens("goal")[0].Start && t.Value != 0 && t.Value != goal {
			return nil, grammar.ErrNoSense
		}
	}
	downs, err := reversed(ups)
	for i := range downs {
		ups[i].If, downs[i].If = []game.Test{{Is: game.AtMost, N: goal - 1}}, []game.Test{{Is: game.AtLeast, N: goal + 1}}
	}
	return action{Moves: slices.Concat(ups, downs)}, err
}

var passPhrases = factPhrase.Rules([]factRule{
	grammar.Means[fact](pass{Shared: true}, `{Lead} (Once 1 из игроков | 1 из игроков Once) может Pass | Pass Once на двоих`,
		"один раз за игру один из игроков может передать ход сопернику", "пропустить ход (один раз за игру на двоих)"),
	grammar.Means[fact](pass{}, `[также | так же | кроме того] (Once [можно | разрешается] | (можно | разрешается) Once) Pass`,
		"один раз за игру можно пропустить ход"),
	grammar.Means[fact](sharedPass{}, `(суперход | пропуск) может сделать [Only] 1 раз Or Who Or Who
		| после этого (никто из игроков | никто) [больше] (пропускать | передавать) ход не может
		| (пропуск [хода] | эта возможность) (1 на (двоих | обоих) | общ~ для обоих [игроков])`,
		"эта возможность одна на двоих"),
})
