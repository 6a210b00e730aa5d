package attachment

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// odsStyles finds the look of a cell by its style's name.
type odsStyles struct {
	byName map[string]*node
	looks  map[string]Cell
}

// odsReader takes a file's rows as they come.
type odsReader struct {
	sheet  *book
	styles odsStyles
	// table is the one that the last row was in, and skipped is set if its rows do not count.
	table   *node
	skipped bool
	// A cell with no style of its own has its row's, or else its column's.
	columns []odsColumns
	top     int
}

// odsColumns is a run of columns with one look, and where it ends.
type odsColumns struct {
	look Cell
	end  int
}

func readODS(s *book, file *archive) error {
	shared, err := file.parseOptional("styles.xml")
	if err != nil {
		return err
	}
	r := odsReader{sheet: s, styles: odsStyles{byName: map[string]*node{}, looks: map[string]Cell{}}}
	r.styles.add(shared)
	_, err = file.stream("content.xml", "table-row", func(row *node, parents []*node) error {
		at := slices.IndexFunc(parents, func(n *node) bool { return n.name == "table" })
		if at < 0 {
			return nil
		}
		if r.table == nil { // the styles come before the tables
			r.styles.add(parents[0])
		}
		if parents[at] != r.table {
			r.begin(parents[at])
		}
		if r.skipped {
			return nil
		}
		return r.read(row)
	})
	return err
}

func (o odsStyles) add(part *node) {
	for style := range part.all("style") {
		o.byName[style.attr("name")] = style
	}
}

// repeats reads how often a row or a column stands. More than the limit is as
// good as any number, and cannot overflow a sum.
func repeats(n *node, attribute string, limit int) int {
	return min(max(n.number(attribute, 1), 1), limit+1)
}

func (r *odsReader) begin(table *node) {
	hidden := r.styles.byName[table.attr("style-name")].child("table-properties").attr("display") == "false"
	if r.table, r.skipped = table, hidden; r.skipped {
		return
	}
	r.sheet.begin(table.attr("name"))
	r.columns, r.top = nil, 0
	end := 0
	for column := range table.all("table-column") {
		end = min(end+repeats(column, "number-columns-repeated", maxColumns), maxColumns)
		look := r.styles.look(column.attr("default-cell-style-name"), 0)
		if last := len(r.columns) - 1; last >= 0 && r.columns[last].look == look {
			r.columns = r.columns[:last]
		}
		r.columns = append(r.columns, odsColumns{look, end})
	}
}

func (r *odsReader) read(row *node) error {
	height, left := repeats(row, "number-rows-repeated", maxRows), 0
	for _, cell := range row.children {
		if cell.name != "table-cell" && cell.name != "covered-table-cell" {
			continue
		}
		text, date := odsValue(cell)
		style := cmp.Or(cell.attr("style-name"), row.attr("default-cell-style-name"))
		for end := left + repeats(cell, "number-columns-repeated", maxColumns); left < end; {
			look, width := r.styles.look(style, 0), end-left
			run, _ := slices.BinarySearchFunc(r.columns, left+1, func(c odsColumns, end int) int { return c.end - end })
			if style == "" && run < len(r.columns) && r.top < maxRows {
				look, width = r.columns[run].look, min(end, r.columns[run].end)-left
			}
			look.Text, look.Date, look.Formula = text, date, cell.attr("formula") != ""
			if err := r.sheet.fill(block{r.top, left, height, width, look}); err != nil {
				return err
			}
			left += width
		}
	}
	r.top = min(r.top+height, maxRows)
	return nil
}

func odsValue(cell *node) (text string, date bool) {
	switch cell.attr("value-type") {
	case "date", "time":
		return strings.TrimSuffix(cmp.Or(cell.attr("date-value"), cell.attr("time-value")), "T00:00:00"), true
	case "float", "percentage", "currency":
		return storedNumber(cell.attr("value")), false
	}
	var lines []string
	for _, child := range cell.children {
		if child.name == "p" {
			lines = append(lines, spacedText(child))
		}
	}
	return strings.Join(lines, "\n"), false
}

// spacedText is a paragraph's text, with the spaces that are stored as elements.
func spacedText(n *node) string {
	if n.name == "s" || n.name == "tab" || n.name == "line-break" {
		return " "
	}
	parts := []string{n.text}
	for _, child := range n.children {
		parts = append(parts, spacedText(child))
	}
	return strings.Join(parts, "")
}

// look merges a style with those that it is based on.
func (o odsStyles) look(name string, depth int) Cell {
	style := o.byName[name]
	if look, known := o.looks[name]; known || style == nil || depth > maxDepth {
		return look
	}
	look := o.look(style.attr("parent-style-name"), depth+1)
	own := style.child("table-cell-properties")
	sides := [...]*Line{&look.Left, &look.Right, &look.Top, &look.Bottom}
	for i, side := range [...]string{"border-left", "border-right", "border-top", "border-bottom"} {
		if border := cmp.Or(own.attr(side), own.attr("border")); border != "" {
			*sides[i] = odsLine(border)
		}
	}
	if colour := strings.ToLower(own.attr("background-color")); colour != "" {
		look.Filled = colour != "transparent" && colour != "#ffffff"
	}
	o.looks[name] = look
	return look
}

// odsLine reads a border such as "1.76pt solid #000000", or Excel's "thin solid #000000".
func odsLine(border string) Line {
	width, _, _ := strings.Cut(border, " ")
	digits := strings.TrimRight(width, "abcdefghijklmnopqrstuvwxyz")
	points, _ := strconv.ParseFloat(digits, 64)
	switch width[len(digits):] {
	case "cm":
		points *= 72 / 2.54
	case "mm":
		points *= 72 / 25.4
	case "in":
		points *= 72
	case "thin":
		points = 0.75
	case "medium":
		points = 1.75
	case "thick":
		points = 2.5
	}
	switch {
	case points <= 0 || strings.Contains(border, "none"):
		return NoLine
	case points < 1.2:
		return Thin
	case points < 2.1:
		return Medium
	}
	return Thick
}
