// Package words solves task 8: counting and numbering the words of an alphabet, and numerals.
package words

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 8, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(8, sentence, assemble,
	condition.Bases, condition.Comparisons, condition.Amounts, classes, conditions, sentences, growingRules)}

const maxLength, maxSymbols, maxRules, maxShown = 30, len(digits), 20, 100

// facts are what the sentences say.
type facts struct {
	// Alphabet is as it was written, and Shuffles says that each word has just those letters.
	Alphabet     string
	Shuffles     bool
	Length, Base int64
	Numerals     bool

	IsList bool
	Order  order
	First  *int64
	// Shown is the printed start of the list.
	Shown []entry
	// Stages are the lengths of a growing list, and Samples any of its words that are shown.
	Stages  []int64
	Samples []entry

	// Rules are said of all the words, and Wanted in the question. Filters says that the list has only words that fit Rules.
	Rules, Wanted []said
	Filters       bool

	Asks   question
	Named  []string
	Number int64
}

type order int

const (
	ascending order = iota + 1
	descending
)

// entry is a line of the list. Its Number is 0 if none is printed.
type entry struct {
	Number int64
	Word   string
}

func assemble(f facts) (exam.Problem, error) {
	p, err := f.space()
	if err != nil {
		return nil, err
	}
	if f.Asks == "" {
		return nil, exam.NoQuestion(p.Restate())
	}
	if len(f.Rules)+len(f.Wanted) > maxRules {
		return nil, tooLarge()
	}
	general, err := p.settled(f.Rules)
	if err != nil {
		return nil, err
	}
	if p.rules, err = p.settled(f.Wanted); err != nil {
		return nil, err
	}
	if f.Shuffles {
		general = slices.Insert(general, 0, rule{Kind: shuffled, Word: p.inOwnScript(f.Alphabet)})
	}
	if p, err = f.ask(p, general); err != nil {
		return nil, err
	}
	if !p.begins(f.Shown) {
		return nil, exam.Understood(task.Refuse("exam/8-read.other-list", nil), p.Restate())
	}
	return p, nil
}

func tooLarge() error {
	return task.Refuse("exam/8-read.too-large", task.Args{"Length": maxLength, "Symbols": maxSymbols, "Rules": maxRules})
}

func (p problem) inOwnScript(text string) string {
	return inScript(text, !slices.ContainsFunc(p.alphabet, isRussian))
}

func (f facts) says(fits func(said) bool) bool {
	return slices.ContainsFunc(slices.Concat(f.Rules, f.Wanted), fits)
}

