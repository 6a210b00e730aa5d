package network

import (
	"context"
	"fmt"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// form is what is written of an address. The lesson texts pick by its number.
type form int

const (
	joined form = iota + 1
	summed
	itsOnes
	itsZeros
	hostNumber
)

// write writes a network's member.
func (f form) write(s subnet) string {
	a := s.member
	return [...]string{
		joined: a.format("%d", ""), summed: fmt.Sprint(a.octet(0) + a.octet(1) + a.octet(2) + a.octet(3)),
		itsOnes: fmt.Sprint(a.ones()), itsZeros: fmt.Sprint(addressBits - a.ones()), hostNumber: fmt.Sprint(uint32(a - s.first())),
	}[f]
}

// picking asks for the least or the greatest address of a network that passes a
// test. With no Extreme it asks about the given address.
type picking struct {
	subnet
	question
	form form
	// Solve sets the address, and how many it took to find.
	found address
	tried int64
}

func (p picking) facts() task.Args {
	return exam.With(exam.With(p.subnet.args(), p.question.args()), task.Args{
		"Form": int(p.form), "Numbered": p.form == hostNumber, "OfBits": p.form == itsOnes || p.form == itsZeros,
		"Most":  (p.form == itsOnes) == (p.Extreme == expr.Max),
		"Found": p.found.String(), "FoundBits": p.found.binary(), "Terms": p.found.format("%d", " + "), "Answer": p.Answer(),
		"FreeBits": fmt.Sprintf("%0*b", p.free(), uint32(p.member-p.first())),
	})
}

func (p picking) say(key string) task.Note { return task.Say(key, p.facts()) }
func (p picking) Asks() task.Note          { return p.say("exam/13-read.asks-address") }
func (p picking) Answer() string           { return p.form.write(subnet{p.found, p.prefix}) }
func (p picking) Form() task.Note          { return p.say("exam/13-teach.form-address") }

func (p picking) Solve(ctx context.Context) (exam.Worked, error) { return p.search(ctx, maxWork) }

func (p picking) search(ctx context.Context, work int64) (picking, error) {
	if p.found = p.member; p.Extreme == nil {
		return p, nil
	}
	scan := newScanner(ctx, p.Test, work)
	found, ok := scan.find(p.subnet, p.Extreme == expr.Max, p.Hosts, true)
	if p.found, p.tried = found, scan.tried; !ok && scan.err == nil {
		return p, task.Refuse("exam/13-read.no-address", nil)
	}
	return p, scan.err
}

func (p picking) Slips() []exam.Slip {
	solve := func(net subnet, q question, f form) string {
		if mistaken, err := (picking{subnet: net, question: q, form: f}).search(context.Background(), slipWork); err == nil {
			return mistaken.Answer()
		}
		return ""
	}
	slips := p.slips(func(q question) string { return solve(p.subnet, q, p.form) })
	add := func(mistake, key string, prefix int, f form) {
		slips = append(slips, exam.Slip{Mistake: mistake, Why: p.say(key), Answer: func() string { return solve(subnet{p.member, prefix}, p.question, f) }})
	}
	add("exam-form", "exam/13-teach.form-address", p.prefix, [...]form{0, summed, joined, itsZeros, itsOnes, summed}[p.form])
	add("13-whole-bytes", "exam/13-teach.slip-whole-bytes", (p.prefix+7)/8*8, p.form)
	add("13-whole-bytes", "exam/13-teach.slip-whole-bytes", p.prefix/8*8, p.form)
	return slips
}

func (p picking) Hints() []task.Hint {
	return []task.Hint{
		{Note: p.say("exam/13-teach.idea-address")},
		p.freeBitsQuestion(),
		{Note: p.say("exam/13-teach.hint-edge"), Expect: []int64{p.first().octet(min(p.prefix/8, 3))}, Because: p.say("exam/13-teach.conjunction")},
		{Note: p.say("exam/13-teach.hint-end")},
		{Note: p.say("exam/13-teach.answer-address")},
	}
}

func (p picking) Steps() []task.Step {
	return append(p.firstSteps(p.say("exam/13-teach.idea-address")),
		task.Step{Note: p.say("exam/13-teach.end"), Simpler: task.Say("exam/13-teach.simpler-network", nil)},
		task.Step{Note: p.say("exam/13-teach.answer-address")})
}

func (p picking) Checkpoints() []task.Note {
	return []task.Note{p.say("exam/13-teach.checkpoint-address")}
}

// Sample asks the same of a small network.
func (p picking) Sample() *task.Sample {
	small, err := picking{subnet: subnet{10<<24 | 77, 27}, question: p.question, form: p.form}.search(context.Background(), slipWork)
	if err != nil || small.Answer() == p.Answer() {
		return nil
	}
	return &task.Sample{Note: small.say("exam/13-teach.sample")}
}

func (p picking) Program() (task.Note, error) {
	if p.tried > pythonAddresses {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return p.say("exam/13-code.address"), nil
}

func (p picking) ProgramSteps() []task.Step { return byProgram(p, p.say("exam/13-code.answer")) }
