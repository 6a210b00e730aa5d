package condition

import (
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// OfNumber adds to [Rules] the words of a task that is about one number at a
// time, and not about a list: there «число» is Own, and «тройка» is a digit.
var OfNumber = grammar.Join(Quantity.Rules([]rule{{
	Pattern:  `[эт~ | данн~ | так~ | исходн~] (число | числа | числу | числе) | оно | него`,
	Build:    grammar.Is(Own),
	Examples: []string{"этого числа"},
}}), DigitKind.Rules(digitNames()), Noun.Rules([]grammar.Rule[List]{{
	Pattern: `[различн~] [цел~] noun:делител~ [of:Owner]`,
	Build: func(p grammar.Parts) (List, error) {
		return NounOf(p, expr.Divisors.Of(firstOf(tree(p, "of"), Own)), russian.Masculine), nil
	},
	Examples: []string{"делителей числа"},
}}), Clause.Rules([]rule{{
	Pattern:  `digit:DigitKind (встреча* | присутству* | содержится) [InRecord] times:HowOften | times:HowOften встреча* digit:DigitKind`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return occurring(p, Own) },
	Examples: []string{"цифра 5 встречается ровно один раз"},
}}), Property.Rules([]rule{{
	Pattern:  `Has [InRecord] digit:DigitKind times:HowOften | times:HowOften Has [InRecord] digit:DigitKind`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return occurring(p, It) },
	Examples: []string{"содержит цифру 5 не менее двух раз"}, NearMisses: []string{"содержит цифру два раза"},
}}))

func occurring(p grammar.Parts, owner *expr.Expr) (*expr.Expr, error) {
	digits := DigitKind.Of(p, "digit").Expr
	if digits.Op != expr.Filter {
		return nil, grammar.ErrNoSense
	}
	return tree(p, "times").Replace(Counted, expr.Count.Of(digits.Replace(Own, owner))), nil
}

func digitNames() []grammar.Rule[List] {
	names := [][2]string{
		2: {"двойк", "двоек"}, 3: {"тройк", "троек"}, 4: {"четверк", "четверок"}, 5: {"пятерк", "пятерок"},
		6: {"шестерк", "шестерок"}, 7: {"семерк", "семерок"}, 8: {"восьмерк", "восьмерок"}, 9: {"девятк", "девяток"},
	}
	var rules []grammar.Rule[List]
	for digit := 2; digit < len(names); digit++ {
		stem, many := names[digit][0], names[digit][1]
		rules = append(rules, grammar.Rule[List]{
			Pattern:  "noun:(" + stem + "~ | " + many + ")",
			Build:    func(p grammar.Parts) (List, error) { return digitsEqualTo(p, int64(digit), russian.Feminine) },
			Examples: []string{many},
		})
	}
	return rules
}
