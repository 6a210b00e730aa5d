package truthtable

import (
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts] = "Sentence"
	// letterList is «x, y, z и w», as one string in alphabetical order.
	letterList grammar.Category[string] = "Letters"
	// about is what is said of the fragment.
	about grammar.Category[facts] = "About"
)

type rule = grammar.Rule[facts]

var words = grammar.Synonyms(map[string]string{
	"Name":     `f [[_] (1 | 2 | Sub)]`,
	"Function": `[эт~ | данн~ | некотор~ | обеих | 1 | 2] [логическ~ | булев~] (функци~ | выражени~) [Name [и Name]] | Name | ее | ней`,
	"Table":    `таблиц~ [истинности] [[для] Function]`,
	"Partly":   `(частично | не полностью | неполностью) заполненн~`,
	"Fragment": `[следующ~ | небольш~] [Partly] ((фрагмент~ | часть) [Partly] [ее | их | его] Table | [ее | их | его] Table | фрагмент~)`,
	"Shown": `приведен~ | представлен~ | показан~ | изображен~ | дан~ | задан~ | записан~ | известен | известн~ | имеется | составлен~
		| построен~ | заполнен~
		| сохранил~ | сохранился`,
	"Where":     `ниже | на рисунке [ниже] | в таблице [ниже] | далее | (в | во) Fragment`,
	"Different": `неповторяющ~ | не повторяющ~ | [попарно] различн~ | разн~ | уникальн~`,
	"Pupil": `(Capital | [Capital] (ученик | ученица | школьник | школьница | студент | студентка | учитель)
		[(Number | Ordinal) класса] [Capital] | он | она)`,
	"Filling": `заполнял~ | строил~ | составлял~ | (начал~ | решил~) (заполнять | строить | составлять | заполнить | построить)`,
	"Filled":  `[успел~ | смог | смогла] (заполни* | записа* | построи* | выписа*)`,
	"Gaps": `([некоторые | отдельные] (ячейки | клетки | значения) | часть (ячеек | клеток | значений)) [в (которых | них | нем | ней) | Table]
		([остались | оставлены] (пустыми | незаполненными) | пусты | не (заполнен~ | указан~ | известн~) | пропущен~ | стерт~ | стерл~
		| стерлась | стерлись | неизвестн~)`,
	"Distinct": `[все] [ее | его] строки [в нем | котор~ | [в | во] [представленн~ | приведенн~ | данн~ | эт~] Fragment]
		([попарно] различны | разные | не повторяются | уникальны)
		| (одинаковых | повторяющихся) строк [в нем | (в | во) Fragment] нет | [в нем | (в | во) Fragment] нет (одинаковых | повторяющихся) строк
		| каждая строка [приведенн~ [ниже]] [Fragment] уникальна`,
	"Mark":    `точк~ | звездочк~ | прочерк~ | знак~ вопроса`,
	"Unknown": `(пуст~ | неизвестн~ | пропущенн~ | незаполненн~) (клетк~ | ячейк~ | значени~)`,
	"Answer":  `буквы | букв | переменные | (имена | названия | последовательность) (переменных | букв)`,
	"InOrder": `в (нужном | правильном | найденном | соответствующем) порядке | в [том | таком] [же] порядке в (котором | каком)
		((идут | следуют | расположены) соответствующие им столбцы | они (идут | стоят | следуют | расположены) в (таблице | столбцах [Table]))
		| (в порядке | по порядку) [следования] [соответствующих им] столбцов [Table] | в порядке их следования в таблице
		| в порядке соответствующем столбцам [Table]`,
	"Legend": `'⊕' [обозначает | означает | это] [операци~] (исключающее или | сложение по модулю 2)
		| '¬' [обозначает] отрицание | '∧' [обозначает] конъюнкци~ | '∨' [обозначает] дизъюнкци~
		| '→' [обозначает] импликаци~ | '≡' [обозначает] (эквивалентность | эквиваленци~)`,
	"Variables": `(кажд~ из | кажд~ | как~ из) переменн~ | как~ переменн~ | переменн~`,
	"RunOn":     `[буквы] [в ответе] (пишите | пишутся | записывайте | запишите | напишите) [в ответе] [буквы] (подряд | слитно | Unspaced)`,
	"NoDividers": `[никаких] (разделител~ | пробел~) [между (буквами | ними)] (ставить не (нужно | надо | следует) | не ставьте)
		| Unspaced | не разделяя их [никакими (знаками | символами) | пробелами | запятыми]`,
})

