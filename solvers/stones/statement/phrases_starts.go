package statement

import (
	"slices"

	"egebot/solvers/grammar"
	"egebot/solvers/stones/game"
)

// opening says something of the starting position.
type opening struct {
	ofStart
	Piles []pile
	// IsWhole is set if Piles are all the piles, and Each if its one entry is for every pile.
	IsWhole, Each bool
	Limits        []limit
	// Only narrows the starts by what is in the piles.
	Only []condition
	// IsBare is a limit with no words round it.
	IsBare bool
	// OfColours is set where the piles are the white and the black stones of one.
	OfColours bool
}

// pile is a pile's size at the start: Times × Letter + Plus.
type pile struct {
	// Seat counts the piles from 1. It is 0 for «в куче», and nextSeat for «в другой».
	Seat        int64
	Times, Plus int64
	Letter      string
	// Than is the seat of the pile that stands in place of Letter, or nextSeat for the only other.
	Than int64
}

const nextSeat = -1

// limit narrows an unknown.
type limit struct {
	Letter string
	Tests  []relation
}

const (
	sizePhrase  grammar.Category[opening]    = "Size"
	sizesPhrase grammar.Category[opening]    = "Sizes"
	seatPhrase  grammar.Category[int64]      = "Seat"
	rangePhrase grammar.Category[[]relation] = "Range"
)

type openingRule = grammar.Rule[opening]

var startPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Initial": `начальн~ | исходн~ | стартов~ | первоначальн~ | изначальн~`,
	"Initially": `[в] Initial момент [времени | игры] | [в] [самом] начале [Game] | вначале | изначально | первоначально
		| сначала | исходно | (перед началом | до начала | на начало | к началу) Game | на старте | старт | начало
		| (в | на) момент начала Game | до %1 хода
		| перед игрой | перед (%1 ходом [пети] | ходом пети) | (в | из | для | при) Initial (позици~ | пар~ | куче)
		| при игре (из | с)
		| [Game] (начинается | началась | начинаем | начинают | ведется) (с | из | в) [позиции (где | в Which)]`,
	"Was": `был~ | есть | леж* | наход* | имеется | имелось | содерж* | Equal | состав* | состо* из | (может | могло) быть
		| это | написан~ | записан~ | насчитыва* | Surface | ровно | = | в Which | Initially | всего | Dash
		| соответственно | обознач* [через | буквой] &Unknown`,
	// Operator is an operation that goes on from a letter.
	"Operator": `Glued (+ | - | '*' | / | //) | !(, | ; | :) (+ | - | '*' | /) !Tight Number`,
}), sizePhrases, openingPhrases, rangePhrases)

