package radix

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxBound is the greatest bound on x, far below any overflow.
const maxBound = 1e18

// Solver reads task 14.
type Solver struct{ exam.Number }

// New returns the solver.
func New() Solver { return Solver{14} }

var reader = exam.NewReader(classes, phrases)

type facts struct {
	parsed map[string]*expression
	// formula is as written, and factor a second numeral named beside it.
	formula, factor exam.Slot[string]
	base            exam.Slot[int64]
	bases           []int64
	// The bounds on x. It is a digit if isDigit is set.
	lows, highs []int64
	isDigit     bool
	reported    exam.Match
	reports     bool
	// figureWanted is set if the answer is said to be a count or a sum, and so not x.
	figureWanted bool
	// countWanted is set if it is said to be a count of digits, and counts if that is the question.
	countWanted, counts bool
	// powersKept is the student's word that no exponent was flattened.
	powersKept bool
	// asked and told hold the words of the question and of what to report, so
	// that a second one is a conflict.
	asked, told exam.Slot[string]
	// pose makes the problem, once the whole statement has been read.
	pose func(*expression) (exam.Problem, error)
}

// Read accounts for every word of a statement.
func (s Solver) Read(in task.Input) (task.Task, error) {
	f := facts{parsed: map[string]*expression{}}
	var first *expression
	err := reader.Read(in.Text, func(text string) []exam.Literal {
		found := findFormulas(text, f.parsed)
		if len(found) > 0 {
			first = f.parsed[text[found[0].Start:found[0].End]]
		}
		return found
	}, &f)
	switch {
	case first != nil && !first.has(isPower) && !first.has(isBased) && !first.has(hasDigitX):
		return nil, task.Refuse("exam/14-read.flattened", task.Args{"Expression": first.String()})
	case err != nil && first != nil:
		return nil, exam.Understood(err, []task.Note{task.Say("exam/14-read.expression", task.Args{"Expression": first.String()})})
	case err != nil:
		return nil, err
	case !f.formula.Filled:
		return nil, task.Refuse("exam/14-read.no-formula", nil)
	case f.pose == nil:
		return nil, exam.NoQuestion(nil)
	case f.countWanted && !f.counts:
		return nil, mixed()
	}
	e := f.parsed[f.formula.Value]
	problem, err := f.pose(e)
	var remarks []task.Note
	if err == nil && !f.powersKept {
		remarks, err = checkFlattened(e, f.base.Value, lifted(in))
	}
	if err != nil {
		return nil, err
	}
	return s.Task(exam.Remarked(problem, remarks)), nil
}

// gather takes the formula, the base and the bounds from any phrase.
func (f *facts) gather(m exam.Match) {
	for _, part := range m.Parts {
		switch part.Name {
		case "formula":
			f.formula.Fill(part, part.Raw())
		case "factor":
			f.factor.Fill(part, part.Raw())
		case "base":
			f.base.Fill(part, part.Int())
		case "baseword":
			f.base.Fill(part, 2+part.Stem(baseStems))
		case "bases":
			f.bases = append(f.bases, part.Int())
		case "positive", "notzero":
			f.lows = append(f.lows, 1)
		case "width":
			least := int64(math.Pow10(1 + int(part.Stem(widthStems))))
			f.lows, f.highs = append(f.lows, least), append(f.highs, 10*least-1)
		case "nonnegative":
			f.lows = append(f.lows, 0)
		case "from":
			if f.lows = append(f.lows, part.Int()); m.Has("open") {
				f.lows = append(f.lows, part.Int()+1)
			}
		case "to":
			f.highs = append(f.highs, part.Int())
		case "bound":
			f.bound(part)
		}
	}
}

// writtenLater names the base of a value given before. After the question it would be the answer's base.
func (f *facts) writtenLater(m exam.Match) {
	if f.gather(m); f.asked.Filled {
		m.Reject()
	}
}

func (f *facts) bound(m exam.Match) {
	said := m.Condition()
	if m.Has("formula") {
		e := f.parsed[m.Get("formula").Raw()]
		if e.has(mentionsX) || e.checkDigits() != nil {
			m.Reject()
			return
		}
		value, err := e.value(0)
		if err != nil || !value.IsInt64() || value.Int64() > maxBound || value.Sign() < 0 {
			m.Fail(task.Refuse("exam/14-read.too-many", task.Args{"Limit": maxTries}))
			return
		}
		said.N = value.Int64()
	}
	switch said.Relation {
	case exam.AtMost:
		f.highs = append(f.highs, said.N)
	case exam.Less:
		f.highs = append(f.highs, said.N-1)
	case exam.AtLeast:
		f.lows = append(f.lows, said.N)
	case exam.Greater:
		f.lows = append(f.lows, said.N+1)
	default:
		m.Reject()
	}
}

