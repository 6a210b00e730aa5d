package game

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// Fingerprint is equal for valid rules that differ only in how they were put:
// the order of moves and tests, a range for a list of amounts, "odd" for "not
// even". It leaves out the fine points that statements may or may not mention.
func (r *Rules) Fingerprint() string {
	var moves []string
	for _, move := range r.Moves {
		moves = append(moves, r.canonicalMoves(move)...)
	}
	winIf, lastLoses := r.WinIf, r.LastLoses
	if lastLoses && len(winIf) == 1 {
		winIf, lastLoses = []Test{winIf[0].Negated()}, false
	}
	sum := sha256.Sum256(fmt.Append(nil, r.Piles, r.Ban, sorted(moves),
		r.canonicalTests(r.End, false), r.canonicalTests(winIf, false), lastLoses))
	return fmt.Sprintf("stones:%x", sum[:12])
}

// canonicalMoves gives an entry for each amount and each pile that a move has.
func (r *Rules) canonicalMoves(move Move) []string {
	switch move.Op {
	case Add, Subtract, AnyMultiple, TimesThen:
		move.Den, move.Round = 0, Exact
	case Scale:
		common := gcd(move.N, move.Den)
		if move.N, move.Den = move.N/common, move.Den/common; move.Den == 1 {
			move.Round = Exact
		}
	default:
		move.N, move.UpTo, move.Den, move.Round = 0, 0, 0, Exact
	}
	guards := r.canonicalTests(move.If, true)
	if move.Op == Scale && move.Den > 1 {
		divides := r.canonicalTest(Test{Is: Multiple, N: move.Den}, true)
		if i := slices.Index(guards, divides); i >= 0 {
			guards, move.Round = slices.Delete(guards, i, i+1), Exact
		}
	}
	targets := []Target{move.On}
	if move.On == OnAny || r.Piles == 1 {
		targets = []Target{OnFirst, OnSecond, OnThird}[:r.Piles]
	}
	var entries []string
	rest := fmt.Sprint(move.Op, move.Den, move.Round, guards, r.canonicalTests(move.Result, true))
	// Fingerprints are stored, so a move that has neither of these is written without them.
	if move.Then != 0 || move.By != Both {
		rest += fmt.Sprint(move.Then, move.By)
	}
	for _, target := range targets {
		for n := move.N; n <= max(move.N, move.UpTo); n++ {
			entries = append(entries, fmt.Sprint(n, target, " ", rest))
		}
	}
	return entries
}

func (r *Rules) canonicalTests(tests []Test, guard bool) []string {
	entries := make([]string, len(tests))
	for i, t := range tests {
		entries[i] = r.canonicalTest(t, guard)
	}
	return sorted(entries)
}

func (r *Rules) canonicalTest(t Test, guard bool) string {
	switch {
	case r.Piles == 1 || (t.Of == Pile && !guard):
		t.Of = Total
	case t.Not && t.Of == SomePile:
		t.Of = EveryPile
	case t.Not && t.Of == EveryPile:
		t.Of = SomePile
	}
	switch {
	case t.Not && t.Is == AtLeast:
		t.Is, t.N, t.Not = AtMost, t.N-1, false
	case t.Not && t.Is == AtMost:
		t.Is, t.N, t.Not = AtLeast, t.N+1, false
	case t.Not && t.Is == Multiple && t.N == 2:
		t.Rem, t.Not = 1-t.Rem, false
	}
	return fmt.Sprint(t)
}

func sorted(entries []string) []string {
	slices.Sort(entries)
	return slices.Compact(entries)
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
