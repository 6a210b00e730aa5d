package radix

import (
	"slices"
	"strconv"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// Plain text glues an exponent to its base: 7^170 + 7100 − x. A plain number
// beside real powers is doubted from so many digits on.
const (
	// doubtedTerm is for a place where a power is expected.
	doubtedTerm = 2
	// doubtedConstant is for a coefficient or the last term, which are most often plain.
	doubtedConstant = 4
	// doubtedAlways is for any number, whatever it begins with.
	doubtedAlways = 6
	// maxPlain is the length of the longest number that is taken apart.
	maxPlain = 9
)

func plainNote(n int64) task.Note { return task.Say("exam/14-read.plain", task.Args{"Number": n}) }

// checkFlattened asks about a number that may be a power, unless the student has
// said that it is none. A short last term only gets a line in the restatement.
func (p *problem) checkFlattened(confirmed []int64) error {
	if p.base == 0 || p.value.Uses(formula.Numeral) && !p.value.Uses(expr.Pow) {
		return nil
	}
	if !p.value.Uses(expr.Pow) {
		return task.Refuse("exam/14-read.flattened", task.Args{"Value": p.value.Math()})
	}
	roots := []int64{rootOf(p.base)}
	p.value.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == expr.Pow {
			if n, ok := node.Args[0].Int64(); ok && n < maxBase*maxBase {
				roots = append(roots, rootOf(n))
			}
		}
		return node
	})
	for _, number := range flattened(p.value, roots, doubtedConstant) {
		if n, fits := number.Int64(); !fits || !slices.Contains(confirmed, n) {
			refusal := task.Refuse("exam/14-read.half-flattened", task.Args{"Value": p.value.Math(), "Number": number.Math()})
			if fits {
				refusal.Offers = []task.Offer{{Label: task.Say("exam/14-read.offer-plain", nil), Text: plainNote(n)}}
			}
			return refusal
		}
	}
	for _, number := range flattened(p.value, roots, doubtedTerm) {
		n, _ := number.Int64()
		p.plain = append(p.plain, n)
	}
	return nil
}

// flattened lists the doubtful numbers outside the powers.
func flattened(e *expr.Expr, roots []int64, fromDigits int) []*expr.Expr {
	switch e.Op {
	case nil:
		if digits := e.Math(); e.IsConst() && len(digits) >= fromDigits && readsAsPower(digits, roots) {
			return []*expr.Expr{e}
		}
	case expr.Add, expr.Sub:
		return append(flattened(e.Args[0], roots, doubtedTerm), flattened(e.Args[1], roots, fromDigits)...)
	case expr.Mul, expr.Div:
		var found []*expr.Expr
		for i, factor := range e.Args {
			from := doubtedTerm
			if factor.IsConst() && e.Args[1-i].Uses(expr.Pow) {
				from = doubtedConstant
			}
			found = append(found, flattened(factor, roots, from)...)
		}
		return found
	}
	return nil
}

// readsAsPower tells digits that part into a power of one of the roots and an
// exponent. A number that is itself such a power is plain: authors write 6561 for 3^8.
func readsAsPower(digits string, roots []int64) bool {
	akin := func(digits string) bool {
		n, _ := strconv.ParseInt(digits, 10, 64) // both are short runs of digits
		return n > 1 && slices.Contains(roots, rootOf(n))
	}
	if len(digits) <= maxPlain && akin(digits) {
		return false
	}
	if len(digits) >= doubtedAlways {
		return true
	}
	for i := 1; i < len(digits); i++ {
		if exponent := digits[i:]; exponent[0] != '0' && exponent != "1" && akin(digits[:i]) {
			return true
		}
	}
	return false
}

// rootOf is the least number of which n is a power.
func rootOf(n int64) int64 {
	for root := int64(2); root*root <= n; root++ {
		rest := n
		for rest%root == 0 {
			rest /= root
		}
		if rest == 1 {
			return root
		}
	}
	return n
}
