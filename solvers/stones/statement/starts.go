package statement

import (
	"cmp"
	"slices"

	"egebot/solvers/stones/game"
)

// setup is all that a part of a statement says of the start.
type setup struct {
	// piles has the sizes that are given. One that is not has no Seat.
	piles  [game.MaxPiles]pile
	limits []limit
	only   []condition
	// about are the phrases that say it.
	about []phrase
}

func (s setup) hasSizes() bool { return s.piles != [game.MaxPiles]pile{} }

// countPiles takes the number of piles from all that shows it.
func countPiles(phrases []phrase) (int, error) {
	stated, least := int64(0), int64(1)
	var about []phrase
	for _, p := range phrases {
		count := int64(0)
		switch f := p.fact.(type) {
		case pileCount:
			count = f.N
		case opening:
			if f.IsWhole {
				count = int64(len(f.Piles))
			}
			for _, size := range f.Piles {
				if least = max(least, size.Seat); f.Each || size.Seat != 0 {
					least = max(least, 2)
				}
			}
		}
		if count == 0 {
			continue
		}
		if about = append(about, p); stated != 0 && stated != count {
			return 1, conflict(about...)
		}
		stated = count
	}
	switch {
	case max(stated, least) > game.MaxPiles:
		return 1, blame("stones/reading.piles", about...)
	case stated != 0 && stated < least:
		return 1, conflict(append(about, only(phrases, is[opening])...)...)
	}
	return int(max(stated, least)), nil
}

// assigned finds the «N = 50» that gives a bound's letter its value.
func assigned(phrases []phrase, letter string) (int64, bool) {
	for _, p := range only(phrases, is[opening]) {
		for _, l := range p.fact.(opening).Limits {
			if value, ok := l.value(); ok && letter != "" && l.Letter == letter {
				return value, true
			}
		}
	}
	return 0, false
}

func (l limit) value() (int64, bool) {
	return l.Tests[0].N, len(l.Tests) == 1 && l.Tests[0].Is == game.Exactly && !l.Tests[0].Not
}

func (a *assembly) readSetup(phrases []phrase) (setup, error) {
	s := setup{about: only(phrases, func(p phrase) bool { return is[opening](p) && p.Span != a.taken })}
	for _, p := range s.about {
		o := p.fact.(opening)
		s.limits, s.only = append(s.limits, o.Limits...), append(s.only, o.Only...)
		sizes := o.Piles
		if o.Each {
			sizes = slices.Repeat(sizes, a.piles)
		}
		for i, size := range sizes {
			switch {
			case o.Each:
				size.Seat = int64(i + 1)
			case size.Seat == nextSeat:
				size.Seat = 2
			case size.Seat == 0 && a.piles == 1:
				size.Seat = 1
			case size.Seat == 0:
				return s, misread(p)
			}
			if !s.place(size, a.piles) {
				return s, conflict(s.about...)
			}
		}
	}
	return s, nil
}

// place reports whether a size fits with those that are known.
func (s *setup) place(size pile, piles int) bool {
	if size.Than == nextSeat && size.Seat == 2 {
		size.Than = 1
	}
	if size.Than != 0 {
		if size.Than < 0 || size.Than > int64(piles) || s.piles[size.Than-1].Seat == 0 || size.Times > maxStep {
			return false
		}
		other := s.piles[size.Than-1]
		if max(other.Times, other.Plus) > maxStep {
			return false
		}
		size = pile{Seat: size.Seat, Times: size.Times * other.Times, Plus: size.Times*other.Plus + size.Plus,
			Letter: other.Letter}
	}
	known := &s.piles[size.Seat-1]
	fits := known.Seat == 0 || *known == size
	*known = size
	return fits
}

