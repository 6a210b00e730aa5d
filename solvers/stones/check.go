package stones

import (
	"slices"
	"strings"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// mostUnfit is how many wrong values of an answer are looked into. Only the first
// gets a line of play, so that the verdict fits a screen.
const mostUnfit = 4

// farOff is how many times the answer a number must be for spaces in it not to mark thousands.
const farOff = 100

func (s *solution) Check(index int, text string) task.Verdict {
	q, right := s.questions[index], s.answers[index].values
	count := q.Report.Wanted()
	if q.Report.Fold != game.List {
		count = 1
	}
	expected := task.Say("stones/verdicts.expected", task.Args{"Count": count, "Report": s.Report(q.Question)})
	given, ok := typed{label: q.label, count: count}.numbers(text)
	if ok && count == 1 && given[0]/farOff > right[0] {
		// "103 104" is two values, unless the answer has about six digits.
		given, ok = typed{label: q.label, count: 2}.numbers(text)
	}
	switch {
	case !ok:
		return task.Verdict{Why: []task.Note{expected}}
	case slices.Equal(given, right):
		return task.Verdict{Grade: task.Right}
	case len(given) == 1 && wording.Answer(given) == wording.Written(q.Report, right):
		return task.Verdict{Grade: task.Right}
	case len(given) == 1 && wording.Answer(given) == strings.ReplaceAll(wording.Answer(right), " ", ""):
		return task.Verdict{Grade: task.Right, Why: []task.Note{task.Say("stones/verdicts.glued", nil)}}
	case q.Report.Fold != game.List:
		return s.coach().checkFolded(index, given, expected)
	case count > 0 && len(given) > count:
		return task.Verdict{Why: []task.Note{expected}}
	case game.SetOf(given...).Count() < int64(len(given)):
		return task.Verdict{Why: []task.Note{task.Say("stones/verdicts.repeated", nil), expected}}
	}
	return s.coach().checkList(index, given)
}

func (c *coach) checkList(index int, given []int64) task.Verdict {
	q, right := c.questions[index].Question, c.answers[index].values
	if q.Report.Pick != game.Some && slices.Equal(game.SetOf(given...), game.SetOf(right...)) {
		return wrong(mistakeForm, task.Say("stones/verdicts.order", task.Args{"Descending": q.Report.Descending}))
	}
	marked := c.mark(q, right, given)
	if len(marked.credited) == len(right) && len(given) == len(right) {
		return task.Verdict{Grade: task.Right}
	}
	if q.Report.Pick == game.Some && marked.unchecked {
		// Any value that fits is right here, and this one may.
		return task.Verdict{Why: []task.Note{task.Say("stones/verdicts.cannot-judge", nil)}}
	}
	verdict := wrong("", marked.notes(q.Report)...)
	if len(given) < len(right) && (q.Report.Wanted() > 0 || len(marked.unfit) == 0) {
		verdict.Why = append(verdict.Why, task.Say("stones/verdicts.too-few", task.Args{"Count": q.Report.Wanted()}))
	}
	if len(marked.credited) == len(given) && q.Report.Wanted() > 0 {
		verdict.Mistake = mistakeForm
	} else if found, ok := c.diagnose(index, given); ok {
		verdict.Mistake, verdict.Why = found.mistake, append(verdict.Why, found.note)
	}
	return verdict
}

// marks sorts the values of a student's answer.
type marks struct {
	// spare values meet the conditions, but are not the ones asked for.
	credited, spare, unfit []int64
	// refutation is for the first of unfit.
	refutation task.Note
	// unchecked is set if one of unfit is there only because it took too much work.
	unchecked bool
}

func (c *coach) mark(q game.Question, right, given []int64) marks {
	var m marks
	for _, value := range given {
		if slices.Contains(right, value) {
			m.credited = append(m.credited, value)
			continue
		}
		if len(m.unfit) == mostUnfit {
			continue
		}
		switch refutation, found := c.refute(q, value); {
		case found == fits && q.Report.Pick == game.Some:
			m.credited = append(m.credited, value)
		case found == fits:
			m.spare = append(m.spare, value)
		default:
			m.unchecked = m.unchecked || found == unchecked
			if found == unchecked && len(m.unfit) > 0 {
				continue
			}
			if m.unfit = append(m.unfit, value); len(m.unfit) == 1 {
				m.refutation = refutation
			}
		}
	}
	return m
}

func (m marks) notes(report game.Report) (notes []task.Note) {
	say := func(key string, values []int64) {
		if len(values) > 0 {
			notes = append(notes, task.Say(key, task.Args{
				"Values": wording.Ranges(game.SetOf(values...)), "Count": len(values), "Several": report.Wanted() > 1,
				"Least": report.Pick != game.Greatest, "Greatest": report.Pick != game.Least,
			}))
		}
	}
	say("stones/verdicts.credited", m.credited)
	say("stones/verdicts.spare", m.spare)
	if len(m.unfit) > 0 {
		notes = append(notes, m.refutation)
		say("stones/verdicts.also-unfit", m.unfit[1:])
	}
	return notes
}

// checkFolded judges a count, a sum or a product. That names no start to refute,
// unless it comes from a mistake that lets in a wrong one.
func (c *coach) checkFolded(index int, given []int64, expected task.Note) task.Verdict {
	q := c.questions[index].Question
	found, diagnosed := c.diagnose(index, given)
	if len(given) > 1 && !diagnosed {
		return task.Verdict{Why: []task.Note{expected}}
	}
	if !diagnosed {
		over := given[0] > c.answers[index].values[0]
		return wrong("", task.Say("stones/verdicts.recount", task.Args{"Count": q.Report.Fold == game.Count, "Over": over}))
	}
	verdict := wrong(found.mistake, found.note)
	if found.mistake == mistakeForm || len(q.Start.Unknowns) == 2 {
		return verdict
	}
	counted, _ := q.Report.Picked(found.fit) // it has just given the student's answer
	for _, r := range counted[:min(len(counted), mostLines)] {
		for _, value := range []int64{r.Min, r.Max} {
			if refutation, found := c.refute(q, value); found == fails {
				verdict.Why = append(verdict.Why, task.Say("stones/verdicts.counted", task.Args{"Refutation": refutation}))
				return verdict
			}
		}
	}
	return verdict
}

func wrong(mistake string, why ...task.Note) task.Verdict {
	return task.Verdict{Grade: task.Wrong, Mistake: mistake, Why: why}
}

// finding is what came of trying a value.
type finding int

const (
	fails finding = iota
	fits
	// unchecked means that the work ran out.
	unchecked
)

// refute says why a value does not meet a question's conditions, unless it does.
func (c *coach) refute(q game.Question, value int64) (why task.Note, found finding) {
	if len(q.Start.Unknowns) == 2 {
		return c.refuteTotal(q, value)
	}
	return c.refuteStart(q, game.Values{value})
}

func (c *coach) refuteStart(q game.Question, values game.Values) (why task.Note, found finding) {
	if !c.Allows(q.Start, values) {
		return c.notAStart(q.Start, values), fails
	}
	where := wording.Assignment(q.Start, values)
	e, err := c.objection(q, q.Start.At(values))
	switch {
	case err != nil:
		return task.Say("stones/verdicts.unchecked", task.Args{"Where": where}), unchecked
	case e == nil:
		return task.Note{}, fits
	}
	return c.refutation(q, e, where), fails
}

// refutation narrates an objection, and says so if it is a win that comes too soon.
func (c *coach) refutation(q game.Question, e *evidence, where string) task.Note {
	proof := c.narrate(e, where)
	if !e.holds {
		return proof
	}
	sooner := slices.ContainsFunc(q.Conditions, func(condition game.Condition) bool {
		return !condition.Not && condition.Claim == e.claim.Claim
	})
	return task.Say("stones/verdicts.excluded", task.Args{"Proof": proof, "Sooner": sooner})
}

// refuteTotal does for a total of two unknown piles what refute does for a value.
func (c *coach) refuteTotal(q game.Question, total int64) (why task.Note, found finding) {
	args := task.Args{"Total": total, "Thing": c.Thing}
	start := withTotal(q.Start, total)
	switch fit, err := c.search.Blocks(start, q.Conditions...); {
	case err != nil:
		return task.Say("stones/verdicts.unchecked-total", args), unchecked
	case len(fit) > 0:
		return task.Note{}, fits
	}
	starts, _ := c.search.Blocks(start) // with none to show, the verdict goes without an example
	if len(starts) > 0 {
		values := starts[len(starts)/2].Least()
		if e, err := c.objection(q, start.At(values)); e != nil && err == nil {
			args["Example"] = c.refutation(q, e, wording.Assignment(start, values))
			return task.Say("stones/verdicts.no-pair-example", args), fails
		}
	}
	return task.Say("stones/verdicts.no-pair", args), fails
}

func withTotal(start game.Start, total int64) game.Start {
	start.Only = append(slices.Clone(start.Only), game.Test{Of: game.Total, Is: game.Exactly, N: total})
	return start
}

// notAStart says why the rules do not allow these values.
func (t *gameTask) notAStart(start game.Start, values game.Values) task.Note {
	args := task.Args{
		"Where": wording.Assignment(start, values), "Start": t.Start(start), "Ending": t.Ending(), "Most": int64(game.MaxNumber),
	}
	if slices.Max(values[:]) > game.MaxNumber {
		return task.Say("stones/verdicts.too-great", args)
	}
	p := start.At(values)
	if _, over := t.Over(p); over && slices.Min(p.Piles[:]) >= 0 {
		return task.Say("stones/verdicts.already-over", args)
	}
	return task.Say("stones/verdicts.outside", args)
}
