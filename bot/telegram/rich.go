package telegram

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

// rich is a rich message, or any block or piece of text in one. The library
// does not know them. In JSON each is a string, an array or an object.
type rich struct {
	plain string
	parts []rich
	richObject
}

type richObject struct {
	Type, Label, Expression        string
	Emoji                          string `json:"alternative_text"`
	Summary, Text, Caption, Credit *rich
	Blocks, Items                  []rich
	Cells                          [][]rich
	Colspan                        int
	Photo                          []tgbotapi.PhotoSize
	Document                       *tgbotapi.Document
}

// maxColspan keeps a wild value from making a huge text.
const maxColspan = 32

func (r *rich) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, &r.plain)
	case '[':
		return json.Unmarshal(data, &r.parts)
	}
	return json.Unmarshal(data, &r.richObject)
}

// flattener turns a rich message into what would be typed, and its attachments.
type flattener struct{ attached []tgbotapi.Message }

func (f *flattener) text(r *rich) string {
	if r == nil {
		return ""
	}
	if len(r.Photo) > 0 || r.Document != nil {
		f.attached = append(f.attached, tgbotapi.Message{Photo: r.Photo, Document: r.Document})
	}
	own := r.plain + strings.Join(f.texts(r.parts), "") + r.Emoji + r.Expression + f.text(r.Text)
	switch r.Type {
	case "superscript":
		return raised("^", own)
	case "subscript":
		return raised("_", own)
	case "strikethrough":
		return ""
	}
	lines := append([]string{f.text(r.Summary), own}, f.texts(r.Blocks)...)
	lines = append(lines, f.texts(r.Items)...)
	for _, row := range r.Cells {
		cells := f.texts(row)
		for i, cell := range row {
			cells[i] += strings.Repeat("\t", max(0, min(cell.Colspan, maxColspan)-1))
		}
		lines = append(lines, strings.Join(cells, "\t"))
	}
	lines = append(lines, f.text(r.Caption), f.text(r.Credit))
	text := strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
	if r.Label != "" {
		return r.Label + " " + text
	}
	return text
}

func (f *flattener) texts(all []rich) []string {
	texts := make([]string, len(all))
	for i := range all {
		texts[i] = f.text(&all[i])
	}
	return texts
}

// raised marks a power or a base, in brackets unless it is one number or name.
func raised(sign, text string) string {
	core := strings.TrimSpace(text)
	switch {
	case core == "":
		return text
	case strings.ContainsFunc(core, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }):
		return strings.Replace(text, core, sign+"("+core+")", 1)
	}
	return strings.Replace(text, core, sign+core, 1)
}
