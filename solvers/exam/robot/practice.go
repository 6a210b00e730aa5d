package robot

import (
	"context"
	"math/rand/v2"
	"strconv"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Generate makes a small field with walls at level 1, and at level 2 a full one
// that may have several finishes. Level 3 starts in any corner, or in any cell
// with no way in. The field is random, so every task is unusual.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	side, heading := exam.Between(dice, 6, 8), plus(right, down)
	r := rules{walls: true, gain: here, asked: []figure{best(expr.Max), best(expr.Min)}}
	if order.Level >= task.ExamLevel {
		side, r.finish.walled = exam.Between(dice, 16, 20), order.Level > task.ExamLevel || dice.IntN(3) > 0
	}
	if order.Level > task.ExamLevel {
		heading, r.start.walled = task.Spot{Row: exam.Pick(dice, 1, -1), Column: exam.Pick(dice, 1, -1)}, dice.IntN(2) == 0
		dice.Shuffle(len(r.asked), func(i, j int) { r.asked[i], r.asked[j] = r.asked[j], r.asked[i] })
	}
	r.moves = []move{{by: task.Spot{Column: heading.Column}}, {by: task.Spot{Row: heading.Row}}}
	r.start.side, r.finish.side = pick(r.start.walled, task.Spot{}, opposite(heading)), pick(r.finish.walled, task.Spot{}, heading)
	for ctx.Err() == nil {
		table := randomField(dice, side, r)
		if !instructive(table, r) {
			continue
		}
		data, err := table.XLSX(5)
		return task.Exercise{
			Statement: task.Say("exam/18-practice.statement", exam.With(directionArgs(heading), task.Args{
				"Side": side, "DeadEnds": r.finish.walled, "AnyStart": r.start.walled, "Greatest": r.asked[0].route == expr.Max,
			})),
			Files: []task.File{{Name: exam.FileName(dice, "18", "xlsx"), Data: data}},
		}, err
	}
	return task.Exercise{}, ctx.Err()
}

// readField reads a table that is all field.
func readField(table attachment.Table, r rules) (grid, error) {
	return readGrid(table, span(0, len(table)), span(0, len(table[0])), wanted{walls: r.walls, shaded: r.shaded})
}

// instructive asks for a field that has a route, and on which no known slip
// gives the right answer.
func instructive(table attachment.Table, r rules) bool {
	g, err := readField(table, r)
	if err != nil {
		return false
	}
	w, err := problem{rules: r, grid: g}.work()
	if err != nil {
		return false
	}
	for _, slip := range w.Slips() {
		canShow := slip.Mistake != "18-cut-off" && (slip.Mistake != "18-finish" || r.finish.walled)
		if canShow && slip.Answer() == w.Answer() {
			return false
		}
	}
	return w.numbers[0] != w.numbers[1] && (len(w.starts) > 1) == r.start.walled
}

func randomField(dice *rand.Rand, side int, r rules) attachment.Table {
	table := make(attachment.Table, side)
	for row := range table {
		table[row] = make([]attachment.Cell, side)
		for column := range table[row] {
			table[row][column].Text = strconv.Itoa(exam.Between(dice, 1, 99))
		}
	}
	for i := range side {
		table[0][i].Top, table[side-1][i].Bottom = attachment.Thick, attachment.Thick
		table[i][0].Left, table[i][side-1].Right = attachment.Thick, attachment.Thick
	}
	// Two walls that meet ahead of a cell make it a dead end, and behind it a start.
	order, _ := r.sweep()
	for range side / 3 {
		row, column := exam.Between(dice, 1, side-2), exam.Between(dice, 1, side-2)
		heading := pick(r.start.walled && dice.IntN(2) == 0, opposite(order.heading), order.heading)
		across := dice.IntN(2) == 0
		for i := range exam.Between(dice, 2, side/3+1) {
			if at := column - i*heading.Column; (across || r.finish.walled) && at >= 0 && at < side {
				upper := row + min(heading.Row, 0)
				table[upper][at].Bottom, table[upper+1][at].Top = attachment.Thick, attachment.Thick
			}
			if at := row - i*heading.Row; (!across || r.finish.walled) && at >= 0 && at < side {
				first := column + min(heading.Column, 0)
				table[at][first].Right, table[at][first+1].Left = attachment.Thick, attachment.Thick
			}
		}
	}
	return table
}
