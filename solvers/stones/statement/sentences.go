package statement

import (
	"slices"
	"sort"

	"egebot/solvers/grammar"
	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// fact is what one phrase says. Each kind embeds the topic that it belongs to.
// Filler is the nil fact.
type fact interface{ topic() topic }

type topic int

const (
	noTopic topic = iota
	rulesTopic
	startTopic
	questionTopic
)

type (
	ofAny      struct{}
	ofRules    struct{}
	ofStart    struct{}
	ofQuestion struct{}
)

func (ofAny) topic() topic      { return noTopic }
func (ofRules) topic() topic    { return rulesTopic }
func (ofStart) topic() topic    { return startTopic }
func (ofQuestion) topic() topic { return questionTopic }

// unread stands for words that no phrase covers.
type unread struct{ ofAny }

// phrase is a fact in its place.
type phrase struct {
	fact
	task.Span
	sentence int
	gap
}

// gap is the punctuation between a phrase and the one before it.
type gap struct {
	stop, semicolon, colon, comma, bullet, line bool
	// opens and closes are round brackets.
	opens, closes bool
}

// unbroken reports a gap with no mark in it, though a line may wrap there.
func (g gap) unbroken() bool { return g == gap{line: g.line} }

// parse is one way to read a sentence.
type parse []phrase

func is[T fact](p phrase) bool {
	_, ok := p.fact.(T)
	return ok
}

func has[T fact](phrases []phrase) bool { return slices.ContainsFunc(phrases, is[T]) }

func only(phrases []phrase, keep func(phrase) bool) []phrase {
	var kept []phrase
	for _, p := range phrases {
		if keep(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

func isRule(p phrase) bool { return p.topic() == rulesTopic }

// parse gives each sentence's parses, the one of fewest phrases first.
func (p *page) parse() ([][]parse, error) {
	r := sentenceReader{page: p}
	for rest := p.tokens; len(rest) > 0 && r.err == nil; {
		end := 1
		for end < len(rest) && !rest[end-1].Stop() && !opensSentence(rest, end) {
			end++
		}
		if end > MaxSentence {
			return nil, &fault{key: "stones/reading.long-sentence", limit: MaxSentence}
		}
		if r.unreadSentences == maxUnreadSentences {
			r.add(unread{}, rest)
			break
		}
		r.read(rest[:end])
		r.sentence, rest = r.sentence+1, rest[end:]
	}
	return r.parses, r.err
}

// opensSentence reports a line that begins with a capital letter for no other reason.
func opensSentence(tokens []russian.Token, at int) bool {
	isPlain := func(t russian.Token) bool { return t.Kind == russian.Word && !t.Latin && !isUsualName(t) && !t.Is("s") }
	t, next := tokens[at], tokenAt(tokens, at+1)
	isLetter := len(t.Text) == len("к") && !russian.Among(t.Text, "в у а")
	return t.Line && t.Capital && isPlain(t) && !isLetter && (!next.Capital || !isPlain(next)) && !tokens[at-1].Is(itemMark)
}

// maxUnreadSentences is where reading stops: such a text is no game, and would only cost time.
const maxUnreadSentences = MaxQuestions + 1

type sentenceReader struct {
	*page
	parses   [][]parse
	sentence int
	// inExample is set after a sentence of an example, and bareExample after a lone «Пример.»
	inExample, bareExample bool
	unreadSentences        int
	err                    error
}

// read takes a sentence as an example or as facts. An example goes on for as
// long as its sentences speak of definite positions.
func (r *sentenceReader) read(tokens []russian.Token) {
	opener := exampleOpener(tokens)
	// The words of a list of moves would pass for an example too.
	followsMoves := opener > 0 && !r.inExample && isListOfMoves(r.facts(tokens[:opener])[0])
	if !followsMoves && (opener >= 0 || r.inExample) {
		whole, ok := r.example(tokens)
		if ok && (opener >= 0 || r.bareExample || whole.goesOn()) {
			r.addExample(whole, tokens)
			return
		}
	}
	wasInExample := r.inExample
	if r.inExample, r.bareExample = false, false; opener >= 0 {
		r.readAround(tokens, opener)
		return
	}
	parses := r.facts(tokens)
	if has[unread](parses[0]) {
		// «Из 10 камней получится 11 или 20» is an example with no «например».
		if whole, ok := r.example(tokens); ok && (whole.goesOn() || wasInExample) {
			whole.Complete = !tokens[0].Is("пусть") && !wasInExample
			r.addExample(whole, tokens)
			return
		}
	}
	if r.parses = append(r.parses, parses); has[unread](parses[0]) {
		r.unreadSentences++
	}
}

func isListOfMoves(p parse) bool { return has[action](p) && !has[unread](p) }

// readAround reads a sentence that has an example at its end or in brackets.
func (r *sentenceReader) readAround(tokens []russian.Token, opener int) {
	end := len(tokens)
	if opener > 0 && tokens[opener-1].Is("(") {
		end = closingBracket(tokens, opener)
	}
	r.parses = append(r.parses, r.facts(tokens[:opener]))
	if part, ok := r.example(tokens[opener:end]); ok {
		r.addExample(part, tokens[opener:end])
	} else {
		r.add(example{Unread: true}, tokens[opener:end])
		r.unreadSentences++
	}
	if end < len(tokens) {
		r.parses = append(r.parses, r.facts(tokens[end:]))
	}
}

func closingBracket(tokens []russian.Token, from int) int {
	for depth := 1; from < len(tokens); from++ {
		if tokens[from].Is("(") {
			depth++
		} else if tokens[from].Is(")") {
			if depth--; depth == 0 {
				break
			}
		}
	}
	return from
}

func exampleOpener(tokens []russian.Token) int {
	for i, t := range tokens[:max(len(tokens)-1, 0)] {
		opensClause := i == 0 || tokens[i-1].Is("(")
		switch next := tokens[i+1]; {
		case t.Is("например"), t.Is("пример"), t.Is("скажем") && !next.Is("что"), t.Is("к") && next.Is("примеру"),
			t.Is("так") && opensClause && next.Is(","), t.Is("если") && i > 0 && opensClause && isUsualName(next):
			return i
		}
	}
	return -1
}

func (r *sentenceReader) addExample(e example, tokens []russian.Token) {
	r.inExample, r.bareExample = true, len(e.Readings[0]) == 0
	r.add(e, tokens)
}

func (r *sentenceReader) add(f fact, tokens []russian.Token) {
	span := task.Span{Start: tokens[0].Start, End: tokens[len(tokens)-1].End}
	r.parses = append(r.parses, []parse{{{fact: f, Span: span, sentence: r.sentence}}})
}

func (r *sentenceReader) example(tokens []russian.Token) (example, bool) {
	covered, err := grammar.CoverTokens(games, stepPhrase, r.text, tokens)
	var e example
	for _, reading := range covered.Readings {
		steps := make([]step, len(reading))
		for i, each := range reading {
			steps[i] = each.Value
		}
		e.Readings = append(e.Readings, steps)
	}
	return e, err == nil && len(covered.Unread) == 0
}

func (r *sentenceReader) facts(tokens []russian.Token) []parse {
	covered, err := grammar.CoverTokens(games, factPhrase, r.text, tokens)
	if err != nil {
		r.err = err
		return []parse{nil}
	}
	parses := make([]parse, len(covered.Readings))
	for i, reading := range covered.Readings {
		for _, each := range reading {
			parses[i] = append(parses[i], phrase{fact: each.Value, Span: each.Span, sentence: r.sentence})
		}
		for _, span := range covered.Unread {
			parses[i] = append(parses[i], phrase{fact: unread{}, Span: clauseOf(span, tokens), sentence: r.sentence})
		}
		slices.SortStableFunc(parses[i], func(a, b phrase) int { return a.End - b.End })
	}
	slices.SortStableFunc(parses, func(a, b parse) int { return len(a) - len(b) })
	if len(covered.Unread) > 0 {
		return parses[:1] // what was read round the gap is only a guess
	}
	return parses
}

// clauseOf widens unread words to the marks on both sides. A quotation then makes
// sense, and dropping it leaves no half of a thought behind.
func clauseOf(span task.Span, tokens []russian.Token) task.Span {
	const reach = 6
	isBorder := func(t russian.Token) bool { return t.Punctuation() || t.Is(itemMark) }
	first := slices.IndexFunc(tokens, func(t russian.Token) bool { return t.Start >= span.Start })
	last := sort.Search(len(tokens), func(i int) bool { return tokens[i].End > span.End }) - 1
	from, to := first, last
	for from > 0 && !isBorder(tokens[from-1]) && !tokens[from].Line {
		from--
	}
	for to+1 < len(tokens) && !isBorder(tokens[to+1]) && !tokens[to+1].Line {
		to++
	}
	if first-from > reach || to-last > reach {
		return span
	}
	return task.Span{Start: tokens[from].Start, End: tokens[to].End}
}

// gapBetween finds the punctuation from one offset up to the token at another.
func (p *page) gapBetween(from, to int) gap {
	var g gap
	at := sort.Search(len(p.tokens), func(i int) bool { return p.tokens[i].Start >= from })
	for ; at < len(p.tokens) && p.tokens[at].Start <= to; at++ {
		t := p.tokens[at]
		if g.line = g.line || t.Line; t.Start == to {
			break
		}
		g.stop = g.stop || t.Stop()
		g.semicolon = g.semicolon || t.Is(";")
		g.colon = g.colon || t.Is(":")
		g.comma = g.comma || t.Is(",")
		g.opens = g.opens || t.Is("(")
		g.closes = g.closes || t.Is(")")
		g.bullet = g.bullet || t.Is("-") && (t.Line || g.colon || g.semicolon)
	}
	return g
}
