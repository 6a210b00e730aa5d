// Package clusters solves task 27: the points of two files are parted into
// clusters, and the answer is computed from the clusters' centres.
package clusters

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 27, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

const number exam.Number = 27

var (
	tables = grammar.Join(words, notation, story, definitions, fileSentences, quantityWords, quantities, questions)
	solver = Solver{exam.NewSolver(number, sentence, assemble, centreWords, tables)}

	anticentres = exam.NewSolver(number, sentence, func(f facts) (exam.Problem, error) {
		if f.Centre != anticentre {
			return nil, grammar.ErrNoSense
		}
		return assemble(f)
	}, anticentreWords, tables)
)

var anticentreWord = regexp.MustCompile(`(?i)антицентр|кра(й|я|[её]м)\s+(каждого\s+)?кластера`)

// Read picks the reader by the statement's word for a cluster's chosen point.
func (s Solver) Read(in task.Input) (task.Task, error) {
	if anticentreWord.MatchString(in.Text) {
		return anticentres.Read(in)
	}
	return s.Reader.Read(in)
}

const maxClusters = 20

// files is a set of the task's files. A phrase that names none has the empty set.
type files int

const (
	fileA files = 1 << iota
	fileB
	bothFiles = fileA | fileB
)

func (f files) has(index int) bool { return f == 0 || f&(1<<index) != 0 }

// claim is what a sentence says of some files.
type claim struct {
	Files               files
	Clusters, Anomalies int
	HasAnomalies        bool
}

// definition names a quantity. One with no quantity only says which files the next ones are for.
type definition struct {
	Files files
	Name  string
	Is    quantity
}

// item is a number of the answer. Its quantity is spelt out, or found by its name.
type item struct {
	Name     string
	Is       quantity
	Scale    int64
	Absolute bool
	// Whole is set if the fraction is dropped.
	Whole bool
}

// line is the answer for one file. With no items it is like the line before, or else has all that is asked of the file.
type line struct {
	Files files
	Items []item
}

type facts struct {
	Centre centreKind
	Metric metric
	// LostFormula is set where the distance was given only by a picture.
	LostFormula bool
	// Gap is the distance past which a point is an anomaly.
	Gap         float64
	Claims      []claim
	Definitions []definition
	Lines       []line
	Truncates   bool
	// Numbers is how many the answer has, and Scale is said of them all at once.
	Numbers, Scale int64
	// Met are the needs that the statement's definitions meet.
	Met []need
}

// rules hold for both files.
type rules struct {
	centre centreKind
	metric metric
	gap    float64
	// truncates says what the whole part of a negative number is.
	truncates bool
}

// part is the task for one file.
type part struct {
	clusters     int
	hasAnomalies bool
	// anomalies is 0 if their number is not given.
	anomalies int
	items     []item
	data      cloud
}

type problem struct {
	rules
	parts []part
}

func assemble(f facts) (exam.Problem, error) {
	p := problem{rules{cmp.Or(f.Centre, medoid), cmp.Or(f.Metric, euclid), f.Gap, f.Truncates}, make([]part, f.fileCount())}
	for i := range p.parts {
		if err := f.describe(&p.parts[i], i); err != nil {
			return nil, err
		}
	}
	if f.LostFormula && f.Metric == 0 {
		usual := task.Say("exam/27-read.euclid", nil)
		offers := []task.Offer{{Label: usual, Text: usual}}
		return nil, &task.Refusal{Reason: task.Say("exam/27-read.no-formula", nil), Missing: task.MissingEnd, Offers: offers}
	}
	if len(f.Lines) == 0 {
		return nil, exam.NoQuestion(p.Restate())
	}
	if len(f.Lines) != len(p.parts) {
		return nil, grammar.ErrNoSense
	}
	var numbers int64
	for i, l := range f.Lines {
		if len(l.Items) == 0 {
			l.Items = f.Lines[0].Items
		}
		if len(l.Items) == 0 {
			l.Items = f.allAsked(i)
		}
		if !l.Files.has(i) || len(l.Items) == 0 {
			return nil, grammar.ErrNoSense
		}
		for _, it := range l.Items {
			// A name given twice in a line is a misprint for some other.
			isRepeated := slices.ContainsFunc(p.parts[i].items, func(other item) bool { return it.Name != "" && other.Name == it.Name })
			it, ok := f.complete(it, i)
			if !ok || isRepeated || !it.fits(p.parts[i], p.rules) {
				return nil, grammar.ErrNoSense
			}
			it.Name = cmp.Or(it.Name, "N"+strconv.Itoa(len(p.parts[i].items)+1))
			it.Whole, it.Is.Needs = true, 0
			p.parts[i].items, numbers = append(p.parts[i].items, it), numbers+1
		}
	}
	if cmp.Or(f.Numbers, numbers) != numbers {
		return nil, grammar.ErrNoSense
	}
	return p, nil
}

