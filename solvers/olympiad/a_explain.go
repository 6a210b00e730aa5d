package olympiad

import (
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/task"
)

const (
	quarterTurn = 90
	// phoneColumns is about as many fixed-width characters as a phone shows.
	phoneColumns  = 30
	placesPerStep = 15
	mostPlaces    = 3 * placesPerStep
)

func (r tilesResult) hints() []task.Hint {
	return []task.Hint{
		hint("olympiad/a.hint-idea", nil),
		question("olympiad/a.hint-turns", "olympiad/a.hint-turns-why",
			task.Args{"Hand": strings.Join(r.hand, "\n"), "Turns": len(r.turns), "Pictures": r.drawTurns()}, int64(len(r.turns))),
		question("olympiad/a.hint-grid", "olympiad/a.hint-grid-why", task.Args{
			"N": len(r.hand) + 2, "Pitch": len(r.hand) + 1, "Width": r.board.columns*(len(r.hand)+1) + 1, "Columns": r.board.columns,
		}, int64(r.board.columns)),
		hint("olympiad/a.hint-places", nil),
		hint("olympiad/a.hint-algorithm", nil),
		hint("olympiad/a.hint-answer", task.Args{"Moves": r.moves}),
	}
}

func (r tilesResult) explain() []task.Step {
	plan := r.drawPlan()
	steps := []task.Step{
		step("olympiad/a.step-turns", task.Args{"Turns": len(r.turns), "Pictures": r.drawTurns()}),
		step("olympiad/a.step-places", task.Args{
			"Places": len(r.openings), "Rows": r.board.rows, "Columns": r.board.columns, "Plan": plan, "Drawn": plan != "",
		}),
	}
	if clash, found := r.firstClash(); found {
		steps = append(steps, clash)
	}
	steps = append(steps, r.listMoves()...)
	byTurn := make([]task.Note, len(r.turns))
	for turn := range byTurn {
		moves := r.movesWhere(func(_ place, each int) bool { return each == turn })
		byTurn[turn] = task.Say("olympiad/a.by-turn", task.Args{"Angle": turn * quarterTurn, "Moves": moves})
	}
	return append(steps, step("olympiad/a.step-total", task.Args{"ByTurn": byTurn, "Moves": r.moves}))
}

// drawTurns sets the different pictures side by side under their angles.
func (r tilesResult) drawTurns() string {
	width := max(len(r.hand), len("270")+1) + 2
	perBand := len(r.turns)
	if perBand*width > phoneColumns {
		perBand = 2
	}
	var bands []string
	for first := 0; first < len(r.turns); first += perBand {
		lines := make([]string, 1+len(r.hand))
		for turn := first; turn < first+perBand; turn++ {
			lines[0] += fmt.Sprintf("%-*s", width, fmt.Sprint(turn*quarterTurn, "°"))
			for i, row := range r.turns[turn] {
				lines[1+i] += fmt.Sprintf("%-*s", width, row)
			}
		}
		for i := range lines {
			lines[i] = strings.TrimRight(lines[i], " ")
		}
		bands = append(bands, strings.Join(lines, "\n"))
	}
	return strings.Join(bands, "\n\n")
}

// drawPlan gives a character to each place, or nothing if a phone could not show that.
func (r tilesResult) drawPlan() string {
	if max(r.board.rows, r.board.columns)+2 > phoneColumns {
		return ""
	}
	plan := make([][]byte, r.board.rows+2)
	for row := range plan {
		plan[row] = slices.Repeat([]byte{emptySpace}, r.board.columns+2)
	}
	for p := range r.board.tiles {
		plan[p.row][p.column] = '#'
	}
	for _, open := range r.openings {
		plan[open.place.row][open.place.column] = digits[len(open.turns)]
	}
	lines := make([]string, len(plan))
	for row, cells := range plan {
		lines[row] = string(cells)
		if 2*len(cells) <= phoneColumns {
			lines[row] = strings.Join(strings.Split(lines[row], ""), " ")
		}
	}
	return strings.Join(lines, "\n")
}

// firstClash shows how one turn is ruled out at one place.
func (r tilesResult) firstClash() (task.Step, bool) {
	for _, open := range r.openings {
		for turn, picture := range r.turns {
			if side, found := r.board.clash(open.place, picture); found {
				return step("olympiad/a.step-clash", task.Args{
					"Row": open.place.row, "Column": open.place.column, "Angle": turn * quarterTurn, "Side": side,
					"Own": picture.side(side), "Other": r.board.tiles[open.place.beside(side)].side(opposite(side)),
				}), true
			}
		}
	}
	return task.Step{}, false
}

func (r tilesResult) listMoves() []task.Step {
	useful := slices.DeleteFunc(slices.Clone(r.openings), func(open opening) bool { return len(open.turns) == 0 })
	shown := useful[:min(len(useful), mostPlaces)]
	var steps []task.Step
	for page := range slices.Chunk(shown, placesPerStep) {
		lines := make([]task.Note, len(page))
		for i, open := range page {
			angles := make([]string, len(open.turns))
			for j, turn := range open.turns {
				angles[j] = fmt.Sprint(turn*quarterTurn, "°")
			}
			lines[i] = task.Say("olympiad/a.place", task.Args{"Row": open.place.row, "Column": open.place.column, "Angles": angles})
		}
		unlisted := 0
		if (len(steps)+1)*placesPerStep >= len(shown) {
			unlisted = len(useful) - len(shown)
		}
		steps = append(steps, step("olympiad/a.step-moves", task.Args{"First": len(steps) == 0, "Places": lines, "Unlisted": unlisted}))
	}
	return steps
}
