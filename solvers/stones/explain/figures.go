package explain

import (
	"cmp"
	"fmt"
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// The marks of a finished game, and the text of a cell that stands for a gap.
const (
	markWon  = "■"
	markLost = "□"
	gap      = "…"
)

func (t *tutor) outcome(p game.Position, depth int) game.Outcome {
	outcome, err := t.search.Outcome(p, depth)
	t.fail(err)
	return outcome
}

// cell marks a position, as far as a depth shows.
func (t *tutor) cell(p game.Position, depth int) task.Cell {
	cell := marked(t.outcome(p, depth))
	if outcome, over := t.Over(p); over {
		cell = finished(outcome.Result == game.Loss)
	}
	cell.Text = t.Position(p)
	return cell
}

func finished(lastWon bool) task.Cell {
	if lastWon {
		return task.Cell{Mark: markWon, Tone: task.Finished}
	}
	return task.Cell{Mark: markLost, Tone: task.Finished}
}

func marked(o game.Outcome) task.Cell {
	if o.Result == game.Open {
		return task.Cell{}
	}
	return task.Cell{Mark: markOf(o), Tone: [...]task.Tone{game.Win: task.Win, game.Loss: task.Loss}[o.Result], Level: o.Moves}
}

// legend explains the marks that these cells use. The deep ones share an entry.
func legend(cells []task.Cell) (entries []task.LegendEntry) {
	const deep = 3
	framed := slices.ContainsFunc(cells, func(c task.Cell) bool { return c.Focus })
	cells = slices.DeleteFunc(slices.Clone(cells), func(c task.Cell) bool { return c.Mark == "" })
	slices.SortStableFunc(cells, func(a, b task.Cell) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.Tone, b.Tone), cmp.Compare(a.Mark, b.Mark))
	})
	for _, cell := range cells {
		sample := task.Cell{Mark: cell.Mark, Tone: cell.Tone, Level: cell.Level}
		if slices.ContainsFunc(entries, func(e task.LegendEntry) bool {
			return e.Sample == sample || (e.Sample.Tone == cell.Tone && e.Sample.Level >= deep)
		}) {
			continue
		}
		key := [...]string{task.Finished: "stones/figures.finished", task.Win: "stones/figures.win", task.Loss: "stones/figures.loss"}[cell.Tone]
		entries = append(entries, task.LegendEntry{Sample: sample, Meaning: task.Say(key, task.Args{"Moves": cell.Level, "Won": cell.Mark == markWon})})
	}
	if framed {
		entries = append(entries, task.LegendEntry{Sample: task.Cell{Focus: true}, Meaning: task.Say("stones/figures.focus", nil)})
	}
	return entries
}

// figure draws the marks made so far: a number line for one row, else a table.
func (t *tutor) figure(r *row, others []*row, focus game.Set) task.Figure {
	if t.err != nil {
		return nil
	}
	if !t.onLine() {
		return t.table(append([]*row{r}, others...), focus)
	}
	const mostCells = 44
	var line task.NumberLine
	for _, run := range spread(t.runs([]*row{r}, focus, mostCells), mostCells) {
		cell := t.runCell(r, run, focus)
		cell.Text = runText(run)
		line.Cells = append(line.Cells, cell)
	}
	line.Legend = legend(line.Cells)
	return line
}

// table has the start's own row first; the focus is on that one.
func (t *tutor) table(rows []*row, focus game.Set) task.Figure {
	const mostTableCells = 120
	mostColumns := min(mostTableCells/len(rows), 26)
	runs := slices.DeleteFunc(t.runs(rows, focus, mostColumns), func(run game.Range) bool {
		return run != skipped && t.LastAlwaysWins() && !slices.ContainsFunc(rows, func(r *row) bool { return r.live.Contains(run.Min) })
	})
	if len(runs) == 0 {
		return nil
	}
	table := task.PositionTable{
		RowTitle: task.Say("stones/figures.position", nil), ColumnTitle: task.Say("stones/figures.values-of", task.Args{"Name": t.name()}),
	}
	for _, run := range runs {
		table.Columns = append(table.Columns, runText(run))
	}
	for _, each := range rows {
		var cells []task.Cell
		for _, run := range runs {
			cells = append(cells, t.runCell(each, run, focus))
		}
		table.Rows, table.Cells, focus = append(table.Rows, wording.StartForm(each.start)), append(table.Cells, cells), nil
	}
	table.Legend = legend(slices.Concat(table.Cells...))
	return table
}

