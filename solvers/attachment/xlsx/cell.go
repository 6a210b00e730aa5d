package xlsx

import (
	"time"

	"github.com/xuri/excelize/v2"
)

// Number formats. The text format keeps an edit of the cell from making a formula of it.
const (
	textFormat = "@"
	dayFormat  = "dd.mm.yyyy"
	timeFormat = "dd.mm.yyyy hh:mm"
)

// Cell is a value and its look. The zero Cell is empty.
type Cell struct {
	// value is a string, a number or a time, as the library takes them.
	value any
	style style
}

type style struct {
	format           string
	heading, centred bool
	upright          bool
	frame            Frame
}

// Line is a border, by Excel's number for it.
type Line int

// The solid lines.
const (
	NoLine Line = 0
	Thin   Line = 1
	Medium Line = 2
	Thick  Line = 5
)

// Frame has a cell's borders.
type Frame struct{ Left, Right, Top, Bottom Line }

// Text is never taken for a formula or a number.
func Text(text string) Cell { return Cell{text, style{format: textFormat}} }

// Heading is bold text that wraps.
func Heading(text string) Cell { return Cell{text, style{heading: true}} }

// Upright is a heading that reads upwards, for a narrow column.
func Upright(text string) Cell { return Cell{text, style{heading: true, upright: true}} }

// Signed is a number that is shown with a sign after it. The sign has no quotation mark.
func Signed(n int, sign string) Cell {
	if sign == "" {
		return Number(n)
	}
	return Cell{n, style{format: `0"` + sign + `"`}}
}

// Number is a whole number.
func Number(n int) Cell { return Cell{value: n} }

// Decimal is a number with a fraction.
func Decimal(n float64) Cell { return Cell{value: n} }

// Day is a date that is shown with no time.
func Day(t time.Time) Cell { return Cell{t, style{format: dayFormat}} }

// Time is the wall clock of the time's own zone, since a spreadsheet's dates
// have none. The zero time is an empty cell.
func Time(t time.Time) Cell {
	if t.IsZero() {
		return Cell{}
	}
	return Cell{t, style{format: timeFormat}}
}

// Framed centres a cell inside its borders.
func (c Cell) Framed(frame Frame) Cell {
	c.style.frame, c.style.centred = frame, true
	return c
}

// Centred centres a cell.
func (c Cell) Centred() Cell {
	c.style.centred = true
	return c
}

// Ruled draws a thin line round a cell.
func (c Cell) Ruled() Cell {
	c.style.frame = Frame{Thin, Thin, Thin, Thin}
	return c
}

func (s style) excel() *excelize.Style {
	var out excelize.Style
	if s.format != "" {
		out.CustomNumFmt = &s.format
	}
	if s.heading {
		out.Font, out.Alignment = &excelize.Font{Bold: true, Family: "Calibri", Size: 11}, &excelize.Alignment{Vertical: "top", WrapText: true}
	} else if s.centred {
		out.Alignment = &excelize.Alignment{Horizontal: "center"}
	}
	if s.upright {
		out.Alignment = &excelize.Alignment{Horizontal: "center", TextRotation: 90, WrapText: true}
	}
	lines := []Line{s.frame.Left, s.frame.Right, s.frame.Top, s.frame.Bottom}
	for i, side := range []string{"left", "right", "top", "bottom"} {
		if lines[i] != NoLine {
			out.Border = append(out.Border, excelize.Border{Type: side, Style: int(lines[i]), Color: "000000"})
		}
	}
	return &out
}
