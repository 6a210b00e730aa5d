package programs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// maxRun bounds the commands in a row that a limit looks at.
const maxRun = 6

const (
	// aClause is a rule for the programs, and a visit one that is about their numbers.
	aClause grammar.Category[facts] = "Rule"
	aVisit  grammar.Category[facts] = "Visit"
	// aName is what a limit's Run calls some commands.
	aName grammar.Category[string] = "Named"
	// aRun is commands in a row, by their labels: «ACC».
	aRun     grammar.Category[[]string] = "Run"
	aList    grammar.Category[[]int64]  = "List"
	anExtent grammar.Category[limit]    = "Extent"
)

var clauseWords = grammar.Synonyms(map[string]string{
	"And": `(и | но | а) [при этом | причем | также] | при этом | причем`,
	"Track": `[(у | для | в | при выполнении) котор~ | их | ее] траектори~ [вычислени~ | выполнения]
		[[эт~ | так~] программ~ | котор~ | Executor]
		| путь [вычислений] [котор~]`,
	"Running": `(в | на) Track | (в (процессе | ходе) | во время) (выполнения | вычислений | работы) [программы | котор~] [на экране]
		| по (дороге | пути) | среди промежуточных (результатов | чисел | значений) [котор~] | на экране`,
	"Subject": `Track | [эт~ | кажд~ | сам~] программ~ | она | котор~`,
	"Must":    `[обязательно] [должна | должны | будет | нужно | надо | необходимо | требуется] [обязательно]`,
	"Visits": `содерж* [в себе | в Track] | включ* [в себя] | (проход* | пройти | пройдя | идти | идут | идет) через
		| (попада* | попасть | заход* | зайти) (в | на) | посеща* | посетить`,
	"Arises": `получ* | (будет | будут | должно быть | должны быть) получен~ | (должно | должны) (получ* | встре* | появ*)`,
	"Occurs": `есть | име* | встреча* | встрети* | (должно | должны) быть | присутству* | содерж* | появля* | появи* | вход*
		| (должно | должны) (встре* | встретиться | появ* | присутств* | содерж*) | будет | будут`,
	"Numbers": `числ~ | чисел | значени~`,
	"Both":    `одновременно | сразу | вместе`,
	"Used":    `использу* | использов* | примен* | выполн* | повтор* | встреча* | идти | идет | идут | сто* | следу* | следовать`,
	"Banned":  `запрещен~ | запреща* | нельзя | не (допуска* | может | могут | должна | должны) [быть]`,
	"Lacks":   `не [должна | должны] (содерж* | име*) | [(в котор~ | в программе)] (нет | не Occurs) | [в программе] Banned [Used]`,
	"InARow":  `подряд [идущ~ | стоящ~] | (идущ~ | стоящ~) подряд`,
	"Steps":   `команд~ | шаг~ | ход~`,
})

// labelOf gives the captured label, or the captured nth in digits.
func labelOf(p grammar.Parts) string {
	return cmp.Or(p.Text("label"), strconv.FormatInt(p.Number("nth"), 10))
}

// asLabels spells Latin letters as the scanner spells a label.
var asLabels = strings.NewReplacer("a", "а", "b", "в", "c", "с", "e", "е").Replace

// pinned builds a limit for each command of the captured run, which opens a program or, if last is captured, ends it.
func pinned(p grammar.Parts) (f facts, err error) {
	run := aRun.Of(p, "run")
	if p.Has("name") {
		run = aName.All(p, "name")
	}
	if p.Has("n") && p.Number("n") != int64(len(run)) {
		return f, grammar.ErrNoSense
	}
	for i, name := range run {
		place := i + 1
		if p.Has("last") {
			place = i - len(run)
		}
		f.Limits = append(f.Limits, limit{Run: []string{name}, Place: int64(place), Low: 1, High: unbounded})
	}
	return f, nil
}

func limited(l limit) (facts, error) { return facts{Limits: []limit{l}}, nil }

