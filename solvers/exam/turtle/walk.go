package turtle

import (
	"math"
	"slices"

	"egebot/solvers/task"
)

// The limits on a program's work.
const (
	maxSteps    = 200_000
	maxSegments = 400
	maxReach    = 20_000
)

type verb int

const (
	forward verb = iota
	back
	right
	left
	lift
	lower
	shift
	repeat
)

// command is one line of a program. By is its number, to which PerX times the
// unknown called Letter is added. A shift goes by (By, Up).
type command struct {
	Verb         verb
	By, Up, PerX int64
	Letter       string
	Body         []command
}

// rewritten changes every command of a program, those in loops too.
func rewritten(program []command, change func(command) command) []command {
	changed := make([]command, len(program))
	for i, c := range program {
		c.Body = rewritten(c.Body, change)
		changed[i] = change(c)
	}
	return changed
}

// anyOf looks among the commands at every depth.
func anyOf(program []command, fits func(command) bool) bool {
	return slices.ContainsFunc(program, func(c command) bool { return fits(c) || anyOf(c.Body, fits) })
}

func uses(program []command, verbs ...verb) bool {
	return anyOf(program, func(c command) bool { return slices.Contains(verbs, c.Verb) })
}

// pose has its heading in degrees, anticlockwise from the x axis.
type pose struct {
	at      point
	heading int64
	tailUp  bool
}

// figure is the trace of the program's commands from first up to end.
type figure struct {
	drawn lines
	// before is the pose ahead of the first command, and start that at the first line.
	before, start pose
	first, end    int
	// doublesBack is set if some line is drawn in both directions.
	doublesBack bool
}

// walker runs a program, and parts its trace into figures.
type walker struct {
	pose
	figures []figure
	// drawing is unset when the next line begins a new figure.
	drawing bool
	// command is the outer one that is running, and before the pose ahead of it.
	command         int
	before          pose
	steps, segments int
}

// trace starts a new figure after a lifted tail or, if byLoops is set, with each outer command.
func trace(start pose, program []command, byLoops bool) ([]figure, error) {
	w := walker{pose: start}
	for i, c := range program {
		w.command, w.before, w.drawing = i, w.pose, w.drawing && !byLoops
		if err := w.run(c); err != nil {
			return nil, err
		}
	}
	if byLoops {
		return slices.DeleteFunc(w.figures, func(f figure) bool { return program[f.first].Verb != repeat }), nil
	}
	return w.figures, nil
}

func (w *walker) run(c command) error {
	if w.steps++; w.steps > maxSteps {
		return task.Refuse("exam/6-read.too-long", task.Args{"Steps": maxSteps})
	}
	sin, cos := math.Sincos(float64(w.heading) * math.Pi / 180)
	way := point{snapped(cos), snapped(sin)}
	switch c.Verb {
	case forward:
		return w.move(way.times(float64(c.By)))
	case back:
		return w.move(way.times(-float64(c.By)))
	case shift:
		return w.move(point{float64(c.By), float64(c.Up)})
	case right:
		w.heading = (w.heading - c.By%360 + 360) % 360
	case left:
		w.heading = (w.heading + c.By%360 + 360) % 360
	case lift:
		w.tailUp, w.drawing = true, false
	case lower:
		w.tailUp = false
	case repeat:
		return w.loop(c)
	}
	return nil
}

// loop skips the rounds that retrace a closed path.
func (w *walker) loop(c command) error {
	start := w.pose
	for done, total := int64(0), c.By; done < total; {
		for _, each := range c.Body {
			if err := w.run(each); err != nil {
				return err
			}
		}
		if done++; w.at.distance(start.at) < touch && w.heading == start.heading && w.tailUp == start.tailUp {
			w.pose, total = start, done+(total-done)%done
		}
	}
	return nil
}

func (w *walker) move(by point) error {
	from := w.pose
	w.at = point{snapped(w.at.x + by.x), snapped(w.at.y + by.y)}
	if max(math.Abs(w.at.x), math.Abs(w.at.y)) > maxReach {
		return task.Refuse("exam/6-read.too-far", task.Args{"Reach": maxReach})
	}
	if w.tailUp || by == (point{}) {
		return nil
	}
	if !w.drawing {
		w.figures, w.drawing = append(w.figures, figure{before: w.before, start: from, first: w.command}), true
	}
	current, line := &w.figures[len(w.figures)-1], segment{from.at, w.at}
	current.end = w.command + 1
	if i := slices.IndexFunc(current.drawn, line.equals); i < 0 {
		current.drawn = append(current.drawn, line)
		w.segments++
	} else if current.drawn[i].to.meets(line.from) {
		current.doublesBack = true
	}
	if w.segments > maxSegments {
		return tooIntricate()
	}
	return nil
}
