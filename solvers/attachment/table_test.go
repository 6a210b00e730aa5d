package attachment

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"egebot/solvers/task"
)

// sampleTable is what the file of each format holds.
var sampleTable = Table{
	{{Text: "8"}, {}, {}},
	{{}, {Text: "-7", Right: Thick}, {Text: "1; два", Top: Thin, Left: Medium}},
	{{}, {Text: "2.5", Filled: true}, {Text: "2025-02-01", Date: true}},
}

const odsContent = `<document-content>
<style name="base"><table-cell-properties border-top="0.74pt solid #000000" background-color="#ffffff"/></style>
<style name="wall"><table-cell-properties border-right="0.088cm solid #000000" border-left="none"/></style>
<style name="two" parent-style-name="base"><table-cell-properties border-left="1.76pt solid #000000"/></style>
<style name="grey"><table-cell-properties background-color="#cccccc"/></style>
<style name="hidden"><table-properties display="false"/></style><style name="plain"/>
<body><table style-name="hidden"><table-row><table-cell value-type="float" value="9"/></table-row></table>
<table><table-column/><table-column default-cell-style-name="wall"/><table-column number-columns-repeated="16382"/>
<table-row><table-cell value-type="float" value="8"/><table-cell style-name="plain" number-columns-repeated="16383"/></table-row>
<table-row><covered-table-cell/><table-cell value-type="float" value="-7"><p>−7,00</p></table-cell>
<table-cell style-name="two" value-type="string"><annotation><p>заметка</p></annotation><p>1;<s/><span>два</span></p></table-cell></table-row>
<table-row><table-cell/><table-cell style-name="grey" value-type="float" value="2.50"/><table-cell value-type="date" date-value="2025-02-01"/></table-row>
<table-row number-rows-repeated="99999999999999999999"><table-cell style-name="grey" number-columns-repeated="16384"/></table-row>
</table></body></document-content>`

func odsFile(t testing.TB, content string) []byte {
	return zipped(t, "mimetype", "application/vnd.oasis.opendocument.spreadsheet", "content.xml", content)
}

