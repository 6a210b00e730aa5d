package explain

import (
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

const conclusionKey = "stones/explain.conclusion"

// name is the letter of the unknown that a method runs over.
func (t *tutor) name() string { return t.start.Unknowns[0].Name }

// values writes a set as the unknown's: "S = 8, 17–32", or "S ≥ 124".
func (t *tutor) values(set game.Set) string { return t.listed(set, 24) }

// fewValues is values for a line of working, where a ragged set has less room.
func (t *tutor) fewValues(set game.Set) string { return t.listed(set, 8) }

// listed leaves out the middle of a set that has more than so many parts.
func (t *tutor) listed(set game.Set, most int) string {
	if len(set) == 1 && set.Infinite() {
		return fmt.Sprintf("%s ≥ %d", t.name(), set[0].Min)
	}
	var parts []string
	for len(set) > 0 {
		length := progression(set)
		if length > 1 {
			parts = append(parts, wording.Ranges(set[:3]), gap)
		}
		parts, set = append(parts, wording.Ranges(set[length-1:length])), set[length:]
	}
	// Long numbers take the room of several short ones.
	const short = 4
	width := max(len(strings.Join(parts, ""))/max(len(parts), 1), short)
	if room := max(most*short/width, 4); len(parts) > room {
		parts = append(parts[:room-2], wording.Omitted, parts[len(parts)-1])
	}
	return t.name() + " = " + strings.Join(slices.Compact(parts), ", ")
}

// progression counts the evenly spaced numbers that a set begins with, if they
// are enough to be worth a "…", and is 1 otherwise.
func progression(set game.Set) int {
	const worth = 7
	length := 0
	for length < len(set) && set[length].Min == set[length].Max &&
		(length < 2 || set[length].Min-set[length-1].Min == set[1].Min-set[0].Min) {
		length++
	}
	if length < worth {
		return 1
	}
	return length
}

// conclusion turns the values that fit into the answer. It lists them unless
// they are those that the step has just shown.
func (t *tutor) conclusion(shown game.Set) task.Note {
	q := t.asked
	args := task.Args{
		"Listed": t.known && len(q.Start.Unknowns) == 1 && (shown == nil || !slices.Equal(shown, t.fit)),
		"Count":  t.fit.Count(), "Values": t.values(t.fit),
		"Report": t.Report(q.Question), "Working": "", "Any": q.Report.Pick == game.Some, "Answer": wording.Written(q.Report, q.Answer),
		// Nothing is left to choose if all that fits is written down as it is.
		"Chooses": q.Report.Fold != game.List || q.Report.Descending || !t.known || t.fit.Count() != int64(len(q.Answer)),
	}
	const mostTerms = 6
	switch picked, _ := q.Report.Picked(t.fit); {
	case len(q.Start.Unknowns) == 2 || picked.Count() < 2:
	case q.Report.Fold == game.Count && len(picked) == 1 && picked.Count() > 2:
		args["Working"] = fmt.Sprintf("%d − %d + 1", picked[0].Max, picked[0].Min)
	case q.Report.Fold > game.Count && picked.Count() <= mostTerms:
		sign := [...]string{game.Sum: " + ", game.Multiply: " · "}[q.Report.Fold]
		args["Working"] = strings.ReplaceAll(wording.Answer(picked.Least(mostTerms)), " ", sign)
	}
	return task.Say(conclusionKey, args)
}

// witnesses gives one or two starts behind the answer, or none if none fits.
func (t *tutor) witnesses() []game.Values {
	q := t.asked.Question
	if len(q.Start.Unknowns) == 2 {
		return t.pairWitness()
	}
	picked := game.SetOf(t.asked.Answer...)
	switch {
	case q.Report.Fold == game.List:
	case t.known:
		picked, _ = q.Report.Picked(t.fit)
	default:
		if q.Report.Fold = game.List; q.Report.Pick == game.All {
			q.Report.Pick = game.Least
		}
		// There is no answer to this if the count is 0, and then no witness.
		some, _ := t.search.Answer(q)
		picked = game.SetOf(some...)
	}
	var witnesses []game.Values
	for _, value := range slices.Compact(slices.Concat(picked.Least(1), picked.Greatest(1))) {
		witnesses = append(witnesses, game.Values{value})
	}
	return witnesses
}

func (t *tutor) blocks() []game.Block {
	blocks, err := t.search.Blocks(t.asked.Start, t.asked.Conditions...)
	t.fail(err)
	return blocks
}

// pairWitness is a pair with the total that the answer names, if it names one.
func (t *tutor) pairWitness() []game.Values {
	for _, block := range t.blocks() {
		if t.asked.Report.Fold != game.List {
			return []game.Values{block.Least()}
		}
		least := block.Least()
		if extra := t.asked.Answer[0] - t.asked.Start.At(least).Total(); extra >= 0 {
			first := min(extra, block[0].Max-least[0])
			if extra-first <= block[1].Max-least[1] {
				return []game.Values{{least[0] + first, least[1] + extra - first}}
			}
		}
	}
	return nil
}

// nearMiss finds a start that does not fit, close to one that does, and a
// condition that it breaks.
func (t *tutor) nearMiss(witnesses []game.Values) (game.Values, game.Condition, bool) {
	const reach = 30
	start := t.asked.Start
	last := len(start.Unknowns) - 1
	var centre game.Values
	for i, unknown := range start.Unknowns {
		centre[i] = unknown.Min
	}
	direction := int64(-1)
	switch {
	case len(witnesses) > 0 && t.asked.Report.Pick == game.Greatest:
		centre, direction = witnesses[len(witnesses)-1], 1
	case len(witnesses) > 0:
		centre = witnesses[0]
	case last == 0:
		if allowed, _ := t.sets.Starts(start); len(allowed) > 0 {
			centre[0] = allowed[0].Min
		}
	}
	// A start from which the first move simply wins shows the least.
	for _, trivial := range []bool{false, true} {
		for i := range int64(2 * reach) {
			values := centre
			values[last] += direction * ((i + 1) / 2) * (2*(i%2) - 1)
			if !t.Allows(start, values) || t.meets(start.At(values), game.P(1)) != trivial {
				continue
			}
			for _, c := range t.asked.Essential() {
				if !t.meets(start.At(values), c) {
					return values, c, true
				}
			}
		}
	}
	return game.Values{}, game.Condition{}, false
}
