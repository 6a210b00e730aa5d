package condition

import (
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// pluralMeasures has what may be taken of each item of a list.
var pluralMeasures = []struct {
	measure *expr.Expr
	key     string
}{
	{power(2), "exam/condition.squares"},
	{power(3), "exam/condition.cubes"},
	{expr.Abs.Of(It), "exam/condition.moduli"},
	{firstDigit, "exam/condition.first-digits"},
	{lastDigit, "exam/condition.end-digits"},
	{expr.Sum.Of(itsDigits), "exam/condition.digit-sums"},
	{itsDigits, "exam/condition.digits"},
}

// Things describes a list, in the nominative or the genitive plural.
func (d Describer) Things(e *expr.Expr, c Case) Words {
	if words, ok := d.special(e, c); ok {
		return words
	}
	numbers := func(source task.Note) Words {
		return head("exam/condition.numbers", Plural, c, Words{}, task.Args{"Source": optional(source)})
	}
	switch {
	case e.Equals(Group):
		return numbers(d.Group)
	case e.Equals(Data):
		return numbers(task.Say("exam/condition.of-data", nil))
	case e.Equals(Unsaid):
		return numbers(task.Note{})
	case e.Op == expr.Digits:
		return d.digits(e, "", c)
	case e.Op == expr.Divisors:
		return head("exam/condition.divisors", Plural, c, d.ownerOf(e.Args[0]), nil)
	case e.Op == expr.Filter:
		return d.filtered(e, c)
	case e.Op == expr.Map:
		return d.mapped(e, c)
	case e.Op == expr.Flatten:
		return d.Things(e.Args[0], c)
	case e.Op == expr.Tail && e.Args[0].Op == expr.Digits:
		return head("exam/condition.last-digits", Plural, c, d.owner(e.Args[0]), task.Args{"N": e.Args[1].Math()})
	case (e.Op == expr.Head || e.Op == expr.Tail) && e.Args[0].Op == expr.Sorted:
		args := task.Args{"N": e.Args[1].Math(), "Least": e.Op == expr.Head}
		return head("exam/condition.ranked", Plural, c, d.Things(e.Args[0].Args[0], Genitive), args)
	case e.Op == expr.ListOf && len(e.Args) == 2:
		return pair("exam/condition.both", d.Quantity(e.Args[0], c), d.Quantity(e.Args[1], c))
	}
	return plain(e.Math())
}

func pair(key string, a, b Words) Words {
	return Words{Note: task.Say(key, task.Args{"A": a.Closed(), "B": b.Note}), Gender: Plural, Open: b.Open}
}

func (d Describer) digits(e *expr.Expr, digit string, c Case) Words {
	isReflexive := e.Equals(itsDigits)
	var owner Words
	if !isReflexive {
		owner = d.owner(e)
	}
	return head("exam/condition.digits", Plural, c, owner, task.Args{"Digit": digit, "Reflexive": isReflexive})
}

func (d Describer) mapped(e *expr.Expr, c Case) Words {
	list, measure := d.Things(e.Args[0], Genitive), e.Body(It)
	for _, row := range pluralMeasures {
		if measure.Equals(row.measure) {
			return head(row.key, Plural, c, list, task.Args{"Digit": "", "Reflexive": false})
		}
	}
	if parts, ok := measure.Match(expr.Mod.Of(It, anything)); ok {
		by := d.Quantity(parts[0], Nominative)
		words := head("exam/condition.remainders", Plural, c, Words{Note: list.Closed()}, task.Args{"B": by.Note})
		words.Open = by.Open
		return words
	}
	return plain(e.Math())
}

// adjectiveWords has the tests that one adjective can say.
var adjectiveWords = []struct {
	test *expr.Expr
	key  string
}{
	{even, "exam/condition.adjective-even"},
	{odd, "exam/condition.adjective-odd"},
	{expr.Gt.Of(It, zero), "exam/condition.adjective-positive"},
	{expr.Lt.Of(It, zero), "exam/condition.adjective-negative"},
	{expr.Ge.Of(It, zero), "exam/condition.adjective-nonnegative"},
	{expr.Prime.Of(It), "exam/condition.adjective-prime"},
}

// adjectiveOf gives the adjective that says a test of an item, once it is given its ending.
func adjectiveOf(test, item *expr.Expr) (func(ending task.Note) task.Note, bool) {
	test = test.Replace(item, It)
	for _, row := range adjectiveWords {
		if test.Equals(row.test) {
			return func(ending task.Note) task.Note { return task.Say(row.key, task.Args{"Ending": ending}) }, true
		}
	}
	if parts, ok := test.Match(expr.Eq.Of(expr.Count.Of(itsDigits), anything)); ok {
		n, isConstant := parts[0].Int64()
		return func(ending task.Note) task.Note {
			return task.Say("exam/condition.adjective-length", task.Args{"N": n, "Ending": ending})
		}, isConstant && n > 0
	}
	return nil, false
}

func (d Describer) filtered(e *expr.Expr, c Case) Words {
	source, test := TestOf(e)
	noun := d.Things(source, c)
	var adjectives []task.Note
	var rest []*expr.Expr
	for _, part := range expr.And.Split(test) {
		digit, isNamed := namedDigit(part)
		if adjective, ok := adjectiveOf(part, It); ok {
			adjectives = append(adjectives, adjective(Ending(Plural, c)))
		} else if words, ok := d.special(Where(source, part), c); ok && len(rest) == 0 {
			noun = words
		} else if isNamed && source.Op == expr.Digits {
			noun = d.digits(source, digit, c)
		} else {
			rest = append(rest, part)
		}
	}
	noun = head("exam/condition.with-adjectives", Plural, c, noun, task.Args{"Adjectives": adjectives})
	if len(rest) == 0 {
		return noun
	}
	said, isPredicate := d.about(expr.And.Join(rest...), Plural, false)
	key := "exam/condition.whose"
	if isPredicate {
		key = "exam/condition.that"
	}
	return Words{Note: task.Say(key, task.Args{"A": noun.Note, "Test": said.Note}), Gender: Plural, Open: true}
}

func namedDigit(test *expr.Expr) (string, bool) {
	parts, ok := test.Match(expr.Eq.Of(It, anything))
	if !ok {
		return "", false
	}
	digit, ok := parts[0].Int64()
	return parts[0].Math(), ok && 0 <= digit && digit <= 9
}
