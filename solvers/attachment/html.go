package attachment

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"

	"egebot/solvers/attachment/layout"
	"egebot/solvers/task"
)

var webPageStart = regexp.MustCompile(`(?is)^\s*(<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(!doctype html|html|head|body|meta|div|p|table)[\s>]`)

// isWebPage tells a page that a browser or an editor has saved.
func isWebPage(data []byte) bool {
	return webPageStart.MatchString(decode(data[:min(len(data), 2048)]))
}

var (
	// unseenTags hold no text of the page, or only a site's own.
	unseenTags = strings.Fields("head script style noscript template svg iframe nav footer aside button select textarea del s strike")
	blockTags  = strings.Fields(`p div h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table caption pre blockquote center
		section article main header hr`)
	spaces = regexp.MustCompile(`[ \t\r\n\f]+`)
)

// webPage writes out the text that a browser shows.
type webPage struct {
	out *writer
	// spaced is set if the open line ends in a space.
	spaced bool
}

// webPlace is what an element inherits from those round it.
type webPlace struct {
	look
	preformatted bool
}

func writeHTML(out *writer, data []byte) error {
	if err := checkMarkup(data); err != nil {
		return err
	}
	// A page names its own encoding, unless it is the usual one.
	if !utf8.Valid(data) {
		encoding, _, _ := charset.DetermineEncoding(data, "")
		data, _ = encoding.NewDecoder().Bytes(data) // what cannot be decoded becomes U+FFFD
	}
	root, err := html.Parse(bytes.NewReader(bytes.TrimPrefix(data, []byte("\uFEFF"))))
	if err != nil { // the parser fails only on markup that is nested too deep
		return task.Refuse("files.too-complex", task.Args{"Elements": maxElements, "Depth": maxPageDepth})
	}
	(&webPage{out: out}).write(asNode(root), webPlace{})
	return nil
}

// reopenedTags are those that the parser opens anew in each paragraph until they are closed.
var reopenedTags = strings.Fields("a b big code em font i nobr s small strike strong tt u")

// checkMarkup bounds the tree that a page would make, before it is made.
func checkMarkup(data []byte) error {
	const usuallyOpen = 3
	tokens := html.NewTokenizer(bytes.NewReader(data))
	tokens.SetMaxBuf(maxToken)
	open := map[string][]int{} // the weights of the tags that are open
	weight, reopened := 0, 0
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		tag, more := tokens.TagName()
		name, attributes := string(tag), 0
		for ; more; attributes++ {
			_, _, more = tokens.TagAttr()
		}
		own := 1 + attributes/4
		switch last := len(open[name]) - 1; {
		case kind == html.EndTagToken && last >= 0:
			reopened, open[name] = reopened-open[name][last], open[name][:last]
		case kind == html.EndTagToken:
		case slices.Contains(reopenedTags, name):
			weight, reopened, open[name] = weight+own, reopened+own, append(open[name], own)
		default:
			weight += own + max(0, reopened-usuallyOpen)
		}
		if weight > maxElements {
			return tooComplex(maxElements)
		}
	}
	if errors.Is(tokens.Err(), html.ErrBufferExceeded) {
		return tooMuchText(maxToken)
	}
	return nil
}

// asNode copies a page into the tree that documents and formulas are read from.
func asNode(from *html.Node) *node {
	if from.Type == html.TextNode {
		return &node{text: from.Data}
	}
	n := &node{name: cmp.Or(from.Data, "page")}
	for _, attr := range from.Attr[:min(len(from.Attr), maxLookUp)] {
		n.attrs = append(n.attrs, xml.Attr{Name: xml.Name{Local: attr.Key}, Value: attr.Val})
	}
	for child := range from.ChildNodes() {
		if child.Type == html.TextNode || child.Type == html.ElementNode {
			n.children = append(n.children, asNode(child))
		}
	}
	return n
}

// isUnseen also drops the drawn copy of a formula, which stands beside its MathML.
func isUnseen(n *node) bool {
	classes := strings.Fields(n.attr("class"))
	return slices.Contains(unseenTags, n.name) || setOr(n, "hidden", "no") != "no" ||
		n.name == "mjx-math" || slices.Contains(classes, "katex-html") || slices.Contains(classes, "MathJax_Preview") ||
		n.attr("aria-hidden") == "true" && (n.name == "nobr" || slices.Contains(classes, "mjx-math"))
}

