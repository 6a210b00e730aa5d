package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// size is a pile at the start: plus + times × the unknown named letter.
type size struct {
	letter      string
	times, plus int64
	known       bool
}

// limit is something said of an unknown, or of the total if letter is empty.
type limit struct {
	letter string
	game.Test
	from fact
}

// setup is what some facts say of the start.
type setup struct {
	piles  [game.MaxPiles]size
	limits []limit
	// count is the number of piles that were given sizes.
	count int
	each  bool
}

func readSetup(facts []fact, piles int) (setup, *fault) {
	var s setup
	var from [game.MaxPiles]fact
	lastLetter := ""
	for _, f := range facts {
		if !f.is(start) {
			continue
		}
		pile := 0
		switch {
		case f.Has("next"):
			pile = s.count
		case f.Has("second"):
			pile = 1
		case f.Has("pile"):
			pile = int(f.Value("pile")) - 1
		}
		if f.Has("relative") {
			if pile >= piles || !s.relate(f, pile) {
				return s, misread(f)
			}
			from[pile] = f
			continue
		}
		var next size
		for _, c := range f.Captures {
			switch c.Name {
			case "stones", "plus":
				next.plus = c.Token.Value
			case "minus":
				next.plus = -c.Token.Value
			case "times":
				next.times = c.Token.Value
			case "letter":
				lastLetter = letterOf(c)
				next.letter, next.times = lastLetter, max(next.times, 1)
			case "size":
				next.known = true
				// A bare «S камней» may only name the unknown of a pile that has it.
				if f.Has("loose") && slices.Contains(s.piles[:], next) {
					continue
				}
				if piles > 1 && pilesNeeded(f) == 1 && !f.Has("one") {
					return s, blame("stones/reading.which-measure", f)
				}
				if pile >= game.MaxPiles {
					return s, blame("stones/reading.piles", f)
				}
				if pile >= piles {
					return s, misread(f)
				}
				if s.piles[pile].known && s.piles[pile] != next {
					return s, conflict(from[pile], f)
				}
				s.piles[pile], from[pile], next = next, f, size{}
				pile++
				s.count, s.each = max(s.count, pile), s.each || f.Has("each")
			}
		}
		if !s.addLimits(f, lastLetter) {
			return s, misread(f)
		}
	}
	return s, nil
}

// relate reads «во второй вдвое больше». A third pile must say than which.
func (s *setup) relate(f fact, pile int) bool {
	than := max(int(f.Value("than"))-1, 0)
	if pile != 1 && !f.Has("than") || s.piles[pile].known || !s.piles[than].known {
		return false
	}
	base, times := s.piles[than], int64(1)
	if f.Has("times") {
		times = f.Value("times")
	}
	if times == 0 || times > game.MaxNumber/max(base.times, base.plus, -base.plus, 1) {
		return false
	}
	base.times, base.plus = base.times*times, base.plus*times+f.Value("plus")-f.Value("minus")
	s.piles[pile], s.count = base, max(s.count, pile+1)
	return true
}

func (s *setup) addLimits(f fact, letter string) bool {
	tests, ok := readTests(f.Captures)
	strict := int64(0)
	if f.Has("strict") {
		strict = 1
	}
	if f.Has("low") {
		tests = append(tests, test{Test: game.Test{Is: game.AtLeast, N: f.Value("low") + strict}})
	}
	if f.Has("high") {
		tests = append(tests, test{Test: game.Test{Is: game.AtMost, N: f.Value("high") - strict}})
	}
	if f.Has("digits") {
		tests = append(tests, test{Test: game.Test{Is: game.AtLeast, N: 10}}, test{Test: game.Test{Is: game.AtMost, N: 99}})
	}
	if f.Has("composite") {
		tests = append(tests, test{Test: game.Test{Is: game.AtLeast, N: 4}})
	}
	if f.Has("total") {
		letter = ""
	} else if letter == "" {
		letter = "S"
	}
	for _, t := range tests {
		s.limits = append(s.limits, limit{letter, t.Test, f})
		ok = ok && !t.Unknown && (t.Is != game.Multiple || t.N > 0)
	}
	return ok
}

// within lays a question's own start over the game's.
func (s setup) within(common setup) setup {
	moved := false
	for i, pile := range s.piles {
		if !pile.known {
			s.piles[i] = common.piles[i]
		}
		moved = moved || pile.known && common.piles[i].known && pile != common.piles[i]
	}
	s.count, s.each = max(s.count, common.count), s.each || common.each && s.count == 0
	own := s.limits
	for _, l := range common.limits {
		// A range goes with the start that it was given for.
		restated := slices.ContainsFunc(own, func(o limit) bool { return o.letter == l.letter && o.Is == l.Is })
		if !restated && !moved {
			s.limits = append(slices.Clip(s.limits), l)
		}
	}
	return s
}

// fix puts in the value of a letter given as «K = 6», unless it is the one asked for.
func (s *setup) fix(asked string) bool {
	for _, l := range s.limits {
		if l.Is != game.Exactly || l.Not || l.letter == "" {
			continue
		}
		if l.letter == asked || l.N > game.MaxNumber {
			return false
		}
		for i, pile := range s.piles {
			if pile.letter == l.letter && pile.times <= game.MaxPiles {
				s.piles[i] = size{plus: pile.plus + pile.times*l.N, known: true}
			}
		}
	}
	return true
}

