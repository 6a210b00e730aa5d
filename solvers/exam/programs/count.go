// Package programs solves exam task 23: it counts the programs that take an
// executor from one number to another, through some numbers and past others.
package programs

import (
	"context"
	"math/big"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	maxCommands = 10
	maxMarked   = 20        // required and forbidden numbers together
	maxNumber   = 1_000_000 // any number of the statement
	maxDistance = 100_000   // from the start to the target
	maxDigits   = 100       // of a count
)

type action int

const (
	add action = iota + 1
	subtract
	multiply
	divide      // and drop the remainder
	divideExact // only where there is no remainder
	raise
)

type command struct {
	action action
	by     int64
	// plus is added after multiplying, and may be negative.
	plus int64
}

// apply cannot overflow: a cube of maxNumber fits.
func (c command) apply(x int64) (result int64, allowed bool) {
	switch c.action {
	case add:
		return x + c.by, true
	case subtract:
		return x - c.by, true
	case multiply:
		return x*c.by + c.plus, true
	case raise:
		result = 1
		for range c.by {
			result *= x
		}
		return result, true
	}
	return x / c.by, c.action == divide || x%c.by == 0
}

// pairing is a rule about two numbers together.
type pairing int

const (
	unpaired pairing = iota
	exactlyOne
	atLeastOne
	notBoth
)

type pairRule struct {
	pairing pairing
	a, b    int64
}

type problem struct {
	commands       []command
	start, target  int64
	through, avoid []int64
	pair           pairRule
	// mergeEqual is a mistake: commands with one result are counted once.
	mergeEqual bool
}

func (p problem) rising() bool { return p.target > p.start }

// distance is how far n lies from origin in the direction of travel.
func (p problem) distance(origin, n int64) int64 {
	if p.rising() {
		return n - origin
	}
	return origin - n
}

// check refuses a task on which a program could stand still or turn back, for
// then the count is endless or depends on rules that we do not have.
func (p problem) check() error {
	marked := slices.Concat(p.through, p.avoid)
	if p.pair.pairing != unpaired {
		marked = append(marked, p.pair.a, p.pair.b)
	}
	numbers := append([]int64{p.start, p.target}, marked...)
	for _, c := range p.commands {
		numbers = append(numbers, c.by, c.plus)
	}
	switch {
	case len(p.commands) > maxCommands || len(marked) > maxMarked:
		return task.Refuse("exam/23-read.too-many", task.Args{"Commands": maxCommands, "Marked": maxMarked})
	case slices.Max(numbers) > maxNumber || slices.Min(numbers) < -maxNumber || p.distance(p.start, p.target) > maxDistance:
		return task.Refuse("exam/23-read.too-far", task.Args{"Number": maxNumber, "Distance": maxDistance})
	case p.start == p.target || slices.Contains(marked, p.start):
		return task.Refuse("exam/23-read.start-marked", task.Args{"Start": p.start})
	}
	for _, c := range p.commands {
		if !p.advances(c) {
			return task.Refuse("exam/23-read.no-progress", task.Args{"Command": c.note(), "Start": p.start, "Target": p.target})
		}
	}
	return nil
}

// advances tells whether a command moves every number on the way strictly on.
func (p problem) advances(c command) bool {
	switch c.action {
	case add, subtract:
		return c.by > 0 && p.rising() == (c.action == add)
	case multiply, raise:
		next, _ := c.apply(p.start)
		return p.rising() && c.by > 1 && p.start >= 0 && next > p.start
	}
	return !p.rising() && c.by > 1 && p.target > 0
}

// successors lists the results of the commands that apply to x.
func (p problem) successors(x int64) []int64 {
	results := make([]int64, 0, len(p.commands))
	for _, c := range p.commands {
		if next, allowed := c.apply(x); allowed && (!p.mergeEqual || !slices.Contains(results, next)) {
			results = append(results, next)
		}
	}
	return results
}

// leg is a stretch of the way between two numbers that must be visited.
type leg struct{ from, to int64 }

// table holds the count of programs from a leg's start to each of its numbers,
// by distance. It is empty if the leg runs backwards.
type table []big.Int

func (t table) last() *big.Int {
	if len(t) == 0 {
		return new(big.Int)
	}
	return &t[len(t)-1]
}

// at gives the number that lies at a distance along a leg.
func (p problem) at(l leg, distance int) int64 { return l.from + p.distance(0, int64(distance)) }

func (p problem) fill(ctx context.Context, l leg, limit *big.Int) (table, error) {
	length := p.distance(l.from, l.to)
	if length < 0 || p.distance(p.start, l.from) < 0 || p.distance(l.to, p.target) < 0 {
		return nil, nil
	}
	counts := make(table, length+1)
	counts[0].SetInt64(1)
	for i := range counts {
		x := p.at(l, i)
		if slices.Contains(p.avoid, x) {
			counts[i].SetInt64(0)
		}
		if counts[i].Sign() == 0 {
			continue
		}
		if counts[i].Cmp(limit) >= 0 {
			return nil, task.Refuse("exam/23-read.too-large", task.Args{"Digits": maxDigits})
		}
		for _, next := range p.successors(x) {
			if j := p.distance(l.from, next); j <= length {
				counts[j].Add(&counts[j], &counts[i])
			}
		}
	}
	return counts, ctx.Err()
}

// route is the programs that visit some numbers. The answer is a weighted sum
// of routes, by inclusion and exclusion; without a pair rule there is just one.
type route struct {
	weight int64
	legs   []leg
}

func (p problem) routes() []route {
	via := func(weight int64, extra ...int64) route {
		stops := slices.Concat(p.through, extra)
		slices.Sort(stops)
		if stops = slices.Compact(stops); !p.rising() {
			slices.Reverse(stops)
		}
		r, from := route{weight: weight}, p.start
		for _, stop := range append(stops, p.target) {
			if stop != from {
				r.legs, from = append(r.legs, leg{from, stop}), stop
			}
		}
		return r
	}
	switch a, b := p.pair.a, p.pair.b; p.pair.pairing {
	case exactlyOne:
		return []route{via(1, a), via(1, b), via(-2, a, b)}
	case atLeastOne:
		return []route{via(1, a), via(1, b), via(-1, a, b)}
	case notBoth:
		return []route{via(1), via(-1, a, b)}
	}
	return []route{via(1)}
}

type worked struct {
	problem
	// legs are those of all the routes, each once.
	legs   []leg
	tables map[leg]table
	total  *big.Int
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) { return p.count(ctx) }

func (p problem) count(ctx context.Context) (worked, error) {
	w := worked{problem: p, tables: map[leg]table{}, total: new(big.Int)}
	limit := new(big.Int).Exp(big.NewInt(10), big.NewInt(maxDigits), nil)
	for _, r := range p.routes() {
		product := big.NewInt(r.weight)
		for _, l := range r.legs {
			if !slices.Contains(w.legs, l) {
				counts, err := p.fill(ctx, l, limit)
				if err != nil {
					return worked{}, err
				}
				w.legs, w.tables[l] = append(w.legs, l), counts
			}
			product.Mul(product, w.tables[l].last())
		}
		w.total.Add(w.total, product)
	}
	if w.total.Cmp(limit) >= 0 {
		return worked{}, task.Refuse("exam/23-read.too-large", task.Args{"Digits": maxDigits})
	}
	return w, nil
}

func (w worked) Answer() string { return w.total.String() }
