package teacher

import (
	"slices"

	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

type (
	press = func(*dialog.Turn, dialog.Data) error
	role  = func(*dialog.Turn) (bool, error)
)

func isAdmin(t *dialog.Turn) (bool, error) { return t.IsAdmin(), nil }

func isTeacher(t *dialog.Turn) (bool, error) { return t.IsTeacher(), nil }

// staleOr gives one reply for what is gone and what is someone else's, so that
// a forged button tells nothing.
func staleOr(err error) error {
	if err != nil {
		return err
	}
	return task.Refuse("teacher/class.stale", nil)
}

// Both gates make the turn confidential: a teacher's own log holds nothing about pupils.

func command(name string, allowed role, run func(*dialog.Turn, string) error) dialog.Command {
	return dialog.Command{Name: name, Allowed: allowed, Run: func(t *dialog.Turn, argument string) error {
		t.Confidential = true
		return run(t, argument)
	}}
}

func only(allowed role, handle press) press {
	return func(t *dialog.Turn, data dialog.Data) error {
		t.Confidential = true
		if ok, err := allowed(t); !ok {
			return staleOr(err)
		}
		return handle(t, data)
	}
}

// typed handles the message that was asked for, whatever it holds.
func typed(handle press) func(*dialog.Turn, dialog.Data) (bool, error) {
	return func(t *dialog.Turn, data dialog.Data) (bool, error) { return true, handle(t, data) }
}

// inClass handles a button whose first argument is one of the sender's classes.
func inClass(handle func(*dialog.Turn, storage.Class, dialog.Data) error) press {
	return only(isTeacher, func(t *dialog.Turn, data dialog.Data) error {
		class, found, err := t.DB.Class(t.Ctx, storage.Access{TeacherID: t.User.ID, ClassID: data.ID(0)})
		if !found {
			return staleOr(err)
		}
		return handle(t, class, data)
	})
}

// onMember is inClass for a button whose second argument is a member, present or former.
func onMember(handle func(*dialog.Turn, storage.Class, storage.Member, dialog.Data) error) press {
	return inClass(func(t *dialog.Turn, class storage.Class, data dialog.Data) error {
		member, err := findMember(t, class, data.ID(1))
		if err != nil {
			return err
		}
		return handle(t, class, member, data)
	})
}

// onPresentMember is onMember for what cannot be done to a former one.
func onPresentMember(handle func(*dialog.Turn, storage.Class, storage.Member, dialog.Data) error) press {
	return onMember(func(t *dialog.Turn, class storage.Class, member storage.Member, data dialog.Data) error {
		if !member.LeftAt.IsZero() {
			return staleOr(nil)
		}
		return handle(t, class, member, data)
	})
}

func findMember(t *dialog.Turn, class storage.Class, id int64) (storage.Member, error) {
	members, err := t.DB.Roll(t.Ctx, class.Access)
	return pick(members, err, func(m storage.Member) bool { return m.ID == id })
}

// onAssignment is inClass for a button whose second argument is an assignment.
func onAssignment(handle func(*dialog.Turn, storage.Assignment, dialog.Data) error) press {
	return inClass(func(t *dialog.Turn, class storage.Class, data dialog.Data) error {
		all, err := t.DB.Assignments(t.Ctx, class.Access)
		assignment, err := pick(all, err, func(a storage.Assignment) bool { return a.ID == data.ID(1) })
		if err != nil {
			return err
		}
		return handle(t, assignment, data)
	})
}

// onDraft handles a button whose first argument is the sender's latest draft.
func onDraft(handle func(*dialog.Turn, storage.Draft, dialog.Data) error) press {
	return only(isTeacher, func(t *dialog.Turn, data dialog.Data) error {
		draft, found, err := t.DB.Draft(t.Ctx, t.User.ID, data.ID(0))
		if !found {
			return staleOr(err)
		}
		return handle(t, draft, data)
	})
}

// pick finds what a button names among the rows that a query has given.
func pick[T any](rows []T, err error, named func(T) bool) (T, error) {
	at := slices.IndexFunc(rows, named)
	if at < 0 || err != nil {
		var none T
		return none, staleOr(err)
	}
	return rows[at], nil
}
