// Package processes solves exam task 22: schedules of processes that depend on
// each other.
package processes

import (
	"egebot/solvers/exam"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const number = exam.Number(22)

// Solver reads and makes up tasks about processes.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return Solver{reader} }

var reader = exam.NewSolver(number, sentence, assemble, words, times, setUpRules, timingRules, questionRules, exampleRules,
	retoldRules, exam.Retelling(number, sentence))

// rules are a statement as it was understood.
type rules struct {
	question
	timing timing
	// gap is the wait after the last of a process's dependencies.
	gap int64
	// cores, if set, is the most processes that may run. The least id that is ready goes first.
	cores int64
	// latest, if set, is the id of a process that is put off for as long as it can be.
	latest int64
	// size is the number of processes, if it is stated.
	size int64
}

// timing says how far a process may be put off.
type timing int

const (
	anyTime     timing = iota
	withinSlack        // so long as the whole set ends as soon as it can
	earliest           // not at all
)

type goal int

const (
	finishTime   goal = iota // when k processes, or all, have ended
	moment                   // when the process id starts or ends
	count                    // how many processes, besides id, are within the bounds
	last                     // the id of the k-th process to start or to end, counted from the last
	peak                     // the most that run at once
	window                   // the longest stretch in which k processes, or the most, run
	latestStart              // the least id of those whose start can be put off until the latest
	mayStartLast             // the least id of those that start last in some schedule
)

type question struct {
	goal goal
	// k is zero for «все» or «максимальное количество».
	k       int64
	atLeast bool
	id      int64
	edge    edge
	bounds  [2]bound
}

// bound compares a process's start or end with a moment. The zero bound is none.
type bound struct {
	set           bool
	edge          edge
	upper, strict bool
	// The moment is a time, or else an edge of the process with that id.
	time    int64
	process int64
	itsEdge edge
	// Until its own edge is known, a bound may be told by a millisecond's number, or by «до» and «после».
	// It may also be alike: by the same edge of the other process.
	numbered, loosely, alike bool
}

type edge bool

const (
	start edge = false
	end   edge = true
)

// facts are what the phrases say.
type facts struct {
	Question *question
	// Best marks a least time or a greatest count, which comes when nothing is put off.
	Best bool
	// TwoSenses marks «может начаться последним», which is latestStart or mayStartLast.
	TwoSenses                      bool
	WantsTime, WantsCount, WantsID bool

	Gap                      *int64
	Earliest, Slack, MayWait bool
	// Together these say that nothing is put off.
	PromptIndependents, PromptDependents bool
	Size, Latest, Cores                  int64
	LeastFirst, Unlimited                bool

	// Shown is set once an example has been announced, and Told if it has a story.
	Shown, Told bool
	Example     []entry
	Posed       *question
	Claims      []claim
}

const sentence grammar.Category[facts] = "Sentence"

type rule = grammar.Rule[facts]

// all builds a phrase that says just what its parts, captured as f, say.
var all = sentence.Merged("f")

func need(makesSense bool) error { return pick(makesSense, nil, grammar.ErrNoSense) }

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func assemble(f facts) (exam.Problem, error) {
	if f.Question == nil {
		return nil, exam.NoQuestion(nil)
	}
	r := rules{question: *f.Question, timing: pick(f.Slack, withinSlack, anyTime), cores: f.Cores, latest: f.Latest, size: f.Size}
	if f.Gap != nil {
		r.gap = *f.Gap
	}
	isPrompt := f.Earliest || f.PromptIndependents && f.PromptDependents
	if isPrompt || f.Best {
		r.timing = earliest
	}
	isTime, isNumber := r.goal <= moment || r.goal == window, r.goal == count || r.goal == peak
	switch {
	case isPrompt && f.MayWait, r.cores > 0 && f.Unlimited,
		f.WantsTime && !isTime, f.WantsCount && !isNumber, f.WantsID && (isTime || isNumber):
		return nil, task.Refuse("exam/22-read.at-odds", nil)
	case r.timing != earliest && (r.goal <= last || f.PromptIndependents || f.PromptDependents):
		return nil, task.Refuse("exam/22-read.no-timing", nil)
	case r.timing != withinSlack && (r.goal >= latestStart || r.latest != 0), r.goal >= latestStart && r.latest != 0:
		return nil, task.Refuse("exam/22-read.no-deadline", nil)
	case r.gap > 0 && r.timing != earliest:
		return nil, task.Refuse("exam/22-read.gap-with-delays", nil)
	case (r.cores > 0) != f.LeastFirst, r.cores > 0 && (r.question != question{} || r.gap > 0):
		return nil, task.Refuse("exam/22-read.cores", nil)
	}
	p, other := problem{rules: r}, problem{rules: r}
	if err := f.checkExample(r); err != nil {
		return nil, exam.Understood(err, append(p.Restate(), p.Asks()))
	}
	if other.goal = mayStartLast; f.TwoSenses {
		return exam.Either(p, other), nil
	}
	return p, nil
}

// Load takes the processes from the input's table.
func (p problem) Load(in task.Input) (exam.Problem, error) {
	found, source, err := findList(in)
	if p.list = found; err != nil {
		return nil, err
	}
	if p.size != 0 && p.size != int64(len(found)) {
		return nil, exam.BadTable("exam/22-read.too-few", task.Args{"Count": len(found), "Asked": p.size})
	}
	return exam.Remarked(p, source.Remarks(in)), p.checkQuestion()
}
