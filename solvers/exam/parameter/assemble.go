package parameter

import (
	"math"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const (
	maxVariables = 3
	// maxConstant and maxExponent bound what a formula may hold.
	maxConstant, maxExponent = 1_000_000_000, 4
)

func assemble(f facts) (exam.Problem, error) {
	switch {
	case f.Formula == nil:
		return nil, task.Refuse("exam/15-read.no-formula", nil)
	case f.Measure == 0, f.Pick == nil && f.Measure != valueCount:
		return nil, exam.NoQuestion(nil)
	case f.Truth == nil || f.Always == f.Sometimes:
		return nil, &task.Refusal{Reason: task.Say("exam/15-read.no-truth", nil), Missing: task.MissingEnd}
	}
	defined, err := f.defined()
	if err != nil {
		return nil, err
	}
	p := problem{
		formula: defined, sets: f.Sets, never: f.Truth == no, measure: f.Measure, greatest: f.Pick == expr.Max,
		parameter: domain{name: f.Parameter},
	}
	if f.Sometimes {
		if f.Measure != value {
			return nil, task.Refuse("exam/15-read.mixed", nil)
		}
		p.breaking, p.never, p.greatest = true, !p.never, !p.greatest
	}
	if err := p.findVariables(f); err != nil {
		return nil, err
	}
	if bad := p.spelt(p.formula).Find(p.isForeign); bad != nil {
		return nil, task.Refuse("exam/15-read.foreign", task.Args{"Part": exam.Quote(show(bad))})
	}
	if _, failures := caseCounts(p.claim()); failures > maxCases {
		return nil, task.Refuse("exam/15-read.too-long", nil)
	}
	return p.senses(f)
}

// findVariables makes sure that every letter has one role.
func (p *problem) findVariables(f facts) error {
	for i, set := range p.sets {
		isTwice := slices.ContainsFunc(p.sets[:i], func(other *expr.Expr) bool { return other.Args[0].Equals(set.Args[0]) })
		if isTwice || set.Args[0].Name == f.Parameter || len(set.Args[1].Free()) > 0 {
			return grammar.ErrNoSense
		}
	}
	letters := p.spelt(p.formula).Free()
	if !slices.Contains(letters, f.Parameter) {
		return task.Refuse("exam/15-read.no-letter", task.Args{"Letter": f.Parameter})
	}
	slices.Sort(letters)
	for _, name := range letters {
		if name == f.Parameter {
			continue
		}
		if len(name) > 1 || name < "a" || len(f.Quantified) > 0 && !slices.Contains(f.Quantified, name) {
			return task.Refuse("exam/15-read.other-letter", task.Args{"Letter": name})
		}
		p.variables = append(p.variables, domain{name: name})
	}
	for _, name := range f.Quantified {
		if !slices.Contains(p.names(), name) {
			return task.Refuse("exam/15-read.no-letter", task.Args{"Letter": name})
		}
	}
	isStray := func(k kind) bool { return k.Name != "" && !slices.Contains(letters, k.Name) }
	if len(p.variables) == 0 || slices.ContainsFunc(f.Kinds, isStray) {
		return grammar.ErrNoSense
	}
	if !p.measure.ofNumber() {
		p.mergeVariables(f)
	}
	if len(p.variables) > maxVariables || len(p.variables) > 1 && !p.measure.ofNumber() {
		return task.Refuse("exam/15-read.mixed", nil)
	}
	return nil
}

// mergeVariables writes x for y where each has its own part of a conjunction, and both have one range.
func (p *problem) mergeVariables(f facts) {
	names := p.names()
	hasBoth := func(part *expr.Expr) bool { return part.Has(expr.Var(names[0])) && part.Has(expr.Var(names[1])) }
	if len(names) == 2 && said(f.about(names[0])) == said(f.about(names[1])) && !slices.ContainsFunc(expr.And.Split(p.claim()), hasBoth) {
		p.formula, p.variables = p.formula.Replace(expr.Var(names[1]), expr.Var(names[0])), p.variables[:1]
	}
}

// isForeign reports a node that the solver cannot compute, or that does not fit the question.
func (p problem) isForeign(e *expr.Expr) bool {
	a := expr.Var(p.parameter.name)
	switch {
	case e.IsConst():
		n, isWhole := e.Int64()
		return !isWhole || n > maxConstant || n < -maxConstant
	case e.IsVar():
		return false
	case e.Op == formula.In && e.Args[1].IsVar():
		return p.measure.ofNumber() || !e.Args[1].Equals(a) || e.Args[0].Name != p.variables[0].name
	case !p.measure.ofNumber() && slices.ContainsFunc(e.Args, a.Equals):
		return true
	case e.Op == formula.Segment:
		return len(e.Free()) == 0 && expr.Gt.Of(e.Args...).Eval(nil).IsTrue()
	case e.Op == expr.Pow:
		n, isWhole := e.Args[1].Int64()
		return !isWhole || n < 1 || n > maxExponent
	case e.Op == expr.Not || formula.IsConnective(e.Op):
		return slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return arg.Out() != expr.BoolType })
	case e.Op == formula.In, e.Op == expr.ListOf, e.Op == expr.Min, e.Op == expr.Max:
		return false
	}
	return operations[e.Op] == nil || slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return arg.Out() != expr.NumberType })
}