// within completes a question's own setup from the game's.
func (a *assembly) within(own, common setup) setup {
	changes := false
	for i, size := range own.piles {
		if size.Seat == 0 {
			own.piles[i] = common.piles[i]
		}
		changes = changes || size.Seat != 0 && common.piles[i].Seat != 0 && size != common.piles[i]
	}
	ownAbout := own.about
	own.about = slices.Concat(own.about, common.about)
	// A range that was stated for other piles may or may not still hold.
	isRestated := len(own.limits)+len(own.only) > 0 && own.hasSizes()
	for _, l := range common.limits {
		hasLetter := slices.ContainsFunc(own.piles[:], func(size pile) bool { return size.Letter == l.Letter })
		_, isValue := l.value()
		if _, isReset := assigned(ownAbout, l.Letter); isValue && isReset {
			continue
		}
		if !changes || !isRestated && hasLetter && a.either() {
			own.limits = append(slices.Clip(own.limits), l)
		}
	}
	if !changes {
		own.only = slices.Concat(own.only, common.only)
	}
	return own
}

// start makes the starting position for what a question asks about.
func (a *assembly) start(s setup, rules ruleSet, asked request) (game.Start, error) {
	piles := s.piles[:a.piles]
	switch isGiven := !slices.ContainsFunc(piles, func(size pile) bool { return size.Seat == 0 }); {
	case isGiven:
	case a.piles == 1 && rules.bound == "":
		piles[0] = pile{Times: 1, Letter: cmp.Or(asked.Letter, "S")}
	case a.piles == 2 && !s.hasSizes() && asked.Of >= ofTotal:
		piles[0], piles[1] = pile{Times: 1, Letter: "K"}, pile{Times: 1, Letter: "S"}
	default:
		return game.Start{}, lacking("stones/reading.no-start")
	}
	limits, letters := s.limits, []string(nil)
	for i, size := range piles {
		at := slices.IndexFunc(limits, func(l limit) bool { _, ok := l.value(); return ok && l.Letter == size.Letter })
		switch {
		case size.Letter == "":
		case at >= 0 && size.Letter != asked.Letter && limits[at].Tests[0].N <= maxStep && size.Times <= maxStep:
			piles[i] = pile{Plus: size.Plus + size.Times*limits[at].Tests[0].N}
		case !slices.Contains(letters, size.Letter):
			letters = append(letters, size.Letter)
		}
	}
	start := game.Start{Bound: rules.bound != ""}
	if start.Bound {
		letters = append(letters, rules.bound)
	}
	if !asked.fits(letters, piles, start.Bound) {
		return start, blame("stones/reading.no-unknown")
	}
	for _, letter := range letters {
		start.Unknowns = append(start.Unknowns, game.Unknown{Name: letter, Range: game.Range{Min: 1, Max: game.Infinity}})
	}
	for _, size := range piles {
		start.Piles = append(start.Piles,
			game.Linear{Plus: size.Plus, Times: size.Times, Of: max(slices.Index(letters, size.Letter), 0)})
	}
	if !a.narrow(&start, s, asked) {
		return start, misread(s.about...)
	}
	if asked.Of == ofTotal && len(letters) == 1 && a.piles > 1 && !countByTotal(&start) {
		return start, blame("stones/reading.no-unknown")
	}
	return start, nil
}

// fits reports whether a request is about these unknowns.
func (r request) fits(letters []string, piles []pile, isBound bool) bool {
	switch {
	case len(letters) == 2:
		return r.Of >= ofTotal && !isBound && len(r.Narrow) == 0
	case len(letters) != 1, r.Letter != "" && r.Letter != letters[0], isBound && r.Of != ofValue:
		return false
	case r.Seat > 0:
		return r.Seat <= int64(len(piles)) && piles[r.Seat-1].Times == 1 && piles[r.Seat-1].Plus == 0
	}
	return r.Of != ofStones || len(piles) == 1 || r.Letter != ""
}

