package student

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"egebot/bot/dialog"
	"egebot/bot/mastery"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// mostDraws bounds the search for a task that is nobody's homework, which only
// a kind with few tasks ever needs.
const mostDraws = 10

func (tu *Tutor) practiceCommand(t *dialog.Turn, name string) error {
	return tu.practiseNamed(t, name, 0)
}

// practiseNamed takes level 0 for the one that the student has reached.
func (tu *Tutor) practiseNamed(t *dialog.Turn, name string, level int) error {
	kinds := kindsNamed(name)
	if len(kinds) > 0 {
		pick := rand.New(rand.NewPCG(t.Seed(), 0)).IntN(len(kinds))
		return tu.practise(t, storage.FromPractice, kinds[pick].ID, level)
	}
	return listKinds(t, dialog.Data{})
}

func (tu *Tutor) practicePress(t *dialog.Turn, data dialog.Data) error {
	level := min(data.Index(0), task.MaxLevel)
	if level > 0 {
		t.User.Level = level
	}
	swapped := t.User.SessionID
	if err := tu.practiseNamed(t, data.Word(1), level); err != nil || t.User.SessionID == swapped {
		return err
	}
	// A task that was only looked at and swapped for another was not given up on.
	t.Write(storage.DropUntouchedPractice(t.User.ID, swapped))
	return nil
}

// kindsNamed finds kinds by their id or their exam task; no name is the first kind.
func kindsNamed(name string) []task.Kind {
	all := solvers.Kinds()
	if name == "" {
		return all[:min(1, len(all))]
	}
	name = strings.ReplaceAll(strings.ToLower(name), "–", "-")
	return slices.DeleteFunc(all, func(kind task.Kind) bool {
		return kind.ID != name && (kind.Exam == 0 || strconv.Itoa(kind.Exam) != name)
	})
}

// practiceKind is the kind that gives a task like this one, or "" if none does.
func (s *study) practiceKind() string {
	if isGenerated(s.session.OrderedKind) {
		return s.session.OrderedKind
	}
	if kind := s.questions[s.session.Question].Kind; len(s.questions) == 1 && isGenerated(kind) {
		return kind
	}
	if kinds := solvers.KindsOf(s.session.Topic); len(kinds) > 0 {
		return kinds[0].ID
	}
	return ""
}

func isGenerated(kind string) bool {
	return slices.ContainsFunc(solvers.Kinds(), func(k task.Kind) bool { return k.ID == kind })
}

func (tu *Tutor) practise(t *dialog.Turn, origin storage.Origin, kind string, level int) error {
	history, err := t.DB.OwnResults(t.Ctx, t.User.ID)
	if err != nil {
		return err
	}
	level = cmp.Or(level, mastery.Level(history, kind), t.User.Level)
	round, err := t.DB.CountPractised(t.Ctx, t.User.ID, kind)
	if err != nil {
		return err
	}
	order := task.Order{Kind: kind, Level: level, Seed: t.Seed(), Round: round}
	for draw := 1; ; draw++ {
		made, err := solvers.Generate(t.Ctx, order, t.Texts.Plain)
		if err != nil {
			return err
		}
		if draw == mostDraws || !tu.isHomework(t, made.Task.Fingerprint()) {
			_, err = tu.Open(t, origin, made)
			return err
		}
		order.Seed++
		order.Round++
	}
}

// levelRow swaps a practice task for an easier one, a harder one or another kind.
func (s *study) levelRow() dialog.Row {
	t, level := s.turn, int64(s.session.Level)
	var row dialog.Row
	if level > 1 {
		row = append(row, t.Button("buttons.easier", dialog.Do(verbPractice, level-1).With(s.practiceKind())))
	}
	if level < task.MaxLevel {
		row = append(row, t.Button("buttons.harder", dialog.Do(verbPractice, level+1).With(s.practiceKind())))
	}
	return append(row, t.Button("buttons.kinds", dialog.Do(verbKinds)))
}
