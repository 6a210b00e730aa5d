package radix

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/task"
)

// A plain number beside real powers is doubted from so many digits on.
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

// lifted tells a text taken off a page, where any one exponent may have dropped to the line.
func lifted(in task.Input) bool { return in.Scanned || strings.EqualFold(path.Ext(in.Name), ".pdf") }

// checkFlattened asks about a plain number that may be a power whose exponent
// was glued to its base, as 7100 in 7^170 + 7100 − x. A short last term is most
// often plain, so in a text that was not lifted it gets only a remark.
func checkFlattened(e *expression, base int64, lifted bool) ([]task.Note, error) {
	if !e.has(isPower) {
		return nil, nil
	}
	roots := append(e.powerRoots(), rootOf(base))
	numeral := e.flattened(roots, doubtedConstant)
	if numeral == nil {
		if numeral = e.flattened(roots, doubtedTerm); numeral == nil {
			return nil, nil
		}
		if !lifted {
			return []task.Note{task.Say("exam/14-read.taken-plain", task.Args{"Numeral": numeral.digits})}, nil
		}
	}
	return nil, &task.Refusal{
		Reason: task.Say("exam/14-read.half-flattened", task.Args{"Expression": e.String(), "Numeral": numeral.digits}),
		Offers: []task.Offer{{Label: task.Say("exam/14-read.offer-kept", nil), Text: task.Say("exam/14-read.text-kept", nil)}},
	}
}

// flattened returns the first doubtful numeral outside the powers, or nil.
func (e *expression) flattened(roots []int64, fromDigits int) *expression {
	leftFrom, rightFrom := doubtedTerm, fromDigits
	switch e.operator {
	case '^':
		return nil
	case 0:
		if e.base == 0 && isDecimal(e.digits) && len(e.digits) >= fromDigits && readsAsPower(e.digits, roots) {
			return e
		}
		return nil
	case '*':
		leftFrom, rightFrom = e.left.doubtedBeside(e.right), e.right.doubtedBeside(e.left)
	}
	if found := e.left.flattened(roots, leftFrom); found != nil {
		return found
	}
	return e.right.flattened(roots, rightFrom)
}

// doubtedBeside is more trustful of a factor that is the coefficient of another.
func (e *expression) doubtedBeside(other *expression) int {
	if e.operator == 0 && other.has(isPower) {
		return doubtedConstant
	}
	return doubtedTerm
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

// powerRoots lists the roots of the plain numbers that are raised to a power.
func (e *expression) powerRoots() []int64 {
	if e.operator == 0 {
		return nil
	}
	if n, err := strconv.ParseInt(e.left.digits, 10, 32); isPower(e) && err == nil {
		return []int64{rootOf(n)}
	}
	return append(e.left.powerRoots(), e.right.powerRoots()...)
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
