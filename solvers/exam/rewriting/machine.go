package rewriting

import (
	"bytes"
	"errors"
	"slices"
	"strings"
)

// blank stands for λ.
const blank = '_'

// errStuck says that the machine has met an empty cell of its table.
var errStuck = errors.New("the table has no command")

// order is a cell of the table. Its Move is L, R, N or S, or 0 in an empty cell.
type order struct {
	Write, Move byte
	Next        int
}

// start is where the head stands at first.
type start int

const (
	leftOfTape start = iota + 1
	rightOfTape
	onFirst
	onLast
	farLeft
	farRight
)

// towards is the move that leads along the string.
func (s start) towards() byte {
	if s%2 == 1 {
		return 'R'
	}
	return 'L'
}

func (s start) isOnString() bool { return s == onFirst || s == onLast }

type machine struct {
	columns string
	// table has a row for each state, from q0.
	table [][]order
	start start
}

func (m machine) at(state int, symbol byte) order {
	if column := strings.IndexByte(m.columns, symbol); column >= 0 && state < len(m.table) {
		return m.table[state][column]
	}
	return order{}
}

// moment is the machine between two commands.
type moment struct {
	tape        []byte
	head, state int
	// origin is the place of the string's first symbol.
	origin int
}

func (m machine) run(text string, b *budget) (string, error) {
	last, err := m.watch(text, b, nil)
	return string(bytes.Trim(last.tape, string(blank))), err
}

// watch calls see, if it is set, before each command.
func (m machine) watch(text string, b *budget, see func(moment)) (moment, error) {
	now := moment{tape: []byte("_" + text + "_"), origin: 1}
	now.head = [...]int{rightOfTape: len(text) + 1, farRight: len(text) + 1, onFirst: 1, onLast: len(text)}[m.start]
	// A cycle is found by comparing each moment with the last one numbered by a power of two.
	var earlier moment
	for command := 1; ; command++ {
		if now.head == earlier.head && now.state == earlier.state {
			if b.left -= len(now.tape) / 32; bytes.Equal(now.tape, earlier.tape) {
				return now, errEndless
			}
		}
		if command&(command-1) == 0 {
			earlier = moment{tape: append(earlier.tape[:0], now.tape...), head: now.head, state: now.state}
		}
		if see != nil {
			see(now)
		}
		o := m.at(now.state, now.tape[now.head])
		now.tape[now.head], now.state = o.Write, o.Next
		switch o.Move {
		case 0:
			return now, errStuck
		case 'S':
			return now, nil
		case 'L':
			now.head--
		case 'R':
			now.head++
		}
		if now.head < 0 {
			more := len(now.tape)
			now.tape = slices.Concat(bytes.Repeat([]byte{blank}, more), now.tape)
			now.head, now.origin = now.head+more, now.origin+more
		} else if now.head == len(now.tape) {
			now.tape = append(now.tape, blank)
		}
		if err := b.spend(commandCost); err != nil {
			return now, err
		}
		if len(now.tape) > maxGrowth {
			return now, errOverwork
		}
	}
}

// crossing does all the commands on one cell, and gives the last. Its Move is N if they never end.
func (m machine) crossing(state int, symbol byte) order {
	o := m.at(state, symbol)
	for range len(m.table) * len(m.columns) {
		if o.Move == 'N' {
			o = m.at(o.Next, o.Write)
		}
	}
	return o
}

// pass describes a machine that goes over its string once, and never turns back.
type pass struct {
	machine
	symbols string
	// states are those in which the head may reach a cell. The first is for the first cell.
	states []int
	// endings has what is written past the string, for each state that can go on from there.
	endings map[int]string
}

func (m machine) onePass(symbols string) (pass, bool) {
	p, onwards := pass{machine: m, symbols: symbols, states: []int{0}, endings: map[int]string{}}, m.start.towards()
	if !m.start.isOnString() {
		entry := m.crossing(0, blank)
		if p.states[0] = entry.Next; entry.Move != onwards || entry.Write != blank {
			return pass{}, false
		}
	}
	for i := 0; i < len(p.states); i++ {
		for _, symbol := range []byte(symbols) {
			switch o := m.crossing(p.states[i], symbol); {
			case o.Move == 0, o.Move == 'S':
			case o.Move != onwards:
				return pass{}, false
			case !slices.Contains(p.states, o.Next):
				p.states = append(p.states, o.Next)
			}
		}
		written, o := "", m.crossing(p.states[i], blank)
		for ; o.Move == onwards && len(written) <= len(m.table); o = m.crossing(o.Next, blank) {
			written += string(o.Write)
		}
		if o.Move == 'S' {
			p.endings[p.states[i]] = written + string(o.Write)
		} else if o.Move != 0 && o.Move != onwards { // a machine that runs on for ever rules its tape out
			return pass{}, false
		}
	}
	return p, true
}

// isMap reports that each symbol is always changed to the same one, to the end of the string.
func (p pass) isMap() bool {
	for _, state := range p.states {
		if ending, ends := p.endings[state]; !ends || ending != p.endings[p.states[0]] {
			return false
		}
		for _, symbol := range []byte(p.symbols) {
			if o := p.crossing(state, symbol); o.Move != p.start.towards() || o.Write != p.crossing(p.states[0], symbol).Write {
				return false
			}
		}
	}
	return true
}

// keepsLength reports that a binary number never gets shorter: its top digit stays 1, or gains a 1 before it.
func (p pass) keepsLength() bool {
	keepsOne, gainsOne := true, p.start.towards() == 'L'
	for i, state := range p.states {
		zero, one := p.crossing(state, '0'), p.crossing(state, '1')
		if zero.Write == blank || one.Write == blank {
			return false
		}
		mayMeetTop := i == 0 || p.start.towards() == 'L'
		keepsOne = keepsOne && (!mayMeetTop || one.Write != '0')
		ending, ends := p.endings[state]
		gainsOne = gainsOne && (!ends || strings.Contains(ending, "1")) && (one.Move != 'S' || one.Write != '0')
	}
	return keepsOne || gainsOne
}
