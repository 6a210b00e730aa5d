package statement

import (
	"reflect"
	"slices"

	"egebot/solvers/stones/game"
)

// ruleSet is a game's rules, and the letter of its unknown bound, if any.
type ruleSet struct {
	game.Rules
	bound string
}

// readRules assembles the rules. With an error it still gives what it has read.
func (a *assembly) readRules(phrases []phrase) (ruleSet, error) {
	rules := ruleSet{Rules: game.Rules{Piles: a.piles}}
	if len(only(phrases, is[action])) > game.MaxMoves {
		return rules, &fault{key: "stones/reading.many-moves", limit: game.MaxMoves}
	}
	entries, err := a.readMoves(phrases)
	if err == nil {
		entries, err = a.restrictAll(entries, phrases)
	}
	if err == nil {
		rules.Moves, err = a.finishMoves(entries, phrases)
	}
	if err == nil {
		err = a.readLimits(&rules.Rules, phrases)
	}
	if err == nil {
		err = a.readEnd(&rules, phrases)
	}
	return rules, err
}

func (k kind) covers(m move) bool {
	if len(k.Like) > 0 {
		return slices.ContainsFunc(k.Like, func(like move) bool { return sameChange(like, m) })
	}
	grows := m.Op == game.Scale && m.N > m.Den || m.Op == game.AnyMultiple || m.Op == game.TimesThen
	return [...]bool{
		anyFamily: true, adding: m.Op == game.Add || m.Op == game.AddOther || m.Op == game.AddUpToOwn || m.Part && grows,
		taking: m.Op == game.Subtract || m.Part && !grows, multiplying: grows, dividing: m.Op == game.Scale && !grows,
	}[k.Family]
}

// picked lists the moves that a kind means, in a sentence that begins at an offset.
func (a *assembly) picked(entries []entry, k kind, offset int) []*move {
	var all, picked []*move
	for i, e := range entries {
		isLast := e.Start < offset && (i+1 == len(entries) || entries[i+1].Start > offset)
		for j := range e.moves {
			m := &e.moves[j]
			if all = append(all, m); k.Place == -1 && isLast || k.Place == 0 && k.covers(*m) {
				picked = append(picked, m)
			}
		}
	}
	switch {
	case k.Place == -1 && len(picked) > 1 && a.either():
		return picked[len(picked)-1:]
	case k.Place > 1 && k.Place <= int64(len(all)) && len(all) == len(entries):
		return all[k.Place-1 : k.Place] // «первый ход» may be the game's first
	}
	return picked
}

func (a *assembly) restrictAll(entries []entry, phrases []phrase) ([]entry, error) {
	// Where no move names its pile, each is for any.
	if every := a.picked(entries, kind{}, 0); all(every, func(m *move) bool { return m.Aim <= anyAim }) {
		for _, m := range every {
			m.Aim = anyAim
		}
	}
	entries, err := settleTies(entries, phrases)
	for _, p := range phrases {
		if err != nil {
			return nil, err
		}
		switch f := p.fact.(type) {
		case restriction:
			err = a.restrict(a.picked(entries, f.Kind, p.Start), p, f)
		case soleKind:
			meant := a.picked(entries, f.Kind, p.Start)
			others := slices.DeleteFunc(a.picked(entries, kind{}, p.Start),
				func(m *move) bool { return slices.Contains(meant, m) })
			if err = a.restrict(others, p, restriction{Forbids: true, Who: f.Who}); len(meant) == 0 || f.Kind.Aim > anyAim {
				err = misread(p)
			}
		}
	}
	return entries, err
}

