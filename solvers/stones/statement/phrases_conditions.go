package statement

import (
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

// condition is a statement about a position, or some words of one.
type condition struct {
	Fold  fold
	Place place
	// Later is set by a verb such as «станет», and MayBeLater by «будет» or «при этом».
	Later, MayBeLater bool
	// Tests all hold.
	Tests []relation
}

// fold makes one number of several piles.
type fold int

const (
	noFold fold = iota
	totalFold
	productFold
	differenceFold
)

// place is the piles that a condition names.
type place int

const (
	noPlace place = iota
	// thePile is «в куче», thePiles «в кучах», and bothPiles «в обеих кучах».
	thePile
	thePiles
	bothPiles
	somePile
	everyPile
	biggestPile
	smallestPile
	firstPlace
	secondPlace
	thirdPlace
)

// relation is a test with no measure yet.
type relation struct {
	game.Test
	// Letter names an unknown bound.
	Letter string
	// Reached is «до 50», whose side the moves tell. Bare is «50 камней», which may be exact too.
	Reached, Bare bool
}

func (r relation) isLoose() bool { return r.Reached || r.Bare }

const (
	// aboutPhrase is a word or two of what a condition measures, and tailPhrase such words after the number.
	aboutPhrase      grammar.Category[condition]   = "About"
	tailPhrase       grammar.Category[condition]   = "Tail"
	placePhrase      grammar.Category[condition]   = "Place"
	verbPhrase       grammar.Category[condition]   = "Becomes"
	limitPhrase      grammar.Category[relation]    = "Limit"
	comparisonPhrase grammar.Category[relation]    = "Comparison"
	relationPhrase   grammar.Category[condition]   = "Relation"
	conditionPhrase  grammar.Category[condition]   = "Condition"
	conditionsPhrase grammar.Category[[]condition] = "Conditions"
)

type conditionRule = grammar.Rule[condition]

func holds(tests ...relation) condition { return condition{Tests: tests} }

func tested(t game.Test) condition { return holds(relation{Test: t}) }

var (
	even  = game.Test{Is: game.Multiple, N: 2}
	empty = game.Test{Is: game.AtMost}
)

// bounded builds a relation to the captured limit, with the captured words about it.
func bounded(shape relation) func(parts) (condition, error) {
	return func(p parts) (condition, error) { return compared(p, shape) }
}

func compared(p parts, shape relation) (condition, error) {
	limit := limitPhrase.Of(p, "n")
	shape.N, shape.Unknown, shape.Letter = shape.N+limit.N, limit.Unknown, limit.Letter
	return holds(shape), nil
}

func comparison(is game.Relation, shift int64) relation {
	return relation{Test: game.Test{Is: is, N: shift}}
}

var conditionPhrases = grammar.Join(grammar.Synonyms(map[string]string{
	"More":    `более | больше | больш~ &(Count | Number) | свыше | выше`,
	"Less":    `менее | меньше | меньш~ &(Count | Number) | ниже`,
	"Exceeds": `превыш* | превыс* | превосход* | превзойдет | (перевал* | перейдет | переход* | перешагн*) за`,
	"Reaches": `достиг* | достигн* | достиг | достигл~ | достигш~ | достижени~`,
	"Moves": `дойдет | дошл~ | доход* | упадет | пада* | опуст* | опуска* | сниз* | снижа* | вырастет | дорастет
		| возрастет | уменьшится | уменьшается | сократится | увеличится | увеличивается`,
	"Equal":  `равн~ | равен | равня*`,
	"Evenly": `нацело | без остатка`,
}), measurePhrases, relationPhrases, conditionPhrase.Rules([]conditionRule{{
	Pattern:    `{c:About} c:Relation {Close c:Tail}`,
	Build:      conditionPhrase.Merged("c"),
	Examples:   []string{"в куче не менее 50 камней", "суммарное количество камней в кучах станет больше 70", "оно чётно"},
	NearMisses: []string{"камней больше 58 включительно", "в первой куче во второй больше 5"},
}}), conditionsPhrase.Rules([]grammar.Rule[[]condition]{{
	Pattern:  `c:Condition {(и | но) [при этом] c:Condition}`,
	Build:    readConditions,
	Examples: []string{"число камней чётно и не больше 30"},
}}))

// readConditions lets «и не больше 30» go on about the same number.
func readConditions(p parts) ([]condition, error) {
	all := conditionPhrase.All(p, "c")
	for i := 1; i < len(all); i++ {
		if all[i].Tests[0].Bare {
			return nil, grammar.ErrNoSense
		}
		if all[i].Fold == noFold && all[i].Place == noPlace {
			all[i].Fold, all[i].Place = all[i-1].Fold, all[i-1].Place
		}
	}
	return all, nil
}

var measurePhrases = grammar.Join(placePhrase.Rules([]conditionRule{
	grammar.Means(condition{Place: thePile}, `[In] [эт~ | получивш~ | выбранн~] OnePile | In ней | ее`, "в куче", "в этой куче"),
	grammar.Means(condition{Place: thePiles}, `[In] [этих] [2 | 3] (кучах | куч | кучках | кучек | кучами) | In (них | паре)
		| пары`,
		"в двух кучах"),
	grammar.Means(condition{Place: bothPiles}, `[In] (обеих | всех) [2 | 3] Piles | обоих чисел`, "в обеих кучах"),
	grammar.Means(condition{Place: somePile}, `[хотя бы | хоть] [In] [хотя бы] (!Digits 1 | люб~ [1]
		| Some [1]) (из [2 | 3] (Piles | них | чисел) | OnePile)`,
		"хотя бы в одной из куч", "в любой куче"),
	grammar.Means(condition{Place: everyPile}, `[In] кажд~ (из [2 | 3] (Piles | них) | OnePile)`, "в каждой куче"),
	grammar.Means(condition{Place: biggestPile}, `[In] (большей | большая | наибольш~) (из [2 | 3] Piles | OnePile)`,
		"в большей куче"),
	grammar.Means(condition{Place: smallestPile}, `[In] (меньшей | меньшая | наименьш~) (из [2 | 3] Piles | OnePile)`,
		"в меньшей из куч"),
	grammar.Means(condition{Place: firstPlace}, `[In] %1 OnePile`, "в первой куче"),
	grammar.Means(condition{Place: secondPlace}, `[In] %2 OnePile`, "во второй куче"),
	grammar.Means(condition{Place: thirdPlace}, `[In] %3 OnePile`, "в третьей куче"),
}), verbPhrase.Rules([]conditionRule{
	grammar.Means(condition{}, `есть | был~ | быть | леж* | наход* | имеется | содерж* | составля* | насчитыва* | явля* | должн~
		| должен`,
		"лежит", "является"),
	grammar.Means(condition{MayBeLater: true}, `будет | будут | станов* | стал~ | оказ* | окаж* | оста* | остан* | состав*
		| выход* | набирается | появ* | появля*`,
		"будет", "осталось"),
	grammar.Means(condition{Later: true}, `станет | станут | получ* | выйдет | вышл~ | набер* | набра* | накоп* | собер*
		| образуется`,
		"станет", "получится"),
}), aboutPhrase.Rules([]conditionRule{
	grammar.Means(condition{}, `Stones | Count | их | оно | она | уже | впервые | значение | оставш~ | оставшихся | текущ~
		| в Which | Surface | (написанн~ | записанн~) | в данный момент | сейчас | Var &Relation`, "камней", "оно"),
	grammar.Means(condition{MayBeLater: true}, `при этом | в (этот момент | конце [игры] | итоге) | итогов~ | бы`, "при этом"),
	grammar.Means(condition{Later: true}, `после ([его | этого | очередного | каждого | любого | чьего (то | либо)] хода [игрока]
		| него)
		| в результате [[его | очередного] хода]`, "после хода"),
	grammar.Means(condition{Fold: totalFold}, `суммарн~ | общ~ | [в] сумм~ | всего | вместе | в (совокупности | общей сложности)
		| совокупн~ | взят~ вместе | в целом | Var + Var`, "в сумме", "общее", "a + b"),
	grammar.Means(condition{Fold: productFold}, `произведени~ | Var '*' Var`, "произведение"),
	grammar.Means(condition{Fold: differenceFold}, `(разност~ | разниц~ | различие) [в числе Stones] [между]`, "разность"),
	{Pattern: `c:(Place | Becomes)`, Build: aboutPhrase.From("c"), Examples: []string{"в куче", "станет"}},
}), tailPhrase.Rules([]conditionRule{
	grammar.Means(condition{}, `Stones | Count &(Stones | Pause)`, "камней"),
	grammar.Means(condition{MayBeLater: true}, `остатке`, "остатке"),
	grammar.Means(condition{Fold: totalFold}, `в сумме | суммарно | всего | вместе`, "в сумме"),
	{Pattern: `&(In | хотя) c:Place`, Build: tailPhrase.From("c"), Examples: []string{"в двух кучах"}},
}))

var relationPhrases = grammar.Join(limitPhrase.Rules([]grammar.Rule[relation]{{
	Pattern:    `n:Number !(раз~ | Glued (/ | '*' | Unknown) | Unbroken ход~ !MoveAhead)`,
	Build:      func(p parts) (relation, error) { return relation{Test: game.Test{N: p.Number("n")}}, nil },
	Examples:   []string{"50", "сто три"},
	NearMisses: []string{"50 ходов"},
}, {
	Pattern: `!s letter:Unknown [&Operator (+ plus:Number | - minus:Number)] !(Operator | Comparison)`,
	Build: func(p parts) (relation, error) {
		shifted := game.Test{N: p.Number("plus") - p.Number("minus"), Unknown: true}
		return relation{Test: shifted, Letter: unknownPhrase.Of(p, "letter")}, nil
	},
	Examples: []string{"N", "N + 1"},
}}), comparisonPhrase.Rules([]grammar.Rule[relation]{
	grammar.Means(comparison(game.AtLeast, 1), `[строго] More [чем] | Exceeds | '>'`, "больше, чем", "превышает"),
	grammar.Means(comparison(game.AtMost, -1), `[строго] Less [чем] | <`, "менее"),
	grammar.Means(comparison(game.AtLeast, 0), `≥ | More [чем] Or Equal [чем] | Equal Or More [чем] | Reaches (Or | и) Exceeds
		| хотя бы | [как] минимум | по (крайней | меньшей) мере`, "больше или равно", "достигнет или превысит"),
	grammar.Means(comparison(game.AtMost, 0), `≤ | Less [чем] Or Equal [чем] | Equal Or Less [чем] | [как] максимум`,
		"меньше либо равно"),
}), relationPhrase.Rules([]conditionRule{{
	Pattern: `([Moves] [до] | Reaches &(хотя бы | [как] минимум | не Less)) is:Comparison !(, | ; | ')') [числа | значения
		| отметк~] n:Limit [[Stones] inclusive:включительно]`,
	Build: func(p parts) (condition, error) {
		is := comparisonPhrase.Of(p, "is")
		if p.Has("inclusive") && is.N != 0 {
			return condition{}, grammar.ErrNoSense
		}
		c, err := compared(p, is)
		c.MayBeLater = russian.StartsWithAny(p.Text("is"), "превыс превзойд")
		return c, err
	},
	Examples:   []string{"больше 45", "≥ 7 включительно"},
	NearMisses: []string{"больше 45 включительно"},
}, {
	Pattern: `[Reaches | [Moves] до [суммы] | Equal | от] n:Limit {c:Tail} (Or | и)
		(More | less:Less | Exceeds [его | эт~ (число | значение | порог)]) !чем`,
	Build: func(p parts) (condition, error) {
		is := game.AtLeast
		if p.Has("less") {
			is = game.AtMost
		}
		bound, _ := compared(p, comparison(is, 0))
		return grammar.Merge(append(tailPhrase.All(p, "c"), bound)...)
	},
	Examples: []string{"50 камней или больше", "20 и менее"},
}, {
	Pattern:  `&Number n:Limit Glued + !Number | от n:Limit !([Stones] (до | Or | и)) | (хотя бы | [как] минимум) до n:Limit`,
	Build:    bounded(comparison(game.AtLeast, 0)),
	Examples: []string{"50+", "от 91", "хотя бы до 60"},
}, {
	Pattern:  `(ровно | Equal [ровно] | в точности | точно | =) n:Limit`,
	Build:    bounded(comparison(game.Exactly, 0)),
	Examples: []string{"ровно 42", "равно 1"},
}, {
	Pattern:  `≠ n:Limit`,
	Build:    bounded(relation{Test: game.Test{Is: game.Exactly, Not: true}}),
	Examples: []string{"≠ 5"},
}, {
	Pattern:  `(Reaches | [Moves] до) [значени~ | отметки | числа | порога | суммы] n:Limit`,
	Build:    bounded(relation{Test: game.Test{Is: game.Exactly}, Reached: true}),
	Examples: []string{"достигает 108", "до 50"},
}, {
	Pattern:  `n:Limit !(Pile | из)`,
	Build:    bounded(relation{Test: game.Test{Is: game.Exactly}, Bare: true}),
	Examples: []string{"42"},
}, {
	Pattern: `[в (диапазоне | пределах)] от low:Number [Stones] до high:Number [включительно]
		| (заключен~ | леж*) между low:Number и high:Number включительно
		| (в | из | принадлежит | ∈) [диапазон~ | отрезк~ | промежутк~] '[' low:Number high:Number ']'
		| low:Number … high:Number`,
	Build: func(p parts) (condition, error) {
		return holds(comparison(game.AtLeast, p.Number("low")), comparison(game.AtMost, p.Number("high"))), nil
	},
	Examples: []string{"от 1 до 49", "∈ [1; 49]", "1..49"},
}, {
	Pattern: `(кратн~ | кратен | not:некратн~ | (делится | делиться | делящ~ | делящееся) [Evenly] на) n:Number [Evenly]`,
	Build: func(p parts) (condition, error) {
		if p.Number("n") < 2 {
			return condition{}, grammar.ErrNoSense
		}
		return tested(game.Test{Is: game.Multiple, N: p.Number("n"), Not: p.Has("not")}), nil
	},
	Examples: []string{"кратно трём", "делится на 5 без остатка", "некратно 3"},
}, {
	Pattern: `не (кратн~ | делится) ни [на] n:Number ни [на] n:Number`,
	Build: func(p parts) (condition, error) {
		var c condition
		for _, n := range p.Numbers("n") {
			if c.Tests = append(c.Tests, relation{Test: game.Test{Is: game.Multiple, N: n, Not: true}}); n < 2 {
				return c, grammar.ErrNoSense
			}
		}
		return c, nil
	},
	Examples: []string{"не кратно ни двум, ни трём"},
}, {
	Pattern: `дает остаток rem:Number при делении на n:Number | при делении на n:Number дает остаток rem:Number`,
	Build: func(p parts) (condition, error) {
		if p.Number("rem") >= p.Number("n") {
			return condition{}, grammar.ErrNoSense
		}
		return tested(game.Test{Is: game.Multiple, N: p.Number("n"), Rem: p.Number("rem")}), nil
	},
	Examples: []string{"даёт остаток 2 при делении на 5"},
}, {
	Pattern: `(оканчива* | заканчива* | оканчивающимся | оканчивающееся | оканчивающиеся) (на [цифру] | цифрой | &нулем)
		digit:Number | последняя цифра [Which] [Equal] digit:Number`,
	Build: func(p parts) (condition, error) {
		return tested(game.Test{Is: game.Multiple, N: 10, Rem: p.Number("digit")}), nil
	},
	Examples: []string{"оканчивается на ноль", "последняя цифра равна 7"},
},
	grammar.Means(tested(even), `четн~ [кучу | кучи]`, "чётно"),
	grammar.Means(tested(even.Negated()), `нечетн~ [кучу | кучи]`, "нечётное"),
	grammar.Means(tested(game.Test{Is: game.Prime}), `простое | простым`, "простое"),
	grammar.Means(holds(relation{Test: game.Test{Is: game.Prime, Not: true}}, comparison(game.AtLeast, 4)), `составн~`,
		"составное"),
	grammar.Means(holds(comparison(game.AtLeast, 10), comparison(game.AtMost, 99)), `двузначн~`, "двузначное"),
	grammar.Means(holds(comparison(game.AtLeast, 100), comparison(game.AtMost, 999)), `трехзначн~`, "трёхзначное"),
	grammar.Means(tested(game.EqualPiles()), `(равн~ | одинаков~ | поровну | сравня*
		| равенств~) [Piles] !(Unbroken (Limit | Or))`, "поровну"),
	grammar.Means(tested(empty), `не (остан* | оста* | будет) ([ни 1] Stones | Stop) | пуст~ | опусте*
		| (законч* | конч*) Stones`, "не останется камней"),
	{
		Pattern:    `(не | переста* | перестанет) {c:Becomes} !не r:Relation`,
		Build:      readDenial,
		Examples:   []string{"не менее 50", "не является простым", "не делится на 3"},
		NearMisses: []string{"не достигнет 30", "не от 1 до 5"},
	},
}))

func readDenial(p parts) (condition, error) {
	denied := relationPhrase.Of(p, "r")
	if len(denied.Tests) != 1 || denied.Tests[0].isLoose() {
		return condition{}, grammar.ErrNoSense
	}
	opposite := denied.Tests[0]
	opposite.Test = negated(opposite.Test)
	denied.Tests = []relation{opposite}
	return grammar.Merge(append(verbPhrase.All(p, "c"), denied)...)
}
