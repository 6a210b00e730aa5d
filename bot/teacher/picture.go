package teacher

import (
	"regexp"
	"strings"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/attachment"
	"egebot/solvers/attachment/layout"
	"egebot/solvers/task"
	"egebot/storage"
)

// A picture is never cut from the teacher's own file or photo: the key may be in it.

// pictureWords point at a picture. A picture that is only weighed in bytes is not pointed at so.
var pictureWords = regexp.MustCompile(`(?i)(^|\PL)(` +
	`(на|по|см\.?|смотри(те)?)\s+(\pL+(ом|ой|ому|ей|ем)\s+)?(рисун|схем|чертеж|чертёж|диаграмм|картинк|график|иллюстрац)|` +
	`из\s+(рисунка|схемы|чертежа)|рис\.|(рисун|схем|чертеж|картинк)\pL*\s+(ниже|выше|справа|слева)|` +
	`(изображ[её]н|нарисован)[аоы]?\PL)`)

// needsPicture is also true where a formula was a picture, or a photo was not made out.
func needsPicture(statement string) bool {
	return pictureWords.MatchString(statement) || strings.Contains(statement, layout.Lost) || layout.HasDoubt(statement)
}

func askPicture(t *dialog.Turn, draft storage.Draft, own storage.DraftTask) {
	t.Await(dialog.Do(verbPicture, draft.ID, own.ID))
	t.Say(task.Say("teacher/assign.ask-picture", task.Args{
		"Label": own.Label, "Needed": own.LacksPicture, "Statement": dialog.Clip(own.Statement, sampleStatement),
	}), append(dropRow(t, draft, own), t.Button("teacher/buttons.no-picture", dialog.Do(verbPicture, draft.ID, own.ID, 1))))
}

func picturePress(t *dialog.Turn, draft storage.Draft, own *storage.DraftTask, data dialog.Data) error {
	if data.Index(2) == 0 {
		askPicture(t, draft, *own)
		return nil
	}
	own.Pictured, own.LacksPicture = false, false
	t.Write(storage.DropDraftPicture(draft, own.ID))
	return advance(t, draft)
}

func receivePicture(t *dialog.Turn, draft storage.Draft, own *storage.DraftTask, data dialog.Data) error {
	picture, err := sentPicture(t)
	if err != nil {
		t.Await(data)
		return err
	}
	own.Pictured, own.LacksPicture = true, false
	t.Write(storage.SetDraftPicture(draft, own.ID, picture))
	return advance(t, draft)
}

func sentPicture(t *dialog.Turn) ([]byte, error) {
	files := t.Message.Files
	if len(files) != 1 || !attachment.IsPicture(task.File{Data: files[0].Data}) {
		return nil, task.Refuse("teacher/assign.bad-picture", nil)
	}
	if err := solvers.EnterSlowLane(t.Ctx); err != nil {
		return nil, err
	}
	return attachment.Illustration(task.File{Data: files[0].Data})
}
