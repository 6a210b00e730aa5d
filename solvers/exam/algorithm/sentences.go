package algorithm

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// facts is what a statement's sentences say.
type facts struct {
	Base, Width int64
	// FromZero is set if N is not said to be natural, so that it needs a lower bound.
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
	// workOut names Figures that later lines call «сумма» or «полученные числа».
	workOut
	// converted writes the number in the base, and readBack reads it, or the number that is its Test, as a number again.
	converted
	readBack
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
	// OfBits is set on a line that makes sense only in a binary record.
	OfBits bool
	// OnResult says that a repeated step works on the record as it now is.
	OnResult      bool
	Number, Times int64
	// Figures also give the order in which a line writes the numbers that were worked out.
	Figures []*expr.Expr
	Example example
}

// gain says that the record grows by one of some Counts of digits, or by AtLeast the first, or that it Doubles.
type gain struct {
	Counts           []int64
	AtLeast, Doubles bool
}

const (
	sentence grammar.Category[facts] = "Sentence"
	// opening is the start of a step, with its number if it has one.
	opening grammar.Category[facts] = "Opening"
	// deed is a step without its opening.
	deed grammar.Category[facts] = "Deed"
	// inCase is a test with no «если»: «для чётного N».
	inCase grammar.Category[*expr.Expr] = "Case"
	// bitCount is «восьмибитная».
	bitCount grammar.Category[int64] = "Bits"
	claim    grammar.Category[facts] = "Claim"
)

var words = grammar.Synonyms(map[string]string{
	"Machine": `[эт~ | данн~ | так~ | (описанн~ | указанн~ | приведенн~) [выше]] 
		(алгоритм~ | автомат~ | программ~ | исполнител~ [Capital])`,
	"Thus": `(следующим | таким) образом | так | (по | согласно | в соответствии со) (следующ~ | так~)
		(правил~ | алгоритм~ | схеме | принципу)`,
	"Next": `далее | затем | потом | после этого | дальше | наконец`,
	"Otherwise": `иначе | в (противном | обратном | ином) случае | (в | во всех) (остальных | других | прочих) случаях
		| если (нет | это не так)`,
	"OnResult": `(для | с | над) (&Obtained Written
		| запис~ (JustMade | с (добавленной | дописанной) цифрой | полученной после (Ordinal (пункта | шага) | (пункта | шага) Number)))`,
	"Outcome": `[иском~ | нов~ | результирующ~ | итогов~ | полученн~] (числ~ [r] | результат~ [работы Machine] [r] | r)
		[Dash результата [работы Machine]]`,
	"Subject": `Input | [эт~ | данн~] числ~ | (полученн~ | получивш~) (числ~ | результат~)`,
	"Letters": `!n !r Letter (')' | .)`,
})

var zeros, ones = record{Of: current}.counting(digitCount, 0), record{Of: current}.counting(digitCount, 1)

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

func readingBack(p grammar.Parts) (facts, error) {
	made := facts{Base: p.Number("base"), Lines: []line{{Kind: readBack}}}
	for name, op := range map[string]*expr.Op{"minus": expr.Sub, "plus": expr.Add} {
		if p.Has(name) {
			value := op.Of(record{Of: input}.measure(whole), record{Of: current}.measure(whole))
			made.Lines = append(made.Lines, line{Kind: always, branch: branch{Edits: []edit{assigning(value)}}})
		}
	}
	return made, nil
}

func inBaseOf(p grammar.Parts) (facts, error) {
	// «Полученное число переводится в десятичную запись» is the way back.
	if p.Number("base") == 10 && !slices.ContainsFunc(p.Tokens(""), isN) {
		return facts{}, grammar.ErrNoSense
	}
	return opened(p, facts{Base: p.Number("base"), Width: p.Number("width"), Lines: []line{{Kind: converted}}})
}

