package student

import (
	"strconv"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/lessons"
	"egebot/solvers/task"
	"egebot/storage"
)

// mainTopic is the lesson that a newcomer is pointed to.
const mainTopic = "19"

func lessonCommand(t *dialog.Turn, name string) error {
	if name != "" {
		return showLesson(t, name, 0)
	}
	var examLines, contestLines []task.Note
	var examButtons, contestButtons []chat.Button
	for _, topic := range t.Texts.Topics() {
		data := dialog.Do(verbLesson, 0).With(topic.ID)
		if topic.Exam == 0 {
			contestLines = append(contestLines, topicLabel(topic))
			contestButtons = append(contestButtons, t.NoteButton(topic.Title, data))
			continue
		}
		examLines = append(examLines, topicLabel(topic))
		if topic.ID != mainTopic {
			examButtons = append(examButtons, t.NoteButton(numberLabel(topic), data))
		}
	}
	rows := []dialog.Row{{t.Button("buttons.main-lesson", dialog.Do(verbLesson, 0).With(mainTopic))}}
	rows = append(append(rows, dialog.Grid(examButtons, numbersInRow)...), dialog.Grid(contestButtons, 2)...)
	t.Say(task.Say("student.lessons", task.Args{"Exam": examLines, "Contest": contestLines}), rows...)
	return nil
}

func topicLabel(topic lessons.Topic) task.Note {
	return task.Say("student.topic", task.Args{"Exam": topic.Exam, "Title": topic.Title})
}

func findTopic(t *dialog.Turn, name string) (lessons.Topic, error) {
	topic, known := t.Texts.Topic(name)
	if !known {
		return topic, task.Refuse("student.no-such-topic", task.Args{"Name": dialog.Clip(name, 20)})
	}
	return topic, nil
}

func showLesson(t *dialog.Turn, name string, step int) error {
	topic, err := findTopic(t, name)
	if err != nil || step >= len(topic.Lesson) {
		return staleOr(err)
	}
	next := dialog.Row{t.Button("buttons.next", dialog.Do(verbLesson, int64(step+1)).With(topic.ID))}
	if step == len(topic.Lesson)-1 {
		next = append(practiceRow(t, topic), t.Button("buttons.all-lessons", dialog.Do(verbLessons)))
	}
	t.User.Focus = dialog.Do(verbLesson, int64(step)).With(topic.ID).String()
	t.Say(task.Say("student.lesson", task.Args{
		"Topic": topicLabel(topic), "Step": step + 1, "Steps": len(topic.Lesson), "Text": topic.Lesson[step],
	}), next)
	return nil
}

// practiceRow is empty for a topic that has no generator.
func practiceRow(t *dialog.Turn, topic lessons.Topic) dialog.Row {
	if len(kindsNamed(topic.ID)) == 0 {
		return nil
	}
	return dialog.Row{t.Button("buttons.practice", dialog.Do(verbPractice, 0).With(topic.ID))}
}

// topicRow offers the general help for a task that is not solved.
func topicRow(t *dialog.Turn, id string) dialog.Row {
	if _, known := t.Texts.Topic(id); !known {
		return nil
	}
	return dialog.Row{
		t.Button("buttons.guide", dialog.Do(verbGuide, 0).With(id)),
		t.Button("buttons.lesson", dialog.Do(verbLesson, 0).With(id)),
	}
}

// nextGuide carries on with a topic's general ladder if that is what the
// student was last shown, and otherwise starts it.
func nextGuide(t *dialog.Turn, name string) error {
	topic, err := findTopic(t, name)
	if err != nil {
		return err
	}
	last, err := t.DB.LastEvent(t.Ctx, t.User.ID, storage.EventGuide, storage.EventStatement)
	if err != nil {
		return err
	}
	rung := 0
	if shown := dialog.ParseData(last.Detail); last.Type == storage.EventGuide && shown.Verb == topic.ID {
		rung = shown.Index(0) % len(topic.Hints)
	}
	return showGuide(t, topic.ID, rung)
}

func showGuide(t *dialog.Turn, name string, rung int) error {
	topic, err := findTopic(t, name)
	if err != nil || rung >= len(topic.Hints) {
		return staleOr(err)
	}
	// The hint belongs to the log of a refused task of this topic, if one is in hand.
	draft, found, err := t.DB.OwnSession(t.Ctx, t.User.ID, t.User.DraftID)
	if err != nil {
		return err
	}
	if found && draft.Topic == topic.ID {
		t.SessionID = draft.ID
	}
	t.Log(storage.EventGuide, storage.NoQuestion, t.Plain(topic.Hints[rung]), topic.ID+":"+strconv.Itoa(rung+1))

	t.User.Focus = dialog.Do(verbGuide, int64(rung)).With(topic.ID).String()
	row := dialog.Row{t.Button("buttons.next-hint", dialog.Do(verbGuide, int64(rung+1)).With(topic.ID))}
	if rung == len(topic.Hints)-1 {
		row = practiceRow(t, topic)
	}
	t.Say(task.Say("student.guide", task.Args{
		"Topic": topicLabel(topic), "Rung": rung + 1, "Rungs": len(topic.Hints), "Text": topic.Hints[rung],
	}), append(row, t.Button("buttons.lesson", dialog.Do(verbLesson, 0).With(topic.ID))))
	return nil
}
