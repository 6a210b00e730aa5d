package student

import (
	"slices"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// closingSteps end every explanation: the answer, and its check. A student who
// stops before them has had a hint, not the answer.
const closingSteps = 2

// explainNamed explains the question that /explain names, or else the current one.
func (s *study) explainNamed(name string) error {
	if at := s.named(name); at >= 0 {
		s.moveTo(at)
	}
	return s.explain("", 0, false)
}

// explain sends one step of a method, or that and all the rest. An empty id
// stands for the method that fits best.
func (s *study) explain(methodID string, from int, toEnd bool) error {
	if err := s.mayReveal(); err != nil {
		return err
	}
	t, question := s.turn, s.session.Question
	methods := s.solution.Methods(question)
	at := slices.IndexFunc(methods, func(m task.Method) bool { return methodID == "" || m.ID == methodID })
	if at < 0 {
		return staleOr(nil)
	}
	method := methods[at]
	steps := s.solution.Explain(question, method.ID)
	if from >= len(steps) {
		return staleOr(nil)
	}
	upTo := from
	if toEnd {
		upTo = len(steps) - 1
	}
	if from == 0 {
		t.Log(storage.EventExplain, question, t.Plain(method.Title), method.ID)
	}
	s.record(question, func(r *storage.Result) { r.Helped = true })
	if upTo >= len(steps)-closingSteps || slices.ContainsFunc(steps[:upTo+1], func(step task.Step) bool { return step.GivesAnswer }) {
		s.reveal(question, "explanation")
	}

	t.User.Awaiting = ""
	t.User.Focus = s.on(question, verbExplain, int64(upTo)).With(method.ID).String()
	for i := from; i <= upTo; i++ {
		args := s.questionArgs()
		args["Method"], args["Step"], args["Steps"], args["Text"] = method.Title, i+1, len(steps), steps[i].Note
		note := task.Say("student.step", args)
		var rows []dialog.Row
		if i == len(steps)-1 {
			note = s.solutionPart(note)
		}
		if i == upTo {
			rows = s.stepRows(method.ID, i, len(steps))
		}
		if err := s.sendStep(note, steps[i].Figure, rows); err != nil {
			return err
		}
	}
	if upTo == len(steps)-1 {
		s.sendLongAnswer(question)
	}
	return nil
}

func (s *study) offerMethods() error {
	if err := s.mayReveal(); err != nil {
		return err
	}
	s.turn.Say(task.Say("student.methods", nil), s.methodRows("")...)
	return nil
}

// methodRows starts each of the current question's methods but one.
func (s *study) methodRows(except string) []dialog.Row {
	var buttons []chat.Button
	for _, method := range s.solution.Methods(s.session.Question) {
		if method.ID != except {
			buttons = append(buttons, s.turn.NoteButton(method.Title, s.on(s.session.Question, verbExplain, 0).With(method.ID)))
		}
	}
	return dialog.Grid(buttons, 2)
}

func (s *study) sendStep(note task.Note, figure task.Figure, rows []dialog.Row) error {
	image, err := draw(s.turn, figure)
	if image == nil {
		s.turn.Say(note, rows...)
	} else {
		s.turn.SendFile(pictureFile(image), note, rows...)
	}
	return err
}

// stepRows offers the next step; the first and the last offer the other methods too.
func (s *study) stepRows(methodID string, step, steps int) []dialog.Row {
	t, question := s.turn, s.session.Question
	var rows []dialog.Row
	last := step == steps-1
	if !last {
		rows = append(rows, dialog.Row{t.Button("buttons.next", s.on(question, verbExplain, int64(step+1)).With(methodID))})
	}
	if step < steps-2 {
		rows[0] = append(rows[0], t.Button("buttons.whole", s.on(question, verbWhole, int64(step+1)).With(methodID)))
	}
	if last {
		rows = s.questionRows()
	}
	if step == 0 || last {
		rows = append(rows, s.methodRows(methodID)...)
	}
	if last {
		rows = append(rows, s.onwardRow())
	}
	return rows
}
