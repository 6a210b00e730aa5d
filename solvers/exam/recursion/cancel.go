package recursion

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
)

const (
	// maxUnfolded and maxFactorBits bound the search for a value that cancels.
	maxUnfolded, maxFactorBits = 1000, 8000
	// prime is above every argument that can be reached step by step, so it divides no factorial.
	prime = 1<<31 - 1
)

// linear is a number plus multiples of some calls whose values are not known.
type linear struct {
	constant expr.Value
	terms    []term
}

type term struct {
	call
	factor expr.Value
}

func isZero(v expr.Value) bool { return expr.Compare(v, expr.Int(0)) == 0 }

// plus gives l + factor·other.
func (l linear) plus(factor expr.Value, other linear) linear {
	sum := linear{expr.Add.Apply(l.constant, expr.Mul.Apply(factor, other.constant)), slices.Clone(l.terms)}
	for _, t := range other.terms {
		at := slices.IndexFunc(sum.terms, func(known term) bool { return known.call == t.call })
		if at < 0 {
			at, sum.terms = len(sum.terms), append(sum.terms, term{call: t.call})
		}
		sum.terms[at].factor = expr.Add.Apply(sum.terms[at].factor, expr.Mul.Apply(factor, t.factor))
	}
	sum.terms = slices.DeleteFunc(sum.terms, func(t term) bool { return isZero(t.factor) })
	return sum
}

func (l linear) factorOf(c call) expr.Value {
	if at := slices.IndexFunc(l.terms, func(t term) bool { return t.call == c }); at >= 0 {
		return l.terms[at].factor
	}
	return expr.Int(0)
}

func (l linear) isModest() bool {
	isLong := func(v expr.Value) bool {
		return !v.IsDefined() || v.BigRat().Num().BitLen()+v.BigRat().Denom().BitLen() > maxFactorBits
	}
	const maxTerms = 8
	return len(l.terms) <= maxTerms && !isLong(l.constant) && !slices.ContainsFunc(l.terms, func(t term) bool { return isLong(t.factor) })
}

func unknown(c call) linear { return linear{terms: []term{{c, expr.Int(1)}}} }

// callAt gives the call of a node whose arguments are numbers.
func (p problem) callAt(e *expr.Expr) (call, bool) {
	c := call{function: p.index(e.Name)}
	for i, arg := range e.Args {
		var ok bool
		if c.args[i], ok = arg.Eval(nil).Int64(); !ok {
			return c, false
		}
	}
	return c, true
}

// linear writes a tree through unknown calls, if it can. A quotient of two such must be a number.
func (p problem) linear(e *expr.Expr, valueOf func(call) linear) (linear, bool) {
	if !e.Uses(formula.Call) {
		value := e.Eval(nil)
		return linear{constant: value}, value.IsDefined()
	}
	if e.Op == formula.Call {
		c, ok := p.callAt(e)
		return valueOf(c), ok
	}
	var sides [2]linear
	var numbers []expr.Value
	for i, arg := range e.Args {
		side, ok := p.linear(arg, valueOf)
		if !ok || i >= len(sides) || !side.isModest() {
			return linear{}, false
		}
		if sides[i] = side; len(side.terms) == 0 {
			numbers = append(numbers, side.constant)
		}
	}
	left, right := sides[0], sides[1]
	switch {
	case len(numbers) == len(e.Args):
		value := e.Op.Apply(numbers...)
		return linear{constant: value}, value.IsDefined() && !value.IsList()
	case e.Op == expr.Add:
		return left.plus(expr.Int(1), right), true
	case e.Op == expr.Sub:
		return left.plus(expr.Int(-1), right), true
	case e.Op == expr.Neg:
		return linear{}.plus(expr.Int(-1), left), true
	case e.Op == expr.Mul && len(left.terms) == 0:
		return linear{}.plus(left.constant, right), true
	case e.Op == expr.Mul && len(right.terms) == 0:
		return linear{}.plus(right.constant, left), true
	case e.Op == expr.Div && len(right.terms) == 0:
		return linear{}.plus(expr.Div.Apply(expr.Int(1), right.constant), left), !isZero(right.constant)
	case (e.Op == expr.Div || e.Op == expr.Quot) && len(right.terms) > 0:
		above, below := left.factorOf(right.terms[0].call), right.terms[0].factor
		rest := left.plus(expr.Neg.Apply(expr.Div.Apply(above, below)), right)
		return linear{constant: e.Op.Apply(above, below)}, len(rest.terms) == 0 && isZero(rest.constant)
	}
	return linear{}, false
}

