package substring

import (
	"context"
	"strings"

	"egebot/solvers/task"
)

// blocks is a run of pieces, one after another.
type blocks struct {
	pieces pieces
	// ragged lets the run end in the beginning of its only piece.
	ragged bool
	// raggedStart also lets it begin with the piece's end, but wants one whole piece.
	raggedStart bool
}

func (b blocks) scan(ctx context.Context, text string, best *record) error {
	m := b.pieces.matcher()
	// Runs whose starts differ by less than a piece may overlap, so each offset has a pass.
	for offset := range m {
		start := offset
		for at := offset; at <= len(text); at += len(m) {
			if m.fits(text, at) {
				continue
			}
			from, end := start, at
			for b.ragged && end < len(text) && m[end-at][text[end]] != 0 {
				end++
			}
			for b.raggedStart && from > 0 && start-from < len(m)-1 && m[len(m)-1-(start-from)][text[from-1]] != 0 {
				from--
			}
			if at > start || end > start && !b.raggedStart {
				best.offer(from, end)
			}
			start = at + len(m)
		}
	}
	return ctx.Err()
}

// machine is a finite automaton. State 0 is dead, and a match begins in state 1.
type machine struct {
	next    [][128]uint16
	accepts []bool
}

const begin = 1

func newMachine(states int) machine {
	return machine{next: make([][128]uint16, states), accepts: make([]bool, states)}
}

func (m machine) link(from int, on class, to int) {
	for _, symbol := range []byte(on) {
		m.next[from][symbol] = uint16(to)
	}
}

// maxMoves bounds a scan's work. Only long numerals under a large divisor come near it.
const maxMoves = 300_000_000

// bit stands for a character in a set. No two of the alphabet share one.
func bit(symbol byte) uint64 { return 1 << (symbol % 64) }

// followers gives, for each character, the set of those that may come next in a match.
func (m machine) followers() (after [256]uint64) {
	exits := make([]uint64, len(m.next))
	for state := range m.next {
		for _, symbol := range []byte(alphabet) {
			if m.next[state][symbol] != 0 {
				exits[state] |= bit(symbol)
			}
		}
	}
	for state := range m.next {
		for _, symbol := range []byte(alphabet) {
			after[symbol] |= exits[m.next[state][symbol]]
		}
	}
	return after
}

// scan keeps the earliest start of each state. So it finds matches that overlap,
// which the successive matches of a regular expression miss. It cuts the text between
// characters that no match has side by side, and passes over the parts too short to matter.
func (m machine) scan(ctx context.Context, text string, best *record) error {
	type thread struct{ state, start int }
	threads := make([]thread, 0, len(m.next)+1)
	reached := make([]int, len(m.next))
	after, moves := m.followers(), 0
	for from, to := 0, 1; from < len(text); from, to = to, to+1 {
		for to < len(text) && after[text[to-1]]&bit(text[to]) != 0 {
			to++
		}
		if to-from < best.length() {
			continue
		}
		threads = threads[:0]
		for end := from + 1; end <= to; end++ {
			if end%pause == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			if moves += len(threads); moves > maxMoves {
				return task.Refuse("exam/24-read.too-much", nil)
			}
			threads = append(threads, thread{begin, end - 1})
			alive := threads[:0]
			for _, t := range threads {
				state := int(m.next[t.state][text[end-1]])
				if state == 0 || reached[state] == end {
					continue
				}
				reached[state], alive = end, append(alive, thread{state, t.start})
				if end-t.start >= best.length() && m.accepts[state] {
					best.offer(t.start, end)
				}
			}
			threads = alive
		}
	}
	return nil
}

// expression is numbers with one sign between each two.
type expression struct {
	base  int
	signs class
	// natural bars the number 0, and padded allows leading zeros.
	natural, padded bool
	// isZero wants a sum of products that equals zero.
	isZero bool
	// prefix stands before the first number.
	prefix string
}

func (e expression) scan(ctx context.Context, text string, best *record) error {
	if e.isZero && e.signs.has('-') && strings.Contains(text, "-") {
		return task.Refuse("exam/24-read.zero-with-minus", nil)
	}
	// The states «after a zero» are those of a product that has a factor 0.
	const inNumber, inZero, signAfterZero, numberAfterZero, inPrefix = 2, 3, 4, 5, 6
	m, nonZero := newMachine(inPrefix+len(e.prefix)), digitsOf(e.base)[1:]
	// A number is due in the state that follows the prefix.
	due := begin
	for i, symbol := range spelt(e.prefix) {
		m.link(due, symbol, inPrefix+i)
		due = inPrefix + i
	}
	m.link(due, nonZero, inNumber)
	m.link(due, "0", inZero)
	m.link(inNumber, digitsOf(e.base), inNumber)
	if !e.isZero {
		m.link(inNumber, e.signs, due)
		m.accepts[inNumber], m.accepts[inZero] = true, !e.natural
		if !e.natural {
			m.link(inZero, e.signs, due)
		}
	} else {
		times, plus := e.signs.without("+-"), e.signs.without("*-")
		m.link(inNumber, times, due)
		m.link(signAfterZero, nonZero, numberAfterZero)
		m.link(signAfterZero, "0", inZero)
		m.link(numberAfterZero, digitsOf(e.base), numberAfterZero)
		for _, state := range []int{inZero, numberAfterZero} {
			m.link(state, times, signAfterZero)
			m.link(state, plus, due)
			m.accepts[state] = true
		}
	}
	if e.padded && !e.isZero {
		m.link(inZero, "0", inZero)
		m.link(inZero, nonZero, inNumber)
	}
	return m.scan(ctx, text, best)
}

// numeral is a number in some base that leaves a given remainder.
type numeral struct {
	base, divisor, remainder int
	padded                   bool
	// first is the digit that it must begin with, if any.
	first class
}

func (n numeral) scan(ctx context.Context, text string, best *record) error {
	// The state of a remainder r is firstRemainder + r.
	const firstRemainder = 2
	m := newMachine(firstRemainder + n.divisor)
	for value, symbol := range []byte(digitsOf(n.base)) {
		if n.first.has(symbol) || n.first == "" && (value > 0 || n.padded) {
			m.link(begin, class(symbol), firstRemainder+value%n.divisor)
		}
		for r := range n.divisor {
			m.link(firstRemainder+r, class(symbol), firstRemainder+(r*n.base+value)%n.divisor)
		}
	}
	m.accepts[firstRemainder+n.remainder] = true
	return m.scan(ctx, text, best)
}

// framed is one letter, repeated, between two digits.
type framed struct{ first, last class }

func (f framed) scan(ctx context.Context, text string, best *record) error {
	const opened, closed, firstLetter = 2, 3, 4
	m := newMachine(firstLetter + len(letters))
	m.link(begin, f.first, opened)
	for i, letter := range []byte(letters) {
		m.link(opened, class(letter), firstLetter+i)
		m.link(firstLetter+i, class(letter), firstLetter+i)
		m.link(firstLetter+i, f.last, closed)
	}
	m.accepts[closed] = true
	return m.scan(ctx, text, best)
}
