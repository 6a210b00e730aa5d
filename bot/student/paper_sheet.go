package student

import (
	"slices"
	"strconv"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/mastery"
	"egebot/solvers/blueprint"
	"egebot/solvers/paper"
	"egebot/solvers/task"
	"egebot/storage"
)

// sureSheet is how many numbered answers make a sheet even when no paper is in hand.
const sureSheet = 6

// finding is what came of one answer on a sheet. Each has a text in the "paper" lesson file.
type finding string

// The later one counts, where an answer is checked against several examples.
const (
	foundWrong finding = "wrong"
	// These are left out of the points.
	foundUnsolved   finding = "unsolved"
	foundUnreadable finding = "unreadable"
	foundScanned    finding = "scanned"
	foundDisputed   finding = "disputed"
	foundWithheld   finding = "withheld"

	foundPartial finding = "partial"
	foundRight   finding = "right"
)

var findings = []finding{
	foundWrong, foundUnsolved, foundUnreadable, foundScanned, foundDisputed, foundWithheld, foundPartial, foundRight,
}

func (f finding) isJudged() bool { return f == foundWrong || f == foundPartial || f == foundRight }

// mark is the verdict on one answer.
type mark struct {
	finding finding
	item    *storage.PaperItem
	// at is the task's index in the item, and kind that of its question if it was solved.
	at            int
	kind, mistake string
	byKey         bool
	// computed and key are set only if they differ.
	computed, key string
	// inTask is how the same question stands where the student has opened it.
	inTask storage.Result
}

func (b *booklet) askForSheet(dialog.Data) error {
	b.save()
	b.turn.Say(task.Say("paper.ask-sheet", nil))
	return nil
}

// receiveSheet checks a message that is a list of numbered answers to a paper.
func (tu *Tutor) receiveSheet(t *dialog.Turn, text string) (handled bool, err error) {
	inFront := dialog.ParseData(t.User.Focus).Verb == verbPaper
	entries, fault := paper.ReadSheet(text, inFront)
	if len(entries) == 0 || len(entries) == 1 && (!inFront || entries[0].Given == "") || isRecognised(text) {
		return false, nil
	}
	b, err := tu.paperInHand(t)
	if b == nil && err == nil && len(entries) >= sureSheet {
		b, err = tu.latestPaper(t)
	}
	if b == nil || err != nil {
		return false, err
	}
	open := b.openItem()
	isForOthers := func(e paper.Entry) bool { return itemOf(open).Find(e.Number) < 0 }
	// Two numbers alone, or the questions of the open game, answer the open task.
	if open != nil && !slices.ContainsFunc(entries, isForOthers) {
		return false, nil
	}
	if marked, _ := paper.ReadSheet(text, false); len(entries) == 1 && len(marked) == 0 {
		return false, nil
	}
	if fault != nil {
		return true, fault
	}
	return true, b.checkSheet(text, entries)
}

func (b *booklet) checkSheet(text string, entries []paper.Entry) error {
	t, given := b.turn, map[int]string{}
	var strays []int
	for _, entry := range entries {
		if len(b.examples(entry.Number)) == 0 {
			strays = append(strays, entry.Number)
		} else if entry.Given != "" {
			given[entry.Number] = entry.Given
		}
	}
	b.save()
	answered := slices.DeleteFunc(b.current(), func(item *storage.PaperItem) bool {
		return !slices.ContainsFunc(item.Tasks, func(each storage.PaperTask) bool { return given[each.Number] != "" })
	})
	marks := map[int]mark{}
	err := b.workThrough(answered, func(item *storage.PaperItem, w workedItem) {
		for at, each := range item.Tasks {
			if given[each.Number] == "" {
				continue
			}
			m := b.mark(item, at, w, given[each.Number])
			if old, has := marks[each.Number]; !has || slices.Index(findings, m.finding) > slices.Index(findings, old.finding) {
				marks[each.Number] = m
			}
		}
	})
	if err != nil {
		return err
	}
	earlier, err := t.DB.SheetsOf(t.Ctx, b.session.ID)
	if err != nil {
		return err
	}

	var lines []task.Note
	var blank []int
	var misses []chat.Button
	var points, unjudged, offered, count int
	for _, place := range blueprint.Of2026.Tasks() {
		if len(b.examples(place.Number)) == 0 {
			continue
		}
		offered, count = offered+place.Points, count+1
		m, has := marks[place.Number]
		if !has {
			blank = append(blank, place.Number)
			continue
		}
		if m.finding == foundPartial && place.Points == 1 {
			m.finding = foundWrong
		}
		switch {
		case m.finding == foundRight:
			points += place.Points
		case m.finding == foundPartial:
			points += place.Earned(task.Verdict{Partial: true})
		case !m.finding.isJudged():
			unjudged += place.Points
		}
		if button := b.itemButton(m.item); m.finding != foundRight && !slices.Contains(misses, button) {
			misses = append(misses, button)
		}
		b.record(m, given[place.Number], wasGiven(earlier, paper.Entry{Number: place.Number, Given: given[place.Number]}))
		lines = append(lines, b.markLine(m, given[place.Number]))
	}
	summary := task.Say("paper.summary", task.Args{
		"Points": points, "Offered": offered, "Unjudged": unjudged, "Whole": count == blueprint.TaskCount,
		"Score": blueprint.Score(points), "BestScore": blueprint.Score(points + unjudged), "Round": len(earlier) + 1,
	})
	t.Log(storage.EventSheet, storage.NoQuestion, text, t.Plain(summary))
	if len(strays) > 0 {
		t.Say(task.Say("paper.no-such-task", task.Args{"Numbers": strays}))
	}
	t.Say(task.Say("paper.sheet", task.Args{"Lines": lines, "Blank": blank, "Summary": summary, "HasMisses": len(misses) > 0}),
		append(dialog.Grid(misses, itemsInRow), b.backRow())...)
	return nil
}

