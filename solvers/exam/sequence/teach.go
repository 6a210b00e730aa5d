package sequence

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

type problem struct {
	rules
	data
}

func (p problem) Restate() []task.Note {
	const shown = 3
	return append(p.restate(), task.Say("exam/17-read.data", task.Args{
		"Count": len(p.numbers), "First": p.numbers[:min(len(p.numbers), shown)], "More": len(p.numbers) > shown,
		"Name": exam.Quote(p.name), "Title": p.title, "Counted": p.mayBeCounted(),
	}))
}

func (r rules) Asks() task.Note { return task.Say("exam/17-read.asks", r.facts()) }

func (p problem) Fingerprint() string {
	var lines []string
	for i := range p.references {
		lines = append(lines, p.referenceCode(i))
	}
	for _, condition := range p.conditions {
		lines = append(lines, p.code(condition, "x"))
	}
	slices.Sort(lines[len(p.references):]) // the order of the conditions changes nothing
	encoded := make([]byte, 0, 3*len(p.numbers))
	for _, n := range p.numbers {
		encoded = binary.AppendVarint(encoded, n)
	}
	return exam.Digest(p.width, lines, sha256.Sum256(encoded))
}

type worked struct {
	problem
	outcome outcome
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	out, err := p.run(ctx, p.numbers, sound)
	if err != nil {
		return nil, exam.Understood(err, p.Restate())
	}
	w := worked{p, out}
	for _, doubt := range [...]habit{unsignedRemainder, signedZero, unsignedExtreme, bareAsAtLeast} {
		if out.doubts&(1<<doubt) != 0 && w.answerWith(ctx, doubt) != w.Answer() && ctx.Err() == nil {
			return nil, exam.Understood(doubted(doubt), p.Restate())
		}
	}
	return w, ctx.Err()
}

// doubted refuses an answer that depends on a habit.
func doubted(h habit) error {
	if h != bareAsAtLeast {
		return task.Refuse("exam/17-read.doubt", task.Args{"Zero": h == signedZero, "Extreme": h == unsignedExtreme})
	}
	refusal := &task.Refusal{Reason: task.Say("exam/17-read.bare", nil)}
	for _, exact := range []bool{true, false} {
		args := task.Args{"Exact": exact}
		refusal.Offers = append(refusal.Offers, task.Offer{Label: task.Say("exam/17-read.offer-bare", args), Text: task.Say("exam/17-read.text-bare", args)})
	}
	return refusal
}

func (w worked) Answer() string {
	if w.report.first {
		return fmt.Sprint(w.outcome.value, w.outcome.count)
	}
	return fmt.Sprint(w.outcome.count, w.outcome.value)
}

func (w worked) answerWith(ctx context.Context, h habit) string {
	var err error
	if w.outcome, err = w.run(ctx, w.numbers, h); err != nil {
		return ""
	}
	return w.Answer()
}

func (w worked) Form() task.Note { return task.Say("exam/17-teach.form", w.facts()) }

func (w worked) Slips() []exam.Slip {
	slip := func(h habit, mistake, key string) exam.Slip {
		return exam.Slip{Mistake: mistake, Why: task.Say(key, w.facts()), Answer: func() string { return w.answerWith(context.Background(), h) }}
	}
	return []exam.Slip{
		slip(signedEnding, "17-sign", "exam/17-teach.slip-ending"),
		slip(minusAsDigit, "17-sign", "exam/17-teach.slip-minus"),
		slip(positiveWidth, "17-sign", "exam/17-teach.slip-positive"),
		slip(otherExtreme, "exam-extreme", "exam/check.extreme"),
		slip(exactlyAsAtLeast, "17-quantity", "exam/17-teach.slip-quantity"),
		slip(blurredBounds, "exam-strict", "exam/check.strict"),
		slip(disjointWindows, "17-overlap", "exam/17-teach.slip-overlap"),
		slip(lastWindowLost, "17-edge", "exam/17-teach.slip-last"),
		slip(firstNumberLost, "17-edge", "exam/17-teach.slip-first"),
	}
}

func (f fraction) String() string {
	if f.over%f.under == 0 {
		return fmt.Sprint(f.over / f.under)
	}
	return fmt.Sprintf("%d/%d ≈ %.2f", f.over, f.under, float64(f.over)/float64(f.under))
}

