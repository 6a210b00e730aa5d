package condition

import (
	"slices"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// headForms gives the forms of a property's first word, which are none for a
// verb or a short adjective.
func headForms(tokens []russian.Token) russian.Forms {
	for _, token := range tokens {
		if !slices.Contains([]string{"не", "строго", "нацело", "без", "остатка", "по", "модулю"}, token.Text) {
			if token.Kind != russian.Word || token.Is("более") || token.Is("менее") {
				return 0
			}
			return russian.AdjectiveForms(token.Text)
		}
	}
	return 0
}

// isOpen reports a phrase that ends in a clause of its own, so that what follows
// with no comma belongs to that clause: «больше числа, которое чётно и кратно 3».
func isOpen(tokens []russian.Token) bool {
	for i, token := range tokens[:max(len(tokens)-1, 0)] {
		next := tokens[i+1].Text
		if token.Is(",") && !slices.Contains([]string{"чем", "что", "но", "а", "и", "ни"}, next) || strings.HasPrefix(next, "котор") {
			return true
		}
	}
	return false
}

const joint grammar.Category[*expr.Op] = "Joint"

var joints = joint.Rules([]grammar.Rule[*expr.Op]{{
	Pattern:  `(и | а | но) [также | при этом | одновременно] | при этом | причем`,
	Build:    grammar.Is(expr.And),
	Examples: []string{"и при этом", "а также"},
}, {
	Pattern:  `или`,
	Build:    grammar.Is(expr.Or),
	Examples: []string{"или"},
}})

// join links two properties. «A и B или C» is refused, as it has two senses.
func join(p grammar.Parts, first, second *expr.Expr) (*expr.Expr, error) {
	op := joint.Of(p, "joint")
	if op == nil {
		op = expr.And
	}
	isMixed := (first.Op == expr.And || first.Op == expr.Or) && first.Op != op
	if !p.Has("comma") && (isOpen(p.Tokens("first")) || isMixed) {
		return nil, grammar.ErrNoSense
	}
	return op.Join(first, second), nil
}

const saying grammar.Category[*expr.Expr] = "Saying"

var predicates = grammar.Join(joints, saying.Rules([]rule{{
	Pattern: `!(с | со) test:Property`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		tokens := p.Tokens("test")
		forms := headForms(tokens)
		isParticiple := forms != 0 && slices.ContainsFunc(tokens[:min(2, len(tokens))], func(t russian.Token) bool {
			return strings.Contains(t.Text, "щ")
		})
		if isParticiple || forms != 0 && forms&russian.Nominative == 0 {
			return nil, grammar.ErrNoSense
		}
		return Settle(tree(p, "test"))
	},
	Examples: []string{"чётное", "делится на 3"}, NearMisses: []string{"кратного 3", "оканчивающееся на 3"},
}}), Predicate.Rules([]rule{{
	Pattern:  `[одновременно] test:Saying`,
	Build:    saying.From("test"),
	Examples: []string{"кратно 3"},
}, {
	Pattern: `first:Predicate (comma:, [joint:Joint] | joint:Joint) second:Saying`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if !p.Has("joint") && headForms(p.Tokens("second")) != 0 {
			return nil, grammar.ErrNoSense // it is an attribute of the last noun
		}
		return join(p, tree(p, "first"), tree(p, "second"))
	},
	Examples:   []string{"кратно 3 и не делится на 5", "не меньше 3, но не больше 8"},
	NearMisses: []string{"чётно и кратно 3 или больше 5"},
}, {
	Pattern:    `part:Saying , part:Saying {, part:Saying} joint:Joint part:Saying`,
	Build:      predicateList,
	Examples:   []string{"больше 5, кратно 7 и имеет нечётную сумму цифр", "чётное, трёхзначное или оканчивается на 7"},
	NearMisses: []string{"больше 5, кратно 7, но чётно"},
}, {
	// «…, но не на 5» leaves the verb out.
	Pattern: `Multiple [на] n:Number (но | а) не [на] other:Number`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.And.Of(isMultiple(expr.Num(p.Number("n"))), isNoMultiple(expr.Num(p.Number("other")))), nil
	},
	Examples: []string{"делится на 3, но не на 5"},
}}))

// predicateList builds «A, B и C» and «A, B или C».
func predicateList(p grammar.Parts) (*expr.Expr, error) {
	op, parts := joint.Of(p, "joint"), saying.All(p, "part")
	texts := p.Raws("part")
	// After a part with a clause of its own, or one that ends in a noun, the next could belong to it.
	mayGoOn := func(text string) bool {
		return strings.Contains(text, ",") || strings.HasSuffix(text, "число") || strings.HasSuffix(text, "элемент")
	}
	isMixed := slices.ContainsFunc(parts, func(part *expr.Expr) bool { return op == expr.Or && part.Op == expr.And })
	if slices.ContainsFunc(texts[:len(texts)-1], mayGoOn) || isMixed || p.Text("joint") == "но" || p.Text("joint") == "а" {
		return nil, grammar.ErrNoSense
	}
	return op.Join(parts...), nil
}

