package robot

import (
	"fmt"
	"math/big"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (w worked) Form() task.Note {
	if len(w.asked) < 2 {
		return task.Say("exam/check.one-number", nil)
	}
	return task.Say("exam/18-teach.form", task.Args{"Greatest": w.asked[0] == exam.Greatest})
}

// Refute says on which side of the best total a wrong one lies.
func (w worked) Refute(given []*big.Int) []task.Note {
	var notes []task.Note
	for i, extreme := range w.asked {
		if side := given[i].Cmp(big.NewInt(w.tables[i].answer)); side != 0 {
			notes = append(notes, task.Say("exam/18-teach.refute", task.Args{
				"Given": exam.Quote(given[i].String()), "Greatest": extreme == exam.Greatest, "Beyond": side == int(extreme),
			}))
		}
	}
	return notes
}

func (w worked) Slips() []exam.Slip {
	with := func(change func(*problem)) func() string {
		return func() string {
			p := w.problem
			change(&p)
			other, err := p.work()
			if err != nil {
				return ""
			}
			return other.Answer()
		}
	}
	each := func(total func(sums) int64) func() string {
		return func() string {
			var numbers []string
			for _, table := range w.tables {
				numbers = append(numbers, fmt.Sprint(total(table)))
			}
			return strings.Join(numbers, " ")
		}
	}
	slips := []exam.Slip{
		{Mistake: "18-walls", Why: task.Say("exam/18-teach.slip-walls", nil), Answer: with(func(p *problem) { p.grid.walls, p.hasClosed = nil, false })},
		{Mistake: "18-finish", Why: task.Say("exam/18-teach.slip-finish", task.Args{"DeadEnds": w.deadEnds}), Answer: with(func(p *problem) { p.deadEnds = !p.deadEnds })},
	}
	if w.counting() {
		return slips
	}
	return append(slips,
		exam.Slip{Mistake: "18-start", Why: task.Say("exam/18-teach.slip-start", nil), Answer: each(func(s sums) int64 { return s.answer - w.at(w.start()) })},
		exam.Slip{Mistake: "18-greedy", Why: task.Say("exam/18-teach.slip-greedy", nil), Answer: each(func(s sums) int64 { return w.greedy(s.extreme) })},
	)
}

// greedy always takes the step that looks best.
func (p problem) greedy(extreme exam.Extreme) int64 {
	here := p.start()
	total := p.at(here)
	for next := p.next(here); len(next) > 0; next = p.next(here) {
		best := next[0]
		for _, to := range next {
			if extreme.Beats(p.gain(here, to), p.gain(here, best)) {
				best = to
			}
		}
		here, total = best, total+p.gain(here, best)
	}
	return total
}
