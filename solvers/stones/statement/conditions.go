package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// conditions gives what the claims come to, if together they make a question.
func (cs *claims) conditions(s section) ([]game.Condition, *fault) {
	var all []game.Condition
	for _, a := range cs.said {
		if a.has("loses") && a.to == game.AnyDepth {
			// «Петя проиграл» adds nothing to a word on how Ваня won.
			if cs.extra != nil || slices.ContainsFunc(cs.said, func(b assertion) bool { return b.player == a.player && !b.not && b.to != game.AnyDepth }) {
				continue
			}
			if a.has("past", "can") || cs.poor[a.player] {
				return nil, blame("stones/reading.unclear-claim", a.clause...)
			}
		}
		conditions, ok := cs.translate(a, has(s.facts, given))
		// A game without mistakes has no lucky win, unless the question names the mistake.
		lucky := ok && !a.not && !cs.poor[a.player] && conditions[0].Claim == game.SecondMayWin
		if !ok || cs.twoWays(a, s) || lucky && (cs.flawless || clause(s.facts).has("flawless")) {
			return nil, blame("stones/reading.unclear-claim", a.clause...)
		}
		all = append(all, conditions...)
	}
	positive := slices.ContainsFunc(cs.said, func(a assertion) bool { return !a.not })
	// «У Пети нет выигрышной стратегии» is whole by itself; other denials wait for their «но».
	whole := len(cs.said) == 1 && cs.said[0].to == game.AnyDepth && cs.said[0].has("strategy")
	if !positive && !whole && cs.extra == nil || cs.listed(s) {
		return nil, lacking("stones/reading.cut-short")
	}
	if cs.without != nil {
		if len(all) != 1 || all[0].Claim != game.FirstWins || all[0].Moves != 1 {
			return nil, misread(cs.said[0].clause...)
		}
		all[0].Without = cs.without
	}
	if all = append(all, cs.extra...); clash(all) {
		return nil, conflict(only(s.facts, func(f fact) bool { return f.is(claim) })...)
	}
	return game.Question{Conditions: all}.Essential(), nil
}

// clash reports conditions that no author would join, so that a word must be
// lost or misread: they cannot all hold, or name two limits for one win.
func clash(all []game.Condition) bool {
	for _, a := range all {
		for _, b := range all {
			within := b.Moves == game.AnyDepth || a.Moves != game.AnyDepth && a.Moves <= b.Moves
			switch {
			case a.Not || a.Without != nil:
			case a.Claim == b.Claim && b.Not && within,
				a.Claim == b.Claim && !b.Not && a.Moves != game.AnyDepth && a.Moves < b.Moves,
				a.Claim == game.FirstWins && b.Claim == game.SecondWins && !b.Not,
				a.Claim == game.FirstWins && a.Moves > 1 && b.Claim == game.SecondMayWin && !b.Not,
				a.Claim == game.SecondWins && a.Moves == 1 && b.Claim == game.SecondMayWin && b.Not:
				return true
			}
		}
	}
	return false
}

// listed reports that «два условия» are promised and fewer follow.
func (cs *claims) listed(s section) bool {
	at := slices.IndexFunc(s.facts, func(f fact) bool { return f.is(conditions) })
	if at < 0 {
		return false
	}
	count := int64(min(len(cs.extra), 1))
	// «Выполняются оба условия» may look back.
	back := !has(s.facts[at:], claim) && (!s.facts[at].says("следующие следующее следующих") && s.facts[at].says("оба обоих эти"))
	for _, a := range cs.said {
		if back || a.clause[0].span.Start > s.facts[at].span.Start {
			count++
		}
	}
	return count < max(s.facts[at].Value("n"), 1)
}

func forced(player, moves int) game.Condition {
	if player == 0 {
		return game.P(moves)
	}
	return game.V(moves)
}

// translate follows the conventions that docs/games.md lists.
func (cs *claims) translate(a assertion, known bool) ([]game.Condition, bool) {
	sure := a.forced || cs.anyPlay[a.player]
	switch {
	case a.not && a.to == game.AnyDepth:
		return []game.Condition{forced(a.player, a.to).Negated()}, a.has("strategy", "win") && !a.has("past")
	case a.player == 1 && a.to == 1 && !a.forced && (a.not || !sure) && !cs.poor[1] && (a.has("mere") || !a.not && !cs.wished && a.says("мог могла")):
		return nil, false // «есть шанс» and «нет шансов» may be about some play or about any
	case a.player == 0 && a.to == game.AnyDepth && !a.not && cs.poor[1] && !sure && len(cs.said) == 2:
		return nil, false // «Петя мог выиграть, но ошибся» may mean at once
	case a.has("never"):
		return []game.Condition{game.Unlucky().Negated()}, true
	case a.not && a.player == 1 && a.before("anyPlay", "not") && !a.before("win", "anyPlay") && !a.has("strategy", "sure", "ideal"):
		return nil, false // «при любом ходе не может» may mean never, or not always
	case a.not:
		// The textbook's «выигрывает, но не может выиграть первым ходом» is never at once.
		deep := !slices.ContainsFunc(cs.said, func(b assertion) bool { return !b.not && b.player == 1 && b.to != game.AnyDepth })
		wins := slices.ContainsFunc(cs.said, func(b assertion) bool { return !b.not && b.player == 1 })
		if a.player == 1 && a.to == 1 && !a.forced && deep && wins {
			return []game.Condition{game.Unlucky().Negated()}, true
		}
		return []game.Condition{forced(a.player, a.to).Negated()}, !a.has("poor")
	case a.has("lucky") && !cs.poor[a.player], cs.vague && !a.has("past") && !sure && !cs.poor[a.player],
		a.player == 1 && a.from > 1 && a.has("exactly") && !slices.ContainsFunc(cs.said, func(b assertion) bool { return b.not && b.player == 1 }):
		return nil, false
	case a.player == 1 && a.to == game.AnyDepth && !a.has("strategy") && !cs.poor[1] && len(cs.said) == 2 && cs.said[0].not && cs.said[0].player == 0:
		return nil, false // «Петя не выигрывает сразу, а Ваня выигрывает» may mean at once too
	case cs.poor[a.player] && a.player == 1:
		return []game.Condition{game.Unlucky()}, !a.has("anyPlay", "sure") && (a.to == 1 || a.to == game.AnyDepth && a.has("past"))
	case cs.poor[a.player]:
		return []game.Condition{{Claim: game.FirstMayWin, Moves: 2}}, !a.forced && a.from == 2 && a.to == 2 && a.has("past", "can")
	case a.has("past") && !sure && (a.player == 1 || a.to != 1):
		// «Чтобы выиграл» only looks like the past.
		if !known && a.from > 1 {
			break
		}
		return []game.Condition{game.Unlucky()}, a.player == 1 && (a.to == 1 || a.to == game.AnyDepth && known) && !cs.wished
	}
	conditions := []game.Condition{forced(a.player, a.to)}
	if a.from > 1 {
		conditions = append(conditions, forced(a.player, a.from-1).Negated())
	}
	return conditions, true
}
