package formula

import (
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/expr"
)

func (p *parser) primary() *expr.Expr {
	first := p.peek(0)
	p.at++
	switch first.kind {
	case number, run:
		return p.numeral(first)
	case name:
		return p.named(first)
	case sign:
		return p.bracketed(first)
	}
	return nil
}

func (p *parser) numeral(digits lexeme) *expr.Expr {
	switch {
	case p.take("_"):
		if base := p.subscript(); base != nil && !strings.Contains(digits.text, ".") {
			return NewNumeral(digits.text, base)
		}
		return nil
	case digits.kind == run && p.peek(0).kind == number && !p.peek(0).newLine: // «2x9 19», as a PDF gives it
		return NewNumeral(digits.text, p.primary())
	case digits.kind == run && p.peek(0).is("(") && !p.peek(0).spaced && p.peek(1).kind == number && p.peek(2).is(")"):
		return NewNumeral(digits.text, p.primary())
	case digits.kind == run:
		return NewNumeral(digits.text, nil)
	}
	value, _ := new(big.Rat).SetString(digits.text + "e0") // the exponent keeps a leading zero from meaning octal
	return expr.Const(expr.Rat(value))
}

func (p *parser) subscript() *expr.Expr {
	if next := p.peek(0); next.kind == name {
		p.at++
		return expr.Var(next.text)
	}
	if p.depth++; p.depth > maxDepth {
		return nil
	}
	defer func() { p.depth-- }()
	if base := p.primary(); base != nil && base.Out() == expr.NumberType {
		return base
	}
	return nil
}

func (p *parser) named(first lexeme) *expr.Expr {
	text := first.text
	if p.dialect == OfNumerals && p.peek(0).is("_") {
		return p.numeral(first)
	}
	if p.take("_") {
		index := p.subscript()
		if index == nil || !index.IsConst() {
			return nil
		}
		text += index.Value.String()
	}
	_, known := functions[strings.ToLower(text)]
	next := p.peek(0)
	isFunction := text[0] < 'a' || text[0] > 'z' || slices.Contains([]string{"f", "g", "h"}, text)
	if next.is("(") && (known || isFunction && !next.newLine) {
		trial := *p
		trial.at++
		if call := trial.call(text); call != nil || known || !next.spaced {
			*p = trial
			return call
		}
	}
	return expr.Var(text)
}

// call reads the arguments of a function, after its bracket.
func (p *parser) call(name string) *expr.Expr {
	args := p.items(")")
	if args == nil || slices.ContainsFunc(args, func(arg *expr.Expr) bool { return arg.Out() != expr.NumberType }) {
		return nil
	}
	switch known, ok := functions[strings.ToLower(name)]; {
	case !ok:
		return &expr.Expr{Op: Call, Name: name, Args: args}
	case known.arity == 0 && len(args) > 1:
		return known.op.Of(expr.ListOf.Of(args...))
	case known.arity == len(args):
		return known.op.Of(args...)
	}
	return nil
}

// items reads a list up to its closing bracket.
func (p *parser) items(closing string) []*expr.Expr {
	var items []*expr.Expr
	for {
		item := p.expression(expr.EquivRank)
		if items = append(items, item); item != nil && p.take(closing) {
			return items
		}
		if item == nil || !p.take(",") && !p.take(";") {
			return nil
		}
	}
}

func (p *parser) single(closing string) *expr.Expr {
	if items := p.items(closing); len(items) == 1 {
		return items[0]
	}
	return nil
}

func (p *parser) braced() *expr.Expr {
	if !p.take("{") {
		return nil
	}
	return p.single("}")
}

func (p *parser) bracketed(opening lexeme) *expr.Expr {
	switch opening.text {
	case "(":
		return p.single(")")
	case "|":
		return p.apply(expr.Abs, p.single("|"))
	case "⌊":
		return p.apply(expr.Floor, p.single("⌋"))
	case `\frac`:
		return p.apply(expr.Div, p.braced(), p.braced())
	case `\overline`:
		if digits := p.peek(1); p.dialect == OfNumerals && p.peek(0).is("{") && p.peek(2).is("}") && digits.kind > sign {
			p.at += 3
			return p.numeral(digits)
		}
		if inner := p.braced(); p.dialect == OfTruths {
			return p.apply(expr.Not, inner)
		}
	case "mod", "div":
		if p.take("(") {
			return p.call(opening.text)
		}
	case "[":
		// Round one number, square brackets may mean its whole part.
		if items := p.items("]"); len(items) == 2 {
			return p.apply(Segment, items...)
		} else if len(items) == 1 && p.isTruth(items[0]) {
			return items[0]
		}
	case "{":
		isSet := p.at > 1 && infixes[p.lexemes[p.at-2].text].op == In
		if items := p.items("}"); len(items) == 1 && !isSet {
			return items[0]
		} else if items != nil {
			return p.apply(expr.ListOf, items...)
		}
	}
	return nil
}
