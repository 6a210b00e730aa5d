package condition

import (
	"egebot/solvers/grammar"
)

// Bases has Base and System alone, for a task that needs no more.
var Bases = grammar.Join(Base.Rules(baseRules()), systems)

// baseStems has the beginnings of «троичный» and «пятеричный», by their base.
var baseStems = []string{
	2: "дво", 3: "тро", 4: "четвер", 5: "пятер", 6: "шестер", 7: "семер", 8: "восьмер", 9: "девятер", 10: "десят",
	11: "одиннадцатер", 12: "двенадцатер", 13: "тринадцатер", 14: "четырнадцатер", 15: "пятнадцатер",
	16: "шестнадцатер", 17: "семнадцатер", 18: "восемнадцатер", 19: "девятнадцатер", 20: "двадцатер",
}

func baseRules() []grammar.Rule[int64] {
	rules := []grammar.Rule[int64]{{
		Pattern:  `n:Number (ричн~ | ичн~ | еричн~ | тиричн~)`,
		Build:    validBase,
		Examples: []string{"7-ричной", "27-ричная"}, NearMisses: []string{"1-ричной"},
	}}
	add := func(base int, stem string) {
		pattern := stem + "ичн~"
		// «Семиричный» is as common as the right spelling.
		if cut := len(stem) - len("ер"); stem[cut:] == "ер" {
			pattern += " | " + stem[:cut] + "иричн~"
		}
		rules = append(rules, grammar.Rule[int64]{Pattern: pattern, Build: grammar.Is(int64(base)), Examples: []string{stem + "ичной"}})
	}
	for base := 2; base < len(baseStems); base++ {
		add(base, baseStems[base])
		if base >= 5 && base <= 9 {
			add(20+base, "двадцати"+baseStems[base])
		}
	}
	add(4, "четверт")
	add(30, "тридцатер")
	add(36, "тридцатишестер")
	return rules
}

func validBase(p grammar.Parts) (int64, error) {
	if p.Number("n") < 2 {
		return 0, grammar.ErrNoSense
	}
	return p.Number("n"), nil
}

var systems = System.Rules([]grammar.Rule[int64]{{
	Pattern:  `в n:Base (систем~ [счисления] | сс | виде | представлении)`,
	Build:    validBase,
	Examples: []string{"в пятеричной системе счисления", "в двоичном виде"},
}, {
	Pattern:  `в (систем~ [счисления] | сс) (с основанием | по основанию) n:Number | по основанию n:Number`,
	Build:    validBase,
	Examples: []string{"в системе счисления с основанием 7"},
}})

// lengthStems has the beginnings of «двузначный», by the number of digits.
var lengthStems = []string{
	1: "одно", 2: "дву", 3: "трех", 4: "четырех", 5: "пяти", 6: "шести", 7: "семи", 8: "восьми", 9: "девяти", 10: "десяти",
	11: "одиннадцати", 12: "двенадцати",
}

// Length is «трёхзначный» as the number of its digits.
const Length grammar.Category[int64] = "Length"

// Lengths reads a number joined to a root: «значн» gives «трёхзначный» and «3-значный».
func Lengths(root string) []grammar.Rule[int64] {
	count := func(p grammar.Parts) (int64, error) { return p.Number("n"), nil }
	rules := []grammar.Rule[int64]{
		{Pattern: "n:Number " + root + "~", Build: count, Examples: []string{"4-" + root + "ое"}},
		{Pattern: "двух" + root + "~", Build: grammar.Is[int64](2), Examples: []string{"двух" + root + "ое"}},
	}
	for n := 1; n < len(lengthStems); n++ {
		stem := lengthStems[n] + root
		rules = append(rules, grammar.Rule[int64]{Pattern: stem + "~", Build: grammar.Is(int64(n)), Examples: []string{stem + "ое"}})
	}
	return rules
}
