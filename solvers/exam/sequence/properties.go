package sequence

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
)

// maxDigits is the most digits that a property may name.
const maxDigits = 9

func tenTo(power int64) int64 {
	result := int64(1)
	for range power {
		result *= 10
	}
	return result
}

// feature applies what a match says is taken of a number, if anything.
func feature(m exam.Match, of *node) *node {
	switch {
	case m.Has("digitsum"):
		return apply(digitSum, of)
	case m.Has("lastdigit"):
		return apply(lastDigit, of)
	case m.Has("firstdigit"):
		return apply(firstDigit, of)
	case m.Has("by") && m.Get("by").Int() == 0:
		m.Reject()
	case m.Has("by"):
		return &node{operation: remainder, a: of, n: m.Get("by").Int()}
	}
	return of
}

// wrap applies «квадрат модуля…» from the inside out.
func wrap(m exam.Match, inner *node) *node {
	for _, wrapper := range slices.Backward(m.All("wrapper")) {
		switch {
		case (wrapper.Has("square") || wrapper.Has("cube")) && inner.operation == square:
			m.Reject()
		case wrapper.Has("square"):
			inner = apply(square, inner)
		case wrapper.Has("absolute"):
			inner = apply(absolute, inner)
		case wrapper.Has("cube"):
			inner = join(times, apply(square, inner), inner)
		case wrapper.Has("thrice"):
			inner = join(times, number(3), inner)
		default:
			inner = join(times, number(2), inner)
		}
	}
	return inner
}

// properties joins all that a match says of a subject. It is nil for none.
func (f *facts) properties(m exam.Match, subject *node) (test *node) {
	// «Больше числа, которое кратно 7, но не кратно 3» may go on about either.
	if m.Has("doubt") {
		m.Reject()
	}
	afterReference := false
	parts := m.All("property")
	for i, part := range parts {
		if i > 0 && denialRunsOn(m, parts[i-1]) {
			part.Reject()
		}
		// «Не является чётным и кратным 3» may deny each, or the two together.
		if i > 0 && parts[i-1].Has("not") && parts[i-1].Says("является", "являются") && endsWith(part.Word(), "ым", "им", "ыми", "ими") {
			part.Reject()
		}
		// An adjective with no verb may as well go on about the reference.
		if inner := part.Get("property"); afterReference && inner.Name != "" && part.Word() == inner.Word() {
			part.Reject()
		}
		afterReference = part.Has("reference")
		if next := f.property(part, subject); test != nil && m.Has("or") {
			test = join(or, test, next)
		} else {
			test = both(test, next)
		}
	}
	return test
}

// denialRunsOn tells «не является двузначным числом, кратным 3», which denies
// the two together, from two properties with a conjunction between them.
func denialRunsOn(whole, part exam.Match) bool {
	if !part.Has("not") || !part.Has("property") {
		return false
	}
	own := part.Tokens()
	for _, token := range whole.Tokens() {
		if token.Start > own[len(own)-1].Start && !token.Soft() {
			return !token.Is("и") && !token.Is("но") && !token.Is("или")
		}
	}
	return false
}

func (f *facts) property(m exam.Match, subject *node) *node {
	if subject.needsWords() && (m.Has("by") || m.Has("absolute") || m.Has("leading") || m.Has("digit") || m.Has("sameending")) {
		m.Reject()
	}
	if also := m.Get("also"); also.Name != "" {
		return f.either(m, also, subject)
	}
	subject = feature(m, subject)
	if m.Has("absolute") {
		subject = apply(absolute, subject)
	}
	relation := m.Relation()
	var test *node
	switch {
	case m.Has("property"):
		// «Не является чётным трёхзначным» denies an unknown part of the two.
		if test = f.properties(m, subject); m.Has("not") && test.operation == and {
			m.Reject()
		}
	case m.Has("sameending"):
		return relate(apply(lastDigit, subject), relation, apply(lastDigit, f.compared(m, exam.Multiple)))
	case m.Has("sameremainder"):
		return relate(subject, relation, feature(m, f.compared(m, exam.Multiple)))
	case m.Has("reference"):
		return relate(subject, relation, f.compared(m, relation))
	case m.Has("from"):
		return within(m, subject)
	case m.Has("neither"):
		return both(relate(subject, exam.NotMultiple, number(m.Get("to").Int())), relate(subject, exam.NotMultiple, number(m.Get("neither").Int())))
	case m.Has("leading"):
		if m.Get("leading").Int() > 9 {
			m.Reject()
		}
		return relate(apply(firstDigit, subject), relation, number(m.Get("leading").Int()))
	case m.Has("digit"):
		if test = (&node{operation: hasDigit, a: subject, n: m.Get("digit").Int()}); test.n > 9 {
			m.Reject()
		}
	case m.Has("to"):
		if m.Get("to").AfterDash() {
			m.Reject()
		}
		return relate(subject, relation, number(m.Get("to").Int()))
	default:
		test = shape(m, subject)
	}
	if m.Has("not") {
		return negate(test)
	}
	return test
}

