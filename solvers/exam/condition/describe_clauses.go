package condition

import (
	"slices"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Condition describes a condition.
func (d Describer) Condition(e *expr.Expr) Words {
	e = e.Rewrite(withEachAsObject)
	if words, ok := d.special(e, Nominative); ok {
		return words
	}
	if words, ok := d.ofMany(e); ok {
		return words
	}
	if subject := d.subjectOf(e); subject != nil {
		words := d.Quantity(subject, Nominative)
		if test, ok := d.predicate(e, subject, words.Gender, words.Open); ok {
			return sentence("exam/condition.clause", words, test, nil)
		}
	}
	switch {
	case e.Op == expr.Or && slices.ContainsFunc(expr.Or.Split(e), func(part *expr.Expr) bool { return part.Op == expr.And }):
		var parts []task.Note
		for _, part := range expr.Or.Split(e) {
			parts = append(parts, d.Condition(part).Note)
		}
		return Words{Note: task.Say("exam/condition.either-or", task.Args{"Parts": parts}), Open: true}
	case e.Op == expr.Or:
		return pair("exam/condition.either", d.Condition(e.Args[0]), d.Condition(e.Args[1]))
	case e.Op == expr.And:
		return pair("exam/condition.both", d.Condition(e.Args[0]), d.Condition(e.Args[1]))
	}
	return plain(e.Math())
}

// withEachAsObject undoes Settle for «больше каждого из чисел».
func withEachAsObject(e *expr.Expr) *expr.Expr {
	if e.Op != expr.All {
		return e
	}
	each := some.Of(e.Args[0], every)
	body := e.Body(each)
	if isRelation := expr.Opposite(body.Op) != nil || body.Op == expr.Divisible; isRelation && body.Args[1] == each &&
		!body.Args[0].Has(each) {
		return body
	}
	return e
}

func sentence(key string, subject, test Words, more task.Args) Words {
	words := head(key, Neuter, Nominative, Words{Note: subject.Closed()}, more)
	words.Note.Args["Test"], words.Open = test.Note, test.Open
	return words
}

// ofMany describes what is said of a list's items.
func (d Describer) ofMany(e *expr.Expr) (Words, bool) {
	if e.Op == expr.Not {
		if inner := e.Args[0].Op; inner == expr.All || inner == expr.Different || inner == expr.Same {
			return denied(d.Condition(e.Args[0])), true
		}
	}
	switch e.Op {
	case expr.Different, expr.Same, expr.Increasing, expr.Decreasing, expr.NonDecreasing, expr.NonIncreasing:
		list := Words{Note: d.Things(e.Args[0], Nominative).Closed()}
		return head("exam/condition.mutual-"+e.Op.Name, Neuter, Nominative, list, nil), true
	case expr.All:
		list := d.Things(e.Args[0], Nominative)
		test, isPredicate := d.about(e.Body(It), Plural, list.Open)
		if isPredicate {
			return sentence("exam/condition.all", list, test, nil), true
		}
		return sentence("exam/condition.all-have", d.Things(e.Args[0], Genitive), test, nil), true
	case expr.Eq, expr.Ge, expr.Le:
		return d.ofSome(e)
	}
	return Words{}, false
}

func (d Describer) ofSome(e *expr.Expr) (Words, bool) {
	n, isConstant := e.Args[1].Int64()
	if !isConstant || e.Args[0].Op != expr.Count {
		return Words{}, false
	}
	source, test := TestOf(e.Args[0].Args[0])
	if test == nil || !source.IsVar() {
		return Words{}, false
	}
	list, gender := d.Things(source, Genitive), Plural
	if n == 0 && e.Op != expr.Ge {
		return pair("exam/condition.none", list, d.Things(Where(Unsaid, test), Genitive)), true
	}
	if n == 1 {
		gender = Neuter
	}
	args := task.Args{"Amount": task.Say("exam/condition.amount-"+e.Op.Name, nil), "N": n}
	said, isPredicate := d.about(test, gender, false)
	if isPredicate {
		return sentence("exam/condition.some", list, said, args), true
	}
	return sentence("exam/condition.some-have", list, said, args), true
}

// about describes a test of It: as a predicate if it can, and else as a clause
// about what the number has.
func (d Describer) about(test *expr.Expr, gender Gender, afterComma bool) (words Words, isPredicate bool) {
	if said, ok := d.predicate(test, It, gender, afterComma); ok {
		return said, true
	}
	if test.Has(Own) {
		return plain(test.Math()), false // two numbers would be called alike
	}
	return d.Condition(test.Replace(It, Own)), false
}

func denied(words Words) Words {
	return head("exam/condition.not", words.Gender, Nominative, words, nil)
}

// subjectOf gives the number that a simple condition is about, or nil.
func (d Describer) subjectOf(e *expr.Expr) *expr.Expr {
	if subject, _ := d.ownPredicate(e, Neuter); subject != nil {
		return subject
	}
	switch e.Op {
	case expr.Not:
		return d.subjectOf(e.Args[0])
	case expr.StartsWith, expr.EndsWith, expr.Palindrome:
		if digits := e.Args[0]; digits.Op == expr.Digits {
			return digits.Args[0]
		}
	case expr.Eq, expr.Ne:
		if parts, ok := e.Args[0].Match(expr.Count.Of(expr.Digits.Of(anything, anything))); ok && e.Args[1].IsConst() {
			return parts[0]
		}
		return e.Args[0]
	case expr.Lt, expr.Le, expr.Gt, expr.Ge, expr.Divisible, expr.Prime, expr.PerfectSquare:
		return e.Args[0]
	}
	return nil
}

func (d Describer) ownPredicate(e *expr.Expr, gender Gender) (*expr.Expr, task.Note) {
	if d.Predicate == nil {
		return nil, task.Note{}
	}
	return d.Predicate(e, gender)
}

// predicate describes a condition without its subject, if all its parts have that subject.
func (d Describer) predicate(e, subject *expr.Expr, gender Gender, afterComma bool) (Words, bool) {
	if e.Op == expr.And || e.Op == expr.Or {
		first, firstFits := d.predicate(e.Args[0], subject, gender, afterComma)
		second, secondFits := d.predicate(e.Args[1], subject, gender, false)
		isMixed := e.Uses(expr.And) && e.Uses(expr.Or)
		key := map[*expr.Op]string{expr.And: "exam/condition.both", expr.Or: "exam/condition.either"}[e.Op]
		return pair(key, first, second), firstFits && secondFits && !isMixed
	}
	if own := d.subjectOf(e); own == nil || !own.Equals(subject) {
		return Words{}, false
	}
	if own, words := d.ownPredicate(e, gender); own != nil {
		return Words{Note: words}, true
	}
	if words, ok := d.adjectival(e, subject, gender, afterComma); ok {
		return words, true
	}
	args := task.Args{"Gender": int(gender), "Many": gender == Plural}
	say := func(key string, object Words) Words { return head(key, gender, Nominative, object, args) }
	switch e.Op {
	case expr.Not:
		words, ok := d.predicate(e.Args[0], subject, gender, afterComma)
		return denied(words), ok
	case expr.PerfectSquare:
		return say("exam/condition.is-square", Words{}), true
	case expr.Palindrome:
		return inSystem(say("exam/condition.is-palindrome", Words{}), e.Args[0]), true
	case expr.StartsWith, expr.EndsWith:
		run := plain(strings.Join(expr.Strings(e.Args[1].Value.Items()), ""))
		key := map[*expr.Op]string{expr.StartsWith: "exam/condition.starts", expr.EndsWith: "exam/condition.ends"}[e.Op]
		return inSystem(say(key, run), e.Args[0]), e.Args[1].IsConst()
	case expr.Divisible:
		if e.Args[1].IsConst() {
			return say("exam/condition.divides-by", d.Quantity(e.Args[1], Nominative)), true
		}
		return say("exam/condition.multiple", d.Quantity(e.Args[1], Dative)), true
	case expr.Eq, expr.Ne:
		return say("exam/condition.relation-"+e.Op.Name, d.Quantity(e.Args[1], Dative)), true
	}
	return say("exam/condition.relation-"+e.Op.Name, d.Quantity(e.Args[1], Genitive)), true
}

// adjectival describes «чётное», «не трёхзначное» and the like.
func (d Describer) adjectival(e, subject *expr.Expr, gender Gender, afterComma bool) (Words, bool) {
	test := e.Replace(subject, It)
	if e.Op == expr.Ne && !e.Args[0].Equals(subject) {
		words, ok := d.adjectival(expr.Negation(e), subject, gender, afterComma)
		return denied(words), ok
	}
	digits := itsDigits
	if e.Op == expr.Eq && !e.Args[0].Equals(subject) {
		digits = test.Args[0].Args[0]
	}
	adjective, ok := adjectiveOf(test.Replace(digits, itsDigits), It)
	if !ok {
		return Words{}, false
	}
	words := Words{Note: adjective(Ending(gender, Nominative))}
	if afterComma || gender == Masculine && e.Op == expr.Prime {
		stem := Words{Note: adjective(task.Note{})}
		words = head("exam/condition.is-number", gender, Nominative, stem, task.Args{"Many": gender == Plural})
	}
	return inSystem(words, digits), true
}
