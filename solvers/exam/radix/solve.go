package radix

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

const (
	// maxBits bounds a value that is written out.
	maxBits = 100_000
	// maxCandidates bounds the choices of unknown digits and bases, and the solutions that are kept.
	maxCandidates = 300_000
	// shownPassing is how many of the candidates that pass an explanation lists.
	shownPassing = 8
)

// worked is a solved problem.
type worked struct {
	problem
	// chosen has the unknowns of each candidate that the goals leave, and keys the goals' values there.
	chosen [][]expr.Value
	keys   []expr.Value
	// passing has the first few of the candidates that passed the test.
	passing       [][]expr.Value
	passed, tried int
	answer        expr.Value
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	w, err := p.solve(ctx)
	if err != nil {
		return nil, exam.Understood(err, append(p.Restate(), p.Asks()))
	}
	return w, nil
}

func (p problem) solve(ctx context.Context) (*worked, error) {
	w := &worked{problem: p}
	if err := w.sizeAt(w.first()); err != nil {
		return nil, err
	}
	var err error
	if meter := p.odometer(); meter != nil {
		err = meter.run(ctx, w)
	} else {
		err = w.search(ctx)
	}
	if err != nil {
		return nil, err
	}
	return w, w.conclude()
}

// sizeAt refuses a value that cannot be written out.
func (p problem) sizeAt(candidate []expr.Value) error {
	if p.base == 0 {
		return nil
	}
	switch value := p.evaluate(condition.Own, candidate); {
	case !value.IsDefined() || value.IsWhole() && value.BigInt().BitLen() > maxBits:
		return task.Refuse("exam/14-read.too-large", task.Args{"Bits": maxBits})
	case !value.IsWhole() || value.BigInt().Sign() <= 0:
		return task.Refuse("exam/14-read.negative", nil)
	}
	return nil
}

func (p problem) first() []expr.Value {
	var values []expr.Value
	for _, u := range p.searched() {
		values = append(values, expr.Int(u.low))
	}
	return values
}

// computable spells out the value, its digits and the numerals of a tree.
func (p problem) computable(e *expr.Expr) *expr.Expr {
	return plainNumerals(e.Replace(ownDigits, expr.Digits.Of(condition.Own, expr.Num(p.base))).Replace(condition.Own, p.value))
}

func plainNumerals(e *expr.Expr) *expr.Expr {
	return e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == formula.Numeral || node.Op == formula.Bare {
			return expr.Numeral.Of(append(slices.Clip(node.Args), expr.Num(10))[:2]...)
		}
		return node
	})
}

// given names a candidate's values, with the one that the report fixes.
func (p problem) given(candidate []expr.Value) expr.Given {
	given := expr.Given{}
	for i, name := range p.names() {
		given[name] = candidate[i]
	}
	if p.at != nil {
		given[p.every] = p.at.Args[1].Value
	} else if p.every != "" {
		given[p.every] = expr.Int(p.unknown(p.every).low)
	}
	return given
}

func (p problem) evaluate(e *expr.Expr, candidate []expr.Value) expr.Value {
	return p.computable(e).Eval(p.given(candidate))
}

// upTo lists the whole numbers from one up to, but not including, another.
var upTo = &expr.Op{Name: "range", Out: expr.ListType, Math: expr.Call("range({0}, {1})"),
	Compile: expr.OfNumbers(func(from, to expr.Value) expr.Value {
		low, _ := from.Int64()
		high, _ := to.Int64()
		return expr.List(slices.Collect(search.Range(low, high-1, 1)))
	})}

// where is all that a candidate must pass.
func (p problem) where() *expr.Expr {
	var tests []*expr.Expr
	eachDigit(p.value, func(_, digit, base *expr.Expr, _ int) {
		u := p.unknown(digit.Name)
		inRange := base.IsConst() || base.IsVar() && (u == nil || u.role == aDigit && u.below == base.Name)
		if fits := expr.Lt.Of(digit, base); !inRange && !slices.ContainsFunc(tests, fits.Equals) {
			tests = append(tests, fits)
		}
	})
	if p.isEquation() {
		tests = append(tests, p.value)
	}
	return cmp.Or(expr.And.Join(append(tests, p.tested())...), holds)
}

// tested is the test, for every value of the unknown that must not matter.
func (p problem) tested() *expr.Expr {
	if u := p.unknown(p.every); u != nil {
		return expr.All.Bind(upTo.Of(expr.Num(u.low), expr.Num(u.high+1)), expr.Var(u.name), p.computable(p.test))
	}
	return p.test
}

