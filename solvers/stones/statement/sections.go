package statement

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// section is the facts of one question, or those before the first.
type section struct {
	label string
	facts []fact
}

func (s section) complete() bool { return has(s.facts, ask) && has(s.facts, claim) }

// sections splits a statement into what comes before the questions, and each of them.
func sections(text string, facts []fact) (head []fact, questions []section) {
	var parts []section
	for _, part := range labelled(text, facts) {
		for i, each := range splitAtAsks(part.facts) {
			if parts = append(parts, section{facts: each}); i == 0 {
				parts[len(parts)-1].label = part.label
			}
		}
	}
	pending := ""
	for i, part := range parts {
		if part.label == "" {
			part.label = pending
		}
		first := slices.IndexFunc(part.facts, func(f fact) bool { return f.is(given, ask, claim, conditions, format) })
		if len(questions) == 0 && i+1 < len(parts) && has(part.facts, start) && !has(part.facts, ask, claim, conditions, format) {
			first = -1 // «Известно, что S ≥ 30» is still about the game
		}
		switch {
		case first < 0 && len(questions) == 0:
			// A label before the rules belongs to the first question.
			head, pending = append(head, part.facts...), part.label
			continue
		case first < 0 && !has(part.facts, unread):
			last := &questions[len(questions)-1]
			if rest := only(part.facts, func(f fact) bool { return f.Meaning.ofRules() || f.is(start) }); len(rest) > 0 && i == len(parts)-1 {
				last.facts = append(last.facts, part.facts...)
			} else if len(rest) > 0 {
				parts[i+1].facts = append(slices.Clip(part.facts), parts[i+1].facts...)
			}
			pending = part.label
			continue
		case len(questions) == 0 && (part.label == "" || !has(head, move)):
			head, part.facts = append(head, part.facts[:first]...), part.facts[first:]
		}
		questions, pending = append(questions, part), ""
	}
	return head, questions
}

// labelled splits at headings: «Задание 20», «21.», «Б)».
func labelled(text string, facts []fact) []section {
	parts := []section{{}}
	// listing is set among the conditions of one question, whose items head nothing.
	listing := false
	for i, f := range facts {
		current := &parts[len(parts)-1]
		_, after := neighbours(facts, i)
		name, heads := "", false
		switch {
		case f.is(label):
			name = strconv.FormatInt(f.Value("n"), 10)
			if heads = !f.Has("bare") || !has(current.facts, ask) || has(current.facts, claim); !heads {
				continue
			}
		case f.is(item):
			name = strings.Trim(text[f.span.Start:f.span.End], "()[].*:")
			capital := unicode.IsUpper([]rune(name)[0])
			switch {
			case examNumber(f.tokens[0].Value):
				heads = true
			case after.Meaning.ofRules() || !after.Meaning.ofQuestion() && !after.is(start, unread) || i == 0:
			case listing:
				heads = after.is(ask, given, sameGame)
			default:
				heads = capital || !has(current.facts, ask) && has(facts[i:], ask) || current.complete() && asksNext(facts[i+1:])
			}
			listing = listing || !heads && has(current.facts, ask) && after.is(claim)
		case f.is(sameGame):
			heads = current.complete() && f.pause == fullStop
		case f.is(conditions):
			listing = true
		}
		if heads {
			parts, listing = append(parts, section{label: name}), false
		}
		if !heads || name == "" {
			last := &parts[len(parts)-1]
			last.facts = append(last.facts, f)
		}
	}
	return impliedAsks(shareAsk(joinDenials(parts)))
}

// joinDenials joins «1) Петя выигрывает вторым ходом 2) первым не может»: an item
// that only denies is a condition of its neighbour, and not a question.
func joinDenials(parts []section) []section {
	for i := 1; i+1 < len(parts); i++ {
		a, b := parts[i], parts[i+1]
		if (a.label == "1" && b.label == "2" || a.label == "а" && b.label == "б") && has(a.facts, claim) && !has(a.facts, ask) && denies(a.facts) != denies(b.facts) && !has(parts[i-1].facts, ask, claim) {
			parts[i] = section{facts: slices.Concat(a.facts, b.facts)}
			parts = slices.Delete(parts, i+1, i+2)
		}
	}
	return parts
}

// asksNext reports an ask before the next item or heading.
func asksNext(facts []fact) bool {
	at := slices.IndexFunc(facts, func(f fact) bool { return f.is(ask, item, label) })
	return at >= 0 && facts[at].is(ask)
}

// shareAsk gives «Укажите все значения S, при которых» to each lettered item after it.
func shareAsk(parts []section) []section {
	var shared []fact
	for i := range parts {
		part := &parts[i]
		asks := only(part.facts, func(f fact) bool { return f.is(ask) })
		switch {
		case len(asks) == 1 && !has(part.facts, claim) && i+1 < len(parts) && parts[i+1].label != "" && !has(parts[i+1].facts, ask):
			shared = asks
			part.facts = only(part.facts, func(f fact) bool { return !f.is(ask) })
		case len(asks) == 0 && has(part.facts, claim):
			part.facts = slices.Concat(shared, part.facts)
		}
	}
	return parts
}

// impliedAsks takes «19) Ваня выигрывает первым ходом» to ask for the only value,
// if the next question shows that nothing is cut off. Several values are then a refusal.
func impliedAsks(parts []section) []section {
	for i, part := range parts[:len(parts)-1] {
		if part.label == "19" && parts[i+1].label == "20" && has(part.facts, claim) && !has(part.facts, ask, format, unread) {
			implied := part.facts[len(part.facts)-1]
			implied.Meaning, implied.Captures = ask, nil
			parts[i].facts = append(parts[i].facts, implied)
		}
	}
	return parts
}
