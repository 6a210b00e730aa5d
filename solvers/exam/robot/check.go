package robot

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

func (w worked) Form() task.Note {
	if len(w.asked) == 1 {
		return task.Say("exam/check.one-number", nil)
	}
	return task.Say("exam/18-teach.form", w.askedArgs())
}

// Refute says on which side of the best total a wrong one lies.
func (w worked) Refute(given []*big.Int) []task.Note {
	var notes []task.Note
	for i, s := range w.tables {
		if len(given) != len(w.numbers) || s.isUnusual() || w.runs > 0 {
			continue
		}
		if side := given[i].Cmp(big.NewInt(s.answer)); side != 0 {
			notes = append(notes, s.say("exam/18-teach.refute", task.Args{
				"Given": exam.Quote(given[i].String()), "Beyond": (side > 0) == (s.route == expr.Max),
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
			if other, err := p.work(); err == nil {
				return other.Answer()
			}
			return ""
		}
	}
	each := func(total func(sums) int64) func() string {
		return func() string {
			numbers := slices.Clone(w.numbers)
			for i, s := range w.tables {
				numbers[i] = total(s)
			}
			return w.join(numbers)
		}
	}
	slips := []exam.Slip{{
		Mistake: "18-walls", Why: task.Say("exam/18-teach.slip-walls", nil),
		Answer: with(func(p *problem) { p.grid.walls, p.closed, p.shaded, p.marks = nil, nil, false, nil }),
	}, {
		Mistake: "18-finish", Why: task.Say("exam/18-teach.slip-finish", task.Args{"DeadEnds": w.finish.walled}),
		Answer: with(func(p *problem) {
			p.finish = pick(p.finish.walled, place{side: opposite(p.start.side)}, place{walled: true})
		}),
	}}
	if w.asked[0].kind == routes || len(w.starts) > 1 {
		return slips
	}
	return append(slips, exam.Slip{
		Mistake: "18-start", Why: task.Say("exam/18-teach.slip-start", nil),
		Answer: each(func(s sums) int64 { return s.answer - s.total[w.starts[0]] }),
	}, exam.Slip{
		Mistake: "18-cut-off", Why: task.Say("exam/18-teach.slip-cut-off", nil), Answer: each(w.withZeros),
	}, exam.Slip{
		Mistake: "18-greedy", Why: task.Say("exam/18-teach.slip-greedy", nil), Answer: each(w.greedy),
	})
}

// withZeros is the total if the cells out of reach are left blank, and so count as 0.
func (w worked) withZeros(s sums) int64 {
	f, totals := w.field(), map[task.Spot]int64{w.starts[0]: s.total[w.starts[0]]}
	for _, cell := range w.order[1:] {
		var choice []int64
		for _, m := range w.moves {
			if from := plus(cell, opposite(m.by)); w.inside(from) && slices.Contains(f.next(from), cell) {
				choice = append(choice, totals[from]+f.value(w.gain, from, cell))
			}
		}
		totals[cell] = choose(s.route, choice)
	}
	var ends []int64
	for _, cell := range w.finishes {
		ends = append(ends, totals[cell])
	}
	return choose(s.finish, ends)
}

// greedy always takes the step that looks best.
func (w worked) greedy(s sums) int64 {
	f, cell := w.field(), w.starts[0]
	sum := f.first(cell)
	for next := f.next(cell); len(next) > 0; next = f.next(cell) {
		var gains []int64
		for _, to := range next {
			gains = append(gains, f.value(w.gain, cell, to))
		}
		gain := choose(s.route, gains)
		cell, sum = next[slices.Index(gains, gain)], sum+gain
	}
	return sum
}

// Sample is a field of 4 by 4 under the same rules. What is shaded cannot be typed, so it gets none.
func (w worked) Sample() *task.Sample {
	const side, tries = 4, 20
	dice, p := rand.New(rand.NewPCG(side, side)), w.problem
	for try := 0; try < tries && !p.marked(); try++ {
		p.grid, _ = readField(randomField(dice, side, p.rules), rules{walls: true}) // a fault leaves the walls out
		if len(w.grid.walls) == 0 {
			p.grid.walls = nil
		}
		if small, err := p.work(); err == nil && small.Answer() != w.Answer() {
			var walls []string
			for _, pair := range p.wallList() {
				walls = append(walls, p.address(pair[0])+"|"+p.address(pair[1]))
			}
			return &task.Sample{Note: task.Say("exam/18-teach.sample", task.Args{"Field": p.text(), "Walls": walls, "Answer": small.Answer()})}
		}
	}
	return nil
}
