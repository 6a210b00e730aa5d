package student

import (
	"net/http"
	"strings"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/lessons/picture"
	"egebot/solvers/task"
)

// draw gives nil for no figure.
func draw(t *dialog.Turn, figure task.Figure) ([]byte, error) {
	if figure == nil {
		return nil, nil
	}
	return picture.Draw(t.Texts, figure)
}

func pictureFile(image []byte) chat.File {
	format := strings.TrimPrefix(http.DetectContentType(image), "image/")
	return chat.File{Name: "picture." + format, Data: image, Picture: true}
}

func sendFiles(t *dialog.Turn, files []task.File, caption task.Note) {
	for _, file := range files {
		t.SendFile(chat.File{Name: file.Name, Data: file.Data}, caption)
	}
}
