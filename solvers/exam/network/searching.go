package network

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// clue is what a statement says of a host and a second address, or 0 if there is none.
type clue int

const (
	itsNetwork clue = iota + 1 // the second is the address of the host's network
	together                   // it is a host of the same network
	apart                      // it is a host of another network with the same mask
)

// size says how many of a network's addresses, or Hosts, pass a Test. Its Amount is nil if nothing is said.
type size struct {
	Amount, Test *expr.Expr
	Hosts        bool
}

// searching tries every mask, or every value of a letter in an address or a mask.
type searching struct {
	host, other address
	clue        clue
	size        size
	// member and mask are set, as written, where one has the letter A.
	member, mask string
	// reserved is set if no host may have a network's own or its broadcast address.
	reserved bool
	question
	// Solve sets the rest.
	trials        []trial
	answer, tried int64
}

// trial is a candidate network, with the measure's value in it.
type trial struct {
	subnet
	value int64
	// fault is why it does not fit, or empty. Failing is the address that shows it, for a letter.
	fault   string
	failing address
}

func (s searching) try(ctx context.Context, work int64) (searching, error) {
	scan, sizes := newScanner(ctx, s.Test, work), newScanner(ctx, s.size.Test, work)
	s.trials = nil
	for a := 0; a < 256 && s.Measure == letter; a++ {
		net, err := subnetOf(strings.Replace(s.member, "A", strconv.Itoa(a), 1), strings.Replace(s.mask, "A", strconv.Itoa(a), 1))
		if err != nil {
			continue
		}
		t := trial{subnet: net, value: int64(a)}
		if failing, fails := scan.failing(net); fails {
			t.fault, t.failing = "test", failing
		} else if s.reserved && net.isEnd(net.member) {
			t.fault = "end"
		}
		s.trials = append(s.trials, t)
	}
	for prefix := 0; prefix <= addressBits && s.Measure != letter; prefix++ {
		home, away := subnet{s.host, prefix}, subnet{s.other, prefix}
		t := trial{subnet: home, value: [...]int64{int64(prefix), int64(home.free()), home.mask().octet(s.Octet), -1}[s.Measure]}
		switch {
		case s.clue == itsNetwork && home.first() != s.other, s.clue > itsNetwork && (home.first() == away.first()) != (s.clue == together):
			t.fault = "clue"
		case s.reserved && (home.isEnd(s.host) || s.clue != itsNetwork && away.isEnd(s.other)):
			t.fault = "end"
		case s.size.Amount != nil && !s.size.Amount.Eval(expr.Given{condition.Counted.Name: expr.Int(sizes.count(home, s.size.Hosts))}).IsTrue():
			t.fault = "size"
		}
		if s.Measure == addresses && (t.fault == "" || byOnes(s.Test)) {
			t.value = scan.count(home, s.Hosts)
		}
		s.trials = append(s.trials, t)
	}
	values := s.values()
	switch s.tried = scan.tried + sizes.tried; {
	case scan.err != nil || sizes.err != nil:
		return s, cmp.Or(scan.err, sizes.err)
	case len(values) == 0 || len(values) > 1 && !s.HowMany && s.Extreme == nil:
		return s, task.Refuse("exam/13-read.no-value", task.Args{"Several": len(values) > 1, "Letter": s.Measure == letter})
	case s.HowMany:
		s.answer = int64(len(values))
	case s.Extreme == expr.Max:
		s.answer = slices.Max(values)
	default:
		s.answer = values[0]
	}
	return s, nil
}

// failing finds an address that fails the test. The two ends are the likeliest to.
func (s *scanner) failing(net subnet) (address, bool) {
	if s.passes(net.first()) && !s.passes(net.last()) {
		return net.last(), true
	}
	return s.find(net, false, false, false)
}

func (s searching) fitting() []trial {
	return slices.DeleteFunc(slices.Clone(s.trials), func(t trial) bool { return t.fault != "" })
}

