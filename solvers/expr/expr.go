// Package expr is a tree of quantities and conditions, which every task shares.
// A tree can be evaluated exactly, printed as a formula or as Python, matched
// and rewritten. Digits, windows, rows and divisors are all lists, so that
// «ровно два» is one thing whatever it counts.
package expr

import (
	"slices"
	"strconv"
	"strings"
)

// Expr is a constant, a variable, or an operator with its arguments. It never
// changes, so trees may share parts.
type Expr struct {
	// Op is nil in a constant and in a variable.
	Op   *Op
	Args []*Expr
	// Name is a variable's, or that of the variable which Op binds in its last
	// argument. A task's own operator may use it otherwise, say for a function.
	Name  string
	Value Value
}

// Type is what an operator gives.
type Type uint8

// The types.
const (
	NumberType Type = iota
	BoolType
	ListType
)

// Op is an operator and all that is known about it. A task may define its own.
type Op struct {
	// Name is stable, since fingerprints hold it.
	Name string
	Out  Type
	// Compile is nil for an operator that a task must rewrite or evaluate itself.
	Compile      func(args []Func) Func
	Math, Python Notation
	// Preamble is the import or the function that its Python needs.
	Preamble string
	// loop is set in place of Compile for an operator that binds a variable.
	loop func(items []Value, body func(Value) Value) Value
}

// Of applies an operator.
func (op *Op) Of(args ...*Expr) *Expr { return &Expr{Op: op, Args: args} }

// Const makes a constant.
func Const(value Value) *Expr { return &Expr{Value: value} }

// Num makes a whole constant.
func Num(n int64) *Expr { return Const(Int(n)) }

// Var makes a variable.
func Var(name string) *Expr { return &Expr{Name: name} }

// IsConst reports a constant.
func (e *Expr) IsConst() bool { return e.Op == nil && e.Name == "" }

// IsVar reports a variable.
func (e *Expr) IsVar() bool { return e.Op == nil && e.Name != "" }

// Int64 gives the value of a whole constant.
func (e *Expr) Int64() (int64, bool) {
	n, ok := e.Value.Int64()
	return n, ok && e.IsConst()
}

// Binds reports an operator that runs its last argument over the items of its first.
func (e *Expr) Binds() bool { return e.Op != nil && e.Op.loop != nil }

// boundPrefix starts the names that Bind makes up.
const boundPrefix = "#"

// Bind applies Filter, Map, All or the like: in the body, item stands for each
// item of the list. The variable gets a name that no other can be mistaken for.
func (op *Op) Bind(list, item, body *Expr) *Expr {
	name := boundPrefix + strconv.Itoa(body.loopDepth())
	return &Expr{Op: op, Name: name, Args: []*Expr{list, body.Replace(item, Var(name))}}
}

// Body gives the last argument of a node that Binds, with item for its variable.
func (e *Expr) Body(item *Expr) *Expr { return e.Args[1].replaceFree(e.Name, item) }

func (e *Expr) replaceFree(name string, with *Expr) *Expr {
	if e.IsVar() && e.Name == name {
		return with
	}
	if e.Binds() && e.Name == name {
		return e.With(e.Args[0].replaceFree(name, with), e.Args[1])
	}
	return e.mapArgs(func(arg *Expr) *Expr { return arg.replaceFree(name, with) })
}

func (e *Expr) loopDepth() int {
	depth := 0
	for _, arg := range e.Args {
		depth = max(depth, arg.loopDepth())
	}
	if e.Binds() {
		own, _ := strconv.Atoi(strings.TrimPrefix(e.Name, boundPrefix)) // Bind made it
		depth = max(depth, own+1)
	}
	return depth
}

// With gives the same node with other arguments.
func (e *Expr) With(args ...*Expr) *Expr { return &Expr{Op: e.Op, Name: e.Name, Args: args} }

func (e *Expr) mapArgs(change func(*Expr) *Expr) *Expr {
	var args []*Expr
	for i, arg := range e.Args {
		if changed := change(arg); changed != arg {
			if args == nil {
				args = slices.Clone(e.Args)
			}
			args[i] = changed
		}
	}
	if args == nil {
		return e
	}
	return e.With(args...)
}

