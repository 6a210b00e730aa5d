package game

import "slices"

// maxRuns bounds the runs in a set that is made to be shown to a student.
const maxRuns = 2000

// Union gives the numbers that are in either set.
func (s Set) Union(other Set) Set { return merged(slices.Concat(s, other)) }

// Intersect gives the numbers that are in both sets.
func (s Set) Intersect(other Set) Set {
	var both Set
	for len(s) > 0 && len(other) > 0 {
		if r := (Range{max(s[0].Min, other[0].Min), min(s[0].Max, other[0].Max)}); r.Min <= r.Max {
			both = append(both, r)
		}
		if s[0].Max < other[0].Max {
			s = s[1:]
		} else {
			other = other[1:]
		}
	}
	return both
}

// Except gives the numbers that are not in the other set.
func (s Set) Except(other Set) Set {
	gaps := Set{{0, Infinity}}
	for _, r := range other {
		gaps[len(gaps)-1].Max = r.Min - 1
		if r.Max != Infinity {
			gaps = append(gaps, Range{r.Max + 1, Infinity})
		}
	}
	return s.Intersect(gaps)
}

// Among keeps the values of a start's one unknown whose positions meet the
// conditions. Unlike Starts it judges finished positions too.
func (s *Search) Among(start Start, values Set, conditions ...Condition) (Set, error) {
	return s.keep(start, values, func(b *box) truth { return s.claims(conditions, b) })
}

// Leading keeps the values from which this move, on this pile, can lead to a
// position that meets the conditions, with the opponent as its first player.
// The game must not be over at any of the values.
func (s *Search) Leading(start Start, values Set, move, pile int, conditions ...Condition) (Set, error) {
	return s.keep(start, values, func(b *box) truth {
		result, branches := no, s.pushBundles(b)
		for i := 0; i < len(branches) && result != yes; i++ {
			each := &branches[i]
			if int(each.move) != move || int(each.pile) != pile {
				continue
			}
			if works := min(each.legal, s.claims(conditions, &each.to)); works == maybe && each.worthHalving(b) {
				branches = s.halve(b, branches, *each)
			} else {
				result = max(result, works)
			}
		}
		s.pop(branches)
		return result
	})
}

func (s *Search) claims(conditions []Condition, b *box) truth {
	result := yes
	for i := 0; i < len(conditions) && result != no; i++ {
		result = min(result, s.claim(conditions[i], b))
	}
	return result
}

// keep halves each run of values until the judge is sure of every part.
func (s *Search) keep(start Start, values Set, judge func(*box) truth) (Set, error) {
	s.begin()
	var kept Set
	pending := slices.Clone(values)
	slices.Reverse(pending)
	for len(pending) > 0 && s.err == nil {
		r := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		s.spend(1)
		b := start.box(Block{r})
		switch result, last := judge(&b), len(kept)-1; {
		case result == no:
		case result == yes && last >= 0 && kept[last].Max == r.Min-1:
			kept[last].Max = r.Max
		case result == yes && len(kept) == maxRuns:
			s.fail(&Error{Reason: TooManyValues, Want: maxRuns})
		case result == yes:
			kept = append(kept, r)
		case r.single() || r.Min > MaxNumber:
			s.fail(&Error{Reason: Overflow})
		default:
			middle := r.Min + (r.Max-r.Min)/2
			if r.Max == Infinity {
				middle = 2*r.Min + 64
			}
			pending = append(pending, Range{middle + 1, r.Max}, Range{r.Min, middle})
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	return kept, nil
}
