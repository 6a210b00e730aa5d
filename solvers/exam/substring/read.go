// Package substring solves task 24: it finds the longest or the shortest stretch
// of a given form in a file's one line, in time linear in its length.
package substring

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const (
	number exam.Number = 24
	// These bound the memory of a scan, and its work on a character.
	maxCount, maxDivisor, maxLimits, maxWidth = 100_000, 1000, 12, 20
)

// Solver reads task 24, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(number, sentence, assemble, condition.Bases, words, things, questions, windowClauses, patternClauses)}

// choice is a yes or a no that a statement may leave unsaid.
type choice int

const (
	unsaid choice = iota
	yes
	no
)

// senses gives what a choice may mean, the usual meaning first.
func (c choice) senses() []bool {
	if c == unsaid {
		return []bool{false, true}
	}
	return []bool{c == yes}
}

type facts struct {
	// Shortest is unsaid until the question is read.
	Shortest choice
	Examples []example
	// Of is what the question counts: any characters, or those of a class.
	Of class
	// YIs is vowels or consonants.
	YIs class
	// InBlocks and InCharacters say what is counted.
	InBlocks, InCharacters bool
	Window                 windowFacts
	Numbers                numberFacts
	Blocks                 pieces
	// SameBlocks are the blocks as a later sentence repeats them.
	SameBlocks *pieces
	// Ragged and RaggedStart let the last and the first block be incomplete.
	Ragged, RaggedStart bool
}

// The facts of a shape are lists of what each phrase says, since grammar.Merge does not look inside structs.
type (
	windowFacts []windowFact
	numberFacts []numberFact
)

type windowFact struct {
	Limits      []limit
	First, Last pieces
	// Rims are classes that occur only at the ends.
	Rims []rim
	// OneLetter wants all the letters to be the same.
	OneLetter bool
}

type rim struct {
	Class       class
	First, Last bool
}

type numberFact struct {
	Expression, Numeral, IsZero bool
	// Greatest asks for the greatest numeral, and Index for its place.
	Greatest, Index bool
	// Least picks the least of the longest numerals instead, and AtEnd the place of its last digit.
	Least, AtEnd             choice
	First                    class
	Natural, Padded, FromOne choice
	Base, Divisor, Remainder int
	Signs                    class
	// Prefix stands before the expression.
	Prefix string
}

type example struct {
	Text   string
	Answer int
}

func assemble(f facts) (exam.Problem, error) {
	if f.Shortest == unsaid {
		return nil, exam.NoQuestion(nil)
	}
	f, err := f.narrowed()
	if err != nil {
		return nil, err
	}
	var problems []exam.Problem
	var mismatch error
	for _, yIs := range f.classesOfY() {
		readings, err := f.problems(yIs)
		if err != nil {
			return nil, err
		}
		for _, p := range readings {
			if err := f.check(p); err != nil {
				mismatch = cmp.Or(mismatch, err)
			} else {
				problems = append(problems, p)
			}
		}
	}
	if len(problems) == 0 {
		return nil, mismatch
	}
	return exam.Either(problems...), nil
}

// check solves the statement's examples.
func (f facts) check(p problem) error {
	for _, e := range f.Examples {
		if got := p.answerFor(e.Text); got != strconv.Itoa(e.Answer) {
			return task.Refuse("exam/24-read.example", task.Args{"Text": exam.Quote(e.Text), "Stated": e.Answer, "Got": got})
		}
	}
	return nil
}

// narrowed keeps the stretch to the class that the question counts: «идущих подряд цифр».
func (f facts) narrowed() (facts, error) {
	switch {
	case f.Of == "" || f.Of == alphabet, f.Of == letters && len(f.Blocks) > 0, f.Of == digits && len(f.Numbers) > 0:
		return f, nil
	case (f.Of == vowels || f.Of == consonants) && len(f.Blocks) == 0:
		f.Blocks = pieces{{f.Of}}
		return f, nil
	}
	for _, w := range f.Window {
		for _, l := range w.Limits {
			if l.Max > 0 && !l.Pieces.at(0).within(f.Of) {
				return f, grammar.ErrNoSense
			}
		}
	}
	f.Window = slices.Concat(f.Window, limiting(only(f.Of)).Window)
	return f, nil
}

