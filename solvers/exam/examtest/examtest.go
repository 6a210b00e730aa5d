// Package examtest checks the exam solvers as a student would meet them.
package examtest

import (
	"errors"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/lessontest"
	"egebot/solvers/pythontest"
	"egebot/solvers/task"
)

// Solver both reads tasks and makes them up.
type Solver interface {
	task.Solver
	task.Generator
}

// Solve reads and solves an input that must not be refused.
func Solve(t testing.TB, solver task.Solver, in task.Input) task.Solution {
	t.Helper()
	solution, err := attempt(t, solver, in)
	var refusal *task.Refusal
	if errors.As(err, &refusal) {
		t.Fatalf("%s\nwas refused: %s", in.Text, lessontest.Text(t, refusal.Reason))
	}
	if err != nil {
		t.Fatalf("%s\nfailed: %v", in.Text, err)
	}
	return solution
}

// Refused returns the refusal of an input that must get no answer.
func Refused(t testing.TB, solver task.Solver, in task.Input) *task.Refusal {
	t.Helper()
	solution, err := attempt(t, solver, in)
	if err == nil {
		t.Fatalf("%s\nwas answered: %s", in.Text, solution.Answers()[0].Value)
	}
	return checkRefusal(t, in, err)
}

// Survive is the body of a fuzz target: any input gets an answer or a refusal.
func Survive(t testing.TB, solver task.Solver, in task.Input) {
	t.Helper()
	solution, err := attempt(t, solver, in)
	if err != nil {
		_ = checkRefusal(t, in, err)
		return
	}
	Study(t, solution)
}

func attempt(t testing.TB, solver task.Solver, in task.Input) (task.Solution, error) {
	t.Helper()
	read, err := solver.Read(in)
	if err != nil {
		return nil, err
	}
	lessontest.Text(t, append(read.Restate(), read.Questions()[0].Asks)...)
	return read.Solve(t.Context())
}

// ReadsBack checks that a task's restatement, sent with the same files, is the same task.
func ReadsBack(t testing.TB, solver task.Solver, in task.Input) {
	t.Helper()
	read, err := solver.Read(in)
	if err != nil {
		t.Fatal(err)
	}
	again := task.Input{Text: lessontest.Text(t, append(read.Restate(), read.Questions()[0].Asks)...), Files: in.Files}
	if got, want := Solve(t, solver, again).Answers()[0].Value, Solve(t, solver, in).Answers()[0].Value; got != want {
		t.Errorf("%s\nwas restated as\n%s\nwhich gives %s for %s", in.Text, again.Text, got, want)
	}
	if reread, _ := solver.Read(again); reread.Fingerprint() != read.Fingerprint() {
		t.Errorf("%s\nwas restated as\n%s\nwhich has another fingerprint", in.Text, again.Text)
	}
}

func checkRefusal(t testing.TB, in task.Input, err error) *task.Refusal {
	t.Helper()
	var refusal *task.Refusal
	if !errors.As(err, &refusal) {
		t.Fatalf("%s\nfailed with no refusal: %v", in.Text, err)
	}
	lessontest.Text(t, append([]task.Note{refusal.Reason}, refusal.Understood...)...)
	end := 0
	for _, span := range refusal.Unread {
		if span.Start < end || span.End <= span.Start || span.End > len(in.Text) {
			t.Fatalf("%s\nhas the unread spans %v", in.Text, refusal.Unread)
		}
		end = span.End
	}
	return refusal
}

