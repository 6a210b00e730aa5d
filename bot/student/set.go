package student

import (
	"strings"
	"sync"

	"egebot/bot/dialog"
	"egebot/solvers/blueprint"
	"egebot/solvers/keyed"
	"egebot/solvers/task"
	"egebot/storage"
)

// CopyWatch looks at the tasks that students send, for near copies of homework.
type CopyWatch interface {
	// Withhold returns a *task.Refusal for a task that would give homework away.
	Withhold(*dialog.Turn, Sent) error
	// Solved is told when a task's answer has been given.
	Solved(*dialog.Turn, Sent) error
}

// Sent is a solved task that may be a copy.
type Sent struct {
	Topic string
	// Answers are as they are stored.
	Answers []string
	// Traits renders the restatement, which is worth doing only if there is homework to compare it with.
	Traits func() storage.Traits
}

// SentTask describes a task to a CopyWatch.
func SentTask(t *dialog.Turn, topic string, read task.Task, answers []task.Answer) Sent {
	return Sent{topic, keptAnswers(answers), sync.OnceValue(func() storage.Traits { return TraitsOf(t, topic, read, answers) })}
}

// KeptAnswer is as much of a right answer as is stored.
func KeptAnswer(value string) string {
	const longest = 300
	return dialog.Clip(value, longest)
}

const (
	// aboutData starts the remarks on a file in a restatement.
	aboutData = "ℹ"
	// beforeQuestion parts an outline's rules and its questions.
	beforeQuestion = "\f"
)

// SplitOutline gives at least one question, which may be empty, unless the outline itself is.
func SplitOutline(outline string) (rules string, questions []string) {
	if outline == "" {
		return "", nil
	}
	rules, rest, _ := strings.Cut(outline, beforeQuestion)
	return rules, strings.Split(rest, beforeQuestion)
}

// KeyAnswers gives a teacher's key as Traits has answers.
func KeyAnswers(key string) []string { return keptAnswers(Keyed(storage.SetTask{Key: key}).Answers()) }

// TraitsOf describes a task so that its copies can be told.
func TraitsOf(t *dialog.Turn, topic string, read task.Task, answers []task.Answer) storage.Traits {
	traits := storage.Traits{Topic: topic, Fingerprint: read.Fingerprint()}
	if isContest(topic) {
		return traits // another input is another task
	}
	for _, note := range read.Restate() {
		// What is told of the data, such as its first row, changes with any edit of the file.
		rule, _, _ := strings.Cut(t.Plain(note), aboutData)
		traits.Outline += rule + "\n"
	}
	for _, asked := range read.Questions() {
		if asked.Refusal == nil {
			traits.Outline += beforeQuestion + t.Plain(asked.Asks)
		}
	}
	traits.Answers = keptAnswers(answers)
	return traits
}

func keptAnswers(answers []task.Answer) (kept []string) {
	for _, answer := range answers {
		if answer.Refusal == nil {
			kept = append(kept, KeptAnswer(answer.Value))
		}
	}
	return kept
}

// WorthOf is a task's primary points.
func WorthOf(read task.Task) (points int) {
	for _, asked := range read.Questions() {
		points += blueprint.Worth(asked.Kind)
	}
	return points
}

// Keyed makes a task of one that has the teacher's answer.
func Keyed(set storage.SetTask) *keyed.Task {
	kind := storage.UnknownKind
	if isGenerated(set.Topic) {
		kind = set.Topic
	}
	return keyed.New(set.Key, kind, set.Fingerprint)
}

// applySetting looks up what the teacher has set for a fetched session. That of a test is shut until it is due.
func (s *study) applySetting() (open bool, err error) {
	t, origin := s.turn, s.session.Origin
	if origin == storage.FromTest {
		if sealed, err := t.DB.IsSealed(t.Ctx, s.session.ID, t.Now); sealed || err != nil {
			return false, err
		}
	} else if origin != storage.FromHomework {
		return true, nil
	}
	set, isKeyed, err := t.DB.KeyedTask(t.Ctx, s.session.ID)
	if isKeyed {
		s.keyed = Keyed(set)
	}
	return err == nil, err
}

func (s *study) mayBeCopy() bool { return s.tutor.Copies != nil && !s.generated() && s.solved() }

func (s *study) withholdNearCopy() error {
	if !s.mayBeCopy() {
		return nil
	}
	return s.tutor.Copies.Withhold(s.turn, SentTask(s.turn, s.session.Topic, s.read, s.answers))
}

func (s *study) noteSolvedCopy() {
	if s.mayBeCopy() {
		s.turn.Fail(s.tutor.Copies.Solved(s.turn, SentTask(s.turn, s.session.Topic, s.read, s.answers)))
	}
}

// countPartial gives the exam's one point of two.
func (s *study) countPartial(verdict task.Verdict) {
	if verdict.Partial {
		s.record(s.session.Question, func(r *storage.Result) { r.Points = blueprint.Worth(r.Kind) / 2 })
	}
}