func (a *assembly) restrict(moves []*move, p phrase, r restriction) error {
	tests, err := a.moveTests(p, r.Conditions)
	aimed := r.Kind.Aim > anyAim
	switch {
	case err != nil:
		return err
	case len(tests) == 0 && r.Who == nobody:
		return restrictPile(moves, p, r, a.piles)
	case len(moves) == 0 || r.Forbids && len(tests) > 1:
		return misread(p)
	case r.Forbids && len(tests) == 1:
		tests[0] = negated(tests[0])
	}
	ahead := a.looksAhead(r.Conditions)
	for _, m := range moves {
		switch {
		case aimed && m.Aim != r.Kind.Aim:
			return misread(p)
		case r.Who != nobody:
			player, err := a.player(p, r.Who)
			if r.Forbids {
				player = 1 - player
			}
			if err != nil || m.By == game.Second-game.Player(player) {
				return conflict(p)
			}
			m.By = game.First + game.Player(player)
		case ahead:
			m.Result = withTests(m.Result, tests)
		default:
			m.If = withTests(m.If, tests)
		}
	}
	return nil
}

func withTests(known, more []game.Test) []game.Test {
	known = slices.Clone(known)
	for _, t := range more {
		if !slices.Contains(known, t) {
			known = append(known, t)
		}
	}
	return known
}

// restrictPile takes «удваивать можно только вторую кучу», and checks that
// «большую кучу менять нельзя» forbids nothing that the moves allow.
func restrictPile(moves []*move, p phrase, r restriction, piles int) error {
	for _, m := range moves {
		isApart := m.Aim > anyAim && m.Aim != allAim && m.Aim != r.Kind.Aim &&
			(m.Aim >= smallerAim) == (r.Kind.Aim >= smallerAim)
		switch {
		case !r.Forbids && (m.Aim <= anyAim || m.Aim == r.Kind.Aim):
			m.Aim = r.Kind.Aim
		case r.Forbids && m.Aim == noAim && r.Kind.Aim >= smallerAim && r.Kind.Aim != allAim && piles == 2:
			m.Aim = smallerAim + biggerAim - r.Kind.Aim
		case !r.Forbids, r.Kind.Aim <= anyAim, !isApart:
			return conflict(p)
		}
	}
	if len(moves) == 0 && !r.Forbids {
		return misread(p)
	}
	return nil
}

// settleTies lets the moves under «если кучи равны» replace those for the smaller and the bigger pile.
func settleTies(entries []entry, phrases []phrase) ([]entry, error) {
	var onTie, sided []*move
	var kept []entry
	for _, e := range entries {
		for j := range e.moves {
			if m := &e.moves[j]; e.onTie {
				onTie = append(onTie, m)
			} else if m.Aim == smallerAim || m.Aim == biggerAim {
				sided = append(sided, m)
			}
		}
	}
	if len(onTie) == 0 || len(sided) == 0 {
		differ := slices.ContainsFunc(sided, func(m *move) bool { return m.Aim != sided[0].Aim })
		for _, p := range only(phrases, is[freeTie]) {
			if !all(sided, func(m *move) bool { return p.fact.(freeTie).Kind.covers(*m) }) {
				return nil, misread(p)
			}
		}
		if differ && !has[freeTie](phrases) && !slices.ContainsFunc(phrases, speaksOfTie) {
			return nil, lacking("stones/reading.tie", offer("stones/reading.any-tie-label", "stones/rules.tie", nil))
		}
		return entries, nil
	}
	for _, m := range sided {
		if !slices.ContainsFunc(onTie, func(other *move) bool { return sameChange(*other, *m) }) {
			m.If = withTests(m.If, []game.Test{game.EqualPiles().Negated()})
		}
	}
	for _, e := range entries {
		isListed := func(m move) bool {
			return slices.ContainsFunc(sided, func(other *move) bool { return sameChange(*other, m) })
		}
		switch {
		case !e.onTie && e.moves[0].Aim <= anyAim, e.onTie &&
			slices.ContainsFunc(e.moves, func(m move) bool { return !isListed(m) }):
			return nil, misread(e.phrase) // it may or may not be allowed on a tie as well
		case !e.onTie:
			kept = append(kept, e)
		}
	}
	return kept, nil
}

func speaksOfTie(p phrase) bool {
	r, _ := p.fact.(restriction)
	return len(r.Conditions) == 1 && r.Conditions[0].Tests[0].Of == game.Difference
}

