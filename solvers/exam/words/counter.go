package words

import (
	"iter"
	"math/big"
	"slices"
)

// maxSteps bounds the moves of automata that one counter makes.
const maxSteps = 30_000_000

// counter counts the words that fit some rules without listing them: beginnings that
// leave every automaton in the same state have the same number of endings.
type counter struct {
	symbols, length int
	automata        []automaton
	known           map[string]*big.Int
	steps           int
}

// state has a byte for each automaton, and last the number of symbols read.
type state []byte

func (s state) place() int { return int(s[len(s)-1]) }

var none, one = big.NewInt(0), big.NewInt(1)

// counter counts the words of the list that fit some more rules.
func (p problem) counter(rules ...rule) *counter {
	c := &counter{symbols: len(p.alphabet), length: p.length, known: map[string]*big.Int{}}
	for _, r := range slices.Concat(p.noLeadingZero(), p.filter, rules) {
		c.automata = append(c.automata, p.automata(r)...)
	}
	return c
}

func (p problem) noLeadingZero() []rule {
	zero := slices.Index(p.alphabet, '0')
	if p.base == 0 || zero < 0 || p.length == 1 || p.leadingZero {
		return nil
	}
	return []rule{{Kind: placed, Sets: []set{only(zero)}, At: []int{1}, Not: true}}
}

// gaveUp reports that the counts are worthless.
func (c *counter) gaveUp() bool { return c.steps > maxSteps }

// after gives the state that a beginning leads to, or nil if it breaks a rule.
func (c *counter) after(beginning word) state {
	s := make(state, len(c.automata)+1)
	for _, symbol := range beginning {
		if !c.move(s, s, symbol) {
			return nil
		}
	}
	return s
}

func (c *counter) move(to, from state, symbol int) bool {
	c.steps += len(from) + 10 // the look-up that follows costs about as much as ten moves
	place := from.place()
	for i, a := range c.automata {
		if to[i] = byte(a.next(int(from[i]), place, symbol)); to[i] == dead {
			return false
		}
	}
	to[len(to)-1] = byte(place + 1)
	return true
}

// count gives the number of fitting words with a beginning. It must not be changed.
func (c *counter) count(beginning ...int) *big.Int { return c.endings(c.after(beginning)) }

func (c *counter) endings(s state) *big.Int {
	if s == nil || c.gaveUp() {
		return none
	}
	if s.place() == c.length {
		for i, a := range c.automata {
			if !a.accepts(int(s[i])) {
				return none
			}
		}
		return one
	}
	if total, ok := c.known[string(s)]; ok {
		return total
	}
	total, next := new(big.Int), make(state, len(s))
	for symbol := range c.symbols {
		if c.move(next, s, symbol) {
			total.Add(total, c.endings(next))
		}
	}
	c.known[string(s)] = total
	return total
}

// before counts the fitting words that come before a word.
func (c *counter) before(w word) *big.Int {
	total := new(big.Int)
	for place, own := range w {
		for symbol := range own {
			total.Add(total, c.count(append(w[:place:place], symbol)...))
		}
	}
	return total
}

// at gives the fitting word that so many come before, or nil.
func (c *counter) at(before *big.Int) word {
	if before.Sign() < 0 || before.Cmp(c.count()) >= 0 {
		return nil
	}
	left, w := new(big.Int).Set(before), word{}
	for len(w) < c.length && !c.gaveUp() {
		w = append(w, 0)
		for n := c.count(w...); left.Cmp(n) >= 0 && !c.gaveUp(); n = c.count(w...) {
			left.Sub(left, n)
			w[len(w)-1]++
		}
	}
	return w
}

// all lists the fitting words, from the first or from the last.
func (c *counter) all(backwards bool) iter.Seq[word] {
	return func(yield func(word) bool) {
		n, step := new(big.Int), one
		if backwards {
			n, step = n.Sub(c.count(), one), big.NewInt(-1)
		}
		for w := c.at(n); w != nil && !c.gaveUp() && yield(w); {
			w = c.at(n.Add(n, step))
		}
	}
}
