package explain

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// mostArrows is how many moves a number line shows.
const mostArrows = 6

// sketch is what a step's working adds to its picture.
type sketch struct {
	moves []drawnMove
	// struck is the candidates that some move spoils.
	struck game.Set
}

type drawnMove struct {
	game.Step
	spoils bool
}

func (s *sketch) draw(step game.Step, spoils bool) {
	if move := (drawnMove{step, spoils}); len(s.moves) < mostArrows && !slices.Contains(s.moves, move) {
		s.moves = append(s.moves, move)
	}
}

// origins are the sizes of the first pile from which moves are drawn.
func (s *sketch) origins() (sizes []int64) {
	for _, move := range s.moves {
		sizes = append(sizes, move.From.Piles[0])
	}
	return sizes
}

// lineFigure draws one pile's marks, with the moves and the struck candidates of the sketch.
func (t *tutor) lineFigure(r *row, focus game.Set) task.Figure {
	var alone []int64
	for _, move := range t.sketch.moves {
		// A neighbour gets a cell of its own, or the arrow would seem to jump.
		from, to := move.From.Piles[0], move.To.Piles[0]
		if alone = append(alone, from); !t.over(move.To) && max(to-from, from-to) <= nearby {
			alone = append(alone, to)
		}
	}
	runs := t.runs([]*row{r}, focus, alone...)
	most := cellsInLine(runs)
	runs = spread(t.window(runs, focus, most, t.sketch.origins()...), most)
	var line task.NumberLine
	for _, run := range runs {
		cell := t.runCell(r, run, focus, t.sketch.struck)
		cell.Text = runText(run)
		line.Cells = append(line.Cells, cell)
	}
	cellOf := func(p game.Position) int {
		return slices.IndexFunc(runs, func(run game.Range) bool { return run.Contains(p.Piles[0]) })
	}
	for _, move := range t.sketch.moves {
		arrow := task.Arrow{From: cellOf(move.From), To: cellOf(move.To), Label: t.Sign(move.Step), Spoils: move.spoils}
		if arrow.From < 0 || arrow.To < 0 || arrow.From == arrow.To {
			continue
		}
		if target := runs[arrow.To]; target.Min != target.Max {
			arrow.Label = t.Arrow(move.Step)
		}
		line.Arrows = append(line.Arrows, arrow)
	}
	line.Legend = legend(line.Cells)
	return line
}

// nearby is the longest move whose end is worth a cell of its own.
const nearby = 10

// cellsInLine is how many cells of such numbers fit a picture.
func cellsInLine(runs []game.Range) int {
	switch greatest := runs[len(runs)-1].Min; {
	case greatest < 1000:
		return 22
	case greatest < 1_000_000:
		return 14
	}
	return 9
}

// spread gives each number of the short runs a cell of its own, while there is room.
func spread(runs []game.Range, most int) []game.Range {
	for _, longest := range []int64{6, 3, 2} {
		var cells []game.Range
		for _, run := range runs {
			if run == skipped || run.Max-run.Min >= longest {
				cells = append(cells, run)
				continue
			}
			for value := run.Min; value <= run.Max; value++ {
				cells = append(cells, game.Range{Min: value, Max: value})
			}
		}
		// Short of a full picture: ranges read better than two crowded rows.
		if len(cells) <= most*2/3 {
			return cells
		}
	}
	return runs
}
