package clusters

import (
	"cmp"
	"math"
	"slices"

	"egebot/solvers/grammar"
)

const (
	summary    grammar.Category[aggregate] = "Summary"
	oneCluster grammar.Category[aggregate] = "OneCluster"
	axis       grammar.Category[measure]   = "Axis"
	coordinate grammar.Category[float64]   = "Coordinate"
	fixedPoint grammar.Category[point]     = "FixedPoint"
	nearby     grammar.Category[quantity]  = "Nearby"
	asked      grammar.Category[quantity]  = "Asked"
	scale      grammar.Category[int64]     = "Scale"
	trait      grammar.Category[quantity]  = "Trait"
	// theirs is a quantity that speaks of the centres just named.
	theirs      grammar.Category[quantity]     = "Theirs"
	ofCentres   grammar.Category[[]definition] = "OfCentres"
	defining    grammar.Category[[]definition] = "Definition"
	answerItem  grammar.Category[item]         = "Item"
	answerItems grammar.Category[[]item]       = "Items"
	answerLine  grammar.Category[line]         = "AnswerLine"
)

var quantityWords = grammar.Synonyms(map[string]string{
	"Centres": `[всех] [этих | найденных | полученных] [2 | 3] Centre [[всех | каждого | этих | найденных | полученных | обоих] Cluster]`,
	"OwnPoint": `[его | остальных | всех | другой | других | какой - либо | любой | самой (далекой | удаленной) | наиболее удаленной]
		[его] Point
		[(этого | того | своего | данного) [же]] [Cluster]`,
	"Then":     `[а | и] (затем | потом | после этого | далее) | и`,
	"Absolute": `абсолютн~ (значени~ | величин~) | модул~`,
	"Whole":    `цел~ част~ [от]`,
	"Times":    `× | '*' | · | x | на | умноженн~ на | ⋅ | ∙`,
	"Two":      `[следующие] (2 (числа | значения | величины) | число | значение | числа | величины)`,
	"Extremes": `Cluster с (Least и Most | Most и Least) HowMany Point
		| Cluster содержащих (Least и Most | Most и Least) HowMany Point | (Least и Most | Most и Least) по HowMany Point Cluster
		| Cluster с (Least [HowMany Point] и [Cluster] с Most | Most [HowMany Point] и [Cluster] с Least) HowMany Point`,
	"Nearest":   `ближайш~ | (сам~ | наиболее) близк~ | наименее (удаленн~ | отдаленн~)`,
	"Farthest":  `(сам~ | наиболее) (далек~ | дальн~ | удаленн~ | отдаленн~)`,
	"Origin":    `(к | от) начал~ координат`,
	"Different": `[2] (различн~ | разн~)`,
	"NoCentre":  `(не (включая | считая | учитывая) | исключая | без учета | кроме) [сам | самого] Centre`,
	"Having":    `с | содержащ~ | имеющ~ | в котором | который содержит`,
	"Overall":   `[среди | по] (всех | всем) Cluster`,
	"Row":       `строк~ [ответа | таблицы]`,
})

func summarising(of measure) func(grammar.Parts) (quantity, error) {
	return func(p grammar.Parts) (quantity, error) { return quantity{Of: of, Over: summary.Of(p, "over")}, nil }
}

