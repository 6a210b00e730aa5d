package student

import (
	"slices"

	"egebot/bot/dialog"
	"egebot/bot/glossary"
	"egebot/solvers/task"
	"egebot/storage"
)

// mostTerms is how many terms are offered under a text that was not understood.
const mostTerms = 4

// analyse says what happens at a value of the student's choice. On homework
// that is locked it tells as much as an attempt does, and so costs one.
func (s *study) analyse(name, value string) error {
	if at := s.named(name); at >= 0 {
		s.moveTo(at)
	}
	t, question := s.turn, s.session.Question
	verdict, notes := s.solution.Check(question, value), s.analysis(value)
	isAttempt := s.withheld() && s.result(question).Ending == storage.Left
	if isAttempt && verdict.Grade == task.Right {
		return s.judge(value, verdict)
	}
	args := s.questionArgs()
	if len(notes) == 0 && verdict.Grade == task.Unreadable {
		args["Why"] = verdict.Why
		t.Say(task.Say("student.cannot-analyse", args), s.tryingRows()...)
		return nil
	}
	if err := s.noteHelp(storage.EventAnalysis, dialog.Clip(value, maxLoggedAnswer)); err != nil {
		return err
	}
	if isAttempt {
		s.countWrong(value, "")
	}
	args["Unrefuted"] = len(notes) == 0 && verdict.Grade == task.Right
	if len(notes) == 0 && verdict.Grade == task.Wrong {
		notes = verdict.Why
	}
	args["Value"], args["Notes"], args["IsAttempt"], args["Abridged"] = dialog.Clip(value, 40), notes, isAttempt, s.isAbridged()
	t.User.Awaiting = ""
	s.focusOn(verbQuestion)
	t.Say(task.Say("student.analysis", args), append([]dialog.Row{s.debugRow()}, s.tryingRows()...)...)
	return nil
}

func (s *study) analysis(value string) []task.Note {
	if analyst, ok := s.solution.(task.Analyst); ok {
		return analyst.Analyse(s.session.Question, value)
	}
	return nil
}

// giveReason answers «почему?» after a wrong answer with what refutes it. Elsewhere it is «не понял».
func (a *arrival) giveReason() error {
	t, s := a.turn, a.open
	if a.focus().Verb != verbAttempt || a.phase != solving || a.said.Task != "" {
		return a.simplify()
	}
	if err := s.mayHelp(); err != nil {
		return s.orWayOn(err)
	}
	last, err := t.DB.LastEvent(t.Ctx, t.User.ID, storage.EventWrong, storage.EventWrong)
	if err != nil {
		return err
	}
	why := s.solution.Check(s.session.Question, last.Text).Why
	if len(why) == 0 {
		return a.simplify()
	}
	t.Say(task.Say("student.reason", task.Args{"Value": dialog.Clip(last.Text, 40), "Why": why}),
		append([]dialog.Row{s.debugRow()}, s.tryingRows()...)...)
	return nil
}

// simplify answers «не понял» about whatever was last shown.
func (a *arrival) simplify() error {
	t, s, focus := a.turn, a.open, a.focus()
	switch {
	case a.said.Task != "" && s.hinted(a.said.Task) < 0:
		return showLesson(t, a.said.Task, 0)
	case focus.Verb == verbLesson || focus.Verb == verbGuide:
		a.simplifyLesson(focus)
		return nil
	case !s.solved() || a.phase.hasDraft():
		if !a.said.Guessed || !a.defineMentioned() {
			a.lead(task.Say("student.will-help", nil))
		}
		return nil
	}
	if at := s.named(a.said.Task); at >= 0 && at != s.session.Question {
		s.session.Question, focus = at, dialog.Data{}
	}
	s.save()
	switch focus.Verb {
	case verbExplain:
		return s.orWayOn(s.simplifyStep(focus))
	case verbHint:
		return s.orWayOn(s.simplifyHint(focus.Index(2), a.phase == warmingUp))
	case verbAttempt:
		return s.orWayOn(s.simplifyVerdict())
	case verbAnswers:
		return s.orWayOn(s.explain("", 0, false))
	}
	if a.phase == finished {
		return s.orWayOn(s.explain("", 0, false))
	}
	s.simplifyQuestion()
	return nil
}

// simplifyStep gives the step's own plainer words. If it has none, or they did
// not help either, it turns to a smaller example, the terms and the other methods.
func (s *study) simplifyStep(focus dialog.Data) error {
	if err := s.mayReveal(); err != nil {
		return err
	}
	t, steps, at := s.turn, s.stepsOf(focus), focus.Index(2)
	if at >= len(steps) {
		return staleOr(nil)
	}
	var onward dialog.Row
	if at+1 < len(steps) {
		onward = s.nextStepRow(focus)
	}
	const simplified = "simpler"
	if steps[at].Simpler.Key != "" && focus.Word(4) != simplified {
		t.User.Focus = focus.With(simplified).String()
		t.Say(task.Say("student.simpler", task.Args{"Text": steps[at].Simpler}), onward)
		return nil
	}
	s.sayInOtherWords(steps[at].Note, append(s.methodRows(focus.Word(3)), onward))
	return nil
}

// simplifyHint works a hint's small question out, or else takes the next rung, which is more concrete.
func (s *study) simplifyHint(rung int, isAsked bool) error {
	if err := s.mayHelp(); err != nil {
		return err
	}
	t, ladder := s.turn, s.solution.Hints(s.session.Question)
	switch {
	case rung >= len(ladder):
		return staleOr(nil)
	case isAsked && ladder[rung].Because.Key != "":
		t.User.Awaiting = ""
		t.Say(task.Say("student.together", task.Args{"Because": ladder[rung].Because}), s.tryingRows()...)
	case rung+2 < len(ladder):
		s.defineTermsOf(ladder[rung].Note)
		return s.showHint(rung + 1)
	default:
		s.sayInOtherWords(ladder[rung].Note, s.tryingRows())
	}
	return nil
}