var sentences = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(на (вход | входе) [Machine] (подается | поступает | подают | подано | дается | дано) | дано | задано | вводится
		| Machine (получает [на (вход | входе)] | обрабатывает | принимает [на вход]) | Machine на вход (подается | получает))
		[некоторое | произвольное] {целое | десятичное | said:Adjective} number:число [n]
		[[n] said:Predicate | !Number said:Said | range:Range]
		[Thus | и (строит [по нему] | (преобразует | преобразовывает) его в) [новое] число [r] [Thus] | и (обрабатывает | преобразует) его Thus]
		| Machine (преобразует | преобразовывает | переводит | превращает) натуральное число n в [новое] число r [Thus]
		| Machine строит по натуральному числу n [новое] число r [Thus]
		| по натуральному числу n (строится | Machine строит) [новое] число r [Thus]`,
	Build: func(p grammar.Parts) (facts, error) {
		made, err := about(input, p)
		if err != nil {
			return facts{}, err
		}
		isNatural := slices.ContainsFunc(made.Conditions, expr.Gt.Of(input, expr.Num(0)).Equals)
		made.FromZero = p.Has("number") && !isNatural
		return grammar.Merge(made, inRange.Of(p, "range"))
	},
	Examples: []string{"На вход алгоритма подаётся натуральное число N (N > 3)"},
}, {
	Pattern: `(число | оно) не (может начинаться | начинается) с нуля`, Examples: []string{"число не начинается с нуля"},
}, {
	Pattern: `(Machine | он) строит (по нему [новое] число [r] | [новое] число r по нему) [Thus]
		| (по (нему | этому числу) | поэтому числу) (строится | Machine строит) [новое] число [r] [Thus]
		| (Machine | он) (преобразует | преобразовывает) его в [новое] число r [Thus] | [новое] число r (строится | получается) Thus
		| (Machine | он) (работает | действует) Thus`,
	Examples: []string{"Алгоритм строит по нему новое число R следующим образом"},
}, {
	Pattern: `[opening:Opening] [сначала]
		((стро* | получа* | записыва* | формиру* | наход* | составля*)
		([width:Bits] base:Base Form [Subject] | Form Subject base:InBase | его base:Base Form)
		| (Subject | оно) Convert (base:InBase | в width:Bits base:Base Form) | Convert Subject base:InBase)
		[без (ведущих | незначащих) нулей]`,
	Build:    inBaseOf,
	Examples: []string{"1. Строится двоичная запись числа N", "Число переводится в пятеричную систему счисления"},
}, {
	Pattern: `[opening:Opening | Next] (Written [Next] (обрабатыва* | преобразу* | преобразовыва* | изменя* | модифициру*)
		| Target Append [справа] [еще] [несколько] Place) [Thus] (End | &:)`,
	Build:    func(p grammar.Parts) (facts, error) { return opened(p, facts{}) },
	Examples: []string{"2. Далее эта запись обрабатывается по следующему правилу:"},
}, {
	Pattern: `[opening:Opening | Next] Target [справа] Append [справа] [еще] n:Number Place (Thus | &(: если))`,
	Build: func(p grammar.Parts) (facts, error) {
		return opened(p, facts{Gains: []gain{{Counts: p.Numbers("n"), AtLeast: true}}})
	},
	Examples: []string{"К этой записи дописываются справа ещё два разряда по следующему правилу"},
}, {
	Pattern: `[opening:Opening | Next] [а] ((если [же] | в [том] случае (если | когда) | когда) test:Test | test:Case) [то | тогда]
		(edits:Edits | Dash [side:Side] piece:Piece | side:Side piece:Piece)`,
	Build:    branching(onlyIf),
	Examples: []string{"а) если N чётное, то слева дописывается 10"},
}, {
	Pattern:  `[opening:Opening] [а] Otherwise [же] [если test:Test] [то] (edits:Edits | [side:Side] [Dash] piece:Piece)`,
	Build:    branching(otherwise),
	Examples: []string{"иначе справа дописывается 1", "иначе 11"},
}, {
	Pattern: `[opening:Opening] (подсчитыва* | счита*) (количеств~ | числ~) (нулей и единиц | единиц и нулей) в (полученной | этой) записи [.]
		если их (количеств~ (одинаков~ | совпада* | равн~) | поровну) [то] edits:Edits`,
	Build: func(p grammar.Parts) (facts, error) {
		return opened(p, telling(line{Kind: onlyIf, branch: branch{expr.Eq.Of(zeros, ones), chainOfEdit.Of(p, "edits")}}))
	},
	Examples: []string{"Считается число единиц и нулей в этой записи. Если их поровну, справа дописывается 1"},
}, {
	Pattern: `Otherwise (side:Side [Target] Append | [Target] Append [side:Side]) [та] цифра которая [в ней] встречается [в ней]
		(реже | more:чаще)`,
	Build: func(p grammar.Parts) (facts, error) {
		onZeros := edit{Side: place.Of(p, "side"), Piece: piece{Digits: "1"}}
		onOnes := edit{Side: onZeros.Side, Piece: piece{Digits: "0"}}
		if p.Has("more") {
			onZeros, onOnes = onOnes, onZeros
		}
		return telling(
			line{Kind: otherwise, OfBits: true, branch: branch{expr.Gt.Of(zeros, ones), []edit{onZeros}}},
			line{Kind: otherwise, branch: branch{expr.Lt.Of(zeros, ones), []edit{onOnes}}},
		), nil
	},
	Examples: []string{"иначе справа дописывается цифра, которая встречается реже"},
}, {
	Pattern: `[opening:Opening] (подсчитыва* | счита* | вычисля* | определя*) &((количеств~ | числ~) Tally) of:Figure [.]
		если (оно | это количество) said:Predicate [то] edits:Edits`,
	Build: func(p grammar.Parts) (facts, error) {
		said, err := say(condition.Predicate.Of(p, "said"), figure.Of(p, "of"))
		if err != nil {
			return facts{}, err
		}
		return opened(p, telling(line{Kind: onlyIf, branch: branch{said, chainOfEdit.Of(p, "edits")}}))
	},
	Examples: []string{"Считается число нулей в записи. Если оно нечётно, слева дописывается 1"},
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
	Pattern: `[Opening] ((полученн~ | получивш~) [таким образом | в результате | в итоге] | эта | итоговая | новая) [base:Base] запись
		[в ней claim:Claim] ([и] (является | будет [являться] | считается) | [и] есть | [Dash] это | Dash | представляет собой)
		[base:Base] Form Outcome [base:InBase]`,
	Build: func(p grammar.Parts) (facts, error) {
		if len(slices.Compact(p.Numbers("base"))) > 1 {
			return facts{}, grammar.ErrNoSense
		}
		return grammar.Merge(facts{Base: p.Number("base")}, claim.Of(p, "claim"))
	},
	Examples: []string{
		"Полученная запись является троичной записью искомого числа R",
		"Новая запись будет двоичным кодом числа R — результата работы автомата",
	},
}, {
	Pattern: `[Opening | Next] ((результат [r] | число [r] | (Obtained | итогов~) [таким образом | в результате]
		(результат | запись | число) [r])
		(перевод* | преобразу*) | перевод* (результат | Written)) [из base:Base (системы [счисления] | записи)]
		[обратно] в десятичн~ [систем~ [счисления] | запись | вид | форму | число]
		[и (вывод* [на экран] [(как результат | в качестве результата) [работы Machine]]
		| (является | становится) (результатом [работы Machine] [r] | числом r))
		| [и] получа* [число] r | это [и] (есть | будет) Outcome | и (minus:вычита* из | plus:складыва* с) Input]`,
	Build:    readingBack,
	Examples: []string{"3. Результат переводится в десятичную систему и выводится на экран"},
}, {
	Pattern: `[Opening | и] (результат [r] | [полученное] число r | полученн~ (число | результат | разность | сумма)) вывод* [на экран]
		[InDecimal] End
		| [Opening] на экран вывод* [десятичн~ (значение | запись)] (полученн~ числ~ [r] | числ~ r | результат~) [InDecimal] End`,
	Examples: []string{"Полученная разность выводится на экран"},
}, {
	Pattern: `[opening:Opening] &(числ~ полученн~ | полученн~ (AtStep | на предыдущем)) of:Figure [и] (является | считается | будет | есть)
		результат~ [работы Machine] [r]`,
	Build: func(p grammar.Parts) (facts, error) {
		return opened(p, telling(line{Kind: readBack, branch: branch{Test: figure.Of(p, "of")}}))
	},
	Examples: []string{"4. Число, полученное на шаге 3, считается результатом"},
}, {
	Pattern: `[Opening] (Obtained [таким образом] (число | значение | разность) | это) ([и] (является | есть | будет) | Dash [это])
		([иском~] числ~ r | r | результат~ [работы Machine] [r])`,
	Examples: []string{"Полученное число является результатом работы алгоритма"},
}, {
	Pattern: `[Opening] результатом [работы Machine] (является | становится | будет) [десятичн~ (запись | значение)]
		(полученного числа | полученное число) [r]`,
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
