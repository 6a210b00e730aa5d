package bot

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"egebot/bot/chat"
)

const (
	markupName      = "<b>=1+1"
	markupStatement = `<script>alert(1)</script><img src="x"> `
)

// workedClass has a student who has done every kind of thing that a replay shows.
func workedClass(t *testing.T) *school {
	s := newSchool(t)
	s.names[studentID], s.names[43] = markupName, "=2+2\n\u202e"
	s.newClass(adminID, "<i>&11", studentID, 43, 44)
	s.assignOwn(adminID, testFile(t, "homework.txt"))
	s.press(studentID, "Решать")
	for _, text := range []string{"/hint", "/hint", "23", "/answer 23", "/answer 22", "/answer 11 21", "/play 11"} {
		s.send(studentID, text)
	}
	for range 10 {
		screen := s.screens[studentID]
		move := screen[len(screen)-1].Buttons[0][0]
		if strings.HasPrefix(move.Data, "side") || strings.HasPrefix(move.Data, "move") {
			s.press(studentID, move.Label)
		}
	}
	s.send(studentID, "/explain")
	s.press(studentID, "Всё решение")
	s.press(studentID, "Здесь ошибка")
	s.press(studentID, "Да, передать")
	s.send(43, "/practice 20")
	s.send(43, "/solve")
	s.now = s.now.Add(24 * time.Hour)
	s.send(43, "/review")
	s.send(43, strings.Replace(testFile(t, "homework.txt"), "не менее 45 камней.", "не менее 46 камней. По четвергам куча тает.", 1))
	s.press(43, "Общие подсказки")
	s.press(43, "Решить без них")
	s.send(studentID, markupStatement+strings.Repeat("Это длинное условие неизвестной задачи. ", 250))
	return s
}

func TestTheReportIsSelfContainedAndKeepsWordsAsText(t *testing.T) {
	t.Parallel()
	s := workedClass(t)
	page := string(s.send(adminID, "/report")[0].File.Data)
	for _, want := range []string{
		"<h1>&lt;i&gt;&amp;11: отчёт</h1>", "&lt;b&gt;=1&#43;1", "&lt;script&gt;alert(1)", "Без имени",
		`</small>0/1</span><span class="shade-3"><small>`, "<b>3</b><i>02.02</i>",
		"тренировка", "повторение", "пропущены слова", "Общая подсказка", "Жалоба",
		"Сдали в срок (1)", "Подсказка 2 к 19", "ответ на вопрос из подсказки", "Ход в игре с ботом", "Партия ", "Начат разбор",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the report lacks %q", want)
		}
	}
	if outside := regexp.MustCompile(`<script|<img|<iframe|url\(|@import|href="[^#d]|ZgotmplZ`).FindString(page); outside != "" {
		t.Errorf("the report has %q", outside)
	}
}

func TestTheReportOfALongYearIsBounded(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID)
	for i := range 101 {
		if i == 100 && strings.Contains(said(s.send(adminID, "/report")), "Более ранних") {
			t.Error("a hundred sessions do not fit")
		}
		s.now = s.now.Add(72 * time.Hour)
		s.send(studentID, "/solve olymp-e\n1")
	}
	report := s.send(adminID, "/report")
	s.expect(report, "Более ранних задач: 1.")
	s.expect(report, "каждые 21 день")
}

