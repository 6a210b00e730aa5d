package journal

import (
	"egebot/bot/dialog"
	"egebot/bot/mock"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

// MockLine says in a line when a mock was handed in, on what terms, and how it went.
func MockLine(t *dialog.Turn, m storage.Mock) task.Note {
	var wrong, blank []int
	for _, each := range m.Tasks {
		switch {
		case each.Given == "":
			blank = append(blank, each.Number)
		case each.Points < each.Worth:
			wrong = append(wrong, each.Number)
		}
	}
	return task.Say("teacher/mocks.line", task.Args{
		"Day": m.HandedAt.In(t.Zone).Format(DayLayout), "Diagnostic": m.Diagnostic, "Timed": !m.DueAt.IsZero(),
		"Draft": m.List == string(blueprint.Draft2027), "Summary": mock.Summary(m), "Wrong": wrong, "Blank": blank,
	})
}
