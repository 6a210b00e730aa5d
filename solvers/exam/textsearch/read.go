// Package textsearch solves task 10: it counts a word, or some letters inside
// other words, in a book or in some of its chapters.
package textsearch

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 10, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(10, sentence, assemble,
	words, literals, literalLists, works, scopes, extras, options, details, targets, sentences, exam.Retelling(10, sentence))}

// facts is what a statement's sentences say.
type facts struct {
	// Sought has each question's strings.
	Sought [][]string
	// Mentioned are strings that other sentences take for the sought ones.
	Mentioned []string
	// Counted are examples of words that count, and Skipped of those that do not.
	Counted, Skipped []string
	Place            place
	Unit             unit
	Case             letterCase
	Hyphens          hyphens
	Footnotes        footnotes
	// Longer leaves out the words that are the sought string and no more. Compounds takes in the words with a hyphen.
	Longer, Compounds bool
	// AsWord is the one way to ask for letters as a whole word.
	AsWord bool
	// Letters is set for «сочетание букв», which may stand anywhere unless Place says otherwise.
	Letters      bool
	Volume, Part int
	Chapters     []int
	Title        string
}

func assemble(f facts) (exam.Problem, error) {
	if len(f.Sought) == 0 {
		return nil, exam.NoQuestion(nil)
	}
	q := query{place: cmp.Or(f.Place, anywhere), unit: f.Unit, letterCase: f.Case, hyphens: f.Hyphens, footnotes: f.Footnotes == included}
	q.scope = scope{volume: f.Volume, part: f.Part, chapters: slices.Compact(slices.Sorted(slices.Values(f.Chapters)))}
	q.sought, q.longer = f.Sought[0], f.Longer && (q.place == atStart || q.place == atEnd)
	if f.Longer && f.Place == "" {
		q.place = inside
	}
	if q.place == alone || q.place == atStart || q.place == atEnd {
		q.unit = occurrences // a word has one such match at most
	}
	if f.Compounds {
		// A compound counts either as a longer word, or for the word that is its part.
		way := joined
		if q.place == alone {
			way = split
		}
		if q.hyphens = cmp.Or(q.hyphens, way); q.hyphens != way {
			return nil, grammar.ErrNoSense
		}
	}
	lower := lowered(q.sought)
	isOther := func(s string) bool { return !slices.Contains(lower, strings.ToLower(s)) }
	switch {
	case len(f.Sought) > 1, slices.ContainsFunc(f.Mentioned, isOther):
		return nil, grammar.ErrNoSense
	case f.Longer && (f.Place == alone || f.Place == anywhere):
		return nil, grammar.ErrNoSense
	case !f.Letters && q.place != alone, f.Letters && q.place != alone && len(lower) > 1:
		return nil, grammar.ErrNoSense
	case f.Letters && q.place == alone && !f.AsWord:
		return nil, grammar.ErrNoSense
	}
	if f.Case == small || f.Case == capital {
		// «Слова с прописной буквы» that hold the letters would be another task.
		if len(lower) < len(q.sought) || q.unit != occurrences || q.place == atEnd {
			return nil, grammar.ErrNoSense
		}
		if q.sought, q.letterCase = lower, exact; f.Case == capital {
			for i, s := range lower {
				q.sought[i] = capitalised(s)
			}
		}
	}
	if strings.Contains(strings.Join(q.sought, ""), "-") {
		if q.hyphens == split {
			return nil, grammar.ErrNoSense
		}
		q.hyphens = joined
	}
	p := problem{title: f.Title, stated: q}
	p.readings = slices.DeleteFunc(q.settled(), func(reading query) bool { return !f.examplesFit(reading) })
	if len(p.readings) == 0 {
		return nil, task.Refuse("exam/10-read.example", nil)
	}
	return p, nil
}

func (f facts) examplesFit(q query) bool {
	counts := func(word string) bool { return q.countIn(word) > 0 }
	fails := func(word string) bool { return !counts(word) }
	return !slices.ContainsFunc(f.Counted, fails) && !slices.ContainsFunc(f.Skipped, counts)
}

func lowered(all []string) []string {
	var lower []string
	for _, s := range all {
		if s = strings.ToLower(s); !slices.Contains(lower, s) {
			lower = append(lower, s)
		}
	}
	return lower
}

func capitalised(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}