var letterLists = letterList.Rules([]grammar.Rule[string]{{
	Pattern: `letter:LogicFormula [и] letter:LogicFormula {[и] letter:LogicFormula} !LogicFormula`,
	Build: func(p grammar.Parts) (string, error) {
		var names []string
		for _, e := range formula.Logic.All(p, "letter") {
			if !e.IsVar() || len(e.Name) > 1 || slices.Contains(names, e.Name) {
				return "", grammar.ErrNoSense
			}
			names = append(names, e.Name)
		}
		slices.Sort(names)
		return strings.Join(names, ""), nil
	},
	Examples: []string{"x, y, z и w"}, NearMisses: []string{"x, y, x"},
}})

func formulas(p grammar.Parts) (facts, error) {
	found := formula.Logic.All(p, "f")
	if slices.ContainsFunc(found, func(e *expr.Expr) bool { return e.Op == nil || e.Op == formula.Call }) {
		return facts{}, grammar.ErrNoSense
	}
	return facts{Formulas: found}, nil
}

func asking(what question) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		return facts{Asks: what, Letters: letterList.Of(p, "letters")}, nil
	}
}

var sentences = grammar.Join(about.Rules([]rule{{
	Pattern: `[содержащ~ | котор~ содержит | содержит | состоящ~ из | из | с] [только | лишь | некоторые] [n:Number] [Different] [ее]
		[Different]
		(строк~ | набор~ [значений] (аргументов | переменных)) [[ее] Table]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{RowCount: p.Number("n")}, nil },
	Examples: []string{"содержащий неповторяющиеся строки", "из трёх различных её строк"},
}, {
	Pattern: `[содержащ~ | котор~ содержит | содержит] [all:все | некоторые] [n:Number] [Different]
		(набор~ [значений] [аргументов | переменных] | строки) (при | для | на | в) которых [значение] Function
		(true:(истинн~ | (равн~ | = | принимает значение) (1 | истина)) | ложн~ | (равн~ | = | принимает значение) (0 | ложь))`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("true") {
			return facts{Value: "1", Complete: p.Has("all"), RowCount: p.Number("n")}, nil
		}
		return facts{Value: "0", Complete: p.Has("all"), RowCount: p.Number("n")}, nil
	},
	Examples: []string{"содержащий все наборы аргументов, при которых функция F ложна"},
}, {
	Pattern:  `[в котор~ | причем] Distinct | [в котор~ | причем] Gaps`,
	Examples: []string{"в котором все строки различны"},
}}), sentence.Rules([]rule{{
	Pattern: `[2] [логическ~ | булев~] функци~ [Name [и Name] | f '(' Letters ')'] [[от] [Number] (переменных | аргументов) [Letters]]
		(задан~ | зада* | определ* | описыва*) [следующ~] [логическ~] (выражени~ | формул~ | так | образом) f:LogicFormula {[и] f:LogicFormula}
		| [дан~ | задан~ | для | рассмотрим] [логическ~] (функци~ [Name] | выражени~) f:LogicFormula [и Fragment]`,
	Build:    formulas,
	Examples: []string{"Логическая функция F задаётся выражением ¬x ∨ y", "Функции F1 и F2 заданы формулами F1 = x → y, F2 = x ∧ y"},
}, {
	// The formula may head the table's last column.
	Pattern: `Start f:LogicFormula End`, Build: formulas, Examples: []string{"F = x ∧ ¬y"}, NearMisses: []string{"x"},
}, {
	Pattern:  `Pupil Filling [ее] таблицу истинности [[для] Function] [[заданной выражением] f:LogicFormula]`,
	Build:    formulas,
	Examples: []string{"Оля заполняла таблицу истинности логической функции F = x → y"},
}, {
	Pattern: `[но | однако] [Pupil] Filled [лишь | только]
		([ее] Fragment {about:About} | [(часть | некоторые) (значени~ | ячеек | клеток) в] about:About)`,
	Build:    about.Merged("about"),
	Examples: []string{"но успела заполнить только фрагмент из трёх разных строк", "но записал лишь часть значений в двух строках"},
}, {
	Pattern: `[и | но | однако | при этом | в котор~] ([даже] не (указав | указано | указал~ | подписав | подписал~)
		| (забыв | забыл~) (указать | подписать))
		(какому столбцу [Table] соответству* Variables [letters:Letters] | столбцы | (названия | имена) (столбцов | переменных))
		| [а | и] столбцы [Table] не подписаны`,
	Build:    asking(0),
	Examples: []string{"не указав, какому столбцу соответствует каждая из переменных a, b, c"},
}, {
	Pattern: `[Where] (Shown [Where] (Fragment {about:About} | [Partly] about:About {about:About})
		| Fragment {about:About} (Shown Where | имеет [следующий] вид | заполнен~ (частично | не полностью)))`,
	Build:    about.Merged("about"),
	Examples: []string{"Дан частично заполненный фрагмент, содержащий неповторяющиеся строки таблицы истинности функции F"},
}, {
	Pattern:  `[известно что | при этом | причем | а | и] (Distinct | Gaps)`,
	Examples: []string{"Строки таблицы не повторяются", "Одинаковых строк во фрагменте нет", "Часть значений пропущена"},
}, {
	Pattern: `Mark (это | обознача* | обозначен~ | отмечен~ | -) Unknown | Unknown (обозначен~ | отмечен~) Mark
		| [в] Unknown (могут | может) (содержать | быть | стоять) (как 0 так и 1 | 0 или 1 | любые значения)`,
	Examples: []string{"Точка — пустая клетка"},
}, {
	Pattern:    `[где | здесь | а | и] [знак | символ] Legend`,
	Examples:   []string{"где ⊕ — сложение по модулю 2"},
	NearMisses: []string{"где ⊕ — импликация"},
}, {
	Pattern: `names:Heading`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Columns: strings.Join(heading.Of(p, "names"), " ")}, nil
	},
	Examples: []string{"Перем. 1\tПерем. 2\tФункция", "?\t?\t?\tF"}, NearMisses: []string{"F\t?\t?", "x\t?\tF"},
}, {
	Pattern:  `rows:Rows`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Lines: tableLines.Of(p, "rows")}, nil },
	Examples: []string{"1\t\t0\t1", "1.0. 1", "| 1 |  | 0 |"}, NearMisses: []string{"1 2 0"},
}, {
	Pattern: `[Find | установите | выясните | восстановите | помогите [Capital | ему | ей] (определить | восстановить | установить | понять)]
		(какому (столбцу | из столбцов) [Table] соответству* Variables [letters:Letters]
		| Variables [letters:Letters] соответству* (каждому | какому) (столбцу | из столбцов) [Table]
		| (порядок | расположение) (переменных [letters:Letters] [в (столбцах [Table] | таблице)] | столбцов)
		| как~ переменн~ [letters:Letters] (соответству* | стоит в | записана в) кажд~ (столбец | столбце | из столбцов) [Table]
		| как~ столбц~ [Table] соответству* Variables [letters:Letters]
		| в каком столбце [Table] (стоит | находится | записана) Variables [letters:Letters]
		| (заголовки | названия | имена) столбцов [Table]
		| в каком порядке [в Table] (записаны | расположены | идут | стоят | следуют) переменные [letters:Letters] [в (столбцах [Table] | Table)]
		| соответствие (между столбцами [Table] и переменными | столбцов [Table] [и] переменн~) [letters:Letters])`,
	Build:    asking(whichOrder),
	Examples: []string{"Определите, какому столбцу таблицы соответствует каждая из переменных w, x, y, z"},
}, {
	Pattern: `[и] (Write | [в ответе] перечислите) [(последовательность | строку) из] [n:Number] Answer [letters:Letters] [подряд | Unspaced]
		(InOrder [слева направо] | слева направо | &(End | подряд | Unspaced)) [подряд]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Asks: whichOrder, Letters: letterList.Of(p, "letters"), LetterCount: p.Number("n")}, nil
	},
	Examples: []string{"Запишите переменные a, b, c в таком порядке, в каком они стоят в таблице"},
}, {
	Pattern: `сначала [идет] букв~ соответствующ~ %1 столбцу {(затем | потом | далее) букв~ соответствующ~ next:Ordinal столбцу}
		[и (т д | так далее)]`,
	Build:    inOrder,
	Examples: []string{"сначала буква, соответствующая первому столбцу; затем буква, соответствующая 2-му столбцу, и т. д"},
}, {
	Pattern: `RunOn [NoDividers] | NoDividers | [ответ Put | Write] (строчными | маленькими) [латинскими] буквами
		| (ответ Put | Put ответ) Unspaced`,
	Examples: []string{"Буквы в ответе пишите подряд, никаких разделителей между буквами ставить не нужно"},
}, {
	Pattern: `например sample:Word End`,
	Build: func(p grammar.Parts) (facts, error) {
		letters := strings.Split(p.Raw("sample"), "")
		if slices.Sort(letters); len(letters) < 3 || strings.Trim(p.Raw("sample"), "abcdwxyz") != "" {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Letters: strings.Join(letters, "")}, nil
	},
	Examples:   []string{"например: zxy"},
	NearMisses: []string{"например, наоборот"},
}, {
	Pattern: `(пример [.] | например) если {[а | и] place:Ordinal [столбцу] [соответству*] [переменная] letter:LogicFormula}
		[то] (ответ | ответом будет | в ответе (нужно | следует | надо) (написать | записать)) answer:Word`,
	Build: func(p grammar.Parts) (facts, error) {
		if e, err := toldByColumns(p); err != nil || e.Columns != e.Answer {
			return facts{}, grammar.ErrNoSense
		}
		return facts{}, nil
	},
	Examples:   []string{"Например, если первому столбцу соответствует b, а второму a, то ответ: ba"},
	NearMisses: []string{"Например, если первому столбцу соответствует b, а второму a, то ответ: ab"},
}, {
	Pattern: `сколькими способами можно (поставить в соответствие | сопоставить) переменные [letters:Letters] столбцам Table
		[опираясь на информацию из данного фрагмента]`,
	Build:    asking(howManyOrders),
	Examples: []string{"Сколькими способами можно сопоставить переменные x, y, z столбцам таблицы"},
}}))

