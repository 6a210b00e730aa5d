package sequence

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// habit is another way to carry the rules out: a student's mistake, or the
// other side of a point on which authors differ.
type habit int

const (
	sound habit = iota
	signedEnding
	minusAsDigit
	positiveWidth
	disjointWindows
	lastWindowLost
	firstNumberLost
	blurredBounds
	exactlyAsAtLeast
	otherExtreme
	unsignedRemainder
	signedZero
	unsignedExtreme
	bareAsAtLeast
)

// fraction keeps a mean exact. Any other figure is over 1.
type fraction struct{ over, under int64 }

type evaluator struct {
	habit      habit
	references []fraction
	window     []int64
	// overflow and byZero stay set once a step has gone wrong.
	overflow, byZero bool
	// doubts has a bit for each habit that authors differ on and the data met.
	doubts uint
}

// outcome is what the rules give on a file.
type outcome struct {
	references   []fraction
	count, value int64
	// firstAt and bestAt are where the first fitting window and the one that
	// gives the value start, and missAt one that does not fit, or -1.
	firstAt, bestAt, missAt int
	doubts                  uint
}

func (r rules) run(ctx context.Context, numbers []int64, h habit) (outcome, error) {
	step, gathering := 1, r.report.gathering
	switch {
	case h == disjointWindows:
		step = r.width
	case h == firstNumberLost:
		numbers = numbers[1:]
	case h == otherExtreme && gathering != sum:
		gathering = least + greatest - gathering
	}
	e := evaluator{habit: h, window: numbers}
	for i, root := range r.references {
		figure, found := e.gather(root)
		if found == 0 && root.operation != count && root.operation != sum {
			return outcome{}, task.Refuse("exam/17-read.no-reference", task.Args{"Reference": r.referenceNote(i)})
		}
		if root.signed {
			figure = e.withSign(root, figure)
		}
		if e.references = append(e.references, fraction{figure, 1}); root.operation == mean {
			e.references[i].under = found
		}
	}
	if h == lastWindowLost {
		numbers = numbers[:len(numbers)-1]
	}
	out := outcome{references: e.references, missAt: -1}
	for at := 0; at+r.width <= len(numbers); at += step {
		if at%(1<<14) == 0 && ctx.Err() != nil {
			return outcome{}, ctx.Err()
		}
		e.window = numbers[at : at+r.width]
		if e.failing(r.conditions) == nil {
			out.add(&e, gathering, e.value(r.report.figure, 0), at)
		} else if out.missAt < 0 {
			out.missAt = at
		}
	}
	if r.report.absolute {
		out.value = abs(out.value)
	}
	out.doubts = e.doubts
	return out, e.fault(out)
}

// withSign gives the element that has an extreme modulus, the negative one if there are both.
func (e *evaluator) withSign(root *node, modulus int64) int64 {
	if !slices.Contains(e.window, -modulus) || root.b != nil && e.value(root.b, -modulus) == 0 {
		return modulus
	}
	if e.doubts |= 1 << unsignedExtreme; e.habit == unsignedExtreme {
		return modulus
	}
	return -modulus
}

func (out *outcome) add(e *evaluator, gathering operation, figure int64, at int) {
	if out.count++; out.count == 1 {
		out.firstAt, out.bestAt, out.value = at, at, figure
	} else if value := e.combine(gathering, out.value, figure); value != out.value {
		out.bestAt, out.value = at, value
	}
}

func (e *evaluator) fault(out outcome) error {
	switch {
	case e.overflow:
		return task.Refuse("exam/17-read.overflow", nil)
	case e.byZero:
		return task.Refuse("exam/17-read.by-zero", nil)
	case out.count == 0:
		return task.Refuse("exam/17-read.nothing-fits", nil)
	}
	return nil
}

// failing returns the first condition that the window does not meet.
func (e *evaluator) failing(conditions []*node) *node {
	for _, condition := range conditions {
		if e.value(condition, 0) == 0 {
			return condition
		}
	}
	return nil
}

// value computes a node with x for the element.
func (e *evaluator) value(n *node, x int64) int64 {
	switch n.operation {
	case constant:
		return n.n
	case element:
		return x
	case reference:
		return e.references[n.n].over
	case count, sum, product, least, greatest, mean:
		figure, _ := e.gather(n)
		return figure
	case plus:
		return e.add(e.value(n.a, x), e.value(n.b, x))
	case minus:
		return e.add(e.value(n.a, x), -e.value(n.b, x))
	case times:
		return e.multiply(e.value(n.a, x), e.value(n.b, x))
	case related:
		return truth(e.relates(n, x))
	case oneSign:
		return truth(e.oneSign())
	case crosswise:
		first, second := e.window[0], e.window[1]
		return e.value(n.a, first)&e.value(n.b, second) | e.value(n.a, second)&e.value(n.b, first)
	case or:
		return e.value(n.a, x) | e.value(n.b, x)
	case and:
		return truth(e.value(n.a, x) != 0 && e.value(n.b, x) != 0)
	}
	return e.unary(n, e.value(n.a, x))
}

