package expr

import (
	"fmt"
	"slices"
)

// Func is a compiled tree.
type Func func(*Env) Value

// Env holds the variables of one evaluation, and counts its work.
type Env struct {
	slots []Value
	work  int64
	last  factored
}

// MaxWork bounds what one Function does over its life, in about the time that
// a list's item takes. Past it every list and every long number is Undefined.
const MaxWork = 200_000_000

// Spend counts work, and reports whether it may be done.
func (env *Env) Spend(work int) bool {
	env.work += int64(work)
	return env.work <= MaxWork
}

// Function evaluates a tree for many values of its variables. It is used by one
// goroutine at a time.
type Function struct {
	run Func
	env Env
}

// Given has the values of the variables that do not change. A part of a tree
// that depends on these alone is computed once.
type Given map[string]Value

// Compile fails if the tree has a variable that is neither given nor named, or
// an operator that cannot be evaluated.
func Compile(e *Expr, given Given, variables ...string) (*Function, error) {
	c := compiler{given: given, slots: len(variables)}
	run, _ := c.compile(e, variables)
	return &Function{run: run, env: Env{slots: make([]Value, c.slots)}}, c.err
}

// At evaluates the function. The values are in the order of its variables.
func (f *Function) At(values ...Value) Value {
	copy(f.env.slots, values)
	return f.run(&f.env)
}

// Exhausted reports that MaxWork has been passed.
func (f *Function) Exhausted() bool { return f.env.work > MaxWork }

// Eval evaluates a tree once. It is Undefined if Compile would fail.
func (e *Expr) Eval(given Given) Value {
	f, err := Compile(e, given)
	if err != nil {
		return Undefined
	}
	return f.At()
}

type compiler struct {
	given Given
	slots int
	err   error
}

func constant(value Value) Func { return func(*Env) Value { return value } }

// compile also gives the outermost slot that the tree reads. That is past the
// scope if it reads none, and its value is then remembered.
func (c *compiler) compile(e *Expr, scope []string) (run Func, outermost int) {
	switch {
	case e.IsConst():
		return constant(e.Value), len(scope)
	case e.IsVar():
		return c.variable(e.Name, scope)
	case e.Binds():
		run, outermost = c.loop(e, scope, e.Op.loop)
	case e.Op == Count && e.Args[0].Op == Filter:
		run, outermost = c.loop(e.Args[0], scope, countPassing)
	case ofDigits(e.Op) != nil && e.Args[0].Op == Digits:
		flat := &Expr{Op: e.Op, Args: slices.Concat(e.Args[0].Args, e.Args[1:])}
		run, outermost = c.operator(flat, scope, compileOfDigits(e.Op))
	default:
		run, outermost = c.operator(e, scope, e.Op.Compile)
	}
	if outermost >= len(scope) {
		return once(run), len(scope)
	}
	return run, outermost
}

func (c *compiler) variable(name string, scope []string) (Func, int) {
	for slot, known := range slices.Backward(scope) {
		if known == name {
			return func(env *Env) Value { return env.slots[slot] }, slot
		}
	}
	value, ok := c.given[name]
	if !ok {
		c.err = fmt.Errorf("the variable %s has no value", name)
	}
	return constant(value), len(scope)
}

func (c *compiler) operator(e *Expr, scope []string, compile func([]Func) Func) (Func, int) {
	if compile == nil {
		c.err = fmt.Errorf("the operator %s cannot be evaluated", e.Op.Name)
		return constant(Undefined), len(scope)
	}
	args, outermost := make([]Func, len(e.Args)), len(scope)
	for i, arg := range e.Args {
		var slot int
		args[i], slot = c.compile(arg, scope)
		outermost = min(outermost, slot)
	}
	return compile(args), outermost
}

func (c *compiler) loop(e *Expr, scope []string, loop func([]Value, func(Value) Value) Value) (Func, int) {
	slot := len(scope)
	c.slots = max(c.slots, slot+1)
	list, listSlot := c.compile(e.Args[0], scope)
	body, bodySlot := c.compile(e.Args[1], append(slices.Clip(scope), e.Name))
	// One closure serves every call, as a Function has one Env.
	var current *Env
	at := func(item Value) Value {
		current.slots[slot] = item
		return body(current)
	}
	return func(env *Env) Value {
		items := list(env)
		if current = env; !items.IsList() || !env.Spend(len(items.Items())) {
			return Undefined
		}
		return loop(items.Items(), at)
	}, min(listSlot, bodySlot)
}

func once(run Func) Func {
	var value Value
	known := false
	return func(env *Env) Value {
		if !known {
			value, known = run(env), true
		}
		return value
	}
}

// OfNumber compiles an operator on one number. Anything else gives Undefined.
func OfNumber(apply func(Value) Value) func([]Func) Func {
	return func(args []Func) Func {
		arg := args[0]
		return func(env *Env) Value {
			if a := arg(env); a.more == nil || a.isNumber() && env.Spend(a.weight()) {
				return apply(a)
			}
			return Undefined
		}
	}
}

// OfNumbers compiles an operator on two numbers. Anything else gives Undefined.
func OfNumbers(apply func(a, b Value) Value) func([]Func) Func {
	return func(args []Func) Func {
		left, right := args[0], args[1]
		return func(env *Env) Value {
			a, b := left(env), right(env)
			if a.more == nil && b.more == nil || a.isNumber() && b.isNumber() && env.Spend(a.weight()+b.weight()) {
				return apply(a, b)
			}
			return Undefined
		}
	}
}

// OfList compiles an operator on a list. Anything else gives Undefined.
func OfList(apply func(items []Value) Value) func([]Func) Func {
	withNothing := OfListAnd(func(items []Value, _ Value) Value { return apply(items) })
	return func(args []Func) Func { return withNothing([]Func{args[0], constant(Int(0))}) }
}

// OfListAnd compiles an operator on a list and any other value.
func OfListAnd(apply func(items []Value, other Value) Value) func([]Func) Func {
	return func(args []Func) Func {
		first, second := args[0], args[1]
		return func(env *Env) Value {
			if list, other := first(env), second(env); list.IsList() && other.IsDefined() && env.Spend(len(list.Items())) {
				return apply(list.Items(), other)
			}
			return Undefined
		}
	}
}

// weight is about the work of one pass over a number.
func (v Value) weight() int {
	const allocation = 20
	switch {
	case v.more == nil:
		return 0
	case v.IsWhole():
		return allocation + len(v.more.whole.Bits())
	}
	return allocation + len(v.more.fraction.Num().Bits()) + len(v.more.fraction.Denom().Bits())
}
