package student

import (
	"strings"
	"unicode"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/glossary"
	"egebot/bot/speech"
	"egebot/solvers/task"
)

// define answers «что такое …» from the glossary.
func (a *arrival) define(name string) error {
	t := a.turn
	terms := glossary.Find(t.Texts, name)
	switch {
	case len(terms) == 0 && strings.ContainsFunc(name, unicode.IsDigit):
		return a.simplify() // it is about something on the screen
	case len(terms) == 0:
		a.lead(task.Say("student.no-such-term", task.Args{"Name": dialog.Clip(name, 40)}))
		return nil
	}
	t.Say(task.Say("student.terms", task.Args{"Terms": definitions(terms[:min(len(terms), 3)]), "Guessed": false}), a.wayBack())
	return nil
}

// defineMentioned answers a bare term, or a question that holds one and was not otherwise understood.
func (a *arrival) defineMentioned() bool {
	t := a.turn
	terms, guessed := glossary.Named(t.Texts, a.Text), false
	if len(terms) == 0 && (speech.IsQuestion(a.Text) || a.said.Guessed) {
		terms, guessed = glossary.Mentioned(t.Texts, a.Text), true
	}
	if len(terms) > 0 {
		t.Say(task.Say("student.terms", task.Args{"Terms": definitions(terms[:min(len(terms), 2)]), "Guessed": guessed}), a.wayBack())
	}
	return len(terms) > 0
}

// wayBack returns to what a question about a word has interrupted.
func (c *conversation) wayBack() dialog.Row {
	s, focus := c.open, c.focus()
	topic, _ := c.turn.Texts.Topic(focus.Word(1))
	switch {
	case focus.Verb == verbLesson && focus.Index(0)+1 < len(topic.Lesson):
		return dialog.Row{c.turn.Button("buttons.next", dialog.Do(verbLesson, int64(focus.Index(0)+1)).With(topic.ID))}
	case focus.Verb == verbExplain && focus.Index(2)+1 < len(s.stepsOf(focus)):
		return s.nextStepRow(focus)
	case s.solved() && c.phase == solving:
		return s.tryingRows()[0]
	}
	return nil
}

func showTerm(t *dialog.Turn, data dialog.Data) error {
	term, known := glossary.ByID(t.Texts, data.Word(0))
	if !known {
		return staleOr(nil)
	}
	t.Say(term.Text)
	return nil
}

func definitions(terms []glossary.Term) []task.Note {
	notes := make([]task.Note, len(terms))
	for i, term := range terms {
		notes[i] = term.Text
	}
	return notes
}

func termRows(t *dialog.Turn, terms []glossary.Term) []dialog.Row {
	var buttons []chat.Button
	for _, term := range terms[:min(len(terms), mostTerms)] {
		// A teacher's own section may have a name too long for a button.
		if data := dialog.Do(verbTerm).With(term.ID); len(data.String()) <= 64 {
			buttons = append(buttons, t.NoteButton(task.Say("buttons.term", task.Args{"Name": term.Name}), data))
		}
	}
	return dialog.Grid(buttons, 2)
}
