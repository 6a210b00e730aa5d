package algorithm

import (
	"cmp"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

var tests = test.Rules([]rule{{
	Pattern: `of:Figure [получил~ | получилась | получилось | оказалась | оказалось | было | была | был] said:Predicate
		| of:Figure (было | была | был | оказалось | оказалась) said:Adjective`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return say(condition.Predicate.Of(p, "said"), figure.Of(p, "of"))
	},
	Examples: []string{"сумма цифр записи чётная", "число N не делится на 3"},
}, {
	Pattern: `said:Predicate | said:Adjective`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return say(condition.Predicate.Of(p, "said"), tested)
	},
	Examples: []string{"нечётная"},
}, {
	Pattern: `[of:Figure] [not:не] (делится | кратн~)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return negatedIf(p, expr.Divisible.Of(cmp.Or(figure.Of(p, "of"), tested), divisor)), nil
	},
	Examples: []string{"не делится"},
}, {
	Pattern: `[of:Figure] на by:Number [нацело] [not:не] делится [нацело | без остатка]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return negatedIf(p, expr.Divisible.Of(cmp.Or(figure.Of(p, "of"), tested), expr.Num(p.Number("by")))), nil
	},
	Examples: []string{"число N на 3 не делится"},
}, {
	Pattern: `(в of:Written [было | содержится | стало] | of:Written содержит) said:Adjective (число | количество) tally:Tally
		| в of:Written (число | количество) tally:Tally said:Predicate | tally:Tally [в of:Written] said:Adjective (число | количество)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return say(condition.Predicate.Of(p, "said"), tallyOf(p))
	},
	Examples: []string{"в двоичной записи числа N чётное число единиц"},
}, {
	Pattern: `[в of:Written] [количеств~ | числ~] tally:Tally [в of:Written] [строго] relation:Relation [чем] [количеств~ | числ~] other:Tally
		[в otherOf:Written]
		| (в of:Written | of:Written содержит) relation:Relation tally:Tally чем other:Tally`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		other, of, otherOf := tally.Of(p, "other"), recordIn(p), recordIn(p)
		if p.Has("otherOf") {
			// A record that is named once, at the end, is that of both counts.
			if otherOf = written.Of(p, "otherOf"); !p.Has("of") {
				of = otherOf
			}
		}
		own := tally.Of(p, "tally")
		return condition.Relation.Of(p, "relation").Of(of.counting(own.Name, digitOf(own)), otherOf.counting(other.Name, digitOf(other))), nil
	},
	Examples: []string{"единиц в записи больше, чем нулей"},
}, {
	Pattern: `[в of:Written] [количеств~ | числ~] tally:Tally и other:Tally [в of:Written] (поровну | одинаков~ | совпада* | равн~)
		| [в of:Written] (поровну | (одинаковое | равное) (количество | число)) tally:Tally и other:Tally`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		other := tally.Of(p, "other")
		return expr.Eq.Of(tallyOf(p), recordIn(p).counting(other.Name, digitOf(other))), nil
	},
	Examples: []string{"нулей и единиц в записи поровну"},
}, {
	Pattern: `[в of:Written] (digit:OneDigit [в of:Written] (больше | less:меньше) | (больше | less:меньше) digit:OneDigit)
		!(чем | Tally | Number) [even:(или | либо) (нулей и единиц | единиц и нулей | их) поровну]`,
	Build:    outnumbering,
	Examples: []string{"нулей больше или их поровну"},
}, {
	Pattern: `of:Written [not:не] (first:начина* | оканчива* | заканчива*) [not:не] [на | с] [цифр~] (n:Number | n:OneDigit)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Number("n") > 9 || len(p.Raws("not")) > 1 || strings.HasPrefix(p.Raw("n"), "0") && p.Raw("n") != "0" {
			return nil, grammar.ErrNoSense
		}
		return negatedIf(p, expr.Eq.Of(edgeDigit(p), expr.Num(p.Number("n")))), nil
	},
	Examples: []string{"запись начинается не на 3"}, NearMisses: []string{"запись оканчивается на 01"},
}, {
	Pattern:  `of:Written (first:начина* | оканчива* | заканчива*) [на | с] said:Adjective цифр~`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return say(condition.Adjective.Of(p, "said"), edgeDigit(p)) },
	Examples: []string{"число N начинается с чётной цифры"},
}, {
	Pattern: `&([Obtained] [Base] Form) of:Written (задает | представляет | обозначает) said:Adjective число`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return say(condition.Adjective.Of(p, "said"), recordIn(p).measure(whole))
	},
	Examples: []string{"двоичная запись задаёт нечётное число"},
}, {
	Pattern: `first:Test (и | or:или) &Figure second:Test`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Has("or") {
			return expr.Or.Join(test.Of(p, "first"), test.Of(p, "second")), nil
		}
		return expr.And.Join(test.Of(p, "first"), test.Of(p, "second")), nil
	},
	Examples: []string{"N чётно и сумма цифр больше 3"},
}})

func edgeDigit(p grammar.Parts) *expr.Expr {
	if p.Has("first") {
		return recordIn(p).counting(oneOf, 0)
	}
	return recordIn(p).counting(oneOf, -1)
}

// outnumbering compares a digit's count with that of the other digit of the last test.
func outnumbering(p grammar.Parts) (*expr.Expr, error) {
	op := expr.Gt
	if p.Has("even") {
		op = expr.Ge
	}
	if p.Has("less") {
		op = expr.Mirrored(op)
	}
	return op.Of(recordIn(p).counting(digitCount, p.Number("digit")), rival), nil
}

func negatedIf(p grammar.Parts, e *expr.Expr) *expr.Expr {
	if p.Has("not") {
		return expr.Negation(e)
	}
	return e
}

// say applies a predicate that is about a value alone. One about digits would take them for decimal.
func say(predicate, subject *expr.Expr) (*expr.Expr, error) {
	if predicate.Uses(expr.Digits) || !condition.Bound(predicate, condition.It.Name) {
		return nil, grammar.ErrNoSense
	}
	// A remainder of zero is divisibility, so that a later «остаток» knows its divisor.
	if isZero := predicate.Equals(expr.Eq.Of(condition.It, expr.Num(0))); isZero && subject.Op == expr.Mod {
		return expr.Divisible.Of(subject.Args...), nil
	}
	return predicate.Replace(condition.It, subject), nil
}
