package expr

import "slices"

// ofDigits gives the operators that can do without the list of a short number's digits.
// They get the number, the base and their own further argument, if any.
func ofDigits(op *Op) func(n, base uint64, other Value) Value {
	switch op {
	case Count:
		return countDigits
	case EndsWith:
		return endsWithDigits
	}
	return nil
}

// compileOfDigits compiles op(Digits(number, base), other...), which tasks 17 and 25 run millions of times.
func compileOfDigits(op *Op) func([]Func) Func {
	shortcut := ofDigits(op)
	return func(args []Func) Func {
		ofAnyNumber, other := op.Compile(append([]Func{compileDigits(args[:2])}, args[2:]...)), constant(Int(0))
		if len(args) > 2 {
			other = args[2]
		}
		return func(env *Env) Value {
			n, base, own := args[0](env), args[1](env), other(env)
			if n.more != nil || base.more != nil || base.small < 2 || !own.IsDefined() {
				return ofAnyNumber(env)
			}
			return shortcut(magnitude(n.small), uint64(base.small), own)
		}
	}
}

func countDigits(n, base uint64, _ Value) Value {
	count := int64(1)
	for ; n >= base; n /= base {
		count++
	}
	return Int(count)
}

func endsWithDigits(n, base uint64, run Value) Value {
	hasDigit := true
	for _, digit := range slices.Backward(run.Items()) {
		if !hasDigit || !equal(digit, Int(int64(n%base))) {
			return Bool(false)
		}
		n /= base
		hasDigit = n > 0
	}
	return Bool(true)
}
