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
	// edited is the record that digits are added to. The decimal one is not the algorithm's.
	edited grammar.Category[record] = "Edited"
	place  grammar.Category[side]   = "Side"
	// stretch is «две последние цифры записи», as a piece that copies them.
	stretch grammar.Category[piece] = "Stretch"
	added   grammar.Category[piece] = "Piece"
	// computed is a figure and what is done to it before it is written.
	computed grammar.Category[piece] = "Computed"
	oneSwap  grammar.Category[swap]  = "Swap"
	oneEdit  grammar.Category[edit]  = "Edit"
	// action is what one verb does, and outermost «первого» with no noun.
	action      grammar.Category[[]edit] = "Action"
	outermost   grammar.Category[piece]  = "Outermost"
	chainOfEdit grammar.Category[[]edit] = "Edits"
)

var editWords = grammar.Synonyms(map[string]string{
	"Append":    `дописыва* | приписыва* | добавля* | допиш* | припиш* | допис* | припис* | добав* | присоединя* | приставля*`,
	"Replace":   `заменя* | меня* | замен*`,
	"Remove":    `удаля* | убира* | отбрасыва* | вычеркива* | стира* | удал*`,
	"Convert":   `перевод* | записыва* | представля*`,
	"Then":      `[а | и] (затем | потом | далее | после [этого | чего]) | а | и`,
	"BothSides": `[и] (слева и справа | справа и слева | в (начало и [в] конец | конец и [в] начало) [Written]) | с (обеих | 2) сторон`,
	"Target":    `(к | ко) Edited`,
	"Invert":    `инвертиру* | Replace на противоположн~ [значени~]`,
	"Flipping":  `Nought [Replace] на Unit [а | и] Unit [Replace] на Nought | Unit [Replace] на Nought [а | и] Nought [Replace] на Unit`,
	"Nought":    `0 | нул~ | ноль`,
	"Unit":      `1 | единиц~`,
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
	if old.Record.Base == 10 || with.Value != nil {
		return edit{}, grammar.ErrNoSense
	}
	return edit{Side: old.Side, Count: old.Copy, Skip: old.Skip, Piece: with}, nil
}

var edits = grammar.Join(place.Rules([]grammar.Rule[side]{
	{Pattern: `справа [от Edited] | в [ее | его] (конец | конце) [Edited]
		| сзади`, Build: grammar.Is(right), Examples: []string{"в конец числа"}},
	{Pattern: `слева [от Edited] | в [ее | его] (начало | начале) [Edited] | спереди
		| впереди`, Build: grammar.Is(left), Examples: []string{"слева"}},
	{Pattern: `в [ее | его] середину [Edited] | посередине [Edited]`, Build: grammar.Is(middle), Examples: []string{"в середину записи"}},
}), edited.Rules([]grammar.Rule[record]{{
	Pattern: `of:Written`,
	Build: func(p grammar.Parts) (record, error) {
		if written.Of(p, "of").Base == 10 {
			return record{}, grammar.ErrNoSense
		}
		return record{}, nil
	},
	Examples: []string{"двоичной записи"}, NearMisses: []string{"десятичной записи"},
}}), outermost.Rules([]grammar.Rule[piece]{
	{Pattern: `[сам~] (%1 | лев~ | старш~) ['(' (лев~ | старш~) ')']`, Build: grammar.Is(piece{Copy: 1, Side: left}),
		Examples: []string{"старшего"}},
	{Pattern: `[сам~] (последн~ | прав~ | младш~)`, Build: grammar.Is(piece{Copy: 1}), Examples: []string{"последнего"}},
}), stretch.Rules([]grammar.Rule[piece]{{
	Pattern: `[ее | его] [n:Number] [ее | его] [сам~ | крайн~] (left:(%1 | перв~ | лев~ | старш~) ['(' [сам~] (лев~ | старш~) ')' | слева]
		| (последн~ | прав~ | младш~) ['(' [сам~] (прав~ | младш~) ')']) [n:Number] [ее | его] [base:Base] Place [[в] of:Written]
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
}, {
	Pattern: `at:Digit`,
	Build: func(p grammar.Parts) (piece, error) {
		digit := digitAt.Of(p, "at")
		at, skip := sideOf(digitOf(digit))
		return piece{Copy: 1, Skip: skip, Side: at, Record: recordOf(digit)}, nil
	},
	Examples: []string{"вторая слева цифра записи"},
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
	Pattern: `(инвертированн~ | проинвертированн~) copy:Stretch | copy:Stretch в инвертированном виде`,
	Build: func(p grammar.Parts) (piece, error) {
		made := stretch.Of(p, "copy")
		made.Inverted = true
		return made, nil
	},
	Examples: []string{"инвертированные два младших разряда"},
}, {
	Pattern: `n:Number Place [соответствующ~ | представляющ~] base:Base Form of:Figure`,
	Build: func(p grammar.Parts) (piece, error) {
		if p.Number("n") < 1 || p.Number("n") > mostDigits || isWhole(figure.Of(p, "of")) {
			return piece{}, grammar.ErrNoSense
		}
		return piece{Value: figure.Of(p, "of"), Base: p.Number("base"), Width: int(p.Number("n"))}, nil
	},
	Examples: []string{"две цифры, соответствующие двоичной записи остатка от деления N на 3"},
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
	Pattern: `[Replace] (все | кажд~ | &(нули | единицы | двойки | тройки | четверки | пятерки | цифры)) from:Literal [[в] Written]
		([Replace] на | (Replace | Dash) &(OneDigit | цифр~)) to:Literal
		| Remove все from:Literal | (все | кажд~) from:Literal Remove | вместо кажд~ from:Literal (записыва* | пишется | став*) to:Literal
		| если в разряде стоит from:Literal [то] (вместо (него | нее) (записыва* | пишется) | (он | она | same:Literal) Replace на) to:Literal`,
	Build: func(p grammar.Parts) (swap, error) {
		if from := literal.Of(p, "from"); len(from) == 1 && cmp.Or(literal.Of(p, "same"), from) == from {
			return swap{from, literal.Of(p, "to")}, nil
		}
		return swap{}, grammar.ErrNoSense
	},
	Examples: []string{"все нули в записи меняются на 3", "удаляются все нули"},
}}), oneEdit.Rules([]grammar.Rule[edit]{{
	Pattern: `[side:Side] [Target] [side:Side] [еще раз | снова] Append [Target] [side:Side] [Target] [еще [1]] piece:Piece [side:Side]
		[Target]
		| [Target] side:Side (записыва* | став*) piece:Piece`,
	Build:    splicing,
	Examples: []string{"к этой записи справа дописывается 0", "в конец дописываются две последние цифры"},
}, {
	Pattern: `piece:Computed [Then] [That] (Append [Target] [side:Side [side:Side]] [Target] | записыва* side:Side
		| side:Side Append [Target])`,
	Build:    splicing,
	Examples: []string{"остаток от деления суммы на 2 дописывается в конец числа (справа)"},
}, {
	Pattern: `[side:Side] [Target] [side:Side] Append [side:Side]
		(сначала digits:Literal [а] (затем | потом) digits:Literal | digits:Literal и digits:Literal !(Side | если | Otherwise))`,
	Build: func(p grammar.Parts) (edit, error) {
		if slices.ContainsFunc(place.All(p, "side"), func(at side) bool { return at != right }) {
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
	Pattern: `[в Written] ((old:Stretch Replace | Replace old:Stretch) (на | &(цифр~ | OneDigit)) piece:Piece
		| old:Stretch Dash на piece:Piece | вместо old:Stretch (записыва* | пишется | став*) piece:Piece)`,
	Build:    func(p grammar.Parts) (edit, error) { return cutting(p, added.Of(p, "piece")) },
	Examples: []string{"два левых разряда заменяются на 10"},
}, {
	Pattern: `[в Written] [сам~] (left:(%1 | лев~) [слева] | последн~ | прав~ | %1 справа) (digit:OneDigit | цифра digit:Digits) [[в] Written]
		Replace на piece:Piece
		[[.] aborts:если ((same:OneDigit | такой цифры) [в Written] нет | это невозможно) [то] Machine аварийно заверша* [работу]]`,
	Build: func(p grammar.Parts) (edit, error) {
		made := edit{Kind: replaceOne, Piece: added.Of(p, "piece"), Aborts: p.Has("aborts")}
		if p.Number("digit") > 9 || made.Piece.Value != nil || p.Has("same") && p.Number("same") != p.Number("digit") {
			return edit{}, grammar.ErrNoSense
		}
		if made.Sought = string(alphabet[p.Number("digit")]); p.Has("left") {
			made.Side = left
		}
		return made, nil
	},
	Examples: []string{"самый левый ноль заменяется на единицу"},
}, {
	Pattern:  `[(из | в | у) Written] (Remove old:Stretch | old:Stretch Remove)`,
	Build:    func(p grammar.Parts) (edit, error) { return cutting(p, piece{}) },
	Examples: []string{"удаляется последняя цифра"},
}, {
	Pattern:  `[(из | в) Written] Remove [сам~] (старш~ | лев~ | %1) ['(' (лев~ | старш~) ')' | слева] единиц~`,
	Build:    grammar.Is(edit{Kind: dropTopOne}),
	Examples: []string{"из полученной записи убирается старшая (левая) единица"},
}, {
	Pattern:  `[(в | из) of:Written] swap:Swap {[а | и] swap:Swap}`,
	Build:    substituting,
	Examples: []string{"каждый 0 заменяется на 01, а каждая 1 — на 10"},
}, {
	Pattern: `[в of:Written] (([все] Place [[в] of:Written] | кажд~ Place [of:Written] | of:Written)
		[кроме but:Stretch | кроме but:Outermost] Invert
		| (Invert | (производ* | выполня*) инверсия) ([все | всех] Place [of:Written] | of:Written)) [кроме but:Stretch | кроме but:Outermost]
		[Flipping]`,
	Build: func(p grammar.Parts) (edit, error) {
		but := stretch.Of(p, "but")
		if but.Copy > 1 || but.Skip > 0 || len(p.Raws("but")) > 1 {
			return edit{}, grammar.ErrNoSense
		}
		return inRecord(p, edit{Kind: invert, Side: but.Side, Skip: but.Copy}), nil
	},
	Examples: []string{"все разряды полученного числа инвертируются", "инвертируются все биты, кроме первого (0 на 1, 1 на 0)"},
}, {
	Pattern: `[в Written] (old:Stretch Invert | Invert old:Stretch) [Flipping]`,
	Build: func(p grammar.Parts) (edit, error) {
		made, err := cutting(p, piece{})
		if made.Kind = invert; made.Skip > 0 {
			return edit{}, grammar.ErrNoSense
		}
		return made, err
	},
	Examples: []string{"два последних разряда инвертируются"},
}, {
	Pattern: `[все] Place [[в] of:Written] (сортиру* | располага* | упорядочива* | переставля* | записыва* | расставля*) order:Order`,
	Build: func(p grammar.Parts) (edit, error) {
		return inRecord(p, edit{Kind: sortDigits, Order: inOrder.Of(p, "order")}), nil
	},
	Examples: []string{"цифры этого числа сортируются в порядке убывания"},
}, {
	Pattern: `(Written | она | оно) (не (изменя* | меня*) | остается (без изменений | прежн~ | неизменн~))
		| ничего не (Append | дела* | происходит)`,
	Build: grammar.Is(edit{Kind: keep}), Examples: []string{"запись не изменяется"},
}, {
	Pattern: `(of:Written | [все] Place [of:Written])
		(переворачива* | разворачива* | (записыва* | чита* | переписыва* | переставля*) (справа налево | в обратном порядке | задом наперед))
		['(' (записыва* (слева направо | справа налево) | в обратную сторону) ')'
		| то есть (чита* | записыва*) (справа налево | в обратном порядке)]
		| (переворачива* | разворачива*) of:Written`,
	Build: rearranging(reverse), Examples: []string{"запись переворачивается", "цифры записываются в обратном порядке"},
}, {
	Pattern: `[в of:Written] (%1 и последн~ Place [[в] of:Written] меня* местами | меня* местами %1 и последн~ Place [[в] of:Written])`,
	Build:   rearranging(swapEnds), Examples: []string{"первая и последняя цифры меняются местами"},
}, {
	Pattern: `[(из | в) Written] (Remove [все] (незначащие | ведущие) нули | [все] (незначащие | ведущие) нули Remove)
		| если [при этом] (появля* | есть) (незначащие | ведущие) нули [то] они Remove`,
	Build: grammar.Is(edit{Kind: dropZeros}), Examples: []string{"из записи удаляются незначащие нули"},
}}), action.Rules([]grammar.Rule[[]edit]{{
	Pattern:  `[сначала | вначале] edit:Edit`,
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
	Pattern: `[в Written] places:Places [[в] Written] Replace [соответственно] на digits:Literal {[и] digits:Literal} [соответственно]`,
	Build: func(p grammar.Parts) ([]edit, error) {
		var made []edit
		indexes, digits := placeList.Of(p, "places"), literal.All(p, "digits")
		if len(indexes) != len(digits) || len(strings.Join(digits, "")) != len(digits) {
			return nil, grammar.ErrNoSense
		}
		for i, index := range indexes {
			at, skip := sideOf(index)
			made = append(made, edit{Side: at, Skip: skip, Count: 1, Piece: piece{Digits: digits[i]}})
		}
		return made, nil
	},
	Examples:   []string{"первый и последний разряды меняются на 2 и 0 соответственно"},
	NearMisses: []string{"первый и последний разряды меняются на 20"},
}, {
	Pattern: `[(из | в) Written] Remove (%1 [слева] | старш~) единиц~ и все (следующие | идущие | стоящие) (непосредственно | сразу) за
		ней нули`,
	Build:    grammar.Is([]edit{{Kind: dropTopOne}, {Kind: dropZeros}}),
	Examples: []string{"удаляется старшая единица и все идущие сразу за ней нули"},
}, {
	Pattern: `вместо old:Stretch дважды (записыва* | пишется) piece:Stretch`,
	Build: func(p grammar.Parts) ([]edit, error) {
		copied := stretch.Of(p, "piece")
		first, err := cutting(p, copied)
		if first.Side != right || first.Skip > 0 || copied.Side != left {
			return nil, grammar.ErrNoSense
		}
		return []edit{first, {Piece: copied}}, err
	},
	Examples: []string{"вместо последней цифры дважды записывается вторая слева цифра"},
}}), chainOfEdit.Rules([]grammar.Rule[[]edit]{{
	Pattern: `edits:Action`, Build: action.From("edits"), Examples: []string{"запись переворачивается"},
}, {
	Pattern: `before:Edits (Then | ,) next:Action`,
	Build: func(p grammar.Parts) ([]edit, error) {
		before, next := chainOfEdit.Of(p, "before"), action.Of(p, "next")
		// Swaps in a row are made at once, and are read as one edit.
		if next[0].Kind == substitute && before[len(before)-1].Kind == substitute {
			return nil, grammar.ErrNoSense
		}
		return slices.Concat(before, next), nil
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

// inRecord keeps the base of the record that an edit names, which must turn out to be the algorithm's own.
func inRecord(p grammar.Parts, made edit) edit {
	for _, of := range written.All(p, "of") {
		made.Piece.Record.Base = max(made.Piece.Record.Base, of.Base)
	}
	return made
}

func rearranging(kind editKind) func(grammar.Parts) (edit, error) {
	return func(p grammar.Parts) (edit, error) { return inRecord(p, edit{Kind: kind}), nil }
}

func duplicating(p grammar.Parts) (edit, error) {
	made, err := splicing(p)
	if !p.Has("side") && (made.Piece.Side == left || made.Piece.Skip > 0) {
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
	return inRecord(p, edit{Kind: substitute, Swaps: swaps}), nil
}
