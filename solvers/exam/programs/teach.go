package programs

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	// A message shows so many rows of a table. Of a table longer than tableRows the middle is left out.
	messageRows, tableRows = 14, 42
	// listedPrograms bounds the programs of the small example.
	listedPrograms = 8
)

type worked struct {
	problem
	total        *big.Int
	depth, tried int
	// ending counts the programs by their last command.
	ending map[string]*big.Int
	// routes is empty where a table of numbers is not enough.
	routes []route
	legs   []leg
}

// route is the programs that visit some numbers. The answer is a weighted sum
// of routes, by inclusion and exclusion; with no either-or there is just one.
type route struct {
	weight int64
	legs   []ends
}

// leg is a stretch of a route, with its table: a row for each number, of which the last is shown with arrows.
type leg struct {
	ends
	total *big.Int
	rows  []task.Note
	last  []term
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	walk, w := p.walker(), worked{problem: p, ending: map[string]*big.Int{}}
	var err error
	w.total, err = walk.count(ctx, func(to state, t term) {
		if walk.accepts(to) {
			w.ending[t.label] = new(big.Int).Add(t.count, cmp.Or(w.ending[t.label], new(big.Int)))
		}
	})
	countsVisits := func(l limit) bool { return l.Listed != nil && (l.Low > 1 || l.High < unbounded) }
	switch {
	case err != nil:
		return nil, err
	case w.total.Sign() == 0:
		return nil, task.Refuse("exam/23-read.no-programs", nil)
	case walk.turned && slices.ContainsFunc(p.limits, countsVisits):
		return nil, task.Refuse("exam/23-read.revisits", nil)
	case !walk.turned:
		w.routes = p.routes(walk.direction)
	}
	w.depth, w.tried = walk.depth, len(walk.order)
	for _, r := range w.routes {
		for _, stretch := range r.legs {
			if w.leg(stretch).total != nil {
				continue
			}
			l, err := p.table(ctx, stretch, walk.direction)
			if err != nil {
				w.routes, w.legs = nil, nil // the answer stands, and is explained without tables
				return w, ctx.Err()
			}
			w.legs = append(w.legs, l)
		}
	}
	return w, nil
}

func (w worked) leg(stretch ends) leg {
	if i := slices.IndexFunc(w.legs, func(l leg) bool { return l.ends == stretch }); i >= 0 {
		return w.legs[i]
	}
	return leg{}
}

func (p problem) routes(direction int64) []route {
	via := func(weight int64, extra ...int64) route {
		r, stops := route{weight: weight}, exam.SortedSet(slices.Concat(p.through, extra, []int64{p.start, p.target}))
		if direction < 0 {
			slices.Reverse(stops)
		}
		for i, stop := range stops[1:] {
			r.legs = append(r.legs, ends{stops[i], stop})
		}
		return r
	}
	if len(p.limits) == 0 {
		return []route{via(1)}
	}
	pair := p.limits[0]
	if len(p.limits) > 1 || len(pair.Listed) != 2 || pair.Listed[0] < min(p.start, p.target) || pair.Listed[1] > max(p.start, p.target) {
		return nil
	}
	a, b := pair.Listed[0], pair.Listed[1]
	return map[[2]int64][]route{
		{1, 1}:         {via(1, a), via(1, b), via(-2, a, b)},
		{1, unbounded}: {via(1, a), via(1, b), via(-1, a, b)},
		{0, 1}:         {via(1), via(-1, a, b)},
	}[[2]int64{pair.Low, pair.High}]
}

