package solvers

import (
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

func TestExamPracticeIsReadBack(t *testing.T) {
	plain := func(note task.Note) (string, error) { return lessontest.Text(t, note), nil }
	for kind, seeds := range map[string]uint64{"13": 300, "14": 200, "17": 40, "23": 200} {
		for level := 1; level <= task.MaxLevel; level++ {
			for seed := range seeds {
				order := task.Order{Kind: kind, Level: level, Seed: seed, Unusual: seed%2 == 1}
				made, err := Generate(t.Context(), order, plain)
				if err != nil {
					t.Error(err)
				} else if topic := Recognise(made.Input).Topic; topic != kind {
					t.Errorf("%s\nwas taken for %q", made.Input.Text, topic)
				}
			}
		}
	}
}
