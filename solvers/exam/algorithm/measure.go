package algorithm

import (
	"bytes"
	"slices"
	"strconv"

	"egebot/solvers/expr"
)

// The records that a step may look at. Until a statement is assembled there is
// also «число», which may be either.
var (
	input   = expr.Var("n")
	current = expr.Var("s")
	unsaid  = expr.Var("either")
	// result is R, in a question.
	result = expr.Var("r")
)

// record is a numeral. Its base is 0 if it is the algorithm's own.
type record struct {
	Of   *expr.Expr
	Base int64
}

// measured is a node for a figure of a record. Its name is a key of measures, and its
// arguments are the record, the base and a digit.
var measured = &expr.Op{Name: "measure", Math: expr.Call("{x}({0})")}

const (
	whole      = "whole"
	digitSum   = "sum"
	length     = "length"
	digitCount = "count"
	firstDigit = "first"
	lastDigit  = "last"
)

// measures has what each figure is, given a record's digits.
var measures = map[string]func(digits []byte, base int64, digit byte) int64{
	whole: func(digits []byte, base int64, _ byte) int64 { return valueOf(digits, base) },
	digitSum: func(digits []byte, _ int64, _ byte) (sum int64) {
		for _, digit := range digits {
			sum += int64(digit)
		}
		return sum
	},
	length:     func(digits []byte, _ int64, _ byte) int64 { return int64(len(digits)) },
	digitCount: func(digits []byte, _ int64, digit byte) int64 { return int64(bytes.Count(digits, []byte{digit})) },
	firstDigit: func(digits []byte, _ int64, _ byte) int64 { return int64(digits[0]) },
	lastDigit:  func(digits []byte, _ int64, _ byte) int64 { return int64(digits[len(digits)-1]) },
}

func (r record) measure(name string) *expr.Expr { return r.counting(name, 0) }

func (r record) counting(name string, digit int64) *expr.Expr {
	return &expr.Expr{Op: measured, Name: name, Args: []*expr.Expr{r.Of, expr.Num(r.Base), expr.Num(digit)}}
}

func recordOf(measure *expr.Expr) record {
	base, _ := measure.Args[1].Int64()
	return record{measure.Args[0], base}
}

func digitOf(measure *expr.Expr) int64 {
	digit, _ := measure.Args[2].Int64()
	return digit
}

// measuresIn lists a tree's distinct measures.
func measuresIn(e *expr.Expr) []*expr.Expr {
	var found []*expr.Expr
	e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == measured && !slices.ContainsFunc(found, node.Equals) {
			found = append(found, node)
		}
		return node
	})
	return found
}

// tooLarge stands for any number from here up.
const tooLarge = 1 << 57

func valueOf(digits []byte, base int64) (n int64) {
	for _, digit := range digits {
		if n = n*base + int64(digit); n >= tooLarge {
			return tooLarge
		}
	}
	return n
}

// appendDigits writes a number's digits, as values and not as letters.
func appendDigits(digits []byte, n, base int64) []byte {
	start := len(digits)
	digits = strconv.AppendInt(digits, n, int(base))
	for i := start; i < len(digits); i++ {
		digits[i] = digitValue(digits[i])
	}
	return digits
}

const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func digitValue(letter byte) byte {
	if letter <= '9' {
		return letter - '0'
	}
	const lowerCase = 'a' - 'A'
	return (letter | lowerCase) - 'a' + 10
}

func appendNumeral(digits []byte, numeral string) []byte {
	for i := range len(numeral) {
		digits = append(digits, digitValue(numeral[i]))
	}
	return digits
}

func spell(digits []byte) string {
	letters := make([]byte, len(digits))
	for i, digit := range digits {
		letters[i] = alphabet[digit]
	}
	return string(letters)
}