// complete gives an item its quantity and its scale, and tells whether it has one sense.
func (f facts) complete(it item, index int) (item, bool) {
	if it.Is.Of == "" {
		named := slices.DeleteFunc(f.allAsked(index), func(asked item) bool { return asked.Name != it.Name })
		if len(slices.Compact(named)) != 1 {
			return it, false
		}
		it.Is = named[0].Is
	}
	if f.Scale != 0 {
		if it.Scale != 1 || it.Is.isCount() {
			return it, false
		}
		it.Scale, it.Whole = f.Scale, true
	}
	return it, it.Is.Needs == 0 || it.Is.Needs == needsAbsolute && it.Absolute || slices.Contains(f.Met, it.Is.Needs)
}

func (it item) fits(p part, r rules) bool {
	return (it.Whole || it.Is.isCount() || r.truncates) && it.Is.suits(p.clusters)
}

func (f facts) fileCount() int {
	if len(f.Lines) > 1 || slices.ContainsFunc(f.Claims, func(c claim) bool { return c.Files&fileB != 0 }) {
		return 2
	}
	return 1
}

// describe gathers what is said of one file. A count with no file named is of the file last spoken of.
func (f facts) describe(p *part, index int) error {
	var last files
	for _, c := range f.Claims {
		if last = cmp.Or(c.Files, last); c.Anomalies > 0 {
			c.Files = last
		}
		if !c.Files.has(index) {
			continue
		}
		p.clusters, p.anomalies = cmp.Or(p.clusters, c.Clusters), cmp.Or(p.anomalies, c.Anomalies)
		if cmp.Or(c.Clusters, p.clusters) != p.clusters || cmp.Or(c.Anomalies, p.anomalies) != p.anomalies {
			return grammar.ErrNoSense
		}
		p.hasAnomalies = p.hasAnomalies || c.HasAnomalies
	}
	// Where one file's anomalies are counted, a word on anomalies in general is about those.
	if p.anomalies == 0 && f.Gap == 0 && slices.ContainsFunc(f.Claims, func(c claim) bool { return c.Anomalies > 0 }) {
		p.hasAnomalies = slices.ContainsFunc(f.Claims, func(c claim) bool { return c.HasAnomalies && c.Files != 0 && c.Files.has(index) })
	}
	switch {
	case p.clusters == 0:
		reason := task.Say("exam/27-read.no-count", task.Args{"File": letter(index, f.fileCount())})
		return &task.Refusal{Reason: reason, Missing: task.MissingEnd}
	case p.clusters > maxClusters:
		return task.Refuse("exam/27-read.many-clusters", task.Args{"Limit": maxClusters})
	}
	return nil
}

// allAsked lists the quantities that are defined for a file.
func (f facts) allAsked(index int) []item {
	var found []item
	var scope files
	var last quantity
	for _, d := range f.Definitions {
		if d.Is.Needs == needsPoint && last.Of == remoteness {
			d.Is.To, d.Is.Needs = last.To, last.Needs
		}
		if d.Is.Needs == needsReach && (last.Of == within || last.Of == around) {
			d.Is.Of, d.Is.Reach, d.Is.Needs = last.Of, last.Reach, last.Needs
		}
		last = d.Is
		if scope = cmp.Or(d.Files, scope); d.Is.Of != "" && scope.has(index) {
			found = append(found, item{Name: d.Name, Is: d.Is, Scale: 1})
		}
	}
	return found
}

// letter names a file, and is empty if there is only one.
func letter(index, count int) string {
	if count == 1 {
		return ""
	}
	return []string{"А", "Б"}[index]
}

func (p problem) Fingerprint() string {
	all := []any{p.rules}
	for _, each := range p.parts {
		var sum uint64
		for _, point := range each.data.points {
			sum += 3*math.Float64bits(point.X) + math.Float64bits(point.Y)
		}
		all = append(all, each.clusters, each.hasAnomalies, each.anomalies, sum)
	}
	return exam.Digest(all...)
}
