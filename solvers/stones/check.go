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
	case len(given) == 1 && wording.Answer(given) == strings.ReplaceAll(wording.Answer(right), " ", ""):
		return task.Verdict{Grade: task.Right, Why: []task.Note{task.Say("stones/verdicts.glued", nil)}}
	case q.Report.Fold != game.List:
		return s.checkFolded(index, given, expected)
	case count > 0 && len(given) > count:
		return task.Verdict{Why: []task.Note{expected}}
	case game.SetOf(given...).Count() < int64(len(given)):
		return task.Verdict{Why: []task.Note{task.Say("stones/verdicts.repeated", nil), expected}}
	}
	return s.checkList(index, given)
}

func (s *solution) checkList(index int, given []int64) task.Verdict {
	q, right := s.questions[index].Question, s.answers[index].values
	if q.Report.Pick != game.Some && slices.Equal(game.SetOf(given...), game.SetOf(right...)) {
		return wrong(mistakeForm, task.Say("stones/verdicts.order", task.Args{"Descending": q.Report.Descending}))
	}
	marked := s.mark(q, right, given)
	if len(marked.credited) == len(right) && len(given) == len(right) {
		return task.Verdict{Grade: task.Right}
	}
	verdict := wrong("", marked.notes(q.Report)...)
	if len(given) < len(right) && (q.Report.Wanted() > 0 || len(marked.unfit) == 0) {
		verdict.Why = append(verdict.Why, task.Say("stones/verdicts.too-few", task.Args{"Count": q.Report.Wanted()}))
	}
	if len(marked.credited) == len(given) && q.Report.Wanted() > 0 {
		verdict.Mistake = mistakeForm
	} else if found, ok := s.diagnose(index, given); ok {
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
}

func (s *solution) mark(q game.Question, right, given []int64) marks {
	var m marks
	for _, value := range given {
		if slices.Contains(right, value) {
			m.credited = append(m.credited, value)
			continue
		}
		if len(m.unfit) == mostUnfit {
			continue
		}
		switch refutation, fits := s.refute(q, value); {
		case fits && q.Report.Pick == game.Some:
			m.credited = append(m.credited, value)
		case fits:
			m.spare = append(m.spare, value)
		default:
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
func (s *solution) checkFolded(index int, given []int64, expected task.Note) task.Verdict {
	q := s.questions[index].Question
	found, diagnosed := s.diagnose(index, given)
	if len(given) > 1 && !diagnosed {
		return task.Verdict{Why: []task.Note{expected}}
	}
	if !diagnosed {
		return wrong("", task.Say("stones/verdicts.recount", task.Args{"Count": q.Report.Fold == game.Count, "Over": given[0] > s.answers[index].values[0]}))
	}
	verdict := wrong(found.mistake, found.note)
	if found.mistake == mistakeForm || len(q.Start.Unknowns) == 2 {
		return verdict
	}
	counted, _ := q.Report.Picked(found.fit) // it has just given the student's answer
	for _, r := range counted[:min(len(counted), mostLines)] {
		for _, value := range []int64{r.Min, r.Max} {
			if refutation, fits := s.refute(q, value); !fits {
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

// refute says why a value does not meet a question's conditions, unless it does.
func (s *solution) refute(q game.Question, value int64) (why task.Note, fits bool) {
	if len(q.Start.Unknowns) == 2 {
		return s.refuteTotal(q, value)
	}
	values := game.Values{value}
	if !s.Allows(q.Start, values) {
		return s.notAStart(q.Start, values), false
	}
	where := wording.Assignment(q.Start, values)
	e, err := s.objection(q, q.Start.At(values))
	switch {
	case err != nil:
		return task.Say("stones/verdicts.unchecked", task.Args{"Where": where}), false
	case e == nil:
		return task.Note{}, true
	}
	return s.refutation(q, e, where), false
}

// refutation narrates an objection, and says so if it is a win that comes too soon.
func (s *solution) refutation(q game.Question, e *evidence, where string) task.Note {
	proof := s.narrate(e, where)
	if !e.holds {
		return proof
	}
	sooner := slices.ContainsFunc(q.Conditions, func(c game.Condition) bool { return !c.Not && c.Claim == e.claim.Claim })
	return task.Say("stones/verdicts.excluded", task.Args{"Proof": proof, "Sooner": sooner})
}

// refuteTotal does for a total of two unknown piles what refute does for a value.
func (s *solution) refuteTotal(q game.Question, total int64) (why task.Note, fits bool) {
	args := task.Args{"Total": total, "Thing": s.Thing}
	start := withTotal(q.Start, total)
	if fit, err := s.search.Blocks(start, q.Conditions...); len(fit) > 0 && err == nil {
		return task.Note{}, true
	}
	starts, _ := s.search.Blocks(start) // with none to show, the verdict goes without an example
	if len(starts) > 0 {
		values := starts[len(starts)/2].Least()
		if e, err := s.objection(q, start.At(values)); e != nil && err == nil {
			args["Example"] = s.refutation(q, e, wording.Assignment(start, values))
			return task.Say("stones/verdicts.no-pair-example", args), false
		}
	}
	return task.Say("stones/verdicts.no-pair", args), false
}

func withTotal(start game.Start, total int64) game.Start {
	start.Only = append(slices.Clone(start.Only), game.Test{Of: game.Total, Is: game.Exactly, N: total})
	return start
}

// notAStart says why the rules do not allow these values.
func (t *gameTask) notAStart(start game.Start, values game.Values) task.Note {
	args := task.Args{"Where": wording.Assignment(start, values), "Start": t.Start(start), "Ending": t.Ending(), "Most": int64(game.MaxNumber)}
	if slices.Max(values[:]) > game.MaxNumber {
		return task.Say("stones/verdicts.too-great", args)
	}
	p := start.At(values)
	if _, over := t.Over(p); over && slices.Min(p.Piles[:]) >= 0 {
		return task.Say("stones/verdicts.already-over", args)
	}
	return task.Say("stones/verdicts.outside", args)
}
