package student

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

var (
	// codeLine finds a line of Python, Pascal or C++.
	codeLine = regexp.MustCompile(`(?m)\b(print|open|input|range|writeln)\s*\(|\bdef \w+\(|\bfor [\w, ]+ in ` +
		`|^\s*(import \w|from \w+ import )` +
		`|^\s*(while|if|elif) [^\pL\n]*[a-z].*:\s*$|#include|\bcout\s*<<|^Traceback `)
	commentOrString = regexp.MustCompile(`#.*|//.*|'[^'\n]*'|"[^"\n]*"`)
	russianWord     = regexp.MustCompile(`\p{Cyrillic}{2,}`)
)

// isProgram tells a student's code, with a few words about it, from a statement that holds some.
func isProgram(text string) bool {
	const longest, mostWords = 32 << 10, 20
	if len(text) > longest || !strings.ContainsFunc(text, isSmallLatin) || !codeLine.MatchString(text) {
		return false
	}
	spoken := commentOrString.ReplaceAllString(text, "")
	count := len(russianWord.FindAllString(spoken, mostWords+1))
	return count == 0 || count <= mostWords && solvers.Recognise(task.Input{Text: spoken}).Topic == "" || count <= mostWords/3
}

func isSmallLatin(r rune) bool { return 'a' <= r && r <= 'z' }

func isProgramFile(name string) bool {
	return slices.Contains([]string{".py", ".pyw", ".ipynb", ".pas", ".cpp"}, strings.ToLower(path.Ext(name)))
}

// offerDebugging replies to a program, which is never run.
func (c *conversation) offerDebugging() error {
	t, s := c.turn, c.open
	if !s.solved() || c.hasTwoTasks() {
		c.lead(task.Say("student.program-without-task", nil))
		return nil
	}
	s.save()
	t.Await(dialog.Do(verbAttempt))
	row := s.debugRow()
	t.Say(task.Say("student.program", task.Args{"CanDebug": len(row) > 0}), append([]dialog.Row{row}, s.tryingRows()...)...)
	return nil
}

// debugRow offers what the task has for testing one's own program.
func (s *study) debugRow() dialog.Row {
	debugger, ok := s.solution.(task.Debugger)
	if !ok {
		return nil
	}
	var row dialog.Row
	if len(debugger.Checkpoints(s.session.Question)) > 0 {
		row = append(row, s.button("buttons.checkpoints", verbCheckpoints))
	}
	if s.sample() != nil {
		row = append(row, s.button("buttons.sample", verbSample))
	}
	return row
}

func (s *study) sample() *task.Sample {
	if debugger, ok := s.solution.(task.Debugger); ok {
		return debugger.Sample(s.session.Question)
	}
	return nil
}

func (s *study) showCheckpoints() error {
	debugger, ok := s.solution.(task.Debugger)
	if !ok {
		return staleOr(nil)
	}
	if err := s.noteHelp(storage.EventDebug, ""); err != nil {
		return err
	}
	args := s.questionArgs()
	args["Checkpoints"] = debugger.Checkpoints(s.session.Question)
	s.turn.Say(task.Say("student.checkpoints", args), s.afterDebugging(verbCheckpoints)...)
	return nil
}

func (s *study) showSample() error {
	sample := s.sample()
	if sample == nil {
		return staleOr(nil)
	}
	if err := s.noteHelp(storage.EventDebug, ""); err != nil {
		return err
	}
	sendFiles(s.turn, sample.Files, task.Say("student.sample-file", nil))
	s.turn.Say(task.Say("student.sample", task.Args{"Text": sample.Note}), s.afterDebugging(verbSample)...)
	return nil
}

// afterDebugging leaves out the button that was just pressed.
func (s *study) afterDebugging(verb string) []dialog.Row {
	row := slices.DeleteFunc(s.debugRow(), func(b chat.Button) bool { return dialog.ParseData(b.Data).Verb == verb })
	return append([]dialog.Row{row}, s.tryingRows()...)
}

// noteHelp records help with the current question that is no rung of its ladder.
func (s *study) noteHelp(of storage.EventType, text string) error {
	if err := s.mayHelp(); err != nil {
		return err
	}
	s.turn.Log(of, s.session.Question, text, "")
	s.record(s.session.Question, func(r *storage.Result) { r.Helped = true })
	return nil
}
