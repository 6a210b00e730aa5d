package clusters

import (
	"cmp"
	"math"
	"slices"

	"egebot/solvers/grammar"
)

// The sentences that name the quantities and lay out the answer.

func buildItem(p grammar.Parts) (item, error) {
	return item{Name: variable.Of(p, "name"), Scale: cmp.Or(p.Number("scale"), 1), Absolute: p.Has("absolute"), Whole: p.Has("whole")}, nil
}

func buildLine(p grammar.Parts) (line, error) {
	row := map[int64]line{1: {Files: fileA}, 2: {Files: fileB}}[p.Number("row")]
	if p.Has("row") && row.Files == 0 {
		return row, grammar.ErrNoSense
	}
	said := []line{row, {Items: answerItems.Of(p, "items")}}
	for _, each := range someFiles.All(p, "for") {
		said = append(said, line{Files: each})
	}
	return grammar.Merge(said...)
}

func defined(p grammar.Parts, is quantity) ([]definition, error) {
	return []definition{{Name: variable.Of(p, "name"), Is: is}}, nil
}

var questions = grammar.Join(defining.Rules([]grammar.Rule[[]definition]{{
	Pattern:  `name:Name [= | это | равн~] is:Asked | is:Asked [name:Name]`,
	Build:    func(p grammar.Parts) ([]definition, error) { return defined(p, asked.Of(p, "is")) },
	Examples: []string{"Q₁ — сумму ординат центров"},
}, {
	Pattern: `a:Name и b:Name [соответственно] Least и is:Asked [соответственно] | Least a:Name и Most b:Name расстояни~ между [2] Cluster`,
	Build: func(p grammar.Parts) ([]definition, error) {
		most := cmp.Or(asked.Of(p, "is"), quantity{Of: gaps, Over: greatest, Needs: needsGaps})
		if most.Over != greatest || most.Of == radius {
			return nil, grammar.ErrNoSense
		}
		fewest := most
		fewest.Over = least
		return []definition{{Name: variable.Of(p, "a"), Is: fewest}, {Name: variable.Of(p, "b"), Is: most}}, nil
	},
	Examples: []string{"Q1 и Q2 — наименьшее и наибольшее расстояния между центрами",
		"наименьшее Dmin и наибольшее Dmax расстояния между кластерами"},
}, {
	Pattern: `a:Name и b:Name [соответственно] (over:Summary абсцисс и ординат Centres
		| (абсциссу и ординату | координаты) Centre over:OneCluster)
			[соответственно]
		| over:Summary абсцисс a:Name и [again:Summary] ординат b:Name Centres
		| координаты Centre over:OneCluster a:Name ([его] абсциссу и b:Name [его] ординату | и b:Name)`,
	Build: func(p grammar.Parts) ([]definition, error) {
		if p.Has("again") && summary.Of(p, "again") != summary.Of(p, "over") {
			return nil, grammar.ErrNoSense
		}
		of := func(name string, m measure) definition {
			return definition{Name: variable.Of(p, name), Is: quantity{Of: m, Over: summary.Of(p, "over")}}
		}
		return []definition{of("a", abscissa), of("b", ordinate)}, nil
	},
	Examples: []string{"Px и Py — суммы абсцисс и ординат центров", "сумму абсцисс (Sx) и сумму ординат (Sy) центров",
		"координаты центра самого многочисленного кластера: Px — его абсциссу и Py — его ординату"},
}}), ofCentres.Rules([]grammar.Rule[[]definition]{{
	Pattern:  `name:Name [= | это] is:Theirs | is:Theirs name:Name`,
	Build:    func(p grammar.Parts) ([]definition, error) { return defined(p, theirs.Of(p, "is")) },
	Examples: []string{"Sx — сумму их абсцисс"},
}}), scale.Rules([]grammar.Rule[int64]{{
	Pattern: `n:Number !(^ | Super) [Line wrapped:0] | 10 (^ power:Number | power:Super)`,
	Build: func(p grammar.Parts) (int64, error) {
		const maxScale = 1_000_000
		n := float64(p.Number("n"))
		if p.Raw("wrapped") == "000" {
			n *= 1000
		} else if p.Has("wrapped") {
			return 0, grammar.ErrNoSense
		}
		if p.Has("power") {
			n = math.Pow(10, float64(p.Number("power")))
		}
		if n < 1 || n > maxScale {
			return 0, grammar.ErrNoSense
		}
		return int64(math.Round(n)), nil
	},
	Examples: []string{"10 000", "10\n000", "10^4", "10⁵"}, NearMisses: []string{"0", "10^9"},
}}), answerItem.Rules([]grammar.Rule[item]{{
	Pattern: `[whole:Whole] [absolute:Absolute] [произведени~ | числ~ | значени~ | величин~] name:Name [(Times | и) scale:Scale]
		| whole:Whole произведения absolute:Absolute [числа | значения] name:Name Times scale:Scale
		| absolute:Absolute whole:Whole [произведени~] name:Name Times scale:Scale
		| [whole:Whole] [произведени~ | числ~ | значени~ | величин~ | выражени~]
			absolute:'|' name:Name ('|' Times scale:Scale | Times scale:Scale '|')`,
	Build:    buildItem,
	Examples: []string{"целую часть модуля произведения P_x × 10 000", "целую часть |Py| * 100", "Q1"},
}, {
	Pattern:  `is:Asked`,
	Build:    func(p grammar.Parts) (item, error) { return item{Is: asked.Of(p, "is"), Scale: 1}, nil },
	Examples: []string{"средний радиус"},
}}), answerItems.Rules([]grammar.Rule[[]item]{{
	Pattern:  `[сначала] it:Item [[Then] it:Item]`,
	Build:    func(p grammar.Parts) ([]item, error) { return answerItem.All(p, "it"), nil },
	Examples: []string{"сначала P1, затем целую часть P2 × 100"},
}, {
	Pattern: `[сначала] whole:(целые части) [absolute:Absolute] [произведений | чисел | значений] name:Name
		(Times scale:Scale [и] second:Name Times again:Scale | и second:Name Times scale:Scale)`,
	Build: func(p grammar.Parts) ([]item, error) {
		first, err := buildItem(p)
		if err != nil || p.Has("again") && p.Number("again") != first.Scale {
			return nil, grammar.ErrNoSense
		}
		second := first
		second.Name = variable.Of(p, "second")
		return []item{first, second}, nil
	},
	Examples: []string{"целые части модулей Px × 1000 и Py × 1000"},
}}), answerLine.Rules([]grammar.Rule[line]{{
	Pattern: `[а] [(в | во) row:Ordinal [Row] | сначала | Then] [Put] ([для for:Files]
		(items:Items | аналогичн~ (данные | значени~ | числ~ | величин~ | результат~) | аналогично | то же [самое]
			| те же (числа | величины | значения))
			[[сначала] для for:Files]
		| [[2] (числа | значения) | ответ | результат~] для for:Files)`,
	Build:    buildLine,
	Examples: []string{"во второй строке — то же для файла Б"}, NearMisses: []string{"во второй строке — то же для файла А"},
}}), sentence.Rules([]rule{{
	Pattern: `[(для | по данным | в) for:Files] [Then] Find
		([(Least [Possible] HowMany Cluster [для соответствующего набора]) а также] [координаты] Centres [[Then] Find [Two] | Then &Name]
			{[и] it:OfCentres}
			| Trait [в] Each Cluster [Then] Find [Two] | [Two])
		[для for:Files] {[и | а также] it:Definition}`,
	Build: func(p grammar.Parts) (facts, error) {
		scopes := someFiles.All(p, "for")
		if len(scopes) > 1 || !p.Has("it") && !p.Has("for") {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Definitions: append([]definition{{Files: someFiles.Of(p, "for")}}, slices.Concat(defining.All(p, "it")...)...)}, nil
	},
	Examples: []string{"Для файла Б найдите центры кластеров, затем вычислите Px — сумму абсцисс центров и Py — сумму ординат центров"},
}, {
	Pattern: `Find радиусы всех Cluster и Find их over:Summary name:Name`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Definitions: []definition{{Name: variable.Of(p, "name"), Is: quantity{Of: radius, Over: summary.Of(p, "over")}}}}, nil
	},
	Examples: []string{"Найдите радиусы всех кластеров и вычислите их сумму S"},
}, {
	Pattern: `(Write | ответ Put в виде) [[n:Number] [целых] (числа | число | чисел) [по 2 в каждой строке | через пробел
		| в 2 строки]] line:AnswerLine {[.] line:AnswerLine} End`,
	Build: func(p grammar.Parts) (facts, error) {
		var lines []line
		for _, l := range answerLine.All(p, "line") {
			if last := len(lines) - 1; last >= 0 && l.Files != 0 && l.Files == lines[last].Files && l.Items != nil {
				lines[last].Items = slices.Concat(lines[last].Items, l.Items)
			} else {
				lines = append(lines, l)
			}
		}
		// «Сначала … затем …» with no file named parts the lines only between two pairs.
		if len(lines) > 2 || len(lines) > 1 && lines[1].Files == 0 && (len(lines[0].Items) != 2 || len(lines[1].Items) != 2) {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Lines: lines, Numbers: p.Number("n")}, nil
	},
	Examples: []string{"В ответе запишите четыре числа: в первой строке P1 и P2, во второй — Q1 и Q2"},
}, {
	Pattern: `(Results умножьте | умножьте Results) на n:Scale
			и (drops:(отбросьте дробную) | (возьмите | Put) целую) часть [результата | произведения]
		| в качестве (значения | ответа) (указывайте | Put) Whole (умножения | произведения) найденного [числового] значения на n:Scale`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Scale: p.Number("n"), Truncates: p.Has("drops")}, nil
	},
	Examples: []string{"Полученные числа умножьте на 100 и отбросьте дробную часть"},
}, {
	Pattern: `дробную часть (отбросьте | (нужно | следует) отбросить) | отбросьте дробную часть
		| целой частью числа (считается | является) число без дробной части`,
	Build:    grammar.Is(facts{Truncates: true}),
	Examples: []string{"Дробную часть отбросьте"},
}}))
