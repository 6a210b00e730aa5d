// Package turtle solves task 6: it runs the Turtle's program, and counts the
// lattice points of what was drawn, or measures it.
package turtle

import (
	"cmp"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 6, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(6, sentence, assemble,
	condition.Comparisons, preambleWords, preamble, starts, amounts, commands, vectors, programs,
	questionWords, regions, borders, locations, measures, demands, questions, remarks)}

// measure is what the question asks of its region.
type measure int

const (
	pointsInside measure = iota + 1
	pointsOnEdge
	area
	perimeter
	sides
)

type region int

const (
	enclosed region = iota + 1
	outerContour
	largestFace
	smallestFace
	wholeTrace
	intersection
	union
	firstOnly
	secondOnly
)

func (r region) ofSeveral() bool { return r >= intersection }

// keeps tells by the figures that a point is in whether it is in the region.
func (r region) keeps(in []bool) bool {
	switch r {
	case intersection:
		return !slices.Contains(in, false)
	case firstOnly:
		return in[0] && !in[1]
	case secondOnly:
		return in[1] && !in[0]
	default:
		return slices.Contains(in, true)
	}
}

// border says which points on lines are counted.
type border int

const (
	withEdge border = iota + 1
	withoutEdge
	// withoutLines leaves out the lines inside the region too.
	withoutLines
	// withoutSome is «точки на линии не учитывать», which may be either of the last two.
	withoutSome
)

// signs says what both coordinates of a counted point must be.
type signs int

const (
	anySigns signs = iota
	positive
	notNegative
	negative
)

func (s signs) allow(p point) bool {
	low, high := min(p.x, p.y), max(p.x, p.y)
	return [...]bool{anySigns: true, positive: low > 0, notNegative: low >= 0, negative: high < 0}[s]
}

type rounding int

const (
	down rounding = iota + 1
	toNearest
)

type facts struct {
	Program *command
	Start   *command
	Heading *int64
	TailUp  *bool
	Measure measure
	Region  region
	Signs   signs
	// ByAxis says that the x axis closes the figure.
	ByAxis   bool
	Borders  []border
	Rounding rounding
	// OnePiece is set where the region is called by its shape, and so cannot be several.
	OnePiece bool
	// Names are the measures that the closing instruction may be speaking of.
	Names []measure
	// Figures is how many the statement speaks of. ByLoops says that each is drawn by a loop.
	Figures int
	ByLoops bool
	// Letter is the unknown that is asked for: the Extreme one at which the measure is in Relation to Limit.
	Letter            string
	Extreme, Relation *expr.Op
	Limit             int64
}

type problem struct {
	start       pose
	program     []command
	measure     measure
	region      region
	signs       signs
	byAxis      bool
	border      border
	rounding    rounding
	figureCount int
	byLoops     bool
	onePiece    bool
}

func assemble(f facts) (exam.Problem, error) {
	if f.Program == nil {
		return nil, &task.Refusal{Reason: task.Say("exam/6-read.no-program", nil), Missing: task.MissingEnd}
	}
	p := problem{
		start: pose{heading: 90}, program: f.Program.Body, measure: f.Measure, region: f.Region,
		signs: f.Signs, byAxis: f.ByAxis, rounding: f.Rounding, figureCount: f.Figures, byLoops: f.ByLoops, onePiece: f.OnePiece,
	}
	if f.Start != nil {
		p.start.at = point{float64(f.Start.By), float64(f.Start.Up)}
	}
	p.start.heading = *cmp.Or(f.Heading, &p.start.heading)
	p.start.tailUp = f.TailUp != nil && *f.TailUp
	if p.measure == 0 {
		return nil, exam.NoQuestion(p.Restate())
	}
	if len(f.Names) > 0 && !slices.Contains(f.Names, p.measure) {
		return nil, grammar.ErrNoSense
	}
	if p.region == firstOnly || p.region == secondOnly {
		p.figureCount = 2
	}
	if !p.region.ofSeveral() {
		p.figureCount, p.byLoops = 0, false
	}
	if err := f.checkUnknown(); err != nil {
		return nil, err
	}
	if p.measure != pointsInside {
		if p.measure == pointsOnEdge && slices.ContainsFunc(f.Borders, func(b border) bool { return b != withEdge }) {
			return nil, grammar.ErrNoSense
		}
		return f.posed(p), nil
	}
	var readings []exam.Problem
	for _, p.border = range p.borders(f.Borders) {
		readings = append(readings, f.posed(p))
	}
	if len(readings) == 0 {
		return nil, grammar.ErrNoSense
	}
	return exam.Either(readings...), nil
}

