package stones

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

var _ task.Debugger = (*solution)(nil)

// Checkpoints follow a program's own order: the moves, the end of the game, the
// wins in one, the later levels, and the question itself.
func (s *solution) Checkpoints(index int) []task.Note {
	return s.checkpoints.get(index, func() []task.Note { return s.coach().ladderOf(index).checkpointsTo(s.answers[index].values) })
}

func (l *ladder) checkpointsTo(answer []int64) []task.Note {
	// Checkpoints are looked for after any wrong answer, so they get less work than hints.
	l.search.Budget = game.HelpWork / 16
	sample, objection := l.nearMiss(answer)
	notes := slices.Concat(l.movesCheckpoint(sample), l.endCheckpoint(), l.levelCheckpoints())
	if objection != nil {
		stated := objection.claim
		stated.Not = !objection.holds
		args := task.Args{"Where": wording.Assignment(l.q.Start, sample), "Fact": l.Condition(stated)}
		notes = append(notes, task.Say("stones/debug.miss", args))
	}
	if fit, known := l.values(l.q.Conditions); known && l.q.Report.Fold == game.List && l.mayCount(fit) {
		notes = append(notes, task.Say("stones/debug.fit", task.Args{"Count": fit.Count(), "Report": l.Report(l.q)}))
	}
	return notes
}

// values gives the unknown's values that meet the conditions, if there is one unknown.
func (l *ladder) values(conditions []game.Condition) (set game.Set, known bool) {
	if len(l.q.Start.Unknowns) == 2 {
		return nil, false
	}
	set, err := l.search.Starts(l.q.Start, conditions...)
	return set, err == nil
}

// mayCount reports whether a set's size may be told.
func (l *ladder) mayCount(set game.Set) bool {
	return !set.Infinite() && !l.secret.Contains(set.Count())
}

func (l *ladder) movesCheckpoint(sample game.Values) []task.Note {
	if !l.mayShow(sample) {
		return nil
	}
	from := l.q.Start.At(sample)
	steps := distinct(l.Steps(from))
	if len(steps) == 0 {
		return nil
	}
	return []task.Note{task.Say("stones/debug.moves", task.Args{
		"From": l.Position(from), "Count": len(steps), "Options": l.destinations(steps), "More": len(steps) > mostLines,
	})}
}

// endCheckpoint gives two neighbouring positions, of which only one ends the game.
func (l *ladder) endCheckpoint() []task.Note {
	start := l.q.Start
	if len(start.Unknowns) == 2 || start.Bound {
		return nil
	}
	start.Only, start.Unknowns = nil, []game.Unknown{{Range: game.Range{Min: 1, Max: game.MaxNumber}}}
	live, _ := l.allowance.Search(l.Rules, game.HelpWork/100).Starts(start) // a ragged end has no such checkpoint
	for _, run := range live {
		for _, pair := range [][2]int64{{run.Max, run.Max + 1}, {run.Min, run.Min - 1}} {
			going, ended := start.At(game.Values{pair[0]}), start.At(game.Values{pair[1]})
			if _, over := l.Over(ended); over && pair[1] > 0 && !slices.ContainsFunc(pair[:], l.secret.Contains) {
				return []task.Note{task.Say("stones/debug.end", task.Args{"Going": l.Position(going), "Ended": l.Position(ended)})}
			}
		}
	}
	return nil
}

// levelCheckpoints give the levels below the question's own: their values, or
// only how many there are if the values would show an answer.
func (l *ladder) levelCheckpoints() (notes []task.Note) {
	for _, form := range []game.Form{game.FormP1, game.FormV1, game.FormP2} {
		easier := game.Question{Start: l.q.Start, Conditions: form.Conditions()}
		if l.main.Moves != game.AnyDepth && easier.Conditions[0].Plies() >= l.main.Plies() {
			break
		}
		set, known := l.values(easier.Conditions)
		hidden := l.showsSecret(set) || (set.Count() <= mostExpected && len(set.Intersect(l.secret)) > 0)
		if !known || (hidden && !l.mayCount(set)) {
			continue
		}
		args := task.Args{"Conditions": l.Conditions(easier), "Name": easier.Start.Unknowns[0].Name}
		switch {
		case len(set) == 0:
			notes = append(notes, task.Say("stones/debug.level-none", args))
		case hidden:
			args["Count"] = set.Count()
			notes = append(notes, task.Say("stones/debug.level-count", args))
		default:
			args["Set"] = wording.Ranges(set)
			notes = append(notes, task.Say("stones/debug.level", args))
		}
	}
	return notes
}