// relativeForms gives the gender and number of the nouns that a «который» may stand for.
func relativeForms(tokens []russian.Token) russian.Forms {
	var forms russian.Forms
	if i := slices.IndexFunc(tokens, func(t russian.Token) bool { return strings.HasPrefix(t.Text, "котор") }); i >= 0 {
		for _, gender := range []russian.Forms{russian.Masculine, russian.Neuter, russian.Feminine, russian.Plural} {
			if russian.AdjectiveForms(tokens[i].Text)&gender != 0 {
				forms |= gender
			}
		}
	}
	return forms
}

// eachPartHas keeps «у которого A и B» from taking in a B that is about something else.
func eachPartHas(e *expr.Expr, subjects ...*expr.Expr) bool {
	if e.Op == expr.And || e.Op == expr.Or {
		return eachPartHas(e.Args[0], subjects...) && eachPartHas(e.Args[1], subjects...)
	}
	return e.Has(subjects...)
}

// whose is a clause with «которых» inside it.
const whose grammar.Category[Qualifier] = "Whose"

var attributes = grammar.Join(whose.Rules([]grammar.Rule[Qualifier]{{
	Pattern: `!котор~ test:Chain`,
	Build: func(p grammar.Parts) (Qualifier, error) {
		if test := tree(p, "test"); expr.And.Split(test)[0].Has(which) && eachPartHas(test, which, Own) {
			return Qualifier{test.Replace(which, It).Replace(Own, It), relativeForms(p.Tokens(""))}, nil
		}
		return Qualifier{}, grammar.ErrNoSense
	},
	Examples: []string{"сумма цифр которых чётна"},
}}), Attribute.Rules([]grammar.Rule[Qualifier]{{
	Pattern: `test:Property`,
	Build: func(p grammar.Parts) (Qualifier, error) {
		forms := headForms(p.Tokens("test"))
		if first := p.Tokens("test")[0]; first.Is("с") || first.Is("со") {
			forms = russian.AnyForm
		}
		if forms == 0 {
			return Qualifier{}, grammar.ErrNoSense
		}
		test, err := Settle(tree(p, "test"))
		return Qualifier{test, forms}, err
	},
	Examples: []string{"кратного 3", "с последней цифрой 7"}, NearMisses: []string{"кратно 3"},
}, {
	Pattern: `(который | которая | которое | которые | each:кажд~ из которых) test:Predicate`,
	Build: func(p grammar.Parts) (Qualifier, error) {
		if p.Text("each") == "каждый" {
			return Qualifier{tree(p, "test"), russian.Plural & russian.Genitive}, nil // «множителей», and not «числа»
		}
		return Qualifier{tree(p, "test"), relativeForms(p.Tokens(""))}, nil
	},
	Examples: []string{"который оканчивается на 15 и является трёхзначным числом"},
}, {
	Pattern: `(у | для | в) котор~ test:Chain`,
	Build: func(p grammar.Parts) (Qualifier, error) {
		if test := tree(p, "test"); eachPartHas(test, Own) {
			return Qualifier{test.Replace(Own, It), relativeForms(p.Tokens(""))}, nil
		}
		return Qualifier{}, grammar.ErrNoSense
	},
	Examples: []string{"у которых сумма цифр равна 9"}, NearMisses: []string{"у которых сумма чисел равна 9"},
}, {
	Pattern:  `, test:Whose`,
	Build:    whose.From("test"),
	Examples: []string{", запись которых заканчивается цифрой 5", ", все цифры которого различны"},
}, {
	Pattern: `first:Attribute (comma:, [joint:Joint] | joint:Joint | &, !Property) second:Attribute
		| first:Attribute [comma:,] joint:Joint second:Whose`,
	Build: func(p grammar.Parts) (Qualifier, error) {
		first, second := Attribute.Of(p, "first"), Attribute.Of(p, "second")
		test, err := join(p, first.Test, second.Test)
		// A participle after «…, у которых …,» is about the last noun of that clause.
		isAfterClause := !p.Has("joint") && relativeForms(p.Tokens("first")) != 0 && headForms(p.Tokens("second")) != 0
		if first.Forms&second.Forms == 0 || isAfterClause {
			err = grammar.ErrNoSense
		}
		return Qualifier{test, first.Forms & second.Forms}, err
	},
	Examples:   []string{"оканчивающегося на 3 и являющегося трёхзначным числом", "кратные 7 и в записи которых нет нулей"},
	NearMisses: []string{"кратного 3 и двузначным числом"},
}}))
