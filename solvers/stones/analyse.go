package stones

import (
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// mostAnalysed is how many values of one message are worked through.
const mostAnalysed = 2

var _ task.Analyst = (*solution)(nil)

// Analyse plays the game from the student's value. It says whether that meets the
// question's conditions, but never whether it is the one asked for.
func (s *solution) Analyse(index int, text string) (notes []task.Note) {
	q := s.questions[index]
	numbers, ok := typed{label: q.label, count: mostAnalysed}.numbers(text)
	if !ok {
		return nil
	}
	c := s.coach()
	if values, whole := s.startOf(q.Start, numbers); whole {
		return c.analyse(q.Question, values)
	}
	for _, value := range numbers[:min(len(numbers), mostAnalysed)] {
		if len(q.Start.Unknowns) == 2 {
			notes = append(notes, c.analyseTotal(q.Question, value))
		} else {
			notes = append(notes, c.analyse(q.Question, game.Values{value})...)
		}
	}
	return notes
}

// startOf reads numbers as both unknowns, or as all the piles of a start.
func (t *gameTask) startOf(start game.Start, numbers []int64) (values game.Values, whole bool) {
	if len(start.Unknowns) == 2 && len(numbers) == 2 {
		return game.Values(numbers), true
	}
	if t.Piles == 1 || len(numbers) != t.Piles {
		return values, false
	}
	for i, pile := range start.Piles {
		if pile.Times > 0 && numbers[i] >= pile.Plus && numbers[i] <= game.MaxNumber {
			values[pile.Of] = (numbers[i] - pile.Plus) / pile.Times
		}
	}
	return values, start.At(values) == game.At(numbers...)
}

func (c *coach) analyse(q game.Question, values game.Values) []task.Note {
	if !c.Allows(q.Start, values) {
		return []task.Note{c.notAStart(q.Start, values)}
	}
	p, where := q.Start.At(values), wording.Assignment(q.Start, values)
	args := task.Args{"Where": where, "Report": c.Report(q), "Chooses": q.Report.Pick != game.Some && q.Report.Pick != game.Sole}
	var notes []task.Note
	if q.Report.Fold != game.List {
		notes = append(notes, task.Say("stones/analysis.as-start", args))
	}
	switch why, found := c.refuteStart(q, values); found {
	case unchecked:
		return append(notes, task.Say("stones/analysis.too-long", args))
	case fails:
		notes = append(notes, why, task.Say("stones/analysis.fails", args))
		return append(notes, c.bestPlay(p)...)
	}
	if conditions := q.Essential(); len(conditions) > 0 {
		if e, err := c.prove(p, conditions[0]); err == nil {
			notes = append(notes, c.narrate(e, where))
		}
	}
	return append(notes, task.Say("stones/analysis.fits", args))
}

// bestPlay says who does win, if that shows within the horizon. A win at once is
// left out: the refutation has shown it.
func (c *coach) bestPlay(p game.Position) []task.Note {
	outcome, err := c.search.Outcome(p, horizon)
	if err != nil || outcome.Result == game.Open || outcome.Moves == 0 || outcome == (game.Outcome{Result: game.Win, Moves: 1}) {
		return nil
	}
	winner := c.Players[0]
	if outcome.Result == game.Loss {
		winner = c.Players[1]
	}
	return []task.Note{task.Say("stones/analysis.best-play", task.Args{"Winner": winner, "Moves": outcome.Moves})}
}

// analyseTotal is for one number where both piles are unknown.
func (c *coach) analyseTotal(q game.Question, total int64) task.Note {
	args := task.Args{"Total": total, "Thing": c.Thing, "First": q.Start.Unknowns[0].Name, "Second": q.Start.Unknowns[1].Name}
	if q.Report.Fold != game.List || total > game.MaxNumber {
		return task.Say("stones/analysis.need-pair", args)
	}
	switch why, found := c.refuteTotal(q, total); found {
	case fails:
		return why
	case fits:
		args["Report"] = c.Report(q)
		return task.Say("stones/analysis.total-fits", args)
	}
	return task.Say("stones/analysis.need-pair", args)
}
