package lessons

import (
	"fmt"
	"html"
	"strings"
)

// Markup is escaped text with the tags b, i, code, pre and blockquote, properly
// nested and with no attributes. Every other "<" is an entity.
type Markup string

// Escape makes markup that shows the text as it is.
func Escape(text string) Markup {
	return Markup(html.EscapeString(strings.ToValidUTF8(text, "\uFFFD")))
}

// Plain returns the text that a reader sees.
func (m Markup) Plain() string {
	var out strings.Builder
	for rest := string(m); rest != ""; {
		text, tag, _ := strings.Cut(rest, "<")
		out.WriteString(html.UnescapeString(text))
		_, rest, _ = strings.Cut(tag, ">")
	}
	return out.String()
}

func isTag(name string) bool {
	switch strings.TrimPrefix(name, "/") {
	case "b", "i", "code", "pre", "blockquote":
		return true
	}
	return false
}

// CheckNesting reports a tag that is left open, or closed out of turn.
func (m Markup) CheckNesting() error {
	var open []string
	for _, piece := range strings.Split(string(m), "<")[1:] {
		tag, _, _ := strings.Cut(piece, ">")
		name, closing := strings.CutPrefix(tag, "/")
		switch {
		case !closing:
			open = append(open, name)
		case len(open) == 0 || open[len(open)-1] != name:
			return fmt.Errorf("<%s> closes nothing", tag)
		default:
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return fmt.Errorf("<%s> is not closed", open[len(open)-1])
	}
	return nil
}
