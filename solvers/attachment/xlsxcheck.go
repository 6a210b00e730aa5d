package attachment

import (
	"archive/zip"
	"bytes"
	"cmp"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Left alone, excelize loads every part of a workbook, however it is nested, and
// reads a sheet that is cut short as a shorter one. So each part is first run
// through the archive's guards, and the library is given only those parts.

// checkedXLSX is a workbook whose small parts are within the limits.
type checkedXLSX struct {
	file *archive
	// zipped has the parts that the library needs, and no pictures or charts.
	zipped []byte
	// sheets are the worksheets that are shown.
	sheets []sheetPart
	// sharedSizes has the size of each text that cells refer to by number.
	sharedSizes []int
}

type sheetPart struct{ name, part string }

const (
	workbookPart = "xl/workbook.xml"
	linksPart    = "xl/_rels/workbook.xml.rels"
	stylesPart   = "xl/styles.xml"
	stringsPart  = "xl/sharedStrings.xml"
)

func checkXLSX(file *archive) (*checkedXLSX, error) {
	c := &checkedXLSX{file: file}
	roots := map[string]*node{}
	names := []string{"[Content_Types].xml", "_rels/.rels", workbookPart, linksPart, stylesPart}
	for _, name := range names {
		var err error
		if roots[name], err = file.parseOptional(name); err != nil {
			return nil, err
		}
	}
	if err := c.listSheets(roots[workbookPart], roots[linksPart]); err != nil {
		return nil, err
	}
	for _, sheet := range c.sheets {
		names = append(names, sheet.part)
	}
	for name := range file.parts {
		if strings.EqualFold(name, stringsPart) {
			if err := c.measureStrings(name); err != nil {
				return nil, err
			}
			names = append(names, name)
			break
		}
	}
	var err error
	c.zipped, err = c.repack(names)
	return c, err
}

func (c *checkedXLSX) listSheets(workbook, links *node) error {
	targets := map[string]string{}
	for link := range links.all("Relationship") {
		target, absolute := strings.CutPrefix(link.attr("Target"), "/")
		if !absolute {
			target = path.Join("xl", target)
		}
		targets[link.attr("Id")] = target
	}
	seen := map[string]bool{}
	for entry := range workbook.all("sheet") {
		name, part := entry.attr("name"), targets[entry.attr("id")]
		// One part under many names would be read over and over.
		if seen[strings.ToLower(name)] || seen["/"+part] {
			return damaged()
		}
		seen[strings.ToLower(name)], seen["/"+part] = true, part != ""
		if cmp.Or(entry.attr("state"), "visible") == "visible" {
			c.sheets = append(c.sheets, sheetPart{name, part})
		}
	}
	return nil
}

func (c *checkedXLSX) measureStrings(part string) error {
	total, elements := 0, c.file.dropped
	_, err := c.file.stream(part, "si", func(item *node, _ []*node) error {
		size := len(item.content()) + len(item.children)
		c.sharedSizes = append(c.sharedSizes, size)
		if total += size; total > maxTableText {
			return tooMuchText(maxTableText)
		}
		// The library holds them all.
		if c.file.dropped-elements > 2*maxElements {
			return tooComplex(2 * maxElements)
		}
		return nil
	})
	return err
}

// repack copies parts as they are compressed.
func (c *checkedXLSX) repack(names []string) ([]byte, error) {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	left := uint64(maxUnpacked)
	for _, name := range names {
		part := c.file.parts[name]
		if part == nil {
			continue
		}
		if part.UncompressedSize64 > left {
			return nil, unpacksTooBig(maxUnpacked)
		}
		left -= part.UncompressedSize64
		if err := c.copy(writer, part); err != nil {
			return nil, refusalOrDamaged(err)
		}
	}
	if writer.Close() != nil {
		return nil, damaged()
	}
	return out.Bytes(), nil
}

// strictSides gives the sides of a cell in a Strict workbook the names that the library knows.
var strictSides = strings.NewReplacer("<start", "<left", "</start>", "</left>", "<end", "<right", "</end>", "</right>")

func (c *checkedXLSX) copy(writer *zip.Writer, part *zip.File) error {
	if part.Name != stylesPart {
		return writer.Copy(part)
	}
	styles, err := member{file: part}.read()
	if err != nil {
		return err
	}
	copied, err := writer.CreateHeader(&zip.FileHeader{Name: part.Name, Method: zip.Store})
	if err != nil {
		return err
	}
	_, err = strictSides.WriteString(copied, string(styles))
	return err
}

// A cell that was laid out has one of these texts until its value is read.
const pendingText, pendingNumber = "t", "n"

// layOut checks a sheet, and gives each of its cells a place and a look. The
// library's stream has no styles, and its other reader takes 200 bytes a cell.
func (c *checkedXLSX) layOut(b *book, sheet sheetPart, looks func(style int) Cell) error {
	above := 0
	_, err := c.file.stream(sheet.part, "row", func(row *node, _ []*node) error {
		// A row or a cell that does not give its place follows the one before.
		top, left := row.number("r", above+1), 0
		if top <= above || top > excelize.TotalRows {
			return damaged()
		}
		above = top
		for stored := range row.all("c") {
			column := left + 1
			if address := stored.attr("r"); address != "" {
				column, _, _ = excelize.CellNameToCoordinates(address) // -1 for a wrong one
			}
			if column <= left {
				return damaged()
			}
			left = column
			if err := c.layOutCell(b, top-1, left-1, stored, looks(stored.number("s", 0))); err != nil {
				return err
			}
		}
		return nil
	})
	return err
}

func (c *checkedXLSX) layOutCell(b *book, row, column int, stored *node, cell Cell) error {
	kind, value, formula := cmp.Or(stored.attr("t"), "n"), stored.child("v"), stored.child("f")
	text := cmp.Or(stored.child("is"), value).content()
	cell.Formula, cell.Date = formula != nil, kind == "d" || kind == "n" && cell.Date
	switch {
	case formula != nil && text == "" && kind != "str":
		cell.Text, cell.Date = "="+formula.content(), false // never computed
	case strings.TrimSpace(text) == "":
	case kind == "b":
		cell.Text = strconv.FormatBool(text == "1")
	case kind == "n":
		cell.Text = pendingNumber
	default:
		cell.Text = pendingText
	}
	size := len(text)
	if kind == "s" && cell.Text == pendingText {
		index, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || index < 0 || index >= len(c.sharedSizes) {
			return damaged()
		}
		size = c.sharedSizes[index]
	}
	b.text += max(size-len(cell.Text), 0)
	return b.put(row, column, cell)
}
