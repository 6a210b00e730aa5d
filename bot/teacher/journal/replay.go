package journal

import (
	"strconv"
	"strings"
	"time"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers/task"
	"egebot/storage"
)

// wrongVerdict is the one reply that a replay quotes: it says why an answer was wrong.
const wrongVerdict = "student.wrong"

// Session is a task that a student opened, with how it went.
type Session struct {
	storage.SessionHead
	Results []storage.Result
	Steps   []Step
	day     string // of the latest step
}

// Step is one thing that happened in a session.
type Step struct {
	// Clock is the time, with the date if that is not the day of the step before.
	Clock string
	Type  storage.EventType
	// What says what happened, and Text quotes the words, if there are any.
	What task.Note
	Text string
}

// Short reports whether the text fits on the line of what happened.
func (s Step) Short() bool { return len(s.Text) <= 40 && !strings.Contains(s.Text, "\n") }

// Outlines gives sessions their results. They are one member's, the latest first.
func Outlines(t *dialog.Turn, class storage.Access, heads []storage.SessionHead) ([]Session, error) {
	if len(heads) == 0 {
		return nil, nil
	}
	results, err := t.DB.SeenResults(t.Ctx, class, stretch(heads))
	byID := map[int64][]storage.Result{}
	for _, result := range results {
		byID[result.SessionID] = append(byID[result.SessionID], result)
	}
	sessions := make([]Session, len(heads))
	for i, head := range heads {
		head.OpenedAt = head.OpenedAt.In(t.Zone)
		sessions[i] = Session{SessionHead: head, Results: byID[head.ID], day: head.OpenedAt.Format(DayLayout)}
	}
	return sessions, err
}

// Replays is Outlines with the steps too.
func Replays(t *dialog.Turn, class storage.Access, heads []storage.SessionHead) ([]Session, error) {
	sessions, err := Outlines(t, class, heads)
	if len(sessions) == 0 || err != nil {
		return nil, err
	}
	byID := map[int64]*Session{}
	for i := range sessions {
		byID[sessions[i].ID] = &sessions[i]
	}
	events, err := t.DB.SeenEvents(t.Ctx, class, stretch(heads), wrongVerdict)
	for _, event := range events {
		if s := byID[event.SessionID]; s != nil {
			s.add(t, event)
		}
	}
	return sessions, err
}

func stretch(heads []storage.SessionHead) storage.Stretch {
	return storage.Stretch{MemberID: heads[0].MemberID, From: heads[len(heads)-1].OpenedAt, To: heads[0].OpenedAt}
}

func (s *Session) add(t *dialog.Turn, event storage.Event) {
	key := "teacher/steps." + string(event.Type)
	if !t.Texts.Has(key) {
		return
	}
	at := event.At.In(t.Zone)
	step := Step{Clock: at.Format(time.TimeOnly), Type: event.Type, Text: event.Text}
	if day := at.Format(DayLayout); day != s.day {
		step.Clock, s.day = day+" "+step.Clock, day
	}
	args := task.Args{"Label": s.label(event.Question), "Detail": event.Detail}
	if event.Type == storage.EventWrong {
		if args["Mistake"] = (task.Note{}); event.Detail != "" {
			args["Mistake"] = student.MistakeTitle(event.Detail)
		}
	}
	step.What = task.Say(key, args)
	s.Steps = append(s.Steps, step)
}

// label is empty where there is no other question to tell this one from.
func (s *Session) label(question int) string {
	if question == storage.NoQuestion || question == 0 && len(s.Results) == 1 && s.Results[0].Question == 0 {
		return ""
	}
	for _, result := range s.Results {
		if result.Question == question {
			return result.Label
		}
	}
	return "№ " + strconv.Itoa(question+1)
}

// Answers gives the right ones, as far as they are stored.
func (s Session) Answers() task.Note {
	var parts []task.Note
	for _, result := range s.Results {
		if label := s.label(result.Question); result.Answer != "" {
			parts = append(parts, task.Say("teacher/words.answer", task.Args{"Label": label, "Several": label != "", "Value": result.Answer}))
		}
	}
	return task.Say("teacher/words.right-answers", task.Args{"Answers": parts})
}

// Outcome says in a line how the session ended.
func (s Session) Outcome() task.Note {
	if s.Origin == storage.FromPaper {
		return s.paperOutcome()
	}
	if len(s.Results) == 0 && s.Origin == storage.FromTest {
		return task.Say("teacher/words.test-running", nil)
	}
	if len(s.Results) == 0 && s.Origin == storage.FromMock {
		return task.Say("teacher/mocks.running", nil)
	}
	if len(s.Results) == 0 {
		return task.Say("teacher/words.unsolved", task.Args{"Refused": s.Refused})
	}
	var parts []task.Note
	for _, result := range s.Results {
		parts = append(parts, task.Say("teacher/words.result", task.Args{
			"Label": s.label(result.Question), "Ending": EndingTitle(result.Ending), "Wrong": result.Wrong,
		}))
	}
	return task.Say("teacher/words.results", task.Args{"Results": parts})
}

func (s Session) paperOutcome() task.Note {
	count := map[storage.Ending]int{}
	for _, result := range s.Results {
		count[result.Ending]++
	}
	missed, shown := count[storage.Left], count[storage.Shown]
	return task.Say("teacher/papers.outcome", task.Args{"Solved": len(s.Results) - missed - shown, "Missed": missed, "Shown": shown})
}

// Title says what the session's task was.
func (s Session) Title() task.Note {
	if s.Origin == storage.FromPaper {
		return OriginTitle(s.Origin)
	}
	return task.Say("teacher/words.session", task.Args{"Topic": TopicTitle(s.Topic), "Origin": OriginTitle(s.Origin)})
}
