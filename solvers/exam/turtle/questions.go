package turtle

import (
	"cmp"
	"math"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	regionPhrase grammar.Category[facts] = "Region"
	borderPhrase grammar.Category[facts] = "Border"
	pointsPhrase grammar.Category[facts] = "Points"
	// location is «внутри фигуры», and measured is «площадь фигуры» or «количество точек внутри фигуры».
	location grammar.Category[facts] = "Location"
	measured grammar.Category[facts] = "Measured"
	// demand is what x must bring about, and bound its «больше 1000».
	demand grammar.Category[facts] = "Demand"
	bound  grammar.Category[facts] = "Bound"
)

var questionWords = grammar.Synonyms(map[string]string{
	"Given":     `данн~ | эт~ | этот | заданн~ | указанн~ | приведенн~ [выше]`,
	"Made":      `заданн~ | полученн~ | нарисованн~ | построенн~ | образованн~ | начерченн~ | получивш~ | получившейся | получившихся`,
	"Running":   `(в результате | после | при | в ходе | в процессе) (выполнени~ | исполнени~ | работ~) [Turtle] [Given] Program`,
	"ByProgram": `[Turtle] ([при помощи | с помощью | по] [Given] Program | Running) [Turtle] | Turtle`,
	// Origin says where a figure or a line has come from.
	"Origin": `Made ByProgram
		| котор~ ((нарисует | нарисовала | рисует | начертит | построит) Turtle | Turtle (нарисует | нарисовала)) [Running]
		| котор~ (получится | получатся | получилась | [будет | будут | был~] (получен~ | нарисован~ | построен~ | задан~)) ByProgram`,
	"Trace": `[Made [ByProgram] | эт~] [замкнут~] (лини~ | контур~ | траектори~ | ломан~ | след~) [Origin | Turtle]`,
	"Bounded": `(ограниченн~ | образованн~ | очерченн~ | котор~ ограничен~ | котор~ (ограничивает | ограничивают)) Trace
		| Origin`,
	"Area":  `област~ | фигур~ | многоугольник~ | част~ плоскости`,
	"Shape": `треугольник~ | прямоугольник~ | квадрат~ | ромб~ | параллелограмм~ | трапеци~ | пятиугольник~ | шестиугольник~`,
	"Figures": `[всех] [эт~ | данных | Made [ByProgram]] [замкнутых]
		(фигур | треугольников | областей | прямоугольников | многоугольников | квадратов | контуров) [Bounded]`,
	"Lie": `[котор~] [будет | будут] (наход* | лежать | лежат | лежит | окажется | окажутся | располага* | содерж*
		| расположен~ | попадет | попадут | попадает | попадают) | будет | будут
		| находящ~ | находящихся | находящиеся | лежащ~ | расположенн~ | оказалось | оказались | попало | попали | попавш~ | попадающ~`,
	"On":      `[Lie] на | Belong`,
	"Belong":  `[котор~] [будет | будут] принадлеж* | принадлежащ~`,
	"HowMany": `[Find] (сколько [всего | существует] | какое (количество | число))`,
	"WhatIs":  `Find | Write | [Find] (чему [будет] (равен | равна | равно) | каков~ [будет])`,
	"Becomes": `будет | окажется | станет | был~ | составит`,
	"Natural": `[натуральн~ | цел~ положительн~] [значени~ | числ~] [переменной | параметра]`,
	"Whose":   `[эт~ | указанн~ | полученн~ | искомой] (Area | Shape | пересечения | объединения) [фигур]`,
	"Lines":   `[сам~ | нарисованн~ | эт~ | ограничивающ~] (лини~ | ломаной)`,
	"Edge":    `[ее | его | их | сам~] [внешн~] (границ~ | контур~ | периметре | сторон~ [и [в] вершинах]) [Whose]`,
	"Count":   `учитыва* | счита* | включа* | учесть | подсчитыва*`,
	"Should":  `следует | нужно | надо | необходимо | требуется`,
	"Uncounted": `[при (подсчете | этом)] (не [Should] Count | Count не Should) | в (подсчет~ | ответ) не (участвуют | входят | Count)
		| [Should] исключи* | в расчет не (берутся | принимаются | брать | принимать)`,
	// Formed introduces an intersection or a union.
	"Formed": `(Area | Shape) ((Made | являющ~ | образовавш~ | образующ~) [в результате | при | в | на] 
		| котор~ (является | (получ* | образу* | образован~) (при | в результате | на | в)))`,
})

