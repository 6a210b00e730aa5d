package measure

import (
	"math"

	"egebot/solvers/grammar"
)

// The categories of both tasks. Patterns also name Memory, Time, Frequency, Speed
// and Count, which are amounts, and the units MemoryUnit, TimeUnit and FrequencyUnit.
const (
	Sentence grammar.Category[Facts] = "Sentence"
	// Value is a positive number with no unit.
	Value grammar.Category[Amount] = "Value"
	// Name is what a fact is of. Each task gives it its rules.
	Name grammar.Category[string] = "Name"

	extreme    grammar.Category[Extreme] = "Extreme"
	bound      grammar.Category[Bound]   = "Bound"
	memoryUnit grammar.Category[Unit]    = "MemoryUnit"
)

// The roles of what is said about the answer.
const (
	AnswerUnit Role = "answer-unit"
	RoundDown  Role = "down"
	RoundUp    Role = "up"
	// RoundNearest may have an amount, of which the answer is a multiple.
	RoundNearest Role = "nearest"
)

// Rules read amounts, and the sentences on the form of the answer.
var Rules = grammar.Join(words, values, units, bounds, amounts, answers, Name.Rules(nil))

var words = grammar.Synonyms(map[string]string{
	"Is": `- | = | [- ] (это | равен | равн~ | составля* | составил~ | составит) | (был~ | будет | стал~ | оказал*) (равен | равн~)
		| (будет | должен | должна | может) (составлять | быть)`,
	"Which": `Find [приблизительно | примерно] [как~ | каков~ | чему (равен | равн~)] | каков~ [будет | был~]
		| (как~ | каков~) [(может | должен | должна | должно) быть | будет] | чему [будет] (равен | равн~) | оцените`,
	"HowMany":  `[Find [приблизительно | примерно]] (сколько | какое (количество | число)) [всего] | Find (количество | число)`,
	"Quantity": `количеств~ | числ~`,
	"Volume":   `[информационн~ | общ~ | суммарн~ | средн~ | итогов~] (объем~ | размер~ | вес~)`,
	"Needed": `необходим~ | нужн~ | нужен | надо | требу* | потребу* | потребова* | понадоб* | понадобится | придется | следует | необходимо
		| достаточн~ | хватит`,
	"Allot": `отвед* | отведен~ | отвод* | отводим~ | отвели | отвести | выдел* | зарезервир* | резервир* | использ* | задейств*
		| предусмотр* | затрач* | потрач* | расход* | израсход* | ушло | уходит | уйдет | приходится | выделить | дается`,
	"Occupy":  `занима* | занял~ | занять | заняли | займет | займут | занят~ | весит | весят | (будет | будут | может | могут) занимать`,
	"Storing": `(для | на | под | при) (хранени~ | сохранени~ | запис~ | размещени~ | кодировани~ | представлени~)`,
	"Store":   `хран* | сохран* | запис* | записа* | размест* | помест* | умест* | закодир*`,
	"Fit":     `поместится | поместятся | помещается | помещаются | уместится | уместятся | умещается | умещаются | войдет | влезет`,
	"Can":     `можно [было | будет] | мож* | могут | мог | могла | могло | могли | сможет | смогут | удастся | получится | возможно`,
	"Same":    `одинаков~ | (1 | одно | одним | одного) и (то | тот | та | тем | того) же | фиксированн~ | равн~ | постоянн~`,
	// Tightest is «одинаковое и минимально возможное целое число».
	"Tightest": `TightTrait {[и] TightTrait} Quantity`,
	"TightTrait": `Same | минимальн~ | наименьш~ | Possible | цел~ | необходим~ | достаточн~
		| для (всех | кажд~) (символ~ | пиксел~ | цвет~ | пользовател~ | объект~ | элемент~ | номер~ | парол~ | идентификатор~ | код~
		| запис~ | издели~) | для (этой | данной) части`,
	// Plain is a word that may name a thing or a place: it says nothing of amounts or of coding.
	"Plain": `!Loaded !Letter Word`,
	// Deals is what a firm or a person does in a story.
	"Deals": `выпуска* | производит | производят | изготавлива* | прода* | разрабатыва* | занимается | увлекается | проводит | проводится
		| организует | обслужива* | ведет учет | работает | открыл~ | купил~ | готовит`,
	"Loaded": `не | ни | нет | без | кроме | помимо | только | лишь | или | либо | если | но | чем | для | из | по | до | от | при | за | на
		| со | об | что | как | кажд~ | все | всех | люб~ | несколько | нескольк~ | более | менее | больш~ | меньш~ | половин~ | част~
		| треть | четверть | дважды | трижды | раз~ | пар~ | десятк~ | сотен | сотн~ | дюжин~ | тыс | млн | млрд | двойн~ | тройн~
		| четн~ | нечетн~ | копи~ | дублир* | резервн~ | сжат~ | контрольн~ | дополнительн~ | символ~ | знак~ | букв~ | цифр~
		| пиксел~ | цвет~ | повторно | снова | заново | еще | обратно | исходн~ | оригинальн~ | несжат~ | сжати~ | заголовок | заголовк~
		| прозрачност~ | формат~ | режим~ | качеств~ | моно | стерео | квадро | Quantity | Extreme | MemoryUnit | TimeUnit`,
})

