package programs

import (
	"context"
	"math"
	"math/big"
	"regexp"
	"slices"
	"sort"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/task"
)

const (
	maxLimits = 12 // with the required numbers
	maxStates = 500_000
	maxDigits = 1000 // of a count
)

// horizon gives the direction in which programs travel, 1 or -1, and the edge
// past which none returns to the target. The direction is 0 if there is no such edge.
func (p problem) horizon() (direction, edge int64) {
	branches := slices.Concat(p.commands...)
	if !slices.ContainsFunc(branches, func(b branch) bool { return b.Op != expr.Sub && (b.Op != expr.Quot || p.target < 1) }) {
		return -1, p.target
	}
	// Past the target a subtraction loses at most back, and any other command gains at least gain.
	back, gain, backward := int64(0), int64(maxNumber), ""
	for i, c := range p.commands {
		for _, b := range c {
			by, isFixed := b.By.Int64()
			switch {
			case b.Op == expr.Sub && isFixed:
				back, backward = max(back, by), backward+p.labels[i:i+1]
			case b.Op == expr.Add:
				gain = min(gain, by)
			case (b.Op == expr.Mul || b.Op == expr.Pow) && p.target > 0 && p.target+b.Plus >= 0:
				gain = min(gain, p.target+b.Plus)
			default:
				return 0, 0
			}
		}
	}
	if back == 0 {
		return 1, p.target
	}
	for _, l := range p.limits {
		switch {
		case l.Place != 0 || l.Same || slices.ContainsFunc(l.Run, func(name string) bool { return strings.Trim(backward, p.named(name)) != "" }):
		case len(l.Run) == 1 && l.High < unbounded:
			return 1, p.target + l.High*back
		case len(l.Run) == 2 && l.High == 0 && gain >= back:
			return 1, p.target + back
		}
	}
	return 0, 0
}

// state is all that matters of a program so far.
type state struct {
	number  int64
	recent  string
	tallies [maxLimits]int16
}

// step is a command's label, and the state that it leads to.
type step struct {
	label string
	to    state
}

// walker goes through the states that programs reach.
type walker struct {
	problem
	limits          []limit
	direction, edge int64
	// No program goes on to the target from a number above ceiling.
	ceiling int64
	// kept is how many commands a state remembers.
	kept      int
	functions map[*expr.Expr]*expr.Function
	results   []*expr.Expr
	patterns  []*regexp.Regexp
	// finished is false for a state on the present path. Each state of order follows all that it leads to.
	finished map[state]bool
	order    []state
	depth    int
	// turned is set if some command leads away from the target.
	turned bool
	err    error
}

func (p problem) walker() *walker {
	w := &walker{problem: p, limits: p.allLimits(), functions: map[*expr.Expr]*expr.Function{}, finished: map[state]bool{}}
	w.direction, w.edge = p.horizon()
	for _, b := range slices.Concat(p.commands...) {
		w.results = append(w.results, b.tree())
	}
	for _, l := range w.limits {
		w.patterns = append(w.patterns, regexp.MustCompile(p.pattern(l)))
	}
	w.ceiling, w.kept = w.highestStop(), max(w.memory()-1, 0)
	return w
}

// highestStop is the greatest number that the last command does not take past
// the target, where that command is named and no command lessens a number.
func (w *walker) highestStop() int64 {
	mayLessen := func(b branch) bool {
		by, isFixed := b.By.Int64()
		return !isFixed || by < 1 || b.Plus < 0 || b.Op != expr.Add && b.Op != expr.Mul && b.Op != expr.Pow
	}
	pinned := slices.IndexFunc(w.limits, func(l limit) bool { return l.Place == -1 && len(l.Run) == 1 && l.Low > 0 && !l.Except })
	if pinned < 0 || w.start < 0 || w.target < 1 || slices.ContainsFunc(slices.Concat(w.commands...), mayLessen) {
		return math.MaxInt64
	}
	highest := 0
	for i, c := range w.commands {
		if !strings.Contains(w.named(w.limits[pinned].Run[0]), w.labels[i:i+1]) {
			continue
		}
		for _, b := range c {
			result := b.tree()
			highest = max(highest, sort.Search(int(w.target), func(n int) bool { return w.value(result, int64(n+1)) > w.target }))
		}
	}
	if w.target-int64(highest) <= pythonDepth { // too little to be worth a line of the student's program
		return math.MaxInt64
	}
	return int64(highest)
}

