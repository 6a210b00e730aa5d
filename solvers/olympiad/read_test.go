package olympiad

import (
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

func TestKnownOutputs(t *testing.T) {
	for _, c := range []struct {
		problem     Problem
		input, want string
	}{
		{A, "3/+=+/|*|/+=+/3 3/+=+/|O|/+=+", "0"},
		// The two tiles meet only at a corner.
		{A, "3/+=+/|O|/+=+/5 5/+=+../|O|../+=+=+/..|X|/..+=+", "2"},
		{B, "3 2/1 2/2 3/1 3 2", "22"},
		{C, "1000 1000/0 0 0 0", "1000000.000000000"},
		{C, "3 3/1 1 1 1", "8.141592654"},
		{D, "1 2 2/09/1/9 0 0", "0099"},
		{D, "1 1 2/5/2/5 5 0/5 5 0", "64"},
		{E, "2", "0"},
		{F, "1000000000 1000000000/1000000000 1000000000", "NO"},
		{F, "4 8/1 3", "NO"},
	} {
		if got := output(t, c.problem, c.input); got != c.want {
			t.Errorf("%s on %q gives %q, want %q", c.problem.ID(), c.input, got, c.want)
		}
	}
}

func TestWhiteSpaceChangesNothing(t *testing.T) {
	for _, p := range problems {
		clean, _ := p.Read(task.Input{Text: lines(samples[p])})
		for _, lineEnd := range []string{"\r\n", "\r", " \t\n", "\n\n\n", "\u00a0\n  "} {
			in := task.Input{Text: "\uFEFF" + lineEnd + strings.ReplaceAll(samples[p], "/", lineEnd), Joined: true}
			read, err := p.Read(in)
			if err != nil || read.Fingerprint() != clean.Fingerprint() || solveInput(t, p, in).Answers()[0].Value != output(t, p, samples[p]) {
				t.Errorf("%s reads %q differently: %v", p.ID(), in.Text, err)
			}
		}
	}
}

func TestFingerprintIgnoresOrderButNotContent(t *testing.T) {
	for _, c := range []struct {
		problem                 Problem
		input, reordered, other string
	}{
		{B, "3 2/1 2/2 3/1 3 2", "3 2/3 2/2 1/3 1 2", "3 2/1 2/2 3/1 2 3"},
		{C, "6 4/2 0 1 0", "4 6/0 1 0 2", "6 4/2 0 1 1"},
		{D, "1 2 2/72/2/1 2 5/3 4 6", "1 2 2/72/2/4 3 6/1 2 5", "1 2 2/72/2/1 2 6/3 4 5"},
		{E, "7", "07", "8"},
	} {
		fingerprint := func(input string) string {
			read, err := c.problem.Read(task.Input{Text: lines(input)})
			if err != nil {
				t.Fatalf("%s on %q: %v", c.problem.ID(), input, err)
			}
			return read.Fingerprint()
		}
		if want := fingerprint(c.input); fingerprint(c.reordered) != want || fingerprint(c.other) == want {
			t.Errorf("%s: %q must be as %q, and unlike %q", c.problem.ID(), c.input, c.reordered, c.other)
		}
	}
}

func TestFaultsAreNamedWithTheirLines(t *testing.T) {
	const hand = "3/+=+/|X|/+=+/"
	for _, c := range []struct {
		problem     Problem
		input, says string
	}{
		{A, "2", "Строка 1: число N может быть от 3 до 10, а здесь 2."},
		{A, "11", "от 3 до 10"},
		{A, "3/+=+/|Х|/+=+", "Строка 3: неизвестный символ «Х» в позиции 2"},
		{A, "3/+=+/|.|/+=+", "Строка 2: в рисунке, который здесь начинается, нет"},
		{A, hand + "3 101", "Строка 5: число W может быть от 3 до 100"},
		{A, hand + "4 3", "Строка 5: карта 4×3 не делится"},
		{A, hand + "3 3/+=+/|XX|/+=+", "Строка 7: длина ряда 4, а должна быть 3"},
		{A, hand + "3 3/.../.../...", "нет ни одной плитки"},
		{A, hand + "3 3/+=+/|XX/+=+", "Строка 7: в позиции 3 стоит «X», а по сетке плиток здесь может быть только «|»"},
		{A, hand + "3 3/+=+/|X|", "Строка 7: на ней данные обрываются, а я жду ещё ряд карты"},
		{A, "4/+==+/|XX|/|X.|/+==+", "Строка 4: в позиции 3 стоит «.»"},
		{B, "101 100", "от 3 до 100"},
		{B, "3 4", "число M может быть от 2 до 3"},
		{B, "3 2/1 2//2 4/1 2 3", "Строка 4: номер точки в переходе может быть от 1 до 3, а здесь 4"},
		{B, "3 2/1 2/2 3/1 2 1", "Строка 4: точки A, B и C должны быть различны"},
		{B, "4 2/1 2/3 4/2 3 1", "из точки 1 нельзя добраться до точки 3"},
		{B, "3 2/1/2 3/1 2 3", "Проверь и строку 2"},
		{C, "3 8/1 1 2 1", "Строка 2: радиус R3 (не больше половины меньшей стороны) может быть от 0 до 1"},
		{C, "1001 1", "от 1 до 1000"},
		{C, "4 4/1 1 1.5 1", "Строка 2: «1.5» — не целое число"},
		{C, "4 4/1 1 1 -1", "а здесь -1"},
		{D, "1 1 1", "число K может быть от 2 до 50"},
		{D, "51 1 2", "от 1 до 50"},
		{D, "1 2 2/1x/0", "Строка 2: символ «x» в позиции 2"},
		{D, "1 2 2/123/0", "длина ряда 3"},
		{D, "1 2 2/12/11", "число T может быть от 0 до 10"},
		{D, "1 2 2/12/1/1 2 101", "число C может быть от 0 до 100"},
		{D, "1 2 2/12/2/3 7 0/7 3 5", "Строка 5: паре 7 и 3 уже задана красота 0"},
		{E, "1", "от 2 до 100"},
		{E, "101", "от 2 до 100"},
		{E, "пять", "«пять» — не целое"},
		{E, "5\u200b", `«5\u200b»`},
		{E, "5//6", "Строка 3: данные уже закончились, а дальше стоит лишнее: «6»"},
		{F, "1 1/1 1000000001", "число L2 может быть от 1 до 1000000000"},
		{F, "0 1/1 1", "число V1"},
		{F, strings.Repeat("9", 5000), "9999…"},
		{F, "1 2/3", "я жду ещё число L2"},
	} {
		if said := lessontest.Text(t, refusalOf(t, c.problem, task.Input{Text: lines(c.input)}).Reason); !strings.Contains(said, c.says) {
			t.Errorf("%s on %.60q says: %s", c.problem.ID(), c.input, said)
		}
	}
}

func TestAnInputThatBreaksAGuaranteeHarmlesslyIsSolvedWithAWarning(t *testing.T) {
	for _, c := range []struct {
		problem           Problem
		input, says, want string
	}{
		{A, "3/+=+/|X|/+=+/3 5/+=+=+/|X|O|/+=+=+", "с разными сторонами", "3"},
		{B, "3 3/1 2/2 1/2 3/2 3 1", "В строке 3 переход повторяется", "18"},
		{F, "2 5 1 4", "В строке 1 не столько", "YES"},
	} {
		got := output(t, c.problem, c.input)
		read, _ := c.problem.Read(task.Input{Text: lines(c.input)})
		if said := lessontest.Text(t, read.Restate()...); got != c.want || !strings.Contains(said, c.says) {
			t.Errorf("%q gives %s after: %s", c.input, got, said)
		}
	}
}

func TestWhatTheChatMayHaveSpoiltIsAskedForAsAFile(t *testing.T) {
	text := lines(samples[A])
	for says, in := range map[string]task.Input{
		"двойные звёздочки": {Text: strings.ReplaceAll(text, "**", "")},
		"склеил":            {Text: strings.Replace(text, "|*O|", "|*\nO|", 1), Joined: true},
		"с картинки":        {Text: text, Scanned: true},
		"входные данные":    {},
	} {
		refusal := refusalOf(t, A, in)
		if said := lessontest.Text(t, refusal.Reason); refusal.Missing != task.MissingFile || !strings.Contains(said, says) {
			t.Errorf("%+v gets: %s", in, said)
		}
		in.Files = []task.File{{Name: "map.txt", Data: []byte(text)}}
		if got, want := solveInput(t, A, in).Answers()[0].Value, output(t, A, text); got != want {
			t.Errorf("%+v gives %s, want %s", in, got, want)
		}
	}
}

func TestNoWrongSeamChangesAnAnswer(t *testing.T) {
	for _, p := range problems {
		text := p.definition().unusual(seeded(7))
		want, _ := p.Read(task.Input{Text: text})
		for cut := range len(text) {
			for _, seam := range []string{"", " ", "\n"} {
				joined := strings.TrimSpace(text[:cut]) + seam + strings.TrimSpace(text[cut:])
				if read, err := p.Read(task.Input{Text: joined, Joined: true}); err == nil && read.Fingerprint() != want.Fingerprint() {
					t.Fatalf("%s misread %q", p.ID(), joined)
				}
			}
		}
	}
}

func TestTheFirstPartOfALongPasteWaitsForTheRest(t *testing.T) {
	text := largest(B)
	part := text[:strings.LastIndex(text[:4096], "\n")]
	refusal := refusalOf(t, B, task.Input{Text: part})
	if said := lessontest.Text(t, refusal.Reason); refusal.Missing != task.MissingEnd || !strings.Contains(said, "продолжение") {
		t.Errorf("the first part gets %v: %s", refusal.Missing, said)
	}
	if got := refusalOf(t, B, task.Input{Files: []task.File{{Data: []byte(part)}}}); got.Missing != task.MissingNothing {
		t.Errorf("a file that is cut short gets %v", got.Missing)
	}
}

func FuzzRead(f *testing.F) {
	for _, p := range problems {
		f.Add(uint8(p), lines(samples[p]))
	}
	f.Fuzz(func(t *testing.T, letter uint8, text string) {
		p, in := problems[int(letter)%len(problems)], task.Input{Text: text}
		Recognise(task.Input{Text: text, Name: text})
		read, err := p.Read(in)
		if err != nil {
			lessontest.Text(t, refusalOf(t, p, in).Reason)
			return
		}
		lessontest.Text(t, read.Restate()...)
		solved := solveInput(t, p, in)
		everythingSaid(t, solved)
		if got := solved.Check(0, solved.Answers()[0].Value); got.Grade != task.Right {
			t.Errorf("its own output is judged %+v", got)
		}
	})
}

func FuzzCheck(f *testing.F) {
	var solved []task.Solution
	for _, p := range problems {
		solved = append(solved, solve(f, p, samples[p]))
		f.Add(uint8(p), solved[p].Answers()[0].Value)
	}
	f.Fuzz(func(t *testing.T, letter uint8, given string) {
		got := solved[int(letter)%len(solved)].Check(0, given)
		if said := lessontest.Text(t, got.Why...); got.Grade != task.Right && said == "" {
			t.Errorf("%q is turned down with no reason", given)
		}
	})
}
