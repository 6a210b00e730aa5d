package processes

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Generate asks for the total time at level 1, for a count or a time on the
// earliest schedule at level 2, and for a window that needs delays at level 3.
// The table is random, so every task is unusual.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		p, asks := randomProblem(dice, order.Level)
		w, err := p.work(ctx, maxPythonWork)
		if err != nil || w.answer < 3 || w.Slips()[0].Answer() == w.Answer() {
			continue // on such a table the commonest slip would go unnoticed
		}
		data, err := p.table().XLSX(16)
		return task.Exercise{
			Statement: task.Say("exam/22-practice.statement", task.Args{"Count": len(p.list), "Question": asks}),
			Files:     []task.File{{Name: exam.FileName(dice, "22", "xlsx"), Data: data}},
		}, err
	}
	return task.Exercise{}, ctx.Err()
}

func randomProblem(dice *rand.Rand, level int) (problem, task.Note) {
	p := problem{rules: rules{timing: earliest}}
	if level <= 1 {
		p.list = randomList(dice, exam.Between(dice, 8, 11), 1)
		return p, task.Say("exam/22-practice.total", nil)
	}
	if level >= 3 {
		p.list = randomList(dice, exam.Between(dice, 11, 13), 101)
		p.goal, p.timing = window, exam.Pick(dice, anyTime, withinSlack)
		return p, task.Say("exam/22-practice.window", task.Args{"Slack": p.timing == withinSlack})
	}
	p.list = randomList(dice, exam.Between(dice, 18, 24), 101)
	length := int(p.scheduled(slices.Max).length())
	at := int64(exam.Between(dice, length/3, 2*length/3))
	switch dice.IntN(3) {
	case 0:
		p.k = int64(exam.Between(dice, 10, 15))
		return p, task.Say("exam/22-practice.some", task.Args{"K": p.k})
	case 1:
		p.goal, p.bounds[0] = count, bound{set: true, edge: end, upper: true, time: at}
		return p, task.Say("exam/22-practice.done", task.Args{"At": at})
	}
	p.question = runningAt(at)
	return p, task.Say("exam/22-practice.running", task.Args{"At": at})
}

// randomList makes processes that depend on a few of those just before them.
func randomList(dice *rand.Rand, size int, firstID int64) list {
	l := make(list, size)
	for i := range l {
		l[i] = process{id: firstID + int64(i), duration: int64(exam.Between(dice, 2, 15))}
		if recent := min(i, 6); i >= 2 {
			for _, back := range dice.Perm(recent)[:exam.Pick(dice, 0, 1, 1, 2, 2)] {
				l[i].needs = append(l[i].needs, i-1-back)
			}
		}
	}
	return l
}

// table has the exam's columns. Its header is data, which the reader reads back.
func (p problem) table() attachment.Table {
	table := attachment.Table{{{Text: "ID"}, {Text: "Время (мс)"}, {Text: "Зависит от"}}}
	for _, process := range p.list {
		needs := "0"
		if len(process.needs) > 0 {
			needs = strings.Join(listed(p.ids(process.needs)), "; ")
		}
		table = append(table, []attachment.Cell{
			{Text: strconv.FormatInt(process.id, 10)}, {Text: strconv.FormatInt(process.duration, 10)}, {Text: needs},
		})
	}
	return table
}
