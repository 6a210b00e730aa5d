package statement

import (
	"slices"
)

// clause is the words of one claim: who wins, or does not, and when.
type clause []fact

func (c clause) find(mark string) (fact, bool) {
	at := slices.IndexFunc(c, func(f fact) bool { return f.Has(mark) })
	if at < 0 {
		return fact{}, false
	}
	return c[at], true
}

func (c clause) has(marks ...string) bool {
	return slices.ContainsFunc(c, func(f fact) bool { return slices.ContainsFunc(marks, f.Has) })
}

func (c clause) says(words string) bool {
	return slices.ContainsFunc(c, func(f fact) bool { return f.says(words) })
}

// before reports that both marks are there, in this order.
func (c clause) before(first, second string) bool {
	a, okA := c.find(first)
	b, okB := c.find(second)
	return okA && okB && a.span.Start < b.span.Start
}

func isSubject(f fact) bool {
	return f.Has("subject") || f.Has("short") || f.Has("pronoun") && f.pause > lineBreak
}

func isPredicate(f fact) bool {
	return f.Has("can") || f.Has("strategy") || f.Has("finite") || f.Has("past")
}

// clauses groups the words of claims. A clause ends at a conjunction, or where
// a second subject, verb or number of moves shows that another has begun.
func clauses(facts []fact) (all []clause, joints []fact) {
	var current clause
	var joint fact
	flush := func(keep int) {
		if keep > 0 {
			all, joints, joint = append(all, slices.Clip(current[:keep])), append(joints, joint), fact{}
		}
		current = slices.Clone(current[keep:])
	}
	for i, f := range facts {
		_, after := neighbours(facts, i)
		if n := len(current); n > 0 && f.is(but) && f.tokens[0].Is("при") && f.pause <= lineBreak && isPredicate(current[n-1]) && !current.has("win", "depth") {
			continue // «не имея при этом стратегии»
		}
		if f.pause >= bracket || !f.is(claim, filler) || f.is(claim) && among(f.tokens[0].Text, "но а") {
			flush(len(current))
		}
		if f.is(and, but) {
			joint = f
		}
		if f.is(claim) {
			flush(current.endBefore(f, after))
			current = append(current, f)
		}
	}
	flush(len(current))
	return all, joints
}

// denies reports claims that are all negative, and so are only half of a question.
func denies(facts []fact) bool {
	all, _ := clauses(facts)
	return len(all) > 0 && every(all, func(c clause) bool { return c.has("not") })
}

// endBefore returns how much of the clause is over once f is seen, or 0.
func (c clause) endBefore(f, after fact) int {
	if f.Has("subject") && c.has("rival") {
		return len(c)
	}
	bareNot := f.Has("not") && !f.Has("strategy")
	rival := slices.IndexFunc(c, func(e fact) bool {
		return isSubject(f) && isSubject(e) || f.Has("depth") && e.Has("depth") || (isPredicate(f) || bareNot) && isPredicate(e) || f.Has("not") && e.Has("not") ||
			f.Has("plan") && (e.Has("plan") || e.Has("strategy") && !e.Has("bare"))
	})
	if rival < 0 {
		return 0
	}
	if f.pause > lineBreak {
		return len(c)
	}
	for at := len(c) - 1; at > rival; at-- {
		if c[at].pause > lineBreak {
			return at
		}
	}
	if bareNot && !c.has("not") && !isPredicate(after) {
		return 0 // «выигрывает не первым ходом»
	}
	end := len(c)
	for end-1 > rival && !isSubject(f) && (c[end-1].Has("sure") || c[end-1].Has("not") && !c[end-1].Has("strategy")) {
		end--
	}
	return end
}
