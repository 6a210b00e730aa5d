package formula

import (
	"slices"
	"strings"

	"egebot/solvers/expr"
)

// parser climbs the ranks of signs. Its methods give nil for what is no formula.
type parser struct {
	lexemes []lexeme
	dialect Dialect
	at      int
	depth   int
	// steps is shared with trial parses, which could otherwise double at each bracket.
	steps *int
}

// parse reads the longest formula that the lexemes begin with, and gives its end in the source.
func parse(lexemes []lexeme, dialect Dialect) (*expr.Expr, int) {
	if len(lexemes) < 2 || lexemes[len(lexemes)-1].kind == overflow {
		return nil, 0
	}
	p := &parser{lexemes: lexemes, dialect: dialect, steps: new(int)}
	var defined *expr.Expr
	if dialect == OfTruths {
		defined = p.definition()
	}
	tree := p.expression(expr.EquivRank)
	if tree == nil || p.gaveUp() || p.peek(0).end == lexemes[p.at-1].end || p.peek(0).is("^") || p.peek(0).is("_") {
		return nil, 0
	}
	if defined != nil {
		tree = expr.Eq.Of(defined, tree)
	}
	return tree, lexemes[p.at-1].end
}

// definition reads the «F =» before a function of logic.
func (p *parser) definition() *expr.Expr {
	if first := p.peek(0); first.kind == name && first.text[0] == 'F' {
		if head := p.primary(); head != nil && p.take("=") {
			return expr.Var(head.Name)
		}
	}
	p.at = 0
	return nil
}

func (p *parser) peek(ahead int) lexeme { return p.lexemes[min(p.at+ahead, len(p.lexemes)-1)] }

func (p *parser) gaveUp() bool { return *p.steps > maxSteps }

func (p *parser) take(sign string) bool {
	taken := p.peek(0).is(sign)
	if taken {
		p.at++
	}
	return taken
}

// expression reads operands joined by signs of a rank or above.
func (p *parser) expression(rank expr.Rank) *expr.Expr {
	if *p.steps++; p.depth >= maxDepth || p.gaveUp() {
		*p.steps += maxSteps
		return nil
	}
	p.depth++
	defer func() { p.depth-- }()
	left := p.prefixed()
	var compared *expr.Expr // the last side of a chain of comparisons
	for left != nil {
		sign, width := p.nextSign(left, compared != nil)
		found := infixes[sign]
		if found.op == nil || found.rank < rank {
			break
		}
		if width == 0 && (left.Op == expr.Div || left.Op == expr.Quot || left.Op == expr.Mod) && !p.lexemes[p.at-1].closes() {
			return nil // 1/2n
		}
		p.at += width
		right := p.expression(found.rank + 1)
		switch {
		case found.rank == expr.CompareRank && compared != nil:
			left = p.apply(expr.And, left, p.compare(sign, compared, right))
		case found.rank == expr.CompareRank:
			left = p.compare(sign, left, right)
		default:
			left = p.apply(found.op, left, right)
		}
		if compared = nil; found.rank == expr.CompareRank {
			compared = right
		}
	}
	return left
}

func (l lexeme) closes() bool { return l.is(")") || l.is("}") }

// nextSign gives the sign after an operand, or "" if the formula ends. A product may have no sign to take.
func (p *parser) nextSign(left *expr.Expr, inChain bool) (text string, width int) {
	next, after := p.peek(0), p.peek(1)
	switch {
	case next.kind == name && next.text == "x" && next.spaced && after.spaced && after.kind == number && !after.newLine:
		return "*", 1
	case next.kind == name && p.dialect == OfTruths && next.spaced && after.spaced && strings.EqualFold(next.text, "v"):
		return "∨", 1
	case p.multiplies(left):
		return "*", 0
	case next.kind != sign:
		return "", 0
	case after.kind == prose && (next.spelt || !slices.Contains([]string{"+", "*", "∧", "∨"}, next.text)),
		after.kind == stop && next.is("%"), next.is("-") && next.newLine && p.opensItem():
		return "", 0 // «x – целое», «20% цены»
	}
	if other, ok := afterTruth[next.text]; ok && !inChain && p.isTruth(left) {
		return other, 1
	}
	return next.text, 1
}