// space makes a problem that has its alphabet, its length and its numbering.
func (f facts) space() (problem, error) {
	p := problem{isList: f.IsList || f.Shown != nil, first: 1, asks: f.Asks, number: f.Number}
	if f.Length > maxLength || f.Base > int64(maxSymbols) || len(f.Shown) > maxShown || f.First != nil && *f.First > 1e9 {
		return p, tooLarge()
	}
	if f.First != nil {
		p.first = int(*f.First)
	}
	if f.Numerals {
		p.base = int(cmp.Or(f.Base, 10))
	}
	letters := cmp.Or(f.Alphabet, digits[:cmp.Or(int(f.Base), p.base)])
	// Letters are Latin if all are, or if one can be nothing else.
	isLatin := f.Numerals || !strings.ContainsFunc(letters, isRussian) || strings.ContainsAny(letters, "DFGIJLNQRSUVWZ")
	letters = inScript(letters, isLatin)
	for _, letter := range letters {
		if !slices.Contains(p.given, letter) {
			p.given = append(p.given, letter)
		}
	}
	p.alphabet = inUsualOrder(p.given)
	if f.Order == descending {
		slices.Reverse(p.alphabet)
	}
	usesEachOnce := f.says(func(s said) bool {
		return s.Kind == eachCounted && s.Classes[0] == class{} && s.Low == 1 && s.High == 1
	})
	if p.length = int(f.Length); f.Length == 0 && (f.Shuffles || usesEachOnce) {
		p.length = len([]rune(letters))
	}
	if p.length == 0 && f.Shown != nil {
		p.length = len([]rune(f.Shown[0].Word))
	}
	if f.Stages != nil && len(p.alphabet) > 1 && len(p.alphabet) == len([]rune(letters)) && len(p.alphabet) <= maxSymbols {
		return f.inGrowingList(p)
	}
	switch {
	case f.Stages != nil, f.Samples != nil:
		return p, grammar.ErrNoSense
	case len(p.alphabet) < 2 || p.length == 0:
		if f.Asks == "" {
			return p, exam.NoQuestion(nil)
		}
		return p, task.Refuse("exam/8-read.no-alphabet", nil)
	case p.length > maxLength || len(p.alphabet) > maxSymbols:
		return p, tooLarge()
	case len(p.alphabet) < len(p.given), f.Numerals && (strings.Trim(letters, digits[:p.base]) != "" || f.Order == descending),
		isLatin && strings.ContainsFunc(letters, isRussian), f.Shuffles && p.length != len([]rune(letters)):
		return p, grammar.ErrNoSense
	case len(p.given) < len([]rune(letters)) && !f.Shuffles && !f.takesSet():
		return p, task.Refuse("exam/8-read.repeats", nil)
	}
	return p, nil
}

// takesSet reports that a letter which is given twice counts once.
func (f facts) takesSet() bool {
	isFree, limitsEach := func(s said) bool { return s.Kind == free }, func(s said) bool { return s.Kind == eachCounted }
	return f.Shown != nil || f.says(isFree) && !f.says(limitsEach)
}

// inUsualOrder leaves out what is neither a letter nor a digit.
func inUsualOrder(given []rune) []rune {
	return slices.DeleteFunc([]rune(digits+russianLetters), func(r rune) bool { return !slices.Contains(given, r) })
}

// settled gives rules their sets of symbols and their places.
func (p problem) settled(all []said) ([]rule, error) {
	var rules []rule
	var last set
	for i, s := range all {
		r := s.rule
		for _, c := range s.Classes {
			symbols, err := p.resolve(c)
			if c.Same {
				symbols = last
			}
			isUnclear := c.Same && (last == 0 || c.Not || c.Several && i > 1 || !c.Several && last.size() > 1)
			if err != nil || isUnclear || c.Joined && s.Kind == counted && s.High > 0 {
				return nil, cmp.Or(err, grammar.ErrNoSense)
			}
			r.Sets = append(r.Sets, symbols)
		}
		if last = 0; r.Sets != nil {
			last = r.Sets[0]
		}
		if s.Versus != nil {
			counts, err := countsOf(s.Versus.Of(condition.Counted, expr.Sub.Of(expr.Num(int64(p.length)), condition.Counted)))
			if err != nil {
				return nil, err
			}
			r.Sets, r.Low, r.High = r.Sets[:1], counts.Low, counts.High
		}
		if s.Kind == mirrored {
			for place := 1; 2*place <= p.length; place++ {
				rules = append(rules, rule{Kind: compared, At: []int{place, p.length + 1 - place}, Sign: "=="})
			}
			continue
		}
		r, ok := p.completed(r, s.Elsewhere)
		if !ok {
			return nil, grammar.ErrNoSense
		}
		if r.Kind != free {
			rules = append(rules, r)
		}
	}
	return rules, nil
}

