package algorithm

import (
	"cmp"
	"slices"
	"strconv"

	"egebot/solvers/expr"
)

// longestRecord stops an algorithm that keeps doubling its record.
const longestRecord = 4096

// machine runs an algorithm, and reuses its memory from one N to the next.
type machine struct {
	algorithm
	n int64
	// first is the record of N, and digits the record as it is now.
	first, digits, piece, other []byte
	// failed is set by a step that cannot be taken, such as a division by zero.
	failed   bool
	formulas map[*expr.Expr]func() expr.Value
	// watch, if set, is told of each edit once it is made.
	watch func(*edit)
}

func (a algorithm) machine() *machine {
	return &machine{algorithm: a, formulas: map[*expr.Expr]func() expr.Value{}}
}

func (m *machine) start(n int64) {
	m.n, m.failed = n, false
	m.first = appendDigits(m.first[:0], n, m.base)
	m.digits = append(m.digits[:0], m.first...)
}

// run gives R.
func (m *machine) run(n int64) int64 {
	m.start(n)
	for _, s := range m.steps {
		m.take(s)
	}
	return valueOf(m.digits, m.base)
}

func (m *machine) take(s step) {
	for _, b := range s {
		if b.Test != nil && !m.eval(b.Test).IsTrue() {
			continue
		}
		for i := range b.Edits {
			if m.apply(&b.Edits[i]); m.watch != nil {
				m.watch(&b.Edits[i])
			}
		}
		return
	}
}

func (m *machine) apply(e *edit) {
	size := len(m.digits)
	switch e.Kind {
	case splice:
		from, to := ends(e.Side, e.Count, size)
		m.digits = slices.Replace(m.digits, from, to, m.write(&e.Piece)...)
	case substitute:
		m.piece = m.piece[:0]
		for _, digit := range m.digits {
			if at := slices.IndexFunc(e.Swaps, func(s swap) bool { return s.From[0] == alphabet[digit] }); at >= 0 {
				m.piece = appendNumeral(m.piece, e.Swaps[at].To)
			} else {
				m.piece = append(m.piece, digit)
			}
		}
		m.digits, m.piece = m.piece, m.digits
	case invert:
		for i := range m.digits {
			m.digits[i] ^= 1
		}
	case reverse:
		slices.Reverse(m.digits)
	case swapEnds:
		if size > 0 {
			m.digits[0], m.digits[size-1] = m.digits[size-1], m.digits[0]
		}
	case dropZeros:
		for len(m.digits) > 1 && m.digits[0] == 0 {
			m.digits = slices.Delete(m.digits, 0, 1)
		}
	}
	if len(m.digits) > longestRecord {
		m.failed, m.digits = true, m.digits[:1]
	}
}

// ends gives the bounds of so many digits at one side, or of all if there are fewer.
func ends(at side, count, size int) (from, to int) {
	if at == left {
		return 0, min(count, size)
	}
	return max(size-count, 0), size
}

// write leaves a piece's digits in m.piece.
func (m *machine) write(p *piece) []byte {
	switch m.piece = m.piece[:0]; {
	case p.Value != nil:
		value, ok := m.eval(p.Value).Int64()
		m.failed = m.failed || !ok || value < 0
		m.piece = appendDigits(m.piece, max(value, 0), cmp.Or(p.Base, m.base))
	case p.Copy > 0:
		digits := m.read(p.Record)
		from, to := ends(p.Side, p.Copy, len(digits))
		m.piece = append(m.piece, digits[from:to]...)
	default:
		m.piece = appendNumeral(m.piece, p.Digits)
	}
	return m.piece
}

func (m *machine) read(r record) []byte {
	digits := m.digits
	if r.Of.Name == input.Name {
		digits = m.first
	}
	if r.Base == 0 {
		return digits
	}
	m.other = appendDigits(m.other[:0], valueOf(digits, m.base), r.Base)
	return m.other
}

func (m *machine) eval(e *expr.Expr) expr.Value {
	formula := m.formulas[e]
	if formula == nil {
		formula = m.compile(e)
		m.formulas[e] = formula
	}
	value := formula()
	m.failed = m.failed || !value.IsDefined()
	return value
}

// compile makes each measure a variable, which is filled in before the tree is evaluated.
func (m *machine) compile(e *expr.Expr) func() expr.Value {
	var names []string
	var gauges []func() expr.Value
	for i, node := range measuresIn(e) {
		names, gauges = append(names, "m"+strconv.Itoa(i)), append(gauges, m.gauge(node))
		e = e.Replace(node, expr.Var(names[i]))
	}
	function, err := expr.Compile(e, nil, names...)
	if err != nil {
		return func() expr.Value { return expr.Undefined }
	}
	values := make([]expr.Value, len(gauges))
	return func() expr.Value {
		for i, gauge := range gauges {
			values[i] = gauge()
		}
		return function.At(values...)
	}
}

func (m *machine) gauge(node *expr.Expr) func() expr.Value {
	of, digit, measure := recordOf(node), byte(digitOf(node)), measures[node.Name]
	if node.Name == whole && of.Of.Equals(input) {
		return func() expr.Value { return expr.Int(m.n) }
	}
	needsDigits := node.Name == firstDigit || node.Name == lastDigit
	return func() expr.Value {
		digits := m.read(of)
		if len(digits) == 0 && needsDigits {
			return expr.Undefined
		}
		if value := measure(digits, cmp.Or(of.Base, m.base), digit); value < tooLarge {
			return expr.Int(value)
		}
		return expr.Undefined
	}
}
