package roads

import (
	"strings"
	"unicode/utf8"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts] = "Sentence"
	// aTown is a folded letter, and aRoad two of them.
	aTown    grammar.Category[string]  = "Town"
	aRoad    grammar.Category[string]  = "Road"
	aMeasure grammar.Category[measure] = "Distance"
)

var words = grammar.Synonyms(map[string]string{
	"Place":    `[населенн~] пункт~ | вершин~ | город~`,
	"Length":   `длин~ | протяженност~ | вес~`,
	"Way":      `дорог~ | ребр~ | ребер`,
	"Path":     `путь | пути | маршрут~`,
	"Scheme":   `схем~ | граф~ | рисунк~ | рисунок`,
	"OnScheme": `(на | в) Scheme`,
	"InTable":  `в [эт~] таблице | таблицы`,
	"Ask":      `Find | [Find] (какова | каков | чему (равна | равен)) | [Find и] Write`,
	"Area":     `((н | n) [-] ского | некоторого | одного) района | [между | связывающих] [несколькими | некоторыми] Place`,
	"Drawn":    `изображен~ | представлен~ | приведен~ | показан~ | дан~`,
	"InKm":     `в (километрах | км)`,
	"Star":     `звездочк~ | (знак~ | символ~) '*'`,
	"Linking":  `из 1 Place в друг~ | между [2 | соответствующими] Place`,
	"Bare":     `[подряд] (Unspaced | без знаков препинания [и пробелов]) | подряд`,
	"Them":     `их | [This] [2 | 3] (номер~ | числа | цифры) [[This] Place]`,
})

var parts = grammar.Join(aTown.Rules([]grammar.Rule[string]{{
	Pattern:  `[Place] letter:Letter`,
	Build:    func(p grammar.Parts) (string, error) { return fold(p.Raw("letter")), nil },
	Examples: []string{"пункта В", "F"},
}}), aRoad.Rules([]grammar.Rule[string]{{
	Pattern: `[ведущ~] (из | от) end:Town (в | до | к) end:Town | (между | соединяющ~) end:Town (и | с) end:Town | end:Town - end:Town`,
	Build: func(p grammar.Parts) (string, error) {
		return strings.Join(aTown.All(p, "end"), ""), nil
	},
	Examples: []string{"из пункта В в пункт Е", "между пунктами A и D", "А–Б"},
}, {
	Pattern: `name:Word`,
	Build: func(p grammar.Parts) (string, error) {
		if utf8.RuneCountInString(p.Raw("name")) != 2 || p.Raw("name") == "не" {
			return "", grammar.ErrNoSense
		}
		return fold(p.Raw("name")), nil
	},
	Examples: []string{"АБ"}, NearMisses: []string{"АБВ", "не"},
}}), aMeasure.Rules([]grammar.Rule[measure]{{
	Pattern:  `(Length [Way] | Way) road:Road`,
	Build:    func(p grammar.Parts) (measure, error) { return measure{total, aRoad.All(p, "road")}, nil },
	Examples: []string{"длину дороги из пункта Б в пункт Д"}, NearMisses: []string{"длину пути из Б в Д"},
}, {
	Pattern:  `(сумм~ Length | (суммарн~ | общ~) Length) [2 | 3] [Way] road:Road {, road:Road} и [Way] road:Road`,
	Build:    func(p grammar.Parts) (measure, error) { return measure{total, aRoad.All(p, "road")}, nil },
	Examples: []string{"сумма протяжённостей дорог из A в B и из C в D", "общую длину дорог АБ, БВ и ГД"},
}, {
	Pattern: `Length Path (town:Town - town:Town - town:Town {- town:Town} | name:Word)`,
	Build: func(p grammar.Parts) (measure, error) {
		m, towns := measure{Kind: total}, aTown.All(p, "town")
		if name := p.Raw("name"); name == strings.ToUpper(name) {
			towns = append(towns, strings.Split(fold(name), "")...)
		}
		for i := 1; i < len(towns); i++ {
			m.Roads = append(m.Roads, towns[i-1]+towns[i])
		}
		if len(m.Roads) < 2 {
			return m, grammar.ErrNoSense
		}
		return m, nil
	},
	Examples: []string{"длину маршрута А–Б–Д", "длина пути ABCD"}, NearMisses: []string{"длина пути АБ"},
}, {
	Pattern:  `([Length] (кратчайш~ | сам~ коротк~) Path | (кратчайш~ | наименьш~ | минимальн~) (расстояни~ | Length Path)) road:Road`,
	Build:    func(p grammar.Parts) (measure, error) { return measure{shortest, aRoad.All(p, "road")}, nil },
	Examples: []string{"длину кратчайшего пути между пунктами А и Ж"},
}, {
	Pattern: `Length (longer:(более длинной | большей | наибольшей) | более короткой | меньшей | наименьшей) из [2] Way road:Road и road:Road`,
	Build: func(p grammar.Parts) (measure, error) {
		if p.Has("longer") {
			return measure{longer, aRoad.All(p, "road")}, nil
		}
		return measure{shorter, aRoad.All(p, "road")}, nil
	},
	Examples: []string{"длину более длинной из дорог АБ и ВГ"},
}}))

