package attachment

import (
	"bufio"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"egebot/solvers/attachment/ink"
	"egebot/solvers/attachment/layout"
	"egebot/solvers/attachment/program"
	"egebot/solvers/task"
)

// No one of poppler's programs tells enough. pdftotext has each word's box,
// pdftohtml the fonts of stretches of words, and pdftoppm the rules and drawings.

const (
	// unitsInPoint sets the unit of length on a PDF's sheet.
	unitsInPoint = 12
	// zoom is the most that pdftohtml takes. It gives whole numbers only.
	zoom = 3
)

// span is a stretch of a line in one font.
type span struct {
	box    image.Rectangle
	size   int
	family string
	bold   bool
	white  bool
}

// pdfPage is a page's text layer.
type pdfPage struct {
	layout.Sheet
	spans []span
}

// textLayer lists the words that a reader of the PDF sees.
func textLayer(ctx context.Context, data []byte) ([]pdfPage, error) {
	// One page past the limit shows that the limit is passed.
	last := strconv.Itoa(maxPages + 1)
	fonts, err := program.Output(ctx, data, "pdftohtml", "-q", "-xml", "-i", "-nodrm", "-stdout",
		"-zoom", strconv.Itoa(zoom), "-l", last, "-", "-")
	if err != nil {
		return nil, err
	}
	sheets := readSpans(fonts)
	if len(sheets) > maxPages {
		return nil, task.Refuse("files.too-many-pages", task.Args{"Limit": maxPages})
	}
	boxes, err := program.Output(ctx, data, "pdftotext", "-q", "-bbox", "-enc", "UTF-8", "-l", last, "-", "-")
	if err != nil {
		return nil, err
	}
	page, count := -1, 0
	for n := range tagsOf(boxes, "word") {
		if n.name == "page" {
			page, count = page+1, 0
		}
		if n.name != "word" || page < 0 || page >= len(sheets) {
			continue
		}
		if count++; count > maxWords || len(sheets[page].spans) > maxWords {
			return nil, task.Refuse("files.too-many-words", task.Args{"Limit": maxWords})
		}
		box := image.Rect(length(n, "xMin", 1), length(n, "yMin", 1), length(n, "xMax", 1), length(n, "yMax", 1))
		if word, seen := placeWord(n.text, box, sheets[page].spans); seen {
			sheets[page].Words = append(sheets[page].Words, word)
		}
	}
	return sheets, nil
}

func readSpans(listing string) (sheets []pdfPage) {
	fonts := map[string]*node{}
	for n := range tagsOf(listing, "text") {
		size := image.Pt(length(n, "width", zoom), length(n, "height", zoom))
		switch {
		case n.name == "page":
			sheets = append(sheets, pdfPage{Sheet: layout.Sheet{Size: size}})
		case n.name == "fontspec":
			fonts[n.attr("id")] = n
		case n.name == "text" && len(sheets) > 0 && strings.TrimSpace(n.text) != "":
			font, corner := fonts[n.attr("font")], image.Pt(length(n, "left", zoom), length(n, "top", zoom))
			page := &sheets[len(sheets)-1]
			page.spans = append(page.spans, span{
				box: image.Rectangle{corner, corner.Add(size)}, size: length(font, "size", zoom),
				family: font.attr("family"), bold: n.child("b") != nil, white: font.attr("color") == "#ffffff",
			})
		}
	}
	return sheets
}

// length reads an attribute that has so many units in a point.
func length(n *node, name string, inPoint float64) int {
	const longest = 1e6
	value, _ := strconv.ParseFloat(n.attr(name), 64) // poppler prints only numbers here
	return int(max(-longest, min(value*unitsInPoint/inPoint, longest)))
}

// tagsOf yields the elements of one of poppler's listings. The leaf comes with
// its text and the tags inside it, and any other with its attributes alone.
func tagsOf(listing, leaf string) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		// A broken font can put into the text what XML forbids.
		decoder := xml.NewDecoder(strings.NewReader(strings.Map(func(r rune) rune {
			if r < ' ' && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF {
				return '\uFFFD'
			}
			return r
		}, listing)))
		decoder.Strict = false
		var open *node
		for token, err := decoder.RawToken(); err == nil; token, err = decoder.RawToken() {
			switch token := token.(type) {
			case xml.StartElement:
				if n := (&node{name: token.Name.Local, attrs: token.Attr}); open != nil {
					open.children = append(open.children, n)
				} else if n.name == leaf {
					open = n
				} else if !yield(n) {
					return
				}
			case xml.CharData:
				if open != nil {
					open.text += string(token)
				}
			case xml.EndElement:
				if done := open; token.Name.Local == leaf && done != nil {
					if open = nil; !yield(done) {
						return
					}
				}
			}
		}
	}
}

