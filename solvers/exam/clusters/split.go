package clusters

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

const (
	// clearRatio is how much longer than another a link must be for anyone to see it as the gap.
	clearRatio = 1.25
	// A gap between clusters is at least narrowestGap usual links wide. One of plainGap is seen at a glance.
	narrowestGap, plainGap = 1.5, 5
	// maxSplits bounds the plausible splits of one file that are tried.
	maxSplits = 8
)

var (
	errFewer   = errors.New("fewer clusters than stated")
	errMore    = errors.New("more clusters than stated")
	errUnclear = errors.New("the clusters or anomalies are unclear")
)

// split is one way to part a file.
type split struct {
	// clusters go from left to right.
	clusters  [][]point
	anomalies []point
	// inner is the longest step needed within a cluster, and outer the shortest that leads out of one.
	inner, outer float64
}

// survey is how points gather into groups as ever longer steps are allowed.
type survey struct {
	points []point
	tree   []link
	// A group of over small points is large enough for a cluster.
	small int
	// bridges index the links that join two large groups, the longest first.
	bridges []int
	// reach is the step at which each point joins a large group.
	reach []float64
}

func newSurvey(points []point, clusters int) survey {
	s := survey{points: slices.Clone(points), small: min(len(points)/(3*clusters), max(10, len(points)/200))}
	s.tree, s.reach = spanningTree(s.points), make([]float64, len(points))
	joined := newGroups(len(points))
	// next links each group's points in a ring.
	next := slices.Clone(joined.parent)
	for i, l := range s.tree {
		a, b := joined.size[joined.find(l.a)], joined.size[joined.find(l.b)]
		if a > s.small && b > s.small {
			s.bridges = append(s.bridges, i)
		}
		for _, end := range [][2]int{{l.a, a}, {l.b, b}} {
			if at, size := end[0], end[1]; size <= s.small && a+b > s.small {
				for range size {
					s.reach[at], at = l.length, next[at]
				}
			}
		}
		joined.join(l.a, l.b)
		next[l.a], next[l.b] = next[l.b], next[l.a]
	}
	slices.Reverse(s.bridges)
	return s
}

// usual is a length that nine links of ten do not exceed.
func (s survey) usual() float64 {
	if len(s.tree) == 0 {
		return 0
	}
	return s.tree[(len(s.tree)-1)*9/10].length
}

// cut parts the tree at some links. It fails if that leaves a group too small for a cluster.
func (s survey) cut(cuts []int) (split, bool) {
	made, joined := split{outer: math.Inf(1)}, newGroups(len(s.points))
	for i, l := range s.tree {
		if slices.Contains(cuts, i) {
			made.outer = min(made.outer, l.length)
		} else {
			joined.join(l.a, l.b)
			made.inner = l.length
		}
	}
	members := map[int][]point{}
	for i, p := range s.points {
		members[joined.find(i)] = append(members[joined.find(i)], p)
	}
	for _, cluster := range members {
		if len(cluster) <= s.small {
			return split{}, false
		}
		made.clusters = append(made.clusters, cluster)
	}
	slices.SortFunc(made.clusters, func(a, b []point) int { return cmp.Compare(meanOf(a).X, meanOf(b).X) })
	return made, true
}

// splits cuts the longest bridges, and then gives each other cut that is nearly as wide.
func (s survey) splits(clusters int) ([]split, error) {
	switch {
	case len(s.bridges) < clusters-1, clusters > 1 && s.tree[s.bridges[clusters-2]].length < narrowestGap*s.usual():
		return nil, errFewer
	case len(s.bridges) >= clusters && s.tree[s.bridges[clusters-1]].length > plainGap*s.usual():
		return nil, errMore
	}
	cuts := s.bridges[:clusters-1]
	likeliest, ok := s.cut(cuts)
	if !ok {
		return nil, errUnclear
	}
	all, tried := []split{likeliest}, 0
	for i, cut := range cuts {
		for other := len(s.tree) - 1; other >= 0 && s.tree[other].length*clearRatio > s.tree[cut].length; other-- {
			if slices.Contains(cuts, other) {
				continue
			}
			if rival, ok := s.cut(slices.Replace(slices.Clone(cuts), i, i+1, other)); ok {
				all = append(all, rival)
			}
			if tried++; len(all) > maxSplits || tried > 25*maxSplits {
				return nil, errUnclear
			}
		}
	}
	return all, nil
}

// limits gives each plausible reach past which a point is an anomaly, the likeliest first.
func (s survey) limits(p part, gap float64) ([]float64, error) {
	switch {
	case p.anomalies >= len(s.points):
		return nil, errUnclear
	case p.anomalies > 0:
		sorted := slices.Sorted(slices.Values(s.reach))
		farthestMember, nearestAnomaly := sorted[len(sorted)-p.anomalies-1], sorted[len(sorted)-p.anomalies]
		if nearestAnomaly <= clearRatio*farthestMember {
			return nil, errUnclear
		}
		return []float64{farthestMember}, nil
	case p.hasAnomalies && gap > 0:
		return []float64{gap}, nil
	case p.hasAnomalies:
		// Authors who give a distance give 1.
		return []float64{1, 0.7, 2}, nil
	case p.clusters > 1 && len(s.bridges) >= p.clusters-1:
		// A point farther off than the next cluster may be an anomaly whose sentence was lost.
		return []float64{math.Inf(1), max(1, s.tree[s.bridges[p.clusters-2]].length, 2*plainGap*s.usual())}, nil
	}
	return []float64{math.Inf(1)}, nil
}

// splitsOf gives the plausible splits of a file, the likeliest first.
func splitsOf(p part, gap float64) ([]split, error) {
	whole := newSurvey(p.data.points, p.clusters)
	limits, err := whole.limits(p, gap)
	if err != nil {
		return nil, err
	}
	var all []split
	var tried []int
	for _, limit := range limits {
		var members, anomalies []point
		nearest := math.Inf(1)
		for i, each := range whole.points {
			if whole.reach[i] > limit {
				anomalies, nearest = append(anomalies, each), min(nearest, whole.reach[i])
			} else {
				members = append(members, each)
			}
		}
		if slices.Contains(tried, len(anomalies)) {
			continue
		}
		tried = append(tried, len(anomalies))
		rest := whole
		if 4*len(anomalies) > len(whole.points) {
			return nil, errUnclear
		} else if len(anomalies) > 0 {
			rest = newSurvey(members, p.clusters)
		}
		found, err := rest.splits(p.clusters)
		if err != nil {
			return nil, err
		}
		for _, each := range found {
			each.anomalies, each.outer = anomalies, min(each.outer, nearest)
			all = append(all, each)
		}
	}
	return all, nil
}
