package teacher

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers/keyed"
	"egebot/solvers/paper"
	"egebot/solvers/task"
	"egebot/storage"
)

// maxKey is far above the characters of any exam task's answers.
const maxKey = 300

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
	switch {
	case own.Trouble == "":
	case own.Label == "": // it was sent alone, and is still the open task
		t.Await(dialog.Do(verbOwn, draft.ID, mending))
	default:
		t.Await(dialog.Do(verbSupply, draft.ID, own.ID))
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
