package exam

import (
	"fmt"

	"egebot/solvers/task"
)

// Relation is what a statement says of one number against another.
type Relation int

// Each relation stands beside its negation.
const (
	Equal Relation = iota
	Unequal
	Less
	AtLeast
	Greater
	AtMost
	Multiple
	NotMultiple
)

// Not gives the negation.
func (r Relation) Not() Relation { return r ^ 1 }

// Blurred takes a strict inequality for a loose one, and the reverse.
func (r Relation) Blurred() Relation {
	return [...]Relation{Equal, Unequal, AtMost, Greater, AtLeast, Less, Multiple, NotMultiple}[r]
}

// Divides tells the relations that are about divisibility.
func (r Relation) Divides() bool { return r >= Multiple }

// Holds takes no number for a multiple of zero.
func (r Relation) Holds(a, b int64) bool {
	switch r {
	case Equal:
		return a == b
	case Unequal:
		return a != b
	case Less:
		return a < b
	case AtLeast:
		return a >= b
	case Greater:
		return a > b
	case AtMost:
		return a <= b
	}
	return (b != 0 && a%b == 0) == (r == Multiple)
}

// Python relates two operands, which must bind tighter than "%".
func (r Relation) Python(a, b string) string {
	return fmt.Sprintf([...]string{
		"%s == %s", "%s != %s", "%s < %s", "%s >= %s", "%s > %s", "%s <= %s", "%s %% %s == 0", "%s %% %s != 0",
	}[r], a, b)
}

// Note words the relation to follow a neuter noun: "не больше 5", "кратно 3".
func (r Relation) Note(to task.Note) task.Note {
	key := [...]string{
		"exam/relation.equal", "exam/relation.unequal", "exam/relation.less", "exam/relation.at-least",
		"exam/relation.greater", "exam/relation.at-most", "exam/relation.multiple", "exam/relation.not-multiple",
	}[r]
	return task.Say(key, task.Args{"To": to})
}

// Text wraps a number or a formula as a note.
func Text[T ~string | ~int | ~int64](text T) task.Note {
	return task.Say("exam/relation.text", task.Args{"Text": fmt.Sprint(text)})
}

// Condition relates a number to a constant.
type Condition struct {
	Relation Relation
	N        int64
}

// Holds tests a number.
func (c Condition) Holds(x int64) bool { return c.Relation.Holds(x, c.N) }

// Python tests an operand.
func (c Condition) Python(x string) string { return c.Relation.Python(x, fmt.Sprint(c.N)) }

// Note words the condition to follow a neuter noun.
func (c Condition) Note() task.Note {
	if c.Relation.Divides() && c.N == 2 {
		return task.Say("exam/relation.parity", task.Args{"Even": c.Relation == Multiple})
	}
	return c.Relation.Note(Text(c.N))
}

// Extreme picks the least or the greatest. Its zero value picks nothing.
type Extreme int

// The two extremes are each other's negatives.
const (
	Least    Extreme = -1
	Greatest Extreme = 1
)

// Beats tells whether a is strictly better than b.
func (e Extreme) Beats(a, b int64) bool { return e == Least && a < b || e == Greatest && a > b }

// Python names the function that picks the extreme.
func (e Extreme) Python() string {
	if e == Least {
		return "min"
	}
	return "max"
}
