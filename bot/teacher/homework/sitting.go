package homework

import (
	"math"
	"slices"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

// shownAnswer is as much of an answer as a line of the sheet has.
const shownAnswer = 40

// sitting is a student's go at a test. The tutor has no part in it until the
// deadline, so nothing that the tutor can do gives a verdict or a hint away.
type sitting struct {
	given
	turn    *dialog.Turn
	sitter  storage.Sitter
	answers []storage.TestAnswer
}

func loadSitting(t *dialog.Turn, g given) (s *sitting, err error) {
	t.Confidential = true // the test's name is its teacher's to erase
	first := g.tasks[0]
	s = &sitting{given: g, turn: t, sitter: storage.Sitter{Assignment: g.Assignment, Sitting: first.Sitting, UserID: first.UserID}}
	s.answers, err = t.DB.TestAnswers(t.Ctx, s.sitter)
	return s, err
}

func (s *sitting) isRunning() bool {
	return !s.sitter.StartedAt.IsZero() && s.sitter.HandedAt.IsZero() && s.EndOf(s.sitter.Sitting).After(s.turn.Now)
}

// onSitting handles what names one of the sender's tests. Only a running one reaches the action.
func onSitting(action func(*sitting, dialog.Data) error) func(*dialog.Turn, dialog.Data) error {
	return func(t *dialog.Turn, data dialog.Data) error {
		g, err := find(t, data.ID(0))
		if err != nil {
			return err
		}
		if !g.IsTest() {
			return task.Refuse("general.stale-button", nil)
		}
		s, err := loadSitting(t, g)
		switch {
		case err != nil:
			return err
		case s.sitter.StartedAt.IsZero() && data.Verb == verbBegin && g.DueAt.After(t.Now):
			s.sitter.StartedAt = t.Now
			t.Write(storage.StartSitting(s.sitter))
		case !s.isRunning():
			s.showStanding()
			return nil
		}
		t.User.SessionID, t.User.DraftID, t.User.Focus = 0, 0, ""
		return action(s, data)
	}
}

func (d Desk) openTest(t *dialog.Turn, g given, number int) error {
	switch {
	case number == 0:
		return onSitting((*sitting).goOn)(t, dialog.Do(verbOpen, g.ID))
	case g.tasks[number-1].SessionID != 0 && !g.tasks[0].HandedAt.IsZero() && !g.DueAt.After(t.Now):
		return d.Tutor.Resume(t, g.tasks[number-1].SessionID)
	}
	return onSitting((*sitting).showPlace)(t, dialog.Do(verbSit, g.ID, int64(number)))
}

// showStanding replies about a test that is not being written.
func (s *sitting) showStanding() {
	t := s.turn
	switch {
	case !s.sitter.StartedAt.IsZero():
		note, rows := s.handIn()
		t.Say(note, rows...)
	case s.DueAt.After(t.Now):
		s.sitter.StartedAt = t.Now // for the time that would be left
		t.Say(task.Say("teacher/test.rules", s.args()), dialog.Row{t.Button("teacher/buttons.begin", dialog.Do(verbBegin, s.ID))})
	default:
		t.Say(task.Say("teacher/test.missed", s.args()))
	}
}

func (s *sitting) args() task.Args {
	t := s.turn
	return task.Args{
		"Title": journal.Title(s.Assignment), "Due": journal.When(t, s.DueAt), "Worth": s.Worth, "Tries": s.Tries,
		"Left": int(math.Ceil(s.EndOf(s.sitter.Sitting).Sub(t.Now).Minutes())),
	}
}

// answersTo lists a task's questions, once it has been opened.
func (s *sitting) answersTo(number int) []storage.TestAnswer {
	return slices.DeleteFunc(slices.Clone(s.answers), func(a storage.TestAnswer) bool { return a.SessionID != s.tasks[number-1].SessionID })
}

// blankIn gives a task's first question with no answer, or -1.
func (s *sitting) blankIn(number int) int {
	if s.tasks[number-1].SessionID == 0 {
		return 0
	}
	return slices.IndexFunc(s.answersTo(number), func(a storage.TestAnswer) bool { return a.Tries == 0 })
}

// sheet has a line for each question, or for a task that was not opened.
func (s *sitting) sheet(marked bool) (lines []task.Note, points int) {
	for _, set := range s.set {
		answers := s.answersTo(set.Number)
		if len(answers) == 0 {
			answers = []storage.TestAnswer{{}}
		}
		for _, a := range answers {
			if s.tasks[set.Number-1].Shown {
				a.Points = 0
			}
			points += a.Points
			lines = append(lines, task.Say("teacher/test.line", task.Args{
				"Task": set.Label, "Label": a.Label, "Several": len(answers) > 1, "Given": dialog.Clip(a.Given, shownAnswer),
				"Marked": marked, "Points": a.Points, "Right": a.Points == blueprint.Worth(a.Kind), "Shown": s.tasks[set.Number-1].Shown,
			}))
		}
	}
	return lines, points
}

func (s *sitting) showSheet(dialog.Data) error {
	t, args := s.turn, s.args()
	args["Lines"], _ = s.sheet(false)
	var buttons []chat.Button
	for _, set := range s.set {
		buttons = append(buttons, s.taskButton(t, set.Number, s.blankIn(set.Number) < 0))
	}
	t.Await(dialog.Do(verbSit, s.ID))
	t.Say(task.Say("teacher/test.sheet", args),
		append(dialog.Grid(buttons, tasksInRow), dialog.Row{t.Button("teacher/buttons.hand-in", dialog.Do(verbHandIn, s.ID))})...)
	return nil
}

func (s *sitting) handInPress(data dialog.Data) error {
	t := s.turn
	if data.Index(1) == 1 {
		note, rows := s.handIn()
		t.Say(note, rows...)
		return nil
	}
	blank := 0
	for _, set := range s.set {
		if s.blankIn(set.Number) >= 0 {
			blank++
		}
	}
	t.Await(dialog.Do(verbSit, s.ID))
	t.Say(task.Say("teacher/test.ask-hand-in", task.Args{"Blank": blank}),
		dialog.Row{t.Button("teacher/buttons.yes-hand-in", dialog.Do(verbHandIn, s.ID, 1)), s.sheetButton()})
	return nil
}

func (s *sitting) sheetButton() chat.Button {
	return s.turn.Button("teacher/buttons.sheet", dialog.Do(verbSit, s.ID))
}

// handIn ends the sitting, unless it has ended, and gives the verdicts.
func (s *sitting) handIn() (task.Note, []dialog.Row) {
	t := s.turn
	if s.sitter.HandedAt.IsZero() {
		if s.sitter.HandedAt = s.EndOf(s.sitter.Sitting); t.Now.Before(s.sitter.HandedAt) {
			s.sitter.HandedAt = t.Now
		}
		tries := 0
		for _, a := range s.answers {
			tries += a.Tries
			s.writeResult(a)
		}
		t.Write(storage.HandIn(s.sitter, tries))
	}
	args := s.args()
	args["Lines"], args["Points"] = s.sheet(true)
	args["TimeUp"], args["Sealed"] = !s.sitter.HandedAt.Before(s.EndOf(s.sitter.Sitting)), s.DueAt.After(t.Now)
	var buttons []chat.Button
	for _, each := range s.tasks {
		if each.SessionID != 0 && !s.DueAt.After(t.Now) {
			buttons = append(buttons, s.taskButton(t, each.Number, false))
		}
	}
	return task.Say("teacher/test.result", args), dialog.Grid(buttons, tasksInRow)
}

func (s *sitting) writeResult(a storage.TestAnswer) {
	result := storage.Result{
		SessionID: a.SessionID, Question: a.Question, Label: a.Label, Kind: a.Kind, Ending: storage.Left,
		ChangedAt: s.sitter.HandedAt, Points: a.Points, Answer: a.Answer,
	}
	event := storage.Event{
		UserID: s.sitter.UserID, SessionID: a.SessionID, At: s.sitter.HandedAt, Question: a.Question, Text: a.Given, Detail: a.Mistake,
	}
	switch {
	case a.Points == blueprint.Worth(a.Kind):
		result.Ending, event.Type = storage.Alone, storage.EventRight
	case a.Tries > 0:
		result.Wrong, event.Type = 1, storage.EventWrong
	}
	if s.turn.Write(storage.SaveResult(result)); a.Tries > 0 {
		s.turn.Write(storage.LogEvent(event))
	}
}

// collectTests hands in those whose time is up.
func collectTests(t *dialog.Turn) error {
	overdue, err := t.DB.OverdueSittings(t.Ctx, t.Now)
	if err != nil {
		return err
	}
	for _, sitter := range overdue {
		g := given{Assignment: sitter.Assignment}
		if g.set, err = t.DB.SetTasks(t.Ctx, g.Assignment); err != nil {
			return err
		}
		if g.tasks, err = t.DB.OwnHomework(t.Ctx, sitter.UserID); err != nil {
			return err
		}
		g.tasks = slices.DeleteFunc(g.tasks, func(h storage.Homework) bool { return h.AssignmentID != g.ID })
		if len(g.tasks) == 0 || !g.tasks[0].HandedAt.IsZero() {
			continue // cancelled, or handed in, between the queries
		}
		s, err := loadSitting(t, g)
		if err != nil {
			return err
		}
		note, rows := s.handIn()
		t.Announce(sitter.UserID, note, rows...)
	}
	return nil
}
