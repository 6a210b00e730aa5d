// Package robot solves exam task 18: the best routes of a robot across a grid
// of numbers, whose walls are the borders of a spreadsheet's cells.
package robot

import (
	"regexp"
	"slices"
	"sync"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const number = exam.Number(18)

// Solver reads and makes up tasks about the robot.
type Solver struct{ exam.Number }

// New gives the solver.
func New() Solver { return Solver{number} }

var reader = exam.NewReader(classes, phrases)

var (
	introduction = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[Ии]сполнитель\s+«?(\p{Lu}\p{Ll}+)`) })
	anyWord      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\pL+`) })
)

// ownName finds each mention of a robot that a statement calls something else.
func ownName(text string) []exam.Literal {
	named := introduction().FindStringSubmatch(text)
	if named == nil || named[1] == "Робот" {
		return nil
	}
	return slices.DeleteFunc(exam.Literals("<name>", anyWord(), text), func(word exam.Literal) bool {
		return text[word.Start:word.End] != named[1]
	})
}

// rules are a statement as it was understood.
type rules struct {
	// heading is +1 or −1 for each axis. The robot starts in the corner behind it.
	heading  task.Spot
	diagonal bool
	walls    bool
	// A cell that holds closedValue may not be entered.
	hasClosed   bool
	closedValue int64
	// shaded closes the cells that have a background, by giving them that value.
	shaded bool
	// deadEnds makes a finish of each cell with no move, and not only of the far corner.
	deadEnds bool
	score    score
	// asked is in the answer's order. It is empty if routes are counted.
	asked []exam.Extreme
}

// score says what a step adds. The first cell always gives its own number.
type score int

const (
	coins       score = iota // the new cell's number
	differences              // the distance between the two numbers
	rises                    // the new number if it is greater, else minus that
	looseRises               // the same, if it is greater or equal
)

// facts are what the phrases have said so far.
type facts struct {
	heading, start, finish exam.Slot[task.Spot]
	diagonal, toDeadEnd    exam.Slot[bool]
	closed                 exam.Slot[int64]
	score                  exam.Slot[score]
	asked, ordered         exam.Slot[[2]exam.Extreme]

	size size

	walls, noWalls, shaded, hasDeadEnds, startCounts bool
	// Energy is either a stock that changes or an amount spent.
	stock, spent bool
	// stepwise is a score that is told for steps, and so not for the first cell.
	stepwise bool
	// valued coins have a worth, and then their number is another question.
	valued, countsCoins bool
	// pair is set if the answer is said to be two numbers.
	pair bool
	// These phrases add nothing to a rule that is stated, and hint at one that is not.
	aboutClosed, aboutDeadEnds exam.Match
	// ending is the latest phrase on the cells where routes end.
	ending exam.Match
}

// Read takes the grid from the input's spreadsheet.
func (Solver) Read(in task.Input) (task.Task, error) {
	var f facts
	if err := reader.Read(exam.Statement(in), ownName, &f); err != nil {
		return nil, err
	}
	r, err := f.rules()
	if err != nil {
		return nil, err
	}
	g, source, err := findGrid(in, wanted{size: f.size, walls: r.walls, shaded: r.shaded})
	if err != nil {
		return nil, exam.Understood(err, append(r.restate(), r.Asks()))
	}
	return number.Task(exam.Remarked(problem{rules: r, grid: g, file: source.File}, source.Remarks(in))), nil
}

// rules checks the facts against each other.
func (f *facts) rules() (rules, error) {
	r := rules{
		heading: f.heading.Value, diagonal: f.diagonal.Value, walls: f.walls && !f.noWalls, score: f.score.Value,
		hasClosed: f.closed.Filled, closedValue: f.closed.Value, deadEnds: f.toDeadEnd.Value,
	}
	if !f.toDeadEnd.Filled { // a question need not say again where routes end
		r.deadEnds = f.hasDeadEnds
	}
	if f.shaded && !r.hasClosed {
		r.shaded, r.hasClosed, r.closedValue = true, true, shadedValue
	}
	asked, ordered := f.asked.Value, f.ordered.Value
	switch {
	case !f.diagonal.Filled:
		return r, task.Refuse("exam/18-read.no-moves", nil)
	case !f.asked.Filled || !f.toDeadEnd.Filled && !f.hasDeadEnds:
		return r, exam.NoQuestion([]task.Note{r.movesNote()})
	case !f.start.Filled:
		return r, task.Refuse("exam/18-read.no-start", nil)
	case f.start.Value != opposite(r.heading) || f.finish.Filled && f.finish.Value != r.heading:
		return r, task.Refuse("exam/18-read.corners", nil)
	case f.shaded && f.closed.Filled:
		return r, task.Refuse("exam/18-read.two-bans", nil)
	case len(f.aboutClosed.Tokens()) > 0 && !r.hasClosed:
		return r, f.aboutClosed.Unread()
	case len(f.aboutDeadEnds.Tokens()) > 0 && !f.hasDeadEnds:
		return r, f.aboutDeadEnds.Unread()
	case f.hasDeadEnds != r.deadEnds:
		return r, task.Refuse("exam/18-read.finish", nil)
	case r.diagonal && (r.walls || r.deadEnds):
		return r, task.Refuse("exam/18-read.diagonal", nil)
	case (r.score != coins || f.stepwise) && !f.startCounts, (f.stock || f.spent) && !f.score.Filled, f.stock && f.spent, f.valued && f.countsCoins:
		return r, task.Refuse("exam/18-read.no-score", nil)
	case (f.ordered.Filled || f.pair) && asked[1] == 0, f.ordered.Filled && ordered[0] == ordered[1]:
		return r, task.Refuse("exam/18-read.order", nil)
	case f.ordered.Filled:
		asked = ordered
	}
	r.asked = slices.DeleteFunc(asked[:], func(e exam.Extreme) bool { return e == 0 })
	return r, nil
}

