package algorithm

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

var deeds = grammar.Join(bitCount.Rules(condition.Lengths("битн")), bitCount.Rules(condition.Lengths("разрядн")),
	opening.Rules([]grammar.Rule[facts]{{
		Pattern: `(Start [шаг] n:Digits [(- | Dash) Digits] (. | ')') | Start шаг n:Digits : | n:Digits (')' | . &Capital)) [Next]`,
		Build: func(p grammar.Parts) (facts, error) {
			return telling(line{Kind: numbered, Number: p.Number("n")}), nil
		},
		Examples: []string{"2. Далее"},
	}, {
		Pattern: `Letters [Next]`, Examples: []string{"б)"},
	}}), inCase.Rules([]rule{{
		Pattern: `(для | при | в случае) (said:Adjective Input | said:Adjective числ~ | (Input | чисел [n]) said:Property)`,
		Build: func(p grammar.Parts) (*expr.Expr, error) {
			of := input
			if !slices.ContainsFunc(p.Tokens(""), isN) {
				of = unsaid
			}
			return say(condition.Property.Of(p, "said"), record{Of: of}.measure(whole))
		},
		Examples: []string{"в случае нечётного N", "для N, не кратных 5"},
	}}), claim.Rules([]grammar.Rule[facts]{{
		Pattern: `[least:([как] минимум | хотя бы)] на n:Number [или n:Number] Place больше чем (в | у) [Base] Written`,
		Build: func(p grammar.Parts) (facts, error) {
			return facts{Gains: []gain{{Counts: p.Numbers("n"), AtLeast: p.Has("least")}}}, nil
		},
		Examples: []string{"на два или три разряда больше, чем в записи исходного числа N"},
	}, {
		Pattern:  `(в 2 раза | вдвое) больше Place чем (в | у) [Base] Written`,
		Build:    grammar.Is(facts{Gains: []gain{{Doubles: true}}}),
		Examples: []string{"вдвое больше цифр, чем в записи числа N"},
	}}), deed.Rules([]grammar.Rule[facts]{{
		Pattern: `edits:Edits`,
		Build: func(p grammar.Parts) (facts, error) {
			return telling(line{Kind: always, branch: branch{Edits: chainOfEdit.Of(p, "edits")}}), nil
		},
		Examples: []string{"справа дописывается бит чётности"},
	}, {
		Pattern: `кажд~ Place [Written] Replace 2 Place Thus edit:Edit`,
		Build: func(p grammar.Parts) (facts, error) {
			if made := oneEdit.Of(p, "edit"); len(made.Swaps) > 1 {
				return telling(line{Kind: always, branch: branch{Edits: []edit{made}}}), nil
			}
			return facts{}, grammar.ErrNoSense
		},
		Examples: []string{"каждый бит заменяется двумя битами так: вместо каждого 0 пишется 10, вместо каждой 1 пишется 01"},
	}, {
		Pattern: `(над | с | для) Written [еще раз | снова] (производ* | выполня* | повторя* | проделыва*)
		(те | такие | та | такая | то) же (действия | действие | операци~) (edits:Edits | End)`,
		Build: func(p grammar.Parts) (facts, error) {
			if !p.Has("edits") {
				return telling(line{Kind: again, OnResult: true}), nil
			}
			return onRecord(telling(line{Kind: always, branch: branch{Edits: chainOfEdit.Of(p, "edits")}}), current), nil
		},
		Examples: []string{"с новой записью выполняются такие же действия: в конец добавляется бит чётности"},
	}, {
		Pattern: `((шаг | пункт) item:Number | item:Ordinal (шаг | пункт) | предыдущ~ (шаг | пункт | действие))
		(повторя* | выполня* &(еще | повторно)) [повторно] [on:OnResult] [еще [times:Number] раз~] [on:OnResult]
		| [еще раз] повторя* ((шаг | пункт) item:Number | предыдущий (шаг | пункт)) [on:OnResult]`,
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
		Pattern: `[side:Side] [Target] [side:Side] Append [Target] [side:Side] piece:Piece если test:Test
		((и | а | или | , | ;) other:Piece (Otherwise | если second:Test) | иначе [Dash] other:Piece End)`,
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
