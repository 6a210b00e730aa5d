package prefix

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// practiceWords repeat some letters, so that their order matters.
var practiceWords = []string{
	"БАРАБАН", "ПЕРЕПЕЛ", "КАРАКАТИЦА", "ВОДОВОРОТ", "САМОСВАЛ", "ТАРАНТАС", "КОЛОННА", "МАТЕМАТИКА", "ПРОПОЛКА", "СЕНОКОС", "ТЕЛЕМЕТРИЯ",
}

// Generate asks for the last letter's code at level 1. Level 2 has several letters
// without a code, and level 3 a word for which a branch must be kept spare.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	family := dice.IntN(3)
	for ctx.Err() == nil {
		p := makeUp(dice, order, family)
		worked, err := p.Solve(ctx)
		if err != nil || order.Level == task.MaxLevel && worked.Slips()[0].Answer() == worked.Answer() {
			continue
		}
		return task.Exercise{Statement: p.say("exam/4-read.practice", task.Args{"Lines": p.Restate(), "Asks": p.Asks()})}, nil
	}
	return task.Exercise{}, ctx.Err()
}

func makeUp(dice *rand.Rand, order task.Order, family int) problem {
	word := strings.Split(exam.Pick(dice, practiceWords...), "")
	p := problem{letters: exam.Distinct(word), codes: map[string]string{}, scope: listed}
	if order.Level == task.MaxLevel || order.Unusual {
		p.letters = append(p.letters, exam.Pick(dice, "Ж", "Ф", "Ш", "Ю"))
	}
	open := 1
	if order.Level > 1 {
		open = exam.Between(dice, 2, min(4, len(p.letters)-2))
	}
	leaves := []string{"0", "1"}
	for len(leaves) < len(p.letters)+dice.IntN(2) {
		if i := dice.IntN(len(leaves)); len(leaves[i]) < 4 {
			leaves = slices.Replace(leaves, i, i+1, children(leaves[i:i+1])...)
		}
	}
	dice.Shuffle(len(leaves), func(i, j int) { leaves[i], leaves[j] = leaves[j], leaves[i] })
	for i, at := range dice.Perm(len(p.letters))[open:] {
		p.codes[p.letters[at]] = leaves[i]
	}
	slices.Sort(p.letters)
	switch {
	case order.Level == 1, order.Level == 2 && family == 0:
		p.asked, p.wantsCode, p.tie = p.uncoded()[:1], true, exam.Pick(dice, least, greatest)
	case order.Level == 2 && family == 1:
		p.asked = p.uncoded()
	default:
		p.asked, p.scope = word, inWord
	}
	return p
}
