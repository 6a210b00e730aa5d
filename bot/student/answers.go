package student

import (
	"strings"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/solvers/task"
)

const (
	// longestInlineValue is the size past which an output goes as a file.
	longestInlineValue = 1500
	maxLoggedAnswer    = 4000
)

// showAnswers gives every answer in one message, below the rules as understood.
func (s *study) showAnswers() error {
	t := s.turn
	if err := s.mayReveal(); err != nil {
		return err
	}
	s.revealAll("answer")
	s.focusOn(verbAnswers)

	lines := s.questionLines()
	for question := range lines {
		if s.answerable(question) {
			value := s.answers[question].Value
			lines[question] = task.Say("student.answer-line", task.Args{
				"Question": lines[question], "Value": value, "Abridged": s.isAbridged(),
				"InFile": len(value) > longestInlineValue, "Lines": strings.Contains(value, "\n"),
			})
		}
	}
	rows := append(s.perQuestion("buttons.explain-question", verbExplain, -1), s.extrasRow(), s.onwardRow())
	t.Say(task.Say("student.answers", task.Args{
		"Rules": s.read.Restate(), "Answers": lines, "Dropped": s.warning(),
	}), append(rows, s.repairRows()...)...)
	for question := range s.answers {
		s.sendLongAnswer(question)
	}
	return nil
}

// solutionPart frames what states the answer.
func (s *study) solutionPart(text task.Note) task.Note {
	return task.Say("student.solution-part", task.Args{"Text": text, "Abridged": s.isAbridged()})
}

func (s *study) sendLongAnswer(question int) {
	if value := s.answers[question].Value; len(value) > longestInlineValue {
		s.turn.SendFile(chat.File{Name: "output.txt", Data: []byte(value + "\n")}, task.Say("student.answer-file", nil))
	}
}

func (s *study) showProgram() error {
	coder, ok := s.solution.(task.Coder)
	if !ok {
		s.turn.Say(task.Say("student.no-program", nil), s.tryingRows()...)
		return nil
	}
	if err := s.mayReveal(); err != nil {
		return err
	}
	program, err := coder.Program()
	if err != nil {
		return err
	}
	s.revealAll("code")
	if copier, ok := s.solution.(task.Copier); ok {
		sendFiles(s.turn, copier.Copies(), task.Say("student.data-copy", nil))
	}
	s.turn.Say(s.solutionPart(program), dialog.Row{s.button("buttons.explain", verbExplain)}, s.onwardRow())
	return nil
}
