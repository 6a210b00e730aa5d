package turtle

import (
	"math"
	"slices"

	"egebot/solvers/task"
)

// maxNodes bounds the corners and crossings of a drawing.
const maxNodes = 2000

func tooIntricate() error {
	return task.Refuse("exam/6-read.too-intricate", task.Args{"Segments": maxSegments, "Nodes": maxNodes})
}

// net is a drawing cut at every crossing, with each piece taken once.
type net struct {
	nodes      []point
	neighbours [][]int
}

func netOf(drawn lines) (net, error) {
	var n net
	node := func(p point) int {
		i := slices.IndexFunc(n.nodes, p.meets)
		if i < 0 {
			i, n.nodes, n.neighbours = len(n.nodes), append(n.nodes, p), append(n.neighbours, nil)
		}
		return i
	}
	for _, s := range drawn {
		cuts := drawn.cuts(s)
		for i := 1; i < len(cuts); i++ {
			if a, b := node(cuts[i-1]), node(cuts[i]); !slices.Contains(n.neighbours[a], b) {
				n.neighbours[a], n.neighbours[b] = append(n.neighbours[a], b), append(n.neighbours[b], a)
			}
		}
		if len(n.nodes) > maxNodes {
			return net{}, tooIntricate()
		}
	}
	return n, nil
}

func (n net) pieces() lines {
	var all lines
	for a, neighbours := range n.neighbours {
		for _, b := range neighbours {
			if a < b {
				all = append(all, segment{n.nodes[a], n.nodes[b]})
			}
		}
	}
	return all
}

// leftmostTurn gives the node to go on to from b, having come from a.
func (n net) leftmostTurn(a, b int) int {
	back, best, widest := n.nodes[a].minus(n.nodes[b]), a, 0.0
	for _, c := range n.neighbours[b] {
		way := n.nodes[c].minus(n.nodes[b])
		if angle := math.Mod(math.Atan2(back.cross(way), back.dot(way))+2*math.Pi, 2*math.Pi); c != a && angle > widest {
			best, widest = c, angle
		}
	}
	return best
}

// rounds walks round each face of the net, and round the outside of each of its
// parts. A piece that is passed both ways is a loose end, and bounds nothing.
func (n net) rounds() []lines {
	var all []lines
	roundOf := map[[2]int]int{}
	for start, neighbours := range n.neighbours {
		for _, next := range neighbours {
			var steps [][2]int
			for a, b := start, next; roundOf[[2]int{a, b}] == 0; a, b = b, n.leftmostTurn(a, b) {
				roundOf[[2]int{a, b}], steps = len(all)+1, append(steps, [2]int{a, b})
			}
			var round lines
			for _, step := range steps {
				if roundOf[[2]int{step[1], step[0]}] != len(all)+1 {
					round = append(round, segment{n.nodes[step[0]], n.nodes[step[1]]})
				}
			}
			all = append(all, round)
		}
	}
	return all
}

// shape is what some lines enclose.
type shape struct {
	// outline parts it from the outside, and faces are the areas with no line across them.
	outline lines
	faces   []lines
	// nested is set if one part of the drawing floats inside another.
	nested bool
}

func shapeOf(drawn lines) (shape, error) {
	n, err := netOf(drawn)
	if err != nil {
		return shape{}, err
	}
	var s shape
	var parts []lines
	for _, round := range n.rounds() {
		if round.area() > 0 {
			s.faces = append(s.faces, round)
		} else if len(round) > 0 {
			parts = append(parts, round)
		}
	}
	for _, part := range parts {
		corner := part[0].from
		if slices.ContainsFunc(parts, func(other lines) bool { return other.distance(corner) > doubt && other.encloses(corner) }) {
			s.nested = true
			continue
		}
		for _, piece := range part {
			s.outline = append(s.outline, piece.reversed())
		}
	}
	if len(s.outline) == 0 {
		return shape{}, task.Refuse("exam/6-read.open", nil)
	}
	return s, nil
}

// isPlain reports that no line crosses the shape, so that «внутри» has one meaning.
func (s shape) isPlain() bool { return !s.nested && len(slices.Concat(s.faces...)) == len(s.outline) }

// combine gives the edge of the region where keeps holds. It is told which outlines a point is in.
func combine(outlines []lines, keeps func(in []bool) bool) (lines, error) {
	n, err := netOf(slices.Concat(outlines...))
	if err != nil {
		return nil, err
	}
	holds := func(p point) bool {
		in := make([]bool, len(outlines))
		for i, outline := range outlines {
			in[i] = outline.encloses(p)
		}
		return keeps(in)
	}
	var edge lines
	for _, piece := range n.pieces() {
		aside := point{-piece.way().y, piece.way().x}.times(doubt / piece.length())
		switch left, right := holds(piece.at(0.5).plus(aside)), holds(piece.at(0.5).minus(aside)); {
		case left && !right:
			edge = append(edge, piece)
		case right && !left:
			edge = append(edge, piece.reversed())
		}
	}
	return edge, nil
}

// box is a rectangle with sides along the axes and whole corners.
type box struct{ left, bottom, right, top int64 }

func (b box) width() int64  { return b.right - b.left }
func (b box) height() int64 { return b.top - b.bottom }

// boxOf fails if the edge is not that of a box.
func boxOf(edge lines) (box, bool) {
	low, high := edge.bounds()
	size := high.minus(low)
	isBox := len(edge) > 0 && low.isLattice() && high.isLattice() && math.Abs(edge.area()-size.x*size.y) < doubt
	return box{whole(low.x), whole(low.y), whole(high.x), whole(high.y)}, isBox
}

func whole(v float64) int64 { return int64(math.Round(v)) }