var sentences = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `Ask distance:Distance [InKm]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Questions: []question{{Measure: aMeasure.Of(p, "distance")}}}, nil
	},
	Examples: []string{"Определите, какова длина дороги из пункта В в пункт Е"},
}, {
	Pattern: `(Find номер~ [InTable] [[котор~] [мог* | мож*] соответств*]
			| [Find] как~ номер~ [Place] [InTable] [мог* | мож*] (соответств* | име*) [InTable] | [Find] как~ номер~ [InTable] у)
		town:Town [{, town:Town} и town:Town] [OnScheme] [InTable]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Questions: []question{{Towns: aTown.All(p, "town")}}}, nil
	},
	Examples: []string{"Определите, какие номера в таблице могут соответствовать пунктам Б и Е на схеме", "Найдите номер пункта Г"},
}, {
	Pattern: `(Write Them | Them Put | [в (ответе | качестве ответа)] перечислите Them) [Bare]
		(в порядке (возрастания | down:убывания) | в (возрастающем | down:убывающем) порядке
		| по (возрастанию | down:убыванию)) [Bare]`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("down") {
			return facts{Order: descending}, nil
		}
		return facts{Order: ascending}, nil
	},
	Examples: []string{"В ответе запишите эти два номера в возрастающем порядке без пробелов и знаков препинания"},
}, {
	Pattern:  `(Write Them | Them Put) [Bare] в том [же] порядке в (каком | котором) [Place] (названы | перечислены | указаны) [Place] [Bare]`,
	Build:    grammar.Is(facts{Order: asNamed}),
	Examples: []string{"Запишите номера в том порядке, в каком названы пункты"},
}, {
	Pattern: `[Find (буквенные обозначения [всех] Place | какая буква соответствует каждому номеру) [.]]
		Write (их | буквы | буквенные обозначения [всех] Place) [Bare]
		в порядке ([возрастания] [их] номеров [Place] [InTable] | их (следования | нумерации) InTable) [Bare]`,
	Build:    grammar.Is(facts{Questions: []question{{Letters: true}}}),
	Examples: []string{"В ответе запишите буквы в порядке их номеров в таблице"},
}, {
	Pattern: `([если | причем | при этом | и] [также] известно что | если | причем | при этом | и | а)
		left:Distance relation:Relation ([величине] right:Distance | other:Road | n:Number [км | километр~])`,
	Build:    buildClue,
	Examples: []string{"если известно, что длина дороги АГ больше, чем длина дороги ГИ", "Известно, что длина кратчайшего пути из А в Ж не больше 15"},
}, {
	Pattern: `[на рисунке [справа | слева | ниже]] ([Drawn] схема дорог [Area] [Drawn] в виде графа | Drawn схема дорог [Area])
		| [а] InTable [справа | слева] (содержатся | приведены | указаны | даны | записаны) [сведения | данные] [о | об] Length
			[кажд~ из | всех] [эт~] Way [InKm]
		| [InTable] Star [в (ячейке | клетке) таблицы] (обозначен~ | отмечен~ | обознача* | означа*) наличие дороги [Linking]
		| отсутствие Star означает что [такой] дороги нет
		| (так как | поскольку) (таблицу и Scheme | Scheme и таблицу) (рисовали | составляли | строили) независимо [друг от друга]
		| [то] нумерация Place InTable [никак] не связана с (буквенными обозначениями | буквами) OnScheme
		| каждому Place OnScheme соответствует [его | свой] номер InTable [но неизвестно какой именно [номер]]
		| передвигаться можно только по [указанным | этим] дорогам | Start таблица &:
		| Write [только] [целое] число (Length (Way | [This] Path) | так как оно указано InTable) [InKm] End`,
	Examples: []string{
		"На рисунке схема дорог Н-ского района изображена в виде графа", "в таблице указаны длины дорог в километрах",
		"нумерация пунктов в таблице не связана с буквами на графе", "Звёздочка означает наличие дороги",
	},
	NearMisses: []string{"нумерация пунктов в таблице связана с буквами на графе"},
}})

func buildClue(p grammar.Parts) (facts, error) {
	c := clue{Left: aMeasure.Of(p, "left"), Relation: condition.Relation.Of(p, "relation"), Right: aMeasure.Of(p, "right"), Number: p.Number("n")}
	if p.Has("other") {
		c.Right = measure{total, aRoad.All(p, "other")}
	}
	return facts{Clues: []clue{c}}, nil
}

// relations are in the order in which the lesson texts pick their words.
var relations = []*expr.Op{expr.Lt, expr.Le, expr.Eq, expr.Ne, expr.Ge, expr.Gt}
