// Package prefix solves task 4: codes in which no word begins another.
package prefix

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Limits, far above the exam's.
const maxLetters, maxCodeLength, maxRepeats = 40, 24, 1000

// entry is a letter and its code, which is empty if it is not given.
type entry struct{ Letter, Code string }

// scope says which letters a question is about.
type scope string

const (
	inWord      scope = "word"
	inMessage   scope = "message"
	listed      scope = "listed"
	uncoded     scope = "uncoded"
	everyLetter scope = "all"
	// thatWord is «этого слова».
	thatWord scope = "that"
	// last is «десятая буква» of ten.
	last scope = "last"
)

// target is some letters as a statement names them. Size is their stated number, or 0.
type target struct {
	Scope   scope
	Letters []string
	Size    int64
}

// tie chooses among codes of one length.
type tie string

const least, greatest tie = "least", "greatest"

type facts struct {
	Letters []string
	// Size is the stated number of letters, and Coded that of those with a code.
	Size, Coded int64
	Entries     []entry
	Nameless    []string
	Uncoded     []target
	// Message has each letter as many times as it occurs.
	Message []string

	Forward, Backward, Decodable bool

	Shortest, Lengths []target
	// Word is the one whose code is said to be the shortest.
	Word    []string
	Minimal bool
	Tie     tie

	// Sample is a word whose whole code is given, and Spelt one whose code is asked for.
	Sample *sample
	Spelt  []string
	// Floor is the least length of a code.
	Floor int64
	// Alike are the letters whose codes have one length. With no scope, they are those asked about.
	Alike *target
}

// Solver reads and makes up task 4.
type Solver struct{ exam.Reader[facts] }

// New makes the solver.
func New() Solver { return Solver{exam.NewSolver(4, sentence, assemble, rules)} }

func refuse(key string, args task.Args) *task.Refusal { return task.Refuse("exam/4-read."+key, args) }

func assemble(f facts) (exam.Problem, error) {
	p, err := withLetters(f)
	if err != nil {
		return nil, err
	}
	if f.Sample != nil || f.Spelt != nil || f.Floor != 0 {
		return p.recovering(f)
	}
	if err := p.ask(f); err != nil {
		return nil, err
	}
	backward := p
	backward.backward = true
	switch {
	case f.Forward && f.Backward, !f.Forward && !f.Backward && !f.Decodable:
		return nil, refuse("no-condition", nil)
	case f.Backward, !f.Forward && p.clash() != nil && backward.clash() == nil:
		return backward, backward.clash()
	case f.Forward, p.clash() != nil, backward.clash() != nil:
		return p, p.clash()
	}
	return exam.Either(p, backward), nil
}

// alphabetOf lists the letters. Those that are only counted get numbers for names.
func alphabetOf(f facts) []string {
	if f.Letters != nil {
		return f.Letters
	}
	letters := slices.Clone(f.Message)
	if f.Size == 0 && f.Message == nil {
		return nil
	}
	for _, each := range f.Entries {
		letters = append(letters, each.Letter)
	}
	for _, each := range slices.Concat(f.Uncoded, f.Shortest, f.Lengths) {
		letters = append(letters, each.Letters...)
	}
	letters = exam.Distinct(letters)
	for n := 1; int64(len(letters)) < min(f.Size, maxLetters+1); n++ {
		letters = append(letters, "№"+strconv.Itoa(n))
	}
	return letters
}

