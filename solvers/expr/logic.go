package expr

// The comparisons.
var (
	Eq = comparison("eq", "=", "==", func(order int) bool { return order == 0 })
	Ne = comparison("ne", "≠", "!=", func(order int) bool { return order != 0 })
	Lt = comparison("lt", "<", "<", func(order int) bool { return order < 0 })
	Le = comparison("le", "≤", "<=", func(order int) bool { return order <= 0 })
	Gt = comparison("gt", ">", ">", func(order int) bool { return order > 0 })
	Ge = comparison("ge", "≥", ">=", func(order int) bool { return order >= 0 })
)

func comparison(name, math, python string, holds func(order int) bool) *Op {
	return &Op{
		Name: name, Out: BoolType,
		Compile: OfNumbers(func(a, b Value) Value { return Bool(holds(Compare(a, b))) }),
		Math:    Notation{"{0>} " + math + " {1>}", CompareRank},
		Python:  Notation{"{0>} " + python + " {1>}", CompareRank},
	}
}

// Opposite gives the comparison that holds just when op does not, or nil.
func Opposite(op *Op) *Op { return partner(op, Eq, Ne, Lt, Ge, Gt, Le) }

// Blurred swaps a strict inequality and a loose one. For anything else it is nil.
func Blurred(op *Op) *Op { return partner(op, Lt, Le, Gt, Ge) }

// Mirrored gives the comparison that holds when the sides change places, or nil.
func Mirrored(op *Op) *Op { return partner(op, Eq, Eq, Ne, Ne, Lt, Gt, Le, Ge) }

func partner(op *Op, pairs ...*Op) *Op {
	for i, each := range pairs {
		if each == op {
			return pairs[i^1]
		}
	}
	return nil
}

// Logic. An Undefined part does not matter where the other part settles the whole.
var (
	Not = &Op{
		Name: "not", Out: BoolType, Compile: OfNumber(func(a Value) Value { return Bool(!a.IsTrue()) }),
		Math: Notation{"¬{0.}", SignRank}, Python: Notation{"not {0.}", NotRank},
	}
	And = &Op{
		Name: "and", Out: BoolType, Compile: settledBy(false),
		Math: Notation{"{0=} ∧ {1=}", AndRank}, Python: Notation{"{0=} and {1=}", AndRank},
	}
	Or = &Op{
		Name: "or", Out: BoolType, Compile: settledBy(true),
		Math: Notation{"{0=} ∨ {1=}", OrRank}, Python: Notation{"{0=} or {1=}", OrRank},
	}
	Implies = &Op{
		Name: "implies", Out: BoolType,
		Compile: func(args []Func) Func { return Or.Compile([]Func{Not.Compile(args[:1]), args[1]}) },
		Math:    Notation{"{0>} → {1>}", ImpliesRank}, Python: Notation{"{0>} <= {1>}", CompareRank},
	}
	Equiv = &Op{
		Name: "equiv", Out: BoolType, Compile: Eq.Compile,
		Math: Notation{"{0>} ≡ {1>}", EquivRank}, Python: Eq.Python,
	}
	Xor = &Op{
		Name: "xor", Out: BoolType, Compile: Ne.Compile,
		Math: Notation{"{0>} ⊕ {1>}", EquivRank}, Python: Ne.Python,
	}
	// If takes a condition and the values for when it holds and when it does not.
	If = &Op{Name: "if", Compile: choose, Math: Notation{"{1>} if {0>} else {2>}", EquivRank}}
)

// Negation denies a condition in the plainest way.
func Negation(e *Expr) *Expr {
	if opposite := Opposite(e.Op); opposite != nil {
		return opposite.Of(e.Args...)
	}
	if e.Op == Not {
		return e.Args[0]
	}
	return Not.Of(e)
}

func settledBy(decisive bool) func([]Func) Func {
	return func(args []Func) Func {
		left, right := args[0], args[1]
		return func(env *Env) Value {
			a := left(env)
			if a.IsDefined() && a.IsTrue() == decisive {
				return a
			}
			if b := right(env); a.IsDefined() || b.IsDefined() && b.IsTrue() == decisive {
				return b
			}
			return Undefined
		}
	}
}

func choose(args []Func) Func {
	return func(env *Env) Value {
		switch holds := args[0](env); {
		case !holds.IsDefined():
			return Undefined
		case holds.IsTrue():
			return args[1](env)
		}
		return args[2](env)
	}
}
