package attachment

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"

	"egebot/solvers/task"
)

// archive is an office file: a zip of XML parts. It counts what has been
// unpacked, so that the limits hold for the whole file.
type archive struct {
	parts    map[string]*zip.File
	unpacked uint64
	elements int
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

func (a *archive) read(name string) ([]byte, error) {
	file := a.parts[name]
	if file == nil {
		return nil, damaged()
	}
	// The zip package fails a part that is longer than it claims to be.
	if file.UncompressedSize64 > maxUnpacked-a.unpacked {
		return nil, task.Refuse("files.unpacks-too-big", task.Args{"Megabytes": maxUnpacked / megabyte})
	}
	a.unpacked += file.UncompressedSize64
	reader, err := file.Open()
	if err != nil {
		return nil, damaged()
	}
	defer reader.Close()
	data, err := io.ReadAll(reader)
	if err != nil {
		return nil, damaged()
	}
	return data, nil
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
func (a *archive) parse(name string) (*node, error) {
	data, err := a.read(name)
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	open := []*node{{}}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, damaged()
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			child := &node{name: token.Name.Local, attrs: settings(token.Attr)}
			parent.children = append(parent.children, child)
			open = append(open, child)
			a.elements += 1 + len(token.Attr)/4
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			parent.children = append(parent.children, &node{text: string(token)})
			a.elements++
		}
		if a.elements > maxElements || len(open) > maxDepth+1 {
			return nil, task.Refuse("files.too-complex", task.Args{"Elements": maxElements, "Depth": maxDepth})
		}
	}
	for _, root := range open[0].children {
		if root.name != "" {
			return root, nil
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
