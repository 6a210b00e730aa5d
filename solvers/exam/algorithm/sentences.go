package algorithm

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// facts is what a statement's sentences say.
type facts struct {
	Base     int64
	FromZero bool
	Lines    []line
	// Gains are claims of how many digits the record gains.
	Gains    []gain
	Examples []example
	// Conditions are on input and result.
	Conditions []*expr.Expr
	Goal       *goal
	// Best is how R is chosen where N is asked for, and Tie how N is chosen among several.
	Best, Tie *expr.Op
	// Near is the number that R is to be nearest to.
	Near int64
}

type lineKind int

const (
	// numbered opens an item of the algorithm's list.
	numbered lineKind = iota + 1
	always
	onlyIf
	// otherwise may have a test of its own.
	otherwise
	// addUp names the Sum that later lines call «сумма».
	addUp
	// again repeats the item with a Number, or the last step, so many Times.
	again
	// shown is an Example of the last step alone.
	shown
)

// line is a part of the algorithm as it is told.
type line struct {
	Kind lineKind
	branch
	// Loose is set on an edit that has no mark of its own, and so may belong to the branch before it.
	Loose bool
	// Bare is set on a piece with no side, which goes where the first branch's did: «иначе 11».
	Bare bool
	// OnResult says that a repeated step works on the record as it now is.
	OnResult      bool
	Number, Times int64
	Sum           *expr.Expr
	Example       example
}

// gain says that the record grows by one of some Counts of digits, or by AtLeast the first.
type gain struct {
	Counts  []int64
	AtLeast bool
}

const (
	sentence grammar.Category[facts] = "Sentence"
	// opening is the start of a step, with its number if it has one.
	opening grammar.Category[facts] = "Opening"
	// deed is a step without its opening.
	deed  grammar.Category[facts] = "Deed"
	claim grammar.Category[facts] = "Claim"
)

var words = grammar.Synonyms(map[string]string{
	"Machine":   `[эт~ | данн~ | описанн~ | указанн~] (алгоритм~ | автомат~ | программ~ | исполнител~)`,
	"Thus":      `следующим образом | так | по (следующ~ | так~) (правил~ | алгоритм~)`,
	"Next":      `далее | затем | потом | после этого`,
	"Otherwise": `иначе | в (противном | обратном | ином) случае | в остальных случаях | если (нет | это не так)`,
	"OnResult":  `(для | с | над) (&Obtained Written | запис~ (JustMade | полученной после (Ordinal (пункта | шага) | (пункта | шага) Number)))`,
	"Letters":   `!n !r Letter (')' | .)`,
})

func telling(lines ...line) facts { return facts{Lines: lines} }

func onRecord(made facts, of *expr.Expr) facts {
	for i, l := range made.Lines {
		made.Lines[i].branch = l.rewritten(func(node *expr.Expr) *expr.Expr {
			if node.Equals(unsaid) {
				return of
			}
			return node
		})
	}
	return made
}

