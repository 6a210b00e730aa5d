package radix

import (
	"context"
	"fmt"
	"math/big"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// linesShown is how many lines of working fit a phone's screen.
const linesShown = 12

// written is an expression whose value is written in a base, and a figure to
// take from its digits.
type written struct {
	expression *expression
	base       int64
	tally      tally
}

func (w written) facts() task.Args {
	return task.Args{
		"Expression": w.expression.String(), "Base": w.base, "Top": w.base - 1, "Tally": w.tally.note(),
		"Python": w.expression.python(true), "Lists": w.expression.needsLists(), "Number": task.Say("exam/14-code.number", nil),
	}
}

func (w written) Restate() []task.Note {
	return []task.Note{task.Say("exam/14-read.written", w.facts())}
}

func (w written) Fingerprint() string { return exam.Digest(w.expression.String(), w.base) }
func (written) Form() task.Note       { return task.Say("exam/check.one-number", nil) }

// notations writes out each summand but x. The whole has been computed, so they can be.
func (w written) notations() (terms []term, notations []notation) {
	for _, t := range w.expression.terms() {
		if value, err := t.value(0); err == nil && !isVariable(t.expression) {
			t.negative = t.negative != (value.Sign() < 0)
			terms, notations = append(terms, t), append(notations, notate(value, w.base))
		}
	}
	return terms, notations
}

func (w written) summands() task.Note {
	var rows []string
	terms, notations := w.notations()
	for i, t := range terms[:min(len(terms), linesShown)] {
		sign := "+"
		if t.negative {
			sign = "−"
		}
		rows = append(rows, fmt.Sprintf("%s %s → %s", sign, exam.Quote(t.String()), notations[i]))
	}
	return task.Say("exam/14-teach.summands", task.Args{"Base": w.base, "Rows": rows, "More": len(terms) > linesShown})
}

// zerosQuestion asks about the summand that ends in the most zeros.
func (w written) zerosQuestion() task.Hint {
	terms, notations := w.notations()
	best := 0
	for i, n := range notations {
		if n.trailingZeros() > notations[best].trailingZeros() {
			best = i
		}
	}
	zeros := notations[best].trailingZeros()
	rest := notation{notations[best].digits[zeros:], w.base}
	args := task.Args{"Term": terms[best].String(), "Base": w.base, "Zeros": zeros, "Head": rest.String()}
	return task.Hint{
		Note: task.Say("exam/14-teach.hint-zeros", args), Expect: []int64{int64(zeros)},
		Because: task.Say("exam/14-teach.because-zeros", args),
	}
}

// counting asks for the figure itself.
type counting struct {
	written
	// number is set by Solve.
	number *big.Int
}

func (c counting) Asks() task.Note { return task.Say("exam/14-read.asks-tally", c.facts()) }

func (c counting) Solve(ctx context.Context) (exam.Worked, error) {
	var err error
	if c.number, err = c.expression.value(0); err != nil {
		return nil, err
	}
	if c.number.Sign() <= 0 {
		return nil, task.Refuse("exam/14-read.negative", nil)
	}
	return c, ctx.Err()
}

func (c counting) Answer() string { return fmt.Sprint(c.tally.of(notate(c.number, c.base))) }

func (c counting) Refute(given []*big.Int) []task.Note {
	length := len(notate(c.number, c.base).digits)
	if c.tally.gathering == summed || len(c.tally.conditions) == 0 || given[0].Cmp(big.NewInt(int64(length))) <= 0 {
		return nil
	}
	return []task.Note{task.Say("exam/14-teach.more-than-digits", nil)}
}

func (c counting) Slips() []exam.Slip {
	whole := notate(c.number, c.base)
	slip := func(mistake, key string, t tally, n notation) exam.Slip {
		return exam.Slip{Mistake: mistake, Why: task.Say(key, c.facts()), Answer: func() string { return fmt.Sprint(t.of(n)) }}
	}
	// Digits glued into a string as decimal numbers fall apart again.
	glued := notation{base: max(c.base, 10)}
	for _, digit := range whole.digits {
		for _, r := range fmt.Sprint(digit) {
			glued.digits = append(glued.digits, int64(r-'0'))
		}
	}
	other := c.tally
	if other.gathering = summed; c.tally.gathering != counted {
		other.gathering = counted
	}
	return []exam.Slip{
		slip("exam-strict", "exam/check.strict", c.tally.blurred(), whole),
		slip("14-glued", "exam/14-teach.slip-glued", c.tally, glued),
		slip("exam-form", "exam/14-teach.slip-figure", other, whole),
		slip("14-top-digit", "exam/14-teach.slip-top-digit", c.tally, notation{whole.digits[:len(whole.digits)-1], c.base}),
		slip("14-decimal", "exam/14-teach.slip-decimal", c.tally, notate(c.number, 10)),
	}
}

func (c counting) conclusion() task.Note {
	var rows []string
	for digit, count := range notate(c.number, c.base).histogram() {
		if count > 0 && c.tally.takes(int64(digit)) {
			rows = append(rows, fmt.Sprintf("%d×%d", digit, count))
		}
	}
	return task.Say("exam/14-teach.answer-tally", exam.With(c.facts(), task.Args{
		"Rows": rows[:min(len(rows), 3*linesShown)], "More": len(rows) > 3*linesShown, "Answer": c.Answer(),
	}))
}

func (c counting) Hints() []task.Hint {
	return []task.Hint{
		{Note: task.Say("exam/14-teach.idea", c.facts())},
		c.zerosQuestion(),
		{Note: c.summands()},
		{Note: task.Say("exam/14-teach.hint-loop", c.facts())},
		{Note: c.conclusion()},
	}
}

func (c counting) Steps() []task.Step {
	whole := notate(c.number, c.base)
	return exam.Steps(
		task.Say("exam/14-teach.idea", c.facts()),
		c.summands(),
		task.Say("exam/14-teach.total", exam.With(c.facts(), task.Args{"Digits": whole.String(), "Length": len(whole.digits), "Searching": false})),
		c.conclusion(),
	)
}

func (c counting) Program() (task.Note, error) {
	return task.Say("exam/14-code.tally", exam.With(c.facts(), task.Args{"Figure": c.tally.python("digits")})), nil
}
