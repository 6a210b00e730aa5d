package attachment

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/attachment/layout"
)

// docx writes out the body of a Word document.
type docx struct {
	out    *writer
	styles map[string]*node
	// levels describes each level of each kind of list, and lists names each list's kind.
	levels map[listLevel]*node
	lists  map[string]string
	// starts has the first numbers that lists set for themselves, and counts their items so far.
	starts, counts map[listLevel]int
	// notes are found by the name of the element that refers to them, and their id.
	notes map[[2]string]*node
}

type listLevel struct {
	list  string
	level int
}

// maxAncestors bounds the chain of styles that a style is based on.
const maxAncestors = 10

// wordPart finds a Word document's main part, which Word Online calls document2.xml.
func wordPart(file *archive) string {
	links, _ := file.parseOptional("_rels/.rels") // without them the usual name is tried
	name := "word/document.xml"
	for link := range links.all("Relationship") {
		if strings.HasSuffix(link.attr("Type"), "/officeDocument") {
			name = strings.TrimPrefix(link.attr("Target"), "/")
		}
	}
	if path.Dir(name) != "word" || !file.has(name) {
		return ""
	}
	return name
}

func writeDOCX(out *writer, file *archive, main string) error {
	d := docx{
		out: out, styles: map[string]*node{}, levels: map[listLevel]*node{}, lists: map[string]string{},
		starts: map[listLevel]int{}, counts: map[listLevel]int{}, notes: map[[2]string]*node{},
	}
	names := []string{"styles", "styles2", "numbering"}
	if out.book {
		names = append(names, "footnotes", "endnotes")
	}
	for _, name := range names {
		part, err := file.parseOptional("word/" + name + ".xml")
		if err != nil {
			return err
		}
		d.learn(part)
	}
	// Each paragraph or table is dropped once it is written, so a book takes little memory.
	_, err := file.streamAny(main, []string{"p", "tbl"}, func(item *node, parents []*node) error {
		if !slices.ContainsFunc(parents, isDeleted) {
			d.write(item, look{})
		}
		return nil
	})
	return err
}

// learn takes in the styles, lists and notes that a part defines.
func (d *docx) learn(part *node) {
	for style := range part.all("style") {
		d.styles[style.attr("styleId")] = style
	}
	for kind := range part.all("abstractNum") {
		for level := range kind.all("lvl") {
			d.levels[listLevel{kind.attr("abstractNumId"), level.number("ilvl", 0)}] = level
		}
	}
	for list := range part.all("num") {
		d.lists[list.attr("numId")] = list.child("abstractNumId").attr("val")
		for level := range list.all("lvlOverride") {
			if start := level.child("startOverride"); start != nil {
				d.starts[listLevel{list.attr("numId"), level.number("ilvl", 0)}] = start.number("val", 1)
			}
		}
	}
	for _, kind := range []string{"footnote", "endnote"} {
		for note := range part.all(kind) {
			d.notes[[2]string{kind + "Reference", note.attr("id")}] = note
		}
	}
}

// isDeleted tells what was removed while changes were tracked, and a second copy of a drawing.
func isDeleted(n *node) bool {
	return n.name == "del" || n.name == "moveFrom" || n.name == "Fallback" ||
		n.child("trPr", "del") != nil || n.child("tcPr", "cellDel") != nil
}

func (d *docx) write(n *node, l look) {
	if isDeleted(n) || d.out.full() {
		return
	}
	switch n.name {
	case "pPr", "rPr":
	case "t":
		d.out.write(n.content(), l)
	case "oMath":
		d.out.write(formulaText(n, d.goneFromFormula), look{hidden: l.hidden})
	case "object":
		d.out.write(layout.Lost, l)
	case "inline":
		d.writePicture(n, l)
	case "tab":
		d.out.write("\t", look{hidden: l.hidden})
	case "br", "cr":
		d.out.endLine()
	case "noBreakHyphen":
		d.out.write("-", l)
	case "sym":
		if code, err := strconv.ParseUint(n.attr("char"), 16, 16); err == nil {
			l.font = cmp.Or(n.attr("font"), "Symbol")
			d.out.write(string(rune(code)), l)
		}
	case "footnoteReference", "endnoteReference":
		key := [2]string{n.name, n.attr("id")}
		if note := d.notes[key]; note != nil {
			delete(d.notes, key)
			d.out.note(func() { d.writeChildren(note, look{}) })
		}
	case "r":
		d.writeChildren(n, d.runLook(n, l))
	case "p":
		d.writeParagraph(n)
	case "tr":
		d.writeRow(n)
	default:
		d.writeChildren(n, l)
	}
}

func (d *docx) writeChildren(n *node, l look) {
	for _, child := range n.children {
		d.write(child, l)
	}
}

