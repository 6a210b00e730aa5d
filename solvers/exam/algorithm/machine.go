package algorithm

import (
	"bytes"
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
	failed bool
	// aborted is set if N has no result: its record lacks a digit that a step needs.
	aborted bool
	// negative is the sign of a difference, which only the last edit may leave.
	negative bool
	noted    []int64
	formulas map[*expr.Expr]func() expr.Value
	// watch, if set, is told of each edit once it is made.
	watch func(*edit)
}

func (a algorithm) machine() *machine {
	return &machine{algorithm: a, formulas: map[*expr.Expr]func() expr.Value{}}
}

func (m *machine) start(n int64) {
	m.n, m.noted = n, m.noted[:0]
	m.failed, m.aborted, m.negative = false, false, false
	m.first = filledOut(appendDigits(m.first[:0], n, m.base), m.width)
	m.digits = append(m.digits[:0], m.first...)
}

// run gives R.
func (m *machine) run(n int64) int64 {
	m.start(n)
	for _, s := range m.steps {
		m.take(s)
	}
	return m.value()
}

func (m *machine) value() int64 {
	if m.negative {
		return -valueOf(m.digits, m.base)
	}
	return valueOf(m.digits, m.base)
}

// spelt is the record as it is now.
func (m *machine) spelt() string {
	if m.negative {
		return "-" + spell(m.digits)
	}
	return cmp.Or(spell(m.digits), "0")
}

func filledOut(digits []byte, width int) []byte {
	for len(digits) < width {
		digits = slices.Insert(digits, 0, 0)
	}
	return digits
}

func (m *machine) take(s step) {
	m.failed = m.failed || m.negative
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
	m.failed = m.failed || m.negative
	switch e.Kind {
	case splice:
		from, to := m.ends(e.Side, e.Skip, e.Count, size)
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
		from, to := m.ends(e.Side, 0, e.Count, size)
		if e.Count == 0 {
			from, to = m.ends(left-e.Side, 0, max(size-e.Skip, 0), size)
		}
		flip(m.digits[from:to])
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
	case replaceOne:
		m.replaceOne(e)
	case sortDigits:
		arrange(m.digits, e.Order)
	case assign:
		value := m.number(e.Piece.Value)
		m.digits, m.negative = appendDigits(m.digits[:0], max(value, -value), m.base), value < 0
	case note:
		m.noted = append(m.noted, m.natural(e.Piece.Value))
	case dropNoted:
		sorted := slices.Clone(m.noted)
		arrange(sorted, e.Order)
		at := slices.Index(m.noted, sorted[0])
		m.noted = slices.Delete(m.noted, at, at+1)
	case writeNoted:
		arrange(m.noted, e.Order)
		m.digits = m.digits[:0]
		for _, figure := range m.noted {
			m.digits = appendDigits(m.digits, figure, m.base)
		}
	}
	if len(m.digits) > longestRecord {
		m.failed, m.digits = true, m.digits[:1]
	}
}

func (m *machine) replaceOne(e *edit) {
	find := bytes.IndexByte
	if e.Side == right {
		find = bytes.LastIndexByte
	}
	switch at := find(m.digits, digitValue(e.Sought[0])); {
	case at >= 0:
		m.digits = slices.Replace(m.digits, at, at+1, m.write(&e.Piece)...)
	case e.Aborts:
		m.aborted = true
	default:
		m.failed = true
	}
}

func flip(bits []byte) {
	for i := range bits {
		bits[i] ^= 1
	}
}

func arrange[T cmp.Ordered](items []T, by order) {
	if by != asTold {
		slices.Sort(items)
	}
	if by == descending {
		slices.Reverse(items)
	}
}

// ends gives the bounds of so many digits at one side, or of all if there are fewer.
func (m *machine) ends(at side, skip, count, size int) (from, to int) {
	m.aborted = m.aborted || skip > 0 && skip >= size
	switch at {
	case left:
		return min(skip, size), min(skip+count, size)
	case middle:
		m.failed = m.failed || size%2 == 1
		return size / 2, size / 2
	}
	return max(size-skip-count, 0), max(size-skip, 0)
}

func (m *machine) number(e *expr.Expr) int64 {
	value, ok := m.eval(e).Int64()
	if !ok || max(value, -value) >= tooLarge {
		m.failed = true
		return 0
	}
	return value
}

func (m *machine) natural(e *expr.Expr) int64 {
	value := m.number(e)
	m.failed = m.failed || value < 0
	return max(value, 0)
}

// write leaves a piece's digits in m.piece.
func (m *machine) write(p *piece) []byte {
	switch m.piece = m.piece[:0]; {
	case p.Value != nil:
		m.piece = filledOut(appendDigits(m.piece, m.natural(p.Value), cmp.Or(p.Base, m.base)), p.Width)
		m.failed = m.failed || p.Width > 0 && len(m.piece) > p.Width
	case p.Copy > 0:
		digits := m.read(p.Record)
		from, to := m.ends(p.Side, p.Skip, p.Copy, len(digits))
		if m.piece = append(m.piece, digits[from:to]...); p.Inverted {
			flip(m.piece)
		}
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
	of, digit, measure := recordOf(node), digitOf(node), measures[node.Name]
	switch {
	case node.Name == whole && of.Of.Equals(input):
		return func() expr.Value { return expr.Int(m.n) }
	case node.Name == allNoted:
		return func() expr.Value { return expr.Ints(m.noted...) }
	case node.Name == allDigits:
		var items []expr.Value
		return func() expr.Value {
			items = items[:0]
			for _, digit := range m.read(of) {
				items = append(items, expr.Int(int64(digit)))
			}
			return expr.List(items)
		}
	}
	return func() expr.Value {
		value := measure(m.read(of), cmp.Or(of.Base, m.base), digit)
		if m.aborted = m.aborted || value == absent; value == absent || value >= tooLarge {
			return expr.Undefined
		}
		return expr.Int(value)
	}
}
