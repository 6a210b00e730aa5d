package statement

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// The tests state what they want in a short notation: "+1 *2; total>=50; S 1..; V1 least".

func describeTest(t game.Test) string {
	of := [...]string{"pile", "total", "product", "some", "every", "first", "second", "third", "difference"}[t.Of]
	n := fmt.Sprint(t.N)
	if t.Unknown {
		n = fmt.Sprintf("N%+d", t.N)
	}
	is := [...]string{">=" + n, "<=" + n, "=" + n, fmt.Sprintf("%%%d=%d", t.N, t.Rem), " prime"}[t.Is]
	if t.Not {
		return "!" + of + is
	}
	return of + is
}

func describeTests(prefix string, tests []game.Test) string {
	var b strings.Builder
	for _, t := range tests {
		b.WriteString(prefix + describeTest(t))
	}
	return b.String()
}

func describeMove(m game.Move) string {
	s := [...]string{"+", "-", "*", "square", "+other", "+own", "*any", "pass", "*"}[m.Op]
	if m.N > 0 {
		s += fmt.Sprint(m.N)
	}
	if m.Then != 0 {
		s += fmt.Sprintf("%+d", m.Then)
	}
	if m.UpTo > 0 {
		s += fmt.Sprint("..", m.UpTo)
	}
	if m.Den > 1 {
		s = strings.TrimPrefix(fmt.Sprint(s, "/", m.Den), "*1") + [...]string{"", "down", "up"}[m.Round]
	}
	s += [...]string{"", "@1", "@2", "@3", "@smaller", "@bigger", "@all"}[m.On] + [...]string{"", ":P", ":V"}[m.By]
	return s + describeTests("?", m.If) + describeTests("→", m.Result)
}

func describeMoves(r game.Rules) string {
	var moves []string
	for _, m := range r.Moves {
		moves = append(moves, describeMove(m))
	}
	s := strings.Join(moves, " ") + [...]string{"", " ban-opponents", " ban-own", " ban-both"}[r.Ban]
	if r.MustChange {
		s += " must-change"
	}
	return s
}

func describeEnd(r game.Rules) string {
	s := describeTests(" ", r.End) + describeTests(" wins-if ", r.WinIf)
	for i, set := range []bool{r.LastLoses, r.LosingMoveCounts, r.StuckLoses} {
		if set {
			s += [...]string{" last-loses", " counts", " stuck-loses"}[i]
		}
	}
	return strings.TrimSpace(s)
}

func describeStart(s game.Start) string {
	return wording.StartForm(s) + "; " + wording.Limits(s) + describeTests(" ", s.Only)
}

func describeQuestion(q Question) string {
	if q.Refusal != nil {
		return "refused"
	}
	var parts []string
	for _, c := range q.Conditions {
		s := [...]string{"P", "V", "mayP", "mayV"}[c.Claim] + strings.Replace(fmt.Sprint(c.Moves), "-1", "*", 1)
		if c.Not {
			s = "!" + s
		}
		if c.Without != nil {
			s += fmt.Sprint("-", c.Without)
		}
		parts = append(parts, s)
	}
	r := q.Report
	s := [...]string{"all", "sole", "least", "greatest", "extremes", "some"}[r.Pick]
	if r.N > 1 {
		s += fmt.Sprint(r.N)
	}
	if s += [...]string{"", " count", " sum", " product"}[r.Fold]; r.Descending {
		s += " descending"
	}
	if r.Unspaced {
		s += " unspaced"
	}
	return strings.Join(parts, " ") + " " + s
}

func describeQuestions(s Statement) string {
	var all []string
	for _, q := range s.Questions {
		all = append(all, describeQuestion(q))
	}
	return strings.Join(all, ", ")
}

func describe(s Statement) string {
	start := wording.StartForm(s.Questions[0].Start)
	return strings.Join([]string{describeMoves(s.Rules), describeEnd(s.Rules), start, describeQuestions(s)}, "; ")
}

// refused stands for a near miss, in place of what is wanted.
const refused = "refused"

// wordings are ways to say one thing.
type wordings struct {
	want  string
	texts []string
}

// check puts each wording into the frame's gap, and compares a part of what is read.
func check(t *testing.T, frame string, part func(Statement) string, cases []wordings) {
	t.Helper()
	for _, c := range cases {
		for _, text := range c.texts {
			if got, why := readPart(t, strings.Replace(frame, "…", text, 1), part); got != c.want {
				t.Errorf("%q: got %s, want %s %v", text, got, c.want, why)
			}
		}
	}
}

// readPart describes a part of what is read. Readings that differ in it count as a refusal.
func readPart(t *testing.T, text string, part func(Statement) string) (got string, why any) {
	t.Helper()
	readings, err := Read(text)
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		return refused, refusal.Reason
	} else if err != nil {
		t.Fatal(err)
	}
	for _, other := range readings[1:] {
		if part(other) != part(readings[0]) {
			return refused, part(readings[0]) + " or " + part(other)
		}
	}
	return part(readings[0]), ""
}

// readOne gives a statement's only reading.
func readOne(text string) (Statement, error) {
	readings, err := Read(text)
	if err != nil {
		return Statement{}, err
	}
	if len(readings) > 1 {
		return Statement{}, task.Refuse("ambiguous",
			task.Args{"First": describe(readings[0]), "Second": describe(readings[1])})
	}
	return readings[0], nil
}
