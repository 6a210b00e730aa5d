package rewriting

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"egebot/solvers/expr"
)

// terms part a string into kinds of cell, so that each quantity is a sum over their numbers.
type terms struct {
	kinds []term
	// fixed gives the share of each quantity that no kind accounts for.
	fixed func(quantity) int64
	// stopper is the symbol of the one cell, outside the kinds, on which the machine stops.
	stopper string
}

// term is the cells that hold one symbol and fare alike.
type term struct {
	symbol    string
	unreached bool
	// weight is what one such cell adds to a quantity.
	weight func(quantity) int64
	// count is their number in the best string, and low and high bound it.
	count, low, high int64
}

func number(v expr.Value) int64 {
	n, _ := v.Int64()
	return n
}

// mapTerms measures what each symbol gives, for a program that treats all its copies alike.
func (w *worked) mapTerms(b *budget) (*terms, error) {
	head, _, tail := w.input.parts()
	found := &terms{}
	for _, r := range w.input.Runs {
		if r.Order != mixed {
			continue
		}
		var runs [2]instance
		for i := range runs {
			var err error
			runs[i].in = head + strings.Repeat(r.Text, i+1) + tail
			if runs[i].out, err = w.run(runs[i].in, b); err != nil {
				return nil, err
			}
			if r.Count == countN {
				runs[i].n = int64(i + 1)
			}
		}
		weight := func(q quantity) int64 { return runs[1].count(q) - runs[0].count(q) }
		found.fixed = func(q quantity) int64 { return runs[0].count(q) - weight(q) }
		kind := term{symbol: r.Text, weight: weight, low: r.Count, high: r.Count}
		switch r.Count {
		case countN:
			kind.low, kind.high = w.low, cmp.Or(w.high, noBound)
		case anyCount:
			kind.low, kind.high = 0, cmp.Or(w.input.Length, noBound)
		}
		found.kinds = append(found.kinds, kind)
	}
	return found, nil
}

// noBound is the high of a count that may be any.
const noBound = math.MaxInt64

// most gives the greatest value of a sum of quantities, if it has one.
func (t *terms) most(sum *expr.Expr) (int64, bool) {
	given := expr.Given{}
	for _, name := range sum.Free() {
		total := t.fixed(quantity(name))
		for _, kind := range t.kinds {
			if kind.weight(quantity(name)) > 0 && kind.high > maxLength {
				return 0, false
			}
			total += kind.weight(quantity(name)) * kind.high
		}
		given[name] = expr.Int(total)
	}
	return sum.Eval(given).Int64()
}

// bound lowers the unknown counts' highs by the tests that keep a quantity under something, and reports that all have one.
func (t *terms) bound(tests []*expr.Expr) bool {
	under := func(lesser, greater *expr.Expr) {
		if !lesser.IsVar() || !greater.IsConst() && (!isLinear(greater) || greater.Uses(expr.Sub)) {
			return
		}
		most, ok := t.most(greater)
		for i, kind := range t.kinds {
			if weight := kind.weight(quantity(lesser.Name)); ok && weight > 0 && kind.low != kind.high {
				t.kinds[i].high = min(kind.high, most/weight)
			}
		}
	}
	for _, test := range slices.Repeat(tests, len(t.kinds)) {
		if test.Op == expr.Eq || test.Op == expr.Le || test.Op == expr.Lt {
			under(test.Args[0], test.Args[1])
		}
		if test.Op == expr.Eq || test.Op == expr.Ge || test.Op == expr.Gt {
			under(test.Args[1], test.Args[0])
		}
	}
	return !slices.ContainsFunc(t.kinds, func(kind term) bool { return kind.high == noBound })
}

// byCounts tries every set of counts. If they have no bound, a least goal is sought under a ceiling that rises.
func (w *worked) byCounts(b *budget) (err error) {
	for ceiling := int64(16); ceiling <= 2*maxLength; ceiling *= 2 {
		if w.terms, err = w.mapTerms(b); err != nil {
			return err
		}
		if w.terms.bound(w.tests) {
			return w.tryCounts(b)
		}
		if w.report != least || !w.terms.bound(append(slices.Clone(w.tests), expr.Le.Of(w.goal.tree(), expr.Num(ceiling)))) {
			return unbounded()
		}
		w.value = expr.Undefined
		if err := w.tryCounts(b); err != nil || w.value.IsDefined() && number(w.value) <= ceiling {
			return err
		}
	}
	return errOverwork
}

// equation says that base and the counts times their factors add up to zero.
type equation struct {
	base    int64
	factors []int64
}

