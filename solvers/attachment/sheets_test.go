package attachment

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"egebot/solvers/attachment/xlsx"
	"egebot/solvers/task"
)

func TestEverySheetIsRead(t *testing.T) {
	day := time.Date(2027, time.June, 3, 0, 0, 0, 0, time.UTC)
	data, err := xlsx.Write(
		xlsx.Sheet{Name: "Продажи", Rows: [][]xlsx.Cell{{xlsx.Day(day), xlsx.Decimal(0.35), xlsx.Text("кг ")}}},
		xlsx.Sheet{Name: "Пустой"},
		xlsx.Sheet{Name: "Магазины", Rows: [][]xlsx.Cell{{xlsx.Text("M1")}, {xlsx.Time(day.Add(90 * time.Minute))}}})
	if err != nil {
		t.Fatal(err)
	}
	sheets, err := ReadSheets(task.File{Data: data})
	want := []Sheet{
		{"Продажи", Table{{{Text: "2027-06-03", Date: true}, {Text: "0.35"}, {Text: "кг"}}}},
		{"Магазины", Table{{{Text: "M1"}}, {{Text: "2027-06-03T01:30:00", Date: true}}}},
	}
	if diff := cmp.Diff(want, sheets); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestDaysAndDecimals(t *testing.T) {
	for text, want := range map[string]bool{"2027-06-03T01:30:00": true, "03.06.2027": true, "3.6.27 0:00": true, "03/06/2027": false} {
		if day, ok := (Cell{Text: text}).Day(); ok != want || ok && day.Format(time.DateOnly) != "2027-06-03" {
			t.Errorf("%s: %v, %v", text, day, ok)
		}
	}
	for text, want := range map[string]string{"0,35": "7/20", "−2.5": "-5/2", "010": "10", "1e9": "", "1/2": "", "": "", "-": "", "1.2.3": ""} {
		if number, ok := (Cell{Text: text}).Decimal(); ok != (want != "") || ok && number.RatString() != want {
			t.Errorf("%q: %v, %v", text, number, ok)
		}
	}
}

func TestCellsOfXLSX(t *testing.T) {
	const styles = `<borders><border/><border><start style="thick"/><end style="hair"></end></border></borders>` +
		`<cellXfs><xf/><xf borderId="1" applyBorder="false"/></cellXfs>`
	const rows = `<row r="2"><c r="B2" s="1"><v>1E2</v></c><c t="s"><v>0</v></c><c t="b"><v>1</v></c>` +
		`<c><f>B2+1</f><v>101</v></c><c><f>B2</f><v/></c></row><row r="1048576"/>`
	table, err := lastTable(task.File{Data: xlsxFile(t, rows, styles)})
	want := Table{make([]Cell, 6), {
		{}, {Text: "100", Left: Thick, Right: Thin}, {Text: "да"}, {Text: "true"}, {Text: "101", Formula: true}, {Text: "=B2", Formula: true},
	}}
	if diff := cmp.Diff(want, table); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestLimitsAndFaultsOfSheets(t *testing.T) {
	const row = `<row><c><v>1</v></c></row>`
	const table = `<table><table-row><table-cell><p>1</p></table-cell></table-row></table>`
	sheets := func(count int) []byte {
		return odsFile(t, "<a><body>"+strings.Repeat(table, count)+"</body></a>")
	}
	at := func(address string, row int) []byte {
		return xlsxFile(t, fmt.Sprintf(`<row r="%d"><c r="%s%[1]d"><v>1</v></c></row>`, row, address), "")
	}
	for i, c := range []struct {
		data []byte
		want string
	}{
		{sheets(maxSheets), ""}, {sheets(maxSheets + 1), "too-many-sheets"},
		{at("A", maxRows), ""}, {at("A", maxRows+1), "table-too-big"}, {at("XFD", 1), ""}, {at("XFD", 100), "table-too-big"},
		{xlsxFile(t, row+"<row><c><v>2", ""), "damaged"},
		{xlsxFile(t, row+`<row r="1"><c><v>2</v></c></row>`, ""), "damaged"},
		{xlsxFile(t, `<row><c t="s"><v>1</v></c></row>`, ""), "damaged"},
		{xlsxFile(t, row, strings.Repeat("<a>", maxDepth)+strings.Repeat("</a>", maxDepth)), "too-complex"},
		{[]byte(strings.Repeat("a", maxRecord-2) + "\n"), ""}, {[]byte(strings.Repeat(`"`+"\n"+`";`, maxRecord)), "table-too-big"},
		{[]byte("\ufeff <html><table>"), "page-as-table"}, {[]byte(`<?xml version="1.0"?><Workbook>`), "page-as-table"},
	} {
		if _, err := ReadSheets(task.File{Data: c.data}); refusalKey(t, err) != c.want {
			t.Errorf("case %d: got %v, want %q", i, err, c.want)
		}
	}
}

func TestNumbersUnderAnOldTitle(t *testing.T) {
	const word = "\xd7\xe8\xf1\xeb\xe0" // «Числа» in Windows-1251
	if text, err := Plain(task.File{Data: []byte(word + " 17\r\n4\r\n-9")}); err != nil || text != strings.Repeat("\ufffd", 5)+" 17\n4\n-9" {
		t.Errorf("%q, %v", text, err)
	}
	for _, text := range []string{word + " 17", word + "\n", strings.Repeat(word+" ", 60) + "\n4"} {
		if _, err := Plain(task.File{Data: []byte(text)}); refusalKey(t, err) != "encoding" {
			t.Errorf("%q: %v", text, err)
		}
	}
}
