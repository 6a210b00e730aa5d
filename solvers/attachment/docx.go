package attachment

import (
	"strconv"
	"strings"
)

// docx writes out the body of a Word document.
type docx struct {
	out *page
	// levels describes each level of each list, and counts has its items so far.
	levels map[listLevel]*node
	styles map[string]string
	counts map[listLevel]int
}

type listLevel struct {
	list  string
	level int
}

func writeDOCX(out *page, file *archive) error {
	document, err := file.parse("word/document.xml")
	if err != nil {
		return err
	}
	numbering, err := file.parseOptional("word/numbering.xml")
	if err != nil {
		return err
	}
	d := docx{out: out, levels: map[listLevel]*node{}, styles: map[string]string{}, counts: map[listLevel]int{}}
	for style := range numbering.all("abstractNum") {
		for level := range style.all("lvl") {
			d.levels[listLevel{style.attr("abstractNumId"), level.number("ilvl", 0)}] = level
		}
	}
	for list := range numbering.all("num") {
		d.styles[list.attr("numId")] = list.child("abstractNumId").attr("val")
	}
	d.write(document, baseline)
	return nil
}

func (d *docx) write(n *node, s script) {
	switch n.name {
	case "pPr", "rPr", "del", "moveFrom", "Fallback": // settings, tracked deletions, and a second copy of a drawing
		return
	case "t":
		d.out.write(n.content(), s)
		return
	case "oMath":
		d.out.write(formulaText(n), baseline)
		return
	case "object":
		d.out.write(lostObject, baseline)
		return
	case "tab":
		d.out.write("\t", baseline)
	case "br", "cr":
		d.out.write("\n", baseline)
	case "noBreakHyphen":
		d.out.write("-", s)
	case "sym":
		if code, err := strconv.ParseUint(n.attr("char"), 16, 16); err == nil {
			d.out.write(string(rune(code|0xF000)), s)
		}
	case "r":
		s = runScript(n.child("rPr"))
	case "p":
		d.out.write(d.label(n.child("pPr", "numPr")), baseline)
	}
	for _, child := range n.children {
		d.write(child, s)
	}
	switch n.name {
	case "p":
		d.out.endLine('\n', false)
	case "tc":
		d.out.endLine('\t', true)
	case "tr":
		d.out.endLine('\n', true)
	}
}

// runScript also knows text that is only shifted up or down, as from a web page.
func runScript(format *node) script {
	const clearShift = 4 // in half-points
	switch align, shift := format.child("vertAlign").attr("val"), format.child("position").number("val", 0); {
	case align == "superscript" || shift >= clearShift:
		return superscript
	case align == "subscript" || shift <= -clearShift || shift < 0 && format.child("sz") != nil:
		return subscript
	}
	return baseline
}

// label is what Word prints before a list item.
func (d *docx) label(item *node) string {
	at := listLevel{item.child("numId").attr("val"), item.child("ilvl").number("val", 0)}
	if at.list == "" || at.list == "0" {
		return ""
	}
	level := d.levels[listLevel{d.styles[at.list], at.level}]
	number := level.child("start").number("val", 1) + d.counts[at]
	d.counts[at]++
	delete(d.counts, listLevel{at.list, at.level + 1})

	first := "1"
	switch level.child("numFmt").attr("val") {
	case "bullet", "":
		return "• "
	case "lowerLetter":
		first = "a"
	case "upperLetter":
		first = "A"
	case "russianLower":
		first = "а"
	case "russianUpper":
		first = "А"
	}
	// The pattern is like "%1.%2)". The numbers of the outer levels are left out.
	before, after, _ := strings.Cut(level.child("lvlText").attr("val"), "%"+strconv.Itoa(at.level+1))
	before, _, _ = strings.Cut(before, "%")
	return before + itemLabel(number, first) + after + " "
}