var quantities = grammar.Join(summary.Rules([]grammar.Rule[aggregate]{
	{Pattern: `средн~ [арифметическ~] [значени~]`, Build: grammar.Is(mean), Examples: []string{"среднее арифметическое"}},
	{Pattern: `сумм~`, Build: grammar.Is(sum), Examples: []string{"сумму"}},
	{Pattern: `(Least [значени~] | минимум | меньш~) [из | среди]`, Build: grammar.Is(least), Examples: []string{"наименьшую из"}},
	{Pattern: `(Most [значени~] | максимум | больш~) [из | среди]`, Build: grammar.Is(greatest), Examples: []string{"максимальное"}},
}), oneCluster.Rules([]grammar.Rule[aggregate]{{
	Pattern: `Cluster (Having Least HowMany | в котором меньше всего) Point | (сам~ | наиболее) малочисленн~ Cluster
		| Least по HowMany Point Cluster`,
	Build: grammar.Is(ofSmallest), Examples: []string{"кластера с наименьшим числом точек"},
}, {
	Pattern: `Cluster (Having Most HowMany | в котором больше всего) Point | (сам~ | наиболее) многочисленн~ Cluster
		| Most по HowMany Point Cluster`,
	Build: grammar.Is(ofLargest), Examples: []string{"самого многочисленного кластера"},
}, {
	Pattern: `Cluster (со | Having) средн~ HowMany Point | средн~ по HowMany Point Cluster`,
	Build:   grammar.Is(ofMiddle), Examples: []string{"кластере со средним числом точек"},
}, {
	Pattern: `Cluster (с Nearest Origin Centre | Centre которого ближе всего Origin)`,
	Build:   grammar.Is(ofNearest), Examples: []string{"кластера, центр которого ближе всего к началу координат"},
}, {
	Pattern: `Cluster (с Farthest Origin Centre | Centre которого дальше всего Origin)`,
	Build:   grammar.Is(ofFarthest), Examples: []string{"кластера с самым далёким от начала координат центром"},
}}), axis.Rules([]grammar.Rule[measure]{
	{Pattern: `абсцисс~ | координат~ [по оси] x | x - координат~`, Build: grammar.Is(abscissa), Examples: []string{"абсцисс"}},
	{Pattern: `ординат~ | координат~ [по оси] y | y - координат~`, Build: grammar.Is(ordinate), Examples: []string{"координат y"}},
}), coordinate.Rules([]grammar.Rule[float64]{{
	Pattern: `[minus:- Tight] n:Decimal`,
	Build: func(p grammar.Parts) (float64, error) {
		if p.Has("minus") {
			return -decimal.Of(p, "n"), nil
		}
		return decimal.Of(p, "n"), nil
	},
	Examples: []string{"−1,5"},
}}), fixedPoint.Rules([]grammar.Rule[point]{{
	Pattern: `начал~ координат`, Examples: []string{"начала координат"},
}, {
	Pattern: `точк~ [с координатами | Capital] '(' x:Coordinate (; | ,) y:Coordinate ')'`,
	Build: func(p grammar.Parts) (point, error) {
		return point{X: coordinate.Of(p, "x"), Y: coordinate.Of(p, "y")}, nil
	},
	Examples: []string{"точки (2,5; −1)"},
}}), nearby.Rules([]grammar.Rule[quantity]{{
	Pattern: `[находящихся | расположенных | удаленных | лежащих | которые (находятся | расположены | удалены | лежат)]
		(на [расстоянии | расстояние] не (более | больше | большем | превышающем) [чем] reach:Decimal от [его] Centre [[этого] Cluster]
			| от [его] Centre [[этого] Cluster] (на расстоянии не (более | больше) | не (более | дальше) чем на) reach:Decimal)
		[включая [сам] Centre | without:NoCentre]`,
	Build: func(p grammar.Parts) (quantity, error) {
		if p.Has("without") {
			return quantity{Of: around, Reach: decimal.Of(p, "reach")}, nil
		}
		return quantity{Of: within, Reach: decimal.Of(p, "reach")}, nil
	},
	Examples: []string{"на расстоянии не более 0,8 от центра"},
}}), trait.Rules([]grammar.Rule[quantity]{
	{Pattern: `радиус~`, Build: grammar.Is(quantity{Of: radius}), Examples: []string{"радиусов"}},
	{Pattern: `диаметр~`, Build: grammar.Is(quantity{Of: diameter}), Examples: []string{"диаметр"}},
	{Pattern: `плотност~`, Build: grammar.Is(quantity{Of: density, Needs: needsDensity}), Examples: []string{"плотность"}},
	{Pattern: `средн~ расстояни~ !(от | между | до)`,
		Build: grammar.Is(quantity{Of: scatter, Needs: needsScatter}), Examples: []string{"среднее расстояние"}},
}), theirs.Rules([]grammar.Rule[quantity]{{
	Pattern: `over:Summary их of:Axis`,
	Build: func(p grammar.Parts) (quantity, error) {
		return quantity{Of: axis.Of(p, "of"), Over: summary.Of(p, "over")}, nil
	},
	Examples: []string{"сумму их абсцисс"},
}}), asked.Rules([]grammar.Rule[quantity]{{
	Pattern: `over:Summary of:Axis Centres | of:Axis Centre over:OneCluster`,
	Build: func(p grammar.Parts) (quantity, error) {
		return quantity{Of: axis.Of(p, "of"), Over: summary.Of(p, "over")}, nil
	},
	Examples: []string{"сумму абсцисс центров", "ординату центра кластера с наибольшим числом точек"},
}, {
	Pattern: `of:Axis (near:(Nearest Origin Centre [Cluster] | Nearest Centre [Cluster] Origin | Centre [Cluster] Nearest Origin)
		| Farthest Origin Centre [Cluster] | Farthest Centre [Cluster] Origin | Centre [Cluster] Farthest Origin)`,
	Build: func(p grammar.Parts) (quantity, error) {
		if p.Has("near") {
			return quantity{Of: axis.Of(p, "of"), Over: ofNearest}, nil
		}
		return quantity{Of: axis.Of(p, "of"), Over: ofFarthest}, nil
	},
	Examples: []string{"ординату ближайшего к началу координат центра"},
}, {
	Pattern: `(расстояние по оси of:Axis между | (Absolute (разност~ | разниц~) | signed:(разност~ | разниц~)) [между] of:Axis)
		Centre (extremes:Extremes | [этих | 2] [Cluster])`,
	Build: func(p grammar.Parts) (quantity, error) {
		q := quantity{Of: axis.Of(p, "of"), Over: apart}
		if p.Has("extremes") {
			q.Over = extremesApart
		}
		if p.Has("signed") {
			q.Needs = needsAbsolute
		}
		return q, nil
	},
	Examples: []string{"модуль разности абсцисс центров кластеров с наименьшим и наибольшим числом точек"},
}, {
	Pattern: `over:Summary it:Trait [[в] Cluster] [Overall] | it:Trait [в] over:OneCluster`,
	Build: func(p grammar.Parts) (quantity, error) {
		it := trait.Of(p, "it")
		it.Over = summary.Of(p, "over")
		return it, nil
	},
	Examples: []string{"наибольший из диаметров кластеров", "средний радиус по всем кластерам"},
}, {
	Pattern: `over:Summary расстояни~ (между [2] Point ([принадлежащ~ | из] Different Cluster
			| 1 из которых принадлежит 1 Cluster а (%2 | другая) другому)
		| (от Point 1 Cluster до | между Point 1 Cluster и) Point другого [Cluster])`,
	Build:    summarising(gaps),
	Examples: []string{"наименьшее расстояние между точками разных кластеров"},
}, {
	Pattern: `over:Summary расстояни~ между [2 | Different] Cluster`,
	Build: func(p grammar.Parts) (quantity, error) {
		return quantity{Of: gaps, Over: summary.Of(p, "over"), Needs: needsGaps}, nil
	},
	Examples: []string{"наименьшее расстояние между кластерами"},
}, {
	Pattern: `over:Summary расстояни~ от ((этой | той) [же] точки до Centres | Centres до (этой | той) [же] точки)`,
	Build: func(p grammar.Parts) (quantity, error) {
		return quantity{Of: remoteness, Over: summary.Of(p, "over"), Needs: needsPoint}, nil
	},
	Examples: []string{"наибольшее расстояние от той же точки до центра кластера"},
}, {
	Pattern:  `over:Summary [попарн~] расстояни~ между [2 | всеми | Different] Centre [Different | 2 | всех] [Cluster]`,
	Build:    summarising(between),
	Examples: []string{"наибольшее расстояние между центрами кластеров"},
}, {
	Pattern: `расстояние [по оси (x:(абсцисс | x) | y:(ординат | y))] между Centre [этих | 2] [Cluster]`,
	Build: func(p grammar.Parts) (quantity, error) {
		switch {
		case p.Has("x"):
			return quantity{Of: abscissa, Over: apart}, nil
		case p.Has("y"):
			return quantity{Of: ordinate, Over: apart}, nil
		}
		return quantity{Of: between, Over: ofBoth}, nil
	},
	Examples: []string{"расстояние между центрами", "расстояние по оси ординат между центрами кластеров"},
}, {
	Pattern:  `over:Summary расстояни~ (между Centre [1] Cluster и Point | от Centre [1] Cluster до Point) другого [Cluster]`,
	Build:    summarising(across),
	Examples: []string{"наименьшее расстояние от центра одного кластера до точки другого"},
}, {
	Pattern:  `сумм~ (абсциссы и ординаты | координат) Centre over:OneCluster`,
	Build:    summarising(bothAxes),
	Examples: []string{"сумму координат центра кластера с наибольшим числом точек"},
}, {
	Pattern: `расстояние (между Centre Extremes | (от | между) Centre
		(Cluster Having Least HowMany Point (до | и) Centre Cluster Having Most
			| Cluster Having Most HowMany Point (до | и) Centre Cluster Having Least)
		HowMany Point)`,
	Build:    grammar.Is(quantity{Of: between, Over: ofExtremes}),
	Examples: []string{"расстояние между центрами кластеров с наибольшим и наименьшим числом точек"},
}, {
	Pattern: `over:Summary расстояни~ (от (Centres до to:FixedPoint | to:FixedPoint до Centres) | между Centres и to:FixedPoint)
		| расстояние от (Centre over:OneCluster до to:FixedPoint | to:FixedPoint до Centre over:OneCluster)`,
	Build: func(p grammar.Parts) (quantity, error) {
		return quantity{Of: remoteness, Over: summary.Of(p, "over"), To: fixedPoint.Of(p, "to")}, nil
	},
	Examples: []string{"сумму расстояний от центров кластеров до точки (1; 2)"},
}, {
	Pattern: `(Most расстояние от Centre over:OneCluster до OwnPoint | расстояние от Centre over:OneCluster до &Farthest OwnPoint)
		| Most (расстояние | из расстояний) (от Centre Cluster до | между Centre Cluster и) (Point (этого | того | своего) [же] Cluster
		| его Point) [Overall]`,
	Build: func(p grammar.Parts) (quantity, error) {
		return quantity{Of: radius, Over: cmp.Or(summary.Of(p, "over"), greatest)}, nil
	},
	Examples: []string{"наибольшее расстояние от центра кластера до точки того же кластера"},
}, {
	Pattern:  `Least расстояние от Centre over:OneCluster до &(другой | других | остальных) OwnPoint`,
	Build:    summarising(closest),
	Examples: []string{"наименьшее расстояние от центра самого многочисленного кластера до другой его точки"},
}, {
	Pattern: `среднее [арифметическое] расстояни~ от Centre over:OneCluster до !(остальных | других) OwnPoint`,
	Build: func(p grammar.Parts) (quantity, error) {
		return quantity{Of: spread, Over: summary.Of(p, "over"), Needs: needsOthers}, nil
	},
	Examples: []string{"среднее расстояние от центра самого многочисленного кластера до его точек"},
}, {
	Pattern: `среднее [арифметическое] расстояни~ от Centre over:OneCluster до
		([всех] (остальных | других) OwnPoint | OwnPoint NoCentre)`,
	Build:    summarising(spread),
	Examples: []string{"среднее расстояние от центра кластера с наименьшим числом точек до остальных его точек"},
}, {
	Pattern:  `over:Summary HowMany Point (в [1] Cluster | Overall) | HowMany Point [в] over:OneCluster`,
	Build:    summarising(size),
	Examples: []string{"наименьшее число точек в кластере"},
}, {
	Pattern: `в over:OneCluster HowMany [таких] Point it:Nearby | HowMany Point [в] over:OneCluster it:Nearby
		| HowMany Point it:Nearby в over:OneCluster`,
	Build: func(p grammar.Parts) (quantity, error) {
		it := nearby.Of(p, "it")
		it.Over = summary.Of(p, "over")
		return it, nil
	},
	Examples: []string{"число точек самого многочисленного кластера на расстоянии не больше 1 от его центра"},
}}))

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
		| координаты Centre over:OneCluster a:Name ([его] абсциссу и b:Name [его] ординату | и b:Name)`,
	Build: func(p grammar.Parts) ([]definition, error) {
		of := func(name string, m measure) definition {
			return definition{Name: variable.Of(p, name), Is: quantity{Of: m, Over: summary.Of(p, "over")}}
		}
		return []definition{of("a", abscissa), of("b", ordinate)}, nil
	},
	Examples: []string{"Px и Py — суммы абсцисс и ординат центров",
		"координаты центра самого многочисленного кластера: Px — его абсциссу и Py — его ординату"},
}}), ofCentres.Rules([]grammar.Rule[[]definition]{{
	Pattern:  `name:Name [= | это] is:Theirs | is:Theirs name:Name`,
	Build:    func(p grammar.Parts) ([]definition, error) { return defined(p, theirs.Of(p, "is")) },
	Examples: []string{"Sx — сумму их абсцисс"},
}}), scale.Rules([]grammar.Rule[int64]{{
	Pattern: `n:Number !(^ | Super) | 10 (^ power:Number | power:Super)`,
	Build: func(p grammar.Parts) (int64, error) {
		const maxScale = 1_000_000
		n := float64(p.Number("n"))
		if p.Has("power") {
			n = math.Pow(10, float64(p.Number("power")))
		}
		if n < 1 || n > maxScale {
			return 0, grammar.ErrNoSense
		}
		return int64(math.Round(n)), nil
	},
	Examples: []string{"10 000", "10^4", "10⁵"}, NearMisses: []string{"0", "10^9"},
}}), answerItem.Rules([]grammar.Rule[item]{{
	Pattern: `[whole:Whole] [absolute:Absolute] [произведени~ | числ~ | значени~ | величин~] name:Name [(Times | и) scale:Scale]
		| whole:Whole произведения absolute:Absolute [числа | значения] name:Name Times scale:Scale
		| absolute:Absolute whole:Whole [произведени~] name:Name Times scale:Scale
		| [whole:Whole] [произведени~] absolute:'|' name:Name ('|' Times scale:Scale | Times scale:Scale '|')`,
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
	Pattern: `(каждое из (полученных | найденных) (значений | чисел) | (полученные | найденные) (значения | числа)) умножьте на n:Scale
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
