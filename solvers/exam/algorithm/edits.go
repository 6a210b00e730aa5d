package algorithm

import (
	"cmp"
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/grammar"
)

// mostDigits bounds the digits that one edit counts off.
const mostDigits = 16

const (
	place grammar.Category[side] = "Side"
	// stretch is «две последние цифры записи», as a piece that copies them.
	stretch grammar.Category[piece] = "Stretch"
	added   grammar.Category[piece] = "Piece"
	// computed is a figure and what is done to it before it is written.
	computed    grammar.Category[piece]  = "Computed"
	oneSwap     grammar.Category[swap]   = "Swap"
	oneEdit     grammar.Category[edit]   = "Edit"
	chainOfEdit grammar.Category[[]edit] = "Edits"
)

var editWords = grammar.Synonyms(map[string]string{
	"Append":    `дописыва* | приписыва* | добавля* | допиш* | припиш* | допис* | припис* | добав* | присоединя* | приставля*`,
	"Replace":   `заменя* | меня* | замен*`,
	"Remove":    `удаля* | убира* | отбрасыва* | вычеркива* | стира* | удал*`,
	"Convert":   `перевод* | записыва* | представля*`,
	"Then":      `[а | и] (затем | потом | далее | после [этого | чего]) | а | и`,
	"BothSides": `[и] (слева и справа | справа и слева | в (начало и [в] конец | конец и [в] начало) [Written]) | с (обеих | 2) сторон`,
	"Target":    `(к | ко) Written`,
	"That":      `(полученн~ | эт~) (числ~ | значени~ | результат~ | произведени~) | результат [умножения]`,
})

func splicing(p grammar.Parts) (edit, error) {
	sides := place.All(p, "side")
	if len(slices.Compact(sides)) > 1 {
		return edit{}, grammar.ErrNoSense
	}
	return edit{Side: place.Of(p, "side"), Piece: added.Of(p, "piece")}, nil
}

// cutting puts a piece, or nothing, in place of the captured stretch.
func cutting(p grammar.Parts, with piece) (edit, error) {
	old := stretch.Of(p, "old")
	if old.Record.Base == 10 {
		return edit{}, grammar.ErrNoSense
	}
	return edit{Side: old.Side, Count: old.Copy, Piece: with}, nil
}

