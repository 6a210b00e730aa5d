package network

import (
	"cmp"
	"encoding/binary"
	"net/netip"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 13.
type Solver struct{ exam.Reader[facts] }

// New returns the solver.
func New() Solver {
	return Solver{exam.NewSolver(13, sentence, assemble,
		condition.Rules, bitWords, bitRules, dotted.Custom(readDotted), words, givenRules, questionRules)}
}

// answer is a statement's yes or no, or 0 if it does not say.
type answer int

const (
	yes answer = iota + 1
	no
)

type facts struct {
	Hosts         []string
	Network, Mask string
	Clue          clue
	SameMask      bool
	Size          size
	// Reserved says that no host has a network's own or its broadcast address, and EndsCount that those two count.
	Reserved, EndsCount answer
	Form                form
	Questions           []question
}

// measure is what a question is about.
type measure int

const (
	maskOnes measure = iota
	maskZeros
	maskByte
	addresses
	letter
	anAddress
)

// question asks for the Extreme of a measure, for HowMany values it has, or else for its only value.
type question struct {
	Measure measure
	Octet   int
	Extreme *expr.Op
	HowMany bool
	Test    *expr.Expr
	// Hosts leaves out the network's own address and the broadcast one.
	Hosts bool
}

func parse(written string) (address, error) {
	parsed, err := netip.ParseAddr(written)
	if err != nil {
		return 0, task.Refuse("exam/13-read.bad-address", task.Args{"Address": exam.Quote(written)})
	}
	return address(binary.BigEndian.Uint32(parsed.AsSlice())), nil
}

func subnetOf(member, mask string) (subnet, error) {
	a, err := parse(member)
	m, maskErr := parse(mask)
	if s := (subnet{a, m.ones()}); s.mask() == m {
		return s, cmp.Or(err, maskErr)
	}
	return subnet{}, task.Refuse("exam/13-read.bad-mask", task.Args{"Mask": mask})
}

func assemble(f facts) (exam.Problem, error) {
	f.Hosts = slices.Compact(f.Hosts)
	var understood []task.Note
	if f.Mask != "" && (f.Network != "" || f.Hosts != nil) {
		understood = append(understood, task.Say("exam/13-read.network", task.Args{"Member": f.member(), "Mask": f.Mask}))
	}
	switch {
	case len(f.Questions) == 0:
		return nil, exam.NoQuestion(understood)
	case len(f.Questions) > 1:
		return nil, task.Refuse("exam/13-read.two-questions", nil)
	case f.Questions[0].Measure != anAddress && f.Form != 0, f.Questions[0].Hosts && (f.EndsCount == yes || f.Reserved == no):
		return nil, grammar.ErrNoSense
	case f.isOfMaskAlone():
		net, err := subnetOf("0.0.0.0", f.Mask)
		q := f.Questions[0]
		q.Hosts = q.Hosts || f.EndsCount == no
		return sizing{net.prefix, q}, err
	case f.Mask == "" && f.Questions[0].Measure < letter:
		return f.ofUnknownMask(f.Questions[0])
	case understood == nil || len(f.Hosts) > 1 || f.Clue != 0 || f.SameMask || f.Size.Amount != nil:
		return nil, task.Refuse("exam/13-read.no-network", nil)
	}
	problem, err := f.ofKnownMask(f.Questions[0])
	return problem, exam.Understood(err, understood)
}

// isOfMaskAlone reports a question that a given mask settles, whatever the network.
func (f facts) isOfMaskAlone() bool {
	q := f.Questions[0]
	if f.Mask == "" || q.Extreme != nil || q.HowMany || q.Test != nil || f.Clue != 0 || f.Size.Amount != nil {
		return false
	}
	return q.Measure <= maskZeros || q.Measure == addresses && f.Hosts == nil && f.Network == "" && len(f.hostSenses(q)) == 1
}

func (f facts) member() string { return append(slices.Clone(f.Hosts), f.Network)[0] }

func (f facts) ofKnownMask(q question) (exam.Problem, error) {
	if q.Measure == letter {
		if strings.Count(f.member()+f.Mask, "A") != 1 || f.Hosts != nil && f.Network != "" || f.EndsCount == no {
			return nil, grammar.ErrNoSense
		}
		// A network's own address is no host's, so nothing is reserved against it.
		return f.reserving(searching{member: f.member(), mask: f.Mask, question: q}, f.Hosts != nil), nil
	}
	net, err := subnetOf(f.member(), f.Mask)
	switch {
	case err != nil:
		return nil, err
	case f.Hosts != nil && f.Network != "" && f.Network != net.first().String() && f.Network != f.member(),
		q.Measure < addresses,
		q.Measure == addresses && q.Extreme == expr.Min, f.Form == hostNumber && f.Hosts == nil:
		return nil, grammar.ErrNoSense
	case q.Measure == anAddress && f.Form == 0:
		return nil, &task.Refusal{Reason: task.Say("exam/13-read.no-form", nil), Missing: task.MissingEnd, Offers: []task.Offer{
			{Label: task.Say("exam/13-read.offer-joined", nil), Text: task.Say("exam/13-read.joined", nil)},
			{Label: task.Say("exam/13-read.offer-summed", nil), Text: task.Say("exam/13-read.summed", nil)},
		}}
	}
	var senses []exam.Problem
	for _, hosts := range f.hostSenses(q) {
		if q.Hosts = hosts; q.Measure == addresses {
			senses = append(senses, counting{subnet: net, question: q})
		} else {
			senses = append(senses, picking{subnet: net, question: q, form: f.Form})
		}
	}
	return exam.Either(senses...), nil
}

// hostSenses has both where a statement reserves the two end addresses, and then asks about addresses in general.
func (f facts) hostSenses(q question) []bool {
	if f.Reserved == yes && f.EndsCount == 0 && !q.Hosts && q.Measure >= addresses && f.Form != hostNumber {
		return []bool{false, true}
	}
	return []bool{q.Hosts || f.EndsCount == no}
}

// reserving has both senses unless the statement says whether a host may stand at an end of its
// network, since answer keys differ on that.
func (f facts) reserving(s searching, isHost bool) exam.Problem {
	lenient := s
	if s.reserved = isHost && f.Reserved != no; s.reserved && f.Reserved == 0 {
		return exam.Either(s, lenient)
	}
	return s
}

func (f facts) ofUnknownMask(q question) (exam.Problem, error) {
	s, pair := searching{clue: f.Clue, size: f.Size, question: q}, f.Hosts
	if f.Network != "" {
		s.clue, pair = itsNetwork, append(slices.Clone(f.Hosts), f.Network)
	} else if s.clue == 0 && f.Size.Amount != nil {
		pair = slices.Concat(f.Hosts, f.Hosts)
	}
	if len(pair) != 2 || s.clue == 0 && f.Size.Amount == nil || f.Network != "" && f.Clue != 0 || s.clue == apart && !f.SameMask {
		return nil, task.Refuse("exam/13-read.no-clue", nil)
	}
	// It is unclear whose size is meant where there are two networks, and what the end addresses have to do with a mask.
	if s.clue == apart && (q.Test != nil || f.Size.Test != nil) || f.EndsCount == no && q.Measure != addresses {
		return nil, grammar.ErrNoSense
	}
	host, err := parse(pair[0])
	other, otherErr := parse(pair[1])
	s.host, s.other, s.Hosts = host, other, q.Hosts || f.EndsCount == no
	return f.reserving(s, true), cmp.Or(err, otherErr)
}
