package attachment

import (
	"path"
	"strings"
)

// odt writes out the body of a LibreOffice document.
type odt struct {
	out     *page
	file    *archive
	scripts map[string]script
	lists   map[string]*node
	// counts has the items so far of the latest list of each style and level.
	counts map[listLevel]int
}

// odtPlace is what an element inherits from those round it.
type odtPlace struct {
	script      script
	list        listLevel
	inParagraph bool
}

func writeODT(out *page, file *archive) error {
	content, err := file.parse("content.xml")
	if err != nil {
		return err
	}
	styles, err := file.parseOptional("styles.xml")
	if err != nil {
		return err
	}
	o := odt{out: out, file: file, scripts: map[string]script{}, lists: map[string]*node{}, counts: map[listLevel]int{}}
	for _, part := range []*node{styles, content} {
		for style := range part.all("style") {
			o.scripts[style.attr("name")] = scriptAt(style.child("text-properties").attr("text-position"))
		}
		for style := range part.all("list-style") {
			o.lists[style.attr("name")] = style
		}
	}
	body := content.child("body")
	if body == nil {
		return damaged()
	}
	return o.write(body, odtPlace{})
}

// scriptAt reads a position such as "super 58%" or "-33% 58%".
func scriptAt(position string) script {
	switch {
	case position == "" || position[0] == '0':
		return baseline
	case position[0] == '-' || strings.HasPrefix(position, "sub"):
		return subscript
	}
	return superscript
}

func (o *odt) write(n *node, at odtPlace) error {
	switch n.name {
	case "":
		if at.inParagraph {
			o.out.write(strings.ReplaceAll(n.text, "\n", " "), at.script)
		}
	case "tracked-changes", "annotation", "note", "title", "desc":
		return nil
	case "object":
		return o.writeFormula(n.attr("href"))
	case "object-ole":
		o.out.write(lostObject, baseline)
	case "s":
		o.out.write(" ", at.script)
	case "tab":
		o.out.write("\t", baseline)
	case "line-break":
		o.out.write("\n", baseline)
	case "span":
		if s := o.scripts[n.attr("style-name")]; s != baseline {
			at.script = s
		}
	case "p", "h":
		at.inParagraph = true
	case "list":
		if at.list.level++; n.attr("style-name") != "" {
			at.list.list = n.attr("style-name")
		}
		if n.attr("continue-numbering") != "true" && n.attr("continue-list") == "" {
			delete(o.counts, at.list)
		}
	case "list-item":
		if n.child("p") != nil || n.child("h") != nil {
			o.out.write(o.label(at.list), baseline)
		}
	}
	for _, child := range n.children {
		if err := o.write(child, at); err != nil {
			return err
		}
	}
	switch n.name {
	case "p", "h":
		o.out.endLine('\n', false)
	case "table-cell":
		o.out.endLine('\t', true)
	case "table-row":
		o.out.endLine('\n', true)
	}
	return nil
}

// writeFormula reads an embedded object, which is a folder of the archive.
func (o *odt) writeFormula(folder string) error {
	object, err := o.file.parseOptional(path.Join("./", folder, "content.xml"))
	if object != nil && object.name == "math" {
		o.out.write(formulaText(object), baseline)
	} else {
		o.out.write(lostObject, baseline)
	}
	return err
}

// label is what LibreOffice prints before a list item.
func (o *odt) label(at listLevel) string {
	o.counts[at]++
	if style := o.lists[at.list]; style != nil {
		for _, level := range style.children[:min(len(style.children), maxLookUp)] {
			if level.name == "list-level-style-number" && level.number("level", 0) == at.level {
				first, _, _ := strings.Cut(level.attr("num-format"), ",")
				number := level.number("start-value", 1) + o.counts[at] - 1
				return level.attr("num-prefix") + itemLabel(number, first) + level.attr("num-suffix") + " "
			}
		}
	}
	return "• "
}