func readTally(m exam.Match) (t tally) {
	is := func(relation exam.Relation, digit int64) {
		t.conditions = append(t.conditions, exam.Condition{Relation: relation, N: digit})
	}
	for _, part := range m.Parts {
		switch part.Name {
		case "summed":
			t.gathering = summed
		case "name":
			is(exam.Equal, part.Stem(digitStems))
		case "digit":
			is(exam.Equal, part.Int())
		case "letter":
			p := parser{text: part.Raw()}
			if letter := p.digits(false); len(letter) == 1 && strings.Contains(alphabet[10:], letter) {
				is(exam.Equal, int64(strings.Index(alphabet, letter)))
			} else {
				part.Reject()
			}
		case "lowest":
			is(exam.AtLeast, part.Int())
		case "highest":
			is(exam.AtMost, part.Int())
		case "nonzero", "except":
			is(exam.Unequal, part.Int())
		case "test":
			if c := part.Condition(); c.N > 0 || !c.Relation.Divides() {
				is(c.Relation, c.N)
			} else {
				part.Reject()
			}
		}
	}
	// «Чётные разряды» may be the places, not the digits in them.
	if test := m.Get("test"); m.Has("places") && (test.Has("even") || test.Has("odd")) && !m.Says("значением", "значение", "значениями") {
		m.Reject()
	}
	if m.Has("distinct") {
		if t.gathering == summed {
			m.Reject()
		}
		t.gathering = distinct
	}
	return t
}

// written checks what the questions about a notation's digits have in common.
func (f *facts) written(e *expression, t tally) (written, error) {
	switch {
	case !f.base.Filled:
		return written{}, task.Refuse("exam/14-read.no-base", nil)
	case f.base.Value < 2 || f.base.Value > maxBase:
		return written{}, badBase()
	case e.has(hasDigitX) || f.isDigit || f.factor.Filled || len(f.bases) > 0 || f.reports && !f.reported.Has("itself"):
		return written{}, mixed()
	case !slices.ContainsFunc(t.weights(f.base.Value), func(weight int64) bool { return weight > 0 }):
		return written{}, task.Refuse("exam/14-read.no-such-digit", task.Args{"Base": f.base.Value})
	}
	return written{e, f.base.Value, t}, e.checkDigits()
}

func bothExtremes(m exam.Match) bool { return m.Has("least") && m.Has("greatest") }

func mixed() error { return task.Refuse("exam/14-read.mixed", nil) }

func (f *facts) askTally(m exam.Match) {
	f.gather(m)
	f.asked.Fill(m, m.Raw())
	t := readTally(m)
	f.counts = t.gathering != summed
	f.pose = func(e *expression) (exam.Problem, error) {
		// After a question about a sum, «эту сумму» is that of the digits.
		if said := f.reported.Tokens(); t.gathering == summed && len(said) == 2 && said[1].Is("сумму") {
			f.reports = false
		}
		if e.has(isVariable) || f.reports || len(f.lows)+len(f.highs) > 0 {
			return nil, mixed()
		}
		w, err := f.written(e, t)
		return counting{written: w}, err
	}
}

func (f *facts) askX(m exam.Match) {
	f.gather(m)
	f.asked.Fill(m, m.Raw())
	t := readTally(m)
	s := searching{pick: m.Extreme(), best: m.Get("best").Extreme(), goal: m.Get("goal").Condition()}
	if t.gathering == distinct || bothExtremes(m) || s.pick == 0 && !m.Has("figure") || s.goal.Relation.Divides() && s.goal.N == 0 {
		m.Reject()
	}
	f.pose = func(e *expression) (problem exam.Problem, err error) {
		if s.written, err = f.written(e, t); err != nil {
			return nil, err
		}
		summands := e.terms()
		variable := slices.DeleteFunc(slices.Clone(summands), func(t term) bool { return !t.has(isVariable) })
		switch {
		case len(variable) != 1 || !isVariable(variable[0].expression) || len(summands) == 1:
			return nil, task.Refuse("exam/14-read.not-summand", nil)
		case len(f.lows) == 0:
			return nil, task.Refuse("exam/14-read.no-range", nil)
		case f.reports && s.pick == 0, f.figureWanted && s.pick != 0:
			return nil, mixed()
		}
		s.step, s.low, s.high = 1, slices.Max(f.lows), slices.Min(append(f.highs, endless))
		if variable[0].negative {
			s.step = -1
		}
		if s.low < 0 || s.high < s.low {
			return nil, task.Refuse("exam/14-read.no-x", nil)
		}
		return s, nil
	}
}

