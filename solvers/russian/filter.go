package russian

import (
	"math"
	"slices"
)

// symbol is a kind of token, or a term counted on from the kinds.
type symbol int32

const kinds = symbol(Sign) + 1

func termSymbol(term int32) symbol { return kinds + symbol(term) }

// filter is the number of a set of symbols: those that a sequence may start with.
// The matcher asks little else, so each token gets a bit for every filter.
type filter uint16

const noToken filter = 0

// filterSet has a bit for each filter that lets a token through.
type filterSet []uint64

func (s filterSet) has(f filter) bool { return s[f/64]>>(f%64)&1 != 0 }

// filterTable numbers the distinct filters of a grammar that is being compiled.
type filterTable struct {
	symbols [][]symbol
	numbers map[string]filter
}

func newFilterTable() filterTable {
	return filterTable{symbols: [][]symbol{noToken: nil}, numbers: map[string]filter{"": noToken}}
}

func (t *filterTable) full() bool { return len(t.symbols) > math.MaxUint16 }

func (t *filterTable) of(symbols ...symbol) filter {
	slices.Sort(symbols)
	symbols = slices.Compact(symbols)
	var key []byte
	for _, each := range symbols {
		key = order.AppendUint32(key, uint32(each))
	}
	f, known := t.numbers[string(key)]
	if !known {
		f = filter(len(t.symbols))
		t.numbers[string(key)], t.symbols = f, append(t.symbols, symbols)
	}
	return f
}

func (t *filterTable) union(filters ...filter) filter {
	var all []symbol
	for _, f := range filters {
		all = append(all, t.symbols[f]...)
	}
	return t.of(all...)
}

// invert lists the filters that hold each symbol, and where each list begins.
func (t *filterTable) invert(symbols symbol) (lists, offsets []byte) {
	holders := make([][]byte, symbols)
	for f, held := range t.symbols {
		for _, each := range held {
			holders[each] = order.AppendUint16(holders[each], uint16(f))
		}
	}
	offsets = order.AppendUint32(nil, 0)
	for _, list := range holders {
		lists = append(lists, list...)
		offsets = order.AppendUint32(offsets, uint32(len(lists)))
	}
	return lists, offsets
}

// admit adds to a set the filters that hold a symbol.
func (a *automaton) admit(set filterSet, s symbol) {
	for list := entry(a.holders, a.offsets, int(s)); len(list) > 0; list = list[2:] {
		f := order.Uint16(list)
		set[f/64] |= 1 << (f % 64)
	}
}
