// Package measure is what tasks 7 and 11 share. It reads quantities with units
// as a list of facts, in which every number has a role. A task's model turns the
// facts into an equation with one unknown, and this package solves and teaches it.
package measure

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Role says what a number is, or what a remark with no number means. It also
// names lesson sections and Python variables.
type Role string

// Unit is a unit of memory, time or frequency. A speed has its unit of memory.
type Unit string

// A count has no unit.
const (
	Bit, Kbit, Mbit                  Unit = "bit", "kbit", "mbit"
	Byte, Kbyte, Mbyte, Gbyte, Tbyte Unit = "byte", "kbyte", "mbyte", "gbyte", "tbyte"
	Second, Minute, Hour, Day        Unit = "second", "minute", "hour", "day"
	Hertz, Kilohertz                 Unit = "hertz", "kilohertz"
)

// sizes are in bits, seconds and hertz.
var sizes = map[Unit]int64{
	"": 1, Bit: 1, Kbit: 1 << 10, Mbit: 1 << 20,
	Byte: 8, Kbyte: 1 << 13, Mbyte: 1 << 23, Gbyte: 1 << 33, Tbyte: 1 << 43,
	Second: 1, Minute: 60, Hour: 3600, Day: 86400, Hertz: 1, Kilohertz: 1000,
}

// Bound is how a quantity compares with a stated amount. Its mirror image is its negative.
type Bound int

// Exactly is also a bare amount, which a question may turn into a limit.
const (
	Under Bound = iota - 2
	AtMost
	Exactly
	AtLeast
	Over
)

// Extreme is the value that a question wants. Its sign is that of the bound that gives it.
type Extreme int

// The zero value asks for the only value that fits.
const (
	Greatest Extreme = -1
	Least    Extreme = 1
)

// Amount is Num/Den units, in lowest terms. The zero value is no amount.
type Amount struct {
	Num, Den int64
	Unit     Unit
	Bound    Bound
}

// Whole makes a whole amount.
func Whole(n int64, unit Unit) Amount { return Amount{Num: n, Den: 1, Unit: unit} }

func (a Amount) rat() *big.Rat { return big.NewRat(a.Num, a.Den) }

// Scaled multiplies an amount by num/den. It fails if the result is not positive or is too large.
func (a Amount) Scaled(num, den int64) (Amount, error) {
	value := a.rat().Mul(a.rat(), big.NewRat(num, den))
	if value.Sign() <= 0 || !value.Num().IsInt64() || !value.Denom().IsInt64() {
		return a, grammar.ErrNoSense
	}
	a.Num, a.Den = value.Num().Int64(), value.Denom().Int64()
	return a, nil
}

// Fact is a number with its role, a remark, or a question.
type Fact struct {
	Role Role
	// Of names the field or the version that it is about, where there are several.
	Of string
	// Trait qualifies the role, as a task sees fit.
	Trait string
	Amount
	Asked   bool
	Extreme Extreme
}

// Facts are what some words say, in their order.
type Facts struct{ List []Fact }

// Has reports whether some fact has one of the roles.
func Has(facts []Fact, roles ...Role) bool { return Index(facts, roles...) >= 0 }

// Index finds the first fact with one of the roles, or gives -1.
func Index(facts []Fact, roles ...Role) int {
	return slices.IndexFunc(facts, func(f Fact) bool { return slices.Contains(roles, f.Role) })
}

// Without drops the facts of some roles.
func Without(facts []Fact, roles ...Role) []Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f Fact) bool { return slices.Contains(roles, f.Role) })
}

// Note puts an amount into words.
func (a Amount) Note() task.Note {
	if a.Den == 0 {
		return task.Note{}
	}
	text := decimal(a.rat(), 18)
	if a.Den == 1 && a.Num > 1<<17 && a.Num&(a.Num-1) == 0 {
		text = powerOfTwo(big.NewInt(a.Num).BitLen() - 1)
	}
	return task.Say("exam/measure.amount", task.Args{
		"Bound": boundNote(a.Bound), "Number": text, "Unit": a.Unit.note(a.rat(), a.Bound),
	})
}

func boundNote(bound Bound) task.Note {
	if bound == Exactly {
		return task.Note{}
	}
	return task.Say("exam/measure.bound-"+[...]string{"under", "most", "", "least", "over"}[bound-Under], nil)
}

// note gives the form of a unit that follows a value. A bound puts it in the genitive.
func (u Unit) note(value *big.Rat, bound Bound) task.Note {
	if u == "" {
		return task.Note{}
	}
	ending := int64(2) // a fraction takes the form that 2 does
	if value.IsInt() {
		ending = new(big.Int).Rem(value.Num(), big.NewInt(100)).Int64()
	}
	if bound != Exactly && value.IsInt() {
		if ending%10 == 1 && ending != 11 {
			ending = 2
		} else {
			ending = 5
		}
	}
	return task.Say("exam/measure.unit-"+string(u), task.Args{"N": ending})
}

// decimal writes a value with a decimal comma, and with an ellipsis if it has more places.
func decimal(value *big.Rat, places int) string {
	if needed, exact := value.FloatPrec(); exact && needed <= places {
		return strings.Replace(value.FloatString(needed), ".", ",", 1)
	}
	const spare = 20 // so that the places shown are cut, not rounded
	text := value.FloatString(places + spare)
	return strings.Replace(text[:len(text)-spare], ".", ",", 1) + "…"
}

func powerOfTwo(exponent int) string {
	return "2" + strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, fmt.Sprint(exponent))
}
