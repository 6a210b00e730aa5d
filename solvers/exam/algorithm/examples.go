package algorithm

import (
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/grammar"
)

// example gives the spellings of an N and of its R, each of which may be in either base.
type example struct{ From, To []string }

// equals is «6 = 110₂».
const equals grammar.Category[[]string] = "Equals"

var exampleWords = grammar.Synonyms(map[string]string{
	"Example":     `например | пример [1 | 2 | 3] [.] | так`,
	"ExampleLead": `дано | для | исходное | пусть [дано] | возьмем | рассмотрим | при | на вход (подается | подано) | &(число Numeral)`,
	"Subindex":    `Sub | _ Tight Digits`,
	"Becomes": `результатом [работы Machine] (является | будет [являться]) | результат [работы Machine] [Dash | равен] | это | Dash
		| (преобразу* | превраща* | будет преобразован~ | перейдет) [в] | получается | получится | получим | получаем | будет получено
		| Machine (выдаст | выведет | построит | получит) | (результатом | ответом) (станет | служит) | Dash в | то [получается | получится]`,
	// Working tells how a run goes. It has no word that could state a rule or a question, and what it leads to is checked.
	"Working": `Machine | Thus | Base | Bits | Form | Written | Place | Tally | Nth | Number | Order | Name | Numeral [Subindex]
		| WorkingVerb | WorkingNoun | WorkingQuality | WorkingLink | . | Dash | + | - | = | '*' | × | · | / | // | → | > | '|' | mod`,
	"WorkingVerb": `Append | Replace | Remove | Invert | Compute | Convert | работает | выполняться | будет | получа* | получи* | стро*
		| вывод*
		| [не] (делится | кратн~) | является | умножа* | вычита* | складыва* | переворачива* | выделя* | дублиру* | стоят | стоит | имеет
		| содержит`,
	"WorkingNoun": `сумм~ | произведени~ | разност~ | модул~ | остаток | остатк~ | делени~ | результат~ | r | количеств~ | значени~ | работы
		| систем~ | счисления | экран | конец | начало | мест~ | позици~ | итог~ | ответ | вид | порядк~`,
	"WorkingQuality": `четн~ | нечетн~ | четен | нечетен | равн~ | равен | больше | меньше | поровну | нов~ | полученн~ | исходн~ | заданн~
		| оставш~
		| наибольш~ | наименьш~ | двузначн~ | стоящ~ | следующ~ | ведущ~ | обратн~ | перевернут~ | инвертированн~ | противоположн~ | сам~`,
	"WorkingLink": `следовательно | значит | поэтому | так (что | как) | то есть | тогда | затем | снова | еще | слева | справа | налево
		| направо
		| в | к | на | из | с | от | за | по | при | после | без | и | а | чем | его | ее | их | эт~ | оно | она | все | всех`,
	"ItemNumber": `Start Digits (. | ')')`,
})

func exampleOf(p grammar.Parts) example {
	return example{slices.Concat(equals.All(p, "from")...), equals.Of(p, "to")}
}

func withExample(p grammar.Parts) (facts, error) {
	return facts{Examples: []example{exampleOf(p)}}, nil
}

var examples = grammar.Join(equals.Rules([]grammar.Rule[[]string]{{
	Pattern:  `[числ~ | [Base] запись] [(n | r) =] digits:Numeral [Subindex] {= digits:Numeral [Subindex]}`,
	Build:    func(p grammar.Parts) ([]string, error) { return numeral.All(p, "digits"), nil },
	Examples: []string{"число 6 = 110₂", "5C48_13"},
}, {
	Pattern: `[числ~] [(n | r) =] n:Digits`,
	Build: func(p grammar.Parts) ([]string, error) {
		if groups := strings.Fields(p.Raw("n")); len(groups) > 1 {
			return []string{strings.Join(groups, "")}, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"число 63 179"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern:  `(Example | а | и | ,) [для | из | при | если] [исходн~] !([Base] запись) from:Equals [Base запись Equals] Becomes to:Equals`,
	Build:    withExample,
	Examples: []string{"Например, для исходного числа 6 = 110₂ результатом является число 1000₂ = 8"},
}, {
	Pattern:  `для [исходного] from:Equals [Base запись Equals] Becomes to:Equals`,
	Build:    withExample,
	Examples: []string{"для числа 9 двоичная запись 1001₂ преобразуется в 1001010₂ = 74"},
}, {
	Pattern:  `(Example | а | и) [Base] запись (from:Equals числа from:Equals | числа from:Equals) Becomes to:Equals`,
	Build:    withExample,
	Examples: []string{"Например, двоичная запись 110 числа 6 будет преобразована в 11001"},
}, {
	Pattern: `Example &([Base] запись) from:Equals Becomes to:Equals`,
	Build: func(p grammar.Parts) (facts, error) {
		return telling(line{Kind: shown, Example: exampleOf(p)}), nil
	},
	Examples: []string{"Например, запись 101 преобразуется в запись 1010"},
}, {
	Pattern: `(Example [[работы] Machine] [.] (ExampleLead | &(n =)) | Start исходное) [исходн~] [число [:] [n]] !ItemNumber from:Equals
		(. | Machine | &: | &([не] (делится | кратно)) | = > | →) Working {Working} !ItemNumber to:Equals [= r] End`,
	Build:    withExample,
	Examples: []string{"Пример. Дано число N = 6. Двоичная запись числа N: 110. На экран выводится число 26"},
}}))

// readings gives the numbers that some spellings may stand for. A paste may have glued a base to its numeral.
func readings(spellings []string, base int64) []int64 {
	var numbers []int64
	for _, spelling := range spellings {
		for _, in := range []int64{10, base} {
			for _, digits := range []string{spelling, strings.TrimSuffix(spelling, strconv.FormatInt(in, 10))} {
				if n, err := strconv.ParseInt(digits, int(in), 64); err == nil {
					numbers = append(numbers, n)
				}
			}
		}
	}
	return numbers
}

// bears reports that an algorithm gives what an example says. One of its spellings
// is enough, since the other is often misprinted.
func (a algorithm) bears(e example) bool {
	m, results := a.machine(), readings(e.To, a.base)
	return slices.ContainsFunc(readings(e.From, a.base), func(n int64) bool { return slices.Contains(results, m.run(n)) })
}

// gains reports that the record grows as is claimed.
func (a algorithm) gains(g gain) bool {
	m := a.machine()
	for n := a.base * a.base; n < a.base*a.base+probes; n++ {
		m.run(n)
		if g.Doubles {
			g.Counts = []int64{int64(len(m.first))}
		}
		if got := int64(len(m.digits) - len(m.first)); !slices.Contains(g.Counts, got) && (!g.AtLeast || got < g.Counts[0]) {
			return false
		}
	}
	return true
}
