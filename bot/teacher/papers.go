package teacher

import (
	"slices"

	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// describePapers gives the latest sheet of answers of each student who has had one checked.
func describePapers(t *dialog.Turn, class storage.Access, args task.Args) error {
	members, err := t.DB.Roll(t.Ctx, class)
	if err != nil {
		return err
	}
	sheets, err := t.DB.LatestSheets(t.Ctx, class, t.Now.AddDate(0, 0, -overviewDays))
	var lines []task.Note
	for _, sheet := range sheets {
		if at := slices.IndexFunc(members, func(m storage.Member) bool { return m.ID == sheet.MemberID }); at >= 0 {
			lines = append(lines, task.Say("teacher/papers.line", task.Args{
				"Name": dialog.Clip(members[at].Name, shortName), "Day": sheet.At.In(t.Zone).Format(journal.DayLayout), "Summary": sheet.Summary,
			}))
		}
	}
	args["Papers"], args["PaperLines"] = len(lines), namesNote(lines, maxNamedStuck, true)
	return err
}
