package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// goal is a statement of when the game ends, and where it was made.
type goal struct {
	phrase
	conditions []condition
}

// readEnd takes the first statement of the end as the rule. The others must
// repeat it, or be a second bound on who wins.
func (a *assembly) readEnd(rules *ruleSet, phrases []phrase) error {
	goals, stuck := goalsOf(phrases)
	if len(goals) == 0 && !stuck {
		goals = a.boundAsEnd(rules.Rules, phrases)
	}
	if len(goals) == 0 && !stuck && !slices.ContainsFunc(phrases, isStuckVerdict) {
		return lacking("stones/reading.no-end")
	}
	if len(goals) > 0 {
		if err := a.setEnd(rules, sharpened(goals), phrases); err != nil {
			return err
		}
	}
	for _, g := range goals {
		if is[ending](g.phrase) && !repeats(rules.Rules, g.conditions) && !g.fact.(ending).While {
			return conflict(goals[0].phrase, g.phrase)
		}
	}
	rules.StuckLoses = stuck
	return a.readWinner(&rules.Rules, phrases)
}

func isStuckVerdict(p phrase) bool {
	v, _ := p.fact.(verdict)
	return v.Stuck
}

// goalsOf lists the endings, and then what the winner is said to attain.
func goalsOf(phrases []phrase) (goals []goal, stuck bool) {
	for _, p := range only(phrases, is[ending]) {
		if e := p.fact.(ending); len(e.Conditions) == 0 {
			stuck = true
		} else {
			goals = append(goals, goal{p, e.Conditions})
		}
	}
	for _, p := range only(phrases, is[verdict]) {
		if v := p.fact.(verdict); len(v.Attains) > 0 {
			goals = append(goals, goal{p, v.Attains})
		} else if len(goals) == 0 && len(v.When) == 1 {
			goals = append(goals, goal{p, v.When})
		}
	}
	return goals, stuck
}

// boundAsEnd takes the bare «s ≥ 91» of a shorthand with no other end for its end.
func (a *assembly) boundAsEnd(rules game.Rules, phrases []phrase) []goal {
	towards, agree := direction(rules.Moves)
	for _, p := range only(phrases, is[opening]) {
		o := p.fact.(opening)
		if agree && len(o.Piles) == 0 && len(o.Limits) == 1 && o.IsBare && len(o.Limits[0].Tests) == 1 &&
			o.Limits[0].Tests[0].Is == towards {
			a.taken = p.Span
			return []goal{{phrase{fact: ending{}, Span: p.Span}, []condition{holds(o.Limits[0].Tests...)}}}
		}
	}
	return nil
}

// sharpened fills in what the first goal leaves open from those that repeat its number.
func sharpened(goals []goal) goal {
	first := goals[0]
	if len(first.conditions) > 1 {
		return first
	}
	c := first.conditions[0]
	for _, g := range goals[1:] {
		other := g.conditions[0]
		if len(g.conditions) > 1 || other.Tests[0].N != c.Tests[0].N {
			continue
		}
		if c.Tests[0].isLoose() && !other.Tests[0].Bare {
			c.Tests = other.Tests
		}
		if c.isVague() && !other.isVague() {
			c.Fold, c.Place = other.Fold, other.Place
		}
	}
	return goal{first.phrase, []condition{c}}
}

// direction gives the relation that the moves drive the piles towards, if they all agree.
func direction(moves []game.Move) (is game.Relation, agree bool) {
	moves = slices.DeleteFunc(slices.Clone(moves), func(m game.Move) bool { return m.Op == game.Pass })
	if is = game.AtLeast; moves[0].Shrinks() {
		is = game.AtMost
	}
	return is, !slices.ContainsFunc(moves, func(m game.Move) bool { return m.Shrinks() != moves[0].Shrinks() })
}

func (a *assembly) setEnd(rules *ruleSet, g goal, phrases []phrase) error {
	towards, agree := direction(rules.Moves)
	for _, c := range g.conditions {
		tests, ok := c.tests(a.piles, game.Total)
		if !ok || len(tests) > 1 {
			return misread(g.phrase)
		}
		t, said := tests[0], c.Tests[0]
		// «В одной из куч чётное число» may mean in exactly one.
		isUnclear := c.isVague() && (c.Place == thePile || c.Place == bothPiles && t.Is > game.AtMost ||
			len(g.conditions) > 1)
		if a.piles > 1 && (isUnclear || t.Is > game.Exactly && c.Place == somePile) {
			return blame("stones/reading.which-measure", g.phrase)
		}
		switch {
		case said.isLoose() && !agree && said.Reached:
			return misread(g.phrase)
		case said.Reached, said.Bare && agree && t.N > 0 && a.either():
			t.Is = towards
		}
		if e, _ := g.fact.(ending); e.While {
			t = negated(t)
		}
		// Moves that only lead away from the bound show that a «не» is lost.
		if agree && len(rules.End) == 0 && isBound(t) && t.Is != towards && t.Of != game.Difference {
			return conflict(g.phrase)
		}
		if value, ok := assigned(phrases, said.Letter); ok {
			t.N, t.Unknown = t.N+value, false
		} else if t.Unknown {
			rules.bound = said.Letter
		}
		rules.End = append(rules.End, t)
	}
	return nil
}

