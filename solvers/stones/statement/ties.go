package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// sided reports a move for the smaller or the bigger pile.
func (d draft) sided() bool { return d.On == game.OnSmaller || d.On == game.OnBigger }

// onTie reports a move that is offered for equal piles.
func (d draft) onTie() bool { return slices.Equal(d.If, []game.Test{game.EqualPiles()}) }

// sameAction reports that two moves do the same to a pile.
func (d draft) sameAction(e draft) bool {
	return d.Op == e.Op && d.N == e.N && d.UpTo == e.UpTo && d.Den == e.Den
}

// leavesTieOpen reports different moves for the smaller and the bigger pile with no word
// on equal piles. Some authors then allow both kinds, and others only one.
func leavesTieOpen(moves []draft, facts []fact) bool {
	on := func(side game.Target) []draft { return only(moves, func(d draft) bool { return d.On == side }) }
	smaller, bigger := on(game.OnSmaller), on(game.OnBigger)
	return len(smaller) > 0 && len(bigger) > 0 && !slices.EqualFunc(smaller, bigger, draft.sameAction) &&
		!slices.ContainsFunc(facts, func(f fact) bool {
			return f.Has("eitherPile") || f.Has("equal") && f.is(guard, proviso, ending, outcome)
		})
}

// settleTies reads «если кучи равны, можно добавить в любую один камень». Equal piles
// have no smaller or bigger one, so of the moves for those only the ones named again remain.
func settleTies(moves []draft, facts []fact) ([]draft, *fault) {
	ties, sided := only(moves, draft.onTie), only(moves, draft.sided)
	if len(ties) == 0 {
		return moves, nil
	}
	said := clause(only(facts, func(f fact) bool { return f.sentence == ties[0].from.sentence }))
	others := len(moves) > len(ties)+len(sided)
	if slices.ContainsFunc(ties, draft.sided) || others && said.has("solely") {
		return nil, misread(ties[0].from)
	}
	// The words may then add to the moves, and not replace them.
	open := others || slices.ContainsFunc(said, func(f fact) bool { return f.says("также еще кроме помимо") })
	var settled []draft
	for _, d := range moves {
		unequal := game.EqualPiles().Negated()
		switch {
		case d.onTie() && slices.ContainsFunc(sided, func(e draft) bool { return d.sameAction(e) && len(e.If) == 0 }):
			continue
		case !d.sided(), slices.Contains(d.If, unequal), slices.ContainsFunc(ties, d.sameAction):
		case open:
			return nil, misread(ties[0].from)
		default:
			d.If = append(slices.Clip(d.If), unequal)
		}
		settled = append(settled, d)
	}
	return settled, nil
}

// forbidOnTie reads «если кучи равны, удвоение запрещено».
func forbidOnTie(f fact, moves []draft) bool {
	return slices.ContainsFunc(moves, draft.onTie) && restrict(f, moves, []game.Test{game.EqualPiles().Negated()})
}

// freesEveryMove reports that «если кучи равны, добавлять можно в любую» leaves no move in doubt.
func freesEveryMove(f fact, moves []draft) bool {
	sided := only(moves, draft.sided)
	named := f.Has("ofAdd") || f.Has("ofTake") || f.Has("ofMultiply") || f.Has("ofDivide")
	return !named || every(sided, func(d draft) bool {
		// To double a pile is to add to it too, unless the two are for different piles.
		return ofKind(f, d.Move) || (f.Has("ofAdd") || f.Has("ofTake")) && every(sided, func(e draft) bool { return e.On == d.On })
	})
}
