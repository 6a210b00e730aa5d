// Package robot solves exam task 18: the best routes of a robot across a grid
// of numbers, whose walls are the borders of a spreadsheet's cells.
package robot

import (
	"math"
	"reflect"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const number = exam.Number(18)

// Solver reads and makes up tasks about the robot.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return Solver{reader} }

var reader = exam.NewSolver(number, sentence, assemble, condition.Rules, words, directions, conditions,
	fieldRules, moveRules, obstacleRules, scoreRules, endRules, questionRules, exampleRules, retoldRules, exam.Retelling(number, sentence))

// facts are what the phrases say.
type facts struct {
	Cells  int64
	Square bool
	// Formal marks a full statement. If that names no finish, a part of it is lost.
	Formal bool

	Moves *[]task.Spot
	// Named are the commands that are explained. A guard with no direction is on every move.
	Named    []task.Spot
	Guards   []move
	OnShaded shadedRule

	Walls, NoWalls, Shaded bool
	Closed                 *expr.Expr

	Start, Finish place
	// Across puts the finish in the corner opposite to the start.
	Across, DeadEnds bool
	// Blocked has the two sides that make a dead end, and ByWalls says that only walls do.
	Blocked task.Spot
	ByWalls bool
	// These add nothing to a rule that is stated, and hint at one that is not.
	AboutClosed, AboutDeadEnds, ManyStarts bool

	// Runs from different starts are independent only if the field is Refilled before each.
	Runs, RunsAsked     int64
	Refilled, RunsAdded bool

	Gain *expr.Expr
	// A Stepwise gain is not told for the first cell.
	Stepwise, StartCounts bool
	// Energy is either a stock that changes, or an amount spent, perhaps out of a reserve.
	Stock, Spent, Reserve bool
	// Valued coins have a worth, and then their number is another question.
	Valued, CountsCoins bool

	Asked []figure
	// Terse is a question with no verb: «макс и мин». Beside another question it is a part of that one.
	Terse *[]figure
	// Leading is the extreme that goes first, where only that is said of the order.
	Leading *figure
	// Order is the answer as the closing sentence lists it.
	Order *[]figure
	// Along is the extreme of the route whose cells are counted.
	Along  *expr.Op
	Pair   bool
	Joined joining

	// Example is the example's table row by row, and Claims are numbers of its answer.
	Example, Claims []int64
}

// shadedRule bans a move from shaded cells, or all the other moves.
type shadedRule struct {
	by   task.Spot
	only bool
}

const sentence grammar.Category[facts] = "Sentence"

type rule = grammar.Rule[facts]

// all builds a phrase that says just what its parts, captured as f, say.
var all = sentence.Merged("f")

// also builds a phrase that says more than its parts.
func also(own facts) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) { return grammar.Merge(append(sentence.All(p, "f"), own)...) }
}

func need(makesSense bool) error { return pick(makesSense, nil, grammar.ErrNoSense) }

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func assemble(f facts) (exam.Problem, error) {
	if f.Moves == nil {
		return nil, task.Refuse("exam/18-read.no-moves", nil)
	}
	if f.Terse != nil {
		if f.Asked != nil || f.Formal {
			return nil, grammar.ErrNoSense
		}
		f.Asked = *f.Terse
	}
	if f.Leading != nil {
		if len(f.Asked) != 2 || f.Order != nil || !slices.Contains(f.Asked, *f.Leading) || slices.ContainsFunc(f.Asked, figure.isUnusual) {
			return nil, grammar.ErrNoSense
		}
		f.Order = &[]figure{*f.Leading, pick(f.Asked[0] == *f.Leading, f.Asked[1], f.Asked[0])}
	}
	var senses []exam.Problem
	for _, each := range f.withUsualEnds() {
		p, err := each.problem()
		if err != nil {
			return nil, err
		}
		senses = append(senses, p)
	}
	return exam.Either(senses...), nil
}

// withUsualEnds fills in a retelling that does not say where routes end. A robot with two
// straight moves crosses the field from corner to corner, but among walls it may also stop in a dead end.
func (f facts) withUsualEnds() []facts {
	heading := plus(*f.Moves...)
	isPlain := len(*f.Moves) == 2 && !slices.ContainsFunc(*f.Moves, isDiagonal) && isDiagonal(heading) &&
		f.Closed == nil && !f.Shaded && f.Guards == nil && f.OnShaded == shadedRule{} && !f.Stepwise
	isFromCorner := f.Start == place{} || f.Start == place{side: opposite(heading)}
	if !isPlain || !isFromCorner || f.Formal || f.Finish != (place{}) || f.Across || f.DeadEnds {
		return []facts{f}
	}
	f.Start.side = opposite(heading)
	toCorner, toDeadEnd := f, f
	toCorner.Finish.side, toDeadEnd.DeadEnds = heading, true
	if !f.Walls {
		return []facts{toCorner}
	}
	return []facts{toCorner, toDeadEnd}
}

func (f facts) problem() (exam.Problem, error) {
	r := f.rules()
	if len(r.asked) == 0 || r.finish == (place{}) {
		return nil, exam.NoQuestion(r.movesNotes())
	}
	if fault := f.fault(r); fault != "" {
		return nil, task.Refuse(fault, nil)
	}
	p := problem{rules: r}
	return p, f.checkExample(p)
}

