package lessons

import (
	"fmt"
	"html"
	"strings"
	"sync"
	"text/template"
	"text/template/parse"

	"egebot/solvers/task"
)

const (
	headerPrefix  = "== "
	commentPrefix = "##"
)

// section is one text of a lesson file: a header line and a template below it.
type section struct {
	name   string
	file   string
	line   int // of the header
	source string

	once     sync.Once
	template *template.Template
	fault    error
}

// splitSections skips what stands before the first header, and comment lines
// at the end of a section, where they introduce the next one.
func splitSections(file, source string) []*section {
	var sections []*section
	var bodyStart, offset, number int
	for line := range strings.Lines(source) {
		number++
		offset += len(line)
		switch {
		case strings.HasPrefix(line, headerPrefix):
			name := strings.TrimSpace(line[len(headerPrefix):])
			sections = append(sections, &section{name: name, file: file, line: number})
			bodyStart = offset
		case len(sections) > 0 && !strings.HasPrefix(line, commentPrefix) && strings.TrimSpace(line) != "":
			sections[len(sections)-1].source = strings.TrimRight(source[bodyStart:offset], " \t\n")
		}
	}
	return sections
}

func (c *section) compile(store *Store) (*template.Template, error) {
	c.once.Do(func() {
		// The comment makes the template's line numbers those of the file.
		padded := "{{/*" + strings.Repeat("\n", c.line) + "*/}}" + c.source
		// Template.Parse would list the functions anew for each section, which costs more than the parsing.
		trees, err := parse.Parse(c.file, padded, "", "", store.functions, builtins())
		switch {
		case err != nil:
			c.fault = err
		case len(trees) > 1:
			c.fault = c.faultf("define and block are not supported")
		default:
			c.template = store.root.New(c.file)
			c.template.Tree = trees[c.file]
			walk(c.template.Root, escapeNode)
		}
	})
	return c.template, c.fault
}

func (c *section) render(store *Store, args task.Args) (Markup, error) {
	if !strings.Contains(c.source, "{{") {
		return Markup(escapeExceptTags(c.source)), nil
	}
	compiled, err := c.compile(store)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	if err := compiled.Execute(&out, args); err != nil {
		return "", err
	}
	return Markup(strings.Trim(out.String(), "\n")), nil
}

func (c *section) faultf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: section %q: %s", c.file, c.line, c.name, fmt.Sprintf(format, args...))
}

// escapeNode lets an author write "S < 5" freely, and sends whatever an action
// prints through the text function, so that a student's words stay text.
func escapeNode(node parse.Node) {
	switch node := node.(type) {
	case *parse.TextNode:
		node.Text = []byte(escapeExceptTags(string(node.Text)))
	case *parse.ActionNode:
		if len(node.Pipe.Decl) == 0 {
			escape := parse.NewIdentifier("text").SetPos(node.Pos)
			node.Pipe.Cmds = append(node.Pipe.Cmds,
				&parse.CommandNode{NodeType: parse.NodeCommand, Pos: node.Pos, Args: []parse.Node{escape}})
		}
	}
}

func escapeExceptTags(text string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "<")
		out.WriteString(html.EscapeString(before))
		if !found {
			return out.String()
		}
		if name, rest, closed := strings.Cut(after, ">"); closed && isTag(name) {
			out.WriteString("<" + name + ">")
			text = rest
		} else {
			out.WriteString("&lt;")
			text = after
		}
	}
}

// walk visits a node and then everything inside it.
func walk(node parse.Node, visit func(parse.Node)) {
	visit(node)
	switch node := node.(type) {
	case *parse.ListNode:
		for _, child := range node.Nodes {
			walk(child, visit)
		}
	case *parse.ActionNode:
		walk(node.Pipe, visit)
	case *parse.PipeNode:
		for _, command := range node.Cmds {
			for _, argument := range command.Args {
				walk(argument, visit)
			}
		}
	case *parse.IfNode:
		walk(&node.BranchNode, visit)
	case *parse.RangeNode:
		walk(&node.BranchNode, visit)
	case *parse.WithNode:
		walk(&node.BranchNode, visit)
	case *parse.BranchNode:
		walk(node.Pipe, visit)
		walk(node.List, visit)
		if node.ElseList != nil {
			walk(node.ElseList, visit)
		}
	}
}
