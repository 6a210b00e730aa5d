package teacher

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher/homework"
	"egebot/bot/teacher/journal"
	"egebot/bot/teacher/names"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	maxListed    = 200
	maxNameWords = 5
	namesOnPage  = 8
)

// roster is a class's list of names, set against those who have joined. All go by surname.
type roster struct {
	listed []storage.Listed
	// absent are the names that are no present member's, and unknown the members that have none.
	absent  []storage.Listed
	unknown []storage.Member
}

func loadRoster(t *dialog.Turn, class storage.Access) (r roster, err error) {
	if r.listed, err = t.DB.Roster(t.Ctx, class); len(r.listed) == 0 {
		return r, err
	}
	names.Sort(r.listed, func(l storage.Listed) string { return l.Name })
	members, err := presentMembers(t, class)
	r.absent = slices.DeleteFunc(slices.Clone(r.listed), func(l storage.Listed) bool {
		return slices.ContainsFunc(members, func(m storage.Member) bool { return m.UserID == l.UserID })
	})
	r.unknown = slices.DeleteFunc(members, func(m storage.Member) bool {
		return slices.ContainsFunc(r.listed, func(l storage.Listed) bool { return l.UserID == m.UserID })
	})
	return r, err
}

func presentMembers(t *dialog.Turn, class storage.Access) ([]storage.Member, error) {
	members, err := journal.Members(t, class)
	return slices.DeleteFunc(members, func(m storage.Member) bool { return !m.LeftAt.IsZero() }), err
}

// match is a guess at who a member is.
type match struct {
	member storage.Member
	as     storage.Listed
}

// matches pairs a member and a name if each is the other's one best fit.
func (r roster) matches() (found []match) {
	scores := make([][]int, len(r.unknown))
	for i, member := range r.unknown {
		for _, listed := range r.absent {
			scores[i] = append(scores[i], names.Likeness(listed.Name, member.Name))
		}
	}
	for i, row := range scores {
		for j, score := range row {
			if score < names.Likely {
				continue
			}
			rivals := slices.Clone(row)
			for _, other := range scores {
				rivals = append(rivals, other[j])
			}
			// The pair itself is in both its row and its column.
			if len(slices.DeleteFunc(rivals, func(rival int) bool { return rival < score })) == 2 {
				found = append(found, match{r.unknown[i], r.absent[j]})
			}
		}
	}
	return found[:min(len(found), maxNamed)]
}

// sealOf ties a button to the matches that were shown above it.
func sealOf(matches []match) string {
	var ids []int64
	for _, each := range matches {
		ids = append(ids, each.member.ID, each.as.ID)
	}
	return checksum(fmt.Sprint(ids))
}

func (r roster) note() task.Note {
	var absent, unknown []string
	for _, each := range r.absent {
		absent = append(absent, each.Name)
	}
	for _, each := range r.unknown {
		unknown = append(unknown, dialog.Clip(each.Name, shortName))
	}
	return task.Say("teacher/roster.standing", task.Args{
		"Absent": len(absent), "AbsentNames": namesNote(absent, maxNamed, false),
		"Unknown": len(unknown), "UnknownNames": namesNote(unknown, maxNamed, false),
	})
}

func backToRoster(t *dialog.Turn, class storage.Class) dialog.Row {
	return dialog.Row{t.Button("teacher/buttons.roster", dialog.Do(verbRoster, class.ClassID))}
}

func showRoster(t *dialog.Turn, class storage.Class, _ dialog.Data) error {
	r, err := loadRoster(t, class.Access)
	if err != nil {
		return err
	}
	id := class.ClassID
	if len(r.listed) == 0 {
		return askNames(t, class, dialog.Data{})
	}
	var lines []task.Note
	var identify dialog.Row
	matches := r.matches()
	for _, each := range matches {
		lines = append(lines, task.Say("teacher/roster.match", task.Args{"Joined": each.member.Name, "Listed": each.as.Name}))
	}
	if len(matches) > 0 {
		identify = append(identify, t.Button("teacher/buttons.all-right", dialog.Do(verbMatches, id).With(sealOf(matches))))
	}
	if len(r.unknown) > 0 && len(r.absent) > 0 {
		identify = append(identify, t.Button("teacher/buttons.who-is-who", dialog.Do(verbWho, id, r.unknown[0].ID)))
	}
	t.Rewrite(task.Say("teacher/roster.list", task.Args{
		"Class": class.Name, "Listed": len(r.listed), "Known": len(r.listed) - len(r.absent), "Standing": r.note(), "Matches": lines,
	}), identify, dialog.Row{
		t.Button("teacher/buttons.add-names", dialog.Do(verbNames, id)), t.Button("teacher/buttons.drop-names", dialog.Do(verbListed, id)),
	}, backToClass(t, class.Access))
	return nil
}

