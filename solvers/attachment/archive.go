package attachment

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/task"
)

// archive is an office file: a zip of XML parts. It counts what has been
// unpacked, so that the limits hold for the whole file.
type archive struct {
	parts    map[string]*zip.File
	unpacked uint64
	// held and elements count the bytes and the nodes that were not dropped.
	held, elements int
	dropped        int
}

func openArchive(data []byte) (*archive, error) {
	// Counted before the directory is parsed, which takes memory for each entry.
	if bytes.Count(data, []byte("PK\x01\x02")) > maxEntries {
		return nil, task.Refuse("files.too-many-parts", task.Args{"Limit": maxEntries})
	}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged()
	}
	parts := make(map[string]*zip.File, len(reader.File))
	for _, file := range reader.File {
		parts[file.Name] = file
	}
	return &archive{parts: parts}, nil
}

func (a *archive) has(name string) bool { return a.parts[name] != nil }

// open returns a part whose reading fails with a refusal once too much is held.
func (a *archive) open(name string) (io.ReadCloser, error) {
	file := a.parts[name]
	if file == nil {
		return nil, damaged()
	}
	// The zip package fails a part that is longer than it claims to be.
	if file.UncompressedSize64 > maxUnpacked-a.unpacked {
		return nil, unpacksTooBig(maxUnpacked)
	}
	a.unpacked += file.UncompressedSize64
	reader, err := file.Open()
	if err != nil {
		return nil, damaged()
	}
	return &heldReader{ReadCloser: reader, archive: a}, nil
}

type heldReader struct {
	io.ReadCloser
	archive *archive
	// attributes counts those of the last tag, which the decoder would hold all at once.
	attributes int
}

func (r *heldReader) Read(p []byte) (int, error) {
	n, err := r.ReadCloser.Read(p)
	if r.archive.held += n; r.archive.held > maxHeld {
		return 0, unpacksTooBig(maxHeld)
	}
	tag := bytes.LastIndexByte(p[:n], '<')
	if tag >= 0 {
		r.attributes = 0
	}
	if r.attributes += bytes.Count(p[tag+1:n], []byte("=")); r.attributes > maxElements {
		return 0, tooComplex(maxElements)
	}
	return n, err
}

func (a *archive) read(name string) ([]byte, error) {
	part, err := a.open(name)
	if err != nil {
		return nil, err
	}
	defer part.Close()
	data, err := io.ReadAll(part)
	if err != nil {
		return nil, refusalOrDamaged(err)
	}
	return data, nil
}

func refusalOrDamaged(err error) error {
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		return refusal
	}
	return damaged()
}

// isOpenDocument tells "text" from "spreadsheet". Templates count too.
func (a *archive) isOpenDocument(kind string) bool {
	mime, err := a.read("mimetype")
	return err == nil && bytes.HasPrefix(mime, []byte("application/vnd.oasis.opendocument."+kind))
}

// node is an XML element, or a stretch of text if it has no name. Names are
// kept without their namespaces. A nil node is empty, so look-ups chain.
type node struct {
	name     string
	text     string
	attrs    []xml.Attr
	children []*node
}

// parse returns a part's root element.
func (a *archive) parse(name string) (*node, error) { return a.stream(name, "", nil) }

// stream parses a part, but hands each outermost element named item to visit,
// with those that it is inside, and then drops it.
func (a *archive) stream(name, item string, visit func(item *node, parents []*node) error) (*node, error) {
	return a.streamAny(name, []string{item}, visit)
}

// streamAny is stream for items of several names.
func (a *archive) streamAny(name string, items []string, visit func(item *node, parents []*node) error) (*node, error) {
	part, err := a.open(name)
	if err != nil {
		return nil, err
	}
	defer part.Close()
	decoder := xml.NewDecoder(part)
	open := []*node{{}}
	// These are as they were before the item that is open.
	var depth, elements int
	var offset int64
	for {
		before := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return open[0].firstElement()
		} else if err != nil {
			return nil, refusalOrDamaged(err)
		}
		current := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			child := &node{name: token.Name.Local, attrs: settings(token.Attr)}
			if slices.Contains(items, child.name) && depth == 0 {
				depth, elements, offset = len(open), a.elements, before
			} else {
				current.children = append(current.children, child)
			}
			open = append(open, child)
			a.elements += 1 + len(token.Attr)/4
		case xml.EndElement:
			if open = open[:len(open)-1]; len(open) == depth {
				if err := visit(current, open); err != nil {
					return nil, err
				}
				a.dropped += a.elements - elements
				depth, a.elements, a.held = 0, elements, a.held-int(decoder.InputOffset()-offset)
			}
		case xml.CharData:
			current.children = append(current.children, &node{text: string(token)})
			a.elements++
		}
		if a.dropped > maxDropped {
			return nil, tooComplex(maxDropped)
		}
		if a.elements > maxElements || len(open) > maxDepth+1 {
			return nil, tooComplex(maxElements)
		}
	}
}

func tooComplex(elements int) error {
	return task.Refuse("files.too-complex", task.Args{"Elements": elements, "Depth": maxDepth})
}

func (n *node) firstElement() (*node, error) {
	for _, child := range n.children {
		if child.name != "" {
			return child, nil
		}
	}
	return nil, damaged()
}

// A style is looked up again for each cell or paragraph that has it, so a
// look-up sees only so many attributes or children, and so much of a value.
// Real settings are far smaller.
const maxLookUp, maxSetting = 100, 500

func settings(attrs []xml.Attr) []xml.Attr {
	attrs = attrs[:min(len(attrs), maxLookUp)]
	for i, attr := range attrs {
		if len(attr.Value) > maxSetting {
			attrs[i].Value = strings.ToValidUTF8(attr.Value[:maxSetting], "")
		}
	}
	return attrs
}

// parseOptional returns nil for a part that is absent.
func (a *archive) parseOptional(name string) (*node, error) {
	if !a.has(name) {
		return nil, nil
	}
	return a.parse(name)
}

func (n *node) attr(name string) string {
	if n != nil {
		for _, attr := range n.attrs {
			if attr.Name.Local == name {
				return attr.Value
			}
		}
	}
	return ""
}

// number reads a whole attribute. One that overflows comes out as the largest int.
func (n *node) number(name string, absent int) int {
	value, err := strconv.Atoi(n.attr(name))
	if errors.Is(err, strconv.ErrSyntax) {
		return absent
	}
	return value
}

// child follows a path of names, taking the first match at each step.
func (n *node) child(path ...string) *node {
	if n == nil || len(path) == 0 {
		return n
	}
	for _, child := range n.children[:min(len(n.children), maxLookUp)] {
		if child.name == path[0] {
			return child.child(path[1:]...)
		}
	}
	return nil
}

// all yields the elements of a name at any depth, but not those inside them.
func (n *node) all(name string) iter.Seq[*node] {
	return func(yield func(*node) bool) { n.walk(name, yield) }
}

func (n *node) walk(name string, yield func(*node) bool) bool {
	if n == nil {
		return true
	}
	for _, child := range n.children {
		if child.name == name && !yield(child) || child.name != name && !child.walk(name, yield) {
			return false
		}
	}
	return true
}

// content is all the text inside an element.
func (n *node) content() string {
	var text []byte
	for part := range n.all("") {
		text = append(text, part.text...)
	}
	return string(text)
}
