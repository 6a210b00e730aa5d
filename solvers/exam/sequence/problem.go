package sequence

import (
	"context"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

type problem struct {
	width int
	// size is how many numbers the statement promises, or 0.
	size int64
	// test and figure are over condition.Group and condition.Data, and report over search.Found.
	// With a width of 1 they are over condition.Own. The report is nil if only the count is asked.
	test, figure, report *expr.Expr
	// An uncounted answer is the report alone.
	countFirst, uncounted bool
	// data is empty until the file is loaded.
	data data
}

func (p problem) Load(in task.Input) (exam.Problem, error) {
	if len(in.Files) == 0 {
		return nil, exam.BadTable("exam/17-read.no-file", nil)
	}
	var source exam.Source
	var err error
	if p.data, source, err = readData(in); err != nil {
		return nil, err
	}
	if count := len(p.data.numbers); p.size != 0 && p.size != int64(count) {
		return nil, exam.BadTable("exam/17-read.other-size", task.Args{"Stated": p.size, "Count": count})
	}
	const shown = 4
	summary := task.Say("exam/17-read.data", task.Args{
		"Count": len(p.data.numbers), "First": p.data.numbers[:min(shown, len(p.data.numbers))],
		"More": len(p.data.numbers) > shown, "Title": p.data.title, "Counted": p.data.mayBeCounted(),
	})
	return exam.Remarked(p, append(source.Remarks(in), summary)), nil
}

func (p problem) Fingerprint() string {
	var conditions []string
	for _, part := range expr.And.Split(p.test) {
		conditions = append(conditions, part.String())
	}
	slices.Sort(conditions)
	return exam.Digest(p.width, conditions, p.figure, p.data.numbers)
}

// words are the forms of «пара» that the lesson texts need.
func (p problem) words() task.Args {
	args := task.Args{"Width": p.width}
	return task.Args{
		"Width": p.width, "Single": p.width == 1, "CountOnly": p.report == nil, "Uncounted": p.uncounted,
		"Window":   task.Say("exam/17-read.window", args),
		"OfWindow": task.Say("exam/17-read.of-window", args), "Windows": task.Say("exam/17-read.of-windows", args),
	}
}

func (p problem) describer() condition.Describer {
	group := task.Say("exam/17-read.of-window", task.Args{"Width": p.width})
	return condition.Describer{Group: group, Special: placeWords, Predicate: maskWords}
}

func (p problem) Restate() []task.Note {
	notes := []task.Note{task.Say("exam/17-read.windows", p.words())}
	conditions := expr.And.Split(p.test)
	for i, part := range conditions {
		args := task.Args{"Text": p.describer().Condition(part).Note, "Last": i == len(conditions)-1}
		notes = append(notes, task.Say("exam/17-read.condition", args))
	}
	return notes
}

func (p problem) Asks() task.Note {
	return task.Say("exam/17-read.asks", exam.With(p.words(), task.Args{"Report": p.reportWords(), "CountFirst": p.countFirst}))
}

func (p problem) reportWords() task.Note {
	if p.report == nil {
		return task.Say("exam/17-read.of-windows", task.Args{"Width": p.width})
	}
	gather := p.report.Find(func(node *expr.Expr) bool { return len(node.Args) == 1 && node.Args[0].Equals(search.Found) })
	args := task.Args{"Figure": p.describer().Quantity(p.figure, condition.Genitive).Note}
	if p.width == 1 {
		args["Figure"] = task.Say("exam/17-read.among-those", nil)
	}
	words := task.Say("exam/17-read.report-"+gather.Op.Name, args)
	for outer := p.report; outer != gather; outer = outer.Args[0] {
		words = task.Say("exam/17-read.report-"+outer.Op.Name, task.Args{"Figure": words})
	}
	return words
}

// variable is what the search goes through: a window, or a single number.
func (p problem) variable(numbers []expr.Value, step int) search.Var {
	if p.width == 1 {
		return search.Var{Name: condition.Own.Name, Domain: slices.Values(numbers)}
	}
	return search.Var{Name: condition.Group.Name, Domain: search.Windows(numbers, p.width, step)}
}

func (p problem) query(numbers []expr.Value) search.Query {
	report := []*expr.Expr{p.report, count.Report}
	if p.countFirst {
		slices.Reverse(report)
	}
	if p.report == nil {
		report = []*expr.Expr{count.Report}
	} else if p.uncounted {
		report = []*expr.Expr{p.report}
	}
	return search.Query{
		Given: expr.Given{condition.Data.Name: expr.List(numbers)},
		Vars:  []search.Var{p.variable(numbers, 1)},
		Where: p.test, Keep: p.figure, Report: report,
	}
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	w := worked{problem: p, numbers: expr.Ints(p.data.numbers...).Items()}
	w.lesson = &search.Lesson{Query: p.query(w.numbers), Describer: p.describer(), Python: expr.Python{
		Names:    []expr.Naming{{Expr: condition.Group, Name: "w"}, {Expr: condition.Own, Name: "n"}},
		Unsigned: slices.Min(p.data.numbers) >= 0,
	}}
	w.constants = w.lesson.Constants()
	for _, constant := range w.constants {
		if !constant.Value.IsDefined() {
			return nil, task.Refuse("exam/17-read.no-constant", task.Args{"Words": constant.Words})
		}
	}
	var err error
	w.result, err = w.lesson.Knowing(w.constants).Run(ctx)
	return w, err
}
