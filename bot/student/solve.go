package student

import (
	"strings"
	"unicode"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/task"
)

// solveCommand answers the task that comes with it, or the open one, or the next one sent.
func (tu *Tutor) solveCommand(t *dialog.Turn, argument string) error {
	topic, statement, err := cutSolver(argument)
	if err != nil {
		return err
	}
	if statement != "" || len(t.Message.Files) > 0 {
		return tu.receive(t, statement, dialog.Data{}, solveOrder{atOnce: true, topic: topic})
	}
	var s *study
	if topic == "" {
		if s, err = tu.load(t, t.User.SessionID); err != nil {
			return err
		}
	}
	if s.solved() && s.nextUnfinished() >= 0 {
		s.save()
		return s.orWayOn(s.showAnswers())
	}
	var finished dialog.Row
	if s.solved() {
		finished = dialog.Row{s.button("buttons.open-answers", verbAnswers)}
	}
	t.Await(dialog.Do(verbAnswers).With(topic))
	named, known := t.Texts.Topic(topic)
	t.Say(task.Say("student.send-to-solve", task.Args{"Input": known && named.Exam == 0}), finished)
	return nil
}

// cutSolver takes a solver's id off the front of a statement, and gives its topic.
func cutSolver(argument string) (topic, statement string, err error) {
	word := strings.TrimSpace(argument)
	if end := strings.IndexFunc(word, unicode.IsSpace); end >= 0 {
		word = word[:end]
	}
	if word == "" {
		return "", "", nil
	}
	solver, err := solvers.ByID(word)
	switch {
	case err == nil:
		return solver.Topic(), strings.TrimSpace(strings.TrimPrefix(argument, word)), nil
	case isMistypedID(word):
		return "", "", err
	}
	return "", argument, nil
}

// isMistypedID is true of a short word that starts as the contest's ids do.
func isMistypedID(word string) bool {
	const longest = 20
	return len(word) <= longest && strings.HasPrefix(strings.ToLower(word), "olymp")
}
