package network

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// counting asks how many addresses of a network pass some tests.
type counting struct {
	subnet
	tests bitTests
	// hostsOnly leaves out the network's own address and the broadcast one.
	hostsOnly bool
	// answer is set by Solve.
	answer int64
}

func (s subnet) Restate() []task.Note { return []task.Note{task.Say("exam/13-read.network", s.args())} }
func (s subnet) Fingerprint() string  { return exam.Digest(s.member, s.prefix) }

func (c counting) facts() task.Args {
	return exam.With(c.args(), task.Args{
		"Tests": c.tests.notes(), "HostsOnly": c.hostsOnly, "FixedOnes": c.first().ones(), "Answer": c.answer,
	})
}

func (c counting) Asks() task.Note { return task.Say("exam/13-read.asks-count", c.facts()) }

func (c counting) Solve(ctx context.Context) (exam.Worked, error) {
	if !c.tests.byOnes() && c.free() > maxScanBits {
		return nil, tooWide()
	}
	c.answer = c.count()
	return c, ctx.Err()
}

func (c counting) count() (count int64) {
	if c.tests.byOnes() {
		_, count = c.tests.shares(c.first().ones(), c.free())
	} else {
		passes := c.tests.compile()
		for i := range c.size() {
			if passes(c.first() + address(i)) {
				count++
			}
		}
	}
	return count - c.endsDropped()
}

// endsDropped counts the addresses that pass but are no host's.
func (c counting) endsDropped() (count int64) {
	for _, end := range slices.Compact([]address{c.first(), c.last()}) {
		if c.hostsOnly && c.tests.compile()(end) {
			count++
		}
	}
	return count
}

func (c counting) Answer() string { return fmt.Sprint(c.answer) }
func (counting) Form() task.Note  { return task.Say("exam/check.one-number", nil) }

func (c counting) Refute(given []*big.Int) []task.Note {
	if given[0].Cmp(big.NewInt(c.size())) <= 0 {
		return nil
	}
	return []task.Note{task.Say("exam/13-teach.more-than-all", c.facts())}
}

func (c counting) Slips() []exam.Slip {
	recount := func(change func(*bitTest)) func() string {
		return func() string {
			mistaken := c
			mistaken.tests = slices.Clone(c.tests)
			for i := range mistaken.tests {
				change(&mistaken.tests[i])
			}
			return fmt.Sprint(mistaken.count())
		}
	}
	ends := c
	ends.hostsOnly = !c.hostsOnly
	return []exam.Slip{
		{Mistake: "13-ends", Why: task.Say("exam/13-teach.slip-ends", c.facts()),
			Answer: func() string { return fmt.Sprint(ends.count()) }},
		{Mistake: "exam-negation", Why: task.Say("exam/13-teach.slip-negation", nil),
			Answer: recount(func(t *bitTest) { t.Relation = t.Relation.Not() })},
		{Mistake: "13-fixed-bits", Why: task.Say("exam/13-teach.slip-fixed-bits", nil),
			Answer: recount(func(t *bitTest) { t.ignore(c.subnet) })},
		{Mistake: "13-other-bit", Why: task.Say("exam/13-teach.slip-other-bit", nil),
			Answer: recount(func(t *bitTest) { t.zeros = !t.zeros })},
		{Mistake: "exam-strict", Why: task.Say("exam/check.strict", nil),
			Answer: recount(func(t *bitTest) { t.Relation = t.Relation.Blurred() })},
	}
}

// ignore makes a test overlook the bits that a network fixes.
func (t *bitTest) ignore(s subnet) { t.overlooked = t.count(s.first().ones(), s.prefix) }

// sum works the count out by binomials.
func (c counting) sum() task.Note {
	shares, _ := c.tests.shares(c.first().ones(), c.free())
	var rows []string
	for _, s := range shares {
		rows = append(rows, fmt.Sprintf("C(%d, %d) = %d", c.free(), s.ones, s.count))
	}
	return task.Say("exam/13-teach.binomials", task.Args{"Rows": rows, "Dropped": c.endsDropped()})
}

// method says how to go on once the free bits are known.
func (c counting) method() task.Note {
	if !c.tests.byOnes() {
		return task.Say("exam/13-teach.scan", exam.With(c.facts(), task.Args{
			"FirstPasses": c.tests.compile()(c.first()), "Python": c.tests.python(),
		}))
	}
	shares, _ := c.tests.shares(c.first().ones(), c.free())
	var choices []int
	for _, s := range shares {
		choices = append(choices, s.ones)
	}
	return task.Say("exam/13-teach.choices", exam.With(c.facts(), task.Args{"Choices": choices}))
}

func (c counting) Hints() []task.Hint {
	hints := []task.Hint{
		{Note: task.Say("exam/13-teach.idea-count", c.facts())},
		c.freeBitsQuestion(),
	}
	if c.tests.byOnes() {
		hints = append(hints, task.Hint{
			Note: task.Say("exam/13-teach.hint-fixed", c.facts()), Expect: []int64{int64(c.first().ones())},
			Because: task.Say("exam/13-teach.fixed", c.facts()),
		})
	}
	return append(hints, task.Hint{Note: c.method()}, task.Hint{Note: c.conclusion()})
}

func (s subnet) freeBitsQuestion() task.Hint {
	return task.Hint{
		Note: task.Say("exam/13-teach.hint-free", s.args()), Expect: []int64{int64(s.free())},
		Because: task.Say("exam/13-teach.free", s.args()),
	}
}

func (c counting) conclusion() task.Note {
	args := exam.With(c.facts(), task.Args{"ByOnes": c.tests.byOnes(), "Sum": task.Note{}})
	if c.tests.byOnes() {
		args["Sum"] = c.sum()
	}
	return task.Say("exam/13-teach.answer-count", args)
}

func (c counting) Steps() []task.Step {
	return exam.Steps(
		task.Say("exam/13-teach.idea-count", c.facts()),
		task.Say("exam/13-teach.free", c.facts()),
		task.Say("exam/13-teach.fixed", c.facts()),
		c.method(),
		c.conclusion(),
	)
}

func (c counting) Program() (task.Note, error) {
	args := exam.With(c.facts(), task.Args{"Python": c.tests.python()})
	switch {
	case c.free() > 16 && c.tests.byOnes():
		return task.Say("exam/13-code.count-binomials", args), nil
	case c.free() <= maxPythonBits:
		return task.Say("exam/13-code.count", args), nil
	}
	return task.Note{}, task.Refuse("exam/check.slow-program", nil)
}
