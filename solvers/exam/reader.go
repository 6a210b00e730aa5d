package exam

import (
	"cmp"
	"errors"
	"slices"
	"unicode/utf8"

	"egebot/solvers/grammar"
	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// MaxStatement is the length in characters of the longest statement.
const MaxStatement = 10_000

// Reader reads the statements of one task. It is a task.Solver, and a task's own
// solver embeds it. Facts is what a statement's sentences say; see grammar.Merge.
type Reader[Facts any] struct {
	Number
	grammar  *grammar.Grammar
	sentence grammar.Category[Facts]
	assemble func(Facts) (Problem, error)
}

// NewSolver makes a reader of tables that give the sentence category its rules.
// It adds the words and the stock sentences that all tasks share.
//
// Assemble makes a problem of one reading. It returns a refusal, or
// grammar.ErrNoSense for a reading that no author could mean.
func NewSolver[Facts any](
	number Number, sentence grammar.Category[Facts], assemble func(Facts) (Problem, error), tables ...grammar.Table,
) Reader[Facts] {
	g := grammar.New(commonWords, stockSentences(sentence), grammar.Join(tables...))
	return Reader[Facts]{number, g, sentence, assemble}
}

// Loader is a Problem that needs its data. Until then it can only be restated.
type Loader interface {
	Load(task.Input) (Problem, error)
}

// CheckRules tries every rule on its examples and near misses.
func (r Reader[Facts]) CheckRules() error { return r.grammar.Check() }

// Read keeps every reading of a statement that makes sense.
func (r Reader[Facts]) Read(in task.Input) (task.Task, error) {
	if len(in.Text) > utf8.UTFMax*MaxStatement || utf8.RuneCountInString(in.Text) > MaxStatement {
		return nil, task.Refuse("exam/read.too-long", task.Args{"Limit": MaxStatement})
	}
	text := russian.Clean(Statement(in)).Text
	coverage, err := grammar.Cover(r.grammar, r.sentence, text)
	if errors.Is(err, grammar.ErrTooTangled) {
		return nil, task.Refuse("exam/read.tangled", nil)
	}
	if err != nil {
		return nil, err
	}
	problems, err := r.problemsOf(text, coverage.Readings)
	if len(coverage.Unread) > 0 {
		return nil, Understood(quoting("exam/read.unread", text, coverage.Unread), understood(problems, err))
	}
	if err != nil {
		return nil, err
	}
	loaded, err := load(problems, in)
	if err != nil {
		return nil, err
	}
	if len(problems) == 1 {
		return r.Task(loaded[0]), nil
	}
	return r.Task(rivals{Problem: loaded[0], stated: problems, loaded: loaded}), nil
}

// problemsOf fails only if no reading makes sense, or one that does is refused.
func (r Reader[Facts]) problemsOf(text string, readings [][]grammar.Phrase[Facts]) ([]Problem, error) {
	var problems []Problem
	var fault error
	for _, reading := range readings {
		facts, err := merge(text, reading)
		var problem Problem
		if err == nil {
			problem, err = r.assemble(facts)
		}
		if err != nil {
			if !errors.Is(err, grammar.ErrNoSense) {
				fault = cmp.Or(fault, err)
			}
			continue
		}
		for _, each := range senses(problem) {
			if !slices.ContainsFunc(problems, func(known Problem) bool { return sameProblem(known, each) }) {
				problems = append(problems, each)
			}
		}
	}
	switch {
	case len(problems) > maxRivals:
		return nil, task.Refuse("exam/read.tangled", nil)
	case len(problems) > 0:
		return problems, nil
	case fault != nil:
		return nil, fault
	}
	return nil, task.Refuse("exam/read.senseless", nil)
}

func merge[Facts any](text string, reading []grammar.Phrase[Facts]) (Facts, error) {
	var facts Facts
	for _, phrase := range reading {
		var err error
		if facts, err = grammar.Merge(facts, phrase.Value); err != nil {
			return facts, quoting("exam/read.conflict", text, []task.Span{phrase.Span})
		}
	}
	return facts, nil
}

func load(problems []Problem, in task.Input) ([]Problem, error) {
	loaded := slices.Clone(problems)
	for i, problem := range problems {
		if loader, ok := problem.(Loader); ok {
			var err error
			if loaded[i], err = loader.Load(in); err != nil {
				return nil, Understood(err, restatement(problem))
			}
		}
	}
	return loaded, nil
}

func restatement(problem Problem) []task.Note { return append(problem.Restate(), problem.Asks()) }

// understood restates as much as was read of a statement with unread words.
func understood(problems []Problem, err error) []task.Note {
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		return refusal.Understood
	}
	if len(problems) == 0 {
		return nil
	}
	return restatement(problems[0])
}
