package network

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxLetteredBits bounds a network that is gone through for every value of A.
const maxLetteredBits = 16

// blanked is an address and a mask with the letter A for one of their bytes,
// which is 0 here.
type blanked struct {
	member, mask address
	inMask       bool
	octet        int
}

// at gives the network for a value of A, if that makes a mask.
func (b blanked) at(a int64) (subnet, bool) {
	if filled := address(a) << (24 - 8*b.octet); b.inMask {
		b.mask |= filled
	} else {
		b.member |= filled
	}
	s := subnet{b.member, bits.OnesCount32(uint32(b.mask))}
	return s, s.mask() == b.mask
}

// spell writes the address and the mask with a text for the letter.
func (b blanked) spell(letter string) (member, mask string) {
	parts := strings.Split(b.member.String()+"."+b.mask.String(), ".")
	if b.inMask {
		parts[4+b.octet] = letter
	} else {
		parts[b.octet] = letter
	}
	return strings.Join(parts[:4], "."), strings.Join(parts[4:], ".")
}

func (b blanked) Restate() []task.Note {
	member, mask := b.spell("A")
	return []task.Note{task.Say("exam/13-read.network", task.Args{"Member": member, "Mask": mask})}
}

func (b blanked) Fingerprint() string { return exam.Digest(b.spell("A")) }

// lettered asks for the least or greatest A at which all of the network's
// addresses pass some tests.
type lettered struct {
	blanked
	tests   bitTests
	extreme exam.Extreme
	// Solve sets the answer, and how many addresses it took to find.
	a, tried int64
}

// candidates lists the values of A from the end at which the wanted one lies.
func (l lettered) candidates() (values []int64) {
	for a := range int64(256) {
		if _, ok := l.at(a); ok {
			values = append(values, a)
		}
	}
	if l.extreme == exam.Greatest {
		slices.Reverse(values)
	}
	return values
}

// passing counts the addresses that pass, up to the first that does not.
func (l lettered) passing(s subnet) (count int64) {
	for passes := l.tests.compile(); count < s.size() && passes(s.first()+address(count)); {
		count++
	}
	return count
}

func (l lettered) Solve(ctx context.Context) (exam.Worked, error) {
	for _, a := range l.candidates() {
		if s, _ := l.at(a); s.free() > maxLetteredBits {
			return nil, task.Refuse("exam/13-read.too-wide", task.Args{"Bits": maxLetteredBits})
		}
	}
	for _, a := range l.candidates() {
		s, _ := l.at(a)
		count := l.passing(s)
		switch l.a, l.tried = a, l.tried+count; {
		case count < s.size():
		case s.isEnd(s.member):
			return nil, task.Refuse("exam/13-read.ends-matter", nil)
		default:
			return l, ctx.Err()
		}
	}
	return nil, task.Refuse("exam/13-read.no-letter", nil)
}

func (l lettered) facts() task.Args {
	member, mask := l.spell("{A}")
	return task.Args{
		"Tests": l.tests.notes(), "Python": l.tests.python(), "Greatest": l.extreme == exam.Greatest, "InMask": l.inMask,
		"Values": l.candidates(), "Member": member, "Mask": mask, "Answer": l.a,
	}
}

func (l lettered) Asks() task.Note { return task.Say("exam/13-read.asks-letter", l.facts()) }
func (l lettered) Answer() string  { return fmt.Sprint(l.a) }
func (lettered) Form() task.Note   { return task.Say("exam/check.one-number", nil) }

// trial shows the network for a value of A, and an address that fails in it.
func (l lettered) trial(a int64) task.Note {
	s, _ := l.at(a)
	count := l.passing(s)
	failing := s.first() + address(count)
	return task.Say("exam/13-teach.letter-trial", exam.With(s.args(), task.Args{
		"A": a, "Fits": count == s.size(), "Failing": failing.String(), "FailingBits": failing.binary(),
	}))
}

