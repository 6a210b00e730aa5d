package attachment

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
)

// readXLSX reads the few parts that it needs by itself: the usual library adds
// to every start of the program more time than solving a task takes.
func readXLSX(s *book, file *archive) error {
	var parts [3]*node
	for i, name := range [...]string{"workbook.xml", "_rels/workbook.xml.rels", "styles.xml"} {
		var err error
		if parts[i], err = file.parseOptional("xl/" + name); err != nil {
			return err
		}
	}
	workbook, links, looks := parts[0], parts[1], xlsxLooks(parts[2])
	shared, err := xlsxStrings(file)
	if err != nil {
		return err
	}
	targets := map[string]string{}
	for link := range links.all("Relationship") {
		target, absolute := strings.CutPrefix(link.attr("Target"), "/")
		if !absolute {
			target = path.Join("xl", target)
		}
		targets[link.attr("Id")] = target
	}
	for entry := range workbook.all("sheet") {
		if cmp.Or(entry.attr("state"), "visible") != "visible" {
			continue
		}
		s.begin(entry.attr("name"))
		top := -1
		_, err := file.stream(targets[entry.attr("id")], "row", func(row *node, _ []*node) error {
			// A row or a cell that does not give its place follows the one before.
			top = min(max(row.number("r", top+2), 1), maxRows+1) - 1
			return readXLSXRow(s, top, row, shared, looks)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// xlsxStrings lists the texts that cells refer to by number.
func xlsxStrings(file *archive) (shared []string, err error) {
	const name = "xl/sharedStrings.xml"
	if !file.has(name) {
		return nil, nil
	}
	size := 0
	_, err = file.stream(name, "si", func(item *node, _ []*node) error {
		text := xlsxText(item)
		shared = append(shared, text)
		switch size += len(text); {
		case size > maxTableText:
			return tooMuchText(maxTableText)
		case len(shared) > maxElements:
			return tableTooBig()
		}
		return nil
	})
	return shared, err
}

func readXLSXRow(s *book, top int, row *node, shared []string, looks []Cell) error {
	left := -1
	for stored := range row.all("c") {
		left = cmp.Or(columnNumber(stored.attr("r")), left+2) - 1
		var cell Cell
		if style := stored.number("s", 0); style >= 0 && style < len(looks) {
			cell = looks[style]
		}
		value, kind := stored.child("v").content(), cmp.Or(stored.attr("t"), "n")
		cell.Text, cell.Date = value, kind == "d" || kind == "n" && cell.Date
		switch kind {
		case "n":
			if cell.Text = storedNumber(value); cell.Date {
				cell.Text = dateText(value, false)
			}
		case "b":
			cell.Text = strconv.FormatBool(value == "1")
		case "inlineStr":
			cell.Text = xlsxText(stored)
		case "s":
			index, err := strconv.Atoi(value)
			if err != nil || index < 0 || index >= len(shared) {
				return damaged()
			}
			cell.Text = shared[index]
		}
		if formula := stored.child("f"); formula != nil && stored.child("v") == nil {
			cell.Text = "=" + formula.content() // never computed
		}
		if err := s.put(top, left, cell); err != nil {
			return err
		}
	}
	return nil
}

// columnNumber gives 2 for "B7", and 0 for no address.
func columnNumber(address string) int {
	number := 0
	for _, letter := range address {
		if letter >= 'A' && letter <= 'Z' {
			number = min(number*26+int(letter-'A')+1, maxColumns+1)
		}
	}
	return number
}

func xlsxText(item *node) string {
	var text strings.Builder
	for run := range item.all("t") {
		text.WriteString(run.content())
	}
	return text.String()
}

// xlsxLooks lists the cell styles by their numbers.
func xlsxLooks(styles *node) []Cell {
	codes := map[int]string{}
	for format := range styles.child("numFmts").all("numFmt") {
		codes[format.number("numFmtId", 0)] = format.attr("formatCode")
	}
	borders, fills := slices.Collect(styles.child("borders").all("border")), slices.Collect(styles.child("fills").all("fill"))
	pick := func(list []*node, index int) *node {
		if index < 0 || index >= len(list) {
			return nil
		}
		return list[index]
	}
	var looks []Cell
	for style := range styles.child("cellXfs").all("xf") {
		border, format := pick(borders, style.number("borderId", 0)), style.number("numFmtId", 0)
		line := func(side string) Line { return excelLine(border.child(side).attr("style")) }
		looks = append(looks, Cell{
			Date:   showsDate(format, codes[format]),
			Filled: xlsxFilled(pick(fills, style.number("fillId", 0))),
			Left:   max(line("left"), line("start")),
			Right:  max(line("right"), line("end")),
			Top:    line("top"),
			Bottom: line("bottom"),
		})
	}
	return looks
}

func xlsxFilled(fill *node) bool {
	pattern := fill.child("patternFill")
	switch pattern.attr("patternType") {
	case "", "none":
		return fill.child("gradientFill") != nil
	case "solid":
		colour := pattern.child("fgColor")
		white := strings.HasSuffix(strings.ToUpper(colour.attr("rgb")), "FFFFFF") ||
			colour.attr("theme") == "0" || isWhiteIndex(colour.number("indexed", 0))
		return !white || strings.HasPrefix(colour.attr("tint"), "-")
	}
	return true
}

// isWhiteIndex knows white, and the window's background, in Excel's palette.
func isWhiteIndex(index int) bool { return index == 1 || index == 9 || index == 65 }

func excelLine(style string) Line {
	switch {
	case style == "" || style == "none":
		return NoLine
	case style == "thick":
		return Thick
	case style == "double" || style == "slantDashDot" || strings.HasPrefix(style, "medium"):
		return Medium
	}
	return Thin
}
