package task

// Coder is a Solution that can write an exam-style Python program for itself.
type Coder interface {
	// Program renders as a few words and one pre block. The error is a *Refusal.
	Program() (Note, error)
}

// Copier is a Coder whose program reads a text copy of the task's data, since
// plain Python cannot open a spreadsheet or a document.
type Copier interface {
	// Copies are sent with the program.
	Copies() []File
}

// Sample is a tiny input with its right output, on which to try one's own program.
type Sample struct {
	// Note gives the output, and the input too unless Files hold it.
	Note  Note
	Files []File
}

// Debugger is a Solution that helps to find the bug in a student's own
// program. Nothing that it returns states the answer.
type Debugger interface {
	// Checkpoints are values on the way to the answer, a note each.
	Checkpoints(question int) []Note
	// Sample is nil if the question has none.
	Sample(question int) *Sample
}

// Analyst is a Solution that can say what happens at a value of the student's
// choice, as for «а если S = 15?», and keep the answer back.
type Analyst interface {
	// Analyse returns no note for a value that it cannot read.
	Analyse(question int, value string) []Note
}

// Illustrated is a Task whose restatement comes with a picture, such as the
// graph that the student has typed.
type Illustrated interface {
	// Figure may be nil.
	Figure() Figure
}