func (p *webPage) write(n *node, at webPlace) {
	if isUnseen(n) || p.out.full() {
		return
	}
	outer := at.script
	if at.look = at.withTag(n); at.hidden || at.struck {
		return
	}
	if slices.Contains(blockTags, n.name) {
		p.out.breakLine()
		defer p.out.breakLine()
	}
	switch {
	case n.name == "":
		p.writeText(n.text, at)
	case n.name == "br":
		p.out.endLine()
	case n.name == "math":
		p.writeText(formulaText(n, neverGone), webPlace{})
	case n.name == "img":
		p.writePicture(n)
	case n.name == "tr":
		p.writeRow(n, at)
	case n.name == "ol", n.name == "ul":
		p.writeList(n, at)
	case outer != layout.Baseline && (n.name == "sup" || n.name == "sub"): // a power of a power
		inner := p.out.apart(func() { p.writeChildren(n, webPlace{}) })
		p.out.write(scripted(string(at.script), layout.Page{Lines: inner}.Text()), look{script: outer})
	default:
		at.preformatted = at.preformatted || n.name == "pre"
		p.writeChildren(n, at)
	}
}

func (p *webPage) writeChildren(n *node, at webPlace) {
	for _, child := range n.children {
		p.write(child, at)
	}
}

func (p *webPage) writeText(text string, at webPlace) {
	if at.preformatted {
		for line := range strings.Lines(text) {
			p.out.write(strings.TrimSuffix(line, "\n"), at.look)
			if strings.HasSuffix(line, "\n") {
				p.out.endLine()
			}
		}
		return
	}
	if len(text) <= p.out.limit {
		text = spaces.ReplaceAllString(text, " ")
	}
	if p.spaced || !p.out.begun {
		text = strings.TrimPrefix(text, " ")
	}
	if text != "" {
		p.out.write(text, at.look)
		p.spaced = strings.HasSuffix(text, " ")
	}
}

// writePicture reads a formula from its picture's description. Any other picture inside a line may be one too.
func (p *webPage) writePicture(n *node) {
	source := strings.ToLower(n.attr("class") + " " + n.attr("src"))
	isFormula := slices.Contains(strings.Fields(n.attr("class")), "tex") ||
		strings.Contains(source, "formula") || strings.Contains(source, "latex")
	if isFormula || p.out.begun {
		text := layout.Lost
		if isFormula {
			text = cmp.Or(n.attr("alt"), text)
		}
		p.writeText(text, webPlace{})
	}
}

func (p *webPage) writeRow(n *node, at webPlace) {
	var cells [][]layout.Line
	for _, cell := range n.children {
		if (cell.name == "td" || cell.name == "th") && len(cells) <= maxRowCells {
			cells = append(cells, spanned(p.out.apart(func() { p.write(cell, at) }), cell.number("colspan", 1))...)
		}
	}
	p.out.row(cells)
}

func (p *webPage) writeList(n *node, at webPlace) {
	number := n.number("start", 1)
	for _, child := range n.children {
		lines := p.out.apart(func() { p.write(child, at) })
		if child.name == "li" && len(lines) > 0 {
			label := "• "
			if number = child.number("value", number); n.name == "ol" {
				label = itemLabel(number, n.attr("type")) + ". "
			}
			lines[0].Text = label + lines[0].Text
			number++
		}
		p.out.lines = append(p.out.lines, lines...)
	}
}

// withTag lays an element's own look over the one that it inherits. Style sheets are not read.
func (l look) withTag(n *node) look {
	switch n.name {
	case "b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6":
		l.bold = true
	case "u":
		l.underlined = true
	case "sup":
		l.script = layout.Superscript
	case "sub":
		l.script = layout.Subscript
	case "font":
		l.font = cmp.Or(n.attr("face"), l.font)
	}
	for rule := range strings.SplitSeq(strings.ToLower(n.attr("style")), ";") {
		name, value, _ := strings.Cut(rule, ":")
		switch value = strings.TrimSpace(strings.TrimSuffix(value, "!important")); strings.TrimSpace(name) {
		case "display", "visibility":
			l.hidden = l.hidden || value == "none" || value == "hidden"
		case "font-weight":
			l.bold = value == "bold" || value == "700"
		case "font-family":
			l.font, _, _ = strings.Cut(value, ",")
		case "vertical-align":
			l.script = cmp.Or(map[string]layout.Script{"super": layout.Superscript, "sub": layout.Subscript}[value], l.script)
		case "text-decoration", "text-decoration-line":
			l.struck = strings.Contains(value, "line-through")
			l.underlined = strings.Contains(value, "underline")
			l.overlined = strings.Contains(value, "overline")
		}
	}
	return l
}
