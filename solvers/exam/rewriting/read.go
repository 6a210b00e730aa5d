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
	inputWords, symbols, runs, pieces, traits, descriptions,
	editorWords, editorProgram, editorPreamble, machineWords, positions, machineSentences, machinePreamble,
	conditionWords, places, measures, testRules, questionWords, limitRules, wantedRules, questions, statements)}

// report says which value of the goal is asked for.
type report int

const (
	theOnly report = iota
	least
	greatest
	howMany
)

// A test says that a quantity is as small or as large as can be by making it equal to one of these variables.
var (
	peakNames = map[report]string{least: "lowest", greatest: "highest"}
	peaks     = map[string]report{"lowest": least, "highest": greatest}
)

type facts struct {
	Program    *step
	Everywhere *bool
	Columns    string
	Rows       []row
	Start      start

	Input *input
	// Number is the one on the tape, if it is known.
	Number    int64
	LengthIsN bool
	Tests     []*expr.Expr
	Goal      quantity
	Report    report
	// ShowsSum is set by an example whose answer is a sum of digits.
	ShowsSum bool
	// AsksResult is «какая строка получится». An instruction on the answer then
	// Narrows it to a goal, WantsText, or wants a Decimal number.
	AsksResult, Narrows, WantsText, Decimal bool
}

// problem has an editor or a machine.
type problem struct {
	editor  editor
	machine machine
	input   input
	// low and high bound n. A high of 0 is no bound.
	low, high int64
	tests     []*expr.Expr
	// peak, if set, leaves only the strings that give its own goal the extreme value.
	peak question
	question
}

type question struct {
	goal   quantity
	report report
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
	if p.input = *f.Input; p.input.lengthAt(0) > maxLength {
		return nil, tooLong()
	}
	if f.Goal == "" && !f.AsksResult {
		return nil, exam.NoQuestion(append(p.programNotes(), p.inputNote()))
	}
	p.goal, p.report = quantity(f.resolved(f.goal().tree()).Name), f.Report
	var tests []*expr.Expr
	for _, said := range f.Tests {
		tests = append(tests, expr.And.Split(f.resolved(said))...)
	}
	isText := p.goal.what() == wholeText
	if f.AsksResult && f.Goal != "" && !f.Narrows || f.WantsText && !isText || f.ShowsSum && p.goal.what() != digitSum {
		return nil, grammar.ErrNoSense
	}
	if !p.input.hasN() && (p.goal == theN || slices.ContainsFunc(tests, func(test *expr.Expr) bool { return test.Has(theN.tree()) })) {
		return nil, grammar.ErrNoSense
	}
	if f.Number > 0 {
		tests = append(tests, expr.Eq.Of(theN.tree(), expr.Num(f.Number)))
	}
	if !p.take(tests) || !p.makesSense() {
		return nil, grammar.ErrNoSense
	}
	if p.input.lengthAt(0) > maxLength {
		return nil, tooLong()
	}
	return p, nil
}

func tooLong() error { return task.Refuse("exam/12-read.too-long", task.Args{"Limit": maxLength}) }

// goal reads a tape as a binary number where the answer is to be decimal.
func (f facts) goal() quantity {
	if f.Goal == "" && f.Decimal && f.Input.Binary {
		return after.of(binary)
	}
	return cmp.Or(f.Goal, after.of(wholeText))
}

// resolved gives each quantity of a tree its side and its one name.
func (f facts) resolved(e *expr.Expr) *expr.Expr {
	// What is counted with no word of where is in the result, unless it is the first string that is sought.
	if !f.Input.hasFreeCounts() && (!f.Input.Binary || f.Number > 0) {
		e = onSide(e, after)
	}
	if f.LengthIsN {
		e = e.Replace(theN.tree(), before.of(length).tree())
	}
	if f.Input.Binary {
		e = e.Replace(before.of(binary).tree(), theN.tree())
	}
	if strings.Trim(f.Input.symbols(), "0123456789") == "" {
		e = e.Replace(before.of(digitCount).tree(), before.of(length).tree())
	}
	return e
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

func (p problem) makesSense() bool {
	hasLetters := strings.ContainsAny(p.alphabet(), "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	for _, name := range append(p.where().Free(), string(p.goal), string(cmp.Or(p.peak.goal, p.goal))) {
		q := quantity(name)
		isLettered := hasLetters && (q.what() == digitSum || q.what() == digitCount || q.what() == digitProduct)
		isMisplaced := q == before.of(wholeText) || q == before.of(binary) || q.what() == binary && p.isEditor()
		if q.side() == unsaid || isLettered || isMisplaced {
			return false
		}
	}
	// The result of a binary tape might be wanted in either base.
	if p.answersText() && (p.isSearch() || p.input.Binary) {
		return false
	}
	return p.input.isSound() && (!p.input.Binary || !p.isEditor())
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
	return all + p.input.symbols()
}

func (p problem) Fingerprint() string {
	return exam.Digest(p.editor, p.machine, p.input, p.low, p.high, p.where())
}
