package game

import "slices"

// narrow is the length of range up to which trying each value beats halving.
// Single values share what the search keeps, which in a wide game is a lot.
func (s *Search) narrow() int64 {
	if s.wide {
		return 1024
	}
	return 6
}

// scan finds the starts that meet a question. It tries a whole block of starts
// at once, and cuts it in two only if the result differs within it.
type scan struct {
	*Search
	start      Start
	conditions []Condition
	// enough, if not 0, ends the scan once so many starts are found.
	enough int64
	// backward scans from the greatest start.
	backward bool

	found []Block
	count int64
}

// Allows reports whether these values are in range and give a start at which the
// game is not over yet.
func (r *Rules) Allows(start Start, values Values) bool {
	for i, unknown := range start.Unknowns {
		if !unknown.Contains(values[i]) || values[i] > MaxNumber {
			return false
		}
	}
	b := boxOf(start.At(values))
	return r.allows(start, &b) == yes
}

func (r *Rules) allows(start Start, b *box) truth {
	over, _ := r.ending(b)
	return min(over.not(), r.all(start.Only, b, wholePosition))
}

// Blocks finds all the starts that meet the conditions, in ascending order.
func (s *Search) Blocks(start Start, conditions ...Condition) ([]Block, error) {
	if !s.beginQuestion(Question{Start: start, Conditions: conditions}) {
		return nil, s.err
	}
	return s.find(start, conditions, 0, false), s.err
}

// Starts finds every value of the unknown that meets the conditions. For two
// unknowns it gives the totals of the piles. The set may be infinite.
func (s *Search) Starts(start Start, conditions ...Condition) (Set, error) {
	blocks, err := s.Blocks(start, conditions...)
	return start.values(blocks), err
}

func (s *Search) beginQuestion(q Question) bool {
	if s.begin() {
		s.fail(s.rules.ValidateQuestion(q))
	}
	return s.err == nil
}

func (s Start) values(blocks []Block) Set {
	ranges := make([]Range, len(blocks))
	for i, block := range blocks {
		if ranges[i] = block[0]; len(s.Unknowns) == 2 {
			b := s.box(block)
			ranges[i] = measure(Total, b.piles[:], wholePosition)
		}
	}
	return merged(ranges)
}

func (s *Search) find(start Start, conditions []Condition, enough int64, backward bool) []Block {
	// The shallow conditions are the cheap ones, and may spare the rest.
	conditions = Question{Conditions: conditions}.Essential()
	slices.SortStableFunc(conditions, func(a, b Condition) int { return a.cost() - b.cost() })
	sc := scan{Search: s, start: start, conditions: conditions, enough: enough, backward: backward}
	var whole Block
	for i, unknown := range start.Unknowns {
		whole[i] = unknown.Range
	}
	// The least values need no bound, but a search for them that runs out of
	// work or memory is better explained by the lack of one.
	unbounded := whole[0].Max == Infinity && sc.judge(Block{{MaxNumber + 1, Infinity}, whole[1]}) == maybe && s.err == nil
	if !unbounded || (enough > 0 && !backward) {
		sc.visit(whole)
	}
	if unbounded && (s.err != nil || sc.count < enough || enough == 0) && s.ctx.Err() == nil {
		s.err = &Error{Reason: Unbounded}
	}
	if s.err != nil {
		return nil
	}
	return sc.found
}

func (c Condition) cost() int {
	if c.Moves == AnyDepth {
		return 2*MaxDepth + 1
	}
	return c.Plies()
}

func (sc *scan) judge(block Block) truth {
	sc.spend(1)
	b := sc.start.box(block)
	result := sc.rules.allows(sc.start, &b)
	for i := 0; i < len(sc.conditions) && result != no; i++ {
		result = min(result, sc.claim(sc.conditions[i], &b))
	}
	return result
}

func (sc *scan) visit(block Block) {
	if sc.err != nil || (sc.enough > 0 && sc.count >= sc.enough) {
		return
	}
	side := 0
	if block[0].single() {
		side = 1
	}
	result := maybe
	if block.single() {
		result = truthOf(sc.sure(sc.judge(block)))
	} else if block[side].size() > sc.narrow() {
		result = sc.judge(block)
	}
	switch r := block[side]; {
	case result == no:
	case result == yes:
		sc.keep(block)
	case r.Min > MaxNumber && r.Max == Infinity:
		sc.fail(&Error{Reason: Unbounded})
	default:
		middle := r.Min + (r.Max-r.Min)/2
		if r.Max == Infinity {
			middle = min(2*r.Min+64, MaxNumber)
		}
		first, second := block, block
		first[side].Max, second[side].Min = middle, middle+1
		if sc.backward {
			first, second = second, first
		}
		sc.visit(first)
		sc.visit(second)
	}
}

func (sc *scan) keep(block Block) {
	sc.count = add(sc.count, multiply(block[0].size(), block[1].size()))
	if len(sc.found) > 0 {
		last := &sc.found[len(sc.found)-1]
		for side := range block {
			if last[1-side] == block[1-side] && last[side].Max == block[side].Min-1 {
				last[side].Max = block[side].Max
				return
			}
		}
	}
	if sc.found = append(sc.found, block); len(sc.found) > MaxPositions {
		sc.fail(&Error{Reason: TooManyPositions, Want: MaxPositions})
	}
}
