// Package recursion solves task 16: the values of functions that are given by recurrences.
package recursion

import (
	"cmp"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/notation"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 16, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(16, sentence, assemble,
	condition.Rules, notation.Rules, words, domains, tests, guards, quantities, scopes, rules, questions)}

const maxRules, maxArity = 30, 2

// facts are what the sentences say.
type facts struct {
	Equations []equation
	// Heads are the functions as the introduction names them: F(n).
	Heads  []*expr.Expr
	Domain domain
	// Floors says that / drops the remainder.
	Floors bool
	// Value is what is asked, and Whole wants its integer part.
	Value *expr.Expr
	Whole bool
	// Place asks for a member of the one sequence.
	Place  int64
	Search *search
}

// equation is a line as it was written: F(1) = 1, or F(n) = 2·F(n − 1) with a guard.
type equation struct {
	Head, Body, Guard *expr.Expr
}

// domain is the kind of number that an argument is.
type domain int64

const (
	unsaid domain = iota
	integers
	nonNegative
	natural
)

// unnamed is the subject that a guard leaves out: «n > 2 и чётно».
var unnamed = condition.It

func assemble(f facts) (exam.Problem, error) {
	if len(f.Equations) == 0 {
		if f.Value != nil || f.Search != nil {
			return nil, task.Refuse("exam/16-read.no-rules", nil)
		}
		return nil, exam.NoQuestion(nil)
	}
	if len(f.Equations) > maxRules {
		return nil, task.Refuse("exam/16-read.many-rules", task.Args{"Limit": maxRules})
	}
	p, err := f.functions()
	if err != nil {
		return nil, err
	}
	if f.Place > 0 && f.Value == nil && len(p.functions) == 1 {
		f.Value = callOf(p.functions[0].name, expr.Num(f.Place))
	}
	switch {
	case f.Value == nil && f.Search == nil:
		return nil, exam.NoQuestion(p.Restate())
	case f.Search != nil && (f.Value != nil || f.Whole):
		return nil, grammar.ErrNoSense
	case f.Search != nil:
		p.search, p.question, err = f.Search.settled(f.Domain)
	case f.Whole && f.Value.Op != expr.Trunc:
		p.question = expr.Trunc.Of(f.Value)
	default:
		p.question = f.Value
	}
	if err != nil {
		return nil, exam.Understood(err, p.Restate())
	}
	if f.Floors {
		p = p.rewritten(floorDivision)
		p.question = p.question.Rewrite(floorDivision)
	}
	return p, p.check()
}

func floorDivision(e *expr.Expr) *expr.Expr {
	if e.Op == expr.Div {
		return expr.Quot.Of(e.Args...)
	}
	return e
}

func callOf(name string, args ...*expr.Expr) *expr.Expr {
	return &expr.Expr{Op: formula.Call, Name: name, Args: args}
}

// functions gathers the equations by name, and turns F(1) into F(n) with the guard n = 1.
func (f facts) functions() (problem, error) {
	var p problem
	for _, each := range f.Equations {
		at := p.index(each.Head.Name)
		if at < 0 {
			at, p.functions = len(p.functions), append(p.functions, function{name: each.Head.Name, params: f.params(each.Head)})
		}
		params := p.functions[at].params
		if len(each.Head.Args) != len(params) || len(params) > maxArity || len(params) == 2 && params[0] == params[1] {
			return p, grammar.ErrNoSense
		}
		r := rule{body: each.Body}
		for i, arg := range each.Head.Args {
			if arg.IsConst() {
				r.guard = expr.And.Join(r.guard, expr.Eq.Of(expr.Var(params[i]), arg))
			} else if arg.Name != params[i] {
				return p, grammar.ErrNoSense
			}
		}
		if r.guard = expr.And.Join(r.guard, each.Guard); r.guard != nil && len(params) == 1 {
			r.guard = r.guard.Replace(unnamed, expr.Var(params[0]))
		}
		p.functions[at].rules = append(p.functions[at].rules, r)
	}
	return p, nil
}

// params takes each argument's name from the first place that gives it one.
func (f facts) params(head *expr.Expr) []string {
	var heads []*expr.Expr
	for _, each := range f.Equations {
		heads = append(heads, each.Head)
	}
	names := make([]string, len(head.Args))
	for _, other := range slices.Concat(heads, f.Heads) {
		for i := 0; other.Name == head.Name && i < min(len(names), len(other.Args)); i++ {
			names[i] = cmp.Or(names[i], other.Args[i].Name)
		}
	}
	for i := range min(len(names), maxArity) {
		names[i] = cmp.Or(names[i], []string{"n", "m"}[i])
	}
	return names
}

// check refuses a letter or a function that nothing defines, such as the n2 that a paste makes of n².
func (p problem) check() error {
	err := p.checkNames(p.question, p.search.variables())
	for _, f := range p.functions {
		for _, r := range f.rules {
			if err = cmp.Or(err, p.checkNames(r.body, f.params)); r.guard != nil {
				err = cmp.Or(err, p.checkNames(r.guard, f.params))
			}
		}
	}
	return err
}

func (p problem) checkNames(e *expr.Expr, known []string) error {
	if e.Has(unnamed) || e.Uses(formula.In, formula.Segment, formula.Bare) {
		return grammar.ErrNoSense
	}
	for _, name := range e.Free() {
		if !slices.Contains(known, name) {
			return task.Refuse("exam/16-read.unknown-letter", task.Args{"Name": name})
		}
	}
	stranger := e.Find(func(node *expr.Expr) bool {
		at := p.index(node.Name)
		return node.Op == formula.Call && (at < 0 || len(p.functions[at].params) != len(node.Args))
	})
	if stranger != nil {
		return task.Refuse("exam/16-read.unknown-function", task.Args{"Call": stranger.Math()})
	}
	return nil
}