// referenceStep gives a figure of the file with the line that computes it.
func (w worked) referenceStep(i int) task.Note {
	return task.Say("exam/17-teach.reference", task.Args{
		"Words": w.referenceNote(i), "Code": w.referenceCode(i), "Name": referenceNames[i : i+1], "Value": w.outcome.references[i].String(),
	})
}

// trial works the conditions through on the window at a place.
func (w worked) trial(at int) task.Note {
	e := evaluator{references: w.outcome.references, window: w.numbers[at : at+w.width]}
	lines := make([]task.Note, len(w.conditions))
	for i, condition := range w.conditions {
		lines[i] = task.Say("exam/17-teach.trial-line", task.Args{
			"Words": w.words(condition, "x"), "Holds": e.value(condition, 0) != 0, "Because": w.evidence(&e, condition),
		})
	}
	return task.Say("exam/17-teach.trial", exam.With(w.facts(), task.Args{
		"From": at + 1, "To": at + w.width, "Numbers": e.window, "Lines": lines, "Fits": e.failing(w.conditions) == nil,
	}))
}

// evidence gives the numbers that decide a condition on the evaluator's window.
func (w worked) evidence(e *evaluator, condition *node) task.Note {
	for condition.operation >= not {
		condition = condition.a
	}
	switch {
	case condition.operation == oneSign, condition.operation == crosswise:
		return task.Note{}
	case condition.a.operation == count && condition.b.operation == constant:
		passing := slices.DeleteFunc(slices.Clone(e.window), func(x int64) bool { return e.value(condition.a.b, x) == 0 })
		return task.Say("exam/17-teach.passing", task.Args{"Numbers": passing})
	}
	sides := []string{fmt.Sprint(e.value(condition.a, 0))}
	switch {
	case condition.b == nil || condition.b.operation == constant:
	case condition.b.operation == reference:
		sides = append(sides, e.references[condition.b.n].String())
	default:
		sides = append(sides, fmt.Sprint(e.value(condition.b, 0)))
	}
	return task.Say("exam/17-teach.sides", task.Args{"Sides": sides})
}

func (w worked) idea() task.Note {
	names := strings.Split(referenceNames[:len(w.references)], "")
	return task.Say("exam/17-teach.idea", exam.With(w.facts(), task.Args{"Names": names, "Signed": slices.Min(w.numbers) < 0}))
}

func (w worked) conclusion() task.Note {
	e := evaluator{references: w.outcome.references, window: w.numbers[w.outcome.bestAt:][:w.width]}
	return task.Say("exam/17-teach.answer", exam.With(w.facts(), task.Args{
		"Count": w.outcome.count, "Value": w.outcome.value, "Answer": w.Answer(), "Total": w.report.gathering == sum,
		"Numbers": e.window, "From": w.outcome.bestAt + 1, "Figure": w.words(w.report.figure, "x"), "Reached": e.value(w.report.figure, 0),
	}))
}

func (w worked) Hints() []task.Hint {
	hints := []task.Hint{{Note: w.idea()}}
	for i, figure := range w.outcome.references {
		hint := task.Hint{Note: w.referenceStep(i)}
		if figure.under == 1 {
			hint = task.Hint{
				Note:   task.Say("exam/17-teach.hint-reference", task.Args{"Words": w.referenceNote(i), "Name": referenceNames[i : i+1]}),
				Expect: []int64{figure.over}, Because: hint.Note,
			}
		}
		hints = append(hints, hint)
	}
	return append(hints,
		task.Hint{
			Note: task.Say("exam/17-teach.hint-first", w.facts()), Expect: w.numbers[w.outcome.firstAt:][:w.width],
			Because: w.trial(w.outcome.firstAt),
		},
		task.Hint{Note: w.loop()},
		task.Hint{Note: w.conclusion()},
	)
}

func (w worked) Steps() []task.Step {
	notes := []task.Note{w.idea()}
	for i := range w.references {
		notes = append(notes, w.referenceStep(i))
	}
	for _, at := range slices.Sorted(slices.Values([]int{w.outcome.missAt, w.outcome.firstAt})) {
		if at >= 0 {
			notes = append(notes, w.trial(at))
		}
	}
	return exam.Steps(append(notes, w.loop(), w.conclusion())...)
}

func (w worked) loop() task.Note {
	return task.Say("exam/17-teach.loop", exam.With(w.facts(), task.Args{"Loop": task.Say("exam/17-code.loop", w.codeArgs())}))
}
