package journal

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"egebot/bot/dialog"
	"egebot/solvers/task"
)

// Phrases puts notes into words, each only once: a class's file has a few
// hundred phrases, tens of thousands of times.
type Phrases struct {
	turn *dialog.Turn
	said map[string]string
}

// NewPhrases is good for one turn.
func NewPhrases(t *dialog.Turn) Phrases { return Phrases{t, map[string]string{}} }

// Plain is Turn.Plain.
func (p Phrases) Plain(note task.Note) string {
	id := appendID(make([]byte, 0, 256), note)
	words, known := p.said[string(id)]
	if !known {
		words = p.turn.Plain(note)
		p.said[string(id)] = words
	}
	return words
}

// appendID writes a note so that no other is written the same.
func appendID(id []byte, note task.Note) []byte {
	id = append(append(id, note.Key...), '(')
	for _, name := range slices.Sorted(maps.Keys(note.Args)) {
		switch id = append(append(id, name...), '='); value := note.Args[name].(type) {
		case task.Note:
			id = appendID(id, value)
		case []task.Note:
			for _, each := range value {
				id = appendID(id, each)
			}
		case string:
			id = append(append(strconv.AppendInt(id, int64(len(value)), 10), ':'), value...)
		default:
			id = fmt.Appendf(id, "%#v;", value)
		}
	}
	return append(id, ')')
}