// opensItem tells a bullet from a minus at the start of a line: the next item has a comparison of its own.
func (p *parser) opensItem() bool {
	compares := func(l lexeme) bool { return l.kind == sign && infixes[l.text].rank == expr.CompareRank }
	rest := p.lexemes[p.at+1:]
	if end := slices.IndexFunc(rest, func(l lexeme) bool { return l.newLine }); end >= 0 {
		rest = rest[:end]
	}
	return p.depth <= 2 && slices.ContainsFunc(p.lexemes[:p.at], compares) && slices.ContainsFunc(rest, compares)
}

// multiplies reports a factor with no sign before it: 2n, 3(n − 1), (x + 2)(y − 3).
func (p *parser) multiplies(left *expr.Expr) bool {
	next, before := p.peek(0), p.lexemes[p.at-1]
	if next.newLine || p.dialect == OfTruths || left.Out() != expr.NumberType {
		return false
	}
	switch {
	case next.kind == name:
		return !next.spaced
	case next.is("("), next.is(`\frac`) && before.kind != number:
		if !next.spaced {
			return true
		}
		// Set apart, a bracket may be a remark: «n (n > 1)».
		trial := *p
		inner := trial.primary()
		return inner != nil && inner.Op != nil && inner.Out() == expr.NumberType && inner.Op != Bare
	}
	return false
}

func (p *parser) isTruth(e *expr.Expr) bool {
	return e.Out() == expr.BoolType || p.dialect == OfTruths && e.Op == nil
}

// apply checks the types of the operands.
func (p *parser) apply(op *expr.Op, args ...*expr.Expr) *expr.Expr {
	isLogic := slices.Contains([]*expr.Op{expr.Not, expr.And, expr.Or, expr.Implies, expr.Equiv, expr.Xor}, op)
	for _, arg := range args {
		switch {
		case arg == nil:
			return nil
		case isLogic && p.dialect == OfTruths && arg.IsConst():
			if n, ok := arg.Int64(); !ok || n > 1 {
				return nil
			}
		case isLogic && !p.isTruth(arg) && !arg.IsVar() && arg.Op != Call, !isLogic && (p.isTruth(arg) || arg.Out() == expr.ListType):
			return nil
		}
	}
	return op.Of(args...)
}

func (p *parser) compare(sign string, left, right *expr.Expr) *expr.Expr {
	op := infixes[sign].op
	switch {
	case right == nil:
		return nil
	case op == expr.Eq && left.IsVar() && right.Out() == expr.ListType:
		return op.Of(left, right)
	case op != In:
		return p.apply(op, left, right)
	case left.Out() != expr.NumberType || !right.IsVar() && right.Out() != expr.ListType:
		return nil
	case sign == "∉":
		return expr.Not.Of(In.Of(left, right))
	}
	return In.Of(left, right)
}

func (p *parser) prefixed() *expr.Expr {
	switch {
	case p.take("¬"), p.take("!"):
		return p.apply(expr.Not, p.expression(expr.CompareRank))
	case p.take("-"):
		operand := p.expression(expr.SignRank)
		if operand != nil && operand.IsConst() {
			return expr.Const(expr.Neg.Apply(operand.Value))
		}
		return p.apply(expr.Neg, operand)
	}
	base := p.primary()
	for base != nil && !p.peek(0).spaced && p.take("!") {
		base = p.apply(Factorial, base)
	}
	if base == nil || !p.take("^") {
		return base
	}
	exponent := p.expression(expr.SignRank)
	if next := p.peek(0); base.IsConst() && next.kind == name && !next.spaced && !p.lexemes[p.at-1].closes() {
		return nil // 5^2x
	}
	return p.apply(expr.Pow, base, exponent)
}
