package programs

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	// tableRows is how many numbers of a leg fit a phone's screen.
	tableRows = 16
	// termsShown is how many terms of a sum fit a line.
	termsShown = 6
)

func (worked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

func (w worked) Slips() []exam.Slip {
	slip := func(mistake string, why task.Note, change func(*problem)) exam.Slip {
		return exam.Slip{Mistake: mistake, Why: why, Answer: func() string {
			mistaken := w.problem
			change(&mistaken)
			result, err := mistaken.count(context.Background())
			if err != nil {
				return ""
			}
			return result.Answer()
		}}
	}
	var slips []exam.Slip
	for _, kept := range leavingOut(w.avoid) {
		why := task.Say("exam/23-teach.slip-avoid", task.Args{"Numbers": missing(w.avoid, kept)})
		slips = append(slips, slip("23-avoid", why, func(p *problem) { p.avoid = kept }))
	}
	for _, kept := range leavingOut(w.through) {
		why := task.Say("exam/23-teach.slip-through", task.Args{"Numbers": missing(w.through, kept)})
		slips = append(slips, slip("23-through", why, func(p *problem) { p.through = kept }))
	}
	slips = append(slips,
		exam.Slip{Mistake: "23-sum", Why: task.Say("exam/23-teach.slip-sum", nil), Answer: w.sumOfLegs},
		slip("23-merged", task.Say("exam/23-teach.slip-merged", nil), func(p *problem) { p.mergeEqual = true }),
		slip("23-division", task.Say("exam/23-teach.slip-division", nil), func(p *problem) {
			p.commands = slices.Clone(p.commands)
			for i, c := range p.commands {
				if c.action == divide {
					p.commands[i].action = divideExact
				}
			}
		}))
	for i, c := range w.commands {
		why := task.Say("exam/23-teach.slip-command", task.Args{"Command": c.note()})
		slips = append(slips, slip("23-command", why, func(p *problem) { p.commands = slices.Delete(slices.Clone(p.commands), i, i+1) }))
	}
	return slips
}

// leavingOut lists what is left of some numbers without each one, and without all.
func leavingOut(numbers []int64) [][]int64 {
	var rests [][]int64
	for i := range numbers {
		rests = append(rests, slices.Delete(slices.Clone(numbers), i, i+1))
	}
	if len(numbers) > 1 {
		rests = append(rests, nil)
	}
	return rests
}

func missing(all, kept []int64) []int64 {
	return slices.DeleteFunc(slices.Clone(all), func(n int64) bool { return slices.Contains(kept, n) })
}

func (w worked) sumOfLegs() string {
	if w.pair.pairing != unpaired {
		return ""
	}
	sum := new(big.Int)
	for _, l := range w.legs {
		sum.Add(sum, w.tables[l].last())
	}
	return sum.String()
}

func (w worked) idea() task.Note {
	return task.Say("exam/23-teach.idea", task.Args{
		"Start": w.start, "Rising": w.rising(), "Avoid": w.avoid, "Through": w.through,
	})
}

// plan says how the legs combine. It is empty if there is only one.
func (w worked) plan() task.Note {
	shape := w.formula(" · ", func(l leg) string { return fmt.Sprintf("(%d → %d)", l.from, l.to) })
	switch {
	case w.pair.pairing != unpaired:
		args := w.pair.args()
		args["Shape"] = shape
		return task.Say("exam/23-teach.plan-pair", args)
	case len(w.legs) > 1:
		return task.Say("exam/23-teach.plan", task.Args{"Through": w.through, "Shape": shape})
	}
	return task.Note{}
}

// formula writes the sum of routes with a text for each leg.
func (w worked) formula(times string, text func(leg) string) string {
	var out strings.Builder
	for i, r := range w.routes() {
		var factors []string
		if r.weight < -1 {
			factors = append(factors, fmt.Sprint(-r.weight))
		}
		for _, l := range r.legs {
			factors = append(factors, text(l))
		}
		switch {
		case r.weight < 0:
			out.WriteString(" - ")
		case i > 0:
			out.WriteString(" + ")
		}
		out.WriteString(strings.Join(factors, times))
	}
	return out.String()
}

func (w worked) Hints() []task.Hint {
	hints := []task.Hint{{Note: w.idea()}, w.smallQuestion()}
	if plan := w.plan(); plan.Key != "" {
		hints = append(hints, task.Hint{Note: plan})
	}
	end := w.legs[0]
	hints = append(hints, task.Hint{Note: task.Say("exam/23-teach.hint-last-step", task.Args{
		"From": end.from, "To": end.to, "Sum": sumOfCounts(w.sources(end, len(w.tables[end])-1)),
	})})
	return append(hints, task.Hint{Note: w.conclusion()})
}

// smallQuestion asks for an early count at which several ways meet.
func (w worked) smallQuestion() task.Hint {
	first := w.legs[0]
	counts := w.tables[first]
	best := 0
	for i, reached := 1, 0; i < len(counts)-1 && reached < 6; i++ {
		if counts[i].Sign() > 0 {
			reached++
		}
		if counts[i].Cmp(&counts[best]) > 0 && counts[i].Cmp(w.total) != 0 {
			best = i
		}
	}
	if best == 0 {
		results := slices.Compact(slices.Sorted(slices.Values(w.successors(w.start))))
		if len(results) == 0 { // no command applies to the start
			return task.Hint{
				Note: task.Say("exam/23-teach.hint-applicable", task.Args{"Start": w.start}), Expect: []int64{0},
				Because: task.Say("exam/23-teach.because-applicable", task.Args{"Start": w.start}),
			}
		}
		return task.Hint{
			Note: task.Say("exam/23-teach.hint-first-move", task.Args{"Start": w.start}), Expect: results,
			Because: task.Say("exam/23-teach.because-first-move", task.Args{"Start": w.start, "Results": results}),
		}
	}
	return task.Hint{
		Note:    task.Say("exam/23-teach.hint-count", task.Args{"Start": w.start, "To": w.at(first, best), "Avoid": w.avoid}),
		Expect:  []int64{counts[best].Int64()},
		Because: task.Say("exam/23-teach.because-count", task.Args{"Rows": w.rows(first, best+1)}),
	}
}

// sources lists the reachable numbers that lead to the one at a distance along
// a leg, once for each command that does.
func (w worked) sources(l leg, distance int) []int64 {
	var found []int64
	for i := distance - 1; i >= 0; i-- {
		if w.tables[l][i].Sign() == 0 {
			continue
		}
		for _, next := range w.successors(w.at(l, i)) {
			if next == w.at(l, distance) {
				found = append(found, w.at(l, i))
			}
		}
	}
	return found
}

// sumOfCounts writes "K(7) + K(4)", or nothing for no terms.
func sumOfCounts(numbers []int64) string {
	var terms []string
	for _, n := range numbers[:min(len(numbers), termsShown)] {
		terms = append(terms, fmt.Sprintf("K(%d)", n))
	}
	if len(numbers) > termsShown {
		terms = append(terms, "…")
	}
	return strings.Join(terms, " + ")
}

// rows works a leg's table up to a distance. It leaves out the numbers that
// cannot be reached, and the middle of a long table.
func (w worked) rows(l leg, length int) []task.Note {
	var shown []int
	for i := range length {
		if w.tables[l][i].Sign() > 0 || i == length-1 || slices.Contains(w.avoid, w.at(l, i)) {
			shown = append(shown, i)
		}
	}
	const gap, tail = -1, 4
	if len(shown) > tableRows {
		shown = slices.Concat(shown[:tableRows-tail-1], []int{gap}, shown[len(shown)-tail:])
	}
	rows := make([]task.Note, len(shown))
	for row, i := range shown {
		if i == gap {
			rows[row] = task.Say("exam/23-teach.row-gap", nil)
			continue
		}
		rows[row] = task.Say("exam/23-teach.row", task.Args{
			"Number": w.at(l, i), "Count": w.tables[l][i].String(),
			"Sum": sumOfCounts(w.sources(l, i)), "Forbidden": slices.Contains(w.avoid, w.at(l, i)),
		})
	}
	return rows
}

func (w worked) conclusion() task.Note {
	return task.Say("exam/23-teach.answer", task.Args{
		"Several": len(w.legs) > 1, "Target": w.target, "Answer": w.Answer(),
		"Formula": w.formula(" · ", func(l leg) string { return w.tables[l].last().String() }),
	})
}

func (w worked) Steps() []task.Step {
	steps := []task.Step{{Note: w.idea()}}
	if plan := w.plan(); plan.Key != "" {
		steps = append(steps, task.Step{Note: plan})
	}
	for _, l := range w.legs {
		counts := w.tables[l]
		note := task.Say("exam/23-teach.leg-impossible", task.Args{"From": l.from, "To": l.to, "Start": w.start, "Target": w.target})
		if len(counts) > 0 {
			note = task.Say("exam/23-teach.leg", task.Args{
				"From": l.from, "To": l.to, "Rows": w.rows(l, len(counts)), "Count": counts.last().String(),
			})
		}
		steps = append(steps, task.Step{Note: note})
	}
	return append(steps, task.Step{Note: w.conclusion()})
}
