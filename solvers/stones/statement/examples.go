package statement

import (
	"context"
	"slices"

	"egebot/solvers/stones/game"
)

// exampleBudget bounds the search behind one example's claim, and exampleDepth its moves.
const exampleBudget, exampleDepth = 200_000, 3

// replay follows an example. A sound one may start where the game is already
// over, so moves are made by rules with no end and no memory.
type replay struct {
	*assembly
	rules, endless game.Rules
	// origin is where the example stood, and now where it may be after the moves that were made.
	origin, now []game.Position
	// before is where it was a move ago.
	before []game.Position
	// actor is the player who is spoken of, and mover the one who made the move in madeMoves.
	actor, mover who
	madeMoves    []move
	// earlierMoves has the other player's move before that.
	earlierMoves []move
	plies        int
}

func (a *assembly) checkExamples(phrases []phrase, rules game.Rules) error {
	examples := only(phrases, is[example])
	// Unsound rules are refused later, for their own reason.
	if isSound := rules.Validate() == nil; len(examples) == 0 || !isSound {
		return nil
	}
	r := replay{assembly: a, rules: rules, endless: rules}
	r.endless.End, r.endless.Ban, r.endless.Moves = nil, game.NoBan, slices.Clone(rules.Moves)
	for i := range r.endless.Moves {
		r.endless.Moves[i].By = game.Both
	}
	for _, p := range examples {
		e := p.fact.(example)
		fits := slices.ContainsFunc(e.Readings, func(steps []step) bool {
			tried := r
			if slices.ContainsFunc(steps, func(s step) bool { return !tried.follow(s, e.Complete) }) {
				return false
			}
			r = tried
			return true
		})
		if !fits {
			return blame("stones/reading.example", p)
		}
	}
	return nil
}

// follow reports whether a step agrees with the rules.
func (r *replay) follow(s step, isComplete bool) bool {
	if s.From != nil && !r.follow(step{Kind: stands, Positions: [][]int64{s.From}}, false) {
		return false
	}
	var named []game.Position
	for _, piles := range s.Positions {
		p, ok := position(piles, r.rules)
		if named = append(named, p); !ok {
			return false
		}
	}
	switch s.Kind {
	case acts:
		r.actor = s.Who
	case stands:
		r.origin, r.now, r.madeMoves, r.earlierMoves, r.plies = named, named, nil, nil, 0
	case permits:
		isFree := func(m move) bool { return r.isLegal(m) && !r.isBanned(m) }
		isListed := func(m game.Move) bool { return kind{Like: s.Moves}.covers(move{Move: m}) || !isFree(move{Move: m}) }
		return all(s.Moves, isFree) && (!s.Only || all(r.rules.Moves, isListed))
	case forbids:
		return (len(s.Conditions) == 0 || r.hold(s.Conditions, r.now)) &&
			all(s.Moves, func(m move) bool { return r.isBanned(m) || len(r.now) > 0 && !r.isLegal(m) })
	case made:
		return r.make(s.Moves)
	case gives:
		next := after(r.endless, r.now)
		isListed := !s.Only && !isComplete || isSubset(next, named)
		return (isSubset(named, next) && isListed || r.plies > 0 && isSubset(named, r.now)) &&
			(s.Count == 0 || int(s.Count) == len(named))
	case cannotGive:
		return len(r.now) > 0 && !slices.ContainsFunc(named,
			func(p game.Position) bool { return slices.Contains(r.freeResults(), p) })
	case reached:
		return r.reach(named)
	case breaks:
		return r.hold(s.Conditions, named) && !isSubset(named, after(r.endless, r.now))
	default:
		return r.followResult(s, named)
	}
	return true
}

func (r *replay) hold(conditions []condition, at []game.Position) bool {
	tests, err := r.moveTests(phrase{}, conditions)
	return err == nil && len(at) > 0 && all(tests, func(t game.Test) bool { return r.rules.Holds(t, at[0]) })
}

