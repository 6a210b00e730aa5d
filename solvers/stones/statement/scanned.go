package statement

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// Text recognition knows only Russian letters, so it reads S as $ or 5, and it
// loses the bar of ≤ and ≥. Each way to undo that is a reading of its own.

// maxGuesses bounds the numbers of a start that may each be an S.
const maxGuesses = 4

// readScanned returns the likeliest reading, with the others that make sense.
func (r reader) readScanned(part task.Span) (Statement, *fault) {
	// The replacements keep their lengths, so that places in the text hold.
	text := strings.NewReplacer("$5", "S ", "5$", "S ", "$$", "S ", "$", "S", "§", "S ", "‚", ",  ").Replace(r.text)
	tokens := r.restoreLetters(restoreMarks(scan(text, part)))
	tokens, limit := dropBlurredRange(tokens)
	var readings []Statement
	var first Statement
	var firstFault *fault
	for _, strict := range []bool{false, true} {
		for _, guess := range r.guessUnknown(restoreRanges(tokens, strict)) {
			s, f := r.readTokens(guess)
			if f == nil && limit != "" && !endsWithLastStart(limit, s) {
				f = &fault{key: "stones/reading.blurred"}
			}
			if f != nil && firstFault == nil {
				first, firstFault = s, f
			}
			if f == nil && !slices.ContainsFunc(readings, func(other Statement) bool { return reflect.DeepEqual(s, other) }) {
				readings = append(readings, s)
			}
		}
	}
	if len(readings) == 0 {
		return first, cmp.Or(firstFault, &fault{key: "stones/reading.blurred"})
	}
	readings[0].Doubts = readings[1:]
	return readings[0], nil
}

// dropBlurredRange removes a «1 ≤ S ≤ 73» that has run together, as in «1 5573»,
// and returns its last digits.
func dropBlurredRange(tokens []russian.Token) ([]russian.Token, string) {
	for i := 2; i < len(tokens); i++ {
		if !strings.HasPrefix(tokens[i].Text, "1") || !tokens[i-1].Punctuation() || !tokens[i-2].Is("камней") || tokens[i].Line && tokens[i-1].Stop() {
			continue
		}
		end, relations := i, 0
		for ; end < len(tokens) && (tokens[end].Kind == russian.Number || tokens[end].Is("s") || relation(tokens[end])); end++ {
			if relation(tokens[end]) && !relation(tokens[end-1]) {
				relations++
			}
		}
		if relations < 2 && end > i+1 && tokens[end-1].Kind == russian.Number && (end == len(tokens) || tokens[end].Punctuation() || tokens[end].Capital) {
			return slices.Concat(tokens[:i], tokens[end:]), tokens[end-1].Text
		}
	}
	return tokens, ""
}

// endsWithLastStart reports that a blurred range only says that the game is not yet over.
func endsWithLastStart(digits string, s Statement) bool {
	return every(s.Questions, func(q Question) bool {
		if q.Refusal != nil {
			return true
		}
		if s.Rules.Validate() != nil || s.Rules.ValidateQuestion(q.Question) != nil {
			return false
		}
		for i := range digits {
			n, err := strconv.ParseInt(digits[i:], 10, 32)
			if err == nil && s.Rules.Allows(q.Start, game.Values{n}) && !s.Rules.Allows(q.Start, game.Values{n + 1}) {
				return true
			}
		}
		return false
	})
}

func relation(t russian.Token) bool { return t.Kind == russian.Sign && among(t.Text, "< > = ≤ ≥") }

func retype(t *russian.Token, kind russian.Kind, text string, value int64) {
	t.Kind, t.Text, t.Value, t.Scale, t.Latin = kind, text, value, 1, text == "s"
}

// restoreMarks drops specks, and mends the commas and the letters of lists.
func restoreMarks(tokens []russian.Token) []russian.Token {
	var kept []russian.Token
	lettered := false
	for i, t := range tokens {
		next := tokens[min(i+1, len(tokens)-1)]
		heading := next.Is(")") && (t.Line || i > 0 && tokens[i-1].Punctuation() && !tokens[i-1].Is(","))
		switch {
		case t.Kind == russian.Sign && among(t.Text, "| ° ® ^ … ¦ ™"), t.Line && (t.Is("=") || t.Is("*")) && next.Kind == russian.Word:
			continue
		case t.Is(".") && next.Kind == russian.Word && !next.Capital && !next.Latin:
			t.Text = ","
		case heading && t.Is("а"):
			lettered = true
		case heading && lettered && t.Kind == russian.Number && t.Value < 10:
			retype(&t, russian.Word, "б", 0)
		}
		kept = append(kept, t)
	}
	return kept
}

