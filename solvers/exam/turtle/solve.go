package turtle

import (
	"cmp"
	"context"
	"math"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxCountWork bounds the distances that are measured to count points.
const maxCountWork = 40_000_000

// errEmpty refuses the perimeter of a region that has no inside.
var errEmpty error = task.Refuse("exam/6-read.empty", nil)

// worked is a solved problem.
type worked struct {
	problem
	figures []figure
	// drawn is the whole trace, outlines are those of the figures, and edge is that of the region.
	drawn, edge lines
	outlines    []lines
	columns     []column
	// exact is the answer before rounding.
	exact  float64
	answer int64
	// work counts the distances that were measured.
	work int
}

// column counts the points that have one x.
type column struct{ x, count int64 }

func (p problem) Solve(ctx context.Context) (exam.Worked, error) { return p.solve(ctx) }

func (p problem) solve(ctx context.Context) (*worked, error) {
	w := &worked{problem: p}
	if err := w.draw(); err != nil {
		return nil, err
	}
	if err := w.findRegion(); err != nil {
		return nil, err
	}
	switch p.measure {
	case pointsInside, pointsOnEdge:
		if err := w.countPoints(ctx); err != nil {
			return nil, err
		}
	case area:
		w.exact = w.edge.area()
	case perimeter:
		w.exact = w.edge.length()
	case sides:
		w.exact = float64(len(w.edge.straightened()))
	}
	return w, w.round()
}

func (w *worked) round() error {
	// An area's error grows with its size.
	isExact := math.Abs(w.exact-math.Round(w.exact)) < touch+w.exact*1e-13
	switch {
	case isExact, w.rounding == toNearest:
		w.answer = whole(w.exact)
	case w.rounding == down:
		w.answer = int64(w.exact)
	default:
		return task.Refuse("exam/6-read.not-whole", nil)
	}
	return nil
}

func (w *worked) draw() (err error) {
	if w.figures, err = trace(w.start, w.program, false); err != nil {
		return err
	}
	for _, f := range w.figures {
		w.drawn = append(w.drawn, f.drawn...)
	}
	if len(w.drawn) == 0 {
		return task.Refuse("exam/6-read.nothing-drawn", nil)
	}
	if low, high := w.drawn.bounds(); w.byAxis && high.x > low.x {
		w.drawn = append(w.drawn, segment{point{low.x, 0}, point{high.x, 0}})
	}
	if !w.region.ofSeveral() {
		w.figures[0].drawn, w.figures[0].end = w.drawn, w.figures[len(w.figures)-1].end
		w.figures = w.figures[:1]
		return nil
	}
	if w.byLoops || len(w.figures) == 1 {
		if w.figures, err = trace(w.start, w.program, true); err != nil {
			return err
		}
	}
	if count := len(w.figures); count < 2 || w.figureCount != 0 && count != w.figureCount {
		return task.Refuse("exam/6-read.figure-count", task.Args{"Found": count})
	}
	return nil
}

func (w *worked) findRegion() error {
	if w.region == wholeTrace {
		n, err := netOf(w.drawn)
		w.edge = n.pieces()
		return err
	}
	for _, f := range w.figures {
		s, err := shapeOf(f.drawn)
		switch {
		case err != nil:
			return err
		case w.region == largestFace || w.region == smallestFace:
			return w.pickFace(s)
		case !s.isPlain() && w.region != outerContour, (w.measure == sides || w.onePiece) && len(s.faces) > 1:
			return task.Refuse("exam/6-read.crossing", nil)
		}
		w.outlines = append(w.outlines, s.outline)
	}
	var err error
	w.edge, err = combine(w.outlines, w.region.keeps)
	if err == nil && len(w.edge) == 0 && w.measure == perimeter {
		return errEmpty
	}
	return err
}

// pickFace refuses a tie of areas, unless it is the area that is asked for.
func (w *worked) pickFace(s shape) error {
	slices.SortFunc(s.faces, func(a, b lines) int { return cmp.Compare(a.area(), b.area()) })
	if w.region == largestFace {
		slices.Reverse(s.faces)
	}
	isTie := len(s.faces) > 1 && math.Abs(s.faces[0].area()-s.faces[1].area()) < doubt
	if s.nested || isTie && w.measure != area {
		return task.Refuse("exam/6-read.which-face", nil)
	}
	w.edge = s.faces[0]
	return nil
}

// place says where a point lies, from the outside in.
type place int

const (
	outside place = iota
	onEdge
	inside
)

func placeIn(edge lines, p point) place {
	switch {
	case edge.distance(p) < touch:
		return onEdge
	case edge.encloses(p):
		return inside
	}
	return outside
}

func (w *worked) placeOf(p point) place {
	if w.region != intersection {
		return placeIn(w.edge, p)
	}
	// Figures that only touch have common points, but no region.
	least := inside
	for _, outline := range w.outlines {
		least = min(least, placeIn(outline, p))
	}
	return least
}

func (w *worked) counts(p point) bool {
	switch where := w.placeOf(p); {
	case !w.signs.allow(p):
		return false
	case w.measure == pointsOnEdge:
		return where == onEdge
	case w.border == withEdge:
		return where != outside
	default:
		return where == inside && (w.border == withoutEdge || w.drawn.distance(p) >= touch)
	}
}

// countPoints goes column by column. Between two lines all points are alike, so one stands for the rest.
func (w *worked) countPoints(ctx context.Context) error {
	low, high := w.drawn.bounds()
	for x := math.Ceil(low.x); x <= high.x; x++ {
		count, marks := 0.0, w.marks(x)
		if w.work += len(marks) * (len(w.drawn) + len(w.edge)) * 4; w.work > maxCountWork {
			return tooIntricate()
		}
		for i, y := range marks {
			if gap := w.drawn.distance(point{x, y}); touch <= gap && gap < doubt {
				return task.Refuse("exam/6-read.too-close", task.Args{"X": whole(x), "Y": whole(y)})
			}
			if w.counts(point{x, y}) {
				count++
			}
			if i > 0 && y-marks[i-1] > 1 && w.counts(point{x, y - 1}) {
				count += y - marks[i-1] - 1
			}
		}
		if w.exact += count; count > 0 {
			w.columns = append(w.columns, column{whole(x), whole(count)})
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

// marks lists the whole y next to which a column meets a line or the x axis.
func (w *worked) marks(x float64) []float64 {
	marks := []float64{0}
	for _, s := range w.drawn {
		switch {
		case x < min(s.from.x, s.to.x)-doubt || x > max(s.from.x, s.to.x)+doubt:
		case math.Abs(s.way().x) < doubt:
			marks = append(marks, math.Floor(s.from.y), math.Ceil(s.from.y), math.Floor(s.to.y), math.Ceil(s.to.y))
		default:
			y := s.at((x - s.from.x) / s.way().x).y
			marks = append(marks, math.Floor(y), math.Ceil(y))
		}
	}
	slices.Sort(marks)
	return slices.Compact(marks)
}
