package student

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"egebot/bot/dialog"
	"egebot/solvers/attachment"
	"egebot/solvers/attachment/layout"
	"egebot/solvers/paper"
	"egebot/solvers/task"
	"egebot/storage"
)

// These keep a paper's list within Telegram's hundred buttons.
const (
	maxVariants = 30
	maxItems    = 60
)

// shortestPaper is in bytes. Anything shorter is not searched for tasks.
const shortestPaper = 400

var (
	namedTask    = regexp.MustCompile(`(?i)(?:задани\pL|задач\pL|номер|^\s*№|^)\s*№?\s*(\d{1,2})(?:$|[\s,.!?-])`)
	namedVariant = regexp.MustCompile(`(?i)вариант\pL?\s*№?\s*(\d{1,2})(?:$|\D)`)
	// onlyTask is a message that does nothing but name a task.
	onlyTask = regexp.MustCompile(`(?i)^\s*((открой|давай|покажи|теперь) )?(задани\pL|задач\pL|номер|№)\s*№?\s*\d{1,2}[\s.!]*$`)
)

// splitText returns nil unless a text is a whole paper.
func splitText(text string) *paper.Paper {
	if len(text) < shortestPaper || len(text) > hugeDocument || !isProse(text) {
		return nil
	}
	if page := paper.TextPage(text); !paper.IsOneTask(page) {
		return splitPages([]layout.Page{page})
	}
	return nil
}

func splitPages(pages []layout.Page) *paper.Paper {
	if whole := paper.Split(pages); whole.HasManyTasks() {
		return &whole
	}
	return nil
}

// findPaper looks for a paper in the photos and PDFs together, and then in each other file. The rest are its data.
func (in *incoming) findPaper(all []attached) bool {
	var pages []layout.Page
	var others []attached
	for _, each := range all {
		if isScan(each.file) {
			pages = append(pages, each.pages...)
		} else {
			others = append(others, each)
		}
	}
	in.paper, in.Name = splitPages(pages), all[0].file.Name
	for i := 0; i < len(others) && in.paper == nil; i++ {
		if others[i].pages == nil {
			in.paper = splitText(others[i].read.Text)
		} else {
			in.paper = splitPages(others[i].pages)
		}
		if in.paper != nil {
			in.Name, others = others[i].file.Name, slices.Delete(others, i, i+1)
		}
	}
	if in.paper == nil {
		in.Name = ""
		return false
	}
	for _, each := range others {
		in.Files = append(in.Files, each.file)
	}
	return true
}

// receivePaper stores a paper, or further photos of the one in hand.
func (a *arrival) receivePaper(caption string) error {
	t, variants, files := a.turn, a.paper.Variants, a.Files
	if len(variants) > maxVariants || slices.ContainsFunc(variants, func(v paper.Variant) bool { return len(v.Items) > maxItems }) {
		return task.Refuse("paper.too-many-tasks", task.Args{"Variants": maxVariants, "Tasks": maxItems})
	}
	b, err := a.tutor.paperInHand(t)
	if err != nil {
		return err
	}
	if b == nil || !b.isContinuedBy(*a.paper) {
		b = &booklet{tutor: a.tutor, turn: t, hasData: true, session: storage.Session{
			ID: storage.NewID(), UserID: t.User.ID, OpenedAt: t.Now, Origin: storage.FromPaper, FileName: a.Name,
		}}
		if d := a.draft; d != nil && d.isLooseData() && t.Now.Sub(d.session.ActiveAt) <= fileWait {
			files = slices.Concat(d.files, files)
		}
	}
	if err := b.takeFiles(files); err != nil {
		return err
	}
	t.User.SessionID, t.User.DraftID = 0, 0
	b.addItems(*a.paper)
	if !a.attached {
		caption = ""
	}
	return b.goTo(caption, a.order)
}

// isContinuedBy is true of the next album of a paper's pages: one holds only ten.
func (b *booklet) isContinuedBy(more paper.Paper) bool {
	last, next := b.items[len(b.items)-1], more.Variants[0].Items[0]
	return b.variants() == 1 && len(more.Variants) == 1 && b.turn.Now.Sub(b.session.ActiveAt) <= fileWait &&
		last.Scanned == next.Scanned && next.Number() > last.Tasks[len(last.Tasks)-1].Number &&
		len(b.items)+len(more.Variants[0].Items) <= maxItems
}

func (b *booklet) addItems(whole paper.Paper) {
	if len(b.items) > 0 && whole.Lead != "" {
		last := &b.items[len(b.items)-1]
		last.Statement, last.State, last.SessionID = last.Statement+"\n"+whole.Lead, storage.Untried, 0
		b.saveItem(last)
	}
	var labels []string
	for number, variant := range whole.Variants {
		for _, item := range variant.Items {
			stored := storage.PaperItem{
				Position: len(b.items), Variant: number, VariantName: variant.Name,
				Example: item.Example, Topic: item.Topic, Statement: item.Text, Scanned: item.Scanned,
			}
			for _, each := range item.Tasks {
				if stored.Tasks = append(stored.Tasks, storage.PaperTask(each)); number == 0 {
					labels = append(labels, strconv.Itoa(each.Number))
				}
			}
			b.items = append(b.items, stored)
			b.saveItem(&stored)
		}
	}
	b.turn.Log(storage.EventPaper, storage.NoQuestion, strings.Join(slices.Compact(labels), ", "), b.session.FileName)
}

