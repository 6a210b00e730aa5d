package network

import (
	"context"
	"fmt"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// picking asks for the least or the greatest address of a network that passes
// some tests, if there are any.
type picking struct {
	subnet
	extreme   exam.Extreme
	tests     bitTests
	hostsOnly bool
	// summed asks for the sum of the octets, not for their digits in a row.
	summed bool
	// found is set by Solve.
	found address
}

func (p picking) facts() task.Args {
	return exam.With(p.args(), task.Args{
		"Greatest": p.extreme == exam.Greatest, "Tests": p.tests.notes(), "HostsOnly": p.hostsOnly, "Summed": p.summed,
		"Found": p.found.String(), "FoundBits": p.found.binary(), "Terms": p.found.format("%d", " + "), "Answer": p.Answer(),
	})
}

func (p picking) Asks() task.Note { return task.Say("exam/13-read.asks-address", p.facts()) }

func (p picking) Solve(ctx context.Context) (exam.Worked, error) {
	if len(p.tests) > 0 && p.free() > maxScanBits {
		return nil, tooWide()
	}
	var ok bool
	if p.found, ok = p.search(); !ok {
		return nil, task.Refuse("exam/13-read.no-address", nil)
	}
	return p, ctx.Err()
}

func (p picking) search() (address, bool) {
	passes := p.tests.compile()
	for i := range p.size() {
		a := p.first() + address(i)
		if p.extreme == exam.Greatest {
			a = p.last() - address(i)
		}
		if passes(a) && (!p.hostsOnly || !p.isEnd(a)) {
			return a, true
		}
	}
	return 0, false
}

func (p picking) Answer() string {
	if p.summed {
		return fmt.Sprint(p.found.octet(0) + p.found.octet(1) + p.found.octet(2) + p.found.octet(3))
	}
	return p.found.format("%d", "")
}

func (p picking) Form() task.Note { return task.Say("exam/13-teach.form-address", p.facts()) }

func (p picking) Slips() []exam.Slip {
	slip := func(mistake, key string, change func(*picking)) exam.Slip {
		return exam.Slip{Mistake: mistake, Why: task.Say(key, p.facts()), Answer: func() string {
			mistaken := p
			change(&mistaken)
			found, ok := mistaken.search()
			if !ok {
				return ""
			}
			mistaken.found = found
			return mistaken.Answer()
		}}
	}
	return []exam.Slip{
		slip("13-ends", "exam/13-teach.slip-end-address", func(m *picking) { m.hostsOnly = !m.hostsOnly }),
		slip("exam-extreme", "exam/check.extreme", func(m *picking) { m.extreme = -m.extreme }),
		slip("exam-form", "exam/13-teach.form-address", func(m *picking) { m.summed = !m.summed }),
		slip("13-whole-bytes", "exam/13-teach.slip-whole-bytes", func(m *picking) { m.prefix = (m.prefix + 7) / 8 * 8 }),
		slip("13-whole-bytes", "exam/13-teach.slip-whole-bytes", func(m *picking) { m.prefix = m.prefix / 8 * 8 }),
	}
}

func (p picking) Hints() []task.Hint {
	edge := min(p.prefix/8, 3)
	args := exam.With(p.facts(), task.Args{"Byte": edge + 1})
	return []task.Hint{
		{Note: task.Say("exam/13-teach.idea-address", args)},
		p.freeBitsQuestion(),
		{
			Note: task.Say("exam/13-teach.hint-network-byte", args), Expect: []int64{p.first().octet(edge)},
			Because: task.Say("exam/13-teach.conjunction", args),
		},
		{Note: task.Say("exam/13-teach.hint-end", args)},
		{Note: task.Say("exam/13-teach.answer-address", args)},
	}
}

func (p picking) Steps() []task.Step {
	return exam.Steps(
		task.Say("exam/13-teach.idea-address", p.facts()),
		task.Say("exam/13-teach.free", p.facts()),
		task.Say("exam/13-teach.conjunction", p.facts()),
		task.Say("exam/13-teach.end", p.facts()),
		task.Say("exam/13-teach.answer-address", p.facts()),
	)
}

func (p picking) Program() (task.Note, error) {
	tried := p.found - p.first()
	if p.extreme == exam.Greatest {
		tried = p.last() - p.found
	}
	if tried > 1<<maxPythonBits {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return task.Say("exam/13-code.address", exam.With(p.facts(), task.Args{"Python": p.tests.python()})), nil
}
