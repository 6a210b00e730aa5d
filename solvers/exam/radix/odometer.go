package radix

import (
	"context"
	"slices"
	"strconv"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// maxTurns bounds the values of x that the odometer goes through.
const maxTurns = 5_000_000

// odometer keeps the counts and sums of a number's digits up to date as x moves it by one.
type odometer struct {
	// digits has the lowest first.
	digits     []int64
	base, step int64
	// weights has what each digit adds to each of the figures.
	weights [][]int64
	figures []int64
	// judge gives the test and then the goals, from x and the figures.
	judge []*expr.Function
}

// term is a summand with its sign.
type term struct {
	*expr.Expr
	sign int64
}

func termsOf(e *expr.Expr) []term {
	if e.Op != expr.Add && e.Op != expr.Sub {
		return []term{{e, 1}}
	}
	return append(termsOf(e.Args[0]), term{e.Args[1], 1 - 2*int64(btoi(e.Op == expr.Sub))})
}

// step is the sign with which x is a summand of the value, or 0 if it enters in any other way.
func (p problem) step() int64 {
	withX := slices.DeleteFunc(termsOf(p.value), func(t term) bool { return len(t.Free()) == 0 })
	if !p.isSliding() || len(withX) != 1 || !withX[0].IsVar() {
		return 0
	}
	return withX[0].sign
}

// weights gives what each digit adds to a figure, or nil if it is no plain count or sum.
func (p problem) weights(figure *expr.Expr) []int64 {
	if source, test := condition.TestOf(figure.Args[0]); !source.Equals(ownDigits) || test != nil && !condition.Bound(test, condition.It.Name) {
		return nil
	}
	weights := make([]int64, p.base)
	for digit := range p.base {
		var ok bool
		if weights[digit], ok = ofDigits(figure, []int64{digit}).Int64(); !ok {
			return nil
		}
	}
	return weights
}

// ofDigits evaluates a figure on any run of digits.
func ofDigits(figure *expr.Expr, digits []int64) expr.Value {
	return figure.Replace(ownDigits, expr.Const(expr.Ints(digits...))).Eval(nil)
}

// digitsIn writes a number out, from the highest digit.
func digitsIn(number expr.Value, base int64) []int64 {
	var digits []int64
	for _, digit := range expr.Digits.Apply(number, expr.Int(base)).Items() {
		n, _ := digit.Int64()
		digits = append(digits, n)
	}
	return digits
}

// odometer is nil unless x is a summand, and the question is about counts and sums of digits alone.
func (p problem) odometer() *odometer {
	if p.step() == 0 {
		return nil
	}
	o := &odometer{digits: digitsIn(p.evaluate(condition.Own, p.first()), p.base), base: p.base, step: p.step()}
	judged, names := expr.ListOf.Of(p.where()), p.names()
	for _, g := range p.goals {
		judged.Args = append(judged.Args, g.of)
	}
	for i, figure := range p.figures() {
		weights := p.weights(figure)
		if weights == nil {
			return nil
		}
		start, _ := ofDigits(figure, o.digits).Int64()
		o.weights, o.figures, names = append(o.weights, weights), append(o.figures, start), append(names, "figure"+strconv.Itoa(i))
		judged = judged.Replace(figure, expr.Var(names[i+1]))
	}
	for _, part := range judged.Args {
		function, err := expr.Compile(part, nil, names...)
		if err != nil {
			return nil // it needs more than the figures
		}
		o.judge = append(o.judge, function)
	}
	slices.Reverse(o.digits)
	return o
}

func (o *odometer) run(ctx context.Context, w *worked) error {
	x, early := w.unknowns[0], w.stopsEarly()
	tooMany := task.Refuse("exam/14-read.too-many", task.Args{"Limit": maxTurns})
	if x.high-x.low >= maxTurns && !early {
		return tooMany
	}
	values, keys := make([]expr.Value, 1+len(o.figures)), make([]expr.Value, len(w.goals))
	for n := x.low; n <= x.high && (w.passed == 0 || !early); n++ {
		switch w.tried++; {
		case len(o.digits) == 0:
			return task.Refuse("exam/14-read.negative", nil)
		case w.tried > maxTurns:
			return tooMany
		case w.tried%(1<<16) == 0 && ctx.Err() != nil:
			return ctx.Err()
		}
		values[0] = expr.Int(n)
		for i, figure := range o.figures {
			values[i+1] = expr.Int(figure)
		}
		passes := o.judge[0].At(values...)
		if passes.IsTrue() {
			for i := range keys {
				keys[i] = o.judge[i+1].At(values...)
			}
			w.add(values[:1], keys)
		}
		if !passes.IsDefined() || slices.Contains(keys, expr.Undefined) {
			return task.Refuse("exam/search.undefined", nil)
		}
		o.turn()
	}
	return nil
}

func (o *odometer) turn() {
	for i, carries := 0, true; carries; i++ {
		if i == len(o.digits) {
			o.digits = append(o.digits, 0)
			o.count(0, +1)
		}
		o.count(o.digits[i], -1)
		o.digits[i] += o.step
		if carries = o.digits[i] < 0 || o.digits[i] == o.base; carries {
			o.digits[i] -= o.step * o.base
		}
		o.count(o.digits[i], +1)
	}
	if top := len(o.digits) - 1; o.digits[top] == 0 {
		o.digits = o.digits[:top]
		o.count(0, -1)
	}
}

func (o *odometer) count(digit, times int64) {
	for i, weights := range o.weights {
		o.figures[i] += times * weights[digit]
	}
}
