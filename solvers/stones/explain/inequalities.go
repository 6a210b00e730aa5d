package explain

import (
	"fmt"
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// inequalities answers a question about the first move: the zone from which one
// move wins, an inequality for each first move, and their common part or union.
func (t *tutor) inequalities() []task.Step {
	asked := t.asked.Form()
	_, bounded := t.bound()
	firstMove := asked == game.FormP1 || asked == game.FormV1 || asked == game.FormUnlucky
	if !firstMove || !bounded || !t.known || t.narrowed || slices.ContainsFunc(t.Moves, conditional) {
		return nil
	}
	allowed := t.allowed(t.start)
	zoneNote, zone := t.zone(allowed)
	steps := []task.Step{{Note: zoneNote}}
	worked, last := zone, task.Say("stones/inequalities.first-wins", task.Args{"First": t.Players[0]})
	if asked != game.FormP1 {
		repliesNote, replies := t.replies(zone, allowed)
		steps = append(steps, task.Step{Note: repliesNote})
		if asked == game.FormV1 {
			last, worked = t.everyMove(zone, replies)
		} else {
			last, worked = t.someMove(replies, allowed)
		}
	}
	t.agree(worked.Intersect(allowed), t.fit)
	steps = append(steps, task.Step{Note: paragraphs(last, t.limits(worked), t.conclusion(nil))})
	return append(steps, t.check()...)
}

// solved writes a half-line: "S ≥ 17" or "S ≤ 123".
func (t *tutor) solved(half game.Set) task.Note {
	switch {
	case len(half) == 0:
		return task.Say("stones/inequalities.never", task.Args{"Name": t.name()})
	case half.Infinite() && half[0].Min == 0:
		return task.Say("stones/inequalities.always", task.Args{"Name": t.name()})
	case half.Infinite():
		return task.Say("stones/inequalities.when", task.Args{"Values": t.values(half)})
	}
	return task.Say("stones/inequalities.when", task.Args{"Values": fmt.Sprintf("%s ≤ %d", t.name(), half[0].Max)})
}

// zone finds where the player to move wins at once.
func (t *tutor) zone(allowed game.Set) (task.Note, game.Set) {
	var lines []task.Note
	var zone game.Set
	for _, o := range t.options() {
		ends, written := t.ending(formOf(t.start), o)
		if !written {
			// That is fine for a move that can never be made.
			t.agree(t.leading(t.start, allowed, o), nil)
			continue
		}
		name, _ := t.optionName(t.start, o)
		lines = append(lines, task.Say("stones/inequalities.line", task.Args{
			"Move": name, "Inequality": ends.text, "Solved": t.solved(ends.solution),
		}))
		zone = zone.Union(ends.solution)
	}
	t.agree(zone.Intersect(allowed), t.among(t.start, allowed, game.P(1)))
	return task.Say("stones/inequalities.zone", task.Args{
		"Question": t.Question(t.asked.Question), "Ending": t.Ending(), "Form": t.write(formOf(t.start)),
		"Lines": lines, "Zone": t.solved(zone), "Rounding": t.rounding(),
	}), zone
}

// rounding reminds of what "÷" means here, if the game has such a move.
func (t *tutor) rounding() task.Note {
	end, _ := t.bound()
	return t.roundingAt(end.N)
}

// roundingAt shows it by the greatest pile that the move brings down to a size.
func (t *tutor) roundingAt(target int64) task.Note {
	for _, move := range t.Moves {
		if move.Op == game.Scale && move.N == 1 && move.Den > 1 && move.Round != game.Exact {
			result := min(max(target, 1), game.MaxNumber/move.Den)
			size := result * move.Den
			if move.Round == game.Down {
				size += move.Den - 1
			}
			return task.Say("stones/inequalities.rounding", task.Args{
				"Up": move.Round == game.Up, "By": move.Den, "Size": size, "Result": result, "NextSize": size + 1, "NextResult": result + 1,
			})
		}
	}
	return task.Note{}
}

// reply is a first move, the values at which the second player can then win at
// once, and those of them at which the first move has itself ended the game.
type reply struct {
	name       task.Note
	wins, ends game.Set
}

func (t *tutor) replies(zone, allowed game.Set) (task.Note, []reply) {
	var lines []task.Note
	var replies []reply
	single := t.Piles == 1 && t.start.Piles[0] == game.Free(0)
	for _, o := range t.options() {
		next := t.after(formOf(t.start), o)
		if next == nil {
			continue
		}
		ends, _ := t.ending(formOf(t.start), o)
		wins, _ := t.strongest(next)
		if single && len(zone) == 1 {
			// With one pile it is plainer to aim at the zone than to make both moves.
			wins = t.compare(next, game.Test{Is: game.AtLeast, N: zone[0].Min})
			if !zone.Infinite() {
				wins = t.compare(next, game.Test{Is: game.AtMost, N: zone[0].Max})
			}
		}
		t.agree(wins.solution.Except(ends.solution).Intersect(allowed), t.leading(t.start, allowed, o, game.P(1)))
		name, _ := t.optionName(t.start, o)
		replies = append(replies, reply{name, wins.solution, ends.solution})
		if t.Piles > 1 {
			name = task.Say("stones/inequalities.answered", task.Args{"Move": name, "Form": t.write(wins.of)})
		}
		lines = append(lines, task.Say("stones/inequalities.line", task.Args{
			"Move": name, "Inequality": wins.text, "Solved": t.solved(wins.solution),
		}))
	}
	args := task.Args{"First": t.Players[0], "Second": t.Players[1], "Single": single, "Lines": lines, "Rounding": task.Note{}}
	if single && len(zone) == 1 && !zone.Infinite() {
		args["Rounding"] = t.roundingAt(zone[0].Max)
	}
	return task.Say("stones/inequalities.replies", args), replies
}

func (t *tutor) everyMove(zone game.Set, replies []reply) (task.Note, game.Set) {
	all := game.Set{{Max: game.Infinity}}
	common := all
	for _, each := range replies {
		common = common.Intersect(each.wins)
	}
	return task.Say("stones/inequalities.every", task.Args{
		"First": t.Players[0], "Second": t.Players[1], "Common": t.solved(common), "Outside": t.solved(all.Except(zone)),
	}), common.Except(zone)
}

func (t *tutor) someMove(replies []reply, allowed game.Set) (task.Note, game.Set) {
	var lines []task.Note
	var union game.Set
	for _, each := range replies {
		poor := each.wins.Except(each.ends)
		if union = union.Union(poor); len(poor.Intersect(allowed)) > 0 {
			lines = append(lines, task.Say("stones/inequalities.some-line", task.Args{
				"Move": each.name, "Values": t.values(poor.Intersect(allowed)),
			}))
		}
	}
	return task.Say("stones/inequalities.some", task.Args{"First": t.Players[0], "Lines": lines}), union.Intersect(allowed)
}
