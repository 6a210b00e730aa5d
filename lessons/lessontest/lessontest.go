// Package lessontest lets a solver's tests read its notes as a student would.
package lessontest

import (
	"strings"
	"unicode/utf8"

	"egebot/lessons"
	"egebot/solvers/task"
)

// messageLimit is the longest text that Telegram sends as one message.
const messageLimit = 4096

var store = lessons.Builtin()

// T is what *testing.T and *rapid.T have in common.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Text renders notes, one a line, with no markup. It fails the test if one is
// missing, blank, badly nested or too long for a message.
func Text(t T, notes ...task.Note) string {
	t.Helper()
	lines := make([]string, len(notes))
	for i, note := range notes {
		markup, err := store.Render(note)
		if err == nil {
			err = markup.CheckNesting()
		}
		if err != nil {
			t.Fatalf("%s: %v", note.Key, err)
		}
		lines[i] = markup.Plain()
		if length := utf8.RuneCountInString(strings.TrimSpace(lines[i])); length == 0 || length > messageLimit {
			t.Fatalf("%s renders to %d characters", note.Key, length)
		}
	}
	return strings.Join(lines, "\n")
}
