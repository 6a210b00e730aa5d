// Package radix solves exam task 14: the digits of a large number in some base,
// and numerals with an unknown digit.
package radix

import (
	"fmt"
	"math/big"
	"strings"

	"egebot/solvers/task"
)

const (
	// maxBits bounds every value: about 30,000 decimal digits.
	maxBits = 100_000
	maxBase = 1000
	// unknown stands for x among a numeral's digits, and alone for the variable.
	unknown  = "x"
	alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// expression is an operation on two others or, with no operator, a numeral.
type expression struct {
	operator    byte // + - * ^
	left, right *expression
	digits      string
	// base is 0 for a numeral written with none, which is decimal.
	base int64
}

// numerals lists the leaves, from left to right.
func (e *expression) numerals() []*expression {
	if e.operator == 0 {
		return []*expression{e}
	}
	return append(e.left.numerals(), e.right.numerals()...)
}

func (e *expression) has(test func(*expression) bool) bool {
	return test(e) || e.operator != 0 && (e.left.has(test) || e.right.has(test))
}

func isPower(e *expression) bool    { return e.operator == '^' }
func isBased(e *expression) bool    { return e.base != 0 }
func isVariable(e *expression) bool { return e.digits == unknown && e.base == 0 }
func mentionsX(e *expression) bool  { return strings.Contains(e.digits, unknown) }
func hasDigitX(e *expression) bool  { return mentionsX(e) && !isVariable(e) }

// term is a summand of an expression.
type term struct {
	*expression
	negative bool
}

func (e *expression) terms() []term {
	if e.operator != '+' && e.operator != '-' {
		return []term{{expression: e}}
	}
	return append(e.left.terms(), term{e.right, e.operator == '-'})
}

// checkDigits refuses a numeral that its base cannot have.
func (e *expression) checkDigits() error {
	for _, numeral := range e.numerals() {
		base := numeral.radix()
		if base < 2 || base > maxBase {
			return badBase()
		}
		for _, digit := range strings.ReplaceAll(numeral.digits, unknown, "") {
			switch value := int64(strings.IndexRune(alphabet, digit)); {
			case value < 0:
				return task.Refuse("exam/14-read.other-unknown", task.Args{"Letter": string(digit)})
			case value >= base:
				return task.Refuse("exam/14-read.bad-digit", task.Args{"Numeral": numeral.digits, "Digit": string(digit), "Base": base})
			}
		}
	}
	return nil
}

func badBase() error { return task.Refuse("exam/14-read.bad-base", task.Args{"Limit": maxBase}) }

func (e *expression) radix() int64 {
	if e.base == 0 {
		return 10
	}
	return e.base
}

// value refuses before it computes anything much past the limit.
func (e *expression) value(x int64) (*big.Int, error) {
	if e.operator == 0 {
		return e.numeralValue(x), nil
	}
	a, err := e.left.value(x)
	if err != nil {
		return nil, err
	}
	b, err := e.right.value(x)
	if err != nil {
		return nil, err
	}
	switch e.operator {
	case '+':
		a.Add(a, b)
	case '-':
		a.Sub(a, b)
	case '*':
		a.Mul(a, b)
	default:
		if b.Sign() < 0 {
			return nil, task.Refuse("exam/14-read.negative", nil)
		}
		if !b.IsInt64() || b.Int64() > maxBits || b.Int64()*int64(a.BitLen()-1) > maxBits {
			return nil, tooLarge()
		}
		a.Exp(a, b, nil)
	}
	if a.BitLen() > maxBits {
		return nil, tooLarge()
	}
	return a, nil
}

func tooLarge() error { return task.Refuse("exam/14-read.too-large", task.Args{"Bits": maxBits}) }

func (e *expression) numeralValue(x int64) *big.Int {
	value, base, next := new(big.Int), big.NewInt(e.radix()), new(big.Int)
	for _, digit := range e.digits {
		if next.SetInt64(x); string(digit) != unknown {
			next.SetInt64(int64(strings.IndexRune(alphabet, digit)))
		}
		value.Add(value.Mul(value, base), next)
	}
	return value
}

func precedence(e *expression) int {
	return [...]int{1, 1, 2, 3, 4}[strings.IndexByte("+-*^\x00", e.operator)]
}

// write spells the operators + - * ^ as given, with only the brackets needed.
func (e *expression) write(operators [4]string, numeral func(*expression) string) string {
	if e.operator == 0 {
		return numeral(e)
	}
	left, right := e.left.write(operators, numeral), e.right.write(operators, numeral)
	if precedence(e.left) < precedence(e) || isPower(e) && isPower(e.left) {
		left = "(" + left + ")"
	}
	if precedence(e.right) <= precedence(e) {
		right = "(" + right + ")"
	}
	return left + operators[strings.IndexByte("+-*^", e.operator)] + right
}

// String is a form that the reader reads back.
func (e *expression) String() string {
	return e.write([4]string{" + ", " − ", "·", "^"}, func(numeral *expression) string {
		if numeral.base == 0 {
			return numeral.digits
		}
		return numeral.digits + strings.Map(func(digit rune) rune { return digit - '0' + '₀' }, fmt.Sprint(numeral.base))
	})
}

// python takes x for a letter of the alphabet if int() knows all the bases, and
// otherwise for a number, to be passed to the program's own number().
func (e *expression) python(listed bool) string {
	return e.write([4]string{" + ", " - ", " * ", "**"}, func(numeral *expression) string {
		switch {
		case isVariable(numeral):
			return unknown
		case numeral.base == 0:
			return numeral.numeralValue(0).String()
		case !listed && mentionsX(numeral):
			return fmt.Sprintf("int(f'%s', %d)", strings.ReplaceAll(numeral.digits, unknown, "{x}"), numeral.base)
		case numeral.base <= int64(len(alphabet)) && !mentionsX(numeral):
			return fmt.Sprintf("int('%s', %d)", numeral.digits, numeral.base)
		}
		digits := strings.Split(numeral.digits, "")
		for i, digit := range digits {
			if digit != unknown {
				digits[i] = fmt.Sprint(strings.Index(alphabet, digit))
			}
		}
		return fmt.Sprintf("number([%s], %d)", strings.Join(digits, ", "), numeral.base)
	})
}

// needsLists tells whether a base is beyond Python's int().
func (e *expression) needsLists() bool {
	return e.has(func(part *expression) bool { return part.base > int64(len(alphabet)) })
}
