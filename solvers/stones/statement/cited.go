package statement

import (
	"slices"
	"strconv"

	"egebot/solvers/russian"
)

// cited finds the earlier question to which «для условия задания 20» or «при тех
// же условиях» sends the last one, and the words that do so.
func cited(questions []section) (at int, words fact, ok bool) {
	last := len(questions) - 1
	if i := slices.IndexFunc(questions[last].facts, func(f fact) bool { return f.is(sameGame) }); i >= 0 {
		f := questions[last].facts[i]
		number := slices.IndexFunc(f.tokens, func(t russian.Token) bool { return t.Kind == russian.Number })
		if number < 0 {
			return last - 1, f, last > 0
		}
		n := f.tokens[number].Value
		at = slices.IndexFunc(questions[:last], func(q section) bool { return q.label == strconv.FormatInt(n, 10) })
		if at < 0 && examNumber(n) {
			at = int(n) - 19
		}
		return at, f, 0 <= at && at < last
	}
	// «21. Для задания 20 найдите…» looks like a second heading of that task.
	at = slices.IndexFunc(questions[:last], func(q section) bool { return q.label != "" && q.label == questions[last].label })
	return at, questions[last].facts[0], at >= 0
}

// amongFound finds «среди этих значений» at the head of a question, where it
// can only mean the answer to the one before.
func amongFound(s section) (fact, bool) {
	for _, f := range s.facts {
		if f.is(claim) {
			break
		}
		if f.is(filler, ask) && f.says("среди из") && f.says("этих них найденных полученных") {
			return f, true
		}
	}
	return fact{}, false
}