// Study goes through a solution's hints, steps, program and verdicts, checks
// what the contract promises of them, and returns all that a student would read.
func Study(t testing.TB, solution task.Solution) string {
	t.Helper()
	answer := solution.Answers()[0].Value
	hints := solution.Hints(0)
	var notes []task.Note
	asked := false
	for _, hint := range hints {
		notes = append(notes, hint.Note)
		if len(hint.Expect) > 0 {
			notes, asked = append(notes, hint.Because), true
		}
	}
	if len(hints) < 4 || !asked {
		t.Fatalf("want four hints with a question among them, got:\n%s", lessontest.Text(t, notes...))
	}
	if last := lessontest.Text(t, hints[len(hints)-1].Note); !strings.Contains(last, answer) {
		t.Fatalf("the last hint lacks the answer %s: %s", answer, last)
	}
	for _, method := range solution.Methods(0) {
		notes = append(notes, method.Title)
		for _, step := range solution.Explain(0, method.ID) {
			if notes = append(notes, step.Note); step.Simpler.Key != "" {
				notes = append(notes, step.Simpler)
			}
		}
	}
	if debugger, ok := solution.(task.Debugger); ok {
		notes = append(notes, debugger.Checkpoints(0)...)
		if sample := debugger.Sample(0); sample != nil {
			notes = append(notes, sample.Note)
		}
	}
	if coder, ok := solution.(task.Coder); ok {
		if program, err := coder.Program(); err == nil {
			notes = append(notes, program)
		}
	}
	for typed, want := range map[string]task.Grade{answer: task.Right, "?": task.Unreadable, "": task.Unreadable} {
		verdict := solution.Check(0, typed)
		if verdict.Grade != want {
			t.Fatalf("%q got the grade %d, want %d", typed, verdict.Grade, want)
		}
		lessontest.Text(t, verdict.Why...)
	}
	verdict := solution.Check(0, answer+"1")
	if lessontest.Text(t, verdict.Why...); verdict.Grade == task.Right {
		t.Fatalf("%s1 was taken for %s", answer, answer)
	}
	return lessontest.Text(t, notes...)
}

// Generate makes a task up and puts it into words.
func Generate(t testing.TB, solver Solver, order task.Order) task.Input {
	t.Helper()
	order.Kind = solver.Topic()
	exercise, err := solver.Generate(t.Context(), order)
	if err != nil {
		t.Fatalf("generate %+v: %v", order, err)
	}
	return task.Input{Text: lessontest.Text(t, exercise.Statement), Files: exercise.Files}
}

// Practice gives some generated tasks of each level, usual and unusual in turn.
func Practice(t testing.TB, solver Solver, perLevel int) []task.Input {
	t.Helper()
	var inputs []task.Input
	for level := 1; level <= task.MaxLevel; level++ {
		for seed := range uint64(perLevel) {
			inputs = append(inputs, Generate(t, solver, task.Order{Level: level, Seed: seed, Unusual: seed%2 == 1}))
		}
	}
	return inputs
}

// RunProgram runs a task's Python program beside its data files, and checks
// that it prints one line, which ends with the solver's answer. Without python3
// the test is skipped, except in CI.
func RunProgram(t testing.TB, solver task.Solver, in task.Input) {
	t.Helper()
	pythontest.Need(t)
	solution := Solve(t, solver, in)
	source := programSource(t, solution)
	dir := t.TempDir()
	files := in.Files
	if copier, ok := solution.(task.Copier); ok {
		files = slices.Concat(files, copier.Copies())
	}
	for _, file := range files {
		if err := os.WriteFile(filepath.Join(dir, file.Name), file.Data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.CommandContext(t.Context(), "python3", "-S", "-")
	command.Dir, command.Stdin = dir, strings.NewReader(source)
	output, err := command.CombinedOutput()
	line, answer := strings.TrimSpace(string(output)), solution.Answers()[0].Value
	isTable := strings.Join(strings.Fields(line), " ") == answer
	if err != nil || !isTable && (strings.Contains(line, "\n") || !strings.HasSuffix(" "+line, " "+answer)) {
		t.Fatalf("%s\n%s\nprinted %q (%v), want %s", in.Text, source, line, err, answer)
	}
}

func programSource(t testing.TB, solution task.Solution) string {
	t.Helper()
	coder, ok := solution.(task.Coder)
	if !ok {
		t.Fatal("the solution writes no program")
	}
	note, err := coder.Program()
	if err != nil {
		t.Fatal(err)
	}
	markup, err := lessons.Builtin().Render(note)
	if err != nil {
		t.Fatal(err)
	}
	_, source, _ := strings.Cut(string(markup), "<pre>")
	source, _, _ = strings.Cut(source, "</pre>")
	return html.UnescapeString(source)
}