var parts = grammar.Join(aName.Rules([]grammar.Rule[string]{
	{Pattern: `сложени~ | прибавлени~ | прибавлять`, Build: grammar.Is(expr.Add.Name), Examples: []string{"сложения"}},
	{Pattern: `вычитани~ | вычитать`, Build: grammar.Is(expr.Sub.Name), Examples: []string{"вычитания"}},
	{Pattern: `умножени~ | умножать`, Build: grammar.Is(expr.Mul.Name), Examples: []string{"умножений"}},
	{Pattern: `делени~ | делить`, Build: grammar.Is(expr.Quot.Name), Examples: []string{"деления"}},
	{Pattern: `(команд~ | операци~) !Label name:Named`, Build: aName.From("name"), Examples: []string{"команд сложения"}},
	{
		Pattern: `команд~ [номер | с номером | №] label:Label | nth:Ordinal команд~`,
		Build:   func(p grammar.Parts) (string, error) { return labelOf(p), nil }, Examples: []string{"команды B", "вторую команду"},
	},
}), aRun.Rules([]grammar.Rule[[]string]{{
	Pattern: `label:Label label:Label {label:Label} | code:(Capital | Digits)`,
	Build: func(p grammar.Parts) ([]string, error) {
		run := strings.Split(asLabels(strings.ToLower(p.Raw("code")+strings.Join(p.Raws("label"), ""))), "")
		if len(run) < 2 || len(run) > maxRun || strings.Trim(strings.Join(run, ""), "123456789авсdе") != "" ||
			p.Has("label") && len(run) != len(p.Raws("label")) {
			return nil, grammar.ErrNoSense
		}
		return run, nil
	},
	Examples: []string{"ACC", "1, 2, 2"}, NearMisses: []string{"A", "Шаг"},
}}), aList.Rules([]grammar.Rule[[]int64]{{
	Pattern:  `[Numbers] n:Integer {(, | и | а также) [через] [Numbers] n:Integer}`,
	Build:    func(p grammar.Parts) ([]int64, error) { return exam.SortedSet(p.Numbers("n")), nil },
	Examples: []string{"числа 7, 12 и 20"}, NearMisses: []string{"числа 5-8", "три числа 4, 5 и 8"},
}}), anExtent.Rules([]grammar.Rule[limit]{{
	Pattern: `amount:Amount | n:Number`,
	Build: func(p grammar.Parts) (limit, error) {
		l := limit{High: unbounded}
		for _, bound := range expr.And.Split(cmp.Or(condition.Amount.Of(p, "amount"), expr.Eq.Of(onScreen, expr.Num(p.Number("n"))))) {
			if bound.Op != expr.Eq && bound.Op != expr.Le && bound.Op != expr.Ge {
				return l, grammar.ErrNoSense
			}
			n, _ := bound.Args[1].Int64()
			if n < 0 || n >= unbounded {
				return l, grammar.ErrNoSense
			}
			if bound.Op != expr.Le {
				l.Low = n
			}
			if bound.Op != expr.Ge {
				l.High = n
			}
		}
		return l, nil
	},
	Examples: []string{"не более пяти", "7"}, NearMisses: []string{"чётное количество"},
}, {
	Pattern: `не (превыша* | превосход*) n:Number`,
	Build: func(p grammar.Parts) (limit, error) {
		if p.Number("n") >= unbounded {
			return limit{}, grammar.ErrNoSense
		}
		return limit{High: p.Number("n")}, nil
	},
	Examples: []string{"не превышает 8"},
}}))

// numberTest gives the test that picks some captured Things, as one of the number on the screen.
func numberTest(p grammar.Parts, name string) (*expr.Expr, error) {
	source, test := condition.TestOf(condition.Things.Of(p, name).Expr)
	if !source.Equals(condition.Unsaid) || test == nil || !condition.Bound(test, condition.It.Name) {
		return nil, grammar.ErrNoSense
	}
	return test.Replace(condition.It, onScreen), nil
}

// banned forbids so many commands in a row, for each captured name, or so many that are alike.
func banned(p grammar.Parts, length int64) (f facts, err error) {
	if length < 2 || length > maxRun {
		return f, grammar.ErrNoSense
	}
	if !p.Has("name") {
		return limited(limit{Run: make([]string, length), Same: true})
	}
	for _, name := range aName.All(p, "name") {
		f.Limits = append(f.Limits, limit{Run: slices.Repeat([]string{name}, int(length))})
	}
	return f, nil
}

