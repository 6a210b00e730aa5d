package robot

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

const (
	// maxRoutes is the most routes that are counted.
	maxRoutes int64 = 1e18
	// maxRunCells bounds the cells of all the tables for separate runs.
	maxRunCells = 500_000
)

// problem has an empty grid until it is loaded.
type problem struct {
	rules
	grid
}

// worked is a problem with its tables of sums.
type worked struct {
	problem
	// order lists the cells within reach, each after those that lead to it.
	order, starts, finishes []task.Spot
	// ways has the steps that lead to each cell.
	ways map[task.Spot][]stride
	// tables has one for each total or count of routes that is asked for.
	tables  []sums
	numbers []int64
}

// stride is a step from a cell, and what it adds.
type stride struct {
	from task.Spot
	gain int64
}

// sums has, for each cell within reach, the best total on the way there, or the number of routes.
type sums struct {
	figure
	total map[task.Spot]int64
	// end is the finish that gives the answer.
	end    task.Spot
	answer int64
	// runs has the answer for each start by itself, if runs are added up.
	runs []int64
}

func (p problem) Fingerprint() string {
	var moves []string
	for _, m := range p.moves {
		moves = append(moves, fmt.Sprint(m.by, pick(m.when == nil, here, m.when), m.notFromShaded))
	}
	return exam.Digest(moves, pick(p.closed == nil, here, p.closed), p.shaded, p.start, p.finish, p.gain, p.firstWhole, p.runs,
		p.values, p.wallList(), p.marks)
}

func (p problem) Solve(context.Context) (exam.Worked, error) { return p.work() }

// field evaluates a problem's trees on its grid.
type field struct {
	problem
	compiled map[*expr.Expr]*expr.Function
	// failed is set once a tree has had no value.
	failed bool
}

func (p problem) field() *field { return &field{problem: p, compiled: map[*expr.Expr]*expr.Function{}} }

func (f *field) value(e *expr.Expr, from, to task.Spot) int64 {
	function, known := f.compiled[e]
	if !known {
		var err error
		if function, err = expr.Compile(e, nil, here.Name, before.Name); err != nil {
			f.failed = true
			return 0
		}
		f.compiled[e] = function
	}
	n, ok := function.At(expr.Int(f.at(to)), expr.Int(f.at(from))).Int64()
	f.failed = f.failed || !ok || function.Exhausted()
	return n
}

func (f *field) open(s task.Spot) bool {
	return f.inside(s) && (!f.shaded || f.at(s) != shadedValue) && (f.closed == nil || f.value(f.closed, s, s) == 0)
}

// next lists the cells one move on.
func (f *field) next(from task.Spot) []task.Spot {
	var cells []task.Spot
	for _, m := range f.moves {
		to := plus(from, m.by)
		if f.open(to) && !f.parted(from, to) && (!m.notFromShaded || !f.marks[from]) && (m.when == nil || f.value(m.when, from, to) != 0) {
			cells = append(cells, to)
		}
	}
	return cells
}

// first is the total of a route that has only begun.
func (f *field) first(s task.Spot) int64 { return f.value(pick(f.firstWhole, here, f.gain), s, s) }

// cells lists the field in the order of its sweep.
func (p problem) cells() []task.Spot {
	order, _ := p.sweep()
	height, width := len(p.rows), len(p.columns)
	cells := make([]task.Spot, height*width)
	for i := range cells {
		s := pick(order.byColumns, task.Spot{Row: i % height, Column: i / height}, task.Spot{Row: i / width, Column: i % width})
		cells[i] = plus(p.corner(opposite(order.heading)), task.Spot{Row: s.Row * order.heading.Row, Column: s.Column * order.heading.Column})
	}
	return cells
}

// holds tells a cell of a corner or a side, or else passes on whether the cell is walled in.
func (p problem) holds(at place, s task.Spot, walled bool) bool {
	edge := p.corner(at.side)
	return (at.side.Row == 0 || s.Row == edge.Row) && (at.side.Column == 0 || s.Column == edge.Column) && (!at.walled || walled)
}

// explore finds every step that the robot can make.
func (p problem) explore() (worked, error) {
	w, f := worked{problem: p, ways: map[task.Spot][]stride{}}, p.field()
	for _, cell := range p.cells() {
		isStart := f.open(cell) && p.holds(p.start, cell, len(w.ways[cell]) == 0)
		if isStart {
			w.starts = append(w.starts, cell)
		} else if len(w.ways[cell]) == 0 {
			continue
		}
		w.order = append(w.order, cell)
		next := f.next(cell)
		for _, to := range next {
			gain := f.value(p.gain, cell, to)
			w.ways[to], f.failed = append(w.ways[to], stride{cell, gain}), f.failed || p.reserve && gain < 0
		}
		if p.holds(p.finish, cell, len(next) == 0) {
			w.finishes = append(w.finishes, cell)
		}
	}
	switch {
	case f.failed:
		return w, task.Refuse("exam/18-read.unfit", nil)
	case len(w.finishes) == 0:
		return w, task.Refuse("exam/18-read.no-route", nil)
	case p.runs > int64(len(w.starts)) || p.runs > 0 && len(w.starts)*len(w.order) > maxRunCells:
		return w, task.Refuse("exam/18-read.starts", task.Args{"Starts": len(w.starts), "Few": p.runs > int64(len(w.starts))})
	}
	return w, nil
}