func tooFar() error {
	return task.Refuse("exam/23-read.too-far", task.Args{"States": maxStates, "Digits": maxDigits})
}

// value gives 1 or 0 for a test. A huge number is past the edge, if there is one.
func (w *walker) value(e *expr.Expr, number int64) int64 {
	if w.functions[e] == nil {
		w.functions[e], _ = expr.Compile(e, nil, onScreen.Name) // the reader admits no other variable
	}
	value := w.functions[e].At(expr.Int(number))
	n, fits := value.Int64()
	if !fits && (w.direction < 1 || !value.IsWhole() || value.BigInt().Sign() < 0) {
		w.err = tooFar()
	} else if !fits {
		return w.edge + 1
	}
	return n
}

// steps lists the commands that may come next.
func (w *walker) steps(from state) (steps []step) {
	if from.number == w.target && w.arrival == stops {
		return nil
	}
	index := -1
	for i, c := range w.commands {
		for _, b := range c {
			if index++; b.If != nil && w.value(b.If, from.number) == 0 {
				continue
			}
			s := step{w.labels[i : i+1], from}
			s.to.number = w.value(w.results[index], from.number)
			isInReach := (s.to.number-w.edge)*w.direction <= 0 && (s.to.number <= w.ceiling || s.to.number == w.target)
			if isInReach && !slices.Contains(w.avoid, s.to.number) && w.remember(from, &s) {
				steps = append(steps, s)
			}
		}
	}
	return steps
}

// remember adds a step to its state's memory, and reports whether the limits allow it.
func (w *walker) remember(from state, s *step) bool {
	recent := from.recent + s.label
	for i, l := range w.limits {
		tally := int64(from.tallies[i])
		if l.Place < 0 {
			tally = 0 // only the last step decides
		}
		switch {
		case l.Test != nil:
			tally += w.value(l.Test, s.to.number)
		case l.Cost != nil:
			tally += w.value(l.Cost, from.number)
		case l.Run != nil && w.patterns[i].MatchString(recent), slices.Contains(l.Listed, s.to.number):
			tally++
		}
		if l.High == unbounded {
			tally = min(tally, l.Low)
		} else if tally > l.High {
			return false
		}
		s.to.tallies[i] = int16(tally)
	}
	s.to.recent = recent[max(len(recent)-w.kept, 0):]
	return true
}

func (w *walker) accepts(s state) bool {
	for i, l := range w.limits {
		if int64(s.tallies[i]) < l.Low {
			return false
		}
	}
	return s.number == w.target
}

func (w *walker) visit(ctx context.Context, s state, depth int) {
	switch isFinished, isKnown := w.finished[s]; {
	case w.err != nil || isFinished:
	case isKnown:
		w.err = task.Refuse("exam/23-read.endless", task.Args{"Number": s.number})
	case len(w.finished) == maxStates:
		w.err = tooFar()
	default:
		w.finished[s], w.depth, w.err = false, max(w.depth, depth), ctx.Err()
		for _, next := range w.steps(s) {
			w.turned = w.turned || (next.to.number-s.number)*w.direction <= 0
			w.visit(ctx, next.to, depth+1)
		}
		w.finished[s], w.order = true, append(w.order, s)
	}
}

// term is the programs that end with one command, applied to one number.
type term struct {
	label string
	from  int64
	count *big.Int
}

// count counts the programs. If note is not nil, it is told of each term of each state's count.
func (w *walker) count(ctx context.Context, note func(to state, t term)) (*big.Int, error) {
	first, total := state{number: w.start}, new(big.Int)
	if w.visit(ctx, first, 0); w.err != nil {
		return nil, w.err
	}
	counts := map[state]*big.Int{first: big.NewInt(1)}
	for _, s := range slices.Backward(w.order) {
		count := counts[s]
		if delete(counts, s); count.BitLen() > maxDigits*10/3 {
			return nil, tooFar()
		}
		if w.accepts(s) {
			total.Add(total, count)
		}
		for _, next := range w.steps(s) {
			if counts[next.to] == nil {
				counts[next.to] = new(big.Int)
			}
			if counts[next.to].Add(counts[next.to], count); note != nil {
				note(next.to, term{next.label, s.number, count})
			}
		}
	}
	return total, ctx.Err()
}

// written puts a count into the form that is asked for.
func (p problem) written(count *big.Int) string {
	if p.form == nil {
		return count.String()
	}
	return p.form.Eval(expr.Given{onScreen.Name: expr.Big(count)}).String()
}
