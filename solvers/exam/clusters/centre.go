package clusters

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

type metric int

const (
	euclid metric = iota + 1
	manhattan
	chebyshev
)

type centreKind int

const (
	// medoid is the cluster's point with the least sum of distances.
	medoid centreKind = iota + 1
	meanPoint
	// leastSquares is only ever a mistake.
	leastSquares
	// anticentre has the greatest sum of distances.
	anticentre
)

// maxDistances bounds the work of finding one centre.
const maxDistances = 100_000_000

var (
	errTied    = errors.New("a cluster has no single centre")
	errTooMuch = errors.New("too many distances to compare")
)

// measure gives the distance from b to a, and its slope as a moves.
func (m metric) measure(a, b point) (distance float64, slope point) {
	dx, dy := a.X-b.X, a.Y-b.Y
	switch {
	case dx == 0 && dy == 0:
		return 0, point{}
	case m == euclid:
		distance = math.Sqrt(dx*dx + dy*dy)
		return distance, point{X: dx / distance, Y: dy / distance}
	case m == manhattan:
		return math.Abs(dx) + math.Abs(dy), point{X: math.Copysign(1, dx), Y: math.Copysign(1, dy)}
	case math.Abs(dx) > math.Abs(dy):
		return math.Abs(dx), point{X: math.Copysign(1, dx)}
	}
	return math.Abs(dy), point{Y: math.Copysign(1, dy)}
}

func (m metric) distance(a, b point) float64 {
	distance, _ := m.measure(a, b)
	return distance
}

// total sums the distances from a point to a cluster, and their slopes.
func (m metric) total(from point, cluster []point) (total float64, slope point) {
	for _, p := range cluster {
		distance, s := m.measure(from, p)
		total, slope.X, slope.Y = total+distance, slope.X+s.X, slope.Y+s.Y
	}
	return total, slope
}

func meanOf(points []point) point {
	var total point
	for _, p := range points {
		total.X, total.Y = total.X+p.X, total.Y+p.Y
	}
	return point{X: total.X / float64(len(points)), Y: total.Y / float64(len(points))}
}

func nearestTo(to point, points []point) point {
	return slices.MinFunc(points, func(a, b point) int { return cmp.Compare(euclid.distance(a, to), euclid.distance(b, to)) })
}

func (r rules) centreOf(cluster []point) (point, error) {
	switch r.centre {
	case meanPoint:
		return meanOf(cluster), nil
	case anticentre:
		return r.metric.anticentreOf(cluster)
	case leastSquares:
		return nearestTo(meanOf(cluster), cluster), nil
	}
	return r.metric.medoidOf(cluster)
}

// medoidOf is exact, yet sums the distances from only a few points. The sum is a
// convex function of the place, so its tangent plane at each point tried lies
// below it, and rules out every point where even the plane is above the best sum.
func (m metric) medoidOf(cluster []point) (point, error) {
	const rounding = 1e-11
	var centre point
	best, second := math.Inf(1), math.Inf(1)
	for candidates, work := slices.Clone(cluster), 0; len(candidates) > 0; work += len(cluster) {
		if work > maxDistances {
			return centre, errTied // as on a circle, thousands of points are nearly as good
		}
		tried := nearestTo(meanOf(candidates), candidates)
		total, slope := m.total(tried, cluster)
		if second = min(second, max(best, total)); total < best {
			centre, best = tried, total
		}
		candidates = slices.DeleteFunc(candidates, func(p point) bool {
			return p == tried || total+slope.X*(p.X-tried.X)+slope.Y*(p.Y-tried.Y) > best*(1+2*rounding)
		})
	}
	if second <= best*(1+rounding) {
		return centre, errTied
	}
	return centre, nil
}

// anticentreOf tries the outermost points first, and stops where the triangle inequality rules the rest out.
func (m metric) anticentreOf(cluster []point) (point, error) {
	const rounding = 1e-11
	middle := meanOf(cluster)
	fromMiddle, _ := m.total(middle, cluster)
	var found point
	best, second := -1.0, -1.0
	for i, p := range m.inwards(middle, cluster) {
		if fromMiddle+float64(len(cluster))*m.distance(middle, p) < best*(1-2*rounding) {
			break
		}
		if i*len(cluster) > maxDistances {
			return found, errTooMuch
		}
		total, _ := m.total(p, cluster)
		if i > 0 && p != found {
			second = max(second, min(best, total))
		}
		if total > best {
			found, best = p, total
		}
	}
	if second >= best*(1-rounding) {
		return found, errTied
	}
	return found, nil
}

// inwards sorts points from the farthest to the nearest.
func (m metric) inwards(to point, points []point) []point {
	return slices.SortedFunc(slices.Values(points), func(a, b point) int { return cmp.Compare(m.distance(b, to), m.distance(a, to)) })
}

// extremePair gives the least or the greatest distance from a point of one set to a point of another.
// It goes through the second from its rim inwards, while the triangle inequality leaves a better pair possible.
func (m metric) extremePair(from, to []point, greatest bool) (float64, error) {
	sign, middle := -1.0, meanOf(to)
	from, to = m.inwards(middle, from), m.inwards(middle, to)
	if greatest {
		sign = 1
	} else {
		slices.Reverse(from)
	}
	best, work := math.Inf(-1), 0
	for _, p := range from {
		toMiddle := sign * m.distance(p, middle)
		for _, q := range to {
			if toMiddle+m.distance(middle, q) < best {
				break
			}
			best, work = max(best, sign*m.distance(p, q)), work+1
		}
		if work > maxDistances {
			return 0, errTooMuch
		}
	}
	return sign * best, nil
}