// Rewrite changes a tree from the leaves up. The function returns its argument to keep it.
func (e *Expr) Rewrite(change func(*Expr) *Expr) *Expr {
	return change(e.mapArgs(func(arg *Expr) *Expr { return arg.Rewrite(change) }))
}

// Replace puts one subtree in the place of every copy of another.
func (e *Expr) Replace(old, with *Expr) *Expr {
	if e.Equals(old) {
		return with
	}
	return e.mapArgs(func(arg *Expr) *Expr { return arg.Replace(old, with) })
}

// Equals reports two trees that are alike in every node.
func (e *Expr) Equals(other *Expr) bool {
	return e == other || e.Op == other.Op && e.Name == other.Name &&
		Compare(e.Value, other.Value) == 0 && slices.EqualFunc(e.Args, other.Args, (*Expr).Equals)
}

// Find gives the first subtree that fits, from the root down, or nil.
func (e *Expr) Find(fits func(*Expr) bool) *Expr {
	if fits(e) {
		return e
	}
	for _, arg := range e.Args {
		if found := arg.Find(fits); found != nil {
			return found
		}
	}
	return nil
}

// Has reports whether a tree holds any of some subtrees.
func (e *Expr) Has(parts ...*Expr) bool {
	return e.Find(func(node *Expr) bool { return slices.ContainsFunc(parts, node.Equals) }) != nil
}

// Uses reports whether a tree holds any of some operators.
func (e *Expr) Uses(ops ...*Op) bool {
	return e.Find(func(node *Expr) bool { return slices.Contains(ops, node.Op) }) != nil
}

// Free lists the variables that nothing binds, in the order of first use.
func (e *Expr) Free() []string {
	if e.IsVar() {
		return []string{e.Name}
	}
	var names []string
	for i, arg := range e.Args {
		for _, name := range arg.Free() {
			isBound := e.Binds() && i == 1 && name == e.Name
			if !isBound && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Any matches any subtree in a pattern.
var Any = Var("?")

// Match fits a tree to a pattern, and gives the subtrees that stand where the
// pattern has Any, from left to right. The names of bound variables are ignored.
func (e *Expr) Match(pattern *Expr) ([]*Expr, bool) {
	if pattern == Any {
		return []*Expr{e}, true
	}
	if pattern.Op == nil || e.Op != pattern.Op || len(e.Args) != len(pattern.Args) {
		return nil, pattern.Op == nil && e.Equals(pattern)
	}
	var parts []*Expr
	for i, arg := range e.Args {
		found, ok := arg.Match(pattern.Args[i])
		if !ok {
			return nil, false
		}
		parts = append(parts, found...)
	}
	return parts, true
}

// Join puts And, Or or the like between parts, grouped from the left however
// they were grouped before. It leaves out nil parts, and is nil if all are.
func (op *Op) Join(parts ...*Expr) *Expr {
	var whole *Expr
	for _, part := range parts {
		for _, each := range op.Split(part) {
			if whole == nil {
				whole = each
			} else {
				whole = op.Of(whole, each)
			}
		}
	}
	return whole
}

// Split is the reverse of Join.
func (op *Op) Split(e *Expr) []*Expr {
	switch {
	case e == nil:
		return nil
	case e.Op != op:
		return []*Expr{e}
	}
	return slices.Concat(op.Split(e.Args[0]), op.Split(e.Args[1]))
}

// String spells a tree out in full, for fingerprints and tests. Trees that differ
// only in the names of bound variables are spelt alike.
func (e *Expr) String() string { return e.spell(nil) }

func (e *Expr) spell(bound []string) string {
	switch {
	case e == nil:
		return "nil"
	case e.IsConst():
		return e.Value.String()
	case e.IsVar():
		for depth, name := range slices.Backward(bound) {
			if name == e.Name {
				return boundPrefix + strconv.Itoa(depth)
			}
		}
		return e.Name
	case e.Binds():
		inner := append(slices.Clip(bound), e.Name)
		return e.Op.Name + "(" + e.Args[0].spell(bound) + ", " + e.Args[1].spell(inner) + ")"
	}
	args := make([]string, len(e.Args))
	for i, arg := range e.Args {
		args[i] = arg.spell(bound)
	}
	return e.Op.Name + e.Name + "(" + strings.Join(args, ", ") + ")"
}
