package words

import (
	"math/bits"
	"slices"
	"strings"
)

// set is some symbols, as a bit for each place in the alphabet.
type set uint64

func only(symbol int) set         { return 1 << symbol }
func (s set) has(symbol int) bool { return s&only(symbol) != 0 }
func (s set) size() int           { return bits.OnesCount64(uint64(s)) }

// word has each symbol as its place in the alphabet.
type word []int

// kind is what a rule looks at. It ends the keys of lesson texts.
type kind string

const (
	// counted wants from Low to High symbols of a set, and eachCounted as many of each.
	counted     kind = "counted"
	eachCounted kind = "each"
	// placed wants a symbol of a set At each of some places.
	placed kind = "placed"
	// inRow wants symbols of its sets one after another, and beside wants two in either order.
	inRow  kind = "row"
	beside kind = "beside"
	// paired wants from Low to High places where two symbols of a set are neighbours.
	paired kind = "paired"
	// ordered wants a Sign between any two neighbours, and compared between the symbols At two places.
	ordered  kind = "ordered"
	compared kind = "compared"
	// mirrored wants a palindrome. It is settled into compared rules.
	mirrored kind = "mirrored"
	// valued wants a numeral, and numbered a word's number in the list, to be a multiple of Divisor.
	valued   kind = "valued"
	numbered kind = "numbered"
	// summed wants the sum of a numeral's digits to be a multiple of Divisor, and totalled to compare by Sign with Total.
	summed   kind = "summed"
	totalled kind = "totalled"
	// shuffled wants the letters of a Word in any order.
	shuffled kind = "shuffled"
	// free says that symbols may repeat. It only settles what a statement means.
	free kind = "free"
)

// rule is a condition on a word.
type rule struct {
	Kind      kind
	Sets      []set
	Not       bool
	Low, High int
	// At counts from 1.
	At      []int
	Sign    string
	Divisor int
	Total   int
	Word    string
}

// many is a High that sets no bound.
const many = maxLength + 1

// automaton checks a rule a symbol at a time. Its states start at 0.
type automaton struct {
	next    func(state, place, symbol int) int
	accepts func(state int) bool
}

// dead is the state of a word that nothing can mend, and found that of one that has what a rule looks for.
const dead, found = 255, 254

func always(int) bool { return true }

func (p problem) automata(r rule) []automaton {
	var all []automaton
	switch r.Kind {
	case counted:
		return []automaton{counting(r.Sets[0], r.Low, r.High)}
	case eachCounted:
		for _, symbol := range p.symbolsOf(r.Sets[0]) {
			all = append(all, counting(only(symbol), r.Low, r.High))
		}
	case shuffled:
		for symbol, letter := range p.alphabet {
			n := strings.Count(r.Word, string(letter))
			all = append(all, counting(only(symbol), n, n))
		}
	case placed:
		return []automaton{placing(r)}
	case inRow:
		return []automaton{seeking(r.Not, r.Sets)}
	case beside:
		return []automaton{seeking(r.Not, r.Sets, []set{r.Sets[1], r.Sets[0]})}
	case ordered:
		return []automaton{ordering(r)}
	case paired:
		return []automaton{pairing(r)}
	case compared:
		return []automaton{comparing(r)}
	case valued:
		return []automaton{dividing(r, p.base, 0, p.digit)}
	case summed:
		return []automaton{dividing(r, 1, 0, p.digit)}
	case totalled:
		return []automaton{totalling(r, p.digit)}
	case numbered:
		return []automaton{dividing(r, len(p.alphabet), p.first, func(symbol int) int { return symbol })}
	}
	return all
}

func counting(symbols set, low, high int) automaton {
	return automaton{func(count, _, symbol int) int {
		switch {
		case !symbols.has(symbol), high == many && count == low:
			return count
		case count == high:
			return dead
		}
		return count + 1
	}, func(count int) bool { return count >= low }}
}

func placing(r rule) automaton {
	return automaton{func(_, place, symbol int) int {
		if r.bars(place, symbol) {
			return dead
		}
		return 0
	}, always}
}

// bars reports a rule of places that keeps a symbol from a place, counted from 0.
func (r rule) bars(place, symbol int) bool {
	return r.Kind == placed && slices.Contains(r.At, place+1) && r.Sets[0].has(symbol) == r.Not
}

// maxRow keeps the states of seeking below found.
const maxRow = 7

// seeking looks for any of some rows. Its state has a bit for each beginning of a row that the word ends with.
func seeking(not bool, rows ...[]set) automaton {
	return automaton{func(state, _, symbol int) int {
		if state == found {
			return found
		}
		next, bit := 0, 1
		for _, row := range rows {
			for i, symbols := range row {
				goesOn := symbols.has(symbol) && (i == 0 || state&(bit>>1) != 0)
				switch {
				case goesOn && i < len(row)-1:
					next |= bit
				case goesOn && not:
					return dead
				case goesOn:
					return found
				}
				bit <<= 1
			}
		}
		return next
	}, func(state int) bool { return not || state == found }}
}

var signs = map[string]func(a, b int) bool{
	"==": func(a, b int) bool { return a == b },
	"!=": func(a, b int) bool { return a != b },
	"<":  func(a, b int) bool { return a < b },
	"<=": func(a, b int) bool { return a <= b },
	">":  func(a, b int) bool { return a > b },
	">=": func(a, b int) bool { return a >= b },
}

func ordering(r rule) automaton {
	holds, broken := signs[r.Sign], dead
	if r.Not {
		broken = found
	}
	return automaton{func(last, place, symbol int) int {
		if last == found || place > 0 && !holds(last, symbol) {
			return broken
		}
		return symbol
	}, func(state int) bool { return !r.Not || state == found }}
}

// comparing keeps the symbol of the first place until the second.
func comparing(r rule) automaton {
	holds := signs[r.Sign]
	return automaton{func(kept, place, symbol int) int {
		switch place + 1 {
		case r.At[0]:
			return symbol
		case r.At[1]:
			if !holds(kept, symbol) {
				return dead
			}
			return 0
		}
		return kept
	}, always}
}

// pairing keeps twice the count of pairs, and 1 more after a symbol of the set.
func pairing(r rule) automaton {
	return automaton{func(state, _, symbol int) int {
		if !r.Sets[0].has(symbol) {
			return state / 2 * 2
		}
		return (state/2+state%2)*2 + 1
	}, func(state int) bool { return r.Low <= state/2 && state/2 <= r.High }}
}

// maxDivisor keeps the states of dividing and totalling below found.
const maxDivisor = 250

// dividing keeps the remainder of a word's value.
func dividing(r rule, base, added int, digit func(symbol int) int) automaton {
	return automaton{
		func(rest, _, symbol int) int { return (rest*base + digit(symbol)) % r.Divisor },
		func(rest int) bool { return (rest+added)%r.Divisor == 0 != r.Not },
	}
}

// totalling keeps the sum of a word's digits, until it passes the total.
func totalling(r rule, digit func(symbol int) int) automaton {
	return automaton{
		func(sum, _, symbol int) int { return min(sum+digit(symbol), r.Total+1) },
		func(sum int) bool { return signs[r.Sign](sum, r.Total) },
	}
}
