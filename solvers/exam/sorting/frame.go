package sorting

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/grammar"
)

// Every family gives rules to these four categories.
const (
	// story is a clause of the plot, and remark one of the comment under the example.
	story  grammar.Category[meaning] = "Story"
	remark grammar.Category[meaning] = "Remark"
	// field is a number in the file, and quantity one in the answer.
	field    grammar.Category[meaning] = "Field"
	quantity grammar.Category[meaning] = "Quantity"
)

const (
	sentence  grammar.Category[facts]   = "Sentence"
	fieldList grammar.Category[meaning] = "Fields"
	question  grammar.Category[meaning] = "Question"
	table     grammar.Category[[]int64] = "Table"
	value     grammar.Category[int64]   = "Value"
	extreme   grammar.Category[int64]   = "Extreme"
	listed    grammar.Category[int64]   = "Listed"
	share     grammar.Category[int64]   = "Share"
)

type fact struct {
	Name  term
	Value int64
}

// meaning is the fields or quantities that a phrase names, and the numbers that it states.
type meaning struct {
	Terms []term
	Facts []fact
	// Defined are the quantities that it says in full. A bare «количество коробок» only refers to one.
	Defined []term
}

type facts struct {
	Rules           []fact
	Header, Columns []term
	// Asked is the question in the story, and Written the order of the answer.
	Asked   []term
	Written *[]term
	Defined []term
	Example *example
	// Own is data that the statement holds in place of a file.
	Own *[]int64
}

type example struct {
	Numbers, Answer []int64
	// Facts are rules that differ in the example, and values that it claims.
	Facts []fact
}

type wording = grammar.Rule[meaning]

// maxRepeats bounds the fields of one kind in a record.
const maxRepeats = 50

// capturesIn lists the distinct names that stand before a colon.
func capturesIn(pattern string) []string {
	var captures []string
	parts := strings.Split(pattern, ":")
	for _, part := range parts[:len(parts)-1] {
		captures = append(captures, part[len(strings.TrimRight(part, "abcdefghijklmnopqrstuvwxyz")):])
	}
	slices.Sort(captures)
	return slices.Compact(captures)
}

// states makes a rule in which each capture gives its number to the term of its name.
func states(pattern, example string, fixed ...fact) wording {
	return names("", pattern, example, fixed...)
}

// names is states for a field or a quantity. The capture «times» repeats a field.
func names(name term, pattern, example string, fixed ...fact) wording {
	build := func(p grammar.Parts) (meaning, error) {
		m := meaning{Facts: slices.Clone(fixed)}
		if name != "" {
			m.Terms, m.Defined = []term{name}, []term{name}
		}
		for _, capture := range capturesIn(pattern) {
			for _, n := range p.Numbers(capture) {
				switch {
				case n > maxValue, capture == "times" && (n < 1 || n > maxRepeats):
					return m, grammar.ErrNoSense
				case capture == "times":
					m.Terms = slices.Repeat([]term{name}, int(n))
				default:
					m.Facts = append(m.Facts, fact{term(capture), n})
				}
			}
		}
		return m, nil
	}
	return wording{Pattern: pattern, Build: build, Examples: []string{example}}
}

// echoes is names for a quantity in short, which some other phrase must define.
func echoes(name term, pattern, example string) wording {
	return wording{Pattern: pattern, Build: grammar.Is(meaning{Terms: []term{name}}), Examples: []string{example}}
}

func yes(name term) fact { return fact{name, 1} }
func no(name term) fact  { return fact{name, 0} }

