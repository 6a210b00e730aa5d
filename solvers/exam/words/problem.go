package words

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// question is what is asked. It ends the keys of lesson texts.
type question string

const (
	howMany     question = "count"
	firstNumber question = "first"
	lastNumber  question = "last"
	numberOf    question = "number"
	wordAt      question = "word"
	howFar      question = "between"
)

type problem struct {
	// alphabet is in the list's order, and given in that of the statement.
	alphabet, given []rune
	length          int
	// base is 0 for words, which may begin with any symbol. leadingZero lets numerals do so too, as a slip.
	base        int
	leadingZero bool
	// isList says that the words which pass the filter are numbered from first.
	isList bool
	first  int
	filter []rule
	// isGrowing says that the list begins with all the shorter words, of which there are so many. First is past them.
	isGrowing bool
	shorter   int

	asks  question
	rules []rule
	// named are the words in the question, and number the number in it.
	named  []word
	number int64
}

const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func (p problem) digit(symbol int) int { return strings.IndexRune(digits, p.alphabet[symbol]) }

func (p problem) hasDigits() bool { return p.base > 0 || slices.Max(p.alphabet) <= '9' }

func (p problem) everything() set { return only(len(p.alphabet)) - 1 }

func (p problem) setOf(fits func(symbol int) bool) set {
	var s set
	for symbol := range p.alphabet {
		if fits(symbol) {
			s |= only(symbol)
		}
	}
	return s
}

func (p problem) symbolsOf(s set) word {
	var symbols word
	for symbol := range p.alphabet {
		if s.has(symbol) {
			symbols = append(symbols, symbol)
		}
	}
	return symbols
}

func (p problem) spell(w word) string {
	letters := make([]rune, len(w))
	for i, symbol := range w {
		letters[i] = p.alphabet[symbol]
	}
	return string(letters)
}

// isPlainList reports a list in which a word's number is its value, counted from first.
func (p problem) isPlainList() bool { return p.isList && p.filter == nil && p.base == 0 }

func (p problem) Fingerprint() string {
	return exam.Digest(string(p.alphabet), p.length, p.base, p.isList, p.first, p.filter, p.asks, p.rules, p.named, p.number)
}

type worked struct {
	problem
	answer string
	// word is the one whose number is the answer, or that is the answer.
	word word
}

func (w worked) Answer() string { return w.answer }

func (p problem) Solve(context.Context) (exam.Worked, error) { return p.solve() }

func (p problem) solve() (worked, error) {
	w, list := worked{problem: p}, p.counter()
	var err error
	switch p.asks {
	case wordAt:
		w.word = list.at(big.NewInt(p.number - int64(p.first)))
		w.answer = p.spell(w.word)
	case numberOf, howFar:
		if !slices.ContainsFunc(p.named, func(named word) bool { return list.count(named...).Sign() == 0 }) {
			w.word = p.named[0]
		}
	default:
		w, err = p.search(list)
	}
	switch {
	case err != nil:
		return w, err
	case list.gaveUp():
		return w, tooHeavy()
	case p.asks == howMany:
	case w.word == nil:
		return w, task.Refuse("exam/8-read.none", nil)
	case p.asks == howFar:
		gap := new(big.Int).Sub(list.before(p.named[1]), list.before(p.named[0]))
		w.answer = gap.Sub(gap.Abs(gap), one).String()
	case p.asks != wordAt:
		w.answer = p.numberIn(list, w.word).String()
	}
	return w, nil
}

func tooHeavy() error { return task.Refuse("exam/8-read.too-heavy", nil) }

func (p problem) numberIn(list *counter, w word) *big.Int {
	before := list.before(w)
	return before.Add(before, big.NewInt(int64(p.first)))
}

// search counts the fitting words, or finds the first or the last.
func (p problem) search(list *counter) (worked, error) {
	// No automaton knows a word's number in a list with gaps, so there the words are tried one by one.
	var automatic, byNumber []rule
	for _, r := range p.rules {
		if r.Kind == numbered && !p.isPlainList() {
			byNumber = append(byNumber, r)
		} else {
			automatic = append(automatic, r)
		}
	}
	w, fitting, count := worked{problem: p}, p.counter(automatic...), new(big.Int)
	if p.asks == howMany && byNumber == nil {
		count = fitting.count()
	} else {
		for each := range fitting.all(p.asks == lastNumber) {
			if slices.ContainsFunc(byNumber, func(r rule) bool { return r.rejects(p.numberIn(list, each)) }) {
				continue
			}
			if count.Add(count, one); p.asks != howMany {
				w.word = each
				break
			}
		}
	}
	if w.answer = count.String(); fitting.gaveUp() {
		return w, tooHeavy()
	}
	return w, nil
}

func (r rule) rejects(number *big.Int) bool {
	return new(big.Int).Mod(number, big.NewInt(int64(r.Divisor))).Sign() == 0 == r.Not
}
