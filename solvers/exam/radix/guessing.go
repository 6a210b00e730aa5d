package radix

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxGuessBits bounds a value that is printed, and computed for every digit.
const maxGuessBits = 600

// guessing is a task in which x is a digit of some numerals, chosen to make an
// expression a multiple of the modulus.
type guessing struct {
	expression *expression
	modulus    int64
	low        int64
	// pick is not set if only one digit is said to fit.
	pick exam.Extreme
	// The answer is the value of reported, divided by divisor.
	reported *expression
	divisor  int64

	// Solve sets the expression's remainder for each digit, and the digit picked.
	remainders []int64
	x          int64
}

// digitCount is the least base in which x is a digit.
func (g guessing) digitCount() int64 {
	count := int64(maxBase)
	for _, numeral := range g.expression.numerals() {
		if hasDigitX(numeral) {
			count = min(count, numeral.base)
		}
	}
	return count
}

func (g guessing) facts() task.Args {
	return task.Args{
		"Expression": g.expression.String(), "Modulus": g.modulus, "Low": g.low, "Top": g.digitCount() - 1, "Base": g.digitCount(),
		"Picks": g.pick != 0, "Greatest": g.pick == exam.Greatest, "Divisor": g.divisor, "X": g.x,
		"Reported": task.Say("exam/14-read.reported", task.Args{
			"Divisor": g.divisor, "Whole": g.reported == g.expression, "Other": g.reported.String(),
		}),
	}
}

func (g guessing) Restate() []task.Note {
	return []task.Note{task.Say("exam/14-read.numerals", g.facts())}
}

func (g guessing) Asks() task.Note     { return task.Say("exam/14-read.asks-digit", g.facts()) }
func (g guessing) Fingerprint() string { return exam.Digest(g.expression.String(), g.low) }
func (guessing) Form() task.Note       { return task.Say("exam/check.one-number", nil) }

func (g guessing) Solve(ctx context.Context) (exam.Worked, error) {
	for x := range g.digitCount() {
		value, err := g.expression.value(x)
		if err != nil {
			return nil, err
		}
		if value.BitLen() > maxGuessBits {
			return nil, task.Refuse("exam/14-read.too-large", task.Args{"Bits": maxGuessBits})
		}
		g.remainders = append(g.remainders, value.Mod(value, big.NewInt(g.modulus)).Int64())
	}
	fitting := g.fitting()
	if len(fitting) == 0 || g.pick == 0 && len(fitting) > 1 {
		return nil, task.Refuse("exam/14-read.no-digit", task.Args{"Several": len(fitting) > 0})
	}
	g.x = fitting[0]
	leads := func(e *expression) bool {
		return hasDigitX(e) && len(e.digits) > 1 && strings.HasPrefix(e.digits, unknown)
	}
	if g.x == 0 && g.expression.has(leads) {
		return nil, &task.Refusal{Reason: task.Say("exam/14-read.leading-zero", nil), Offers: []task.Offer{
			{Label: task.Say("exam/14-read.offer-nonzero", nil), Text: task.Say("exam/14-read.text-nonzero", nil)},
		}}
	}
	if g.Answer() == "" {
		return nil, task.Refuse("exam/14-read.inexact", g.facts())
	}
	return g, ctx.Err()
}

// order lists the digits from the end at which the wanted one lies.
func (g guessing) order() []int64 {
	var digits []int64
	for x := g.low; x < g.digitCount(); x++ {
		digits = append(digits, x)
	}
	if g.pick == exam.Greatest {
		slices.Reverse(digits)
	}
	return digits
}

func (g guessing) fitting() []int64 {
	return slices.DeleteFunc(g.order(), func(x int64) bool { return g.remainders[x] != 0 })
}

func (g guessing) Answer() string { return g.answerAt(g.x) }

// answerAt is empty if the quotient is not whole.
func (g guessing) answerAt(x int64) string {
	value, err := g.reported.value(x)
	if err != nil || value.BitLen() > maxGuessBits {
		return ""
	}
	if _, rest := value.QuoRem(value, big.NewInt(g.divisor), new(big.Int)); rest.Sign() != 0 {
		return ""
	}
	return value.String()
}