// ofFigures builds a region of several figures, whose number may be named.
func ofFigures(r region) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) { return facts{Region: r, Figures: int(p.Number("n"))}, nil }
}

func difference(kept, dropped string) string {
	return `[[той] части] ` + kept + ` [нарисованн~] фигур~ [но | и | и при этом | котор~]
		((не [Lie] (внутри | в | во) | [Lie] (вне | снаружи | за пределами))
		| не (Belong | (вход* | входящ~) (в | во) | (покрыт~ | занят~))) ` + dropped + ` [фигур~]`
}

var regions = regionPhrase.Rules([]rule{
	grammar.Means(facts{Region: enclosed}, `[Made | эт~] [замкнут~] Area [Bounded] | Trace`,
		"области, ограниченной линией", "полученного контура", "фигуры, которую нарисует Черепаха"),
	grammar.Means(facts{Region: enclosed, OnePiece: true}, `[Made | эт~] Shape [Bounded]`, "этого ромба"),
	{
		Pattern:  `Area ограниченн~ Trace и осью (абсцисс | х | ох)`,
		Build:    grammar.Is(facts{Region: enclosed, ByAxis: true}),
		Examples: []string{"области, ограниченной линией и осью абсцисс"},
	},
	grammar.Means(facts{Region: outerContour}, `внешн~ (контур~ | границ~) [[Made] Area [Bounded]]`, "внешнего контура фигуры"),
	grammar.Means(facts{Region: largestFace}, `област~ (с наибольшей площадью | наибольшей площади)
		| наибольш~ (из (этих | полученных | таких) (прямоугольников | областей))`, "наибольшего из этих прямоугольников"),
	grammar.Means(facts{Region: smallestFace}, `област~ (с наименьшей площадью | наименьшей площади)
		| наименьш~ (из (этих | полученных | таких) (прямоугольников | областей))`, "области наименьшей площади"),
	grammar.Means(facts{Region: firstOnly}, difference("%1", "%2"), "первой фигуры, но вне второй"),
	grammar.Means(facts{Region: secondOnly}, difference("%2", "%1"), "второй фигуры, но не внутри первой"),
	{
		Pattern: `([област~ | Formed] пересечени~ | общ~ (част~ | област~)) [эт~] [n:Number] Figures
			| област~ (по | в) которой пересекаются [эт~] [Made] [n:Number] (фигуры | прямоугольники)
			| [одновременно] (обеих | обоих | обеим | обоим) (Figures | [Made] фигурам [Bounded]) [одновременно]`,
		Build:    ofFigures(intersection),
		Examples: []string{"пересечения двух фигур", "общей части фигур, нарисованных Черепахой"},
	}, {
		Pattern:  `[област~ | Formed] объединени~ [эт~] [n:Number] Figures | хотя бы [в] 1 из [эт~] [n:Number] Figures`,
		Build:    ofFigures(union),
		Examples: []string{"объединения фигур, ограниченного заданными алгоритмом линиями"},
	},
})