func inOrder(p grammar.Parts) (facts, error) {
	for i, place := range p.Numbers("next") {
		if place != int64(i)+2 {
			return facts{}, grammar.ErrNoSense
		}
	}
	return facts{}, nil
}

// example is a worked example: a small task and its answer.
type example struct {
	Task facts
	// Columns is the answer as it is told column by column.
	Columns, Answer string
}

const (
	exampleTask   grammar.Category[facts]   = "ExampleTask"
	exampleAnswer grammar.Category[example] = "ExampleAnswer"
)

// toldByColumns reads an answer that is told column by column, and then as a word.
func toldByColumns(p grammar.Parts) (example, error) {
	e := example{Answer: inLatin(p.Raw("answer"))}
	for i, letter := range formula.Logic.All(p, "letter") {
		if e.Columns += letter.Name; p.Numbers("place")[i] != int64(i)+1 {
			return e, grammar.ErrNoSense
		}
	}
	return e, nil
}

var examples = grammar.Join(exampleTask.Rules([]rule{{
	Pattern: `[пусть | если бы] ((задан~ | дан~) [логическ~] выражение | функция [Name] [была] (задана | зада*) выражением) f:LogicFormula
		[зависящ~ от Number переменных [Letters]] [и | а] [был~ [бы]] [Shown] [его | ее] Fragment [About]
		[(имеет | имел~ бы) [следующий | такой] вид] [.]
		{Heading | '?' | head:LogicFormula &Rows} [rows:Rows]`,
	Build: func(p grammar.Parts) (facts, error) {
		f, err := formulas(p)
		f.Lines = tableLines.Of(p, "rows")
		for _, head := range formula.Logic.All(p, "head") {
			if head.Op != nil || head.Name != "F" {
				f.Formulas = append(f.Formulas, head)
			}
		}
		return f, err
	},
	Examples: []string{"Пусть задано выражение x → y и таблица истинности:\n? ? F\n0 1 0"},
}}), exampleAnswer.Rules([]grammar.Rule[example]{{
	Pattern: `(тогда | то | в (этом | таком) случае) [бы] {[а | и] place:Ordinal столбцу [соответству* [бы]] [переменная]
		letter:LogicFormula} [.]
		[и] в ответе (нужно | следует | надо | следовало бы | нужно было бы) [было] (написать | записать) answer:Word`,
	Build:    toldByColumns,
	Examples: []string{"Тогда первому столбцу соответствует y, а второму столбцу – x. В ответе нужно написать: yx"},
}, {
	Pattern: `в этом случае переменные можно расставить любым способом значит ответом будет [число] n:Number`,
	Build: func(p grammar.Parts) (example, error) {
		return example{Answer: strconv.FormatInt(p.Number("n"), 10)}, nil
	},
	Examples: []string{"В этом случае переменные можно расставить любым способом, значит, ответом будет 2"},
}}), sentence.Rules([]rule{{
	Pattern: `(пример [.] | например) task:ExampleTask [.] answer:ExampleAnswer`,
	Build: func(p grammar.Parts) (facts, error) {
		e := exampleAnswer.Of(p, "answer")
		if e.Task = exampleTask.Of(p, "task"); !e.isRight() {
			return facts{}, grammar.ErrNoSense
		}
		return facts{}, nil
	},
	Examples:   []string{"Пример. Пусть дано выражение x → y и фрагмент:\n0 1 0\nТогда в ответе нужно написать yx"},
	NearMisses: []string{"Пример. Пусть дано выражение x → y и фрагмент:\n0 1 0\nТогда в ответе нужно написать xy"},
}}))

// isRight solves an example. Its table has no empty cells, so its lines may break anywhere.
func (e example) isRight() bool {
	p, err := e.Task.functions()
	digits, width := digitsOf(e.Task.Lines), len(p.letters)+1
	if err != nil || len(p.functions) > 1 || len(digits) > width*maxRows || e.Columns != "" && e.Columns != e.Answer {
		return false
	}
	if digits == "" || len(digits)%width != 0 {
		// The table was a picture, or is damaged.
		_, isOrder := p.readOrder(e.Answer)
		return isOrder && e.Columns != ""
	}
	for row := range slices.Chunk([]byte(digits), width) {
		p.rows = append(p.rows, string(row))
	}
	orders := p.orders()
	return slices.Equal(orders, []string{e.Answer}) || strconv.Itoa(len(orders)) == e.Answer
}
