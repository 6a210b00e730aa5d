package turtle

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// A step lists so many corners, and so many runs of columns.
const maxCorners, maxColumnRuns = 12, 24

func decimal(v float64) string {
	written := strconv.FormatFloat(math.Round(v*100)/100, 'f', -1, 64)
	if written == "-0" {
		return "0"
	}
	return strings.NewReplacer(".", ",", "-", "−").Replace(written)
}

func (p point) note() task.Note {
	return task.Say("exam/6-read.point", task.Args{"X": decimal(p.x), "Y": decimal(p.y)})
}

func (w *worked) Answer() string  { return strconv.FormatInt(w.answer, 10) }
func (w *worked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

func (w *worked) countsPoints() bool { return w.measure == pointsInside || w.measure == pointsOnEdge }

// facts are the arguments that most texts use.
func (w *worked) facts() task.Args {
	return task.Args{
		"Measure": int(w.measure), "Region": w.region.note(), "WithEdge": w.border == withEdge,
		"Positive": w.signs == positive, "Signs": int(w.signs),
		"Inside": w.measure == pointsInside, "Several": len(w.figures) > 1, "Answer": w.answer,
		"Union": w.region == union, "Intersection": w.region == intersection, "Trace": w.region == wholeTrace,
	}
}

// corners lists a figure's points in the order of drawing, and reports whether some are left out.
func (f figure) corners() (notes []task.Note, more bool) {
	points := []point{f.start.at}
	for _, s := range f.drawn {
		for _, p := range []point{s.from, s.to} {
			if !slices.ContainsFunc(points, p.meets) {
				points = append(points, p)
			}
		}
	}
	for _, p := range points[:min(len(points), maxCorners)] {
		notes = append(notes, p.note())
	}
	return notes, len(points) > maxCorners
}

func (b box) note() task.Note {
	return task.Say("exam/6-teach.box", task.Args{
		"Left": decimal(float64(b.left)), "Right": decimal(float64(b.right)), "Width": b.width(),
		"Bottom": decimal(float64(b.bottom)), "Top": decimal(float64(b.top)), "Height": b.height(),
	})
}

func (w *worked) figureNote(i int) task.Note {
	f := w.figures[i]
	corners, more := f.corners()
	args := task.Args{
		"Number": i + 1, "Several": len(w.figures) > 1, "Start": f.start.at.note(), "Corners": corners, "More": more,
		"Heading": w.headingNote(f.start.heading), "Box": false,
	}
	if i < len(w.outlines) {
		if b, ok := boxOf(w.outlines[i]); ok {
			args["Box"] = b.note()
		}
	}
	return task.Say("exam/6-teach.figure", args)
}

func (w *worked) headingNote(heading int64) task.Note {
	return task.Say("exam/6-teach.heading", task.Args{
		"Turns": uses(w.program, forward, back), "Slanted": heading%90 != 0, "Side": heading / 90, "Angle": (450 - heading) % 360,
	})
}

// question is the small question of the hints.
func (w *worked) question() task.Hint {
	if len(w.figures) > 1 && w.figures[1].start.at.isLattice() {
		at := w.figures[1].start.at
		return task.Hint{
			Note: task.Say("exam/6-teach.ask-start", nil), Expect: []int64{whole(at.x), whole(at.y)}, Because: w.figureNote(1),
		}
	}
	for _, c := range w.program {
		if c.Verb == repeat && uses(c.Body, right, left) && !uses(c.Body, repeat) {
			turn := clockwiseTurn(c.Body)
			return task.Hint{
				Note:    task.Say("exam/6-teach.ask-turn", task.Args{"Loop": c.note()}),
				Expect:  []int64{turn},
				Because: task.Say("exam/6-teach.because-turn", task.Args{"Turn": turn, "Rounds": roundsToFace(turn)}),
			}
		}
	}
	first := w.drawn[0]
	return task.Hint{
		Note:    task.Say("exam/6-teach.ask-first", nil),
		Expect:  []int64{whole(first.to.x), whole(first.to.y)},
		Because: task.Say("exam/6-teach.because-first", task.Args{"From": first.from.note(), "To": first.to.note()}),
	}
}

func clockwiseTurn(body []command) int64 {
	turn := int64(0)
	for _, c := range body {
		turn += map[verb]int64{right: 1, left: -1}[c.Verb] * (c.By % 360)
	}
	return (turn%360 + 360) % 360
}

// roundsToFace is how many turns bring the head back to where it pointed.
func roundsToFace(turn int64) int64 {
	rounds := int64(1)
	for rounds*turn%360 != 0 {
		rounds++
	}
	return rounds
}

func (w *worked) Hints() []task.Hint {
	return []task.Hint{
		{Note: task.Say("exam/6-teach.idea", w.facts())},
		w.question(),
		{Note: w.figureNote(0)},
		{Note: w.method()},
		{Note: task.Say("exam/6-teach.last", task.Args{"Working": w.working(), "Answer": w.answer})},
	}
}

// boxes gives the figures and their common part, if all are boxes and the question is about their whole.
func (w *worked) boxes() (figures []box, common box, ok bool) {
	if w.region != intersection && (w.region != union || len(w.figures) != 2) || w.signs != anySigns {
		return nil, box{}, false
	}
	common = box{-maxReach, -maxReach, maxReach, maxReach}
	for _, outline := range w.outlines {
		b, isBox := boxOf(outline)
		if !isBox {
			return nil, box{}, false
		}
		figures = append(figures, b)
		common = box{max(common.left, b.left), max(common.bottom, b.bottom), min(common.right, b.right), min(common.top, b.top)}
	}
	return figures, common, common.width() > 0 && common.height() > 0
}

// method says how to measure the region, and stops short of the answer.
func (w *worked) method() task.Note {
	args := exam.With(w.facts(), task.Args{"Common": false})
	_, common, areBoxes := w.boxes()
	if areBoxes {
		args["Common"] = common.note()
	}
	if _, ok := w.byFormula(); ok {
		return task.Say("exam/6-teach.method-box", args)
	}
	return task.Say("exam/6-teach.method", args)
}

// measured works a box's measure out.
func (w *worked) measured(b box) (task.Note, int64) {
	extra := map[border]int64{withEdge: 1, withoutEdge: -1, withoutLines: -1}[w.border]
	across, up := b.width()+extra, b.height()+extra
	value, isSum := across*up, w.measure == perimeter || w.measure == pointsOnEdge
	if isSum {
		value = 2 * (across + up)
	}
	return task.Say("exam/6-teach.measured", task.Args{"Across": across, "Up": up, "Sum": isSum, "Value": value}), value
}

// byFormula works the answer out from the sides of boxes, where that can be done.
func (w *worked) byFormula() (task.Note, bool) {
	if b, ok := boxOf(w.edge); ok && w.measure != sides && w.region != wholeTrace {
		note, value := w.measured(b)
		return task.Say("exam/6-teach.one-box", exam.With(w.facts(), task.Args{"Box": b.note(), "Measured": note})), value == w.answer
	}
	figures, common, ok := w.boxes()
	if !ok || w.region != union || w.measure == sides {
		return task.Note{}, false
	}
	firstNote, first := w.measured(figures[0])
	secondNote, second := w.measured(figures[1])
	commonNote, shared := w.measured(common)
	return task.Say("exam/6-teach.two-boxes", exam.With(w.facts(), task.Args{
		"First": first, "Second": second, "Shared": shared,
		"FirstNote": firstNote, "SecondNote": secondNote, "CommonNote": commonNote,
	})), first+second-shared == w.answer
}

// working is the deciding step, in full.
func (w *worked) working() task.Note {
	if note, ok := w.byFormula(); ok {
		return note
	}
	if w.countsPoints() {
		return w.byColumns()
	}
	edge := w.edge.straightened()
	var rows []task.Note
	for _, s := range edge[:min(len(edge), maxCorners)] {
		value := s.length()
		if w.measure == area {
			value = (s.from.x - s.to.x) * (s.from.y + s.to.y) / 2
		}
		rows = append(rows, task.Say("exam/6-teach.side", task.Args{
			"From": s.from.note(), "To": s.to.note(), "Value": decimal(value), "Valued": w.measure != sides,
		}))
	}
	return task.Say("exam/6-teach.by-sides", task.Args{
		"Rows": rows, "More": len(edge) - len(rows), "Area": w.measure == area, "Count": w.measure == sides,
		"Total": decimal(w.exact), "Rounded": !isWhole(w.exact),
	})
}

func (w *worked) byColumns() task.Note {
	var rows []task.Note
	rest := w.answer
	for from, to := 0, 0; from < len(w.columns) && len(rows) < maxColumnRuns; from = to {
		first := w.columns[from]
		for to < len(w.columns) && w.columns[to] == (column{first.x + int64(to-from), first.count}) {
			to++
		}
		rest -= first.count * int64(to-from)
		rows = append(rows, task.Say("exam/6-teach.column", task.Args{
			"From": first.x, "To": w.columns[to-1].x, "Count": first.count, "Columns": to - from,
		}))
	}
	return task.Say("exam/6-teach.by-columns", task.Args{"Rows": rows, "Rest": rest, "Answer": w.answer})
}

func (w *worked) Steps() []task.Step {
	steps := []task.Step{{Note: task.Say("exam/6-teach.idea", w.facts()), Simpler: task.Say("exam/6-teach.simpler-walk", nil)}}
	for i := range min(len(w.figures), 4) {
		steps = append(steps, task.Step{Note: w.figureNote(i), Simpler: task.Say("exam/6-teach.simpler-walk", nil)})
	}
	return append(steps,
		task.Step{Note: w.method(), Figure: w.picture(), Simpler: task.Say("exam/6-teach.simpler-count", nil)},
		task.Step{Note: task.Say("exam/6-teach.last", task.Args{"Working": w.working(), "Answer": w.answer})},
	)
}

func (w *worked) Checkpoints() []task.Note {
	var notes []task.Note
	for i := range min(len(w.figures), 4) {
		notes = append(notes, w.figureNote(i))
	}
	// Students go wrong most often on the way to the last figure.
	slices.Reverse(notes)
	return notes
}

// Sample asks the same of a small drawing.
func (w *worked) Sample() *task.Sample {
	for size := int64(4); size <= 5; size++ {
		small := w.problem
		small.start, small.byLoops, small.figureCount = pose{heading: 90}, false, 0
		if small.program = []command{rectangle(2, 3, size)}; w.region.ofSeveral() {
			small.program = twoFigures(rectangle(2, 3, size), 1, 2, rectangle(2, 4, 5))
		}
		if solved, err := small.solve(context.Background()); err == nil && solved.answer != w.answer {
			return &task.Sample{Note: task.Say("exam/6-teach.sample", task.Args{"Lines": small.Restate(), "Answer": solved.answer})}
		}
	}
	return nil
}
