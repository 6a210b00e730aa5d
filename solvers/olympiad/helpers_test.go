package olympiad

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

var problems = []Problem{A, B, C, D, E, F}

// samples has a small input of each problem, with "/" for a line break.
var samples = [...]string{
	A: "4/+==+/|**|/|OX|/+==+/4 7/+==+==+/|**|*O|/|OO|OX|/+==+==+",
	B: "6 6/1 2/2 3/3 4/4 5/2 6/6 4/5 3 1",
	C: "10 7/3 0 2 1",
	D: "2 3 6/181/090/0",
	E: "6",
	F: "6 9/1 2",
}

func lines(text string) string { return strings.ReplaceAll(text, "/", "\n") }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 2015)) }

func solveInput(t testing.TB, p Problem, in task.Input) task.Solution {
	t.Helper()
	read, err := p.Read(in)
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		t.Fatalf("%s refused %.200q: %s", p.ID(), in.Text, lessontest.Text(t, refusal.Reason))
	}
	solved, err := read.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return solved
}

func solve(t testing.TB, p Problem, text string) task.Solution {
	t.Helper()
	return solveInput(t, p, task.Input{Text: lines(text)})
}

func output(t testing.TB, p Problem, text string) string {
	t.Helper()
	return solve(t, p, text).Answers()[0].Value
}

func refusalOf(t *testing.T, p Problem, in task.Input) *task.Refusal {
	t.Helper()
	_, err := p.Read(in)
	refusal, ok := errors.AsType[*task.Refusal](err)
	if !ok {
		t.Fatalf("%s read %.200q with the error %v", p.ID(), in.Text, err)
	}
	return refusal
}

func largest(p Problem) string {
	course := p.definition().course
	return course[len(course)-1](seeded(1))
}

// everythingSaid renders all that a student can be told of a solved task.
func everythingSaid(t testing.TB, solved task.Solution) string {
	t.Helper()
	var notes []task.Note
	for _, each := range solved.Hints(0) {
		if notes = append(notes, each.Note); each.Expect != nil {
			notes = append(notes, each.Because)
		}
	}
	method := solved.Methods(0)[0]
	notes = append(notes, method.Title)
	for _, each := range solved.Explain(0, method.ID) {
		notes = append(notes, each.Note)
	}
	return lessontest.Text(t, notes...)
}
