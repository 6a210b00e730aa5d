package expr

import "testing"

func TestShortcutsAgreeWithTheListOfDigits(t *testing.T) {
	for _, base := range []int64{2, 10, 16} {
		for n := int64(-40); n <= 300; n++ {
			digits := Digits.Of(Num(n), Num(base))
			listed := Const(digits.Eval(nil))
			if got, want := Count.Of(digits).Eval(nil), Count.Of(listed).Eval(nil); !equal(got, want) {
				t.Fatalf("%d in base %d has %v digits, want %v", n, base, got, want)
			}
			for _, run := range []Value{Ints(0), Ints(1), Ints(0, 1), Ints(1, 0), Ints(0, 0), Ints(1, 1, 1)} {
				if got, want := EndsWith.Of(digits, Const(run)).Eval(nil), EndsWith.Of(listed, Const(run)).Eval(nil); !equal(got, want) {
					t.Fatalf("%d in base %d ends with %v: %v, want %v", n, base, run, got, want)
				}
			}
		}
	}
}
