package teacher

import (
	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	statsDays  = 30
	statsLines = 12
	maxReports = 100
	// longestReport keeps one within a message, which can then be rewritten.
	longestReport = 3900
)

// showStats gives an admin figures that hold no one's name or words.
func showStats(t *dialog.Turn, _ string) error {
	var periods []task.Note
	for _, days := range []int{1, 7, statsDays} {
		usage, err := t.DB.Usage(t.Ctx, t.Now.AddDate(0, 0, -days))
		if err != nil {
			return err
		}
		periods = append(periods, task.Say("teacher/staff.usage-line", task.Args{
			"Days": days, "Users": usage.Users, "Sessions": usage.Sessions, "Refused": usage.Refused,
		}))
	}
	since := t.Now.AddDate(0, 0, -statsDays)
	topics, err := t.DB.TopicCounts(t.Ctx, since, statsLines)
	if err != nil {
		return err
	}
	refusals, err := t.DB.RefusalCounts(t.Ctx, since, statsLines)
	if err != nil {
		return err
	}
	classes, err := t.DB.AllClasses(t.Ctx)
	if err != nil {
		return err
	}
	open, places := 0, 0
	for _, class := range classes {
		if !class.Archived {
			open, places = open+1, places+class.Students
		}
	}
	reports, err := t.DB.Reports(t.Ctx, maxReports)
	if err != nil {
		return err
	}
	var toReports dialog.Row
	if len(reports) > 0 {
		toReports = dialog.Row{t.NoteButton(task.Say("teacher/buttons.reports", task.Args{"Count": len(reports)}), dialog.Do(verbReports))}
	}
	t.Say(task.Say("teacher/staff.stats", task.Args{
		"Periods": periods, "Classes": open, "Students": places,
		"Days": statsDays, "Topics": countLines(topics), "Refusals": countLines(refusals),
	}), toReports)
	return nil
}

// showReports turns through the solutions reported as wrong, one to a page.
func showReports(t *dialog.Turn, data dialog.Data) error {
	reports, err := t.DB.Reports(t.Ctx, maxReports)
	if len(reports) == 0 || err != nil {
		return staleOr(err)
	}
	shown, turning := journal.Page(t, reports, data.Index(0), 1, func(page int64) dialog.Data { return dialog.Do(verbReports, page) })
	t.Rewrite(task.Say("teacher/staff.report", task.Args{
		"Number": min(data.Index(0)+1, len(reports)), "Count": len(reports), "Text": dialog.Clip(shown[0], longestReport),
	}), turning)
	return nil
}

func countLines(counts []storage.TopicCount) []task.Note {
	var lines []task.Note
	for _, c := range counts {
		lines = append(lines, task.Say("teacher/staff.count-line",
			task.Args{"Topic": journal.TopicTitle(c.Topic), "Reason": c.Reason, "Count": c.Count}))
	}
	return lines
}
