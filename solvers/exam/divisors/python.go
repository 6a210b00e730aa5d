package divisors

import (
	"math"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Python makes about so many simple steps in a couple of seconds, and so many trial divisions in twenty.
const pythonSteps, pythonTrials = 2_500_000, 2e8

// plan is the loop that a pupil would write: by the multiples, if those are few enough.
func (w worked) plan() source {
	withoutMask := slices.DeleteFunc(slices.Clone(w.conditions), isMask)
	if plain := w.cheapest(withoutMask); plain.size <= pythonSteps || w.source.mask.text == "" {
		return plain
	}
	return w.fitting(w.source.mask.loose())
}

// lets names the list of divisors and the statement's letters.
func (p problem) lets() []expr.Naming {
	var lets []expr.Naming
	if list := divisorsIn(p.expand(expr.ListOf.Of(slices.Concat(p.conditions, p.row())...))); list != nil {
		lets = append(lets, expr.Naming{Expr: list, Name: "d"})
	}
	for _, definition := range p.definitions {
		lets = append(lets, expr.Naming{Expr: definition.value(), Name: definition.Name})
	}
	return lets
}

// wholeLesson divides in whole numbers, as the quotients of an answer are whole.
func (w worked) wholeLesson() *search.Lesson {
	lesson := *w.lesson
	if last := lesson.Keep.Args[len(lesson.Keep.Args)-1]; last.Op == expr.Div {
		lesson.Keep = lesson.Keep.Replace(last, expr.Quot.Of(last.Args...))
	}
	return &lesson
}

func (w worked) code() task.Args {
	plan := w.plan()
	first, last, step := w.low, w.high, max(plan.step, 1)
	first, last = (first+step-1)/step*step, last/step*step
	if w.descending {
		first, last, step = last, first-1, -step
	} else {
		last++
	}
	return exam.With(w.wholeLesson().Code().Args(), task.Args{
		"From": first, "To": last, "Step": step, "Low": w.low, "High": w.high, "First": w.first, "Top": w.descending,
		"Mask": plan.mask.text, "Base": plan.mask.base, "Digits": numerals[:plan.mask.base],
		"Every": w.every, "Longest": w.longest(), "Squares": plan.squares,
		"Alone": w.alone, "ByColumn": w.byColumn, "Descending": w.order == descending,
	})
}

// longest is the most digits that a number need have.
func (w worked) longest() int {
	top := w.high
	if top == largest {
		top, _ = w.result.Found[len(w.result.Found)-1].Items()[0].Int64()
	}
	m := w.plan().mask
	if m.text == "" {
		return 0
	}
	if !m.automaton().fits(top, m.base) {
		top-- // a bound such as 10^8 has one digit more than any number below it
	}
	return len(strconv.FormatInt(top, int(m.base)))
}

func (w worked) Program() (task.Note, error) {
	last, _ := w.result.Found[0].Items()[0].Int64()
	isSlow := w.plan().mask.text != "" && w.first == 0 && w.plan().size > pythonSteps
	if list := w.list(); list != nil && w.mask().text == "" {
		isSlow = isSlow || list.Uses(expr.Divisors) && float64(w.result.Tried)*math.Sqrt(float64(last)) > pythonTrials
	}
	if isSlow {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return task.Say("exam/25-teach.program", exam.With(w.code(), task.Args{"Loop": task.Say("exam/25-teach.code", w.code())})), nil
}
