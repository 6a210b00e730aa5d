package exam

import (
	"context"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"egebot/lessons/lessontest"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// toyFacts are those of a toy task about a box.
type toyFacts struct{ Size int64 }

const toySentence grammar.Category[toyFacts] = "Sentence"

// readToy gives the size that a statement names. It has no problem to make of it.
func readToy(text string) (size int64, refusal *task.Refusal) {
	assemble := func(facts toyFacts) (Problem, error) {
		size = facts.Size
		return nil, grammar.ErrNoSense
	}
	_, err := NewSolver(13, toySentence, assemble, toySentence.Rules([]grammar.Rule[toyFacts]{{
		Pattern: `размер коробки равен n:Integer`,
		Build:   func(p grammar.Parts) (toyFacts, error) { return toyFacts{p.Number("n")}, nil },
	}})).Read(task.Input{Text: text})
	errors.As(err, &refusal)
	return size, refusal
}

func TestFillerIsSkipped(t *testing.T) {
	for _, text := range []string{
		"(А.Б. Иванов, Тула) Размер коробки равен -7.",
		"(№ 512) (PRO100-ЕГЭ) (Открытый вариант-2031) Размер коробки равен −7",
		"Задание 13 № 5512 (Демо) Размер коробки равен -7. Ответ: ______.",
		"13. Размер коробки равен -7. В ответе укажите только число.",
		"Привет! Помоги, пожалуйста, решить задачу: размер коробки равен -7. Спасибо",
		"Задание выполняется с использованием прилагаемых файлов.\nРазмер коробки равен -7.\n17_a.txt",
		"18 Задание выполняется с использованием прилагаемых файлов.\nРазмер коробки равен -7.",
		"№ 4410 Демоверсия 2031 (Уровень: Средний)\nРазмер коробки равен -7.\nФайлы к заданию: 17.txt",
		"№ 4411 Основная волна 12.06.31 (Уровень: Базовый) (А. Иванов) Размер коробки равен -7.\nПоказать ответ",
		"Тренировочная работа №2 по информатике\n14 Размер коробки равен -7.\nСтраница 3 из 9",
		"Размер коробки равен -7.\nАналоги к заданию № 12: 15 18 Все\nИсточник: Демонстрационная версия ЕГЭ−2031 по информатике",
		"Размер коробки равен -7. Размер коробки равен -7. Ответ запишите в десятичной системе счисления.",
	} {
		if size, refusal := readToy(text); size != -7 || len(refusal.Unread) > 0 {
			t.Errorf("%s: size %d, unread %v", text, size, refusal.Unread)
		}
	}
}

func TestPageBreaks(t *testing.T) {
	const turn = "\n12\nhttp://example.org\n\f© Автор, 2031\n"
	for text, want := range map[string]int64{
		"31) Размер коробки" + turn + "равен 7.":                 7,
		"Размер коробки равен 20\n000.":                          20_000,
		"Размер коробки равен 3" + turn + "050.":                 3050,
		"Размер коробки равен\n5\n12\n\fРазмер коробки равен 5.": 5,
	} {
		if size, refusal := readToy(text); size != want || len(refusal.Unread) > 0 {
			t.Errorf("%q: size %d, unread %v", text, size, refusal.Unread)
		}
	}
	for _, text := range []string{"Размер коробки равен 20\n500.", "Размер коробки равен двум\n000.", "Размер коробки равен 20\n00."} {
		if _, refusal := readToy(text); len(refusal.Unread) == 0 {
			t.Errorf("%q was read", text)
		}
	}
}

func TestRefusalsQuoteTheirWords(t *testing.T) {
	for text, want := range map[string]string{
		"(Без учёта крышки) Размер коробки равен 7.":                 "Без учёта крышки",
		"Демоверсия 2031 без крышки. Размер коробки равен 7.":        "Демоверсия 2031 без крышки",
		"Размер коробки равен 7 (Или 8).":                            "Или 8",
		"Размер коробки равен 7. Ответ запишите в двоичной системе.": "Ответ запишите в двоичной системе",
		"Размер коробки равен 7. Размер коробки равен 8.":            "Размер коробки равен 8",
		"Коробка круглая. Размер коробки равен 7 с лишним.":          "Коробка круглая|с лишним",
	} {
		_, refusal := readToy(text)
		var quoted []string
		for _, span := range refusal.Unread {
			quoted = append(quoted, text[span.Start:span.End])
		}
		if strings.Join(quoted, "|") != want || !strings.Contains(lessontest.Text(t, refusal.Reason), quoted[0]) {
			t.Errorf("%s: quoted %q", text, quoted)
		}
	}
}

func TestStatementLimit(t *testing.T) {
	const statement = "Размер коробки равен 7."
	longest := statement + strings.Repeat(" ", MaxStatement-utf8.RuneCountInString(statement))
	if size, _ := readToy(longest); size != 7 {
		t.Error("a statement at the limit was not read")
	}
	if size, _ := readToy(longest + " "); size != 0 {
		t.Error("a statement past the limit was read")
	}
}

// toy has a given answer and one slip.
type toy struct {
	Problem
	Worked
	answer string
}

func (p toy) Solve(context.Context) (Worked, error) { return p, nil }
func (p toy) Answer() string                        { return p.answer }
func (toy) Form() task.Note                         { return task.Say("exam/check.one-number", nil) }

func (toy) Slips() []Slip {
	return []Slip{{Mistake: "exam-strict", Why: task.Say("exam/check.strict", nil), Answer: func() string { return "12 5" }}}
}

func check(t testing.TB, answer, typed string) task.Verdict {
	solved, err := Number(17).Task(toy{answer: answer}).Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	verdict := solved.Check(0, typed)
	lessontest.Text(t, verdict.Why...)
	return verdict
}

func TestCheck(t *testing.T) {
	for _, c := range []struct {
		answer, typed, mistake string
		grade                  task.Grade
	}{
		{"12 -7", "Ответ: 12; −7.", "", task.Right},
		{"12 -7", "12 и -7", "", task.Right},
		{"12 345", "12,345", "", task.Right},
		{"12345", "ответ — 12 345", "", task.Right},
		{"012", "012", "", task.Right},
		{"12", "x = 012", "", task.Right},
		{"12 -7", "-7 12", "exam-order", task.Wrong},
		{"12 -7", "12 5", "exam-strict", task.Wrong},
		{"12 -7", "12 7", "", task.Wrong},
		{"12 -7", "12", "", task.Unreadable},
		{"12345", "12,345", "", task.Unreadable},
		{"12", "- 12", "", task.Unreadable},
		{"12", "не 12", "", task.Unreadable},
		{"1234", "1.2.3.4", "", task.Unreadable},
	} {
		if verdict := check(t, c.answer, c.typed); verdict.Grade != c.grade || verdict.Mistake != c.mistake {
			t.Errorf("%q for %q: %+v", c.typed, c.answer, verdict)
		}
	}
}

func FuzzCheck(f *testing.F) {
	f.Add("ответ: 12 000, -7")
	f.Fuzz(func(t *testing.T, typed string) {
		if check(t, "12", typed).Grade == task.Right && !strings.Contains(typed, "12") {
			t.Errorf("%q was taken for 12", typed)
		}
	})
}

func TestOtherFile(t *testing.T) {
	for used, remarks := range map[string]int{"17-5.txt": 0, "17-5 (1).TXT": 0, "17-5.xlsx": 0, "": 0, "17-55.txt": 1, "data.txt": 1} {
		notes := OtherFile("Числа записаны в файле 17-5.txt.", used)
		if len(notes) != remarks || remarks > 0 && !strings.Contains(lessontest.Text(t, notes...), used) {
			t.Errorf("%q got %v", used, notes)
		}
	}
	if notes := OtherFile("Числа записаны в файле.", "data.txt"); notes != nil {
		t.Errorf("with no name in the statement: %v", notes)
	}
}