// repeats reports conditions that only say the end again, perhaps less exactly.
func repeats(rules game.Rules, conditions []condition) bool {
	return len(conditions) == len(rules.End) && !slices.ContainsFunc(conditions, func(c condition) bool {
		return !slices.ContainsFunc(rules.End, func(end game.Test) bool {
			tests, ok := c.tests(rules.Piles, end.Of)
			if !ok || len(tests) > 1 {
				return false
			}
			t := tests[0]
			if t.Unknown && !end.Unknown {
				t.N, t.Unknown = end.N, false
			}
			if c.Tests[0].isLoose() && end.Is <= game.Exactly {
				t.Is = end.Is
			}
			return t == end
		})
	})
}

// readWinner gathers the verdicts. Those with no condition give the usual
// result, and those with one the exception.
func (a *assembly) readWinner(rules *game.Rules, phrases []phrase) error {
	verdicts := only(phrases, is[verdict])
	var plain, exceptions []verdict
	var winIf []game.Test
	for _, p := range verdicts {
		v := p.fact.(verdict)
		if len(v.When) == 1 && repeats(*rules, v.When) {
			v.When = nil
		}
		conditions := v.When
		if len(v.Attains) > 0 && !repeats(*rules, v.Attains) {
			if !v.Loses || len(v.Attains) > 1 || len(v.When) > 0 {
				return conflict(append(only(phrases, is[ending]), p)...)
			}
			conditions = v.Attains
		}
		switch {
		case v.Stuck && !v.Loses, v.Else && len(exceptions) == 0:
			return misread(p)
		case v.Stuck:
			rules.StuckLoses = true
		case len(conditions) == 0:
			plain = append(plain, v)
		default:
			tests, err := a.exceptionTests(*rules, p, conditions, v, len(exceptions) > 0)
			if err != nil {
				return err
			}
			if winIf != nil && !slices.Equal(winIf, tests) {
				return conflict(verdicts...)
			}
			winIf, exceptions = tests, append(exceptions, v)
		}
	}
	if !setWinner(rules, plain, exceptions, winIf) {
		return conflict(verdicts...)
	}
	if rules.LosingMoveCounts = has[countsAsMove](phrases); rules.LosingMoveCounts && rules.LastAlwaysWins() {
		return misread(only(phrases, is[countsAsMove])...)
	}
	return nil
}

// setWinner reports whether the verdicts fit together.
func setWinner(rules *game.Rules, plain, exceptions []verdict, winIf []game.Test) bool {
	if len(exceptions) == 0 {
		rules.LastLoses = len(plain) > 0 && plain[0].Loses
		return !slices.ContainsFunc(plain, func(v verdict) bool { return v.Loses != rules.LastLoses })
	}
	rules.WinIf = winIf
	first := exceptions[0]
	isOpposite := func(v verdict) bool { return v.Loses != first.Loses }
	// With nothing said the last mover wins, so only a win under a condition needs its «иначе».
	isComplete := first.Only || slices.ContainsFunc(slices.Concat(plain, exceptions), isOpposite) ||
		first.Loses && len(plain) == 0
	return isComplete && !slices.ContainsFunc(plain, func(v verdict) bool { return v.Else && !isOpposite(v) })
}

// exceptionTests gives the tests under which the last mover wins.
func (a *assembly) exceptionTests(rules game.Rules, p phrase, conditions []condition, v verdict, isSecond bool) ([]game.Test, error) {
	if len(rules.End) == 0 {
		return nil, misread(p)
	}
	end := rules.End[0]
	var all []game.Test
	for _, c := range conditions {
		tests, ok := c.tests(a.piles, end.Of)
		if !ok || slices.ContainsFunc(c.Tests, func(r relation) bool { return r.isLoose() || r.Unknown }) {
			return nil, misread(p)
		}
		inherits := c.Place == noPlace || end.Of == game.Total && c.Place != bothPiles
		if a.piles > 1 && c.isVague() && (!inherits || len(rules.End) > 1) {
			return nil, blame("stones/reading.which-measure", p)
		}
		all = append(all, tests...)
	}
	// In «от 58 до 80» the first bound is the end itself.
	if len(all) > 1 && len(rules.End) == 1 && all[0] == end {
		all = all[1:]
	}
	// «Получивший ровно 25 проигрывает» may be about the middle of the game, unless a «при этом» points at its end.
	t := all[0]
	isBeyond := isBound(t) && t.Is == end.Is && (t.Of != end.Of || t.N > end.N == (end.Is == game.AtLeast))
	if len(v.When) == 0 && !isBeyond || v.Loses && len(all) > 1 || v.Loses && !isBound(t) && !conditions[0].MayBeLater &&
		!isSecond {
		return nil, misread(p)
	}
	if v.Loses {
		all[0] = negated(t)
	}
	return all, nil
}
