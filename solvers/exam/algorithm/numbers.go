package algorithm

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// This file has the steps that work with numbers and not with the record's digits.

const inOrder grammar.Category[order] = "Order"

func assigning(value *expr.Expr) edit { return edit{Kind: assign, Piece: piece{Value: value}} }

// changing builds an edit that adds a term to a whole number, or takes one from it.
func changing(op *expr.Op) func(grammar.Parts) (edit, error) {
	return func(p grammar.Parts) (edit, error) {
		if !isWhole(term.Of(p, "of")) {
			return edit{}, grammar.ErrNoSense
		}
		return assigning(op.Of(term.Of(p, "of"), term.Of(p, "by"))), nil
	}
}

var numberEdits = grammar.Join(grammar.Synonyms(map[string]string{
	"Compute": `вычисля* | наход* | подсчитыва* | счита* | определя*`,
	// Name is what an author calls a figure. The steps that use two of them treat both alike.
	"Name": `(s | k | p) (1 | 2 | Sub | _ (1 | 2))`,
	"Noted": `(полученн~ | получивш~ | вычисленн~ | найденн~ | оставш~ | эт~) [2 | 3] [двузначн~] Figures
		| (2 | 3) (полученн~ | получивш~ | найденн~ | оставш~) Figures | оба Figures`,
	"Figures": `числа | чисел | суммы | сумм | произведения | произведений | значения | значений | результаты`,
	"InARow": `друг за другом | подряд | рядом | одно за другим | последовательно
		| без (разделителей | пробелов | [использования] ведущих нулей)`,
}), inOrder.Rules([]grammar.Rule[order]{{
	Pattern: `в порядке (возрастания | неубывания) | по (возрастанию | неубыванию) | в (возрастающем | неубывающем) порядке`,
	Build:   grammar.Is(ascending), Examples: []string{"в порядке неубывания"},
}, {
	Pattern: `в порядке (убывания | невозрастания) | по (убыванию | невозрастанию) | в (убывающем | невозрастающем) порядке`,
	Build:   grammar.Is(descending), Examples: []string{"по убыванию"},
}}), figure.Rules([]rule{{
	Pattern: `(модул~ | абсолютн~ (величин~ | значени~)) разност~ (Noted | Name и Name) | разность полученных двузначных чисел
		| разность [между] (большего и меньшего | большим и меньшим) из Noted`,
	Build: grammar.Is(expr.Gap.Of(noted)), Examples: []string{"модуль разности полученных двух сумм"},
	NearMisses: []string{"разность полученных сумм"},
}, {
	Pattern:  `(сумм~ | product:произведени~) (Noted | Name и Name)`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return sumOrProduct(p).Of(noted), nil },
	Examples: []string{"произведение этих чисел"},
}}), oneEdit.Rules([]grammar.Rule[edit]{{
	Pattern: `of:Figure (op:Operation | делится на by:Number)`,
	Build: func(p grammar.Parts) (edit, error) {
		switch of := figure.Of(p, "of"); {
		case !isWhole(of):
			return edit{}, grammar.ErrNoSense
		case p.Has("by"):
			return assigning(expr.Div.Of(of, expr.Num(p.Number("by")))), nil
		default:
			return assigning(operation.Of(p, "op").Replace(condition.It, of)), nil
		}
	},
	Examples: []string{"полученное число умножается на 2"}, NearMisses: []string{"остаток умножается на 2"},
}, {
	Pattern:  `(из | от) of:Term (вычита* | отнима*) by:Term | by:Term вычита* из of:Term`,
	Build:    changing(expr.Sub),
	Examples: []string{"из нового числа вычитается исходное"},
}, {
	Pattern:  `к of:Term прибавля* by:Term | of:Term складыва* с by:Term`,
	Build:    changing(expr.Add),
	Examples: []string{"к полученному числу прибавляется единица"},
}, {
	Pattern: `((результатом [работы Machine] [r] | новым числом) (является | становится | будет | считается) | на экран вывод*
		| ([число | результат] r | результат [работы Machine]) (Compute как | равно | равен | Dash это) | Compute (результат [r] | [число] r) как)
		of:Figure | of:Figure вывод* на экран`,
	Build: func(p grammar.Parts) (edit, error) {
		if isWhole(figure.Of(p, "of")) || figure.Of(p, "of").IsVar() {
			return edit{}, grammar.ErrNoSense
		}
		return assigning(figure.Of(p, "of")), nil
	},
	Examples: []string{"результатом становится сумма цифр записи"},
}, {
	Pattern: `extreme:Extreme из Noted Remove | Remove extreme:Extreme из Noted | из Noted Remove extreme:Extreme`,
	Build: func(p grammar.Parts) (edit, error) {
		if condition.Extreme.Of(p, "extreme") == expr.Min {
			return edit{Kind: dropNoted, Order: ascending}, nil
		}
		return edit{Kind: dropNoted, Order: descending}, nil
	},
	Examples: []string{"наименьшая из полученных трёх сумм удаляется"},
}, {
	Pattern:  `Noted [Convert base:InBase и] (записыва* | выписыва*) [base:InBase] {InARow} (InARow | order:Order {InARow})`,
	Build:    writing,
	Examples: []string{"полученные два числа записываются друг за другом в порядке убывания (без разделителей)"},
}}))

