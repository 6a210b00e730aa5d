package telegram

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"egebot/bot/chat"
	"egebot/lessons"
)

func repeat(piece string, count int) lessons.Markup {
	return lessons.Markup(strings.Repeat(piece, count))
}

func TestWhereTextIsCut(t *testing.T) {
	for text, want := range map[lessons.Markup][]lessons.Markup{
		"<b>0123456789</b>":             {"<b>0123456789</b>"},
		"<b>01234<i>56789x</i></b>":     {"<b>01234<i>56789</i></b>", "<b><i>x</i></b>"},
		"раз два три":                   {"раз два ", "три"},
		"раз дв\nа три":                 {"раз дв\n", "а три"},
		"разик\n\nа\nтри":               {"разик\n\n", "а\nтри"},
		"а 23456789&lt;":                {"а 23456789", "&lt;"},
		"012345678&#34;🙂":               {"012345678&#34;", "🙂"},
		"Вот:<pre>a = 1\nb=2</pre>":     {"Вот:", "<pre>a = 1\nb=2</pre>"},
		"А<pre>a</pre> и ещё текст":     {"А<pre>a</pre> и ещё ", "текст"},
		"0123456789\n \n<b>\u00a0 </b>": {"0123456789"},
		" \n":                           nil,
	} {
		if got := splitMarkup(text, 10); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestLimitsOfOneMessage(t *testing.T) {
	var c Client
	file := &chat.File{Name: "a.png"}
	buttons := [][]chat.Button{nil, slices.Repeat([]chat.Button{{Label: "1", Data: "1"}}, maxButtons+1)}
	for _, each := range []struct {
		reply chat.Reply
		parts int
	}{
		{chat.Reply{Text: repeat("&quot;", maxText), Edit: 3}, 1},
		{chat.Reply{Text: repeat("🙂", maxText+1), Edit: 3}, 2},
		{chat.Reply{Text: repeat("<b>1</b>", maxEntities)}, 1},
		{chat.Reply{Text: repeat("<b>1</b>", maxEntities+1)}, 2},
		{chat.Reply{File: file}, 1},
		{chat.Reply{File: file, Text: repeat("я", maxCaption)}, 1},
		{chat.Reply{File: file, Text: repeat("я", maxCaption+1)}, 2},
	} {
		each.reply.Buttons = buttons
		parts := c.Split(each.reply)
		if len(parts) != each.parts {
			t.Fatalf("%.20q: %d parts, want %d", each.reply.Text, len(parts), each.parts)
		}
		first, last := parts[0], parts[len(parts)-1]
		if first.File != each.reply.File || first.Edit != each.reply.Edit ||
			len(last.Buttons[0]) != maxInRow || len(slices.Concat(last.Buttons...)) != maxButtons ||
			len(parts) > 1 && (first.Buttons != nil || last.File != nil || last.Edit != 0) {
			t.Errorf("%.20q: the file, the edit or the buttons are out of place", each.reply.Text)
		}
	}
}

// markupFrom reads the digits 1 to 3 as opening tags, and 0 as a closing one.
func markupFrom(script string) (text lessons.Markup) {
	var open []lessons.Markup
	for _, r := range script + "0000" {
		switch {
		case '1' <= r && r <= '3' && len(open) < 4:
			open = append(open, []lessons.Markup{"b", "pre", "blockquote"}[r-'1'])
			text += "<" + open[len(open)-1] + ">"
		case r == '0' && len(open) > 0:
			text, open = text+"</"+open[len(open)-1]+">", open[:len(open)-1]
		default:
			text += lessons.Escape(string(r))
		}
	}
	return text
}

func FuzzSplitMarkup(f *testing.F) {
	f.Add("Ход 1Пети0: S < 5 & \"да\"\n\n2for s in x:\n  y0 3🙂 1конец", uint8(7))
	f.Add(strings.Repeat("1a0", 150), uint8(255))
	inked := func(text lessons.Markup) string {
		return strings.Join(strings.FieldsFunc(text.Plain(), func(r rune) bool { return isBlank(string(r)) }), "")
	}
	f.Fuzz(func(t *testing.T, script string, size uint8) {
		limit := int(size) + 1
		splitMarkup(lessons.Markup(script), limit) // broken markup must not hang or panic either
		text, joined := markupFrom(script), ""
		for _, part := range splitMarkup(text, limit) {
			tags := strings.Count(string(part), "</")
			if part.CheckNesting() != nil || !utf8.ValidString(string(part)) || inked(part) == "" ||
				utf8.RuneCountInString(part.Plain()) > limit || tags > maxEntities {
				t.Errorf("bad part %q", part)
			}
			joined += inked(part)
		}
		if joined != inked(text) {
			t.Errorf("%q became %q", text, joined)
		}
	})
}
