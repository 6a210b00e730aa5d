package wording

import (
	"errors"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// Start is a sentence that gives the starting position and the unknowns' ranges.
func (g *Game) Start(start game.Start) task.Note {
	args := task.Args{"Form": StartForm(start), "Limits": Limits(start), "Things": g.Thing.Many, "Single": g.Piles == 1}
	note := task.Say("stones/rules.start", args)
	if g.Piles == 1 && start.Piles[0].Times == 0 {
		note = task.Say("stones/rules.start-known", task.Args{"Size": start.Piles[0].Plus, "Thing": g.Thing, "Limits": Limits(start)})
	}
	if len(start.Only) == 0 {
		return note
	}
	return task.Say("stones/rules.start-only", task.Args{"Start": note, "Tests": g.tests(start.Only, false)})
}

// Question is a sentence that says what to find. It leaves the start out.
func (g *Game) Question(q game.Question) task.Note {
	several := q.Report.Wanted() != 1
	return task.Say("stones/rules.question", task.Args{
		"Report": g.Report(q), "Several": several, "Conditions": g.Conditions(q), "Unspaced": q.Report.Unspaced,
	})
}

// Conditions is a clause with all that a question asks of a start.
func (g *Game) Conditions(q game.Question) task.Note {
	args := task.Args{"First": g.Players[0], "Second": g.Players[1]}
	switch q.Form() {
	case game.FormP2:
		return task.Say("stones/rules.form-p2", args)
	case game.FormV2:
		return task.Say("stones/rules.form-v2", args)
	}
	var clauses []task.Note
	for _, c := range q.Essential() {
		clauses = append(clauses, g.Condition(c))
	}
	switch len(clauses) {
	case 0:
		return task.Say("stones/rules.not-over", nil)
	case 1:
		return clauses[0]
	}
	return task.Say("stones/rules.conditions", task.Args{"Clauses": clauses})
}

// Condition is a clause for one condition.
func (g *Game) Condition(c game.Condition) task.Note {
	player := c.Claim.Player()
	args := task.Args{"Winner": g.Players[player], "Loser": g.Players[1-player], "Moves": c.Moves, "Not": c.Not}
	var clause task.Note
	switch {
	case !c.Claim.Forced():
		clause = task.Say("stones/rules.may-win", args)
	case c.Moves == game.AnyDepth:
		clause = task.Say("stones/rules.wins-ever", args)
	case c.Moves == 0:
		clause = task.Say("stones/rules.wins-idle", args)
	case c.Moves == 1 && player == 0:
		clause = task.Say("stones/rules.wins-at-once", args)
	case c.Moves == 1:
		clause = task.Say("stones/rules.wins-in-reply", args)
	default:
		clause = task.Say("stones/rules.wins-within", args)
	}
	if len(c.Without) == 0 {
		return clause
	}
	moves := make([]task.Note, len(c.Without))
	for i, move := range c.Without {
		moves[i] = g.action(g.Moves[move])
	}
	return task.Say("stones/rules.without", task.Args{"Clause": clause, "Moves": moves})
}

// Report is a phrase in the accusative for what is to be written down.
func (g *Game) Report(q game.Question) task.Note {
	report, unknowns := q.Report, q.Start.Unknowns
	args := task.Args{"Name": unknowns[0].Name, "N": report.Wanted()}
	if len(unknowns) == 2 {
		if report.Pick == game.All && report.Fold == game.Count {
			return task.Say("stones/rules.count-pairs", task.Args{"First": unknowns[0].Name, "Second": unknowns[1].Name})
		}
		args["Name"] = task.Say("stones/rules.total", task.Args{"Things": g.Thing.Many})
	}
	picks := [...]string{
		game.All: "stones/rules.pick-all", game.Sole: "stones/rules.pick-sole", game.Least: "stones/rules.pick-least",
		game.Greatest: "stones/rules.pick-greatest", game.Extremes: "stones/rules.pick-extremes", game.Some: "stones/rules.pick-some",
	}
	picked := task.Say(picks[report.Pick], args)
	switch {
	case report.Fold == game.List && report.Descending:
		return task.Say("stones/rules.descending", task.Args{"Picked": picked})
	case report.Fold == game.List:
		return picked
	case report.Fold == game.Count:
		return task.Say("stones/rules.count", args)
	}
	args = task.Args{"Name": args["Name"], "Sum": report.Fold == game.Sum, "Picked": picked}
	if report.Pick == game.All {
		return task.Say("stones/rules.fold-all", args)
	}
	return task.Say("stones/rules.fold", args)
}

// Refusal puts the search's error into words. It is nil for any other error.
func Refusal(err error) *task.Refusal {
	fault, ok := errors.AsType[*game.Error](err)
	if !ok {
		return nil
	}
	keys := [...]string{
		game.Malformed:        "stones/limits.malformed",
		game.NumberTooBig:     "stones/limits.number",
		game.TooManyMoves:     "stones/limits.moves",
		game.TooDeep:          "stones/limits.depth",
		game.TooMuchWork:      "stones/limits.work",
		game.TooManyPositions: "stones/limits.positions",
		game.TooManyValues:    "stones/limits.values",
		game.Overflow:         "stones/limits.overflow",
		game.Unbounded:        "stones/limits.unbounded",
		game.NoValues:         "stones/limits.none",
		game.InfinitelyMany:   "stones/limits.infinite",
		game.Mismatch:         "stones/limits.mismatch",
		game.Stuck:            "stones/limits.stuck",
	}
	return task.Refuse(keys[fault.Reason], task.Args{"Want": fault.Want, "Got": fault.Got})
}
