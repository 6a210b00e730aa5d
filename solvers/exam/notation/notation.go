// Package notation reads the sentences in which a statement explains its signs:
// «Обозначим через a % b остаток…», «Например, 14 & 5 = 4». A sentence is read
// only if it gives a sign the meaning that package formula gives it.
package notation

import (
	"slices"
	"strconv"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
)

// Legend is such a sentence. Its value is the operator that it explains first, or nil for an example.
const Legend grammar.Category[*expr.Op] = "Legend"

// Rules defines Legend, and has formula.Rules in it.
var Rules = grammar.Join(formula.Rules, words, signs, meanings, definitions, legends)

// A sign and a meaning are an operator on letters, or on nothing where none are named.
const (
	sign       grammar.Category[*expr.Expr] = "Sign"
	meaning    grammar.Category[*expr.Expr] = "Meaning"
	definition grammar.Category[*expr.Op]   = "Definition"
)

type rule = grammar.Rule[*expr.Expr]

var words = grammar.Synonyms(map[string]string{
	"Operand": `{натуральн~ | цел~ | неотрицательн~ | положительн~} [числ~ | чисел]`,
	"Denote":  `обознач* | будем обозначать | введем (обозначение | выражение)`,
	"Denotes": `обознача* | означа* | находит | вычисляет | возвращает | дает | это | есть | понимается | - `,
})

func bare(op *expr.Op) func(grammar.Parts) (*expr.Expr, error) { return grammar.Is(op.Of()) }

var signs = sign.Rules([]rule{{
	Pattern: `f:Formula`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		f := formula.Any.Of(p, "f")
		if len(f.Args) != 2 || !f.Args[0].IsVar() || !f.Args[1].IsVar() {
			return nil, grammar.ErrNoSense
		}
		return f, nil
	},
	Examples: []string{"a % b", "ДЕЛ(n, m)"}, NearMisses: []string{"a % 2"},
},
	{Pattern: `'%' | mod`, Build: bare(expr.Mod), Examples: []string{"«%»"}},
	{Pattern: `'//' | div`, Build: bare(expr.Quot), Examples: []string{"//"}},
	{Pattern: `'&'`, Build: bare(expr.BitAnd), Examples: []string{"&"}},
})

func onLetters(op *expr.Op) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) { return op.Of(formula.Arithmetic.All(p, "letter")...), nil }
}

var meanings = meaning.Rules([]rule{{
	Pattern: `[операци~] [нахождени~ | взяти~ | вычислени~ | получени~] (остаток | остатк~)
		[[от | при] [целочисленн~] делени~ [Operand letter:Arithmetic на Operand letter:Arithmetic]]`,
	Build:    onLetters(expr.Mod),
	Examples: []string{"остаток от деления числа a на натуральное число b", "нахождения остатка"},
}, {
	Pattern: `(([неполн~ | целочисленн~] частн~ | цел~ част~ [[от] частного]) [(от | при) [целочисленн~] делени~]
		| цел~ част~ [результата] деления | [операци~ | результат] (целочисленн~ делени~ | делени~ нацело))
		[Operand letter:Arithmetic на Operand letter:Arithmetic] [с округлением вниз]`,
	Build:      onLetters(expr.Quot),
	Examples:   []string{"целую часть от деления a на b", "операцию целочисленного деления с округлением вниз"},
	NearMisses: []string{"целочисленное деление с округлением вверх"},
}, {
	Pattern: `[операци~] (поразрядн~ | побитов~) конъюнкци~ [[2] Operand letter:Arithmetic и letter:Arithmetic]
		[логическое и между соответствующими битами двоичной записи]`,
	Build:    onLetters(expr.BitAnd),
	Examples: []string{"поразрядную конъюнкцию целых неотрицательных чисел m и n"},
}, {
	Pattern: `[утверждение | высказывание | что] Operand letter:Arithmetic
		([без остатка | нацело] делится [без остатка | нацело] на | кратно) Operand letter:Arithmetic [без остатка | нацело]`,
	Build:      onLetters(expr.Divisible),
	Examples:   []string{"утверждение «число n делится на число m без остатка»"},
	NearMisses: []string{"утверждение «n не делится на m»"},
}})

var definitions = definition.Rules([]grammar.Rule[*expr.Op]{{
	Pattern: `([Denote] через | Denote как | под | [знак~ | символ~ | операци~ | оператор~ | запис~ | выражени~ | функци~] | Denote)
		sign:Sign ([Denotes | Denote] [Denotes] | истинно (если | когда | тогда и только тогда когда)) meaning:Meaning
		| [Denote] meaning:Meaning ([Denote] (как | через | знаком | символом) | Denote) sign:Sign`,
	Build: func(p grammar.Parts) (*expr.Op, error) {
		written, meant := sign.Of(p, "sign"), meaning.Of(p, "meaning")
		hasLetters := len(written.Args) > 0 && len(meant.Args) > 0
		if written.Op != meant.Op || hasLetters && !written.Equals(meant) {
			return nil, grammar.ErrNoSense
		}
		return written.Op, nil
	},
	Examples:   []string{"через a // b – целую часть от деления a на b", "остаток как a mod b", "знак % означает остаток"},
	NearMisses: []string{"через a % b остаток от деления b на a", "ДЕЛ(n, m) означает, что m делится на n"},
}})

var legends = Legend.Rules([]grammar.Rule[*expr.Op]{{
	Pattern:  `[здесь | где | пусть] first:Definition {[а | и] Definition}`,
	Build:    definition.From("first"),
	Examples: []string{"Обозначим через m & n поразрядную конъюнкцию", "Здесь // – деление нацело, а % – остаток"},
}, {
	Pattern: `[так] например claim:ClaimFormula {[и | а] claim:ClaimFormula}`,
	Build: func(p grammar.Parts) (*expr.Op, error) {
		if slices.ContainsFunc(formula.Claim.All(p, "claim"), func(e *expr.Expr) bool { return !e.Eval(nil).IsTrue() }) {
			return nil, grammar.ErrNoSense
		}
		return nil, nil
	},
	Examples: []string{"Например, 17 // 5 = 3 и 17 % 5 = 2", "Так, например, 12 & 6 = 1100₂ & 0110₂ = 4"}, NearMisses: []string{"Например, 7 // 2 = 4"},
}, {
	// A paste puts the lowered 2 on the line, with or without a space.
	Pattern: `[так] например n:Number '&' n:Number = bits:Digits [2] '&' bits:Digits [2] = bits:Digits [2] = n:Number`,
	Build: func(p grammar.Parts) (*expr.Op, error) {
		numbers := p.Numbers("n")
		for i, written := range p.Raws("bits") {
			if written[len(written)-1] == '2' {
				written = written[:len(written)-1]
			}
			if n, err := strconv.ParseInt(written, 2, 64); err != nil || n != numbers[i] || numbers[0]&numbers[1] != numbers[2] {
				return nil, grammar.ErrNoSense
			}
		}
		return nil, nil
	},
	Examples:   []string{"Например, 12 & 6 = 11002 & 01102 = 01002 = 4", "Например, 12&6 = 1100 2 &0110 2 = 0100 2 = 4"},
	NearMisses: []string{"Например, 12 & 6 = 11002 & 01102 = 11102 = 14"},
}, {
	Pattern: `факториал [натурального] числа Letter [который] [обознача* [как] Letter '!'] вычисляется по формуле
		Letter '!' = 1 '*' 2 '*' [3 '*'] ('…' | . . .) '*' Letter`,
	Examples: []string{"Факториал числа k вычисляется по формуле k! = 1 · 2 · … · k"},
}})
