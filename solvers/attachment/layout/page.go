// Package layout turns the words of printed sheets, given with their places,
// into pages of lines in reading order.
package layout

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Lost stands for a formula that is kept only as a drawing. Left out silently,
// it could change what the sentence round it says.
const Lost = "\uFFFC"

// Page is one printed page. A sheet with two pages or two columns gives two.
type Page struct {
	Lines []Line
	// Running holds the headers and footers, which may name the paper's variant.
	Running []string
	// Scanned is set if any of the text was recognised from pixels.
	Scanned bool
}

// Line is a printed line, a paragraph of a document, or a table's row.
type Line struct {
	// Text has powers as 7^12 and bases as 11_3. A row's cells are parted by
	// tabs, and the empty ones are kept.
	Text string
	// Bold tells whether the first word is bold. It is never set in a scan.
	Bold bool
	// Margin is set if the first word stands apart to the left of the text, in
	// the margin or in a cell of its own, as a task's number does.
	Margin bool
}

// Text joins the page's lines.
func (p Page) Text() string {
	lines := make([]string, len(p.Lines))
	for i, line := range p.Lines {
		lines[i] = line.Text
	}
	return strings.Trim(strings.Join(lines, "\n"), " \n")
}

// Text joins the lines of all the pages.
func Text(pages []Page) string {
	var all Page
	for _, page := range pages {
		all.Lines = append(all.Lines, page.Lines...)
	}
	return all.Text()
}

// Script is the sign that brings in raised or lowered text.
type Script string

// The places of text on its line.
const (
	Baseline    Script = ""
	Superscript Script = "^"
	Subscript   Script = "_"
)

// Run is a stretch of text in one script.
type Run struct {
	Text   string
	Script Script
}

// Join writes runs on one line. Editors cut a word into runs anywhere, so
// neighbours of one script are joined before they are marked.
func Join(runs []Run) string {
	var line strings.Builder
	for len(runs) > 0 {
		script := runs[0].Script
		var same strings.Builder
		for ; len(runs) > 0 && runs[0].Script == script; runs = runs[1:] {
			same.WriteString(runs[0].Text)
		}
		text := same.String()
		// Authors often raise the space or the comma after a power too.
		core := strings.TrimSpace(strings.TrimRight(text, " \u00a0\t.,;:"))
		if script == Baseline || core == "" {
			line.WriteString(text)
			continue
		}
		before, after, _ := strings.Cut(text, core)
		marked := Grouped(core)
		if marked == core && after == "" && len(runs) > 0 && runs[0].Script == Baseline && strings.IndexFunc(runs[0].Text, inName) == 0 {
			marked = "(" + core + ")"
		}
		if strings.Trim(core, "+-–−=·*") == "" { // a sign alone is no power
			line.WriteString(before + core + after)
			continue
		}
		line.WriteString(string(script) + marked + after)
	}
	return norm.NFC.String(line.String()) // macOS writes й as two characters
}

// Grouped brackets a part of a formula unless it is one number or one word.
func Grouped(text string) string {
	if strings.TrimFunc(text, unicode.IsDigit) == "" || strings.TrimFunc(text, unicode.IsLetter) == "" {
		return text
	}
	return "(" + text + ")"
}

func inName(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