// writePicture marks a picture that is no taller than a formula.
func (d *docx) writePicture(n *node, l look) {
	const tallest = 30 * 12700 // in EMU, of which a point has 12,700
	if !d.out.book && n.child("extent").number("cy", tallest) < tallest {
		d.out.write(layout.Lost, l)
	}
	d.writeChildren(n, l)
}

func (d *docx) writeParagraph(n *node) {
	var l look
	item := n.child("pPr", "numPr")
	for _, style := range d.lineage(n.child("pPr", "pStyle").attr("val")) {
		l = l.withWordFormat(style.child("rPr"))
		item = cmp.Or(n.child("pPr", "numPr"), style.child("pPr", "numPr"), item)
	}
	// A paragraph whose mark is deleted or hidden runs on into the next.
	mark := n.child("pPr", "rPr")
	marked := l.withWordFormat(mark)
	runsOn := mark.child("del") != nil || mark.child("moveFrom") != nil || marked.hidden
	if !runsOn {
		d.out.write(d.label(item), look{bold: marked.bold, struck: marked.struck})
	}
	d.writeChildren(n, l)
	if !runsOn {
		d.out.endLine()
	}
}

func (d *docx) writeRow(n *node) {
	if d.out.book {
		d.writeChildren(n, look{})
		return
	}
	cells := make([][]layout.Line, min(max(n.child("trPr", "gridBefore").number("val", 0), 0), maxRowCells))
	for cell := range n.all("tc") {
		if !isDeleted(cell) && len(cells) <= maxRowCells {
			lines := d.out.apart(func() { d.writeChildren(cell, look{}) })
			cells = append(cells, spanned(lines, cell.child("tcPr", "gridSpan").number("val", 1))...)
		}
	}
	d.out.row(cells)
}

// lineage lists a style after those that it is based on.
func (d *docx) lineage(id string) []*node {
	var styles []*node
	for style := d.styles[id]; style != nil && len(styles) < maxAncestors; style = d.styles[style.child("basedOn").attr("val")] {
		styles = append(styles, style)
	}
	slices.Reverse(styles)
	return styles
}

func (d *docx) runLook(run *node, l look) look {
	// A run of a formula has two sets of properties under one name.
	for _, format := range run.children {
		if format.name != "rPr" {
			continue
		}
		for _, style := range d.lineage(format.child("rStyle").attr("val")) {
			l = l.withWordFormat(style.child("rPr"))
		}
		l = l.withWordFormat(format)
	}
	return l
}

func (d *docx) goneFromFormula(n *node) bool {
	l := d.runLook(n, look{})
	return isDeleted(n) || l.hidden || l.struck
}

// withWordFormat lays a run's properties over a look.
func (l look) withWordFormat(format *node) look {
	if format == nil {
		return l
	}
	for _, setting := range format.children[:min(len(format.children), maxLookUp)] {
		value := setting.attr("val")
		on := !slices.Contains([]string{"0", "false", "off", "none"}, value)
		switch setting.name {
		case "b":
			l.bold = on
		case "u":
			l.underlined = on
		case "vanish":
			l.hidden = on
		case "strike":
			l.struck = on
		case "dstrike":
			l.struck = on || l.struck && format.child("strike") != nil
		case "rFonts":
			l.font = cmp.Or(setting.attr("hAnsi"), setting.attr("ascii"), l.font)
		case "vertAlign":
			l.script = map[string]layout.Script{"superscript": layout.Superscript, "subscript": layout.Subscript}[value]
		}
	}
	// Text pasted from a web page is only shifted up or down.
	const clearShift = 4 // in half-points
	switch shift := format.child("position").number("val", 0); {
	case l.script != layout.Baseline:
	case shift >= clearShift:
		l.script = layout.Superscript
	case shift <= -clearShift || shift < 0 && format.child("sz") != nil:
		l.script = layout.Subscript
	}
	return l
}

// firstLabels has the first label of each of Word's styles of numbering but the decimal.
var firstLabels = map[string]string{"lowerLetter": "a", "upperLetter": "A", "russianLower": "а", "russianUpper": "А", "upperRoman": "I"}

// label is what Word prints before a list item.
func (d *docx) label(item *node) string {
	at := listLevel{item.child("numId").attr("val"), item.child("ilvl").number("val", 0)}
	if at.list == "" || at.list == "0" {
		return ""
	}
	level := d.levels[listLevel{d.lists[at.list], at.level}]
	number := cmp.Or(d.starts[at], level.child("start").number("val", 1)) + d.counts[at]
	d.counts[at]++
	delete(d.counts, listLevel{at.list, at.level + 1})

	style := level.child("numFmt").attr("val")
	switch style {
	case "none":
		return ""
	case "bullet", "":
		return "• "
	}
	// The pattern is like "%1.%2)". The numbers of the outer levels are left out.
	before, after, _ := strings.Cut(level.child("lvlText").attr("val"), "%"+strconv.Itoa(at.level+1))
	before, _, _ = strings.Cut(before, "%")
	return before + itemLabel(number, firstLabels[style]) + after + " "
}
