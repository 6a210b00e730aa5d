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
	// implied is the record of «сумма цифр» with no word of whose they are.
	implied = expr.Var("implied")
	// result is R, in a question.
	result = expr.Var("r")
)

// record is a numeral. Its base is 0 if it is the algorithm's own.
type record struct {
	Of   *expr.Expr
	Base int64
}

// measured is a node for a figure of a record. Its name is a key of measures, and its
// arguments are the record, the base and a digit or an index.
var measured = &expr.Op{Name: "measure", Math: expr.Call("{x}({0})")}

const (
	whole      = "whole"
	digitSum   = "sum"
	length     = "length"
	digitCount = "count"
	// oneOf is the digit at an index, which counts from the end if it is negative.
	oneOf = "digit"
	// greatestPair and leastPair are two-digit numbers that are made of the record's digits.
	greatestPair = "greatest-pair"
	leastPair    = "least-pair"
	// allDigits and allNoted are lists.
	allDigits = "digits"
	allNoted  = "noted"
)

// noted is the figures that the algorithm has worked out and put aside.
var noted = record{Of: input}.measure(allNoted)

// absent is the figure of a record that is too short to have it.
const absent = -1

// measures has what each figure is, given a record's digits.
var measures = map[string]func(digits []byte, base, digit int64) int64{
	whole: func(digits []byte, base, _ int64) int64 { return valueOf(digits, base) },
	digitSum: func(digits []byte, _, _ int64) (sum int64) {
		for _, digit := range digits {
			sum += int64(digit)
		}
		return sum
	},
	length:     func(digits []byte, _, _ int64) int64 { return int64(len(digits)) },
	digitCount: func(digits []byte, _, digit int64) int64 { return int64(bytes.Count(digits, []byte{byte(digit)})) },
	oneOf: func(digits []byte, _, index int64) int64 {
		if index < 0 {
			index += int64(len(digits))
		}
		if index < 0 || index >= int64(len(digits)) {
			return absent
		}
		return int64(digits[index])
	},
	greatestPair: func(digits []byte, base, _ int64) int64 { return slices.Max(pairsOf(digits, base)) },
	leastPair:    func(digits []byte, base, _ int64) int64 { return slices.Min(pairsOf(digits, base)) },
}

func pairsOf(digits []byte, base int64) []int64 {
	var pairs []int64
	for i, high := range digits {
		for j, low := range digits {
			if i != j && high > 0 {
				pairs = append(pairs, int64(high)*base+int64(low))
			}
		}
	}
	if pairs == nil {
		return []int64{absent}
	}
	return pairs
}

// everyOther takes every second item of a list, from an index.
var everyOther = &expr.Op{
	Name: "every-other", Out: expr.ListType, Math: expr.Call("{0.}[{1}::2]"),
	Compile: expr.OfListAnd(func(items []expr.Value, from expr.Value) expr.Value {
		var taken []expr.Value
		for i, _ := from.Int64(); i < int64(len(items)); i += 2 {
			taken = append(taken, items[i])
		}
		return expr.List(taken)
	}),
}

func isList(measure *expr.Expr) bool { return measure.Name == allDigits }

func isWhole(e *expr.Expr) bool { return e.Op == measured && e.Name == whole }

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
