package statement

import (
	"reflect"
	"slices"

	"egebot/solvers/stones/game"
)

// splitAtAsks parts questions that have no headings.
func splitAtAsks(facts []fact) [][]fact {
	var parts [][]fact
	from, last := 0, -1
	for i, f := range facts {
		if f.is(format) && standsForAsk(facts[from:i+1], last-from) {
			facts[i].Meaning = ask
		}
		if !facts[i].is(ask) {
			continue
		}
		if last >= 0 {
			if cut := boundary(facts[from:], last-from, i-from); cut > 0 {
				parts, from = append(parts, facts[from:from+cut]), from+cut
			}
		}
		last = i
	}
	// A question that was cut off before it asks anything is not part of the one before.
	if last >= 0 {
		if cut := slices.IndexFunc(facts[last:], func(f fact) bool { return f.is(given) && f.pause == fullStop }); cut > 0 && has(facts[from:last+cut], claim) {
			parts, from = append(parts, facts[from:last+cut]), last+cut
		}
	}
	return append(parts, facts[from:])
}

// standsForAsk reports that the last fact, such as «в ответе запишите наименьшее S»,
// is all that its question asks. The ask before it is at last, if that is not negative.
func standsForAsk(facts []fact, last int) bool {
	end := len(facts) - 1
	if !clause(facts[end:]).has("least", "greatest", "count", "sum", "multiply", "all") {
		return false
	}
	if last < 0 {
		return has(facts, claim) && !has(facts, unread)
	}
	for i := end - 1; i > last; i-- {
		if gapBefore(facts, i) == lineGap || facts[i].is(given) {
			return sense(facts[:i]) != nil && sense(facts[i:]) != nil
		}
	}
	return false
}

// gap is how plainly the text parts two facts.
type gap uint8

const (
	noGap gap = iota
	wordGap
	commaGap
	// wrapGap is a new line inside a printed sentence.
	wrapGap
	sentenceGap
	lineGap
)

func gapBefore(facts []fact, i int) gap {
	f := facts[i]
	line := f.tokens[0].Line
	switch {
	case f.is(format) || facts[i-1].is(and, but, given, conditions) && f.pause < fullStop:
		return noGap
	case line && (f.pause == fullStop || f.pause == lineBreak && !printed(facts, i)):
		return lineGap
	case f.pause == fullStop:
		return sentenceGap
	case line, f.pause == semicolon:
		return wrapGap
	case f.pause > lineBreak:
		return commaGap
	}
	return wordGap
}

// printed reports a fact whose sentence opens with a capital letter and asks one thing at most.
func printed(facts []fact, i int) bool {
	sentence := only(facts, func(f fact) bool { return f.sentence == facts[i].sentence })
	return sentence[0].tokens[0].Capital && !sentence[0].tokens[0].Latin && len(only(sentence, func(f fact) bool { return f.is(ask) })) <= 1
}

// reach is where the question that asks at b surely still goes on: to the end
// of its sentence or typed line, and of its claims if they only follow.
func reach(facts []fact, b int) int {
	end := b + 1
	for end < len(facts) && !facts[end].is(ask) && gapBefore(facts, end) < sentenceGap {
		end++
	}
	if !has(facts[end:], ask) {
		return len(facts)
	}
	return end
}

// boundary finds where the question that asks at b begins, after the one that
// asks at a: at the plainest gap that leaves sense on both sides. It returns 0
// if the two are one question, or if the text does not show where they part.
func boundary(facts []fact, a, b int) int {
	end := reach(facts, b)
	var cuts, sound []int
	for i := a + 1; i <= b; i++ {
		if gapBefore(facts, i) == noGap || !has(facts[:i], claim) || !has(facts[i:end], claim) || !has(facts[b:end], claim) && denies(facts[i:end]) {
			continue
		}
		if gapBefore(facts, i) < sentenceGap && i < b && parted(facts, i, b) {
			continue
		}
		if cuts = append(cuts, i); sense(facts[:i]) != nil && sense(facts[i:end]) != nil {
			sound = append(sound, i)
		}
	}
	plainest := func(all []int) (best []int, widest gap) {
		for _, i := range all {
			widest = max(widest, gapBefore(facts, i))
		}
		return only(all, func(i int) bool { return gapBefore(facts, i) == widest }), widest
	}
	best, widest := plainest(cuts)
	// A question that makes no sense is refused by itself, and lends no words to its neighbour.
	if sensible, width := plainest(sound); len(sound) > 0 && (width >= min(widest, sentenceGap) || widest == wrapGap) {
		best = sensible
	}
	if len(best) == 0 {
		return 0
	}
	// What the next question knows, or starts from, opens it.
	if at := slices.IndexFunc(best, func(i int) bool { return facts[i].is(given, start, sameGame) || facts[i].Meaning.ofRules() }); at >= 0 {
		return best[at]
	}
	first, last := best[0], best[len(best)-1]
	switch {
	case !has(facts[first:last], claim):
		return last
	case widest < sentenceGap && has(facts[:a], claim):
		return first // both questions ask last
	case widest < sentenceGap && last == b && has(facts[b:end], claim):
		return last // both ask first
	case reflect.DeepEqual(sense(facts[:first]), sense(facts[:last])) && reflect.DeepEqual(sense(facts[first:end]), sense(facts[last:end])):
		return last
	case has(facts[:a], claim) && !has(facts[a:first], claim):
		return first
	}
	return 0
}

// parted reports that a sentence or a line begins after from, and by to.
func parted(facts []fact, from, to int) bool {
	for i := from + 1; i <= to; i++ {
		if gapBefore(facts, i) >= sentenceGap {
			return true
		}
	}
	return false
}

// sense is what some claims come to, or nil if they are not whole.
func sense(facts []fact) []game.Condition {
	conditions, f := readClaims(section{facts: facts}, players{}, nil)
	if f != nil {
		return nil
	}
	return conditions
}

// runTogether reports questions that could not be parted: a second ask has claims of its own.
func runTogether(s section) bool {
	asks := func(f fact) bool { return f.is(ask) }
	first := slices.IndexFunc(s.facts, asks)
	for i, f := range s.facts {
		if asks(f) && i > first && has(s.facts[:i], claim) && (has(s.facts[i:], claim) || has(s.facts[:first], claim) && has(s.facts[first:i], claim)) {
			return true
		}
	}
	return false
}
