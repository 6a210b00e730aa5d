package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// banOf tells whose moves a sentence on repeating speaks of.
func banOf(f fact) game.Ban {
	switch {
	case f.Has("opponents"):
		return game.BanOpponents
	case f.Has("own"):
		return game.BanOwn
	}
	return game.NoBan
}

// wholeBan reports words that forbid once, speak of repeating, and name one owner of the move.
func wholeBan(f fact) bool {
	return len(f.Values("cannot")) == 1 && f.Has("again") && f.Has("own") != f.Has("opponents")
}

// vagueBan reports a ban on «ходы соперника», which may be all his earlier moves,
// and one whose «ему» is not the player of the list of moves, but may be Петя alone.
func vagueBan(f fact, moves []draft) bool {
	if banOf(f) == game.NoBan || f.Has("free") {
		return false
	}
	return f.says("ходы") && !f.says("последн подряд") || f.Has("his") && f.sentence != moves[len(moves)-1].from.sentence
}

// showsBan checks «если Петя добавил 2, то Ваня может добавить 3 или утроить». The second
// half must deny the one move made, or allow all the others, to the player whom the ban binds.
func (r *rules) showsBan(f fact, moves []draft) bool {
	named, ok := readTerms(f)
	if !ok || len(named) < 2 || len(f.Values("made")) != 1 {
		return false
	}
	who, _ := f.Get("who")
	next, other := f.Get("next")
	ban := game.BanOwn
	if other && next.Token.Text != who.Token.Text {
		ban = game.BanOpponents
	}
	made, then := named[0], named[1:]
	if r.Ban != ban || !every(named, func(d draft) bool { return d.On == game.OnAny && slices.ContainsFunc(moves, d.sameAction) }) {
		return false
	}
	if f.Has("denied") {
		return every(then, made.sameAction)
	}
	return every(moves, func(d draft) bool { return slices.ContainsFunc(then, d.sameAction) != d.sameAction(made) })
}
