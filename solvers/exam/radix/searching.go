package radix

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	// maxTries bounds the values of x that are tried.
	maxTries = 5_000_000
	endless  = math.MaxInt64
	// Python divides about so many machine words, and tries so many values of x
	// on their last digits alone, in a second.
	pythonWords, pythonTries = 60_000_000, 300_000
)

// searching is a task in which x is added to or taken from a large number.
type searching struct {
	written
	// step is the sign with which x enters.
	step      int64
	low, high int64
	// The figure must reach its best or, if that is not set, meet the goal.
	best exam.Extreme
	goal exam.Condition
	// pick chooses among such values of x. Without it the best figure is asked for.
	pick exam.Extreme

	// Solve sets the value at x = 0, the x that was picked, and its figure.
	constant  *big.Int
	x, figure int64
}

func (s searching) facts() task.Args {
	return exam.With(s.written.facts(), task.Args{
		"Low": s.low, "High": s.high, "Endless": s.high == endless, "Subtracted": s.step < 0,
		"Best": s.best != 0, "Most": s.best == exam.Greatest, "Goal": s.goal.Note(), "Summed": s.tally.gathering == summed,
		"Picks": s.pick != 0, "Greatest": s.pick == exam.Greatest, "X": s.x, "Figure": s.figure, "Answer": s.Answer(),
	})
}

func (s searching) Restate() []task.Note {
	return append(s.written.Restate(), task.Say("exam/14-read.range", s.facts()))
}

func (s searching) Asks() task.Note     { return task.Say("exam/14-read.asks-x", s.facts()) }
func (s searching) Fingerprint() string { return exam.Digest(s.written.Fingerprint(), s.low, s.high) }

func (s searching) valueAt(x int64) *big.Int {
	return new(big.Int).Add(s.constant, big.NewInt(s.step*x))
}

func (s searching) Solve(ctx context.Context) (exam.Worked, error) {
	var err error
	if s.constant, err = s.expression.value(0); err != nil {
		return nil, err
	}
	return s.search(ctx)
}

func (s searching) search(ctx context.Context) (searching, error) {
	stopsEarly := s.best == 0 && s.pick == exam.Least
	last := s.low + min(s.high-s.low, maxTries-1)
	tooMany := task.Refuse("exam/14-read.too-many", task.Args{"Limit": maxTries})
	switch {
	case last < s.high && !stopsEarly:
		return s, tooMany
	case s.valueAt(s.low).Sign() <= 0:
		return s, task.Refuse("exam/14-read.negative", nil)
	}
	counter := newOdometer(notate(s.valueAt(s.low), s.base), s.tally)
	found := false
	for x := s.low; x <= last && (!found || !stopsEarly); x++ {
		if len(counter.digits) == 0 {
			return s, task.Refuse("exam/14-read.negative", nil)
		}
		if x%(1<<16) == 0 && ctx.Err() != nil {
			return s, ctx.Err()
		}
		better := s.goal.Holds(counter.figure)
		if s.best != 0 {
			better = !found || s.best.Beats(counter.figure, s.figure) || counter.figure == s.figure && s.pick == exam.Greatest
		}
		if better {
			s.x, s.figure, found = x, counter.figure, true
		}
		counter.turn(s.step)
	}
	switch {
	case found:
		return s, nil
	case last < s.high:
		return s, tooMany
	}
	return s, task.Refuse("exam/14-read.no-x", nil)
}

// odometer keeps a count or a sum of digits up to date as a number moves by one.
type odometer struct {
	notation
	weights []int64
	figure  int64
}

func newOdometer(n notation, t tally) *odometer { return &odometer{n, t.weights(n.base), t.of(n)} }

func (o *odometer) turn(step int64) {
	for i := 0; ; i++ {
		if i == len(o.digits) {
			o.digits, o.figure = append(o.digits, 0), o.figure+o.weights[0]
		}
		digit := o.digits[i] + step
		carries := digit < 0 || digit == o.base
		if carries {
			digit -= step * o.base
		}
		o.figure += o.weights[digit] - o.weights[o.digits[i]]
		if o.digits[i] = digit; !carries {
			break
		}
	}
	if top := len(o.digits) - 1; o.digits[top] == 0 {
		o.digits, o.figure = o.digits[:top], o.figure-o.weights[0]
	}
}

func (s searching) Answer() string {
	if s.pick == 0 {
		return fmt.Sprint(s.figure)
	}
	return fmt.Sprint(s.x)
}

