package expr

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"
)

// Value is an exact number, a truth value (0 or 1), a list, or Undefined. It never changes.
type Value struct {
	small int64
	// more is nil for a whole number that fits an int64.
	more *more
}

type more struct {
	whole    *big.Int
	fraction *big.Rat
	items    []Value
}

// Undefined is the mean of no numbers, a division by zero, or a result past the
// limits. It spreads to all that depends on it.
var Undefined = Value{more: &more{}}

// Int makes a whole number.
func Int(n int64) Value { return Value{small: n} }

// Bool makes a truth value.
func Bool(holds bool) Value {
	if holds {
		return Int(1)
	}
	return Int(0)
}

// Big makes a whole number of any size, and keeps n.
func Big(n *big.Int) Value {
	if n.IsInt64() {
		return Int(n.Int64())
	}
	return Value{more: &more{whole: n}}
}

// Rat makes a fraction, and keeps r.
func Rat(r *big.Rat) Value {
	if r.IsInt() {
		return Big(r.Num())
	}
	return Value{more: &more{fraction: r}}
}

// List makes a list, and keeps the items.
func List(items []Value) Value { return Value{more: &more{items: items}} }

// Ints makes a list of whole numbers.
func Ints(numbers ...int64) Value {
	items := make([]Value, len(numbers))
	for i, n := range numbers {
		items[i].small = n
	}
	return List(items)
}

// IsDefined reports any value but Undefined.
func (v Value) IsDefined() bool { return v.more != Undefined.more }

// IsTrue is false for Undefined too.
func (v Value) IsTrue() bool { return v.more == nil && v.small != 0 }

// IsList reports a list, even an empty one.
func (v Value) IsList() bool { return v.IsDefined() && !v.isNumber() }

// IsWhole reports a whole number of any size.
func (v Value) IsWhole() bool { return v.more == nil || v.more.whole != nil }

func (v Value) isNumber() bool { return v.IsWhole() || v.more.fraction != nil }

// Int64 gives a whole number that fits.
func (v Value) Int64() (int64, bool) { return v.small, v.more == nil }

// BigInt gives a whole number, which must not be changed, or nil.
func (v Value) BigInt() *big.Int {
	if v.more == nil {
		return big.NewInt(v.small)
	}
	return v.more.whole
}

// BigRat gives a number, which must not be changed, or nil.
func (v Value) BigRat() *big.Rat {
	if v.IsWhole() {
		return new(big.Rat).SetInt(v.BigInt())
	}
	return v.more.fraction
}

// Items gives a list's items, which must not be changed.
func (v Value) Items() []Value {
	if v.more == nil {
		return nil
	}
	return v.more.items
}

// Compare orders two numbers, or two lists item by item. A number is less than a list.
func Compare(a, b Value) int {
	switch {
	case a.more == nil && b.more == nil:
		return cmp.Compare(a.small, b.small)
	case a.IsWhole() && b.IsWhole():
		return a.BigInt().Cmp(b.BigInt())
	case a.isNumber() && b.isNumber():
		return a.BigRat().Cmp(b.BigRat())
	case a.isNumber():
		return -1
	case b.isNumber():
		return 1
	}
	left, right := a.Items(), b.Items()
	for i := range min(len(left), len(right)) {
		if order := Compare(left[i], right[i]); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(left), len(right))
}

// String gives "12", "7/2", "[1, 2]" or "undefined".
func (v Value) String() string {
	switch {
	case v.more == nil:
		return strconv.FormatInt(v.small, 10)
	case !v.IsDefined():
		return "undefined"
	case v.isNumber():
		return v.BigRat().RatString()
	}
	return "[" + strings.Join(Strings(v.Items()), ", ") + "]"
}

// Strings prints each value.
func Strings(values []Value) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.String()
	}
	return texts
}