// checkUnknown wants the program's one unknown to be what is asked for.
func (f facts) checkUnknown() error {
	hasUnknown := anyOf(f.Program.Body, func(c command) bool { return c.PerX != 0 })
	switch {
	case hasUnknown && f.Relation == nil:
		return task.Refuse("exam/6-read.unknown", nil)
	case anyOf(f.Program.Body, func(c command) bool {
		return c.PerX != 0 && (c.Letter != f.Letter || c.Verb == right || c.Verb == left)
	}),
		(f.Letter != "" || f.Relation != nil) && (!hasUnknown || f.Names != nil || f.Rounding != 0):
		return grammar.ErrNoSense
	}
	return nil
}

func (f facts) posed(p problem) exam.Problem {
	if f.Relation == nil {
		return p
	}
	p.program = rewritten(p.program, func(c command) command {
		c.Letter = "" // it is restated as x
		return c
	})
	return equation{p, f.Extreme, f.Relation, f.Limit}
}

// borders lists the rules that agree with all that was said of the points on lines.
func (p problem) borders(said []border) []border {
	possible := []border{withoutLines, withEdge}
	if p.region == union || p.region == outerContour || slices.Contains(said, withoutEdge) {
		possible = []border{withoutLines, withoutEdge, withEdge}
	}
	return slices.DeleteFunc(possible, func(b border) bool {
		return slices.ContainsFunc(said, func(told border) bool { return told != b && (told != withoutSome || b == withEdge) })
	})
}

func (p problem) Fingerprint() string { return exam.Digest(p.start, p.program) }

func (p problem) Restate() []task.Note {
	notes := []task.Note{task.Say("exam/6-read.start", task.Args{
		"Point": p.start.at.note(), "Heading": p.start.heading / 90, "TailUp": p.start.tailUp,
		"Turns": uses(p.program, forward, back),
	})}
	// Single moves and turns share a line, as they do in a statement.
	var line []task.Note
	for i, c := range p.program {
		line = append(line, c.note())
		if i+1 == len(p.program) || c.Verb >= lift || p.program[i+1].Verb >= lift {
			notes, line = append(notes, task.Say("exam/6-read.line", task.Args{"Commands": line})), nil
		}
	}
	if p.byLoops {
		notes = append(notes, task.Say("exam/6-read.by-loops", nil))
	}
	return notes
}

func (p problem) Asks() task.Note { return task.Say("exam/6-read.asks", p.asked()) }

func (p problem) asked() task.Args {
	region := p.region.note()
	if p.byAxis {
		region = task.Say("exam/6-read.by-axis", nil)
	}
	return task.Args{
		"Measure": int(p.measure), "Region": region, "Trace": p.region == wholeTrace, "Rounding": int(p.rounding),
		"Points": task.Say("exam/6-read.points", task.Args{"Signs": int(p.signs)}),
		"Border": task.Say("exam/6-read.border", task.Args{"Border": int(p.border)}),
	}
}

// note names a region in the genitive.
func (r region) note() task.Note { return task.Say("exam/6-read.region", task.Args{"Region": int(r)}) }

func (c command) amount() string { return polynomial{c.By, c.PerX}.written("*") }

func (c command) note() task.Note {
	body := make([]task.Note, len(c.Body))
	for i, each := range c.Body {
		body[i] = each.note()
	}
	if c.Verb == repeat {
		return task.Say("exam/6-read.repeat", task.Args{"Times": c.amount(), "Body": body})
	}
	return task.Say("exam/6-read.command", task.Args{
		"Verb": int(c.Verb), "By": c.amount(), "Up": c.Up, "Shift": c.Verb == shift, "Numbered": c.Verb < lift,
	})
}
