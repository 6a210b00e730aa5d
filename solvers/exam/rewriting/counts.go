package rewriting

import (
	"slices"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/task"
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
		weight := func(q quantity) int64 { return number(runs[1].measure(q)) - number(runs[0].measure(q)) }
		found.fixed = func(q quantity) int64 { return number(runs[0].measure(q)) - weight(q) }
		kind := term{symbol: r.Text, weight: weight, low: r.Count, high: r.Count}
		if r.Count < 0 {
			if err := w.bound(&kind, r); err != nil {
				return nil, err
			}
		}
		found.kinds = append(found.kinds, kind)
	}
	return found, nil
}

// bound limits an unknown count by the string's length, by the limits of n, or by a count that is known of the result.
func (w *worked) bound(kind *term, r run) error {
	var highs []int64
	if kind.low = 0; r.Count == countN {
		kind.low, highs = w.low, append(highs, w.high)
	}
	highs = slices.DeleteFunc(append(highs, w.input.Length), func(high int64) bool { return high == 0 })
	for _, q := range w.quantities {
		if limit, ok := w.capOf(q); ok && kind.weight(q) > 0 {
			highs = append(highs, limit/kind.weight(q))
		}
	}
	switch {
	case len(highs) > 0:
		if kind.high = slices.Min(highs); kind.high > maxLength {
			return errOverwork
		}
	case w.wantsFirst():
		kind.high = maxLength
	default:
		return task.Refuse("exam/12-read.unbounded", nil)
	}
	return nil
}

// byCounts tries every set of counts.
func (w *worked) byCounts(b *budget) (err error) {
	if w.terms, err = w.mapTerms(b); err != nil {
		return err
	}
	kinds := w.terms.kinds
	weights, sums := make([][]int64, len(kinds)), make([]int64, len(w.quantities))
	for k, q := range w.quantities {
		sums[k] = w.terms.fixed(q)
		for i, kind := range kinds {
			weights[i] = append(weights[i], kind.weight(q))
		}
	}
	counts, values := make([]int64, len(kinds)), make([]expr.Value, len(sums))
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
		for counts[i] = low; counts[i] <= high; counts[i]++ {
			if err := try(i+1, used+counts[i]); err != nil {
				return err
			}
		}
		return b.spend(commandCost)
	}
	if err := try(0, 0); err != nil {
		return err
	}
	if !w.value.IsDefined() {
		if slices.ContainsFunc(kinds, func(kind term) bool { return kind.high == maxLength }) {
			return errOverwork
		}
		return nil
	}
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
	weightOf := func(i instance) func(quantity) int64 { return func(q quantity) int64 { return number(i.measure(q)) } }
	found := &terms{fixed: weightOf(instance{out: p.endings[p.states[0]]})}
	passed, unreached := read, ""
	if at := strings.IndexFunc(read, func(symbol rune) bool { o, _ := fate(symbol); return o.Move == 'S' }); at >= 0 {
		_, cell := fate(rune(read[at]))
		passed, unreached, found.stopper, found.fixed = read[:at], read[at+1:], cell.in, weightOf(cell)
	}
	add := func(cell instance, part string, isUnreached bool) {
		count := int64(strings.Count(part, cell.in))
		found.kinds = append(found.kinds, term{cell.in, isUnreached, weightOf(cell), count, 0, w.input.Length})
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
