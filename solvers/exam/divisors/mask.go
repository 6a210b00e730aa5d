package divisors

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	// longestMask keeps a set of places in a mask within one word.
	longestMask = 30
	numerals    = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// sign is what one character of a mask takes: it has a bit for each digit, and run for any number of them.
type sign int64

const (
	run      sign = 1 << len(numerals)
	anyDigit      = run - 1
)

// wildcard is a character that a statement defines, and the test of a digit that it stands for, or nil.
type wildcard struct {
	Char string
	Test *expr.Expr
	Run  bool
}

// mask is a pattern for the digits of a number in some base.
type mask struct {
	text  string
	signs []sign
	base  int64
}

// newMask fails on a character that is neither a digit of the base nor a wildcard.
func newMask(text string, base int64, wildcards []wildcard) (mask, error) {
	m := mask{text: text, base: base}
	if base > int64(len(numerals)) {
		return m, grammar.ErrNoSense
	}
	wildcards = slices.Concat(wildcards, []wildcard{{Char: "?"}, {Char: "*", Run: true}})
	for _, char := range text {
		own := slices.IndexFunc(wildcards, func(w wildcard) bool { return latin(w.Char) == latin(string(char)) })
		switch digit := strings.Index(numerals[:base], latin(string(char))); {
		case own >= 0 && digit < 0:
			m.signs = append(m.signs, wildcards[own].sign(base))
		case own < 0 && digit >= 0:
			m.signs = append(m.signs, 1<<digit)
		default:
			return m, grammar.ErrNoSense
		}
	}
	return m, nil
}

// plainMask is for a text of decimal digits, ? and *.
func plainMask(text string) mask {
	m, _ := newMask(text, 10, nil) // it fails only on other characters
	return m
}

func (w wildcard) sign(base int64) sign {
	s := anyDigit
	if w.Test != nil {
		s = 0
		for digit := range base {
			if w.Test.Eval(at(digit)).IsTrue() {
				s |= 1 << digit
			}
		}
	}
	if w.Run {
		s |= run
	}
	return s
}

func (m mask) hasRuns() bool {
	return slices.ContainsFunc(m.signs, func(s sign) bool { return s&run != 0 })
}

// loose is the mask with a plain ? or * for each wildcard.
func (m mask) loose() mask {
	var text []byte
	for _, s := range m.signs {
		switch {
		case s&run != 0:
			text = append(text, '*')
		case bits.OnesCount64(uint64(s)) == 1:
			text = append(text, numerals[bits.TrailingZeros64(uint64(s))])
		default:
			text = append(text, '?')
		}
	}
	loose, _ := newMask(string(text), m.base, nil) // it has only digits, ? and *
	return loose
}

// isPlain reports a mask that Python's fnmatch can test.
func (m mask) isPlain() bool {
	loose := m.loose()
	return m.base == 10 && loose.text == m.text && slices.Equal(loose.signs, m.signs)
}

// regexp is the mask as a regular expression.
func (m mask) regexp() string {
	var text strings.Builder
	for _, s := range m.signs {
		var digits []byte
		for digit := range m.base {
			if s&(1<<digit) != 0 {
				digits = append(digits, numerals[digit])
			}
		}
		switch len(digits) {
		case int(m.base):
			text.WriteByte('.')
		case 1:
			text.Write(digits)
		default:
			text.WriteString("[" + string(digits) + "]")
		}
		if s&run != 0 {
			text.WriteByte('*')
		}
	}
	return text.String()
}

// places has a bit for each place in a mask that the digits so far may have reached.
type places uint64

// automaton has, for each digit, the places that take it, and the places of the runs.
type automaton struct {
	takes     [len(numerals)]places
	runs, end places
}

func (m mask) automaton() *automaton {
	a := &automaton{end: 1 << len(m.signs)}
	for i, s := range m.signs {
		for digit := range m.base {
			a.takes[digit] |= places(s>>digit&1) << i
		}
		if s&run != 0 {
			a.runs |= 1 << i
		}
	}
	return a
}

// skipRuns adds the places past the runs, which may be empty.
func (a *automaton) skipRuns(reached places) places {
	for (reached&a.runs<<1)&^reached != 0 {
		reached |= reached & a.runs << 1
	}
	return reached
}

func (a *automaton) start() places { return a.skipRuns(1) }

func (a *automaton) after(reached places, digit int64) places {
	taken := reached & a.takes[digit]
	return a.skipRuns(taken&a.runs | taken&^a.runs<<1)
}

func (a *automaton) fits(n, base int64) bool {
	reached := a.start()
	for _, char := range strconv.AppendInt(make([]byte, 0, 64), n, int(base)) {
		digit := char - '0'
		if char >= 'a' {
			digit = char - 'a' + 10
		}
		if reached = a.after(reached, int64(digit)); reached == 0 {
			return false
		}
	}
	return reached&a.end != 0
}

// fitsMask takes a number, a base and the signs. Its node's name is the mask as it was written.
var fitsMask = &expr.Op{
	Name: "mask", Out: expr.BoolType, Math: expr.Call("fnmatch(str({0}), '{x}')"), Preamble: "from fnmatch import fnmatch",
	Compile: func(args []expr.Func) expr.Func {
		m := decode("", args[1](&expr.Env{}), args[2](&expr.Env{}))
		a := m.automaton()
		return func(env *expr.Env) expr.Value {
			if n, ok := args[0](env).Int64(); ok {
				return expr.Bool(n >= 0 && a.fits(n, m.base))
			}
			return expr.Undefined
		}
	},
}

func (m mask) test(number *expr.Expr) *expr.Expr {
	op := fitsMask
	if !m.isPlain() {
		own := *fitsMask
		own.Math, own.Preamble = expr.Call("fullmatch('"+m.regexp()+"', str({0}))"), "from re import fullmatch"
		if m.base != 10 {
			own.Math = expr.Call("fullmatch('" + m.regexp() + "', record({0}, {1}))")
			own.Preamble += "\n\ndef record(n, base):\n    return record(n // base, base) + '" + numerals[:m.base] + "'[n % base] if n else ''"
		}
		op = &own
	}
	codes := make([]int64, len(m.signs))
	for i, s := range m.signs {
		codes[i] = int64(s)
	}
	return &expr.Expr{Op: op, Name: m.text, Args: []*expr.Expr{number, expr.Num(m.base), expr.Const(expr.Ints(codes...))}}
}

func isMask(e *expr.Expr) bool { return e.Op != nil && e.Op.Name == fitsMask.Name }

// maskOf is the reverse of test.
func maskOf(e *expr.Expr) mask { return decode(e.Name, e.Args[1].Value, e.Args[2].Value) }

func decode(text string, base, codes expr.Value) mask {
	m := mask{text: text}
	m.base, _ = base.Int64()
	for _, item := range codes.Items() {
		code, _ := item.Int64()
		m.signs = append(m.signs, sign(code))
	}
	return m
}