// completed gives a rule its one spelling, if it makes sense of these words.
func (p problem) completed(r rule, elsewhere bool) (rule, bool) {
	switch r.Kind {
	case placed:
		written := r.At
		r.At = nil
		for place := 1; place <= p.length; place++ {
			if isWritten := slices.Contains(written, place) || slices.Contains(written, place-p.length-1); isWritten != elsewhere {
				r.At = append(r.At, place)
			}
		}
		return r, r.At != nil && slices.Max(written) <= p.length && slices.Min(written) >= -p.length && !slices.Contains(written, 0)
	case eachCounted:
		if r.Sets[0].size() == 1 || r.High == 0 {
			r.Kind = counted
		}
		// «Каждая цифра встречается один раз» in a short word is said of its own digits.
		if r.Sets[0] == p.everything() && r.Low == 1 && r.High == 1 && p.length <= len(p.alphabet) {
			r.Low = 0
		}
	case beside:
		if r.Sets[0] == r.Sets[1] {
			r.Kind = inRow
		}
	case inRow:
		isChunk := !slices.ContainsFunc(r.Sets, func(s set) bool { return s.size() > 1 })
		return r, len(r.Sets) <= maxRow && (r.Not || isChunk || r.isRepeat())
	case ordered:
		if r.Sign == "==" { // it is said of some neighbours, and not of all
			r.Sign, r.Not = "!=", true
		}
		return r, p.canCompare(r.Sign)
	case compared:
		at := slices.Clone(r.At)
		for i, place := range at {
			if place < 0 {
				at[i] += p.length + 1
			}
		}
		if r.At = at; at[0] > at[1] {
			r.At, r.Sign = []int{at[1], at[0]}, reversed(r.Sign)
		}
		return r, 0 < r.At[0] && r.At[0] < r.At[1] && r.At[1] <= p.length && p.canCompare(r.Sign)
	case valued, summed, totalled:
		return r, p.base > 0
	case numbered:
		return r, p.isList
	case shuffled:
		letters, err := p.parse(r.Word)
		r.Word = p.spell(letters)
		return r, err == nil
	}
	return r, true
}

// canCompare reports that a sign means something for these symbols: only digits are greater or less.
func (p problem) canCompare(sign string) bool {
	return sign == "==" || sign == "!=" || p.hasDigits() && slices.IsSorted(p.alphabet)
}

func (r rule) isRepeat() bool {
	return !slices.ContainsFunc(r.Sets, func(s set) bool { return s != r.Sets[0] })
}

// ask sets the question, and decides whether the rules outside it thin the list before it is numbered.
func (f facts) ask(p problem, general []rule) (problem, error) {
	for _, text := range f.Named {
		named, err := p.parse(text)
		if err != nil || len(named) != p.length || slices.ContainsFunc(p.named, func(w word) bool { return slices.Equal(w, named) }) {
			return p, cmp.Or(err, error(task.Refuse("exam/8-read.none", nil)))
		}
		p.named = append(p.named, named)
	}
	isNumbered := func(r rule) bool { return r.Kind == numbered }
	needsNumbers := f.Asks != howMany || slices.ContainsFunc(slices.Concat(general, p.rules), isNumbered)
	switch {
	case !needsNumbers && f.Shown == nil:
		p.isList, p.first, p.rules = false, 1, append(general, p.rules...)
		return p, nil
	case !p.isList, f.Order == 0 && len(f.Shown) < len(p.alphabet)-1:
		return p, task.Refuse("exam/8-read.no-order", nil)
	}
	isSearch := f.Asks == howMany || f.Asks == firstNumber || f.Asks == lastNumber
	isSure := !isSearch || !needsNumbers || f.Filters || f.Shuffles && len(general) == 1 || !p.begins(f.Shown)
	if general != nil && !isSure || slices.ContainsFunc(general, isNumbered) {
		return p, task.Refuse("exam/8-read.which-list", nil)
	}
	p.filter = general
	return p, nil
}

// begins reports whether the list has the printed lines.
func (p problem) begins(shown []entry) bool {
	list := p.counter()
	for i, line := range shown {
		before := int64(i)
		if line.Number > 0 {
			before = line.Number - int64(p.first)
		}
		if p.spell(list.at(big.NewInt(before))) != p.inOwnScript(line.Word) {
			return false
		}
	}
	return true
}
