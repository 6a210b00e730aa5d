package algorithm

import (
	"cmp"
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const (
	mostSteps = 20
	// probes is how many N are tried to learn whether tests exclude each other, or a claim holds.
	probes = 300
)

// sense settles what a statement may leave open.
type sense struct {
	// number is what a bare «число» means once the record has been edited.
	number *expr.Expr
	// looseJoins makes an edit with no mark a part of the branch before it.
	looseJoins bool
	// itemsPart makes «если» in a new item a new step, even if it reads as the other half of the last one.
	itemsPart bool
}

func senses() []sense {
	var all []sense
	for _, number := range []*expr.Expr{current, input} {
		for _, looseJoins := range []bool{false, true} {
			all = append(all, sense{number, looseJoins, false}, sense{number, looseJoins, true})
		}
	}
	return all
}

// builder turns the lines of a statement into steps.
type builder struct {
	algorithm
	sense
	// told has the steps with «число» still open, so that they can be repeated.
	told []step
	// items gives the first step of each numbered item, and item is the number of the last.
	items map[int64]int
	item  int64
	// sum is what «сумма» means.
	sum *expr.Expr
	// figures have been worked out, and become steps once a line uses them.
	figures []*expr.Expr
	// isDecimal is set once the record has been read back as a number.
	isDecimal bool
	// isReassigned is set if N was changed before its record was made, so that «N» may mean either number.
	isReassigned bool
}

func (s sense) build(f facts) (algorithm, error) {
	b := &builder{algorithm: algorithm{base: f.Base, width: int(f.Width)}, sense: s, items: map[int64]int{}}
	for _, l := range f.Lines {
		if err := b.add(spelt(l)); err != nil {
			return algorithm{}, err
		}
		if len(b.told) > mostSteps {
			return algorithm{}, task.Refuse("exam/search.too-heavy", nil)
		}
		if err := b.settle(); err != nil {
			return algorithm{}, err
		}
	}
	if len(b.figures) > 0 || b.steps[len(b.steps)-1][0].does(note, dropNoted) {
		return algorithm{}, grammar.ErrNoSense
	}
	return b.algorithm, nil
}

// spend turns the figures into steps if an editing line uses them.
func (b *builder) spend(l line) error {
	figures, hasNoted := b.figures, b.has(func(made branch) bool { return made.does(note) })
	b.figures = nil
	if !l.usesNoted() {
		// A lone count would be taken for the «оно» of the next test.
		if len(figures) == 1 && figures[0].Name != digitSum {
			return grammar.ErrNoSense
		}
		return nil
	}
	isOnce := hasNoted != (len(figures) > 1) && !b.has(func(made branch) bool { return made.does(writeNoted) })
	if !isOnce || l.does(dropNoted) && len(figures) < 3 || l.Figures != nil && len(l.Figures) != len(figures) {
		return grammar.ErrNoSense
	}
	for i, figure := range figures {
		if l.Figures != nil {
			at := slices.IndexFunc(figures, func(told *expr.Expr) bool { return isSameCount(told, l.Figures[i]) })
			if at < 0 {
				return grammar.ErrNoSense
			}
			figure = figures[at]
		}
		b.told = append(b.told, step{{Edits: []edit{{Kind: note, Piece: piece{Value: figure}}}}})
	}
	return b.settle()
}

func isSameCount(a, b *expr.Expr) bool {
	return a.Name == digitCount && b.Name == digitCount && digitOf(a) == digitOf(b)
}

// open is the last step if it may take another branch, or nil.
func (b *builder) open() step {
	if last := len(b.told) - 1; last >= 0 && b.told[last][len(b.told[last])-1].Test != nil {
		return b.told[last]
	}
	return nil
}

func (b *builder) atNewItem() bool { return b.item > 0 && b.items[b.item] == len(b.told) }

// spelt takes an implied record for the current one. After an edit in the same breath it may as well be the one before.
func spelt(l line) line {
	first := l.rewritten(renaming(current, implied))
	if l.branch = l.rewritten(renaming(unsaid, implied)); len(l.Edits) > 0 {
		l.Edits[0] = first.Edits[0]
	}
	l.Test, l.Figures = first.Test, slices.Clone(l.Figures)
	for i, figure := range l.Figures {
		l.Figures[i] = figure.Replace(implied, current)
	}
	return l
}

func (b *builder) add(l line) error {
	if l.OfBits && b.base != 2 || b.isDecimal && (!l.isArithmetic() || l.Kind == again || l.Kind == workOut) {
		return grammar.ErrNoSense
	}
	if len(l.Edits) > 0 {
		if err := b.spend(l); err != nil {
			return err
		}
	}
	if first := b.items[b.item]; first == len(b.told) || first == len(b.told)-1 && b.open() != nil && l.Test != nil {
		l.branch = l.rewritten(renaming(current, afterStep(b.item-1)))
	}
	if b.isReassigned {
		l.branch = l.rewritten(renaming(unsaid, input))
	}
	last := len(b.told) - 1
	if l.Bare {
		open := b.open()
		if open == nil || len(open[0].Edits) != 1 || open[0].Edits[0].Count > 0 || !open[0].Edits[0].adds() {
			return grammar.ErrNoSense
		}
		l.Edits = []edit{{Side: open[0].Edits[0].Side, Piece: l.Edits[0].Piece}}
	}
	switch l.Kind {
	case numbered:
		// One mark may have been lost, or stand for two items.
		if l.Number < b.item || l.Number > b.item+3 {
			return grammar.ErrNoSense
		}
		b.item, b.items[l.Number] = l.Number, len(b.told)
	case workOut:
		if b.figures, b.sum = slices.Concat(b.figures, l.Figures), nil; len(b.figures) == 1 {
			b.sum = b.figures[0]
		}
	case converted:
		if len(b.figures) > 0 || b.base != 10 && b.has(func(made branch) bool { return !made.isArithmetic() }) {
			return grammar.ErrNoSense
		}
		b.isReassigned = last >= 0
	case readBack:
		if b.isDecimal = b.base != 10; l.Test != nil && !l.Test.Equals(record{Of: current}.measure(whole)) {
			return grammar.ErrNoSense
		}
	case onlyIf:
		return b.addBranch(l.branch)
	case otherwise:
		open := b.open()
		if open == nil {
			return grammar.ErrNoSense
		}
		b.told[last] = append(slices.Clip(open), b.recalled(l.branch, open[0].Test))
	case always:
		if l.Loose && b.looseJoins && last >= 0 && b.told[last][0].Test != nil && !b.atNewItem() {
			end := &b.told[last][len(b.told[last])-1]
			end.Edits = slices.Concat(end.Edits, b.recalled(l.branch, b.told[last][0].Test).Edits)
			return nil
		}
		b.told = append(b.told, step{b.recalled(l.branch, nil)})
		b.sum = nil
	case again:
		return b.repeat(l)
	case shown:
		if last < 0 || !(algorithm{base: b.base, steps: b.steps[last:]}).bears(l.Example) {
			return task.Refuse("exam/5-read.example", nil)
		}
	}
	return nil
}

// addBranch joins the open step if no N passes two of its tests, as with «чётное» and «нечётное».
func (b *builder) addBranch(told branch) error {
	open, last := b.open(), len(b.told)-1
	if open == nil {
		b.told = append(b.told, step{b.recalled(told, nil)})
		return nil
	}
	added := b.recalled(told, open[0].Test)
	isAboutInput := !added.Test.Has(current) && !added.Test.Has(unsaid)
	switch overlaps, covers := b.compare(added); {
	case !overlaps && (isAboutInput || !b.itemsPart || !b.atNewItem()):
		if covers {
			added.Test = nil
		}
		b.told[last] = append(slices.Clip(open), added)
	case isAboutInput || b.atNewItem():
		b.told = append(b.told, step{added})
	default:
		return grammar.ErrNoSense
	}
	return nil
}

// compare tries a test beside those of the last step. Only a test that is the
// very opposite of the one before it is taken to cover all the rest.
func (b *builder) compare(added branch) (overlaps, covers bool) {
	last := len(b.steps) - 1
	test := b.settled(added, last).Test
	m := b.machine()
	for n := range int64(probes) {
		m.start(n)
		for _, s := range b.steps[:last] {
			m.take(s)
		}
		holds := func(other branch) bool { return m.eval(other.Test).IsTrue() }
		overlaps = overlaps || m.eval(test).IsTrue() && slices.ContainsFunc(b.steps[last], holds)
	}
	return overlaps, len(b.steps[last]) == 1 && expr.Negation(b.steps[last][0].Test).Equals(test)
}

func (b *builder) repeat(l line) error {
	from, to := len(b.told)-1, len(b.told)
	if (l.Number > 0 || b.atNewItem()) && b.item > 0 {
		item := cmp.Or(l.Number, b.item-1)
		var hasEnd bool
		from = b.items[item]
		if to, hasEnd = b.items[item+1]; !hasEnd {
			return grammar.ErrNoSense
		}
	}
	if from < 0 || from >= to || b.has(branch.usesNoted) || l.Number > 0 && b.item == 0 {
		return grammar.ErrNoSense
	}
	// In a repeated step even «N» may mean the number as it now is.
	of := unsaid
	if l.OnResult {
		of = current
	}
	for range min(max(l.Times, 1), mostSteps+1) {
		for _, s := range b.told[from:to] {
			var copied step
			for _, told := range s {
				copied = append(copied, told.rewritten(renaming(of, input, unsaid)))
			}
			b.told = append(b.told, copied)
		}
	}
	return nil
}

// renaming is a change that puts one variable in place of others.
func renaming(to *expr.Expr, from ...*expr.Expr) func(*expr.Expr) *expr.Expr {
	return func(node *expr.Expr) *expr.Expr {
		if to != nil && slices.ContainsFunc(from, node.Equals) {
			return to
		}
		return node
	}
}

func divisionIn(test *expr.Expr) *expr.Expr {
	return test.Find(func(node *expr.Expr) bool { return node.Op == expr.Divisible })
}

// recalled fills in «сумма», «остаток» and a test with no subject from what came before.
func (b *builder) recalled(told branch, earlier *expr.Expr) branch {
	told = told.rewritten(renaming(b.sum, thatSum))
	if earlier != nil && told.Test != nil {
		if division := divisionIn(earlier); division != nil {
			told.Test = told.Test.Replace(divisor, division.Args[1])
		}
		if counts, own := measuresIn(earlier), measuresIn(told.Test); len(counts) == 2 && len(own) == 1 {
			isOwn := func(count *expr.Expr) bool { return isSameCount(count, own[0]) }
			if at := slices.IndexFunc(counts, isOwn); at >= 0 {
				told.Test = told.Test.Replace(rival, counts[1-at])
			}
		}
		if subjects := measuresIn(earlier); len(subjects) == 1 {
			told.Test = told.Test.Replace(tested, subjects[0])
			if measureWords[subjects[0].Name].gender == condition.Neuter && !isList(subjects[0]) {
				told.Test = told.Test.Replace(record{Of: pronoun}.measure(whole), subjects[0])
			}
			if subjects[0].Name == digitSum {
				told.Test = told.Test.Replace(thatSum, subjects[0])
			}
		}
	}
	told = told.rewritten(renaming(unsaid, pronoun))
	subject := record{Of: unsaid}.measure(whole)
	if test := cmp.Or(told.Test, earlier); test != nil {
		if division := divisionIn(test); division != nil {
			subject, told = division.Args[0], told.rewritten(renaming(division.Args[1], divisor))
		}
	}
	// In «если полученное число чётно, оно делится на 2» the pronoun is the tested number.
	if isWhole(subject) && told.isArithmetic() {
		told.Edits = branch{Edits: told.Edits}.rewritten(renaming(subject.Args[0], unsaid)).Edits
	}
	if subject.Name == digitSum {
		told = told.rewritten(renaming(subject, thatSum))
	}
	edits := branch{Edits: told.Edits}.rewritten(renaming(subject, tested)).Edits
	return branch{told.Test, edits}
}