func (p problem) table(ctx context.Context, stretch ends, direction int64) (leg, error) {
	p.start, p.target, p.through, p.limits = stretch.from, stretch.to, nil, nil
	terms := map[int64][]term{p.target: nil}
	total, err := p.walker().count(ctx, func(to state, t term) { terms[to.number] = append(terms[to.number], t) })
	for _, n := range p.avoid {
		if (n-p.start)*direction > 0 && (p.target-n)*direction > 0 {
			terms[n] = nil
		}
	}
	l := leg{ends: stretch, total: total, last: terms[p.target]}
	numbers := slices.SortedFunc(maps.Keys(terms), func(a, b int64) int { return cmp.Compare(a*direction, b*direction) })
	for i, n := range numbers {
		if left := len(numbers) - i; len(numbers) > tableRows && i >= messageRows && left > 3 {
			if left == 4 {
				l.rows = append(l.rows, task.Say("exam/23-teach.row-gap", task.Args{"From": numbers[messageRows], "To": n}))
			}
			continue
		}
		var sources []int64
		var counts []string
		sum := new(big.Int)
		slices.SortStableFunc(terms[n], func(a, b term) int { return cmp.Compare(a.label, b.label) })
		for _, t := range terms[n] {
			sources, counts, sum = append(sources, t.from), append(counts, short(t.count)), sum.Add(sum, t.count)
		}
		l.rows = append(l.rows, task.Say("exam/23-teach.row", task.Args{
			"Number": n, "Sources": sources, "Counts": counts, "Sum": short(sum), "Forbidden": slices.Contains(p.avoid, n),
			"Several": len(counts) > 1,
		}))
	}
	return l, err
}

// short gives only the last digits of a count that would fill the screen.
func short(count *big.Int) string {
	if digits := count.String(); len(digits) > 24 {
		return "…" + digits[len(digits)-12:]
	}
	return count.String()
}

// figure draws the commands that lead to a leg's end.
func (l leg) figure() task.Figure {
	terms := slices.SortedStableFunc(slices.Values(l.last), func(a, b term) int { return cmp.Compare(a.from*(l.to-l.from), b.from*(l.to-l.from)) })
	if len(terms) == 0 || l.total.BitLen() > 16 {
		return nil
	}
	line := task.NumberLine{Legend: []task.LegendEntry{{Sample: task.Cell{Mark: "K"}, Meaning: task.Say("exam/23-teach.legend", task.Args{"From": l.from})}}}
	for i, t := range terms {
		if i == 0 || t.from != terms[i-1].from {
			line.Cells = append(line.Cells, task.Cell{Text: fmt.Sprint(t.from), Mark: "K=" + t.count.String()})
		}
		line.Arrows = append(line.Arrows, task.Arrow{From: len(line.Cells) - 1, Label: t.label})
	}
	for i := range line.Arrows {
		line.Arrows[i].To = len(line.Cells)
	}
	line.Cells = append(line.Cells, task.Cell{Text: fmt.Sprint(l.to), Mark: "K=" + l.total.String(), Focus: true})
	return line
}

// formula writes the sum of the routes with a text for each leg.
func (w worked) formula(times string, text func(ends) string) (formula string) {
	for i, r := range w.routes {
		formula += map[int64]string{1: " + ", -1: " - ", -2: " - 2" + times}[r.weight*int64(min(i, 1))]
		for j, l := range r.legs {
			formula += map[bool]string{true: times}[j > 0] + text(l)
		}
	}
	return formula
}

// small lists the programs for a near target, under the rules that only forbid.
func (w worked) small() (task.Args, bool) {
	p := w.problem
	p.through, p.limits = nil, slices.DeleteFunc(slices.Clone(p.limits), func(l limit) bool { return l.Low > 0 || l.Listed != nil })
	direction := int64(cmp.Compare(w.target, w.start))
	var best task.Args
	for distance, most := int64(1), 1; distance <= 12 && w.start+distance*direction != w.target; distance++ {
		p.target = w.start + distance*direction
		walk, budget := p.walker(), 200
		var programs []string
		var extend func(at state, program string)
		extend = func(at state, program string) {
			if budget--; walk.accepts(at) {
				programs = append(programs, program)
			}
			for _, s := range walk.steps(at) {
				if budget > 0 {
					extend(s.to, program+s.label)
				}
			}
		}
		extend(state{number: p.start}, "")
		if count := len(programs); budget > 0 && walk.err == nil && most < count && count <= listedPrograms && fmt.Sprint(count) != w.Answer() {
			most, best = count, task.Args{"Start": p.start, "Target": p.target, "Programs": programs, "Count": count, "HasRules": len(w.rules()) > 0}
		}
	}
	return best, best != nil
}

func (w worked) Answer() string { return w.written(w.total) }
func (worked) Form() task.Note  { return task.Say("exam/check.one-number", nil) }

