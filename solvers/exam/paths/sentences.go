package paths

import (
	"math/big"
	"regexp"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts] = "Sentence"
	// aGoal is what is asked of the paths, and aRule a limit on them.
	aGoal   grammar.Category[facts] = "Goal"
	aRule   grammar.Category[facts] = "Rule"
	theEnds grammar.Category[ends]  = "Ends"
)

var words = grammar.Synonyms(map[string]string{
	"Vertex":  `[начальн~ | конечн~] (вершин~ [с номер~ | номер | №] | номер~)`,
	"Edge":    `ребр~ | ребер | дуг~`,
	"Path":    `путь | пути | путей | путем | маршрут~`,
	"Length":  `длин~ | [суммарн~ | общ~] (вес~ | стоимост~) | (сумм~ весов | суммарн~ вес~) Edge [на | в | вдоль]`,
	"Graph":   `{ациклическ~ | ориентированн~ | взвешенн~ | направленн~} (граф~ | орграф~) [без циклов | не содержащ~ циклов]`,
	"InGraph": `в [эт~ | данн~ | заданн~] графе`,
	"Least":   `(наименьш~ | минимальн~) [Possible]`,
	"Most":    `(наибольш~ | максимальн~) [Possible]`,
	"Count": `(количество | число) Edge ([в | на] Path | [может | должен] (содерж* | иметь) Path | может быть (в | на) Path
		| [по] котор~ (нужно | надо | необходимо) пройти чтобы (попасть | добраться))`,
	"InFile":  `[в | во] [эт~] [входн~] [текстов~] файл~ [FileName]`,
	"Holds":   `содерж* | указан~ | записан~ | задан~ | дан~ | приведен~ | хранится | описан~`,
	"Ask":     `Find [и Write] | Write | [Find] (каков~ | какое | чему (равна | равно | равен))`,
	"Subject": `[(и | но | а | если) [при этом] | при этом | причем] [[эт~ | искомый | кажд~] Path | котор~ | он]`,
	"Passes":  `(проход* | пройти) [при этом] через | содерж* | посеща* | заход* в`,
	"Must":    `[обязательно] [должен | должны | обязан] [обязательно]`,
	"Name":    `l | м | w`,
	"AtMost":  `≤ | < | не (превосход* | превыша* | больше | более)`,
	"Blanks":  `пробел~ | табуляци~ | (символ~ | знак~) табуляции`,
})

// aiming builds a goal, with its whole part if that is captured.
func aiming(a aim) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) { return facts{Aim: a, Whole: a.isLength() && p.Has("whole")}, nil }
}

func capping(p grammar.Parts, relation *expr.Op) (facts, error) {
	bound := big.NewRat(p.Number("n"), 1)
	if p.Has("fraction") {
		bound.SetFrac64(p.Tokens("fraction")[0].Value, p.Tokens("fraction")[0].Scale)
	}
	return facts{Caps: []weightCap{{relation, bound}}}, nil
}

const (
	itsWhole = `[whole:(цел~ част~ [от])] `
	bound    = ` relation:Relation (n:Number | fraction:Fraction)`
	vertices = ` Vertex n:Number {(, | и) [через] [Vertex] n:Number}`
)

