package teacher

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers"
	"egebot/solvers/paper"
	"egebot/solvers/task"
	"egebot/storage"
)

// mending marks the wait for more of a task that is not yet solved.
const mending = 2

// A teacher's own task is opened as any student's is, so that it can come as a
// file or a photo, be mended, and be seen as the bot has understood it.
func receiveOwnTask(tutor *student.Tutor) func(*dialog.Turn, storage.Draft, dialog.Data) error {
	return func(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
		receive := tutor.Receive
		if data.Index(1) != mending {
			t.User.SessionID, t.User.DraftID = 0, 0 // or the message might pass for an answer
			receive = func(t *dialog.Turn) error { return openOwnTask(t, tutor) }
		}
		if err := receive(t); err != nil || cmp.Or(t.User.DraftID, t.User.SessionID) == 0 {
			t.Await(data)
			return err
		}
		// The button is offered again after the file, or the words, that the task lacks.
		if t.User.DraftID != 0 && t.User.Awaiting == "" {
			t.Await(dialog.Do(verbOwn, draft.ID, mending))
		}
		t.Say(task.Say("teacher/assign.check-reading", task.Args{"Read": t.User.DraftID == 0}),
			dialog.Row{t.Button("teacher/buttons.take-task", dialog.Do(verbOwn, draft.ID, 1))})
		return nil
	}
}

// openOwnTask keeps even a sentence that the tutor takes for talk: it can be set with the teacher's answer.
func openOwnTask(t *dialog.Turn, tutor *student.Tutor) error {
	const leastWords = 5
	untouched := *t
	err := tutor.Receive(t)
	if err != nil || cmp.Or(t.User.DraftID, t.User.SessionID) != 0 || len(t.Message.Files) > 0 ||
		len(strings.Fields(t.Message.Text)) < leastWords {
		return err
	}
	*t = untouched
	kept, err := student.NewHandout(t, storage.FromStudent, solvers.Generated{Input: task.Input{Text: t.Message.Text}})
	kept.Store(t)
	t.SessionID, t.User.SessionID, t.User.DraftID = kept.Session.ID, kept.Session.ID, kept.Session.ID
	return err
}

func pickOwnTask(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	if data.Index(1) == 0 {
		t.Await(data)
		t.Rewrite(task.Say("teacher/assign.ask-statement", nil))
		return nil
	}
	// The latest, since the teacher may have mended the task by sending it again.
	if draft.Kind, draft.SessionID = "", cmp.Or(t.User.DraftID, t.User.SessionID); draft.SessionID == 0 {
		return staleOr(nil)
	}
	return advance(t, draft)
}

// addOwnTask adds the task of the draft's session, in place of an earlier try at it.
func addOwnTask(t *dialog.Turn, draft *storage.Draft) error {
	sent, err := student.LoadHandout(t, draft.SessionID)
	if err != nil {
		return err
	}
	session := sent.Session
	if session.Statement == "" || session.Unconfirmed && session.Refusal == "" {
		return task.Refuse("teacher/assign.not-read", nil)
	}
	item, keys := paper.Item{Topic: session.Topic, Text: session.Statement, Tasks: []paper.Task{{Number: 1}}}, []string(nil)
	if item.Topic == "" || task.ExamOf(item.Topic) > 0 {
		item.Text, keys = paper.CutKey(item.Text)
		item.Topic = cmp.Or(item.Topic, solvers.Recognise(item.Input(nil)).Topic)
	}
	worked, err := paper.WorkWith(t.Ctx, item, sent.Files)
	if err == nil {
		err = mayAnswer(t, item, worked)
	}
	if err != nil {
		return err
	}
	own := describeOwn(t, item, worked, func(labels []string) []string { return paper.MatchKeys(keys, labels) })
	own.ID, own.Cut = session.ID, item.Text != session.Statement
	draft.SessionID = 0
	removeTasks(t, draft, func(d storage.DraftTask) bool {
		return d.ID == own.ID || (d.Unsettled || d.LacksPicture) && d.Label == ""
	})
	if err := addTasks(draft, own); err != nil {
		return err
	}
	t.Write(storage.AddDraftFiles(*draft, own.ID, dialog.StoredFiles(sent.Files))...)
	return nil
}

// describeOwn sets the bot's answers beside the key's. The task is settled if
// the bot has solved every question, and the key says nothing else.
func describeOwn(t *dialog.Turn, item paper.Item, worked paper.Worked, keysFor func(labels []string) []string) storage.DraftTask {
	own := storage.DraftTask{SetTask: storage.SetTask{ID: storage.NewID(), Statement: item.Text}}
	own.Topic, own.Fingerprint = item.Topic, fmt.Sprintf("key:%x", sha256.Sum256([]byte(item.Text)))
	own.LacksPicture = needsPicture(item.Text)
	refusal := worked.Refusal
	var answers []task.Answer
	if worked.Solution != nil && len(worked.Read.Questions()) >= len(item.Tasks) {
		answers, own.Worth = worked.Solution.Answers(), student.WorthOf(worked.Read)
		for i, asked := range worked.Read.Questions() {
			own.Labels, own.Computed = append(own.Labels, asked.Label), append(own.Computed, student.KeptAnswer(answers[i].Value))
			refusal = cmp.Or(refusal, answers[i].Refusal)
		}
	} else {
		refusal = cmp.Or(refusal, task.Refuse("paper.other-questions", nil))
		for _, each := range item.Tasks {
			own.Labels, own.Computed = append(own.Labels, strconv.Itoa(each.Number)), append(own.Computed, "")
		}
	}
	if worked.Read != nil {
		own.Traits = student.TraitsOf(t, item.Topic, worked.Read, answers)
	}
	if refusal != nil {
		own.Unsettled, own.Trouble = true, dialog.Clip(t.Addressed(refusal.Reason), quotedStatement)
	}
	own.Printed = keysFor(own.Labels)
	for question, key := range own.Printed {
		if key != "" && own.Computed[question] != "" && worked.Solution.Check(question, key).Grade != task.Right {
			own.Unsettled = true
		}
	}
	return own
}