func (s searching) Refute(given []*big.Int) []task.Note {
	if s.pick == 0 {
		return nil
	}
	x := given[0].Int64()
	if !given[0].IsInt64() || x < s.low || x > s.high || s.valueAt(x).Sign() <= 0 {
		return []task.Note{task.Say("exam/14-teach.out-of-range", s.facts())}
	}
	figure := s.tally.of(notate(s.valueAt(x), s.base))
	fits := s.best == 0 && s.goal.Holds(figure) || s.best != 0 && figure == s.figure
	return []task.Note{task.Say("exam/14-teach.tried-x", exam.With(s.facts(), task.Args{"X": x, "Figure": figure, "Fits": fits}))}
}

func (s searching) Slips() []exam.Slip {
	slip := func(mistake, key string, change func(*searching)) exam.Slip {
		return exam.Slip{Mistake: mistake, Why: task.Say(key, s.facts()), Answer: func() string {
			mistaken := s
			change(&mistaken)
			mistaken, err := mistaken.search(context.Background())
			if err != nil || mistaken.high < mistaken.low {
				return ""
			}
			return mistaken.Answer()
		}}
	}
	return []exam.Slip{
		slip("exam-extreme", "exam/check.extreme", func(m *searching) {
			if m.pick = -m.pick; m.pick == 0 {
				m.best = -m.best
			}
		}),
		slip("14-range", "exam/14-teach.slip-range", func(m *searching) { m.high = max(m.high-1, m.low) }),
		slip("exam-strict", "exam/check.strict", func(m *searching) { m.goal.Relation = m.goal.Relation.Blurred() }),
		slip("exam-form", "exam/14-teach.slip-x-or-figure", func(m *searching) {
			if m.pick = 0; s.pick == 0 {
				m.pick = exam.Least
			}
		}),
	}
}

// reach is the greatest x that has to be tried.
func (s searching) reach() int64 {
	if s.best == 0 && s.pick == exam.Least {
		return s.x
	}
	return s.high
}

func (s searching) width(x int64) int { return len(notate(big.NewInt(x), s.base).digits) }

func (s searching) method() task.Note {
	args := exam.With(s.facts(), task.Args{"Width": 0})
	if s.high != endless {
		args["Width"] = s.width(s.high)
	}
	return task.Say("exam/14-teach.search", args)
}

func (s searching) conclusion() task.Note {
	return task.Say("exam/14-teach.answer-x", exam.With(s.facts(), task.Args{
		"XDigits": notate(big.NewInt(s.x), s.base).String(), "Digits": notate(s.valueAt(s.x), s.base).String(),
	}))
}

func (s searching) Hints() []task.Hint {
	first := notate(s.valueAt(s.low), s.base)
	trial := exam.With(s.facts(), task.Args{"Digits": first.String(), "Figure": s.tally.of(first)})
	return []task.Hint{
		{Note: task.Say("exam/14-teach.idea", s.facts())},
		s.zerosQuestion(),
		{
			Note: task.Say("exam/14-teach.hint-first-x", trial), Expect: []int64{s.tally.of(first)},
			Because: task.Say("exam/14-teach.because-first-x", trial),
		},
		{Note: s.method()},
		{Note: s.conclusion()},
	}
}

func (s searching) Steps() []task.Step {
	whole := notate(s.constant, s.base)
	return exam.Steps(
		task.Say("exam/14-teach.idea", s.facts()),
		s.summands(),
		task.Say("exam/14-teach.total", exam.With(s.facts(), task.Args{"Digits": whole.String(), "Length": len(whole.digits), "Searching": true})),
		s.method(),
		s.conclusion(),
	)
}

// Program converts the whole number for each x if that is quick enough, and
// otherwise only its last digits.
func (s searching) Program() (task.Note, error) {
	tries, width := s.reach()-s.low+1, s.width(s.reach())
	length := int64(len(notate(s.constant, s.base).digits))
	const overhead, wordBits = 25, 30 // of a turn of Python's loop, and of its integers
	plain := tries*length*(overhead+int64(s.constant.BitLen()/wordBits)) <= pythonWords
	if !plain && (tries*int64(width) > 8*pythonTries || tries*int64(s.constant.BitLen()/wordBits) > pythonWords/2 || length <= int64(width)+1) {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	constant := &expression{digits: "0"}
	for i, t := range s.expression.terms() {
		switch {
		case isVariable(t.expression):
		case i == 0:
			constant = t.expression
		case t.negative:
			constant = &expression{operator: '-', left: constant, right: t.expression}
		default:
			constant = &expression{operator: '+', left: constant, right: t.expression}
		}
	}
	return task.Say("exam/14-code.search", exam.With(s.facts(), task.Args{
		"Python": constant.python(true), "Plain": plain, "Width": width, "Count": s.tally.python("digits"),
		"Test": s.goal.Python("k"), "BestOf": s.best.Python(), "PickOf": s.pick.Python(),
	})), nil
}
