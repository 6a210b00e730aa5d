package olympiad

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"egebot/solvers/task"
)

// A test within these bounds is shown in the chat; any other comes as a file.
const (
	mostLinesShown = 8
	mostBytesShown = 120
)

// testMaker writes a legal input, each line ending in a newline.
type testMaker func(*rand.Rand) string

// Kinds has the problem itself, which trains no exam task.
func (p Problem) Kinds() []task.Kind { return []task.Kind{{ID: p.ID()}} }

// Generate makes the test of the order's round. A higher level skips the
// warm-up, and once the course is over its tests come at random.
func (p Problem) Generate(_ context.Context, order task.Order) (task.Exercise, error) {
	problem := p.definition()
	random := rand.New(rand.NewPCG(order.Seed, uint64(order.Round)))
	var text string
	switch stage := max(order.Round, order.Level-1, 0); {
	case order.Unusual:
		text = problem.unusual(random)
	case stage < len(problem.course):
		text = problem.course[stage](random)
	default:
		text = pick(random, append(problem.course[1:], problem.unusual)...)(random)
	}
	// A map goes as a file however small: copied about a chat, it loses its "**".
	if p != A && strings.Count(text, "\n") <= mostLinesShown && len(text) <= mostBytesShown {
		return task.Exercise{Statement: task.Say("olympiad/input.test", task.Args{"Input": strings.TrimSpace(text)})}, nil
	}
	file := task.File{Name: fmt.Sprintf("%s-%d.txt", p.ID(), order.Round+1), Data: []byte(text)}
	statement := task.Say("olympiad/input.test-in-file", task.Args{"Story": p.statement()[0], "Name": file.Name})
	return task.Exercise{Statement: statement, Files: []task.File{file}}, nil
}

// between includes both ends.
func between(random *rand.Rand, least, most int) int { return least + random.IntN(most-least+1) }

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// line writes numbers as one line of an input.
func line(numbers ...int) string { return strings.Trim(fmt.Sprint(numbers), "[]") + "\n" }

// sift draws tests of a problem until one sets the trap. Every trap here is
// common enough among the draws that the bound is only a safeguard.
func sift[R result](read func(*scanner) instance, draw testMaker, trap func(R) bool) testMaker {
	const mostDraws = 5000
	return func(random *rand.Rand) string {
		text := draw(random)
		for range mostDraws {
			if solved, ok := read(newScanner(text)).solve().(R); ok && trap(solved) {
				break
			}
			text = draw(random)
		}
		return text
	}
}
