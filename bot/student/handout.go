package student

import (
	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// Handout is all that a student is given for a task that is done without the tutor.
type Handout struct {
	Session storage.Session
	Files   []task.File
	// Image is the statement's picture, or nil.
	Image []byte
}

// NewHandout makes a session of the sender's, and stores nothing.
func NewHandout(t *dialog.Turn, origin storage.Origin, made solvers.Generated) (Handout, error) {
	image, err := pictureOf(t, made)
	return Handout{Files: made.Input.Files, Image: image, Session: storage.Session{
		ID: storage.NewID(), UserID: t.User.ID, OpenedAt: t.Now, ActiveAt: t.Now, Origin: origin,
		OrderedKind: made.Order.Kind, Level: made.Order.Level, Topic: made.Topic, Statement: made.Input.Text,
	}}, err
}

func pictureOf(t *dialog.Turn, made solvers.Generated) ([]byte, error) {
	if made.Picture != nil {
		return made.Picture, nil
	}
	return draw(t, made.Figure)
}

// LoadHandout reads one of the sender's sessions back.
func LoadHandout(t *dialog.Turn, sessionID int64) (h Handout, err error) {
	var found bool
	if h.Session, found, err = t.DB.OwnSession(t.Ctx, t.User.ID, sessionID); !found {
		return h, staleOr(err)
	}
	if h.Files, err = t.SessionFiles(sessionID); err != nil {
		return h, err
	}
	h.Image, err = t.DB.SessionPicture(t.Ctx, sessionID)
	return h, err
}

// Store writes a new handout, and logs it.
func (h Handout) Store(t *dialog.Turn) {
	t.Write(storage.SaveSession(h.Session))
	t.Log(storage.EventStatement, storage.NoQuestion, dialog.Clip(h.Session.Statement, maxLoggedStatement), "")
	if h.Image != nil {
		t.Write(storage.SetSessionPicture(h.Session.ID, h.Image))
	}
	for _, file := range h.Files {
		t.Log(storage.EventFile, storage.NoQuestion, file.Name, "")
	}
	t.Write(storage.SetSessionFiles(h.Session, dialog.StoredFiles(h.Files))...)
}

// Statement is the text to show after the files.
func (h Handout) Statement() string {
	if h.Image == nil || h.Session.OrderedKind == "" { // a teacher's picture replaces no words
		return h.Session.Statement
	}
	shown, _ := task.BesidePicture(h.Session.Statement)
	return shown
}

// SendFiles sends what comes ahead of the statement.
func (h Handout) SendFiles(t *dialog.Turn) {
	if h.Image != nil {
		t.SendFile(pictureFile(h.Image), task.Say("student.statement-picture", nil))
	}
	sendFiles(t, h.Files, task.Say("student.data-file", nil))
}