// wasGiven finds an answer on an earlier sheet: a student mends one line and sends them all again.
func wasGiven(sheets []string, entry paper.Entry) bool {
	return slices.ContainsFunc(sheets, func(sheet string) bool {
		entries, _ := paper.ReadSheet(sheet, true)
		return slices.Contains(entries, entry)
	})
}

// isWithheld is true of homework, even overdue, and of whatever else the guard keeps back.
func (b *booklet) isWithheld(topic string, w workedItem) bool {
	if w.Read == nil {
		return false
	}
	t := b.turn
	claim, claimed, err := t.DB.Claim(t.Ctx, t.User.ID, w.Read.Fingerprint(), t.Now)
	if err != nil {
		t.Fail(err)
	}
	if claimed && claim.Own || b.tutor.isHomework(t, w.Read.Fingerprint()) {
		return true
	}
	return w.Solution != nil && b.tutor.Copies != nil && b.tutor.Copies.Withhold(t, SentTask(t, topic, w.Read, w.Solution.Answers())) != nil
}

func (b *booklet) mark(item *storage.PaperItem, at int, w workedItem, given string) mark {
	m, key := mark{item: item, at: at}, item.Tasks[at].Key
	answer, question := w.Answer(itemOf(item), at)
	switch {
	case b.isWithheld(item.Topic, w):
		m.finding = foundWithheld
		return m
	case answer.Refusal != nil && key == "":
		m.finding = foundUnsolved
		return m
	case answer.Refusal != nil:
		m.finding, m.byKey = findingOf(paper.Compare(given, key)), true
		return m
	}
	verdict := w.Solution.Check(question, given)
	m.finding, m.kind, m.mistake = findingOf(verdict), w.Read.Questions()[question].Kind, verdict.Mistake
	if s := w.opened; s != nil && s.findResult(question) >= 0 {
		m.inTask = s.result(question)
	}
	switch {
	case key != "" && !agrees(w, question, key):
		if m.computed, m.key = answer.Value, key; m.finding != foundRight && paper.Compare(given, key).Grade == task.Right {
			m.finding = foundDisputed
		}
	case w.unconfirmed && key == "" && m.finding.isJudged() && m.finding != foundRight:
		m.finding = foundScanned
	}
	return m
}

func agrees(w workedItem, question int, key string) bool {
	return w.Solution.Check(question, key).Grade == task.Right || paper.Compare(w.Solution.Answers()[question].Value, key).Grade == task.Right
}

func findingOf(verdict task.Verdict) finding {
	switch {
	case verdict.Grade == task.Right:
		return foundRight
	case verdict.Grade == task.Unreadable:
		return foundUnreadable
	case verdict.Partial:
		return foundPartial
	}
	return foundWrong
}

