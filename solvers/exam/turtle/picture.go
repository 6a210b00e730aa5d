package turtle

import (
	"math"

	"egebot/solvers/task"
)

// maxLattice is the widest view in which lattice points can be told apart.
const maxLattice = 70

func plotted(l lines) []task.Stroke {
	strokes := make([]task.Stroke, len(l))
	for i, s := range l {
		strokes[i] = task.Stroke{From: task.Place{X: s.from.x, Y: s.from.y}, To: task.Place{X: s.to.x, Y: s.to.y}}
	}
	return strokes
}

// picture shows the whole drawing or, if that is too large for its lattice, the region.
func (w *worked) picture() task.Figure {
	low, high := w.drawn.bounds()
	fits := func() bool { return max(high.x-low.x, high.y-low.y) <= maxLattice }
	if !fits() && len(w.edge) > 0 {
		low, high = w.edge.bounds()
	}
	plane := task.Plane{Low: task.Place{X: low.x, Y: low.y}, High: task.Place{X: high.x, Y: high.y}, Lattice: fits()}
	for _, f := range w.figures {
		plane.Figures = append(plane.Figures, plotted(f.drawn))
	}
	explain := func(sample task.Cell, meaning task.Note) {
		plane.Legend = append(plane.Legend, task.LegendEntry{Sample: sample, Meaning: meaning})
	}
	if w.region != wholeTrace {
		plane.Region = plotted(w.edge)
		explain(task.Cell{Tone: task.Win}, task.Say("exam/6-teach.legend-region", nil))
	}
	if !w.countsPoints() || !plane.Lattice {
		return plane
	}
	for x := math.Ceil(low.x); x <= high.x; x++ {
		for y := math.Ceil(low.y); y <= high.y; y++ {
			switch p := (point{x, y}); {
			case w.counts(p):
				plane.Counted = append(plane.Counted, task.Place{X: x, Y: y})
			case w.drawn.distance(p) < touch && w.placeOf(p) != outside:
				plane.Skipped = append(plane.Skipped, task.Place{X: x, Y: y})
			}
		}
	}
	if explain(task.Cell{Mark: "●"}, task.Say("exam/6-teach.legend-counted", nil)); len(plane.Skipped) > 0 {
		explain(task.Cell{Mark: "○"}, task.Say("exam/6-teach.legend-skipped", nil))
	}
	return plane
}
