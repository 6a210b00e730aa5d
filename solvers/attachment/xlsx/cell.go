package xlsx

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Number formats, by their ids. The text format keeps an edit of the cell from
// making a formula of it; ids from 164 are a workbook's own.
const (
	textFormat = 49
	dateFormat = 164
	dayFormat  = 14
)

// Cell is a value and its look. The zero Cell is empty.
type Cell struct {
	text, number string
	style        style
}

type style struct {
	format           int
	heading, centred bool
	frame            Frame
}

// Frame names each side's line: "thin", "medium", "thick", or "" for none.
type Frame struct{ Left, Right, Top, Bottom string }

// Text is never taken for a formula or a number.
func Text(text string) Cell { return Cell{text: text, style: style{format: textFormat}} }

// Heading is bold text that wraps.
func Heading(text string) Cell { return Cell{text: text, style: style{heading: true}} }

// Number is a whole number.
func Number(n int) Cell { return Cell{number: strconv.Itoa(n)} }

// Decimal is a number with a fraction.
func Decimal(n float64) Cell { return Cell{number: strconv.FormatFloat(n, 'f', -1, 64)} }

// Day is a date that is shown with no time.
func Day(t time.Time) Cell {
	cell := Time(t)
	cell.style.format = dayFormat
	return cell
}

// Time is the wall clock of the time's own zone, since a spreadsheet's dates
// have none. The zero time is an empty cell.
func Time(t time.Time) Cell {
	if t.IsZero() {
		return Cell{}
	}
	const unixEpochDay, secondsADay = 25569, 24 * 60 * 60
	_, offset := t.Zone()
	days := unixEpochDay + float64(t.Unix()+int64(offset))/secondsADay
	return Cell{number: strconv.FormatFloat(days, 'f', -1, 64), style: style{format: dateFormat}}
}

// Framed centres a cell inside its borders.
func (c Cell) Framed(frame Frame) Cell {
	c.style.frame, c.style.centred = frame, true
	return c
}

// valueXML ends a cell's opening tag and gives its value.
func (c Cell) valueXML() string {
	switch {
	case c.number != "":
		return "><v>" + c.number + "</v>"
	case c.text != "":
		// Spreadsheets read "_x0041_" as an escaped letter, unless its "_" is escaped too.
		text := strings.ReplaceAll(escape(c.text), "_x", "_x005F_x")
		return ` t="inlineStr"><is><t xml:space="preserve">` + text + "</t></is>"
	}
	return ">"
}

// styles are those in use, in the order of their ids.
type styles []style

func (s *styles) index(of style) int {
	if !slices.Contains(*s, of) {
		*s = append(*s, of)
	}
	return slices.Index(*s, of)
}

func (s *styles) xml() string {
	side := func(name, line string) string {
		if line == "" {
			return "<" + name + "/>"
		}
		return fmt.Sprintf(`<%s style="%s"><color auto="1"/></%[1]s>`, name, line)
	}
	var borders, formats strings.Builder
	for i, each := range *s {
		font, alignment := 0, ""
		if each.heading {
			font, alignment = 1, `<alignment vertical="top" wrapText="1"/>`
		} else if each.centred {
			alignment = `<alignment horizontal="center"/>`
		}
		fmt.Fprint(&borders, "<border>", side("left", each.frame.Left), side("right", each.frame.Right),
			side("top", each.frame.Top), side("bottom", each.frame.Bottom), "<diagonal/></border>")
		fmt.Fprintf(&formats, `<xf numFmtId="%d" fontId="%d" fillId="0" borderId="%d" xfId="0" `+
			`applyNumberFormat="1" applyFont="1" applyBorder="1" applyAlignment="1">%s</xf>`, each.format, font, i, alignment)
	}
	return fmt.Sprintf(`<styleSheet %s><numFmts count="1"><numFmt numFmtId="%d" formatCode="dd.mm.yyyy hh:mm"/></numFmts>`+
		`<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>`+
		`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>`+
		`<borders count="%d">%s</borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>`+
		`<cellXfs count="%[3]d">%[5]s</cellXfs></styleSheet>`, spreadsheetML, dateFormat, len(*s), borders.String(), formats.String())
}