var borders = grammar.Join(borderPhrase.Rules([]rule{{
	Pattern: `(включая | учитывая | считая | с учетом | вместе с) ([точк~ | точек] On (Lines | Edge) | Lines | Edge)
		| точки On (Lines | Edge) [тоже | также] ([Should] [тоже | также] Count | Count Should)
		| [Should] Count [также] [и] точки On (Lines | Edge) | (и | или | а также | в том числе [и] [точки]) на (Lines | Edge)
		| (включая | учитывая | с учетом) граничн~ (точки | точек) | (граничные точки | Edge) [тоже | также] ([Should] Count | Count Should)`,
	Build:      grammar.Is(facts{Borders: []border{withEdge}}),
	Examples:   []string{"включая границу", "Точки на линиях тоже считаются", "точки, лежащие на контуре, учитывать нужно"},
	NearMisses: []string{"точки на линии учитывать не нужно"},
}, {
	Pattern: `(не (включая | учитывая | считая) | без [учета] | исключая | за исключением) ([точк~ | точек] On where:Where | where:Where)
		| точки On where:Where Uncounted | не [Should] Count точки On where:Where
		| where:Where Uncounted`,
	Build:    leftOut.From("where"),
	Examples: []string{"без учёта точек на линиях", "Точки на границе не считаются", "не считая контура"},
}}), leftOut.Rules([]rule{
	grammar.Means(facts{Borders: []border{withoutSome}}, `Lines`, "линии"),
	{
		Pattern:  `Edge | граничн~ (точки | точек)`,
		Build:    grammar.Is(facts{Borders: []border{withoutEdge}}),
		Examples: []string{"границах этого пересечения"},
	},
	{
		Pattern:  `(любых | всех) [нарисованных] линиях`,
		Build:    grammar.Is(facts{Borders: []border{withoutLines}}),
		Examples: []string{"любых линиях"},
	},
}), pointsPhrase.Rules([]rule{{
	Pattern: `[различных | разных] ((целых | целочисленных) (точек | точки | точка) | узлов [целочисленной | координатной] (сетки | решетки)
		| (точек | точки | точка) (с | имеющих) [signs:Signs [и]] (целочисленн~ | цел~) [[и] signs:Signs] координат~
		| точек ([обе] координаты которых | у которых [обе] координаты) [являются] (целые | целочисленны | целыми) [signs:Signs] [числ~]
		| точек с &натуральными signs:Signs координатами)`,
	Build:    signsPhrase.Merged("signs"),
	Examples: []string{"целых точек", "точек с целыми положительными координатами"},
}}), signsPhrase.Rules([]rule{
	grammar.Means(facts{Signs: positive}, `положительн~ | натуральн~`, "положительными"),
	grammar.Means(facts{Signs: notNegative}, `неотрицательн~`, "неотрицательными"),
	grammar.Means(facts{Signs: negative}, `отрицательн~`, "отрицательными"),
}))

const signsPhrase grammar.Category[facts] = "Signs"

// leftOut is the lines whose points are not counted.
const leftOut grammar.Category[facts] = "Where"

var locations = location.Rules([]rule{{
	Pattern:  `[Lie] ((внутри | в | во | в пределах | на &пересечении) [part:Border] part:Region | &хотя part:Region) | Belong part:Region`,
	Build:    sentence.With("part", facts{Measure: pointsInside}),
	Examples: []string{"лежит внутри фигуры", "внутри или на границе области"},
}, {
	Pattern:  `[Lie] строго внутри part:Region`,
	Build:    sentence.With("part", facts{Measure: pointsInside, Borders: []border{withoutSome}}),
	Examples: []string{"строго внутри пересечения фигур"},
}, {
	Pattern:  `([Lie] [точно | ровно] на | Belong) (границ~ | контур~ | сторонах | периметре) part:Region`,
	Build:    sentence.With("part", facts{Measure: pointsOnEdge}),
	Examples: []string{"на границе объединения фигур"},
}, {
	Pattern:  `[Lie] на Trace`,
	Build:    grammar.Is(facts{Measure: pointsOnEdge, Region: wholeTrace}),
	Examples: []string{"окажется на нарисованных линиях"},
}})

