package sorting

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// handSize is how many records can be worked by hand.
const handSize = 8

// fileSizes are by level.
var fileSizes = [...]int{1: 40, 2: 1000, 3: 5000}

// Generate gives one sort at level 1, the exam's recent stories at level 2,
// and stories with several stages at level 3.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	ofLevel := slices.DeleteFunc(slices.Clone(families), func(f *family) bool { return f.level != order.Level })
	for ctx.Err() == nil {
		p := exam.Pick(dice, ofLevel...).practice(dice)
		small, hasSmall := p.redraft(dice, handSize, nil)
		whole, hasWhole := p.redraft(dice, fileSizes[order.Level], nil)
		if !hasSmall || !hasWhole {
			continue
		}
		name := exam.FileName(dice, "26", "txt")
		statement := task.Say("exam/26-read.practice", task.Args{
			"Name": name, "Rules": whole.Restate(), "Asks": whole.Asks(), "Example": small.data.text(), "Answer": small.Answer(),
		})
		return task.Exercise{Statement: statement, Files: []task.File{{Name: name, Data: []byte(whole.data.text() + "\n")}}}, nil
	}
	return task.Exercise{}, ctx.Err()
}

// practice is a problem that has no data yet.
func (f *family) practice(dice *rand.Rand) problem {
	p := problem{family: f, header: f.header, columns: f.columns, asked: f.quantities[:2], rules: f.usual(dice)}
	for _, name := range f.optional {
		p.rules[name] += 0
	}
	for _, name := range f.header {
		if name != total && name != cost {
			p.rules[name] = fromFile
		}
	}
	return p
}

// maxDraws bounds the search for data that has an answer.
const maxDraws = 60

// redraft solves the problem on n new records. Of the draws it takes the first on which most of the slips show.
func (p problem) redraft(dice *rand.Rand, n int, slips []slip) (best worked, found bool) {
	shown := -1
	for draw := 0; draw < maxDraws && shown < len(slips); draw++ {
		w, err := p.drawn(dice, n).work()
		if err != nil {
			continue
		}
		failing := 0
		for _, s := range slips {
			if wrong := w.answerWith(s); wrong != "" && wrong != w.Answer() {
				failing++
			}
		}
		if failing > shown {
			best, shown = w, failing
		}
	}
	return best, shown >= 0
}

// width is a rule that tells a draft how many columns to roll.
const width term = "width"

func (p problem) drawn(dice *rand.Rand, n int) problem {
	r, order := maps.Clone(p.rules), p.order()
	r[total], r[width] = int64(n), int64(len(p.columns))
	all := p.family.draft(dice, r, n)
	dice.Shuffle(n, func(i, j int) { all[i], all[j] = all[j], all[i] })
	// A small file keeps the lines of the large one, so that the same program reads both.
	if p.data = (data{headerLines: p.data.headerLines}); p.data.headerLines == nil {
		p.data.headerLines = p.lineUp()
	}
	for _, each := range all {
		laid := make(record, len(order))
		for from, to := range order {
			laid[to] = each[from]
		}
		p.data.records = append(p.data.records, laid)
	}
	for _, name := range p.header {
		if name == cost {
			r[cost] = 10 * roll(dice, 1, 5)
		}
		p.data.header = append(p.data.header, r[name])
	}
	for name, value := range p.rules {
		if value != fromFile {
			p = p.with(name, r[name])
		}
	}
	return p
}
