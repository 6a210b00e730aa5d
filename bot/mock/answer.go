package mock

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"egebot/bot/dialog"
	"egebot/bot/speech"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

// maxAnswer is in bytes, and far above the longest table of task 25.
const maxAnswer = 2000

// heading is a task's number before its answer, as in "20) 29 32".
var heading = regexp.MustCompile(`\b(\d\d?)\s*[):]`)

type entry struct {
	task  *storage.MockTask
	given string
}

// entries gives a message to the task in hand, unless it is headed with the
// numbers of that statement's tasks.
func (s *sitting) entries(text string) []entry {
	current := s.task(s.Place)
	whole := []entry{{current, text}}
	found := heading.FindAllStringSubmatchIndex(text, -1)
	if len(found) == 0 || found[0][0] != 0 {
		return whole
	}
	var parts []entry
	for i, at := range found {
		number, _ := strconv.Atoi(text[at[2]:at[3]])
		if !slices.Contains(s.sharing(current), s.task(number)) {
			return nil
		}
		end := len(text)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		parts = append(parts, entry{s.task(number), strings.Trim(text[at[1]:end], " ,;\n")})
	}
	return parts
}

// answer writes an answer down. Its reply is the same for a right one and a wrong one.
func (s *sitting) answer(text string) error {
	t := s.turn
	entries := s.entries(strings.TrimSpace(text))
	if len(entries) == 0 || text == "" || len(text) > maxAnswer {
		return s.remind("mock.only-answers")
	}
	solution, err := s.solve(s.task(s.Place))
	if err != nil {
		return err
	}
	var lines []task.Note
	for _, each := range entries {
		verdict := solution.Check(each.task.Question, each.given)
		said := speech.Read(each.given)
		if verdict.Grade == task.Unreadable && said.Intent == speech.Answer && said.Task == "" && !said.Guessed {
			each.given, verdict = said.Value, solution.Check(each.task.Question, said.Value)
		}
		args := task.Args{"Number": each.task.Number, "Given": each.given, "Before": brief(each.task.Given)}
		if verdict.Grade == task.Unreadable {
			args["Why"] = verdict.Why
			lines = append(lines, task.Say("mock.unreadable", args))
			continue
		}
		s.write(each.task, each.given, verdict)
		s.Place = each.task.Number
		lines = append(lines, task.Say("mock.written", args))
	}
	s.save()
	t.Say(task.Say("mock.answered", task.Args{"Lines": lines, "Clock": s.clock()}), s.taskRows()...)
	return nil
}

func (s *sitting) showAnswerForm() error {
	current := s.task(s.Place)
	solution, err := s.solve(current)
	if err != nil {
		return err
	}
	form := solution.Check(current.Question, "").Why // nothing is never a readable answer
	s.turn.Say(task.Say("mock.answer-form", task.Args{"Form": form}), s.taskRows()...)
	return nil
}

// write marks an answer at once, so that handing in needs no solver.
func (s *sitting) write(into *storage.MockTask, given string, verdict task.Verdict) {
	into.Given, into.GivenAt, into.Mistake = given, s.turn.Now, verdict.Mistake
	into.Points = blueprint.Task{Points: into.Worth}.Earned(verdict)
	s.turn.Write(storage.SaveMockTask(s.ID, *into))
}

// remind says that a mock is under way, and leads on from the task in hand.
func (s *sitting) remind(key string) error {
	s.turn.Say(task.Say(key, task.Args{"Number": s.Place}), s.taskRows()...)
	return nil
}

// Guard is the student.Guard that keeps help from a copy of a running mock's task.
func Guard(t *dialog.Turn, _ storage.Session, fingerprint string) error {
	mock, _, err := t.DB.RunningMock(t.Ctx, t.User.ID)
	for _, each := range mock.Tasks {
		if each.SessionID != 0 && each.Fingerprint == fingerprint {
			return task.Refuse("mock.copy", task.Args{"Number": each.Number})
		}
	}
	return err
}