// classesOfY has both classes if the statement uses one and does not say which has Y.
func (f facts) classesOfY() []class {
	all := slices.Clone(f.Blocks)
	for _, w := range f.Window {
		all = slices.Concat(all, w.First, w.Last)
		for _, l := range w.Limits {
			all = append(all, l.Pieces...)
		}
		for _, r := range w.Rims {
			all = append(all, piece{r.Class})
		}
	}
	switch {
	case !slices.ContainsFunc(all, func(p piece) bool { return slices.Contains(p, vowels) || slices.Contains(p, consonants) }):
		return []class{""}
	case f.YIs != "":
		return []class{f.YIs}
	}
	return []class{vowels, consonants}
}

// withY adds the letter Y to its class.
func (ps pieces) withY(yIs class) pieces {
	ps = slices.Clone(ps)
	for i := range ps {
		ps[i] = slices.Clone(ps[i])
		for place, c := range ps[i] {
			if c == yIs {
				ps[i][place] += "Y"
			}
		}
	}
	return ps
}

func (ps pieces) isSound() bool {
	return len(ps) <= maxPieces && ps.width() <= maxWidth && !slices.ContainsFunc(ps, func(p piece) bool { return len(p) != ps.width() })
}

func (f facts) problems(yIs class) ([]problem, error) {
	p := problem{report: length, yIs: yIs}
	isWindow, isNumbers, isBlocks := len(f.Window) > 0, len(f.Numbers) > 0, len(f.Blocks) > 0
	var err error
	switch {
	case f.SameBlocks != nil && !reflect.DeepEqual(*f.SameBlocks, f.Blocks):
	case !isWindow && !isNumbers && !isBlocks:
		return nil, &task.Refusal{Reason: task.Say("exam/24-read.no-condition", nil), Missing: task.MissingEnd}
	case isWindow && !isNumbers && !isBlocks && !f.InBlocks && !f.Ragged:
		p.shape, err = f.Window.shape(yIs, f.Shortest == yes)
		return []problem{p}, err
	case isWindow || f.Shortest == yes:
	case isNumbers && !isBlocks && !f.InBlocks && !f.Ragged:
		return f.Numbers.problems(f.InCharacters)
	case !isNumbers && f.Blocks.isSound() && (!f.Ragged || len(f.Blocks) == 1 && !f.InBlocks) && (!f.InBlocks || !f.InCharacters):
		if p.shape = (blocks{f.Blocks.withY(yIs), f.Ragged, f.RaggedStart}); f.InBlocks {
			p.report = blockCount
		}
		return []problem{p}, nil
	}
	return nil, grammar.ErrNoSense
}

func (all windowFacts) shape(yIs class, shortest bool) (shape, error) {
	w := window{shortest: shortest}
	var f windowFact
	for _, each := range all {
		if each.First != nil && f.First != nil || each.Last != nil && f.Last != nil {
			return nil, grammar.ErrNoSense
		}
		f, _ = grammar.Merge(f, each) // lists and flags cannot conflict
	}
	w.first, w.last = f.First.withY(yIs), f.Last.withY(yIs)
	for _, r := range f.Rims {
		l, ok := r.limit(w, yIs)
		if !ok {
			return nil, grammar.ErrNoSense
		}
		f.Limits = append(f.Limits, l)
	}
	if f.OneLetter && (w.first != nil || w.last != nil) {
		twoDigits := []limit{{Pieces: pieces{{digits}}, amount: amount{2, 2}}}
		if shortest || len(f.Rims) != 1 || !reflect.DeepEqual(f.Limits, twoDigits) {
			return nil, grammar.ErrNoSense
		}
		return framed{w.first.at(0), w.last.at(0)}, nil
	}
	if f.OneLetter {
		f.Limits = append(f.Limits, equal.limit(), only(letters))
	}
	for _, l := range f.Limits {
		if l.Pieces = l.Pieces.withY(yIs); l.Each {
			l.Pieces = l.Pieces.singly()
		}
		if !l.Pieces.isSound() || l.Min > l.Max || l.Min == 0 && l.Max == unbounded {
			return nil, grammar.ErrNoSense
		}
		if l.Min > maxCount || l.Max > maxCount && l.Max != unbounded || len(f.Limits) > maxLimits {
			return nil, task.Refuse("exam/24-read.too-many", task.Args{"Count": maxCount, "Limits": maxLimits})
		}
		l.Each = l.Each && len(l.Pieces) > 1 && l.Max > 0
		w.limits = append(w.limits, l)
	}
	if !w.first.isSound() || !w.last.isSound() {
		return nil, grammar.ErrNoSense
	}
	return w, nil
}

