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
)

// maxDistances bounds the work of finding one centre.
const maxDistances = 100_000_000

var errTied = errors.New("a cluster has no single centre")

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
