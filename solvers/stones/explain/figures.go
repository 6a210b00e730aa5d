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
	struck := slices.ContainsFunc(cells, func(c task.Cell) bool { return c.Struck })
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
		keys := [...]string{task.Finished: "stones/figures.finished", task.Win: "stones/figures.win", task.Loss: "stones/figures.loss"}
		meaning := task.Say(keys[cell.Tone], task.Args{"Moves": cell.Level, "Won": cell.Mark == markWon})
		entries = append(entries, task.LegendEntry{Sample: sample, Meaning: meaning})
	}
	if struck {
		entries = append(entries, task.LegendEntry{Sample: task.Cell{Struck: true}, Meaning: task.Say("stones/figures.struck", nil)})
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
		return t.table(append([]*row{r}, others...), r, focus)
	}
	return t.lineFigure(r, focus)
}

// table has the start's own row first. The focus and the sketch are on the worked row.
func (t *tutor) table(rows []*row, worked *row, focus game.Set) task.Figure {
	const mostTableCells = 120
	mostColumns := min(mostTableCells/len(rows), 26)
	runs := slices.DeleteFunc(t.window(t.runs(rows, focus), focus, mostColumns), func(run game.Range) bool {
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
			if each == worked {
				cells = append(cells, t.runCell(each, run, focus, t.sketch.struck))
			} else {
				cells = append(cells, t.runCell(each, run, nil, nil))
			}
		}
		table.Rows, table.Cells = append(table.Rows, wording.StartForm(each.start)), append(table.Cells, cells)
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
	case run.Min == 0 && run.Max > 1:
		return fmt.Sprint("≤ ", run.Max)
	}
	return fmt.Sprint(run.Min, "–", run.Max)
}

func (t *tutor) runCell(r *row, run game.Range, focus, struck game.Set) task.Cell {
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
	cell.Focus, cell.Struck = focus.Contains(run.Min), struck.Contains(run.Min)
	return cell
}

// runs cuts the range wherever the look of a cell changes in some row, and round
// the values that are to stand alone.
func (t *tutor) runs(rows []*row, focus game.Set, alone ...int64) []game.Range {
	whole, sets := t.shown(rows[0], rows[0].start.Unknowns[0].Range), []game.Set{focus, t.sketch.struck}
	for _, value := range alone {
		sets = append(sets, game.SetOf(value))
	}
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
	return runs
}

// window keeps, of too many runs, those nearest to the values that the step works
// through, or else to the answer.
func (t *tutor) window(runs []game.Range, focus game.Set, most int, worked ...int64) []game.Range {
	if len(runs) <= most {
		return runs
	}
	centre := 0
	var answer game.Set
	if t.asked.Report.Fold == game.List && len(t.asked.Start.Unknowns) == 1 {
		answer = game.SetOf(t.asked.Answer...)
	}
	if near := slices.Concat(answer.Intersect(focus), game.SetOf(worked...), t.fit.Intersect(focus), focus, answer, t.fit); len(near) > 0 {
		centre = slices.IndexFunc(runs, func(run game.Range) bool { return run.Max >= near[0].Min })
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
