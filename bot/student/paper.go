package student

import (
	"context"
	"slices"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/paper"
	"egebot/solvers/task"
	"egebot/storage"
)

// The verbs of a paper's buttons. Each starts with the paper's session.
const (
	verbPaper        = "paper"         // variant, 1 to rewrite the list
	verbPaperItem    = "paper-item"    // position
	verbPaperSheet   = "paper-sheet"   // variant
	verbPaperAnswers = "paper-answers" // variant, 1 once confirmed
)

const itemsInRow = 4

// booklet is a whole paper that a student has sent.
type booklet struct {
	tutor   *Tutor
	turn    *dialog.Turn
	session storage.Session
	items   []storage.PaperItem
	results []storage.Result
	// files are read from the database only by loadData.
	files   []task.File
	data    paper.Data
	hasData bool
}

// loadPaper returns nil for a paper that is not there, or not the sender's.
func (tu *Tutor) loadPaper(t *dialog.Turn, id int64) (*booklet, error) {
	session, found, err := t.DB.OwnSession(t.Ctx, t.User.ID, id)
	if !found || session.Origin != storage.FromPaper {
		return nil, err
	}
	b := &booklet{tutor: tu, turn: t, session: session}
	if b.items, err = t.DB.PaperItems(t.Ctx, id); err != nil {
		return nil, err
	}
	b.results, err = t.DB.SessionResults(t.Ctx, id)
	return b, err
}

// paperInHand is the paper that was shown last, or whose task is open. It may be nil.
func (tu *Tutor) paperInHand(t *dialog.Turn) (*booklet, error) {
	if focus := dialog.ParseData(t.User.Focus); focus.Verb == verbPaper {
		return tu.loadPaper(t, focus.ID(0))
	}
	for _, session := range []int64{t.User.DraftID, t.User.SessionID} {
		if id, err := t.DB.PaperOf(t.Ctx, session); err != nil {
			return nil, err
		} else if id != 0 {
			return tu.loadPaper(t, id)
		}
	}
	return nil, nil
}

func (tu *Tutor) latestPaper(t *dialog.Turn) (*booklet, error) {
	id, err := t.DB.LatestPaper(t.Ctx, t.User.ID)
	if err != nil {
		return nil, err
	}
	return tu.loadPaper(t, id)
}

// paperCommand returns to the latest paper, or to one of its tasks.
func (tu *Tutor) paperCommand(t *dialog.Turn, argument string) error {
	if len(t.Message.Files) > 0 {
		return tu.receive(t, argument, dialog.Data{}, solveOrder{})
	}
	b, err := tu.latestPaper(t)
	switch {
	case err != nil:
		return err
	case b == nil:
		return task.Refuse("paper.none", nil)
	}
	return b.goTo(argument, solveOrder{})
}

// onPaper handles a button that names a paper and one of its variants.
func (tu *Tutor) onPaper(action func(*booklet, dialog.Data) error) func(*dialog.Turn, dialog.Data) error {
	return func(t *dialog.Turn, data dialog.Data) error {
		b, err := tu.loadPaper(t, data.ID(0))
		if b == nil || err != nil || data.Index(1) >= b.variants() {
			return staleOr(err)
		}
		b.session.Question = data.Index(1)
		return action(b, data)
	}
}

func (tu *Tutor) pressPaperItem(t *dialog.Turn, data dialog.Data) error {
	b, err := tu.loadPaper(t, data.ID(0))
	if b == nil || err != nil || data.Index(1) >= len(b.items) {
		return staleOr(err)
	}
	return b.open(&b.items[data.Index(1)], solveOrder{})
}

func (b *booklet) variants() int { return b.items[len(b.items)-1].Variant + 1 }

// current lists the statements of the variant in hand.
func (b *booklet) current() []*storage.PaperItem {
	var items []*storage.PaperItem
	for i := range b.items {
		if b.items[i].Variant == b.session.Question {
			items = append(items, &b.items[i])
		}
	}
	return items
}

// examples lists the statements that have a number.
func (b *booklet) examples(number int) []*storage.PaperItem {
	return slices.DeleteFunc(b.current(), func(item *storage.PaperItem) bool { return itemOf(item).Find(number) < 0 })
}

