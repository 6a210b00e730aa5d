package russian

import (
	"slices"
	"sync"
)

// workPerToken bounds the nodes visited, so that time is linear in the text.
const workPerToken = 4000

// matcher covers one text.
type matcher struct {
	*automaton
	tokens []Token
	// terms and filters describe each token. The filterSet of soft punctuation
	// includes that of the token after it.
	terms   []termSet
	filters []uint64
	// present has the filters of all the tokens together, and noToken.
	present filterSet
	steps   []step
	work    int
	// misses remembers where groups have lately failed to match.
	misses [256]place

	// The state of the search at one place.
	phrase int
	frames []frame
	marks  []mark
	found  []step
	// tight is the place where @tight forbids stepping over punctuation.
	tight int32
	// looking is set inside a lookahead, and seen once that has matched.
	looking, seen bool
}

// step is the best way on from a token: a phrase, or -1 to leave the token.
type step struct {
	phrase, end int
	marks       []mark
	// left counts the words left from here to the end of the text.
	left int
}

// mark is a capture in the making.
type mark struct{ name, from, to int32 }

// frame says what to do when a group or a capture that began at from is done.
type frame struct {
	node     ref
	from, up int32
	// left is set once some branch has matched.
	left bool
}

// place is a group, by its first branch, and a token counted from 1.
type place struct {
	group ref
	token int32
}

// idleMatchers lend their memory to the next text.
var idleMatchers = sync.Pool{New: func() any { return new(matcher) }}

// reset prepares the matcher for a text.
func (m *matcher) reset(a *automaton, tokens []Token) {
	n := len(tokens)
	*m = matcher{
		automaton: a, tokens: tokens, work: workPerToken * (n + 1),
		terms: zeroed(m.terms, n), filters: zeroed(m.filters, (n+1)*a.setWords), steps: zeroed(m.steps, n+1),
		present: zeroed(m.present, a.setWords), frames: zeroed(m.frames, 1), marks: m.marks[:0],
	}
	for i := n - 1; i >= 0; i-- {
		set := m.filtersAt(int32(i))
		if tokens[i].Soft() {
			copy(set, m.filtersAt(int32(i+1)))
		}
		a.admit(set, symbol(tokens[i].Kind))
		m.terms[i] = a.vocabulary.terms(tokens[i])
		for _, term := range m.terms[i] {
			if term != 0 {
				a.admit(set, termSymbol(term))
			}
		}
		for word, bits := range set {
			m.present[word] |= bits
		}
	}
	m.present[0] |= 1 << noToken
}

// zeroed returns a slice of zeros, in the old one's memory if that is enough.
func zeroed[T any](old []T, length int) []T {
	if cap(old) < length {
		old = make([]T, 4*length)
	}
	// Even when it is fresh: reading a new page before writing it costs two faults.
	clear(old[:length])
	return old[:length]
}

func (m *matcher) filtersAt(at int32) filterSet { return m.filters[int(at)*m.setWords:][:m.setWords] }

// cover finds the best step from a token on, and returns the words that it leaves.
func (m *matcher) cover(at int) int {
	if at == len(m.tokens) || m.steps[at].end > 0 {
		return m.steps[at].left
	}
	best := step{left: len(m.tokens) + 1}
	for _, candidate := range m.matchesAt(at) {
		if candidate.left = m.cover(candidate.end); candidate.left < best.left {
			best = candidate
		}
		if best.left == 0 {
			break
		}
	}
	if best.left > 0 {
		skip := step{phrase: -1, end: at + 1, left: m.cover(at + 1)}
		if !m.tokens[at].Punctuation() {
			skip.left++
		}
		if skip.left < best.left {
			best = skip
		}
	}
	m.steps[at] = best
	return best.left
}

// matchesAt returns a match for each possible end, the longest first.
func (m *matcher) matchesAt(at int) []step {
	m.found, m.frames[0].from = nil, int32(at)
	token := m.filtersAt(int32(at))
	for i := range len(m.roots) / 2 {
		if root := m.root(i); token.has(m.node(root).first()) && m.present.has(m.node(root).needs()) {
			m.phrase = i
			m.run(root, int32(at), 0)
		}
	}
	slices.SortFunc(m.found, func(a, b step) int { return b.end - a.end })
	return m.found
}

// run matches the sequence that begins with node id, then what the frame holds.
func (m *matcher) run(id ref, at, up int32) {
	for ; id != none; id = m.node(id).next() {
		n := m.node(id)
		if m.work--; m.work < 0 || !n.empty() && !m.filtersAt(at).has(n.first()) {
			return
		}
		switch n.op() {
		case opGroup, opOptional, opRepeat:
			if own := filter(n.arg()); own == noToken || m.filtersAt(at).has(own) {
				m.branches(id, at, up)
			}
			if n.op() == opGroup {
				return
			}
		case opCapture:
			m.enter(n.child(), frame{node: id, from: at, up: up})
			return
		case opTag:
			m.marked(mark{n.arg(), at, at}, n.next(), up)
			return
		case opAhead, opNotAhead:
			if m.ahead(n.child(), at) != (n.op() == opAhead) {
				return
			}
		case opTight:
			if outer := m.tight; m.stands(n.op(), int(at)) {
				m.tight = at
				m.run(n.next(), at, up)
				m.tight = outer
			}
			return
		case opLine, opStart, opEnd:
			if !m.stands(n.op(), int(at)) {
				return
			}
		default:
			if at = m.consume(n, at); at < 0 {
				return
			}
		}
	}
	m.leave(at, up)
}

