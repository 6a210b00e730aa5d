package attachment

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/attachment/layout"
)

// odt writes out the body of a LibreOffice document.
type odt struct {
	out           *writer
	file          *archive
	styles, lists map[string]*node
	// counts has the items so far of the latest list of each style and level.
	counts map[listLevel]int
	// deletions has the ids of the tracked deletions, and deleting is that of the one that is open.
	deletions map[string]bool
	deleting  string
	// err is the first failure to read an embedded object.
	err error
}

// odtPlace is what an element inherits from those round it.
type odtPlace struct {
	look
	list        listLevel
	inParagraph bool
}

func writeODT(out *writer, file *archive) error {
	o := odt{
		out: out, file: file, styles: map[string]*node{}, lists: map[string]*node{},
		counts: map[listLevel]int{}, deletions: map[string]bool{},
	}
	styles, err := file.parseOptional("styles.xml")
	if err != nil {
		return err
	}
	o.learn(styles)
	// Each of these is dropped once it is written, so a book takes little memory.
	items := []string{"automatic-styles", "tracked-changes", "p", "h", "list", "table"}
	_, err = file.streamAny("content.xml", items, func(item *node, parents []*node) error {
		if item.name == "automatic-styles" || item.name == "tracked-changes" {
			o.learn(item)
		} else if !slices.ContainsFunc(parents, isHiddenPart) {
			o.write(item, odtPlace{})
		}
		return o.err
	})
	return err
}

// learn takes in the styles and the tracked changes that a part defines.
func (o *odt) learn(part *node) {
	for style := range part.all("style") {
		o.styles[style.attr("name")] = style
	}
	for style := range part.all("list-style") {
		o.lists[style.attr("name")] = style
	}
	for change := range part.all("changed-region") {
		o.deletions[change.attr("id")] = change.child("deletion") != nil
	}
}

// isHiddenPart tells a hidden section or row, and text that is not part of the page.
func isHiddenPart(n *node) bool {
	return slices.Contains([]string{"annotation", "title", "desc", "hidden-text", "note-citation"}, n.name) ||
		n.name == "section" && (n.attr("display") == "none" || n.attr("is-hidden") == "true") ||
		n.name == "table-row" && n.attr("visibility") == "collapse" ||
		n.name == "p" && n.child("hidden-paragraph").attr("is-hidden") == "true"
}

func (o *odt) write(n *node, at odtPlace) {
	if isHiddenPart(n) || o.out.full() {
		return
	}
	switch n.name {
	case "":
		if at.inParagraph {
			o.writeText(strings.ReplaceAll(n.text, "\n", " "), at.look)
		}
	case "change-start":
		if id := n.attr("change-id"); o.deletions[id] {
			o.deleting = id
		}
	case "change-end":
		if n.attr("change-id") == o.deleting {
			o.deleting = ""
		}
	case "note":
		o.out.note(func() { o.writeChildren(n, odtPlace{}) })
	case "frame":
		o.writeFrame(n, at)
	case "s":
		o.writeText(" ", at.look)
	case "tab":
		o.writeText("\t", look{hidden: at.hidden})
	case "line-break":
		o.out.endLine()
	case "span":
		at.look = o.styled(at.look, n.attr("style-name"), maxAncestors)
		o.writeChildren(n, at)
	case "p", "h":
		o.writeChildren(n, odtPlace{look: o.styled(look{}, n.attr("style-name"), maxAncestors), inParagraph: true})
		if o.deleting == "" {
			o.out.endLine()
		}
	case "list":
		at.list = listLevel{cmp.Or(n.attr("style-name"), at.list.list), at.list.level + 1}
		if n.attr("continue-numbering") != "true" && n.attr("continue-list") == "" {
			delete(o.counts, at.list)
		}
		o.writeChildren(n, at)
	case "list-item":
		if first := cmp.Or(n.child("p"), n.child("h")); first != nil {
			l := o.styled(look{}, first.attr("style-name"), maxAncestors)
			o.writeText(o.label(at.list, n), look{bold: l.bold, hidden: l.hidden, struck: l.struck})
		}
		o.writeChildren(n, at)
	case "table-row":
		o.writeRow(n)
	default:
		o.writeChildren(n, at)
	}
}

