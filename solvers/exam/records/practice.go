package records

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"egebot/solvers/exam"
	"egebot/solvers/exam/measure"
	"egebot/solvers/task"
)

// Generate asks for the memory at level 1, and for the length or the alphabet at
// level 2. Level 3 adds other data to each record.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		facts := append(makeUp(dice, order), measure.Fact{Role: rounded})
		story := task.Say("exam/11-practice.story-"+exam.Pick(dice, "parts", "tickets", "samples"), nil)
		if exercise, ok := topic.Statement("exam/11-practice.statement", facts, task.Args{"Story": story}); ok {
			return exercise, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

func makeUp(dice *rand.Rand, order task.Order) []measure.Fact {
	long, others, records := exam.Between(dice, 40, 400), 10*exam.Between(dice, 7, 400), 100*exam.Between(dice, 5, 90)
	if order.Unusual {
		others, records = others+exam.Between(dice, 1, 9), records+exam.Between(dice, 1, 99)
	}
	ask := func(role measure.Role, wanted measure.Extreme, unit measure.Unit) measure.Fact {
		return measure.Fact{Role: role, Asked: true, Extreme: wanted, Amount: measure.Amount{Unit: unit}}
	}
	if order.Level == 1 {
		return []measure.Fact{
			given(length, exam.Between(dice, 7, 30), ""), given(digits, 10, ""), given(symbols, others/20+2, ""),
			given(count, records/10, ""), ask(memory, 0, measure.Byte),
		}
	}
	facts, added := []measure.Fact{given(count, records, "")}, 0
	if order.Level == task.MaxLevel {
		added = exam.Between(dice, 12, 90)
	}
	bytes := records * ((long*bits.Len(uint(others+35))+7)/8 + added)
	limit, wanted := given(memory, bytes/1024+exam.Between(dice, 1, 9), measure.Kbyte), exam.Pick(dice, measure.Greatest, measure.Least)
	if limit.Bound = measure.AtMost; wanted == measure.Least {
		limit.Bound = exam.Pick(dice, measure.Over, measure.AtLeast)
	}
	sets := []measure.Fact{given(digits, 10, ""), given(letters, 26, ""), given(symbols, others, "")}
	family := dice.IntN(order.Level)
	if added > 0 && family < 2 {
		facts = append(facts, given(extra, added, measure.Byte))
	}
	switch family {
	case 0:
		return append(append(facts, sets...), limit, ask(length, wanted, ""))
	case 1:
		return append(facts, given(length, long, ""), limit, ask(alphabet, wanted, ""))
	}
	limit.Bound = measure.AtMost
	return append(append(facts, sets...), given(length, long, ""), limit, ask(extra, measure.Greatest, measure.Byte))
}
