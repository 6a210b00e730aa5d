package robot

import (
	"context"
	"fmt"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxRoutes is the most routes that are counted.
const maxRoutes int64 = 1e18

type problem struct {
	rules
	grid
	file string
}

// worked is a problem with its tables of sums.
type worked struct {
	problem
	// tables has one for each number of the answer.
	tables []sums
}

// sums has, for each cell that the robot reaches, the best total on the way
// there, or the number of routes.
type sums struct {
	// extreme is zero where routes are counted.
	extreme exam.Extreme
	total   map[task.Spot]int64
	from    map[task.Spot]task.Spot
	// order lists the cells as they are filled, each after those that lead to it.
	order    []task.Spot
	finishes []task.Spot
	best     task.Spot
	answer   int64
}

func (p problem) Fingerprint() string {
	r := p.rules
	r.asked = nil
	return exam.Digest(r, p.values, p.wallList())
}

func (p problem) Solve(context.Context) (exam.Worked, error) { return p.work() }

func (p problem) work() (worked, error) {
	w := worked{problem: p}
	asked := p.asked
	if len(asked) == 0 {
		asked = []exam.Extreme{0}
	}
	for _, extreme := range asked {
		table := p.fill(extreme)
		switch {
		case len(table.finishes) == 0:
			return w, task.Refuse("exam/18-read.no-route", nil)
		case table.answer > maxRoutes:
			return w, task.Refuse("exam/18-read.too-many-routes", nil)
		}
		w.tables = append(w.tables, table)
	}
	return w, nil
}

func (p problem) start() task.Spot { return p.corner(opposite(p.heading)) }

func (r rules) moves() []task.Spot {
	moves := []task.Spot{{Column: r.heading.Column}, {Row: r.heading.Row}}
	if r.diagonal {
		moves = append(moves, r.heading)
	}
	return moves
}

func (p problem) open(s task.Spot) bool {
	return p.inside(s) && (!p.hasClosed || p.at(s) != p.closedValue)
}

// next lists the cells one move on.
func (p problem) next(from task.Spot) []task.Spot {
	var cells []task.Spot
	for _, move := range p.moves() {
		if to := plus(from, move); p.open(to) && !p.parted(from, to) {
			cells = append(cells, to)
		}
	}
	return cells
}

// gain is what a step adds to the total.
func (p problem) gain(from, to task.Spot) int64 {
	old, value := p.at(from), p.at(to)
	switch {
	case p.score == differences:
		return max(value-old, old-value)
	case p.score == rises && value <= old, p.score == looseRises && value < old:
		return -value
	}
	return value
}

func (p problem) fill(extreme exam.Extreme) sums {
	start := p.start()
	s := sums{extreme: extreme, total: map[task.Spot]int64{}, from: map[task.Spot]task.Spot{}}
	if !p.open(start) {
		return s
	}
	if s.total[start] = p.at(start); extreme == 0 {
		s.total[start] = 1
	}
	for i := range len(p.rows) * len(p.columns) {
		here := plus(start, task.Spot{Row: i / len(p.columns) * p.heading.Row, Column: i % len(p.columns) * p.heading.Column})
		total, reached := s.total[here]
		if !reached {
			continue
		}
		s.order = append(s.order, here)
		next := p.next(here)
		for _, to := range next {
			old, known := s.total[to]
			if extreme == 0 {
				s.total[to], s.from[to] = min(old+total, maxRoutes+1), here
			} else if candidate := total + p.gain(here, to); !known || extreme.Beats(candidate, old) {
				s.total[to], s.from[to] = candidate, here
			}
		}
		if len(next) == 0 && (p.deadEnds || here == p.corner(p.heading)) {
			s.finish(here)
		}
	}
	return s
}

func (s *sums) finish(cell task.Spot) {
	total := s.total[cell]
	switch {
	case s.extreme == 0:
		s.best, s.answer = cell, min(s.answer+total, maxRoutes+1)
	case len(s.finishes) == 0 || s.extreme.Beats(total, s.answer):
		s.best, s.answer = cell, total
	}
	s.finishes = append(s.finishes, cell)
}

func (w worked) Answer() string {
	var numbers []string
	for _, table := range w.tables {
		numbers = append(numbers, fmt.Sprint(table.answer))
	}
	return strings.Join(numbers, " ")
}
