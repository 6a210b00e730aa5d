package statement

import (
	"slices"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// itemMark is the token that stands for «а)» or «2.» in a list.
const itemMark = "‹item›"

// pause is the punctuation before a fact.
type pause uint8

const (
	noPause pause = iota
	// lineBreak may be only the end of a printed line.
	lineBreak
	comma
	// bracket and the pauses after it always end a clause.
	bracket
	semicolon
	fullStop
)

// fact is a phrase found in the statement.
type fact struct {
	russian.Match[meaning]
	tokens   []russian.Token
	span     task.Span
	sentence int
	pause    pause
	// clause is the stretch between punctuation marks that holds the fact.
	clause task.Span
	// passed is set on words that were taken for chatter.
	passed bool
}

func (f *fact) is(meanings ...meaning) bool { return slices.Contains(meanings, f.Meaning) }

func has(facts []fact, meanings ...meaning) bool {
	for i := range facts {
		if facts[i].is(meanings...) {
			return true
		}
	}
	return false
}

func only[T any](all []T, keep func(T) bool) []T {
	var kept []T
	for _, each := range all {
		if keep(each) {
			kept = append(kept, each)
		}
	}
	return kept
}

// without suits a removal that is rare: it returns all itself if nothing goes.
func without[T any](all []T, drop func(T) bool) []T {
	if !slices.ContainsFunc(all, drop) {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), drop)
}

func spanOf(tokens []russian.Token) task.Span {
	return task.Span{Start: tokens[0].Start, End: tokens[len(tokens)-1].End}
}

// sentences splits at stops, and at a capital letter where a stop was left out.
func sentences(tokens []russian.Token) [][]russian.Token {
	var all [][]russian.Token
	from := 0
	for i, t := range tokens {
		switch {
		case t.Stop() && (i+1 == len(tokens) || !tokens[i+1].Stop()):
			all, from = append(all, tokens[from:i+1]), i+1
		case i > from && opensSentence(tokens, i):
			all, from = append(all, tokens[from:i]), i
		}
	}
	if from < len(tokens) {
		all = append(all, tokens[from:])
	}
	return all
}

func opensSentence(tokens []russian.Token, i int) bool {
	t, before := tokens[i], tokens[i-1]
	if t.Is(itemMark) && examNumber(t.Value) {
		return true
	}
	if !t.Capital || t.Latin || isName(t) || before.Is(itemMark) || before.Soft() && !before.Is(")") {
		return false
	}
	// In the middle of a line it must be a whole word among small letters.
	return t.Line || i+1 < len(tokens) && (!before.Capital || isName(before)) && !tokens[i+1].Capital && tokens[i+1].Spaced &&
		t.Kind == russian.Word && (len(t.Text) > len("к") || t.Is("в"))
}

// factsOf covers one sentence. What no phrase covers becomes an unread fact.
func factsOf(g *russian.Grammar[meaning], tokens []russian.Token, sentence int) []fact {
	matches, left := g.Cover(tokens)
	for _, simplify := range [...]func([]russian.Token) []russian.Token{unwrapped, withoutNeutral} {
		if len(left) == 0 {
			break
		}
		if plain := simplify(tokens); len(plain) > 0 && !slices.Equal(plain, tokens) {
			if again, rest := g.Cover(plain); russian.Width(rest) < russian.Width(left) {
				tokens, matches, left = plain, again, rest
			}
		}
	}
	for _, r := range left {
		matches = append(matches, russian.Match[meaning]{Meaning: unread, Range: r})
	}
	slices.SortFunc(matches, func(a, b russian.Match[meaning]) int { return a.From - b.From })
	facts := make([]fact, len(matches))
	last := 0
	for i, m := range matches {
		f := fact{Match: m, tokens: tokens[m.From:m.To], sentence: sentence, pause: fullStop}
		f.span, f.clause = spanOf(f.tokens), clauseAround(tokens, m.Range)
		if i > 0 {
			f.pause = pauseOf(tokens[last : m.From+1])
		}
		facts[i], last = f, m.To
	}
	return facts
}

// unwrapped takes the line breaks in a printed sentence for the page's, and not the author's.
func unwrapped(sentence []russian.Token) []russian.Token {
	if !sentence[0].Capital || !sentence[len(sentence)-1].Stop() {
		return nil
	}
	joined := slices.Clone(sentence)
	for i := 1; i < len(joined); i++ {
		joined[i].Line = joined[i].Line && (joined[i].Is("-") || joined[i].Is(itemMark))
	}
	return joined
}

// pauseOf takes the marks before a fact together with its first token.
func pauseOf(tokens []russian.Token) pause {
	longest := noPause
	for i, t := range tokens {
		switch {
		case i == len(tokens)-1 || t.Is(":"):
		case t.Is(";"), t.Is("-") && t.Line:
			longest = semicolon
		case t.Is("("), t.Is(")"):
			longest = max(longest, bracket)
		default:
			longest = max(longest, comma)
		}
		if t.Line {
			longest = max(longest, lineBreak)
		}
	}
	return longest
}

func clauseAround(tokens []russian.Token, r russian.Range) task.Span {
	inside := func(t russian.Token) bool { return (!t.Punctuation() || t.Is("-")) && !t.Is(itemMark) }
	for r.From > 0 && inside(tokens[r.From-1]) {
		r.From--
	}
	for r.To < len(tokens) && inside(tokens[r.To]) {
		r.To++
	}
	return spanOf(tokens[r.From:r.To])
}

