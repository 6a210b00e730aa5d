// Package statement reads the Russian statement of a stone game into rules and
// questions.
//
// The grammar covers each sentence with phrases, and each phrase states a typed
// fact. The facts are then assembled, and checked against what the statement
// repeats. Words that are left over are a refusal. Words that can be taken in
// two ways give two readings, and the caller solves both.
//
// A file named phrases_X.go has the wordings, and X.go assembles their facts.
package statement

import (
	"errors"
	"reflect"
	"slices"
	"unicode/utf8"

	"egebot/solvers/grammar"
	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

const (
	// MaxLength is the most characters that a game's statement may have.
	MaxLength = 12_000
	// MaxSentence is the most words and signs in one sentence.
	MaxSentence = 500
	// MaxQuestions is the most questions that it may ask.
	MaxQuestions = 12
	// maxAssemblies bounds the ways to put one statement together.
	maxAssemblies = 256
)

// Statement is one reading of a game and of what is asked about it.
type Statement struct {
	Rules     game.Rules
	Cast      wording.Cast
	Questions []Question
	// Start is set only with a refusal, if the start was read and no question was.
	Start game.Start
}

// Question is a question, or the reason why it could not be read.
type Question struct {
	game.Question
	Label   string
	Refusal *task.Refusal
}

var games = grammar.New(
	wordPhrases, scenePhrases, conditionPhrases, movePhrases, signPhrases, listPhrases, roundingPhrases, limitPhrases,
	endPhrases, startPhrases, requestPhrases, claimPhrases, playPhrases, examplePhrases,
)

// Read gives every distinct reading of a statement, or of the game in a whole
// exam paper. With a refusal it gives at most one: as much as it understood.
func Read(text string) ([]Statement, error) {
	page, err := prepare(text)
	if err == nil {
		var readings []Statement
		if readings, err = page.readings(); err == nil {
			return readings, nil
		}
		return readings, refusalOf(err, text)
	}
	return nil, refusalOf(err, text)
}

// page is a statement that is ready for the grammar.
type page struct {
	text   string
	tokens []russian.Token
	cast   wording.Cast
	// renamed is set if the players are not Петя and Ваня.
	renamed bool
	// number is the task's printed number, or 0.
	number int
}

func prepare(text string) (*page, error) {
	words, err := games.Vocabulary()
	if err != nil {
		return nil, err
	}
	part := gamePart(text)
	if utf8.RuneCountInString(text[part.Start:part.End]) > MaxLength {
		return nil, &fault{key: "stones/reading.too-long", limit: MaxLength}
	}
	cleaned := russian.Clean(text[part.Start:part.End])
	tokens := russian.Scan(cleaned.Text)
	for i := range tokens {
		tokens[i].Start += part.Start
		tokens[i].End += part.Start
	}
	p := &page{text: text, number: cleaned.Number}
	tokens, p.cast, p.renamed = findCast(markItems(spellOut(tokens)), words)
	p.tokens = findUnknown(russian.Repair(text, tokens, words))
	return p, nil
}

// readings assembles the page in every way. It keeps the ways that leave the
// fewest questions unread: the others have put words where they make no sense.
func (p *page) readings() ([]Statement, error) {
	sentences, err := p.parse()
	if err != nil {
		return nil, err
	}
	var best []Statement
	var partial Statement
	var firstErr error
	var choices chooser
	for tries := 0; tries == 0 || choices.advance(); tries++ {
		if tries == maxAssemblies {
			return nil, grammar.ErrTooTangled
		}
		a := assembly{page: p, chooser: &choices}
		read, err := a.statement(sentences)
		isKnown := slices.ContainsFunc(best, func(known Statement) bool { return reflect.DeepEqual(known, read) })
		switch {
		case err != nil && (firstErr == nil || canBeCompleted(err) && !canBeCompleted(firstErr)):
			partial, firstErr = read, err
		case err != nil, isKnown:
		case len(best) == 0 || read.refused() < best[0].refused():
			best = []Statement{read}
		case read.refused() == best[0].refused():
			best = append(best, read)
		}
	}
	if len(best) == 0 {
		return []Statement{partial}, firstErr
	}
	return best, nil
}

func canBeCompleted(err error) bool {
	f, ok := errors.AsType[*fault](err)
	return ok && len(f.offers) > 0
}

func (s Statement) refused() (count int) {
	for _, q := range s.Questions {
		if q.Refusal != nil {
			count++
		}
	}
	return count
}

// chooser goes through every combination of the choices that an assembly makes.
// The assembly is run again for each.
type chooser struct {
	made []choice
	next int
}

type choice struct{ taken, options int }

// choose picks one of several ways to read something.
func (c *chooser) choose(options int) int {
	if options == 1 {
		return 0
	}
	if c.next == len(c.made) {
		c.made = append(c.made, choice{options: options})
	}
	c.next++
	return c.made[c.next-1].taken
}

// either is true in one reading and false in another.
func (c *chooser) either() bool { return c.choose(2) == 0 }

// advance moves on to the next combination, if there is one.
func (c *chooser) advance() bool {
	for c.next = 0; len(c.made) > 0; c.made = c.made[:len(c.made)-1] {
		if last := &c.made[len(c.made)-1]; last.taken+1 < last.options {
			last.taken++
			return true
		}
	}
	return false
}