var frameWords = grammar.Synonyms(map[string]string{
	"Var":   `n | к | м | s | l | q | d | r | p | t | v`,
	"Most":  `(максимальн~ | наибольш~ | максимально | сам~ больш~) [возможн~]`,
	"Least": `(минимальн~ | наименьш~ | минимально | сам~ маленьк~) [возможн~]`,
	"Count": `[общ~ | суммарн~] (количеств~ | числ~)`,
	"Which": `котор~`,
	"Can": `можно | может | могут | сможет | смогут | удастся | получится | мог | могло | могли
		| смогли | смог | удалось | возможно | будет можно`,
	"Id":    `id | идентификатор~ | [идентификационн~ | личн~ | уникальн~] (номер~ | код~) [id]`,
	"InRow": `(идущ~ | расположенн~ | стоящ~) подряд | подряд [идущ~ | расположенн~] | последовательн~`,
	"File":  `[входн~ | исходн~ | текстов~ | прилагаем~] файл~ [FileName]`,
	"Has": `наход* | записан~ | содерж* | указан~ | дан~ | задан~ | приведен~ | представлен~ | стоит | стоят | расположен~
		| перечислен~ | располага* | следует | следуют | идет | идут | хранится | хранятся | вводится | вводятся | подается`,
	"Whole": `цел~ | натуральн~ | положительн~ | неотрицательн~ | различн~ | четн~`,
	"Big":   `Number [Super | ^ Number]`,
	// Bounds are never enforced: the files of published tasks exceed them.
	"Bounds": `[все [числа | значения] | каждое из (чисел | них) | оба [числа] | числа] Whole {Whole} [числ~]
		| [(все | оба) [числа | значения] | каждое из (которых | чисел | них) | каждое [число] | числа] 
			[котор~] не (превыша* | превышающ~ | превосход* | превосходящ~ | больш~ | более) Big
		| [в (диапазоне | пределах | интервале)] от Number до Big [включительно] | [Number (≤ | <)] Var {, Var} (≤ | <) Big
		| [кажд~] [число | значение] (в | на) (отдельной | новой) строке | по 1 [числу] (в | на) [каждой] строке | в произвольном порядке
		| [записанн~] через пробел | (разделенн~ | разделены | отделенн~) [друг от друга] [1] пробел~
		| [%1 число] не превышает [значения] Var [а %2 Var]`,
	"Numbers": `{Whole} (числ~ | чисел | значени~) {Bounds}`,
	"Minutes": `в минутах [прошедших] [(от | с) (начала (суток | дня) | полуночи)]`,
	"Day": `в течение (24 (ч | часов | часа) | [1 | календарных | этих] суток | [1 | этого | рабочего] дня) | в этот день | за (день | сутки)
		| за (этот | весь | рабочий) день | за эти сутки | за 24 (ч | часа)`,
	"Requests": `заявки | (информаци~ | сведения | данные) о заявках | список заявок`,
	// AtBest ties the second number to the best first one, as every family does anyway.
	"AtBest": `при этом | в этом случае | при (таком | этом) (количестве [Things] | условии)
		| при (таком | этом) (выборе | расписании) | в таком случае`,
	"What": `как~ | каков~ | чему (равен | равна | равно)`,
	"Then": `и | а | [а | и] (затем | потом | далее) | а также`,
	"Several": `если ((таких | подходящих) Things | Things удовлетворяющих условию)
			[окажется | будет | найдется] (несколько | больше 1) [то]
		| если (есть | существует | найдется) несколько (таких | подходящих) Things [то]`,
	"Choose": `Put | [нужно | надо | необходимо | следует] (выберите | выбрать | выбирается | выбирают | возьмите) | в ответе Put`,
	"Wants":  `(хочет | хотят | стремится | старается | стараются | планирует | нужно | необходимо | требуется | надо)`,
	"Numbered": `(пронумерован~ | пронумерованн~ | нумеруются) [подряд] [натуральными | целыми] [числами] [по порядку]
		([начиная] с (единицы | 1) | от 1 до Var)`,
	"AnswerIs": `[правильн~ | верн~] ответ~ [(для | к | в) [приведенн~ | эт~ | данн~] пример~] {Link} [будет] [являться | является | будут | являются]
		| в ответе (нужно | надо | следует | необходимо) (указать | записать) | условию задачи удовлетворяет &пара`,
	"List":   `Number {[и | или] (Number | Fraction)}`,
	"Sum":    `Number {(+ | - | '*' | / | =) Number}`,
	"Equals": `[равен | равна | равно | равны | составляет | составит | будет | это | Dash | =]`,
	"Link": `(при | для) (таких | этих | данных | указанных | приведенных) [исходных | входных] (данных | условиях)
		| (в | для) [данн~ | эт~ | приведенн~ | указанн~] (пример~ | случае) | в обоих случаях
		| а | и | при этом | т [.] е [.] | то есть | так как | поэтому | тогда | значит | например | таким образом
		| следовательно | итого | соответственно | здесь | а затем | после этого`,
})