// simplifyVerdict goes through the student's latest wrong answer again. That
// has been counted already, so it costs no attempt.
func (s *study) simplifyVerdict() error {
	t := s.turn
	last, err := t.DB.LastEvent(t.Ctx, t.User.ID, storage.EventWrong, storage.EventWrong)
	if err != nil {
		return err
	}
	notes, why := s.analysis(last.Text), s.solution.Check(s.session.Question, last.Text).Why
	isRepeat := len(notes) == 0 || slices.ContainsFunc(why, func(said task.Note) bool { return t.Plain(said) == t.Plain(notes[0]) })
	if isRepeat {
		s.defineTermsOf(why...)
		return s.showHint(s.result(s.session.Question).Hints)
	}
	if err := s.noteHelp(storage.EventAnalysis, last.Text); err != nil {
		return err
	}
	args := s.questionArgs()
	args["Value"], args["Notes"], args["Unrefuted"] = dialog.Clip(last.Text, 40), notes, false
	args["IsAttempt"], args["Abridged"] = false, false
	s.focusOn(verbQuestion)
	t.Say(task.Say("student.analysis", args), append([]dialog.Row{s.debugRow()}, s.tryingRows()...)...)
	return nil
}

// simplifyQuestion says what is asked, and how such tasks are begun. Nothing in it is a hint at this one.
func (s *study) simplifyQuestion() {
	t, args := s.turn, s.questionArgs()
	topic, _ := t.Texts.Topic(s.session.Topic)
	args["Start"] = topic.Hints[:min(1, len(topic.Hints))]
	terms := termRows(t, glossary.Mentioned(t.Texts, t.Plain(s.questions[s.session.Question].Asks)))
	t.Say(task.Say("student.simpler-question", args), slices.Concat(terms, s.tryingRows()[:1], []dialog.Row{lessonRow(t, topic.ID)})...)
}

// sayInOtherWords does what can be done for a text that has no plainer version.
func (s *study) sayInOtherWords(text task.Note, rows []dialog.Row) {
	t := s.turn
	var examples []task.Note
	if sample := s.sample(); sample != nil {
		sendFiles(t, sample.Files, task.Say("student.sample-file", nil))
		examples = append(examples, sample.Note)
	}
	terms := glossary.Mentioned(t.Texts, t.Plain(text))
	t.Say(task.Say("student.other-words", task.Args{"Examples": examples, "Terms": definitions(terms[:min(len(terms), 2)])}),
		slices.Concat(termRows(t, terms[min(len(terms), 2):]), []dialog.Row{lessonRow(t, s.session.Topic)}, rows)...)
}

// defineTermsOf goes before a further hint, in case it was a word that was not understood.
func (s *study) defineTermsOf(notes ...task.Note) {
	var text string
	for _, note := range notes {
		text += s.turn.Plain(note) + "\n"
	}
	terms := glossary.Mentioned(s.turn.Texts, text)
	s.turn.Say(task.Say("student.another-way", task.Args{"HasTerms": len(terms) > 0}), termRows(s.turn, terms)...)
}

func (a *arrival) simplifyLesson(focus dialog.Data) {
	t := a.turn
	topic, _ := t.Texts.Topic(focus.Word(1))
	steps, at := topic.Lesson, focus.Index(0)
	if focus.Verb == verbGuide {
		steps = topic.Hints
	}
	var terms []glossary.Term
	var onward dialog.Row
	if at < len(steps) {
		terms = glossary.Mentioned(t.Texts, t.Plain(steps[at]))
	}
	if at+1 < len(steps) {
		onward = dialog.Row{t.Button("buttons.next", dialog.Do(focus.Verb, int64(at+1)).With(topic.ID))}
	}
	t.Say(task.Say("student.simpler-lesson", task.Args{"Terms": definitions(terms[:min(len(terms), 2)]), "HasNext": len(onward) > 0}),
		append(termRows(t, terms[min(len(terms), 2):]), onward)...)
}

func lessonRow(t *dialog.Turn, topic string) dialog.Row {
	return dialog.Row{t.Button("buttons.lesson", dialog.Do(verbLesson, 0).With(topic))}
}

func (s *study) showAnswerForm() error {
	args := s.questionArgs()
	args["Why"] = s.solution.Check(s.session.Question, "").Why // nothing is never a readable answer
	s.turn.Say(task.Say("student.answer-form", args), s.tryingRows()...)
	return nil
}

// answerDoubt starts where a disagreement most often lies: in how the statement was read.
func (s *study) answerDoubt() error {
	row := dialog.Row{s.button("buttons.back-to-task", verbQuestion)}
	if !s.withheld() {
		row = dialog.Row{s.button("buttons.explain", verbExplain), s.button("buttons.doubt", verbDoubt)}
	}
	args := s.questionArgs()
	args["Rules"], args["Dropped"] = s.read.Restate(), s.dropped()
	s.turn.Say(task.Say("student.doubt", args), row)
	return nil
}

// passOnQuestion replies to a question that was not understood. Many are about the rules, so it repeats those.
func (s *study) passOnQuestion() {
	s.turn.Say(task.Say("student.cannot-say", task.Args{"Rules": s.read.Restate()}), append([]dialog.Row{s.debugRow()}, s.tryingRows()...)...)
}
