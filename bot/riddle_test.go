package bot

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

// riddles is a solver with every part of the contract, and texts that never
// change. A riddle's statement is «Загадка про X», where X picks a row of riddleAnswers.
type riddles struct{}

var (
	riddleAnswers = map[string]string{
		"число": "20", "слово": "КОШКА", "таблицу": "wzyx", "два файла": "1 2\n3 4", "книгу": "7", "буквы": "5", "двойку": "",
	}
	riddleFiles = map[string]int{"два файла": 2, "книгу": 1, "буквы": 1}
	riddleStart = regexp.MustCompile(`^Загадка про (число|слово|таблицу|два файла|книгу|буквы|двойку)\.`)
	riddleRow   = regexp.MustCompile(`^([01. ]+|граф:( \pL\pL)+)$`)
)

func note(format string, args ...any) task.Note {
	return task.Say("student.solution-part", task.Args{"Text": fmt.Sprintf(format, args...), "Abridged": false})
}

func notes(format string, args ...any) []task.Note { return []task.Note{note(format, args...)} }

func recogniseRiddle(in task.Input) []task.Guess {
	if riddleStart.MatchString(in.Text) {
		return []task.Guess{{Topic: riddles{}.Topic(), Score: 1}}
	}
	return nil
}

func (riddles) ID() string    { return "riddles" }
func (riddles) Topic() string { return "2" }

// Kinds borrows an id that has a title.
func (riddles) Kinds() []task.Kind { return []task.Kind{{ID: "game-other", Exam: 2}} }

func (riddles) Generate(context.Context, task.Order) (task.Exercise, error) {
	return task.Exercise{Statement: note("Загадка про число."), Figure: riddleFigure}, nil
}

var riddleFigure = task.NumberLine{Cells: []task.Cell{{Text: "1"}, {Text: "2"}}}

func (riddles) Read(in task.Input) (task.Task, error) {
	start := riddleStart.FindStringSubmatch(in.Text)
	if start == nil {
		return nil, &task.Refusal{Reason: note("Это не загадка.")}
	}
	r, rest := riddle{about: start[1]}, strings.TrimSpace(in.Text[len(start[0]):])
	rows := slices.DeleteFunc(strings.Split(rest, "\n"), func(row string) bool { return row == "" })
	refusal := &task.Refusal{Understood: r.Restate()}
	files, err := attachment.Unpack(in.Files)
	switch {
	case err != nil:
		return nil, err
	case r.about == "двойку":
		refusal.Reason = note("Это можно понять двояко.")
		for _, about := range []string{"число", "слово"} {
			refusal.Offers = append(refusal.Offers, task.Offer{Label: note("Про %s", about), Text: note("Загадка про %s.", about), Replaces: true})
		}
	case r.about == "таблицу" && slices.ContainsFunc(rows, func(row string) bool { return !riddleRow.MatchString(row) }):
		refusal.Reason = note("В таблице бывают только 0, 1 и точки.")
	case r.about == "таблицу" && len(rows) < 3:
		refusal.Reason, refusal.Missing = note("Пришли строки таблицы."), task.MissingEnd
	case r.about != "таблицу" && rest != "":
		// Each reading stumbles on one more sentence, as a reader may once a sentence is cut.
		first, _, _ := strings.Cut(rest, ".")
		at := strings.LastIndex(in.Text, rest)
		refusal.Reason, refusal.Unread = note("Не понял «%s».", first), []task.Span{{Start: at, End: min(at+len(first)+1, len(in.Text))}}
	case len(files) < riddleFiles[r.about]:
		refusal.Reason, refusal.Missing = note("Нужно файлов: %d.", riddleFiles[r.about]), task.MissingFile
	default:
		for _, file := range files {
			r.files += fmt.Sprintf("<%s>", file.Name)
		}
		return r, nil
	}
	return nil, refusal
}

type riddle struct{ about, files string }

func (r riddle) Restate() []task.Note { return notes("Загадка про %s.%s", r.about, r.files) }
func (r riddle) Fingerprint() string  { return r.about }

func (riddle) Questions() []task.Question {
	return []task.Question{{Label: "2", Kind: "game-other", Asks: note("Отгадай.")}}
}

func (r riddle) Figure() task.Figure {
	if r.about == "таблицу" {
		return riddleFigure
	}
	return nil
}

// Solve gives the riddles about a word and a table none of the optional parts.
func (r riddle) Solve(context.Context) (task.Solution, error) {
	if r.about == "слово" || r.about == "таблицу" {
		return plainSolution{r}, nil
	}
	return fullSolution{plainSolution{r}}, nil
}

type plainSolution struct{ riddle }

func (s plainSolution) Answers() []task.Answer { return []task.Answer{{Value: riddleAnswers[s.about]}} }

func (s plainSolution) Check(_ int, given string) task.Verdict {
	right := riddleAnswers[s.about]
	form := map[string]string{"слово": `^\p{Cyrillic}+$`, "таблицу": `^[wxyz]{4}$`}[s.about]
	if form == "" {
		form = `^\d[\d\s]*$`
	}
	switch {
	case !regexp.MustCompile(form).MatchString(given):
		return task.Verdict{Why: notes("Нужен ответ другого вида.")}
	case strings.EqualFold(strings.Join(strings.Fields(given), " "), strings.Join(strings.Fields(right), " ")):
		return task.Verdict{Grade: task.Right}
	case strings.HasPrefix(given, "1 2"):
		return task.Verdict{Grade: task.Wrong, Partial: true, Why: notes("Первая строка верна."), Sample: fullSolution{}.Sample(0)}
	}
	return task.Verdict{Grade: task.Wrong, Why: notes("%s не сходится.", given)}
}

func (s plainSolution) Hints(int) []task.Hint {
	return []task.Hint{
		{Note: note("Вспомни про остаток.")},
		{Note: note("Сколько будет дважды два?"), Expect: []int64{4}, Because: note("Два и два — четыре.")},
		{Note: note("Осталось умножить.")},
		{Note: note("Это %s.", riddleAnswers[s.about])},
	}
}

func (plainSolution) Methods(int) []task.Method {
	return []task.Method{{ID: "hand", Title: note("Вручную")}, {ID: "other", Title: note("Иначе")}}
}

func (s plainSolution) Explain(int, string) []task.Step {
	return []task.Step{
		{Note: note("Первый шаг."), Simpler: note("Первый шаг на пальцах.")},
		{Note: note("Здесь нужна импликация.")},
		{Note: note("Третий шаг.")},
		{Note: note("Это %s.", riddleAnswers[s.about])},
		{Note: note("Проверка.")},
	}
}

type fullSolution struct{ plainSolution }

func (fullSolution) Program() (task.Note, error) { return note("print(20)"), nil }
func (fullSolution) Copies() []task.File         { return []task.File{{Name: "copy.txt", Data: []byte("1\n")}} }
func (fullSolution) Checkpoints(int) []task.Note { return notes("Максимум равен 9.") }

func (fullSolution) Sample(int) *task.Sample {
	return &task.Sample{Note: note("Для этих данных выходит 3."), Files: []task.File{{Name: "small.txt", Data: []byte("1\n2\n")}}}
}

func (fullSolution) Analyse(_ int, value string) []task.Note {
	return notes("При %s бывает вот что.", value)
}