var sizePhrases = grammar.Join(sizePhrase.Rules([]openingRule{{
	Pattern: `!(одна | две) n:Number
		!(Glued Unknown | Operator | Comparison Unknown | раз~ | Unbroken (Pile | ход~) !MoveAhead) Things`,
	Build:    func(p parts) (opening, error) { return opening{Piles: []pile{{Plus: p.Number("n")}}}, nil },
	Examples: []string{"семь камней"},
}, {
	Pattern: `[(неизвестн~ | некотор~) Count [Stones]] [times:Number (Glued | '*')] letter:Unknown
		([&Operator (+ plus:Number | - minus:Number)] !Operator !(Close Comparison) | &(≥ | '>' | ≤ | <) r:Range) Things`,
	Build: func(p parts) (opening, error) {
		size := pile{Times: max(p.Number("times"), 1), Plus: p.Number("plus") - p.Number("minus"),
			Letter: unknownPhrase.Of(p, "letter")}
		o := opening{Piles: []pile{size}}
		if p.Has("r") {
			if size.Times > 1 {
				return o, grammar.ErrNoSense
			}
			o.Limits = []limit{{size.Letter, rangePhrase.Of(p, "r")}}
		}
		return o, nil
	},
	Examples: []string{"S камней", "2S", "S + 4 камня", "K≥1 камней"},
}, {
	Pattern: `size:Size &(от Number [Stones] до | не (More | Less | Exceeds) Number и | не Less Number Stop | '(' 1 Glued (- | …) | меньшее
		| большее)
		r:Range Things`,
	Build: func(p parts) (opening, error) {
		o := sizePhrase.Of(p, "size")
		if o.Piles[0].Letter == "" || o.Piles[0].Times > 1 || o.Piles[0].Plus != 0 {
			return o, grammar.ErrNoSense
		}
		o.Limits = append(slices.Clip(o.Limits), limit{o.Piles[0].Letter, rangePhrase.Of(p, "r")})
		return o, nil
	},
	Examples: []string{"S камней, от 1 до 89", "S (1-49) камней", "S, меньшее 52"},
}}), sizesPhrase.Rules([]openingRule{{
	Pattern: `s:Size [(, | ;) s:Size] (и [из] | , | ;) !(Unknown Range | Number Comparison) s:Size [соответственно]`,
	Build: func(p parts) (opening, error) {
		whole := opening{IsWhole: true}
		for i, each := range sizePhrase.All(p, "s") {
			size := each.Piles[0]
			size.Seat = int64(i + 1)
			whole.Piles, whole.Limits = append(whole.Piles, size), append(whole.Limits, each.Limits...)
		}
		return whole, nil
	},
	Examples: []string{"7 и S камней", "6, 2S, 3S"},
}}), seatPhrase.Rules([]grammar.Rule[int64]{{
	Pattern: `(In | у) n:Ordinal [OnePile | из (Piles | них | Which)] | n:Ordinal (OnePile | число)
		| &(первая | вторая | третья) n:Ordinal | In &Digits n:Number (куче | кучке) | куча &Digits n:Number &(: | =)`,
	Build:    func(p parts) (int64, error) { return p.Number("n"), nil },
	Examples: []string{"в первой куче", "во второй", "в 1 куче"},
},
	grammar.Means[int64](1, `In (одной [OnePile | из (Piles | них | Which)] | левой [OnePile])`, "в одной куче"),
	grammar.Means[int64](nextSeat, `In (другой | правой) [OnePile] | другая [OnePile]`, "в другой"),
}))

func seated(p parts) (fact, error) {
	o := sizePhrase.Of(p, "size")
	o.Piles = slices.Clone(o.Piles)
	o.Piles[0].Seat = p.Number("seat")
	return o, nil
}

// sized reads the size of the only pile. «S + 2» would be a move.
func sized(p parts) (fact, error) {
	o := sizePhrase.Of(p, "size")
	if size := o.Piles[0]; size.Letter != "" && (size.Times > 1 || size.Plus != 0) {
		return nil, grammar.ErrNoSense
	}
	return o, nil
}