func (m *matcher) branches(group ref, at, up int32) {
	token := m.filtersAt(at)
	// Many phrases try one class at one place. Only at soft punctuation can the
	// outcome depend on which of them asks.
	first := m.node(group).child()
	miss := &m.misses[first%ref(len(m.misses))]
	if *miss == (place{first, at + 1}) {
		return
	}
	top := len(m.frames)
	m.frames = append(m.frames, frame{node: group, from: at, up: up})
	for id := first; id != none; {
		branch := m.node(id)
		if (token.has(branch.first()) || branch.empty()) && m.present.has(branch.needs()) {
			m.run(id, at, int32(top))
		}
		id = branch.other()
	}
	if !m.frames[top].left && int(at) < len(m.tokens) && !m.tokens[at].Soft() {
		*miss = place{first, at + 1}
	}
	m.frames = m.frames[:top]
}

func (m *matcher) enter(id ref, f frame) {
	m.frames = append(m.frames, f)
	m.run(id, f.from, int32(len(m.frames)-1))
	m.frames = m.frames[:len(m.frames)-1]
}

func (m *matcher) marked(made mark, next ref, up int32) {
	m.marks = append(m.marks, made)
	m.run(next, made.to, up)
	m.marks = m.marks[:len(m.marks)-1]
}

// leave goes on after the end of a sequence.
func (m *matcher) leave(at, up int32) {
	m.frames[up].left = true
	f := m.frames[up]
	switch n := m.node(f.node); {
	case up == 0 && m.looking:
		m.seen = true
	case up == 0:
		if at > f.from && !slices.ContainsFunc(m.found, func(s step) bool { return s.end == int(at) }) {
			m.found = append(m.found, step{phrase: m.phrase, end: int(at), marks: slices.Clone(m.marks)})
		}
	case n.op() == opCapture:
		m.marked(mark{n.arg(), f.from, at}, n.next(), f.up)
	case n.op() == opRepeat && at > f.from:
		m.run(f.node, at, f.up)
	default:
		m.run(n.next(), at, f.up)
	}
}

func (m *matcher) ahead(id ref, at int32) bool {
	looking, seen := m.looking, m.seen
	m.looking, m.seen = true, false
	m.run(id, at, 0)
	found := m.seen
	m.looking, m.seen = looking, seen
	return found
}

// consume matches one token, after any soft punctuation unless the phrase is
// only beginning. It returns the place after the token, or -1.
func (m *matcher) consume(n *packedNode, at int32) int32 {
	for ; int(at) < len(m.tokens); at++ {
		if m.fits(n, at) {
			return at + 1
		}
		if m.work--; !m.tokens[at].Soft() || at == m.frames[0].from || at == m.tight {
			break
		}
	}
	return -1
}

func (m *matcher) fits(n *packedNode, at int32) bool {
	switch t := &m.tokens[at]; n.op() {
	case opTerm:
		return slices.Contains(m.terms[at][:], n.arg())
	case opKind:
		return t.Kind == Kind(n.arg())
	case opNumber:
		return t.Kind == Number && t.Value == int64(n.arg())
	case opOrdinal:
		return t.Kind == Ordinal && t.Value == int64(n.arg())
	case opCapital:
		return t.Kind == Word && t.Capital
	default:
		return !t.Stop()
	}
}

// stands checks a condition on the gap before a token.
func (m *matcher) stands(condition op, at int) bool {
	if condition == opEnd {
		for at < len(m.tokens) && m.tokens[at].Soft() && !m.tokens[at].Line {
			at++
		}
		return at == len(m.tokens) || m.tokens[at].Stop() || m.tokens[at].Line
	}
	if at == len(m.tokens) {
		return false
	}
	switch condition {
	case opTight:
		return !m.tokens[at].Spaced
	case opStart:
		return at == 0 || m.tokens[at].Line || m.tokens[at-1].Stop()
	default:
		return m.tokens[at].Line
	}
}

func (m *matcher) captures(marks []mark) []Capture {
	captures := make([]Capture, len(marks))
	for i, made := range marks {
		c := Capture{Name: m.names[made.name], Range: Range{int(made.from), int(made.to)}}
		for c.From < c.To-1 && m.tokens[c.From].Soft() {
			c.From++
		}
		if c.From < c.To {
			c.Token = m.tokens[c.From]
		}
		captures[i] = c
	}
	return captures
}