// The bounds that a tiny game may have, the smallest that are not trivial first.
const leastTinyBound, greatestTinyBound = 11, 70

// mostTinyAmounts is how many amounts a move of a tiny game may choose from.
const mostTinyAmounts = 4

// Sample is the same question about the same kinds of move, with a small bound.
func (s *solution) Sample(index int) *task.Sample {
	return s.sample.get(index, func() *task.Sample { return s.coach().tinyGame(index) })
}

func (c *coach) tinyGame(index int) *task.Sample {
	secret := c.secret()
	c.allowance.Renew(game.HelpWork / 8)
	for bound := int64(leastTinyBound); bound <= greatestTinyBound; bound++ {
		tiny, q := c.Game, c.questions[index].Question
		if tiny.Rules, q.Start = shrunk(c.Rules, q.Start, bound); tiny.Validate() != nil {
			continue
		}
		search := c.allowance.Search(tiny.Rules, game.HelpWork/100)
		if len(q.Start.Unknowns) == 1 {
			live, err := search.Starts(q.Start)
			if err != nil || len(live) == 0 {
				continue
			}
			q.Start.Unknowns[0].Range = game.Range{Min: live[0].Min, Max: live[len(live)-1].Max}
		}
		answer, err := search.Answer(q)
		// An answer at the very edge of the range comes out of many wrong programs too.
		if err != nil || slices.ContainsFunc(answer, secret.Contains) || answer[0] <= q.Start.Unknowns[0].Min {
			continue
		}
		args := task.Args{
			"Rules": append(tiny.Restate(), tiny.Start(q.Start)), "Question": tiny.Question(q), "Output": wording.Answer(answer),
			"Name": q.Start.Unknowns[0].Name, "Any": q.Report.Pick == game.Some,
		}
		fit, _ := search.Starts(q.Start, q.Conditions...) // the output stands without them
		if len(q.Start.Unknowns) == 2 || len(fit.Intersect(secret)) > 0 {
			fit = nil
		}
		args["Listed"], args["Set"] = len(fit) > 0, wording.Ranges(fit)
		return &task.Sample{Note: task.Say("stones/debug.sample", args)}
	}
	return nil
}

// shrunk moves a game's bound, and its caps with it, and makes the known piles
// and the ranges of amounts small.
func shrunk(rules game.Rules, start game.Start, bound int64) (game.Rules, game.Start) {
	isBound := func(t game.Test) bool { return t.Is <= game.Exactly && !t.Unknown && t.Of != game.Difference }
	// With no known bound, only the piles change from one try to the next.
	shift, pile := int64(0), bound-leastTinyBound+2
	if i := slices.IndexFunc(rules.End, isBound); i >= 0 {
		shift, pile = bound-rules.End[i].N, 2+bound/10
		if rules.End[i].Is == game.AtMost {
			pile = bound/int64(rules.Piles) + 2
		}
	}
	shifted := func(tests []game.Test) []game.Test {
		tests = slices.Clone(tests)
		for i, test := range tests {
			if isBound(test) && test.N+shift > 0 {
				tests[i].N += shift
			}
		}
		return tests
	}
	rules.End, rules.WinIf, rules.Moves = shifted(rules.End), shifted(rules.WinIf), slices.Clone(rules.Moves)
	for i, move := range rules.Moves {
		rules.Moves[i].Result, rules.Moves[i].UpTo = shifted(move.Result), min(move.UpTo, move.N+mostTinyAmounts-1)
	}
	start.Only, start.Piles, start.Unknowns = shifted(start.Only), slices.Clone(start.Piles), slices.Clone(start.Unknowns)
	for i, each := range start.Piles {
		if each.Times == 0 {
			start.Piles[i].Plus = pile + int64(i)
		}
	}
	for i, unknown := range start.Unknowns {
		start.Unknowns[i].Min = min(unknown.Min, 1)
	}
	return rules, start
}