func (g guessing) Slips() []exam.Slip {
	slip := func(mistake, key string, change func(*guessing)) exam.Slip {
		return exam.Slip{Mistake: mistake, Why: task.Say(key, g.facts()), Answer: func() string {
			mistaken := g
			change(&mistaken)
			return mistaken.Answer()
		}}
	}
	fitting := g.fitting()
	decimal := max(slices.IndexFunc(fitting, func(x int64) bool { return x < 10 }), 0)
	return []exam.Slip{
		slip("exam-extreme", "exam/check.extreme", func(m *guessing) { m.x = fitting[len(fitting)-1] }),
		slip("14-letters", "exam/14-teach.slip-letters", func(m *guessing) { m.x = fitting[decimal] }),
		slip("exam-form", "exam/14-teach.slip-reported", func(m *guessing) { m.reported, m.divisor = &expression{digits: unknown}, 1 }),
		slip("exam-form", "exam/14-teach.slip-reported", func(m *guessing) { m.reported, m.divisor = m.expression, 1 }),
	}
}

// valueAt has been computed once already, by Solve.
func (g guessing) valueAt(x int64) *big.Int {
	value, _ := g.expression.value(x)
	return value
}

// expansion writes a sum of numerals as A + B·x. It is empty for a product.
func (g guessing) expansion() task.Note {
	var rows []string
	for _, t := range g.expression.terms() {
		if t.operator != 0 || len(rows) == linesShown {
			return task.Note{}
		}
		rows = append(rows, fmt.Sprintf("%s = %s", t, linear(t.numeralValue(0), t.numeralValue(1))))
	}
	modulus := big.NewInt(g.modulus)
	slope := new(big.Int).Sub(g.valueAt(1), g.valueAt(0))
	return task.Say("exam/14-teach.expansion", exam.With(g.facts(), task.Args{
		"Rows": rows, "Total": linear(g.valueAt(0), g.valueAt(1)), "Rest": g.remainders[0], "Slope": slope.Mod(slope, modulus).String(),
	}))
}

// linear writes the line that has two values at 0 and 1.
func linear(atZero, atOne *big.Int) string {
	switch slope := new(big.Int).Sub(atOne, atZero); slope.Sign() {
	case 0:
		return atZero.String()
	case 1:
		return fmt.Sprintf("%s + %s·x", atZero, slope)
	default:
		return fmt.Sprintf("%s − %s·x", atZero, slope.Neg(slope))
	}
}

func (g guessing) trials() task.Note {
	tried := g.order()
	tried = tried[:slices.Index(tried, g.x)+1]
	var rows []string
	for i, x := range tried {
		switch {
		case len(tried) <= linesShown || i < linesShown/2 || i > len(tried)-linesShown/2:
			rows = append(rows, fmt.Sprintf("x = %d: %d", x, g.remainders[x]))
		case i == linesShown/2:
			rows = append(rows, "…")
		}
	}
	return task.Say("exam/14-teach.trials", exam.With(g.facts(), task.Args{"Rows": rows}))
}

func (g guessing) conclusion() task.Note {
	return task.Say("exam/14-teach.answer-digit", exam.With(g.facts(), task.Args{"Value": g.valueAt(g.x).String(), "Answer": g.Answer()}))
}

func (g guessing) Hints() []task.Hint {
	// The trial digit is not the one sought, unless every digit fits.
	x := int64(max(slices.IndexFunc(g.remainders, func(remainder int64) bool { return remainder != 0 }), 0))
	trial := exam.With(g.facts(), task.Args{"X": x, "Value": g.valueAt(x).String(), "Rest": g.remainders[x]})
	hints := []task.Hint{
		{Note: task.Say("exam/14-teach.idea-digit", g.facts())},
		{
			Note: task.Say("exam/14-teach.hint-remainder", trial), Expect: []int64{g.remainders[x]},
			Because: task.Say("exam/14-teach.because-remainder", trial),
		},
	}
	if expansion := g.expansion(); expansion.Key != "" {
		hints = append(hints, task.Hint{Note: expansion})
	}
	return append(hints, task.Hint{Note: task.Say("exam/14-teach.hint-order", g.facts())}, task.Hint{Note: g.conclusion()})
}

func (g guessing) Steps() []task.Step {
	notes := []task.Note{task.Say("exam/14-teach.idea-digit", g.facts()), g.expansion(), g.trials(), g.conclusion()}
	return exam.Steps(slices.DeleteFunc(notes, func(note task.Note) bool { return note.Key == "" })...)
}

func (g guessing) Program() (task.Note, error) {
	listed := g.expression.needsLists() || g.reported.needsLists() || g.expression.has(isVariable) || g.reported.has(isVariable)
	args := exam.With(g.facts(), task.Args{
		"Lists": listed, "Number": task.Say("exam/14-code.number", nil), "Alphabet": "", "Python": g.expression.python(listed), "Result": "value",
	})
	if !listed {
		args["Alphabet"] = alphabet[g.low:g.digitCount()]
	}
	if g.reported != g.expression {
		args["Result"] = g.reported.python(listed)
	}
	return task.Say("exam/14-code.digit", args), nil
}
