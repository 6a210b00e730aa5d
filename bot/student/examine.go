package student

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/bot/speech"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// longestRemark is the length past which unrecognised words are kept as a
// refused statement: they may show what to teach the reader next.
const longestRemark = 120

// solveOrder is what /solve said about the statement that came with it.
type solveOrder struct {
	// atOnce asks for the answers straight away.
	atOnce bool
	// topic is set if a solver was named.
	topic string
}

// arrival is a message, with what has been found out about it.
type arrival struct {
	conversation
	incoming
	evidence
	order solveOrder
	found solvers.Recognition
	// alone is the message worked as a task of its own, and host the task that it continues.
	alone, host *study
	// given is the message as an answer, to that question of the open task.
	given    string
	question int
	verdict  task.Verdict
}

// examine gathers the evidence. It reads and solves, but changes nothing.
func (a *arrival) examine() error {
	a.form, a.role = a.madeOf(), roleOf(a.Name)
	if a.form.isTyped() && a.order.topic == "" {
		a.said = speech.Read(a.Text)
	}
	isRequest := a.said.Intent != speech.None && a.said.Intent != speech.Answer && !a.said.Guessed
	// Data may run to megabytes, and is not searched for a task when it is awaited.
	isAwaited := a.form == dataFiles && a.phase == awaitingFile && a.role != output
	a.found = solvers.Recognition{Topic: a.order.topic}
	if a.order.topic == "" && a.Text != "" && !isRequest && !isAwaited {
		a.found = solvers.Recognise(a.Input)
	}
	// A file's name may tell a topic, but its content is still only data.
	a.statement = a.order.topic != "" || a.found.Topic != "" && !a.found.ByShape && a.form != dataFiles
	if a.statement {
		return a.examineStatement()
	}
	if err := a.loadOpen(); err != nil {
		return err
	}
	a.twoTasks, a.wanted = a.hasTwoTasks(), a.dataHost() != nil
	a.numbers = a.form.isTyped() && len(integers(a.Text)) > 0
	if a.phase == warmingUp && a.form == words && a.said.Intent != speech.Answer && speech.IsChat(a.Text) && speech.IsQuestion(a.Text) {
		a.numbers = false // «а 0 делится на 3?» is no reply
	}
	a.taskLike = a.mayBeTask()
	if !a.wanted || a.role == output {
		a.examineAsAnswer()
	}
	if !isRequest {
		a.host = a.hostOfLoosePart()
		a.continues = a.host != nil
	}
	return nil
}

func (a *arrival) examineStatement() (err error) {
	a.alone = a.begin(a.Input)
	if err := a.alone.work(); err != nil {
		return err
	}
	a.readable = a.alone.refusal == nil || a.alone.lacks(task.MissingFile) || a.order.topic != "" ||
		a.phase != retyping && len(a.alone.refusal.Understood) > 0 && strings.ContainsFunc(a.Text, unicode.IsDigit)
	if a.said.Intent != speech.None || a.alone.lacks(task.MissingBeginning) || a.isFragment() {
		if err := a.loadOpen(); err != nil {
			return err
		}
	}
	a.host = a.hostOfStatement()
	a.continues = a.host != nil
	return nil
}

// begin makes a new session for the message.
func (a *arrival) begin(in task.Input) *study {
	s := a.tutor.begin(a.turn, storage.FromStudent, a.found.Topic, in)
	s.session.AtOnce = a.order.atOnce
	return s
}

func (a *arrival) mayBeTask() bool {
	isLong := utf8.RuneCountInString(a.Text) > longestRemark && (len(a.found.Candidates) > 0 || !speech.IsChat(a.Text))
	switch {
	case a.form == shortSigns && !a.order.atOnce:
		return false
	case a.form == signs && a.draft.awaitsPart() && a.found.Topic == "":
		return false // faulty rows of the draft's table
	case !a.form.isTyped() || isLong:
		return true
	}
	// A short sentence with no number in it, or one addressed to the bot, is
	// about the open task, and no new one.
	isAside := a.mayBePartOf(a.open) && a.open.solved() && (!strings.ContainsFunc(a.Text, unicode.IsDigit) || speech.IsChat(a.Text))
	return len(a.found.Candidates) > 0 && !isAside
}

