package clusters

import (
	"cmp"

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
	"Results": `каждое из (полученных | найденных | этих) (значений | чисел) | (полученные | найденные | эти | оба) (значения | числа)
		| каждое [полученное | найденное] (значение | число) | результаты`,
	"Row": `строк~ [ответа | таблицы]`,
})

func summarising(of measure) func(grammar.Parts) (quantity, error) {
	return func(p grammar.Parts) (quantity, error) { return quantity{Of: of, Over: summary.Of(p, "over")}, nil }
}

var quantities = grammar.Join(summary.Rules([]grammar.Rule[aggregate]{
	grammar.Means(mean, `средн~ [арифметическ~] [значени~]`, "среднее арифметическое"),
	grammar.Means(sum, `сумм~`, "сумму"),
	grammar.Means(least, `(Least [значени~] | минимум | меньш~) [из | среди]`, "наименьшую из"),
	grammar.Means(greatest, `(Most [значени~] | максимум | больш~) [из | среди]`, "максимальное"),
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
	grammar.Means(abscissa, `абсцисс~ | координат~ [по оси] x | x - координат~`, "абсцисс"),
	grammar.Means(ordinate, `ординат~ | координат~ [по оси] y | y - координат~`, "координат y"),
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
	grammar.Means(quantity{Of: radius}, `радиус~`, "радиусов"),
	grammar.Means(quantity{Of: diameter}, `диаметр~`, "диаметр"),
	grammar.Means(quantity{Of: density, Needs: needsDensity}, `плотност~`, "плотность"),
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
}, {
	Pattern: `(такое же | аналогичное) HowMany [Point] (для | в) over:OneCluster`,
	Build: func(p grammar.Parts) (quantity, error) {
		return quantity{Of: within, Over: summary.Of(p, "over"), Needs: needsReach}, nil
	},
	Examples: []string{"такое же число точек для самого малочисленного кластера"},
}}))