func itemOf(stored *storage.PaperItem) paper.Item {
	item := paper.Item{Example: stored.Example, Topic: stored.Topic, Text: stored.Statement, Scanned: stored.Scanned}
	for _, each := range stored.Tasks {
		item.Tasks = append(item.Tasks, paper.Task(each))
	}
	return item
}

func (b *booklet) on(verb string, numbers ...int64) dialog.Data {
	return dialog.Do(verb, append([]int64{b.session.ID, int64(b.session.Question)}, numbers...)...)
}

func (b *booklet) isInFront() bool {
	return b.turn.User.Focus == dialog.Do(verbPaper, b.session.ID).String()
}

// save writes the session, logs the turn under it, and puts the paper in front of any task.
func (b *booklet) save() {
	t := b.turn
	b.session.ActiveAt, t.SessionID = t.Now, b.session.ID
	t.User.Focus, t.User.Awaiting = dialog.Do(verbPaper, b.session.ID).String(), ""
	t.Write(storage.SaveSession(b.session))
}

func (b *booklet) saveItem(item *storage.PaperItem) {
	b.turn.Write(storage.SavePaperItem(b.session.ID, *item))
}

func (b *booklet) loadData() (err error) {
	if b.hasData {
		return nil
	}
	if b.files, err = b.turn.SessionFiles(b.session.ID); err != nil {
		return err
	}
	b.data, err = paper.NewData(b.files)
	b.hasData = err == nil
	return err
}

