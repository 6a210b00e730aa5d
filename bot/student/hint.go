package student

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// hintCommand climbs the open task's own ladder where it has one, and the
// general ladder of an exam task otherwise.
func (tu *Tutor) hintCommand(t *dialog.Turn, name string) error {
	c, err := tu.locateOpen(t)
	if err != nil {
		return err
	}
	s := c.open
	if question := s.hinted(name); question >= 0 {
		c.nameOpenTask()
		s.moveTo(question)
		return s.orWayOn(s.showHint(s.result(question).Hints))
	}
	if name == "" && s != nil && s.refusal != nil {
		name = s.session.Topic
	}
	if name == "" {
		explainNoTask(t, s)
		return nil
	}
	return nextGuide(t, name)
}

// hinted is the question of the open task that /hint means, or -1.
func (s *study) hinted(name string) int {
	switch {
	case !s.solved():
		return -1
	case name == "":
		return s.session.Question
	}
	return s.named(name)
}

// showHint never skips a rung, and asks before the last, which is the answer.
func (s *study) showHint(rung int) error {
	if err := s.mayHelp(); err != nil {
		return err
	}
	t, question := s.turn, s.session.Question
	ladder := s.solution.Hints(question)
	seen := s.result(question).Hints
	rung = min(rung, seen)
	if rung >= len(ladder)-1 {
		if s.withheld() {
			rows := []dialog.Row{{s.button("buttons.attempt", verbAttempt)}, topicRow(t, s.session.Topic)}
			t.Say(task.Say("student.last-hint-withheld", nil), append(rows, s.questionRows()...)...)
			return nil
		}
		if err := s.mayReveal(); err != nil {
			return err
		}
		s.focusOn(verbLastHint)
		t.Say(task.Say("student.before-last-hint", s.questionArgs()),
			dialog.Row{s.button("buttons.show-answer", verbLastHint), s.button("buttons.attempt", verbAttempt)})
		return nil
	}
	hint := ladder[rung]
	if rung == seen {
		t.Log(storage.EventHint, question, t.Plain(hint.Note), strconv.Itoa(rung+1))
		s.record(question, func(r *storage.Result) { r.Hints, r.Helped = rung+1, true })
	}
	s.focusOn(verbHint, int64(rung))
	t.User.Awaiting = ""
	// A small question is asked once: each asking is a guess at the task's answer that costs nothing.
	asked := s.on(question, verbSmall, int64(rung))
	switch {
	case len(hint.Expect) == 0:
	case rung == seen || t.Interrupted.String() == asked.String():
		t.Await(asked)
	default:
		hint = task.Hint{Note: task.Say("student.hint-worked", task.Args{"Text": hint.Note, "Because": hint.Because})}
	}
	t.Say(s.hintNote(hint, rung, len(ladder)), s.tryingRows()...)
	return nil
}

func (s *study) hintNote(hint task.Hint, rung, rungs int) task.Note {
	args := s.questionArgs()
	args["Rung"], args["Rungs"], args["Text"], args["HasQuestion"] = rung+1, rungs, hint.Note, len(hint.Expect) > 0
	return task.Say("student.hint", args)
}

func (s *study) showLastHint() error {
	if err := s.mayReveal(); err != nil {
		return err
	}
	question := s.session.Question
	ladder := s.solution.Hints(question)
	s.reveal(question, "answer")
	s.focusOn(verbAnswers)
	last := s.hintNote(ladder[len(ladder)-1], len(ladder)-1, len(ladder))
	rows := append([]dialog.Row{{s.button("buttons.explain", verbExplain)}}, s.questionRows()...)
	s.turn.Say(s.solutionPart(last), append(rows, s.onwardRow())...)
	s.sendLongAnswer(question)
	return nil
}

// checkWarmUp checks the reply to a hint's question. It costs no attempt.
func (s *study) checkWarmUp(asked dialog.Data, reply string) error {
	s.turn.User.Awaiting = ""
	question, rung := asked.Index(1), asked.Index(2)
	if !s.solved() || !s.answerable(question) || rung >= len(s.solution.Hints(question)) {
		return staleOr(nil)
	}
	t, given, ladder := s.turn, integers(reply), s.solution.Hints(question)
	s.save()
	hint := ladder[rung]
	right, grade := slices.Equal(given, slices.Sorted(slices.Values(hint.Expect))), "wrong"
	if right {
		grade = "right"
	}
	t.Log(storage.EventHintReply, question, reply, grade)
	t.Say(task.Say("student.small-verdict", task.Args{"Right": right, "Because": hint.Because}), s.tryingRows()...)
	return nil
}

// integers reads a short reply such as "S ≥ 17" or "29, 32", in ascending
// order. A longer text, or a task in shorthand, gives none.
func integers(text string) []int64 {
	const longestReply = 60
	if len([]rune(text)) > longestReply || isRecognised(text) {
		return nil
	}
	var numbers []int64
	text = strings.NewReplacer("−", "-", "–", "-").Replace(text)
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r != '-' && !unicode.IsDigit(r) }) {
		// A leading dash is a minus; one between numbers only parts them.
		negative := strings.HasPrefix(word, "-")
		for _, digits := range strings.FieldsFunc(word, func(r rune) bool { return r == '-' }) {
			number, err := strconv.ParseInt(digits, 10, 64)
			if err != nil {
				return nil
			}
			if negative {
				number, negative = -number, false
			}
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers
}
