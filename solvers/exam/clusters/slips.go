package clusters

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// attempt is a way to work a file, which a mistake changes.
type attempt struct {
	rules
	split split
	items []item
	round rounder
}

// line is empty if the attempt fails.
func (a attempt) line() string {
	o, _ := a.reckon(a.split, a.items, a.round)
	return o.line
}

type mistake struct {
	name  string
	spoil func(a *attempt, w worked)
}

func rounding(round func(float64) float64, keepsSign bool) func(*attempt, worked) {
	return func(a *attempt, _ worked) {
		a.round = func(it item, scaled float64) (float64, error) {
			if it.Absolute && !keepsSign {
				return math.Abs(round(scaled)), nil
			}
			return round(scaled), nil
		}
	}
}

// mistakes has the likeliest first.
var mistakes = []mistake{
	{"mean", func(a *attempt, _ worked) { a.centre = meanPoint }},
	{"round", rounding(math.Round, false)},
	{"sign", rounding(math.Trunc, true)},
	{"floor", rounding(math.Floor, false)},
	{"anomalies", func(a *attempt, _ worked) { a.split = a.split.withAnomalies() }},
	{"squares", func(a *attempt, _ worked) { a.centre = leastSquares }},
	{"question", func(a *attempt, w worked) {
		if !slices.ContainsFunc(w.parts[0].items, func(it item) bool { return !it.Is.suits(len(a.split.clusters)) }) {
			a.items = w.parts[0].items
		}
	}},
	{"merged", func(a *attempt, _ worked) { a.split = a.split.withNearestMerged() }},
}

// withAnomalies puts each anomaly into the cluster nearest to it.
func (s split) withAnomalies() split {
	var middles []point
	clusters := slices.Clone(s.clusters)
	for i, points := range clusters {
		middles, clusters[i] = append(middles, meanOf(points)), slices.Clone(points)
	}
	for _, p := range s.anomalies {
		i := slices.Index(middles, nearestTo(p, middles))
		clusters[i] = append(clusters[i], p)
	}
	return split{clusters: clusters}
}

// withNearestMerged joins the two clusters that are nearest, if that leaves two.
func (s split) withNearestMerged() split {
	if len(s.clusters) < 3 {
		return s
	}
	nearest := link{length: math.Inf(1)}
	for b := range s.clusters {
		for a := range b {
			if distance := euclid.distance(meanOf(s.clusters[a]), meanOf(s.clusters[b])); distance < nearest.length {
				nearest = link{a, b, distance}
			}
		}
	}
	clusters := slices.Clone(s.clusters)
	clusters[nearest.a] = slices.Concat(clusters[nearest.a], clusters[nearest.b])
	return split{clusters: slices.Delete(clusters, nearest.b, nearest.b+1)}
}

// lineWith works a split of a part's file with a mistake, or with none if it has no name.
func (w worked) lineWith(m mistake, index int, s split) string {
	a := attempt{w.rules, s, w.parts[index].items, w.wholePart}
	if m.name != "" {
		m.spoil(&a, w)
	}
	return a.line()
}

func (m mistake) why() task.Note { return task.Say("exam/27-teach.slip-"+m.name, nil) }

// Slips is empty, since Mark names the mistakes line by line.
func (worked) Slips() []exam.Slip { return nil }

// ReadAnswer also takes one line of two, as the exam does.
func (w worked) ReadAnswer(typed string) (string, bool) {
	var given []string
	for _, n := range exam.Integers(typed, len(strings.Fields(w.Answer()))) {
		given = append(given, n.String())
	}
	return strings.Join(given, " "), len(given) == len(strings.Fields(w.Answer())) || len(given) == len(w.parts[0].items)
}

// Mark credits one right line, names the mistake in a wrong one, and gives a file on which it shows.
func (w worked) Mark(answer string, verdict *task.Verdict) {
	numbers, want := strings.Fields(answer), w.lines()
	width := len(w.parts[0].items)
	given := []string{strings.Join(numbers[:width], " "), strings.Join(numbers[width:], " ")}[:len(want)]
	if len(want) == 2 && given[0] == want[1] && given[1] == "" {
		given[0], given[1] = "", given[0]
	}
	wrong := 0
	if len(want) == 2 {
		if given[0] == want[1] && given[1] == want[0] {
			*verdict = task.Verdict{Grade: task.Wrong, Partial: true, Mistake: "exam-order", Why: []task.Note{task.Say("exam/27-teach.order", nil)}}
			return
		}
		if given[0] == want[0] {
			wrong = 1
		}
		if verdict.Partial = given[0] == want[0] || given[1] == want[1]; verdict.Partial {
			verdict.Why = []task.Note{task.Say("exam/27-teach.half", task.Args{"First": wrong == 1, "Absent": given[wrong] == ""})}
		}
	}
	if given[wrong] == "" {
		return
	}
	suspects := mistakes
	for _, m := range mistakes {
		if w.lineWith(m, wrong, w.outcomes[wrong].split) == given[wrong] {
			verdict.Mistake, verdict.Why, suspects = "27-"+m.name, append(verdict.Why, m.why()), []mistake{m}
			break
		}
	}
	verdict.Sample = w.sample(wrong, suspects)
}

func (w worked) Sample() *task.Sample { return w.sample(len(w.parts)-1, mistakes) }

// sample takes a few points of a file, on which as many as possible of the suspected mistakes show.
// They are the file's own, so that the student's dividing lines still fit.
func (w worked) sample(index int, suspects []mistake) *task.Sample {
	const drafts = 40
	dice := rand.New(rand.NewPCG(27, uint64(index)))
	pools := w.outcomes[index].split.edges()
	var best split
	line, most := "", -1
	for draft := 0; draft < drafts && most < len(suspects); draft++ {
		small := pools.thinned(dice)
		right, shown := w.lineWith(mistake{}, index, small), 0
		for _, m := range suspects {
			if w.lineWith(m, index, small) != right {
				shown++
			}
		}
		if right != "" && right != w.outcomes[index].line && shown > most {
			best, line, most = small, right, shown
		}
	}
	if line == "" {
		return nil
	}
	args := exam.With(w.fileArgs(index), task.Args{"Sizes": best.sizes(), "Dropped": len(best.anomalies), "Line": line})
	file := task.File{Name: "27_test.txt", Data: textOf(slices.Concat(append(best.clusters, best.anomalies)...))}
	return &task.Sample{Note: task.Say("exam/27-teach.sample", args), Files: []task.File{file}}
}

// edges keeps of each cluster a patch of neighbours away from its middle, whose centre gives nothing away.
func (s split) edges() split {
	const patch, anomalies = 16, 5
	kept := split{anomalies: s.anomalies[:min(len(s.anomalies), anomalies)]}
	for _, points := range s.clusters {
		from := byDistance(meanOf(points), points)[len(points)/2]
		kept.clusters = append(kept.clusters, byDistance(from, points)[:min(len(points), patch)])
	}
	return kept
}

func byDistance(from point, points []point) []point {
	return slices.SortedFunc(slices.Values(points), func(a, b point) int {
		return cmp.Compare(euclid.distance(a, from), euclid.distance(b, from))
	})
}

func (s split) thinned(dice *rand.Rand) split {
	kept := split{anomalies: s.anomalies}
	for _, points := range s.clusters {
		points = slices.Clone(points)
		dice.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
		kept.clusters = append(kept.clusters, points[:min(len(points), exam.Between(dice, 6, 11))])
	}
	return kept
}

func (s split) sizes() []int64 {
	var sizes []int64
	for _, points := range s.clusters {
		sizes = append(sizes, int64(len(points)))
	}
	return sizes
}
