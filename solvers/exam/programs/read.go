package programs

import (
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Solver reads task 23.
type Solver struct{ exam.Number }

// New returns the solver.
func New() Solver { return Solver{23} }

var reader = exam.NewReader(classes, phrases)

// divideSomehow is a division whose treatment of a remainder is still unknown.
const divideSomehow = raise + 1

type facts struct {
	problem
	ends     exam.Slot[leg]
	stated   exam.Slot[int64] // the number of commands
	division exam.Slot[action]
	pairRule exam.Slot[pairRule]
	// lastSaid is the action that the prose described last.
	lastSaid action
	// misnumbered is set if the labels skip or repeat.
	misnumbered bool
	// askedAgain is set once the question has come a second time.
	askedAgain bool
	// natural keeps to natural numbers, as any trajectory between two of them does.
	natural exam.Match
}

// Read accounts for every word of a statement.
func (s Solver) Read(in task.Input) (task.Task, error) {
	var f facts
	err := reader.Read(in.Text, nil, &f)
	f.start, f.target, f.pair = f.ends.Value.from, f.ends.Value.to, f.pairRule.Value
	f.through = slices.Compact(slices.Sorted(slices.Values(f.through)))
	f.avoid = slices.Compact(slices.Sorted(slices.Values(f.avoid)))
	if err == nil {
		err = f.complete()
	}
	if err != nil {
		f.commands = f.commands[:min(len(f.commands), maxCommands)]
		return nil, exam.Understood(err, f.Restate())
	}
	return s.Task(f.problem), nil
}

func (f *facts) complete() error {
	switch found := int64(len(f.commands)); {
	case found == 0:
		return task.Refuse("exam/23-read.no-commands", nil)
	case !f.ends.Filled:
		return exam.NoQuestion(nil)
	case len(f.natural.Tokens()) > 0 && min(f.start, f.target) < 1:
		return f.natural.Unread()
	case f.stated.Value > found, f.misnumbered && f.stated.Value != found:
		// A heading that counts too few is a common slip, and does no harm.
		return task.Refuse("exam/23-read.lost-command", nil)
	}
	for i, c := range f.commands {
		switch {
		case c.action == divideSomehow && f.division.Filled:
			f.commands[i].action = f.division.Value
		case c.action == divideSomehow || f.division.Filled && c.divides() && c.action != f.division.Value:
			return &task.Refusal{Reason: task.Say("exam/23-read.which-division", task.Args{"By": c.by}), Offers: []task.Offer{
				{Label: task.Say("exam/23-read.offer-floor", nil), Text: task.Say("exam/23-read.text-floor", nil)},
				{Label: task.Say("exam/23-read.offer-exact", nil), Text: task.Say("exam/23-read.text-exact", nil)},
			}}
		}
	}
	return f.check()
}

func (c command) divides() bool {
	return c.action == divide || c.action == divideExact || c.action == divideSomehow
}

func readCommand(m exam.Match) command {
	c := command{by: m.Get("by").Int(), plus: m.Get("plus").Int() - m.Get("minus").Int()}
	for i, mark := range [...]string{add: "add", subtract: "subtract", multiply: "multiply", raise: "raise", divideSomehow: "divide"} {
		if mark != "" && m.Has(mark) {
			c.action = action(i)
		}
	}
	switch {
	case m.Has("one"):
		c.by = 1
	case m.Has("double"):
		c.by = 2
	case m.Has("triple"):
		c.by = 3
	}
	switch {
	case m.Has("exact"):
		c.action = divideExact
	case m.Has("floor"):
		c.action = divide
	}
	if c.plus != 0 && c.action != multiply || m.Has("even") && c.by != 2 || m.Has("divisor") && m.Get("divisor").Int() != c.by {
		m.Reject()
	}
	return c
}

// places lists where a label may stand in the list, counted from 1. A Latin B and
// a Russian В look alike, so that letter may be the second or the third.
func places(label exam.Match) []int64 {
	if label.Int() > 0 {
		return []int64{label.Int()}
	}
	var found []int64
	for i, letters := range [...]string{"а", "бв", "вс", "гd", "де"} {
		if strings.Contains(letters, label.Word()) {
			found = append(found, int64(i+1))
		}
	}
	return found
}

func (f *facts) heading(m exam.Match) {
	if m.Has("count") {
		f.stated.Fill(m, m.Get("count").Int())
	}
}

func (f *facts) labelled(m exam.Match) {
	f.commands = append(f.commands, readCommand(m.Get("command")))
	f.misnumbered = f.misnumbered || !slices.Contains(places(m.Get("label")), int64(len(f.commands)))
}

// unlabelled has only the heading's count to tell «умножить на 2 и прибавить 1»
// as two commands from the same words as one.
func (f *facts) unlabelled(m exam.Match) {
	f.heading(m)
	for _, part := range m.All("command") {
		f.commands = append(f.commands, readCommand(part))
	}
	joined := m.Says("и")
	f.misnumbered = f.misnumbered || f.stated.Filled || joined
}

// described checks the prose against the list, and learns from it what a
// division does with a remainder.
func (f *facts) described(m exam.Match) {
	said := readCommand(m.Get("command"))
	var listed *command
	for _, place := range places(m.Get("nth")) {
		if place > int64(len(f.commands)) {
			continue
		}
		listed = &f.commands[place-1]
		if words := m.Get("command"); words.Has("step") || words.Has("factor") {
			said.action = f.elided(words)
		}
		f.lastSaid = said.action
		if listed.divides() && said.divides() && listed.by == said.by {
			if listed.action == divideSomehow {
				listed.action = said.action
			}
			if said.action == divideSomehow {
				return
			}
		}
		if *listed == said {
			return
		}
	}
	if listed == nil {
		m.Fail(task.Refuse("exam/23-read.lost-command", nil))
		return
	}
	m.Fail(task.Refuse("exam/23-read.command-differs", task.Args{"Command": listed.note(), "Described": exam.Quote(m.Raw())}))
}

// elided is the action of «на 3» or «в 3 раза», whose verb is the one before.
func (f *facts) elided(words exam.Match) action {
	switch {
	case words.Has("step"):
		return f.lastSaid
	case f.lastSaid == add || f.lastSaid == multiply:
		return multiply
	}
	return divideSomehow
}

func (f *facts) exactDivision(m exam.Match) {
	if m.Has("divisor") || m.Has("even") {
		m.Reject()
	}
	f.division.Fill(m, divideExact)
}

func (f *facts) question(m exam.Match) {
	// The clauses of two questions must not be pooled.
	if f.askedAgain = f.ends.Filled; f.askedAgain && len(f.through)+len(f.avoid) > 0 {
		m.Reject()
	}
	f.ends.Fill(m, leg{m.Get("start").Int(), m.Get("target").Int()})
}

// allRequired only repeats a list of required numbers. After any other it would be a new rule.
func (f *facts) allRequired(m exam.Match) {
	if len(f.through) < 2 || f.pairRule.Filled {
		m.Reject()
	}
}

// conditional tells an «если» that makes one clause depend on another from the
// one that only ties the clauses to the question.
func (f *facts) conditional(m exam.Match) bool {
	if !m.Says("если") {
		return false
	}
	lead := m.Tokens()[0]
	if !lead.Is("если") && (!lead.Is("и") || !m.Tokens()[1].Is("если")) || lead.Capital || len(f.through)+len(f.avoid) > 0 || f.pairRule.Filled {
		return true
	}
	for i, clause := range m.Parts[1:] {
		if !m.Parts[i].Until(clause).Says("и", "но", "а") {
			return true
		}
	}
	return false
}

// plainList tells numbers side by side from a range, «9–14», and from a list
// that begins with its length, «два числа 9 и 14».
func plainList(numbers []exam.Match) bool {
	for i := 1; i < len(numbers); i++ {
		gap := numbers[i-1].Until(numbers[i])
		bare := len(gap.Tokens()) == 0 && strings.Trim(numbers[i-1].Raw()+numbers[i].Raw(), "0123456789") == ""
		if !bare && !gap.Says(",", ";", "и", "а", "ни", "или", "либо") {
			return false
		}
	}
	return true
}

func (f *facts) clauses(m exam.Match) {
	if f.conditional(m) || f.askedAgain {
		m.Reject()
	}
	for _, clause := range m.Parts {
		numbers := clause.Ints("n")
		rule := pairRule{a: slices.Min(numbers), b: slices.Max(numbers)}
		switch {
		case !plainList(clause.All("n")):
			clause.Reject()
		case clause.Name == "through":
			f.through = append(f.through, numbers...)
		case clause.Name == "avoid":
			f.avoid = append(f.avoid, numbers...)
		case len(numbers) != 2 || rule.a == rule.b:
			clause.Reject()
		case clause.Name == "notboth":
			rule.pairing = notBoth
		case clause.Has("one"):
			rule.pairing = exactlyOne
		case clause.Has("any"):
			rule.pairing = atLeastOne
		default: // a bare «или» is read both ways by authors
			clause.Reject()
		}
		if rule.pairing != unpaired {
			f.pairRule.Fill(clause, rule)
		}
	}
}