var frame = grammar.Join(frameWords, table.Custom(readTable), value.Rules([]grammar.Rule[int64]{
	{Pattern: `n:Number`, Build: captured, Examples: []string{"7"}},
	{Pattern: `Var`, Build: grammar.Is[int64](fromFile), Examples: []string{"K"}},
}), extreme.Rules([]grammar.Rule[int64]{
	{Pattern: `Most`, Build: grammar.Is[int64](1), Examples: []string{"наибольшим"}},
	{Pattern: `Least`, Build: grammar.Is[int64](0), Examples: []string{"минимально возможный"}},
}), share.Rules([]grammar.Rule[int64]{
	{Pattern: `n:Number ('%' | процент~)`, Build: captured, Examples: []string{"20%"}},
	{Pattern: `четверт~`, Build: grammar.Is[int64](25), Examples: []string{"четверти"}},
	{Pattern: `половин~`, Build: grammar.Is[int64](50), Examples: []string{"половине"}},
}), listed.Rules([]grammar.Rule[int64]{{
	Pattern:  `n:Ordinal {[и] n:Ordinal}`,
	Build:    func(p grammar.Parts) (int64, error) { return int64(len(p.Numbers("n"))), nil },
	Examples: []string{"первый, третий и шестой"},
}}), grammar.Synonyms(map[string]string{
	// Ordered is a promise that each solver checks for itself.
	"Ordered": `%2 число [в каждой строке | в паре] [всегда] больше %1 | время окончания [всегда] больше времени начала`,
	"Label":   `[[1] Numbers] [Var {Bounds}] [обозначающ~ | означающ~ | задающ~ | равн~ | которые обозначают] [соответственно]`,
}), fieldList.Rules([]wording{{
	Pattern: `[[по] (count:Number | pair:пар~) Numbers] [сначала | это] Label f:Field [Var] {Bounds}
		{[Then] Label f:Field [Var] {Bounds}} [соответственно {Bounds}]`,
	Build: func(p grammar.Parts) (meaning, error) {
		m, err := field.Merged("f")(p)
		if count := int64(len(m.Terms)); p.Has("count") && p.Number("count") != count || p.Has("pair") && count != 2 {
			return m, grammar.ErrNoSense
		}
		return m, err
	},
	Examples: []string{"число N — количество записей (не более 500)"}, NearMisses: []string{"два числа: количество записей"},
}}), field.Rules([]wording{
	names(total, `Count (записей | строк [с данными]) [в (File | журнале | протоколе | списке | базе [данных])]`, "число записей"),
}), question.Rules([]wording{{
	Pattern: `[сначала | 1 ')'] [What] [искомое | искомый | найденн~] q:Quantity
		{[[.] Then | 2 ')'] [Find | Put] [What] [AtBest] [(может | будет) [быть]] [AtBest] q:Quantity [AtBest]}
		['(' &Several tie:Story]`,
	Build: func(p grammar.Parts) (meaning, error) {
		return grammar.Merge(append(quantity.All(p, "q"), story.All(p, "tie")...)...)
	},
	Examples: []string{"сначала минимум, затем максимум"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `Start ([описание | формат] (входн~ | выходн~ | исходн~) (данн~ | файла)
			[(представлены | находятся | записаны | содержатся | приведены) в File [следующим образом]]
		| Write 2 Numbers [через пробел | в 1 строке] End
		| [Write] 2 Numbers искомые (Id Things | значения | величины) в порядке указанном в условии [задачи] End
		| гарантируется что (ответ | решение) (существует | единственн~ | определяется однозначно) End
		| задание выполняется с использованием прилагаем~ [к заданию] файл~ | [типовой] пример имеет иллюстративный характер
		| [все] (данные | числа) [в строках [File]] (отделены | разделены) [1] пробел~
		| [гарантируется что] (Bounds | Ordered) {[и] (Bounds | Ordered)} End)`,
	Examples: []string{"Входные данные записаны в файле 26.txt", "Все числа натуральные, не больше 500"},
}, {
	Pattern: `[при этом | причем | известно что | считается что | а | и | но | однако | поэтому] s:Story`,
	Build: func(p grammar.Parts) (facts, error) {
		m := story.Of(p, "s")
		return facts{Rules: m.Facts, Defined: m.Defined}, nil
	},
	Examples: []string{"Дан список"},
}, {
	Pattern: `[и | а] ((в | во) (%1 | %2) строке [File] | (%1 | %2) строка [File] | во %2 | в начале File
		| в File в %1 строке | File (в %1 строке содержит | содержит в %1 строке)) [Has] f:Fields`,
	Build: func(p grammar.Parts) (facts, error) {
		m := fieldList.Of(p, "f")
		return facts{Header: m.Terms, Rules: m.Facts}, nil
	},
	Examples: []string{"В первой строке файла записано количество записей N"},
}, {
	Pattern: `[и | а] [далее | затем] ([в] ([кажд~ [из]] [n] (следующ~ | последующ~ | остальн~ | оставшихся) [n] | кажд~ из n | в n)
			(строк~ | строк) [File] | (следует | следуют | идет | идут) n строк ([в] кажд~ [из которых | из них] | содержащих))
		[(описывает | соответствует) 1 (Things | заявк~) и | Has (информаци~ | данные | сведения) об 1 Things]
		[через пробел] [Has [через пробел]] f:Fields`,
	Build: func(p grammar.Parts) (facts, error) {
		m := fieldList.Of(p, "f")
		return facts{Columns: m.Terms, Rules: m.Facts}, nil
	},
	Examples: []string{"Каждая из следующих N строк содержит число записей"},
}, {
	Pattern: `[Given] [Find] q:Question &End`,
	Build: func(p grammar.Parts) (facts, error) {
		m := question.Of(p, "q")
		return facts{Asked: m.Terms, Rules: m.Facts, Defined: m.Defined}, nil
	},
	Examples: []string{"Найдите минимум и максимум"}, NearMisses: []string{"Найдите минимум или максимум"},
}, {
	Pattern: `(Write | программа должна вывести | Start &(2 Numbers)) [через пробел] [2 Numbers] [через пробел] q:Question &End`,
	Build: func(p grammar.Parts) (facts, error) {
		m := question.Of(p, "q")
		return facts{Written: &m.Terms, Rules: m.Facts, Defined: m.Defined}, nil
	},
	Examples: []string{"В ответе запишите два целых числа: максимум, а затем минимум"},
}, {
	Pattern: `[типовой] пример [организации | записи] [(входных | исходных) данных | данных] [[в | во] File] [.] {r:Remark} t:Table
		{[.] {Link} r:Remark} [[.] {Link} AnswerIs {r:Remark} [[пара] (числа | чисел)] a:Table [(и | ,) b:Table] {[.] {Link} r:Remark}]`,
	Build: func(p grammar.Parts) (facts, error) {
		m, err := remark.Merged("r")(p)
		answer := slices.Concat(table.Of(p, "a"), table.Of(p, "b"))
		return facts{Example: &example{Numbers: table.Of(p, "t"), Answer: answer, Facts: m.Facts}}, err
	},
	Examples: []string{"Пример входного файла:\n2\n10\n20\nОтвет для примера: 2 10"},
}, {
	Pattern: `данные задачи t:Table`,
	Build: func(p grammar.Parts) (facts, error) {
		own := table.Of(p, "t")
		return facts{Own: &own}, nil
	},
	Examples: []string{"Данные задачи:\n2\n10\n20"},
}}), grammar.Synonyms(map[string]string{
	"Given": `[вам необходимо] по (заданн~ | этой | этим | данн~) (информации | данным | протоколу) [(о | об) Known]
		| для данного (множества | набора) Things | (используя | по) (данные | данным) [из] File | вам (необходимо | нужно)
		| зная (Known | Count Things и их (размеры | массы | цены))`,
}))

func captured(p grammar.Parts) (int64, error) { return p.Number("n"), nil }

// readTable takes a run of integers from the source, since the tokens join «10 150» into one number.
func readTable(text *grammar.Text, at int) []grammar.Match[[]int64] {
	start := text.Tokens[at].Start
	rest := text.Source[start:]
	if end := strings.IndexFunc(rest, func(r rune) bool { return !unicode.IsSpace(r) && !strings.ContainsRune("0123456789-", r) }); end >= 0 {
		rest = rest[:end]
	}
	var numbers []int64
	for word := range strings.FieldsSeq(rest) {
		n, err := strconv.ParseInt(word, 10, 64)
		if err != nil || max(n, -n) > maxValue {
			return nil
		}
		numbers = append(numbers, n)
	}
	if numbers == nil {
		return nil
	}
	return []grammar.Match[[]int64]{{Value: numbers, End: start + len(strings.TrimRightFunc(rest, unicode.IsSpace))}}
}