var measures = measured.Rules([]rule{{
	Pattern:  `[общее] (количество | число) part:Points part:Location`,
	Build:    sentence.Merged("part"),
	Examples: []string{"число целых точек внутри фигуры"},
}, {
	Pattern:  `[значение] (площадь | площади) part:Region [в (квадратных единицах | клетках)]`,
	Build:    sentence.With("part", facts{Measure: area}),
	Examples: []string{"площадь общей части фигур"},
}, {
	Pattern:  `([значение] периметр~ | длин~ (границы | контура | [замкнутой] (линии | ломаной) ограничивающей)) part:Region`,
	Build:    sentence.With("part", facts{Measure: perimeter}),
	Examples: []string{"длину границы объединения фигур"},
}, {
	Pattern:  `(количество | число) (углов | сторон | вершин) [у] part:Region`,
	Build:    sentence.With("part", facts{Measure: sides}),
	Examples: []string{"число вершин фигуры"},
}})

var demands = grammar.Join(bound.Rules([]rule{{
	Pattern: `[not:не] [Becomes] [relation:Relation | ровно] n:Number [^ power:Number | power:Super]`,
	Build: func(p grammar.Parts) (facts, error) {
		said := facts{Relation: cmp.Or(condition.Relation.Of(p, "relation"), expr.Eq), Limit: p.Number("n")}
		if p.Has("not") {
			said.Relation = expr.Opposite(said.Relation)
		}
		if p.Has("power") {
			limit := math.Pow(float64(said.Limit), float64(p.Number("power")))
			if said.Limit = int64(limit); limit > 1e15 {
				return said, grammar.ErrNoSense
			}
		}
		return said, nil
	},
	Examples: []string{"окажется больше 1000", "не будет превосходить 10^6"},
}}), demand.Rules([]rule{{
	Pattern: `part:Measured [part:Border] part:Bound | part:Location [part:Border] [Lie] part:Bound part:Points
		| [Lie] part:Bound part:Points part:Location`,
	Build:    sentence.Merged("part"),
	Examples: []string{"площадь фигуры равна 40", "внутри фигуры окажется более 90 целых точек"},
}, {
	Pattern:  `[Made [ByProgram]] фигуры не (будут иметь | имеют) общих точек`,
	Build:    grammar.Is(facts{Measure: pointsInside, Region: intersection, Relation: expr.Eq}),
	Examples: []string{"фигуры не имеют общих точек"},
}}))

var questions = sentence.Rules([]rule{{
	Pattern:  `WhatIs part:Measured | HowMany [Lie] part:Points part:Location | HowMany part:Location [Lie] part:Points`,
	Build:    sentence.Merged("part"),
	Examples: []string{"Сколько целых точек лежит внутри фигуры", "Чему равна площадь фигуры"},
}, {
	Pattern:  `HowMany part:Points (содержит | будет содержать) part:Region`,
	Build:    sentence.With("part", facts{Measure: pointsInside}),
	Examples: []string{"Сколько целых точек содержит пересечение фигур"},
}, {
	Pattern: `[Find] при каком [extreme:Extreme] [whole:целом] Natural x:Unknown part:Demand
		| WhatIs [такое] [extreme:Extreme [Possible]] [whole:целое] Natural x:Unknown
		(((при | для) котор~ | [такое] (что | чтобы) | если [известно что]) part:Demand | End)`,
	Build: func(p grammar.Parts) (facts, error) {
		// Only a natural x is tried, which finds the greatest whole one but not the least.
		extreme := condition.Extreme.Of(p, "extreme")
		if p.Has("whole") && extreme != expr.Max {
			return facts{}, grammar.ErrNoSense
		}
		return grammar.Merge(demand.Of(p, "part"), facts{Letter: p.Text("x"), Extreme: extreme})
	},
	Examples: []string{"При каком наименьшем натуральном x площадь фигуры больше 50", "Найдите такое X, что периметр фигуры равен 20"},
}, {
	Pattern:  `Start известно что part:Demand`,
	Build:    demand.From("part"),
	Examples: []string{"Известно, что площадь фигуры равна 40"},
}, {
	Pattern:  `HowMany (углов | сторон | вершин) [у | имеет | будет у] part:Region`,
	Build:    sentence.With("part", facts{Measure: sides}),
	Examples: []string{"Сколько сторон у полученной фигуры"},
}, {
	Pattern:  `[Find] из (какого количества | скольких) отрезков (состоит | будет состоять) ([Made] фигура [Origin] | Trace)`,
	Build:    grammar.Is(facts{Measure: sides, Region: wholeTrace}),
	Examples: []string{"Из скольких отрезков состоит нарисованная линия"},
}})