// takeFiles adds to the paper's data, and saves the paper.
func (b *booklet) takeFiles(files []task.File) error {
	if err := b.loadData(); err != nil {
		return err
	}
	isReplaced := func(old task.File) bool {
		return slices.ContainsFunc(files, func(f task.File) bool { return f.Name == old.Name })
	}
	all := slices.Concat(slices.DeleteFunc(slices.Clone(b.files), isReplaced), files)
	data, err := paper.NewData(all)
	if err != nil {
		return err
	}
	b.files, b.data = all, data
	if b.save(); len(files) == 0 {
		return nil
	}
	var stored []storage.File
	for _, file := range all {
		stored = append(stored, storage.File(file))
	}
	b.turn.Write(storage.SetSessionFiles(b.session, stored)...)
	for _, file := range files {
		b.turn.Log(storage.EventFile, storage.NoQuestion, file.Name, "")
	}
	for i := range b.items {
		if item := &b.items[i]; item.State == storage.NeedsFile {
			item.State = storage.Untried
			b.saveItem(item)
		}
	}
	return nil
}

// goTo opens the variant and the task that a caption names, or else shows the list.
func (b *booklet) goTo(caption string, order solveOrder) error {
	if found := namedVariant.FindStringSubmatch(caption); found != nil {
		// In a file with one variant, the number is only its name.
		if number, _ := strconv.Atoi(found[1]); number >= 1 && number <= b.variants() {
			b.session.Question = number - 1
		}
	}
	if found := namedTask.FindStringSubmatch(caption); found != nil {
		number, _ := strconv.Atoi(found[1])
		if items := b.examples(number); len(items) > 0 {
			return b.openAt(items[0], itemOf(items[0]).Find(number), order)
		}
		b.turn.Say(task.Say("paper.no-such-task", task.Args{"Numbers": []int{number}}))
	} else if order.atOnce {
		return b.showAnswers()
	}
	return b.list(false)
}

// receiveForPaper takes what is meant for the paper in hand: its data, a task's number or a sheet of answers.
func (tu *Tutor) receiveForPaper(t *dialog.Turn, text string, order solveOrder) (handled bool, err error) {
	files := paperData(t)
	if len(t.Message.Files) == 0 && !onlyTask.MatchString(text) {
		return tu.receiveSheet(t, text)
	}
	if len(files) < len(t.Message.Files) || len(files) > 0 && isRecognised(text) {
		return false, nil
	}
	b, err := tu.paperInHand(t)
	if b == nil || err != nil {
		return false, err
	}
	open := b.openItem()
	if len(files) == 0 {
		number, _ := strconv.Atoi(namedTask.FindStringSubmatch(text + " ")[1])
		if open != nil && itemOf(open).Find(number) >= 0 || len(b.examples(number)) == 0 {
			return false, nil
		}
		return true, b.goTo(text, order)
	}
	isForOthers := func(file task.File) bool { return attachment.TaskNumber(file.Name) != open.Tasks[0].Number }
	if open != nil && !slices.ContainsFunc(files, isForOthers) {
		return false, nil // the task takes them, as any other would
	}
	if err := b.takeFiles(files); err != nil {
		return true, err
	}
	if open != nil && open.State != storage.Ready && paper.TakesFile(open.Tasks[0].Number) {
		return true, b.open(open, order)
	}
	return true, b.goTo(text, order)
}

// openItem is the statement that is the task in hand, or nil.
func (b *booklet) openItem() *storage.PaperItem {
	user := b.turn.User
	for i, item := range b.items {
		if item.SessionID != 0 && (item.SessionID == user.SessionID || item.SessionID == user.DraftID) && !b.isInFront() {
			return &b.items[i]
		}
	}
	return nil
}

// paperData lists the message's zips, and those of its files that are named as a paper's data and are not statements.
func paperData(t *dialog.Turn) []task.File {
	var files []task.File
	for _, sent := range t.Message.Files {
		file := task.File{Name: sent.Name, Data: sent.Data}
		if attachment.IsBundle(file) || paper.IsNamedAsData(file.Name) && !isScan(file) && !isProgramFile(file.Name) && !hasTasks(t, file) {
			files = append(files, file)
		}
	}
	return files
}

func hasTasks(t *dialog.Turn, file task.File) bool {
	if attachment.IsTable(file) || len(file.Data) > hugeDocument && strings.HasSuffix(file.Name, ".txt") {
		return false
	}
	read, err := attachment.Text(t.Ctx, file)
	return err == nil && (attached{file: file, read: read}.isDocument(false) && isRecognised(read.Text) || splitText(read.Text) != nil)
}
