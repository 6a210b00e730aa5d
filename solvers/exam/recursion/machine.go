package recursion

import (
	"context"
	"math/big"
	"math/bits"
	"slices"
	"strconv"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// The limits: the values computed, the calls that wait for one another, and the machine words kept in long values.
const maxSteps, maxDepth, maxWords = 1_500_000, 600_000, 8_000_000

// call is a function, by its index, at some arguments.
type call struct {
	function int
	args     [maxArity]int64
}

// code is a compiled tree. Its variables are the parameters and then the results of its calls.
type code struct {
	calls  []callCode
	value  *expr.Function
	params int
}

type callCode struct {
	function int
	args     []*expr.Function
}

type ruleCode struct {
	guard              *expr.Function
	body               *code
	recurs, particular bool
}

// machine computes values on a stack of its own, and only those that are needed.
type machine struct {
	problem
	ctx   context.Context
	rules [][]ruleCode
	known map[call]expr.Value
	// modulus, if set, is a prime to which every value is reduced.
	modulus *big.Int
	// keepsLong is set where a long value may be needed twice.
	keepsLong    bool
	steps, words int
	stack        []frame
	slots        []expr.Value
	usage
}

// usage is what a run has shown, for the explanation and the program.
type usage struct {
	// first and last are some recursive calls in the order in which their values were found.
	first, last []entry
	// base is the first value that needed no other.
	base  *entry
	depth int
	// reach has, for each function that recurs, its least and greatest first argument.
	reach map[int][2]int64
}

type entry struct {
	call
	value expr.Value
}

// frame is a call that waits. Its slots run from an offset up to the next frame's.
type frame struct {
	call
	// rules has a bit for each rule that applies and is still to be computed.
	rules uint32
	from  int32
	// result is that of the rules before, with which the rest must agree.
	result expr.Value
}

func (p problem) machine(ctx context.Context, steps int) *machine {
	m := &machine{problem: p, ctx: ctx, steps: steps, known: map[call]expr.Value{}}
	m.keepsLong, m.reach = p.search != nil || p.branches(), map[int][2]int64{}
	for _, f := range p.functions {
		var codes []ruleCode
		for _, r := range f.rules {
			each := ruleCode{body: m.compile(r.body, f.params), recurs: r.recurs(), particular: r.isParticular()}
			if r.guard != nil {
				each.guard = compile(r.guard, f.params)
			}
			codes = append(codes, each)
		}
		m.rules = append(m.rules, codes)
	}
	return m
}

// branches reports a rule that calls twice.
func (p problem) branches() bool {
	return p.anyRule(func(r rule) bool { return len(callsIn(r.body)) > 1 })
}

// callsIn lists a tree's distinct calls, the inner ones first.
func callsIn(e *expr.Expr) []*expr.Expr {
	var calls []*expr.Expr
	e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == formula.Call && !slices.ContainsFunc(calls, node.Equals) {
			calls = append(calls, node)
		}
		return node
	})
	return calls
}

// compile cannot fail, as the names have been checked. If it did, the value would be undefined.
func compile(e *expr.Expr, names []string) *expr.Function {
	f, _ := expr.Compile(e, nil, names...)
	return f
}

func (p problem) compile(e *expr.Expr, params []string) *code {
	c, names := &code{params: len(params)}, slices.Clone(params)
	for calls := callsIn(e); len(calls) > 0; calls = callsIn(e) {
		made := callCode{function: p.index(calls[0].Name)}
		for _, arg := range calls[0].Args {
			made.args = append(made.args, compile(arg, names))
		}
		c.calls, names = append(c.calls, made), append(names, "call"+strconv.Itoa(len(names)))
		e = e.Replace(calls[0], expr.Var(names[len(names)-1]))
	}
	c.value = compile(e, names)
	return c
}

func (p problem) tree(c call) *expr.Expr {
	f := p.functions[c.function]
	args := make([]*expr.Expr, len(f.params))
	for i := range args {
		args[i] = expr.Num(c.args[i])
	}
	return callOf(f.name, args...)
}

func (p problem) refuse(key string, c call) error {
	return task.Refuse(key, task.Args{"Call": p.tree(c).Math()})
}

// applicable has a bit for each rule that a call falls under.
func (m *machine) applicable(c call) uint32 {
	var guarded, rest, recurring, particular uint32
	for i, r := range m.rules[c.function] {
		switch bit := uint32(1) << i; {
		case r.guard == nil:
			rest |= bit
		case r.guard.At(expr.Int(c.args[0]), expr.Int(c.args[1])).IsTrue():
			guarded |= bit
			if r.recurs {
				recurring |= bit
			} else if r.particular {
				particular |= bit
			}
		}
	}
	switch {
	case guarded == 0:
		return rest
	case particular != 0:
		return guarded &^ recurring
	}
	return guarded
}

func (c callCode) at(slots []expr.Value) (call, error) {
	made := call{function: c.function}
	for i, arg := range c.args {
		var ok bool
		if made.args[i], ok = arg.At(slots...).Int64(); !ok {
			return made, task.Refuse("exam/16-read.bad-argument", nil)
		}
	}
	return made, nil
}