// said gathers all that is said of a letter.
func said(kinds []kind) kind {
	all := kind{Within: anything}
	for _, k := range kinds {
		all = kind{Whole: all.Whole || k.Whole, Real: all.Real || k.Real, Only: all.Only || k.Only, Within: all.Within.meet(k.Within)}
	}
	return all
}

// senses gives a problem for each range of the letters that the author may have meant.
func (p problem) senses(f facts) (exam.Problem, error) {
	parameters := []domain{p.parameter}
	if p.measure.ofNumber() {
		parameters = p.domains(p.parameter.name, said(f.about(p.parameter.name)))
	}
	var choices [][]domain
	most := 0
	for _, v := range p.variables {
		domains := p.domains(v.name, said(f.about(v.name)))
		if len(domains) == 0 || len(parameters) == 0 {
			return nil, task.Refuse("exam/15-read.mixed", nil)
		}
		choices, most = append(choices, domains), max(most, len(domains))
	}
	var senses []exam.Problem
	for _, p.parameter = range parameters {
		for i := range most {
			p.variables = nil
			for _, domains := range choices {
				p.variables = append(p.variables, domains[min(i, len(domains)-1)])
			}
			senses = append(senses, p)
		}
	}
	return exam.Either(senses...), nil
}

// domains lists the ranges that a letter may have, the likeliest first. It is empty if none can be solved.
func (p problem) domains(name string, k kind) []domain {
	wholeFrom := func(low float64) domain {
		return domain{name: name, span: span{math.Ceil(max(low, k.Within.low)), k.Within.high}}
	}
	whole, reals := wholeFrom(math.Inf(-1)), domain{name, span{math.Floor(k.Within.low), k.Within.high}, true}
	divides, hasBits := p.formula.Uses(expr.Divisible, expr.Mod, expr.Quot), p.formula.Uses(expr.BitAnd)
	isOnLine := !p.measure.ofNumber() && !p.measure.ofSet() && !divides && !hasBits
	isDivisor := p.formula.Find(func(e *expr.Expr) bool {
		return (e.Op == expr.Divisible || e.Op == expr.Mod || e.Op == expr.Quot) && e.Args[1].Equals(expr.Var(name))
	}) != nil
	switch {
	case k.Real && (k.Whole || !isOnLine), whole.isEmpty():
		return nil
	case isOnLine && !k.Whole:
		return []domain{reals}
	case isOnLine && !k.Only: // authors say «натуральном x» and still measure the gaps between whole numbers
		return []domain{reals, whole}
	case isDivisor:
		return []domain{wholeFrom(1)}
	case k.Only:
		return []domain{whole}
	case divides && !k.Whole && whole.low < 0:
		return []domain{wholeFrom(1)}
	case divides && name != p.parameter.name && whole.low < 1: // ДЕЛ is defined for natural numbers
		return []domain{whole, wholeFrom(1)}
	case whole.low >= 0, k.Whole && !hasBits, p.measure.ofSet():
		return []domain{whole}
	case hasBits || name == p.parameter.name:
		return []domain{wholeFrom(0), wholeFrom(1)}
	}
	return []domain{wholeFrom(0), wholeFrom(1), whole}
}
