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
	// maxPeriod is how many strings are tried in the hope that their results repeat.
	maxPeriod = 2000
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
	// stated are the tests of the statement itself.
	stated []*expr.Expr
	// best is a run that gives the answer.
	best   instance
	value  expr.Value
	values map[string]bool
	// terms, if set, are the kinds of cell by whose numbers the answer was found.
	terms *terms
	// otherCase is the best value where the machine does not stop as it does in best.
	otherCase expr.Value

	// lastTried is the n at which a search ended.
	lastTried int64

	quantities []quantity
	fits       *expr.Function
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) { return p.solve(newBudget(ctx)) }

// solve finds the peak's value first, and makes it the last test.
func (p problem) solve(b *budget) (*worked, error) {
	if p.peak.goal == "" {
		return p.search(b)
	}
	first := p
	first.question = p.peak
	w, err := first.search(b)
	if err != nil {
		return nil, err
	}
	p.tests = append(slices.Clone(p.tests), expr.Eq.Of(p.peak.goal.tree(), expr.Const(w.value)))
	second, err := p.search(b)
	if err == nil {
		second.stated, second.lastTried = first.tests, max(second.lastTried, w.lastTried)
	}
	return second, err
}

func (p problem) search(b *budget) (*worked, error) {
	w := &worked{problem: p, stated: p.tests, value: expr.Undefined, otherCase: expr.Undefined, values: map[string]bool{}}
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
	case p.answersText() && (w.best.out == "" || len(w.best.out) > maxAnswer):
		return nil, task.Refuse("exam/12-read.long-answer", task.Args{"Limit": maxAnswer})
	}
	return w, nil
}

func (p problem) where() *expr.Expr { return allOf(p.tests) }

func allOf(tests []*expr.Expr) *expr.Expr {
	if len(tests) == 0 {
		return expr.Const(expr.Bool(true))
	}
	return expr.And.Join(tests...)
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
	return p.report == least && p.goal.side() == before && (p.goal == theN || !p.input.Binary)
}

// highest bounds n, or gives 0.
func (w *worked) highest() int64 {
	if !w.input.hasN() {
		return w.low
	}
	if result, ok := w.capOf(after.of(binary)); ok && w.input.Binary {
		if p, isOne := w.machine.onePass("01"); isOne && p.keepsLength() && (w.high == 0 || 2*result < w.high) {
			return 2*result + 1
		}
	}
	return w.high
}

func unbounded() error { return task.Refuse("exam/12-read.unbounded", nil) }

// capOf finds the most that the tests let a quantity be.
func (p problem) capOf(q quantity) (int64, bool) {
	for _, test := range p.tests {
		if tested, limit, ok := boundOf(test); ok && tested == q && test.Op != expr.Gt && test.Op != expr.Ge {
			return limit, true
		}
	}
	return 0, false
}

// overStrings runs the program for each n, or once if there is none.
func (w *worked) overStrings(b *budget) error {
	high, run, n, by := w.highest(), w.run, w.low, int64(1)
	var grown *growing
	if symbol, suffix, ok := w.input.growingRun(); ok && w.editor.isOneLoop() {
		grown = w.editor.growing(symbol, suffix)
		run = grown.run
	} else if w.goal == theN && w.report == greatest {
		n, by = high, -1
	}
	// A search with no bound ends at its first find or, if only results matter, when they begin to repeat.
	isOfFirst := func(q quantity) bool { return q.side() == before }
	endsOnRepeat := high == 0 && grown != nil && !slices.ContainsFunc(w.quantities[:len(w.quantities)-1], isOfFirst)
	if high == 0 && !w.wantsFirst() && (!endsOnRepeat || isOfFirst(w.goal)) {
		return unbounded()
	}
	for ; n >= w.low && (n <= high || high == 0) && (!endsOnRepeat || !grown.repeats); n += by {
		if high == 0 && !w.wantsFirst() && n > w.low+maxPeriod {
			return unbounded()
		}
		if w.input.lengthAt(n) > maxLength {
			return errOverwork
		}
		tried := instance{n: n, in: w.input.text(n)}
		var err error
		w.lastTried = n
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
	if slices.ContainsFunc(w.quantities, func(q quantity) bool { return !q.isAdditive() }) {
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
	case w.report == howMany:
		return strconv.Itoa(len(w.values))
	case w.goal.what() == wholeText:
		return w.best.out
	}
	return w.value.String()
}