// skipped is the run that stands for those left out.
var skipped = game.Range{Min: -1, Max: -1}

func runText(run game.Range) string {
	switch {
	case run == skipped:
		return gap
	case run.Max == game.Infinity:
		return fmt.Sprint("≥ ", run.Min)
	case run.Min == run.Max:
		return fmt.Sprint(run.Min)
	}
	return fmt.Sprint(run.Min, "–", run.Max)
}

func (t *tutor) runCell(r *row, run game.Range, focus game.Set) task.Cell {
	if run == skipped {
		return task.Cell{}
	}
	if outcome, over := t.Over(r.start.At(game.Values{run.Min})); over {
		return finished(outcome.Result == game.Loss)
	}
	var cell task.Cell
	for _, each := range r.levels {
		if each.values.Contains(run.Min) {
			cell = marked(each.Outcome)
		}
	}
	cell.Focus = focus.Contains(run.Min)
	return cell
}

// runs cuts the range wherever a mark or the focus changes in some row. If they
// are too many, those nearest to the answer stay.
func (t *tutor) runs(rows []*row, focus game.Set, most int) []game.Range {
	whole, sets := rows[0].start.Unknowns[0].Range, []game.Set{focus}
	whole = t.shown(rows[0], whole)
	for _, r := range rows {
		sets = append(sets, r.live, t.among(r.start, game.Set{whole}.Except(r.live), game.V(0)))
		for _, each := range r.levels {
			sets = append(sets, each.values)
		}
	}
	cuts := []int64{whole.Min}
	for _, part := range slices.Concat(sets...) {
		for _, cut := range []int64{part.Min, min(part.Max, game.Infinity-1) + 1} {
			if whole.Contains(cut) && cut != game.Infinity {
				cuts = append(cuts, cut)
			}
		}
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	runs := make([]game.Range, len(cuts))
	for i, cut := range cuts {
		if runs[i] = (game.Range{Min: cut, Max: whole.Max}); i > 0 {
			runs[i-1].Max = cut - 1
		}
	}
	if len(runs) <= most {
		return runs
	}
	centre := 0
	var answer game.Set
	if t.asked.Report.Fold == game.List && len(t.asked.Start.Unknowns) == 1 {
		answer = game.SetOf(t.asked.Answer...)
	}
	if near := slices.Concat(answer.Intersect(focus), t.fit.Intersect(focus), focus, answer, t.fit); len(near) > 0 {
		centre, _ = slices.BinarySearch(cuts, near[0].Min)
	}
	first := min(max(centre-most/2, 0), len(runs)-most)
	kept := runs[first : first+most]
	if first > 0 {
		kept[0] = skipped
	}
	if first+most < len(runs) {
		kept[most-1] = skipped
	}
	return kept
}

// shown cuts off the far end of a row where the winner depends on, say, parity.
func (t *tutor) shown(r *row, whole game.Range) game.Range {
	const finishedShown = 4
	if len(r.live) > 0 && slices.ContainsFunc(t.WinIf, func(test game.Test) bool { return test.Is > game.Exactly }) {
		whole.Min = max(whole.Min, r.live[0].Min-finishedShown)
		if !r.live.Infinite() {
			whole.Max = max(min(whole.Max, r.live[len(r.live)-1].Max+finishedShown), whole.Min)
		}
	}
	return whole
}

// spread gives each number of the short runs a cell of its own, while there is room.
func spread(runs []game.Range, most int) []game.Range {
	// Only a few numbers of three digits or more are worth their width.
	const few, wide = 6, 100
	for _, longest := range []int64{30, few, 2} {
		var cells []game.Range
		for _, run := range runs {
			if run == skipped || run.Max-run.Min >= longest || (run.Min >= wide && run.Max-run.Min >= few) {
				cells = append(cells, run)
				continue
			}
			for value := run.Min; value <= run.Max; value++ {
				cells = append(cells, game.Range{Min: value, Max: value})
			}
		}
		if len(cells) <= most {
			return cells
		}
	}
	return runs
}
