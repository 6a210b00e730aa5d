package sequence

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Generate makes pairs of natural numbers at level 1, brings in negative numbers
// at level 2, and triples and squares at level 3.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		r, statement := draft(dice, order.Level)
		numbers := draftNumbers(dice, order.Level)
		if out, err := r.run(ctx, numbers, sound); err != nil || out.count < 5 || out.doubts != 0 || !r.everyConditionCounts(ctx, numbers, out) {
			continue
		}
		var text []byte
		for _, n := range numbers {
			text = append(strconv.AppendInt(text, n, 10), '\n')
		}
		name := fmt.Sprintf("17-%04d.txt", dice.IntN(10_000))
		statement["Name"], statement["Signed"] = name, order.Level > 1
		return task.Exercise{Statement: task.Say("exam/17-practice.statement", statement), Files: []task.File{{Name: name, Data: text}}}, nil
	}
	return task.Exercise{}, ctx.Err()
}

// everyConditionCounts wants each condition alone to let a good deal more through.
func (r rules) everyConditionCounts(ctx context.Context, numbers []int64, out outcome) bool {
	for _, condition := range r.conditions {
		alone := r
		alone.conditions = []*node{condition}
		if other, err := alone.run(ctx, numbers, sound); err != nil || 4*other.count < 5*out.count {
			return false
		}
	}
	return true
}

// draftNumbers makes short numbers as common as long ones.
func draftNumbers(dice *rand.Rand, level int) []int64 {
	numbers := make([]int64, exam.Between(dice, 1000*level, 2000*level))
	for i := range numbers {
		if numbers[i] = 1 + dice.Int64N(tenTo(exam.Pick[int64](dice, 2, 3, 4, 4, 5, 5))); level > 1 && dice.IntN(2) == 0 {
			numbers[i] = -numbers[i]
		}
	}
	return numbers
}

// draftProperty rolls a test of an element, and its words to follow «число».
func draftProperty(dice *rand.Rand, kind int) (*node, task.Note) {
	switch kind {
	case 0:
		n := int64(exam.Between(dice, 3, 19))
		return relate(each(), exam.Multiple, number(n)), task.Say("exam/17-practice.multiple", task.Args{"N": n})
	case 1:
		n := int64(exam.Between(dice, 1, 39))
		modulus := tenTo(int64(len(fmt.Sprint(n))))
		return &node{operation: endsIn, a: each(), n: n, modulus: modulus}, task.Say("exam/17-practice.ending", task.Args{"N": n})
	}
	n := int64(exam.Between(dice, 2, 4))
	return &node{operation: hasWidth, a: each(), n: n, modulus: tenTo(n)}, task.Say("exam/17-practice.width", task.Args{"N": n})
}

func draft(dice *rand.Rand, level int) (rules, task.Args) {
	r := rules{width: 2 + level/3}
	own, ownWords := draftProperty(dice, dice.IntN(3))
	filter, filterWords := draftProperty(dice, dice.IntN(2))
	quantity, relation := exam.Pick(dice, exam.Equal, exam.AtLeast), exam.Pick(dice, exam.Less, exam.Greater, exam.AtMost, exam.AtLeast)
	figure, bound := gather(sum, nil), &node{operation: reference}
	squares := level > 2 && dice.IntN(2) == 0
	if squares {
		figure.a, bound = apply(square, each()), apply(square, bound)
	}
	r.references = []*node{gather(exam.Pick(dice, least, greatest), filter)}
	r.conditions = []*node{relate(gather(count, own), quantity, number(1)), relate(figure, relation, bound)}
	r.report = report{gathering: exam.Pick(dice, least, greatest), figure: gather(sum, nil)}
	return r, exam.With(r.facts(), task.Args{
		"Exactly": quantity == exam.Equal, "Own": ownWords, "Filter": filterWords, "Squares": squares,
		"Is":    relation.Note(task.Say("exam/17-practice.bound", task.Args{"Squares": squares, "Least": r.references[0].operation == least})),
		"Least": r.report.gathering == least,
	})
}