// examineAsAnswer rests on the open task's own Check, since an answer may be
// numbers, letters, a word or a table.
func (a *arrival) examineAsAnswer() {
	s := a.open
	if !s.solved() || a.order.atOnce || a.Text == "" || a.form == document || a.form == program {
		return
	}
	a.given, a.question = a.Text, s.addressee(a.Text)
	// A heading that names none of the questions is left to Check.
	named := s.named(a.said.Task)
	hasUnit := !strings.HasSuffix(strings.TrimRight(a.Text, " .?!"), a.said.Value)
	if a.said.Guessed && a.said.Intent == speech.Answer && hasUnit && s.labelled(a.said.Value) < 0 &&
		s.solution.Check(a.question, a.Text).Grade != task.Unreadable {
		a.said = speech.Said{} // the task knows the other words, as «камней»
	}
	if a.said.Intent == speech.Answer && (a.said.Task == "" || named >= 0) {
		a.given = a.said.Value
		if named >= 0 {
			a.question = named
		}
	}
	a.verdict = s.solution.Check(a.question, a.given)
	a.answer = a.likenessTo(s.answers[a.question].Value)
	a.ended = s.result(a.question).Ending != storage.Left
}

// likenessTo goes by a file's name, and then by size: an attempt is about as long as the right answer.
func (a *arrival) likenessTo(right string) likeness {
	given, wanted := len(strings.Fields(a.given)), len(strings.Fields(right))
	isShapedAsTask := len(a.found.Candidates) > 0 && strings.Contains(strings.TrimSpace(a.given), "\n")
	var fits bool
	switch {
	case a.form == dataFiles && a.role != "":
		fits = a.role == output
	case a.said.Guessed && a.said.Intent == speech.Answer && a.verdict.Grade != task.Unreadable:
		return alike
	case a.verdict.Grade == task.Right:
		return rightAnswer
	case a.said.Intent == speech.Answer && !a.said.Guessed:
		fits = true
	case a.verdict.Grade == task.Unreadable && a.phase == awaitingEnd:
		fits = a.form == shortSigns && strings.Trim(a.given, "0123456789 -") == ""
	case a.verdict.Grade == task.Unreadable:
		// Too many numbers are still an attempt, and the verdict says how many are wanted.
		fits = a.form == shortSigns || a.form == signs && len(a.found.Candidates) == 0 && given <= 2*wanted+2
	case a.form == words:
		return wordsLikeness(a.given, right, len(a.found.Candidates) > 0)
	case isShapedAsTask && (a.found.Topic != "" || isContest(a.open.session.Topic)):
		fits = given == wanted
	default:
		fits = a.form != dataFiles || given <= 2*wanted+10
	}
	if fits {
		return plainAnswer
	}
	return unlike
}

// wordsLikeness weighs Russian words that Check has read and found wrong. Where
// the answer is itself a word, Check can tell no remark from an attempt.
func wordsLikeness(given, right string, namesTask bool) likeness {
	const longestFrame = 3 // words round a number, as in «при S равном 20»
	count, wanted := len(strings.Fields(given)), len(strings.Fields(right))
	hasDigits := strings.ContainsFunc(given, unicode.IsDigit)
	length := func(text string) int { return utf8.RuneCountInString(strings.Trim(text, " .!?")) }
	switch {
	case namesTask && count > wanted, !hasDigits && count > wanted+1 && given != strings.ToUpper(given):
		return unlike
	case speech.IsQuestion(given): // «10 это A?»
		return alike
	case hasDigits && count <= 2*wanted+longestFrame, given == strings.ToUpper(given), !hasDigits && length(given) == length(right):
		return plainAnswer
	}
	return alike
}

// inHand is the task that the student has last sent, or nil.
func (c *conversation) inHand() *study { return cmp.Or(c.draft, c.open) }

// isContest tells an olympiad problem from an exam task, whose topic is its number.
func isContest(topic string) bool { return topic != "" && !unicode.IsDigit(rune(topic[0])) }