var deeds = grammar.Join(opening.Rules([]grammar.Rule[facts]{{
	Pattern: `(Start [шаг] n:Digits [(- | Dash) Digits] (. | ')') | n:Digits (')' | . &Capital)) [Next]`,
	Build: func(p grammar.Parts) (facts, error) {
		return telling(line{Kind: numbered, Number: p.Number("n")}), nil
	},
	Examples: []string{"2. Далее"},
}, {
	Pattern: `Letters [Next]`, Examples: []string{"б)"},
}}), claim.Rules([]grammar.Rule[facts]{{
	Pattern: `[least:([как] минимум | хотя бы)] на n:Number [или n:Number] Place больше чем в [Base] Written`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Gains: []gain{{p.Numbers("n"), p.Has("least")}}}, nil
	},
	Examples: []string{"на два или три разряда больше, чем в записи исходного числа N"},
}}), deed.Rules([]grammar.Rule[facts]{{
	Pattern: `edits:Edits`,
	Build: func(p grammar.Parts) (facts, error) {
		return telling(line{Kind: always, branch: branch{Edits: chainOfEdit.Of(p, "edits")}}), nil
	},
	Examples: []string{"справа дописывается бит чётности"},
}, {
	Pattern: `(складыва* | суммиру*) [числовые значения] [все | всех] Place of:Written [и then:Deed]`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(telling(line{Kind: addUp, Sum: written.Of(p, "of").measure(digitSum)}), deed.Of(p, "then"))
	},
	Examples: []string{"складываются все цифры двоичной записи, и остаток от деления суммы на 2 дописывается справа"},
}, {
	Pattern: `(вычисля* | наход* | подсчитыва*) &сумм~ sum:Figure End`,
	Build: func(p grammar.Parts) (facts, error) {
		return telling(line{Kind: addUp, Sum: figure.Of(p, "sum")}), nil
	},
	Examples: []string{"вычисляется сумма цифр полученной записи"},
}, {
	Pattern: `(над | с) Written (производ* | выполня* | повторя*) (те | такие) же действия (edits:Edits | End)`,
	Build: func(p grammar.Parts) (facts, error) {
		if !p.Has("edits") {
			return telling(line{Kind: again, OnResult: true}), nil
		}
		return onRecord(telling(line{Kind: always, branch: branch{Edits: chainOfEdit.Of(p, "edits")}}), current), nil
	},
	Examples: []string{"над этой записью производятся те же действия – справа дописывается остаток от деления суммы цифр на 2"},
}, {
	Pattern: `((шаг | пункт) item:Number | item:Ordinal (шаг | пункт) | предыдущий (шаг | пункт)) (повторя* | выполня* &еще)
		[on:OnResult] [еще [times:Number] раз~] [on:OnResult]`,
	Build: func(p grammar.Parts) (facts, error) {
		return telling(line{Kind: again, Number: p.Number("item"), Times: max(p.Number("times"), 1), OnResult: p.Has("on")}), nil
	},
	Examples: []string{"шаг 2 повторяется ещё два раза"}, NearMisses: []string{"шаг 2 повторяется два раза"},
}, {
	Pattern: `[side:Side] [Target] [side:Side] Append [side:Side] [еще] [1] (бит четности | Place) [Dash] piece:Piece если test:Test
		[и | а | или | иначе] other:Piece (Otherwise | если second:Test | End)`,
	Build:    choosing,
	Examples: []string{"справа дописывается бит чётности: 0, если в записи чётное число единиц, и 1, если нечётное"},
}, {
	Pattern:  `[side:Side] [Target] [side:Side] Append [side:Side] piece:Piece если test:Test (и | а | или) other:Piece (Otherwise | если second:Test)`,
	Build:    choosing,
	Examples: []string{"справа дописывается 1, если N нечётно, и 0 в противном случае"},
}}))

func choosing(p grammar.Parts) (facts, error) {
	first, err := splicing(p)
	second := line{Kind: otherwise, branch: branch{test.Of(p, "second"), []edit{{Side: first.Side, Piece: added.Of(p, "other")}}}}
	if p.Has("second") {
		second.Kind = onlyIf
	}
	return telling(line{Kind: onlyIf, branch: branch{test.Of(p, "test"), []edit{first}}}, second), err
}

func branching(kind lineKind) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		told := line{Kind: kind, branch: branch{test.Of(p, "test"), chainOfEdit.Of(p, "edits")}}
		if p.Has("piece") {
			told.Edits, told.Bare = []edit{{Side: place.Of(p, "side"), Piece: added.Of(p, "piece")}}, !p.Has("side")
		}
		return opened(p, telling(told))
	}
}

// opened puts the captured opening before some facts.
func opened(p grammar.Parts, made facts) (facts, error) {
	return grammar.Merge(opening.Of(p, "opening"), made)
}

func inBaseOf(p grammar.Parts) (facts, error) { return opened(p, facts{Base: p.Number("base")}) }

