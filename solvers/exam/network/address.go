// Package network solves exam task 13: IP addresses, masks and their bits.
package network

import (
	"fmt"
	"math/bits"
	"strings"

	"egebot/solvers/task"
)

const addressBits = 32

type address uint32

// octet counts from 0, on the left.
func (a address) octet(i int) int64 { return int64(a >> (24 - 8*i) & 0xff) }

func (a address) format(verb, separator string) string {
	return fmt.Sprintf(strings.Repeat(verb+separator, 3)+verb, a.octet(0), a.octet(1), a.octet(2), a.octet(3))
}

func (a address) String() string { return a.format("%d", ".") }
func (a address) binary() string { return a.format("%08b", ".") }
func (a address) ones() int      { return bits.OnesCount32(uint32(a)) }

// subnet is the network around one of its addresses.
type subnet struct {
	member address
	prefix int
}

func (s subnet) mask() address  { return ^address(0) << s.free() }
func (s subnet) first() address { return s.member & s.mask() }
func (s subnet) last() address  { return s.member | ^s.mask() }
func (s subnet) free() int      { return addressBits - s.prefix }
func (s subnet) size() int64    { return 1 << s.free() }

// isEnd tells the network's own address and the broadcast address.
func (s subnet) isEnd(a address) bool { return a == s.first() || a == s.last() }

// args are the facts about a network that the lessons draw on. Its Edge is the first byte with a free bit.
func (s subnet) args() task.Args {
	edge := min(s.prefix/8, 3)
	row := func(a address) string {
		digits := fmt.Sprintf("%08b", a.octet(edge))
		return fmt.Sprintf("%s|%s = %d", digits[:s.prefix-8*edge], digits[s.prefix-8*edge:], a.octet(edge))
	}
	var fixed []int
	for i := range 4 {
		fixed = append(fixed, address(s.first().octet(i)).ones())
	}
	return task.Args{
		"Member": s.member.String(), "Mask": s.mask().String(), "MaskBits": s.mask().binary(),
		"First": s.first().String(), "FirstBits": s.first().binary(), "Last": s.last().String(), "LastBits": s.last().binary(),
		"Prefix": s.prefix, "Free": s.free(), "Size": s.size(), "FixedOnes": s.first().ones(), "OnesByByte": fixed,
		"Edge": edge + 1, "MemberEdge": row(s.member), "MaskEdge": row(s.mask()), "FirstEdge": row(s.first()), "LastEdge": row(s.last()),
	}
}

func (s subnet) Restate() []task.Note { return []task.Note{task.Say("exam/13-read.network", s.args())} }

func (s subnet) freeBitsQuestion() task.Hint {
	return task.Hint{
		Note: task.Say("exam/13-teach.hint-free", s.args()), Expect: []int64{int64(s.free())}, Because: task.Say("exam/13-teach.free", s.args()),
	}
}

// firstSteps find the free bits and the network's own address.
func (s subnet) firstSteps(idea task.Note) []task.Step {
	return []task.Step{
		{Note: idea, Simpler: task.Say("exam/13-teach.simpler-network", nil)},
		{Note: task.Say("exam/13-teach.free", s.args()), Simpler: task.Say("exam/13-teach.simpler-binary", nil)},
		{Note: task.Say("exam/13-teach.conjunction", s.args()), Simpler: task.Say("exam/13-teach.simpler-network", nil)},
	}
}
