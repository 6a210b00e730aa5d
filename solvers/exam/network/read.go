package network

import (
	"math/bits"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxTests bounds the conditions on an address, and so the time of a scan.
const maxTests = 4

// Solver reads task 13.
type Solver struct{ exam.Number }

// New returns the solver.
func New() Solver { return Solver{13} }

var (
	reader = exam.NewReader(classes, phrases)
	// A page's layout may have put a space or a line break after a dot.
	dotted     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+(\.\s?\d+){3}`) })
	withLetter = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\d+\.([AА]\.\d+\.\d+|\d+\.[AА]\.\d+|\d+\.\d+\.[AА])`)
	})
)

type hostPair struct {
	host, other address
	clue        clue
}

type facts struct {
	subnet    exam.Slot[subnet]
	blanked   exam.Slot[blanked]
	pair      exam.Slot[hostPair]
	sameMask  bool
	least     exam.Slot[int64] // hosts in the network
	hostsOnly bool
	endsCount exam.Slot[bool]
	summed    exam.Slot[bool]
	// asked holds the question's words, so that a second one is a conflict.
	asked exam.Slot[string]
	// pose makes the problem, once the whole statement has been read.
	pose func() (exam.Problem, error)
}

// Read accounts for every word of a statement.
func (s Solver) Read(in task.Input) (task.Task, error) {
	var f facts
	if err := reader.Read(in.Text, findAddresses, &f); err != nil {
		return nil, exam.Understood(err, f.understood())
	}
	if f.pose == nil {
		return nil, exam.NoQuestion(f.understood())
	}
	problem, err := f.pose()
	if err != nil {
		return nil, exam.Understood(err, f.understood())
	}
	return s.Task(problem), nil
}

func (f *facts) understood() []task.Note {
	switch {
	case f.subnet.Filled:
		return f.subnet.Value.Restate()
	case f.blanked.Filled:
		return f.blanked.Value.Restate()
	case f.pair.Filled:
		return f.masking(maskQuestion{measure: maskOnes}).Restate()
	}
	return nil
}

func readAddress(m exam.Match) (address, bool) { return parseAddress(m, m.Raw()) }

func parseAddress(m exam.Match, text string) (a address, ok bool) {
	for part := range strings.SplitSeq(text, ".") {
		octet, err := strconv.ParseUint(strings.TrimSpace(part), 10, 8)
		if err != nil {
			m.Fail(task.Refuse("exam/13-read.bad-address", task.Args{"Address": exam.Quote(m.Raw())}))
			return 0, false
		}
		a = a<<8 | address(octet)
	}
	return a, true
}

func (f *facts) network(m exam.Match) {
	member, ok := readAddress(m.Get("member"))
	prefix := m.Get("prefix").Int()
	if m.Has("mask") {
		mask, maskOK := readAddress(m.Get("mask"))
		prefix, ok = int64(bits.OnesCount32(uint32(mask))), ok && maskOK
		if maskOf(int(prefix)) != mask {
			m.Fail(task.Refuse("exam/13-read.bad-mask", task.Args{"Mask": mask.String()}))
			return
		}
	}
	if prefix > addressBits {
		m.Reject()
	} else if ok {
		f.subnet.Fill(m, subnet{member, int(prefix)})
	}
}

func clueOf(said clue) func(*facts, exam.Match) {
	return func(f *facts, m exam.Match) {
		host, hostOK := readAddress(m.Get("a"))
		if other, ok := readAddress(m.Get("b")); ok && hostOK {
			f.pair.Fill(m, hostPair{host, other, said})
		}
	}
}

func (f *facts) twoHosts(m exam.Match) {
	f.sameMask = f.sameMask || m.Has("samemask")
	if m.Has("apart") {
		clueOf(apart)(f, m)
	} else {
		clueOf(together)(f, m)
	}
}

func (f *facts) leastHosts(m exam.Match) {
	switch said := m.Condition(); said.Relation {
	case exam.AtLeast:
		f.least.Fill(m, said.N)
	case exam.Greater:
		f.least.Fill(m, said.N+1)
	default:
		m.Reject()
	}
}

// plainNumber goes on about a question whose answer is one number, and says nothing new.
func (f *facts) plainNumber(m exam.Match) {
	if !f.asked.Filled {
		m.Reject()
	}
}

// example tells the form of the answer by itself, and so checks the words.
func (f *facts) example(m exam.Match) {
	shown, _ := readAddress(m.Get("example"))
	for _, summed := range [...]bool{false, true} {
		if (picking{found: shown, summed: summed}).Answer() == m.Get("written").Word() {
			f.summed.Fill(m, summed)
			return
		}
	}
	m.Fail(task.Refuse("exam/13-read.example-differs", nil))
}

func readTests(m exam.Match) (tests bitTests) {
	for _, part := range m.Parts {
		test := bitTest{zeros: part.Has("zeros"), Condition: part.Condition()}
		other, sound := part.Get("other"), true
		switch part.Name {
		case "total":
			sound = test.N > 0 || !test.Relation.Divides()
		case "even":
			test.feature = balance
		case "balance":
			test.feature, sound = balance, other.Has("zeros") != test.zeros
		case "halves":
			test.feature, sound = halves, len(other.Parts) == 0 || other.Has("zeros") == test.zeros
		case "ending", "fragment":
			test.feature, test.pattern = ending, readPattern(part)
			if part.Name == "fragment" {
				test.feature = fragment
			}
			// «Адрес оканчивается на 10» may be about its last byte.
			binary := part.Has("run") || strings.Contains(strings.ToLower(m.Raw()), "двоичн")
			sound = binary && test.pattern != "" && len(test.pattern) <= addressBits && strings.Trim(test.pattern, "01") == ""
		default:
			continue
		}
		if !sound || len(tests) >= maxTests {
			part.Reject()
			continue
		}
		tests = append(tests, test)
		if also := part.Get("also"); also.Name != "" {
			test.Condition = also.Condition()
			if tests = append(tests, test); len(tests) > maxTests || test.N == 0 && test.Relation.Divides() {
				part.Reject()
			}
		}
	}
	return tests
}