func (f *facts) digitNamed(m exam.Match) {
	f.gather(m)
	f.isDigit = true
}

func (f *facts) report(m exam.Match) {
	f.told.Fill(m, m.Raw())
	f.reported, f.reports = m.Get("reported"), true
	// «Найденное значение» alone may be that of x.
	if said := f.reported; said.Has("whole") && len(said.Tokens()) == 2 && said.Says("значение", "число") && !said.Says("выражения") {
		said.Reject()
	}
}

func (f *facts) askDigit(m exam.Match) {
	f.gather(m)
	f.asked.Fill(m, m.Raw())
	multiple := m.Get("multiple").Condition()
	if multiple.Relation != exam.Multiple || multiple.N == 0 || bothExtremes(m) {
		m.Reject()
	}
	f.pose = func(e *expression) (exam.Problem, error) {
		if (m.Has("product") || m.Has("added")) != f.factor.Filled || len(f.highs) > 0 {
			return nil, mixed()
		}
		if f.factor.Filled {
			if e = (&expression{operator: '*', left: e, right: f.parsed[f.factor.Value]}); m.Has("added") {
				e.operator = '+'
			}
		}
		if !e.has(hasDigitX) || e.has(isPower) {
			return nil, mixed()
		}
		if err := f.settleBases(e); err != nil {
			return nil, err
		}
		g := guessing{expression: e, modulus: multiple.N, low: slices.Max(append(f.lows, 0)), pick: m.Extreme(), reported: e, divisor: 1}
		return g.reporting(f)
	}
}

// reporting sets what goes in the answer.
func (g guessing) reporting(f *facts) (guessing, error) {
	switch m := f.reported; {
	case !f.reports:
		return g, &task.Refusal{Reason: task.Say("exam/14-read.no-report", nil), Missing: task.MissingEnd, Understood: g.Restate()}
	case f.figureWanted && !m.Has("whole"):
		return g, mixed()
	case m.Has("divisor"):
		if g.divisor = m.Get("divisor").Int(); g.divisor == 0 {
			return g, mixed()
		}
	case m.Has("itself"):
		g.reported = &expression{digits: unknown}
	case m.Has("other"):
		g.reported = f.parsed[m.Get("other").Raw()]
		if g.reported.operator != 0 || g.reported.base < g.digitCount() {
			return g, mixed()
		}
	}
	return g, g.reported.checkDigits()
}

// settleBases gives each numeral its base. In plain text a base is glued to the
// numeral's end, and the prose tells how much of the end it is.
func (f *facts) settleBases(e *expression) error {
	numerals := e.numerals()
	if !e.has(isBased) {
		if !f.base.Filled || e.has(isVariable) {
			return task.Refuse("exam/14-read.no-base", nil)
		}
		suffix, glued := fmt.Sprint(f.base.Value), 0
		for _, numeral := range numerals {
			if len(numeral.digits) > len(suffix) && strings.HasSuffix(numeral.digits, suffix) {
				glued++
			}
		}
		if glued > 0 && (glued < len(numerals) || glued == 1) {
			return task.Refuse("exam/14-read.glued-base", task.Args{"Base": f.base.Value})
		}
		for _, numeral := range numerals {
			numeral.digits, numeral.base = strings.TrimSuffix(numeral.digits, suffix), f.base.Value
		}
	}
	for _, numeral := range numerals {
		if numeral.base == 0 || f.base.Filled && numeral.base != f.base.Value || len(f.bases) > 0 && !slices.Contains(f.bases, numeral.base) {
			return task.Refuse("exam/14-read.base-differs", task.Args{"Numeral": numeral.String()})
		}
	}
	return e.checkDigits()
}