func writing(p grammar.Parts) (edit, error) {
	if len(slices.Compact(p.Numbers("base"))) > 1 {
		return edit{}, grammar.ErrNoSense
	}
	return edit{Kind: writeNoted, Order: inOrder.Of(p, "order"), Piece: piece{Base: p.Number("base")}}, nil
}

func workingOut(figures ...*expr.Expr) facts { return telling(line{Kind: workOut, Figures: figures}) }

var notes = grammar.Join(deed.Rules([]grammar.Rule[facts]{{
	Pattern: `(складыва* | суммиру*) [числовые значения] [все | всех] Place of:Written [и then:Deed]`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(workingOut(written.Of(p, "of").measure(digitSum)), deed.Of(p, "then"))
	},
	Examples: []string{"складываются все цифры двоичной записи, и остаток от деления суммы на 2 дописывается справа"},
}, {
	Pattern:  `Compute [2 (числа | суммы) :] [Name Dash] of:Figure [Name] {(и | а также) [Name Dash] of:Figure [Name]} End`,
	Build:    func(p grammar.Parts) (facts, error) { return workingOut(figure.All(p, "of")...), nil },
	Examples: []string{"вычисляется сумма цифр полученной записи", "находится сумма чётных цифр и сумма нечётных цифр"},
}, {
	Pattern: `Compute (количеств~ | числ~) digit:OneDigit и [количеств~ | числ~] digit:OneDigit [в of:Written] End`,
	Build: func(p grammar.Parts) (facts, error) {
		digits := p.Numbers("digit")
		return workingOut(recordIn(p).counting(digitCount, digits[0]), recordIn(p).counting(digitCount, digits[1])), nil
	},
	Examples: []string{"подсчитывается количество единиц и нулей в записи"},
}, {
	Pattern: `[отдельно] (складыва* | суммиру* | product:(перемножа* | умножа*) | Compute (суммы | product:произведения)) [отдельно]
		places:Places {(, | [а] также | а затем) [отдельно] places:Places} [[в] of:Written] End`,
	Build: func(p grammar.Parts) (facts, error) {
		var figures []*expr.Expr
		for _, indexes := range placeList.All(p, "places") {
			figures = append(figures, sumOrProduct(p).Of(digitsAt(recordIn(p), indexes)))
		}
		return workingOut(figures...), nil
	},
	Examples: []string{"складываются первая и вторая, а также третья и четвёртая цифры исходного числа"},
}, {
	Pattern: `из цифр [образующих] of:Written (стро* | составля*) (наибольшее и наименьшее | максимальное и минимальное) [Possible]
		двузначные числа
		[числа не могут начинаться с нуля]`,
	Build: func(p grammar.Parts) (facts, error) {
		return workingOut(pairOf(recordIn(p), expr.Max), pairOf(recordIn(p), expr.Min)), nil
	},
	Examples: []string{"из цифр числа N составляются наибольшее и наименьшее двузначные числа"},
}, {
	Pattern: `edit:Edit сначала of:Figure [а] (затем | потом) of:Figure`,
	Build: func(p grammar.Parts) (facts, error) {
		made, figures := oneEdit.Of(p, "edit"), figure.All(p, "of")
		if made.Kind != writeNoted || made.Order != asTold || figures[0].Equals(figures[1]) {
			return facts{}, grammar.ErrNoSense
		}
		return telling(line{Kind: always, branch: branch{Edits: []edit{made}}, Figures: figures}), nil
	},
	Examples: []string{"эти числа записываются подряд: сначала количество нулей, затем количество единиц"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(места | позиции) (отсчитыва* | нумеру* | счита*) слева направо [от старших разрядов к младшим] [[начиная] с (единицы | 1)]
		End`,
	Examples:   []string{"Места нумеруются слева направо, начиная с единицы"},
	NearMisses: []string{"Места нумеруются слева направо, начиная с нуля"},
}, {
	Pattern: `если (SomeDigits нет | таких цифр нет | число однозначное [SomeDigits нет]) [то] [эта] сумма [Name] (счита* равной | равна)
		Nought End`,
	Examples: []string{"Если чётных цифр нет, сумма равна нулю"},
}, {
	Pattern: `если [после этого] [в Written] не (остается | осталось) цифр [то] результат [этого действия] (счита* равным | равен) Nought
		End`,
	Examples: []string{"Если в записи не осталось цифр, результат равен нулю"},
}, {
	Pattern: `(назовем битом четности | битом четности (называется | назовем) | бит четности [Dash] это) of:Figure End`,
	Build: func(p grammar.Parts) (facts, error) {
		if of := figure.Of(p, "of"); of.Op == expr.Mod && of.Args[1].Equals(expr.Num(2)) && of.Args[0].Op == measured {
			if counted := of.Args[0]; recordOf(counted).Base != 10 && (counted.Name == digitSum || isSameCount(counted, ones)) {
				return telling(line{OfBits: true}), nil
			}
		}
		return facts{}, grammar.ErrNoSense
	},
	Examples:   []string{"Бит чётности — это остаток от деления количества единиц на 2"},
	NearMisses: []string{"Бит чётности — это остаток от деления количества нулей на 2"},
}}))