// finishMoves checks that each move has its pile and its rounding.
func (a *assembly) finishMoves(entries []entry, phrases []phrase) ([]game.Move, error) {
	var moves []game.Move
	var sentences []int
	var unsettled bool
	for _, e := range entries {
		for _, m := range e.moves {
			if m.On = m.Aim.target(); m.Aim == noAim || m.Aim > anyAim && a.piles == 1 ||
				m.Aim == thirdAim && a.piles == 2 {
				return nil, blame("stones/reading.which-pile", e.phrase)
			}
			if m.Den > 1 && alwaysDivides(m) {
				m.Round, m.Settled = game.Exact, true
				m.If = slices.DeleteFunc(slices.Clone(m.If),
					func(t game.Test) bool { return t == game.Test{Is: game.Multiple, N: m.Den} })
			}
			unsettled = unsettled || m.Den > 1 && !m.Settled
			if len(m.If) == 0 {
				m.If = nil
			}
			at := slices.IndexFunc(moves, func(known game.Move) bool {
				return sameChange(move{Move: known}, m) &&
					known.On == m.On
			})
			switch {
			case at < 0 || len(m.If) > 0 && len(moves[at].If) > 0 && !reflect.DeepEqual(moves[at].If, m.If):
				moves, sentences = append(moves, m.Move), append(sentences, e.sentence)
			case moves[at].By == m.By && sentences[at] == e.sentence, !reflect.DeepEqual(moves[at].If, m.If) ||
				moves[at].Round != m.Round || (moves[at].By == game.Both) != (m.By == game.Both):
				return nil, conflict(e.phrase) // a second mention may be meant to narrow the first
			case moves[at].By != m.By:
				moves[at].By = game.Both
			}
		}
	}
	if err := checkLists(entries, phrases); err != nil {
		return nil, err
	}
	if unsettled {
		return nil, lacking("stones/reading.rounding", roundingOffers()...)
	}
	return moves, nil
}

// checkLists checks that there are moves, and that a list of one player's has its twin.
func checkLists(entries []entry, phrases []phrase) error {
	owners := only(phrases, func(p phrase) bool { in, _ := p.fact.(intro); return in.By != nobody })
	switch {
	case len(entries) == 0:
		return lacking("stones/reading.no-moves")
	case len(entries) == 1 && entries[0].moves[0].Op == game.TimesThen:
		return misread(entries[0].phrase)
	case len(owners) == 1, len(owners) > 0 && entries[0].Start < owners[0].Start:
		return misread(owners...)
	}
	return nil
}

// readLimits takes what bears on all the moves.
func (a *assembly) readLimits(rules *game.Rules, phrases []phrase) error {
	var lifted game.Ban
	for _, p := range phrases {
		switch f := p.fact.(type) {
		case pass:
			if !f.Shared && !has[sharedPass](phrases) {
				return blame("stones/reading.whose-pass", p)
			}
			rules.Moves = append(rules.Moves, game.Move{Op: game.Pass})
		case sharedPass:
			if !has[pass](phrases) {
				return misread(p)
			}
		case mustChange:
			rules.MustChange = true
		case ban:
			if f.Lifted {
				lifted |= f.Ban
			} else {
				rules.Ban |= f.Ban
			}
			// With a range, it is unclear whether another amount is another move.
			if rules.Ban&lifted != 0 ||
				!f.Lifted && slices.ContainsFunc(rules.Moves, func(m game.Move) bool { return m.UpTo > 0 }) {
				return conflict(only(phrases, is[ban])...)
			}
		case outcomeRule:
			if err := a.limitOutcomes(rules, p, f); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *assembly) limitOutcomes(rules *game.Rules, p phrase, f outcomeRule) error {
	tests, err := a.moveTests(p, f.Conditions)
	switch {
	case err != nil:
		return err
	case a.piles > 1 && f.Conditions[0].isVague() && f.Conditions[0].Place == noPlace:
		return blame("stones/reading.which-measure", p)
	case f.Forbids && len(tests) > 1:
		return misread(p)
	case f.Forbids:
		tests[0] = negated(tests[0])
	}
	for i := range rules.Moves {
		rules.Moves[i].Result = withTests(rules.Moves[i].Result, tests)
	}
	return nil
}
