package radix

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// notation is a positive number's digits in a base, the lowest first.
type notation struct {
	digits []int64
	base   int64
}

// notate divides by as many digits at a time as fit a machine word.
func notate(number *big.Int, base int64) notation {
	chunk, width := base, 1
	for chunk <= math.MaxInt64/base {
		chunk, width = chunk*base, width+1
	}
	n := notation{base: base}
	rest, divisor, remainder := new(big.Int).Abs(number), big.NewInt(chunk), new(big.Int)
	for rest.Sign() > 0 {
		rest.QuoRem(rest, divisor, remainder)
		for i, part := 0, remainder.Int64(); i < width && (part > 0 || rest.Sign() > 0); i, part = i+1, part/base {
			n.digits = append(n.digits, part%base)
		}
	}
	return n
}

func (n notation) trailingZeros() int {
	return max(slices.IndexFunc(n.digits, func(digit int64) bool { return digit != 0 }), 0)
}

// String writes long runs short, "1 0×40 6×3 5", and leaves out the middle of a
// notation that has too many.
func (n notation) String() string {
	const atEachEnd = 12
	var runs []string
	for i := len(n.digits) - 1; i >= 0; {
		length := 1
		for length <= i && n.digits[i-length] == n.digits[i] {
			length++
		}
		if length < 3 {
			runs, i = append(runs, fmt.Sprint(n.digits[i])), i-1
		} else {
			runs, i = append(runs, fmt.Sprintf("%d×%d", n.digits[i], length)), i-length
		}
	}
	if len(runs) > 2*atEachEnd+1 {
		runs = slices.Concat(runs[:atEachEnd], []string{"…"}, runs[len(runs)-atEachEnd:])
	}
	if len(runs) == 0 {
		return "0"
	}
	return strings.Join(runs, " ")
}

type gathering int

const (
	counted gathering = iota
	summed
	distinct
)

// tally is a figure made from those digits that meet all its conditions.
type tally struct {
	gathering  gathering
	conditions []exam.Condition
}

func (t tally) takes(digit int64) bool {
	return !slices.ContainsFunc(t.conditions, func(c exam.Condition) bool { return !c.Holds(digit) })
}

// weights gives what each digit of a base adds to a count or a sum.
func (t tally) weights(base int64) []int64 {
	weights := make([]int64, base)
	for digit := range base {
		switch {
		case !t.takes(digit):
		case t.gathering == summed:
			weights[digit] = digit
		default:
			weights[digit] = 1
		}
	}
	return weights
}

func (n notation) histogram() []int64 {
	counts := make([]int64, n.base)
	for _, digit := range n.digits {
		counts[digit]++
	}
	return counts
}

func (t tally) of(n notation) (total int64) {
	weights := t.weights(n.base)
	for digit, count := range n.histogram() {
		if t.gathering == distinct {
			count = min(count, 1)
		}
		total += count * weights[digit]
	}
	return total
}

func (t tally) blurred() tally {
	t.conditions = slices.Clone(t.conditions)
	for i, c := range t.conditions {
		t.conditions[i].Relation = c.Relation.Blurred()
	}
	return t
}

func (t tally) note() task.Note {
	args := task.Args{"Summed": t.gathering == summed, "Distinct": t.gathering == distinct}
	if len(t.conditions) == 1 && t.conditions[0].Relation == exam.Equal && t.gathering == counted {
		return task.Say("exam/14-read.one-digit", task.Args{"Digit": t.conditions[0].N})
	}
	conditions := make([]task.Note, len(t.conditions))
	for i, c := range t.conditions {
		conditions[i] = c.Note()
	}
	args["Conditions"] = conditions
	return task.Say("exam/14-read.tally", args)
}

// python makes the figure from a list of digits.
func (t tally) python(list string) string {
	if len(t.conditions) == 1 && t.conditions[0].Relation == exam.Equal && t.gathering == counted {
		return fmt.Sprintf("%s.count(%d)", list, t.conditions[0].N)
	}
	var tests []string
	for _, c := range t.conditions {
		tests = append(tests, c.Python("d"))
	}
	if len(tests) > 0 {
		list = fmt.Sprintf("[d for d in %s if %s]", list, strings.Join(tests, " and "))
	}
	return fmt.Sprintf([...]string{counted: "len(%s)", summed: "sum(%s)", distinct: "len(set(%s))"}[t.gathering], list)
}
