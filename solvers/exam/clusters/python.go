package clusters

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// hasStragglers reports that no one step both holds each cluster together and keeps it apart.
func (s split) hasStragglers() bool { return s.inner >= s.outer }

// step is a round length for growing the clusters: under the narrowest gap and, if it can be, over every inner link.
func (s split) step() float64 {
	low, high := s.inner, min(s.outer, 2*s.inner+1)
	if s.hasStragglers() {
		low = high / clearRatio
	}
	for scale := 1.0; scale < 1e15; scale *= 10 {
		if step := math.Round((low+high)/2*scale) / scale; low < step && step < high {
			return step
		}
	}
	return high
}

// programName is the file that the program opens: the student's own if plain Python reads it, or else a copy.
func (w worked) programName(index int) string {
	name, data := []string{"27_A_copy.txt", "27_B_copy.txt"}[index], w.parts[index].data
	if !data.plain || len(w.parts) == 2 && w.parts[0].data.name == w.parts[1].data.name {
		return name
	}
	return exam.ProgramName(data.name, name)
}

// Copies are the files whose header, separators or format the program could not read.
func (w worked) Copies() []task.File {
	var copies []task.File
	for i, each := range w.parts {
		if name := w.programName(i); name != each.data.name || !each.data.plain {
			copies = append(copies, task.File{Name: name, Data: textOf(each.data.points)})
		}
	}
	return copies
}

func (w worked) Program() (task.Note, error) {
	var calls []task.Note
	stragglers, pairs := false, false
	for i, each := range w.parts {
		s := w.outcomes[i].split
		if s.hasStragglers() && len(s.anomalies) > 0 {
			return task.Note{}, task.Refuse("exam/27-teach.no-program", nil)
		}
		var values, numbers []string
		for _, it := range each.items {
			values, numbers = append(values, it.Name+" = "+it.Is.python()), append(numbers, it.python())
		}
		stragglers = stragglers || s.hasStragglers()
		pairs = pairs || slices.ContainsFunc(each.items, func(it item) bool { return it.Is.Of == between || it.Is.Of == gaps })
		calls = append(calls, say("call", task.Args{
			"Name": w.programName(i), "Clusters": each.clusters, "Step": fmt.Sprint(s.step()), "Stragglers": s.hasStragglers(),
			"Values": values, "Numbers": numbers,
		}))
	}
	return say("program", task.Args{
		"Calls": calls, "Stragglers": stragglers, "Pairs": pairs, "Metric": int(w.metric), "Mean": w.centre == meanPoint,
		"Anti": w.centre == anticentre,
	}), nil
}

func (it item) python() string {
	value := it.Name
	if it.Absolute {
		value = "abs(" + value + ")"
	}
	if it.Scale != 1 {
		value += fmt.Sprint(" * ", it.Scale)
	}
	return "int(" + value + ")"
}

// python computes the quantity from «found»: the pairs of a centre and its cluster, from the smallest cluster up.
func (q quantity) python() string {
	of := map[measure]string{
		abscissa: "c[0]", ordinate: "c[1]", bothAxes: "sum(c)", size: "len(k)",
		across: "dist(c, p)", between: "dist(a[0], b[0])",
		remoteness: fmt.Sprintf("dist(c, (%v, %v))", q.To.X, q.To.Y),
		radius:     "max(dist(c, p) for p in k)",
		spread:     "fmean(dist(c, p) for p in k if p != c)",
		within:     fmt.Sprintf("sum(dist(c, p) <= %v for p in k)", q.Reach),
		around:     fmt.Sprintf("sum(dist(c, p) <= %v for p in k) - (c in k)", q.Reach),
		diameter:   "max(dist(p, q) for p in k for q in k)",
		gaps:       "dist(p, q)",
		closest:    "min(dist(c, p) for p in k if p != c)",
		scatter:    "sum(dist(p, q) for p in k for q in k) / (len(k) * (len(k) - 1))",
		density:    "sum(dist(p, q) <= 1 for p in k for q in k) / len(k)",
	}[q.Of]
	each := " for c, k in found"
	switch q.Of {
	case between:
		each = " for a, b in combinations(found, 2)"
	case gaps:
		each = " for a, b in combinations(found, 2) for p in a[1] for q in b[1]"
	case across:
		each += " for d, other in found if d != c for p in other"
	}
	const fromOrigin = " for c, k in sorted(found, key=lambda f: dist(f[0], (0, 0)))"
	switch q.Over {
	case apart, extremesApart:
		return "abs(" + strings.Replace(of, "c", "found[0][0]", 1) + " - " + strings.Replace(of, "c", "found[-1][0]", 1) + ")"
	case ofExtremes, ofBoth:
		return "dist(found[0][0], found[-1][0])"
	case ofSmallest:
		return "[" + of + each + "][0]"
	case ofMiddle:
		return "[" + of + each + "][1]"
	case ofNearest:
		return "[" + of + fromOrigin + "][0]"
	case ofFarthest:
		return "[" + of + fromOrigin + "][-1]"
	case ofLargest:
		return "[" + of + each + "][-1]"
	}
	return strings.Replace(string(q.Over), "mean", "fmean", 1) + "(" + of + each + ")"
}
