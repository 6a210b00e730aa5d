package clusters

import (
	"cmp"
	"math"
	"slices"
)

// link joins two points, given by their indexes.
type link struct {
	a, b   int
	length float64
}

// groups is a union-find over points.
type groups struct{ parent, size []int }

func newGroups(points int) groups {
	g := groups{make([]int, points), make([]int, points)}
	for i := range points {
		g.parent[i], g.size[i] = i, 1
	}
	return g
}

func (g groups) find(i int) int {
	for g.parent[i] != i {
		g.parent[i] = g.parent[g.parent[i]]
		i = g.parent[i]
	}
	return i
}

// join reports whether the points were in different groups.
func (g groups) join(a, b int) bool {
	if a, b = g.find(a), g.find(b); a == b {
		return false
	}
	if g.size[a] < g.size[b] {
		a, b = b, a
	}
	g.parent[b], g.size[a] = a, g.size[a]+g.size[b]
	return true
}

// box is a node of a k-d tree: a stretch of the points, and their bounds.
type box struct {
	from, to    int
	low, high   point
	left, right *box
	// group is that of all its points, or -1 if they differ.
	group int
}

const leafSize = 16

// newBox reorders the points so that each box's are together.
func newBox(points []point, from, to int) *box {
	b := &box{from: from, to: to, low: points[from], high: points[from]}
	for _, p := range points[from:to] {
		b.low, b.high = point{X: min(b.low.X, p.X), Y: min(b.low.Y, p.Y)}, point{X: max(b.high.X, p.X), Y: max(b.high.Y, p.Y)}
	}
	if to-from <= leafSize {
		return b
	}
	isWide, middle, split := b.high.X-b.low.X > b.high.Y-b.low.Y, point{X: (b.low.X + b.high.X) / 2, Y: (b.low.Y + b.high.Y) / 2}, from
	for i := from; i < to; i++ {
		if isWide && points[i].X < middle.X || !isWide && points[i].Y < middle.Y {
			points[i], points[split] = points[split], points[i]
			split++
		}
	}
	if split == from {
		split = (from + to) / 2 // the points coincide
	}
	b.left, b.right = newBox(points, from, split), newBox(points, split, to)
	return b
}

func (b *box) label(groupOf []int) {
	if b.left == nil {
		b.group = groupOf[b.from]
		if slices.ContainsFunc(groupOf[b.from:b.to], func(group int) bool { return group != b.group }) {
			b.group = -1
		}
		return
	}
	b.left.label(groupOf)
	b.right.label(groupOf)
	if b.group = b.left.group; b.group != b.right.group {
		b.group = -1
	}
}

// squareTo is the square of the distance to a point.
func (b *box) squareTo(p point) float64 {
	dx, dy := outside(p.X, b.low.X, b.high.X), outside(p.Y, b.low.Y, b.high.Y)
	return dx*dx + dy*dy
}

func outside(v, low, high float64) float64 {
	switch {
	case v < low:
		return low - v
	case v > high:
		return v - high
	}
	return 0
}

// shorten looks for a link from a point to another group that is shorter than best. Lengths are squared.
func (b *box) shorten(best *link, from int, points []point, groupOf []int) {
	p, own := points[from], groupOf[from]
	if b.group == own {
		return
	}
	if b.left == nil {
		for i := b.from; i < b.to; i++ {
			if dx, dy := points[i].X-p.X, points[i].Y-p.Y; dx*dx+dy*dy < best.length && groupOf[i] != own {
				*best = link{from, i, dx*dx + dy*dy}
			}
		}
		return
	}
	near, far, toNear, toFar := b.left, b.right, b.left.squareTo(p), b.right.squareTo(p)
	if toFar < toNear {
		near, far, toNear, toFar = far, near, toFar, toNear
	}
	if toNear < best.length {
		near.shorten(best, from, points, groupOf)
	}
	if toFar < best.length {
		far.shorten(best, from, points, groupOf)
	}
}

// spanningTree reorders the points, and gives the shortest links that join them all, in rising order.
// In each round every group takes its shortest link to another, which is Borůvka's method.
func spanningTree(points []point) []link {
	root, joined := newBox(points, 0, len(points)), newGroups(len(points))
	tree := make([]link, 0, len(points))
	groupOf, best := make([]int, len(points)), make([]link, len(points))
	// No point of another group is nearer than a point's floor, in this round or a later one.
	floor := make([]float64, len(points))
	for len(tree) < len(points)-1 {
		for i := range points {
			groupOf[i], best[i] = joined.find(i), link{length: math.Inf(1)}
		}
		root.label(groupOf)
		for i, group := range groupOf {
			if floor[i] < best[group].length {
				root.shorten(&best[group], i, points, groupOf)
				floor[i] = best[group].length
			}
		}
		for _, l := range best {
			if joined.join(l.a, l.b) {
				tree = append(tree, link{l.a, l.b, math.Sqrt(l.length)})
			}
		}
	}
	slices.SortFunc(tree, func(a, b link) int { return cmp.Compare(a.length, b.length) })
	return tree
}
