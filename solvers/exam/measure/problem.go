package measure

import (
	"cmp"
	"context"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Topic is what one task adds to this package.
type Topic struct {
	// Model writes the equation.
	Model func(*Sheet) Equation
	// Restate gives the facts, a note a line.
	Restate func(given []Fact) []task.Note
	// Idea opens the hints and the explanation, and Sample gives a tiny task of the same sort.
	Idea   func(facts []Fact) task.Note
	Sample func(facts []Fact) []Fact
	// Order sorts the roles.
	Order []Role
	// Continuous are the roles that may have a fractional value.
	Continuous []Role
	// Units has the units in which a role may be asked for. With several, the question must name one.
	Units map[Role][]Unit
	// Palettes are the roles that mean the greatest value even if the question does not say so.
	Palettes []Role
	// Implied is the extreme that «можно» or «нужно» asks of a role: what fits is the greatest, what is needed the least.
	Implied map[Role]Extreme
	// Slips are the mistakes that Model can make.
	Slips []string
	// AskKey, NameKey and SlipKey begin the keys of the lesson sections.
	AskKey, NameKey, SlipKey string
}

func (t *Topic) label(name, of string) task.Note {
	return task.Say(t.NameKey+name, task.Args{"Of": of})
}

type problem struct {
	topic    *Topic
	given    []Fact
	asked    Fact
	rounding Fact
}

// Problem checks that the facts make one equation, in which each has its part.
func (t *Topic) Problem(facts []Fact) (exam.Problem, error) {
	p, err := t.sort(facts)
	if err == nil {
		_, err = p.equation("")
	}
	if err != nil {
		return nil, exam.Understood(err, p.Restate())
	}
	return p, nil
}

// Problems makes one problem of the senses that make an equation.
func (t *Topic) Problems(senses [][]Fact) (exam.Problem, error) {
	var problems []exam.Problem
	var fault error
	for _, facts := range senses {
		p, err := t.Problem(facts)
		if fault = cmp.Or(fault, err); err == nil {
			problems = append(problems, p)
		}
	}
	if len(problems) == 0 {
		return nil, fault
	}
	return exam.Either(problems...), nil
}

// sort parts the question from what is given.
func (t *Topic) sort(facts []Fact) (problem, error) {
	p, agree := problem{topic: t}, true
	for _, fact := range Without(facts, Break, modal) {
		switch {
		case fact.Role == RoundDown, fact.Role == RoundUp, fact.Role == RoundNearest:
			agree = settle(&p.rounding, Fact{Role: fact.Role, Amount: fact.Amount}) && agree
		case fact.Role == AnswerUnit:
			agree = settle(&p.asked.Unit, fact.Unit) && agree
		case fact.Asked:
			agree = settle(&p.asked.Role, fact.Role) && settle(&p.asked.Of, fact.Of) && settle(&p.asked.Unit, fact.Unit) &&
				settle(&p.asked.Extreme, fact.Extreme) && settle(&p.asked.Trait, fact.Trait) && agree
		default:
			p.given = append(p.given, fact)
		}
	}
	slices.SortStableFunc(p.given, func(a, b Fact) int {
		return cmp.Or(cmp.Compare(a.Of, b.Of), slices.Index(t.Order, a.Role)-slices.Index(t.Order, b.Role))
	})
	p.asked.Asked = true
	units := t.Units[p.asked.Role]
	if len(units) == 1 {
		p.asked.Unit = cmp.Or(p.asked.Unit, units[0])
	}
	switch {
	case p.asked.Role == "":
		return p, exam.NoQuestion(nil)
	case agree && len(units) > 0 && p.asked.Unit == "":
		return p, noUnit(units)
	case !agree, p.asked.Unit != "" && !slices.Contains(units, p.asked.Unit):
		return p, task.Refuse("exam/measure.two-questions", nil)
	}
	if !slices.Contains(t.Continuous, p.asked.Role) {
		p.rounding = Fact{} // a count is whole already
	}
	if i := Index(facts, modal); i >= 0 && facts[i].Extreme == t.Implied[p.asked.Role] && p.rounding.Role == "" {
		p.asked.Extreme = cmp.Or(p.asked.Extreme, facts[i].Extreme)
	}
	return p, nil
}

// settle records a value, and reports whether it agrees with the one known.
func settle[T comparable](known *T, told T) bool {
	var none T
	*known = cmp.Or(*known, told)
	return told == none || told == *known
}

func noUnit(units []Unit) *task.Refusal {
	refusal := &task.Refusal{Reason: task.Say("exam/measure.no-unit", nil), Missing: task.MissingEnd}
	for _, unit := range units[:min(len(units), 4)] {
		refusal.Offers = append(refusal.Offers, task.Offer{
			Label: unit.in(), Text: task.Say("exam/measure.answer-in", task.Args{"Unit": unit.in()}),
		})
	}
	return refusal
}

// in is «в байтах».
func (u Unit) in() task.Note {
	if u == "" {
		return task.Note{}
	}
	return task.Say("exam/measure.in-"+string(u), nil)
}

func (p problem) facts() []Fact { return append(slices.Clone(p.given), p.asked) }

func (p problem) equation(slip string) (Equation, error) {
	sheet := &Sheet{topic: p.topic, facts: p.facts(), terms: map[int]*Term{}, slip: slip}
	equation := p.topic.Model(sheet)
	if sheet.lacks.Key != "" {
		return equation, task.Refuse("exam/measure.lacks", task.Args{"Name": sheet.lacks})
	}
	for i, fact := range p.given {
		if sheet.terms[i] == nil && slip == "" {
			return equation, task.Refuse("exam/measure.unused", task.Args{"Lines": p.topic.Restate([]Fact{fact})})
		}
	}
	if unknowns := equation.Need.countUnknowns() + equation.Limit.countUnknowns(); unknowns == 0 || unknowns > 1 && !equation.Rises {
		return equation, task.Refuse("exam/measure.no-equation", nil)
	}
	return equation, nil
}

func (p problem) Restate() []task.Note { return p.topic.Restate(p.given) }

func (p problem) Asks() task.Note {
	question := task.Say(p.topic.AskKey+string(p.asked.Role), task.Args{
		"Twice": slices.ContainsFunc(p.given, func(f Fact) bool { return f.Of != "" }),
		"Trait": p.asked.Trait,
		"Of":    p.asked.Of, "In": p.asked.Unit.in(), "Most": p.asked.Extreme == Greatest, "Least": p.asked.Extreme == Least,
	})
	if p.rounding.Role == "" {
		return question
	}
	return task.Say("exam/measure.asks", task.Args{"Question": question, "Rounding": roundingNote(p.rounding)})
}

func roundingNote(rounding Fact) task.Note {
	return task.Say("exam/measure.round-"+string(rounding.Role), task.Args{"Multiple": rounding.Num})
}

func (p problem) Fingerprint() string { return exam.Digest(p.given) }

func (p problem) Solve(context.Context) (exam.Worked, error) {
	solved, err := p.solve("")
	if err != nil {
		return nil, exam.Understood(err, append(p.Restate(), p.Asks()))
	}
	return solved, nil
}

// Statement puts a made-up task into words, and reports whether it has an answer.
// The text gets each amount by its role: "colours", or "colours2" in a second version.
func (t *Topic) Statement(key string, facts []Fact, more task.Args) (task.Exercise, bool) {
	p, err := t.sort(facts)
	if err == nil {
		_, err = p.solve("")
	}
	args := exam.With(task.Args{"Asks": p.Asks()}, more)
	for _, role := range t.Order {
		args[variableOf(string(role), "")], args[variableOf(string(role), "2")] = task.Note{}, task.Note{}
	}
	for _, fact := range p.given {
		args[variableOf(string(fact.Role), fact.Of)] = fact.Note()
	}
	return task.Exercise{Statement: task.Say(key, args)}, err == nil
}
