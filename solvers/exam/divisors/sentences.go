package divisors

import (
	"cmp"
	"math"
	"slices"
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
	Width int64
	// NeedsList is set for a column that goes beside the numbers only if another sentence asks for them.
	NeedsList bool
	// Every picks each so many-th row from the first. Places are the first few that it is said to pick.
	Every  int64
	Places []int64
	// Terms are adjectives that the statement defines, such as «особое», and Used those that it says of the numbers.
	Terms     []expr.Naming
	Used      []string
	Wildcards []wildcard
	ZeroFor   []zeroRule
	Examples  []example
	Run       *smallRun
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

const (
	sentence grammar.Category[facts] = "Sentence"
	// numbers is «первые пять натуральных чисел, больших 100».
	numbers grammar.Category[facts] = "Numbers"
	// sort is an adjective before «числа».
	sort grammar.Category[facts] = "Sort"
	// demand is what follows «числа,».
	demand     grammar.Category[facts]     = "Demand"
	demandList grammar.Category[facts]     = "Demands"
	order      grammar.Category[direction] = "Order"
	// scope is «от 10 до 99», with a bound at either end, and pool is numbers with all that is said of them.
	scope grammar.Category[facts]      = "Scope"
	bound grammar.Category[*expr.Expr] = "Bound"
	pool  grammar.Category[facts]      = "Pool"
	// meaning is «M – сумма делителей».
	meaning grammar.Category[facts] = "Meaning"
)

var words = grammar.Synonyms(map[string]string{
	"Whole":   `{цел~ | натуральн~ | положительн~} (числа | чисел) [n]`,
	"Found":   `такие | таких | эти | этих | сами | найденн~ | полученн~ | подходящ~ | иском~ | из (них | найденных | таких)`,
	"Owned":   `у [этого | данного] числа [n] | у n | у него`,
	"Deemed":  `счита* | будем считать | принима* | полага* | примем | положим | принять | примите`,
	"Stretch": `[числов~] (отрезк~ | отрезок | диапазон~ | промежутк~)`,
	"Seek": `Find | [необходимо | нужно | требуется | программа должна]
		(отберите | отобрать | выберите | выбрать | выпишите | перечислите | выведите | вывести | отыщите | найти)`,
	"Program": `[необходимо | нужно | требуется] (напишите | напиши | составьте | написать | составить | разработайте) программу`,
	"Seeks": `ищет | находит | отбирает | выбирает | определяет | найдет | выводит | выведет
		| ищущую | находящую | для (поиска | нахождения)`,
	"Scans":   `перебирает | перебирающую | просматривает | проверяет | рассматривает`,
	"Among":   `(среди | из) них`,
	"Fitting": `(соответствующ~ | удовлетворяющ~ | подходящ~ под) [эт~ | всем | заданн~ | данн~ | указанн~] услови~ [задачи]`,
	"Such":    `такие | те | таких`,
	"Mirrored": `[одинаково] (чита* | читающ~ | читающееся | читающимся) [одинаково] [как]
		(слева направо (и | так и) справа налево | справа налево (и | так и) слева направо | в обе стороны | в обоих направлениях)
		[одинаково]`,
	"Called":     `называется | называют | называются | назовем | будем называть | считается | считаются | будем считать`,
	"Understood": `понимается | понимают | будем понимать`,
	"Trivial":    `(1 | единиц~) и [от] сам~ (числ~ | себя) | сам~ числ~ и [от] (1 | единиц~)`,
	"Also":       `причем | а | при этом | и при этом | кроме того`,
})

func conditionsOf(e *expr.Expr) facts {
	return facts{Conditions: expr.And.Split(e.Replace(condition.It, number))}
}

var demands = grammar.Join(demand.Rules([]grammar.Rule[facts]{{
	Pattern: `test:Attribute {Also more:Condition}`,
	Build: func(p grammar.Parts) (facts, error) {
		test := condition.Attribute.Of(p, "test")
		if test.Forms&russian.Plural&(russian.Nominative|russian.Genitive) == 0 {
			return facts{}, grammar.ErrNoSense
		}
		return conditionsOf(expr.And.Join(append([]*expr.Expr{test.Test}, condition.Condition.All(p, "more")...)...)), nil
	},
	Examples: []string{"кратные 7, причём сумма цифр каждого числа равна 20"}, NearMisses: []string{"большим 1000"},
}, {
	Pattern: `((для | у) которых [одновременно] (выполня* | выполнен~ | верны) | [которые] [одновременно] (удовлетворя* | облада*
		| отвеча*) | со)
		[одновременно] [все | всем | оба | обоим] [следующ~] (услови~ | свойств~ | требовани~) [одновременно]
		[ItemMark] (part:Condition | part:Predicate) {(; | . | Line | &ItemMark) [ItemMark] (part:Condition | part:Predicate)}`,
	Build: func(p grammar.Parts) (facts, error) {
		return conditionsOf(expr.And.Join(condition.Condition.All(p, "part")...)), nil
	},
	Examples: []string{"для которых выполняются все условия: 1) являются палиндромами; 2) количество делителей больше 30"},
}, {
	Pattern:  `([такие | таких] (что | чтобы) | если) test:Condition`,
	Build:    func(p grammar.Parts) (facts, error) { return conditionsOf(tree(p, "test")), nil },
	Examples: []string{"что 100 ≤ N ≤ 200, а сумма цифр чётна"},
}}), demandList.Rules([]grammar.Rule[facts]{{
	Pattern:  `part:Demand [(и | &(такие | таких | для которых [одновременно] (выполня* | выполнен~))) part:Demand]`,
	Build:    sentence.Merged("part"),
	Examples: []string{"меньшие 900, для которых выполнены условия: 1) кратны 7; 2) являются палиндромами"},
}, {
	Pattern: `first:Demands (, | &, | а также) second:Demand`,
	Build: func(p grammar.Parts) (facts, error) {
		// A participle or «которых» after divisors, digits or other numbers may be about those.
		others := []string{"ител", "цифры", "числа"}
		if russian.AdjectiveForms(p.Tokens("second")[0].Text)&russian.Nominative == 0 {
			others = []string{"ител", "цифр", "чисел"}
		}
		if slices.ContainsFunc(others, func(noun string) bool { return strings.Contains(p.Text("first"), noun) }) {
			return facts{}, grammar.ErrNoSense
		}
		return grammar.Merge(demand.Of(p, "first"), demand.Of(p, "second"))
	},
	Examples:   []string{"у которых сумма цифр чётна, делящиеся на 7"},
	NearMisses: []string{"у которых есть чётные делители, причём их сумма чётна, делящиеся на 7"},
}}), order.Rules([]grammar.Rule[direction]{
	{
		Pattern:  `в порядке [их] (возрастания | увеличения) | по возрастанию | в возрастающем порядке | от меньшего к большему`,
		Build:    grammar.Is(ascending),
		Examples: []string{"по возрастанию"},
	},
	{
		Pattern:  `в порядке [их] (убывания | уменьшения) | по убыванию | в убывающем порядке | от большего к меньшему`,
		Build:    grammar.Is(descending),
		Examples: []string{"в порядке убывания"},
	},
}), numbers.Rules([]grammar.Rule[facts]{{
	Pattern:  `[все | всех] {Found} {part:Sort} Whole | все [Such] | Such | те из них`,
	Build:    numbers.Merged("part"),
	Examples: []string{"все натуральные числа", "все найденные простые числа", "все семизначные натуральные числа"},
}, {
	Pattern:  `{Found} (перв~ n:Number | n:Number перв~) ({Found} {part:Sort} Whole | Found | &Such)`,
	Build:    func(p grammar.Parts) (facts, error) { return counted(p, facts{First: p.Number("n")}) },
	Examples: []string{"первые пять найденных чисел", "первые 5 из них"},
}, {
	Pattern: `{Found} [перв~] (extreme:Extreme n:Number | n:Number {Found} extreme:Extreme) ({Found} {part:Sort} Whole | Found | &Such)`,
	Build: func(p grammar.Parts) (facts, error) {
		scan := map[*expr.Op]direction{expr.Min: ascending, expr.Max: descending}[condition.Extreme.Of(p, "extreme")]
		return counted(p, facts{First: p.Number("n"), Scan: scan})
	},
	Examples: []string{"5 наибольших чисел", "три наименьших простых числа"},
}, {
	Pattern:  `[все] {Found} n:Number ({Found} {part:Sort} Whole | Found | &Such)`,
	Build:    func(p grammar.Parts) (facts, error) { return counted(p, facts{Count: p.Number("n")}) },
	Examples: []string{"пять найденных чисел"},
}}), sort.Rules([]grammar.Rule[facts]{{
	Pattern:  `&(прост~ | составн~ | четн~ | нечетн~) test:Adjective`,
	Build:    func(p grammar.Parts) (facts, error) { return conditionsOf(tree(p, "test")), nil },
	Examples: []string{"простые"},
}, {
	Pattern: `digits:Length`, Build: ofLength, Examples: []string{"семизначные"},
}, {
	Pattern: `!(Adjective | Found | Extreme | цел~ | перв~ | все | всех) term:Word`,
	Build: func(p grammar.Parts) (facts, error) {
		if russian.AdjectiveForms(p.Text("term"))&russian.Plural == 0 {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Used: []string{stem(p.Text("term"))}}, nil
	},
	Examples: []string{"удачные"}, NearMisses: []string{"целые"},
}}), scope.Rules([]grammar.Rule[facts]{{
	Pattern: `[(в | на | из) (Stretch | интервал~)] от low:Bound до high:Bound [включительно]
		| (в | на | из) (Stretch | интервал~) '[' low:Bound (; | ,) high:Bound ']'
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
	Pattern: `part:Numbers [part:Scope] [part:Demands] [part:Scope]`,
	Build: func(p grammar.Parts) (facts, error) {
		said, err := grammar.Merge(sentence.All(p, "part")...)
		if said.First != 0 || said.Count != 0 {
			return facts{}, grammar.ErrNoSense // it counts the numbers that are tried, not those that are found
		}
		return said, err
	},
	Examples: []string{"натуральных чисел от 1 до 900, кратных 7"}, NearMisses: []string{"первых 100 натуральных чисел"},
}}))

func counted(p grammar.Parts, count facts) (facts, error) {
	return grammar.Merge(append(sort.All(p, "part"), count)...)
}

// stem takes the ending off an adjective.
func stem(adjective string) string {
	const ending = 2
	letters := []rune(adjective)
	return strings.TrimRight(string(letters[:max(len(letters)-ending, 0)]), "ыио")
}

func ofLength(p grammar.Parts) (facts, error) {
	digits := grammar.Category[int64]("Length").Of(p, "digits")
	if digits < 1 || digits > 14 {
		return facts{}, grammar.ErrNoSense
	}
	least := int64(math.Pow10(int(digits) - 1))
	return conditionsOf(expr.And.Of(expr.Ge.Of(number, expr.Num(least)), expr.Le.Of(number, expr.Num(10*least-1)))), nil
}

func asking(p grammar.Parts) facts { return facts{Asks: true, Lists: p.Has("prints")} }

const (
	// wanted is the numbers that a question asks for, with what follows them in its sentence.
	wanted      grammar.Category[facts] = "Wanted"
	thenListing grammar.Category[facts] = "ThenListing"
	// scanning is the order in which numbers are tried.
	scanning grammar.Category[facts] = "Scanning"
)

var sentences = grammar.Join(wanted.Rules([]grammar.Rule[facts]{{
	Pattern: `[Among | (среди | из) part:Pool | part:Scope] part:Numbers [part:Scope] [Among] [Such] [part:Demands] [part:Scope]
		[part:ThenListing] (End | &где | &'(')`,
	Build:    wanted.Merged("part"),
	Examples: []string{"среди них такие, у которых 6 делителей", "все числа, кратные 7, на отрезке [10; 99]"},
}}), scanning.Rules([]grammar.Rule[facts]{{
	Pattern:  `order:Order`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Scan: order.Of(p, "order")}, nil },
	Examples: []string{"по убыванию"},
}}), thenListing.Rules([]grammar.Rule[facts]{{
	Pattern:  `и (List | выводит | печатает) {part:Aside} part:Listed {part:Aside} [part:Column {part:Aside}]`,
	Build:    listing,
	Examples: []string{"и выведите их по возрастанию"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern:  `[(среди | из) part:Pool | part:Scope | Among] Seek [и prints:List] part:Wanted`,
	Build:    sentence.WithMade("part", asking),
	Examples: []string{"Среди натуральных чисел, меньших 10^7, найдите все числа, кратные 91 и соответствующие маске 7*3?"},
}, {
	Pattern:  `программа должна найти и (вывести | напечатать) part:Listed {part:Aside} [part:Column {part:Aside}] End`,
	Build:    listing,
	Examples: []string{"Программа должна найти и вывести первые 6 таких чисел и соответствующие им значения M"},
}, {
	Pattern: `((Program [которая] | программа) [[part:Scanning] Scans [part:Scanning] part:Pool [part:Scanning] [и] | (среди
		| из) part:Pool | part:Scope]
		[Among] Seeks [и prints:(выводит | печатает)] | (переберите | перебирая) [part:Scanning] part:Pool [part:Scanning] [и] Seek) part:Wanted`,
	Build: sentence.WithMade("part", asking),
	Examples: []string{
		"Составьте программу, которая перебирает числа, большие 500, по возрастанию и отбирает из них те, у которых 6 делителей",
	},
}, {
	Pattern:  `Start (рассматриваются | рассмотрим | даны | переберите | (Program [которая] | программа) Scans) part:Pool [part:Scanning] End`,
	Build:    sentence.Merged("part"),
	Examples: []string{"Рассматриваются целые числа, принадлежащие отрезку [10; 99]"},
}, {
	Pattern: `(Called {цел~ | натуральн~} число [n] term:Word | {цел~ | натуральн~} число [n] Called term:Word) если test:Condition End
		| Called term:Word [такое] {цел~ | натуральн~} (число | числом [такое] {цел~ | натуральн~} число) own:Attribute End`,
	Build: func(p grammar.Parts) (facts, error) {
		test := cmp.Or(tree(p, "test"), condition.Attribute.Of(p, "own").Test)
		return facts{Terms: []expr.Naming{{Name: stem(p.Text("term")), Expr: test}}}, nil
	},
	Examples: []string{"Назовём натуральное число удачным, если сумма его цифр кратна 9"},
}, {
	Pattern:  `Start (при этом | кроме того | причем | также | &(Word {Word} (должн~ | должен))) test:Condition End`,
	Build:    func(p grammar.Parts) (facts, error) { return conditionsOf(tree(p, "test")), nil },
	Examples: []string{"При этом количество делителей числа должно быть кратно 9"},
}, {
	Pattern: `[для (кажд~ | люб~ | произвольн~ | &(цел~ | натуральн~ | числа)) {цел~ | натуральн~} числа [n]]
		(пусть | назовем | где | определим | введем | обозначим [через | за | как | буквой] | Start [через | буквой] &Meaning)
		part:Meaning {[а | и] [через] part:Meaning}`,
	Build:    sentence.Merged("part"),
	Examples: []string{"Пусть K – количество простых делителей числа, а S – их сумма", "Через K обозначим сумму цифр числа"},
}, {
	Pattern:  `Start value:Quantity (обозначим | назовем) [через | за | как | буквой] name:Name`,
	Build:    defining,
	Examples: []string{"Сумму простых делителей числа обозначим через S"},
}, {
	Pattern: `(если part:Lack [то] | (при отсутствии | в случае отсутствия) таких делителей)
		[Deemed] [что] [значение] name:Name [Deemed] IsZero
		| [Deemed] [что] [значение] name:Name [Deemed] IsZero если part:Lack`,
	Build: func(p grammar.Parts) (facts, error) {
		rule := lack.Of(p, "part")
		return facts{ZeroFor: []zeroRule{{letter.Of(p, "name"), max(rule.Fewer, 1), rule.Of}}}, nil
	},
	Examples: []string{"Если таких делителей у числа нет, то считаем значение M равным нулю", "Если у числа меньше 3 таких делителей, M = 0"},
}, {
	Pattern: `[напомним что] (нетривиальн~ [делител~] [натурального] [числа] (Called | это) [его | все | любой] [натуральн~] делител~ [числа]
		| Called нетривиальн~ делител~ [натурального] числа [его | все | любой] делител~ | делитель [числа] Called нетривиальным если он)
		(отличн~ от | отличен от | не (равн~ | равен) | кроме) Trivial`,
	Examples: []string{"Нетривиальным называется делитель, отличный от 1 и самого числа"},
}, {
	Pattern: `[напомним что] (([числ~] палиндром~ (Called | это) | Called палиндромом) [натуральное] число [которое | запись которого]
		| число (Called | является) палиндромом если (оно | его запись)) Mirrored [например n:Number {[и | или] n:Number}]`,
	Build: func(p grammar.Parts) (facts, error) {
		return examplesOf(expr.Palindrome.Of(condition.DigitsOf(number)), p.Numbers("n")...), nil
	},
	Examples: []string{"Палиндром – это число, которое читается одинаково в обе стороны, например 121"},
}, {
	Pattern:  `[напомним что] [число] (1 | единица) (не (является | считается) простым [числом] | простым [числом] не (является | считается))`,
	Examples: []string{"Единица не является простым числом"},
}, {
	// It says only what the question leaves open.
	Pattern:  `[при этом] количество (четных | нечетных) делителей [при этом] может быть любым`,
	Examples: []string{"количество чётных делителей может быть любым"},
}}))
