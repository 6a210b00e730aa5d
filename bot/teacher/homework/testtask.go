package homework

import (
	"slices"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/speech"
	"egebot/bot/student"
	"egebot/solvers"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

// maxGiven bounds an answer as it is stored.
const maxGiven = 4000

// helpCommands would help with the task in hand.
var helpCommands = []string{"solve", "hint", "explain", "code", "play"}

// Command takes the commands about the open task while a test is in hand.
func Command(t *dialog.Turn, name, argument string) (handled bool, err error) {
	if t.Interrupted.Verb != verbSit || name != "answer" && !slices.Contains(helpCommands, name) {
		return false, nil
	}
	if _, running, err := t.DB.RunningSitting(t.Ctx, t.User.ID, t.Now); !running && name != "answer" {
		return false, err
	}
	return true, onSitting(func(s *sitting, place dialog.Data) error {
		if name == "answer" {
			return s.answer(place, argument)
		}
		return s.remind(place, task.Say("teacher/test.no-help", nil))
	})(t, t.Interrupted)
}

// receiveAnswer takes the message that follows a test's task.
func receiveAnswer(t *dialog.Turn, place dialog.Data) (handled bool, err error) {
	// The clock may have handed the test in long ago.
	g, err := find(t, place.ID(0))
	if err == nil && !g.tasks[0].HandedAt.IsZero() && t.Now.Sub(g.tasks[0].HandedAt) > lastWord {
		return false, nil
	}
	return true, onSitting(func(s *sitting, place dialog.Data) error {
		switch said := speech.Read(t.Message.Text); {
		case said.Intent == speech.None || said.Intent == speech.Answer || said.Guessed:
			return s.answer(place, t.Message.Text)
		case said.Intent == speech.Next || said.Intent == speech.Skip:
			return s.showNext(place.Index(1))
		}
		return s.remind(place, task.Say("teacher/test.no-help", nil))
	})(t, place)
}

// remind replies, and goes on waiting for the answer.
func (s *sitting) remind(place dialog.Data, note task.Note) error {
	s.turn.Await(place)
	s.turn.Say(note, dialog.Row{s.sheetButton()})
	return nil
}

func (s *sitting) goOn(dialog.Data) error { return s.showNext(0) }

// showNext shows the first task after a number that lacks an answer, or else the sheet.
func (s *sitting) showNext(after int) error {
	for number := after + 1; number <= len(s.tasks); number++ {
		if s.blankIn(number) >= 0 {
			return s.showTask(number)
		}
	}
	return s.showSheet(dialog.Data{})
}

func (s *sitting) showPlace(place dialog.Data) error {
	number, question := place.Index(1), place.Index(2)
	switch {
	case number == 0 || number > len(s.tasks):
		return s.showSheet(place)
	case len(place.Args) > 2 && question < len(s.answersTo(number)):
		s.ask(number, question, "")
		return nil
	}
	return s.showTask(number)
}

// showTask sends a task's statement, and makes it if this is the first time.
func (s *sitting) showTask(number int) error {
	t, homework := s.turn, &s.tasks[number-1]
	var sheet student.Handout
	var err error
	if homework.SessionID == 0 {
		sheet, err = s.makeTask(homework)
	} else {
		sheet, err = student.LoadHandout(t, homework.SessionID)
	}
	if err != nil {
		return err
	}
	t.SessionID = homework.SessionID
	sheet.SendFiles(t)
	s.ask(number, max(s.blankIn(number), 0), sheet.Statement())
	return nil
}

// makeTask stores a task as a session that has no results yet.
func (s *sitting) makeTask(homework *storage.Homework) (student.Handout, error) {
	t := s.turn
	made, err := s.statement(t, *homework)
	if err != nil {
		return student.Handout{}, err
	}
	sheet, err := student.NewHandout(t, storage.FromTest, made)
	if err != nil {
		return sheet, err
	}
	read, solution, err := s.solve(homework.Number, sheet)
	if err != nil {
		return sheet, err
	}
	sheet.Store(t)
	homework.SessionID = sheet.Session.ID
	t.Write(storage.StartHomework(*homework))
	for question, asked := range read.Questions() {
		blank := storage.TestAnswer{
			SessionID: homework.SessionID, Question: question, Label: asked.Label, Kind: asked.Kind,
			Answer: student.KeptAnswer(solution.Answers()[question].Value),
		}
		s.answers = append(s.answers, blank)
		t.Write(storage.SaveTestAnswer(s.sitter, blank))
	}
	return sheet, nil
}

func (s *sitting) solve(number int, sheet student.Handout) (task.Task, task.Solution, error) {
	if set := s.set[number-1]; set.Key != "" {
		return student.Keyed(set), student.Keyed(set), nil
	}
	t, session := s.turn, sheet.Session
	read, solution, err := t.Recent.Work(t.Ctx, solvers.Job{
		User: t.User.ID, Session: session.ID, Topic: session.Topic,
		Input: task.Input{Text: session.Statement, Files: sheet.Files}, SolvedBefore: true,
	})
	if err != nil {
		return nil, nil, err
	}
	for _, answer := range solution.Answers() {
		if answer.Refusal != nil {
			return nil, nil, answer.Refusal
		}
	}
	return read, solution, nil
}

// ask waits for the answer to a question, under its statement if one is given.
func (s *sitting) ask(number, question int, statement string) {
	t, answers, args := s.turn, s.answersTo(number), s.args()
	var others []chat.Button
	for _, other := range answers {
		if other.Question != question {
			label := task.Say("buttons.question", task.Args{"Label": other.Label, "Several": true})
			others = append(others, t.NoteButton(label, dialog.Do(verbSit, s.ID, int64(number), int64(other.Question))))
		}
	}
	onward := dialog.Row{s.sheetButton()}
	if number < len(s.tasks) {
		onward = append(onward, t.Button("teacher/buttons.skip", dialog.Do(verbSit, s.ID, int64(number+1))))
	}
	current := answers[question]
	args["Task"], args["Statement"], args["Label"], args["Several"] = s.set[number-1].Label, statement, current.Label, len(answers) > 1
	args["Given"], args["More"] = dialog.Clip(current.Given, shownAnswer), s.Tries-current.Tries
	t.Await(dialog.Do(verbSit, s.ID, int64(number), int64(question)))
	t.Say(task.Say("teacher/test.task", args), append(dialog.Grid(others, 3), onward)...)
}

// answer records an answer, and says nothing that depends on whether it is right.
func (s *sitting) answer(place dialog.Data, text string) error {
	t, number, question := s.turn, place.Index(1), place.Index(2)
	if number == 0 || number > len(s.tasks) || question >= len(s.answersTo(number)) {
		return s.showSheet(place)
	}
	at := slices.Index(s.answers, s.answersTo(number)[question])
	current := &s.answers[at]
	if current.Tries >= s.Tries {
		return s.remind(place, task.Say("teacher/test.no-tries", nil))
	}
	sheet, err := student.LoadHandout(t, current.SessionID)
	if err != nil {
		return err
	}
	t.Await(place)
	_, solution, err := s.solve(number, sheet)
	if err != nil {
		return err
	}
	if said := speech.Read(text); said.Intent == speech.Answer && said.Task == "" && !said.Guessed &&
		solution.Check(question, text).Grade == task.Unreadable {
		text = said.Value
	}
	verdict := solution.Check(question, text)
	if verdict.Grade == task.Unreadable {
		return s.remind(place, task.Say("student.unreadable", task.Args{"Why": verdict.Why}))
	}

	current.Given, current.GivenAt, current.Tries, current.Mistake = dialog.Clip(text, maxGiven), t.Now, current.Tries+1, verdict.Mistake
	current.Points = blueprint.Task{Points: blueprint.Worth(current.Kind)}.Earned(verdict)
	sheet.Session.ActiveAt, t.SessionID = t.Now, current.SessionID
	t.Write(storage.SaveSession(sheet.Session), storage.SaveTestAnswer(s.sitter, *current))
	// Not t.Log: the turn goes on to the next task, and is logged under that.
	t.Write(storage.LogEvent(storage.Event{
		UserID: t.User.ID, SessionID: current.SessionID, At: t.Now, Type: storage.EventAnswer, Question: question, Text: current.Given,
	}))
	t.Say(task.Say("teacher/test.taken", task.Args{"Given": dialog.Clip(text, shownAnswer)}))
	if blank := s.blankIn(number); blank > question {
		s.ask(number, blank, "")
		return nil
	}
	return s.showNext(number)
}
