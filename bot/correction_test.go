package bot

import (
	"bytes"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestACorrectedMarkShowsInTheGradebookAndTheReport(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.names[studentID] = "Ученица"
	s.newClass(adminID, "11А", studentID)
	s.assignOwn(adminID, testFile(t, "homework.txt"))
	for _, label := range []string{"Кто сдал", "Баллы и сроки", "Ученица", "Исправить балл"} {
		s.press(adminID, label)
	}
	s.send(adminID, "1")

	s.expect(s.send(adminID, "/report"), "Ученица (1 из 2, по проверке бота 0)")
	book, err := excelize.OpenReader(bytes.NewReader(s.send(adminID, "/export")[0].File.Data))
	s.must(err)
	rows, err := book.GetRows("Журнал")
	s.must(err)
	if want := []string{"Ученица", "1", "1", "2", "50"}; !slices.Equal(rows[1], want) {
		t.Errorf("the row is %q, want %q", rows[1], want)
	}
	// The library's reader drops the stars that a spreadsheet shows.
	id, err := book.GetCellStyle("Журнал", "B2")
	s.must(err)
	style, err := book.GetStyle(id)
	s.must(err)
	if style.CustomNumFmt == nil || *style.CustomNumFmt != `0"**"` {
		t.Errorf("the mark has no stars: %+v", style)
	}
}
