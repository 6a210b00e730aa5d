package words

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// A scheme says from which group each symbol of a word comes. The rules treat a group's
// symbols alike, so the words of a scheme are counted by multiplying.
type scheme struct {
	// groups has a group for each place, and choices the number of symbols that may stand there.
	groups, choices []int
	// alike counts the schemes that have the same choices in some order, this one too.
	alike int64
}

func (s scheme) product() *big.Int {
	product := big.NewInt(1)
	for _, n := range s.choices {
		product.Mul(product, big.NewInt(int64(n)))
	}
	return product
}

func (s scheme) total() *big.Int { return new(big.Int).Mul(s.product(), big.NewInt(s.alike)) }

// More cases than maxCases are a job for a program.
const maxCases, maxSchemes = 16, 20_000

// byPlaces turns the rules that only bar symbols from places into such rules, with the rule against a leading zero.
func (p problem) byPlaces() []rule {
	rules := slices.Concat(p.filter, p.rules)
	for i, r := range rules {
		switch {
		case r.Kind == counted && r.High == 0:
			rules[i] = rule{Kind: placed, Sets: r.Sets, Not: true}
			for place := range p.length {
				rules[i].At = append(rules[i].At, place+1)
			}
		case r.Kind == valued && p.base%r.Divisor == 0, r.Kind == numbered && p.isPlainList() && len(p.alphabet)%r.Divisor == 0:
			a := p.automata(r)[0]
			last := p.setOf(func(symbol int) bool { return a.accepts(a.next(0, 0, symbol)) })
			rules[i] = rule{Kind: placed, Sets: []set{last}, At: []int{p.length}}
		}
	}
	return append(rules, p.noLeadingZero()...)
}

// groups parts the alphabet so that no rule tells two symbols of a group apart. Rules
// of places need no groups, unless what one place takes is lost to the others.
func (p problem) groups(rules []rule) []set {
	groups, isDistinct := []set{p.everything()}, slices.ContainsFunc(rules, p.isDistinct)
	for _, r := range rules {
		if r.Kind == placed && (!isDistinct || slices.Equal(r.At, []int{1})) {
			continue
		}
		for _, s := range r.Sets {
			var finer []set
			for _, group := range groups {
				finer = append(finer, group&s, group&^s)
			}
			groups = slices.DeleteFunc(finer, func(group set) bool { return group == 0 })
		}
	}
	return groups
}

// schemes splits the fitting words into cases that can be counted by hand. It gives none if there are too many.
func (p problem) schemes() (groups []set, cases []scheme) {
	rules := p.byPlaces()
	var ofGroups []rule
	for _, r := range rules {
		switch {
		case r.Kind == counted, r.Kind == inRow, r.Kind == beside:
			ofGroups = append(ofGroups, r)
		case r.Kind != placed && !p.isDistinct(r):
			return nil, nil
		}
	}
	groups = p.groups(rules)
	checker := problem{alphabet: p.alphabet, length: p.length}.counter(ofGroups...)
	var all []scheme
	var extend func(s scheme, sample word)
	extend = func(s scheme, sample word) {
		if len(all) > maxSchemes || checker.count(sample...).Sign() == 0 {
			return
		}
		if len(sample) == p.length {
			all = append(all, scheme{slices.Clone(s.groups), slices.Clone(s.choices), 1})
			return
		}
		for i, group := range groups {
			if n := p.choices(rules, group, s.groups, i); n > 0 {
				extend(scheme{groups: append(s.groups, i), choices: append(s.choices, n)}, append(sample, p.symbolsOf(group)[0]))
			}
		}
	}
	extend(scheme{}, nil)
	if cases = gathered(all); len(all) > maxSchemes || len(cases) > maxCases || checker.gaveUp() {
		return nil, nil
	}
	return groups, cases
}

// choices counts the symbols of a group that may follow some places.
func (p problem) choices(rules []rule, group set, before []int, own int) int {
	n := p.setOf(func(symbol int) bool {
		return group.has(symbol) && !slices.ContainsFunc(rules, func(r rule) bool { return r.bars(len(before), symbol) })
	}).size()
	if slices.ContainsFunc(rules, p.isDistinct) {
		for _, earlier := range before {
			if earlier == own {
				n--
			}
		}
	}
	return n
}

// gathered keeps one of the schemes that differ only in their order.
func gathered(all []scheme) []scheme {
	var cases []scheme
	seen := map[string]int{}
	for _, s := range all {
		boxes := make([]string, len(s.groups))
		for i := range boxes {
			boxes[i] = fmt.Sprint(s.groups[i], ":", s.choices[i])
		}
		slices.Sort(boxes)
		if at, ok := seen[strings.Join(boxes, " ")]; ok {
			cases[at].alike++
		} else {
			seen[strings.Join(boxes, " ")], cases = len(cases), append(cases, s)
		}
	}
	return cases
}
