package expr

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Rank says how tightly a notation binds, from the loosest.
type Rank uint8

// The ranks.
const (
	EquivRank Rank = iota
	ImpliesRank
	OrRank
	AndRank
	NotRank
	CompareRank
	BitRank
	SumRank
	ProductRank
	SignRank
	PowerRank
	AtomRank
)

// Notation says how an operator is written. An operator with no Python notation
// is written there as in Math.
//
//	{0}   the first argument, as it is
//	{0=}  in brackets if it binds more loosely than the operator
//	{0>}  in brackets unless it binds more tightly
//	{0.}  in brackets unless it is an atom
//	{*}   all the arguments, with commas
//	{x}   the variable that the operator binds, or the node's name
type Notation struct {
	Template string
	Rank     Rank
}

// Call makes a notation that never needs brackets round it.
func Call(template string) Notation { return Notation{template, AtomRank} }

// Math writes a tree as a formula.
func (e *Expr) Math() string {
	text, _ := (&printer{}).print(e)
	return text
}

// Python writes trees for one program, and gathers what they need. Its zero value is ready.
type Python struct {
	// Names are the program's names for variables and for whole subtrees.
	Names []Naming
	// Unsigned says that no number is negative, so that digits need no abs.
	Unsigned  bool
	preambles []string
}

// Naming gives a subtree a name in a program.
type Naming struct {
	Expr *Expr
	Name string
}

// Code writes a tree as a pupil would.
func (p *Python) Code(e *Expr) string {
	taken := e.Free()
	for _, naming := range p.Names {
		taken = append(taken, naming.Name)
	}
	text, _ := (&printer{python: p, taken: taken}).print(e)
	return text
}

// Preamble has the imports and functions that the code so far needs, each with
// an empty line after it.
func (p *Python) Preamble() string {
	var imports, functions string
	for _, preamble := range p.preambles {
		if strings.HasPrefix(preamble, "def ") {
			functions += preamble + "\n\n"
		} else {
			imports += preamble + "\n"
		}
	}
	if imports != "" {
		imports += "\n"
	}
	return imports + functions
}

// Need adds an import or a function to the preamble, once.
func (p *Python) Need(preamble string) {
	if preamble != "" && !slices.Contains(p.preambles, preamble) {
		p.preambles = append(p.preambles, preamble)
	}
}

type printer struct {
	// python is nil for a formula.
	python *Python
	// taken has the names that a bound variable may not be given.
	taken []string
}

var slot = regexp.MustCompile(`\{(\d[=>.]?|\*|x)\}`)

func (p *printer) print(e *Expr) (string, Rank) {
	if p.python != nil {
		for _, naming := range p.python.Names {
			if e.Equals(naming.Expr) {
				return naming.Name, AtomRank
			}
		}
		e = p.python.idiom(e)
	}
	switch {
	case e.IsVar():
		return e.Name, AtomRank
	case e.IsConst():
		return printConstant(e.Value)
	case e.Binds():
		name := p.freshName()
		p.taken = append(p.taken, name)
		defer func() { p.taken = p.taken[:len(p.taken)-1] }()
		e = &Expr{Op: e.Op, Name: name, Args: []*Expr{e.Args[0], e.Body(Var(name))}}
	}
	notation := e.Op.Math
	if p.python != nil {
		notation = cmp.Or(e.Op.Python, notation)
		p.python.Need(e.Op.Preamble)
	}
	return slot.ReplaceAllStringFunc(notation.Template, func(found string) string {
		return p.fill(strings.Trim(found, "{}"), e, notation.Rank)
	}), notation.Rank
}

func printConstant(value Value) (string, Rank) {
	switch text := value.String(); {
	case value.isNumber() && !value.IsWhole():
		return text, ProductRank
	case value.isNumber() && sign(value) < 0:
		return text, SignRank
	default:
		return text, AtomRank
	}
}

func (p *printer) freshName() string {
	for _, name := range []string{"x", "y", "z", "t"} {
		if !slices.Contains(p.taken, name) {
			return name
		}
	}
	return "x" + strconv.Itoa(len(p.taken))
}

func (p *printer) fill(slot string, e *Expr, own Rank) string {
	switch slot {
	case "x":
		return e.Name
	case "*":
		args := make([]string, len(e.Args))
		for i, arg := range e.Args {
			args[i], _ = p.print(arg)
		}
		return strings.Join(args, ", ")
	}
	text, rank := p.print(e.Args[slot[0]-'0'])
	if needed := map[string]Rank{"=": own, ">": own + 1, ".": AtomRank}[slot[1:]]; rank < needed {
		return "(" + text + ")"
	}
	return text
}
