// Package records solves task 11: the memory that passwords and serial numbers take.
package records

import (
	"cmp"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/measure"
	"egebot/solvers/task"
)

// The roles that the model uses.
const (
	length  measure.Role = "length"
	digits  measure.Role = "digits"
	letters measure.Role = "letters"
	symbols measure.Role = "symbols"
	// special is the unknown size of one set, and alphabet that of them all.
	special  measure.Role = "special"
	alphabet measure.Role = "alphabet"
	// width is the memory of one symbol, and byteWide says that it is whole bytes.
	width, byteWide measure.Role = "width", "byte-wide"
	// values is how many numbers a numeric field may hold.
	values measure.Role = "values"
	// serial says that a field numbers the records, from 1.
	serial measure.Role = "serial"
	// part puts a field into the one that its trait names. Repeats is how many times a field is stored.
	part, repeats measure.Role = "part", "repeats"
	// rounded says that a field, or the whole record, takes whole bytes, perhaps a multiple of its amount.
	// Packed says that nothing does.
	rounded, packed measure.Role = "rounded", "packed"
	extra           measure.Role = "extra"
	count           measure.Role = "count"
	memory          measure.Role = "memory"
)

// The roles that reading resolves.
const (
	// field names what the next facts are about.
	field    measure.Role = "field"
	latin    measure.Role = "latin"
	cyrillic measure.Role = "russian"
	// scriptSize, letterCase and total are remarks on the sets before them.
	scriptSize measure.Role = "script-size"
	letterCase measure.Role = "case"
	total      measure.Role = "total"
	// lettered is the N of a statement. Its trait is the role that N plays.
	lettered measure.Role = "lettered"
	// size is the memory of one record, or of its extra data.
	size measure.Role = "size"
	// unrounded says that a number or an element takes the fewest bits.
	unrounded measure.Role = "unrounded"
	// elements is how many things of its name there are, if a field is a sequence of them.
	elements measure.Role = "elements"
)

// tooLittle is the trait of a memory that the records do not fit in.
const tooLittle = "too-little"

// entire is the trait of a set that is the whole alphabet.
const entire = "entire"

// maxSets bounds the sets of symbols in a statement.
const maxSets = 8

// Solver reads and makes up task 11.
type Solver struct{ exam.Reader[measure.Facts] }

// New makes the solver.
func New() Solver { return Solver{exam.NewSolver(11, measure.Sentence, assemble, rules)} }

func unclear() error { return task.Refuse("exam/measure.unclear", nil) }

func assemble(said measure.Facts) (exam.Problem, error) {
	facts, ok := placeInFields(withLetter(measure.Without(said.List, measure.Break)))
	if !ok || measure.Has(facts, lettered) {
		return nil, unclear()
	}
	for i, fact := range facts {
		switch {
		case fact.Trait == tooLittle && fact.Bound != measure.Exactly:
			return nil, unclear()
		case fact.Trait == tooLittle:
			facts[i].Trait, facts[i].Bound = "", measure.Over
		case fact.Role == size:
			facts[i].Role = memory
			facts = append(facts, given(count, 1, ""))
		case fact.Role == alphabet && !fact.Asked:
			facts[i].Role, facts[i].Trait = symbols, entire
		}
	}
	senses := countSets(withTotals(facts))
	if len(senses) == 0 {
		return nil, unclear()
	}
	if !measure.Has(facts, rounded, packed) {
		for i, sense := range senses {
			senses[i] = append(slices.Clone(sense), measure.Fact{Role: rounded})
			senses = append(senses, append(sense, measure.Fact{Role: packed}))
		}
	}
	return topic.Problems(senses)
}

// withLetter turns a question on N into one on what N stands for, and drops the mention of N.
func withLetter(facts []measure.Fact) []measure.Fact {
	mention := measure.Index(facts, lettered)
	asked := slices.IndexFunc(facts, func(fact measure.Fact) bool { return fact.Asked })
	if mention < 0 || asked < 0 || mention == asked {
		return facts
	}
	role := measure.Role(facts[mention].Trait)
	if facts[asked].Role != lettered && facts[asked].Role != role {
		return facts
	}
	facts[asked].Role = role
	return slices.Delete(facts, mention, mention+1)
}

func isSet(fact measure.Fact) bool {
	return slices.Contains([]measure.Role{digits, letters, symbols, latin, cyrillic}, fact.Role)
}

// withTotals makes the size of a whole alphabet a check on its sets, where those are named too.
func withTotals(facts []measure.Fact) []measure.Fact {
	var kept, totals []measure.Fact
	for i, fact := range facts {
		if fact.Trait == entire {
			fact.Trait = ""
			others := slices.Delete(slices.Clone(facts), i, i+1)
			if slices.ContainsFunc(others, func(other measure.Fact) bool { return isSet(other) && other.Of == fact.Of }) {
				fact.Role = total
				totals = append(totals, fact)
				continue
			}
		}
		kept = append(kept, fact)
	}
	return append(kept, totals...)
}

