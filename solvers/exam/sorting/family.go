// Package sorting solves task 26: it sorts a file's records and goes through them once.
//
// Each kind of story is a family, with a file here and a lesson file of its own. The
// families share the sentences about the file, the question and the example, which is
// always solved and compared. To add a family, fill in its struct and list it in families.
package sorting

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

var families = []*family{
	&boxes, &archive, &seats, &runs, &slots, &meetings, &conveyor, &admission, &session, &leader, &quiz, &popular, &peak, &discount,
	&view, &till, &markdown, &tally, &contest,
}

// term names a rule, a field of the file or a quantity that is asked. It is also a
// section of the family's lesson file, a capture in its patterns and a variable in its program.
type term string

// total is the number of records, which every file's header gives.
const total term = "n"

// rules are a story's numbers, with 1 and 0 for yes and no.
type rules map[term]int64

// fromFile stands for a rule's number until the file's header is read.
const fromFile = -1

type family struct {
	// texts begins the keys of its lesson file.
	texts string
	// cues are stems that such a story has, parted by spaces.
	cues    string
	wording grammar.Table
	// A statement must give what the family needs. Where it leaves a yes or a no open,
	// both are solved. An optional rule is 0 unless it is stated.
	needs, open, optional []term
	// header and columns are the layout in practice. Solve gets the columns in this order.
	header, columns []term
	// quantities start with the two that practice asks for.
	quantities []term
	solve      func(rules, []record) (outcome, error)
	slips      []slip

	level int
	// usual rolls the rules for practice.
	usual func(*rand.Rand) rules
	// draft rolls n records, and sets the rules that depend on their number.
	draft func(dice *rand.Rand, r rules, n int) []record
	// signed is set if a record may have negative numbers.
	signed bool
	// timed is set if the lines of the working begin with a start and an end.
	timed bool
}

func (f *family) say(section term, args task.Args) task.Note {
	return task.Say(f.texts+string(section), args)
}

type record = []int64

// outcome has no value for a quantity that the data leaves undefined.
type outcome struct {
	values map[term]int64
	// working is the sorted table that a pupil would write out.
	working []line
}

type line struct {
	cells  record
	chosen bool
}

var errUndefined = task.Refuse("exam/26-read.undefined", nil)

// slip is a bug, as a change of one rule.
type slip struct {
	name   string
	rule   term
	change func(int64) int64
}

func flipped(n int64) int64 { return 1 - n }
func oneMore(n int64) int64 { return n + 1 }
func oneLess(n int64) int64 { return n - 1 }

// No statement has these rules: only slips set them.
const (
	unsorted  term = "unsorted"
	otherKey  term = "otherkey"
	firstFit  term = "firstfit"
	repeats   term = "repeats"
	inclusive term = "inclusive"
)

var forgotSort = slip{"unsorted", unsorted, flipped}

func (r rules) is(name term) bool { return r[name] == 1 }

// sorted gives a copy in the order of the first field, then the second, and so on.
func (r rules) sorted(all []record) []record {
	all = slices.Clone(all)
	if !r.is(unsorted) {
		slices.SortFunc(all, slices.Compare)
	}
	return all
}

func byField(field int) func(a, b record) int {
	return func(a, b record) int { return cmp.Compare(a[field], b[field]) }
}

func sum(values []int64) (total int64) {
	for _, value := range values {
		total += value
	}
	return total
}

func roll(dice *rand.Rand, low, high int64) int64 { return low + dice.Int64N(high-low+1) }

// rolled makes n records, and tells each its index.
func rolled(n int, one func(i int64) record) []record {
	all := make([]record, n)
	for i := range all {
		all[i] = one(int64(i))
	}
	return all
}