// start builds a question's start. The question is about the unknown named
// asked, if it names one, and about the total or the pairs if joint.
func (s setup) start(r rules, asked string, joint bool) (game.Start, *fault) {
	s.fillIn(r, asked, joint)
	letters := s.piles
	if !s.fix(asked) {
		return game.Start{}, &fault{key: "stones/reading.no-start"}
	}
	built := game.Start{Bound: r.bound != ""}
	index := func(letter string) int {
		at := slices.IndexFunc(built.Unknowns, func(u game.Unknown) bool { return u.Name == letter })
		if at < 0 {
			at = len(built.Unknowns)
			built.Unknowns = append(built.Unknowns, game.Unknown{Name: letter, Range: game.Range{Min: 1, Max: game.Infinity}})
		}
		return at
	}
	if built.Bound {
		index(r.bound)
	}
	for _, pile := range s.piles[:r.Piles] {
		switch {
		case !pile.known:
			return built, lacking("stones/reading.no-start")
		case pile.letter == "":
			built.Piles = append(built.Piles, game.Fixed(pile.plus))
		default:
			built.Piles = append(built.Piles, game.Linear{Plus: pile.plus, Times: pile.times, Of: index(pile.letter)})
		}
	}
	two := len(built.Unknowns) == 2
	if len(built.Unknowns) == 0 || two != (joint && r.Piles > 1) || !two && asked != "" && asked != built.Unknowns[0].Name {
		return built, &fault{key: "stones/reading.no-unknown"}
	}
	for _, l := range s.limits {
		fixed := slices.ContainsFunc(letters[:], func(p size) bool { return p.letter == l.letter })
		fixed = fixed || l.letter == r.named && l.Test == game.Test{Is: game.Exactly, N: r.value}
		if !narrow(&built, l) && !fixed {
			return built, misread(l.from)
		}
	}
	return built, nil
}

// fillIn supplies the sizes that go without saying.
func (s *setup) fillIn(r rules, asked string, joint bool) {
	free := func(letter string) size { return size{letter: letter, times: 1, known: true} }
	switch {
	case s.each:
		s.piles[1], s.piles[2] = s.piles[0], s.piles[0]
	case r.bound != "" || s.count > 0:
	case r.Piles == 1 && asked != "":
		s.piles[0] = free(asked)
	case r.Piles == 1:
		s.piles[0] = free("S")
	case r.Piles == 2 && joint:
		s.piles[0], s.piles[1] = free("K"), free("S")
	}
}

// narrow applies a limit, and reports false if the start has no place for it.
func narrow(start *game.Start, l limit) bool {
	if l.letter == "" {
		l.Of = game.Total
		start.Only = append(start.Only, l.Test)
		return true
	}
	at := slices.IndexFunc(start.Unknowns, func(u game.Unknown) bool { return u.Name == l.letter })
	if at < 0 {
		return false
	}
	switch unknown := &start.Unknowns[at]; {
	case l.Is == game.AtLeast && unknown.Min == 1:
		unknown.Min = l.N
	case l.Is == game.AtLeast:
		unknown.Min = max(unknown.Min, l.N)
	case l.Is == game.AtMost:
		unknown.Max = min(unknown.Max, l.N)
	default:
		pile := slices.Index(start.Piles, game.Free(at))
		l.Of = game.FirstPile + game.Measure(pile)
		start.Only = append(start.Only, l.Test)
		return pile >= 0
	}
	return true
}

// countPiles finds the number of piles, which every mention of it must agree on.
func countPiles(facts []fact) (int, *fault) {
	var said fact
	stated, least := 0, 1
	for _, f := range facts {
		n := int(min(f.Value("piles"), game.MaxPiles+1))
		switch {
		case f.is(pileCount) && f.Has("pair"):
			n = 2
		case !f.is(pileCount, start):
			n = 0
		}
		if n > game.MaxPiles {
			return 0, blame("stones/reading.piles", f)
		}
		if n > 0 && stated > 0 && n != stated {
			return 0, conflict(said, f)
		}
		if n > 0 {
			stated, said = n, f
		}
		if need := pilesNeeded(f); need > least {
			if least = need; stated > 0 && least > stated {
				return 0, conflict(said, f)
			}
		}
	}
	if stated > 0 && least > stated {
		return 0, conflict(said)
	}
	return min(max(stated, least), game.MaxPiles), nil
}

// pilesNeeded is the fewest piles with which a fact makes sense.
func pilesNeeded(f fact) int {
	if !f.is(start, move, ending, outcome) {
		return 1
	}
	sizes := 0
	for _, c := range f.Captures {
		switch c.Name {
		case "size":
			sizes++
		case "pile":
			return int(min(max(c.Token.Value, 2), game.MaxPiles))
		case "first", "second", "next", "ofTwo", "each", "any", "smaller", "bigger", "all", "other", "some", "every", "product", "equal":
			return 2
		}
	}
	return sizes
}