// direction adds up the sides or ways that a match names.
func direction(m exam.Match) task.Spot {
	return task.Spot{Row: len(m.All("down")) - len(m.All("up")), Column: len(m.All("right")) - len(m.All("left"))}
}

func opposite(s task.Spot) task.Spot { return task.Spot{Row: -s.Row, Column: -s.Column} }

func plus(a, b task.Spot) task.Spot {
	return task.Spot{Row: a.Row + b.Row, Column: a.Column + b.Column}
}

// fillCorner takes only a direction that has both axes.
func fillCorner(slot *exam.Slot[task.Spot], m exam.Match, corner task.Spot) {
	if corner.Row == 0 || corner.Column == 0 {
		m.Reject()
		return
	}
	slot.Fill(m, corner)
}

func (f *facts) shape(m exam.Match) {
	if sides := m.Ints("side"); len(sides) == 2 {
		f.size.cells = sides[0] * sides[1]
		if max(sides[0], sides[1]) > maxValue {
			m.Reject()
		}
	}
	f.size.square = f.size.square || m.Has("square")
}

func (f *facts) moves(m exam.Match) {
	straight, diagonals := m.All("straight"), m.All("diagonal")
	if len(straight) != 2 || m.Has("count") && int(m.Get("count").Int()) != len(straight)+len(diagonals) {
		m.Reject()
		return
	}
	heading := plus(direction(straight[0]), direction(straight[1]))
	if len(diagonals) > 0 && direction(diagonals[0]) != heading {
		m.Reject()
	}
	fillCorner(&f.heading, m, heading)
	f.diagonal.Fill(m, len(diagonals) > 0)
}

// command lets a command be explained only as its name says, and as one of the moves.
func (f *facts) command(m exam.Match) {
	way, heading := direction(m.Get("command")), f.heading.Value
	if way != direction(m.Get("target")) || way.Row != heading.Row && way.Column != heading.Column {
		m.Reject()
	}
}

func (f *facts) trip(m exam.Match) {
	if from := m.Get("from"); from.Name != "" {
		fillCorner(&f.start, from, direction(from))
	}
	f.farCorner(m)
	if m.Has("to") || m.Has("dead") {
		f.toDeadEnd.Fill(m, m.Has("dead"))
	}
}

func (f *facts) deadEnds(m exam.Match) {
	f.hasDeadEnds, f.ending = true, m
	if sides := m.Get("sides"); sides.Name != "" {
		fillCorner(&f.heading, sides, direction(sides))
	}
}

// sameCells goes on about the cells where routes end. Anywhere else, as after a
// crash, «сумма считается итоговой» would make a finish of other cells.
func (f *facts) sameCells(m exam.Match) {
	if !m.Follows(f.ending) {
		m.Reject()
	}
	f.ending = m
}

// farCorner names a corner as one finish among others.
func (f *facts) farCorner(m exam.Match) {
	if to := m.Get("to"); to.Name != "" {
		f.ending = m
		fillCorner(&f.finish, to, direction(to))
	}
}

func scoring(s score) func(*facts, exam.Match) {
	return func(f *facts, m exam.Match) {
		f.score.Fill(m, s)
		f.stepwise = f.stepwise || m.Has("stepwise")
		f.noteEnergy(m)
	}
}

func (f *facts) noteEnergy(m exam.Match) {
	f.stock = f.stock || m.Says("запас", "запаса", "запасы")
	f.spent = f.spent || m.Says("расход", "расхода", "расходы")
}

// wallsExist takes no bare «стены», which would be a piece of some other rule.
func (f *facts) wallsExist(m exam.Match) {
	if f.walls = true; !m.Has("stated") {
		m.Reject()
	}
}

func (f *facts) obstacles(m exam.Match) { f.walls = f.walls || m.Has("inner") }

func (f *facts) rises(m exam.Match) {
	f.noteEnergy(m)
	switch {
	case m.Has("loose"):
		f.score.Fill(m, looseRises)
	case m.Has("less"): // says nothing of equal numbers
		m.Reject()
	default:
		f.score.Fill(m, rises)
	}
}

func extremes(m exam.Match) [2]exam.Extreme {
	return [2]exam.Extreme{m.Get("one").Extreme(), m.Get("two").Extreme()}
}

func (f *facts) question(m exam.Match) {
	asked := extremes(m)
	if asked[0] == asked[1] {
		m.Reject()
	}
	f.asked.Fill(m, asked)
	f.noteEnergy(m)
	f.countsCoins = f.countsCoins || m.Says("количество", "количества", "число") && m.Says("монет")
	f.trip(m)
}

func (f *facts) routes(m exam.Match) {
	f.asked.Fill(m, [2]exam.Extreme{})
	f.trip(m)
}

func (f *facts) order(m exam.Match) { f.ordered.Fill(m, extremes(m)) }
