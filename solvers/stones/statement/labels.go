package statement

import (
	"slices"
	"strconv"

	"egebot/solvers/stones/game"
)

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