// askNames also takes the press that confirms a list.
func askNames(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	if len(data.Args) < 2 {
		t.Await(dialog.Do(verbNames, class.ClassID))
		t.Rewrite(task.Say("teacher/roster.ask", classArgs(t, class)), backToClass(t, class.Access))
		return nil
	}
	text, err := held(t, data)
	if err != nil {
		return err
	}
	fresh, err := freshNames(t, class, strings.Split(text, "\n"))
	if err != nil {
		return err
	}
	for _, name := range fresh {
		t.Write(storage.AddToRoster(class.Access, name))
	}
	t.Rewrite(task.Say("teacher/roster.saved", task.Args{"Count": len(fresh)}),
		dialog.Row{t.Button("teacher/buttons.check-roster", dialog.Do(verbRoster, class.ClassID))})
	return nil
}

// freshNames leaves out those already listed, so a whole list can be pasted again. Namesakes stay two.
func freshNames(t *dialog.Turn, class storage.Class, pasted []string) ([]string, error) {
	listed, err := t.DB.Roster(t.Ctx, class.Access)
	fresh := slices.Clone(pasted)
	for _, old := range listed {
		if at := slices.IndexFunc(fresh, func(name string) bool { return names.Same(name, old.Name) }); at >= 0 {
			fresh = slices.Delete(fresh, at, at+1)
		}
	}
	if len(listed)+len(fresh) > maxListed {
		return nil, task.Refuse("teacher/roster.too-many", task.Args{"Limit": maxListed})
	}
	return fresh, err
}

func typeNames(t *dialog.Turn, class storage.Class, _ dialog.Data) error {
	again := dialog.Do(verbNames, class.ClassID)
	t.Await(again)
	pasted := names.Split(t.Message.Text)
	for i, name := range pasted {
		if pasted[i] = journal.OneLine(name); utf8.RuneCountInString(name) > homework.MaxName || len(strings.Fields(name)) > maxNameWords {
			return task.Refuse("teacher/roster.no-name", task.Args{"Line": dialog.Clip(pasted[i], homework.MaxName)})
		}
	}
	if pasted = slices.DeleteFunc(pasted, func(name string) bool { return name == "" }); len(pasted) == 0 {
		return task.Refuse("teacher/roster.no-names", nil)
	}
	names.Sort(pasted, func(name string) string { return name })
	fresh, err := freshNames(t, class, pasted)
	if err != nil {
		return err
	}
	var save dialog.Row
	if len(fresh) > 0 {
		save = append(save, t.Button("teacher/buttons.save-names", hold(t, again, strings.Join(pasted, "\n"))))
	}
	t.Say(task.Say("teacher/roster.read", task.Args{"Names": fresh, "Count": len(fresh), "Old": len(pasted) - len(fresh)}),
		save, backToClass(t, class.Access))
	return nil
}

func confirmMatches(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	r, err := loadRoster(t, class.Access)
	if err != nil {
		return err
	}
	matches := r.matches()
	if data.Word(1) != sealOf(matches) {
		return showRoster(t, class, data)
	}
	for _, each := range matches {
		t.Write(storage.Identify(class.Access, each.member, each.as)...)
	}
	t.Rewrite(task.Say("teacher/roster.confirmed", task.Args{"Count": len(matches)}), backToRoster(t, class))
	return nil
}

func askWho(t *dialog.Turn, class storage.Class, member storage.Member, data dialog.Data) error {
	r, err := loadRoster(t, class.Access)
	if err == nil {
		r.ask(t, class, member, data.Index(2))
	}
	return err
}

