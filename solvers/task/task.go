// Package task is the contract between the bot and its solvers. A solver
// returns facts as notes and figures; the lessons store puts them into words.
package task

import (
	"context"
	"strconv"
	"strings"
)

// File is a file as the student sent it. Its name is only ever a label.
type File struct {
	Name string
	Data []byte
}

// Input is everything that the student has sent for one task.
type Input struct {
	// Text is the statement, or the input of an olympiad problem.
	Text string
	// Name is the name of the file that Text came from, if any.
	Name string
	// Scanned marks text read from a picture, whose signs may be wrong.
	Scanned bool
	// Joined marks text put together from several messages. The white space
	// at the seams is a guess.
	Joined bool
	// Files are the task's data files.
	Files []File
}

// Sure is the least score at which a guess is acted on without asking.
const Sure = 0.6

// Guess is a topic that an input may belong to.
type Guess struct {
	// Topic is an exam task's number ("19" for 19–21) or an olympiad
	// problem's id. It also names the topic's file in the lessons store.
	Topic string
	// Score runs from 0 to 1. A score of 1 ends the search.
	Score float64
	// ByShape marks a guess made from bare data, with no words to go by.
	// Such a message may just as well be an answer to the open task.
	ByShape bool
}

// ExamOf gives a topic's number in the exam, or 0 for an olympiad problem.
// Where two topics share a number, the second has a suffix: "23-graph".
func ExamOf(topic string) int {
	digits, _, _ := strings.Cut(topic, "-")
	number, _ := strconv.Atoi(digits)
	return number
}

// Recogniser lists the topics that an input may belong to, in any order.
type Recogniser func(Input) []Guess

// Solver reads the tasks of one topic. It is a pure function of its input.
type Solver interface {
	// ID is the name used by --solver, by /solve and in JSON.
	ID() string
	Topic() string
	// Read returns a *Refusal when it cannot account for the whole input.
	Read(Input) (Task, error)
}

// Task is a statement that has been understood. It never changes, so students
// may share one.
type Task interface {
	// Restate gives the rules as understood, a note a line, with no questions.
	// Followed by each question's Asks, it reads back as the same task.
	Restate() []Note
	// Questions has at least one entry, in the statement's order.
	Questions() []Question
	// Fingerprint is equal for two tasks whose rules were read alike, whatever
	// their wording and questions. It lets homework be told when pasted back.
	Fingerprint() string
	// Solve returns a *Refusal when no question can be answered.
	Solve(context.Context) (Solution, error)
}

// Question is one thing that a task asks.
type Question struct {
	// Label is how the statement heads it: "19", "Б". It is never empty.
	Label string
	// Kind is the id of a Kind; progress is kept by it.
	Kind string
	// Asks restates the question.
	Asks Note
	// Refusal is set, and Kind and Asks are not, if it could not be read.
	Refusal *Refusal
}

// Solution is a solved task. Questions are counted from 0, and only those with
// an answer may be passed in. It is used by one goroutine at a time.
type Solution interface {
	// Answers has an entry for each question.
	Answers() []Answer
	Check(question int, given string) Verdict
	// Hints is a ladder whose last rung, and no other, states the answer.
	Hints(question int) []Hint
	// Methods lists the ways to explain a question, the best fit first.
	Methods(question int) []Method
	// Explain takes the id of one of the question's methods.
	Explain(question int, method string) []Step
}

// Answer is a value or the reason for none.
type Answer struct {
	// Value is what goes on the exam's form, or a contest problem's output.
	Value   string
	Refusal *Refusal
}

// Grade says how an answer fared.
type Grade int

// An unreadable answer costs no attempt.
const (
	Unreadable Grade = iota
	Wrong
	Right
)

// Verdict judges a student's answer without giving the right one away.
type Verdict struct {
	Grade Grade
	// Why follows the bot's own "right" or "wrong", a note a paragraph. For an
	// unreadable answer it says what form is expected.
	Why []Note
	// Mistake names the slip that leads to this very answer, or is empty. Its
	// title is the section of that name in the "mistakes" lesson file.
	Mistake string
	// Partial marks a wrong answer for which the exam gives one point of two.
	Partial bool
	// Sample, if set, is a small input on which the likely bug shows.
	Sample *Sample
}

// Hint is a rung of a ladder.
type Hint struct {
	Note Note
	// Expect is set if the note ends in a small question: the integers that
	// answer it, in any order. Because then says why, after the student's try.
	Expect  []int64
	Because Note
}

// Method is a way to explain.
type Method struct {
	// ID is at most 16 Latin letters; it travels in a button.
	ID    string
	Title Note
}

// Step is one message of an explanation, small enough for a phone's screen.
type Step struct {
	Note Note
	// Figure may be nil.
	Figure Figure
	// GivesAnswer must be set on a step that states the answer, unless it is one
	// of the last two: those are always taken to.
	GivesAnswer bool
	// Simpler says the step again in plainer words or on a smaller example, for
	// a student who did not follow it. It may be empty, and never states the answer.
	Simpler Note
}