var parts = grammar.Join(aGoal.Rules([]grammar.Rule[facts]{{
	Pattern: itsWhole + `(Length (кратчайш~ | сам~ коротк~) | Least Length) Path | Length Path Least (длины | веса)`,
	Build:   aiming(shortest), Examples: []string{"целую часть длины кратчайшего пути"},
}, {
	Pattern: itsWhole + `(Length (длиннейш~ | сам~ длинн~ | наиболее длинн~) | Most Length) Path
		| Length Path Most (длины | веса)`,
	Build: aiming(longest), Examples: []string{"наибольшую длину пути"},
}, {
	Pattern: `Least Count`,
	Build:   aiming(fewestEdges), Examples: []string{"наименьшее число рёбер в пути"}, NearMisses: []string{"число рёбер в кратчайшем пути"},
}, {
	Pattern: `Most Count`,
	Build:   aiming(mostEdges), Examples: []string{"максимальное количество рёбер на пути"},
}, {
	// The path itself is no answer, so another sentence must ask for its length.
	Pattern: `(кратчайш~ | сам~ коротк~) Path`, Build: grammar.Is(facts{Aim: shortest, OfPath: true}), Examples: []string{"кратчайший путь"},
}, {
	Pattern: `(длиннейш~ | сам~ длинн~) Path`, Build: grammar.Is(facts{Aim: longest, OfPath: true}), Examples: []string{"самый длинный путь"},
}, {
	Pattern: `([общее] (количество | число) | сколько [всего] [InGraph] [существует]) [всех] [различных | разных] Path [существует | ведет]`,
	Build:   aiming(howMany), Examples: []string{"количество различных путей"}, NearMisses: []string{"количество кратчайших путей"},
}}), theEnds.Rules([]grammar.Rule[ends]{{
	Pattern: `[[котор~] (вед* | ведущ~)] (из | от) [Vertex] from:Number (в | до | к) [Vertex] to:Number
		| [котор~] начина* (в | с) [Vertex] from:Number (и | а) (заканчива* | оканчива*) [в] [Vertex] to:Number`,
	Build:    func(p grammar.Parts) (ends, error) { return ends{p.Number("from"), p.Number("to")}, nil },
	Examples: []string{"из вершины с номером 3 в вершину с номером 70"}, NearMisses: []string{"между вершинами 3 и 70"},
}}), aRule.Rules([]grammar.Rule[facts]{{
	Pattern:  `Subject Must (Passes | через)` + vertices,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Through: p.Numbers("n")}, nil },
	Examples: []string{"проходящего через вершину 8"}, NearMisses: []string{"проходящего через вершину 8 или 9"},
}, {
	// «Не проходит через 8 и 9» is taken, as in the count of programs, to forbid each.
	Pattern: `Subject (не [должен | должны] Passes | (нельзя | запрещено) Passes | минуя | минующ~ | в обход)` + vertices +
		` | Subject через` + vertices + ` [Path] (проходить (нельзя | запрещено) | проходить не должен | не (проход* | должен проходить))`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Avoid: p.Numbers("n")}, nil },
	Examples: []string{"и не проходящего через вершины 8 и 9"},
}, {
	Pattern: `Subject ((((разрешается | разрешено | можно) использовать | используя | использу* | проход* | содерж*) только [по]
				| (состо* | состоят) только из | проход* только по) Edge (с весом | весом | вес которых)
			| [в котор~] вес каждого Edge [Path | которого | которых])` + bound,
	Build:    func(p grammar.Parts) (facts, error) { return capping(p, condition.Relation.Of(p, "relation")) },
	Examples: []string{"если разрешено использовать только рёбра с весом не более 50", "вес каждого ребра которого меньше 7,5"},
}, {
	Pattern: `Subject (не (содерж* | использу*) | (нельзя | запрещено) использовать) Edge (с весом | весом | вес которых)` + bound,
	Build: func(p grammar.Parts) (facts, error) {
		return capping(p, expr.Opposite(condition.Relation.Of(p, "relation")))
	},
	Examples: []string{"не содержащего рёбер с весом больше 50"},
}}))

