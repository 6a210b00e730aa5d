package recursion

import (
	"context"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

type problem struct {
	functions []function
	// question is a number to find or, with a search, a test of its argument.
	question *expr.Expr
	search   *sweep
}

type function struct {
	name   string
	params []string
	rules  []rule
}

// rule has no guard if it covers all other cases.
type rule struct{ guard, body *expr.Expr }

func (r rule) recurs() bool { return r.body.Uses(formula.Call) }

// isParticular reports a known value at one place, such as F(1) = 1. It overrides a recurrence.
func (r rule) isParticular() bool {
	isPlace := func(e *expr.Expr) bool { return e.Op == expr.Eq && e.Args[0].IsVar() && e.Args[1].IsConst() }
	return !r.recurs() && slices.ContainsFunc(expr.And.Split(r.guard), isPlace)
}

func (p problem) index(name string) int {
	return slices.IndexFunc(p.functions, func(f function) bool { return f.name == name })
}

func (f function) head() *expr.Expr {
	args := make([]*expr.Expr, len(f.params))
	for i, name := range f.params {
		args[i] = expr.Var(name)
	}
	return callOf(f.name, args...)
}

// withRules gives the problem with each rule changed.
func (p problem) withRules(change func(rule) rule) problem {
	p.functions = slices.Clone(p.functions)
	for i, f := range p.functions {
		p.functions[i].rules = nil
		for _, r := range f.rules {
			p.functions[i].rules = append(p.functions[i].rules, change(r))
		}
	}
	return p
}

// rewritten changes the nodes of each rule's body.
func (p problem) rewritten(change func(*expr.Expr) *expr.Expr) problem {
	return p.withRules(func(r rule) rule { return rule{r.guard, r.body.Rewrite(change)} })
}

func (p problem) anyRule(fits func(rule) bool) bool {
	return slices.ContainsFunc(p.functions, func(f function) bool { return slices.ContainsFunc(f.rules, fits) })
}

// Fingerprint has the question too, as many tasks share the factorial's rules.
func (p problem) Fingerprint() string {
	var lines []string
	for _, f := range p.functions {
		for _, r := range f.rules {
			lines = append(lines, f.head().Math()+r.body.Math()+r.guard.String())
		}
	}
	slices.Sort(lines)
	if p.search != nil {
		return exam.Digest(lines, p.question.Math(), *p.search)
	}
	return exam.Digest(lines, p.question.Math())
}

func (p problem) Restate() []task.Note {
	notes := []task.Note{task.Say("exam/16-read.functions", task.Args{"Count": len(p.functions)})}
	for _, f := range p.functions {
		for _, r := range f.rules {
			notes = append(notes, f.line(r))
		}
	}
	return notes
}

func (f function) line(r rule) task.Note {
	args := task.Args{"Head": f.head().Math(), "Body": r.body.Math(), "Guard": "", "Alone": len(f.rules) == 1}
	if r.guard != nil {
		args["Guard"] = testWords(r.guard)
	}
	return task.Say("exam/16-read.rule", args)
}

// describer puts a test of a value's digits into words.
var describer = condition.Describer{Special: func(_ condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
	if !e.Uses(formula.Call) && !e.Equals(argument) || e.Uses(expr.Digits) || e.Out() != expr.NumberType {
		return condition.Words{}, false
	}
	return condition.Words{Note: task.Say("exam/16-read.value", task.Args{"Of": e.Math(), "Case": int(c)}), Gender: condition.Neuter}, true
}}

func testWords(e *expr.Expr) task.Note {
	switch {
	case e.Op == expr.And && !e.Uses(expr.Or), e.Op == expr.Or && !e.Uses(expr.And):
		return task.Say("exam/16-read.test-"+e.Op.Name, task.Args{"Left": testWords(e.Args[0]), "Right": testWords(e.Args[1])})
	case e.Uses(expr.Digits, expr.Prime):
		return describer.Condition(e).Note
	case e.Op == expr.Divisible || e.Op == expr.Not && e.Args[0].Op == expr.Divisible:
		sides := e.Find(func(node *expr.Expr) bool { return node.Op == expr.Divisible }).Args
		return task.Say("exam/16-read.multiple", task.Args{"Of": quantityWords(sides[0]), "By": sides[1].Math(), "Not": e.Op == expr.Not})
	case e.Op == expr.PerfectSquare:
		return task.Say("exam/16-read.square", task.Args{"Of": quantityWords(e.Args[0])})
	}
	return task.Say("exam/16-read.formula", task.Args{"Text": e.Math()})
}

func quantityWords(e *expr.Expr) task.Note {
	switch {
	case e.Uses(expr.Digits):
		return describer.Quantity(e, condition.Nominative).Note
	case e.Op == expr.Trunc:
		return task.Say("exam/16-read.whole", task.Args{"Of": e.Args[0].Math()})
	}
	return task.Say("exam/16-read.formula", task.Args{"Text": e.Math()})
}

func (p problem) Asks() task.Note {
	if p.search == nil {
		return task.Say("exam/16-read.asks", task.Args{"Value": quantityWords(p.question)})
	}
	test := testWords(p.question)
	if p.search.report == distinct {
		test = quantityWords(p.question)
	}
	return task.Say("exam/16-read.asks-"+string(p.search.report), task.Args{"Test": test, "Range": p.search.words()})
}

func (s sweep) words() task.Note {
	return task.Say("exam/16-read.range", task.Args{"Low": s.low, "High": s.high, "Endless": s.high == endless})
}

// maxAnswerBits keeps an answer to about 300 digits.
const maxAnswerBits = 1000

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	w, err := p.work(ctx, maxSteps)
	switch {
	case err != nil:
		return nil, err
	case w.value.BigRat().Num().BitLen() > maxAnswerBits:
		return nil, task.Refuse("exam/16-read.long-answer", nil)
	case !w.value.IsWhole():
		refusal := task.Refuse("exam/16-read.fraction", nil)
		refusal.Offers = []task.Offer{{Label: task.Say("exam/16-read.whole-label", nil), Text: task.Say("exam/16-read.whole-text", nil)}}
		return nil, refusal
	}
	return w, nil
}

// work answers the question within so many steps.
func (p problem) work(ctx context.Context, steps int) (*worked, error) {
	w := &worked{problem: p}
	var err error
	if p.search != nil {
		return w, w.sweep(ctx, steps)
	}
	if w.cancelled = p.cancel(ctx, steps); w.cancelled != nil {
		w.value, w.usage = w.cancelled.value, w.cancelled.usage
		return w, nil
	}
	m := p.machine(ctx, steps)
	w.value, err = m.evaluate(m.compile(p.question, nil))
	w.usage = m.usage
	return w, err
}
