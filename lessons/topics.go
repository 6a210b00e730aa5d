package lessons

import (
	"cmp"
	"slices"
	"strings"

	"egebot/solvers/task"
)

const (
	topicsFolder = "topics/"
	lessonPrefix = "lesson-"
	hintPrefix   = "hint-"
)

// Topic is an exam task or an olympiad problem, as taught in general.
type Topic struct {
	ID string
	// Exam is the task's number, or 0 for an olympiad problem.
	Exam   int
	Title  task.Note
	Lesson []task.Note
	Hints  []task.Note
}

// Topic finds a topic by an exam task's number or a problem's id.
func (s *Store) Topic(name string) (Topic, bool) {
	id := strings.ToLower(name)
	if id == "20" || id == "21" {
		id = "19" // the three share one game
	}
	file := topicsFolder + id
	if !s.Has(file + ".title") {
		return Topic{}, false
	}
	return Topic{
		ID: id, Exam: task.ExamOf(id), Title: task.Say(file+".title", nil),
		Lesson: s.notes(file, lessonPrefix), Hints: s.notes(file, hintPrefix),
	}, true
}

// Topics lists the olympiad problems, and then the exam's tasks by number.
func (s *Store) Topics() []Topic {
	var topics []Topic
	for _, file := range Files() {
		if id, ok := strings.CutPrefix(file, topicsFolder); ok {
			topic, _ := s.Topic(id)
			topics = append(topics, topic)
		}
	}
	slices.SortStableFunc(topics, func(a, b Topic) int { return cmp.Or(cmp.Compare(a.Exam, b.Exam), cmp.Compare(a.ID, b.ID)) })
	return topics
}

func (s *Store) notes(file, prefix string) []task.Note {
	var notes []task.Note
	for _, key := range s.Keys(file, prefix) {
		notes = append(notes, task.Say(key, nil))
	}
	return notes
}

// mayBeAdded tells the sections that an override may add: a topic's steps, and terms.
func mayBeAdded(file, name string) bool {
	return file == "glossary" || strings.HasPrefix(file, topicsFolder) &&
		(strings.HasPrefix(name, lessonPrefix) || strings.HasPrefix(name, hintPrefix))
}