// restoreLetters mends digits taken for letters, and letters taken for digits or for each other.
func (r reader) restoreLetters(tokens []russian.Token) []russian.Token {
	for i := 1; i+1 < len(tokens); i++ {
		before, t, after := tokens[i-1], &tokens[i], tokens[i+1]
		counts := startsWithAny(after.Text, "камн камен раз")
		switch {
		case among(t.Text, "5 8 3 з б 55 9") && strings.HasPrefix(before.Text, "значени") && (after.Punctuation() || among(after.Text, "при когда для это такое")),
			t.Is("5") && (after.Is("+") || before.Is("+") || before.Soft() && i > 1 && tokens[i-2].Is("к") && after.Is(")")),
			t.Is("5") && startsWithAny(before.Text, "наим наиб миним максим таких возможн каком") && (after.Punctuation() || after.Is("при")):
			retype(t, russian.Word, "s", 0)
		case t.Is("з") && counts:
			retype(t, russian.Number, "3", 3)
		case t.Is("б") && counts:
			retype(t, russian.Number, "6", 6)
		case t.Kind == russian.Word && len(t.Text) > len("я") && !r.grammar.Knows(t.Text):
			t.Text = r.likeLetters(t.Text)
		}
	}
	return tokens
}

// likeLetters returns the known word that differs in one letter of like shape, or the word itself.
func (r reader) likeLetters(word string) string {
	for pair := range strings.FieldsSeq("се ес пн нп ин ни пи ип ци щш шщ ъь йи ий лп тг") {
		from, to := pair[:len("с")], pair[len("с"):]
		for at := range word {
			if !strings.HasPrefix(word[at:], from) {
				continue
			}
			if meant := word[:at] + to + word[at+len(from):]; r.grammar.Knows(meant) && russian.Scan(meant)[0].Kind == russian.Word {
				return meant
			}
		}
	}
	return word
}

// restoreRanges rewrites «1 = 5 < 73» as a range of S. A bare < or > stays strict only if strict is set.
func restoreRanges(tokens []russian.Token, strict bool) []russian.Token {
	var out []russian.Token
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		end := i
		for end < len(tokens) && relation(tokens[end]) {
			end++
		}
		if end == i || i == 0 || end == len(tokens) {
			out = append(out, t)
			continue
		}
		before := &out[len(out)-1]
		// The middle of a range, or the head of «5 > 30», is the unknown.
		middle := len(out) > 1 && (relation(out[len(out)-2]) || out[len(out)-2].Kind == russian.Number)
		opens := end+1 < len(tokens) && relation(tokens[end+1])
		if among(before.Text, "5 8 3 55") && !opens {
			retype(before, russian.Word, "s", 0)
		}
		assigns := len(out) > 1 && out[len(out)-2].Is("при")
		greater := slices.ContainsFunc(tokens[i:end], func(u russian.Token) bool { return u.Is(">") || u.Is("≥") })
		switch {
		case assigns, strict && end == i+1 && (t.Is("<") || t.Is(">")):
		case greater, t.Is("=") && !middle && !opens && before.Kind == russian.Word:
			t.Text = "≥"
		default:
			t.Text = "≤"
		}
		if middle && out[len(out)-2].Kind == russian.Number && before.Kind == russian.Word {
			lost := t
			lost.Text, lost.Start, lost.End = "≤", before.Start, before.End
			out = slices.Insert(out, len(out)-1, lost)
		}
		out, i = append(out, t), end-1
	}
	return out
}

// guessUnknown lists the ways to read the sizes of the piles: in a start with
// no letter each 5 may be the S. There is none if 25 may be 2S, as among three piles.
func (r reader) guessUnknown(tokens []russian.Token) [][]russian.Token {
	facts, _ := r.facts(mend(r.grammar, dropCredits(markItems(tokens)))) // reading reports any fault
	piles, _ := countPiles(facts)
	guesses := [][]russian.Token{tokens}
	for _, sentence := range bySentence(facts) {
		var fives []int
		lettered := false
		for _, f := range only(sentence, func(f fact) bool { return f.is(start) && f.Has("size") }) {
			lettered = lettered || f.Has("letter")
			for _, c := range only(f.Captures, func(c capture) bool { return c.Name == "stones" }) {
				at := slices.IndexFunc(tokens, func(t russian.Token) bool { return t.Start == c.Token.Start })
				if c.Token.Is("5") {
					fives = append(fives, at)
				} else if piles == 3 && c.Token.Value%10 == 5 && c.Token.Value > 15 && c.Token.Value < 100 {
					return nil
				}
			}
		}
		if !lettered && len(fives) > 0 && len(guesses)*len(fives) <= maxGuesses {
			guesses = withUnknown(guesses, fives)
		}
	}
	return guesses
}

// withUnknown makes each guess into one for each place, the last place first.
func withUnknown(guesses [][]russian.Token, places []int) [][]russian.Token {
	var more [][]russian.Token
	for _, guess := range guesses {
		for _, at := range slices.Backward(places) {
			tokens := slices.Clone(guess)
			retype(&tokens[at], russian.Word, "s", 0)
			more = append(more, tokens)
		}
	}
	return more
}
