// Package rewriting solves task 12, in which a program rewrites a string: the
// Turing machine's table, or the Editor's replacements. Both share the words for
// the string that they get, for what is known of the result, and for the question.
package rewriting

import (
	"cmp"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 12, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(12, sentence, assemble, condition.Rules,
	inputWords, symbols, runs, pieces, descriptions,
	editorWords, editorProgram, editorPreamble, machineWords, positions, machineSentences, machinePreamble,
	questionWords, places, measures, testRules, limitRules, wantedRules, questions, statements)}

// report says which value of the goal is asked for.
type report int

const (
	theOnly report = iota
	least
	greatest
	howMany
)

type facts struct {
	Program    *step
	Everywhere *bool
	Columns    string
	Rows       []row
	Start      start

	Input *input
	// Low and High bound n. A High of 0 is no bound.
	Low    *int64
	High   int64
	Tests  []*expr.Expr
	Goal   quantity
	Report report
	// ShowsSum is set by an example whose answer is a sum of digits.
	ShowsSum bool
	// AsksResult is «определите результат», and Decimal wants the answer as a decimal number.
	AsksResult, Decimal bool
}

// problem has an editor or a machine.
type problem struct {
	editor    editor
	machine   machine
	input     input
	low, high int64
	tests     []*expr.Expr
	goal      quantity
	report    report
}

func (p problem) isEditor() bool { return p.editor.program != nil }

func lacking(key string, understood []task.Note) error {
	return &task.Refusal{Reason: task.Say(key, nil), Understood: understood, Missing: task.MissingEnd}
}

func assemble(f facts) (exam.Problem, error) {
	p, err := f.executor()
	if err != nil {
		return nil, err
	}
	if f.Input == nil {
		return nil, lacking("exam/12-read.no-input", p.programNotes())
	}
	p.input, p.low, p.high, p.report = *f.Input, *cmp.Or(f.Low, new(int64(1))), f.High, f.Report
	if p.input.lengthAt(0) > maxLength {
		return nil, task.Refuse("exam/12-read.too-long", task.Args{"Limit": maxLength})
	}
	if f.Goal = f.goal(); f.Goal == "" {
		return nil, exam.NoQuestion(p.Restate())
	}
	// What is counted with no word of where is in the result, unless it is the first string that is sought.
	usual := after
	if p.input.hasFreeCounts() || p.input.Binary && p.low != p.high {
		usual = unsaid
	}
	named := func(e *expr.Expr) *expr.Expr { return onSide(e, usual).Replace(before.of(binary).tree(), theN.tree()) }
	p.goal = quantity(named(f.Goal.tree()).Name)
	for _, said := range f.Tests {
		for _, each := range expr.And.Split(named(said)) {
			p.add(each)
		}
	}
	if !p.makesSense() || f.ShowsSum && p.goal.what() != digitSum || !p.input.hasN() && (f.Low != nil || f.High != 0) {
		return nil, grammar.ErrNoSense
	}
	return p, nil
}

// goal reads a tape as a binary number where the answer is to be decimal.
func (f facts) goal() quantity {
	isText := f.Goal == after.of(wholeText) || f.Goal == "" && f.AsksResult
	switch {
	case isText && f.Decimal && f.Input.Binary:
		return after.of(binary)
	case isText && f.Program != nil:
		return after.of(wholeText)
	}
	return f.Goal
}

func (f facts) executor() (p problem, err error) {
	switch isMachine := f.Columns != "" || len(f.Rows) > 0 || f.Start != 0; {
	case f.Program != nil && isMachine:
		return p, grammar.ErrNoSense
	case f.Program != nil:
		return problem{editor: editor{f.Program.Body, f.Everywhere != nil && *f.Everywhere}}, nil
	case f.Columns == "":
		return p, lacking("exam/12-read.no-program", nil)
	case f.Start == 0:
		return p, lacking("exam/12-read.no-start", nil)
	}
	if p.machine, err = machineOf(f.Columns, f.Rows, f.Start); err != nil {
		return p, err
	}
	if f.Start >= farLeft && p.machine.at(0, blank) != (order{blank, f.Start.towards(), 0}) {
		return p, task.Refuse("exam/12-read.distance", nil)
	}
	return p, nil
}

// add takes a test, or a bound on n.
func (p *problem) add(test *expr.Expr) {
	if (test.Op == expr.Lt || test.Op == expr.Le) && test.Args[0].Equals(theN.tree()) {
		if high, ok := test.Args[1].Int64(); ok && high > 1 {
			if test.Op == expr.Lt {
				high--
			}
			p.high = min(cmp.Or(p.high, high), high)
			return
		}
	}
	p.tests = append(p.tests, test)
}

func (p problem) makesSense() bool {
	hasLetters := strings.ContainsAny(p.alphabet(), "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	for _, name := range append(p.where().Free(), string(p.goal)) {
		q := quantity(name)
		isLettered := hasLetters && (q.what() == digitSum || q.what() == digitCount)
		if q.side() == unsaid || q == theN && !p.input.hasN() || isLettered || q.what() == binary && p.isEditor() {
			return false
		}
	}
	return p.input.isSound() && (p.goal.what() != wholeText || !p.input.hasN() || p.low == p.high) && (!p.input.Binary || !p.isEditor())
}

// alphabet has every symbol that a string may come to hold.
func (p problem) alphabet() string {
	all := p.machine.columns
	for _, o := range slices.Concat(p.machine.table...) {
		all += string(o.Write)
	}
	for _, s := range allSteps(p.editor.program) {
		all += s.To
	}
	for _, r := range p.input.Runs {
		all += r.Text
	}
	return all
}

func (p problem) Fingerprint() string {
	return exam.Digest(p.editor, p.machine, p.input, p.low, p.high, p.where())
}
