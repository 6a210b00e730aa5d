package olympiad

import (
	"context"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

// shortestPart is the least length of a part, other than the last, into which
// a Telegram client cuts a long message, less a margin for the command.
const shortestPart = 2000

// Read takes the input from the text, or from the first file if the text is
// not an input: a statement, a caption, or a copy that the chat has spoilt.
func (p Problem) Read(in task.Input) (task.Task, error) {
	read, refusal := p.readText(in)
	if refusal != nil && len(in.Files) > 0 {
		file, err := attachment.Text(context.Background(), in.Files[0])
		if err != nil {
			return nil, err
		}
		if read, refusal = p.readText(file); refusal != nil && refusal.Missing == task.MissingEnd {
			refusal.Missing = task.MissingNothing // the next message would join the text, not the file
		}
	}
	if refusal != nil {
		return nil, refusal
	}
	return read, nil
}

func (p Problem) readText(in task.Input) (test, *task.Refusal) {
	if strings.TrimFunc(in.Text, isSpace) == "" || isProse(in.Text) && p.isStatedIn(plainWords(in.Text)) {
		refusal := askForFile("olympiad/input.missing", nil)
		refusal.Understood = p.statement()
		return test{}, refusal
	}
	if in.Scanned {
		return test{}, askForFile("olympiad/input.scanned", nil)
	}
	read, s := p.scan(in.Text)
	switch {
	case s.isFirstPart() && in.Name == "":
		refusal := task.Refuse("olympiad/input.first-part", task.Args{"Fault": s.fault.Reason})
		refusal.Missing = task.MissingEnd
		return test{}, refusal
	// Wrong white space at a seam splits or fuses two words, or moves a line
	// break. Every format fixes its number of lines and of words on each, so
	// a text that keeps to the layout has its seams right.
	case in.Joined && (s.fault != nil || s.strayLine > 0):
		return test{}, askForFile("olympiad/input.joined", nil)
	}
	return read, s.refusal()
}

// scan reads a whole text. The test is good only if the scanner has no fault.
func (p Problem) scan(text string) (test, *scanner) {
	s := newScanner(text)
	read := p.definition().read(s)
	s.end()
	return test{problem: p, instance: read, strayLine: s.strayLine}, s
}

func askForFile(key string, args task.Args) *task.Refusal {
	return &task.Refusal{Reason: task.Say(key, args), Missing: task.MissingFile}
}
