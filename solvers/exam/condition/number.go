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
}}))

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
