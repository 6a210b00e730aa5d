package network

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// clue is what a statement says of a host and a second address.
type clue int

const (
	itsNetwork clue = iota + 1 // the second is the address of the host's network
	together                   // it is a host of the same network
	apart                      // it is a host of another network with the same mask
)

// measure is what is asked about a mask.
type measure int

const (
	maskOnes measure = iota + 1
	maskZeros
	maskByte
	addressCount
	hostCount
)

// maskQuestion asks for the extreme of a measure over the masks that fit, for
// the number of its values, or, with neither, for its only value.
type maskQuestion struct {
	measure measure
	octet   int // of maskByte
	tests   bitTests
	extreme exam.Extreme
	howMany bool
}

// masking is a task in which the mask is unknown.
type masking struct {
	host, other address
	clue        clue
	leastHosts  int64
	// hostsOnly is set if no host may have a network's or a broadcast address.
	hostsOnly bool
	maskQuestion
	// answer is set by Solve.
	answer int64
}

func (m masking) fits(prefix int) bool {
	home, away := subnet{m.host, prefix}, subnet{m.other, prefix}
	switch {
	case m.leastHosts > 0 && home.size()-2 < m.leastHosts,
		m.hostsOnly && home.isEnd(m.host),
		m.hostsOnly && m.clue != itsNetwork && away.isEnd(m.other):
		return false
	case m.clue == itsNetwork:
		return home.first() == m.other
	}
	return (home.first() == away.first()) == (m.clue == together)
}

func (m masking) prefixes() []int {
	var fitting []int
	for prefix := range addressBits + 1 {
		if m.fits(prefix) {
			fitting = append(fitting, prefix)
		}
	}
	return fitting
}

func (m masking) value(prefix int) int64 {
	s := subnet{m.host, prefix}
	switch m.measure {
	case maskOnes:
		return int64(prefix)
	case maskZeros:
		return int64(s.free())
	case maskByte:
		return s.mask().octet(m.octet)
	}
	return counting{subnet: s, tests: m.tests, hostsOnly: m.measure == hostCount}.count()
}