// values lists the measure's values in ascending order, each once.
func (s searching) values() (values []int64) {
	for _, t := range s.fitting() {
		values = append(values, t.value)
	}
	return slices.Compact(slices.Sorted(slices.Values(values)))
}

func (s searching) Solve(ctx context.Context) (exam.Worked, error) { return s.try(ctx, maxWork) }

// given has the facts of the statement, and facts those of the solution too.
func (s searching) given() task.Args {
	args := exam.With(s.args(), task.Args{"Measure": int(s.Measure), "Octet": s.Octet})
	sizeArgs := exam.With(testArgs(s.size.Test), task.Args{"Hosts": s.size.Hosts, "Amount": ""})
	if s.size.Amount != nil {
		python := expr.Python{Names: []expr.Naming{{Expr: condition.Counted, Name: "size"}}}
		sizeArgs["Amount"], args["SizeCode"] = s.amount(), python.Code(s.size.Amount)
	}
	return exam.With(task.Args{
		"Host": s.host.String(), "Other": s.other.String(), "Clue": int(s.clue), "Network": s.clue == itsNetwork, "Apart": s.clue == apart,
		"Sized": s.size.Amount != nil, "Size": task.Say("exam/13-read.size", sizeArgs), "SizeCode": "", "SizeHosts": s.size.Hosts,
		"SizePython": sizeArgs["Python"], "Member": s.member, "Mask": s.mask, "Letter": s.Measure == letter, "InMask": strings.Contains(s.mask, "A"),
		"Reserved": s.reserved, "Sought": task.Say("exam/13-read.measure", args),
	}, args)
}

// amount puts a size's Amount into words, by its bounds or its parity.
func (s searching) amount() task.Note {
	amount, args := s.size.Amount, task.Args{"Odd": s.size.Amount.Op == expr.Not, "Low": "", "High": ""}
	for _, bound := range expr.And.Split(amount) {
		if bound.Op == expr.Eq || bound.Op == expr.Ge {
			args["Low"] = bound.Args[1].Math()
		}
		if bound.Op == expr.Eq || bound.Op == expr.Le {
			args["High"] = bound.Args[1].Math()
		}
	}
	return task.Say("exam/13-read.amount", args)
}

// common counts the leading bits that the two addresses share.
func (s searching) common() int { return bits.LeadingZeros32(uint32(s.host ^ s.other)) }

func (s searching) facts() task.Args {
	fitting, common := s.fitting(), s.common()
	var rows []string
	for i, t := range fitting {
		if i < 5 || i >= len(fitting)-5 {
			rows = append(rows, fmt.Sprintf("%2d  %-15s → %d", t.prefix, t.mask(), t.value))
		} else if i == 5 {
			rows = append(rows, "…")
		}
	}
	// The best trial is shown beside its neighbour, which fails.
	best := max(slices.IndexFunc(s.trials, func(t trial) bool { return t.fault == "" && (s.HowMany || t.value == s.answer) }), 0)
	shown := []task.Note{s.explain(s.trials[best])}
	for _, i := range []int{best - 1, best + 1} {
		if i >= 0 && i < len(s.trials) && s.trials[i].fault != "" && (s.Extreme == expr.Max) == (s.trials[i].value > s.answer) {
			shown = append(shown, s.explain(s.trials[i]))
		}
	}
	var candidates []int64
	for _, t := range s.trials {
		candidates = append(candidates, t.value)
	}
	edge := min(common/8, 3)
	return exam.With(s.given(), task.Args{
		"Edge": edge + 1, "Common": common, "CommonInEdge": common - 8*edge, "Needed": addressBits - bits.TrailingZeros32(uint32(s.other)),
		"HostEdge": fmt.Sprintf("%08b = %[1]d", s.host.octet(edge)), "OtherEdge": fmt.Sprintf("%08b = %[1]d", s.other.octet(edge)),
		"Rows": rows, "Values": s.values(), "Trials": shown, "Answer": s.answer,
		"Pattern": strings.Replace(s.member+"/"+s.mask, "A", "{A}", 1), "MemberPattern": strings.Replace(s.member, "A", "{A}", 1),
		"Candidates": candidates,
	})
}

