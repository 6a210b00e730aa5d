package statement

import (
	"egebot/solvers/grammar"
	"egebot/solvers/stones/game"
)

var quantityPhrases = grammar.Join(amountPhrase.Rules([]moveRule{{
	Pattern: `[ровно | each:по] n:Number ['(' again:Number ')']
		!(раз~ | Glued (/ | - Number | '*' | Unknown) | Unbroken (Pile | ход~ | из) | Parts)`,
	Build:      readAmount,
	Examples:   []string{"три", "1 (один)"},
	NearMisses: []string{"1 (два)"},
}, {
	Pattern: `[(люб~ | произвольн~) [цел~ | натуральн~] Count [Stones]] от n:Number [Stones] до most:Number
		[[Stones] включительно] | n:Number Glued (- | …) most:Number`,
	Build:    readRange,
	Examples: []string{"любое количество камней от одного до трёх", "1-3"},
}, {
	Pattern: `(не (более | больше) [чем] | до | максимум) most:Number [[Stones] (но | и) не (менее | меньше) n:Number]
		| не (менее | меньше) n:Number [Stones] (но | и) не (более | больше) most:Number`,
	Build:    readRange,
	Examples: []string{"не более пяти", "не менее двух, но не более шести"},
},
	grammar.Means(move{Move: game.Plus(1)}, `камень | камешек | единицу`, "камень"),
	grammar.Means(move{Move: game.Plus(1), Aim: allAim}, `по камню`, "по камню"),
	grammar.Means(move{Move: game.Plus(1), Aim: firstAim}, `белый камень`, "белый камень"),
	grammar.Means(move{Move: game.Plus(1), Aim: secondAim}, `черный камень`, "чёрный камень"),
}), amountsPhrase.Rules([]movesRule{{
	Pattern:  `[Or] a:Amount Things {(Or | ,) [еще] a:Amount Things}`,
	Build:    func(p parts) ([]move, error) { return amountPhrase.All(p, "a"), nil },
	Examples: []string{"один или четыре камня", "2 камня, 5 камней, 12 камней"},
}}), grammar.Synonyms(map[string]string{
	"Parts": `треть | трети | четверт~ | Ordinal (часть | части | долю)`,
}), partPhrase.Rules([]moveRule{
	grammar.Means(partOf(1, 2), `половин~ | наполовину | 50 ('%' | процентов)`, "половину"),
	{
		Pattern: `[n:Number] (third:(треть | трети) | четверть | четверти | !(%1 | %2) den:Ordinal (часть | части | долю))`,
		Build: func(p parts) (move, error) {
			n, den := max(p.Number("n"), 1), p.Number("den")
			if p.Has("third") {
				den = 3
			} else if den == 0 {
				den = 4
			}
			if n >= den {
				return move{}, grammar.ErrNoSense
			}
			return partOf(n, den), nil
		},
		Examples:   []string{"две трети", "шестую часть"},
		NearMisses: []string{"вторую часть", "три трети"},
	},
}), quantityPhrase.Rules([]movesRule{
	{Pattern: `a:Amounts`, Build: amountsPhrase.From("a"), Examples: []string{"1 или 2 камня"}},
	{
		Pattern:  `[ровно] m:Part [от] [всех | имеющихся | имеющегося] [Count] [Stones]`,
		Build:    func(p parts) ([]move, error) { return partPhrase.All(p, "m"), nil },
		Examples: []string{"половину имеющихся камней"},
	},
	grammar.Means([]move{{Move: game.Move{Op: game.AddOther}}}, `[ровно] столько [же] [Stones] сколько {Now} In Other [Now]
		| [так~ же] Count [Stones] (Equal Count [Stones] | как [и]) In Other
		| (Count Stones | содержимое | размер) [из | In] Other`,
		"столько камней, сколько их в другой куче"),
	grammar.Means([]move{{Move: game.Move{Op: game.AddOther}, Aim: smallerAim}}, `столько [же] [Stones] сколько {Now} в большей
		[куче]`,
		"столько камней, сколько их в большей"),
	grammar.Means([]move{partOf(1, 1)}, `столько [же] [Stones] сколько {Now} (в (ней | [этой] куче) | там) {Now}`,
		"столько камней, сколько в ней уже есть"),
	grammar.Means([]move{{Move: game.Move{Op: game.AddUpToOwn}}}, `[люб~ Count [Stones]] от 1 [Stones] до [текущего] Count Stones
		{Now} в (ней | [этой] куче)
		| люб~ Count Stones но не (больше | более) чем {Now} в (ней | [этой] куче) {Now}`,
		"любое число камней от одного до количества камней в этой куче"),
}), factorPhrase.Rules([]moveRule{{
	Pattern: `n:(Number | Fraction) ['(' again:Number ')'] !(Glued / Number)`,
	Build: func(p parts) (move, error) {
		t := p.Tokens("n")[0]
		if t.Value <= t.Scale || p.Has("again") && p.Number("again") != t.Value {
			return move{}, grammar.ErrNoSense
		}
		return move{Move: game.Move{Op: game.Scale, N: t.Value, Den: t.Scale}}, nil
	},
	Examples:   []string{"три", "1,5"},
	NearMisses: []string{"0,5", "1"},
}}), growthPhrase.Rules([]movesRule{
	{Pattern: `на a:Amounts !(больше | меньше)`, Build: amountsPhrase.From("a"), Examples: []string{"на 1 или 3 камня"}},
	{
		Pattern:  `[ровно] в {f:Factor (Or | ,) [в]} f:Factor раз~`,
		Build:    func(p parts) ([]move, error) { return factorPhrase.All(p, "f"), nil },
		Examples: []string{"втрое", "в два или три раза"},
	}, {
		Pattern:  `(на | &наполовину) m:Part`,
		Build:    func(p parts) ([]move, error) { return partPhrase.All(p, "m"), nil },
		Examples: []string{"на треть", "наполовину"},
	},
	grammar.Means([]move{{Move: game.Times(2)}}, `двукратно`, "двукратно"),
	grammar.Means([]move{{Move: game.Move{Op: game.AddOther}}}, `на (Count [Stones] In | размер | величину) Other`,
		"на размер другой кучи"),
}))

func partOf(n, den int64) move {
	return move{Move: game.Move{Op: game.Scale, N: den + n, Den: den}, Part: true}
}

func readAmount(p parts) (move, error) {
	if p.Number("n") == 0 || p.Has("again") && p.Number("again") != p.Number("n") {
		return move{}, grammar.ErrNoSense
	}
	if p.Has("each") {
		return move{Move: game.Plus(p.Number("n")), Aim: allAim}, nil
	}
	return move{Move: game.Plus(p.Number("n"))}, nil
}

func readRange(p parts) (move, error) {
	least, most := p.Number("n"), p.Number("most")
	if !p.Has("n") {
		least = 1
	}
	if least == 0 || most <= least {
		return move{}, grammar.ErrNoSense
	}
	return move{Move: game.Move{Op: game.Add, N: least, UpTo: most}}, nil
}