// stopsEarly reports that the first candidate to pass is the answer.
func (p problem) stopsEarly() bool { return len(p.names()) == 1 && p.seeksLeastFirst() }

// seeksLeastFirst reports that the first goal is the least value of the first unknown.
func (p problem) seeksLeastFirst() bool {
	return len(p.goals) > 0 && p.goals[0].op == expr.Min && p.goals[0].of.Equals(expr.Var(p.names()[0]))
}

// reach is the greatest value that is tried of a base that nothing bounds.
func (p problem) reach() int64 {
	switch {
	case len(p.unknowns) == 1:
		return maxBase
	case len(p.unknowns) == 2 && p.unknowns[1].role == aBase:
		return 300
	case len(p.unknowns) == 2:
		return 100
	}
	return 40
}

// search tries every candidate.
func (w *worked) search(ctx context.Context) error {
	kept, where := expr.ListOf.Of(), w.computable(w.where())
	for _, name := range w.names() {
		kept.Args = append(kept.Args, expr.Var(name))
	}
	for _, g := range w.goals {
		kept.Args = append(kept.Args, w.computable(g.of))
	}
	if w.base != 0 { // a value that is not positive has no digits to speak of
		where = expr.If.Of(expr.Gt.Of(w.computable(condition.Own), expr.Num(0)), where, expr.Const(expr.Undefined))
	}
	vars, isCut := w.domains()
	far := false
	// What is kept goes straight to add, so that the outer loop can end once its least value has passed.
	adding := &expr.Op{Compile: expr.OfList(func(values []expr.Value) expr.Value {
		w.add(values[:len(vars)], values[len(vars):])
		for i, u := range w.searched() {
			far = far || u.role == aBase && u.high == endless && expr.Compare(values[i], expr.Int(w.reach()/2)) > 0
		}
		return expr.Int(0)
	})}
	result, err := search.Query{Vars: vars, Where: where, Keep: adding.Of(kept)}.Run(ctx)
	if w.tried = result.Tried; err != nil {
		return err
	}
	if *isCut || !w.isSettled(far) {
		return task.Refuse("exam/search.too-heavy", nil)
	}
	return nil
}

// isSettled reports that no base past the reach could change the answer.
func (w *worked) isSettled(someAreFar bool) bool {
	if !slices.ContainsFunc(w.unknowns, func(u unknown) bool { return u.role == aBase && u.high == endless }) || w.passed == 0 {
		return true
	}
	if len(w.goals) > 0 && w.goals[0].op == expr.Min && expr.Compare(w.keys[0], expr.Int(w.reach())) <= 0 {
		terms := expr.Add.Split(w.goals[0].of)
		isLeft := func(u unknown) bool { return u.role == aBase && !slices.ContainsFunc(terms, expr.Var(u.name).Equals) }
		if !slices.ContainsFunc(w.unknowns, isLeft) && !slices.ContainsFunc(terms, func(term *expr.Expr) bool { return !term.IsVar() }) {
			return true
		}
	}
	// An equality or a bound stops holding as the base grows, but a remainder comes round again.
	isBound := func(test *expr.Expr) bool {
		return (test.Op == expr.Lt || test.Op == expr.Le || test.Op == expr.Eq) && test.Args[0].Equals(condition.Own)
	}
	isUnique := len(w.goals) == 0 && w.gather == nil // as its author promises
	return (!someAreFar || isUnique) && (w.isEquation() || slices.ContainsFunc(expr.And.Split(w.test), isBound))
}

// domains gives the values to try. They run dry past maxCandidates, and then set the flag.
func (w *worked) domains() ([]search.Var, *bool) {
	p := w.problem
	unknowns := p.searched()
	chosen, steps, isCut := make([]expr.Value, len(unknowns)), 0, new(bool)
	mayAddUp := p.columnTest()
	vars := make([]search.Var, len(unknowns))
	for i, u := range unknowns {
		vars[i] = search.Var{Name: u.name, Domain: func(yield func(expr.Value) bool) {
			high := u.high
			if at := slices.Index(p.names(), u.below); u.role == aDigit && at >= 0 {
				base, _ := chosen[at].Int64()
				high = min(high, base-1)
			} else if high == endless && u.role != aNumber {
				high = p.reach()
			}
			for chosen[i] = range search.Range(u.low, high, 1) {
				if steps++; steps > maxCandidates*(1+3*btoi(mayAddUp != nil)) {
					*isCut = true
					return
				}
				if clear(chosen[i+1:]); (mayAddUp == nil || mayAddUp(chosen, i+1)) && !yield(chosen[i]) {
					return
				}
				if i == 0 && w.passed > 0 && p.seeksLeastFirst() {
					return
				}
			}
		}}
	}
	return vars, isCut
}