// only forbids every character outside a class.
func only(c class) limit { return limit{Pieces: pieces{{alphabet.without(c)}}} }

// limit counts a rim's class, which needs the ends to be of that class.
func (r rim) limit(w window, yIs class) (limit, bool) {
	l := limit{Pieces: pieces{{r.Class}}}
	own := l.Pieces.withY(yIs).at(0)
	if !r.First && !r.Last { // «других» speaks of the given ends that may be of the class
		mayHold := func(end pieces) bool { return end != nil && (end.width() != 1 || end.at(0).without(own) != end.at(0)) }
		r.First, r.Last = mayHold(w.first), mayHold(w.last)
	}
	for i, end := range []pieces{w.first, w.last} {
		if isKept := i == 0 && r.First || i == 1 && r.Last; !isKept {
			continue
		}
		if end.width() != 1 || !end.at(0).within(own) {
			return l, false
		}
		l.Min, l.Max = l.Min+1, l.Max+1
	}
	return l, l.Max > 0
}

func (all numberFacts) problems(inCharacters bool) ([]problem, error) {
	f, err := grammar.Merge(all...)
	if err != nil || f.Base > len(digits+letters) || f.Greatest && f.Least == yes {
		return nil, grammar.ErrNoSense
	}
	f.Greatest = f.Greatest || f.Least != unsaid
	if f.Index && (!f.Greatest || inCharacters) || !f.First.within(digitsOf(cmp.Or(f.Base, len(digits)))[1:]) {
		return nil, grammar.ErrNoSense
	}
	if f.Divisor > maxDivisor {
		return nil, task.Refuse("exam/24-read.big-divisor", task.Args{"Limit": maxDivisor})
	}
	var problems []problem
	switch base := cmp.Or(f.Base, len(digits)); {
	case f.Expression && !f.Numeral && !f.Greatest && f.First == "" && f.Divisor == 0 && (!f.IsZero || f.Padded == no && f.Natural != yes):
		for _, padded := range f.Padded.senses() {
			for _, natural := range f.Natural.senses() {
				e := expression{base, cmp.Or(f.Signs, signs), natural && !f.IsZero, padded, f.IsZero, f.Prefix}
				problems = append(problems, problem{shape: e, report: length})
			}
		}
	case !f.Numeral || f.Expression || f.IsZero || f.Signs != "" || f.Greatest && f.Padded == yes:
	case f.Greatest:
		n := numeral{base, max(f.Divisor, 1), f.Remainder, false, f.First}
		add := func(asked report) {
			problems = append(problems, problem{shape: n, report: asked, least: f.Least == yes, atEnd: f.AtEnd == yes})
		}
		if !f.Index && inCharacters {
			add(greatestLength)
		}
		if f.Index && f.FromOne != yes {
			add(indexFromZero)
		}
		if f.Index && f.FromOne != no {
			add(indexFromOne)
		}
	default:
		for _, padded := range f.Padded.senses() {
			problems = append(problems, problem{shape: numeral{base, max(f.Divisor, 1), f.Remainder, padded, f.First}, report: length})
		}
	}
	if len(problems) == 0 {
		return nil, grammar.ErrNoSense
	}
	return problems, nil
}