// keepsRemainders reports a tree that only adds, multiplies and divides its
// calls, so that its remainder modulo a prime follows from theirs.
func keepsRemainders(e *expr.Expr) bool {
	hasCall := func(arg *expr.Expr) bool { return arg.Uses(formula.Call) }
	return e.Find(func(node *expr.Expr) bool {
		isRational := slices.Contains([]*expr.Op{expr.Add, expr.Sub, expr.Neg, expr.Mul, expr.Div}, node.Op)
		return !isRational && slices.ContainsFunc(node.Args, hasCall)
	}) == nil
}

// substituted gives the body of a call's rule with its arguments put in, or nil unless just one rule applies.
func (m *machine) substituted(c call) *expr.Expr {
	rules, f := m.applicable(c), m.functions[c.function]
	if bits.OnesCount32(rules) != 1 {
		return nil
	}
	body := f.rules[bits.TrailingZeros32(rules)].body
	for i, name := range f.params {
		body = body.Replace(expr.Var(name), expr.Num(c.args[i]))
	}
	return body
}

// cancellation is an answer found by unfolding the question's calls until all that is unknown cancels.
type cancellation struct {
	value expr.Value
	// unfolded are the calls that were replaced by their rules, in order.
	unfolded []call
	// asked are the question's calls, and forms their values through those that are left.
	asked, left []call
	forms       []linear
	usage
}

// cancel is nil if nothing cancels.
func (p problem) cancel(ctx context.Context, steps int) *cancellation {
	found, m := &cancellation{}, p.machine(ctx, steps)
	for _, node := range callsIn(p.question) {
		c, ok := p.callAt(node)
		if !ok {
			return nil
		}
		found.asked, found.forms = append(found.asked, c), append(found.forms, unknown(c))
	}
	if len(found.asked) < 2 || p.anyRule(func(r rule) bool { return !keepsRemainders(r.body) }) {
		return nil
	}
	for len(found.unfolded) < maxUnfolded && ctx.Err() == nil && found.unfoldFurthest(m) {
		whole, ok := p.linear(p.question, func(c call) linear { return found.forms[slices.Index(found.asked, c)] })
		if !ok || len(whole.terms) > 0 {
			continue
		}
		if len(found.left) == 0 || !m.isDefined() {
			break
		}
		found.value, found.usage = whole.constant, m.usage
		return found
	}
	return nil
}

// unfoldFurthest replaces the unknown call that is furthest from the known values.
func (c *cancellation) unfoldFurthest(m *machine) bool {
	if c.unfolded == nil {
		c.left = c.asked
	}
	if len(c.left) == 0 {
		return false
	}
	next := slices.MaxFunc(c.left, func(a, b call) int { return slices.Compare(a.args[:], b.args[:]) })
	if m.ascends() {
		next = slices.MinFunc(c.left, func(a, b call) int { return slices.Compare(a.args[:], b.args[:]) })
	}
	body := m.substituted(next)
	if body == nil {
		return false
	}
	form, ok := m.linear(body, unknown)
	if !ok || !form.isModest() {
		return false
	}
	c.unfolded, c.left = append(c.unfolded, next), nil
	for i, old := range c.forms {
		if c.forms[i] = old.plus(old.factorOf(next), form.plus(expr.Int(-1), unknown(next))); !c.forms[i].isModest() {
			return false
		}
		for _, t := range c.forms[i].terms {
			if !slices.Contains(c.left, t.call) {
				c.left = append(c.left, t.call)
			}
		}
	}
	return true
}

// ascends reports a function that is given through its own values at greater arguments only.
func (f function) ascends() bool {
	var up, down bool
	for _, r := range f.rules {
		for _, c := range callsIn(r.body) {
			if c.Name == f.name {
				const probe = 60
				order := expr.Compare(c.Args[0].Eval(expr.Given{f.params[0]: expr.Int(probe)}), expr.Int(probe))
				up, down = up || order > 0, down || order < 0
			}
		}
	}
	return up && !down
}

func (p problem) ascends() bool { return slices.ContainsFunc(p.functions, function.ascends) }

// isDefined proves that what has cancelled exists and that no divisor is zero.
// It follows the recursion to its end in remainders, which stay short.
func (m *machine) isDefined() bool {
	m.modulus = big.NewInt(prime)
	for _, node := range callsIn(m.question) {
		if _, err := m.evaluate(m.compile(node, nil)); err != nil {
			return false
		}
	}
	return m.question.Find(func(node *expr.Expr) bool {
		if node.Op != expr.Div && node.Op != expr.Quot {
			return false
		}
		divisor, err := m.evaluate(m.compile(node.Args[1], nil))
		return err != nil || isZero(divisor) || !keepsRemainders(node.Args[1])
	}) == nil
}
