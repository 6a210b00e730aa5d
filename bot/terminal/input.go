package terminal

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"egebot/bot/chat"
)

// pasteGap is the silence that ends a message. The lines of a paste come faster.
const pasteGap = 100 * time.Millisecond

// watchedInput tells whether the input has paused at the end of a line.
type watchedInput struct {
	source  io.Reader
	midLine bool
	paused  atomic.Bool
}

func (w *watchedInput) Read(buffer []byte) (int, error) {
	w.paused.Store(!w.midLine)
	n, err := w.source.Read(buffer)
	w.paused.Store(false)
	if n > 0 {
		w.midLine = buffer[n-1] != '\n' && buffer[n-1] != '\r'
	}
	// The line editor would swallow a tab, and so join two numbers.
	copy(buffer, bytes.ReplaceAll(buffer[:n], []byte("\t"), []byte(" ")))
	return n, err
}

// console reads messages from a terminal or a pipe.
type console struct {
	out     io.Writer
	input   *watchedInput
	lines   chan string
	held    []string // a line that turned out to start the next message
	typed   bool
	restore func()
}

// openConsole puts a terminal in raw mode: otherwise the last line of a paste
// stays unseen until Enter, and the paste would be taken for two messages.
func openConsole(in io.Reader, out io.Writer) (*console, error) {
	c := &console{out: out, input: &watchedInput{source: in}, lines: make(chan string), restore: func() {}}
	buffered := bufio.NewReader(c.input)
	readLine := func() (string, error) { return buffered.ReadString('\n') }
	if file, ok := in.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		state, err := term.MakeRaw(int(file.Fd()))
		if err != nil {
			return nil, err
		}
		editor := term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{c.input, out}, "> ")
		if width, height, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			_ = editor.SetSize(width, height) // only the wrapping of long lines depends on it
		}
		c.out, c.typed, readLine = editor, true, editor.ReadLine
		c.restore = func() { _ = term.Restore(int(file.Fd()), state) }
	}
	go func() {
		defer close(c.lines)
		for {
			line, err := readLine()
			if err == nil || line != "" {
				c.lines <- strings.TrimRight(line, "\r\n")
			}
			if err != nil {
				return
			}
		}
	}()
	return c, nil
}

// next returns a message, or false at the end of the input. A message ends at
// a pause, or where a command or a ":" line starts another.
func (c *console) next() (string, bool) {
	lines := c.held
	c.held = nil
	for len(lines) == 0 || !standsAlone(lines[0]) {
		line, more := c.nextLine(len(lines) > 0)
		if !more {
			break
		}
		if len(lines) > 0 && startsMessage(line) {
			c.held = []string{line}
			break
		}
		if len(lines) > 0 || strings.TrimSpace(line) != "" {
			lines = append(lines, line)
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n")), len(lines) > 0
}

func (c *console) nextLine(untilPause bool) (string, bool) {
	for {
		var silence <-chan time.Time
		if untilPause {
			silence = time.After(pasteGap)
		}
		select {
		case line, more := <-c.lines:
			return line, more
		case <-silence:
			if c.input.paused.Load() {
				return "", false
			}
		}
	}
}

func startsMessage(line string) bool {
	name, _ := chat.Message{Text: line}.Command()
	return name != "" || strings.HasPrefix(line, ":")
}

// standsAlone is true of a line that nothing can follow in the same message.
func standsAlone(line string) bool {
	name, argument := chat.Message{Text: line}.Command()
	takesText := name == "solve" || name == "answer" && argument == ""
	return startsMessage(line) && !takesText
}