var sentences = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(на вход [Machine] (подается | поступает | подают) | Machine (получает [на вход] | обрабатывает | принимает на вход) | дано)
		[целое] (zero:неотрицательное | натуральное | положительное | said:Adjective натуральное) [целое | десятичное] число [n]
		[[n] said:Predicate | !Number said:Said] [Thus | и (строит [по нему] | преобразует его в) [новое] число [r] [Thus]]`,
	Build: func(p grammar.Parts) (facts, error) {
		made, err := about(input, p)
		made.FromZero = p.Has("zero")
		return made, err
	},
	Examples: []string{"На вход алгоритма подаётся натуральное число N (N > 3)"},
}, {
	Pattern: `(Machine | он) строит (по нему [новое] число [r] | [новое] число r по нему) [Thus]
		| по (нему | этому числу) строится новое число [r] [Thus] | (Machine | он) преобразует его в [новое] число r [Thus]`,
	Examples: []string{"Алгоритм строит по нему новое число R следующим образом"},
}, {
	Pattern: `[opening:Opening] ((стро* | получа* | записыва*) (base:Base Form (Input | числа) | Form (Input | числа) base:InBase)
		| (Input | число) Convert base:InBase | перевод* (Input | число) base:InBase) [без (ведущих | незначащих) нулей]`,
	Build:    inBaseOf,
	Examples: []string{"1. Строится двоичная запись числа N", "Число переводится в пятеричную систему счисления"},
}, {
	Pattern:  `[opening:Opening | Next] (Written (обрабатыва* | преобразу* | изменя*) | Target Append [справа] [еще] [несколько] Place) [Thus] (End | &:)`,
	Build:    func(p grammar.Parts) (facts, error) { return opened(p, facts{}) },
	Examples: []string{"2. Далее эта запись обрабатывается по следующему правилу:"},
}, {
	Pattern: `[opening:Opening | Next] Target [справа] Append [справа] [еще] n:Number Place Thus`,
	Build: func(p grammar.Parts) (facts, error) {
		return opened(p, facts{Gains: []gain{{p.Numbers("n"), true}}})
	},
	Examples: []string{"К этой записи дописываются справа ещё два разряда по следующему правилу"},
}, {
	Pattern: `[opening:Opening | Next] [а] (если [же] | в случае (если | когда) | когда) test:Test [то | тогда]
		(edits:Edits | Dash [side:Side] piece:Piece | side:Side piece:Piece)`,
	Build:    branching(onlyIf),
	Examples: []string{"а) если N чётное, то слева дописывается 10"},
}, {
	Pattern:  `[opening:Opening] [а] Otherwise [если test:Test] [то] (edits:Edits | [side:Side] [Dash] piece:Piece)`,
	Build:    branching(otherwise),
	Examples: []string{"иначе справа дописывается 1", "иначе 11"},
}, {
	Pattern:  `opening:Opening deed:Deed`,
	Build:    func(p grammar.Parts) (facts, error) { return opened(p, deed.Of(p, "deed")) },
	Examples: []string{"3. Запись переворачивается"},
}, {
	Pattern: `Start (&Capital | !Line) [Next] deed:Deed`,
	Build: func(p grammar.Parts) (facts, error) {
		made, err := grammar.Merge(facts{}, deed.Of(p, "deed"))
		made.Lines = append([]line(nil), made.Lines...)
		made.Lines[0].Loose = made.Lines[0].Kind == always
		return made, err
	},
	Examples: []string{"Затем справа дописывается 0"},
}, {
	Pattern: `[Opening] (полученная [таким образом] | эта | итоговая) запись [в ней claim:Claim] (является | есть | и есть | [Dash] это | Dash)
		(base:Base Form | Form) [искомого | нового] числа [r] [base:InBase]`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(facts{Base: p.Number("base")}, claim.Of(p, "claim"))
	},
	Examples: []string{"Полученная запись является троичной записью искомого числа R"},
}, {
	Pattern: `[Opening] ((результат | Obtained [таким образом] (результат | запись | число)) перевод* | перевод* (результат | Written))
		[обратно] в десятичн~ (систем~ [счисления] | запись) [и (вывод* [на экран] | является (результатом | числом r) | получа* [число] r)]`,
	Examples: []string{"3. Результат переводится в десятичную систему и выводится на экран"},
}, {
	Pattern:  `[Opening] (Obtained [таким образом] (число | значение) | это) (является | и есть | есть | Dash [это]) (числ~ r | r | результат~ [работы Machine])`,
	Examples: []string{"Полученное число является результатом работы алгоритма"},
}, {
	Pattern:  `[Opening] результатом [работы Machine] (является | становится | будет) [десятичная запись] (полученного числа | полученное число) [r]`,
	Examples: []string{"4. Результатом становится десятичная запись полученного числа"},
}})

// about says the captured adjectives, predicates and attributes of a variable.
func about(variable *expr.Expr, p grammar.Parts) (facts, error) {
	var made facts
	for _, said := range saying.All(p, "said") {
		said, err := condition.Settle(said.Replace(condition.It, variable).Replace(condition.Own, variable))
		if err != nil || !condition.Bound(said, input.Name, result.Name) {
			return facts{}, grammar.ErrNoSense
		}
		made.Conditions = append(made.Conditions, expr.And.Split(said)...)
	}
	return made, nil
}
