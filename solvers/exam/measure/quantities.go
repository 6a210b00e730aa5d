package measure

import (
	"math"

	"egebot/solvers/grammar"
)

// Value is a positive number with no unit, and Count is a whole one.
const (
	Value grammar.Category[Amount] = "Value"
	Count grammar.Category[Amount] = "Count"

	extreme    grammar.Category[Extreme] = "Extreme"
	bound      grammar.Category[Bound]   = "Bound"
	memoryUnit grammar.Category[Unit]    = "MemoryUnit"
)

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
	unit(Mbyte, `мбайт~ | мегабайт~ | мб | mb`, "МБайтах"),
	unit(Gbyte, `гбайт~ | гигабайт~ | гб | gb`, "Гбайт"),
	unit(Tbyte, `тбайт~ | терабайт~ | тб`, "Тбайт"),
}), grammar.Category[Unit]("TimeUnit").Rules([]grammar.Rule[Unit]{
	unit(Second, `секунд~ | сек [. !Capital] | с`, "секунды"),
	unit(Minute, `минут~ | мин`, "мин"),
	unit(Hour, `час~ | ч`, "часов"),
	unit(Day, `сутки | суток | сутках | сут`, "сутки"),
}), grammar.Category[Unit]("FrequencyUnit").Rules([]grammar.Rule[Unit]{
	unit(Hertz, `гц | герц~ | (измерени~ | отсчет~ | раз~) (в | за | /) (секунду | сек | с)`, "измерений в секунду"),
	unit(Kilohertz, `кгц | килогерц~`, "кГц"),
}))

var bounds = grammar.Join(bound.Rules([]grammar.Rule[Bound]{{
	Pattern: `не [Must] [быть | Is | Occupy] (более | больше | выше | дольше) [чем] | не [Must] (превыша* | превыс* | превосход*)
		| [как] максимум | самое большее | ≤`,
	Build: grammar.Is(AtMost), Examples: []string{"не более чем", "не может превышать", "не должен занимать больше"},
}, {
	Pattern: `не [Must] [быть | Is | Occupy] (менее | меньше | ниже) [чем] | [как] минимум | хотя бы | по (крайней | меньшей) мере | ≥`,
	Build:   grammar.Is(AtLeast), Examples: []string{"не менее"},
}, {
	Pattern: `[строго] (более | больше | дольше) [чем] | свыше | превыша* | превыс* | >`,
	Build:   grammar.Is(Over), Examples: []string{"более"}, NearMisses: []string{"не более"},
}, {
	Pattern: `[строго] (менее | меньше) [чем] | <`, Build: grammar.Is(Under), Examples: []string{"менее"},
}}), extreme.Rules([]grammar.Rule[Extreme]{{
	Pattern: `(максимальн~ | наибольш~ | предельн~ | сам~ больш~) [Possible] | максимум`,
	Build:   grammar.Is(Greatest), Examples: []string{"максимально возможную"},
}, {
	Pattern: `(минимальн~ | наименьш~ | сам~ маленьк~) [Possible | необходим~ | достаточн~] | минимум`,
	Build:   grammar.Is(Least), Examples: []string{"минимальное"},
}}), Count.Rules([]grammar.Rule[Amount]{{
	Pattern: `[ровно] v:Value`,
	Build: func(p grammar.Parts) (Amount, error) {
		if Value.Of(p, "v").Den != 1 {
			return Amount{}, grammar.ErrNoSense
		}
		return Value.Of(p, "v"), nil
	},
	Examples: []string{"ровно 11"}, NearMisses: []string{"1,5"},
}}))

// Quantities have no role yet: they take that of the clause in which they stand.
// Each may be told or asked for, so one rule reads both a statement and its question.
var quantities = grammar.Join(
	Table("What", // it stands before a quantity's name
		Asks("", `Which [[Must] быть | был~ | будет] [при этом] [e:Extreme] [цел~] [Must быть]`,
			"Определите максимально возможную", "Каким может быть наибольшее", "Чему равна"),
	),
	Table("HowMany",
		Asks("", `(сколько | скольких | сколькими) [всего | e:Extreme]`, "сколько", "сколько максимально"),
		Says(`f:HowMany f:Modal [Takes]`, "сколько нужно выделить"),
		Says(`f:What [общ~ | Possible] Quantity`, "какое наименьшее целое число", "Найдите количество"),
	),
	Table("Many", Says(`v:Count | f:HowMany`, "256", "сколько")),
	Table("Much", Says(`[b:Bound | ровно | всего] [за] v:Value | f:HowMany [полных | целых]`, "не более 1,5", "сколько полных")),
	Table("Memory",
		Says(`f:Much u:MemoryUnit [Room] !PerSecond`, "не более 1,5 Мбайта памяти", "сколько Кбайт"),
		Says(`f:What Volume [Room]`, "Определите объём памяти", "Каков наименьший размер"),
		Says(`f:HowMany Room`, "сколько памяти"),
	),
	Table("Speed", Says(`f:Much u:MemoryUnit PerSecond`, "2²³ бит/с", "100 Кбайт в секунду")),
	Table("Frequency", Says(`f:Much u:FrequencyUnit`, "44,1 кГц")),
	Table("Time",
		Says(`f:Much u:TimeUnit`, "более 280 секунд", "сколько минут"),
		Says(`[b:Bound] v:Span`, "2 минуты 20 секунд"),
		Says(`f:What время | f:HowMany времени`, "Какое наименьшее время", "сколько времени"),
		Asks("", `как долго`, "как долго"),
	),
	span.Rules([]grammar.Rule[Amount]{{
		Pattern:  `&(секунду | минуту | час | сутки | суток) u:TimeUnit`,
		Build:    func(p grammar.Parts) (Amount, error) { return Whole(1, memoryUnit.Of(p, "u")), nil },
		Examples: []string{"сутки"},
	}, {
		Pattern: `(n:Number big:TimeUnit | first:Span) [и] rest:Number u:TimeUnit`,
		Build: func(p grammar.Parts) (Amount, error) {
			first, small := span.Of(p, "first"), memoryUnit.Of(p, "u")
			if p.Has("big") {
				first = Whole(p.Number("n"), memoryUnit.Of(p, "big"))
			}
			times, rest := sizes[first.Unit]/sizes[small], p.Number("rest")
			if rest >= times || times == 1 || first.Num > 1e9 {
				return first, grammar.ErrNoSense
			}
			return Whole(first.Num*times+rest, small), nil
		},
		Examples: []string{"2 минуты 20 секунд", "1 час 5 минут и 3 секунды"}, NearMisses: []string{"20 секунд 2 минуты"},
	}}),
)

const span grammar.Category[Amount] = "Span"
