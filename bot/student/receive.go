package student

import (
	"slices"
	"strings"

	"egebot/bot/dialog"
	"egebot/bot/speech"
	"egebot/solvers/task"
	"egebot/storage"
)

// Receive handles a message that has no command and was not awaited.
func (tu *Tutor) Receive(t *dialog.Turn) error {
	return tu.receive(t, t.Message.Text, dialog.Data{}, solveOrder{})
}

// receiveAwaited handles the message that follows a question of the bot's. The
// question stands until something answers it or takes its place.
func (tu *Tutor) receiveAwaited(t *dialog.Turn, awaited dialog.Data) (bool, error) {
	t.Await(awaited)
	var order solveOrder
	if awaited.Verb == verbAnswers {
		order.atOnce = true
		// Words of another task outweigh the solver that was named with /solve.
		if !isRecognised(t.Message.Text) {
			order.topic = awaited.Word(0)
		}
	}
	return true, tu.receive(t, t.Message.Text, awaited, order)
}

// receive finds where the conversation stands and what the message is, and acts on that.
func (tu *Tutor) receive(t *dialog.Turn, text string, awaited dialog.Data, order solveOrder) (err error) {
	if handled, err := tu.receiveForPaper(t, text, order); handled || err != nil {
		return err
	}
	a := arrival{order: order}
	if a.conversation, err = tu.locate(t, awaited); err != nil {
		return err
	}
	if a.incoming, err = gather(t, text, a.phase == awaitingFile); err != nil {
		return err
	}
	if a.paper != nil {
		return a.receivePaper(text)
	}
	if err := a.examine(); err != nil {
		return err
	}
	if s := a.inHand(); s != nil {
		t.SessionID = s.session.ID
	}
	is := classify(a.phase, a.evidence)
	if order.atOnce && is != aRequest {
		t.User.Awaiting = ""
	}
	return a.act(is)
}

func (a *arrival) act(on kind) error {
	switch on {
	case aRequest:
		return a.grant()
	case aStatement:
		if a.isCopyOfPractice() {
			return a.reopenPractice()
		}
		return a.openStatement()
	case anUnclearTask:
		return a.keepUnclearTask()
	case aPart:
		return a.host.extend(a.Input, a.order)
	case aRewording:
		return a.draft.reword(a.Text)
	case someData:
		return a.giveData()
	case aProgram:
		return a.offerDebugging()
	case anAnswer:
		return a.gradeAnswer()
	case anUnsureAnswer:
		return a.holdAnswer(a.given, a.question)
	case aWarmUpReply:
		return a.open.checkWarmUp(a.awaited, a.Text)
	case aMove:
		return a.open.remindOfButtons()
	}
	return a.answerRemark()
}

// isCopyOfPractice is true of the open practice task pasted back. An answer got
// from such a copy would then pass for one found alone.
func (a *arrival) isCopyOfPractice() bool {
	s := a.open
	if s == nil || s.session.Level == 0 || s.session.Origin == storage.FromHomework || len(a.Files) > 0 {
		return false
	}
	return s.hasUnfinished() && slices.Equal(strings.Fields(a.Text), strings.Fields(s.session.Statement))
}

func (a *arrival) reopenPractice() error {
	if err := a.loadOpen(); err != nil {
		return err
	}
	a.open.session.AtOnce = a.order.atOnce
	a.turn.User.Awaiting, a.turn.User.Focus, a.turn.User.DraftID = "", "", 0
	a.open.save()
	return a.open.show()
}

func (a *arrival) gradeAnswer() error {
	a.turn.User.Awaiting = ""
	if a.given == "" {
		return a.tutor.answerCommand(a.turn, a.Text) // several files, or a table: it says what is wrong
	}
	a.open.moveTo(a.question)
	return a.open.judge(a.given, a.verdict)
}

// keepUnclearTask keeps what may be a task, or its data, and says what it lacks.
func (a *arrival) keepUnclearTask() error {
	if a.Joined && a.bare != nil && a.found.Topic == "" {
		return task.Refuse("student.data-as-file", nil)
	}
	in := a.Input
	if a.form == dataFiles && len(a.found.Candidates) == 0 {
		in = task.Input{Files: a.data()}
	}
	a.alone = a.begin(in)
	if err := a.alone.work(); err != nil {
		return err
	}
	s := a.alone
	switch {
	case a.form != dataFiles:
		return a.openStatement()
	case s.refusal != nil && a.role == "":
		// Its statement may yet come, and want the files before it too.
		if s.files = a.data(); a.draft != nil && a.draft.isLooseData() {
			s.files = withEarlier(a.waitingFiles(), s.files)
		}
		s.openHasFiles = a.open.solved() && !a.open.generated() && len(a.open.files) > 0
	}
	return s.present()
}

// answerRemark leads back to the work in hand. Loose words never replace unread
// ones unasked: that would drop a rule with no warning.
func (a *arrival) answerRemark() error {
	t := a.turn
	switch {
	case a.phase == solving && a.said.Intent == speech.Answer && a.given != "" && a.verdict.Grade == task.Unreadable:
		return a.gradeAnswer() // half an answer: the verdict says what a whole one is
	case a.form == words && a.defineMentioned():
	case a.phase == awaitingEnd && a.form != words:
		a.draft.rejectPart(a.Text)
	case a.form == shortSigns && !a.order.atOnce && !a.open.solved():
		explainNoTask(t, a.open)
	case a.phase == awaitingEnd && len(a.draft.unread()) == 0:
		a.draft.rejectPart("")
	case a.draft != nil && len(a.draft.unread()) > 0 && !speech.IsChat(a.Text):
		t.Say(task.Say("student.small-talk-in-repair", task.Args{"Words": a.draft.quote(a.draft.unread()[0])}), a.draft.repairRows()...)
	case a.phase == confirming:
		a.draft.askToConfirm()
	case (a.phase == solving || a.phase == warmingUp) && a.open.solved() && speech.IsQuestion(a.Text):
		a.open.passOnQuestion()
	default:
		mayBeRule := isClause(a.Text) && a.open.solved() && !a.open.generated() && !isQuestion(a.Text) && speech.MayBeRule(a.Text)
		if a.phase == solving && a.numbers && !mayBeRule {
			a.lead(task.Say("student.not-an-answer", nil))
			return nil
		}
		a.lead(task.Say("student.not-understood", task.Args{"MayBeRule": mayBeRule}))
	}
	return nil
}
