package explain

import (
	"fmt"
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// pairs is for two unknowns. It works one row of the table, where the first of
// them is fixed, and then lists the other rows.
func (t *tutor) pairs() []task.Step {
	witnesses := t.witnesses()
	if len(witnesses) == 0 || !t.known || len(t.asked.Conditions) == 0 {
		return nil
	}
	one := t.inRow(witnesses[0][0])
	steps, _ := one.derive()
	t.fail(one.err)
	first, second := t.start.Unknowns[0].Name, t.start.Unknowns[1].Name
	plan := task.Say("stones/levels.pairs-plan", task.Args{
		"Question": t.Question(t.asked.Question), "Row": first, "Column": second, "Form": wording.StartForm(one.start),
	})
	rows := task.Step{Note: paragraphs(t.pairRows(witnesses[0][0]), t.conclusion(nil)), Figure: t.pairTable(witnesses[0])}
	for i := range steps {
		steps[i].Figure = nil
	}
	return slices.Concat([]task.Step{{Note: plan}}, steps, []task.Step{rows}, t.check())
}

// inRow is the tutor of the same question with the first unknown fixed.
func (t *tutor) inRow(value int64) *tutor {
	one := *t
	one.start = game.Start{Unknowns: t.start.Unknowns[1:], Only: t.start.Only}
	for _, pile := range t.start.Piles {
		if pile.Of == 0 {
			pile = game.Fixed(pile.Plus + pile.Times*value)
		}
		pile.Of = 0
		one.start.Piles = append(one.start.Piles, pile)
	}
	if !one.findFit() {
		one.fail(errUnfit)
	}
	return &one
}

// pairRows lists the rows that hold a pair that fits, around the witness's.
func (t *tutor) pairRows(witness int64) task.Note {
	const mostLines = 12
	var rows game.Set
	for _, block := range t.blocks() {
		rows = rows.Union(game.Set{block[0]})
	}
	if t.err != nil {
		return task.Note{}
	}
	before := game.Set{{Max: witness}}.Intersect(rows).Greatest(mostLines / 2)
	shown := rows.Intersect(game.Set{{Min: before[0], Max: game.Infinity}}).Least(mostLines)
	if rows.Count() <= mostLines {
		shown = rows.Least(mostLines)
	}
	var lines []task.Note
	for _, value := range shown {
		one := t.inRow(value)
		if t.fail(one.err); t.err != nil {
			return task.Note{}
		}
		args := task.Args{"Row": fmt.Sprintf("%s = %d", t.name(), value), "Values": one.fewValues(one.fit), "Count": one.fit.Count()}
		args["Counts"] = t.asked.Report.Pick == game.All && t.asked.Report.Fold == game.Count
		args["Total"] = one.start.At(game.Values{one.fit[0].Min}).Total()
		if t.asked.Report.Pick == game.Greatest && !one.fit.Infinite() {
			args["Total"] = one.start.At(game.Values{one.fit[len(one.fit)-1].Max}).Total()
		}
		args["Greatest"] = t.asked.Report.Pick == game.Greatest
		lines = append(lines, task.Say("stones/levels.pair-row", args))
	}
	return task.Say("stones/levels.pair-rows", task.Args{
		"Lines": lines, "More": rows.Count() > mostLines && !rows.Infinite(), "Rows": rows.Count(),
	})
}

// pairTable shows the part of the table around a pair.
func (t *tutor) pairTable(centre game.Values) task.Figure {
	const rows, columns = 9, 13
	deepest, endless := t.goal()
	if endless {
		deepest.Moves = game.AnyDepth
	}
	around := func(i int, count int64) []int64 {
		stated := t.start.Unknowns[i].Range
		stated.Min = max(stated.Min, centre[i]-count/2)
		return game.Set{stated}.Least(int(count))
	}
	title := func(i int) task.Note {
		return task.Say("stones/figures.values-of", task.Args{"Name": t.start.Unknowns[i].Name})
	}
	table := task.PositionTable{RowTitle: title(0), ColumnTitle: title(1)}
	for _, second := range around(1, columns) {
		table.Columns = append(table.Columns, fmt.Sprint(second))
	}
	for _, first := range around(0, rows) {
		var cells []task.Cell
		for _, second := range around(1, columns) {
			p := t.start.At(game.Values{first, second})
			cell := t.cell(p, deepest.Moves)
			cell.Text = ""
			cell.Focus = t.Allows(t.start, game.Values{first, second}) &&
				!slices.ContainsFunc(t.asked.Conditions, func(c game.Condition) bool { return !t.meets(p, c) })
			cells = append(cells, cell)
		}
		table.Rows, table.Cells = append(table.Rows, fmt.Sprint(first)), append(table.Cells, cells)
	}
	table.Legend = legend(slices.Concat(table.Cells...))
	return table
}
