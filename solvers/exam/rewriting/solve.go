package rewriting

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

const (
	// maxWork is in bytes searched. A search and a machine's command cost as much as so many.
	maxWork     = 1_500_000_000
	searchCost  = 30
	commandCost = 25
	// maxLength bounds a string at the start, and maxGrowth on its way.
	maxLength = 100_000
	maxGrowth = 1_000_000
	// maxAnswer is the length of the longest string that can be an answer.
	maxAnswer = 200
)

var errOverwork = errors.New("too much work")

// budget is the work that one call may still do.
type budget struct {
	left     int
	canceled func() error
	calls    int
}

func newBudget(ctx context.Context) *budget { return &budget{left: maxWork, canceled: ctx.Err} }

// smallBudget is for a trial on a short string.
func smallBudget() *budget { return &budget{left: maxWork / 500, canceled: context.Background().Err} }

func (b *budget) spend(work int) error {
	if b.left -= work; b.left < 0 {
		return errOverwork
	}
	if b.calls++; b.calls%1024 == 0 {
		return b.canceled()
	}
	return nil
}

func (p problem) run(text string, b *budget) (string, error) {
	if p.isEditor() {
		return p.editor.run(text, b)
	}
	return p.machine.run(text, b)
}

// worked is a solved problem.
type worked struct {
	problem
	// best is a run that gives the answer.
	best   instance
	value  expr.Value
	values map[string]bool
	// terms, if set, are the kinds of cell by whose numbers the answer was found.
	terms *terms
	// otherCase is the best value where the machine does not stop as it does in best.
	otherCase expr.Value

	quantities []quantity
	fits       *expr.Function
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) { return p.solve(newBudget(ctx)) }

func (p problem) solve(b *budget) (*worked, error) {
	w := &worked{problem: p, value: expr.Undefined, otherCase: expr.Undefined, values: map[string]bool{}}
	names := append(p.where().Free(), string(p.goal))
	for _, name := range names {
		w.quantities = append(w.quantities, quantity(name))
	}
	var err error
	if w.fits, err = expr.Compile(p.where(), nil, names[:len(names)-1]...); err != nil {
		return nil, err
	}
	if p.input.isMixed() {
		err = w.overMixtures(b)
	} else {
		err = w.overStrings(b)
	}
	switch {
	case errors.Is(err, errOverwork):
		return nil, task.Refuse("exam/12-read.too-much", task.Args{"Growth": maxGrowth})
	case errors.Is(err, errEndless):
		return nil, task.Refuse("exam/12-read.endless", task.Args{"Text": shortened(w.best.in)})
	case errors.Is(err, errStuck):
		return nil, task.Refuse("exam/12-read.stuck", nil)
	case err != nil:
		return nil, err
	case !w.value.IsDefined():
		return nil, task.Refuse("exam/12-read.nothing", nil)
	case p.report == theOnly && len(w.values) > 1:
		return nil, task.Refuse("exam/12-read.several", nil)
	case p.goal.what() == wholeText && (w.best.out == "" || len(w.best.out) > maxAnswer):
		return nil, task.Refuse("exam/12-read.long-answer", task.Args{"Limit": maxAnswer})
	}
	return w, nil
}

func (p problem) where() *expr.Expr {
	if len(p.tests) == 0 {
		return expr.Const(expr.Bool(true))
	}
	return expr.And.Join(p.tests...)
}

// offer takes the values of the quantities, the goal last, and reports whether they are the best so far.
func (w *worked) offer(values []expr.Value) bool {
	goal := values[len(values)-1]
	if !goal.IsDefined() || !w.fits.At(values[:len(values)-1]...).IsTrue() {
		return false
	}
	if w.report == theOnly || w.report == howMany {
		w.values[goal.String()] = true
	}
	order := expr.Compare(goal, w.value)
	if w.value.IsDefined() && (w.report != least || order >= 0) && (w.report != greatest || order <= 0) {
		return false
	}
	w.value = goal
	return true
}

