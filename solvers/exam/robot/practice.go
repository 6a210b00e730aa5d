package robot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Generate makes a small field with walls at level 1, a full one that starts in
// any corner at level 2, and one with several finishes at level 3. The field is
// random, so every task is unusual.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	r := rules{heading: task.Spot{Row: 1, Column: 1}, walls: true, deadEnds: order.Level >= 3, asked: []exam.Extreme{exam.Greatest, exam.Least}}
	side := exam.Between(dice, 6, 8)
	if order.Level >= 2 {
		side = exam.Between(dice, 14, 20)
		r.heading = task.Spot{Row: exam.Pick(dice, 1, -1), Column: exam.Pick(dice, 1, -1)}
		if dice.IntN(3) == 0 {
			r.asked = []exam.Extreme{exam.Least, exam.Greatest}
		}
	}
	for ctx.Err() == nil {
		table := randomField(dice, side, r)
		if !instructive(table, r) {
			continue
		}
		data, err := table.XLSX(5)
		args := r.headingArgs()
		args["Side"], args["DeadEnds"], args["Greatest"] = side, r.deadEnds, r.asked[0] == exam.Greatest
		return task.Exercise{
			Statement: task.Say("exam/18-practice.statement", args),
			Files:     []task.File{{Name: fmt.Sprintf("18-%04d.xlsx", dice.IntN(10_000)), Data: data}},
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
		if slip.Answer() == w.Answer() && (slip.Mistake != "18-finish" || r.deadEnds) {
			return false
		}
	}
	return w.tables[0].answer != w.tables[1].answer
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
	// Two walls that meet ahead of a cell make it a dead end.
	for range side / 3 {
		row, column := exam.Between(dice, 1, side-2), exam.Between(dice, 1, side-2)
		across := dice.IntN(2) == 0
		for i := range exam.Between(dice, 2, side/3+1) {
			if at := column - i*r.heading.Column; (across || r.deadEnds) && at >= 0 && at < side {
				upper := row + min(r.heading.Row, 0)
				table[upper][at].Bottom, table[upper+1][at].Top = attachment.Thick, attachment.Thick
			}
			if at := row - i*r.heading.Row; (!across || r.deadEnds) && at >= 0 && at < side {
				left := column + min(r.heading.Column, 0)
				table[at][left].Right, table[at][left+1].Left = attachment.Thick, attachment.Thick
			}
		}
	}
	return table
}
