// Package exam holds what the solvers of the one-question exam tasks share: the
// reading of a statement, the finding of its data, the check of an answer, and
// the task contract. Each task is a package below it that implements Problem and
// Worked. docs/reader.md shows how.
package exam

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"math/rand/v2"
	"strconv"

	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Number is an exam task's number. A solver embeds it for its names.
type Number int

// ID is the solver's id, such as "task13".
func (n Number) ID() string { return "task" + n.Topic() }

// Topic is also the question's label and the id of its kind.
func (n Number) Topic() string { return strconv.Itoa(int(n)) }

// Kinds gives the one kind of practice that the task has.
func (n Number) Kinds() []task.Kind { return []task.Kind{{ID: n.Topic(), Exam: int(n)}} }

// Problem is a statement that has been understood. It may also be a Loader and
// a task.Illustrated.
type Problem interface {
	// Restate gives the rules, a note a line, and Asks the question. Together
	// they read back as the same problem.
	Restate() []task.Note
	Asks() task.Note
	// Fingerprint is made by Digest from the rules and the data.
	Fingerprint() string
	Solve(context.Context) (Worked, error)
}

// Digest makes a fingerprint. Its parts are printed, so they hold no pointers
// but those to trees.
func Digest(parts ...any) string {
	hash := sha256.New()
	fmt.Fprintln(hash, parts...)
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// Dice gives the random numbers for an order.
func Dice(order task.Order) *rand.Rand {
	return rand.New(rand.NewPCG(order.Seed, uint64(order.Level)))
}

// Between rolls a number from low to high inclusive.
func Between(dice *rand.Rand, low, high int) int { return low + dice.IntN(high-low+1) }

// RollNumber is Between, as a tree.
func RollNumber(dice *rand.Rand, low, high int) *expr.Expr {
	return expr.Num(int64(Between(dice, low, high)))
}

// FileName rolls a name for a practice task's data, such as "17-0412.txt", so that a student's downloads differ.
func FileName(dice *rand.Rand, prefix, extension string) string {
	return fmt.Sprintf("%s-%04d.%s", prefix, dice.IntN(10_000), extension)
}

// Pick rolls one of the choices.
func Pick[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

// Task puts a problem behind the contract.
func (n Number) Task(problem Problem) task.Task { return oneQuestion{problem, n} }

type oneQuestion struct {
	Problem
	number Number
}

func (q oneQuestion) Questions() []task.Question {
	return []task.Question{{Label: q.number.Topic(), Kind: q.number.Topic(), Asks: q.Asks()}}
}

func (q oneQuestion) Fingerprint() string { return q.number.ID() + ":" + q.Problem.Fingerprint() }

func (q oneQuestion) Figure() task.Figure {
	if illustrated, ok := q.Problem.(task.Illustrated); ok {
		return illustrated.Figure()
	}
	return nil
}

func (q oneQuestion) Solve(ctx context.Context) (task.Solution, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	worked, err := q.Problem.Solve(ctx)
	if err != nil {
		return nil, err
	}
	return solution{worked}, nil
}

// With adds more arguments to a note's, and returns them.
func With(args, more task.Args) task.Args {
	maps.Copy(args, more)
	return args
}
