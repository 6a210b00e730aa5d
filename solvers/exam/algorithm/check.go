package algorithm

import (
	"context"
	"math/big"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// slipInputs bounds the numbers N that are tried to explain a wrong answer in one way.
const slipInputs = 100_000

func (w worked) Slips() []exam.Slip {
	var slips []exam.Slip
	giving := func(mistake, why string, answer int64) {
		slips = append(slips, exam.Slip{Mistake: mistake, Why: task.Say(why, nil),
			Answer: func() string { return strconv.FormatInt(answer, 10) }})
	}
	solving := func(mistake, why string, wrong problem) {
		slips = append(slips, exam.Slip{Mistake: mistake, Why: task.Say(why, nil), Answer: func() string {
			o, err := wrong.search(context.Background(), slipInputs)
			if err != nil {
				return ""
			}
			return strconv.FormatInt(o.answer, 10)
		}})
	}
	switch {
	case w.goal.Pick == expr.Count:
	case w.goal.Of == input:
		giving("5-letter", "exam/5-teach.slip-gave-r", w.deciding.r)
		giving("5-order", "exam/5-teach.slip-stopped", w.beforeGap.n)
	default:
		giving("5-letter", "exam/5-teach.slip-gave-n", w.deciding.n)
		giving("5-order", "exam/5-teach.slip-first", w.first.r)
		giving("5-order", "exam/5-teach.slip-last", w.last.r)
		giving("5-order", "exam/5-teach.slip-stopped", w.beforeGap.r)
	}
	for _, misreading := range search.Misreadings {
		for _, variant := range misreading.Variants(w.test()) {
			wrong := w.problem
			wrong.conditions = expr.And.Split(variant)
			solving(misreading.Mistake, misreading.Why, wrong)
		}
	}
	wrong := w.problem
	wrong.algorithm = w.withEdits(func(e edit) edit {
		e.Order = map[order]order{ascending: descending, descending: ascending}[e.Order]
		return e
	})
	solving("5-side", "exam/5-teach.slip-order", wrong)
	wrong.algorithm = w.withEdits(func(e edit) edit {
		if e.Kind == splice && e.Count == 0 && e.Side != middle {
			e.Side = left - e.Side
		}
		return e
	})
	solving("5-side", "exam/5-teach.slip-side", wrong)
	wrong.algorithm = algorithm{base: w.base, width: w.width}
	for _, s := range w.steps {
		if s = slices.Clone(s); len(s) == 2 {
			s[0].Edits, s[1].Edits = s[1].Edits, s[0].Edits
		}
		wrong.steps = append(wrong.steps, s)
	}
	solving("5-branch", "exam/5-teach.slip-branch", wrong)
	return slips
}

// Refute runs the algorithm on the student's N, or looks for the N that gives their R.
func (w worked) Refute(given []*big.Int) []task.Note {
	value := given[0].Int64()
	if w.goal.Pick == expr.Count || !given[0].IsInt64() || value < 0 || value >= tooLarge {
		return nil
	}
	m := w.machine()
	found := pair{n: value}
	if w.goal.Of == result {
		low, _ := w.limits(input)
		last := w.lastInput(value)
		for found.n = low; m.run(found.n) != value || m.aborted; found.n++ {
			if found.n >= last {
				return []task.Note{task.Say("exam/5-teach.never", task.Args{"R": value})}
			}
			if found.n-low == slipInputs {
				return nil
			}
		}
	}
	// The student's pair must not show the answer.
	if found.r = m.run(found.n); m.failed || m.aborted || found.r == tooLarge || found.r == w.answer || found.n == w.answer {
		return nil
	}
	return []task.Note{task.Say("exam/5-teach.tried", task.Args{"N": found.n, "R": found.r, "Digits": m.spelt(), "Fits": w.holds(found)})}
}