var openingPhrases = factPhrase.Rules([]factRule{{
	Pattern: `[Initially] [[Initial] Count Stones] seat:Seat {Was} [из] size:Size [Close Initially]
		| [Initially] {Was} size:Size Unbroken seat:Seat !({Was} Size)`,
	Build:    seated,
	Examples: []string{"в начальный момент в первой куче было 8 камней", "во второй — S", "7 камней в первой куче"},
}, {
	Pattern: `[Initially] {Before | Lies} [[Initial] Count [Stones]]
		(в [Initial] куче | в ней
		| [из | с] [Initial] [одна | &Digits 1] OnePile [Stones] [из | с | в | размер~ | содержащ~]
		| [записан~ | написан~] {натуральн~ | цел~} число) {Was} size:Size [Close Initially]`,
	Build:    sized,
	Examples: []string{"вначале в куче было S камней", "на столе куча из S камней", "куча s"},
}, {
	Pattern: `(Initially {Was} [[Count] Stones | их] | Initial (Count | значение | позиция) [Stones | кучи]
		| [Count] Stones Initially) {Was} size:Size [в куче] | &Unknown size:Size (в куче [Initially] | Initially)
		| (Stones | Surface) Close {Was} &Unknown size:Size | &(s Stones) size:Size`,
	Build:    sized,
	Examples: []string{"в начале s камней", "начальное число камней равно S", "сначала камней S"},
}, {
	Pattern: `[где | пусть] &Unknown size:Size [это] (Initial Count [Stones] [в куче] | Count Stones [в куче] Initially)
		| обознач* Initial Count Stones [в куче] (через | буквой) size:Size
		| (через | буквой) size:Size обознач* Initial Count Stones [в куче]
		| обознач* (это | их) Count [через | буквой] size:Size`,
	Build: func(p parts) (fact, error) {
		if o := sizePhrase.Of(p, "size"); o.Piles[0].Letter != "" {
			return o, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"S — начальное число камней", "обозначим начальное количество камней через S"},
}, {
	Pattern: `[Initially] {Before | Lies | записан~ | написан~} [Initial] [Count Stones] [в | из | с]
		([n:Number] Piles [Stones] | позици~ | пар~ [чисел] | числа) {Was} [из | по | с] s:Sizes
		| (Initially | в (них | Which)) {Was} [по] s:Sizes | '(' s:Sizes ')' [Stones]
		| &(Number [Stones] и Unknown | Unknown [Stones] и Number) s:Sizes [в кучах]`,
	Build: func(p parts) (fact, error) {
		if o := sizesPhrase.Of(p, "s"); !p.Has("n") || p.Number("n") == int64(len(o.Piles)) {
			return o, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples:   []string{"две кучи: 5 камней и S камней", "начальная позиция — (7, S)", "7 и s камней"},
	NearMisses: []string{"две кучи: 1, 2 и S"},
}, {
	Pattern: `[Initially] (In [обеих | 2] кучах | In каждой [OfThem] | 2 кучи) {Was}
		(по | (одинаков~ | равн~) Count Stones | поровну [по]) size:Size [в каждой]
		| [Initially] In каждой [OfThem] {Was} size:Size`,
	Build: func(p parts) (fact, error) {
		o := sizePhrase.Of(p, "size")
		o.Each = true
		return o, nil
	},
	Examples: []string{"вначале в кучах было по S камней"},
}, {
	Pattern: `seat:Seat {Was} [Stones]
		(в times:Number раз~ больше | на (plus:Number [Stones] больше | minus:Number [Stones] меньше) | столько же)
		[Stones] [(чем | сколько) [и] than:Seat] Pause`,
	Build: func(p parts) (fact, error) {
		size := pile{Seat: p.Number("seat"), Times: max(p.Number("times"), 1),
			Plus: p.Number("plus") - p.Number("minus"), Than: nextSeat}
		if p.Has("than") {
			size.Than = p.Number("than")
		}
		return opening{Piles: []pile{size}}, nil
	},
	Examples:   []string{"во второй вдвое больше", "в третьей на 4 больше, чем в первой"},
	NearMisses: []string{"во второй вдвое меньше"},
}, {
	Pattern: `Initially !({Was | Place | Stones | Count} Unknown) c:Conditions | &(Unknown + Unknown) c:Conditions`,
	Build: func(p parts) (fact, error) {
		conditions := conditionsPhrase.Of(p, "c")
		if slices.ContainsFunc(conditions[0].Tests, relation.isLoose) {
			return nil, grammar.ErrNoSense
		}
		return opening{Only: conditions}, nil
	},
	Examples: []string{"в начале игры в куче от 1 до 49 камней", "K + S ≤ 29"},
}, {
	Pattern: `Initially в куче {Was} r:Range [Stones] каждого цвета`,
	Build: func(p parts) (fact, error) {
		colours := []pile{{Seat: 1, Times: 1, Letter: "K"}, {Seat: 2, Times: 1, Letter: "S"}}
		limits := []limit{{"K", rangePhrase.Of(p, "r")}, {"S", rangePhrase.Of(p, "r")}}
		return opening{Piles: colours, IsWhole: true, Limits: limits, OfColours: true}, nil
	},
	Examples: []string{"вначале в куче может быть от 1 до 6 камней каждого цвета"},
}})

// boundsPhrase is «1 ≤ S ≤ 49» or «S чётно».
const boundsPhrase grammar.Category[opening] = "Bounds"

var rangePhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"Ranges": `цел~ | натуральн~ | числ~ | люб~ | значени~ | может (быть | принимать) | принимает | леж* | наход* | меня*
		| изменя* | это | в (диапазоне | пределах | промежутке) | Dash | явля* | должно быть`,
}), rangePhrase.Rules([]grammar.Rule[[]relation]{{
	Pattern: `c:Relation [числ~] {(и | но | &не) c:Relation [числ~]}`,
	Build: func(p parts) ([]relation, error) {
		whole, err := grammar.Merge(relationPhrase.All(p, "c")...)
		isUnfit := func(r relation) bool { return r.isLoose() || r.Unknown || r.Of == game.Difference }
		if slices.ContainsFunc(whole.Tests, isUnfit) {
			return nil, grammar.ErrNoSense
		}
		return whole.Tests, err
	},
	Examples: []string{"≤ 49", "двузначное число, не оканчивающееся на ноль"},
}, {
	Pattern: `low:1 Glued (- | …) high:Number`,
	Build: func(p parts) ([]relation, error) {
		return []relation{comparison(game.AtLeast, p.Number("low")), comparison(game.AtMost, p.Number("high"))}, nil
	},
	Examples: []string{"1-49", "1..49"},
}}), boundsPhrase.Rules([]openingRule{{
	Pattern: `n:Number is:Comparison letter:Unknown (&(Comparison | не) r:Range | !Comparison)`,
	Build: func(p parts) (opening, error) {
		// «1 < S» says that S is at least 2.
		is := comparisonPhrase.Of(p, "is")
		turned := comparison(game.AtLeast+game.AtMost-is.Is, p.Number("n")-is.N)
		return opening{Limits: []limit{{unknownPhrase.Of(p, "letter"),
			append([]relation{turned}, rangePhrase.Of(p, "r")...)}}}, nil
	},
	Examples: []string{"1 ≤ S ≤ 49", "1 меньше или равно S меньше или равно 49", "50 > S > 0"},
}, {
	Pattern: `letter:Unknown (!(, | ;) | Ranges) {Ranges} [= &(Number (… | -))] r:Range !(Glued (+ | '*'))`,
	Build: func(p parts) (opening, error) {
		return opening{Limits: []limit{{unknownPhrase.Of(p, "letter"), rangePhrase.Of(p, "r")}}}, nil
	},
	Examples: []string{"S > 10", "K = 6", "S — натуральное число, не превышающее 49", "S не является простым числом"},
}}), factPhrase.Rules([]factRule{{
	Pattern: `[words:(где | при | для | пусть | [Unknown] удовлетвор* (условию | неравенству) | [Initial] (значение | число)
		| Initial Count Stones [в куче] | Initially [в куче] {Was} &Number)] o:Bounds Things`,
	Build: func(p parts) (fact, error) {
		o := boundsPhrase.Of(p, "o")
		o.IsBare = !p.Has("words")
		return o, nil
	},
	Examples: []string{"где S от 1 до 49", "при K=6"},
},
	filler(`пусть (Stop | &(Initially | в куче Unknown))
		| [где] Unknown [это] [некотор~ | люб~] (цел~ | натуральн~) [положительн~] [числ~] Pause !Range
		| [s] (сверху не ограничен~ | не ограничен~ сверху)`,
		"S — натуральное число"),
}))
