package teacher

import (
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

// mocksInLog is how many of a student's latest mocks fit above their sessions. The report has them all.
const mocksInLog = 3

func mockLines(t *dialog.Turn, class storage.Access, memberID int64) ([]task.Note, error) {
	mocks, err := t.DB.SeenMocks(t.Ctx, class, memberID, time.Time{})
	var lines []task.Note
	for _, mock := range mocks[:min(len(mocks), mocksInLog)] {
		lines = append(lines, journal.MockLine(t, mock))
	}
	return lines, err
}

// describeMocks gives the test score of each student's latest whole variant.
func describeMocks(t *dialog.Turn, class storage.Access, args task.Args) error {
	members, err := journal.Members(t, class)
	if err != nil {
		return err
	}
	mocks, err := t.DB.SeenMocks(t.Ctx, class, 0, t.Now.AddDate(0, 0, -overviewDays))
	var scores []task.Note
	for _, member := range members {
		if at := slices.IndexFunc(mocks, func(m storage.Mock) bool { return m.UserID == member.UserID && !m.Diagnostic }); at >= 0 {
			points, _ := mocks[at].Points()
			scores = append(scores, task.Say("teacher/mocks.score", task.Args{
				"Name": dialog.Clip(member.Name, shortName), "Score": blueprint.Score(points),
			}))
		}
	}
	args["Mocks"], args["MockScores"] = len(scores), namesNote(scores, maxNamed, false)
	return err
}
