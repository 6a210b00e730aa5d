package network

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// slipWork bounds the search for each mistake's answer.
const slipWork = maxWork / 256

// counting asks how many addresses of a network pass a test.
type counting struct {
	subnet
	question
	// answer is set by Solve.
	answer int64
}

func (s subnet) Fingerprint() string { return exam.Digest(s.member, s.prefix) }

func (q question) args() task.Args {
	return exam.With(testArgs(q.Test), task.Args{"Hosts": q.Hosts, "Greatest": q.Extreme == expr.Max, "Least": q.Extreme == expr.Min, "HowMany": q.HowMany})
}

func (question) Form() task.Note { return task.Say("exam/check.one-number", nil) }

// slips solves a question again as each of its misreadings would.
func (q question) slips(solve func(question) string) (slips []exam.Slip) {
	add := func(mistake string, why task.Note, mistaken question) {
		slips = append(slips, exam.Slip{Mistake: mistake, Why: why, Answer: func() string { return solve(mistaken) }})
	}
	mistaken := q
	mistaken.Hosts = !q.Hosts
	add("13-ends", task.Say("exam/13-teach.slip-ends", q.args()), mistaken)
	mistaken = q
	mistaken.Extreme = map[*expr.Op]*expr.Op{expr.Max: expr.Min, expr.Min: expr.Max}[q.Extreme]
	add("exam-extreme", task.Say("exam/check.extreme", nil), mistaken)
	if mistaken = q; q.Measure <= maskZeros {
		mistaken.Measure = maskZeros - q.Measure
		add("13-other-bit", task.Say("exam/13-teach.slip-other-bit", nil), mistaken)
	}
	if q.Test == nil {
		return slips
	}
	otherBit := search.Misreading{Mistake: "13-other-bit", Why: "exam/13-teach.slip-other-bit", Change: func(e *expr.Expr) *expr.Expr {
		if e.Op != tally {
			return nil
		}
		bit, _ := constants(e)
		return bitsIn(e.Args[0], 1-bit)
	}}
	opposite := search.Misreading{Mistake: "exam-negation", Why: "exam/13-teach.slip-negation", Change: func(e *expr.Expr) *expr.Expr {
		return map[bool]*expr.Expr{true: expr.Negation(e)}[e.Equals(q.Test)]
	}}
	for _, misreading := range append([]search.Misreading{opposite, otherBit}, search.Misreadings...) {
		for _, mistaken.Test = range misreading.Variants(q.Test) {
			add(misreading.Mistake, task.Say(misreading.Why, nil), mistaken)
		}
	}
	return slips[:min(len(slips), 30)]
}

func (c counting) facts() task.Args {
	args := exam.With(c.subnet.args(), c.question.args())
	var choices, shares []int64
	scan := newScanner(context.Background(), c.Test, slipWork)
	if byOnes(c.Test) {
		for k, share := range scan.shares(c.subnet) {
			if share > 0 {
				choices, shares = append(choices, int64(k)), append(shares, share)
			}
		}
	}
	var rows []task.Note
	for i, k := range choices {
		ones := k + int64(c.first().ones())
		rows = append(rows, task.Say("exam/13-teach.binomial", task.Args{"Free": c.free(), "K": k, "Ones": ones, "Zeros": addressBits - ones, "Count": shares[i]}))
	}
	var all int64
	for _, share := range shares {
		all += share
	}
	return exam.With(args, task.Args{
		"ByOnes": byOnes(c.Test), "Choices": choices, "Rows": rows, "Shares": shares, "Dropped": max(all-c.answer, 0),
		"FirstPasses": scan.passes(c.first()), "LastPasses": scan.passes(c.last()), "Answer": c.answer,
	})
}

func (c counting) say(key string) task.Note { return task.Say(key, c.facts()) }
func (c counting) Asks() task.Note          { return task.Say("exam/13-read.asks-count", c.question.args()) }
func (c counting) Answer() string           { return fmt.Sprint(c.answer) }

