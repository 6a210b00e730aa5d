package expr

import (
	"fmt"
	"strings"
)

// idioms are the shorter ways in which a pupil writes some trees in Python.
// Write gets the subtrees that Any has matched, and may return nil to decline.
var idioms = []struct {
	pattern *Expr
	write   func(p *Python, e *Expr, parts []*Expr) *Expr
}{
	{Count.Of(decimal), func(p *Python, _ *Expr, parts []*Expr) *Expr {
		return spelt(Call("len(str({0}))"), p.unsigned(parts[0]))
	}},
	{At.Of(decimal, Num(-1)), func(p *Python, _ *Expr, parts []*Expr) *Expr {
		return Mod.Of(p.unsigned(parts[0]), Num(10))
	}},
	{EndsWith.Of(decimal, Any), endingIdiom},
	{Not.Of(EndsWith.Of(decimal, Any)), func(p *Python, e *Expr, parts []*Expr) *Expr {
		if ending := endingIdiom(p, e, parts); ending != nil {
			return Negation(ending)
		}
		return nil
	}},
	{StartsWith.Of(decimal, Any), func(p *Python, _ *Expr, parts []*Expr) *Expr {
		if !parts[1].IsConst() {
			return nil
		}
		return spelt(Call("str({0}).startswith('"+joined(parts[1])+"')"), p.unsigned(parts[0]))
	}},
	{decimal, func(p *Python, _ *Expr, parts []*Expr) *Expr {
		return spelt(Call("[int(d) for d in str({0})]"), p.unsigned(parts[0]))
	}},
	{Not.Of(Divisible.Of(Any, Any)), func(_ *Python, _ *Expr, parts []*Expr) *Expr {
		return Ne.Of(Mod.Of(parts...), Num(0))
	}},
	{Ge.Of(Count.Of(Filter.Of(Any, Any)), Num(1)), func(_ *Python, e *Expr, _ []*Expr) *Expr {
		return generator("any", e.Args[0].Args[0])
	}},
	{Count.Of(Filter.Of(Any, Any)), func(_ *Python, e *Expr, parts []*Expr) *Expr {
		if sides, ok := parts[1].Match(Eq.Of(Var(e.Args[0].Name), Any)); ok && sides[0].IsConst() {
			return Occurs.Of(parts[0], sides[0])
		}
		return generator("sum", e.Args[0])
	}},
	{Sum.Of(Map.Of(Any, Any)), overMap},
	{Min.Of(Map.Of(Any, Any)), overMap},
	{Max.Of(Map.Of(Any, Any)), overMap},
	{Tail.Of(Any, Any), func(_ *Python, _ *Expr, parts []*Expr) *Expr {
		if n, ok := parts[1].Int64(); ok {
			return spelt(Call(fmt.Sprintf("{0.}[%d:]", -n)), parts[0])
		}
		return nil
	}},
}

var decimal = Digits.Of(Any, Num(10))

func (p *Python) idiom(e *Expr) *Expr {
	for _, each := range idioms {
		if parts, ok := e.Match(each.pattern); ok && !p.namesArgument(e) {
			if written := each.write(p, e, parts); written != nil {
				return written
			}
		}
	}
	return e
}

// namesArgument reports a node whose first argument has a name, which an idiom would hide.
func (p *Python) namesArgument(e *Expr) bool {
	for _, naming := range p.Names {
		if e.Args[0].Op != nil && e.Args[0].Out() == ListType && e.Args[0].Equals(naming.Expr) {
			return true
		}
	}
	return false
}

// Out gives the type of an operator's result. A constant or a variable passes for a number.
func (e *Expr) Out() Type {
	if e.Op == nil {
		return NumberType
	}
	return e.Op.Out
}

func (p *Python) unsigned(e *Expr) *Expr {
	if p.Unsigned {
		return e
	}
	return Abs.Of(e)
}

// spelt makes a node that is only ever printed.
func spelt(notation Notation, args ...*Expr) *Expr { return (&Op{Math: notation}).Of(args...) }

func joined(digits *Expr) string { return strings.Join(Strings(digits.Value.Items()), "") }

func endingIdiom(p *Python, _ *Expr, parts []*Expr) *Expr {
	ending := parts[1].Value.Items()
	if len(ending) == 0 {
		return nil
	}
	// 5 % 100 is 5, but 5 does not end in 05.
	if len(ending) > 1 && sign(ending[0]) == 0 {
		return spelt(Call("str({0}).endswith('"+joined(parts[1])+"')"), parts[0])
	}
	modulus := power(Int(10), Int(int64(len(ending))))
	return Eq.Of(Mod.Of(p.unsigned(parts[0]), Const(modulus)), Const(numeral(ending, Int(10))))
}

func overMap(_ *Python, e *Expr, _ []*Expr) *Expr { return generator(e.Op.Name, e.Args[0]) }

// generator writes function(body for x in list) for a node that binds.
func generator(function string, loop *Expr) *Expr {
	op := &Op{Math: Call(function + "({1} for {x} in {0})"), loop: loop.Op.loop}
	return &Expr{Op: op, Name: loop.Name, Args: loop.Args}
}
