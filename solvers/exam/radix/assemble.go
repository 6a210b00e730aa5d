package radix

import (
	"cmp"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const (
	maxBase     = 1000
	maxUnknowns = 6
)

func assemble(f facts) (exam.Problem, error) {
	if f.Quotient {
		if len(f.Tests) != 1 || f.Tests[0].Op != expr.Divisible || !f.Tests[0].Args[0].Equals(condition.Own) || f.Report != nil {
			return nil, grammar.ErrNoSense
		}
		f.Report = expr.Div.Of(f.Tests[0].Args...)
	}
	p := problem{base: f.Base, at: f.At, gather: f.Gather}
	var err error
	if p.value, err = f.value(); err != nil {
		return nil, err
	}
	if p.base == 1 || p.base > maxBase {
		return nil, task.Refuse("exam/14-read.bad-base", task.Args{"Limit": maxBase})
	}
	if err := p.findUnknowns(f); err != nil {
		return nil, err
	}
	if err := p.checkFlattened(f.Plain); err != nil {
		return nil, err
	}
	if f.Target == nil && p.isEquation() {
		f.Target = f.Report
	}
	if f.Target == nil {
		return nil, exam.NoQuestion(p.Restate())
	}
	if err := p.ask(f); err != nil {
		return nil, err
	}
	return p.senses(f), nil
}

// value gives the expression, with a base for each of its numerals.
func (f facts) value() (*expr.Expr, error) {
	value := f.Expression
	if value == nil {
		return nil, task.Refuse("exam/14-read.no-formula", nil)
	}
	// An exclamation mark may only end the sentence.
	if value.Has(operands) != (len(f.Operands) > 0) || value.Out() != expr.NumberType && value.Op != expr.Eq ||
		value.Uses(formula.Factorial, formula.Call) {
		return nil, grammar.ErrNoSense
	}
	if value.Has(operands) {
		value = condition.Total(value.Op, expr.ListOf.Of(f.Operands...))
	}
	numerals := numeralsOf(value)
	isWritten := func(numeral *expr.Expr) bool { return numeral.Op == formula.Numeral }
	bases := f.Bases
	if base := cmp.Or(f.Written, f.Alphabet); base != nil && (f.Written != nil || !slices.ContainsFunc(numerals, isWritten)) {
		bases = slices.Repeat([]*expr.Expr{base}, len(numerals))
	}
	if len(bases) > 0 && len(bases) == len(numerals) && !slices.ContainsFunc(numerals, isWritten) {
		return withBases(value, numerals, bases)
	}
	for _, numeral := range numerals {
		n, isPlain := numeral.Int64()
		switch {
		case numeral.Op == formula.Bare, len(bases) > 0 && !isWritten(numeral) && (!isPlain || n > 9),
			len(bases) > 0 && isWritten(numeral) && !slices.ContainsFunc(bases, numeral.Args[1].Equals) && numeral.Args[1].Math() != "10":
			return nil, task.Refuse("exam/14-read.base-differs", task.Args{"Numeral": numeral.Math()})
		}
	}
	return value, nil
}

// numeralsOf lists the operands of an expression, but for exponents.
func numeralsOf(e *expr.Expr) []*expr.Expr {
	switch {
	case e.IsVar():
		return nil
	case e.IsConst(), e.Op == formula.Numeral, e.Op == formula.Bare:
		return []*expr.Expr{e}
	case e.Op == expr.Pow:
		return numeralsOf(e.Args[0])
	}
	var all []*expr.Expr
	for _, arg := range e.Args {
		all = append(all, numeralsOf(arg)...)
	}
	return all
}

// withBases gives numerals the bases that the prose names. Plain text glues
// a subscript to its numeral, so either each ends in its base or none does.
func withBases(value *expr.Expr, numerals, bases []*expr.Expr) (*expr.Expr, error) {
	written, glued := map[*expr.Expr]*expr.Expr{}, 0
	for i, numeral := range numerals {
		digits := numeral.Math()
		if short, ok := strings.CutSuffix(digits, bases[i].Math()); ok && short != "" {
			digits, glued = short, glued+1
		}
		if strings.ContainsAny(digits, "-/") || value.Uses(expr.Pow) {
			return nil, grammar.ErrNoSense
		}
		written[numeral] = formula.NewNumeral(digits, bases[i])
	}
	if glued > 0 && glued < len(numerals) {
		return nil, task.Refuse("exam/14-read.glued-base", task.Args{"Base": bases[0].Math()})
	}
	return value.Rewrite(func(node *expr.Expr) *expr.Expr { return cmp.Or(written[node], node) }), nil
}

// eachDigit visits the digits of all numerals, with their places from the right. A base with letters is a decimal numeral.
func eachDigit(e *expr.Expr, visit func(numeral, digit, base *expr.Expr, place int)) {
	e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == formula.Numeral || node.Op == formula.Bare {
			digits, base := node.Args[0].Args, append(slices.Clip(node.Args), expr.Num(10))[1]
			for i, digit := range digits {
				visit(node, digit, base, len(digits)-1-i)
			}
		}
		return node
	})
}