func readPattern(m exam.Match) string {
	if m.Has("bits") {
		return m.Get("bits").Word()
	}
	bit, length := "1", int64(1)
	if m.Has("zeros") {
		bit = "0"
	}
	if m.Has("run") {
		length = min(m.Get("run").Int(), addressBits+1)
	}
	return strings.Repeat(bit, int(length))
}

// knownNetwork refuses if the statement is not about just one network.
func (f *facts) knownNetwork() error {
	if !f.subnet.Filled || f.blanked.Filled || f.pair.Filled || f.least.Filled || f.sameMask {
		return task.Refuse("exam/13-read.no-network", nil)
	}
	return nil
}

func (f *facts) askCount(m exam.Match) {
	f.asked.Fill(m, m.Raw())
	tests := readTests(m)
	if m.Has("counted") {
		f.endsCount.Fill(m, true)
	}
	f.pose = func() (exam.Problem, error) {
		c := counting{subnet: f.subnet.Value, tests: tests, hostsOnly: m.Has("hosts")}
		switch {
		case f.summed.Filled, c.hostsOnly && f.endsCount.Value:
			return nil, task.Refuse("exam/13-read.stray-form", nil)
		case f.endsCount.Filled:
			c.hostsOnly = !f.endsCount.Value
		case f.hostsOnly && !c.hostsOnly:
			return nil, &task.Refusal{Reason: task.Say("exam/13-read.count-ends", nil), Offers: []task.Offer{
				{Label: task.Say("exam/13-read.offer-counted", nil), Text: task.Say("exam/13-read.text-counted", nil)},
				{Label: task.Say("exam/13-read.offer-uncounted", nil), Text: task.Say("exam/13-read.text-uncounted", nil)},
			}}
		}
		return c, f.knownNetwork()
	}
}

func (f *facts) askAddress(m exam.Match) {
	f.asked.Fill(m, m.Raw())
	p := picking{extreme: m.Extreme(), tests: readTests(m), hostsOnly: m.Has("hosts")}
	if m.Has("summed") {
		f.summed.Fill(m, true)
	}
	if m.Has("first") {
		p.extreme = exam.Least
	} else if m.Has("last") {
		p.extreme = exam.Greatest
	}
	f.pose = func() (exam.Problem, error) {
		switch err := f.knownNetwork(); {
		case err != nil:
			return nil, err
		case f.endsCount.Filled, f.hostsOnly && !p.hostsOnly && m.Extreme() != 0:
			return nil, task.Refuse("exam/13-read.stray-form", nil)
		case !f.summed.Filled:
			return nil, &task.Refusal{Reason: task.Say("exam/13-read.no-form", nil), Missing: task.MissingEnd, Offers: []task.Offer{
				{Label: task.Say("exam/13-read.offer-joined", nil), Text: task.Say("exam/13-read.text-joined", nil)},
				{Label: task.Say("exam/13-read.offer-summed", nil), Text: task.Say("exam/13-read.text-summed", nil)},
			}}
		}
		p.subnet, p.summed = f.subnet.Value, f.summed.Value
		return p, nil
	}
}

func (f *facts) askMask(m exam.Match) {
	f.asked.Fill(m, m.Raw())
	q := maskQuestion{measure: maskOnes, extreme: m.Extreme(), howMany: m.Has("howmany"), tests: readTests(m)}
	for i, mark := range [...]string{maskZeros: "zeros", maskByte: "byte", addressCount: "addresses", hostCount: "hosts"} {
		if mark != "" && m.Has(mark) {
			q.measure = measure(i)
		}
	}
	switch nth := int(m.Get("nth").Int()); {
	case nth > 4 || nth == 0 && m.Has("nth") || m.Has("fromright") && m.Says("слева") || !q.tests.byOnes():
		m.Reject()
	case m.Has("last"):
		q.octet = 3
	case m.Has("lastbutone"):
		q.octet = 2
	case m.Has("fromright"):
		q.octet = 4 - nth
	case nth > 0:
		q.octet = nth - 1
	}
	f.pose = func() (exam.Problem, error) {
		switch {
		case !f.pair.Filled || f.subnet.Filled || f.blanked.Filled || f.pair.Value.clue == apart && !f.sameMask:
			return nil, task.Refuse("exam/13-read.no-clue", nil)
		case f.summed.Filled, f.endsCount.Filled && (!f.endsCount.Value || q.measure != addressCount):
			return nil, task.Refuse("exam/13-read.stray-form", nil)
		}
		return f.masking(q), nil
	}
}

func (f *facts) masking(q maskQuestion) masking {
	pair := f.pair.Value
	return masking{host: pair.host, other: pair.other, clue: pair.clue, leastHosts: f.least.Value, hostsOnly: f.hostsOnly, maskQuestion: q}
}
