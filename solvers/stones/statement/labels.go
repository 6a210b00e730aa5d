package statement

import (
	"slices"
	"strconv"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

// markHeadings turns «[20]», «19.2», «Вопрос Б», and a run of «A.», «B.» or of
// bare tasks' numbers at the heads of lines, into the marks of items.
func markHeadings(tokens []russian.Token) []russian.Token {
	// A heading is the tokens from..to, and is named by the one at name.
	type heading struct{ from, name, to int }
	var numbered, lettered, bare []heading
	letters := ""
	for i, t := range tokens[:max(len(tokens)-3, 0)] {
		next, third := tokens[i+1], tokens[i+2]
		switch {
		case !t.Line && i > 0 && !tokens[i-1].Stop():
		case among(t.Text, "[ (") && next.Kind == russian.Number && examNumber(next.Value) && among(third.Text, "] )") && !tokens[i+3].Punctuation():
			numbered = append(numbered, heading{i, i + 1, i + 3})
		case t.Line && t.Is("(") && among(next.Text, "1 2 3 4 а b с d") && third.Is(")") && tokens[i+3].Kind == russian.Word:
			numbered = append(numbered, heading{i, i + 1, i + 3})
		case t.Line && i > 1 && t.Kind == russian.Number && examNumber(t.Value) && among(next.Text, ". )") && !third.Line && closesBound(tokens[:i]):
			numbered = append(numbered, heading{i, i, i + 2})
		case t.Line && among(t.Text, "19,1 19,2 19,3") && (next.Capital || among(next.Text, ". )")):
			numbered = append(numbered, heading{i, i, i + 1})
		case among(t.Text, "вопрос пункт часть задание") && among(next.Text, "а б в г") && among(third.Text, ". : )"):
			numbered = append(numbered, heading{i, i + 1, i + 3})
		case t.Line && i > 1 && t.Kind == russian.Number && examNumber(t.Value) && !next.Line && !third.Line && opensLine(tokens[i-2], tokens[i-1], next, third):
			bare = append(bare, heading{i, i, i + 1})
		case t.Line && among(t.Text, "а б в г с d") && next.Is(".") && (t.Latin || !t.Capital):
			lettered, letters = append(lettered, heading{i, i, i + 2}), letters+t.Text
		}
	}
	if among(letters, "аб абв абвг ав авс авсd") {
		numbered = append(numbered, lettered...)
	}
	if len(bare) > 1 && tokens[bare[len(bare)-1].name].Value-tokens[bare[0].name].Value == int64(len(bare)-1) {
		numbered = append(numbered, bare...)
	}
	slices.SortFunc(numbered, func(a, b heading) int { return b.from - a.from })
	for _, h := range numbered {
		mark := tokens[h.name]
		mark.Kind, mark.Text, mark.Line, mark.Spaced = russian.Sign, itemMark, tokens[h.from].Line, true
		if tokens[h.name].Kind == russian.Fraction && among(tokens[h.to].Text, ". )") {
			h.to++
		}
		tokens = slices.Concat(tokens[:h.from], []russian.Token{mark}, tokens[h.to:])
	}
	return tokens
}

// closesBound reports words that end in «121 или больше», perhaps with a word more, and need no number.
func closesBound(tokens []russian.Token) bool {
	tail := tokens[max(len(tokens)-5, 0):]
	for i := len(tail) - 2; i > 0 && i >= len(tail)-3; i-- {
		if among(tail[i].Text, "и или") && among(tail[i+1].Text, "больше более меньше менее выше ниже") && !among(tail[len(tail)-1].Text, "чем до равно") {
			return slices.ContainsFunc(tail[:i], isNumber)
		}
	}
	return false
}

// opensLine reports that a number between these tokens belongs to no phrase: «20 - два S».
func opensLine(earlier, before, next, third russian.Token) bool {
	closed := among(earlier.Text, "и или") && before.Kind == russian.Word && !among(before.Text, "до от из на в")
	if among(next.Text, "- :") {
		next = third
	}
	return (next.Kind == russian.Word || next.Kind == russian.Number && next.Value <= 3) && !startsWithAny(next.Text, "камн или либо задани задач номер вопрос") && !next.Is("и") &&
		(!among(before.Text, "до от из на в чем менее более меньше больше ≥ ≤ < > = задании задания задаче №") || closed)
}

// askedNumber is the one task's number that ends a statement with no question, if any does.
func askedNumber(facts []fact) string {
	labels := only(facts, func(f fact) bool { return f.is(label, item) && examNumber(max(f.Value("n"), f.tokens[0].Value)) })
	if len(labels) != 1 || has(only(facts, func(f fact) bool { return f.span.Start > labels[0].span.Start }), move) && labels[0].Value("n") == 19 {
		return ""
	}
	return strconv.FormatInt(max(labels[0].Value("n"), labels[0].tokens[0].Value), 10)
}

// giveLabels numbers the questions that have no heading, and makes all labels distinct.
func giveLabels(questions []Question) {
	taken := func(label string, before int) bool {
		return slices.ContainsFunc(questions[:before], func(q Question) bool { return q.Label == label })
	}
	for i := range questions {
		q := &questions[i]
		if q.Label == "" {
			q.Label = usualNumber(q.Question)
			// Three questions are the exam's three, whatever their forms.
			if byOrder := strconv.Itoa(19 + i); i < 3 && !taken(byOrder, len(questions)) && (len(questions) == 3 || q.Refusal != nil || taken(q.Label, len(questions)-1) && q.Form() == game.OtherForm) {
				q.Label = byOrder
			}
		}
		base := q.Label
		for n := 2; taken(q.Label, i); n++ {
			q.Label = base + "." + strconv.Itoa(n)
		}
	}
}

func usualNumber(q game.Question) string {
	switch {
	case len(q.Conditions) == 0 || q.Conditions[0].Moves == 1:
		return "19"
	case q.Conditions[0].Claim.Player() == 0:
		return "20"
	}
	return "21"
}
