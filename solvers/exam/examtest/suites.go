package examtest

import (
	"slices"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/lessontest"
	"egebot/lessons/picture"
	"egebot/solvers/task"
)

// Case is one meaning in its wordings. It wants an answer, or a refusal whose
// key ends in Refusal.
type Case struct {
	Answer, Refusal string
	Texts           []string
}

// Wordings checks each text, with the same files, and studies those answered.
func Wordings(t *testing.T, solver task.Solver, cases []Case, files ...task.File) {
	t.Helper()
	for _, c := range cases {
		for _, text := range c.Texts {
			t.Run(c.Answer+c.Refusal, func(t *testing.T) {
				in := task.Input{Text: text, Files: files}
				if c.Refusal != "" {
					if reason := Refused(t, solver, in).Reason; !strings.HasSuffix(reason.Key, "."+c.Refusal) {
						t.Errorf("%s\nwas refused otherwise: %s", text, lessontest.Text(t, reason))
					}
					return
				}
				solution := Solve(t, solver, in)
				if got := solution.Answers()[0].Value; got != c.Answer {
					t.Errorf("%s\ngave %s", text, got)
				}
				Study(t, solution)
				ReadsBack(t, solver, in)
			})
		}
	}
}

// Programs runs the Python program of each case's first wording.
func Programs(t *testing.T, solver task.Solver, cases []Case, files ...task.File) {
	t.Helper()
	for _, c := range cases {
		if c.Answer != "" {
			RunProgram(t, solver, task.Input{Text: c.Texts[0], Files: files})
		}
	}
}

// Mistakes checks the mistake named for each wrong answer, and that it has a title.
func Mistakes(t *testing.T, solver task.Solver, in task.Input, named map[string]string) {
	t.Helper()
	solution := Solve(t, solver, in)
	for given, want := range named {
		verdict := solution.Check(0, given)
		if why := lessontest.Text(t, verdict.Why...); verdict.Grade != task.Wrong || verdict.Mistake != want {
			t.Errorf("%s\n%s got the grade %d and the mistake %q, want %q: %s", in.Text, given, verdict.Grade, verdict.Mistake, want, why)
		}
		if want != "" {
			lessontest.Text(t, task.Say("mistakes."+want, nil))
		}
	}
}

// Offers checks the answer that each of a refusal's offers leads to.
func Offers(t *testing.T, solver task.Solver, text string, answers ...string) {
	t.Helper()
	OffersFor(t, solver, task.Input{Text: text}, answers...)
}

// OffersFor is Offers for an input with files.
func OffersFor(t *testing.T, solver task.Solver, in task.Input, answers ...string) {
	t.Helper()
	var got []string
	text := in.Text
	for _, offer := range Refused(t, solver, in).Offers {
		lessontest.Text(t, offer.Label)
		taken := task.Input{Text: lessontest.Text(t, offer.Text), Files: in.Files}
		if !offer.Replaces {
			taken.Text = text + "\n" + taken.Text
		}
		got = append(got, Solve(t, solver, taken).Answers()[0].Value)
	}
	if !slices.Equal(got, answers) {
		t.Errorf("%s\nthe offers lead to %q, want %q", text, got, answers)
	}
}

// Generator reads generated tasks back, and checks that an order always gives
// the same task and that unusual ones do not repeat.
func Generator(t *testing.T, solver Solver, perLevel int) {
	t.Helper()
	seen := map[string]bool{}
	again := Practice(t, solver, perLevel)
	for i, in := range Practice(t, solver, perLevel) {
		if in.Text != again[i].Text {
			t.Fatalf("one order gave\n%s\nand\n%s", in.Text, again[i].Text)
		}
		Study(t, Solve(t, solver, in))
		ReadsBack(t, solver, in)
		if unusual := i%perLevel%2 == 1; unusual {
			read, err := solver.Read(in)
			if err != nil || seen[read.Fingerprint()] {
				t.Fatalf("%s\nis a repeat, or %v", in.Text, err)
			}
			seen[read.Fingerprint()] = true
		}
	}
}

// Seed gives a fuzz target the texts of some cases.
func Seed(f *testing.F, cases []Case) {
	for _, c := range cases {
		f.Add(c.Texts[0])
	}
}

// FileGenerator checks practice tasks whose files must all differ, and whose
// explanations draw a picture just before the end.
func FileGenerator(t *testing.T, solver Solver, perLevel int) {
	t.Helper()
	inputs, seen := Practice(t, solver, perLevel), map[string]bool{}
	for _, in := range inputs {
		solution := Solve(t, solver, in)
		Study(t, solution)
		seen[string(in.Files[0].Data)] = true
		steps := solution.Explain(0, "")
		if _, err := picture.Draw(lessons.Builtin(), steps[len(steps)-2].Figure); err != nil {
			t.Error(err)
		}
	}
	if len(seen) != 3*perLevel {
		t.Errorf("only %d of %d files differ", len(seen), len(inputs))
	}
}