func (f facts) rules() rules {
	r := rules{
		size: size{f.Square, f.Cells}, walls: f.Walls && !f.NoWalls, closed: f.Closed, shaded: f.Shaded,
		start: f.Start, finish: f.Finish, gain: pick(f.Gain == nil, here, f.Gain), reserve: f.Reserve,
		runs:  f.Runs,
		asked: f.Asked, joined: pick(f.Joined == spaced, 0, f.Joined),
	}
	r.firstWhole = f.StartCounts && !r.gain.Equals(here)
	if f.Order != nil {
		r.asked = *f.Order
	}
	if f.Across && f.Finish == (place{}) {
		r.finish.side = opposite(f.Start.side)
	} else if f.DeadEnds && f.Finish == (place{}) { // a question need not say again where routes end
		r.finish.walled = true
	}
	for _, by := range *f.Moves {
		m := move{by: by, notFromShaded: f.OnShaded != shadedRule{} && (by == f.OnShaded.by) != f.OnShaded.only}
		for _, guard := range f.Guards {
			if guard.by == by || guard.by == (task.Spot{}) {
				m.when = pick(m.when == nil, guard.when, expr.And.Of(m.when, guard.when))
			}
		}
		r.moves = append(r.moves, m)
	}
	return r
}

// fault names the first way in which the facts disagree, or leave the task open.
func (f facts) fault(r rules) string {
	moves, named := *f.Moves, append(slices.Clone(f.Named), f.OnShaded.by)
	for _, guard := range f.Guards {
		named = append(named, guard.by)
	}
	isUnknown := func(by task.Spot) bool { return by != task.Spot{} && !slices.Contains(moves, by) }
	_, ordered := r.sweep()
	hindered := r.closed != nil || r.shaded || r.marked() || len(f.Guards) > 0
	switch {
	case r.start == place{}:
		return "exam/18-read.no-start"
	case !ordered:
		return "exam/18-read.circles"
	case slices.ContainsFunc(named, isUnknown), !r.heads(opposite(r.start.side)), !r.heads(r.finish.side),
		f.Across && (!isDiagonal(r.finish.side) || r.finish.side != opposite(r.start.side)),
		f.Blocked != task.Spot{} && (len(moves) != 2 || f.Blocked != plus(moves...)):
		return "exam/18-read.corners"
	case r.shaded && (r.closed != nil || r.marked()), f.AboutClosed && r.closed == nil && !r.shaded:
		return "exam/18-read.bans"
	case f.DeadEnds != r.finish.walled, f.AboutDeadEnds && !f.DeadEnds, f.ManyStarts && !r.start.walled,
		f.ByWalls && hindered, r.start.walled && hindered:
		return "exam/18-read.finish"
	case f.Stepwise && !f.StartCounts, f.Stock && !f.Stepwise, f.Spent && f.Gain == nil, f.Stock && f.Spent, f.Valued && f.CountsCoins:
		return "exam/18-read.no-score"
	case f.RunsAdded != (r.runs > 0), f.RunsAsked != 0 && f.RunsAsked != r.runs,
		r.runs > 0 && (!f.Refilled || !r.start.walled || !r.finish.walled || slices.ContainsFunc(r.asked, figure.isUnusual)):
		return "exam/18-read.runs"
	case !f.askedWell(r):
		return "exam/18-read.order"
	}
	return ""
}

// askedWell checks the question against the form of its answer.
func (f facts) askedWell(r rules) bool {
	first, last := r.asked[0], r.asked[len(r.asked)-1]
	isDropped := func(number figure) bool {
		return !slices.ContainsFunc(r.asked, func(other figure) bool { return reflect.DeepEqual(number, other) })
	}
	switch {
	case len(r.asked) > 2, slices.ContainsFunc(f.Asked, isDropped), first.kind == tally, first.kind == cutOff && len(r.asked) == 2:
		return false
	case len(r.asked) == 1:
		return !f.Pair && r.joined == 0 && first.kind != cutOff
	case last.kind == tally:
		return first.kind == total && first.route == first.finish && (f.Along == nil || f.Along == first.route)
	case last.kind == cutOff: // forbidden cells may or may not count among those out of reach
		return r.closed == nil && !r.shaded
	case r.joined == subtracted && first != best(expr.Max): // which is taken from which is unsaid
		return false
	}
	return first != last && first.kind == last.kind
}

// checkExample solves the example, unless it has walls or shading, which a text does not keep.
func (f facts) checkExample(p problem) error {
	if len(f.Example) == 0 || len(f.Claims) == 0 || p.rules.walls || p.shaded || p.marked() {
		return nil
	}
	side := int(math.Sqrt(float64(len(f.Example))))
	p.grid = grid{values: slices.Collect(slices.Chunk(f.Example, side)), rows: span(0, side), columns: span(0, side)}
	if side*side == len(f.Example) && max(slices.Max(f.Example), -slices.Min(f.Example)) <= maxValue {
		w, err := p.work()
		if err == nil && !slices.ContainsFunc(f.Claims, func(n int64) bool { return !slices.Contains(w.numbers, n) }) {
			return nil
		}
	}
	return exam.Understood(task.Refuse("exam/18-read.example", nil), append(p.Restate(), p.Asks()))
}

// Load takes the field from the input's spreadsheet.
func (p problem) Load(in task.Input) (exam.Problem, error) {
	g, source, err := findGrid(in, wanted{size: p.size, walls: p.rules.walls, shaded: p.shaded, marked: p.marked()})
	if p.grid = g; err != nil {
		return nil, err
	}
	if len(g.walls) > 0 && slices.ContainsFunc(p.moves, func(m move) bool { return isDiagonal(m.by) }) {
		return nil, task.Refuse("exam/18-read.diagonal", nil)
	}
	return exam.Remarked(p, source.Remarks(in)), nil
}