var remarks = sentence.Rules([]rule{{
	Pattern:  `[при этом] said:Border [при подсчете [общих] точек]`,
	Build:    borderPhrase.From("said"),
	Examples: []string{"Точки на линии не учитывайте"},
}, {
	Pattern: `Write [только] целую часть [[This] (числа | значения | результата | площади | периметра)]
		| (ответ | результат) округлите (вниз [до целого] | до целого (вниз | в меньшую сторону))`,
	Build:    grammar.Is(facts{Rounding: down}),
	Examples: []string{"В ответ запишите целую часть результата"},
}, {
	Pattern: `([This] (ответ | результат | значение) округлите | округлите (ответ | результат))
		до [ближайшего] (целого [числа] | целых) End`,
	Build:    grammar.Is(facts{Rounding: toNearest}),
	Examples: []string{"Ответ округлите до целых"},
}, {
	Pattern:  `Write [только] [[1] [целое] число Dash] [This] (количество | число) [This] точек End`,
	Build:    grammar.Is(facts{Names: []measure{pointsInside, pointsOnEdge}}),
	Examples: []string{"В ответ запишите количество таких точек"},
}, {
	Pattern: `Write [только] [[1] [целое] число Dash] [This] (значение площади | площадь) End
		| (ответ Put | Put ответ) в квадратных единицах`,
	Build:    grammar.Is(facts{Names: []measure{area}}),
	Examples: []string{"В ответ запишите значение площади"},
}, {
	Pattern:  `Write [только] [[1] [целое] число Dash] [This] (значение периметра | периметр) End`,
	Build:    grammar.Is(facts{Names: []measure{perimeter}}),
	Examples: []string{"В ответ запишите найденный периметр"},
}, {
	Pattern:  `Write [только] [This] (значение | число) x:Unknown End`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Letter: p.Text("x")}, nil },
	Examples: []string{"В ответе запишите найденное значение x"},
}, {
	Pattern:  `где Unknown [Dash] [некоторое] натуральное число`,
	Examples: []string{"где x — натуральное число"},
}, {
	Pattern:  `(единицу | единицы) измерения ((указывать | писать) не Should | не (указывайте | пишите))`,
	Examples: []string{"Единицы измерения писать не надо"},
}, {
	Pattern: `в каждом (цикле | из [последних] [n:Number] [последних] циклов) Turtle рисует
		[по] [1] [замкнут~] (фигур~ | контур~)`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{ByLoops: true, Figures: int(p.Number("n"))}, nil },
	Examples: []string{"В каждом из трёх циклов Черепаха рисует фигуру"},
}, {
	Pattern:  `[выполняя [Given] Program | Running] Turtle (рисует | нарисовала | нарисует) [1 за другой] n:Number фигуры`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Figures: int(p.Number("n"))}, nil },
	Examples: []string{"Черепаха нарисовала две фигуры"},
}, {
	Pattern: `Trace (образуют | образует) несколько областей [внутри которых нет линий]
		| [Made] рисунок [Origin] можно рассматривать как набор непересекающихся прямоугольников`,
	Examples: []string{"Линии образуют несколько областей"},
}})
