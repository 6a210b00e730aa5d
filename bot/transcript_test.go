package bot

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"egebot/bot/chat"
)

// TestTranscripts plays the conversations in testdata. In a transcript
//
//	> text          is sent, with any "| more" lines below it
//	> :press LABEL  and the other directives of reader.act do the rest
//	text            must be in the replies, after the line above it
//	! text          must not be in them
//	# text          is a comment
//
// and files for ":file" and ":paste" follow as in a txtar archive.
func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			playTranscript(t, txtar.Parse(source))
		})
	}
}

// reader plays one transcript.
type reader struct {
	*school
	files []txtar.File
	user  int64
	link  string // the code of the latest link that anyone was given
}

var startLink = regexp.MustCompile(`\?start=([\w-]+)`)

func playTranscript(t *testing.T, archive *txtar.Archive) *school {
	t.Helper()
	r := &reader{school: newSchool(t), files: archive.Files, user: studentID}
	for _, exchange := range strings.Split("\n"+string(archive.Comment), "\n> ")[1:] {
		lines := strings.Split(exchange, "\n")
		sent := lines[0]
		for lines = lines[1:]; len(lines) > 0 && strings.HasPrefix(lines[0], "|"); lines = lines[1:] {
			sent += "\n" + strings.TrimPrefix(lines[0][1:], " ")
		}
		shown := r.show(r.act(sent))
		t.Logf("> %s\n%s", sent, shown)
		if link := startLink.FindStringSubmatch(shown); link != nil {
			r.link = link[1]
		}
		if fault := mismatch(shown, lines); fault != "" {
			t.Fatal(fault)
		}
	}
	return r.school
}

func mismatch(shown string, expected []string) string {
	rest := shown
	for _, line := range expected {
		line = strings.TrimSpace(line)
		absent, mustLack := strings.CutPrefix(line, "! ")
		var found bool
		switch {
		case line == "" || strings.HasPrefix(line, "#"):
		case mustLack && strings.Contains(shown, absent):
			return fmt.Sprintf("the last reply has %q", absent)
		case !mustLack:
			if _, rest, found = strings.Cut(rest, line); !found {
				return fmt.Sprintf("the last reply lacks %q", line)
			}
		}
	}
	return ""
}

func (r *reader) act(sent string) []chat.Reply {
	r.t.Helper()
	directive, argument, _ := strings.Cut(sent, " ")
	first, rest, _ := strings.Cut(argument, " ")
	switch directive {
	case ":press":
		return r.press(r.user, argument)
	case ":again":
		return r.handle(r.user, r.lastPress)
	case ":forge":
		return r.handle(r.user, chat.Message{Kind: chat.Pressed, Data: argument})
	case ":paste":
		return r.send(r.user, strings.TrimSpace(rest+" "+string(r.file(first).Data)))
	case ":file":
		var album []chat.File
		for name := range strings.SplitSeq(first, ",") {
			album = append(album, r.file(name))
		}
		return r.send(r.user, rest, album...)
	case ":follow":
		return r.send(r.user, "/start "+r.link)
	case ":sticker":
		return r.handle(r.user, chat.Message{Kind: chat.Unsupported})
	case ":edit":
		return r.handle(r.user, chat.Message{Kind: chat.Edited, Text: argument})
	case ":group":
		return r.handle(r.user, chat.Message{Kind: chat.Sent, Text: argument, Group: true, ChatID: -100})
	case ":wait":
		duration, err := time.ParseDuration(argument)
		r.must(err)
		return r.wait(duration)
	case ":as":
		var err error
		r.user, err = strconv.ParseInt(first, 10, 64)
		r.must(err)
		if rest != "" {
			r.names[r.user] = rest
		}
		return nil
	case ":right":
		return r.send(r.user, r.testAnswer(r.user))
	case ":restart":
		r.restart()
		return nil
	}
	return r.send(r.user, sent)
}

// file looks in the transcript, and then in testdata/files.
func (r *reader) file(name string) chat.File {
	for _, file := range r.files {
		if file.Name == name {
			return chat.File{Name: name, Data: file.Data}
		}
	}
	data, err := os.ReadFile(filepath.Join("testdata", "files", name))
	r.must(err)
	return chat.File{Name: name, Data: data}
}

func (r *reader) show(replies []chat.Reply) string {
	var out strings.Builder
	for _, reply := range replies {
		if reply.ChatID != r.user {
			fmt.Fprintf(&out, "(to %d) ", reply.ChatID)
		}
		if reply.Edit != 0 {
			out.WriteString("(edited) ")
		}
		if reply.File != nil {
			fmt.Fprintf(&out, "(%s) ", reply.File.Name)
		}
		fmt.Fprintln(&out, reply.Text.Plain())
		for _, row := range reply.Buttons {
			for _, button := range row {
				fmt.Fprintf(&out, "[%s] ", button.Label)
			}
		}
		out.WriteString("\n")
	}
	if len(replies) == 0 {
		return "(silence)"
	}
	return out.String()
}

func TestTheReadmesDialogue(t *testing.T) {
	_, rest, _ := strings.Cut(testFile(t, "../../../README.md"), "```console\n")
	dialogue, _, found := strings.Cut(rest, "```")
	if !found {
		t.Fatal("the README has no dialogue")
	}
	playTranscript(t, txtar.Parse([]byte(dialogue)))
}
