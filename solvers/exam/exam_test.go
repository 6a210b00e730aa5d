package exam

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

// toyFacts are those of a toy task about a box.
type toyFacts struct {
	size      Slot[int64]
	code      string
	condition Condition
	extreme   Extreme
}

var toyReader = NewReader(nil, []Phrase[toyFacts]{
	{`размер коробки @equals n=@integer`, func(f *toyFacts, m Match) { f.size.Fill(m, m.Get("n").Int()) }},
	{`код code='<code>'`, func(f *toyFacts, m Match) { f.code = m.Get("code").Raw() }},
	{`@find pick=(@extreme число) которое test=@condition`, func(f *toyFacts, m Match) {
		f.extreme, f.condition = m.Get("pick").Extreme(), m.Get("test").Condition()
	}},
	{`коробка круглая`, func(_ *toyFacts, m Match) { m.Reject() }},
})

func readToy(text string) (toyFacts, error) {
	var facts toyFacts
	codes := func(text string) []Literal { return Literals("<code>", regexp.MustCompile(`Z\.\d+`), text) }
	err := toyReader.Read(text, codes, &facts)
	return facts, err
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
		if facts, err := readToy(text); err != nil || facts.size.Value != -7 {
			t.Errorf("%s: size %d, %v", text, facts.size.Value, err)
		}
	}
}

func TestPageBreaks(t *testing.T) {
	const turn = "\n12\nhttp://example.org\n\f© Автор, 2031\n"
	for text, want := range map[string]int64{
		"31) Размер коробки" + turn + "равен 7.":  7,
		"Размер коробки равен 20\n000.":           20_000,
		"Размер коробки равен 3" + turn + "050.":  3050,
		"Размер коробки равен\n5\n12\n\fКод Z.1.": 5,
	} {
		if facts, err := readToy(text); err != nil || facts.size.Value != want {
			t.Errorf("%q: size %d, %v", text, facts.size.Value, err)
		}
	}
	for _, text := range []string{"Размер коробки равен 20\n500.", "Размер коробки равен двум\n000.", "Размер коробки равен 20\n00."} {
		if _, err := readToy(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestRefusalsQuoteTheirWords(t *testing.T) {
	for text, want := range map[string]string{
		"(Без учёта крышки) Размер коробки равен 7.":                  "Без учёта крышки",
		"Демоверсия 2031 без крышки. Размер коробки равен 7.":         "без крышки",
		"Размер коробки равен 7 (Или 8).":                             "Или 8",
		"Размер коробки равен 7. Ответ запишите в двоичной системе.":  "Ответ запишите в двоичной системе",
		"Размер коробки равен 7. Размер коробки равен 8.":             "Размер коробки равен 7|Размер коробки равен 8",
		"Коробка круглая. Размер коробки равен 7 с лишним, код Z.15.": "Коробка круглая|с лишним",
	} {
		_, err := readToy(text)
		var refusal *task.Refusal
		if !errors.As(err, &refusal) {
			t.Fatalf("%s: %v", text, err)
		}
		var quoted []string
		for _, span := range refusal.Unread {
			quoted = append(quoted, text[span.Start:span.End])
		}
		if strings.Join(quoted, "|") != want || !strings.Contains(lessontest.Text(t, refusal.Reason), quoted[0]) {
			t.Errorf("%s: quoted %q", text, quoted)
		}
	}
}

func TestConditions(t *testing.T) {
	for words, want := range map[string]Condition{
		"не превышает 5": {AtMost, 5}, "строго меньше, чем пять": {Less, 5}, "не менее 5": {AtLeast, 5},
		"больше или равно 5": {AtLeast, 5}, "не равно 5": {Unequal, 5}, "некратно 5": {NotMultiple, 5},
		"делится на 5 без остатка": {Multiple, 5}, "нечётно": {NotMultiple, 2}, "не является нечётным": {Multiple, 2},
	} {
		facts, err := readToy("Код Z.15. Найдите максимально возможное число, которое " + words)
		if err != nil || facts.condition != want || facts.extreme != Greatest || facts.code != "Z.15" {
			t.Errorf("%s: %+v, %v", words, facts, err)
		}
		lessontest.Text(t, want.Note())
	}
}

func TestStatementLimit(t *testing.T) {
	if _, err := readToy(strings.Repeat(" ", MaxStatement)); err != nil {
		t.Error(err)
	}
	if _, err := readToy(strings.Repeat(" ", MaxStatement+1)); err == nil {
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
