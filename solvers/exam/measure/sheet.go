package measure

import (
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/task"
)

// Equation says how what is needed compares with what there is. One side holds the unknown, once.
type Equation struct {
	Need, Limit *Term
	Bound       Bound
	// Rises lets Need hold the unknown several times. It says that Need grows with it.
	Rises bool
	// Figure draws the solved equation, given the value of each term. It may be nil.
	Figure func(value func(*Term) int64) task.Figure
}

// Sheet is where a model writes its equation. It notes the facts that the model
// has used, and the first that it lacks.
type Sheet struct {
	topic *Topic
	facts []Fact
	terms map[int]*Term
	lacks task.Note
	// slip is the mistake to make, or empty.
	slip string
}

// Slips reports whether a mistake is to be made.
func (s *Sheet) Slips(mistake string) bool { return s.slip == mistake }

// Has reports whether one of the roles is given or asked for.
func (s *Sheet) Has(roles ...Role) bool { return Has(s.facts, roles...) }

// Facts lists all that is given or asked for.
func (s *Sheet) Facts() []Fact { return s.facts }

// Fact finds a fact without using it. It is the zero value if there is none.
func (s *Sheet) Fact(role Role, of string) Fact {
	if i := s.find(role, of); i >= 0 {
		return s.facts[i]
	}
	return Fact{}
}

func (s *Sheet) find(role Role, of string) int {
	return slices.IndexFunc(s.facts, func(f Fact) bool { return f.Role == role && f.Of == of })
}

// Get gives a quantity in a unit, or nil if it is absent or is only a limit.
// A remark with no amount gives 1.
func (s *Sheet) Get(role Role, of string, in Unit) *Term {
	if s.Fact(role, of).Bound != Exactly {
		return nil
	}
	term, _ := s.Limit(role, of, in)
	return term
}

// Need is Get for a quantity without which there is no equation.
func (s *Sheet) Need(role Role, of string, in Unit) *Term { return s.Or(s.Get(role, of, in), role, of) }

// Or gives a term that is not nil, and otherwise notes that a role is lacking.
func (s *Sheet) Or(term *Term, role Role, of string) *Term {
	if term != nil {
		return term
	}
	if s.lacks.Key == "" {
		s.lacks = s.topic.label(string(role), of)
	}
	return Number(1)
}

// Limit is Get for a quantity that may have a bound.
func (s *Sheet) Limit(role Role, of string, in Unit) (*Term, Bound) {
	i := s.find(role, of)
	if i < 0 {
		return nil, Exactly
	}
	return s.term(i, in), s.facts[i].Bound
}

// All gives each count of some roles.
func (s *Sheet) All(of string, roles ...Role) []*Term {
	var all []*Term
	for i, fact := range s.facts {
		if fact.Of == of && slices.Contains(roles, fact.Role) {
			all = append(all, s.term(i, ""))
		}
	}
	return all
}

func (s *Sheet) term(i int, in Unit) *Term {
	if s.terms[i] != nil {
		return s.terms[i]
	}
	fact, term := s.facts[i], Number(1)
	switch {
	case fact.Asked:
		term = &Term{op: unknown, whole: !slices.Contains(s.topic.Continuous, fact.Role)}
	case fact.Den != 0:
		term = &Term{value: fact.rat(), whole: fact.Den == 1}
	}
	ratio := big.NewRat(s.size(fact.Unit), s.size(in))
	if fact.Asked && fact.Unit != in {
		term = s.Step(string(fact.Role), fact.Of, fact.Unit, term)
		term.variable = "x"
	}
	switch {
	case fact.Unit == in:
	case ratio.IsInt():
		term = Times(term, Number(ratio.Num().Int64()))
	default:
		term = Divide(term, &Term{value: ratio.Inv(ratio), whole: true})
	}
	s.terms[i] = s.name(string(fact.Role), fact.Of, in, term)
	return s.terms[i]
}

// size is that of a unit, as one who makes the slip would take it.
func (s *Sheet) size(unit Unit) int64 {
	size := sizes[unit]
	switch isBytes := strings.HasSuffix(string(unit), "byte"); {
	case isBytes && s.Slips(slipEight):
		return size / 8
	case isBytes && s.Slips(slipThousand):
		return map[Unit]int64{Byte: 8, Kbyte: 8e3, Mbyte: 8e6, Gbyte: 8e9, Tbyte: 8e12}[unit]
	case unit == Kilohertz && s.Slips(slipThousand):
		return 1024
	}
	return size
}

// Step makes a calculation a step of the explanation. A term that has a name keeps it.
func (s *Sheet) Step(name, of string, unit Unit, t *Term) *Term {
	if t == nil || t.isNamed() {
		return t
	}
	return s.name(name, of, unit, t)
}

func (s *Sheet) name(name, of string, unit Unit, t *Term) *Term {
	variable := variableOf(name, of)
	return t.named(&Term{label: s.topic.label(name, of), variable: variable, unit: unit}, Exactly)
}

func variableOf(name, of string) string { return strings.ReplaceAll(name, "-", "_") + of }
