package sequence

import (
	"reflect"
	"strings"

	"egebot/solvers/exam"
)

// wholeWindow stands for the window's width until the statement has given it.
const wholeWindow = -1

// figure builds a figure of the window.
func (f *facts) figure(m exam.Match) *node {
	figure := gather(sum, nil)
	switch {
	case m.Has("squares"):
		figure.a = apply(square, each())
	case m.Has("absolutes"):
		figure.a = apply(absolute, each())
	case m.Has("lastdigits"):
		figure.a = lastDigitOf(each())
	case m.Has("by"):
		figure.a = feature(m, each())
	case m.Has("single"):
		figure.operation = extremeOf(m)
	case m.Has("first"):
		figure = combined(m, gather(extremeOf(m.Get("first")), nil), gather(extremeOf(m.Get("second")), nil))
	case m.Has("two"):
		f.width.Fill(m, 3)
		figure = join(minus, figure, gather(least+greatest-extremeOf(m.Get("two")), nil))
	}
	switch {
	case m.Has("product"):
		figure.operation = product
	case m.Has("spread"):
		f.width.Fill(m, 2)
		figure = join(minus, join(greatest, figure.a, nil), join(least, figure.a, nil))
	}
	return wrap(m, figure)
}

// signDoubtful tells a «разность» that may be taken either way round.
func signDoubtful(figure exam.Match) bool {
	wrappers := figure.All("wrapper")
	return figure.Has("signed") && !figure.Has("unsigned") && (len(wrappers) == 0 || keepsSign(wrappers[len(wrappers)-1]))
}

func keepsSign(wrapper exam.Match) bool { return !wrapper.Has("square") && !wrapper.Has("absolute") }

// lastDigitOf is the last digit as a formula, which may stand inside another.
func lastDigitOf(n *node) *node { return &node{operation: remainder, a: apply(absolute, n), n: 10} }

func (f *facts) figured(m exam.Match) *node {
	figure := f.figure(m.Get("figure"))
	test := f.properties(m, feature(m.Get("subject"), figure))
	if signDoubtful(m.Get("figure")) && (test.operation != related || test.a != figure || !test.relation.Divides()) {
		m.Reject()
	}
	return test
}

// alike compares the elements, their parities or their last digits.
func (f *facts) alike(m exam.Match) *node {
	of := each()
	switch {
	case m.Has("parity"):
		of = &node{operation: remainder, a: apply(absolute, of), n: 2}
	case m.Has("lastdigits"):
		of = lastDigitOf(of)
	}
	// Three that are «не равны» may be all different, or just not all alike.
	if m.Has("not") {
		f.width.Fill(m, 2)
	}
	return relate(join(least, of, nil), m.Relation(), join(greatest, of, nil))
}

// condition builds one of the captures of @condition-of-window, or returns nil.
func (f *facts) condition(m exam.Match) *node {
	switch m.Name {
	case "onesign":
		return &node{operation: oneSign}
	case "figured":
		return f.figured(m)
	case "alike":
		return f.alike(m)
	case "opposite":
		f.width.Fill(m, 2)
		return relate(gather(product, nil), exam.Less, number(0))
	case "crosswise":
		if f.width.Fill(m, 2); m.Has("adjective") {
			m.Reject()
		}
		return join(crosswise, f.properties(m.Get("one"), each()), f.properties(m.Get("other"), each()))
	case "exactly":
		return f.exactly(m)
	case "contest":
		sides := m.All("side")
		return relate(f.counted(sides[0], each()), m.Relation(), f.counted(sides[1], each()))
	case "quantified":
		return f.quantified(m)
	}
	return nil
}

// exactly reads «два числа чётны, а третье — нет». What is said of the rest must deny just that.
func (f *facts) exactly(m exam.Match) *node {
	n, counted := m.Get("n").Int(), f.counted(m, each())
	if !m.Has("several") {
		f.width.Fill(m, n+1)
	}
	said, echo := m.Get("property"), m.Get("echo").Word()
	switch {
	case m.Has("adjective"), m.Has("nth") && m.Get("nth").Int() != n+1,
		echo != "" && (len(m.All("property")) > 1 || !sameVerb(said.Word(), echo)),
		m.Has("denied") && !reflect.DeepEqual(f.properties(m.Get("denied"), each()), negate(counted.b)):
		m.Reject()
	}
	return relate(counted, exam.Equal, number(n))
}

// sameVerb tells the forms of one verb by the beginning that all of them share.
func sameVerb(a, b string) bool {
	const shared = len("дел")
	return len(a) >= shared && strings.HasPrefix(b, a[:shared])
}

// counted counts the elements that have a match's properties. Adjectives before
// the noun are the element's own, whatever feature the rest are about.
func (f *facts) counted(m exam.Match, subject *node) *node {
	var test *node
	for _, part := range m.All("adjective") {
		test = both(test, f.property(part, each()))
	}
	if rest := f.properties(m, subject); rest != nil {
		test = both(test, rest)
	}
	if test == nil {
		m.Reject()
		test = number(1)
	}
	return gather(count, test)
}

func (f *facts) quantified(m exam.Match) *node {
	counted := f.counted(m, feature(m.Get("subject"), wrap(m.Get("subject"), each())))
	quantity := m.Get("quantity")
	said := quantity.Condition()
	switch {
	case m.Has("exists"):
		said = exam.Condition{Relation: exam.AtLeast, N: 1}
	case m.Has("absent"):
		said = exam.Condition{}
	case quantity.Has("none"):
		// «Ни одно не делится» has the negation in its one property.
		if counted.b.operation >= and || !m.Get("property").Has("not") {
			m.Reject()
		}
		said = exam.Condition{N: wholeWindow}
	case quantity.Has("all"), quantity.Has("notall"):
		// «Все чётные числа больше 5» says nothing of the odd ones.
		if m.Has("adjective") && m.Has("property") || m.Has("relative") {
			m.Reject()
		}
		// «Сумма цифр всех чисел» may be one sum; with «у» it is each number's.
		if m.Get("subject").Has("digitsum") && quantity.Says("всех", "обоих") && !m.Says("у", "для") {
			m.Reject()
		}
		if said = (exam.Condition{N: wholeWindow}); quantity.Has("notall") {
			said.Relation = exam.Less
		}
	case len(quantity.Tokens()) == 1:
		// A bare «одно из чисел» may mean exactly one, or at least one. A second may mean another.
		if f.bare != nil {
			m.Reject()
		}
		f.bare = &node{operation: related, a: counted, b: number(said.N), bare: true}
		return f.bare
	}
	bound := number(said.N)
	if said.N == wholeWindow {
		f.wholes = append(f.wholes, bound)
	}
	return relate(counted, said.Relation, bound)
}
