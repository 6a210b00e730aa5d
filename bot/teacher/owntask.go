package teacher

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers"
	"egebot/solvers/keyed"
	"egebot/solvers/paper"
	"egebot/solvers/task"
	"egebot/storage"
)

// maxKey is far above the characters of any exam task's answers.
const maxKey = 300

// A teacher's own task is opened as any student's is, so that it can come as a
// file or a photo, be mended, and be seen as the bot has understood it.
func receiveOwnTask(tutor *student.Tutor) func(*dialog.Turn, storage.Draft, dialog.Data) error {
	return func(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
		t.User.SessionID, t.User.DraftID = 0, 0 // or the message might pass for an answer
		err := openOwnTask(t, tutor)
		opened := cmp.Or(t.User.DraftID, t.User.SessionID)
		if opened == 0 || err != nil {
			t.Await(data)
			return err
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

// fullKey fills the gaps in the teacher's answers with the bot's. It is nil if any remain.
func fullKey(own storage.DraftTask, given []string) []string {
	values := slices.Clone(given)
	for i := range values {
		if values[i] = cmp.Or(values[i], own.Computed[i]); values[i] == "" {
			return nil
		}
	}
	return values
}

// The ways to settle a task, as a button names them.
const (
	byAsking = iota
	byBot
	byPrintedKey
)

func askSettlement(t *dialog.Turn, draft storage.Draft, own storage.DraftTask) {
	var lines []task.Note
	for i, label := range own.Labels {
		if own.Computed[i]+own.Printed[i] != "" {
			lines = append(lines, task.Say("teacher/assign.both-answers", task.Args{
				"Label": label, "Several": len(own.Labels) > 1, "Computed": own.Computed[i], "Printed": own.Printed[i],
			}))
		}
	}
	var choices dialog.Row
	if own.Trouble == "" {
		choices = append(choices, t.Button("teacher/buttons.by-bot", dialog.Do(verbSettle, draft.ID, own.ID, byBot)))
	}
	if fullKey(own, own.Printed) != nil {
		choices = append(choices, t.Button("teacher/buttons.by-key", dialog.Do(verbSettle, draft.ID, own.ID, byPrintedKey)))
	}
	// A new message keeps the button that takes a mended statement.
	t.Say(task.Say("teacher/assign.settle", task.Args{
		"Label": own.Label, "Statement": dialog.Clip(own.Statement, sampleStatement), "Trouble": own.Trouble, "Lines": lines,
		"Pictured": own.Pictured,
	}), choices, ownTaskRow(t, draft, own), dropRow(t, draft, own))
}

func ownTaskRow(t *dialog.Turn, draft storage.Draft, own storage.DraftTask) dialog.Row {
	return dialog.Row{
		t.Button("teacher/buttons.type-key", dialog.Do(verbSettle, draft.ID, own.ID, byAsking)),
		t.NoteButton(task.Say("teacher/buttons.picture", task.Args{"Pictured": own.Pictured}), dialog.Do(verbPicture, draft.ID, own.ID)),
	}
}

// onOwnTask is onDraft for a button whose second argument is a teacher's own task.
func onOwnTask(handle func(*dialog.Turn, storage.Draft, *storage.DraftTask, dialog.Data) error) press {
	return onDraft(func(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
		at := slices.IndexFunc(draft.Added, func(d storage.DraftTask) bool { return d.ID == data.ID(1) && d.Kind == "" })
		if at < 0 {
			return staleOr(nil)
		}
		return handle(t, draft, &draft.Added[at], data)
	})
}

func settle(t *dialog.Turn, draft storage.Draft, own *storage.DraftTask, data dialog.Data) error {
	switch key := fullKey(*own, own.Printed); {
	case data.Index(2) == byBot && own.Trouble == "" && own.Key == "":
		own.Unsettled, own.Overruled = false, true
	case data.Index(2) == byPrintedKey && key != nil:
		markByKey(own, own.Labels, key)
	default:
		t.Await(data)
		t.Say(task.Say("teacher/assign.ask-key", task.Args{"Labels": own.Labels, "Several": len(own.Labels) > 1}))
		return nil
	}
	return advance(t, draft)
}

var keyHeading = regexp.MustCompile(`(?i)^\s*ответы?\s*:?`)

func typeKey(t *dialog.Turn, draft storage.Draft, own *storage.DraftTask, data dialog.Data) error {
	text := strings.TrimSpace(keyHeading.ReplaceAllString(t.Message.Text, ""))
	labels, values := own.Labels, []string{text}
	// The bot may not even have seen that a statement has several questions.
	if entries, err := paper.ReadSheet(text, false); len(labels) == 1 && len(entries) > 1 && err == nil && strings.Contains(text, ")") {
		labels, values = nil, nil
		for _, entry := range entries {
			labels, values = append(labels, strconv.Itoa(entry.Number)), append(values, entry.Given)
		}
	} else if len(labels) > 1 {
		matched := paper.MatchKeys(strings.Split(text, "\n"), labels)
		if values = fullKey(*own, matched); strings.Join(matched, "") == "" {
			values = nil
		}
	}
	isBlank := func(value string) bool {
		return !strings.ContainsFunc(value, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	}
	if len(values) == 0 || slices.ContainsFunc(values, isBlank) || dialog.Clip(text, maxKey) != text {
		t.Await(data)
		return task.Refuse("teacher/assign.bad-key", task.Args{"Limit": maxKey})
	}
	markByKey(own, labels, values)
	return advance(t, draft)
}

func markByKey(own *storage.DraftTask, labels, values []string) {
	own.Key, own.Unsettled = keyed.Key(labels, values), false
	own.Worth = student.WorthOf(student.Keyed(own.SetTask))
	// The bot may yet solve this task in other words, and must then know it.
	own.Outline, own.Answers = cmp.Or(own.Outline, own.Statement), student.KeyAnswers(own.Key)
}