// xlsxFile is a workbook of one sheet, whose only shared text is «да».
func xlsxFile(t testing.TB, rows, styles string) []byte {
	const (
		main  = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
		links = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
		kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	)
	return zipped(t,
		"_rels/.rels", links+`<Relationship Id="a" Type="`+kinds+`/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		workbookPart, "<workbook"+main+` xmlns:r="`+kinds+`"><sheets><sheet name="1" sheetId="1" r:id="b"/></sheets></workbook>`,
		linksPart, links+`<Relationship Id="b" Target="worksheets/sheet1.xml"/></Relationships>`,
		stringsPart, "<sst"+main+"><si><t>да</t></si></sst>", stylesPart, "<styleSheet"+main+">"+styles+"</styleSheet>",
		"xl/worksheets/sheet1.xml", "<worksheet"+main+"><sheetData>"+rows+"</sheetData></worksheet>")
}

// excelFile has the table on a second sheet after a title page.
func excelFile(t testing.TB) []byte {
	book := excelize.NewFile()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	set := func(address string, value any, style excelize.Style) {
		id, err := book.NewStyle(&style)
		check(err)
		check(book.SetCellValue("Поле", address, value))
		check(book.SetCellStyle("Поле", address, address, id))
	}
	check(book.SetCellValue("Sheet1", "A1", "Титульный лист"))
	_, err := book.NewSheet("Поле")
	check(err)
	set("A1", "8", excelize.Style{})
	set("B2", -7, excelize.Style{CustomNumFmt: new(`0" ms";[Red]0`), Border: []excelize.Border{{Type: "right", Style: 5}}})
	set("C2", " 1; два", excelize.Style{NumFmt: 14, Border: []excelize.Border{{Type: "top", Style: 1}, {Type: "left", Style: 2}}})
	set("B3", 2.5, excelize.Style{Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"CCCCCC"}}})
	set("C3", 45689, excelize.Style{CustomNumFmt: new("dd.mmm"), Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"FFFFFF"}}})
	out, err := book.WriteToBuffer()
	check(err)
	return out.Bytes()
}

// pack lays values out as Excel does. An int takes two bytes, and a string two a letter.
func pack(values ...any) []byte {
	var out []byte
	for _, value := range values {
		switch typed := value.(type) {
		case int:
			value = uint16(typed)
		case string:
			value = utf16.Encode([]rune(typed))
		}
		out, _ = binary.Append(out, binary.LittleEndian, value)
	}
	return out
}

func biffRecord(kind int, values ...any) []byte {
	data := pack(values...)
	return append(pack(kind, len(data)), data...)
}

func biffStream() []byte {
	bof, eof := biffRecord(recordBOF, 0x0600, 0), biffRecord(recordEOF)
	xf := func(format, lines int, pattern uint32) []byte {
		return biffRecord(recordXF, 0, format, 0, 0, 0, lines, 0, pattern<<26, 22)
	}
	globals := func(offset int) []byte {
		return slices.Concat(bof, biffRecord(recordBoundSheet, uint32(offset), 0, uint8(4), uint8(1), "Поле"),
			biffRecord(recordFormat, 164, 3, uint8(1), "d/m"), xf(0, 0x0050, 0), xf(0, 0x0102, 0), xf(0, 0, 1), xf(164, 0, 0),
			// The string goes on in the next record, in another width.
			biffRecord(recordSST, uint32(1), uint32(1), 6, uint8(0), []byte("1; ")), biffRecord(recordContinue, uint8(1), "два"), eof)
	}
	return slices.Concat(globals(len(globals(0))), bof,
		biffRecord(recordLabel, 0, 0, 9, 1, uint8(1), "8"), biffRecord(recordNumber, 1, 1, 0, math.Float64bits(-7)), biffRecord(recordLabelSST, 1, 2, 1, uint32(0)),
		bof, biffRecord(recordNumber, 0, 0, 0, math.Float64bits(9)), eof, // a chart
		biffRecord(recordMulRK, 2, 1, 2, uint32(250<<2|3), 3, uint32(45689<<2|2), 2), biffRecord(recordBlank, 900, 90, 2), eof)
}

// compoundFile wraps a stream in the least container: a header, a sector of
// chains, a sector of names, and eight sectors of data.
func compoundFile(name string, stream []byte) []byte {
	const sector, free, last = 512, uint32(0xFFFFFFFF), uint32(0xFFFFFFFE)
	padded := func(data []byte, size int, fill byte) []byte {
		return append(data, bytes.Repeat([]byte{fill}, size-len(data))...)
	}
	entry := func(name string, kind uint8, child, start, size uint32) []byte {
		return pack(padded(pack(name), 64, 0), 2*len(name)+2, kind, uint8(1), free, free, child, make([]byte, 36), start, uint64(size))
	}
	header := pack([]byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), make([]byte, 16), 0x3E, 3, 0xFFFE, 9, 6, make([]byte, 10),
		[]uint32{1, 1, 0, 4096, last, 0, last, 0, 0})
	return slices.Concat(padded(header, sector, 0xFF),
		padded(pack([]uint32{0xFFFFFFFD, last, 3, 4, 5, 6, 7, 8, 9, last}), sector, 0xFF),
		padded(slices.Concat(entry("Root Entry", 5, 1, last, 0), entry(name, 2, free, 2, 8*sector)), sector, 0),
		padded(stream, 8*sector, 0))
}

// lastTable passes over a title page.
func lastTable(file task.File) (Table, error) {
	sheets, err := ReadSheets(file)
	if err != nil {
		return nil, err
	}
	return sheets[len(sheets)-1].Table, nil
}

func TestFormatsAgree(t *testing.T) {
	for name, data := range map[string][]byte{"ods": odsFile(t, odsContent), "xlsx": excelFile(t), "xls": compoundFile("Workbook", biffStream())} {
		table, err := lastTable(task.File{Data: data})
		if diff := cmp.Diff(sampleTable, table); err != nil || diff != "" || !IsTable(task.File{Data: data}) {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestWrittenWorkbookOpens(t *testing.T) {
	table := Table{{{Text: "12", Bottom: Thick}, {Text: "=1 < 2"}, {Text: "3"}}}
	data, err := table.XLSX(5)
	if err != nil {
		t.Fatal(err)
	}
	if read, err := lastTable(task.File{Data: data}); err != nil || !cmp.Equal(read, table) {
		t.Errorf("read back as %v, %v", read, err)
	}
}

func TestSeparators(t *testing.T) {
	for _, text := range []string{
		"1,4,0\n2,3,1;5;6", "1;4;0\r\n2;3;\"1;5;6\"\r\n", "\uFEFF1\t4\t0\r2\t3\t1;5;6", "1  4 0\n 2 3 1;5;6", `"1", "4", "0"` + "\n2, 3, 1;5;6",
	} {
		table, err := lastTable(task.File{Data: []byte(text)})
		if want := (Table{{{Text: "1"}, {Text: "4"}, {Text: "0"}}, {{Text: "2"}, {Text: "3"}, {Text: "1;5;6"}}}); err != nil || !cmp.Equal(table, want) {
			t.Errorf("%q: %v, %v", text, table, err)
		}
	}
}

func TestInt(t *testing.T) {
	for text, want := range map[string]string{
		"12": "12", "-1\u00a0200": "-1200", "1 20": "",
		"−3": "-3", "'7": "7", "4,00": "4", "4.0": "4", "4.5": "", "1,000": "", "1e3": "", "": "",
		"1,5E+01": "15", "1,23457E+11": "", "99999999999999999999": "",
	} {
		if n, ok := (Cell{Text: text}).Int(); ok != (want != "") || ok && fmt.Sprint(n) != want {
			t.Errorf("%q: %d, %v", text, n, ok)
		}
	}
	if Address(9, 26) != "AA10" || Address(0, 25) != "Z1" {
		t.Error(Address(9, 26), Address(0, 25))
	}
}

func TestIsTable(t *testing.T) {
	if !IsTable(task.File{Name: "22.CSV"}) || IsTable(task.File{Name: "a.txt", Data: []byte("1;2")}) ||
		IsTable(task.File{Data: wordFile(t, "", "")}) || IsTable(task.File{Data: compoundFile("WordDocument", nil)}) {
		t.Error("a file was misjudged")
	}
}

func TestRefusedTables(t *testing.T) {
	repeated := func(rows, columns int) []byte {
		return odsFile(t, fmt.Sprintf(`<a><body><table><table-row number-rows-repeated="%d">`+
			`<table-cell number-columns-repeated="%d" value-type="float" value="1"/></table-row></table></body></a>`, rows, columns))
	}
	for i, c := range []struct {
		data []byte
		want string
	}{
		{repeated(maxRows, maxCells/maxRows), ""}, {repeated(1, maxColumns), ""},
		{repeated(maxRows+1, 1), "table-too-big"}, {repeated(1, maxColumns+1), "table-too-big"},
		{repeated(maxCells/maxColumns+1, maxColumns), "table-too-big"}, {repeated(math.MaxInt, math.MaxInt), "table-too-big"},
		{bytes.Repeat([]byte("a"), maxTableText), "table-too-big"}, {bytes.Repeat([]byte("a"), maxTableText+1), "too-much-text"},
		{odsFile(t, `<a><body><table><table-row number-rows-repeated="9000"><table-cell><p>`+strings.Repeat("a", 1000)+`</p></table-cell></table-row></table></body></a>`), "too-much-text"},
		{odsFile(t, "<a "+strings.Repeat(`b="" `, maxElements+1)+"/>"), "too-complex"},
		{[]byte("\n\n"), "empty"}, {[]byte("%PDF-"), "not-table"}, {wordFile(t, "", ""), "not-table"},
		{compoundFile("WordDocument", nil), "not-table"}, {compoundFile("Book", nil), "old-table"},
		{compoundFile("Workbook", biffStream()[:150]), "damaged"}, {compoundFile("Workbook", nil)[:600], "damaged"},
	} {
		if _, err := lastTable(task.File{Data: c.data}); refusalKey(t, err) != c.want {
			t.Errorf("case %d: got %v, want %q", i, err, c.want)
		}
	}
}

// A long column has more XML than may be held at once.
func TestLongColumns(t *testing.T) {
	const rows = 110_000
	for name, data := range map[string][]byte{
		"ods":  odsFile(t, "<a><body><table>"+strings.Repeat(`<table-row><table-cell><p>7</p></table-cell></table-row>`, rows)+"</table></body></a>"),
		"xlsx": xlsxFile(t, strings.Repeat("<row><c><v>7</v></c></row>", rows), ""),
	} {
		if table, err := lastTable(task.File{Data: data}); err != nil || len(table) != rows || table[rows-1][0].Text != "7" {
			t.Errorf("%s: %d rows, %v", name, len(table), err)
		}
	}
}

func TestLimitsOfDroppedRows(t *testing.T) {
	const part = "<a><row/></a>"
	for _, c := range []struct {
		spent archive
		want  string
	}{
		{archive{dropped: maxDropped - 1}, ""}, {archive{dropped: maxDropped}, "too-complex"},
		{archive{unpacked: maxUnpacked - uint64(len(part))}, ""}, {archive{unpacked: maxUnpacked - uint64(len(part)) + 1}, "unpacks-too-big"},
	} {
		file, err := openArchive(zipped(t, "s", part))
		if err != nil {
			t.Fatal(err)
		}
		c.spent.parts = file.parts
		if _, err := c.spent.stream("s", "row", func(*node, []*node) error { return nil }); refusalKey(t, err) != c.want {
			t.Errorf("%+v: got %v, want %q", c.spent, err, c.want)
		}
	}
}

func checkSheet(t *testing.T, read func(*book) error) {
	var s book
	if refusalKey(t, read(&s)) != "" {
		return
	}
	if _, err := s.finish(); refusalKey(t, err) == "" && s.cells > maxCells {
		t.Errorf("%d cells", s.cells)
	}
}

func FuzzCSV(f *testing.F) {
	f.Add([]byte("a;b\n1;2;\"3;4\"\n"))
	f.Fuzz(func(t *testing.T, data []byte) { checkSheet(t, func(s *book) error { return readCSV(s, data) }) })
}

func FuzzBIFF(f *testing.F) {
	f.Add(biffStream())
	f.Fuzz(func(t *testing.T, data []byte) { checkSheet(t, func(s *book) error { return readBIFF(s, data) }) })
}

func FuzzODS(f *testing.F) {
	f.Add(odsContent)
	f.Fuzz(func(t *testing.T, content string) {
		checkSheet(t, func(s *book) error { return readZipped(s, odsFile(t, content)) })
	})
}

func FuzzXLSX(f *testing.F) {
	f.Add(`<row r="2"><c r="B2" s="1"><v>1E2</v></c><c t="s"><v>0</v></c></row>`,
		`<borders><border/><border><left style="thick"/></border></borders><cellXfs><xf/><xf borderId="1"/></cellXfs>`)
	f.Fuzz(func(t *testing.T, rows, styles string) {
		data := xlsxFile(t, rows, styles)
		checkSheet(t, func(s *book) error { return readZipped(s, data) })
	})
}

// FuzzContainer covers the library, whose panics ReadSheets must turn into refusals.
func FuzzContainer(f *testing.F) {
	f.Add(compoundFile("Workbook", biffStream()))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, err := lastTable(task.File{Data: data})
		refusalKey(t, err)
	})
}

func BenchmarkReadSheets(b *testing.B) {
	for _, rows := range []int{20, 200} {
		data, err := slices.Repeat(Table{slices.Repeat([]Cell{{Text: "42"}}, 20)}, rows).XLSX(5)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(rows*20, "-cells"), func(b *testing.B) {
			for b.Loop() {
				if _, err := lastTable(task.File{Data: data}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
