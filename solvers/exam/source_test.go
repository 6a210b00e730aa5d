package exam_test

import (
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

func csv(name, text string) task.File { return task.File{Name: name, Data: []byte(text)} }

// first gives the first number of the data that is used, and what is said of its source.
func first(t *testing.T, in task.Input) (int64, string) {
	t.Helper()
	rows, source, err := exam.NumberRows(in, 3)
	if err != nil {
		t.Fatal(lessontest.Text(t, examtest.RefusalOf(t, err).Reason))
	}
	return rows.Values[0][0], lessontest.Text(t, source.Remarks(in)...)
}

func TestTheDataThatFitsIsTaken(t *testing.T) {
	data := examtest.Typed("Числа", "4 9 2\n8 1 6")
	cover, copied := examtest.Typed("Титул", "Вариант 7\nГод 2027"), examtest.Typed("Копия", ". 4 9 2\n. 8 1 6")
	book := func(sheets ...*examtest.Sheet) task.File { return examtest.Workbook(t, sheets...) }
	named := func(name string, file task.File) task.File { return task.File{Name: name, Data: file.Data} }
	for want, file := range map[string]task.File{
		"Данные: лист «Числа», ячейки A1:C2.": book(cover, data, copied),
		"лист «Числа»":                        book(examtest.Typed("Пример", "1 5 3\n7 7 2"), data),
		"Данные: ячейки A1:C2.":               examtest.Zip(t, csv("вариант 17/9.csv", "4;9;2\n8;1;6"), csv("19.csv", "1;5;3")),
		"Данные: файл «9.csv», ячейки A1:C2.": examtest.Zip(t, csv("9.csv", "4;9;2\n8;1;6"), named("9.xlsx", book(data)), csv("9.pdf", "%PDF-")),
		"Данные: лист":                        examtest.Zip(t, named("9.zip", examtest.Zip(t, book(data))), csv("17.txt", "5")),
	} {
		if number, said := first(t, task.Input{Files: []task.File{file}}); number != 4 || !strings.Contains(said, want) {
			t.Errorf("got %d, and want %q in: %s", number, want, said)
		}
	}
	zipped := examtest.Zip(t, csv("9-1.csv", "1;5;3\n7;7;2"), csv("9-2.csv", "4;9;2\n8;1;6"))
	if number, _ := first(t, task.Input{Text: "Откройте файл 9-2.xls.", Files: []task.File{zipped}}); number != 4 {
		t.Errorf("the file that the statement names begins with 4, not %d", number)
	}
}

func TestWhereSeveralFitTheStudentChooses(t *testing.T) {
	const statement = "Условие задачи."
	for _, file := range []task.File{
		examtest.Workbook(t, examtest.Typed("<b>«Мой» & 1", "1 5 3\n7 7 2"), examtest.Typed("Лист  2", "2 9 2\n8 1 6")),
		examtest.Zip(t, csv("a/9.csv", "1;5;3\n7;7;2"), csv("b/9.csv", "2;9;2\n8;1;6")),
	} {
		in := task.Input{Text: statement, Files: []task.File{file}}
		_, _, err := exam.NumberRows(in, 3)
		refusal := examtest.RefusalOf(t, err)
		if len(refusal.Offers) != 2 || refusal.Missing != task.MissingFile {
			t.Fatalf("%+v", refusal)
		}
		// The last choice counts.
		for i, offer := range refusal.Offers {
			line := lessontest.Text(t, offer.Text)
			in.Text += "\n" + line
			if number, said := first(t, in); number != int64(i+1) || said != line {
				t.Errorf("%s gave %d: %s", line, number, said)
			}
		}
		if left := exam.Statement(in); strings.TrimSpace(left) != statement || len(left) != len(in.Text) {
			t.Errorf("the grammar is given %q", left)
		}
	}
}

func TestDataThatIsNotTaken(t *testing.T) {
	good := examtest.Typed("Черновик", "1 5 3\n7 7 2")
	for says, in := range map[string]task.Input{
		"B2 записано «x»":    {Files: []task.File{examtest.Workbook(t, examtest.Typed("", "4 9 2\n8 x 6\n5 5 1"), good)}},
		"в этом файле нет":   {Text: "Данные: лист «Другой».", Files: []task.File{examtest.Workbook(t, good)}},
		"файл к заданию 9":   {Files: []task.File{examtest.Zip(t, csv("3.csv", "1;5;3\n7;7;2"), csv("ответы.csv", "1;5;3\n7;7;2"))}},
		"веб-страница":       {Files: []task.File{csv("9.xls", "<table><tr><td>1</td><td>2</td></tr></table>")}},
		"Теперь пришли файл": {},
	} {
		_, _, err := exam.NumberRows(in, 3)
		refusal := examtest.RefusalOf(t, err)
		if said := lessontest.Text(t, refusal.Reason); !strings.Contains(said, says) || refusal.Missing != task.MissingFile {
			t.Errorf("want %q in: %s", says, said)
		}
	}
}