func (e *evaluator) unary(n *node, a int64) int64 {
	switch n.operation {
	case absolute:
		return abs(a)
	case square:
		return e.multiply(a, a)
	case digitSum:
		var total int64
		for a = abs(a); a > 0; a /= 10 {
			total += a % 10
		}
		return total
	case lastDigit:
		return e.ending(a, 10)
	case firstDigit:
		for a = abs(a); a > 9; {
			a /= 10
		}
		return a
	case remainder:
		if a < 0 {
			e.doubts |= 1 << unsignedRemainder
		}
		if e.habit == unsignedRemainder {
			a = abs(a)
		}
		return modulo(a, n.n)
	case endsIn:
		// 5 does not end in 05, but 0 does end in 0.
		return truth(e.ending(a, n.modulus) == n.n && (abs(a) >= n.modulus/10 || n.modulus == 10 || e.habit == signedEnding))
	case hasWidth:
		return truth(e.hasWidth(a, n.modulus))
	case hasDigit:
		for a = abs(a); a > 9 && a%10 != n.n; {
			a /= 10
		}
		return truth(a%10 == n.n)
	}
	return 1 - a // not
}

func (e *evaluator) ending(a, modulus int64) int64 {
	if e.habit == signedEnding {
		return modulo(a, modulus)
	}
	return abs(a) % modulus
}

func (e *evaluator) hasWidth(a, modulus int64) bool {
	switch {
	case a < 0 && e.habit == positiveWidth:
		return false
	case a < 0 && e.habit == minusAsDigit:
		modulus /= 10
	}
	return abs(a) < modulus && (abs(a) >= modulus/10 || modulus == 10)
}

func (e *evaluator) relates(n *node, x int64) bool {
	a, b, relation := e.value(n.a, x), e.value(n.b, x), n.relation
	if n.b.operation == reference {
		a = e.multiply(a, e.references[n.b.n].under)
	}
	if n.bare {
		e.doubts |= 1 << bareAsAtLeast
	}
	switch counts := n.a.operation == count; {
	case relation.Divides() && b == 0:
		e.byZero = true
	case e.habit == blurredBounds && !counts:
		relation = relation.Blurred()
	case e.habit == exactlyAsAtLeast && counts && relation == exam.Equal, e.habit == bareAsAtLeast && n.bare:
		relation = exam.AtLeast
	}
	return relation.Holds(a, b)
}

func (e *evaluator) oneSign() bool {
	var positive, negative int
	for _, x := range e.window {
		positive, negative = positive+int(truth(x > 0)), negative+int(truth(x < 0))
	}
	if positive+negative < len(e.window) {
		e.doubts |= 1 << signedZero
		return e.habit == signedZero && (positive == 0 || negative == 0)
	}
	return positive == 0 || negative == 0
}

// gather also tells how many elements passed.
func (e *evaluator) gather(n *node) (figure, found int64) {
	for _, x := range e.window {
		if n.b != nil && e.value(n.b, x) == 0 {
			continue
		}
		switch found++; {
		case n.operation == count:
			figure = found
		case found == 1:
			figure = e.value(n.a, x)
		default:
			figure = e.combine(n.operation, figure, e.value(n.a, x))
		}
	}
	return figure, found
}

func (e *evaluator) combine(gathering operation, a, b int64) int64 {
	switch gathering {
	case least:
		return min(a, b)
	case greatest:
		return max(a, b)
	case product:
		return e.multiply(a, b)
	}
	return e.add(a, b)
}

// largest keeps every value so small that a sum of two cannot wrap round.
const largest = math.MaxInt64 / 2

func (e *evaluator) add(a, b int64) int64 {
	if abs(a+b) > largest {
		e.overflow = true
		return 0
	}
	return a + b
}

func (e *evaluator) multiply(a, b int64) int64 {
	if high, low := bits.Mul64(uint64(abs(a)), uint64(abs(b))); high != 0 || low > largest {
		e.overflow = true
		return 0
	}
	return a * b
}

func abs(n int64) int64 { return max(n, -n) }

// modulo is never negative, as at school and in Python.
func modulo(a, by int64) int64 {
	if a %= by; a < 0 {
		return a + by
	}
	return a
}

func truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}
