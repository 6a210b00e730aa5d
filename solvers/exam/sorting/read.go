package sorting

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const number exam.Number = 26

// Solver reads task 26, and makes it up.
type Solver struct {
	exam.Number
	readers map[*family]exam.Reader[facts]
}

// New gives the solver.
func New() Solver { return solver }

var solver = func() Solver {
	s := Solver{number, map[*family]exam.Reader[facts]{}}
	for _, f := range families {
		s.readers[f] = exam.NewSolver(number, sentence, f.assemble, frame, f.wording)
	}
	return s
}()

// keyUnderTable is an answer right under the example's numbers, which russian.Clean would cut off as the task's key.
var keyUnderTable = regexp.MustCompile(`(?s)^(.*(?i:пример).*\d\s+Ответ):\s*(\d+)[ \t]+(\d+)`)

// Read takes an answer under the example's table for the example's, unless it is the answer for the file.
func (s Solver) Read(in task.Input) (task.Task, error) {
	found := keyUnderTable.FindStringSubmatch(in.Text)
	if found == nil {
		return s.read(in)
	}
	kept := in
	kept.Text = found[1] + "," + in.Text[len(found[1])+1:]
	read, mismatch := s.read(kept)
	if refusal, ok := errors.AsType[*task.Refusal](mismatch); !ok || refusal.Missing != task.MissingNothing {
		return read, mismatch
	}
	read, err := s.read(in)
	if err != nil {
		return nil, err
	}
	if solved, err := read.Solve(context.Background()); err != nil || solved.Answers()[0].Value != found[2]+" "+found[3] {
		return nil, mismatch
	}
	return read, nil
}

// read tries the families, the likeliest first. Only one that accounts for every word may answer.
func (s Solver) read(in task.Input) (task.Task, error) {
	alike, resembles := byLikeness(in.Text)
	var closest *task.Refusal
	for _, f := range alike {
		read, err := s.readers[f].Read(in)
		refusal, refused := errors.AsType[*task.Refusal](err)
		if !refused || refusal.Missing != task.MissingNothing {
			return read, err
		}
		if closest == nil || unreadBytes(refusal) < unreadBytes(closest) {
			closest = refusal
		}
	}
	if 2*unreadBytes(closest) > len(in.Text) {
		closest = task.Refuse("exam/26-read.new-story", nil)
	}
	if !resembles {
		return nil, closest
	}
	return nil, alike[0].suggest(*closest)
}

func unreadBytes(refusal *task.Refusal) (size int) {
	for _, span := range refusal.Unread {
		size += span.End - span.Start
	}
	return size
}

// byLikeness sorts the families by their cues in a text, and tells whether the first has enough of them.
func byLikeness(text string) ([]*family, bool) {
	const enough, mostOfOne = 2, 3
	text = strings.ReplaceAll(strings.ToLower(text[:min(len(text), 4*exam.MaxStatement)]), "ё", "е")
	score := map[*family]int{}
	for _, f := range families {
		for cue := range strings.FieldsSeq(f.cues) {
			score[f] += min(strings.Count(text, cue), mostOfOne)
		}
	}
	alike := slices.Clone(families)
	slices.SortStableFunc(alike, func(a, b *family) int { return score[b] - score[a] })
	return alike, score[alike[0]] >= enough
}

// suggest adds the family's method to a refusal, and offers a small task of it.
func (f *family) suggest(refusal task.Refusal) *task.Refusal {
	args := task.Args{"Reason": refusal.Reason, "Title": f.say("title", nil), "Idea": f.say("idea", nil)}
	refusal.Reason = task.Say("exam/26-read.resembles", args)
	dice := exam.Dice(task.Order{})
	if w, ok := f.practice(dice).redraft(dice, handSize, nil); ok {
		w.own = true
		text := task.Say("exam/read.lines", task.Args{"Lines": append(w.Restate(), w.Asks())})
		refusal.Offers = []task.Offer{{Label: task.Say("exam/26-read.offer", nil), Text: text, Replaces: true}}
	}
	return &refusal
}