func (w worked) facts() task.Args {
	var ending, remembered []task.Note
	for _, label := range slices.Sorted(maps.Keys(w.ending)) {
		ending = append(ending, task.Say("exam/23-teach.ending", task.Args{"Label": label, "Count": short(w.ending[label])}))
	}
	for _, l := range w.allLimits() {
		if l.High > 0 && l.Place == 0 {
			remembered = append(remembered, task.Say("exam/23-teach.tally", task.Args{"Rule": l.note()}))
		}
	}
	var pair limit
	if len(w.routes) > 1 {
		pair = w.limits[0]
	}
	return task.Args{
		"Start": w.start, "Target": w.target, "Rising": w.target > w.start, "Through": w.through, "Avoid": w.avoid,
		"ByHand": w.routes != nil, "Several": len(w.legs) > 1, "Pair": pair.Listed, "NotBoth": pair.Low == 0, "ExactlyOne": pair.High == 1,
		"Shape":   w.formula(" · ", func(l ends) string { return fmt.Sprintf("(%d → %d)", l.from, l.to) }),
		"Formula": w.formula(" · ", func(l ends) string { return short(w.leg(l).total) }),
		"Ending":  ending, "Remembered": remembered, "Recent": max(w.memory()-1, 0),
		"Total": short(w.total), "HasForm": w.form != nil, "Form": w.formNote(), "Answer": w.Answer(),
	}
}

func (w worked) say(key string) task.Note { return task.Say(key, w.facts()) }

func (w worked) Hints() []task.Hint {
	var results []int64
	for _, s := range w.walker().steps(state{number: w.start}) {
		results = append(results, s.to.number)
	}
	hints := []task.Hint{{Note: w.say("exam/23-teach.idea")}, {
		Note: w.say("exam/23-teach.hint-first"), Expect: exam.SortedSet(results),
		Because: task.Say("exam/23-teach.because-first", task.Args{"Start": w.start, "Results": exam.SortedSet(results)}),
	}}
	if small, ok := w.small(); ok {
		count, _ := small["Count"].(int)
		hints[1] = task.Hint{
			Note: task.Say("exam/23-teach.hint-small", small), Expect: []int64{int64(count)}, Because: task.Say("exam/23-teach.small", small),
		}
	}
	hints = append(hints, task.Hint{Note: w.say("exam/23-teach.plan")})
	if len(w.legs) > 0 && len(w.legs[0].rows) > 2 {
		rows := w.legs[0].rows
		hints = append(hints, task.Hint{Note: task.Say("exam/23-teach.hint-rows", task.Args{"Start": w.start, "Rows": rows[:min(len(rows)-2, 7)]})})
	}
	return append(hints, task.Hint{Note: w.say("exam/23-teach.answer")})
}

func (w worked) Steps() []task.Step {
	steps := []task.Step{{Note: w.say("exam/23-teach.idea"), Simpler: task.Say("exam/23-teach.simpler-idea", nil)}}
	if small, ok := w.small(); ok {
		steps = append(steps, task.Step{Note: task.Say("exam/23-teach.small", small)})
	}
	steps = append(steps, task.Step{Note: w.say("exam/23-teach.plan"), Simpler: w.say("exam/23-teach.simpler-plan")})
	for _, l := range w.legs {
		for from := 0; from < len(l.rows); from += messageRows {
			to := min(from+messageRows, len(l.rows))
			step := task.Step{Simpler: task.Say("exam/23-teach.simpler-idea", nil), Note: task.Say("exam/23-teach.leg", task.Args{
				"From": l.from, "To": l.to, "Rows": l.rows[from:to], "Opens": from == 0, "Closes": to == len(l.rows), "Count": short(l.total),
			})}
			if to == len(l.rows) {
				step.Figure, step.GivesAnswer = l.figure(), l.total.Cmp(w.total) == 0
			}
			steps = append(steps, step)
		}
	}
	if program, err := w.Program(); err == nil && w.routes == nil {
		steps = append(steps, task.Step{Note: program})
	}
	return append(steps, task.Step{Note: w.say("exam/23-teach.answer")})
}
