// Package olympiad solves problems A–F of the 2015 Nizhny Novgorod school team
// contest, judges students' outputs, and makes tests for their programs.
package olympiad

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"egebot/solvers/task"
)

// Problem is one of the six. It is a task.Solver and a task.Generator.
type Problem int

// The problems, by their letters in the contest.
const (
	A Problem = iota
	B
	C
	D
	E
	F
)

// definition is all that differs between the problems.
type definition struct {
	// read may return anything once the scanner has a fault.
	read func(*scanner) instance
	// title is the contest's, as plainWords gives it.
	title string
	// wording is met by a text that has a word beginning from every group.
	wording [][]string
	// resembles tells a faulty input that is plainly meant for this problem.
	resembles func(outline) bool
	// course goes from small tests through each trap to the largest.
	course []testMaker
	// unusual makes a test that no other seed is likely to give.
	unusual testMaker
}

func (p Problem) definition() definition {
	return [...]func() definition{tilesProblem, bombProblem, cornersProblem, stretchProblem, equationProblem, raceProblem}[p]()
}

// instance is a legal input of a problem.
type instance interface {
	// essence prints alike for inputs that list the same things in another order.
	essence() any
	restate() []task.Note
	solve() result
}

// result is a solved input.
type result interface {
	// output is the contest's, without the final newline.
	output() string
	check(given string) task.Verdict
	hints() []task.Hint
	explain() []task.Step
}

// ID is "olymp-a" to "olymp-f".
func (p Problem) ID() string { return "olymp-" + strings.ToLower(p.letter()) }

// Topic is the same as the id.
func (p Problem) Topic() string { return p.ID() }

func (p Problem) letter() string { return string(rune('A' + p)) }

// statement is the story and then the formats, which open the problem's lesson.
func (p Problem) statement() []task.Note {
	file := "topics/" + p.ID()
	return []task.Note{task.Say(file+".lesson-1", nil), task.Say(file+".lesson-2", nil)}
}

// test is an input that has been read.
type test struct {
	problem  Problem
	instance instance
	// strayLine is the first line not laid out as the format says, or 0.
	strayLine int
}

func (t test) Restate() []task.Note {
	notes := t.instance.restate()
	if t.strayLine > 0 {
		notes = append(notes, task.Say("olympiad/input.read-in-a-row", task.Args{"Line": t.strayLine}))
	}
	return notes
}

func (t test) Questions() []task.Question {
	return []task.Question{{Label: t.problem.letter(), Kind: t.problem.ID(), Asks: task.Say("olympiad/input.asks", nil)}}
}

func (t test) Fingerprint() string {
	return fmt.Sprintf("%s %x", t.problem.ID(), sha256.Sum256(fmt.Append(nil, t.instance.essence())))
}

// Solve needs no time limit: the problem's own limits bound the work.
func (t test) Solve(context.Context) (task.Solution, error) {
	return solution{t.instance.solve()}, nil
}

// solution puts a result, which has one question and one method, behind the contract.
type solution struct{ result result }

func (s solution) Answers() []task.Answer                 { return []task.Answer{{Value: s.result.output()}} }
func (s solution) Check(_ int, given string) task.Verdict { return s.result.check(given) }
func (s solution) Hints(int) []task.Hint                  { return s.result.hints() }
func (s solution) Explain(int, string) []task.Step        { return s.result.explain() }

func (s solution) Methods(int) []task.Method {
	return []task.Method{{ID: "walkthrough", Title: task.Say("olympiad/output.method", nil)}}
}

func hint(key string, args task.Args) task.Hint { return task.Hint{Note: task.Say(key, args)} }
func step(key string, args task.Args) task.Step { return task.Step{Note: task.Say(key, args)} }

// question is a hint that ends in a small question. Both texts share the arguments.
func question(key, because string, args task.Args, expect int64) task.Hint {
	return task.Hint{Note: task.Say(key, args), Expect: []int64{expect}, Because: task.Say(because, args)}
}
