package student

import (
	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// on makes the data of a button about a question.
func (s *study) on(question int, verb string, numbers ...int64) dialog.Data {
	return dialog.Do(verb, append([]int64{s.session.ID, int64(question)}, numbers...)...)
}

// button acts on the current question.
func (s *study) button(key, verb string, numbers ...int64) chat.Button {
	return s.turn.Button(key, s.on(s.session.Question, verb, numbers...))
}

func (s *study) hintButton() chat.Button {
	seen := s.result(s.session.Question).Hints
	if seen == 0 {
		return s.button("buttons.hint", verbHint, 0)
	}
	return s.button("buttons.next-hint", verbHint, int64(seen))
}

// studyRows offers everything that can be done with the current question.
func (s *study) studyRows() []dialog.Row {
	if s.withheld() {
		return s.tryingRows()
	}
	return append([]dialog.Row{
		{s.hintButton(), s.button("buttons.attempt", verbAttempt)},
		{s.button("buttons.explain", verbExplain), s.button("buttons.answers", verbAnswers)},
		s.extrasRow(),
	}, s.questionRows()...)
}

// tryingRows is the shorter choice for a student in the middle of a question.
func (s *study) tryingRows() []dialog.Row {
	row := dialog.Row{s.hintButton(), s.button("buttons.attempt", verbAttempt)}
	if !s.withheld() {
		row = append(row, s.button("buttons.explain", verbExplain))
	}
	return append([]dialog.Row{row}, s.questionRows()...)
}

func (s *study) extrasRow() dialog.Row {
	var row dialog.Row
	if _, ok := s.solution.(task.Coder); ok {
		row = append(row, s.button("buttons.code", verbCode))
	}
	if _, ok := s.solution.(task.Playable); ok {
		row = append(row, s.button("buttons.play", verbPlay))
	}
	return row
}

// questionRows moves to the other questions.
func (s *study) questionRows() []dialog.Row {
	return s.perQuestion("buttons.question", verbQuestion, s.session.Question)
}

func (s *study) perQuestion(key, verb string, except int) []dialog.Row {
	var buttons []chat.Button
	for question, asked := range s.questions {
		if question != except && s.answerable(question) {
			label := task.Say(key, task.Args{"Label": asked.Label, "Several": len(s.questions) > 1})
			buttons = append(buttons, s.turn.NoteButton(label, s.on(question, verb)))
		}
	}
	return dialog.Grid(buttons, 3)
}

// onwardRow follows a solution: more of the same, or a complaint about this one.
func (s *study) onwardRow() dialog.Row {
	t := s.turn
	onward := t.Button("buttons.practice", dialog.Do(verbKinds))
	if kind := s.practiceKind(); kind != "" {
		onward = t.Button("buttons.similar", dialog.Do(verbPractice, 0).With(kind))
	}
	switch s.session.Origin {
	case storage.FromReview:
		onward = t.Button("buttons.review-on", dialog.Do(verbReview))
	case storage.FromMock:
		onward = t.Button("mock.button-result", dialog.Do(VerbMockResult, s.session.ID))
	case storage.FromHomework, storage.FromTest:
		onward = t.Button("buttons.homework", dialog.Do(VerbHomework))
	}
	return dialog.Row{onward, s.button("buttons.doubt", verbDoubt)}
}
