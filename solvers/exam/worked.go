package exam

import "egebot/solvers/task"

// Worked is a solved Problem. It may also be a Debuggable, a TwoWays, a Refuter,
// an AnswerReader, a Marker and a task.Copier.
type Worked interface {
	// Answer is what goes on the exam's form, with one space between its parts.
	Answer() string
	// Form says what an answer looks like, after an unreadable one.
	Form() task.Note
	// Slips lists the known mistakes, the likeliest first.
	Slips() []Slip
	Hints() []task.Hint
	// Steps explains the method that a pupil would use in the exam room.
	Steps() []task.Step
	task.Coder
}

// Debuggable is a Worked that helps to find the bug in a student's own work.
type Debuggable interface {
	// Checkpoints are values on the way. The first follows a wrong answer that no slip explains.
	Checkpoints() []task.Note
	// Sample may be nil.
	Sample() *task.Sample
}

// TwoWays is a Worked whose Steps are by hand or by spreadsheet, and that can
// explain its program too.
type TwoWays interface {
	ProgramSteps() []task.Step
}

type solution struct{ worked Worked }

const byProgram = "program"

func (s solution) Answers() []task.Answer      { return []task.Answer{{Value: s.worked.Answer()}} }
func (s solution) Hints(int) []task.Hint       { return s.worked.Hints() }
func (s solution) Program() (task.Note, error) { return s.worked.Program() }

func (s solution) Methods(int) []task.Method {
	methods := []task.Method{{ID: "steps", Title: task.Say("exam/check.method", nil)}}
	if _, ok := s.worked.(TwoWays); ok {
		if _, err := s.worked.Program(); err == nil {
			methods = append(methods, task.Method{ID: byProgram, Title: task.Say("exam/check.method-program", nil)})
		}
	}
	return methods
}

func (s solution) Explain(_ int, method string) []task.Step {
	if ways, ok := s.worked.(TwoWays); ok && method == byProgram {
		return ways.ProgramSteps()
	}
	return s.worked.Steps()
}

func (s solution) Checkpoints(int) []task.Note {
	if debuggable, ok := s.worked.(Debuggable); ok {
		return debuggable.Checkpoints()
	}
	return nil
}

func (s solution) Sample(int) *task.Sample {
	if debuggable, ok := s.worked.(Debuggable); ok {
		return debuggable.Sample()
	}
	return nil
}

func (s solution) Copies() []task.File {
	if copier, ok := s.worked.(task.Copier); ok {
		return copier.Copies()
	}
	return nil
}

// Steps makes a step with no figure of each note.
func Steps(notes ...task.Note) []task.Step {
	steps := make([]task.Step, len(notes))
	for i, note := range notes {
		steps[i].Note = note
	}
	return steps
}
