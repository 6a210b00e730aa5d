package divisors

import (
	"regexp"
	"strconv"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// mask is digits, with ? for any one digit and * for any run of them.
type mask string

// longestMask keeps a set of places in a mask within one word.
const longestMask = 30

const writtenMask grammar.Category[mask] = "Mask"

var maskPattern = regexp.MustCompile(`^[0-9?*∗]*[?*∗][0-9?*∗]*`)

func readMask(text *grammar.Text, at int) []grammar.Match[mask] {
	// The scanner takes a leading star for emphasis, and leaves no token of it.
	start := len(strings.TrimRight(text.Source[:text.Tokens[at].Start], "*∗"))
	if at > 0 && text.Tokens[at-1].End > start && text.Tokens[at-1].Start < text.Tokens[at].Start {
		return nil
	}
	found := maskPattern.FindString(text.Source[start:])
	if len(found) > longestMask || !strings.ContainsAny(found, "0123456789") || strings.Contains(found, "**") {
		return nil
	}
	return []grammar.Match[mask]{{Value: mask(strings.ReplaceAll(found, "∗", "*")), End: start + len(found)}}
}

// places has a bit for each place in a mask that the digits so far may have reached.
type places uint64

func (m mask) start() places { return m.skipStars(1) }

func (m mask) skipStars(reached places) places {
	for i := range len(m) {
		if m[i] == '*' && reached&(1<<i) != 0 {
			reached |= 2 << i
		}
	}
	return reached
}

func (m mask) after(reached places, digit byte) places {
	var next places
	for i := range len(m) {
		switch {
		case reached&(1<<i) == 0:
		case m[i] == '*':
			next |= 1 << i
		case m[i] == '?' || m[i] == digit:
			next |= 2 << i
		}
	}
	return m.skipStars(next)
}

func (m mask) accepts(reached places) bool { return reached&(1<<len(m)) != 0 }

func (m mask) fits(n int64) bool {
	reached := m.start()
	for _, digit := range strconv.AppendInt(make([]byte, 0, 20), n, 10) {
		if reached = m.after(reached, digit); reached == 0 {
			return false
		}
	}
	return m.accepts(reached)
}

// fitsMask takes a number and the mask's bytes. Its node's name is the mask.
var fitsMask = &expr.Op{
	Name: "mask", Out: expr.BoolType, Math: expr.Call("fnmatch(str({0}), '{x}')"), Preamble: "from fnmatch import fnmatch",
	Compile: func(args []expr.Func) expr.Func {
		var m mask
		for _, sign := range args[1](&expr.Env{}).Items() {
			code, _ := sign.Int64()
			m += mask(rune(code))
		}
		return func(env *expr.Env) expr.Value {
			if n, ok := args[0](env).Int64(); ok {
				return expr.Bool(m.fits(n))
			}
			return expr.Undefined
		}
	},
}

func (m mask) test(number *expr.Expr) *expr.Expr {
	codes := make([]int64, len(m))
	for i := range codes {
		codes[i] = int64(m[i])
	}
	return &expr.Expr{Op: fitsMask, Name: string(m), Args: []*expr.Expr{number, expr.Const(expr.Ints(codes...))}}
}
