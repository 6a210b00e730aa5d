package network

import (
	"context"
	"fmt"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// sizing asks what a mask settles by itself: its ones, its zeros, or the size of its network.
type sizing struct {
	prefix int
	question
}

func (s sizing) say(key string) task.Note {
	return task.Say(key, exam.With(subnet{prefix: s.prefix}.args(), task.Args{
		"Ones": s.Measure == maskOnes, "Zeros": s.Measure == maskZeros, "Hosts": s.Hosts, "Answer": s.Answer(),
	}))
}

func (s sizing) Restate() []task.Note        { return []task.Note{s.say("exam/13-read.mask")} }
func (s sizing) Asks() task.Note             { return s.say("exam/13-read.asks-size") }
func (s sizing) Fingerprint() string         { return exam.Digest(s.prefix) }
func (s sizing) Program() (task.Note, error) { return s.say("exam/13-code.size"), nil }

func (s sizing) Solve(context.Context) (exam.Worked, error) { return s, nil }

func (s sizing) Answer() string {
	net := subnet{prefix: s.prefix}
	switch {
	case s.Measure == maskOnes:
		return fmt.Sprint(s.prefix)
	case s.Measure == maskZeros:
		return fmt.Sprint(net.free())
	case s.Hosts:
		return fmt.Sprint(max(net.size()-2, 0))
	}
	return fmt.Sprint(net.size())
}

func (s sizing) Slips() []exam.Slip {
	return s.slips(func(q question) string { return sizing{s.prefix, q}.Answer() })
}

func (s sizing) Hints() []task.Hint {
	net := subnet{prefix: s.prefix}
	edge := net.mask().octet(min(s.prefix/8, 3))
	return []task.Hint{
		{Note: s.say("exam/13-teach.idea-size")},
		{Note: task.Say("exam/13-teach.simpler-binary", nil)},
		{Note: task.Say("exam/13-teach.hint-byte", task.Args{"Byte": edge}), Expect: []int64{int64(address(edge).ones())},
			Because: task.Say("exam/13-teach.byte", task.Args{"Byte": edge, "Bits": fmt.Sprintf("%08b", edge)})},
		{Note: s.say("exam/13-teach.answer-size")},
	}
}

func (s sizing) Steps() []task.Step {
	return []task.Step{
		{Note: s.say("exam/13-teach.idea-size"), Simpler: task.Say("exam/13-teach.simpler-network", nil)},
		{Note: s.say("exam/13-teach.free"), Simpler: task.Say("exam/13-teach.simpler-binary", nil)},
		{Note: s.say("exam/13-teach.answer-size")},
	}
}