// narrow applies the limits, and reports whether each has found its unknown.
func (a *assembly) narrow(start *game.Start, s setup, asked request) bool {
	limits := slices.Clip(s.limits)
	if len(asked.Narrow) > 0 {
		limits = append(limits, limit{start.Unknowns[0].Name, asked.Narrow})
	}
	for _, c := range s.only {
		tests, ok := c.tests(a.piles, game.Total)
		switch {
		case !ok || a.piles > 1 && c.isVague() || slices.ContainsFunc(c.Tests, func(r relation) bool { return r.Unknown }):
			return false
		case a.piles == 1 && !start.Bound:
			limits = append(limits, limit{start.Unknowns[0].Name, c.Tests})
		default:
			start.Only = withTests(start.Only, tests)
		}
	}
	floors := map[int]int64{}
	for _, l := range limits {
		at := slices.IndexFunc(start.Unknowns, func(u game.Unknown) bool { return u.Name == l.Letter })
		if at < 0 {
			// The letter may have been given its value.
			if value, ok := assigned(s.about, l.Letter); !ok || !allows(l, value) {
				return false
			}
			continue
		}
		unknown := &start.Unknowns[at]
		for _, r := range l.Tests {
			seat := slices.Index(start.Piles, game.Free(at))
			switch {
			case r.Is > game.Exactly || r.Not:
				if r.Of = game.FirstPile + game.Measure(seat); seat < 0 {
					return false
				}
				start.Only = withTests(start.Only, []game.Test{r.Test})
				continue
			case r.Is != game.AtMost:
				floors[at] = max(floors[at], r.N)
				unknown.Min = floors[at]
			}
			if r.Is != game.AtLeast {
				unknown.Max = min(unknown.Max, r.N)
			}
		}
	}
	return !slices.ContainsFunc(start.Unknowns, func(u game.Unknown) bool { return u.Min >= u.Max })
}

func allows(l limit, value int64) bool {
	rules := game.Rules{Piles: 1}
	return !slices.ContainsFunc(l.Tests, func(r relation) bool {
		return !rules.Holds(r.Test, game.At(value))
	})
}

// countByTotal makes the total of the piles the unknown: (7, S) becomes (7, T − 7).
func countByTotal(start *game.Start) bool {
	var times, others int64
	for _, size := range start.Piles {
		times, others = times+size.Times, others+size.Plus
	}
	if times != 1 {
		return false
	}
	for i, size := range start.Piles {
		start.Piles[i].Plus -= size.Times * others
	}
	total := &start.Unknowns[0]
	if total.Name, total.Min = "T", total.Min+others; total.Max != game.Infinity {
		total.Max += others
	}
	return true
}

// checkLimits refuses a limit on S that stands so close to a move that it may be the move's own condition: «*2 (S чётно)».
func (a *assembly) checkLimits(phrases []phrase) error {
	for i, p := range phrases {
		o, ok := p.fact.(opening)
		if !ok || len(o.Piles) > 0 || len(o.Limits) != 1 || p.Span == a.taken {
			continue
		}
		tests := o.Limits[0].Tests
		isRange := !slices.ContainsFunc(tests, func(r relation) bool { return r.Is > game.AtMost })
		// A range clings to a move by «при», a lone bound even past a comma or by brackets, and any other test by being in its clause.
		clings := func(g gap) bool {
			switch {
			case g.stop || g.semicolon || g.line:
				return false
			case !isRange:
				return true
			case len(tests) == 1:
				return g.opens || !o.IsBare
			}
			return !o.IsBare && !g.comma && !g.opens
		}
		if i > 0 && isOfMoves(phrases[i-1]) && clings(p.gap) ||
			i+1 < len(phrases) && isOfMoves(phrases[i+1]) && clings(phrases[i+1].gap) && !phrases[i+1].comma {
			return misread(p)
		}
	}
	return nil
}

func isOfMoves(p phrase) bool { return p.topic() == rulesTopic && !is[ending](p) && !is[verdict](p) }
