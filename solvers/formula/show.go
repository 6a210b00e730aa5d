package formula

import (
	"slices"

	"egebot/solvers/expr"
)

var brackets = &expr.Op{Name: "brackets", Math: expr.Call("({0})")}

// IsConnective reports ∧, ∨, →, ≡ and ⊕.
func IsConnective(op *expr.Op) bool {
	return slices.Contains([]*expr.Op{expr.And, expr.Or, expr.Implies, expr.Equiv, expr.Xor}, op)
}

// Bracketed gives a tree for printing, as a formula or as Python, with the brackets
// that a textbook puts round the operands of ∧, ∨ and → whatever their precedence.
func Bracketed(e *expr.Expr) *expr.Expr {
	return e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if !IsConnective(node.Op) {
			return node
		}
		args := slices.Clone(node.Args)
		for i, arg := range args {
			continues := arg.Op == node.Op && (node.Op == expr.And || node.Op == expr.Or)
			if arg.Op != nil && arg.Op.Math.Rank < expr.SignRank && !continues {
				args[i] = brackets.Of(arg)
			}
		}
		return node.With(args...)
	})
}

// Show writes a formula of logic for a student.
func Show(e *expr.Expr) string { return Bracketed(e).Rewrite(unlisted).Math() }

// unlisted writes max(a, b) with no brackets of a list.
func unlisted(e *expr.Expr) *expr.Expr {
	if (e.Op == expr.Max || e.Op == expr.Min) && e.Args[0].Op == expr.ListOf {
		return &expr.Expr{Op: Call, Name: e.Op.Name, Args: e.Args[0].Args}
	}
	return e
}
