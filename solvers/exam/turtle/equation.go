package turtle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// maxX bounds the unknown where a formula gives the measure.
const maxX = 5_000_000

// equation asks for a natural x at which a drawing's measure is in some relation to a limit.
// Extreme is expr.Min, expr.Max, or nil for the only such x.
type equation struct {
	drawing           problem
	extreme, relation *expr.Op
	limit             int64
}

// polynomial has the factors of 1, x and x².
type polynomial [3]int64

func (f polynomial) at(x int64) int64 { return f[0] + x*(f[1]+x*f[2]) }

func (f polynomial) written(times string) string {
	var terms []string
	for power, name := range slices.Backward([]string{"", "x", "x²"}) {
		switch factor := f[power]; {
		case factor == 0:
		case power == 0:
			terms = append(terms, fmt.Sprint(factor))
		case factor == 1:
			terms = append(terms, name)
		default:
			terms = append(terms, fmt.Sprint(factor, times, name))
		}
	}
	return cmp.Or(strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "- "), "0")
}

func (e equation) Restate() []task.Note { return e.drawing.Restate() }
func (e equation) Fingerprint() string  { return e.drawing.Fingerprint() }

func (e equation) Asks() task.Note {
	return task.Say("exam/6-read.asks-x", exam.With(e.drawing.asked(), e.demanded()))
}

func (e equation) demanded() task.Args {
	return task.Args{
		"Least": e.extreme == expr.Min, "Greatest": e.extreme == expr.Max, "Limit": e.limit,
		"Name":     task.Say("exam/6-read.measured", e.drawing.asked()),
		"Relation": slices.Index([]*expr.Op{expr.Eq, expr.Ne, expr.Lt, expr.Le, expr.Gt, expr.Ge}, e.relation),
	}
}

func (e equation) at(x int64) problem {
	p := e.drawing
	p.program = rewritten(p.program, func(c command) command {
		c.By, c.PerX = c.By+c.PerX*x, 0
		return c
	})
	return p
}

// regularFrom gives an x from which on the measure is a polynomial, if that can be proved.
//
// With right angles and x only in lengths, each corner's coordinate is a + bx. Once
// x is past the spread of the a's, the coordinates keep their order, so the region
// keeps its cells, and the sides of each cell are linear in x.
func (e equation) regularFrom() (int64, bool) {
	isIrregular := func(c command) bool {
		return c.Verb == shift || c.Verb == repeat && c.PerX != 0 || (c.Verb == right || c.Verb == left) && c.By%90 != 0
	}
	if anyOf(e.drawing.program, isIrregular) || e.drawing.region == largestFace || e.drawing.region == smallestFace {
		return 0, false
	}
	start := e.drawing.start
	start.tailUp = false
	figures, err := trace(start, rewritten(e.at(0).program, func(c command) command {
		if c.Verb == lift {
			c.Verb = lower
		}
		return c
	}), false)
	path := lines{{to: start.at}}
	for _, f := range figures {
		path = append(path, f.drawn...)
	}
	low, high := path.bounds()
	return whole(max(high.x-low.x, high.y-low.y)) + 1, err == nil
}

// root is a solved equation.
type root struct {
	equation
	x int64
	// values has the measure of each x that was drawn, and faults why another has none.
	values map[int64]int64
	faults map[int64]error
	// formula holds from the x called from. That is 0 if there is no formula.
	formula polynomial
	from    int64
	work    int
}

func (e equation) Solve(ctx context.Context) (exam.Worked, error) {
	r := &root{equation: e, values: map[int64]int64{}, faults: map[int64]error{}}
	holds, err := expr.Compile(e.relation.Of(expr.Var("value"), expr.Num(e.limit)), nil, "value")
	if err != nil {
		return nil, err
	}
	fits := func(value int64) bool { return holds.At(expr.Int(value)).IsTrue() }
	if from, ok := e.regularFrom(); ok {
		err = r.byFormula(ctx, from, fits)
	} else {
		err = r.byTrial(ctx, fits)
	}
	if err != nil {
		return nil, err
	}
	// A drawing that could not be measured might have been the answer.
	for _, x := range slices.Sorted(maps.Keys(r.faults)) {
		if x < r.x && e.extreme != expr.Max || x > r.x && e.extreme != expr.Min {
			return nil, r.faults[x]
		}
	}
	return r, nil
}

// draw measures the drawing of one x. It fails only when the work is used up.
func (r *root) draw(ctx context.Context, x int64) error {
	const setUp = 20_000 // a drawing's cost before any point is counted
	w, err := r.at(x).solve(ctx)
	switch r.work += setUp; {
	case errors.Is(err, errEmpty):
		r.values[x] = 0
	case err != nil:
		r.faults[x], r.work = err, r.work+maxCountWork/100
	default:
		r.values[x], r.work = w.answer, r.work+w.work+10*len(w.drawn)*len(w.drawn)
	}
	if r.work > 2*maxCountWork {
		return cmp.Or(r.faults[x], tooIntricate())
	}
	return ctx.Err()
}

// byTrial can find only the least x.
func (r *root) byTrial(ctx context.Context, fits func(int64) bool) error {
	if r.extreme != expr.Min {
		return task.Refuse("exam/6-read.no-formula", nil)
	}
	for r.x = 1; ; r.x++ {
		if err := cmp.Or(r.draw(ctx, r.x), r.faults[r.x]); err != nil || fits(r.values[r.x]) {
			return err
		}
	}
}

func (r *root) byFormula(ctx context.Context, from int64, fits func(int64) bool) error {
	for x := int64(1); x <= from+2; x++ {
		if err := r.draw(ctx, x); err != nil || x >= from && r.faults[x] != nil {
			return cmp.Or(err, r.faults[x])
		}
	}
	a, b, c := r.values[from], r.values[from+1], r.values[from+2]
	r.formula[2] = (a - 2*b + c) / 2
	r.formula[1] = b - a - r.formula[2]*(2*from+1)
	r.formula[0] = a - r.formula.at(from)
	for r.from = from; r.from > 1 && r.faults[r.from-1] == nil && r.values[r.from-1] == r.formula.at(r.from-1); {
		r.from--
	}
	found := 0
	for x := int64(1); x <= maxX; x++ {
		value, isKnown := r.value(x)
		if isKnown && fits(value) {
			if r.x, found = x, found+1; r.extreme == expr.Min {
				return nil
			}
		}
		// Once the measure only moves away from the limit, or stands still, nothing changes.
		rise := r.formula.at(x+1) - value
		isStill := r.formula[1] == 0 && r.formula[2] == 0
		isLeaving := rise != 0 && cmp.Compare(rise, 0) == cmp.Compare(value, r.limit) && cmp.Compare(rise, 0) != cmp.Compare(0, r.formula[2])
		switch {
		case x < r.from || !isStill && !isLeaving:
		case found == 0:
			return task.Refuse("exam/6-read.no-x", nil)
		case fits(value) || r.extreme == nil && found > 1:
			return task.Refuse("exam/6-read.many-x", nil)
		default:
			return nil
		}
	}
	return tooIntricate()
}

func (r *root) value(x int64) (int64, bool) {
	if r.from > 0 && x >= r.from {
		return r.formula.at(x), true
	}
	value, isKnown := r.values[x]
	return value, isKnown
}
