package student

import (
	"slices"
	"strings"

	"egebot/bot/dialog"
	"egebot/solvers/task"
)

// mostFiles is above what a whole paper has. Past it the earliest are let go.
const mostFiles = 12

// dataHost is the task that the message would be the data of, or nil.
func (a *arrival) dataHost() *study {
	s := a.inHand()
	if s == nil || s.generated() && s.solved() || len(a.data()) == 0 {
		return nil
	}
	isFile, isOtherTask := a.form == dataFiles, a.found.Topic != "" && a.role == input
	var fits bool
	switch {
	case s.needsFile():
		// A contest's input may be one number, but an exam's file never is.
		fits = isFile || a.form == signs || a.form == shortSigns && isContest(s.session.Topic)
	case a.phase == awaitingStatement:
		fits = isFile && a.found.Topic == ""
	case a.phase.hasDraft():
		// A statement that is being mended keeps its file until it can be read.
		fits = isFile && !isOtherTask && isProse(s.session.Statement)
	}
	if !fits {
		return nil
	}
	return s
}

// needsFile reports whether the task, or one of its questions, waits for data.
func (s *study) needsFile() bool {
	return slices.ContainsFunc(s.refusals(), func(r *task.Refusal) bool { return r.Missing == task.MissingFile })
}

func (a *arrival) giveData() error {
	if a.Joined {
		return task.Refuse("student.data-as-file", nil)
	}
	s := a.dataHost()
	files, err := s.bestFiles(s.files, a.data())
	if err != nil {
		return err
	}
	if err := s.extend(task.Input{Files: files}, a.order); err != nil {
		return err
	}
	a.turn.User.Focus = dialog.Do(verbData, s.session.ID).String()
	if a.phase == retyping {
		a.turn.Await(a.awaited)
	}
	return nil
}

// openStatement opens a new task. Data that came ahead of it, or with an
// earlier wording of it, need not be sent again.
func (a *arrival) openStatement() error {
	s := a.alone
	waiting := a.waitingFiles()
	mayUseFiles := s.needsFile() || s.refusal != nil && len(s.files) == 0 && isProse(s.session.Statement) || s.session.Unconfirmed
	if len(waiting) == 0 || !mayUseFiles {
		return s.present()
	}
	earlier, latest := waiting, s.files
	if len(latest) == 0 {
		earlier, latest = waiting[:len(waiting)-1], waiting[len(waiting)-1:]
	}
	files, err := s.bestFiles(earlier, latest)
	if err != nil {
		return err
	}
	if s.files = files; a.phase == awaitingStatement {
		// The two halves are one task, in the log too.
		s.session.ID, s.session.OpenedAt = a.draft.session.ID, a.draft.session.OpenedAt
		s.session.AtOnce = s.session.AtOnce || a.draft.session.AtOnce
	}
	if err := s.work(); err != nil {
		return err
	}
	return s.present()
}

// waitingFiles are those of the draft that a new statement may be about.
func (a *arrival) waitingFiles() []task.File {
	d := a.draft
	switch {
	case d == nil || d.solved() || a.turn.Now.Sub(d.session.ActiveAt) > fileWait:
		return nil
	case d.isLooseData(), d.session.Topic == a.found.Topic, a.turn.User.Focus == dialog.Do(verbData, d.session.ID).String():
		return d.files
	}
	return nil
}

// isLooseData is true of a lone file, and of one that was taken for a contest's
// input and refused: «A.txt» may be either.
func (s *study) isLooseData() bool {
	return s.isLoneFile() || len(s.files) > 0 && s.session.FileName != "" && !isProse(s.session.Statement)
}

// bestFiles tells whether new files replace the earlier ones or go with them.
// Only the solver knows, so it is the choice that gets the most answers.
func (s *study) bestFiles(earlier, latest []task.File) ([]task.File, error) {
	all := withEarlier(earlier, latest)
	if earlier = all[:len(all)-len(latest)]; len(earlier) == 0 {
		return latest, nil
	}
	choices := [][]task.File{latest, all}
	if len(earlier) > 1 {
		choices = append(choices, slices.Concat(earlier[:len(earlier)-1], latest))
	}
	best, most := all, 0
	for _, files := range choices {
		trial := *s
		trial.files, trial.session.Unconfirmed = files, false
		if err := trial.work(); err != nil {
			return nil, err
		}
		answered := len(trial.questions) - len(trial.refusals())
		if answered > most {
			best, most = files, answered
		}
		if len(trial.refusals()) == 0 {
			break
		}
	}
	return best, nil
}

// withEarlier puts before the latest files those earlier ones that have other names.
func withEarlier(earlier, latest []task.File) []task.File {
	earlier = slices.DeleteFunc(slices.Clone(earlier), func(old task.File) bool {
		return old.Name != "" && slices.ContainsFunc(latest, func(f task.File) bool { return f.Name == old.Name })
	})
	room := max(0, mostFiles-len(latest))
	return slices.Concat(earlier[max(0, len(earlier)-room):], latest)
}

// swapData gives a solved task the file that was sent after it.
func (tu *Tutor) swapData(t *dialog.Turn, data dialog.Data) error {
	c, err := tu.locate(t, dialog.Data{})
	if err != nil || c.draft == nil || !c.draft.isLooseData() || c.draft.session.ID != data.ID(0) {
		return staleOr(err)
	}
	if err := c.loadOpen(); err != nil || !c.hasTwoTasks() {
		return staleOr(err)
	}
	files, err := c.open.bestFiles(c.open.files, c.draft.files)
	if err != nil {
		return err
	}
	return c.open.extend(task.Input{Files: files}, solveOrder{})
}

// fileNames tells the student which data is already in hand.
func (s *study) fileNames() []string {
	var names []string
	for _, file := range s.files {
		if name := strings.TrimSpace(file.Name); name != "" {
			names = append(names, dialog.Clip(name, 40))
		}
	}
	return names[:min(len(names), mostFiles)]
}