func (o *odt) writeText(text string, l look) {
	if o.deleting == "" {
		o.out.write(text, l)
	}
}

func (o *odt) writeChildren(n *node, at odtPlace) {
	for _, child := range n.children {
		o.write(child, at)
	}
}

func (o *odt) writeRow(n *node) {
	if o.out.book {
		o.writeChildren(n, odtPlace{})
		return
	}
	var cells [][]layout.Line
	for _, cell := range n.children {
		if strings.HasSuffix(cell.name, "table-cell") && len(cells) <= maxRowCells {
			lines := o.out.apart(func() { o.writeChildren(cell, odtPlace{}) })
			cells = append(cells, lines)
			for range min(cell.number("number-columns-repeated", 1), maxRowCells) - 1 {
				if !o.out.full() {
					cells, o.out.size = append(cells, lines), o.out.size+len(layout.Page{Lines: lines}.Text())
				}
			}
		}
	}
	o.out.row(cells)
}

// writeFrame reads a formula, which is a folder of the archive, and marks a picture that may be one.
func (o *odt) writeFrame(n *node, at odtPlace) {
	const tallest = 30 // in points
	plain := look{hidden: at.hidden, struck: at.struck}
	formula := n.child("object", "math")
	if folder := n.child("object").attr("href"); folder != "" && o.err == nil {
		formula, o.err = o.file.parseOptional(path.Join("./", folder, "content.xml"))
	}
	switch {
	case formula != nil && formula.name == "math":
		o.writeText(formulaText(formula, neverGone), plain)
	case n.child("object") != nil, n.child("object-ole") != nil,
		n.child("image") != nil && n.attr("anchor-type") == "as-char" && points(n.attr("height")) < tallest && !o.out.book:
		o.writeText(layout.Lost, plain)
	default:
		o.writeChildren(n, odtPlace{})
	}
}

// points reads a length such as "0.6cm".
func points(length string) float64 {
	unit := strings.TrimLeft(length, "0123456789.")
	number, _ := strconv.ParseFloat(strings.TrimSuffix(length, unit), 64) // no length is as good as none
	return number * map[string]float64{"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}[unit]
}

// styled lays a style, and so many of those that it is based on, over a look.
func (o *odt) styled(l look, name string, ancestors int) look {
	style := o.styles[name]
	if style == nil || ancestors == 0 {
		return l
	}
	l = o.styled(l, style.attr("parent-style-name"), ancestors-1)
	format := style.child("text-properties")
	if format == nil {
		return l
	}
	for _, setting := range format.attrs {
		switch value := setting.Value; setting.Name.Local {
		case "font-weight":
			l.bold = value == "bold" || value == "700"
		case "text-underline-style":
			l.underlined = value != "none"
		case "text-overline-style":
			l.overlined = value != "none"
		case "text-line-through-style":
			l.struck = value != "none"
		case "display":
			l.hidden = value == "none"
		case "font-name", "font-family":
			l.font = strings.TrimRight(value, "0123456789") // a second face of a font is Symbol1
		case "text-position":
			l.script = scriptAt(value)
		}
	}
	return l
}

// scriptAt reads a position such as "super 58%" or "-33% 58%".
func scriptAt(position string) layout.Script {
	switch {
	case position == "" || position[0] == '0':
		return layout.Baseline
	case position[0] == '-' || strings.HasPrefix(position, "sub"):
		return layout.Subscript
	}
	return layout.Superscript
}

// label is what LibreOffice prints before a list item.
func (o *odt) label(at listLevel, item *node) string {
	o.counts[at]++
	if style := o.lists[at.list]; style != nil {
		for _, level := range style.children[:min(len(style.children), maxLookUp)] {
			if level.name == "list-level-style-number" && level.number("level", 0) == at.level {
				first, _, _ := strings.Cut(level.attr("num-format"), ",")
				start := level.number("start-value", 1)
				number := item.number("start-value", start+o.counts[at]-1)
				o.counts[at] = number - start + 1
				return level.attr("num-prefix") + itemLabel(number, first) + level.attr("num-suffix") + " "
			}
		}
	}
	return "• "
}