var edits = grammar.Join(place.Rules([]grammar.Rule[side]{
	{Pattern: `справа [от Written] | в [ее | его] (конец | конце) [Written] | сзади`, Build: grammar.Is(right), Examples: []string{"в конец числа"}},
	{Pattern: `слева [от Written] | в [ее | его] (начало | начале) [Written] | спереди | впереди`, Build: grammar.Is(left), Examples: []string{"слева"}},
}), stretch.Rules([]grammar.Rule[piece]{{
	Pattern: `[ее | его] [n:Number] [ее | его] (left:(%1 | перв~ | лев~ | старш~) ['(' (лев~ | старш~) ')']
		| (последн~ | прав~ | младш~) ['(' (прав~ | младш~) ')']) [n:Number] [ее | его] [base:Base] Place [[в] of:Written]
		| n:Number Place [of:Written] (справа | left:слева) &Replace`,
	Build: func(p grammar.Parts) (piece, error) {
		made := piece{Copy: int(min(cmp.Or(p.Number("n"), 1), mostDigits+1)), Record: recordIn(p)}
		made.Record.Base = cmp.Or(p.Number("base"), made.Record.Base)
		if p.Has("left") {
			made.Side = left
		}
		if made.Copy > mostDigits || len(p.Numbers("n")) > 1 {
			return piece{}, grammar.ErrNoSense
		}
		return made, nil
	},
	Examples: []string{"две последние троичные цифры", "первые два разряда полученной записи", "младший (правый) бит"},
}}), added.Rules([]grammar.Rule[piece]{{
	Pattern:  `digits:Literal`,
	Build:    func(p grammar.Parts) (piece, error) { return piece{Digits: literal.Of(p, "digits")}, nil },
	Examples: []string{"две единицы"},
}, {
	Pattern: `base:Base Form числа n:Number | число n:Number [записанное] base:InBase`,
	Build: func(p grammar.Parts) (piece, error) {
		if p.Number("base") < 2 || p.Number("base") > int64(len(alphabet)) {
			return piece{}, grammar.ErrNoSense
		}
		return piece{Digits: spell(appendDigits(nil, p.Number("n"), p.Number("base")))}, nil
	},
	Examples: []string{"двоичный код числа 6", "число 9 в троичной системе"},
}, {
	Pattern: `copy:Stretch`, Build: stretch.From("copy"), Examples: []string{"три последние цифры"},
}, {
	Pattern: `[base:InBase | base:Base (Form | значени~)] !Stretch !Written of:Figure
		[[[и] (записанн~ | переведенн~ | представленн~)] base:InBase]`,
	Build: func(p grammar.Parts) (piece, error) {
		if len(slices.Compact(p.Numbers("base"))) > 1 {
			return piece{}, grammar.ErrNoSense
		}
		return piece{Value: figure.Of(p, "of"), Base: p.Number("base")}, nil
	},
	Examples: []string{"в двоичном виде сумма цифр", "троичное представление суммы цифр"},
}}), computed.Rules([]grammar.Rule[piece]{{
	Pattern: `([вычисля* | наход*] of:Figure | (вычисля* | наход*) of:Figure [Then] (эта сумма | этот остаток | он | она | котор~))
		{[сначала | Then] [That] op:Operation} [[Then] [That] [Convert] base:InBase]`,
	Build: func(p grammar.Parts) (piece, error) {
		value := figure.Of(p, "of")
		for _, op := range operation.All(p, "op") {
			value = op.Replace(condition.It, value)
		}
		return piece{Value: value, Base: p.Number("base")}, nil
	},
	Examples: []string{"остаток от деления умножается на 3, переводится в троичную систему"},
}}), oneSwap.Rules([]grammar.Rule[swap]{{
	Pattern: `[Replace] (все | кажд~ | &(нули | единицы | двойки | тройки)) from:Literal [в Written] [Replace] на to:Literal`,
	Build: func(p grammar.Parts) (swap, error) {
		if from := literal.Of(p, "from"); len(from) == 1 {
			return swap{from, literal.Of(p, "to")}, nil
		}
		return swap{}, grammar.ErrNoSense
	},
	Examples: []string{"все нули в записи меняются на 3"},
}}), oneEdit.Rules([]grammar.Rule[edit]{{
	Pattern: `[side:Side] [Target] [side:Side] [еще раз | снова] Append [Target] [side:Side] [Target] [еще [1]] piece:Piece [side:Side] [Target]
		| [Target] side:Side (записыва* | став*) piece:Piece`,
	Build:    splicing,
	Examples: []string{"к этой записи справа дописывается 0", "в конец дописываются две последние цифры"},
}, {
	Pattern:  `piece:Computed [Then] [That] (Append [Target] [side:Side [side:Side]] [Target] | записыва* side:Side | side:Side Append [Target])`,
	Build:    splicing,
	Examples: []string{"остаток от деления суммы на 2 дописывается в конец числа (справа)"},
}, {
	Pattern: `[side:Side] [Target] [side:Side] Append [side:Side]
		(сначала digits:Literal [а] (затем | потом) digits:Literal | digits:Literal и digits:Literal !(Side | если | Otherwise))`,
	Build: func(p grammar.Parts) (edit, error) {
		if slices.Contains(place.All(p, "side"), left) {
			return edit{}, grammar.ErrNoSense
		}
		return edit{Piece: piece{Digits: strings.Join(literal.All(p, "digits"), "")}}, nil
	},
	Examples:   []string{"справа дописывается сначала единица, а потом ноль"},
	NearMisses: []string{"слева дописывается сначала единица, а потом ноль"},
}, {
	Pattern:  `!Figure piece:Piece Append [Target] [side:Side]`,
	Build:    splicing,
	Examples: []string{"две единицы дописываются слева"},
}, {
	Pattern: `[в Written] [side:Side] [Target] (дублиру* | повторя* | Append '(' дублиру* ')') [side:Side] piece:Stretch
		| piece:Stretch (дублиру* | повторя* &Side) [side:Side]`,
	Build:    duplicating,
	Examples: []string{"в конец дублируются два младших разряда"}, NearMisses: []string{"дублируются две первые цифры"},
}, {
	Pattern: `[в Written] ((old:Stretch Replace | Replace old:Stretch) (на digits:Literal | &(цифр~ | OneDigit) digits:Literal)
		| old:Stretch Dash на digits:Literal)`,
	Build: func(p grammar.Parts) (edit, error) {
		return cutting(p, piece{Digits: literal.Of(p, "digits")})
	},
	Examples: []string{"два левых разряда заменяются на 10"},
}, {
	Pattern:  `[(из | в | у) Written] (Remove old:Stretch | old:Stretch Remove)`,
	Build:    func(p grammar.Parts) (edit, error) { return cutting(p, piece{}) },
	Examples: []string{"удаляется последняя цифра"},
}, {
	Pattern:  `[(из | в) Written] Remove (старш~ | лев~ | %1) ['(' (лев~ | старш~) ')'] единиц~`,
	Build:    grammar.Is(edit{Kind: dropTopOne}),
	Examples: []string{"из полученной записи убирается старшая (левая) единица"},
}, {
	Pattern:  `[в Written] swap:Swap {[а | и] swap:Swap}`,
	Build:    substituting,
	Examples: []string{"каждый 0 заменяется на 01, а каждая 1 — на 10"},
}, {
	Pattern: `((все Place [Written] | Written) инвертиру* | инвертиру* (все Place [Written] | Written)
		| все Place [Written] Replace на противоположные) [0 [Replace] на 1 [а | и] 1 на 0 | 1 [Replace] на 0 [а | и] 0 на 1]`,
	Build: grammar.Is(edit{Kind: invert}), Examples: []string{"все разряды полученного числа инвертируются"},
}, {
	Pattern: `Written (переворачива* | разворачива* | (записыва* | чита* | переписыва*) (справа налево | в обратном порядке | задом наперед))
		['(' (записыва* (слева направо | справа налево) | в обратную сторону) ')']`,
	Build: grammar.Is(edit{Kind: reverse}), Examples: []string{"запись переворачивается"},
}, {
	Pattern: `%1 и последн~ Place [[в] Written] меня* местами`,
	Build:   grammar.Is(edit{Kind: swapEnds}), Examples: []string{"первая и последняя цифры меняются местами"},
}, {
	Pattern: `[(из | в) Written] (Remove (незначащие | ведущие) нули | (незначащие | ведущие) нули Remove)`,
	Build:   grammar.Is(edit{Kind: dropZeros}), Examples: []string{"из записи удаляются незначащие нули"},
}}), chainOfEdit.Rules([]grammar.Rule[[]edit]{{
	Pattern:  `[сначала] edit:Edit`,
	Build:    func(p grammar.Parts) ([]edit, error) { return oneEdit.All(p, "edit"), nil },
	Examples: []string{"слева дописывается 1"},
}, {
	Pattern: `([Target] BothSides [Target] Append | [Target] Append BothSides) [по] digits:Literal`,
	Build: func(p grammar.Parts) ([]edit, error) {
		both := piece{Digits: literal.Of(p, "digits")}
		return []edit{{Side: left, Piece: both}, {Side: right, Piece: both}}, nil
	},
	Examples: []string{"слева и справа дописывается по две единицы"},
}, {
	Pattern: `before:Edits (Then | ,) edit:Edit`,
	Build: func(p grammar.Parts) ([]edit, error) {
		before, next := chainOfEdit.Of(p, "before"), oneEdit.Of(p, "edit")
		// Swaps in a row are made at once, and are read as one edit.
		if next.Kind == substitute && before[len(before)-1].Kind == substitute {
			return nil, grammar.ErrNoSense
		}
		return append(slices.Clone(before), next), nil
	},
	Examples: []string{"справа дописывается 0, а затем два левых разряда заменяются на 10"},
}, {
	Pattern: `before:Edits (Then | ,) (side:Side [Dash] piece:Piece | piece:Piece side:Side)`,
	Build: func(p grammar.Parts) ([]edit, error) {
		before := chainOfEdit.Of(p, "before")
		if last := before[len(before)-1]; !last.adds() || last.Count > 0 {
			return nil, grammar.ErrNoSense
		}
		next, err := splicing(p)
		return append(slices.Clone(before), next), err
	},
	Examples: []string{"слева приписывается 1, а справа – 02"},
}}))

func duplicating(p grammar.Parts) (edit, error) {
	made, err := splicing(p)
	if !p.Has("side") && made.Piece.Side == left {
		return edit{}, grammar.ErrNoSense
	}
	return made, err
}

func substituting(p grammar.Parts) (edit, error) {
	swaps := oneSwap.All(p, "swap")
	seen := map[string]bool{}
	for _, s := range swaps {
		if seen[s.From] {
			return edit{}, grammar.ErrNoSense
		}
		seen[s.From] = true
	}
	return edit{Kind: substitute, Swaps: swaps}, nil
}
