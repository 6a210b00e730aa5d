package divisors

import (
	"math"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// facts is what a statement's sentences say.
type facts struct {
	// Conditions are on the number, its bounds among them.
	Conditions []*expr.Expr
	// Asks is set by the question, and Lists by the words on what to write down.
	Asks, Lists bool
	// First is how many numbers are wanted, if not all. They are taken from the top if Scan descends.
	First int64
	Scan  direction
	// Count is how many numbers are wanted, with no word of which they are.
	Count int64
	// Column goes beside each number. Rows are ordered by it if ByColumn is set.
	Column      *expr.Expr
	Order       direction
	ByColumn    bool
	Definitions []expr.Naming
	// Alone says that the column is written without the numbers.
	Alone bool
	// ByProduct orders the rows by the product of the divisors in them.
	ByProduct bool
	// Width is how many divisors a row is said to have, or 0.
	Width    int64
	ZeroFor  []zeroRule
	Examples []example
}

// zeroRule says that a letter is 0 for a number with fewer than so many divisors.
type zeroRule struct {
	Name  string
	Fewer int64
	// Of is the divisors that are counted, or nil for «таких».
	Of *expr.Expr
}

type direction int

const (
	ascending direction = iota + 1
	descending
)

// example says that a tree has a value for a number.
type example struct {
	Number, Value int64
	Of            *expr.Expr
}

const (
	sentence grammar.Category[facts] = "Sentence"
	// numbers is «первые пять натуральных чисел, больших 100».
	numbers grammar.Category[facts] = "Numbers"
	// demand is what follows «числа,».
	demand     grammar.Category[facts]     = "Demand"
	demandList grammar.Category[facts]     = "Demands"
	order      grammar.Category[direction] = "Order"
	sorting    grammar.Category[facts]     = "Sorting"
	column     grammar.Category[facts]     = "Column"
	// scope is «от 10 до 99», with a bound at either end, and pool is numbers with all that is said of them.
	scope grammar.Category[facts]      = "Scope"
	bound grammar.Category[*expr.Expr] = "Bound"
	pool  grammar.Category[facts]      = "Pool"
	// meaning is «M – сумма делителей».
	meaning grammar.Category[facts] = "Meaning"
)

var words = grammar.Synonyms(map[string]string{
	"Whole":   `{цел~ | натуральн~ | положительн~} (числа | чисел) [n]`,
	"Means":   `означает | обозначает | задает | заменяет | Dash [это]`,
	"Any":     `люб~ | произвольн~`,
	"Example": `например | пример [.]`,
	"Owned":   `у [этого] числа [n] | у n`,
	"Deemed":  `считаем | считайте | будем считать | считается | принимается | считают | полагаем | принимаем | полагается | примем`,
	"Stretch": `[числов~] (отрезк~ | отрезок | диапазон~ | промежутк~)`,
	"Seek":    `Find | отберите | выберите | выпишите | перечислите | выведите | отыщите`,
	"Program": `[необходимо | нужно | требуется] (напишите | составьте | написать | составить | разработайте) программу`,
	"Seeks":   `ищет | находит | отбирает | выбирает | определяет | найдет`,
	"Fitting": `(соответствующ~ | удовлетворяющ~) [этому | этим | всем | заданн~] услови~ [задачи]`,
	"Such":    `такие | те | таких`,
	"Mirrored": `[одинаково] (чита* | читающ~ | читающееся | читающимся) [одинаково] [как]
		(слева направо (и | так и) справа налево | справа налево (и | так и) слева направо | в обе стороны | в обоих направлениях)
		[одинаково]`,
	"Called":  `называется | называют | называются | назовем | будем называть | считается | считаются | будем считать`,
	"Trivial": `(1 | единиц~) и [от] сам~ (числ~ | себя) | сам~ числ~ и [от] (1 | единиц~)`,
})

func conditionsOf(e *expr.Expr) facts {
	return facts{Conditions: expr.And.Split(e.Replace(condition.It, number))}
}

var demands = grammar.Join(demand.Rules([]grammar.Rule[facts]{{
	Pattern: `test:Attribute [(причем | а | при этом | и при этом) more:Condition]`,
	Build: func(p grammar.Parts) (facts, error) {
		test := condition.Attribute.Of(p, "test")
		if test.Forms&russian.Plural == 0 {
			return facts{}, grammar.ErrNoSense
		}
		return conditionsOf(expr.And.Join(test.Test, tree(p, "more"))), nil
	},
	Examples: []string{"кратные 7, причём сумма цифр каждого числа равна 20"},
}, {
	Pattern: `(для которых [одновременно] (выполня* | выполнен~) | [которые] [одновременно] (удовлетворя* | облада*))
		[одновременно] [все | всем | оба] [следующ~] (услови~ | свойств~)
		[ItemMark] (part:Condition | part:Predicate) {(; | . | Line) [ItemMark] (part:Condition | part:Predicate)}`,
	Build: func(p grammar.Parts) (facts, error) {
		return conditionsOf(expr.And.Join(condition.Condition.All(p, "part")...)), nil
	},
	Examples: []string{"для которых выполняются все условия: 1) являются палиндромами; 2) количество делителей больше 30"},
}, {
	Pattern:  `[такие | таких] что test:Condition`,
	Build:    func(p grammar.Parts) (facts, error) { return conditionsOf(tree(p, "test")), nil },
	Examples: []string{"что 100 ≤ N ≤ 200, а сумма цифр чётна"},
}}), demandList.Rules([]grammar.Rule[facts]{{
	Pattern:  `part:Demand [(и | &(такие | таких | для которых [одновременно] (выполня* | выполнен~))) part:Demand]`,
	Build:    sentence.Merged("part"),
	Examples: []string{"меньшие 900, для которых выполнены условия: 1) кратны 7; 2) являются палиндромами"},
}, {
	Pattern: `part:Demand и of:Quantity которых test:Predicate`,
	Build: func(p grammar.Parts) (facts, error) {
		// After another noun in the plural, «которых» could be about that.
		e, err := condition.Apply(tree(p, "test"), tree(p, "of"))
		if err != nil || strings.Contains(p.Text("part"), "ител") {
			return facts{}, grammar.ErrNoSense
		}
		return grammar.Merge(demand.Of(p, "part"), conditionsOf(e))
	},
	Examples: []string{"которые кратны 7 и сумма цифр которых чётна"},
}}), order.Rules([]grammar.Rule[direction]{
	{
		Pattern: `в порядке [их] (возрастания | увеличения) | по возрастанию | в возрастающем порядке`, Build: grammar.Is(ascending),
		Examples: []string{"по возрастанию"},
	},
	{
		Pattern: `в порядке [их] (убывания | уменьшения) | по убыванию | в убывающем порядке`, Build: grammar.Is(descending),
		Examples: []string{"в порядке убывания"},
	},
}), numbers.Rules([]grammar.Rule[facts]{{
	Pattern:  `[все] [такие | эти | сами] [найденные | полученные | подходящие | искомые] Whole | все [Such] | Such [Whole]`,
	Examples: []string{"все натуральные числа"},
}, {
	Pattern:  `(перв~ n:Number | n:Number перв~) {таких | найденных | подходящих} Whole`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{First: p.Number("n")}, nil },
	Examples: []string{"первые пять найденных чисел"},
}, {
	Pattern: `(extreme:Extreme n:Number | n:Number extreme:Extreme) {таких | найденных | подходящих} Whole`,
	Build: func(p grammar.Parts) (facts, error) {
		scan := map[*expr.Op]direction{expr.Min: ascending, expr.Max: descending}[condition.Extreme.Of(p, "extreme")]
		return facts{First: p.Number("n"), Scan: scan}, nil
	},
	Examples: []string{"5 наибольших чисел"},
}, {
	Pattern:  `n:Number {таких | найденных | подходящих} Whole`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Count: p.Number("n")}, nil },
	Examples: []string{"пять найденных чисел"},
}, {
	Pattern:  `[все] [найденные] &(прост~ | составн~ | четн~ | нечетн~) test:Adjective Whole`,
	Build:    func(p grammar.Parts) (facts, error) { return conditionsOf(tree(p, "test")), nil },
	Examples: []string{"все простые числа"},
}, {
	Pattern:  `[все] digits:Length Whole`,
	Build:    ofLength,
	Examples: []string{"все семизначные натуральные числа"},
}}), scope.Rules([]grammar.Rule[facts]{{
	Pattern: `[(в | на | из) Stretch] от low:Bound до high:Bound [включительно] | (в | на | из) Stretch '[' low:Bound (; | ,) high:Bound ']'
		| до high:Bound [включительно] | начиная с low:Bound`,
	Build: func(p grammar.Parts) (facts, error) {
		var said facts
		if p.Has("low") {
			said.Conditions = append(said.Conditions, expr.Ge.Of(number, tree(p, "low")))
		}
		if p.Has("high") {
			said.Conditions = append(said.Conditions, expr.Le.Of(number, tree(p, "high")))
		}
		return said, nil
	},
	Examples: []string{"из отрезка [10; 99]", "от 1 до 10^6", "до 10^7 включительно"}, NearMisses: []string{"из отрезка (10; 99)"},
}, {
	// A bare «до» may also leave its bound out.
	Pattern:  `до high:Bound !включительно`,
	Build:    func(p grammar.Parts) (facts, error) { return conditionsOf(expr.Lt.Of(number, tree(p, "high"))), nil },
	Examples: []string{"до 500"},
}}), bound.Rules([]rule{{
	Pattern: `n:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if !tree(p, "n").IsConst() {
			return nil, grammar.ErrNoSense
		}
		return tree(p, "n"), nil
	},
	Examples: []string{"10^8"}, NearMisses: []string{"суммы цифр"},
}}), pool.Rules([]grammar.Rule[facts]{{
	Pattern: `(part:Numbers | всех Whole | всех part:Numbers) [part:Scope] [part:Demand]`,
	Build: func(p grammar.Parts) (facts, error) {
		said, err := grammar.Merge(sentence.All(p, "part")...)
		if said.First != 0 || said.Count != 0 {
			return facts{}, grammar.ErrNoSense // it counts the numbers that are tried, not those that are found
		}
		return said, err
	},
	Examples: []string{"натуральных чисел от 1 до 900, кратных 7"}, NearMisses: []string{"первых 100 натуральных чисел"},
}}))

func ofLength(p grammar.Parts) (facts, error) {
	digits := grammar.Category[int64]("Length").Of(p, "digits")
	if digits < 1 || digits > 14 {
		return facts{}, grammar.ErrNoSense
	}
	least := int64(math.Pow10(int(digits) - 1))
	return conditionsOf(expr.And.Of(expr.Ge.Of(number, expr.Num(least)), expr.Le.Of(number, expr.Num(10*least-1)))), nil
}

func asking(p grammar.Parts) (facts, error) {
	return grammar.Merge(append(sentence.All(p, "part"), facts{Asks: true})...)
}

var sentences = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `[(среди | из) part:Pool | part:Scope] Seek [среди part:Pool] part:Numbers [part:Scope] [из них]
		(part:Demands | End)`,
	Build:    asking,
	Examples: []string{"Среди натуральных чисел, меньших 10^7, найдите все числа, кратные 91 и соответствующие маске 7*3?"},
}, {
	Pattern: `(Program которая (перебирает [order:Order] part:Pool [order:Order] и Seeks [(среди | из) них] | Seeks [среди part:Pool])
		| (переберите | перебирая) part:Pool [order:Order] [и] Seek [(среди | из) них])
		part:Numbers [part:Scope] (part:Demands | End)`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(append(sentence.All(p, "part"), facts{Asks: true, Scan: order.Of(p, "order")})...)
	},
	Examples: []string{
		"Составьте программу, которая перебирает числа, большие 500, по возрастанию и отбирает из них те, у которых 6 делителей",
	},
}, {
	Pattern: `Start (при этом | кроме того) (subject:Quantity (должн~ | должен) быть test:Predicate | whole:Condition)`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("whole") {
			return conditionsOf(tree(p, "whole")), nil
		}
		e, err := condition.Apply(tree(p, "test"), tree(p, "subject"))
		if err != nil {
			return facts{}, err
		}
		return conditionsOf(e), nil
	},
	Examples: []string{"При этом количество делителей числа должно быть кратно 9"},
}, {
	Pattern:  `(пусть | назовем | обозначим [через | за] | Start &(Name (Dash | это))) part:Meaning {[а | и] [через] part:Meaning}`,
	Build:    sentence.Merged("part"),
	Examples: []string{"Пусть K – количество простых делителей числа, а S – их сумма"},
}, {
	Pattern: `если ((таких делителей | такого делителя) [Owned] (нет | не существует) | Owned нет (таких делителей | такого делителя)
		| (Owned (меньше | менее) fewer:Number (таких делителей | !таких list:Things)
		| таких делителей [Owned] (меньше | менее) fewer:Number))
		[то] [Deemed] [что] [значение] name:Name [Deemed] (равн~ | равен | =) 0 | name:Name (равн~ | =) 0 если таких делителей [Owned] нет`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{ZeroFor: []zeroRule{{letter.Of(p, "name"), max(p.Number("fewer"), 1), condition.Things.Of(p, "list").Expr}}}, nil
	},
	Examples: []string{"Если таких делителей у числа нет, то считаем значение M равным нулю", "Если у числа меньше 3 таких делителей, M = 0"},
}, {
	Pattern: `[напомним что] (нетривиальн~ [делител~] [числа] (Called | это) [его] [натуральн~] делител~ [числа]
		(отличн~ от | не равн~ | кроме) Trivial
		| (Called нетривиальным делителем [натурального] числа его делитель | делитель Called нетривиальным если он)
		(отличн~ от | отличен от | не (равн~ | равен)) Trivial
		| ([числ~] палиндром~ (Called | это) [натуральное] число [которое] | число Called палиндромом если оно) Mirrored
		| [число] (1 | единица) (не (является | считается) простым [числом] | простым [числом] не (является | считается)))`,
	Examples: []string{
		"Нетривиальным называется делитель, отличный от 1 и самого числа",
		"Палиндром – это число, которое читается одинаково в обе стороны",
	},
}, {
	Pattern: `Example (для | у | при) [числа] [n =] n:Number [имеем | получаем | получим] [значение] of:Quantity (= | равно)
		terms:Number {+ terms:Number | (- | Dash) less:Number} [= total:Number]
		| Example of:Quantity '(' n:Number ')' = terms:Number {+ terms:Number | (- | Dash) less:Number} [= total:Number]`,
	Build:      valueExample,
	Examples:   []string{"Например, для числа 15 имеем M = 3 + 5 = 8", "Пример. Для числа 15: F = 5 – 3 = 2"},
	NearMisses: []string{"Например, для числа 15 M = 3 + 5 = 9"},
}, {
	Pattern: `Example (маске | под маску) mask:Mask (соответству* | удовлетворя* | подход*) (числа | число) n:Number {[и] n:Number} [и (т д | другие)]`,
	Build: func(p grammar.Parts) (facts, error) {
		var made facts
		for _, n := range p.Numbers("n") {
			made.Examples = append(made.Examples, example{n, 1, writtenMask.Of(p, "mask").test(number)})
		}
		return made, nil
	},
	Examples: []string{"Например, маске 7*1 соответствуют числа 71 и 7001"},
}, {
	Pattern: `(Called маской [числа] | маской [числа] Called | маска [числа] [Dash] [это]) (последовательность цифр | строк~ из цифр)
		в которой [также] могут [также] (встречаться | встретиться | использоваться | быть) [следующие | специальные] (символы | знаки)
		[? и ['*']] | в маске`,
	Examples: []string{"Назовём маской числа последовательность цифр, в которой могут встречаться символы"},
}, {
	Pattern:  `[ItemMark] [символ | знак] ? Means [ровно] (1 [Any] | Any 1) цифр~`,
	Examples: []string{"символ «?» означает одну любую цифру"},
}, {
	Pattern: `[ItemMark] [а] ((символ | знак) ['*'] | '*') Means Any [(в том числе | возможно) [и] пуст~]
		(последовательность | количество) цифр [Any длины]
		[(в том числе | возможно | включая) (['*'] может (задавать | означать) [и] пустую последовательность | [и] (пуст~ | нулев~))]`,
	Build: func(p grammar.Parts) (facts, error) {
		if !strings.ContainsAny(p.Raw(""), "*∗") {
			return facts{}, grammar.ErrNoSense
		}
		return facts{}, nil
	},
	Examples: []string{"символ «*» означает любую последовательность цифр любой длины, в том числе пустую"},
}})

var meanings = meaning.Rules([]grammar.Rule[facts]{{
	Pattern: `name:Name [это | равн~ | =] value:Quantity`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Definitions: []expr.Naming{{Name: letter.Of(p, "name"), Expr: tree(p, "value")}}}, nil
	},
	Examples: []string{"M – сумма наименьшего и наибольшего делителей числа, не считая единицы и самого числа"},
}})

func valueExample(p grammar.Parts) (facts, error) {
	var sum int64
	for _, term := range p.Numbers("terms") {
		sum += term
	}
	for _, term := range p.Numbers("less") {
		sum -= term
	}
	if p.Has("total") && p.Number("total") != sum {
		return facts{}, grammar.ErrNoSense
	}
	return facts{Examples: []example{{p.Number("n"), sum, tree(p, "of")}}}, nil
}