var sentences = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(Ask | &сколько) [InGraph] goal:Goal [InGraph] {rule:Rule} ends:Ends [InGraph] {rule:Rule}`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(append(aRule.All(p, "rule"), aGoal.Of(p, "goal"), facts{Ends: []ends{theEnds.Of(p, "ends")}})...)
	},
	Examples: []string{"Найдите длину кратчайшего пути из 3 в 70, проходящего через вершину 8"},
}, {
	// A sentence with no word of the path, such as «Вес каждого ребра не больше 100», may only describe the file.
	Pattern: `Start &([при этом] ([эт~ | искомый | кажд~] Path | через | разрешается | разрешено | можно | нельзя | запрещено))
		rule:Rule {rule:Rule} End`,
	Build: aRule.Merged("rule"), Examples: []string{"Путь не должен проходить через вершину 8"},
}, {
	Pattern: `Write [только] целую часть ([This | его] Length [[This] Path] | [This] (числа | результата | значения | суммы)) End
		| дробную часть отбросьте`,
	Build: grammar.Is(facts{Whole: true}), Examples: []string{"В ответе запишите целую часть найденной длины"},
}, {
	Pattern: `(для | при | в) (приведенн~ | эт~ | так~ | данн~) (пример~ | [исходных | входных] данных)
		[верн~ | правильн~] ответ~ [будет | равен | является] [число] [Dash] n:Number`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Answers: p.Numbers("n")}, nil },
	Examples: []string{"Для этого примера ответ равен 9"},
}, {
	Pattern: `InFile Holds [описание | список Edge] Graph | Holds Graph | Graph Holds [списком Edge] InFile
		| (в каждой строке [InFile] Holds | каждая строка [InFile] содержит)
			(2 натуральных числа [l [и] м] и [1] положительное (вещественное | действительное) число [w] | 3 числа l м [и] w
			| [3 числа] номер начальной вершины номер конечной вершины [и] вес [эт~] Edge)
		| [где] l и м [это] номера вершин [графа] [а] w [это] вес Edge [ведущего] из [вершины] l в [вершину] м
		| [таким образом] количество строк InFile равно количеству Edge [в] граф~`,
	Examples:   []string{"В файле описан ориентированный граф без циклов", "L и M — номера вершин, W — вес ребра из L в M"},
	NearMisses: []string{"В файле описан неориентированный граф", "L и M — номера вершин, W — вес ребра из M в L"},
}, {
	Pattern: `[никакие | любые] 2 вершины [графа] (не (могут быть соединены | соединены) более чем | соединены не более чем) 1 Edge
		| существование [хотя бы 1] [такого] Path гарантируется | гарантируется что [хотя бы 1] [такой] Path существует
		| вершины [графа] (могут быть пронумерованы | пронумерованы) не [обязательно] (подряд | по порядку)
		| числа [в строк~] разделены [произвольным [ненулевым] количеством] Blanks [(и [/ или] | или) Blanks]
		| (целая и дробная части [числа | веса] (разделены | разделяются) | дробная часть [числа | веса] (отделена | отделяется)) точкой
		| (под Length Path (понимается | понимают) | Length Path [это | равна | называется]) сумм~ весов [всех] [его] Edge
			[составляющих [этот] путь]`,
	Examples: []string{"Гарантируется, что такой путь существует", "Длина пути — это сумма весов его рёбер"},
}, {
	Pattern: `под Length кратчайшего Path (понимается | понимают) (минимальн~ | наименьш~) сумм~ весов [всех] Edge
		[составляющих [этот] путь]`,
	Build: grammar.Is(facts{Aim: shortest}), Examples: []string{"Под длиной кратчайшего пути понимают наименьшую сумму весов рёбер"},
}, {
	Pattern: `под Length (длиннейшего | самого длинного) Path (понимается | понимают) (максимальн~ | наибольш~) сумм~ весов [всех] Edge
		[составляющих [этот] путь]`,
	Build: grammar.Is(facts{Aim: longest}), Examples: []string{"Под длиной самого длинного пути понимают наибольшую сумму весов рёбер"},
}, {
	// These bounds describe the file, and nothing is worked out from them.
	Pattern:  `Start Name {[и] Name} AtMost Number {Name AtMost Number} End | (количество | число) строк InFile AtMost Number`,
	Examples: []string{"L ≤ 500, M ≤ 500; W ≤ 900"}, NearMisses: []string{"если W ≤ 900"},
}, {
	Pattern: `[типовой] пример [организации] ([входных] данных [InFile] | InFile) [для графа на рисунке]
		| [типовой] пример имеет иллюстративный характер | Start (входные данные | пример) &(: | . | Line)
		| для выполнения [этого] задания (следует | нужно | необходимо) написать программу
		| задание выполняется с использованием прилагаемых файлов`,
	Examples: []string{"Пример входного файла", "Для выполнения задания нужно написать программу"},
}})

var exampleRow = regexp.MustCompile(`^\d+[\p{Zs}\t]+\d+[\p{Zs}\t]+\d+(?:[.,]\d+)?`)

// readExampleRows reads all the rows of an example, whether or not the paste has kept their lines.
func readExampleRows(text *grammar.Text, at int) []grammar.Match[facts] {
	var f facts
	end := text.Tokens[at].Start
	for {
		rest := strings.TrimLeft(text.Source[end:], " \t\r\n")
		row := exampleRow.FindString(rest)
		if row == "" {
			break
		}
		f.Example, end = append(f.Example, row), len(text.Source)-len(rest)+len(row)
	}
	// A later start would only leave the first rows unread.
	if len(f.Example) == 0 || at > 0 && text.Tokens[at-1].Text[0] >= '0' && text.Tokens[at-1].Text[0] <= '9' && !text.Tokens[at].Line {
		return nil
	}
	return []grammar.Match[facts]{{Value: f, End: end}}
}
