// Package xlsx writes .xlsx files: the gradebook, and the data of practice
// tasks. docs/files.md says why no library does this.
package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"
)

const (
	spreadsheetML = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	packageML     = "http://schemas.openxmlformats.org/package/2006/"
	relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	contentType   = "application/vnd.openxmlformats-officedocument.spreadsheetml."
)

// Sheet is one sheet, from A1.
type Sheet struct {
	Name string
	// Widths are those of the first columns, in characters.
	Widths []int
	// Frozen keeps the first row and the first column in view.
	Frozen bool
	Rows   [][]Cell
}

// part is a file in the archive.
type part struct{ name, xml string }

// Write makes a workbook.
func Write(sheets ...Sheet) ([]byte, error) {
	link := func(id int, kind, target string) string {
		return fmt.Sprintf(`<Relationship Id="rId%d" Type="%s/%s" Target="%s"/>`, id, relationships, kind, target)
	}
	typeOf := func(name, kind string) string {
		return fmt.Sprintf(`<Override PartName="/xl/%s" ContentType="%s%s+xml"/>`, name, contentType, kind)
	}
	var sheetParts []part
	var types, links, names string
	used := styles{{}}
	for i, sheet := range sheets {
		name := fmt.Sprintf("worksheets/sheet%d.xml", i+1)
		sheetParts = append(sheetParts, part{"xl/" + name, sheet.xml(&used)})
		types += typeOf(name, "worksheet")
		links += link(i+1, "worksheet", name)
		names += fmt.Sprintf(`<sheet name="%s" sheetId="%d" r:id="rId%[2]d"/>`, escape(sheet.Name), i+1)
	}
	const openLinks = `<Relationships xmlns="` + packageML + `relationships">`
	return pack(append([]part{
		{"[Content_Types].xml", `<Types xmlns="` + packageML + `content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			typeOf("workbook.xml", "sheet.main") + typeOf("styles.xml", "styles") + types + `</Types>`},
		{"_rels/.rels", openLinks + link(1, "officeDocument", "xl/workbook.xml") + "</Relationships>"},
		{"xl/_rels/workbook.xml.rels", openLinks + links + link(len(sheets)+1, "styles", "styles.xml") + "</Relationships>"},
		{"xl/workbook.xml", `<workbook ` + spreadsheetML + ` xmlns:r="` + relationships + `"><sheets>` + names + `</sheets></workbook>`},
		{"xl/styles.xml", used.xml()},
	}, sheetParts...))
}

func (s Sheet) xml(used *styles) string {
	var out strings.Builder
	out.WriteString("<worksheet " + spreadsheetML + ">")
	if s.Frozen {
		out.WriteString(`<sheetViews><sheetView workbookViewId="0">` +
			`<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>`)
	}
	if len(s.Widths) > 0 {
		out.WriteString("<cols>")
		for i, width := range s.Widths {
			fmt.Fprintf(&out, `<col min="%d" max="%[1]d" width="%d" customWidth="1"/>`, i+1, width)
		}
		out.WriteString("</cols>")
	}
	out.WriteString("<sheetData>")
	for top, row := range s.Rows {
		fmt.Fprintf(&out, `<row r="%d">`, top+1)
		for left, cell := range row {
			fmt.Fprintf(&out, `<c r="%s%d" s="%d"%s</c>`, ColumnName(left), top+1, used.index(cell.style), cell.valueXML())
		}
		out.WriteString("</row>")
	}
	return out.String() + "</sheetData></worksheet>"
}

// ColumnName gives "A" for 0 and "AA" for 26.
func ColumnName(column int) string {
	name := string(rune('A' + column%26))
	if column >= 26 {
		return ColumnName(column/26-1) + name
	}
	return name
}

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder does not fail
	return escaped.String()
}

func pack(parts []part) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, each := range parts {
		file, err := archive.Create(each.name)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write([]byte(xml.Header + each.xml)); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
