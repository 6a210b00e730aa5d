package attachment

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/task"
)

// lostObject stands for a formula that is kept only as a drawing. Left out
// silently, it could change what the sentence round it says.
const lostObject = "\uFFFC"

func documentText(data []byte) (string, error) {
	file, err := openArchive(data)
	if err != nil {
		return "", err
	}
	var out page
	switch {
	case file.has("word/document.xml"):
		err = writeDOCX(&out, file)
	case file.isOpenDocument("text"):
		err = writeODT(&out, file)
	case file.isWorkbook():
		err = task.Refuse("files.table-for-statement", nil)
	default:
		err = task.Refuse("files.archive", nil)
	}
	if err != nil {
		return "", err
	}
	return out.finish()
}

func (a *archive) isWorkbook() bool {
	return a.has("xl/workbook.xml") || a.isOpenDocument("spreadsheet")
}

// script is the sign that brings in raised or lowered text.
type script string

const (
	baseline    script = ""
	superscript script = "^"
	subscript   script = "_"
)

// page collects a document's text. Editors cut a word into runs anywhere, so
// neighbouring runs of one script are joined before they are marked.
type page struct {
	text    []byte
	script  script
	pending []byte
}

func (p *page) full() bool { return len(p.text)+len(p.pending) > maxText }

func (p *page) write(text string, s script) {
	if text == "" || p.full() {
		return
	}
	if s != p.script {
		p.flush()
		p.script = s
	}
	p.pending = append(p.pending, text...)
}

func (p *page) flush() {
	text := string(p.pending)
	if core := strings.TrimSpace(text); p.script != baseline && core != "" {
		text = strings.Replace(text, core, string(p.script)+grouped(core), 1)
	}
	p.text = append(p.text, text...)
	p.pending = p.pending[:0]
}

// endLine ends a paragraph, a table's cell (with a tab) or a row. The end of a
// cell or a row replaces that of the last thing in it.
func (p *page) endLine(end byte, replace bool) {
	p.flush()
	if last := len(p.text) - 1; replace && last >= 0 && (p.text[last] == '\n' || p.text[last] == '\t') {
		p.text = p.text[:last]
	}
	p.text = append(p.text, end)
}

func (p *page) finish() (string, error) {
	if p.full() {
		return "", tooMuchText(maxText)
	}
	p.flush()
	text := strings.TrimSpace(strings.Map(symbolSign, string(p.text)))
	if strings.Trim(text, lostObject+" \n\t") == "" {
		return "", task.Refuse("files.no-text", nil)
	}
	return text, nil
}

// grouped brackets a part of a formula unless it is one number or name.
func grouped(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return "(" + text + ")"
	}
	return text
}

// formulaText writes a formula of Word (OMML) or LibreOffice (MathML) on one line.
func formulaText(n *node) string {
	var parts []string
	for _, child := range n.children {
		if child.name != "" && !strings.HasSuffix(child.name, "Pr") && child.name != "annotation" {
			parts = append(parts, formulaText(child))
		}
	}
	join := func(signs ...string) string {
		text := parts[0]
		for i, sign := range signs {
			text += sign + grouped(parts[i+1])
		}
		return text
	}
	is := func(names ...string) bool { return slices.Contains(names, n.name) }
	switch {
	case is("t", "mi", "mn", "mo", "mtext"):
		return n.content()
	case is("sSup", "msup") && len(parts) == 2:
		return join("^")
	case is("sSub", "msub") && len(parts) == 2:
		return join("_")
	case is("sSubSup", "msubsup") && len(parts) == 3:
		return join("_", "^")
	case is("f", "mfrac") && len(parts) == 2:
		parts[0] = grouped(parts[0])
		return join("/")
	case is("rad", "msqrt", "mroot"):
		return "√(" + strings.Join(parts, " ") + ")"
	case is("nary"):
		return lostObject
	case is("d"):
		sign := func(name, usual string) string {
			if set := n.child("dPr", name); set != nil {
				return fmt.Sprintf("%.1s", set.attr("val"))
			}
			return usual
		}
		return sign("begChr", "(") + strings.Join(parts, sign("sepChr", "|")) + sign("endChr", ")")
	}
	return strings.Join(parts, "")
}

// itemLabel writes a list item's number in the style of its list's first label.
func itemLabel(number int, first string) string {
	var alphabet []rune
	switch first {
	case "a":
		alphabet = []rune("abcdefghij")
	case "A":
		alphabet = []rune("ABCDEFGHIJ")
	case "а":
		alphabet = []rune("абвгдежзик")
	case "А":
		alphabet = []rune("АБВГДЕЖЗИК")
	}
	if number >= 1 && number <= len(alphabet) {
		return string(alphabet[number-1])
	}
	return strconv.Itoa(number)
}