// followResult checks what is said of the end of the game.
func (r *replay) followResult(s step, named []game.Position) bool {
	player, _ := r.player(phrase{}, s.Who)
	isOverAt := func(p game.Position) bool { _, over := r.rules.Over(p); return over }
	switch s.Kind {
	case isOver:
		return all(named, isOverAt) && (len(named) > 0 || slices.ContainsFunc(r.now, isOverAt))
	case won:
		mover, _ := r.player(phrase{}, r.mover)
		return slices.ContainsFunc(r.now, func(p game.Position) bool {
			outcome, over := r.rules.Over(p)
			return over && (outcome.Result == game.Loss) == (player == max(mover, 0))
		})
	case canWin:
		search := game.NewSearch(context.Background(), r.rules)
		search.Budget = exampleBudget
		return len(r.now) > 0 && all(r.now, func(p game.Position) bool {
			wins, err := search.Meets(p, forced(player, exampleDepth))
			return err == nil && wins
		})
	}
	return all(r.now, func(p game.Position) bool {
		return slices.ContainsFunc(r.results(s.Moves[0], []game.Position{p}), isOverAt)
	})
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func isSubset(some, of []game.Position) bool {
	return all(some, func(p game.Position) bool { return slices.Contains(of, p) })
}

// maxReplayed bounds the positions that an example may be in at once.
const maxReplayed = 200

func after(rules game.Rules, from []game.Position) []game.Position {
	var next []game.Position
	for _, p := range from[:min(len(from), maxReplayed)] {
		for _, s := range rules.Steps(p) {
			if s.To.Memory = (game.Memory{}); rules.Moves[s.Move].Op != game.Pass && len(next) < maxReplayed {
				next = append(next, s.To)
			}
		}
	}
	return next
}

// results gives the positions that a move of the example makes, whether or not the rules allow it.
func (r *replay) results(m move, from []game.Position) []game.Position {
	m.On = m.Aim.target()
	if at := slices.IndexFunc(r.rules.Moves,
		func(known game.Move) bool { return sameChange(move{Move: known}, m) }); at >= 0 {
		m.Round = r.rules.Moves[at].Round
	}
	alone := game.Rules{Piles: r.rules.Piles, Moves: []game.Move{m.Move}, StuckLoses: true}
	if alone.Validate() != nil {
		return nil
	}
	return after(alone, from)
}

func (r *replay) isLegal(m move) bool {
	if len(r.now) == 0 {
		return slices.ContainsFunc(r.rules.Moves, func(known game.Move) bool { return sameChange(move{Move: known}, m) })
	}
	results, legal := r.results(m, r.now), after(r.endless, r.now)
	if m.Aim <= sameAim && m.UpTo == 0 {
		return slices.ContainsFunc(results, func(p game.Position) bool { return slices.Contains(legal, p) })
	}
	return len(results) > 0 && isSubset(results, legal)
}

func (r *replay) isBanned(m move) bool {
	own, opponents := r.earlierMoves, r.madeMoves
	if r.actor == r.mover {
		own, opponents = opponents, own
	}
	isSame := func(other move) bool { return sameChange(other, m) }
	return r.rules.Ban&game.BanOwn != 0 && slices.ContainsFunc(own, isSame) ||
		r.rules.Ban&game.BanOpponents != 0 && slices.ContainsFunc(opponents, isSame)
}

// freeResults are the positions after the moves that no ban forbids now.
func (r *replay) freeResults() []game.Position {
	free := r.endless
	free.Moves = slices.DeleteFunc(slices.Clone(free.Moves), func(m game.Move) bool {
		isSame := func(other move) bool { return sameChange(other, move{Move: m}) }
		return r.rules.Ban != game.NoBan && slices.ContainsFunc(slices.Concat(r.madeMoves, r.earlierMoves), isSame)
	})
	return after(free, r.now)
}

// make makes a move from where the example is, or starts again from where it stood.
func (r *replay) make(moves []move) bool {
	// «Получил 5 камней (добавил 2)» names the move that has just been made.
	if len(moves) == 1 && r.actor == r.mover && r.plies > 0 && r.madeMoves == nil &&
		isSubset(r.now, r.results(moves[0], r.before)) {
		r.madeMoves = moves
		return true
	}
	if r.actor == r.mover && r.plies > 0 && len(r.origin) > 0 {
		r.now, r.plies = r.origin, 0
	}
	if len(moves) != 1 || !r.isLegal(moves[0]) {
		return false
	}
	legal := after(r.endless, r.now)
	r.now = slices.DeleteFunc(r.results(moves[0], r.now), func(p game.Position) bool { return !slices.Contains(legal, p) })
	r.remember(moves)
	r.plies++
	return true
}

func (r *replay) remember(moves []move) {
	r.earlierMoves, r.mover, r.madeMoves = r.madeMoves, r.actor, moves
}

func (r *replay) reach(named []game.Position) bool {
	switch {
	case r.plies > 0 && isSubset(named, r.now):
	case isSubset(named, after(r.endless, r.now)), isSubset(named, after(r.endless, r.origin)):
		r.before, r.plies = slices.Concat(r.now, r.origin), r.plies+1
		r.remember(nil)
	default:
		return false
	}
	r.now = named
	return true
}