func (c counting) Solve(ctx context.Context) (exam.Worked, error) {
	scan := newScanner(ctx, c.Test, maxWork)
	c.answer = scan.count(c.subnet, c.Hosts)
	return c, scan.err
}

func (c counting) recount(q question) string {
	scan := newScanner(context.Background(), q.Test, slipWork)
	if count := scan.count(c.subnet, q.Hosts); scan.err == nil {
		return fmt.Sprint(count)
	}
	return ""
}

func (c counting) Refute(given []*big.Int) []task.Note {
	if given[0].Cmp(big.NewInt(c.size())) <= 0 {
		return nil
	}
	return []task.Note{c.say("exam/13-teach.more-than-all")}
}

func (c counting) Slips() []exam.Slip {
	slips := c.slips(c.recount)
	if freeOnly := c.question; c.Test != nil {
		fixed := int64(c.first().ones())
		freeOnly.Test = c.Test.Replace(allOnes, expr.Sub.Of(allOnes, expr.Num(fixed))).Replace(allZeros, expr.Sub.Of(allZeros, expr.Num(int64(c.prefix)-fixed)))
		slips = slices.Insert(slips, 1, exam.Slip{
			Mistake: "13-fixed-bits", Why: task.Say("exam/13-teach.slip-fixed-bits", nil), Answer: func() string { return c.recount(freeOnly) },
		})
	}
	return slips
}

func (c counting) Hints() []task.Hint {
	hints := []task.Hint{{Note: c.say("exam/13-teach.idea-count")}, c.freeBitsQuestion()}
	if c.Test != nil && byOnes(c.Test) {
		hints = append(hints, task.Hint{
			Note: c.say("exam/13-teach.hint-fixed"), Expect: []int64{int64(c.first().ones())}, Because: c.say("exam/13-teach.fixed"),
		})
	}
	return append(hints, task.Hint{Note: c.say("exam/13-teach.method-count")}, task.Hint{Note: c.say("exam/13-teach.answer-count")})
}

func (c counting) Steps() []task.Step {
	steps := c.firstSteps(c.say("exam/13-teach.idea-count"))
	method := task.Step{Note: c.say("exam/13-teach.method-count")}
	if c.Test != nil && byOnes(c.Test) {
		method.Simpler = task.Say("exam/13-teach.simpler-binomial", nil)
		steps = append(steps, task.Step{Note: c.say("exam/13-teach.fixed"), Simpler: task.Say("exam/13-teach.simpler-binary", nil)})
	}
	steps = append(steps, method)
	if program, err := c.Program(); err == nil && !byOnes(c.Test) {
		steps = append(steps, task.Step{Note: program})
	}
	return append(steps, task.Step{Note: c.say("exam/13-teach.answer-count"), Simpler: method.Simpler})
}

func (c counting) Checkpoints() []task.Note {
	return []task.Note{c.say("exam/13-teach.checkpoint"), c.say("exam/13-teach.fixed")}
}

// Sample asks the same of the network's last sixteen addresses.
func (c counting) Sample() *task.Sample {
	small := counting{subnet: subnet{c.last() &^ 15, 28}, question: c.question}
	if answer := small.recount(c.question); c.free() > 4 && answer != c.Answer() {
		return &task.Sample{Note: task.Say("exam/13-teach.sample", exam.With(small.subnet.args(), task.Args{"Answer": answer}))}
	}
	return nil
}

func (c counting) Program() (task.Note, error) {
	switch {
	case c.free() > 16 && byOnes(c.Test):
		return c.say("exam/13-code.count-binomials"), nil
	case c.size() <= pythonAddresses:
		return c.say("exam/13-code.count"), nil
	}
	return task.Note{}, task.Refuse("exam/check.slow-program", nil)
}

// byProgram explains a program. The method is offered only if there is one.
func byProgram(w exam.Worked, conclusion task.Note) []task.Step {
	program, _ := w.Program()
	return exam.Steps(task.Say("exam/13-code.tools", nil), program, conclusion)
}

func (c counting) ProgramSteps() []task.Step { return byProgram(c, c.say("exam/13-code.answer")) }
