package attachment

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	spreadsheetML = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	packageML     = "http://schemas.openxmlformats.org/package/2006/"
	relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	contentType   = "application/vnd.openxmlformats-officedocument.spreadsheetml."
)

// XLSX writes a table's values and borders as a workbook, which phones open as
// well as office programs. The columns are so many digits wide.
func (t Table) XLSX(columnWidth int) ([]byte, error) {
	frames := []Cell{{}}
	var rows strings.Builder
	for top, row := range t {
		fmt.Fprintf(&rows, `<row r="%d">`, top+1)
		for left, cell := range row {
			frame := Cell{Left: cell.Left, Right: cell.Right, Top: cell.Top, Bottom: cell.Bottom}
			if !slices.Contains(frames, frame) {
				frames = append(frames, frame)
			}
			fmt.Fprintf(&rows, `<c r="%s" s="%d"%s</c>`, Address(top, left), slices.Index(frames, frame), valueXML(cell.Text))
		}
		rows.WriteString("</row>")
	}
	link := func(id, kind, target string) string {
		return fmt.Sprintf(`<Relationship Id="%s" Type="%s/%s" Target="%s"/>`, id, relationships, kind, target)
	}
	links := `<Relationships xmlns="` + packageML + `relationships">`
	return zipParts(
		"[Content_Types].xml", `<Types xmlns="`+packageML+`content-types">`+
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>`+
			`<Override PartName="/xl/workbook.xml" ContentType="`+contentType+`sheet.main+xml"/>`+
			`<Override PartName="/xl/worksheets/sheet1.xml" ContentType="`+contentType+`worksheet+xml"/>`+
			`<Override PartName="/xl/styles.xml" ContentType="`+contentType+`styles+xml"/></Types>`,
		"_rels/.rels", links+link("rId1", "officeDocument", "xl/workbook.xml")+"</Relationships>",
		"xl/_rels/workbook.xml.rels", links+link("rId1", "worksheet", "worksheets/sheet1.xml")+link("rId2", "styles", "styles.xml")+"</Relationships>",
		"xl/workbook.xml", `<workbook `+spreadsheetML+` xmlns:r="`+relationships+`"><sheets><sheet name="1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
		"xl/styles.xml", stylesXML(frames),
		"xl/worksheets/sheet1.xml", fmt.Sprintf(`<worksheet %s><cols><col min="1" max="%d" width="%d" customWidth="1"/></cols><sheetData>%s</sheetData></worksheet>`,
			spreadsheetML, maxColumns, columnWidth, rows.String()),
	)
}

// valueXML ends a cell's opening tag and gives its value. Text stays text.
func valueXML(text string) string {
	if _, err := strconv.Atoi(text); err == nil {
		return "><v>" + text + "</v>"
	}
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder does not fail
	return ` t="inlineStr"><is><t>` + escaped.String() + "</t></is>"
}

func stylesXML(frames []Cell) string {
	side := func(name string, line Line) string {
		if line == NoLine {
			return "<" + name + "/>"
		}
		style := [...]string{Thin: "thin", Medium: "medium", Thick: "thick"}[line]
		return fmt.Sprintf(`<%s style="%s"><color auto="1"/></%[1]s>`, name, style)
	}
	var borders, styles strings.Builder
	for i, frame := range frames {
		fmt.Fprint(&borders, "<border>", side("left", frame.Left), side("right", frame.Right), side("top", frame.Top), side("bottom", frame.Bottom), "<diagonal/></border>")
		fmt.Fprintf(&styles, `<xf numFmtId="0" fontId="0" fillId="0" borderId="%d" xfId="0" applyBorder="1" applyAlignment="1"><alignment horizontal="center"/></xf>`, i)
	}
	return fmt.Sprintf(`<styleSheet %s><fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>`+
		`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>`+
		`<borders count="%d">%s</borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>`+
		`<cellXfs count="%[2]d">%[4]s</cellXfs></styleSheet>`, spreadsheetML, len(frames), borders.String(), styles.String())
}

// zipParts takes names and contents in turn.
func zipParts(parts ...string) ([]byte, error) {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for part := range slices.Chunk(parts, 2) {
		file, err := writer.Create(part[0])
		if err != nil {
			return nil, err
		}
		if _, err := file.Write([]byte(part[1])); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return out.Bytes(), err
}