// countSets gives each set its size, in every way that the words allow.
func countSets(facts []measure.Fact) [][]measure.Fact {
	if !applyRemarks(facts) {
		return nil
	}
	senses, sets := [][]measure.Fact{nil}, 0
	for _, fact := range measure.Without(facts, scriptSize, letterCase) {
		choices := []measure.Fact{fact}
		if fact.Role == special && !fact.Asked {
			choices[0].Role = symbols
		}
		if isSet(fact) {
			if choices, sets = sizesOf(fact, measure.Has(facts, special, alphabet)), sets+1; sets > maxSets {
				return nil
			}
		}
		var grown [][]measure.Fact
		for _, sense := range senses {
			for _, choice := range choices {
				grown = append(grown, append(slices.Clone(sense), choice))
			}
		}
		senses = grown
	}
	senses = slices.DeleteFunc(senses, func(sense []measure.Fact) bool { return !addsUp(sense) || countsPlaces(sense) })
	for i, sense := range senses {
		senses[i] = measure.Without(sense, total, field)
	}
	return senses
}

// applyRemarks completes the sets of letters by what is said of them later.
func applyRemarks(facts []measure.Fact) bool {
	for i, remark := range facts {
		if remark.Role != scriptSize && remark.Role != letterCase {
			continue
		}
		var sets, others []*measure.Fact
		for j := range facts[:i] {
			switch fact := &facts[j]; {
			case fact.Of != remark.Of:
			case fact.Role == symbols:
				others = append(others, fact)
			case isSet(*fact) && fact.Role != digits:
				sets = append(sets, fact)
			}
		}
		if remark.Role == scriptSize {
			if remark.Num != scripts[latin] && remark.Num != scripts[cyrillic] ||
				len(sets) > 0 && !slices.ContainsFunc(sets, func(set *measure.Fact) bool { return scripts[set.Role] == remark.Num }) {
				return false
			}
			continue
		}
		if len(sets) == 0 {
			if sets = others; len(sets) != 1 {
				return false
			}
		}
		for _, set := range sets {
			if set.Trait == oneCase {
				return false
			}
			set.Trait = remark.Trait
		}
	}
	return true
}

var scripts = map[measure.Role]int64{latin: 26, cyrillic: 33}

// sizesOf lists what a set may be. A set whose size is told or asked for elsewhere becomes a mere mention.
func sizesOf(set measure.Fact, isElsewhere bool) []measure.Fact {
	full := scripts[set.Role]
	n := cmp.Or(set.Num, full)
	var sizes []int64
	switch {
	case n == 0 && set.Role == symbols && set.Trait == "" && isElsewhere:
		return []measure.Fact{{Role: field}}
	case n == 0, n > 1e15, full > 0 && n > 2*full:
	case set.Trait == oneCase, set.Trait == "" && set.Num > 0, set.Trait == cased && full > 0 && n > full:
		sizes = []int64{n}
	case set.Trait == doubled, set.Trait == cased && n == full:
		sizes = []int64{2 * n}
	default:
		sizes = []int64{n, 2 * n}
	}
	if full > 0 {
		set.Role = letters
	}
	var choices []measure.Fact
	for _, size := range sizes {
		choices = append(choices, measure.Fact{Role: set.Role, Of: set.Of, Amount: measure.Whole(size, "")})
	}
	return choices
}

// addsUp checks each stated total, and that no field has digits twice.
func addsUp(facts []measure.Fact) bool {
	sums, hasDigits := map[string]int64{}, map[string]bool{}
	for _, fact := range facts {
		if fact.Role == total && fact.Num != sums[fact.Of] || fact.Role == digits && hasDigits[fact.Of] {
			return false
		}
		if isSet(fact) {
			sums[fact.Of] += fact.Num
			hasDigits[fact.Of] = hasDigits[fact.Of] || fact.Role == digits
		}
	}
	return true
}

// countsPlaces reports sets that add up to a field's length, as in «7 символов: 3 буквы и 4 знака». They are no alphabet.
func countsPlaces(facts []measure.Fact) bool {
	return slices.ContainsFunc(facts, func(long measure.Fact) bool {
		var sum, sets int64
		for _, fact := range facts {
			if isSet(fact) && fact.Of == long.Of {
				sum, sets = sum+fact.Num, sets+1
			}
		}
		return long.Role == length && sets > 1 && sum == long.Num && !slices.Contains(facts, given(digits, 10, ""))
	})
}