// placeWord gives a word its span's font. A word with no span is the unseen text
// that a scanner's own recognition has laid under a scan. A label that is turned
// on its side keeps its place, but has no text.
func placeWord(text string, box image.Rectangle, spans []span) (layout.Word, bool) {
	var best *span
	distance := func(s *span) int { return max(s.box.Min.Y-box.Min.Y, box.Min.Y-s.box.Min.Y) }
	start := box.Min.X + min(box.Dx()/2, 2*unitsInPoint)
	for i := range spans {
		s := &spans[i]
		if s.box.Min.X <= start && start < s.box.Max.X && s.box.Overlaps(box) && (best == nil || distance(s) < distance(best)) {
			best = s
		}
	}
	if best == nil && box.Dy() > box.Dx() && utf8.RuneCountInString(text) > 1 {
		return layout.Word{Left: box.Min.X, Right: box.Max.X, Baseline: box.Max.Y - box.Dy()/5, Size: box.Dy() * 9 / 10}, true
	}
	if best == nil || best.size < 3*unitsInPoint || text == "" {
		return layout.Word{}, false
	}
	// The box of a mathematical font is several lines tall, and pdftohtml has cut it down.
	tall := box
	if box.Dy() > best.size*3/2 {
		tall = best.box
	}
	font := ""
	if family := strings.ToLower(best.family); strings.Contains(family, "wingdings") {
		font = "wingdings"
	} else if isSymbolCode(text) && symbolFamily.MatchString(family) {
		font = "symbol"
	}
	const descent = 23 // per cent of a box, in most fonts
	return layout.Word{
		Text: inFont(text, font), Left: box.Min.X, Right: box.Max.X, Baseline: tall.Max.Y - tall.Dy()*descent/100,
		Size: best.size, Bold: best.bold,
	}, true
}

var symbolFamily = regexp.MustCompile(`(^|\+)symbol(mt)?$`)

// isSymbolCode tells a sign that came out as the Latin-1 character of its code. The font has none of these.
func isSymbolCode(text string) bool {
	return strings.Trim(text, "£³¹º´ÙÚØÎÏÞÛÅÇÈ") == ""
}

// render hands each page to visit as a grey picture. The options choose the pages and their scale.
func render(ctx context.Context, data []byte, visit func(*image.Gray), options ...string) error {
	return program.Run(ctx, data, func(output io.Reader) error {
		for pictures := bufio.NewReader(output); ; {
			if _, err := pictures.Peek(1); errors.Is(err, io.EOF) {
				return nil
			}
			var width, height int
			if _, err := fmt.Fscanf(pictures, "P5\n%d %d\n255\n", &width, &height); err != nil || width*height > maxPixels {
				return damaged()
			}
			grey := image.NewGray(image.Rect(0, 0, width, height))
			if _, err := io.ReadFull(pictures, grey.Pix); err != nil {
				return damaged()
			}
			visit(grey)
		}
	}, "pdftoppm", slices.Concat([]string{"-q", "-gray"}, options, []string{"-"})...)
}

var statedWidth = regexp.MustCompile(`/Width\s+(\d+)\s*[/>]`)

// withTrueWidths gives each JPEG of a PDF the width that it has. Viewers go by the
// picture itself, but poppler shears one whose width is stated wrongly into noise.
func withTrueWidths(data []byte) []byte {
	const longestHead = 400
	var mended []byte
	done := 0
	for at := 0; ; {
		found := bytes.Index(data[at:], []byte("\n\xff\xd8\xff"))
		if found < 0 {
			break
		}
		from := max(at, at+found-longestHead)
		at += found + 1
		from += max(0, bytes.LastIndex(data[from:at], []byte(" obj")))
		place := statedWidth.FindSubmatchIndex(data[from:at])
		if place == nil {
			continue
		}
		size, err := jpeg.DecodeConfig(bytes.NewReader(data[at:min(len(data), at+4096)]))
		if width := fmt.Sprintf("%-*d", place[3]-place[2], size.Width); err == nil && width != string(data[from+place[2]:from+place[3]]) {
			mended, done = append(append(mended, data[done:from+place[2]]...), width...), from+place[3]
		}
	}
	if mended == nil {
		return data
	}
	return append(mended, data[done:]...)
}

// scaledBox takes a box to other units.
func scaledBox(box image.Rectangle, scale float64) image.Rectangle {
	at := func(p image.Point) image.Point { return image.Pt(int(float64(p.X)*scale), int(float64(p.Y)*scale)) }
	return image.Rectangle{at(box.Min), at(box.Max)}
}

func scaledGrid(grid ink.Grid, scale float64) ink.Grid {
	for _, places := range [][]int{grid.Columns, grid.Rows} {
		for i := range places {
			places[i] = int(float64(places[i]) * scale)
		}
	}
	return grid
}