// columnTest is nil unless the problem is an equality in one base. It tells whether
// the last columns agree once so many unknowns are chosen, with the rest at zero.
func (p problem) columnTest() func(chosen []expr.Value, count int) bool {
	if !p.isEquation() || p.every != "" || p.value.Uses(expr.Div, expr.Quot, expr.Mod, expr.Pow, expr.Abs, expr.BitAnd) {
		return nil
	}
	var bases []*expr.Expr
	lowest := map[string]int{}
	rest := p.value
	eachDigit(p.value, func(numeral, digit, base *expr.Expr, place int) {
		if known, ok := lowest[digit.Name]; digit.IsVar() && (!ok || place < known) {
			lowest[digit.Name] = place
		}
		if digit.IsVar() && !slices.ContainsFunc(bases, base.Equals) {
			bases = append(bases, base)
		}
		rest = rest.Replace(numeral, holds)
	})
	names := p.names()
	if len(bases) != 1 || bases[0].Op != nil || len(rest.Free()) > 0 || len(lowest)+btoi(bases[0].IsVar()) != len(names) {
		return nil
	}
	agree := expr.Divisible.Of(plainNumerals(expr.Sub.Of(p.value.Args...)), expr.Pow.Of(bases[0], expr.Var("columns")))
	test, err := expr.Compile(agree, nil, append([]string{"columns"}, names...)...)
	return func(chosen []expr.Value, count int) bool {
		return err != nil || count == len(names) || lowest[names[count]] == 0 ||
			test.At(append([]expr.Value{expr.Int(int64(lowest[names[count]]))}, chosen...)...).IsTrue()
	}
}

// add takes a candidate that has passed the test, with its goals' values.
func (w *worked) add(candidate, keys []expr.Value) {
	if w.passed++; len(w.passing) < shownPassing {
		w.passing = append(w.passing, slices.Clone(candidate))
	}
	order := 0
	for i := 0; i < len(w.keys) && order == 0; i++ {
		if order = expr.Compare(keys[i], w.keys[i]); w.goals[i].op == expr.Min {
			order = -order
		}
	}
	if order > 0 || w.passed == 1 {
		w.keys, w.chosen = append(w.keys[:0], keys...), w.chosen[:0]
	} else if isAnswer := len(w.goals) > 0 && w.goals[len(w.goals)-1].of.Equals(w.report); order < 0 || isAnswer || len(w.chosen) > maxCandidates {
		return
	}
	w.chosen = append(w.chosen, slices.Clone(candidate))
}

// conclude makes the answer of the chosen candidates.
func (w *worked) conclude() error {
	if len(w.chosen) == 0 || len(w.chosen) > maxCandidates {
		return task.Refuse("exam/14-read.no-solution", task.Args{"Several": len(w.chosen) > 0})
	}
	fixed := w.given(w.chosen[0])
	for _, name := range w.names() {
		delete(fixed, name)
	}
	report, err := expr.Compile(expr.ListOf.Of(listed(w.computable(w.report))...), fixed, w.names()...)
	if err != nil {
		return fmt.Errorf("compile the report: %w", err)
	}
	var all []expr.Value
	for _, candidate := range w.chosen {
		all = append(all, report.At(candidate...))
	}
	distinct := expr.Distinct.Apply(expr.List(all))
	switch {
	case !w.reportFits() || slices.ContainsFunc(all, func(v expr.Value) bool { return !v.IsDefined() }):
		w.answer = expr.Undefined
	case w.gather == expr.Count:
		w.answer = expr.Count.Apply(distinct)
	case w.gather != nil:
		w.answer = w.gather.Apply(expr.Flatten.Apply(distinct))
	case len(distinct.Items()) > 1:
		return task.Refuse("exam/14-read.no-solution", task.Args{"Several": true})
	default:
		w.answer = all[0].Items()[0]
	}
	if !w.answer.IsWhole() || w.answer.BigInt().BitLen() > 1000 {
		return task.Refuse("exam/14-read.inexact", nil)
	}
	return nil
}

// reportFits makes sure that a numeral in the report has no digit too great for its base.
func (w *worked) reportFits() bool {
	fits := true
	eachDigit(w.report, func(_, digit, base *expr.Expr, _ int) {
		fits = fits && w.evaluate(expr.Lt.Of(digit, base), w.chosen[0]).IsTrue()
	})
	return fits
}

func (w *worked) Answer() string { return w.answer.String() }
