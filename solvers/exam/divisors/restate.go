package divisors

import (
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

func (p problem) describer() condition.Describer {
	return condition.Describer{Special: p.ownWords, Predicate: ownPredicates}
}

func (p problem) ownWords(d condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
	say := func(key string, gender condition.Gender, args task.Args) (condition.Words, bool) {
		return condition.Words{Note: task.Say(key, args), Gender: gender}, true
	}
	for _, definition := range p.definitions {
		if e.Op == named && e.Name == definition.Name || e.Equals(definition.value()) {
			return say("exam/condition.text", condition.Neuter, task.Args{"Text": definition.Name})
		}
	}
	switch {
	case e.Equals(number) && c == condition.Nominative:
		return say("exam/25-read.number", condition.Neuter, nil)
	case e.Equals(factors):
		return say("exam/25-read.factors", condition.Plural, task.Args{"Case": int(c)})
	case e.Equals(expr.Distinct.Of(factors)):
		return say("exam/25-read.distinct-factors", condition.Plural, nil)
	case e.Op == expr.Div && e.Args[0].Equals(number):
		return say("exam/25-read.quotient", condition.Neuter, task.Args{"By": e.Args[1].Math()})
	case e.Op == expr.At && divisorsIn(e) == e.Args[0]:
		place, _ := e.Args[1].Int64()
		list := d.Things(e.Args[0], condition.Genitive)
		words, _ := say("exam/25-read.from-top", condition.Masculine, task.Args{"Place": -place, "List": list.Note})
		return words, place < 0
	}
	return condition.Words{}, false
}

func ownPredicates(e *expr.Expr, gender condition.Gender) (*expr.Expr, task.Note) {
	args := task.Args{"Many": gender == condition.Plural}
	if isMask(e) {
		args["Mask"], args["Base"] = e.Name, maskOf(e).base
		return e.Args[0], task.Say("exam/25-read.fits-mask", args)
	}
	if e.Op != expr.Eq && e.Op != expr.Ge && e.Op != expr.Le {
		return nil, task.Note{}
	}
	args["Amount"], args["N"] = task.Say("exam/condition.amount-"+e.Op.Name, nil), e.Args[1].Math()
	switch count := e.Args[0]; count.Op {
	case expr.Occurs:
		return count.Args[1], task.Say("exam/25-read.recurs", args)
	case runCount:
		args["Run"] = count.Name
		return count.Args[0], task.Say("exam/25-read.holds-run", args)
	}
	return nil, task.Note{}
}

// spaced writes a number in groups of three digits, or as a power of ten.
func spaced(n int64) string {
	digits := expr.Int(n).String()
	if len(digits) > 6 && strings.TrimRight(digits, "0") == "1" {
		return "10^" + expr.Int(int64(len(digits)-1)).String()
	}
	for cut := len(digits) - 3; cut > 0 && n > 9999; cut -= 3 {
		digits = digits[:cut] + " " + digits[cut:]
	}
	return digits
}

func (p problem) Restate() []task.Note {
	var notes []task.Note
	for _, w := range p.wildcards {
		digits := condition.DigitsOf(number)
		if w.Test != nil {
			digits = condition.Where(digits, w.Test.Replace(number, condition.It))
		}
		words := p.describer().Things(digits, condition.Genitive).Note
		notes = append(notes, task.Say("exam/25-read.wildcard", task.Args{"Char": w.Char, "Run": w.Run, "Digits": words}))
	}
	for i, definition := range p.definitions {
		others := problem{definitions: p.definitions[:i]}
		words := others.describer().Quantity(definition.Expr, condition.Nominative).Note
		notes = append(notes, task.Say("exam/25-read.definition", task.Args{"Name": definition.Name, "Words": words, "Needs": definition.needs}))
	}
	var conditions []task.Note
	if p.low > 1 {
		conditions = append(conditions, task.Say("exam/25-read.above", task.Args{"Bound": spaced(p.low - 1)}))
	}
	if p.statedHigh > 0 {
		args := task.Args{"Bound": spaced(p.statedHigh), "Strict": p.statedHigh == p.high+1}
		conditions = append(conditions, task.Say("exam/25-read.below", args))
	}
	for _, part := range p.conditions {
		conditions = append(conditions, p.describer().Condition(part).Note)
	}
	return append(notes, task.Say("exam/25-read.find", task.Args{"First": p.first, "Top": p.descending, "Conditions": conditions}))
}

func (p problem) Asks() task.Note {
	return task.Say("exam/25-read.asks", task.Args{
		"Column": p.columnWords(condition.Nominative), "Descending": p.order == descending,
		"Every": p.every, "Alone": p.alone, "HasColumn": p.column != nil, "ByColumn": p.byColumn, "Key": p.columnWords(condition.Genitive),
	})
}

func (p problem) columnWords(c condition.Case) task.Note {
	if p.column == nil {
		return task.Note{}
	}
	if p.width > 0 {
		return p.describer().Things(p.column, c).Note
	}
	return p.describer().Quantity(p.column, c).Note
}
