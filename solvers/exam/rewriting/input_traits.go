package rewriting

import (
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// atEnds builds the first run of the string, its last one, or both.
func atEnds(isFirst, isLast bool) func(grammar.Parts) (portrait, error) {
	return func(p grammar.Parts) (portrait, error) {
		end := ofRun(symbol.Of(p, "it"), 1)
		if p.Has("run") {
			end = oneRun.Of(p, "run")
		}
		said := portrait{Tests: end.Tests}
		if isFirst {
			said.First = &end.Runs[0]
		}
		if isLast {
			said.Last = &end.Runs[0]
		}
		return said, nil
	}
}

var traits = trait.Rules([]traitRule{{
	Pattern: `[MadeOf | holds:Contains | rest:(Then | TheRest)] [first:сначала [Stand | MadeOf]] piece:Piece {Then piece:Piece}`,
	Build: func(p grammar.Parts) (portrait, error) {
		said, err := piece.Merged("piece")(p)
		if p.Has("first") {
			said.Runs = settled(said.Runs, inOrder)
		}
		said.Lists, said.MayHoldMore = []bool{p.Has("rest")}, p.Has("holds")
		return said, err
	},
	Examples: []string{"состоящая из цифры 1, за которой следуют n нулей", "между ними были только тройки и двойки"},
}, {
	Pattern: `остальные (count:Number | N) Sign [Dash] it:Symbol`,
	Build: func(p grammar.Parts) (portrait, error) {
		said := ofRun(symbol.Of(p, "it"), countN)
		if said.Lists = []bool{true}; p.Has("count") {
			said.Runs[0].Count = p.Number("count")
		}
		return said, nil
	},
	Examples: []string{"остальные n символов — семёрки"},
}, {
	Pattern: `Begins (с | со | на) (run:Run | !Run it:(Symbol | Glyph))
		| [в которой] (%1 [Sign] [OfIt] | на %1 месте | в начале [которой]) [Stand | Dash] it:(Symbol | Glyph)`,
	Build:    atEnds(true, false),
	Examples: []string{"начинающаяся с двух единиц", "первая из которых – ноль"},
}, {
	Pattern: `Finishes [на] (run:Run | !Run it:(Symbol | Glyph))
		| [в которой] (последн~ [Sign] [OfIt] | на последнем месте) [Stand | Dash] it:(Symbol | Glyph)`,
	Build:    atEnds(false, true),
	Examples: []string{"заканчивается цифрой 2", "последний символ — 5"},
}, {
	Pattern: `Begins и Finishes [на] run:Run | [в которой] %1 и последн~ Sign [OfIt] [Dash] it:(Symbol | Glyph)
		| Contains [ровно] 2 it:Symbol на %1 и [на] последнем (месте | местах)`,
	Build:    atEnds(true, true),
	Examples: []string{"в которой первый и последний символы – тройки", "содержала ровно два нуля – на первом и на последнем месте"},
}, {
	Pattern: `(MadeOf | Contains | [.] при этом [всего] в (ней | строке) Stand) [всего] count:Extent (digits:цифр~ | символ~ | знак~ | букв~)
		[[кажд~ из которых [Dash] [это | равен | равна | может быть]] all:Symbols [AnyWay]]
		| ([имеющ~ | имеет] длин~ | длина которой) [в | равна] count:Extent [Sign] | MadeOf count:Extent all:Symbols AnyWay`,
	Build: func(p grammar.Parts) (portrait, error) {
		said, size := mixture(symbolList.Of(p, "all"), anyCount), before.of(length)
		if p.Has("digits") {
			size = before.of(digitCount)
		}
		if said.Tests = []*expr.Expr{extentOf(p, size)}; len(said.Runs) == 1 {
			return said, grammar.ErrNoSense
		}
		if p.Has("all") {
			said.Lists = []bool{false}
		}
		return said, nil
	},
	Examples:   []string{"из 300 символов — нулей и единиц", "длины 101", "содержала больше 40 цифр"},
	NearMisses: []string{"из 300 цифр 5"},
}, {
	Pattern: `(MadeOf | Contains) N [relation:Relation n:Number] Sign | длин~ N [Sign]`,
	Build: func(p grammar.Parts) (portrait, error) {
		said := portrait{LengthIsN: true}
		if p.Has("n") {
			said.Tests = []*expr.Expr{condition.Relation.Of(p, "relation").Of(theN.tree(), expr.Num(p.Number("n")))}
		}
		return said, nil
	},
	Examples: []string{"из N > 200 символов"},
}, {
	Pattern:  `[[име* | имеющ~] вид~ | символов] shown:Sketch`,
	Build:    func(p grammar.Parts) (portrait, error) { return portrait{Shape: sketch.Of(p, "shown")}, nil },
	Examples: []string{"вида 1…12…2"},
}, {
	Pattern: `NoOthers`, Build: grammar.Is(portrait{Closed: true}), Examples: []string{"не содержала других цифр"},
}, {
	Pattern:  `[причем | при этом] кажд~ (Sign | из (них | этих Sign)) (встреча* | присутству*) (хотя бы | не менее) [1] раз~`,
	Build:    grammar.Is(portrait{EachOccurs: true}),
	Examples: []string{"причём каждый символ встречается хотя бы один раз"},
}, {
	Pattern: `(причем | при этом | в которой | (среди | из) (которых | них)) it:Tests`,
	Build: func(p grammar.Parts) (portrait, error) {
		return portrait{Remarks: []*expr.Expr{onSide(tests.Of(p, "it"), before)}}, nil
	},
	Examples: []string{"причём нулей больше, чем единиц"},
}})

// described puts the traits together.
func described(p grammar.Parts) (facts, error) {
	said, err := trait.Merged("it")(p)
	if err != nil || len(said.Lists) != 1 {
		return facts{}, grammar.ErrNoSense
	}
	// A list with no word of its order is in order only after a sketch.
	middle := input{Runs: settled(said.Runs, mixed)}
	if said.Shape != "" {
		middle.Runs = settled(said.Runs, inOrder)
	}
	// «Начинается с единицы и содержит 10 единиц» may or may not count the first one.
	isInList := func(end *run) bool { return end != nil && middle.has(func(r run) bool { return r.Text == end.Text }) }
	isOpen := said.MayHoldMore && !said.Closed && len(middle.Runs) == 1 && middle.hasFreeCounts()
	if isOpen || !said.Lists[0] && isInList(said.First) || isInList(said.Last) && (!said.Lists[0] || said.First == nil) {
		return facts{}, grammar.ErrNoSense
	}
	in := middle
	if said.First != nil {
		in.Runs = slices.Concat([]run{*said.First}, in.Runs)
	}
	if said.Last != nil {
		in.Runs = append(in.Runs, *said.Last)
	}
	needsFreeCounts := said.Remarks != nil || said.EachOccurs
	if said.Shape != "" && !in.looksLike(said.Shape) || needsFreeCounts && !in.hasFreeCounts() || said.LengthIsN && in.hasN() {
		return facts{}, grammar.ErrNoSense
	}
	for _, r := range middle.Runs {
		if said.EachOccurs {
			said.Tests = append(said.Tests, expr.Ge.Of(before.of(r.Text).tree(), expr.Num(1)))
		}
	}
	// The test of a run's length counts all the copies of its symbol.
	for _, r := range in.Runs {
		isTested := slices.ContainsFunc(said.Tests, func(test *expr.Expr) bool { return test.Has(before.of(r.Text).tree()) })
		if isTested && strings.Count(in.symbols(), r.Text) > 1 {
			return facts{}, grammar.ErrNoSense
		}
	}
	return facts{Input: &in, Tests: slices.Concat(said.Tests, said.Remarks), LengthIsN: said.LengthIsN}, nil
}

var descriptions = description.Rules([]rule{{
	Pattern: `it:Trait {[и | а [также] | . (она | эта String)] it:Trait}`,
	Build:   described,
	Examples: []string{
		"из 12 символов, состоящая из 7 нулей и 5 единиц в таком порядке", "которая начинается с цифры 3, а затем содержит n пятёрок",
		"вида 1…12…2, состоящей из 9 единиц и 4 двоек", "первый символ которой — цифра 4, а остальные n символов — семёрки",
		"начиналась с нуля и заканчивалась нулём, а между ними были только тройки и двойки",
	},
	NearMisses: []string{"вида 2…21…1, состоящей из 9 единиц и 4 двоек", "содержала более 9 единиц", "начинается с нуля и содержит 5 нулей"},
}, {
	Pattern: `it:Literal (End | &(, [а] Head))`,
	Build: func(p grammar.Parts) (facts, error) {
		var in input
		for _, c := range literal.Of(p, "it") {
			if last := len(in.Runs) - 1; last >= 0 && in.Runs[last].Text == string(c) {
				in.Runs[last].Count++
			} else {
				in.Runs = append(in.Runs, run{Text: string(c), Count: 1})
			}
		}
		return facts{Input: &in}, nil
	},
	Examples: []string{"0011010"},
}})
