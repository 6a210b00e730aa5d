package clusters

import (
	"cmp"
	"errors"
	"slices"
)

// measure is what is taken of each cluster. Its value names its texts.
type measure string

const (
	abscissa measure = "x"
	ordinate measure = "y"
	// bothAxes is the sum of the centre's coordinates.
	bothAxes measure = "axes"
	// across is taken of each centre with each point of the other clusters.
	across measure = "across"
	// between is taken of each pair of centres.
	between measure = "between"
	// remoteness is the centre's distance from a fixed point.
	remoteness measure = "remoteness"
	// radius is the greatest distance from the centre, and spread the mean one to the other points.
	radius measure = "radius"
	spread measure = "spread"
	size   measure = "size"
	// within counts the points near the centre.
	within measure = "within"
	// around is within, but for the centre itself.
	around measure = "around"
	// diameter is the greatest distance inside a cluster, and gaps is taken of the points of each two clusters.
	diameter measure = "diameter"
	gaps     measure = "gaps"
	// closest is the distance from the centre to the nearest other point.
	closest measure = "closest"
	// scatter is the mean distance between a cluster's points, and density the mean number of them within 1 of each.
	scatter measure = "scatter"
	density measure = "density"
)

// aggregate makes one number of the clusters' measures. Its value names its texts.
type aggregate string

const (
	mean       aggregate = "mean"
	sum        aggregate = "sum"
	least      aggregate = "min"
	greatest   aggregate = "max"
	ofSmallest aggregate = "smallest"
	ofLargest  aggregate = "largest"
	// ofBoth and apart are for a file of two clusters: the measure of the pair, and the difference of theirs.
	ofBoth aggregate = "both"
	apart  aggregate = "apart"
	// ofExtremes takes the smallest and the largest cluster.
	ofExtremes aggregate = "extremes"
	// extremesApart is the difference of their measures.
	extremesApart aggregate = "extremes-apart"
	// ofMiddle is the second of three in size.
	ofMiddle aggregate = "middle"
	// ofNearest and ofFarthest go by the centre's distance from the origin.
	ofNearest  aggregate = "nearest"
	ofFarthest aggregate = "farthest"
)

// need is what the rest of the statement must say for a phrase to have one sense.
type need int

const (
	needsAbsolute need = iota + 1 // «разность» does not say what is taken from what
	needsPoint                    // «от этой же точки»
	needsReach                    // «такое же количество»
	needsGaps                     // «расстояние между кластерами»
	needsOthers                   // «до точек кластера» may take in the centre
	needsScatter                  // «среднее расстояние кластера»
	needsDensity                  // «плотность»
)

type quantity struct {
	Of    measure
	Over  aggregate
	To    point
	Reach float64
	Needs need
}

var (
	errSameSize     = errors.New("the smallest or largest cluster is not the only one")
	errSameDistance = errors.New("the nearest or farthest centre is not the only one")
)

type cluster struct {
	points []point
	centre point
}

func (q quantity) isCount() bool {
	return (q.Of == size || q.Of == within || q.Of == around) && q.Over != mean
}

// suits reports whether a file of so many clusters has the quantity.
func (q quantity) suits(clusters int) bool {
	switch {
	case q.Over == ofBoth, q.Over == apart:
		return clusters == 2
	case q.Over == ofMiddle:
		return clusters == 3
	case q.Of == across, q.Of == gaps:
		return clusters > 1 && (q.Over == least || q.Over == greatest)
	}
	return q.Of != between && q.Over != extremesApart || clusters > 1
}

// chosen gives the clusters that the quantity is about.
func (q quantity) chosen(all []cluster, m metric) ([]cluster, error) {
	key, tie := func(c cluster) float64 { return float64(len(c.points)) }, errSameSize
	if q.Over == ofNearest || q.Over == ofFarthest {
		key, tie = func(c cluster) float64 { return m.distance(c.centre, point{}) }, errSameDistance
	}
	sorted := slices.SortedFunc(slices.Values(all), func(a, b cluster) int { return cmp.Compare(key(a), key(b)) })
	last := len(all) - 1
	places, ok := map[aggregate][]int{
		ofSmallest: {0}, ofMiddle: {last / 2}, ofLargest: {last}, ofExtremes: {0, last}, extremesApart: {0, last},
		ofNearest: {0}, ofFarthest: {last},
	}[q.Over]
	if !ok {
		return all, nil
	}
	var chosen []cluster
	for _, place := range places {
		for i, other := range sorted {
			if i != place && key(other) == key(sorted[place]) {
				return nil, tie
			}
		}
		chosen = append(chosen, sorted[place])
	}
	return chosen, nil
}

// terms are the measures that the quantity is made of.
func (q quantity) terms(all []cluster, m metric) ([]float64, error) {
	chosen, err := q.chosen(all, m)
	var terms []float64
	for i, c := range chosen {
		switch q.Of {
		case between:
			for _, other := range chosen[:i] {
				terms = append(terms, m.distance(c.centre, other.centre))
			}
		case diameter, gaps:
			others := chosen[:i]
			if q.Of == diameter {
				others = chosen[i : i+1]
			}
			for _, other := range others {
				distance, err := m.extremePair(c.points, other.points, q.Of == diameter || q.Over == greatest)
				if err != nil {
					return nil, err
				}
				terms = append(terms, distance)
			}
		case scatter, density:
			if len(c.points) < 2 || len(c.points)*len(c.points) > 2*maxDistances {
				return nil, errTooMuch
			}
			terms = append(terms, q.ofPairs(c.points, m))
		case across:
			var distances []float64
			for _, other := range slices.Concat(chosen[:i], chosen[i+1:]) {
				for _, p := range other.points {
					distances = append(distances, m.distance(c.centre, p))
				}
			}
			terms = append(terms, q.Over.of(distances))
		default:
			terms = append(terms, q.measure(c, m))
		}
	}
	return terms, err
}

func (q quantity) ofPairs(points []point, m metric) float64 {
	var total, near float64
	for i, a := range points {
		for _, b := range points[:i] {
			distance := m.distance(a, b)
			if total += distance; distance <= 1 {
				near++
			}
		}
	}
	n := float64(len(points))
	if q.Of == density {
		return 1 + 2*near/n
	}
	return 2 * total / (n * (n - 1))
}

func (q quantity) measure(c cluster, m metric) float64 {
	switch q.Of {
	case abscissa:
		return c.centre.X
	case ordinate:
		return c.centre.Y
	case bothAxes:
		return c.centre.X + c.centre.Y
	case remoteness:
		return m.distance(c.centre, q.To)
	case size:
		return float64(len(c.points))
	}
	var total, farthest, nearest, near, itself float64
	for _, p := range c.points {
		distance := m.distance(c.centre, p)
		if total, farthest = total+distance, max(farthest, distance); distance <= q.Reach {
			near++
		}
		if distance > 0 && (nearest == 0 || distance < nearest) {
			nearest = distance
		}
	}
	if slices.Contains(c.points, c.centre) {
		itself = 1
	}
	others := max(float64(len(c.points))-itself, 1)
	return map[measure]float64{radius: farthest, closest: nearest, spread: total / others, within: near, around: near - itself}[q.Of]
}

func (a aggregate) of(terms []float64) float64 {
	switch a {
	case least:
		return slices.Min(terms)
	case greatest:
		return slices.Max(terms)
	case apart, extremesApart:
		return slices.Max(terms) - slices.Min(terms)
	}
	total := 0.0
	for _, term := range terms {
		total += term
	}
	if a == mean {
		return total / float64(len(terms))
	}
	return total
}
