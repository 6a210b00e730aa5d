package exam

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// maxHeading is the most tokens that stand before an author's name.
const maxHeading = 12

// Phrase is a pattern (see [russian.Phrase]) and what it adds to the facts T.
// Filler has no action. A pattern may use the classes of phrases.go.
type Phrase[T any] struct {
	Pattern string
	Action  func(*T, Match)
}

// PhraseReader reads the statements of one task into its facts.
type PhraseReader[T any] struct {
	grammar func() (*russian.Grammar[func(*T, Match)], error)
}

// NewReader does no work until the first statement comes. The phrases are tried
// before the common filler, and a class hides a common one of the same name.
func NewReader[T any](classes []russian.Class, phrases []Phrase[T]) PhraseReader[T] {
	return PhraseReader[T]{sync.OnceValues(func() (*russian.Grammar[func(*T, Match)], error) {
		var table []russian.Phrase[func(*T, Match)]
		for _, phrase := range phrases {
			table = append(table, russian.Phrase[func(*T, Match)]{Pattern: phrase.Pattern, Meaning: phrase.Action})
		}
		for _, pattern := range commonFiller {
			table = append(table, russian.Phrase[func(*T, Match)]{Pattern: pattern})
		}
		return russian.NewGrammar(slices.Concat(classes, commonClasses), table)
	})}
}

// Literal is a stretch of text that a task reads in its own way, such as a
// formula. To the patterns it is one token, its name in quotes: '<formula>'.
type Literal struct {
	Name string
	task.Span
}

// Literals finds all that an expression matches. A task's literals may not overlap.
func Literals(name string, expression *regexp.Regexp, text string) []Literal {
	var found []Literal
	for _, at := range expression.FindAllStringIndex(text, -1) {
		found = append(found, Literal{name, task.Span{Start: at[0], End: at[1]}})
	}
	return found
}

// Read runs the actions of the phrases that cover a text, in its order. It
// refuses if a word is left over, an action rejects its phrase, or two phrases
// fill a slot differently. Literals may be nil; files' names always are literals.
func (r PhraseReader[T]) Read(text string, literals func(string) []Literal, facts *T) error {
	if utf8.RuneCountInString(text) > MaxStatement {
		return task.Refuse("exam/read.too-long", task.Args{"Limit": MaxStatement})
	}
	grammar, err := r.grammar()
	if err != nil {
		return err
	}
	// A page may turn inside a literal. With no form feed left, Scan takes no second line for its number.
	text = strings.ReplaceAll(russian.BlankFurniture(text), "\f", "\n")
	state := &reading{text: text, tokens: grammar.Mend(scan(text, literals))}
	matches, unread := grammar.Cover(state.tokens)
	state.unread = unread
	for _, match := range matches {
		if match.Meaning != nil {
			match.Meaning(facts, state.tree(match.Range, match.Captures))
		}
	}
	if len(state.unread) > 0 {
		return state.refuse("exam/read.unread", state.unread)
	}
	if len(state.conflict) > 0 {
		return state.refuse("exam/read.conflict", state.conflict)
	}
	return state.fault
}

// scan gives the tokens of a text with its literals, after a '<begin>'.
func scan(text string, find func(string) []Literal) []russian.Token {
	blanked := []byte(text)
	starts := map[int]Literal{}
	lift := func(literals []Literal) {
		for _, literal := range literals {
			copy(blanked[literal.Start:], "&"+strings.Repeat(" ", literal.End-literal.Start-1))
			starts[literal.Start] = literal
		}
	}
	lift(Literals("<file>", fileName(), text))
	if find != nil {
		lift(find(string(blanked)))
	}
	tokens := russian.Scan(string(blanked))
	for i, token := range tokens {
		if literal, ok := starts[token.Start]; ok {
			tokens[i].Text, tokens[i].End = literal.Name, literal.End
		}
	}
	return slices.Insert(dropCredits(joinThousands(tokens)), 0, russian.Token{Kind: russian.Sign, Text: "<begin>"})
}

// joinThousands mends a «100 000» that the end of a line has parted. Three digits
// that begin with a zero are no number of their own.
func joinThousands(tokens []russian.Token) []russian.Token {
	var kept []russian.Token
	for _, token := range tokens {
		last := len(kept) - 1
		if last < 0 || !token.Line || !inDigits(kept[last]) || !inDigits(token) || token.Text[0] != '0' || len(token.Text) != len("000") ||
			len(kept[last].Text+token.Text) > russian.MaxDigits {
			kept = append(kept, token)
			continue
		}
		whole := &kept[last]
		whole.Text, whole.Value, whole.End = whole.Text+token.Text, 1000*whole.Value+token.Value, token.End
	}
	return kept
}

func inDigits(token russian.Token) bool { return token.Kind == russian.Number && token.Text[0] <= '9' }

// dropCredits removes the brackets that name an author or a source. They stand
// between sentences, and hold only names, numbers and a few known words.
func dropCredits(tokens []russian.Token) []russian.Token {
	var kept []russian.Token
	heading := true // only numbers, capitalised words and those of credits have come so far
	for i := 0; i < len(tokens); i++ {
		if tokens[i].Is("(") && (heading || kept[len(kept)-1].Stop()) {
			if length := creditLength(tokens[i:]); length > 0 {
				if i += length - 1; i+1 < len(tokens) {
					tokens[i+1].Line = true
				}
				continue
			}
		}
		heading = heading && (tokens[i].Kind != russian.Word || namesSource(tokens[i])) && len(kept) < maxHeading
		kept = append(kept, tokens[i])
	}
	return kept
}

func namesSource(word russian.Token) bool {
	return word.Capital || slices.Contains(strings.Fields(creditWords), word.Text)
}

func creditLength(tokens []russian.Token) int {
	named := false
	for i, token := range tokens[1:] {
		switch {
		case token.Is(")") && named:
			return i + 2
		case token.Is("№"), token.Kind == russian.Word && namesSource(token):
			named = true
		case token.Kind == russian.Word, token.Is("("), token.Is(")"):
			return 0
		case token.Kind == russian.Sign && !token.Punctuation() && !token.Is("-") && !token.Is("/"):
			return 0
		}
	}
	return 0
}

// reading is the state of one statement.
type reading struct {
	text     string
	tokens   []russian.Token
	unread   []russian.Range
	conflict []russian.Range
	fault    error
}

func (r *reading) refuse(key string, ranges []russian.Range) *task.Refusal {
	slices.SortFunc(ranges, func(a, b russian.Range) int { return a.From - b.From })
	refusal := &task.Refusal{}
	for _, tokens := range ranges {
		start, end := tokens.Bytes(r.tokens)
		// The parts of a mended word share one place.
		if last := len(refusal.Unread) - 1; last >= 0 && start < refusal.Unread[last].End {
			refusal.Unread[last].End = max(refusal.Unread[last].End, end)
		} else if start < end {
			refusal.Unread = append(refusal.Unread, task.Span{Start: start, End: end})
		}
	}
	var quotes []string
	for _, span := range refusal.Unread[:min(len(refusal.Unread), maxQuotes)] {
		quotes = append(quotes, Quote(r.text[span.Start:span.End]))
	}
	refusal.Reason = task.Say(key, task.Args{"Quotes": quotes, "More": len(refusal.Unread) > maxQuotes})
	return refusal
}
