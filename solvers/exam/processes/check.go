package processes

import (
	"cmp"
	"context"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const maxCheckpoints, sampleSeed = 5, 3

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
	case last, latestStart, mayStartLast:
		if place := w.list.find(value); place >= 0 {
			args["Start"], args["End"], args["Late"] = w.plan[place].start, w.plan[place].end, w.goal != last
			args["OfEnd"] = bool(w.edge)
			return []task.Note{task.Say("exam/22-teach.refute-id", args)}
		}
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
	if w.isSearched() {
		return []exam.Slip{
			{Mistake: "22-no-delays", Why: task.Say("exam/22-teach.slip-no-delays", nil),
				Answer: with(func(p *problem) { p.timing = earliest })},
			{Mistake: "22-deadline", Why: task.Say("exam/22-teach.slip-deadline", task.Args{"Slack": w.timing == withinSlack}),
				Answer: with(func(p *problem) { p.timing, p.latest = withinSlack-p.timing, 0 })},
		}
	}
	if w.cores > 0 {
		return []exam.Slip{{Mistake: "22-cores", Why: task.Say("exam/22-teach.slip-cores", nil), Answer: with(func(p *problem) { p.cores = 0 })}}
	}
	if w.goal >= latestStart {
		latest := slices.MaxFunc(w.soonest.byEnd(), func(a, b int) int { return cmp.Compare(w.soonest[a].start, w.soonest[b].start) })
		return []exam.Slip{{
			Mistake: "22-no-delays", Why: task.Say("exam/22-teach.slip-no-delays", nil),
			Answer: func() string { return strconv.FormatInt(w.list[latest].id, 10) },
		}}
	}
	sum := func(ends []int64) (total int64) {
		for _, moment := range ends {
			total = min(total+moment, unbounded)
		}
		return total
	}
	waiting := func(ready func([]int64) int64) func() string {
		return func() string { return answer(w.readOff(w.scheduled(ready))) }
	}
	slips := []exam.Slip{
		{Mistake: "22-first-need", Why: task.Say("exam/22-teach.slip-first-need", nil), Answer: waiting(slices.Min)},
		{Mistake: "22-sum", Why: task.Say("exam/22-teach.slip-sum", nil), Answer: waiting(sum)},
	}
	for i, b := range w.bounds {
		if b.set {
			slips = append(slips, exam.Slip{Mistake: "22-boundary", Why: task.Say("exam/22-teach.slip-boundary", nil),
				Answer: with(func(p *problem) { p.bounds[i].strict = !b.strict })})
		}
	}
	return slips
}

// Checkpoints gives some ends, but none so late that it might be the answer.
func (w worked) Checkpoints() []task.Note {
	early := slices.DeleteFunc(w.soonest.byEnd()[:(len(w.list)+1)/2], func(place int) bool {
		return w.goal <= moment && w.soonest[place].end >= w.answer
	})
	early = early[max(0, len(early)-maxCheckpoints):]
	notes := []task.Note{task.Say("exam/22-teach.checkpoint", task.Args{"Spans": w.spans(w.soonest, early), "Cores": w.cores})}
	if w.timing == withinSlack {
		notes = append(notes, task.Say("exam/22-teach.checkpoint-total", task.Args{"Total": w.soonest.length()}))
	}
	return notes[pick(len(early) == 0, 1, 0):]
}

// Sample asks the same of six processes, with its numbers made to fit them.
func (w worked) Sample() *task.Sample {
	p := problem{rules: w.rules, list: randomList(rand.New(rand.NewPCG(sampleSeed, 1)), 6, 1)}
	p.k, p.cores, p.latest = min(p.k, 2), min(p.cores, 2), 0
	if middle := p.scheduled(slices.Max).length() / 2; w.aboutMillisecond() {
		p.question = runningAt(middle)
	} else if p.goal == count {
		p.question = ending(bound{upper: true, time: middle})
	} else if p.goal == moment {
		p.question = question{}
	}
	small, err := p.work(context.Background(), maxPythonWork/10)
	if err != nil {
		return nil
	}
	return &task.Sample{Note: task.Say("exam/22-teach.sample", task.Args{
		"Table": p.text(), "Timing": p.Restate()[1], "Asks": p.Asks(), "Answer": small.answer,
	})}
}