func (f *family) assemble(said facts) (exam.Problem, error) {
	p := problem{family: f, header: said.Header, columns: said.Columns}
	for _, name := range said.Asked {
		if !slices.Contains(p.asked, name) {
			p.asked = append(p.asked, name)
		}
	}
	if said.Written != nil {
		p.asked = *said.Written
	}
	switch {
	case p.asked == nil:
		return nil, exam.NoQuestion(nil)
	case p.header == nil || p.columns == nil:
		return nil, &task.Refusal{Reason: task.Say("exam/26-read.no-layout", nil), Missing: task.MissingEnd}
	case len(p.asked) != 2 || p.asked[0] == p.asked[1] || !p.hasSoundLayout():
		return nil, grammar.ErrNoSense
	case !within(said.Asked, p.asked) || !within(p.asked, said.Defined):
		return nil, grammar.ErrNoSense
	}
	var err error
	if p.rules, err = p.settle(said.Rules); err != nil {
		return nil, err
	}
	if said.Own != nil {
		if p.data, err = p.split(*said.Own); err != nil {
			return nil, err
		}
		p.own = true
	}
	var fitting []exam.Problem
	var mismatch error
	for _, sense := range p.senses() {
		if err := sense.check(said.Example); err != nil {
			mismatch = cmp.Or(mismatch, err)
		} else {
			fitting = append(fitting, sense)
		}
	}
	if len(fitting) == 0 {
		return nil, mismatch
	}
	return exam.Either(fitting...), nil
}

func within(some, all []term) bool {
	return !slices.ContainsFunc(some, func(t term) bool { return !slices.Contains(all, t) })
}

// hasSoundLayout wants the family's columns in any order, and in the header only rules and the count.
func (p problem) hasSoundLayout() bool {
	f := p.family
	distinct := func(terms []term) bool {
		runs := slices.Compact(slices.Clone(terms))
		return len(slices.Compact(slices.Sorted(slices.Values(runs)))) == len(runs)
	}
	for _, name := range slices.Concat(p.header, p.columns) {
		if times(p.header, name)+times(p.columns, name) > 1 && times(f.header, name)+times(f.columns, name) < 2 {
			return false
		}
	}
	return within(p.columns, f.columns) && within(f.columns, p.columns) && distinct(p.columns) && distinct(p.header) &&
		slices.Contains(p.header, total) && within(p.header, slices.Concat(f.header, f.needs, f.optional)) &&
		times(p.header, cost) == times(p.columns, reply)
}

func times(terms []term, name term) int {
	return len(terms) - len(slices.DeleteFunc(slices.Clone(terms), func(t term) bool { return t == name }))
}

// settle gives each rule one value, from the statement or from the header.
func (p problem) settle(stated []fact) (rules, error) {
	r := rules{}
	for _, name := range p.header {
		if name != total && name != cost {
			r[name] = fromFile
		}
	}
	for _, f := range stated {
		if known, ok := r[f.Name]; ok && known != f.Value || !ok && f.Value == fromFile {
			return nil, grammar.ErrNoSense
		}
		r[f.Name] = f.Value
	}
	for _, name := range p.family.needs {
		if _, ok := r[name]; !ok {
			return nil, task.Refuse("exam/26-read.no-rule", task.Args{"Rule": p.family.say(name, nil)})
		}
	}
	for _, name := range p.family.optional {
		r[name] += 0
	}
	return r, nil
}

// senses has both values of each rule that is left open.
func (p problem) senses() []problem {
	all := []problem{p}
	for _, name := range p.family.open {
		if _, stated := p.rules[name]; stated {
			continue
		}
		var both []problem
		for _, each := range all {
			both = append(both, each.with(name, 0), each.with(name, 1))
		}
		all = both
	}
	return all
}

func (p problem) with(name term, value int64) problem {
	p.rules = maps.Clone(p.rules)
	p.rules[name] = value
	return p
}

// check solves the statement's example, and compares all that the statement says of its result.
func (p problem) check(e *example) error {
	if e == nil {
		return nil
	}
	var err error
	if p.data, err = p.split(e.Numbers); err != nil {
		return err
	}
	if e.Answer != nil && len(e.Answer) != len(p.asked) {
		return grammar.ErrNoSense
	}
	var claims []fact
	for i, n := range e.Answer {
		claims = append(claims, fact{p.asked[i], n})
	}
	for _, f := range e.Facts {
		switch at := slices.Index(p.header, f.Name); {
		case slices.Contains(p.family.quantities, f.Name):
			claims = append(claims, f)
		case at < 0:
			p = p.with(f.Name, f.Value)
		case p.data.header[at] != f.Value:
			return grammar.ErrNoSense
		}
	}
	got, err := p.run()
	for _, claim := range claims {
		if n, ok := got.values[claim.Name]; err != nil || !ok || n != claim.Value {
			return task.Refuse("exam/26-read.example", task.Args{
				"What": p.family.say(claim.Name, p.storyArgs()), "Stated": claim.Value, "Got": n, "Found": ok,
			})
		}
	}
	return nil
}
