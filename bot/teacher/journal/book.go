package journal

import (
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/storage"
)

// Book is all of a class's results that are still kept.
type Book struct {
	Class    storage.Class
	Students []Student
	Kinds    []string
	// Homework is in the order of the deadlines.
	Homework []Marked
	Phrases
}

// Open reads a class's book.
func Open(t *dialog.Turn, class storage.Class) (book Book, err error) {
	book.Class, book.Phrases = class, NewPhrases(t)
	if book.Students, err = Students(t, class.Access, time.Time{}); err != nil {
		return book, err
	}
	var members []storage.Member
	for i, each := range book.Students {
		members = append(members, each.Member)
		if book.Students[i].Mastered, err = Mastered(t, class.Access, each.ID); err != nil {
			return book, err
		}
	}
	book.Kinds = Kinds(book.Students)
	assignments, err := t.DB.Assignments(t.Ctx, class.Access)
	if err != nil {
		return book, err
	}
	for _, each := range slices.Backward(assignments) {
		marked, err := markMembers(t, each, members)
		if err != nil {
			return book, err
		}
		book.Homework = append(book.Homework, marked)
	}
	return book, nil
}