func (b *booklet) markLine(m mark, given string) task.Note {
	const longest = 40
	number := m.item.Tasks[m.at].Number
	label := task.Say("paper.label", task.Args{"From": number, "To": number, "Example": 0})
	if m.finding == foundRight {
		label = b.taskLabel(m.item, number, number)
	}
	return task.Say("paper.found-"+string(m.finding), task.Args{"Line": task.Say("paper.line", task.Args{
		"Label": label, "Given": dialog.Clip(given, longest),
	}), "Remark": task.Say("paper.remark", task.Args{
		"ByKey": m.byKey, "Computed": m.computed, "Key": m.key, "NeedsFile": m.finding == foundUnsolved && m.item.State == storage.NeedsFile,
	})})
}

// result is how one of an item's tasks stands on the paper's sheets.
func (b *booklet) result(item *storage.PaperItem, at int) storage.Result {
	question := item.Position*blueprint.TaskCount + at
	if found := slices.IndexFunc(b.results, func(r storage.Result) bool { return r.Question == question }); found >= 0 {
		return b.results[found]
	}
	return storage.Result{SessionID: b.session.ID, Question: question, Label: strconv.Itoa(item.Tasks[at].Number), Ending: storage.Left}
}

// record counts a verdict towards progress, unless the question has ended here or in its own task.
func (b *booklet) record(m mark, given string, isRepeat bool) {
	t, r := b.turn, b.result(m.item, m.at)
	hasEnded := r.Ending != storage.Left || m.inTask.Ending != "" && m.inTask.Ending != storage.Left
	if m.kind == "" || hasEnded || !m.finding.isJudged() && m.key == "" {
		return
	}
	r.Kind, r.ChangedAt, given = m.kind, t.Now, dialog.Clip(given, maxLoggedAnswer)
	switch {
	case m.finding == foundRight:
		r.Helped = m.inTask.Helped
		r.Ending = mastery.Ending(r.Helped, r.Wrong+m.inTask.Wrong)
		t.Log(storage.EventRight, r.Question, given, "")
	case m.key != "":
		r.Ending = storage.Shown
		t.Log(storage.EventReveal, r.Question, m.computed, "answer")
	case !isRepeat || r.Wrong == 0:
		r.Wrong++
		t.Log(storage.EventWrong, r.Question, given, m.mistake)
	}
	t.Write(storage.SaveResult(r))
}

// offerAnswers asks first: the button stands beside the one that checks a sheet.
func (b *booklet) offerAnswers(data dialog.Data) error {
	if data.Index(2) == 1 {
		return b.showAnswers()
	}
	t := b.turn
	b.save()
	t.Say(task.Say("paper.ask-answers", nil), dialog.Row{
		t.Button("paper.button-show", b.on(verbPaperAnswers, 1)), t.Button("paper.button-sheet", b.on(verbPaperSheet)),
	})
	return nil
}

// showAnswers gives the computed answers, and the paper's key where it adds to them.
func (b *booklet) showAnswers() error {
	t := b.turn
	b.save()
	var lines []task.Note
	err := b.workThrough(b.current(), func(item *storage.PaperItem, w workedItem) {
		isWithheld := b.isWithheld(item.Topic, w)
		for at, each := range item.Tasks {
			args := task.Args{"Label": b.taskLabel(item, each.Number, each.Number), "Withheld": isWithheld, "Value": "", "Key": ""}
			args["Scanned"] = w.unconfirmed
			switch answer, question := w.Answer(itemOf(item), at); {
			case isWithheld:
			case answer.Refusal != nil:
				args["Key"] = each.Key
			default:
				if args["Value"] = dialog.Clip(answer.Value, longestInlineValue); !agrees(w, question, each.Key) {
					args["Key"] = each.Key
				}
				b.reveal(item, at, w.Read.Questions()[question].Kind)
			}
			lines = append(lines, task.Say("paper.answer-line", args))
		}
	})
	if err != nil {
		return err
	}
	t.Log(storage.EventKey, storage.NoQuestion, "", "")
	t.Say(task.Say("paper.answers", task.Args{"Lines": lines}), b.backRow())
	return nil
}

// reveal records that an answer was given away, in the item's own task too.
func (b *booklet) reveal(item *storage.PaperItem, at int, kind string) {
	t, r := b.turn, b.result(item, at)
	opened, err := t.DB.SessionResults(t.Ctx, item.SessionID)
	if err != nil {
		t.Fail(err)
	}
	if own := slices.IndexFunc(opened, func(r storage.Result) bool { return r.Question == at }); own >= 0 && r.Ending == storage.Left {
		r, kind = opened[own], opened[own].Kind
	}
	if r.Ending == storage.Left {
		r.Kind, r.Ending, r.ChangedAt = kind, storage.Shown, t.Now
		t.Write(storage.SaveResult(r))
	}
}
