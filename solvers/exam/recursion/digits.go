package recursion

import (
	"fmt"
	"math/bits"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// The limits of a count by digits: the base, the numbers in the guards, and the distinct values.
const maxBase, maxThreshold, maxValues = 16, 10_000, 20_000

// prefix stands for F(q), where n = base·q + d.
var prefix = expr.Var("x")

// byDigits is a function whose value, from a cut on, follows from the last digit of n and the value at the digits before it.
type byDigits struct {
	base, cut int64
	// steps has F(base·q + d) for each digit d, as a tree of prefix.
	steps []*expr.Expr
	// test is the question, as a tree of prefix.
	test *expr.Expr
}

// countByDigits answers for a range that is too wide to try, by counting how often each value is taken.
func (w *worked) countByDigits(m *machine) error {
	if w.digits = w.splitByDigits(m); w.digits == nil || w.search.low < 0 {
		return tooWide()
	}
	counter := counter{m: m, byDigits: w.digits, known: map[[2]int64]map[int64]int64{}}
	counts, err := counter.values(w.search.low, w.search.high)
	if err != nil {
		return err
	}
	test, total, seen := compile(w.digits.test, []string{prefix.Name}), int64(0), map[string]bool{}
	for value, count := range counts {
		switch said := test.At(expr.Int(value)); {
		case !said.IsDefined():
			return task.Refuse("exam/16-read.undefined", nil)
		case w.search.report == distinct:
			seen[said.String()] = true
		case said.IsTrue():
			total += count
		}
	}
	w.value, w.usage = expr.Int(total+int64(len(seen))), m.usage
	return nil
}

// splitByDigits is nil for a problem of any other form.
func (p problem) splitByDigits(m *machine) *byDigits {
	f := p.functions[0]
	d := &byDigits{test: p.question.Replace(callOf(f.name, argument), prefix)}
	if len(p.functions) > 1 || len(f.params) > 1 || d.test.Has(argument) || d.test.Uses(formula.Call) {
		return nil
	}
	n := expr.Var(f.params[0])
	divides := func(e *expr.Expr) bool { return (e.Op == expr.Div || e.Op == expr.Quot) && e.Args[0].Has(n) }
	for _, r := range f.rules {
		if division := r.body.Find(divides); division != nil {
			d.base, _ = division.Args[1].Int64()
		}
	}
	if d.base < 2 || d.base > maxBase || !d.findCut(f, n) {
		return nil
	}
	for digit := range d.base {
		rules := m.applicable(call{args: [maxArity]int64{d.cut + digit}})
		if bits.OnesCount32(rules) != 1 {
			return nil
		}
		step := d.unfolded(m, f.rules[bits.TrailingZeros32(rules)].body, digit)
		if step == nil {
			return nil
		}
		d.steps = append(d.steps, step)
	}
	return d
}

// findCut reports that past some cut the guards see only the last digit.
func (d *byDigits) findCut(f function, n *expr.Expr) bool {
	threshold := int64(0)
	for _, r := range f.rules {
		if r.guard == nil {
			continue
		}
		rest := r.guard.Rewrite(func(e *expr.Expr) *expr.Expr {
			if len(e.Args) != 2 || !e.Args[0].Equals(n) {
				return e
			}
			switch by, isConstant := e.Args[1].Int64(); {
			case isConstant && expr.Opposite(e.Op) != nil:
				threshold = max(threshold, by)
			case (e.Op != expr.Mod && e.Op != expr.Divisible) || by < 1 || d.base%by != 0:
				return e
			}
			return expr.Num(0)
		})
		if rest.Has(n) || threshold > maxThreshold {
			return false
		}
	}
	d.cut = (threshold/d.base + 1) * d.base
	return true
}

// affine gives a tree of n = base·q + digit as slope·q + rest.
func (d *byDigits) affine(e *expr.Expr, digit int64) (slope, rest int64, ok bool) {
	if e.IsVar() {
		return d.base, digit, true
	}
	if len(e.Args) != 2 {
		rest, ok = e.Int64()
		return 0, rest, ok
	}
	slope, rest, ok = d.affine(e.Args[0], digit)
	otherSlope, by, isOther := d.affine(e.Args[1], digit)
	if !ok || !isOther || otherSlope != 0 {
		return 0, 0, false
	}
	switch divides := by > 0 && slope%by == 0; {
	case e.Op == expr.Add, e.Op == expr.Sub:
	case e.Op == expr.Mod && divides:
		slope = 0
	case (e.Op == expr.Quot || e.Op == expr.Div) && divides:
		slope /= by
	default:
		return 0, 0, false
	}
	rest, ok = e.Op.Apply(expr.Int(rest), expr.Int(by)).Int64()
	return slope, rest, ok
}

// unfolded writes a rule's body for one last digit as a tree of prefix, or is nil.
func (d *byDigits) unfolded(m *machine, e *expr.Expr, digit int64) *expr.Expr {
	if e.Op == formula.Call {
		switch slope, rest, ok := d.affine(e.Args[0], digit); {
		case ok && slope == 1 && rest == 0:
			return prefix
		case ok && slope == d.base && 0 <= rest && rest < digit:
			return d.steps[rest]
		case ok && slope == 0:
			if value, err := m.valueOf(call{args: [maxArity]int64{rest}}); err == nil {
				return expr.Const(value)
			}
		}
		return nil
	}
	if slope, rest, ok := d.affine(e, digit); ok && slope == 0 {
		return expr.Num(rest)
	}
	if e.Op == nil {
		return nil
	}
	args := make([]*expr.Expr, len(e.Args))
	for i, arg := range e.Args {
		if args[i] = d.unfolded(m, arg, digit); args[i] == nil {
			return nil
		}
	}
	// Steps that hold each other twice would double in size with each digit.
	const longest = 400
	if made := e.With(args...); len(made.Math()) <= longest {
		return made
	}
	return nil
}

type counter struct {
	*byDigits
	m     *machine
	known map[[2]int64]map[int64]int64
}

// values gives how often each value is taken in a range.
func (c counter) values(low, high int64) (map[int64]int64, error) {
	if counts, ok := c.known[[2]int64{low, high}]; ok {
		return counts, nil
	}
	counts, fits := map[int64]int64{}, true
	add := func(value expr.Value, count int64) {
		whole, ok := value.Int64()
		counts[whole], fits = counts[whole]+count, fits && ok
	}
	for n := low; n <= min(high, c.cut-1); n++ {
		value, err := c.m.valueOf(call{args: [maxArity]int64{n}})
		if err != nil {
			return nil, err
		}
		add(value, 1)
	}
	for digit := int64(0); digit < c.base && max(low, c.cut) <= high; digit++ {
		before, err := c.values((max(low, c.cut)-digit+c.base-1)/c.base, (high-digit)/c.base)
		if err != nil {
			return nil, err
		}
		step := compile(c.steps[digit], []string{prefix.Name})
		for value, count := range before {
			add(step.At(expr.Int(value)), count)
		}
	}
	if !fits || len(counts) > maxValues {
		return nil, tooWide()
	}
	c.known[[2]int64{low, high}] = counts
	return counts, nil
}

// lines shows each step.
func (d *byDigits) lines(name string) []string {
	var lines []string
	for digit, step := range d.steps {
		before := callOf(name, expr.Var("q"))
		lines = append(lines, fmt.Sprintf("%s(%d·q + %d) = %s", name, d.base, digit, step.Replace(prefix, before).Math()))
	}
	return lines
}

// code gives the function that counts, and the expression that answers.
func (d *byDigits) code(python *expr.Python, name string, s *sweep) (function, result string) {
	python.Need("from collections import Counter")
	var steps []string
	for _, step := range d.steps {
		steps = append(steps, python.Code(exact(step, true)))
	}
	function = fmt.Sprintf(`@lru_cache(None)
def counts(low, high):
    found = Counter(%[1]s(n) for n in range(low, min(high + 1, %[2]d)))
    low = max(low, %[2]d)
    if low <= high:
        for d in range(%[3]d):
            for x, k in counts((low - d + %[3]d - 1) // %[3]d, (high - d) // %[3]d).items():
                found[[%[4]s][d]] += k
    return found
`, name, d.cut, d.base, strings.Join(steps, ", "))
	test, counts := python.Code(exact(d.test, true)), fmt.Sprintf("counts(%d, %d)", s.low, s.high)
	if s.report == distinct {
		return function, fmt.Sprintf("len({%s for x in %s})", test, counts)
	}
	return function, fmt.Sprintf("sum(k for x, k in %s.items() if %s)", counts, test)
}
