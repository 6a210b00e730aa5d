package student

import (
	"slices"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/lessons"
	"egebot/solvers"
	"egebot/solvers/task"
)

// contestGroup stands in a menu for all the olympiad problems.
const contestGroup = "olymp"

// numbersInRow leaves room for a label such as «23: граф».
const numbersInRow = 5

// KindTitle names a kind of question.
func KindTitle(kind string) task.Note { return task.Say("kinds."+kind, nil) }

// KindMenu lets someone choose among dozens of kinds on a phone. Its first page
// has a small button for each exam task, and a line of text that names it. A
// task with several kinds, and the olympiad, open a page of their own.
type KindMenu struct {
	// Pick and Open get a kind, and a group, as their last word.
	Pick, Open dialog.Data
}

// Page lays out a group's page, or the first one for "".
func (m KindMenu) Page(t *dialog.Turn, group string) (lines []task.Note, rows []dialog.Row) {
	var numbers, titles []chat.Button
	for _, topic := range t.Texts.Topics() {
		kinds := solvers.KindsOf(topic.ID)
		switch {
		case len(kinds) == 0:
		case group == "" && topic.Exam != 0:
			lines, numbers = append(lines, topicLabel(topic)), append(numbers, m.numberButton(t, topic, kinds))
		case group == topic.ID || group == contestGroup && topic.Exam == 0:
			for _, kind := range kinds {
				titles = append(titles, t.NoteButton(KindTitle(kind.ID), m.Pick.With(kind.ID)))
			}
		}
	}
	if group != "" {
		return nil, append(dialog.Grid(titles, 1), dialog.Row{t.Button("buttons.all-kinds", m.Open.With(""))})
	}
	return lines, append(dialog.Grid(numbers, numbersInRow), dialog.Row{t.Button("buttons.contest", m.Open.With(contestGroup))})
}

func (m KindMenu) numberButton(t *dialog.Turn, topic lessons.Topic, kinds []task.Kind) chat.Button {
	data := m.Open.With(topic.ID)
	if len(kinds) == 1 {
		data = m.Pick.With(kinds[0].ID)
	}
	return t.NoteButton(numberLabel(topic), data)
}

// PathTo lists the labels of the buttons that lead from the menu's first page to a kind.
func PathTo(texts *lessons.Store, kind string) []task.Note {
	for _, topic := range texts.Topics() {
		kinds := solvers.KindsOf(topic.ID)
		switch {
		case !slices.ContainsFunc(kinds, func(k task.Kind) bool { return k.ID == kind }):
		case topic.Exam == 0:
			return []task.Note{task.Say("buttons.contest", nil), KindTitle(kind)}
		case len(kinds) == 1:
			return []task.Note{numberLabel(topic)}
		default:
			return []task.Note{numberLabel(topic), KindTitle(kind)}
		}
	}
	return nil
}

func numberLabel(topic lessons.Topic) task.Note {
	return task.Say("buttons.exam-task", task.Args{"Exam": topic.Exam, "Topic": topic.ID})
}

func listKinds(t *dialog.Turn, data dialog.Data) error {
	lines, rows := KindMenu{Pick: dialog.Do(verbPractice, 0), Open: dialog.Do(verbKinds)}.Page(t, data.Word(0))
	note := task.Say("student.kinds", task.Args{"Lines": lines})
	if len(data.Args) > 0 { // pressed in the menu itself
		t.Rewrite(note, rows...)
	} else {
		t.Say(note, rows...)
	}
	return nil
}
