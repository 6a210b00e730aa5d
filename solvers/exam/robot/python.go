package robot

import (
	"fmt"
	"strings"

	"egebot/solvers/task"
)

// maxEmbedded is how much data fits one message beside the program.
const maxEmbedded = 2800

// Program holds the field itself where that fits a message. The walls are
// always in it, since a table saved as text loses them.
func (w worked) Program() (task.Note, error) {
	var rows, walls, moves, picks []string
	for _, values := range w.values {
		rows = append(rows, strings.Trim(fmt.Sprint(values), "[]"))
	}
	for _, pair := range w.wallList() {
		// The midpoint of two neighbours, doubled, names the side between them.
		walls = append(walls, fmt.Sprintf("(%d,%d)", pair[0].Row+pair[1].Row, pair[0].Column+pair[1].Column))
	}
	for _, move := range w.moves() {
		moves = append(moves, fmt.Sprintf("(%d, %d)", move.Row, move.Column))
	}
	for _, extreme := range w.asked {
		picks = append(picks, "solve("+extreme.Python()+")")
	}
	if w.counting() {
		picks = []string{"solve(sum)"}
	}
	field, wallSet := strings.Join(rows, "\n"), strings.Join(walls, ",")
	if len(wallSet) > maxEmbedded {
		return task.Note{}, task.Refuse("exam/18-code.too-long", nil)
	}
	gain := [...]string{
		coins: "a[y][x]", differences: "abs(a[y][x] - a[r][c])",
		rises: "(a[y][x] if a[y][x] > a[r][c] else -a[y][x])", looseRises: "(a[y][x] if a[y][x] >= a[r][c] else -a[y][x])",
	}[w.score]
	start, end := w.start(), w.corner(w.heading)
	return task.Say("exam/18-code.program", task.Args{
		"Embedded": len(field)+len(wallSet) <= maxEmbedded, "Field": field, "Walls": wallSet, "Moves": moves,
		"Start": fmt.Sprint(start.Row, ", ", start.Column), "First": fmt.Sprintf("a[%d][%d]", start.Row, start.Column),
		"End": fmt.Sprint(end.Row, ", ", end.Column), "DeadEnds": w.deadEnds, "HasClosed": w.hasClosed, "Closed": w.closedValue,
		"Down": w.heading.Row > 0, "Right": w.heading.Column > 0, "Gain": gain, "Counting": w.counting(), "Picks": picks,
	}), nil
}
