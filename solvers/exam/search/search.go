// Package search answers a query by trying every value of its variables, and
// teaches what all such searches have in common: the values that are computed
// beforehand, the trial of one candidate, the usual slips and the Python loop.
package search

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Found is, in a report, the list of what was kept of each candidate that passed.
var Found = expr.Var("found")

// Domain is the values of a variable, in the order in which they are tried.
type Domain = iter.Seq[expr.Value]

// Range goes from first to last inclusive, by a step that may be negative.
func Range(first, last, step int64) Domain {
	return func(yield func(expr.Value) bool) {
		for n := first; step > 0 && n <= last || step < 0 && n >= last; n += step {
			if !yield(expr.Int(n)) {
				return
			}
		}
	}
}

// Windows gives runs of neighbours, each so many places after the last.
func Windows(items []expr.Value, width, step int) Domain {
	return func(yield func(expr.Value) bool) {
		for end := width; end <= len(items); end += step {
			if !yield(expr.List(items[end-width : end])) {
				return
			}
		}
	}
}

// Var is a variable that runs over a domain.
type Var struct {
	Name   string
	Domain Domain
}

// Query keeps something of each candidate that passes a test, and reports on what it kept.
type Query struct {
	Given expr.Given
	// Vars are nested, the first outermost.
	Vars  []Var
	Where *expr.Expr
	// Keep may use the variables and Place.
	Keep *expr.Expr
	// First stops the search after so many have passed, if it is not 0.
	First int
	// Report has a tree over Found for each part of the answer.
	Report []*expr.Expr

	// limit, if set, takes the place of MaxTried.
	limit int
}

// Place is, in Keep, the candidate's number, counted from 1.
var Place = expr.Var("place")

// Candidate is a value for each variable, and its number, counted from 1.
type Candidate struct {
	Place  int
	Values []expr.Value
}

// Result is a finished search.
type Result struct {
	Tried int
	// Found has what was kept, and Places the number of the candidate that gave each.
	Found  []expr.Value
	Places []int
	Report []expr.Value
}

// Answer gives the report with spaces, and a list in it flattened.
func (r Result) Answer() string {
	parts := expr.Strings(r.Report)
	return strings.NewReplacer("[", "", "]", "", ",", "").Replace(strings.Join(parts, " "))
}

// MaxTried bounds the candidates of one search.
const MaxTried = 20_000_000

// Candidates lists every choice of the variables' values. Their slice is reused.
func (q Query) Candidates(yield func(Candidate) bool) {
	candidate := Candidate{Values: make([]expr.Value, len(q.Vars))}
	var choose func(depth int) bool
	choose = func(depth int) bool {
		if depth == len(q.Vars) {
			candidate.Place++
			return yield(candidate)
		}
		for candidate.Values[depth] = range q.Vars[depth].Domain {
			if !choose(depth + 1) {
				return false
			}
		}
		return true
	}
	choose(0)
}

func (q Query) compile(e *expr.Expr, more ...string) (*expr.Function, error) {
	var names []string
	for _, variable := range q.Vars {
		names = append(names, variable.Name)
	}
	return expr.Compile(e, q.Given, append(names, more...)...)
}

// Run refuses if the work passes its limit, or if some value that the answer
// depends on is undefined.
func (q Query) Run(ctx context.Context) (Result, error) {
	result, err := q.gather(ctx)
	if err != nil {
		return result, err
	}
	given := expr.Given{Found.Name: expr.List(result.Found)}
	maps.Copy(given, q.Given)
	for _, part := range q.Report {
		value := part.Eval(given)
		switch {
		case len(result.Found) == 0 && (!value.IsDefined() || value.IsList()):
			return result, task.Refuse("exam/search.nothing", nil)
		case !value.IsDefined():
			return result, task.Refuse("exam/search.undefined", nil)
		case !value.IsWhole() && !value.IsList():
			return result, task.Refuse("exam/search.fraction", nil)
		}
		result.Report = append(result.Report, value)
	}
	return result, nil
}

func (q Query) gather(ctx context.Context) (Result, error) {
	var result Result
	where, err := q.compile(q.Where)
	if err != nil {
		return result, err
	}
	keep, err := q.compile(q.Keep, Place.Name)
	if err != nil {
		return result, err
	}
	const betweenChecks = 1 << 6
	for candidate := range q.Candidates {
		if result.Tried++; result.Tried%betweenChecks == 0 && ctx.Err() != nil {
			return result, ctx.Err()
		}
		value := where.At(candidate.Values...)
		if value.IsTrue() {
			value = keep.At(append(candidate.Values, expr.Int(int64(candidate.Place)))...)
			result.Found, result.Places = append(result.Found, value), append(result.Places, candidate.Place)
		}
		switch {
		case result.Tried > cmp.Or(q.limit, MaxTried) || where.Exhausted() || keep.Exhausted():
			return result, task.Refuse("exam/search.too-heavy", nil)
		case !value.IsDefined():
			return result, task.Refuse("exam/search.undefined", nil)
		case q.First > 0 && len(result.Found) == q.First:
			return result, nil
		}
	}
	return result, nil
}

// EveryConditionCounts judges a made-up task. It wants a few candidates to pass, and each
// condition alone to let a good deal more through.
func (q Query) EveryConditionCounts(ctx context.Context) bool {
	result, err := q.Run(ctx)
	if err != nil || len(result.Found) < 5 {
		return false
	}
	for _, part := range q.Conditions() {
		alone := q
		alone.Where = part
		if other, err := alone.gather(ctx); err == nil && 4*len(other.Found) < 5*len(result.Found) {
			return false
		}
	}
	return true
}