func (p problem) work() (worked, error) {
	w, err := p.explore()
	if err != nil {
		return w, err
	}
	for _, number := range p.asked {
		switch number.kind {
		case cutOff:
			w.numbers = append(w.numbers, int64(len(p.rows)*len(p.columns)-len(w.order)))
		case tally:
			counts := w.tallies(number.test)
			if len(counts) > 1 {
				return w, task.Refuse("exam/18-read.tie", nil)
			}
			w.numbers = append(w.numbers, counts[0])
		default:
			table := w.fill(number, w.starts)
			if table.answer > maxRoutes {
				return w, task.Refuse("exam/18-read.too-many-routes", nil)
			}
			for _, start := range pick(p.runs > 0, w.starts, nil) {
				table.runs = append(table.runs, w.fill(number, []task.Spot{start}).answer)
			}
			w.tables, w.numbers = append(w.tables, table), append(w.numbers, pick(p.runs > 0, sumOf(w.bestRuns(table)), table.answer))
		}
	}
	return w, nil
}

// bestRuns has the totals of the runs that are added up.
func (w worked) bestRuns(s sums) []int64 {
	sorted := slices.Sorted(slices.Values(s.runs))
	if s.route == expr.Max {
		slices.Reverse(sorted)
	}
	return sorted[:w.runs]
}

func sumOf(totals []int64) int64 { return choose(nil, totals) }

// choose takes the greatest or the least of some totals, or, with no extreme, adds up counts of routes.
func choose(extreme *expr.Op, totals []int64) (sum int64) {
	if extreme != nil {
		return pick(extreme == expr.Max, slices.Max(totals), slices.Min(totals))
	}
	for _, n := range totals {
		sum = min(sum+n, maxRoutes+1)
	}
	return sum
}

func (s sums) after(way stride) int64 { return s.total[way.from] + pick(s.kind == routes, 0, way.gain) }

// fill works out the table for the routes from some starts.
func (w worked) fill(number figure, starts []task.Spot) sums {
	s, f := sums{figure: number, total: map[task.Spot]int64{}}, w.field()
	for _, cell := range starts {
		s.total[cell] = pick(number.kind == routes, 1, f.first(cell))
	}
	for _, cell := range w.order {
		var totals []int64
		if own, isStart := s.total[cell]; isStart {
			totals = append(totals, own)
		}
		for _, way := range w.ways[cell] {
			if _, reached := s.total[way.from]; reached {
				totals = append(totals, s.after(way))
			}
		}
		if len(totals) > 0 {
			s.total[cell] = choose(number.route, totals)
		}
	}
	var ends []int64
	finishes := slices.DeleteFunc(slices.Clone(w.finishes), func(cell task.Spot) bool { _, reached := s.total[cell]; return !reached })
	for _, cell := range finishes {
		ends = append(ends, s.total[cell])
	}
	s.answer = choose(number.finish, ends)
	s.end = finishes[max(slices.Index(ends, s.answer), 0)]
	return s
}

// tallies lists each count of the cells that pass a test which some best route gives.
func (w worked) tallies(test *expr.Expr) []int64 {
	s, f := w.tables[0], w.field()
	// Two different counts are enough to tell a tie, so each cell keeps its least and its greatest.
	counts, found := map[task.Spot][]int64{}, map[int64]bool{}
	for _, cell := range w.order {
		var earlier []int64
		for _, way := range w.ways[cell] {
			if s.after(way) == s.total[cell] {
				earlier = append(earlier, counts[way.from]...)
			}
		}
		if len(earlier) == 0 || s.total[cell] == f.first(cell) && slices.Contains(w.starts, cell) {
			earlier = append(earlier, 0)
		}
		own := f.value(test, cell, cell)
		counts[cell] = []int64{slices.Min(earlier) + own, slices.Max(earlier) + own}
	}
	for _, cell := range w.finishes {
		if s.total[cell] == s.answer {
			found[counts[cell][0]], found[counts[cell][1]] = true, true
		}
	}
	return slices.Collect(maps.Keys(found))
}

// path goes from a start to the finish that gives a table's answer.
func (w worked) path(s sums) []task.Spot {
	path := []task.Spot{s.end}
	for {
		cell := path[len(path)-1]
		i := slices.IndexFunc(w.ways[cell], func(way stride) bool {
			_, reached := s.total[way.from]
			return reached && (s.kind == routes || s.after(way) == s.total[cell])
		})
		if i < 0 {
			slices.Reverse(path)
			return path
		}
		path = append(path, w.ways[cell][i].from)
	}
}

func (w worked) Answer() string { return w.join(w.numbers) }

func (r rules) join(numbers []int64) string {
	switch {
	case len(numbers) == 1:
		return fmt.Sprint(numbers[0])
	case r.joined == unspaced:
		return fmt.Sprintf("%d%d", numbers[0], numbers[1])
	case r.joined == subtracted:
		return fmt.Sprint(numbers[0] - numbers[1])
	case r.joined == added:
		return fmt.Sprint(numbers[0] + numbers[1])
	}
	return fmt.Sprint(numbers[0], numbers[1])
}