// findUnknowns gives each letter its role and the range that its numerals allow.
func (p *problem) findUnknowns(f facts) (err error) {
	for _, name := range p.value.Free() {
		if len(name) > 1 || name < "a" || len(p.unknowns) == maxUnknowns {
			return task.Refuse("exam/14-read.other-unknown", task.Args{"Letter": name})
		}
		p.unknowns = append(p.unknowns, unknown{name: name, low: -endless, high: endless})
	}
	p.value.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == expr.Pow && node.Args[1].IsVar() {
			p.unknown(node.Args[1].Name).low = 0 // or the value would be a fraction
		}
		return node
	})
	lowest := map[string]int{}
	eachDigit(p.value, func(numeral, digit, base *expr.Expr, place int) {
		n, _ := digit.Int64()
		top, isKnown := base.Int64()
		if isKnown && (top < 2 || top > maxBase*maxBase || n >= top) {
			err = task.Refuse("exam/14-read.bad-digit", task.Args{"Numeral": numeral.Math(), "Digit": n, "Base": top})
		}
		if base.IsVar() {
			u := p.unknown(base.Name)
			u.role, u.low = aBase, max(u.low, n+1, 2)
		}
		if digit.IsVar() {
			u := p.unknown(digit.Name)
			if known, ok := lowest[u.name]; !ok || place < known {
				lowest[u.name] = place
			}
			if u.role, u.low = cmp.Or(u.role, aDigit), max(u.low, 0); isKnown {
				u.high = min(u.high, top-1)
			} else if base.IsVar() {
				u.below = base.Name
			}
		}
	})
	// Bases come first, and then the digits from the right, as in a column sum.
	slices.SortStableFunc(p.unknowns, func(a, b unknown) int {
		return cmp.Or(cmp.Compare(a.role, b.role), cmp.Compare(lowest[a.name], lowest[b.name])*btoi(p.isEquation()), strings.Compare(a.name, b.name))
	})
	for _, called := range f.Digits {
		u := p.unknown(called.Name)
		if u == nil || u.role == aNumber {
			return cmp.Or(err, grammar.ErrNoSense)
		}
		if top, isKnown := cmp.Or(f.Alphabet, operands).Int64(); isKnown {
			u.high = min(u.high, top-1)
		}
	}
	p.test = expr.And.Join(slices.DeleteFunc(expr.And.Split(expr.And.Join(f.Ranges...)), p.narrow)...)
	return err
}

