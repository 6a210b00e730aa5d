package rewriting

import (
	"cmp"
	"math"
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// maxTallies bounds what is remembered of all the beginnings of a tape: 48 MB.
const maxTallies = 4_000_000

// feature is a sum over the cells that a test needs, and that test, of condition.It.
type feature struct {
	sum, test *expr.Expr
	// limit is the most that a sum which never falls may be.
	limit int32
}

// features fails for tests that are not about sums.
func (p problem) features() ([]feature, bool) {
	var all []feature
	for _, test := range p.tests {
		f := feature{limit: math.MaxInt32}
		if names := test.Free(); len(names) == 1 {
			f.sum = expr.Var(names[0])
			f.test = test.Replace(f.sum, condition.It)
			if limit, ok := p.capOf(quantity(names[0])); ok {
				f.limit = int32(min(max(limit, -1), math.MaxInt32))
			}
		} else if expr.Opposite(test.Op) != nil && isLinear(test.Args[0]) && isLinear(test.Args[1]) {
			f.sum, f.test = expr.Sub.Of(test.Args...), test.Op.Of(condition.It, expr.Num(0))
		} else {
			return nil, false
		}
		all = append(all, f)
	}
	return all, len(all) <= len(tally{}.sums)
}

// isLinear also wants small constants, so that no sum overflows.
func isLinear(e *expr.Expr) bool {
	switch e.Op {
	case nil:
		n, isWhole := e.Int64()
		return e.IsVar() || isWhole && max(n, -n) <= maxLength
	case expr.Add, expr.Sub:
		return isLinear(e.Args[0]) && isLinear(e.Args[1])
	case expr.Mul:
		n, isWhole := e.Args[0].Int64()
		return isWhole && max(n, -n) <= 100 && e.Args[1].IsVar()
	}
	return false
}

// tally is the sums of some cells. Its goal is negated where the least is wanted.
type tally struct {
	sums [2]int32
	goal int32
}

func (t tally) plus(other tally) tally {
	return tally{[2]int32{t.sums[0] + other.sums[0], t.sums[1] + other.sums[1]}, t.goal + other.goal}
}

func (t tally) compare(other tally) int {
	return cmp.Or(cmp.Compare(t.sums[0], other.sums[0]), cmp.Compare(t.sums[1], other.sums[1]))
}

// edge is one more cell of the tape. From and to index the states of a pass, and one past them is "stopped".
type edge struct {
	from, to int
	symbol   byte
	adds     tally
}

// tapeSearch finds the best tape cell by cell. For each state and set of sums it keeps only the best goal.
type tapeSearch struct {
	pass
	features []feature
	goal     *expr.Expr
	edges    []edge
	// layers has the sorted tallies of each length and state.
	layers [][][]tally
}

func (s *tapeSearch) tallyOf(in, out string) tally {
	cell := instance{in: in, out: out}
	t := tally{goal: int32(share(s.goal, cell.count))}
	for i, f := range s.features {
		t.sums[i] = int32(share(f.sum, cell.count))
	}
	return t
}

func (s *tapeSearch) link() {
	stopped := len(s.states)
	for _, symbol := range []byte(s.symbols) {
		s.edges = append(s.edges, edge{stopped, stopped, symbol, s.tallyOf(string(symbol), string(symbol))})
		for from, state := range s.states {
			o, to := s.crossing(state, symbol), stopped
			if o.Move != 'S' {
				to = slices.Index(s.states, o.Next)
			}
			if o.Move != 0 {
				s.edges = append(s.edges, edge{from, to, symbol, s.tallyOf(string(symbol), string(o.Write))})
			}
		}
	}
}

func (s *tapeSearch) fill(cells int64, b *budget) error {
	s.link()
	limits := [2]int32{math.MaxInt32, math.MaxInt32}
	for i, f := range s.features {
		limits[i] = f.limit
	}
	last := make([][]tally, len(s.states)+1)
	last[0] = []tally{{}}
	s.layers = [][][]tally{last}
	kept := 0
	for range cells {
		next := make([][]tally, len(last))
		for _, e := range s.edges {
			next[e.to] = merged(next[e.to], last[e.from], e.adds, limits)
			if err := cmp.Or(b.spend(len(next[e.to])*commandCost), b.canceled()); err != nil {
				return err
			}
		}
		for state, tallies := range next {
			next[state], kept = slices.Clone(tallies), kept+len(tallies)+2
		}
		if kept > maxTallies {
			return errOverwork
		}
		last, s.layers = next, append(s.layers, next)
	}
	return nil
}

// merged adds to known the tallies of more, each with one further cell.
func merged(known, more []tally, adds tally, limits [2]int32) []tally {
	all := make([]tally, 0, len(known)+len(more))
	for _, t := range more {
		if t = t.plus(adds); t.sums[0] > limits[0] || t.sums[1] > limits[1] {
			continue
		}
		for len(known) > 0 && known[0].compare(t) < 0 {
			all, known = append(all, known[0]), known[1:]
		}
		if len(known) > 0 && known[0].sums == t.sums {
			t.goal, known = max(t.goal, known[0].goal), known[1:]
		}
		all = append(all, t)
	}
	return append(all, known...)
}

// finish is a whole tape that passes the tests.
type finish struct {
	state int
	last  tally
	goal  int32
}

// finishes gives the best tape that ends in each state, the best of all first.
func (s *tapeSearch) finishes() []finish {
	var all []finish
	for state, tallies := range s.layers[len(s.layers)-1] {
		ending, ends := "", true
		if state < len(s.states) {
			ending, ends = s.endings[s.states[state]]
		}
		adds := s.tallyOf("", ending)
		for i, f := range s.features {
			adds.sums[i] += int32(evaluate(f.sum, instance{}.count))
		}
		tallies = slices.Clone(tallies)
		slices.SortStableFunc(tallies, func(a, b tally) int { return cmp.Compare(b.goal, a.goal) })
		if i := slices.IndexFunc(tallies, func(t tally) bool { return s.passes(t.plus(adds)) }); i >= 0 && ends {
			all = append(all, finish{state, tallies[i], tallies[i].goal + adds.goal})
		}
	}
	slices.SortStableFunc(all, func(a, b finish) int { return cmp.Compare(b.goal, a.goal) })
	return all
}

func (s *tapeSearch) passes(t tally) bool {
	for i, f := range s.features {
		if !f.test.Eval(expr.Given{condition.It.Name: expr.Int(int64(t.sums[i]))}).IsTrue() {
			return false
		}
	}
	return true
}

// read goes back from a finish, and gives the symbols in the order in which the head meets them.
// It keeps to one symbol for as long as it can, so that the tape is short to write.
func (s *tapeSearch) read(end finish) []byte {
	symbols := make([]byte, len(s.layers)-1)
	state, now, previous := end.state, end.last, byte(0)
	for at := len(symbols) - 1; at >= 0; at-- {
		var chosen edge
		var earlier tally
		for _, e := range s.edges {
			tallies := s.layers[at][e.from]
			i, found := slices.BinarySearchFunc(tallies, now, func(t, want tally) int { return t.plus(e.adds).compare(want) })
			if found && e.to == state && tallies[i].plus(e.adds) == now && (chosen.symbol == 0 || e.symbol == previous) {
				chosen, earlier = e, tallies[i]
			}
		}
		symbols[at], state, now, previous = chosen.symbol, chosen.from, earlier, chosen.symbol
	}
	return symbols
}

// byPass finds the extreme tape of a machine that passes once. A value is the only one if both extremes have it.
func (w *worked) byPass(p pass, b *budget) error {
	features, ok := w.features()
	if !ok {
		return task.Refuse("exam/12-read.order", nil)
	}
	for _, sign := range map[report][]int64{least: {-1}, greatest: {1}, theOnly: {-1, 1}}[w.report] {
		search := tapeSearch{pass: p, features: features, goal: expr.Mul.Of(expr.Num(sign), w.goal.tree())}
		if err := search.fill(w.input.Length, b); err != nil {
			return err
		}
		finishes := search.finishes()
		if len(finishes) == 0 {
			return nil
		}
		tape := search.read(finishes[0])
		if w.terms = w.stopTerms(p, string(tape)); w.terms != nil && len(finishes) > 1 {
			w.otherCase = expr.Int(sign * int64(finishes[1].goal))
		}
		if p.start.towards() == 'L' {
			slices.Reverse(tape)
		}
		var err error
		w.best.in = string(tape)
		if w.best.out, err = w.run(w.best.in, b); err != nil {
			return err
		}
		w.offer(w.measures(w.best))
	}
	return nil
}
