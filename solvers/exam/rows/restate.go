package rows

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

func describer() condition.Describer {
	return condition.Describer{Group: task.Say("exam/9-read.of-row", nil), Special: ownWords, Predicate: repeatWordsFor}
}

// ownWords describes the trees that only this task has.
func ownWords(d condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
	say := func(key string, gender condition.Gender, args task.Args) (condition.Words, bool) {
		return condition.Words{Note: task.Say(key, args), Gender: gender}, true
	}
	if note, ok := cellWords(e); ok {
		return condition.Words{Note: note, Gender: condition.Neuter}, true
	}
	switch {
	case e.Op == repeats:
		return say("exam/9-read.pattern", condition.Neuter, task.Args{"Groups": groupsOf(e.Args[1].Value.Items())})
	case e.Equals(splitsEvenly), e.Equals(expr.Negation(splitsEvenly)):
		return say("exam/9-read.splits", condition.Neuter, task.Args{"Can": e.Op == expr.Eq})
	case (e.Op == expr.Head || e.Op == expr.Tail) && e.Args[0].Equals(row):
		return say("exam/9-read.end", condition.Plural, task.Args{"First": e.Op == expr.Head, "N": e.Args[1].Math()})
	case e.Op == expr.At && e.Args[0].Equals(row):
		index, _ := e.Args[1].Int64()
		return say("exam/9-read.place", condition.Neuter, task.Args{"Case": int(c), "Place": index + 1})
	case e.Op == progression:
		return say("exam/9-read.progression", condition.Neuter, task.Args{"Sorted": e.Args[0].Op == expr.Sorted})
	case e.Op == middle:
		return say("exam/9-read.rest", condition.Plural, task.Args{"Case": int(c), "Single": e.Args[0].Equals(singles)})
	case e.Equals(expr.Distinct.Of(row)):
		return say("exam/9-read.distinct", condition.Plural, nil)
	case e.Op == expr.Distinct:
		return say("exam/9-read.once", condition.Plural, task.Args{"List": d.Things(e.Args[0], c).Closed()})
	case e.Equals(condition.Where(row, repeated)), e.Equals(singles):
		return say("exam/9-read.repeated", condition.Plural, task.Args{"Case": int(c), "Single": e.Body(condition.It).Equals(single)})
	case e.Op == expr.Only:
		_, test := condition.TestOf(e.Args[0])
		words, _ := say("exam/9-read.only", condition.Neuter, task.Args{"Case": int(c), "Single": test.Equals(single)})
		return words, test.Equals(single) || test.Equals(repeated)
	}
	if parts, ok := e.Match(expr.Eq.Of(expr.Count.Of(expr.Filter.Of(expr.Distinct.Of(row), expr.Any)), expr.Any)); ok {
		cells := e.Args[0].Args[0].With(row, parts[0])
		return d.Condition(expr.Eq.Of(expr.Count.Of(cells), parts[1])), true
	}
	return condition.Words{}, false
}

// repeatWordsFor describes how often a number occurs in its row.
func repeatWordsFor(e *expr.Expr, gender condition.Gender) (subject *expr.Expr, words task.Note) {
	if expr.Opposite(e.Op) == nil || e.Args[0].Op != expr.Occurs || !e.Args[1].IsConst() {
		return nil, task.Note{}
	}
	n, _ := e.Args[1].Int64()
	args := task.Args{"Many": gender == condition.Plural, "N": n, "Amount": ""}
	switch {
	case n == 1 && e.Op == expr.Gt:
		return e.Args[0].Args[1], task.Say("exam/9-read.recurs", args)
	case n == 1 && e.Op == expr.Eq:
		return e.Args[0].Args[1], task.Say("exam/9-read.not-recurs", args)
	case e.Op == expr.Eq || e.Op == expr.Ge || e.Op == expr.Le:
		args["Amount"] = task.Say("exam/condition.amount-"+e.Op.Name, nil)
		return e.Args[0].Args[1], task.Say("exam/9-read.occurs", args)
	}
	return nil, task.Note{}
}

func groupsOf(counts []expr.Value) []task.Note {
	var groups []task.Note
	for _, count := range expr.Distinct.Apply(expr.List(counts)).Items() {
		args := task.Args{"Count": expr.Occurs.Apply(expr.List(counts), count).String(), "N": count.String()}
		groups = append(groups, task.Say("exam/9-read.group", args))
	}
	slices.Reverse(groups)
	return groups
}

func described(conditions []*expr.Expr) []task.Note {
	var notes []task.Note
	for _, part := range conditions {
		notes = append(notes, describer().Condition(part).Note)
	}
	return notes
}

func (p problem) Restate() []task.Note {
	var notes []task.Note
	if p.width > 0 {
		notes = append(notes, task.Say("exam/9-read.width", task.Args{"Width": p.width}))
	}
	if p.cell != nil {
		notes = append(notes, task.Say("exam/9-read.marking", task.Args{"Conditions": described(p.cell)}))
	}
	return notes
}

func (p problem) Asks() task.Note {
	if p.keep.Find(isMarked) != nil {
		return task.Say("exam/9-read.asks-cells", nil)
	}
	demand := task.Say("exam/9-read.all", nil)
	if p.amount != nil {
		demand = task.Say("exam/9-read.some", task.Args{
			"Amount": task.Say("exam/condition.amount-"+p.amount.Op.Name, nil), "N": p.amount.Args[1].Math(),
		})
	}
	return task.Say("exam/9-read.asks", task.Args{
		"Asked": p.asked(), "One": p.report.Op == expr.At || p.keep.Equals(search.Place) && p.picksOne(),
		"Demand": demand, "Conditions": described(p.conditions),
	})
}

// picksOne reports an answer that comes from a single row.
func (p problem) picksOne() bool { return p.report.Op != expr.Count && p.report.Op != expr.Sum }

func (p problem) asked() task.Note {
	if p.keep.Equals(search.Place) {
		return task.Say("exam/9-read.asked-"+p.report.Op.Name, nil)
	}
	figure := describer().Quantity(p.keep, condition.Genitive).Closed()
	if p.report.Op != expr.At {
		return task.Say("exam/9-read.asked-over-rows", task.Args{"Figure": figure, "Report": p.report.Op.Name})
	}
	return task.Say("exam/9-read.asked-figure", task.Args{"Figure": figure, "First": p.report.Args[1].Equals(expr.Num(0))})
}