// ask offers the free names for a member, the likeliest first.
func (r roster) ask(t *dialog.Turn, class storage.Class, member storage.Member, page int) {
	free := slices.Clone(r.absent)
	slices.SortStableFunc(free, func(a, b storage.Listed) int {
		return cmp.Compare(names.Likeness(b.Name, member.Name), names.Likeness(a.Name, member.Name))
	})
	shown, turning := journal.Page(t, free, page, namesOnPage,
		func(page int64) dialog.Data { return dialog.Do(verbWho, class.ClassID, member.ID, page) })
	var buttons []chat.Button
	for _, each := range shown {
		buttons = append(buttons, chat.Button{Label: each.Name, Data: dialog.Do(verbIs, class.ClassID, member.ID, each.ID).String()})
	}
	last := backToRoster(t, class)
	if next, found := r.after(member); found {
		last = append(last, t.Button("teacher/buttons.skip-member", dialog.Do(verbWho, class.ClassID, next.ID)))
	}
	t.Rewrite(task.Say("teacher/roster.who", task.Args{
		"Name": member.Name, "Joined": member.JoinedAt.In(t.Zone).Format(journal.MinuteLayout), "Free": len(free),
	}), append(dialog.Grid(buttons, 1), turning, last)...)
}

// after gives the next unknown member.
func (r roster) after(member storage.Member) (storage.Member, bool) {
	at := slices.IndexFunc(r.unknown, func(m storage.Member) bool { return m.ID == member.ID })
	if at < 0 || at+1 == len(r.unknown) {
		return storage.Member{}, false
	}
	return r.unknown[at+1], true
}

func identify(t *dialog.Turn, class storage.Class, member storage.Member, data dialog.Data) error {
	r, err := loadRoster(t, class.Access)
	as, err := pick(r.absent, err, func(l storage.Listed) bool { return l.ID == data.ID(2) })
	if err != nil {
		return err
	}
	t.Write(storage.Identify(class.Access, member, as)...)
	r.absent = slices.DeleteFunc(r.absent, func(l storage.Listed) bool { return l.ID == as.ID })
	if next, found := r.after(member); found && len(r.absent) > 0 {
		r.ask(t, class, next, 0)
		return nil
	}
	t.Rewrite(task.Say("teacher/roster.match", task.Args{"Joined": member.Name, "Listed": as.Name}), backToRoster(t, class))
	return nil
}

// dropNames shows a page of the names, less the one that was pressed.
func dropNames(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	r, err := loadRoster(t, class.Access)
	if err != nil {
		return err
	}
	if id := data.ID(2); id != 0 {
		if _, err := pick(r.listed, nil, func(l storage.Listed) bool { return l.ID == id }); err != nil {
			return err
		}
		t.Erase(storage.DropFromRoster(class.Access, id))
		r.listed = slices.DeleteFunc(r.listed, func(l storage.Listed) bool { return l.ID == id })
	}
	page := data.Index(1)
	shown, turning := journal.Page(t, r.listed, page, studentsOnPage,
		func(page int64) dialog.Data { return dialog.Do(verbListed, class.ClassID, page) })
	var buttons []chat.Button
	for _, each := range shown {
		label := task.Say("teacher/buttons.drop-name", task.Args{"Name": each.Name})
		buttons = append(buttons, t.NoteButton(label, dialog.Do(verbListed, class.ClassID, int64(page), each.ID)))
	}
	last := append(backToRoster(t, class), t.Button("teacher/buttons.drop-roster", dialog.Do(verbUnlist, class.ClassID)))
	t.Rewrite(task.Say("teacher/roster.ask-drop", nil), append(dialog.Grid(buttons, 2), turning, last)...)
	return nil
}

func dropRoster(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	if data.Index(1) == 0 {
		return confirm(t, task.Say("teacher/roster.ask-drop-all", classArgs(t, class)), "teacher/buttons.yes-drop",
			dialog.Do(verbUnlist, class.ClassID, 1), dialog.Do(verbRoster, class.ClassID))
	}
	t.Erase(storage.DropFromRoster(class.Access, 0))
	t.Rewrite(task.Say("teacher/roster.dropped", nil), backToClass(t, class.Access))
	return nil
}

func describeRoster(t *dialog.Turn, class storage.Access, args task.Args) error {
	r, err := loadRoster(t, class)
	args["Roster"] = r.note()
	return err
}
