package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// Authors say a rule again in other words, or forbid what no move does. Such a
// remark changes nothing, so it is checked against the rules and not obeyed.

// restates reports a proviso that agrees must check once the others are applied.
func restates(f fact) bool {
	return slices.ContainsFunc([]string{"free", "unbound", "shows", "scarce", "shared"}, f.Has)
}

// agrees reports that a remark is true of the rules.
func (r *rules) agrees(f fact, moves []draft) bool {
	switch {
	case f.Has("free"):
		return r.Ban&banOf(f) == 0
	case f.Has("unbound"):
		return r.Ban != game.NoBan && (!f.Has("each") || r.Ban == game.BanOwn) && (!f.Has("of") || f.Value("of") == int64(len(moves)))
	case f.Has("shows"):
		return r.showsBan(f, moves)
	case f.Has("scarce"):
		return every(moves, func(d draft) bool {
			return slices.ContainsFunc(d.Result, func(t game.Test) bool { return t.Is == game.AtMost })
		})
	case f.Has("shared"):
		return slices.ContainsFunc(moves, func(d draft) bool { return d.Op == game.Pass })
	}
	return true
}

// neverOffered reports that «брать из меньшей кучи нельзя» forbids what no move does.
func neverOffered(f fact, moves []draft) bool {
	var barred draft
	return barred.aim(f) && every(moves, func(d draft) bool {
		apart := d.On != barred.On && (d.sided() && barred.sided() || d.placed() && barred.placed())
		alike := ofKind(f, d.Move) || !f.Has("of") && (f.Has("ofAdd") && grows(d.Move) || f.Has("ofTake") && !grows(d.Move))
		return apart || !alike
	})
}
