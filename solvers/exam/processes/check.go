package processes

import (
	"context"
	"math/big"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (worked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

// Refute says on which side of the best value a wrong one lies.
func (w worked) Refute(given []*big.Int) []task.Note {
	if !given[0].IsInt64() || given[0].Sign() <= 0 {
		return nil
	}
	value := given[0].Int64()
	args := task.Args{"Given": value, "Over": value > w.answer}
	switch w.goal {
	case finishTime:
		args["Done"] = len(w.soonest.where(func(one span) bool { return one.end <= value }))
		return []task.Note{task.Say("exam/22-teach.refute-time", args)}
	case window:
		return []task.Note{task.Say("exam/22-teach.refute-window", args)}
	}
	return nil
}

func (w worked) Slips() []exam.Slip {
	answer := func(other worked, err error) string {
		if err != nil {
			return ""
		}
		return other.Answer()
	}
	with := func(change func(*problem)) func() string {
		return func() string {
			p := w.problem
			change(&p)
			// A verdict is worth less waiting than an answer.
			return answer(p.work(context.Background(), maxWork/10))
		}
	}
	if w.timing != earliest {
		return []exam.Slip{
			{Mistake: "22-no-delays", Why: task.Say("exam/22-teach.slip-no-delays", nil), Answer: with(func(p *problem) { p.timing = earliest })},
			{Mistake: "22-deadline", Why: task.Say("exam/22-teach.slip-deadline", task.Args{"Slack": w.timing == withinSlack}),
				Answer: with(func(p *problem) { p.timing = withinSlack - p.timing })},
		}
	}
	sum := func(ends []int64) (total int64) {
		for _, moment := range ends {
			total = min(total+moment, unbounded)
		}
		return total
	}
	slips := []exam.Slip{
		{Mistake: "22-first-need", Why: task.Say("exam/22-teach.slip-first-need", nil), Answer: func() string { return answer(w.readOff(w.scheduled(slices.Min))) }},
		{Mistake: "22-sum", Why: task.Say("exam/22-teach.slip-sum", nil), Answer: func() string { return answer(w.readOff(w.scheduled(sum))) }},
	}
	for i, b := range w.bounds {
		if b.set {
			slips = append(slips, exam.Slip{Mistake: "22-boundary", Why: task.Say("exam/22-teach.slip-boundary", nil),
				Answer: with(func(p *problem) { p.bounds[i].relation = b.relation.Blurred() })})
		}
	}
	return slips
}
