package rewriting

import (
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/expr"
)

// quantity is what is measured in a string: the letter of its side, and then a
// symbol to count or one of the names below. It is the name of a variable.
type quantity string

// side tells the string before the program from the one after it.
type side string

const (
	before side = "b"
	after  side = "a"
	// unsaid is left to the sentence round it.
	unsaid side = "u"
)

const (
	digitSum     = "sum"
	digitCount   = "digits"
	digitProduct = "product"
	length       = "length"
	binary       = "binary"
	wholeText    = "text"
)

// theN is the statement's n: the length of a run, or the number on the tape.
const theN quantity = "bnumber"

func (s side) of(what string) quantity { return quantity(string(s) + what) }
func (q quantity) side() side          { return side(q[:1]) }
func (q quantity) what() string        { return string(q[1:]) }
func (q quantity) tree() *expr.Expr    { return expr.Var(string(q)) }

// isAdditive reports that each cell adds its own share, wherever it stands.
func (q quantity) isAdditive() bool {
	return !slices.Contains([]string{digitProduct, binary, wholeText}, q.what())
}

// on gives a side to a quantity that has none.
func (q quantity) on(s side) quantity {
	if q.side() != unsaid || s == "" {
		return q
	}
	return s.of(q.what())
}

func onSide(e *expr.Expr, s side) *expr.Expr {
	return e.Rewrite(func(part *expr.Expr) *expr.Expr {
		if part.IsVar() && isQuantity(part.Name) {
			return quantity(part.Name).on(s).tree()
		}
		return part
	})
}

func isQuantity(name string) bool {
	if len(name) < 2 || !strings.ContainsAny(name[:1], "bau") {
		return false
	}
	what := name[1:]
	return len(what) == 1 || slices.Contains([]string{digitSum, digitCount, digitProduct, length, binary, wholeText}, what) ||
		quantity(name) == theN
}

// instance is one run of the program.
type instance struct {
	n       int64
	in, out string
}

// measure is Undefined for a string that is no binary number.
func (i instance) measure(q quantity) expr.Value {
	text := i.out
	if q.side() == before {
		text = i.in
	}
	total := 0
	switch what := q.what(); what {
	case theN.what():
		return expr.Int(i.n)
	case binary:
		if n, ok := new(big.Int).SetString(text, 2); ok && strings.Trim(text, "01") == "" {
			return expr.Big(n)
		}
		return expr.Undefined
	case wholeText:
		return expr.Big(new(big.Int).SetBytes([]byte(text))) // it only tells strings apart
	case digitProduct:
		product := big.NewInt(1)
		for digit := range int64(10) {
			count := big.NewInt(int64(strings.Count(text, string(rune('0'+digit)))))
			product.Mul(product, count.Exp(big.NewInt(digit), count, nil))
		}
		return expr.Big(product)
	case length:
		total = len(text) - strings.Count(text, string(blank))
	case digitSum, digitCount:
		for digit := range 10 {
			count := strings.Count(text, string(rune('0'+digit)))
			if what == digitSum {
				count *= digit
			}
			total += count
		}
	default:
		total = strings.Count(text, what)
	}
	return expr.Int(int64(total))
}

func (i instance) count(q quantity) int64 { return number(i.measure(q)) }

// evaluate gives the value of a sum or a difference of quantities.
func evaluate(e *expr.Expr, value func(quantity) int64) int64 {
	given := expr.Given{}
	for _, name := range e.Free() {
		given[name] = expr.Int(value(quantity(name)))
	}
	return number(e.Eval(given))
}

// share is what some cells add to such a sum.
func share(e *expr.Expr, weight func(quantity) int64) int64 {
	return evaluate(e, weight) - evaluate(e, instance{}.count)
}
