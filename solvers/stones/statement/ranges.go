package statement

import (
	"slices"

	"egebot/solvers/stones/game"
)

// boundFromRange sorts the bare comparisons, each of which may be the bound of
// the game or the range of its start.
func boundFromRange(facts []fact) {
	if has(facts, ending, outcome) {
		rangesFromBounds(facts)
		return
	}
	// The «s >= 91» of shorthand is the end if it follows the moves and lies where they lead.
	for i, f := range facts {
		before, _ := neighbours(facts, i)
		if f.is(start) && f.Has("range") && before.Has("signs") && !f.Has("low") && !f.Has("not") && (f.Has("more") && before.Has("up") || f.Has("less") && before.Has("down")) {
			facts[i].Meaning = ending
			return
		}
	}
}

// rangesFromBounds gives bare comparisons to the start, if other words plainly say the end.
func rangesFromBounds(facts []fact) {
	at := slices.IndexFunc(facts, func(f fact) bool {
		return f.is(ending, outcome) && f.Has("test") && !f.Has("bare") && !f.Has("loses") && !f.Has("if") && !f.Has("while")
	})
	if at < 0 {
		return
	}
	ends, ok := readTests(facts[at].Captures)
	if !ok || len(ends) != 1 {
		return
	}
	for i, f := range facts {
		tests, ok := readTests(f.Captures)
		if !f.is(ending) || !f.Has("bare") || !ok || len(tests) != 1 || tests[0].N == ends[0].N && (ends[0].bare || tests[0].Is == ends[0].Is) {
			continue
		}
		switch t := tests[0]; {
		case t.Test == opposite(ends[0].Test) && !ends[0].bare:
			facts[i].Meaning = filler // it says only that the game is not over yet
		case followsLoneStart(facts, i) && t.Of == game.Pile && !t.Unknown && beforeEnd(t, ends[0]) && !f.says("надо нужно"):
			facts[i].Meaning = start
		}
	}
}

// beforeEnd reports a limit that lies among the positions where the game goes on.
func beforeEnd(limit, end test) bool {
	if end.bare {
		return limit.Is == game.AtMost && limit.N < end.N || limit.Is == game.AtLeast && (limit.N > end.N || limit.N == 1)
	}
	return end.Is == game.AtLeast && limit.N < end.N || end.Is == game.AtMost && limit.N > end.N
}

// followsLoneStart reports a fact that goes on from «в куче было S камней».
func followsLoneStart(facts []fact, i int) bool {
	for j := i - 1; j >= 0 && facts[j].sentence == facts[i].sentence && facts[j].is(start, and, but); j-- {
		if f := facts[j]; f.Has("size") {
			return f.Has("letter") && pilesNeeded(f) == 1
		}
	}
	return false
}
