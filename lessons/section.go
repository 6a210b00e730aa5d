package lessons

import (
	"fmt"
	"html"
	"strings"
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

	// One of these is set.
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

func (s *Store) parseFile(file, source string) []*section {
	return s.parseSections(file, splitSections(file, source))
}

func (s *Store) parseSections(file string, sections []*section) []*section {
	// The sections share one table of functions, which is larger than most of them.
	shared := template.New(file).Option("missingkey=error").Funcs(s.functions)
	for _, each := range sections {
		each.template, each.fault = each.parse(shared)
	}
	return sections
}

func (c *section) parse(shared *template.Template) (*template.Template, error) {
	// The comment makes the template's line numbers those of the file.
	padded := "{{/*" + strings.Repeat("\n", c.line) + "*/}}" + c.source
	known := max(len(shared.Templates()), 1)
	parsed, err := shared.New(c.file).Parse(padded)
	if err != nil {
		return nil, err
	}
	if len(parsed.Templates()) > known {
		return nil, c.faultf("define and block are not supported")
	}
	walk(parsed.Root, escapeNode)
	return parsed, nil
}

func (c *section) render(args task.Args) (Markup, error) {
	if c.fault != nil {
		return "", c.fault
	}
	var out strings.Builder
	if err := c.template.Execute(&out, args); err != nil {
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