func raised(base int64) func(grammar.Parts) (Amount, error) {
	return func(p grammar.Parts) (Amount, error) {
		value := math.Pow(float64(base), float64(p.Number("exponent")))
		if value > 1e18 {
			return Amount{}, grammar.ErrNoSense
		}
		return Whole(int64(value), ""), nil
	}
}

const numeral grammar.Category[Amount] = "Numeral"

var values = grammar.Join(numeral.Rules([]grammar.Rule[Amount]{{
	Pattern: `n:(Number | Fraction)`,
	Build: func(p grammar.Parts) (Amount, error) {
		token := p.Tokens("n")[0]
		return Whole(1, "").Scaled(token.Value, token.Scale)
	},
	Examples: []string{"65 536", "1,5", "двадцати"}, NearMisses: []string{"0"},
}, {
	Pattern: `2 (exponent:Super | ^ exponent:Number | в степени exponent:Number)`, Build: raised(2),
	Examples: []string{"2²⁴", "2^16"}, NearMisses: []string{"2^100"},
}, {
	Pattern: `10 (exponent:Super | ^ exponent:Number)`, Build: raised(10), Examples: []string{"10⁶"},
}}), Value.Rules([]grammar.Rule[Amount]{{
	Pattern: `v:Numeral`, Build: numeral.From("v"), Examples: []string{"12"},
}, {
	Pattern: `v:Numeral (thousand:(!Digits 1000 | тыс [.]) | !Digits 1000000 | млн [.])`,
	Build: func(p grammar.Parts) (Amount, error) {
		if p.Has("thousand") {
			return numeral.Of(p, "v").Scaled(1e3, 1)
		}
		return numeral.Of(p, "v").Scaled(1e6, 1)
	},
	Examples: []string{"1 миллион", "1,5 млн", "20 тысяч"}, NearMisses: []string{"2, 1000"},
}, {
	Pattern: `v:Numeral (= | '(') w:Numeral`,
	Build: func(p grammar.Parts) (Amount, error) {
		v, w := numeral.Of(p, "v"), numeral.Of(p, "w")
		if lost, ok := Unflattened(v); ok && lost == w {
			return w, nil
		}
		if v != w {
			return v, grammar.ErrNoSense
		}
		return v, nil
	},
	Examples: []string{"2¹⁶ = 65536", "216 = 65 536", "256 (2⁸)"}, NearMisses: []string{"2¹⁶ = 65535"},
}}))

// Unflattened gives the power of two that a paste would have turned into an amount: 2²⁴ for 224.
func Unflattened(a Amount) (Amount, bool) {
	switch {
	case a.Den == 1 && 28 <= a.Num && a.Num <= 29:
		a.Num = 1 << (a.Num - 20)
	case a.Den == 1 && 210 <= a.Num && a.Num <= 248:
		a.Num = 1 << (a.Num - 200)
	default:
		return a, false
	}
	return a, true
}

func unit(u Unit, pattern, example string) grammar.Rule[Unit] {
	return grammar.Rule[Unit]{Pattern: pattern, Build: grammar.Is(u), Examples: []string{example}}
}

