package teacher

import (
	"slices"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	// overviewDays is how far back results and mistakes go: autumn's are no guide in spring.
	overviewDays     = 30
	overviewMistakes = 3
	overviewHomework = 6

	// A list of names stays within a screen; the report has them all.
	maxNamed      = 30
	maxNamedStuck = 10
	shortName     = 24
)

// namesNote lists names, or the first of them and how many more there are.
func namesNote[T string | task.Note](names []T, limit int, lines bool) task.Note {
	return task.Say("teacher/class.names", task.Args{
		"Names": names[:min(len(names), limit)], "More": max(len(names)-limit, 0), "Lines": lines,
	})
}

func showOverview(t *dialog.Turn, class storage.Class, _ dialog.Data) error {
	args, id := classArgs(t, class), class.ClassID
	note := task.Say("teacher/class.empty", args)
	if class.Students > 0 {
		note = task.Say("teacher/class.overview", args)
		for _, describe := range []func(*dialog.Turn, storage.Access, task.Args) error{
			describeStudents, describeRoster, describeMocks, describePapers, describeMistakes, describeHomework,
		} {
			if err := describe(t, class.Access, args); err != nil {
				return err
			}
		}
	}
	t.Rewrite(note,
		dialog.Row{
			t.Button("teacher/buttons.students", dialog.Do(verbStudents, id)),
			t.Button("teacher/buttons.assignments", dialog.Do(verbAssignments, id)),
		},
		append(backToRoster(t, class), t.Button("teacher/buttons.tell", dialog.Do(verbTell, id))),
		dialog.Row{
			t.Button("teacher/buttons.report", dialog.Do(verbReport, id)),
			t.Button("teacher/buttons.export", dialog.Do(verbExport, id)),
		},
		dialog.Row{t.Button("teacher/buttons.settings", dialog.Do(verbSettings, id)),
			t.Button("teacher/buttons.classes", dialog.Do(verbPick, 0).With(verbClass))})
	return nil
}

func describeStudents(t *dialog.Turn, class storage.Access, args task.Args) error {
	students, err := journal.Students(t, class, t.Now.AddDate(0, 0, -overviewDays))
	var active, quiet, fresh []string
	var stuck []task.Note
	for _, s := range students {
		if !s.LeftAt.IsZero() {
			continue
		}
		name := dialog.Clip(s.Name, shortName)
		switch {
		case s.Sessions == 0:
			fresh = append(fresh, name)
		case s.Active:
			active = append(active, name)
		default:
			quiet = append(quiet, name)
		}
		if len(s.StuckOn) > 0 {
			var kinds []task.Note
			for _, kind := range s.StuckOn[:min(len(s.StuckOn), 2)] {
				kinds = append(kinds, journal.KindTitle(kind))
			}
			stuck = append(stuck, task.Say("teacher/class.stuck-line", task.Args{"Name": name, "Kinds": kinds}))
		}
	}
	for name, group := range map[string][]string{"Active": active, "Quiet": quiet, "Fresh": fresh} {
		args[name], args[name+"Names"] = len(group), namesNote(group, maxNamed, false)
	}
	args["Stuck"], args["StuckNames"] = len(stuck), namesNote(stuck, maxNamedStuck, true)
	args["RecentDays"], args["Days"], args["Counts"] = journal.RecentDays, overviewDays, journal.Sum(students).Note()
	return err
}

func describeMistakes(t *dialog.Turn, class storage.Access, args task.Args) error {
	mistakes, err := t.DB.Mistakes(t.Ctx, class, t.Now.AddDate(0, 0, -overviewDays))
	var lines []task.Note
	for _, m := range mistakes[:min(len(mistakes), overviewMistakes)] {
		lines = append(lines, task.Say("teacher/class.mistake-line",
			task.Args{"Mistake": student.MistakeTitle(m.Mistake), "Count": journal.HowOften(m)}))
	}
	args["Mistakes"] = lines
	return err
}

func describeHomework(t *dialog.Turn, class storage.Access, args task.Args) error {
	assignments, err := t.DB.Assignments(t.Ctx, class)
	if err != nil {
		return err
	}
	// Those due soonest, and failing that the last that was due.
	running := slices.IndexFunc(assignments, func(a storage.Assignment) bool { return !a.DueAt.After(t.Now) })
	if running < 0 {
		running = len(assignments)
	}
	from := max(running-overviewHomework, 0)
	args["MoreHomework"] = from
	args["Homework"], err = assignmentLines(t, assignments[from:min(max(running, 1), len(assignments))])
	return err
}