// within reads «принадлежит отрезку», whose ends belong to it.
func within(m exam.Match, subject *node) *node {
	from, to := number(m.Get("from").Int()), number(m.Get("upto").Int())
	if m.Has("not") {
		return join(or, relate(subject, exam.Less, from), relate(subject, exam.Greater, to))
	}
	return both(relate(subject, exam.AtLeast, from), relate(subject, exam.AtMost, to))
}

// either reads a verb with two numbers: «делится на 3 и на 5», «оканчивается на 3 или 7».
func (f *facts) either(m, also exam.Match, subject *node) *node {
	if m.Has("not") { // of each, or of both together?
		m.Reject()
	}
	if m.Has("ending") {
		return join(or, shape(m, subject), shape(also, subject))
	}
	test := join(and, relate(subject, exam.Multiple, number(m.Get("to").Int())), relate(subject, exam.Multiple, number(also.Get("to").Int())))
	if m.Has("or") {
		test.operation = or
	}
	return test
}

// shape reads an ending or an adjective.
func shape(m exam.Match, subject *node) *node {
	digits := m.Get("wide").Int()
	switch {
	case m.Has("even"):
		return relate(subject, exam.Multiple, number(2))
	case m.Has("odd"):
		return relate(subject, exam.NotMultiple, number(2))
	case m.Has("positive"):
		return relate(subject, exam.Greater, number(0))
	case m.Has("negative"):
		return relate(subject, exam.Less, number(0))
	case m.Has("nonnegative"):
		return relate(subject, exam.AtLeast, number(0))
	case m.Has("nonzero"):
		return relate(subject, exam.Unequal, number(0))
	case m.Has("width"):
		digits = 1 + m.Get("width").Stem(widthStems)
	case m.Has("ending"):
		ending := m.Get("ending")
		if digits = int64(len(ending.Word())); ending.Word()[0] > '9' { // spelt in words
			digits = int64(len(strconv.FormatInt(ending.Int(), 10)))
		}
	}
	if digits < 1 || digits > maxDigits || m.Has("twolast") && digits != 2 {
		m.Reject()
		digits = 1
	}
	if m.Has("ending") {
		return &node{operation: endsIn, a: subject, n: m.Get("ending").Int() % tenTo(digits), modulus: tenTo(digits)}
	}
	return &node{operation: hasWidth, a: subject, n: digits, modulus: tenTo(digits)}
}

func negate(test *node) *node {
	switch test.operation {
	case related:
		return relate(test.a, test.relation.Not(), test.b)
	case not:
		return test.a
	}
	return apply(not, test)
}

