// Package network solves exam task 13: IP addresses, masks and their bits.
package network

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	addressBits = 32
	// maxScanBits bounds the networks whose addresses are tried one by one.
	maxScanBits = 24
	// maxPythonBits bounds those that Python goes through in a second or two.
	maxPythonBits = 20
)

type address uint32

// octet counts from 0, on the left.
func (a address) octet(i int) int64 { return int64(a >> (24 - 8*i) & 0xff) }

func (a address) format(verb, separator string) string {
	parts := make([]string, 4)
	for i := range parts {
		parts[i] = fmt.Sprintf(verb, a.octet(i))
	}
	return strings.Join(parts, separator)
}

func (a address) String() string { return a.format("%d", ".") }
func (a address) binary() string { return a.format("%08b", ".") }
func (a address) ones() int      { return bits.OnesCount32(uint32(a)) }

func maskOf(prefix int) address { return ^address(0) << (addressBits - prefix) }

// subnet is the network around one of its addresses.
type subnet struct {
	member address
	prefix int
}

func (s subnet) mask() address  { return maskOf(s.prefix) }
func (s subnet) first() address { return s.member & s.mask() }
func (s subnet) last() address  { return s.member | ^s.mask() }
func (s subnet) free() int      { return addressBits - s.prefix }
func (s subnet) size() int64    { return 1 << s.free() }

// isEnd tells the network's own address and the broadcast address.
func (s subnet) isEnd(a address) bool { return a == s.first() || a == s.last() }

// args are the facts about a network that the lessons draw on.
func (s subnet) args() task.Args {
	return task.Args{
		"Member": s.member.String(), "MemberBits": s.member.binary(),
		"Mask": s.mask().String(), "MaskBits": s.mask().binary(),
		"First": s.first().String(), "FirstBits": s.first().binary(),
		"Last": s.last().String(), "LastBits": s.last().binary(),
		"Prefix": s.prefix, "Free": s.free(), "Size": s.size(),
	}
}

type feature int

const (
	total    feature = iota // the count of a bit, against a number
	balance                 // the count of a bit, against that of the other
	halves                  // its count in the left two bytes, against the right two
	ending                  // the last bits
	fragment                // some bits in a row
)

// bitTest is a condition on an address written in binary. For a pattern the
// relation is Equal if it must be there, and Unequal if it must not.
type bitTest struct {
	feature feature
	zeros   bool // zeros are counted, not ones
	exam.Condition
	pattern string
	// overlooked is a mistake: so many of the bits are not counted.
	overlooked int64
}

// count counts the test's bit among width bits that hold some ones.
func (t bitTest) count(ones, width int) int64 {
	if t.zeros {
		return int64(width - ones)
	}
	return int64(ones)
}

func (t bitTest) holdsForOnes(ones int) bool {
	count := t.count(ones, addressBits)
	if t.feature == balance {
		return t.Relation.Holds(count, addressBits-count)
	}
	return t.Holds(count - t.overlooked)
}

func (t bitTest) compile() func(address) bool {
	parsed, _ := strconv.ParseUint(t.pattern, 2, addressBits) // the reader admits only bits
	pattern, width := address(parsed), len(t.pattern)
	window, wanted := ^maskOf(addressBits-width), t.Relation == exam.Equal
	switch t.feature {
	case halves:
		return func(a address) bool {
			return t.Relation.Holds(t.count((a>>16).ones(), 16), t.count((a&0xffff).ones(), 16))
		}
	case ending:
		return func(a address) bool { return (a&window == pattern) == wanted }
	case fragment:
		return func(a address) bool {
			starts := ^maskOf(width - 1) // the places where the pattern may still stand
			for i := range width {
				starts &= a>>i ^ (pattern>>i&1 - 1)
			}
			return (starts != 0) == wanted
		}
	}
	return func(a address) bool { return t.holdsForOnes(a.ones()) }
}

func (t bitTest) note() task.Note {
	args := task.Args{"Zeros": t.zeros, "Pattern": t.pattern, "Present": t.Relation == exam.Equal, "Halves": t.feature == halves}
	switch {
	case t.feature == ending:
		return task.Say("exam/13-read.ending", args)
	case t.feature == fragment:
		return task.Say("exam/13-read.fragment", args)
	case t.feature == total:
		args["Is"] = t.Note()
	case t.Relation == exam.Equal || t.Relation == exam.Unequal:
		return task.Say("exam/13-read.equal-counts", args)
	case t.feature == halves:
		args["Is"] = t.Relation.Note(task.Say("exam/13-read.right-half", nil))
		return task.Say("exam/13-read.halves", args)
	default:
		args["Is"] = t.Relation.Note(task.Say("exam/13-read.other-bit", task.Args{"Zeros": t.zeros}))
	}
	return task.Say("exam/13-read.total", args)
}

// python tests the string b of 32 bits.
func (t bitTest) python() string {
	bit, other, not := "'1'", "'0'", ""
	if t.zeros {
		bit, other = other, bit
	}
	if t.Relation == exam.Unequal {
		not = "not "
	}
	switch t.feature {
	case ending:
		return fmt.Sprintf("%sb.endswith('%s')", not, t.pattern)
	case fragment:
		return fmt.Sprintf("'%s' %sin b", t.pattern, not)
	case halves:
		return t.Relation.Python("b[:16].count("+bit+")", "b[16:].count("+bit+")")
	case balance:
		return t.Relation.Python("b.count("+bit+")", "b.count("+other+")")
	}
	return t.Python("b.count(" + bit + ")")
}

// bitTests must all hold.
type bitTests []bitTest

// byOnes tells whether only the number of an address's ones matters.
func (tests bitTests) byOnes() bool {
	for _, t := range tests {
		if t.feature != total && t.feature != balance {
			return false
		}
	}
	return true
}

func (tests bitTests) holdForOnes(ones int) bool {
	for _, t := range tests {
		if !t.holdsForOnes(ones) {
			return false
		}
	}
	return true
}

func (tests bitTests) compile() func(address) bool {
	compiled := make([]func(address) bool, len(tests))
	for i, t := range tests {
		compiled[i] = t.compile()
	}
	return func(a address) bool {
		for _, holds := range compiled {
			if !holds(a) {
				return false
			}
		}
		return true
	}
}

func (tests bitTests) notes() []task.Note {
	notes := make([]task.Note, len(tests))
	for i, t := range tests {
		notes[i] = t.note()
	}
	return notes
}

func (tests bitTests) python() string {
	parts := make([]string, len(tests))
	for i, t := range tests {
		parts[i] = t.python()
	}
	return strings.Join(parts, " and ")
}

// share is the addresses whose free bits hold a given number of ones.
type share struct {
	ones  int
	count int64
}

// shares lists those that pass tests which go by ones alone.
func (tests bitTests) shares(fixedOnes, free int) (passing []share, sum int64) {
	binomial := int64(1)
	for k := 0; k <= free; k++ {
		if tests.holdForOnes(fixedOnes + k) {
			passing, sum = append(passing, share{k, binomial}), sum+binomial
		}
		binomial = binomial * int64(free-k) / int64(k+1)
	}
	return passing, sum
}

func tooWide() error {
	return task.Refuse("exam/13-read.too-wide", task.Args{"Bits": maxScanBits})
}
