// Package processes solves exam task 22: schedules of processes that depend on
// each other.
package processes

import (
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const number = exam.Number(22)

// Solver reads and makes up tasks about processes.
type Solver struct{ exam.Number }

// New gives the solver.
func New() Solver { return Solver{number} }

var reader = exam.NewReader(classes, phrases)

// timing says how far a process may be put off.
type timing int

const (
	anyTime     timing = iota
	withinSlack        // so long as the whole set ends as soon as it can
	earliest           // not at all
)

type goal int

const (
	finishTime goal = iota // when k processes, or all, have ended
	count                  // how many processes are within the bounds
	peak                   // the most that run at once
	window                 // the longest stretch in which k processes, or the most, run
	last                   // the id of the k-th process to end, counted from the last
)

type question struct {
	goal goal
	// k is zero for «все» or «максимальное количество».
	k       int64
	atLeast bool
	bounds  [2]bound
}

// bound compares a process's start or end with a moment. The zero bound is none.
type bound struct {
	set      bool
	edge     edge
	relation exam.Relation
	// The moment is a time, or else an edge of the process with that id.
	time    int64
	process int64
	itsEdge edge
}

type edge bool

const (
	start edge = false
	end   edge = true
)

// rules are a statement as it was understood.
type rules struct {
	question
	timing timing
	// gap is the wait after the last of a process's dependencies.
	gap int64
}

// facts are what the phrases have said so far.
type facts struct {
	question exam.Slot[question]
	gap      exam.Slot[int64]
	timing   timing
	// asksBest marks a count that is greatest when nothing is put off.
	asksBest bool
	// needsTiming marks a time that has one value only if nothing is put off.
	needsTiming bool
	// mayWait and asksTime are what a statement may say twice, and must say alike.
	mayWait, asksTime exam.Slot[bool]
	// definition says what it is to depend on a process.
	definition exam.Match
	// exemplified is set once an example has been shown or announced.
	exemplified bool
	// Together these say that nothing is put off.
	promptIndependents, promptDependents bool
}

// Read takes the processes from the input's table.
func (Solver) Read(in task.Input) (task.Task, error) {
	var f facts
	if err := reader.Read(exam.Statement(in), nil, &f); err != nil {
		return nil, err
	}
	r, err := f.rules()
	if err != nil {
		return nil, err
	}
	found, source, err := findList(in)
	p := problem{rules: r, list: found, file: source.File}
	if err == nil {
		err = p.checkQuestion()
	}
	if err != nil {
		return nil, exam.Understood(err, append(r.restate(), r.Asks()))
	}
	return number.Task(exam.Remarked(p, source.Remarks(in))), nil
}

func (f *facts) rules() (rules, error) {
	r := rules{question: f.question.Value, timing: f.timing, gap: f.gap.Value}
	switch {
	case !f.question.Filled:
		return r, exam.NoQuestion(nil)
	case r.goal == finishTime && !f.needsTiming || f.asksBest || f.promptIndependents && f.promptDependents:
		r.timing = earliest
	case (r.goal == count || r.goal == last || f.needsTiming || f.promptIndependents || f.promptDependents) && r.timing != earliest:
		return r, task.Refuse("exam/22-read.no-timing", nil)
	case r.gap > 0 && r.timing != earliest:
		return r, task.Refuse("exam/22-read.gap-with-delays", nil)
	}
	return r, nil
}

// starting keeps the strictest rule, which implies the others.
func starting(t timing) func(*facts, exam.Match) {
	return func(f *facts, m exam.Match) {
		if f.timing = max(f.timing, t); t == earliest {
			f.mayWait.Fill(m, false)
		}
	}
}

// rolesKept reports that each letter names only the process that waits, or only the awaited one.
func rolesKept(phrases ...exam.Match) bool {
	roles := map[string]string{}
	for _, phrase := range phrases {
		for _, named := range slices.Concat(phrase.All("later"), phrase.All("earlier")) {
			letter := named.Get("letter").Word()
			if role, seen := roles[letter]; seen && role != named.Name {
				return false
			}
			roles[letter] = named.Name
		}
	}
	return true
}

func (f *facts) define(m exam.Match) {
	if f.definition = m; !rolesKept(m) {
		m.Reject()
	}
}

func (f *facts) example(exam.Match) { f.exemplified = true }

// retold passes over the story of an example. With no example it would be about the file.
func (f *facts) retold(m exam.Match) {
	if !f.exemplified && !m.Says("примера", "примере", "приведенной") {
		m.Reject()
	}
	f.exemplified = true
}

// retoldFreely passes over a sentence in any words that says it is about the example shown.
func (f *facts) retoldFreely(m exam.Match) {
	if !f.exemplified {
		m.Reject()
	}
}

// ask notes the question, and whether its answer is a time.
func (f *facts) ask(m exam.Match, q question) {
	f.question.Fill(m, q)
	f.asksTime.Fill(m, q.goal == finishTime || q.goal == window)
}

func (f *facts) wait(m exam.Match) {
	gap := m.Get("gap").Int()
	if gap > maxDuration || !rolesKept(f.definition, m) || m.Says("случае", "тогда") && !m.Follows(f.definition) {
		m.Reject()
	}
	f.gap.Fill(m, gap)
}

// inTurn is about the two processes of the definition. Anywhere else it would be about all.
func (f *facts) inTurn(m exam.Match) {
	if !m.Follows(f.definition) {
		m.Reject()
	}
}

func (f *facts) prompt(m exam.Match) {
	if !rolesKept(f.definition, m) {
		m.Reject()
	}
	if f.promptDependents = true; m.Has("gapless") {
		f.gap.Fill(m, 0)
	}
}

// amount reads k, which is zero only where it is absent.
func amount(m exam.Match) int64 {
	k := m.Get("k").Int()
	if m.Has("k") && k == 0 {
		m.Reject()
	}
	return k
}

func (f *facts) finishTime(m exam.Match) {
	// «Завершится 5 процесс» and «завершения 5 процесса» may name a process by its id,
	// and «один процесс» may mean the shortest.
	noun := m.Get("noun").Word()
	singular := noun == "процесс" || noun == "процесса" && m.Says("завершения", "окончания", "выполнения", "работы")
	if k := amount(m); k == 1 || singular && (k%10 != 1 || k%100 == 11) {
		m.Reject()
	}
	f.ask(m, question{goal: finishTime, k: amount(m)})
}

// plainTime asks when processes end, but not for the least such time.
func (f *facts) plainTime(m exam.Match) {
	f.needsTiming = true
	f.finishTime(m)
}

func (f *facts) window(m exam.Match) {
	f.ask(m, question{goal: window, k: amount(m), atLeast: m.Has("atleast")})
}

func (f *facts) peak(m exam.Match) {
	if !m.Has("most") {
		m.Reject()
	}
	f.ask(m, question{goal: peak})
}

func (f *facts) last(m exam.Match) {
	f.ask(m, question{goal: last, k: int64(1 + len(m.All("second")))})
}

func (f *facts) running(m exam.Match) { f.ask(m, runningAt(m.Get("at").Int())) }

// runningAt is about a millisecond, which ends at the moment of its number.
func runningAt(at int64) question {
	return question{goal: count, bounds: [2]bound{
		{set: true, edge: start, relation: exam.Less, time: at},
		{set: true, edge: end, relation: exam.AtLeast, time: at},
	}}
}

func (f *facts) count(m exam.Match) {
	own := edge(m.Has("end"))
	var bounds []bound
	for _, when := range m.All("when") {
		bounds = append(bounds, boundsOf(own, when)...)
	}
	if m.Has("not") {
		if len(bounds) > 1 {
			m.Reject()
		}
		bounds[0].relation = bounds[0].relation.Not()
	}
	q := question{goal: count}
	if copy(q.bounds[:], bounds) < len(bounds) {
		m.Reject()
	}
	f.ask(m, q)
	f.asksBest = m.Has("most") && !m.Has("not") && len(bounds) == 1 && m.Get("when").Has("by")
}

func boundsOf(own edge, when exam.Match) []bound {
	// A process that starts in a millisecond starts at the moment before its number.
	timed := func(relation exam.Relation, name string) bound {
		b := bound{set: true, edge: own, relation: relation, time: when.Get(name).Int()}
		if own == start && !when.Has("instant") {
			b.time--
		}
		return b
	}
	switch {
	case own == start && when.Says("моменту"): // one that starts at that very moment may or may not count
		when.Reject()
		return []bound{{}}
	case when.Has("during"):
		return []bound{timed(exam.AtLeast, "during"), timed(exam.AtMost, "during")}
	case when.Has("past"):
		return []bound{timed(exam.Greater, "past")}
	case when.Has("by"):
		return []bound{timed(exam.AtMost, "by")}
	case when.Has("from"):
		return []bound{timed(exam.AtLeast, "from"), timed(exam.AtMost, "to")}
	}
	other, relation := when.Get("before"), exam.Less
	if when.Has("after") {
		other, relation = when.Get("after"), exam.Greater
	}
	b := bound{set: true, edge: own, relation: relation, process: other.Get("id").Int(), itsEdge: edge(other.Has("end"))}
	if b.process == 0 {
		when.Reject()
	}
	// At one and the same moment an end comes before a start.
	if own != b.itsEdge && (own == start) == (relation == exam.Greater) {
		b.relation = relation.Blurred()
	}
	return []bound{b}
}
