package olympiad

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

const prose = "Двое по очереди берут спички из коробки. Найдите сумму и произведение двух различных целых чисел, " +
	"при которых выигрывает первый. Между городами проложены дороги, и скорость на них разная. "

// best lists the guesses of the top score, as "b", or "b?" if that is not sure.
func best(in task.Input) string {
	guesses := Recognise(in)
	var top []string
	for _, guess := range guesses {
		if !slices.ContainsFunc(guesses, func(g task.Guess) bool { return g.Score > guess.Score }) {
			letter := strings.TrimPrefix(guess.Topic, "olymp-")
			if guess.Score < task.Sure {
				letter += "?"
			}
			top = append(top, letter)
		}
	}
	return strings.Join(top, " ")
}

func TestRecognise(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"", "3/+=+/|Х|/+=+", "a?"},
		{"", "3 2/1 2/2 9/1 2 3", "b?"},
		{"", "3 3/2 2 2 2", "c?"},
		{"", "1 2 2/123/0", "d?"},
		{"", "0 1/1 1", "f?"},
		{"", "2 5 1 4", "f?"},
		{"", "2026", ""},
		{"", "29 32", ""},
		{"", "15/27/-8/140", ""},
		{"", prose, ""},
		{"", "а в какой точке обезвредить бомбу?", ""},
		{"b.in", "7", "b"},
		{"B1.txt", "junk", "b"},
		{"olymp-d.txt", "7", "d"},
		{"c (2).txt", "", "c"},
		{"a.txt", "7", "e a"},
		{"a.txt", prose, ""},
		{"27_A.txt", "junk", ""},
		{"d1.out", "junk", ""},
		{"g.in", "junk", ""},
		{"", "Задача C. CSS is Awesome", "c"},
		{"", "Петя хочет выписать N различных/целых чисел, чтобы их произведение было равно их сумме.", "e"},
	} {
		if got := best(task.Input{Name: c.name, Text: lines(c.text)}); got != c.want {
			t.Errorf("%q in %q is taken for %q, want %q", c.text, c.name, got, c.want)
		}
	}
	if got := best(task.Input{Text: "вот мой тест", Files: []task.File{{Name: "f.in"}}}); got != "f" {
		t.Errorf("a file with a caption is taken for %q", got)
	}
}

func TestAnInputIsToldByItsShape(t *testing.T) {
	for _, p := range problems {
		for _, text := range []string{lines(samples[p]), largest(p)} {
			got := Recognise(task.Input{Text: text})
			if len(got) != 1 || got[0].Topic != p.ID() || got[0].Score < task.Sure || !got[0].ByShape {
				t.Errorf("an input of %s is taken for %v", p.ID(), got)
			}
		}
	}
}

func TestAStatementOpensItsProblemAndItsExampleIsRight(t *testing.T) {
	for _, p := range problems {
		in := task.Input{Text: lessontest.Text(t, p.statement()...)}
		if got, want := Recognise(in), []task.Guess{{Topic: p.ID(), Score: 1}}; !slices.Equal(got, want) {
			t.Errorf("the statement of %s is taken for %v", p.ID(), got)
		}
		refusal := refusalOf(t, p, in)
		if refusal.Missing != task.MissingFile || lessontest.Text(t, refusal.Understood...) != in.Text {
			t.Errorf("the statement of %s gets %+v", p.ID(), refusal)
		}
		_, example, _ := strings.Cut(in.Text, "Пример.")
		input, answer, _ := strings.Cut(example, "Ответ:")
		if got := solve(t, p, input).Check(0, answer); got.Grade != task.Right {
			t.Errorf("the example of %s is judged %+v", p.ID(), got)
		}
		for i := 1; i <= 3; i++ {
			lessontest.Text(t, task.Say(fmt.Sprintf("topics/%s.hint-%d", p.ID(), i), nil))
		}
	}
}

func BenchmarkRecogniseProse(b *testing.B) {
	in := task.Input{Text: strings.Repeat(prose, 8)}
	for b.Loop() {
		Recognise(in)
	}
}
