package teacher

import (
	"crypto/rand"
	"slices"
	"strings"
	"unicode/utf8"

	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/bot/teacher/names"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	// maxClasses does not count the archived ones.
	maxClasses    = 30
	maxClassName  = 60
	classesOnPage = 8
)

// newCode has 128 random bits.
func newCode() string { return rand.Text() }

func link(t *dialog.Turn, code string) string { return "https://t.me/" + t.Username + "?start=" + code }

func classArgs(t *dialog.Turn, class storage.Class) task.Args {
	return task.Args{"Class": class.Name, "Link": link(t, class.Code), "Students": class.Students, "Archived": class.Archived}
}

func activeClasses(t *dialog.Turn) ([]storage.Class, error) {
	classes, err := t.DB.ClassesTaught(t.Ctx, t.User.ID)
	return slices.DeleteFunc(classes, func(c storage.Class) bool { return c.Archived }), err
}

// readName tidies a name, or refuses it and asks again.
func readName(t *dialog.Turn, text string, limit int, again dialog.Data) (string, error) {
	name := journal.OneLine(text)
	if name == "" || utf8.RuneCountInString(name) > limit {
		t.Await(again)
		return "", task.Refuse("teacher/class.bad-name", task.Args{"Limit": limit})
	}
	return name, nil
}

func newClass(t *dialog.Turn, text string) error {
	if text == "" {
		t.Await(dialog.Do(verbNewClass))
		t.Say(task.Say("teacher/class.ask-name", nil))
		return nil
	}
	name, err := readName(t, text, maxClassName, dialog.Do(verbNewClass))
	if err != nil {
		return err
	}
	return createClass(t, name, false)
}

func insistOnClass(t *dialog.Turn, data dialog.Data) error {
	name, err := held(t, data)
	if err != nil {
		return err
	}
	return createClass(t, name, true)
}

// askAboutTwin asks before a name that looks like another class's is used, and reports whether it has.
func askAboutTwin(t *dialog.Turn, others []storage.Class, name string, again dialog.Data) bool {
	at := slices.IndexFunc(others, func(c storage.Class) bool { return names.LookAlike(c.Name, name) })
	if at >= 0 {
		args := task.Args{"Class": others[at].Name, "Name": name}
		t.Say(task.Say("teacher/class.twin", args),
			dialog.Row{t.NoteButton(task.Say("teacher/buttons.open-twin", args), dialog.Do(verbClass, others[at].ClassID))},
			dialog.Row{t.Button("teacher/buttons.not-a-twin", hold(t, again, name))})
	}
	return at >= 0
}

func createClass(t *dialog.Turn, name string, insisted bool) error {
	classes, err := activeClasses(t)
	if err != nil {
		return err
	}
	if at := slices.IndexFunc(classes, func(c storage.Class) bool { return strings.EqualFold(c.Name, name) }); at >= 0 {
		t.Say(task.Say("teacher/class.exists", classArgs(t, classes[at])), backToClass(t, classes[at].Access))
		return nil
	}
	if !insisted && askAboutTwin(t, classes, name, dialog.Do(verbNewClass)) {
		return nil
	}
	if len(classes) >= maxClasses {
		return task.Refuse("teacher/class.too-many", task.Args{"Limit": maxClasses})
	}
	class := storage.Class{Access: storage.Access{TeacherID: t.User.ID, ClassID: storage.NewID()}, Name: name, Code: newCode()}
	t.Write(storage.CreateClass(class))
	// No buttons: the message is there to be forwarded, and must not be rewritten.
	t.Say(task.Say("teacher/class.created", classArgs(t, class)))
	return nil
}

// classAction is what a command does once its class is known.
func classAction(verb string) func(*dialog.Turn, storage.Class, dialog.Data) error {
	switch verb {
	case verbClass:
		return showOverview
	case verbStudents:
		return showStudents
	case verbReport:
		return sendReport
	case verbExport:
		return sendGradebook
	}
	return nil
}

// chooseClass makes a command that acts on the class that it names, or on the
// only one, and otherwise asks which.
func chooseClass(verb string) func(*dialog.Turn, string) error {
	return func(t *dialog.Turn, name string) error {
		classes, err := activeClasses(t)
		if err != nil {
			return err
		}
		if name = journal.OneLine(name); name != "" {
			same := strings.EqualFold
			if !slices.ContainsFunc(classes, func(c storage.Class) bool { return same(c.Name, name) }) {
				same = names.LookAlike
			}
			classes = slices.DeleteFunc(classes, func(c storage.Class) bool { return !same(c.Name, name) })
		}
		if len(classes) == 1 {
			return classAction(verb)(t, classes[0], dialog.Data{})
		}
		return showClassList(t, dialog.Do(verbPick, 0).With(verb))
	}
}

func showClassList(t *dialog.Turn, data dialog.Data) error {
	verb := data.Word(1)
	classes, err := t.DB.ClassesTaught(t.Ctx, t.User.ID)
	if err != nil || classAction(verb) == nil {
		return staleOr(err)
	}
	if len(classes) == 0 {
		return task.Refuse("teacher/class.none", nil)
	}
	shown, turning := journal.Page(t, classes, data.Index(0), classesOnPage,
		func(page int64) dialog.Data { return dialog.Do(verbPick, page).With(verb) })
	var rows []dialog.Row
	for _, class := range shown {
		rows = append(rows, dialog.Row{t.NoteButton(task.Say("teacher/buttons.class", classArgs(t, class)), dialog.Do(verb, class.ClassID))})
	}
	t.Rewrite(task.Say("teacher/class.which", nil), append(rows, turning)...)
	return nil
}

func backToClass(t *dialog.Turn, class storage.Access) dialog.Row {
	return dialog.Row{t.Button("teacher/buttons.to-class", dialog.Do(verbClass, class.ClassID))}
}

// confirm asks before a step that cannot be taken back.
func confirm(t *dialog.Turn, question task.Note, yesKey string, yes, no dialog.Data) error {
	t.Rewrite(question, dialog.Row{t.Button(yesKey, yes), t.Button("teacher/buttons.no", no)})
	return nil
}

// announce tells each of a class's students.
func announce(t *dialog.Turn, class storage.Access, note task.Note, rows ...dialog.Row) error {
	members, err := t.DB.Members(t.Ctx, class)
	for _, member := range members {
		t.Announce(member.UserID, note, rows...)
	}
	return err
}