func (w *worked) measures(i instance) []expr.Value {
	values := make([]expr.Value, len(w.quantities))
	for k, q := range w.quantities {
		values[k] = i.measure(q)
	}
	return values
}

// wantsFirst reports that the least n that fits gives the answer.
func (p problem) wantsFirst() bool {
	return p.report == least && p.goal.side() == before && (p.goal == theN || !p.input.Binary && !p.input.hasFreeCounts())
}

// highest bounds n. It fails where the answer might lie past any bound.
func (w *worked) highest() (int64, error) {
	if !w.input.hasN() {
		return w.low, nil
	}
	high := w.high
	if result, ok := w.capOf(after.of(binary)); ok && w.input.Binary {
		if p, isOne := w.machine.onePass("01"); isOne && p.keepsLength() && (high == 0 || 2*result < high) {
			high = 2*result + 1
		}
	}
	if high == 0 && !w.wantsFirst() {
		return 0, task.Refuse("exam/12-read.unbounded", nil)
	}
	return high, nil
}

// capOf finds the most that the tests let a quantity be.
func (p problem) capOf(q quantity) (int64, bool) {
	for _, test := range p.tests {
		if slices.Contains([]*expr.Op{expr.Eq, expr.Le, expr.Lt}, test.Op) && test.Args[0].Equals(q.tree()) {
			if limit, ok := test.Args[1].Int64(); ok {
				return limit, true
			}
		}
	}
	return 0, false
}

// overStrings runs the program for each n, or once if there is none.
func (w *worked) overStrings(b *budget) error {
	high, err := w.highest()
	if err != nil {
		return err
	}
	run, n, by := w.run, w.low, int64(1)
	if symbol, suffix, ok := w.input.growingRun(); ok && w.editor.isOneLoop() {
		run = w.editor.growing(symbol, suffix)
	} else if w.goal == theN && w.report == greatest {
		n, by = high, -1
	}
	for ; n >= w.low && (n <= high || high == 0 && w.input.hasN()); n += by {
		if w.input.lengthAt(n) > maxLength {
			return errOverwork
		}
		tried := instance{n: n, in: w.input.text(n)}
		tried.out, err = run(tried.in, b)
		// A tape that leads to an empty cell of the table is one that the statement rules out.
		if errors.Is(err, errStuck) && w.input.hasN() {
			continue
		}
		if err == nil {
			err = b.spend(40*commandCost + len(tried.in)/8)
		}
		if err != nil {
			w.best = tried
			return err
		}
		if w.offer(w.measures(tried)) {
			if w.best = tried; w.wantsFirst() || by < 0 {
				break
			}
		}
	}
	return nil
}

// overMixtures answers for a string whose order is unknown.
func (w *worked) overMixtures(b *budget) error {
	head, symbols, tail := w.input.parts()
	if w.goal.what() == wholeText || slices.Contains(w.quantities, after.of(binary)) {
		return task.Refuse("exam/12-read.order", nil)
	}
	if w.isEditor() {
		if !w.editor.sweeps(head, symbols, tail, b) {
			return task.Refuse("exam/12-read.order", nil)
		}
		return w.byCounts(b)
	}
	p, isOnePass := w.machine.onePass(symbols)
	switch {
	case !isOnePass || head+tail != "":
		return task.Refuse("exam/12-read.order", nil)
	case p.isMap() && (len(symbols) <= 3 && w.input.Length <= 2000 || len(symbols) <= 2 || len(w.tests) > 1 || w.input.Length == 0):
		return w.byCounts(b)
	case w.input.Length == 0 || w.report == howMany:
		return task.Refuse("exam/12-read.order", nil)
	}
	return w.byPass(p, b)
}

func (w *worked) Answer() string {
	switch {
	case w.goal.what() == wholeText:
		return w.best.out
	case w.report == howMany:
		return strconv.Itoa(len(w.values))
	}
	return w.value.String()
}
