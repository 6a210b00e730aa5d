package programs

import (
	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// numbersOf gives the captured list, with the numbers that are captured one by one.
func numbersOf(p grammar.Parts) []int64 {
	return exam.SortedSet(append(p.Numbers("n"), aList.Of(p, "list")...))
}

// between builds a limit on how many of several numbers are visited. A high of -1 is all but one.
func between(low, high int64) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		l := limit{Listed: numbersOf(p), Low: low, High: high}
		if high < 0 {
			l.High = int64(len(l.Listed)) - 1
		}
		if len(l.Listed) < 2 || high < 0 && len(l.Listed) > 2 {
			return facts{}, grammar.ErrNoSense
		}
		return limited(l)
	}
}

const (
	either    = `Must Visits ([либо | или] [Numbers] n:Integer (либо | или) [через] [Numbers] n:Integer | 1 из list:List)`
	oneOfThem = `(из [[эт~] Number] [эт~ | следующ~] list:List | из [2] Numbers n:Integer или n:Integer | Numbers из list:List)`
)

var visits = aVisit.Rules([]grammar.Rule[facts]{{
	Pattern: `(Must Visits | ([при выполнении котор~] Running | при выполнении котор~) [обязательно] (Occurs | Arises)
		| [обязательно] через | с заходом в | Must получ* Running)
		[одновременно | оба | и | кажд~ из] list:List
		[одновременно]
		| Running хотя бы [1] раз (Occurs | Arises) list:List
		| Must Visits как [Numbers] n:Integer так и [Numbers] n:Integer | list:List [обязательно] (Occurs | Arises) Running
		| list:List в (Track | ней) [обязательно] (Occurs | быть (должно | должны)) End
		| [промежуточн~] list:List (обязательно | обязательны | обязательна) Closing
		| обязательно list:List Closing | через list:List обязательно Closing`,
	Build: func(p grammar.Parts) (facts, error) { return facts{Through: numbersOf(p)}, nil },
	Examples: []string{
		"содержит числа 5 и 8", "в траектории есть 5", "по дороге встретилось число 9"}, NearMisses: []string{"не обязательно содержит 5"},
}, {
	Pattern: `(([ни разу | никогда] не [должна | должны] | нельзя | запрещено) (Visits | через) | (нельзя | запрещено) получать
		| Running (нет | отсутству* | [ни разу | никогда] не (Occurs | Arises))
		| минуя | минует | обход* | в обход | избега* | без &List | без захода в
		| [ни разу] не (получая | получают | получает) [Running])
		([ни 1 из] list:List | ни [Numbers] n:Integer {ни [Numbers] n:Integer})
		| не проход* ни через [Numbers] n:Integer {ни через [Numbers] n:Integer}
		| list:List [Running | в ней] ([ни разу] не (Visits | Occurs | Arises) | отсутству* | запрещен~) [Running] End
		| list:List [Running | в ней] (Occurs | быть | получ*) не (должно | должны) End
		| (в | через) list:List [заходить | попадать | проходить] нельзя Closing`,
	Build: func(p grammar.Parts) (facts, error) { return facts{Avoid: numbersOf(p)}, nil },
	Examples: []string{
		"не содержит ни 7, ни 8", "минуя 7", "ни разу не получают число 9",
		"число 7 в траектории встречаться не должно"}, NearMisses: []string{"не содержит 7 или 8"},
}, {
	Pattern: `не [должна] Visits (Both list:List | list:List Both | Both n:Integer и n:Integer)
		| list:List не (Occurs | Arises) (Running Both | Both [Running]) | Running не Occurs (Both list:List | list:List Both)`,
	Build: between(0, -1), Examples: []string{"не содержит числа 5 и 8 одновременно"},
}, {
	// A bare «или» has this sense and the next.
	Pattern: either + ` [но не [через] (оба [эт~] [числа] [Both] | то и другое | Both)]`,
	Build:   between(1, 1), Examples: []string{"содержит либо 5, либо 8, но не оба сразу"},
}, {
	Pattern: either + ` [или [через] оба [эт~] [числа] [Both]]`,
	Build:   between(1, unbounded), Examples: []string{"содержит 5 или 8"},
}, {
	Pattern: `(Must Visits | Running Occurs) !Number extent:Extent ` + oneOfThem + ` | проход* хотя бы через 1 ` + oneOfThem,
	Build: func(p grammar.Parts) (facts, error) {
		if l := anExtent.Of(p, "extent"); p.Has("extent") {
			return between(l.Low, l.High)(p)
		}
		return between(1, unbounded)(p)
	},
	Examples: []string{"содержит хотя бы одно из чисел 5 и 8", "содержит ровно два из чисел 5, 7 и 8"},
}, {
	Pattern: `(Must Visits | Running Occurs) extent:Extent things:Things | (не [должна] Visits | Running нет) [ни 1] things:Things
		| количество things:Things в Track [Dash | равно] extent:Extent`,
	Build: func(p grammar.Parts) (facts, error) {
		l := anExtent.Of(p, "extent")
		test, err := numberTest(p, "things")
		l.Test = test
		return facts{Limits: []limit{l}}, err
	},
	Examples: []string{"не содержит чисел, кратных 5", "содержит не более трёх чётных чисел"},
}, {
	Pattern: `(Must (состо* | состоят) (только | лишь) из | Must Visits (только | лишь) | Must проход* (только | лишь) через) things:Things
		| (все числа | каждое число) [в] Track test:Predicate
		| ни 1 (число [в] Track | из чисел Track | промежуточное число) &не test:Predicate`,
	Build: func(p grammar.Parts) (facts, error) {
		var test *expr.Expr
		var err error
		if p.Has("test") {
			test, err = condition.Apply(condition.Predicate.Of(p, "test"), onScreen)
		} else {
			test, err = numberTest(p, "things")
		}
		if err != nil || !condition.Bound(test, onScreen.Name) || test.Op == expr.And || test.Op == expr.Or {
			return facts{}, grammar.ErrNoSense
		}
		return limited(limit{Test: expr.Negation(test)})
	},
	Examples: []string{"состоит только из чётных чисел", "все числа траектории меньше 30"},
}, {
	Pattern: `(не [должна] Visits | Running нет) [ни 1] Numbers (от low:Number до high:Number [включительно]
		| (из | с) (отрезка | диапазона | промежутка) ('[' low:Number high:Number ']' | от low:Number до high:Number [включительно]))`,
	Build: func(p grammar.Parts) (facts, error) {
		low, high := expr.Num(p.Number("low")), expr.Num(p.Number("high"))
		return limited(limit{Test: expr.And.Of(expr.Ge.Of(onScreen, low), expr.Le.Of(onScreen, high))})
	},
	Examples: []string{"не содержит чисел от 10 до 15", "не проходит через числа из отрезка [4; 7]"},
}})