func (s searching) explain(t trial) task.Note {
	return task.Say("exam/13-teach.trial", exam.With(exam.With(s.given(), t.args()), task.Args{
		"Away": subnet{s.other, t.prefix}.first().String(), "Fault": t.fault, "Value": t.value, "Rule": s.given()["Size"],
		"Failing": t.failing.String(), "FailingBits": t.failing.binary(),
	}))
}

func (s searching) Restate() []task.Note {
	return []task.Note{task.Say("exam/13-read.clue", s.given())}
}

func (s searching) say(key string) task.Note { return task.Say(key, s.facts()) }
func (s searching) Asks() task.Note          { return task.Say("exam/13-read.asks-value", s.given()) }
func (s searching) Answer() string           { return fmt.Sprint(s.answer) }

func (s searching) Fingerprint() string {
	return exam.Digest(s.host, s.other, s.clue, s.size.Amount, s.size.Test, s.size.Hosts, s.member, s.mask)
}

// Refute tries the network that the student's number stands for.
func (s searching) Refute(given []*big.Int) []task.Note {
	if s.HowMany || !given[0].IsInt64() || s.Measure == addresses && s.Test != nil {
		return nil
	}
	if slices.Contains(s.values(), given[0].Int64()) {
		return []task.Note{s.say("exam/13-teach.fits-not-extreme")}
	}
	// Of several masks with that value, the nearest to fitting says the most.
	same := slices.DeleteFunc(slices.Clone(s.trials), func(t trial) bool { return t.value != given[0].Int64() })
	if len(same) == 0 {
		return []task.Note{s.say("exam/13-teach.no-such-value")}
	}
	near := s.fitting()[0].prefix
	return []task.Note{s.explain(slices.MinFunc(same, func(a, b trial) int { return max(a.prefix-near, near-a.prefix) - max(b.prefix-near, near-b.prefix) }))}
}

func (s searching) Slips() []exam.Slip {
	return s.slips(func(q question) string {
		mistaken := s
		mistaken.question = q
		if solved, err := mistaken.try(context.Background(), slipWork); err == nil {
			return solved.Answer()
		}
		return ""
	})
}

func (s searching) Hints() []task.Hint {
	small := task.Hint{Note: s.say("exam/13-teach.hint-values"), Expect: []int64{int64(len(s.trials))}, Because: s.say("exam/13-teach.start-value")}
	if s.clue != 0 {
		small.Expect = []int64{int64(s.common() - 8*min(s.common()/8, 3))}
	}
	return []task.Hint{
		{Note: s.say("exam/13-teach.idea-value")}, small, {Note: s.say("exam/13-teach.hint-bounds")}, {Note: s.say("exam/13-teach.answer-value")},
	}
}

func (s searching) Steps() []task.Step {
	return []task.Step{
		{Note: s.say("exam/13-teach.idea-value"), Simpler: task.Say("exam/13-teach.simpler-network", nil)},
		{Note: s.say("exam/13-teach.start-value"), Simpler: task.Say("exam/13-teach.simpler-binary", nil)},
		{Note: s.say("exam/13-teach.bounds"), Simpler: task.Say("exam/13-teach.simpler-mask", nil)},
		{Note: s.say("exam/13-teach.answer-value")},
	}
}

func (s searching) Checkpoints() []task.Note { return []task.Note{s.say("exam/13-teach.start-value")} }
func (searching) Sample() *task.Sample       { return nil }

func (s searching) Program() (task.Note, error) {
	switch {
	case s.Measure == letter && s.tried <= pythonAddresses:
		return s.say("exam/13-code.letter"), nil
	case s.Measure != letter && byOnes(s.Test) && byOnes(s.size.Test):
		return s.say("exam/13-code.mask"), nil
	}
	return task.Note{}, task.Refuse("exam/check.slow-program", nil)
}

func (s searching) ProgramSteps() []task.Step { return byProgram(s, s.say("exam/13-code.answer")) }
