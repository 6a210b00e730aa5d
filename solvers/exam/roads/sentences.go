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
	aClue    grammar.Category[clue]    = "Clue"
)

var words = grammar.Synonyms(map[string]string{
	"Place":    `[населенн~] пункт~ | вершин~ | город~ | поселк~ | деревн~ | деревень | сел~`,
	"Length":   `длин~ | протяженност~ | вес~`,
	"Way":      `[прям~] дорог~ | ребр~ | ребер`,
	"Path":     `путь | пути | маршрут~`,
	"Scheme":   `схем~ | граф~ | рисунк~ | рисунок`,
	"OnScheme": `(на | в) Scheme`,
	"InTable":  `в [эт~] таблице | таблицы`,
	"Ask":      `Find | [Find] (какова | каков | чему (равна | равен) | какую) | [Find и] Write`,
	"Km":       `км | километр~`,
	"Holds":    `содерж* | приведен~ | указан~ | дан~ | записан~ | представлен~ | отражен~`,
	"Facts":    `[(сведени~ | данн~ | информаци~) (о | об)] Length [кажд~ из | всех] [эт~] Way [Linking] [InKm]`,
	"Letters":  `букв~ [Place] | буквенн~ обозначени~ [всех] [Place]`,
	"Area":     `((н | n) [-] ского | некоторого | одного) района | [между | связывающих] [несколькими | некоторыми] Place [Town {[и] Town}]`,
	"Drawn":    `изображен~ | представлен~ | приведен~ | показан~ | дан~`,
	"InKm":     `в Km`,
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
	Pattern: `[ведущ~ | котор~ вед*] (из | от) end:Town (в | до | к) end:Town | (между | [котор~] соединя*) end:Town (и | с) end:Town
		| end:Town - end:Town`,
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
	Pattern:  `(Length [Way] | Way) road:Road | Length имеет Way road:Road`,
	Build:    func(p grammar.Parts) (measure, error) { return measure{total, aRoad.All(p, "road")}, nil },
	Examples: []string{"длину дороги из пункта Б в пункт Д"}, NearMisses: []string{"длину пути из Б в Д"},
}, {
	Pattern:  `(сумм~ Length | (суммарн~ | общ~) Length) [2 | 3] [Way] road:Road {, [Way] road:Road} (и | +) [Length] [Way] road:Road`,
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
	Pattern: `([Length] (кратчайш~ | сам~ коротк~ | наикратчайш~) Path
		| (кратчайш~ | наименьш~ | минимальн~) [Possible] (расстояни~ | Length Path))
		road:Road`,
	Build:    func(p grammar.Parts) (measure, error) { return measure{shortest, aRoad.All(p, "road")}, nil },
	Examples: []string{"длину кратчайшего пути между пунктами А и Ж"},
}, {
	Pattern: `Length (longer:(более длинной | большей | наибольшей) | более короткой | меньшей | наименьшей) из [2] Way road:Road
		и road:Road`,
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
	Pattern: `((Find | Write) номер~ [Place] [InTable] [[котор~] [мог* | мож*] соответств*]
			| [Find] (как~ | под как~) номер~ [Place] [InTable]
				([мог* | мож*] (соответств* | име*) | у | записан~ | указан~ | обозначен~) [InTable])
		town:Town [{, town:Town} и town:Town] [OnScheme] [InTable]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Questions: []question{{Towns: aTown.All(p, "town")}}}, nil
	},
	Examples: []string{"Определите, какие номера в таблице могут соответствовать пунктам Б и Е на схеме", "Найдите номер пункта Г"},
}, {
	Pattern: `[[и] Write Them | [и] Put Them в (ответе | ответ) | Them Put | [в (ответе | качестве ответа)] перечислите Them] [Bare]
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
	Pattern: `(Write Them | Them Put) [Bare] в том [же] порядке в (каком | котором) [Place] (названы | перечислены | указаны)
		[Place] [Bare]`,
	Build:    grammar.Is(facts{Order: asNamed}),
	Examples: []string{"Запишите номера в том порядке, в каком названы пункты"},
}, {
	Pattern: `[Find (Letters | какая буква соответствует каждому номеру) [.]]
		(Write | выпишите | перечислите) [последовательно] [Bare] (их | [указанн~ OnScheme] Letters) [Bare]
		(в порядке ([возрастания] [их] номеров [Place] [InTable] | их (следования | нумерации) InTable)
		| [от п 1 до п Number] сначала букву соответствующую [пункту] [п] 1 (затем | потом) [букву соответствующую] [пункту] [п] 2
			и (т [.] д | так далее)) [Bare]`,
	Build:    grammar.Is(facts{Questions: []question{{Letters: true}}}),
	Examples: []string{"В ответе запишите буквы в порядке их номеров в таблице"},
}, {
	Pattern: `([если | причем | при этом | и] [также | дополнительно] известно что | если | причем | при этом | при условии что
		| учитывая что)
		clue:Clue {[и | а] [что] clue:Clue}`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Clues: aClue.All(p, "clue")}, nil },
	Examples: []string{"если известно, что длина дороги АГ больше, чем длина дороги ГИ", "Известно, что АБ короче ВГ, а длина ДЕ равна 7"},
}})

