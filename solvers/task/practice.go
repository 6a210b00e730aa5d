package task

import (
	"context"
	"strings"
)

// Kind is a kind of question: the unit of practice, progress and homework.
type Kind struct {
	// ID is stored, so it never changes. It is at most 12 bytes of Latin
	// letters, digits and hyphens. Its title is the section of that name in
	// the "kinds" lesson file.
	ID string
	// Exam is the exam task that it trains, or 0.
	Exam int
}

// Levels of difficulty run from 1 to MaxLevel. Tasks of ExamLevel are as hard
// as the exam's own, and only those and harder ones count towards mastery.
const (
	ExamLevel = 2
	MaxLevel  = 3
)

// Order asks for a new task. The same order gives the same task.
type Order struct {
	Kind string
	// Level is from 1 to MaxLevel.
	Level int
	Seed  uint64
	// Round counts the student's earlier tasks of this kind, for a generator
	// that has a course to go through.
	Round int
	// Unusual asks for numbers that no published task, and no other seed, is
	// likely to have.
	Unusual bool
}

// Exercise is a generated task. Its statement is rendered as plain text and
// read, with the files, by the ordinary reader, which thereby checks it.
type Exercise struct {
	Statement Note
	Files     []File
	// Figure is a picture that belongs to the statement, or nil. If there is one,
	// the statement's last paragraph spells it out for the reader.
	Figure Figure
}

// BesidePicture parts a statement that has a Figure into what is shown
// with the picture, and the paragraph that the picture replaces.
func BesidePicture(statement string) (shown, described string) {
	at := strings.LastIndex(statement, "\n\n")
	if at < 0 {
		return statement, ""
	}
	return statement[:at], strings.TrimSpace(statement[at:])
}

// Generator is a Solver that makes up well-posed tasks.
type Generator interface {
	Kinds() []Kind
	Generate(context.Context, Order) (Exercise, error)
}