// workThrough solves statements one by one in the slow lane, and shows its progress.
func (b *booklet) workThrough(items []*storage.PaperItem, use func(*storage.PaperItem, workedItem)) error {
	t := b.turn
	if len(items) == 0 {
		return nil
	}
	if err := solvers.EnterSlowLane(t.Ctx); err != nil {
		return err
	}
	if err := b.loadData(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(t.Ctx, paper.TimeLimit)
	defer cancel()
	for done, item := range items {
		t.Progress(task.Say("paper.solving", task.Args{"Done": done, "Total": len(items)}))
		worked, err := b.work(ctx, item)
		if err != nil {
			return err
		}
		use(item, worked)
	}
	return nil
}

// workedItem is a paper's statement, solved or refused.
type workedItem struct {
	paper.Worked
	// opened is the task as the student has it, mended or confirmed. It may be nil.
	opened *study
	// unconfirmed is set if a letter of it may be misread.
	unconfirmed bool
}

func (b *booklet) work(ctx context.Context, item *storage.PaperItem) (w workedItem, err error) {
	if w.opened, err = b.tutor.fetch(b.turn, item.SessionID); err != nil {
		return w, err
	}
	if s := w.opened; s != nil && len(s.results) > 0 && ctx.Err() == nil {
		if err := s.load(); err != nil {
			return w, err
		}
		if s.solved() && !s.isAbridged() && !s.needsFile() {
			w.Read, w.Solution = s.read, s.solution
			return w, nil
		}
	}
	w.unconfirmed = item.Scanned
	w.Worked, err = paper.Work(ctx, itemOf(item), item.VariantName, b.data)
	return w, err
}

// list shows the variant in hand as buttons. A press rewrites its message only if inPlace.
func (b *booklet) list(inPlace bool) error {
	t := b.turn
	b.save()
	untried := slices.DeleteFunc(b.current(), func(item *storage.PaperItem) bool { return item.State != storage.Untried })
	err := b.workThrough(untried, func(item *storage.PaperItem, w workedItem) {
		switch item.State = storage.Unread; {
		case w.NeedsFile():
			item.State = storage.NeedsFile
		case w.Solution != nil && slices.ContainsFunc(w.Solution.Answers(), func(a task.Answer) bool { return a.Refusal == nil }):
			item.State = storage.Ready
		}
		b.saveItem(item)
	})
	if err != nil {
		return err
	}
	var buttons, variants []chat.Button
	labels, hasKey, scanned := map[storage.ItemState][]task.Note{}, false, false
	for _, item := range b.current() {
		buttons, labels[item.State] = append(buttons, b.itemButton(item)), append(labels[item.State], b.label(item))
		hasKey = hasKey || slices.ContainsFunc(item.Tasks, func(each storage.PaperTask) bool { return each.Key != "" })
		scanned = scanned || item.Scanned
	}
	for variant := range b.variants() {
		if variant != b.session.Question {
			label := task.Say("paper.button-variant", task.Args{"Number": variant + 1})
			variants = append(variants, t.NoteButton(label, dialog.Do(verbPaper, b.session.ID, int64(variant), 1)))
		}
	}
	say := t.Say
	if inPlace {
		say = t.Rewrite
	}
	say(task.Say("paper.list", task.Args{
		"Name": b.current()[0].VariantName, "Variant": b.session.Question + 1, "Variants": b.variants(), "HasKey": hasKey, "Scanned": scanned,
		"Ready": labels[storage.Ready], "NeedFiles": labels[storage.NeedsFile], "Unread": labels[storage.Unread],
	}), slices.Concat(dialog.Grid(buttons, itemsInRow), []dialog.Row{{
		t.Button("paper.button-sheet", b.on(verbPaperSheet)), t.Button("paper.button-answers", b.on(verbPaperAnswers)),
	}}, dialog.Grid(variants, 3))...)
	return nil
}

func (b *booklet) label(item *storage.PaperItem) task.Note {
	return b.taskLabel(item, item.Tasks[0].Number, item.Tasks[len(item.Tasks)-1].Number)
}

func (b *booklet) taskLabel(item *storage.PaperItem, from, to int) task.Note {
	example := 0
	if len(b.examples(from)) > 1 {
		example = item.Example + 1
	}
	return task.Say("paper.label", task.Args{"From": from, "To": to, "Example": example})
}

func (b *booklet) itemButton(item *storage.PaperItem) chat.Button {
	label := task.Say("paper.button-item", task.Args{"Label": b.label(item), "State": string(item.State)})
	return b.turn.NoteButton(label, dialog.Do(verbPaperItem, b.session.ID, int64(item.Position)))
}

func (b *booklet) backRow() dialog.Row {
	return dialog.Row{b.turn.Button("paper.button-back", b.on(verbPaper))}
}

// open makes a statement the open task, as if it had been sent alone.
func (b *booklet) open(item *storage.PaperItem, order solveOrder) error {
	return b.openAt(item, 0, order)
}

// openAt is open that starts from one of the statement's tasks.
func (b *booklet) openAt(item *storage.PaperItem, at int, order solveOrder) error {
	t := b.turn
	b.session.Question = item.Variant
	b.save()
	t.Say(task.Say("paper.opening", task.Args{"Label": b.label(item)}), b.backRow())
	s, err := b.tutor.load(t, item.SessionID)
	if err != nil {
		return err
	}
	if s == nil {
		s = b.tutor.begin(t, storage.FromStudent, item.Topic, itemOf(item).Input(nil))
		if err := s.work(); err != nil {
			return err
		}
	}
	added := task.Input{}
	if s.unstored {
		added.Text = item.Statement
	}
	if added.Files, err = b.giveFiles(s, item); err != nil {
		return err
	}
	if s.session.AtOnce = order.atOnce; at > 0 && s.answerable(at) {
		s.session.Question = at
	}
	if err := s.store(added); err != nil {
		return err
	}
	item.SessionID = s.session.ID
	b.saveItem(item)
	for at := range item.Tasks {
		if b.result(item, at).Ending == storage.Shown && s.answerable(at) {
			s.reveal(at, "answer")
		}
	}
	return s.show()
}

// giveFiles works a task that waits for data with the paper's, and returns those that it took.
func (b *booklet) giveFiles(s *study, item *storage.PaperItem) ([]task.File, error) {
	if !s.needsFile() {
		return nil, nil
	}
	if err := b.loadData(); err != nil {
		return nil, err
	}
	mended := itemOf(item)
	mended.Topic, mended.Text = s.session.Topic, s.session.Statement
	worked, err := paper.Work(b.turn.Ctx, mended, item.VariantName, b.data)
	if err != nil || len(worked.Files) == 0 {
		return nil, err
	}
	s.files = worked.Files
	return s.files, s.work()
}
