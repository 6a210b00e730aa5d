package solvers

import (
	"slices"
	"sync"
	"testing"

	"egebot/lessons"
	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

// With the race detector on, this also shows that a Task may be shared.
func TestEveryKindIsGeneratedAndTaught(t *testing.T) {
	for _, kind := range Kinds() {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			lessontest.Text(t, task.Say("kinds."+kind.ID, nil))
			for level := 1; level <= task.MaxLevel; level++ {
				made, err := Generate(t.Context(), task.Order{Kind: kind.ID, Level: level, Seed: 7}, lessons.Builtin().Plain)
				if err != nil {
					t.Fatal(err)
				}
				if found := Recognise(made.Input); kind.Exam != 0 && found.Topic != made.Topic {
					t.Errorf("level %d, pasted back, is taken for %+v", level, found)
				}
				var students sync.WaitGroup
				for range 2 {
					students.Go(func() { study(t, made.Task) })
				}
				students.Wait()
			}
		})
	}
}

func study(t *testing.T, read task.Task) {
	solution, err := Solve(t.Context(), read)
	if err != nil || read.Fingerprint() == "" || len(read.Restate()) == 0 {
		t.Errorf("not solved: %v", err)
		return
	}
	for question, answer := range solution.Answers() {
		if solution.Check(question, answer.Value).Grade != task.Right {
			t.Errorf("its own answer %q is not accepted", answer.Value)
		}
		if len(solution.Hints(question)) < 4 || len(solution.Explain(question, solution.Methods(question)[0].ID)) < 2 {
			t.Error("too few hints or steps")
		}
	}
}

func TestAStatementWithFewCluesGoesToTheOnlyReaderThatUnderstandsIt(t *testing.T) {
	text := "Найдите все числа, меньшие 3000, кратные 103, у которых сумма цифр равна 8. Запишите найденные числа в порядке возрастания."
	if got := Recognise(task.Input{Text: text}); got.Topic != "25" {
		t.Errorf("got %+v", got)
	}
}

func TestRecognitionAsksUnlessOneGuessLeads(t *testing.T) {
	tests := []struct {
		guesses []task.Guess
		topic   string
		offered []string
	}{
		{nil, "", nil},
		{[]task.Guess{{Topic: "5", Score: 0.4}}, "", []string{"5"}},
		{[]task.Guess{{Topic: "8", Score: 0.3}, {Topic: "5", Score: 0.9}, {Topic: "5", Score: 0.88}}, "5", []string{"5", "8"}},
		{[]task.Guess{{Topic: "olymp-c", Score: 0.7}, {Topic: "olymp-f", Score: 0.7}}, "", []string{"olymp-c", "olymp-f"}},
	}
	for _, test := range tests {
		if got := choose(test.guesses); got.Topic != test.topic || !slices.Equal(got.Candidates, test.offered) {
			t.Errorf("%v: got %+v", test.guesses, got)
		}
	}
}

func TestAReadingIsNotRecalledForAnotherInput(t *testing.T) {
	in := task.Input{Text: "2 2\n1 1 1 1"}
	if _, err := Read("olymp-c", in); err != nil {
		t.Fatal(err)
	}
	if _, err := Read("olymp-f", in); err == nil {
		t.Error("another solver got the same reading")
	}
	in.Scanned = true
	if _, err := Read("olymp-c", in); err == nil {
		t.Error("a picture got the reading of a text")
	}
}