var units = grammar.Join(memoryUnit.Rules([]grammar.Rule[Unit]{
	unit(Bit, `бит~ | двоичн~ разряд~`, "битов"),
	unit(Kbit, `кбит~ | килобит~`, "Кбит"),
	unit(Mbit, `мбит~ | мегабит~`, "Мбит"),
	unit(Byte, `байт~`, "байтах"),
	unit(Kbyte, `кбайт~ | килобайт~ | кб | kb`, "Кб"),
	unit(Mbyte, `мбайт~ | мегабайт~ | мб`, "МБайтах"),
	unit(Gbyte, `гбайт~ | гигабайт~ | гб | gb`, "Гбайт"),
	unit(Tbyte, `тбайт~ | терабайт~ | тб`, "Тбайт"),
}), grammar.Category[Unit]("TimeUnit").Rules([]grammar.Rule[Unit]{
	unit(Second, `секунд~ | сек | с`, "секунды"),
	unit(Minute, `минут~ | мин`, "мин"),
	unit(Hour, `час~ | ч`, "часов"),
	unit(Day, `сутки | суток | сутках | сут`, "сутки"),
}), grammar.Category[Unit]("FrequencyUnit").Rules([]grammar.Rule[Unit]{
	unit(Hertz, `гц | герц~ | (измерени~ | отсчет~ | раз~) (в | за) секунду`, "измерений в секунду"),
	unit(Kilohertz, `кгц | килогерц~`, "кГц"),
}))

var bounds = grammar.Join(bound.Rules([]grammar.Rule[Bound]{{
	Pattern: `не (более | больше | выше | дольше) [чем]
		| не [может | должен | должна | должно | должны] (превыша* | превыс* | превосход*)
		| не [может | должен | должна | должно | должны] быть больше
		| максимум | ≤`,
	Build: grammar.Is(AtMost), Examples: []string{"не более чем", "не может превышать"},
}, {
	Pattern: `не (менее | меньше | ниже) [чем] | [как] минимум | хотя бы | ≥`,
	Build:   grammar.Is(AtLeast), Examples: []string{"не менее"},
}, {
	Pattern: `[строго] (более | больше | дольше) [чем] | свыше | превыша* | превыс* | >`,
	Build:   grammar.Is(Over), Examples: []string{"более"}, NearMisses: []string{"не более"},
}, {
	Pattern: `[строго] (менее | меньше) [чем] | <`, Build: grammar.Is(Under), Examples: []string{"менее"},
}}), extreme.Rules([]grammar.Rule[Extreme]{{
	Pattern: `(максимальн~ | наибольш~ | предельн~) [Possible] [цел~] | максимум`,
	Build:   grammar.Is(Greatest), Examples: []string{"максимально возможную"},
}, {
	Pattern: `(минимальн~ | наименьш~) [Possible | необходим~] [цел~] | минимум`,
	Build:   grammar.Is(Least), Examples: []string{"минимальное целое"},
}}))

// measured reads a value in a unit, after an optional bound.
func measured(category grammar.Category[Amount], pattern string, examples ...string) grammar.Table {
	return category.Rules([]grammar.Rule[Amount]{{
		Pattern: `[b:Bound | ровно | всего] ` + pattern,
		Build: func(p grammar.Parts) (Amount, error) {
			amount := Whole(1, "")
			if p.Has("v") {
				amount = Value.Of(p, "v")
			}
			amount.Unit, amount.Bound = memoryUnit.Of(p, "u"), bound.Of(p, "b")
			return amount, nil
		},
		Examples: examples,
	}})
}

const timeSpan grammar.Category[Amount] = "Time"

var amounts = grammar.Join(
	measured("Memory", `v:Value u:MemoryUnit`, "не более 1,5 Мбайта"),
	measured("Speed", `v:Value u:MemoryUnit (/ | в | за) (с | сек | секунд~)`, "2²³ бит/с", "100 Кбайт в секунду"),
	measured("Frequency", `v:Value u:FrequencyUnit`, "44,1 кГц"),
	measured(timeSpan, `([за] v:Value | !с) u:TimeUnit`, "более 280 секунд", "сутки"),
	timeSpan.Rules([]grammar.Rule[Amount]{{
		Pattern: `first:Time [и] rest:Number u:TimeUnit`,
		Build: func(p grammar.Parts) (Amount, error) {
			first, small := timeSpan.Of(p, "first"), memoryUnit.Of(p, "u")
			times, rest := sizes[first.Unit]/sizes[small], p.Number("rest")
			if first.Den != 1 || rest >= times || times == 1 || first.Num > 1e9 {
				return first, grammar.ErrNoSense
			}
			first.Num, first.Unit = first.Num*times+rest, small
			return first, nil
		},
		Examples: []string{"2 минуты 20 секунд"}, NearMisses: []string{"20 секунд 2 минуты"},
	}}),
	grammar.Category[Amount]("Count").Rules([]grammar.Rule[Amount]{{
		Pattern: `[ровно] v:Value`,
		Build: func(p grammar.Parts) (Amount, error) {
			if Value.Of(p, "v").Den != 1 {
				return Amount{}, grammar.ErrNoSense
			}
			return Value.Of(p, "v"), nil
		},
		Examples: []string{"ровно 11"}, NearMisses: []string{"1,5"},
	}}),
)