func (l lettered) Refute(given []*big.Int) []task.Note {
	if !given[0].IsInt64() || !slices.Contains(l.candidates(), given[0].Int64()) {
		return []task.Note{task.Say("exam/13-teach.letter-values", l.facts())}
	}
	if s, _ := l.at(given[0].Int64()); l.passing(s) == s.size() {
		return []task.Note{task.Say("exam/13-teach.fits-not-extreme", l.facts())}
	}
	return []task.Note{l.trial(given[0].Int64())}
}

func (l lettered) Slips() []exam.Slip {
	answer := func(mistaken lettered) func() string {
		return func() string {
			if worked, err := mistaken.Solve(context.Background()); err == nil {
				return worked.Answer()
			}
			return ""
		}
	}
	reversed, blurred := l, l
	reversed.extreme, blurred.tests = -l.extreme, slices.Clone(l.tests)
	for i, t := range l.tests {
		blurred.tests[i].Relation = t.Relation.Blurred()
	}
	return []exam.Slip{
		{Mistake: "exam-extreme", Why: task.Say("exam/check.extreme", nil), Answer: answer(reversed)},
		{Mistake: "exam-strict", Why: task.Say("exam/check.strict", nil), Answer: answer(blurred)},
	}
}

func (l lettered) conclusion() task.Note {
	return task.Say("exam/13-teach.answer-letter", exam.With(l.facts(), task.Args{"Trial": l.trial(l.a)}))
}

func (l lettered) Hints() []task.Hint {
	values := task.Say("exam/13-teach.letter-values", l.facts())
	return []task.Hint{
		{Note: task.Say("exam/13-teach.idea-letter", l.facts())},
		{Note: task.Say("exam/13-teach.hint-letter", nil), Expect: []int64{int64(len(l.candidates()))}, Because: values},
		{Note: task.Say("exam/13-teach.letter-order", l.facts())},
		{Note: l.conclusion()},
	}
}

func (l lettered) Steps() []task.Step {
	notes := []task.Note{
		task.Say("exam/13-teach.idea-letter", l.facts()), task.Say("exam/13-teach.letter-values", l.facts()),
		task.Say("exam/13-teach.letter-order", l.facts()),
	}
	if i := slices.Index(l.candidates(), l.a); i > 0 {
		notes = append(notes, l.trial(l.candidates()[i-1]))
	}
	return exam.Steps(append(notes, l.conclusion())...)
}

func (l lettered) Program() (task.Note, error) {
	if l.tried > 1<<maxPythonBits {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return task.Say("exam/13-code.letter", l.facts()), nil
}

// findAddresses tells whole addresses from those with a letter for a byte.
func findAddresses(text string) []exam.Literal {
	found := exam.Literals("<ip>", dotted(), text)
	for _, literal := range exam.Literals("<lettered>", withLetter(), text) {
		if !slices.ContainsFunc(found, func(whole exam.Literal) bool { return whole.Start < literal.End && literal.Start < whole.End }) {
			found = append(found, literal)
		}
	}
	return found
}

func (f *facts) blankedNetwork(m exam.Match) {
	b := blanked{inMask: m.Has("inmask")}
	read := func(name string) address {
		parts := strings.Split(m.Get(name).Raw(), ".")
		if i := slices.IndexFunc(parts, func(part string) bool { return part == "A" || part == "А" }); i >= 0 {
			b.octet, parts[i] = i, "0"
		}
		a, _ := parseAddress(m.Get(name), strings.Join(parts, "."))
		return a
	}
	b.member = read("member")
	b.mask = read("mask")
	f.blanked.Fill(m, b)
}

func (f *facts) askLetter(m exam.Match) {
	f.asked.Fill(m, m.Raw())
	l := lettered{tests: readTests(m), extreme: m.Extreme()}
	f.pose = func() (exam.Problem, error) {
		switch {
		case !f.blanked.Filled || f.subnet.Filled || f.pair.Filled || f.least.Filled || f.sameMask:
			return nil, task.Refuse("exam/13-read.no-network", nil)
		case f.summed.Filled || f.endsCount.Filled || f.hostsOnly:
			return nil, task.Refuse("exam/13-read.stray-form", nil)
		}
		l.blanked = f.blanked.Value
		return l, nil
	}
}