// equations gives the tests of equality in terms of the counts. A known length stands in for the last count.
func (t *terms) equations(tests []*expr.Expr, cells int64) []equation {
	var all []equation
	for _, test := range tests {
		if test.Op != expr.Eq || !isLinear(test.Args[0]) || !isLinear(test.Args[1]) {
			continue
		}
		difference := expr.Sub.Of(test.Args...)
		e := equation{base: evaluate(difference, t.fixed)}
		for _, kind := range t.kinds {
			e.factors = append(e.factors, share(difference, kind.weight))
		}
		if last := e.factors[len(e.factors)-1]; cells > 0 {
			e.base += last * cells
			for i := range e.factors {
				e.factors[i] -= last
			}
		}
		all = append(all, e)
	}
	return all
}

// settles gives the next count, if no later one has a part in the equation. It may be rounded, and then fails the test.
func (e equation) settles(counts []int64) (int64, bool) {
	next, sum := len(counts), e.base
	if e.factors[next] == 0 || slices.ContainsFunc(e.factors[next+1:], func(factor int64) bool { return factor != 0 }) {
		return 0, false
	}
	for i, count := range counts {
		sum += count * e.factors[i]
	}
	return -sum / e.factors[next], true
}

func (w *worked) tryCounts(b *budget) (err error) {
	kinds := w.terms.kinds
	weights, sums := make([][]int64, len(kinds)), make([]int64, len(w.quantities))
	for k, q := range w.quantities {
		sums[k] = w.terms.fixed(q)
		for i, kind := range kinds {
			weights[i] = append(weights[i], kind.weight(q))
		}
	}
	counts, values := make([]int64, len(kinds)), make([]expr.Value, len(sums))
	equations := w.terms.equations(w.tests, w.input.Length)
	var try func(i int, used int64) error
	try = func(i int, used int64) error {
		if i == len(kinds) {
			for k, sum := range sums {
				for j, count := range counts {
					sum += count * weights[j][k]
				}
				values[k] = expr.Int(sum)
			}
			if w.offer(values) {
				for j, count := range counts {
					kinds[j].count = count
				}
			}
			return b.spend(8 * commandCost)
		}
		low, high := kinds[i].low, kinds[i].high
		if rest := w.input.Length - used; w.input.Length > 0 {
			if high = min(high, rest); i == len(kinds)-1 {
				low = max(low, rest)
			}
		}
		for _, e := range equations {
			if count, ok := e.settles(counts[:i]); ok {
				low, high = max(low, count), min(high, count)
			}
		}
		for counts[i] = low; counts[i] <= high; counts[i]++ {
			if err := try(i+1, used+counts[i]); err != nil {
				return err
			}
		}
		return b.spend(commandCost)
	}
	if slices.ContainsFunc(kinds, func(kind term) bool { return kind.high > 2*maxLength }) {
		return errOverwork
	}
	if err := try(0, 0); err != nil || !w.value.IsDefined() {
		return err
	}
	w.best.n = 0
	head, _, tail := w.input.parts()
	for _, kind := range kinds {
		head += strings.Repeat(kind.symbol, int(kind.count))
		w.best.n += kind.count * kind.weight(theN)
	}
	w.best.in = head + tail
	w.best.out, err = w.run(w.best.in, b)
	return err
}

// stopTerms parts the best tape of a machine with one working state: the cells
// that it passed, the one that stopped it, and those that it never reached.
func (w *worked) stopTerms(p pass, read string) *terms {
	if len(p.states) > 1 {
		return nil
	}
	fate := func(symbol rune) (order, instance) {
		o := p.crossing(p.states[0], byte(symbol))
		return o, instance{in: string(symbol), out: string(o.Write)}
	}
	found := &terms{fixed: instance{out: p.endings[p.states[0]]}.count}
	passed, unreached := read, ""
	if at := strings.IndexFunc(read, func(symbol rune) bool { o, _ := fate(symbol); return o.Move == 'S' }); at >= 0 {
		_, cell := fate(rune(read[at]))
		passed, unreached, found.stopper, found.fixed = read[:at], read[at+1:], cell.in, cell.count
	}
	add := func(cell instance, part string, isUnreached bool) {
		count := int64(strings.Count(part, cell.in))
		found.kinds = append(found.kinds, term{cell.in, isUnreached, cell.count, count, 0, w.input.Length})
	}
	for _, symbol := range p.symbols {
		if o, cell := fate(symbol); o.Move == p.start.towards() {
			add(cell, passed, false)
		}
	}
	for _, symbol := range p.symbols {
		if found.stopper != "" {
			add(instance{in: string(symbol), out: string(symbol)}, unreached, true)
		}
	}
	return found
}