// withLetters gathers the alphabet and the codes, and checks each stated count.
func withLetters(f facts) (problem, error) {
	p := problem{letters: alphabetOf(f), codes: map[string]string{}}
	switch {
	case len(p.letters) < 2:
		return p, refuse("no-alphabet", nil)
	case len(p.letters) > maxLetters:
		return p, tooLarge()
	case len(exam.Distinct(p.letters)) < len(p.letters), f.Size != 0 && f.Size != int64(len(p.letters)):
		return p, refuse("counts", nil)
	}
	entries := slices.Clone(f.Entries)
	for i, code := range f.Nameless {
		entries = append(entries, entry{"№" + strconv.Itoa(i+1), code})
	}
	for _, each := range entries {
		known, isKnown := p.codes[each.Letter]
		switch {
		case !slices.Contains(p.letters, each.Letter):
			return p, refuse("stranger", task.Args{"Letter": p.show(each.Letter)})
		case isKnown && known != each.Code:
			return p, refuse("twice", task.Args{"Letter": p.show(each.Letter)})
		case len(each.Code) > maxCodeLength:
			return p, tooLarge()
		case each.Code != "":
			p.codes[each.Letter] = each.Code
		}
	}
	if f.Coded != 0 && f.Coded != int64(len(p.codes)) {
		return p, refuse("counts", nil)
	}
	for _, said := range f.Uncoded {
		letters, err := p.resolve(said, nil)
		if err != nil {
			return p, err
		}
		if slices.ContainsFunc(letters, func(letter string) bool { return p.codes[letter] != "" }) {
			return p, refuse("counts", nil)
		}
	}
	return p, nil
}

func tooLarge() error {
	return refuse("too-large", task.Args{"Letters": maxLetters, "Length": maxCodeLength})
}

// resolve lists the letters of a target, each as many times as it counts.
func (p *problem) resolve(t target, message []string) ([]string, error) {
	letters, size := t.Letters, t.Size
	switch t.Scope {
	case inMessage:
		letters = message
	case uncoded:
		letters = p.uncoded()
	case everyLetter:
		letters = p.letters
	case last:
		if letters, size = p.uncoded(), 1; t.Size != int64(len(p.letters)) {
			return nil, refuse("counts", nil)
		}
	}
	for _, letter := range letters {
		if !slices.Contains(p.letters, letter) {
			return nil, refuse("stranger", task.Args{"Letter": p.show(letter)})
		}
	}
	isRepeated := t.Scope == listed && len(exam.Distinct(letters)) < len(letters)
	if len(letters) == 0 || isRepeated || size != 0 && size != int64(len(letters)) || t.Letters != nil && !sameLetters(letters, t.Letters) {
		return nil, refuse("counts", nil)
	}
	return letters, nil
}

func timesOf(letters []string) map[string]int {
	times := map[string]int{}
	for _, letter := range letters {
		times[letter]++
	}
	return times
}

func sameLetters(a, b []string) bool { return maps.Equal(timesOf(a), timesOf(b)) }

// ask sets the question. One that is put twice must mean the same letters.
func (p *problem) ask(f facts) error {
	asked := slices.Concat(f.Shortest, f.Lengths)
	if len(asked) == 0 {
		return exam.NoQuestion(nil)
	}
	for _, each := range asked {
		if each.Scope == thatWord {
			each = target{Scope: inWord, Letters: f.Word}
		}
		letters, err := p.resolve(each, f.Message)
		if err != nil {
			return err
		}
		if p.asked != nil && !sameLetters(p.asked, letters) {
			return refuse("question", nil)
		}
		p.asked, p.scope = letters, each.Scope
	}
	if p.scope != inWord && p.scope != inMessage {
		p.scope = listed
	}
	p.wantsCode, p.tie = f.Shortest != nil, f.Tie
	switch {
	case p.wantsCode && (f.Lengths != nil || len(p.asked) > 1 || p.codes[p.asked[0]] != ""),
		!p.wantsCode && (f.Tie != "" || !f.Minimal && len(p.wanted()) > 0),
		f.Word != nil && !sameLetters(f.Word, p.asked),
		f.Message != nil && p.scope != inMessage:
		return refuse("question", nil)
	}
	if p.isEven = f.Alike != nil; p.isEven {
		alike, err := p.resolve(*f.Alike, nil)
		if f.Alike.Scope == "" {
			alike, err = p.asked, nil
		}
		if err != nil || p.wantsCode || !sameLetters(alike, p.uncoded()) {
			return refuse("question", nil)
		}
	}
	return nil
}

// clash refuses given codes that break the condition.
func (p problem) clash() error {
	for _, a := range p.coded() {
		for _, b := range p.coded() {
			if a != b && strings.HasPrefix(p.turn(p.codes[b]), p.turn(p.codes[a])) {
				return refuse("clash", task.Args{"Short": p.pair(a), "Long": p.pair(b), "Backward": p.backward})
			}
		}
	}
	return nil
}
