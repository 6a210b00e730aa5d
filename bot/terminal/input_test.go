package terminal

import (
	"io"
	"slices"
	"strings"
	"testing"
)

func TestMessagesOfAPipe(t *testing.T) {
	const piped = "\nпервая строка\n\nвторая\tстрока\r\n/hint\n17\n:2\n/solve olymp-c\n2 2\n0 0 0 0\n/answer 4\n4\n:\nбез конца строки"
	want := []string{
		"первая строка\n\nвторая строка", "/hint", "17", ":2", "/solve olymp-c\n2 2\n0 0 0 0", "/answer 4", "4", ":", "без конца строки",
	}
	console, err := openConsole(strings.NewReader(piped), io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for text, more := console.next(); more; text, more = console.next() {
		got = append(got, text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// A paste usually lacks its last line end, which the user then adds with Enter.
func TestAPauseInsideALineDoesNotEndTheMessage(t *testing.T) {
	input := &watchedInput{source: strings.NewReader("первая\nвто")}
	if _, err := input.Read(make([]byte, 64)); err != nil || !input.midLine {
		t.Errorf("midLine is %v, %v", input.midLine, err)
	}
}
