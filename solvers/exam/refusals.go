package exam

import (
	"errors"
	"strings"

	"egebot/solvers/task"
)

// A refusal quotes so many stretches of so many characters.
const maxQuotes, maxQuoteLength = 3, 200

// quoting refuses some stretches of a text.
func quoting(key, text string, spans []task.Span) *task.Refusal {
	var quotes []string
	for _, span := range spans[:min(len(spans), maxQuotes)] {
		quotes = append(quotes, Quote(text[span.Start:span.End]))
	}
	refusal := task.Refuse(key, task.Args{"Quotes": quotes, "More": len(spans) > maxQuotes})
	refusal.Unread = spans
	return refusal
}

// Quote makes a user's text short enough to show, and puts it on one line.
func Quote(text string) string {
	text = strings.Join(strings.Fields(text[:min(len(text), 16*maxQuoteLength)]), " ")
	if letters := []rune(text); len(letters) > maxQuoteLength {
		return string(letters[:maxQuoteLength]) + "…"
	}
	return text
}

// NoQuestion refuses a statement that stops before its question.
func NoQuestion(understood []task.Note) *task.Refusal {
	return &task.Refusal{Reason: task.Say("exam/read.no-question", nil), Understood: understood, Missing: task.MissingEnd}
}

// Understood adds to a refusal what was understood before it.
func Understood(err error, notes []task.Note) error {
	if refusal, ok := errors.AsType[*task.Refusal](err); ok && refusal.Understood == nil {
		refusal.Understood = notes
	}
	return err
}