var clauses = aClause.Rules([]grammar.Rule[facts]{{
	Pattern: `[Subject] visit:Visit [((но | а) не [через] | And (отсутству* | нет | ни разу не Occurs)) list:List
		| , а list:List [Dash] нет Closing]`,
	Build: func(p grammar.Parts) (facts, error) {
		f := aVisit.Of(p, "visit")
		if p.Has("list") && f.Through == nil {
			return f, grammar.ErrNoSense
		}
		return grammar.Merge(f, facts{Avoid: aList.Of(p, "list")})
	},
	Examples: []string{"траектория содержит 9, но не 14", "число 9 есть в траектории, а число 14 — нет"},
}, {
	Pattern: `[Subject] (Must содерж* | (состо* | состоят) [ровно] из | [ровно] (за | из)
		| (в котор~ | в программе) [Used | должно быть]) extent:Extent (Steps | name:Named)
		| [(в котор~ | в программе)] name:Named ([можно | должна | может] [быть] Used | можно) extent:Extent раз~
		| (количество (команд | name:Named) [в программе] | длин~ (котор~ | программы) | длиной | длины | [Subject] име* длину)
		[Dash | равн~] extent:Extent [Steps] | (использу* | использов* | примен* | выполн*)
		(name:Named extent:Extent раз~ | extent:Extent name:Named)`,
	Build: func(p grammar.Parts) (facts, error) {
		l := anExtent.Of(p, "extent")
		l.Run = []string{aName.Of(p, "name")}
		if words := p.Text(""); l.Run[0] != "" && slices.Contains(strings.Fields(words), "из") {
			return facts{}, grammar.ErrNoSense // «состоит из двух сложений» bans the other commands too
		}
		return limited(l)
	},
	Examples: []string{
		"состоящих ровно из 7 команд", "содержат не более двух команд умножения", "команда A применяется ровно три раза",
		"в программе должно быть не более 7 команд",
	},
}, {
	Pattern: `[в котор~ | в программе] кажд~ (команда | из команд) [должна] [быть] Used (extent:Extent раз~ | хотя бы раз)`,
	Build: func(p grammar.Parts) (facts, error) {
		if !p.Has("extent") {
			return facts{OfEach: []limit{{Low: 1, High: unbounded}}}, nil
		}
		return facts{OfEach: []limit{anExtent.Of(p, "extent")}}, nil
	},
	Examples: []string{"каждая команда используется хотя бы раз", "каждая из команд применяется не более трёх раз"},
}, {
	Pattern: `[(в | у) котор~ | где] (%1 | last:последн~) команд~ [программы | котор~] [Dash] не [явля*] (name:Named | label:Label)
		| [Subject] не [должна | должны] (начина* [с | со] | last:((заканчива* | оканчива* | заверша*) [на])) name:Named`,
	Build: func(p grammar.Parts) (facts, error) {
		l := limit{Run: []string{cmp.Or(aName.Of(p, "name"), p.Text("label"))}, Except: true, Place: 1, Low: 1, High: unbounded}
		if p.Has("last") {
			l.Place = -1
		}
		return limited(l)
	},
	Examples: []string{"первая команда не B", "не заканчиваются умножением"},
}, {
	Pattern: `(name:Named (Used Banned | (не | Banned) Used | запрещена) | Banned Used name:Named | (без | не используя) name:Named)
		Closing`,
	Build:    func(p grammar.Parts) (facts, error) { return limited(limit{Run: []string{aName.Of(p, "name")}}) },
	Examples: []string{"команду B использовать нельзя", "без умножения"}, NearMisses: []string{"без умножения подряд"},
}, {
	Pattern:  `[Subject] (не [должна] содерж* | (в котор~ | в программе) нет) [ни 1] name:Named Closing`,
	Build:    func(p grammar.Parts) (facts, error) { return limited(limit{Run: []string{aName.Of(p, "name")}}) },
	Examples: []string{"не содержат команды C"}, NearMisses: []string{"не содержат команды C подряд"},
}, {
	Pattern: `([Subject] Must содерж* | (в котор~ | в программе) [обязательно] (есть | Used)) name:Named Closing`,
	Build: func(p grammar.Parts) (facts, error) {
		return limited(limit{Run: []string{aName.Of(p, "name")}, Low: 1, High: unbounded})
	},
	Examples: []string{"в которых есть команда B"},
}, {
	Pattern: `[Subject] (Must содерж* | (в котор~ | в программе) Occurs | not:Lacks) (последовательност~ | сочетани~ | фрагмент~ | подстрок~)
		[InARow] [команд] run:Run`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("not") {
			return limited(limit{Run: aRun.Of(p, "run")})
		}
		return limited(limit{Run: aRun.Of(p, "run"), Low: 1, High: unbounded})
	},
	Examples: []string{"не содержат последовательности команд ABA", "в которых встречается фрагмент 12"},
}, {
	Pattern: `[в котор~ | в программе] (Banned повтор* (предыдущую команду | команду (сделанную | выполненную) на предыдущем (шаге | ходу))
		| [любые 2] соседние команды (различны | разные | не совпадают) | одинаковые команды не (идут | стоят | следуют) (подряд | рядом))`,
	Build:    grammar.Is(facts{Limits: []limit{{Run: []string{"", ""}, Same: true}}}),
	Examples: []string{"нельзя повторять предыдущую команду", "в которых соседние команды различны"},
}, {
	Pattern: `[Subject] Lacks n:Number [InARow] (name:Named | одинаков~ [InARow] команд~) [InARow] {и m:Number [InARow] name:Named [InARow]}`,
	Build: func(p grammar.Parts) (facts, error) {
		lengths := append(p.Numbers("m"), p.Number("n"))
		if len(exam.SortedSet(lengths)) > 1 || strings.Count(p.Text(""), "подряд") != len(lengths) {
			return facts{}, grammar.ErrNoSense
		}
		return banned(p, lengths[0])
	},
	Examples: []string{"не содержит двух одинаковых команд подряд"}, NearMisses: []string{"не содержит двух команд сложения"},
}, {
	Pattern: `[в котор~ | в программе] ((name:Named | (никак~ | ни 1 | 1 и (та | ту) же) команд~) (не | Banned) Used
		| Banned [Used] (name:Named | 1 и ту же команду))
		(дважды | 2 раза | n:Number раз~ | over:(более | больше) [чем] n:Number раз~) подряд
		| (name:Named (дважды | n:Number раз~) | n:Number name:Named) подряд [Used] Banned Closing`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("over") {
			return banned(p, p.Number("n")+1)
		}
		return banned(p, cmp.Or(p.Number("n"), 2))
	},
	Examples: []string{
		"вторую команду нельзя выполнять дважды подряд", "никакая команда не повторяется более двух раз подряд",
		"умножать два раза подряд нельзя",
	},
}, {
	Pattern: `[в котор~ | в программе] (Banned [Used] second:Named | second:Named (не | Banned) Used) (сразу | непосредственно)
		(после | за) first:Named
		| (сразу | непосредственно) после first:Named (не | Banned) Used second:Named`,
	Build: func(p grammar.Parts) (facts, error) {
		return limited(limit{Run: []string{aName.Of(p, "first"), aName.Of(p, "second")}})
	},
	Examples: []string{"запрещено использование команды A сразу после команды B"}, NearMisses: []string{"запрещена команда A после команды B"},
}, {
	Pattern: `[(в | у) котор~ | где] (n:Ordinal [back:(с конца)] | back:последн~ | back:(before:предпоследн~)) команд~ [программы | котор~]
		[Dash | явля* | это | будет] (name:Named | label:Label)`,
	Build: func(p grammar.Parts) (facts, error) {
		l := limit{Run: []string{cmp.Or(aName.Of(p, "name"), p.Text("label"))}, Place: max(p.Number("n"), 1), Low: 1, High: unbounded}
		if p.Has("before") {
			l.Place = 2
		}
		if l.Place > maxRun {
			return facts{}, grammar.ErrNoSense
		}
		if p.Has("back") {
			l.Place = -l.Place
		}
		return limited(l)
	},
	Examples: []string{"где предпоследняя команда A", "первой командой является умножение"},
}, {
	Pattern: `[Subject] Must (начина* [с | со] | last:((заканчива* | оканчива* | заверша*) [на]))
		(name:Named | (командами | команд | команды | последовательност~ [команд]) run:Run)
		| [(в | у) котор~] ((%1 | last:последние) n:Number | n:Number (%1 | last:последние)) команд~ [программы] [Dash | явля* | это] run:Run`,
	Build:      pinned,
	Examples:   []string{"программа начинается с команды B", "заканчиваются умножением", "последние три команды — ACC"},
	NearMisses: []string{"последние две команды — ACC"},
}, {
	Pattern: `[Subject] не проход* (дважды | 2 раза | повторно) через конечное число`,
	Build:   grammar.Is(facts{Arrival: stops}), Examples: []string{"не проходит дважды через конечное число"},
}, {
	Pattern: `[Subject] может проходить через конечное число несколько раз`,
	Build:   grammar.Is(facts{Arrival: mayGoOn}), Examples: []string{"программа может проходить через конечное число несколько раз"},
}, {
	Pattern: `(для | на) выполнени~ (котор~ | программы) (хвата* | хватит | должно хватить) [запаса] энергии`,
	Build:   grammar.Is(facts{EnergyLasts: true}), Examples: []string{"для выполнения которых хватит запаса энергии"},
}, {
	Pattern: `после выполнения (котор~ | программы) [запас] энерги~ [точно | в точности] (равен | равна) 0`,
	Build:   grammar.Is(facts{EnergyLasts: true, EnergyEnds: true}), Examples: []string{"после выполнения которых запас энергии равен 0"},
}})