// values lists the measure's values in ascending order, each once.
func (m masking) values() []int64 {
	var values []int64
	for _, prefix := range m.prefixes() {
		values = append(values, m.value(prefix))
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func (m masking) result() (answer int64, ok bool) {
	values := m.values()
	switch {
	case len(values) == 0:
		return 0, false
	case m.howMany:
		return int64(len(values)), true
	case m.extreme == exam.Greatest:
		return values[len(values)-1], true
	}
	return values[0], m.extreme == exam.Least || len(values) == 1
}

func (m masking) Solve(context.Context) (exam.Worked, error) {
	answer, ok := m.result()
	strict := m
	strict.hostsOnly = true
	// Answer keys differ on this point, so it is not decided silently.
	if strictAnswer, strictOK := strict.result(); strictOK != ok || ok && strictAnswer != answer {
		refusal := task.Refuse("exam/13-read.ends-matter", nil)
		refusal.Understood = m.Restate()
		refusal.Offers = []task.Offer{{Label: task.Say("exam/13-read.offer-hosts", nil), Text: task.Say("exam/13-read.hosts-only", nil)}}
		return nil, refusal
	}
	if !ok {
		return nil, task.Refuse("exam/13-read.no-mask", task.Args{"Several": len(m.prefixes()) > 0})
	}
	m.answer = answer
	return m, nil
}

func (m masking) facts() task.Args {
	args := task.Args{
		"Host": m.host.String(), "HostBits": m.host.binary(), "Other": m.other.String(), "OtherBits": m.other.binary(),
		"Network": m.clue == itsNetwork, "Apart": m.clue == apart, "LeastHosts": m.leastHosts, "HostsOnly": m.hostsOnly,
		"Greatest": m.extreme == exam.Greatest, "Least": m.extreme == exam.Least, "HowMany": m.howMany,
		"Common": m.common(), "Answer": m.answer,
	}
	key := [...]string{
		maskOnes: "exam/13-read.mask-ones", maskZeros: "exam/13-read.mask-zeros", maskByte: "exam/13-read.mask-byte",
		addressCount: "exam/13-read.addresses", hostCount: "exam/13-read.hosts",
	}[m.measure]
	args["Measure"] = task.Say(key, task.Args{"Byte": m.octet + 1, "Tests": m.tests.notes()})
	return args
}

// common counts the leading bits that the two addresses share.
func (m masking) common() int { return bits.LeadingZeros32(uint32(m.host ^ m.other)) }

func (m masking) Restate() []task.Note {
	notes := []task.Note{task.Say("exam/13-read.clue", m.facts())}
	if m.hostsOnly {
		notes = append(notes, task.Say("exam/13-read.hosts-only", nil))
	}
	return notes
}

func (m masking) Asks() task.Note     { return task.Say("exam/13-read.asks-mask", m.facts()) }
func (m masking) Fingerprint() string { return exam.Digest(m.host, m.other, m.clue, m.leastHosts) }
func (m masking) Answer() string      { return fmt.Sprint(m.answer) }
func (masking) Form() task.Note       { return task.Say("exam/check.one-number", nil) }

// Refute tries the mask that the student's number stands for.
func (m masking) Refute(given []*big.Int) []task.Note {
	if m.howMany || !given[0].IsInt64() || len(m.tests) > 0 {
		return nil
	}
	if slices.Contains(m.values(), given[0].Int64()) {
		return []task.Note{task.Say("exam/13-teach.fits-not-extreme", m.facts())}
	}
	// Of several masks with that value, the nearest to fitting says the most.
	near, nearest := m.prefixes()[0], -1
	for prefix := range addressBits + 1 {
		if m.value(prefix) == given[0].Int64() && (nearest < 0 || prefix < near) {
			nearest = prefix
		}
	}
	if nearest < 0 {
		return []task.Note{task.Say("exam/13-teach.no-such-mask", exam.With(m.facts(), task.Args{"OfByte": m.measure == maskByte}))}
	}
	return []task.Note{m.trial(nearest)}
}

// trial applies a mask to the addresses and says whether it fits.
func (m masking) trial(prefix int) task.Note {
	home, away := subnet{m.host, prefix}, subnet{m.other, prefix}
	plain := masking{host: m.host, other: m.other, clue: m.clue}
	return task.Say("exam/13-teach.trial", exam.With(m.facts(), task.Args{
		"Mask": home.mask().String(), "Home": home.first().String(), "Away": away.first().String(),
		"Fits": m.fits(prefix), "AddressesFit": plain.fits(prefix), "Small": home.size()-2 < m.leastHosts && m.leastHosts > 0,
	}))
}

func (m masking) Slips() []exam.Slip {
	slip := func(mistake, key string, change func(*masking)) exam.Slip {
		return exam.Slip{Mistake: mistake, Why: task.Say(key, nil), Answer: func() string {
			mistaken := m
			change(&mistaken)
			if answer, ok := mistaken.result(); ok {
				return fmt.Sprint(answer)
			}
			return ""
		}}
	}
	swap := func(a, b measure) func(*masking) {
		return func(mistaken *masking) {
			switch m.measure {
			case a:
				mistaken.measure = b
			case b:
				mistaken.measure = a
			}
		}
	}
	return []exam.Slip{
		slip("exam-extreme", "exam/check.extreme", func(mistaken *masking) { mistaken.extreme = -m.extreme }),
		slip("13-other-bit", "exam/13-teach.slip-other-bit", swap(maskOnes, maskZeros)),
		slip("13-ends", "exam/13-teach.slip-hosts", swap(addressCount, hostCount)),
	}
}

// bounds says how many ones the mask may have, and why.
func (m masking) bounds() task.Note {
	fitting := m.prefixes()
	return task.Say("exam/13-teach.bounds", exam.With(m.facts(), task.Args{
		"Needed": addressBits - bits.TrailingZeros32(uint32(m.other)), "From": fitting[0], "To": fitting[len(fitting)-1],
	}))
}

// table shows the first and the last of the masks that fit.
func (m masking) table() task.Note {
	const atEachEnd = 4
	var rows []string
	fitting := m.prefixes()
	for i, prefix := range fitting {
		switch {
		case i < atEachEnd || i >= len(fitting)-atEachEnd:
			rows = append(rows, fmt.Sprintf("/%-2d %-15s → %d", prefix, maskOf(prefix), m.value(prefix)))
		case i == atEachEnd:
			rows = append(rows, "…")
		}
	}
	return task.Say("exam/13-teach.masks", exam.With(m.facts(), task.Args{"Rows": rows}))
}

func (m masking) conclusion() task.Note {
	fitting := m.prefixes()
	shown := fitting[max(slices.IndexFunc(fitting, func(prefix int) bool { return m.value(prefix) == m.answer }), 0)]
	return task.Say("exam/13-teach.answer-mask", exam.With(m.facts(), task.Args{"Values": m.values(), "Trial": m.trial(shown)}))
}

func (m masking) Hints() []task.Hint {
	edge := min(m.common()/8, 3)
	args := exam.With(m.facts(), task.Args{"Byte": edge + 1})
	return []task.Hint{
		{Note: task.Say("exam/13-teach.idea-mask", args)},
		{
			Note: task.Say("exam/13-teach.hint-common", args), Expect: []int64{int64(m.common() - 8*edge)},
			Because: task.Say("exam/13-teach.common", args),
		},
		{Note: task.Say("exam/13-teach.hint-bounds", args)},
		{Note: m.conclusion()},
	}
}

func (m masking) Steps() []task.Step {
	return exam.Steps(
		task.Say("exam/13-teach.idea-mask", m.facts()), task.Say("exam/13-teach.common", m.facts()),
		m.bounds(), m.table(), m.conclusion(),
	)
}

func (m masking) Program() (task.Note, error) {
	value := [...]string{
		maskOnes: "ones", maskZeros: "32 - ones", maskByte: fmt.Sprintf("net.netmask.packed[%d]", m.octet),
		addressCount: "net.num_addresses", hostCount: "max(net.num_addresses - 2, 0)",
	}[m.measure]
	return task.Say("exam/13-code.mask", exam.With(m.facts(), task.Args{"Value": value, "Python": m.tests.python()})), nil
}