// compared builds the figure of the file that a property relates its subject to.
func (f *facts) compared(property exam.Match, relation exam.Relation) *node {
	m := property.Get("reference")
	if m.Has("name") {
		definition, ok := f.definition(m)
		if !ok {
			m.Reject()
			return number(0)
		}
		m = definition.Get("reference")
	}
	parts := m.All("gathered")
	last := parts[len(parts)-1]
	var figure *node
	switch {
	case last.Has("every"):
		// To pass every element is to pass the extreme one. «Не больше любого» is
		// read as «≤ each», as authors mean it.
		if relation < exam.Less || relation.Divides() || !last.Has("file") {
			m.Reject()
		}
		bound := gather(greatest, f.properties(last, each()))
		if relation == exam.Less || relation == exam.AtMost {
			bound.operation = least
		}
		figure = f.refer(m, bound)
	case m.Has("shared"):
		// «Наименьшего и наибольшего чётных элементов, кратных 3» share what
		// follows the noun, and the adjectives too unless the first has its own.
		shared := m.Get("shared")
		test := f.properties(shared, each())
		if test == nil {
			test = f.properties(last, each())
		} else if own := last.All("property"); len(own) != len(shared.All("property")) || slices.ContainsFunc(own, takesWords) {
			m.Reject()
		}
		if last.Extreme() == 0 || last.Has("absolute") || last.Has("signed") {
			m.Reject()
		}
		first := f.refer(m, gather(extremeOf(shared), test))
		figure = combined(m, first, f.gathered(last))
	case len(parts) == 2:
		first := f.gathered(parts[0])
		figure = combined(m, first, f.gathered(last))
	default:
		figure = f.gathered(last)
	}
	figure = feature(m, wrap(m, figure))
	if (figure.operation != reference || relation.Divides()) && (last.Has("mean") || parts[0].Has("mean")) {
		m.Reject()
	}
	return figure
}

// takesWords tells a property such as «кратных 3» from a bare adjective.
func takesWords(property exam.Match) bool {
	return property.Has("to") || property.Has("ending") || property.Has("property") || property.Has("leading") || property.Has("from") || property.Has("digit")
}

func combined(m exam.Match, a, b *node) *node {
	switch {
	case m.Has("plus"):
		return join(plus, a, b)
	case m.Has("minus"):
		return join(minus, a, b)
	}
	return join(times, a, b)
}

func extremeOf(m exam.Match) operation {
	if m.Extreme() == exam.Least {
		return least
	}
	return greatest
}

// strayAttribute finds a participle or an adjective that follows a reference but
// does not agree with it, and so goes on about the window: «число, большее
// наименьшего элемента файла, кратное 7».
func strayAttribute(m exam.Match) bool {
	// No element is feminine, but a sum is.
	if m.Says("кратна", "четна", "нечетна", "положительна", "отрицательна") && !m.Says("сумма", "цифра", "запись") {
		return true
	}
	// After «который» the nominative is in place.
	if !endsWith(m.Word(), "ого", "его", "ому", "ему") || m.Says("который", "которое", "которые", "которого", "которых") {
		return false
	}
	plural := m.Says("из", "среди", "элементов", "чисел", "членов")
	return slices.ContainsFunc(m.All("property"), func(part exam.Match) bool {
		word := part.Word()
		if word == "не" {
			word = part.Tokens()[1].Text
		}
		return endsWith(word, "ое", "ее", "ая", "ые", "ие", "ый", "ий") || !plural && endsWith(word, "ых", "их")
	})
}

func endsWith(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(strings.TrimSuffix(word, "ся"), ending) })
}

func (f *facts) gathered(m exam.Match) *node {
	if strayAttribute(m) {
		m.Reject()
	}
	root := gather(extremeOf(m), f.properties(m, each()))
	switch {
	case m.Has("absolute"), m.Has("signed"):
		root.a, root.signed = apply(absolute, root.a), m.Has("signed")
	case m.Extreme() != 0:
	case !m.Has("file"): // a count or a sum might as well be the window's
		m.Reject()
	case m.Has("count"):
		root.operation = count
	case m.Has("sum"):
		root.operation = sum
	default:
		root.operation = mean
	}
	return f.refer(m, root)
}

// refer names a figure of the file, once however often it is mentioned.
func (f *facts) refer(m exam.Match, root *node) *node {
	i := slices.IndexFunc(f.references, func(known *node) bool { return reflect.DeepEqual(known, root) })
	switch {
	case i >= 0:
	case len(f.references) == len(referenceNames):
		m.Fail(tooIntricate())
		i = 0
	default:
		i, f.references = len(f.references), append(f.references, root)
	}
	return &node{operation: reference, n: int64(i)}
}
