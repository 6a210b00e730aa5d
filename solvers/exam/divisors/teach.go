package divisors

import (
	"context"
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

type worked struct {
	problem
	source source
	lesson *search.Lesson
	result search.Result
}

func (w worked) Answer() string { return w.result.Answer() }

func (w worked) Form() task.Note {
	return task.Say("exam/25-teach.form", task.Args{
		"Alone": w.alone, "HasColumn": w.column != nil, "Column": w.columnWords(condition.Nominative),
	})
}

func (w worked) rows() []expr.Value { return w.result.Report[0].Items() }

// list is the divisors or the factors that the test looks at, or nil.
func (w worked) list() *expr.Expr { return divisorsIn(expr.ListOf.Of(w.lesson.Where, w.lesson.Keep)) }

func (p problem) mask() mask {
	for _, part := range p.conditions {
		if isMask(part) && part.Args[0].Equals(number) {
			return maskOf(part)
		}
	}
	return mask{}
}

func (w worked) idea() task.Note {
	plan := w.plan()
	return task.Say("exam/25-teach.idea", task.Args{
		"All": w.first == 0, "Range": spaced(w.high - w.low + 1), "Step": plan.step, "Steps": spaced(int64(plan.size)),
		"Mask": plan.mask.text, "Squares": plan.squares, "Top": w.descending, "First": w.first,
	})
}

// tool explains how to find divisors or factors, or to test a mask.
func (w worked) tool() task.Step {
	switch list := w.list(); {
	case list == nil && w.mask().text != "" && !w.mask().isPlain():
		return task.Step{Note: task.Say("exam/25-teach.regexp", task.Args{"Mask": w.mask().text, "Regexp": w.mask().regexp()})}
	case list == nil && w.mask().text != "":
		return task.Step{
			Note:    task.Say("exam/25-teach.mask", task.Args{"Mask": w.mask().text, "Examples": w.maskExamples()}),
			Simpler: task.Say("exam/25-teach.mask-simpler", nil),
		}
	case list == nil:
		return task.Step{Note: task.Say("exam/25-teach.digits", nil)}
	case list.Uses(expr.Divisors):
		return task.Step{Note: task.Say("exam/25-teach.divisors", nil), Simpler: task.Say("exam/25-teach.divisors-simpler", nil)}
	}
	return task.Step{Note: task.Say("exam/25-teach.factors", nil), Simpler: task.Say("exam/25-teach.factors-simpler", nil)}
}

func (w worked) maskExamples() []string {
	filled := strings.ReplaceAll(w.mask().text, "?", "7")
	return slices.Compact([]string{strings.ReplaceAll(filled, "*", ""), strings.ReplaceAll(filled, "*", "10")})
}

// trial checks one number, and shows its divisors if the test needs them.
func (w worked) trial(n expr.Value) task.Note {
	const longestList = 16
	candidate := search.Candidate{Values: []expr.Value{n}}
	values := w.lesson.Values(candidate)
	args := task.Args{"N": n.String(), "Lines": w.lesson.Trial(candidate), "Fits": w.lesson.Where.Eval(values).IsTrue(), "List": "",
		"Items": ""}
	if list := w.list(); list != nil {
		if items := list.Eval(values); items.IsList() && len(items.Items()) <= longestList {
			args["List"], args["Items"] = w.describer().Things(list, condition.Nominative).Note, search.Show(items)
		}
	}
	return task.Say("exam/25-teach.trial", args)
}

// question is one that the student answers by hand, on a small number or on the mask.
func (w worked) question() task.Hint {
	const small = 60
	if list := w.list(); list != nil {
		for n := int64(small); n < 100*small; n++ {
			if items := list.Eval(at(n)); len(items.Items()) > 0 {
				args := task.Args{"N": n, "List": w.describer().Things(list, condition.Nominative).Note, "Items": search.Show(items)}
				hint := task.Hint{Note: task.Say("exam/25-teach.ask-list", args), Because: task.Say("exam/25-teach.list", args)}
				for _, item := range items.Items() {
					value, _ := item.Int64()
					hint.Expect = append(hint.Expect, value)
				}
				return hint
			}
		}
	}
	for n := range w.plan().domain {
		start, _ := n.Int64()
		args := task.Args{"N": start, "Step": w.plan().step, "Top": w.descending, "Mask": w.plan().mask.text, "Squares": w.plan().squares}
		return task.Hint{Note: task.Say("exam/25-teach.ask-start", args), Expect: []int64{start}, Because: task.Say("exam/25-teach.start", args)}
	}
	return task.Hint{}
}

func (w worked) answer() task.Note {
	var lines []string
	for _, row := range w.rows() {
		lines = append(lines, strings.Join(expr.Strings(row.Items()), " "))
	}
	return task.Say("exam/25-teach.answer", task.Args{"Rows": lines, "Answer": w.Answer()})
}

func (w worked) loop() task.Note {
	return task.Say("exam/25-teach.loop", task.Args{"Loop": task.Say("exam/25-teach.code", w.code())})
}

func (w worked) Hints() []task.Hint {
	return []task.Hint{{Note: w.idea()}, w.question(), {Note: w.tool().Note}, {Note: w.loop()}, {Note: w.answer()}}
}

func (w worked) Steps() []task.Step {
	steps := []task.Step{{Note: w.idea()}, w.tool()}
	if miss := w.lesson.NearMiss(); miss.Place > 0 {
		steps = append(steps, task.Step{Note: w.trial(miss.Values[0])})
	}
	hit := task.Step{Note: w.trial(w.result.Found[0].Items()[0]), GivesAnswer: true}
	return append(steps, hit, task.Step{Note: w.loop()}, task.Step{Note: w.answer()})
}

func (w worked) Checkpoints() []task.Note {
	notes := []task.Note{w.question().Because}
	if w.first == 0 {
		notes = slices.Insert(notes, 0, task.Say("exam/25-teach.count", task.Args{"Count": len(w.rows())}))
	}
	return notes
}

// Sample is the same search from a small bound, whose numbers can be checked by hand.
func (w worked) Sample() *task.Sample {
	const above, wanted, small = 20, 2, 100_000
	if w.mask().text != "" || w.low < small {
		return nil
	}
	tiny := w.problem
	tiny.span, tiny.first, tiny.order, tiny.byColumn, tiny.every = span{low: above + 1, high: small}, wanted, ascending, false, 0
	result, err := tiny.query(tiny.cheapest(tiny.conditions)).Run(context.Background())
	if err != nil || len(result.Found) < wanted {
		return nil
	}
	return &task.Sample{Note: task.Say("exam/25-teach.sample", task.Args{"Above": above, "Answer": result.Answer()})}
}
