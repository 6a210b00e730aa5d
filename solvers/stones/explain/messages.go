package explain

import (
	"slices"
	"unicode/utf8"

	"egebot/solvers/task"
)

// By roughLength, a message over the first is worth splitting, and one over the second
// may be too long for a picture's caption.
const (
	longMessage = 800
	longCaption = 900
)

// paragraphs makes one message of several notes.
func paragraphs(notes ...task.Note) task.Note {
	notes = slices.DeleteFunc(notes, func(note task.Note) bool { return note.Key == "" })
	return task.Say("stones/explain.paragraphs", task.Args{"Notes": notes})
}

// roughLength estimates the length of a note, whose words a solver never sees, by the
// numbers in it and the phrases that it is made of.
func roughLength(value any) (total int) {
	const phrase = 30
	switch value := value.(type) {
	case string:
		return utf8.RuneCountInString(value)
	case []string:
		for _, each := range value {
			total += roughLength(each)
		}
	case []task.Note:
		for _, each := range value {
			total += roughLength(each)
		}
	case task.Note:
		for _, each := range value.Args {
			total += roughLength(each)
		}
		if value.Key != "" {
			total += phrase
		}
	}
	return total
}

// withAnswerMarked marks the step that states the answer. The check after it may take several.
func withAnswerMarked(steps []task.Step) []task.Step {
	for i, step := range steps {
		steps[i].GivesAnswer = concludes(step.Note)
	}
	return steps
}

func concludes(note task.Note) bool {
	parts, _ := note.Args["Notes"].([]task.Note)
	return note.Key == conclusionKey || slices.ContainsFunc(parts, concludes)
}

// withShortCaptions gives a picture a message of its own where its words are too many.
func withShortCaptions(steps []task.Step) (fitted []task.Step) {
	for _, step := range steps {
		if step.Figure != nil && roughLength(step.Note) > longCaption {
			fitted = append(fitted, task.Step{Note: step.Note, GivesAnswer: step.GivesAnswer})
			step.Note = task.Say("stones/explain.picture", nil)
		}
		fitted = append(fitted, step)
	}
	return fitted
}
