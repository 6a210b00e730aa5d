package turtle

import (
	"cmp"
	"math"
	"slices"
)

// Coordinates are floats. Within maxReach their error stays far below touch, and a
// lattice point that misses a line by less than doubt makes the task be refused.
const (
	touch = 1e-9
	doubt = 1e-7
)

type point struct{ x, y float64 }

func (p point) plus(q point) point       { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point      { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point    { return point{p.x * k, p.y * k} }
func (p point) cross(q point) float64    { return p.x*q.y - p.y*q.x }
func (p point) dot(q point) float64      { return p.x*q.x + p.y*q.y }
func (p point) distance(q point) float64 { return math.Sqrt(p.minus(q).dot(p.minus(q))) }
func (p point) meets(q point) bool       { return p.distance(q) < doubt }
func (p point) isLattice() bool          { return isWhole(p.x) && isWhole(p.y) }

func isWhole(v float64) bool { return math.Abs(v-math.Round(v)) < touch }

// snapped removes the error of a value that is whole.
func snapped(v float64) float64 {
	if isWhole(v) {
		return math.Round(v)
	}
	return v
}

type segment struct{ from, to point }

func (s segment) way() point         { return s.to.minus(s.from) }
func (s segment) length() float64    { return s.from.distance(s.to) }
func (s segment) reversed() segment  { return segment{s.to, s.from} }
func (s segment) at(t float64) point { return s.from.plus(s.way().times(t)) }

// leftOf is the distance from the segment's line, negative on its right.
func (s segment) leftOf(p point) float64 { return s.way().cross(p.minus(s.from)) / s.length() }

func (s segment) distance(p point) float64 {
	way := s.way()
	return s.at(min(max(p.minus(s.from).dot(way)/way.dot(way), 0), 1)).distance(p)
}

func (s segment) isParallel(other segment) bool {
	return math.Abs(s.way().cross(other.way())) < touch*s.length()*other.length()
}

func (s segment) equals(other segment) bool {
	return s.from.meets(other.from) && s.to.meets(other.to) || s.from.meets(other.to) && s.to.meets(other.from)
}

// lines is any set of segments. As the edge of a region, it has the region on its left.
type lines []segment

func (l lines) distance(p point) float64 {
	least := math.Inf(1)
	for _, s := range l {
		least = min(least, s.distance(p))
	}
	return least
}

// encloses counts the crossings of a ray, for a point that is not on the lines.
func (l lines) encloses(p point) bool {
	inside := false
	for _, s := range l {
		if (s.from.y > p.y) != (s.to.y > p.y) && p.x < s.at((p.y-s.from.y)/s.way().y).x {
			inside = !inside
		}
	}
	return inside
}

func (l lines) area() float64 {
	sum := 0.0
	for _, s := range l {
		sum += s.from.minus(l[0].from).cross(s.way())
	}
	return sum / 2
}

func (l lines) length() float64 {
	sum := 0.0
	for _, s := range l {
		sum += s.length()
	}
	return sum
}

// bounds gives the lower left and the upper right corner of the box round the lines.
func (l lines) bounds() (low, high point) {
	if len(l) == 0 {
		return low, high
	}
	low, high = l[0].from, l[0].from
	for _, s := range l {
		low = point{min(low.x, s.from.x, s.to.x), min(low.y, s.from.y, s.to.y)}
		high = point{max(high.x, s.from.x, s.to.x), max(high.y, s.from.y, s.to.y)}
	}
	return low, high
}

// straightened joins the segments that carry each other on. They must not overlap.
func (l lines) straightened() lines {
	var whole lines
	for _, s := range l {
		whole = slices.DeleteFunc(whole, func(known segment) bool {
			if !known.isParallel(s) {
				return false
			}
			if known.way().dot(s.way()) < 0 {
				known = known.reversed()
			}
			switch {
			case known.to.meets(s.from):
				s.from = known.from
			case known.from.meets(s.to):
				s.to = known.to
			default:
				return false
			}
			return true
		})
		whole = append(whole, s)
	}
	return whole
}

// cuts lists the points at which other lines meet a segment, from its start to its end.
func (l lines) cuts(s segment) []point {
	cuts := []point{s.from, s.to}
	for _, other := range l {
		candidates := []point{other.from, other.to}
		if !s.isParallel(other) {
			candidates = append(candidates, s.at(other.from.minus(s.from).cross(other.way())/s.way().cross(other.way())))
		}
		for _, p := range candidates {
			if s.distance(p) < doubt && other.distance(p) < doubt {
				cuts = append(cuts, point{snapped(p.x), snapped(p.y)})
			}
		}
	}
	slices.SortFunc(cuts, func(a, b point) int { return cmp.Compare(a.distance(s.from), b.distance(s.from)) })
	return slices.CompactFunc(cuts, point.meets)
}