// markItems turns the numbers and letters that head the items of a list into
// one token each, lest «1 камень; 2) убрать» be read as two amounts.
func markItems(tokens []russian.Token) []russian.Token {
	marked := make([]russian.Token, 0, len(tokens))
	depth, last, letter := 0, int64(0), 'а'
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		switch {
		case t.Is("(") && i+2 < len(tokens) && among(tokens[i+1].Text, "а б в") && tokens[i+2].Is(")") && t.Spaced && tokens[i+1].Kind == russian.Word:
			i += 2
			t.Text, t.End = itemMark, tokens[i].End
		case t.Is("("):
			depth++
		case t.Is(")"), t.Stop():
			depth = 0
		case t.Line && t.Capital && among(t.Text, "i ii iii iv") && i+2 < len(tokens) && (tokens[i+1].Is(".") || tokens[i+1].Is(")")):
			i++
			t.Kind, t.Text, t.End = russian.Sign, itemMark, tokens[i].End
		case headsQuestion(tokens, i):
			t.Kind, t.Text = russian.Sign, itemMark
		case depth == 0 && (heads(tokens, i, last) || t.Capital && t.Text == string(letter) && headsWithStop(tokens, i)):
			if t.Kind == russian.Number {
				last = t.Value
			} else if t.Capital && t.Text == string(letter) {
				letter++
			}
			i++
			t.Kind, t.Text, t.End = russian.Sign, itemMark, tokens[i].End
		}
		marked = append(marked, t)
	}
	return marked
}

func heads(tokens []russian.Token, i int, last int64) bool {
	t := tokens[i]
	if i+1 == len(tokens) || tokens[i+1].Spaced || !t.Spaced && i > 0 && !tokens[i-1].Punctuation() {
		return false
	}
	digits := t.Kind == russian.Number && t.Text[0] <= '9'
	opens := i == 0 || tokens[i-1].Stop() || tokens[i-1].Is(":") || tokens[i-1].Is(";")
	switch mark := tokens[i+1]; {
	case mark.Is(")") && digits:
		return i == 0 || t.Value == 1 || t.Value == last+1 || examNumber(t.Value)
	case mark.Is(")"):
		return t.Kind == russian.Word && among(t.Text, "а б в г д е с d")
	case mark.Is(".") && digits && (opens || t.Line):
		second := func(u russian.Token) bool { return u.Is("2") }
		return i == 0 || t.Value == last+1 && t.Value < 10 && (last > 0 || slices.ContainsFunc(tokens[i:], second)) || t.Value == 1 && opens
	}
	return false
}

// headsWithStop reports the «А.» of a list, which only its place tells from an initial.
func headsWithStop(tokens []russian.Token, i int) bool {
	return i > 0 && (tokens[i].Line || tokens[i-1].Stop()) && i+1 < len(tokens) && tokens[i+1].Is(".")
}

// headsQuestion reports the 19 of «19 - мин S», which a line before it could take for its own.
func headsQuestion(tokens []russian.Token, i int) bool {
	t := tokens[i]
	if t.Kind != russian.Number || !examNumber(t.Value) || !t.Line || i == 0 || i+2 >= len(tokens) ||
		among(tokens[i-1].Text, "до от из на в чем менее более меньше больше ≥ ≤ < > = задании задания задаче №") {
		return false
	}
	next := tokens[i+1]
	if next.Is("-") || next.Is(":") {
		next = tokens[i+2]
	}
	return isName(next) || opensQuestion(next) || startsWithAny(next.Text, "мин макс наим наиб два известно min мах")
}

func examNumber(n int64) bool { return 19 <= n && n <= 21 }

// dropCredits removes an author or a source in brackets at the head of a task.
func dropCredits(tokens []russian.Token) []russian.Token {
	kept := make([]russian.Token, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		if t := tokens[i]; t.Line && among(t.Text, "источник источники автор уровень тема раздел кэс") {
			length := 1 + slices.IndexFunc(append(slices.Clip(tokens[i+1:min(i+maxCredit, len(tokens))]), t), func(u russian.Token) bool { return u.Line })
			if length < maxCredit && isField(tokens[i:i+length]) {
				i += length - 1
				continue
			}
		}
		if tokens[i].Is("(") && (len(kept) <= 4 || tokens[i].Line || tokens[i-1].Stop() || tokens[i-1].Is(itemMark)) {
			length := slices.IndexFunc(tokens[i:min(i+maxCredit, len(tokens))], func(t russian.Token) bool { return t.Is(")") })
			if length > 0 && isCredit(tokens[i+1:i+length]) {
				i += length
				continue
			}
		}
		kept = append(kept, tokens[i])
	}
	return kept
}

// maxCredit is the length in tokens of the longest credit.
const maxCredit = 24

func isCredit(tokens []russian.Token) bool {
	named := false
	for i, t := range tokens {
		switch {
		case i > 1 && tokens[i-1].Punctuation() && !touchesRules(t) && tokens[i-2].Capital && len(tokens[i-2].Text) == len("я"):
			named = true // a surname after an initial, whatever it is made of
		case t.Kind != russian.Word:
			named = named || t.Is("№")
		case touchesRules(t) || isName(t):
			return false
		case t.Capital:
			named = named || len(t.Text) > len("я")
		case !startsWithAny(t.Text, "вариант волн день уров автор демо досроч основн резерв пробн базов средн сложн легк егэ год г по мотивам и"):
			return false
		}
	}
	return named
}