func TestTheGradebookHasRealDatesAndNumbers(t *testing.T) {
	t.Parallel()
	s := workedClass(t)
	book, err := excelize.OpenReader(bytes.NewReader(s.send(adminID, "/export")[0].File.Data))
	s.must(err)
	defer book.Close()
	for sheet, want := range map[string][]string{
		"Журнал":           {markupName, "2", "2", "2", "100"},
		"Занятия":          {markupName, "01.02.2027 10:00", "02.02.2027 10:00", "2", "1", "0", "1", "0", "0"},
		"Домашние задания": {markupName, "Задача от учителя", "02.02.2027 23:59", "Сдали в срок", "2", "2", "1", "01.02.2027 10:00", "с подсказками"},
		"Темы":             {markupName, "19: при любом ходе", "0", "0", "1", "0", "0", "0"},
	} {
		rows, err := book.GetRows(sheet)
		s.must(err)
		if diff := cmp.Diff(want, rows[1]); diff != "" {
			t.Errorf("%s: %s", sheet, diff)
		}
	}

	attempts, err := book.GetRows("Попытки", excelize.Options{RawCellValue: true})
	s.must(err)
	var got []string
	for _, row := range attempts[1:] {
		got = append(got, row[4]+":"+row[5])
		// Ten in the morning of 1 February 2027 by the school's clock, in days since 1900.
		if serial, err := strconv.ParseFloat(row[1], 64); err != nil || int(serial*24) != 46419*24+10 {
			t.Errorf("an attempt's time is %q", row[1])
		}
	}
	if fmt.Sprint(got) != "[23:0 22:1 11 21:1]" {
		t.Errorf("the attempts are %v", got)
	}
	for cell, want := range map[string]excelize.CellType{"A3": excelize.CellTypeInlineString, "D2": excelize.CellTypeUnset} {
		formula, _ := book.GetCellFormula("Журнал", cell)
		if kind, _ := book.GetCellType("Журнал", cell); kind != want || formula != "" {
			t.Errorf("%s has the type %v and the formula %q", cell, kind, formula)
		}
	}
	if name, _ := book.GetCellValue("Журнал", "A3"); name != "=2+2" {
		t.Errorf("the name is %q", name)
	}
}

func TestALongSessionIsReplayedWholeInPagesThatFit(t *testing.T) {
	t.Parallel()
	s := workedClass(t)
	s.send(adminID, "/log")
	s.press(adminID, markupName)
	var whole strings.Builder
	for page := s.press(adminID, "2. "); ; page = s.press(adminID, "Ещё ›") {
		text := page[0].Text.Plain()
		if utf8.RuneCountInString(text) > 4096 || !strings.HasPrefix(text, markupName) {
			t.Fatalf("a page has %d characters:\n%s", utf8.RuneCountInString(text), text)
		}
		whole.WriteString(text)
		if !strings.Contains(said([]chat.Reply{{Buttons: page[0].Buttons}}), "Ещё ›") {
			break
		}
	}
	if got := whole.String(); strings.Count(got, "длинное") != 250 || !strings.Contains(got, markupStatement) || !strings.Contains(got, "Бот не решил задачу") {
		t.Errorf("the replay is\n%s", got)
	}
}

func TestOnlyTheMarksGoOnPaper(t *testing.T) {
	t.Parallel()
	s := workedClass(t)
	book, err := excelize.OpenReader(bytes.NewReader(s.send(adminID, "/export")[0].File.Data))
	s.must(err)
	defer book.Close()
	printed := book.GetSheetList()
	for _, name := range book.GetDefinedName() {
		if _, cell, _ := strings.Cut(name.RefersTo, "!"); name.Name == "_xlnm.Print_Area" {
			if value, err := book.GetCellValue(name.Scope, cell); value == "" && err == nil {
				printed = slices.DeleteFunc(printed, func(sheet string) bool { return sheet == name.Scope })
			}
		}
	}
	if !slices.Equal(printed, []string{"Журнал"}) {
		t.Errorf("these sheets are printed: %q", printed)
	}
}

func TestATeachersPictureIsPrinted(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID)
	s.send(adminID, "/assign")
	s.press(adminID, "Своя задача")
	s.send(adminID, testFile(t, "homework.txt"))
	s.pressAll(adminID, "Задать эту", "Завтра", "Образцы", "Приложить рисунок")
	s.send(adminID, "", chat.File{Name: "paths.png", Data: []byte(testFile(t, "paths.png"))})
	s.pressAll(adminID, "Выдать", "Кто сдал")
	s.expect(s.press(adminID, "Печать"), `<img src="data:image/png;base64,`)
}
