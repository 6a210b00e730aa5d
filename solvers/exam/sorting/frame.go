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
		| смогли | смог | смогла | удалось | возможно | будет можно | можно будет | сумеет | сумеют | успеет | успеют`,
	"Id":    `id | идентификатор~ | [идентификационн~ | личн~ | уникальн~] (номер~ | код~) [id]`,
	"InRow": `(идущ~ | расположенн~ | стоящ~) подряд | подряд [идущ~ | расположенн~] | последовательн~`,
	"File":  `[входн~ | исходн~ | текстов~ | прилагаем~] файл~ [FileName]`,
	"Has": `наход* | записан~ | содерж* | указан~ | дан~ | задан~ | приведен~ | представлен~ | стоит | стоят | расположен~
		| перечислен~ | располага* | следует | следуют | идет | идут | хранится | хранятся | вводится | вводятся | подается | подаются
		| имеется | имеются | есть | описан~`,
	"Whole": `цел~ | натуральн~ | положительн~ | неотрицательн~ | различн~ | четн~`,
	"Big":   `Number [Super | ^ Number | Line 0]`,
	// Bounds are never enforced: the files of published tasks exceed them.
	"Bounds": `[Every] [Copula] Whole {[и] Whole} [числ~]
		| [Every] [котор~] [и] (не (превыша* | превосход* | больш~ | более) [чем] | меньш~ | до) Big
		| [Every] [(в | из) (диапазон~ | предел~ | интервал~)] от Number до Big [включительно]
		| [Number Below] Var {, Var} Below Big | Spacing | [%1 число] не превышает [значения] Var [а %2 Var]`,
	"Every":  `(все | оба | эти) [эти] [числа | значения] [в File] | каждое из (которых | чисел | них) | каждое [число | значение] | числа`,
	"Copula": `являются | является`,
	"Below":  `≤ | < | < = | ⩽`,
	"Spacing": `[кажд~ | данные для кажд~ Record] [число | значение] (в | на) (отдельной | новой | своей) строке
		| по 1 [числу] (в | на) [каждой] (строке | строку)
		| в (произвольном | случайном) порядке | [записанн~] через пробел
		| (разделенн~ | разделены | отделенн~) [друг от друга] [1] (пробел~ | табуляци~)`,
	"Numbers": `{Whole} (числ~ | чисел | значени~) {Bounds}`,
	"Minutes": `(в минутах | количество минут) [прошедших] [(от | с) ([момента] начала (суток | [рабочего] дня) | полуночи)]`,
	"Day": `в течение (24 (ч | часов | часа) | [1 | календарных | этих] суток | [1 | этого | рабочего] дня) | в этот день | за (день | сутки)
		| за (этот | весь | рабочий) день | за эти сутки | за 24 (ч | часа)`,
	"Requests": `заявки | About заявках | (список | перечень) заявок`,
	"About":    `(информаци~ | сведения | данные) (о | об)`,
	"Possibly": `как можно (больше | больш~ Count) | Most Count`,
	// AtBest ties the second number to the best first one, as every family does anyway.
	"AtBest": `при этом | в этом случае | при (таком | этом) (количестве [Things] | условии)
		| при (таком | этом) (выборе | расписании | отборе) | в таком случае | при (этих | таких) условиях`,
	"Sought": `иском~ | найденн~ | требуем~`,
	"What":   `как~ | каков~ | чему (равен | равна | равно)`,
	"Then":   `и | а | [а | и] (затем | потом | далее | после (него | этого)) | [а] также | кроме того`,
	"Several": `если ((таких | подходящих) (Things | вариантов) | Things удовлетворяющих [этому] условию)
			[окажется | будет | найдется] (несколько | (больше | более) 1) [то]
		| (если (есть | существует | найдется | имеется) несколько | при наличии нескольких) (таких | подходящих) (Things | вариантов) [то]`,
	"Choose": `Write | Find | [нужно | надо | необходимо | следует] (выберите | выбрать | выбирается | выбирают | возьмите | взять)`,
	"Wants":  `(хочет | хотят | стремится | стремятся | старается | стараются | планирует | решил~ | нужно | необходимо | требуется | надо)`,
	"Numbered": `(пронумерован~ | пронумерованн~ | нумеруются) [подряд] [натуральными | целыми] [числами] [по порядку]
		([начиная] с (единицы | 1) | (от | с) (единицы | 1) (до | по) Var)`,
	"AnswerIs": `[правильн~ | верн~] ответ~ [(для | к | в | на) [приведенн~ | эт~ | данн~] пример~] {Link} [будет]
			[являться | является | будут | являются | должен быть | служит]
		| в ответ~ [{Link}] (нужно | надо | следует | необходимо) [было бы] (указать | записать) | программа должна вывести
		| условию задачи удовлетворяет (ответ | &пара)
		| (пример выходных данных | выходные данные) [для приведенного [выше] примера [входных данных]]`,
	"List":   `[Dash | №] Number {[и | или] [№] (Number | Fraction)}`,
	"Sum":    `Number {(+ | - | '*' | · | × | / | =) Number}`,
	"Nth":    `Number | Ordinal`,
	"Spans":  `{[и] ([(от | с | со)] Nth [минут~] (до | по | -) Nth [минут~] | между Number и Number)}`,
	"Equals": `[равен | равна | равно | равны | составляет | составит | составил~ | будет [равен | равна | равно] | это | Dash | =]`,
	"Link": `(при | для) (таких | этих | данных | указанных | приведенных) [исходных | входных] (данных | условиях)
		| по (этим | таким) данным | для (такого | этого | данного) (набора | файла) [данных | Things] | как видно | действительно
		| потому что | поскольку
		| (в | для) [данн~ | эт~ | приведенн~ [выше] | указанн~ | рассмотренн~] (пример~ | случае) | в обоих случаях
		| а | и | при этом | т [.] е [.] | то есть | так как | поэтому | тогда | значит | например | таким образом
		| следовательно | итого | соответственно | здесь | а затем | после этого`,
})

var frame = grammar.Join(frameWords, table.Custom(readTable), value.Rules([]grammar.Rule[int64]{
	{Pattern: `n:Number`, Build: captured, Examples: []string{"7"}},
	grammar.Means[int64](fromFile, `Var`, "K"),
}), extreme.Rules([]grammar.Rule[int64]{
	grammar.Means[int64](1, `Most`, "наибольшим"),
	grammar.Means[int64](0, `Least`, "минимально возможный"),
}), share.Rules([]grammar.Rule[int64]{
	{Pattern: `n:Number ('%' | процент~)`, Build: captured, Examples: []string{"20%"}},
	grammar.Means[int64](25, `четверт~`, "четверти"),
	grammar.Means[int64](50, `половин~`, "половине"),
}), listed.Rules([]grammar.Rule[int64]{{
	Pattern:  `n:Ordinal {[и] n:Ordinal}`,
	Build:    func(p grammar.Parts) (int64, error) { return int64(len(p.Numbers("n"))), nil },
	Examples: []string{"первый, третий и шестой"},
}}), grammar.Synonyms(map[string]string{
	// Ordered is a promise that each solver checks for itself.
	"Ordered": `%2 число [в каждой строке | в паре] [всегда] больше %1 | время окончания [всегда] (больше | позже) времени начала
		| время начала [всегда] [строго] меньше времени окончания`,
	"Means": `обознача* | означа* | задающ~ | задает | показывает | равн~ | которые обозначают | это`,
	"Label": `[[1] Numbers] [Var {Bounds} [1 Numbers | Numbers]] [Means] [соответственно]`,
}), fieldList.Rules([]wording{{
	Pattern: `[[по] (count:Number | pair:пар~) Numbers] [Var [и] Var {[и] Var} {Bounds}]
		[сначала | [.] nth:%1 [число | из них]] Label f:Field [Var] {Bounds} [за некоторый период времени]
		{([Then] | [. | Then] nth:Ordinal [число | из них]) Label f:Field [Var] {Bounds}} [соответственно {Bounds}]`,
	Build: func(p grammar.Parts) (meaning, error) {
		m, err := field.Merged("f")(p)
		if count := int64(len(m.Terms)); p.Has("count") && p.Number("count") != count || p.Has("pair") && count != 2 {
			return m, grammar.ErrNoSense
		}
		for i, nth := range p.Numbers("nth") {
			if nth != int64(i+1) {
				return m, grammar.ErrNoSense
			}
		}
		return m, err
	},
	Examples:   []string{"число N — количество записей (не более 500)", "одно число. Первое число означает количество строк"},
	NearMisses: []string{"два числа: количество записей", "число записей, третье число — количество строк"},
}}), field.Rules([]wording{
	names(total, `Count (записей | строк [с данными]) [в (File | журнале | протоколе | списке | базе [данных])]`, "число записей"),
	names(total, `n {Bounds} &(End | , | ;)`, "N"),
}), remark.Rules([]wording{{
	Pattern: `[выбираем | получаем] q:Quantity [AtBest] Equals [Sum =] n:Number [мин [.] | минут~ | рубл~ | руб [.] | единиц~]`,
	Build: func(p grammar.Parts) (meaning, error) {
		return meaning{Facts: []fact{{quantity.Of(p, "q").Terms[0], p.Number("n")}}}, nil
	},
	Examples: []string{"максимум равен 3 + 4 = 7"},
},
	states(`пример [организации данных] [File] приведен для n:Number (Things | записей)`, "пример приведён для пяти записей"),
	states(`условию [задачи] удовлетворя* [Number] пар~ чисел List`, "условию удовлетворяют две пары чисел: 1 и 2, 4 и 7"),
}), question.Rules([]wording{{
	Pattern: `[сначала | 1 ')' | %1 [число]] [What] [Sought] q:Quantity
		{[[.] Then | 2 ')' | [Then] %2 [число]] [Find | Put] [What] [AtBest] [(может | будет) [быть]] [AtBest] [Sought] q:Quantity [AtBest]}
		['(' &Several tie:Story]`,
	Build: func(p grammar.Parts) (meaning, error) {
		return grammar.Merge(append(quantity.All(p, "q"), story.All(p, "tie")...)...)
	},
	Examples: []string{"сначала минимум, затем максимум"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `Start ([описание | формат] (входн~ | выходн~ | исходн~) (данн~ | файла)
			[(представлены | находятся | записаны | содержатся | приведены) в File [следующим образом]]
		| (Write | программа должна вывести | ответом являются) [эти] 2 [найденных] Numbers [в 1 строке] [в (указанном | том же) порядке] End
		| [Write] 2 Numbers искомые (Id Things | значения | величины) в порядке указанном в условии [задачи] End
		| гарантируется что (ответ | решение) (существует | единственн~ | определяется однозначно) End
		| задание выполняется с использованием прилагаем~ [к заданию] файл~ | [типовой] пример имеет иллюстративный характер
		| гарантируется что [все] Id [Things] (различны | уникальны | не повторяются)
		| [все] (данные | числа) [в строках [File]] (отделены | разделены) [1] пробел~
		| [гарантируется что] (Bounds | Ordered) {[и] (Bounds | Ordered)} End)`,
	Examples: []string{"Входные данные записаны в файле 26.txt", "Все числа натуральные, не больше 500"},
}, {
	Pattern: `[при этом | причем | (известно | считается | считайте | будем считать) что | а | и | но | однако | поэтому | также
		| то есть] s:Story`,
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
		[(описывает | соответствует) [1] Record [и] | Has (About | описани~) [1 | кажд~ | очередн~] Record]
		[через пробел] [Has [через пробел]] f:Fields`,
	Build: func(p grammar.Parts) (facts, error) {
		m := fieldList.Of(p, "f")
		return facts{Columns: m.Terms, Rules: m.Facts}, nil
	},
	Examples: []string{"Каждая из следующих N строк содержит число записей"},
}, {
	Pattern: `[Given | Then] [[следует] Find | Wants узнать] q:Question &End`,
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
	Pattern: `[типовой] пример [организации | записи | содержимого] [(входных | исходных) данных | данных] [[в | во] File] [.]
		{r:Remark} t:Table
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
	// Record is what a line of the file is about.
	"Record": `Things | заявк~ | запис~ | клиент~ | посетител~ | пассажир~ | автомобил~ | билет~`,
	"Given": `[вам необходимо] по (заданн~ | этой | этим | данн~ | имеющ~ | имеющимся) (информации | данным | протоколу | списку)
		[(о | об) Known]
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