var answers = grammar.Join(grammar.Synonyms(map[string]string{
	"Answer": `[This | получившееся | получившийся] (ответ | результат | значение | число)`,
	"Round": `[при необходимости | [если] Answer (дробный | нецелый | получится (дробным | нецелым))]
		([Answer] [Needed] округл* [Answer] | округл* его | Write [целое] [его | Answer] (округл* | округленн~) [его])`,
	"Bare": `Write [только | лишь] [1] [целое | натуральное | полученное] (число | значение)`,
}), grammar.Category[Unit]("AnyUnit").Rules([]grammar.Rule[Unit]{{
	Pattern: `u:(MemoryUnit | TimeUnit | FrequencyUnit)`, Build: memoryUnit.From("u"), Examples: []string{"минутах"},
}}), Table("InUnit",
	Gives(AnswerUnit, `в u:AnyUnit | [целое] (число | количество) u:AnyUnit`, "в Кбайт", "целое число Мбайт"),
), Table(Sentence,
	Says(`и | а [также] | также | при этом | причем | при чем | если | [также] известно [что] | при условии что
		| (считайте | считать | учтите) что
		| так что | учитывая что | (оказалось | выяснилось) что | в итоге | кроме того | тогда | всего &(Allot | Needed) | в этом случае
		| при этих условиях`,
		"при этом"),
	Says(`Bare [без [указания] единиц~ [измерения]]
		| (единиц~ [измерения] | знак процента) [в ответе] ((писать | указывать | записывать) не (нужно | надо | следует | требуется)
		| не (указывайте | пишите | указывать | писать))`,
		"В ответе укажите только целое число", "единицу измерения писать не нужно"),
	Says(`(Bare | [Answer] (Put | выразите) [Answer] | Write [только] [Answer | Volume] | ответ) f:InUnit`,
		"В ответе запишите целое число – количество байт", "Ответ дайте в байтах"),
	Gives(AnswerUnit, `Bare u:AnyUnit`, "В ответе запишите целое число секунд"),
	Says(`1 (байт Is 8 бит~ | (кбайт | кб) Is 1024 байт~ | (мбайт | мб) Is 1024 (кбайт~ | кб) | (гбайт | гб) Is 1024 (мбайт~ | мб)
		| кгц Is 1000 гц)`,
		"1 Кбайт = 1024 байта"),
	Gives(RoundDown, `Write [только] целую часть [от] [[This | получившегося] (числа | результата | значения | ответа)] [f:InUnit]
		| Round (вниз | в меньшую сторону) [до целого [числа]]
		| Round до [ближайшего] (меньшего целого | целого) [числа] (вниз | в меньшую сторону)
		| Round до [ближайшего] меньшего целого [числа] | дробную часть отбросьте`,
		"В ответе укажите целую часть полученного числа", "Ответ округлите вниз"),
	Gives(RoundUp, `Round (вверх | в большую сторону) [до [ближайшего] целого [числа]] | Round до [ближайшего] большего целого [числа]
		| Round до [ближайшего] целого [числа] (вверх | в большую сторону) | Round с избытком`, "Ответ округлите до большего целого числа"),
	Gives(RoundNearest, `(Round | округленн~) до [ближайшего] (целого | целых) [числа | значения] [f:Counted]
		!(вверх | вниз | в (большую | меньшую))
		[(по | согласно) правилам (математики | [математического] округления)]`, "Ответ округлите до целого"),
	Gives(RoundNearest, `Write ближайшее [к [This] (времени | размеру | объему | значению | результату | длительности) [записи | файла]]
		целое [число] [f:Counted] [кратное v:Count]`, "В ответе укажите ближайшее к размеру файла целое число, кратное 5"),
), Table("Counted", Gives(AnswerUnit, `u:AnyUnit`, "минут")))
