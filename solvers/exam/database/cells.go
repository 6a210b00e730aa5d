package database

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"egebot/solvers/attachment"
)

// Dates and numbers as spreadsheets write them into a text file.

var (
	slashed   = regexp.MustCompile(`^(\d\d?)/(\d\d?)/(\d\d|\d{4})(?: |$)`)
	yearFirst = regexp.MustCompile(`^(\d{4})[/.](\d\d?)[/.](\d\d?)(?: |$)`)
	dayNamed  = regexp.MustCompile(`^(\d\d?)[ ./-](\pL{3,})[ .,/-]+(\d\d|\d{4})(?: ?г\.?| года)?$`)
	namedDay  = regexp.MustCompile(`^(\pL{3,})\.? (\d\d?), (\d{4})$`)
	// commaGroups has its thousands marked for certain, and commaOrFraction may as well have three decimal places.
	commaGroups     = regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+\.\d+|(,\d{3}){2,})$`)
	commaOrFraction = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)
	spacedGroups    = regexp.MustCompile(`^[1-9]\d{0,2}( \d{3})+([.,]\d+)?$`)
)

// slashOrder says which number of «3/5/2025» is the day.
type slashOrder int

const (
	unknownOrder slashOrder = iota
	dayFirst
	monthFirst
)

// slashOrder goes by the first date that can be read in only one way.
func (t table) slashOrder() slashOrder {
	const months = 12
	for row := t.header + 1; row < len(t.Table); row++ {
		switch parts := slashed.FindStringSubmatch(t.cell(row, dateColumn).Text); {
		case parts == nil:
		case digitsValue(parts[1]) > months:
			return dayFirst
		case digitsValue(parts[2]) > months:
			return monthFirst
		}
	}
	return unknownOrder
}

func digitsValue(digits string) int {
	n, _ := strconv.Atoi(digits) // a few digits, or none for 0
	return n
}

// monthByName takes a Russian or an English name, whole or cut short. It is 0 for any other word.
func monthByName(word string) int {
	word = strings.ToLower(word)
	for m := time.January; m <= time.December; m++ {
		if strings.HasPrefix(strings.ToLower(m.String()), word) {
			return int(m)
		}
	}
	return max(monthOf(word), 1+slices.IndexFunc(monthNames, func(name string) bool { return strings.HasPrefix(name, word) }))
}

func dateOf(t time.Time) date { return date{t.Year(), int(t.Month()), t.Day()} }

func (t table) date(row int, order slashOrder) (date, bool) {
	if on, ok := t.cell(row, dateColumn).Day(); ok {
		return dateOf(on), true
	}
	// A date that has lost its format is a count of days. These are the years 1982 to 2064.
	if serial, ok := t.cell(row, dateColumn).Int(); ok && 30_000 <= serial && serial <= 60_000 {
		return dateOf(time.Date(1899, time.December, 30+int(serial), 0, 0, 0, 0, time.UTC)), true
	}
	var d date
	text := t.text(row, dateColumn)
	if parts := slashed.FindStringSubmatch(text); parts != nil && order != unknownOrder {
		if d = (date{digitsValue(parts[3]), digitsValue(parts[2]), digitsValue(parts[1])}); order == monthFirst {
			d.Day, d.Month = d.Month, d.Day
		}
	} else if parts := yearFirst.FindStringSubmatch(text); parts != nil {
		d = date{digitsValue(parts[1]), digitsValue(parts[2]), digitsValue(parts[3])}
	} else if parts := dayNamed.FindStringSubmatch(text); parts != nil {
		d = date{digitsValue(parts[3]), monthByName(parts[2]), digitsValue(parts[1])}
	} else if parts := namedDay.FindStringSubmatch(text); parts != nil {
		d = date{digitsValue(parts[3]), monthByName(parts[1]), digitsValue(parts[2])}
	}
	if d.Year < 100 {
		d.Year += 2000
	}
	return d, d.exists()
}

// number is a cell without the marks between its thousands.
func (t table) number(row int, c column) attachment.Cell {
	cell, text := t.cell(row, c), t.text(row, c)
	// Packs are whole, so «1,250» of them has one sense, while «1,000» has two.
	isWhole := c == packsColumn && commaOrFraction.MatchString(text) && !strings.HasSuffix(text, ",000")
	if isWhole || commaGroups.MatchString(text) {
		cell.Text = strings.ReplaceAll(text, ",", "")
	} else if spacedGroups.MatchString(text) {
		cell.Text = strings.ReplaceAll(text, " ", "")
	}
	return cell
}

func (t table) decimal(row int, c column) *big.Rat {
	if number, ok := t.number(row, c).Decimal(); ok {
		return number
	}
	return nil
}

// checkCommas refuses a price, or a size in small units, whose comma may mark either thousands or a fraction.
func (t table) checkCommas() error {
	for row := t.header + 1; row < len(t.Table); row++ {
		if commaOrFraction.MatchString(t.cell(row, priceColumn).Text) {
			return t.bad("comma", row, priceColumn)
		}
		if commaOrFraction.MatchString(t.cell(row, sizeColumn).Text) && units[unitOf(t.text(row, unitColumn))].size == 1 {
			return t.bad("comma", row, sizeColumn)
		}
	}
	return nil
}

// isUnitsRow tells a line of units, such as «шт.» and «руб.», right under the header.
func (t table) isUnitsRow(row int) bool {
	return row == t.header+1 && flows[strings.ToLower(t.text(row, flowColumn))] == "" &&
		!strings.ContainsAny(t.text(row, dateColumn)+t.text(row, packsColumn), "0123456789")
}
