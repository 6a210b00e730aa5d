package robot

import (
	"cmp"
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// rules are a statement as it was understood. Their trees are about here, the
// number in the cell that a step enters, and before, that in the cell that it leaves.
type rules struct {
	size  size
	moves []move
	walls bool
	// No step enters a cell that passes the closed test, or, if shaded is set, that has a background.
	closed *expr.Expr
	shaded bool

	start, finish place
	// gain is what a cell adds to a route's total. With firstWhole the first one adds its own number.
	gain       *expr.Expr
	firstWhole bool
	// reserve marks a total that the robot must have in stock, so that no step may give any back.
	reserve bool

	// runs, if set, is how many routes from different starts make one total.
	runs int64
	// asked is in the answer's order.
	asked  []figure
	joined joining
}

type move struct {
	by task.Spot
	// when is nil for a move that is always allowed.
	when          *expr.Expr
	notFromShaded bool
}

// place is a corner or a whole side of the field, or else every cell with no
// way in (for a start) or no way out (for a finish).
type place struct {
	side   task.Spot
	walled bool
}

// figure is one number of an answer.
type figure struct {
	kind kind
	// A total is the best by route at each finish, and then the best of these by finish.
	route, finish *expr.Op
	// test picks the cells of a tally.
	test *expr.Expr
}

type kind int

const (
	total  kind = iota
	routes      // how many there are
	tally       // some cells of the route that gives the first number
	cutOff      // the cells out of reach
)

func best(extreme *expr.Op) figure { return figure{route: extreme, finish: extreme} }

// isUnusual tells all but the greatest and the least total.
func (n figure) isUnusual() bool { return n.kind != total || n.route != n.finish }

// joining is how two numbers make an answer. They are spaced unless a statement says otherwise.
type joining int

const (
	spaced joining = iota + 1
	unspaced
	subtracted
	added
)

func plus(spots ...task.Spot) (sum task.Spot) {
	for _, s := range spots {
		sum = task.Spot{Row: sum.Row + s.Row, Column: sum.Column + s.Column}
	}
	return sum
}

func opposite(s task.Spot) task.Spot { return task.Spot{Row: -s.Row, Column: -s.Column} }

func isDiagonal(s task.Spot) bool { return s.Row != 0 && s.Column != 0 }

// byKind puts moves in the usual order: across, then up or down, then the diagonals.
func byKind(a, b task.Spot) int {
	rank := func(s task.Spot) int { return 2*s.Row*s.Row + s.Column*s.Column }
	return cmp.Or(rank(a)-rank(b), b.Row-a.Row, b.Column-a.Column)
}

// marked reports that shading changes a cell's moves.
func (r rules) marked() bool {
	return slices.ContainsFunc(r.moves, func(m move) bool { return m.notFromShaded })
}

// heads reports that the robot can move towards a side, or towards both sides of a corner.
func (r rules) heads(side task.Spot) bool {
	return (side.Row == 0 || slices.ContainsFunc(r.moves, func(m move) bool { return m.by.Row == side.Row })) &&
		(side.Column == 0 || slices.ContainsFunc(r.moves, func(m move) bool { return m.by.Column == side.Column }))
}

// sweep is an order of filling a table: line by line, with +1 or −1 for each axis.
type sweep struct {
	byColumns bool
	heading   task.Spot
}

// sweep finds an order in which every move leads on. With none the robot could go round in circles.
func (r rules) sweep() (sweep, bool) {
	for _, byColumns := range []bool{false, true} {
		for _, heading := range []task.Spot{plus(down, right), plus(down, left), plus(up, right), plus(up, left)} {
			if !slices.ContainsFunc(r.moves, func(m move) bool {
				row, column := m.by.Row*heading.Row, m.by.Column*heading.Column
				return pick(byColumns, cmp.Or(column, row), cmp.Or(row, column)) < 0
			}) {
				return sweep{byColumns, heading}, true
			}
		}
	}
	return sweep{}, false
}