// evaluate computes a question.
func (m *machine) evaluate(c *code, params ...expr.Value) (expr.Value, error) {
	slots := params
	for _, each := range c.calls {
		made, err := each.at(slots)
		if err != nil {
			return expr.Undefined, err
		}
		value, err := m.valueOf(made)
		if err != nil {
			return expr.Undefined, err
		}
		slots = append(slots, value)
	}
	if value := m.reduced(c.value.At(slots...)); value.IsDefined() {
		return value, nil
	}
	return expr.Undefined, task.Refuse("exam/16-read.undefined", nil)
}

func (m *machine) valueOf(c call) (expr.Value, error) {
	m.stack, m.slots = m.stack[:0], m.slots[:0]
	err := m.enter(c)
	for err == nil && len(m.stack) > 0 {
		top := &m.stack[len(m.stack)-1]
		body, slots := m.rules[top.function][bits.TrailingZeros32(top.rules)].body, m.slots[top.from:]
		if done := len(slots) - body.params; done == len(body.calls) {
			err = m.finish(top, body)
		} else if c, err = body.calls[done].at(slots); err == nil {
			err = m.enter(c)
		}
	}
	if err != nil {
		return expr.Undefined, err
	}
	return m.slots[0], nil
}

// enter puts a call's value into the next slot if it is known, and otherwise starts on it.
func (m *machine) enter(c call) error {
	if value, ok := m.known[c]; ok {
		m.slots = append(m.slots, value)
		return nil
	}
	if m.steps--; m.steps%4096 == 0 && m.ctx.Err() != nil {
		return m.ctx.Err()
	}
	rules := m.applicable(c)
	switch {
	case len(m.stack) >= maxDepth:
		return m.refuse("exam/16-read.endless", m.stack[0].call)
	case m.steps < 0:
		return task.Refuse("exam/16-read.too-heavy", nil)
	case rules == 0:
		return m.refuse("exam/16-read.no-rule", c)
	}
	m.stack = append(m.stack, frame{call: c, rules: rules, from: int32(len(m.slots)), result: expr.Undefined})
	m.depth = max(m.depth, len(m.stack))
	for i := range m.functions[c.function].params {
		m.slots = append(m.slots, expr.Int(c.args[i]))
	}
	return nil
}

// finish computes a rule whose calls are all made.
func (m *machine) finish(top *frame, body *code) error {
	value := m.reduced(body.value.At(m.slots[top.from:]...))
	switch {
	case !value.IsDefined():
		return task.Refuse("exam/16-read.undefined", nil)
	case top.result.IsDefined() && expr.Compare(top.result, value) != 0:
		return m.refuse("exam/16-read.two-rules", top.call)
	}
	if top.result, top.rules = value, top.rules&(top.rules-1); top.rules != 0 {
		m.slots = m.slots[:int(top.from)+body.params]
		return nil
	}
	m.record(entry{top.call, value}, len(body.calls) > 0)
	m.stack, m.slots = m.stack[:len(m.stack)-1], append(m.slots[:top.from], value)
	if m.words > maxWords || m.steps < 0 {
		return task.Refuse("exam/16-read.too-heavy", nil)
	}
	return nil
}

func (m *machine) record(found entry, recurs bool) {
	const shownFirst, shownLast = 5, 2
	words := 0
	if _, short := found.value.Int64(); !short && found.value.IsWhole() {
		words = len(found.value.BigInt().Bits())
	} else if !short {
		// A fraction is reduced at each step, which takes the square of its length.
		words = len(found.value.BigRat().Num().Bits()) + len(found.value.BigRat().Denom().Bits())
		m.steps -= words * words / 64
	}
	if m.keepsLong || words == 0 {
		m.known[found.call], m.words = found.value, m.words+words
	}
	switch {
	case !recurs:
		if m.base == nil {
			m.base = &entry{found.call, found.value}
		}
		return
	case len(m.first) < shownFirst:
		m.first = append(m.first, found)
	case len(m.last) < shownLast:
		m.last = append(m.last, found)
	default:
		m.last[0], m.last[1] = m.last[1], found
	}
	n := found.args[0]
	if reach, ok := m.reach[found.function]; ok {
		m.reach[found.function] = [2]int64{min(reach[0], n), max(reach[1], n)}
	} else {
		m.reach[found.function] = [2]int64{n, n}
	}
}

func (m *machine) reduced(value expr.Value) expr.Value {
	if m.modulus == nil || !value.IsDefined() {
		return value
	}
	if n, ok := value.Int64(); ok {
		return expr.Int((n%prime + prime) % prime)
	}
	fraction := value.BigRat()
	inverse := new(big.Int).ModInverse(fraction.Denom(), m.modulus)
	if inverse == nil {
		return expr.Undefined
	}
	return expr.Big(inverse.Mod(inverse.Mul(inverse, fraction.Num()), m.modulus))
}