var clues = aClue.Rules([]grammar.Rule[clue]{{
	Pattern: `(left:Distance | own:Road) (relation:Relation | longer:длиннее [чем] | shorter:короче [чем] | составляет)
		([величине] right:Distance | other:Road | n:Number [Km])`,
	Build:      buildClue,
	Examples:   []string{"длина кратчайшего пути из А в Ж не больше 15", "дорога АБ длиннее дороги ВГ"},
	NearMisses: []string{"дорога АБ длиннее дороги ВГ на 5", "дорога АБ не длиннее"},
}})

func buildClue(p grammar.Parts) (clue, error) {
	side := func(whole, road string) measure {
		if p.Has(road) {
			return measure{total, aRoad.All(p, road)}
		}
		return aMeasure.Of(p, whole)
	}
	c := clue{Left: side("left", "own"), Relation: expr.Eq, Right: side("right", "other"), Number: p.Number("n")}
	switch {
	case p.Has("relation"):
		c.Relation = condition.Relation.Of(p, "relation")
	case p.Has("longer"):
		c.Relation = expr.Gt
	case p.Has("shorter"):
		c.Relation = expr.Lt
	}
	return c, nil
}

// preamble describes the picture, which the student types.
var preamble = sentence.Rules([]grammar.Rule[facts]{{
	Pattern:  `[на рисунке [справа | слева | ниже]] [Drawn] схема дорог [Area] [Drawn] [на рисунке] [в виде графа]`,
	Examples: []string{"На рисунке схема дорог Н-ского района изображена в виде графа"},
}, {
	Pattern: `[а] (InTable [справа | слева] Holds Facts | таблица Holds Facts | Facts Holds InTable)
		| между Place [Town {[и] Town}] (построены | проложены) дороги [Length которых [InKm] Holds InTable]`,
	Examples: []string{"в таблице указаны длины дорог в километрах", "Между пунктами А, Б и В построены дороги"},
}, {
	Pattern: `[а] [InTable] Star [в (ячейке | клетке) [таблицы] | InTable] (обозначен~ | отмечен~ | обознача* | означа*) [наличие]
		дорог~ [Linking]
		| (отсутствие (Star | числа) [InTable] | пуст~ (клетк~ | ячейк~)) означает что [такой | прямой] дороги [Linking] нет`,
	Examples: []string{"Звёздочка означает наличие дороги"}, NearMisses: []string{"Звёздочка означает, что дороги нет"},
}, {
	Pattern: `[так как | поскольку] (таблицу и Scheme | Scheme и таблицу) (рисовали | составляли | строили) независимо [друг от друга]
		| [то | поэтому] (нумерация | номера) Place InTable [никак] не (связан~ | совпада*) с
			(буквенными обозначениями | обозначениями | буквами) OnScheme
		| каждому Place OnScheme соответствует [его | свой | некоторый] номер InTable [но неизвестно какой именно [номер]]`,
	Examples:   []string{"нумерация пунктов в таблице не связана с буквами на графе"},
	NearMisses: []string{"нумерация пунктов в таблице связана с буквами на графе"},
}, {
	Pattern: `[если | при условии что] (передвигаться | двигаться | ехать) можно только по [указанным | этим | построенным] дорогам
		| Start таблица &:
		| Write [только] ([[1] целое] число (Length (Way | [This] Path) | [This] сумму | так как оно указано InTable) [InKm]
			| [1 | его | этот] номер) End`,
	Examples: []string{"В ответе запишите целое число — длину дороги в километрах", "В ответе укажите только номер"},
}})

// relations are in the order in which the lesson texts pick their words.
var relations = []*expr.Op{expr.Lt, expr.Le, expr.Eq, expr.Ne, expr.Ge, expr.Gt}
