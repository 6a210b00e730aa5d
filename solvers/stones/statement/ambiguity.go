package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// twoWays reports a claim that the words round it let be read in a second way.
func (cs *claims) twoWays(a assertion, s section) bool {
	return cs.mayBeLuck(a, s) || cs.mayBeAtOnce(a, s) || a.mayCountAllMoves(s) || cs.mayBeOwnPlay(a, s)
}

// mayBeLuck reports a win that would be read as sure, but may be only possible.
func (cs *claims) mayBeLuck(a assertion, s section) bool {
	if a.not || a.forced || cs.anyPlay[a.player] || cs.poor[a.player] || a.player == 0 && a.to == 1 {
		return false
	}
	if a.has("past") {
		// «Петя выиграл вторым ходом» may tell of one game.
		told := !slices.ContainsFunc(s.facts, func(f fact) bool { return f.is(ask) && f.sentence == a.clause[0].sentence })
		return a.from > 1 && !cs.wished && (told && has(s.facts, ask) && len(cs.said) == 1 || slices.ContainsFunc(s.facts, allows))
	}
	for i, f := range s.facts {
		// «Первым или вторым ходом, смотря как сходит Петя» is sure all the same.
		if f.Has("depends") && (a.to == game.AnyDepth || a.from == a.to) {
			return true
		}
		if rest := s.facts[i+1:]; allows(f) {
			at := slices.IndexFunc(rest, func(e fact) bool { return !e.is(filler) || e.says("если когда где чтобы") })
			if at >= 0 && rest[at].is(claim) && rest[at].sentence == f.sentence {
				return true
			}
		}
	}
	return a.has("mere") && a.says("шанс шансы")
}

// allows reports «возможно» or «может случиться».
func allows(f fact) bool {
	return f.is(filler) && !f.passed && (f.says("возможно возможна возможен бывает реально") || f.says("может мог могло могла") && !f.says("началась начаться начинаться"))
}

// mayBeAtOnce reports a win with no number of moves, whose words suggest the very next move.
func (cs *claims) mayBeAtOnce(a assertion, s section) bool {
	if a.to != game.AnyDepth || a.has("strategy", "plan", "loses") || a.has("past") && !a.forced && !cs.anyPlay[a.player] {
		return false
	}
	finishes := slices.ContainsFunc(a.clause, func(f fact) bool {
		return !f.Has("subject") && holdsStem(f.tokens, "законч заканч заверш")
	})
	replies := len(cs.said) == 1 && slices.ContainsFunc(s.facts, func(f fact) bool {
		return f.Has("anyPlay") && f.says("после ответ на") && f.says("ход хода")
	})
	return finishes || replies
}

// mayCountAllMoves reports a number of moves that may be the game's, and not the winner's.
func (a *assertion) mayCountAllMoves(s section) bool {
	f, ok := a.find("depth")
	if !ok {
		return false
	}
	if f.Has("length") {
		return !a.has("strategy", "plan")
	}
	ofGame := slices.ContainsFunc(a.clause, func(e fact) bool { return e.Has("subject") && e.says("игра партия") }) ||
		slices.ContainsFunc(s.facts, func(e fact) bool {
			return e.sentence == f.sentence && e.span.Start > f.span.Start && e.pause == noPause && e.is(sameGame) && len(e.tokens) == 2
		})
	owned := f.Has("owner") || f.Has("ends") || holdsStem(f.tokens, "сво") || f.says("его ее")
	// The game's odd moves are the first player's.
	return ofGame && !owned && a.to > 1 && (a.to+1)%2 == a.player && (a.from == a.to || a.from == 0)
}

// mayBeOwnPlay reports «при любом ходе» that names no player, and may be about the winner's own move.
func (cs *claims) mayBeOwnPlay(a assertion, s section) bool {
	return slices.ContainsFunc(s.facts, func(f fact) bool {
		if !f.Has("anyPlay") || f.Has("whom") || holdsStem(f.tokens, "соперник противник оппонент друго") {
			return false
		}
		alone := !slices.ContainsFunc(s.facts, cs.namesSecond)
		// No move of the opponent's comes before the first player's first.
		opening := a.to == 1 && a.has("anyPlay") || alone && (a.to == 1 || f.says("первом первого бы"))
		return !a.not && a.player == 0 && opening || !f.Has("his") && a.has("anyPlay") && holdsStem(f.tokens, "выбра выбор выбер")
	})
}