func btoi(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// narrow takes an unknown's length, or its comparison with a number, into its range, and reports if it was one.
func (p *problem) narrow(test *expr.Expr) bool {
	if parts, isLength := test.Match(expr.Eq.Of(expr.Count.Of(condition.DigitsOf(expr.Any)), expr.Any)); isLength {
		least := expr.Pow.Of(expr.Num(10), expr.Sub.Of(parts[1], expr.Num(1)))
		return p.narrow(expr.Lt.Of(parts[0], expr.Pow.Of(expr.Num(10), parts[1]))) && p.narrow(expr.Ge.Of(parts[0], least))
	}
	if expr.Opposite(test.Op) == nil {
		return false
	}
	if !test.Args[0].IsVar() {
		test = expr.Mirrored(test.Op).Of(test.Args[1], test.Args[0])
	}
	u := p.unknown(test.Args[0].Name)
	n, isKnown := test.Args[1].Eval(nil).Int64()
	if u == nil || !isKnown || n == endless || n < 0 {
		return false
	}
	switch {
	case test.Op == expr.Le || test.Op == expr.Lt:
		u.high = min(u.high, n-int64(btoi(test.Op == expr.Lt)))
	case test.Op == expr.Ge || test.Op == expr.Gt || test.Op == expr.Ne && n == u.low:
		u.low = max(u.low, n+int64(btoi(test.Op != expr.Ge)))
	default:
		return false
	}
	return true
}

// ask takes in the question.
func (p *problem) ask(f facts) error {
	var digits []*expr.Expr
	for _, u := range p.unknowns {
		if u.role == aDigit {
			digits = append(digits, expr.Var(u.name))
		}
	}
	settle := func(e *expr.Expr) *expr.Expr {
		if len(p.unknowns) == 1 || len(p.unknowns) > 1 && p.unknowns[0].role == aBase && p.unknowns[1].role != aBase {
			e = e.Replace(theBase, expr.Var(p.unknowns[0].name))
		}
		return e.Replace(operands, expr.ListOf.Of(digits...)).Replace(p.value, condition.Own)
	}
	var tests []*expr.Expr
	for _, test := range expr.And.Split(expr.And.Join(append(slices.Clip(f.Tests), p.test)...)) {
		switch test = settle(test); test.Op {
		case extremes[expr.Min]:
			p.goals = append(p.goals, goal{expr.Min, test.Args[0]})
		case extremes[expr.Max]:
			p.goals = append(p.goals, goal{expr.Max, test.Args[0]})
		default:
			tests = append(tests, test)
		}
	}
	target := settle(f.Target)
	if p.test, p.report = expr.And.Join(tests...), settle(cmp.Or(f.Report, f.Target)); f.Pick != nil {
		p.goals = append(p.goals, goal{f.Pick, target})
	}
	if f.Every != nil {
		p.every = f.Every.Name
	}
	if !condition.Bound(target, append(p.names(), condition.Own.Name)...) || f.Kind != nil && f.Kind != p.report.Op ||
		f.Every != nil && p.unknown(p.every) == nil || target.Op == expr.ListOf && f.Pick != nil {
		return grammar.ErrNoSense
	}
	if f.Report == nil && p.base == 0 && !p.isEquation() && !target.Has(ownDigits) || p.report.Op == expr.ListOf && p.gather == nil {
		refusal := &task.Refusal{Reason: task.Say("exam/14-read.no-report", nil), Understood: p.Restate(), Missing: task.MissingEnd}
		if target.IsVar() {
			args := task.Args{"Name": target.Name}
			refusal.Offers = []task.Offer{{Label: task.Say("exam/14-read.offer-itself", args), Text: task.Say("exam/14-read.text-itself", args)}}
		}
		return refusal
	}
	return p.check()
}

// check refuses a question that does not fit its expression.
func (p *problem) check() error {
	all, known := p.trees(), p.names()
	if !p.isEquation() {
		known = append(known, condition.Own.Name)
	}
	isOpen := p.every != "" && (p.report.Has(condition.Own, expr.Var(p.every)))
	fixes := p.at != nil && p.at.Op == expr.Eq && p.at.Args[0].Name == p.every && p.at.Args[0].IsVar() && p.at.Args[1].IsConst()
	strayDigits := all.Find(func(node *expr.Expr) bool {
		return node.Op == expr.Digits && !node.Equals(ownDigits) && !slices.Contains(p.names(), node.Args[0].Name)
	})
	switch {
	case !condition.Bound(all, append(known, p.every)...), all.Uses(extremes[expr.Min], extremes[expr.Max], formula.Bare, formula.Call),
		strayDigits != nil, isOpen != fixes, p.at != nil && !fixes,
		p.every != "" && (p.test == nil || p.unknown(p.every).high >= maxBase || p.unknown(p.every).below != ""),
		!slices.Contains([]*expr.Op{nil, expr.Sum, expr.Product, expr.Count}, p.gather):
		return grammar.ErrNoSense
	case p.gather != nil && len(p.goals) > 0:
		return grammar.ErrNoSense
	case all.Has(ownDigits) && p.base == 0:
		return task.Refuse("exam/14-read.no-base", nil)
	case (len(p.unknowns) == 0) != (p.test == nil && len(p.goals) == 0 && p.gather == nil && !p.isEquation()),
		len(p.unknowns) == 0 && !p.report.Has(ownDigits), p.base != 0 && !all.Has(ownDigits),
		len(p.unknowns) > 1 && p.unknowns[0].role == aNumber:
		return task.Refuse("exam/14-read.mixed", nil)
	case p.isSliding() && p.unknowns[0].low == -endless:
		return task.Refuse("exam/14-read.no-range", task.Args{"Name": p.unknowns[0].name})
	}
	for _, figure := range p.figures() {
		if weights := p.weights(figure); weights != nil && slices.Max(weights) == 0 && figure.Op == expr.Count {
			return task.Refuse("exam/14-read.no-such-digit", task.Args{"Base": p.base})
		}
	}
	return nil
}

// senses parts a statement that does not say whether a numeral may begin with an unknown zero.
// Authors differ on that, except in a column sum, where none does.
func (p problem) senses(f facts) exam.Problem {
	strict, differs := p, false
	strict.unknowns = slices.Clone(p.unknowns)
	eachDigit(p.value, func(numeral, digit, _ *expr.Expr, place int) {
		isSaid := slices.ContainsFunc(f.Ranges, func(test *expr.Expr) bool { return test.Has(expr.Ge.Of(digit, expr.Num(0))) })
		if u := strict.unknown(digit.Name); u != nil && u.low == 0 && place > 0 && place == len(numeral.Name)-1 && !isSaid {
			u.low, differs = 1, true
		}
	})
	if !differs || p.isEquation() && len(p.unknowns) > 2 {
		return strict
	}
	return exam.Either(p, strict)
}
