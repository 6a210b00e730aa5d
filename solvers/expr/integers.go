package expr

import (
	"math"
	"math/big"
	"slices"
	"sync"
)

// maxFactored bounds a number whose divisors are sought, by trial up to its root.
const maxFactored = 1e14

// Operators on whole numbers.
var (
	// Divisible says that the first number is a multiple of the second.
	Divisible = &Op{
		Name: "divisible", Out: BoolType, Compile: OfNumbers(divisible),
		Math: Call("ДЕЛ({0}, {1})"), Python: Notation{"{0.} % {1.} == 0", CompareRank},
	}
	Prime = &Op{
		Name: "prime", Out: BoolType, Compile: OfNumber(prime), Math: Call("prime({0})"),
		Preamble: "def prime(n):\n    return n > 1 and all(n % d for d in range(2, int(n ** 0.5) + 1))",
	}
	PerfectSquare = &Op{
		Name: "perfect-square", Out: BoolType, Compile: OfNumber(perfectSquare), Math: Call("square({0})"),
		Preamble: "def square(n):\n    return n >= 0 and round(n ** 0.5) ** 2 == n",
	}
	// GCD takes a list.
	GCD = &Op{Name: "gcd", Compile: OfList(gcd), Math: Call("gcd(*{0.})"), Preamble: "from math import gcd"}
	// Digits takes a number, whose sign is ignored, and a base. The highest digit comes first.
	Digits = &Op{
		Name: "digits", Out: ListType, Compile: compileDigits, Math: Call("digits({0}, {1})"),
		Preamble: "def digits(n, base):\n    n, found = abs(n), []\n    while n > 0:\n" +
			"        found = [n % base] + found\n        n //= base\n    return found or [0]",
	}
	// Numeral is the reverse of Digits.
	Numeral = &Op{
		Name: "numeral", Compile: OfListAnd(numeral), Math: Call("numeral({0}, {1})"),
		Preamble: "def numeral(digits, base):\n    n = 0\n    for d in digits:\n        n = n * base + d\n    return n",
	}
	// Divisors has 1 and the number itself. It ascends, as PrimeFactors does, which has repeats.
	Divisors = &Op{
		Name: "divisors", Out: ListType, Compile: factoring((*factored).allDivisors), Math: Call("divisors({0})"),
		Preamble: "def divisors(n):\n    small = [d for d in range(1, int(n ** 0.5) + 1) if n % d == 0]\n" +
			"    return sorted(set(small + [n // d for d in small]))",
	}
	PrimeFactors = &Op{
		Name: "factors", Out: ListType, Math: Call("factors({0})"),
		Compile: factoring(func(f *factored) Value { return Ints(f.factors...) }),
		Preamble: "def factors(n):\n    found, d = [], 2\n    while d * d <= n:\n        while n % d == 0:\n" +
			"            found.append(d)\n            n //= d\n        d += 1\n    return found + [n] if n > 1 else found",
	}
)

func divisible(a, b Value) Value {
	if !b.IsWhole() || sign(b) == 0 {
		return Undefined
	}
	return Bool(a.IsWhole() && sign(remainder(a, b)) == 0)
}

func prime(a Value) Value {
	n, ok := a.Int64()
	if !ok {
		return Undefined
	}
	const worthTrial = 1 << 24
	if n > worthTrial {
		return Bool(big.NewInt(n).ProbablyPrime(0)) // exact below 2^64
	}
	factors, _ := Factorise(n)
	return Bool(len(factors) == 1)
}

func perfectSquare(a Value) Value {
	if !a.IsWhole() || sign(a) < 0 {
		return Bool(false)
	}
	root := Big(new(big.Int).Sqrt(a.BigInt()))
	return Bool(equal(multiply(root, root), a))
}

func gcd(items []Value) Value {
	common := new(big.Int)
	for _, item := range items {
		if !item.IsWhole() {
			return Undefined
		}
		common.GCD(nil, nil, common, item.BigInt())
	}
	return Big(common)
}

func compileDigits(args []Func) Func {
	return func(env *Env) Value {
		n, base := args[0](env), args[1](env)
		// Long division is quadratic.
		if base.more != nil || base.small < 2 || !n.IsWhole() || !env.Spend(8+n.weight()*n.weight()/8) {
			return Undefined
		}
		if n.more == nil {
			return List(shortDigits(magnitude(n.small), uint64(base.small)))
		}
		return List(longDigits(n.BigInt(), base.small))
	}
}

func shortDigits(n, base uint64) []Value {
	var room [64]int64
	from := len(room)
	for ; n > 0 || from == len(room); n /= base {
		from--
		room[from] = int64(n % base)
	}
	digits := make([]Value, len(room)-from)
	for i := range digits {
		digits[i].small = room[from+i]
	}
	return digits
}

func longDigits(n *big.Int, base int64) []Value {
	// One long division gives as many digits as fit a word.
	chunk, perChunk := base, 1
	for ; chunk <= math.MaxInt64/base; perChunk++ {
		chunk *= base
	}
	var digits []Value
	rest, low, divisor := new(big.Int).Abs(n), new(big.Int), big.NewInt(chunk)
	for rest.Sign() > 0 {
		rest.QuoRem(rest, divisor, low)
		for i, part := 0, low.Int64(); i < perChunk && (part > 0 || rest.Sign() > 0); i++ {
			digits, part = append(digits, Int(part%base)), part/base
		}
	}
	slices.Reverse(digits)
	return digits
}

func numeral(digits []Value, base Value) Value {
	total := Int(0)
	for _, digit := range digits {
		total = add(multiply(total, base), digit)
	}
	return total
}

// Factorise gives a number's prime factors, ascending, and how many divisions that took.
func Factorise(n int64) (factors []int64, trials int) {
	for ; n > 1 && n%2 == 0; n /= 2 {
		factors = append(factors, 2)
	}
	primes := oddPrimes()
	for ; trials < len(primes) && primes[trials].square <= n; trials++ {
		for p := &primes[trials]; uint64(n)*p.inverse <= p.greatestQuotient; n = int64(uint64(n) * p.inverse) {
			factors = append(factors, p.value)
		}
	}
	for d := int64(sieved + 1); d*d <= n; d += 2 {
		for trials++; n%d == 0; n /= d {
			factors = append(factors, d)
		}
	}
	if n > 1 {
		factors = append(factors, n)
	}
	return factors, trials
}

// oddPrime divides without a division. A multiple of it, times its inverse modulo 2^64,
// gives the quotient, and any other number gives more than the greatest quotient.
type oddPrime struct {
	value, square             int64
	inverse, greatestQuotient uint64
}

// sieved bounds the oddPrimes.
const sieved = 1 << 16

var oddPrimes = sync.OnceValue(func() (primes []oddPrime) {
	isComposite := make([]bool, sieved)
	for n := uint64(3); n < sieved; n += 2 {
		if isComposite[n] {
			continue
		}
		inverse := n
		for inverse*n != 1 {
			inverse *= 2 - inverse*n // Newton's step doubles the bits that are right
		}
		primes = append(primes, oddPrime{int64(n), int64(n * n), inverse, math.MaxUint64 / n})
		for multiple := n * n; multiple < sieved; multiple += n {
			isComposite[multiple] = true
		}
	}
	return primes
})

// factored is the last number that was factorised: a condition often asks about one several times.
type factored struct {
	n       int64
	factors []int64
	// divisors is no list until they are asked for.
	divisors Value
}

func factoring(from func(*factored) Value) func([]Func) Func {
	return func(args []Func) Func {
		return func(env *Env) Value {
			n, ok := args[0](env).Int64()
			if !ok || n < 1 || n > maxFactored || !env.Spend(1) {
				return Undefined
			}
			if env.last.n != n {
				factors, trials := Factorise(n)
				env.Spend(trials / 4)
				env.last = factored{n: n, factors: factors}
			}
			return from(&env.last)
		}
	}
}

func (f *factored) allDivisors() Value {
	if !f.divisors.IsList() {
		f.divisors = Ints(divisors(f.factors)...)
	}
	return f.divisors
}

func divisors(factors []int64) []int64 {
	all, fresh := []int64{1}, 0
	for i, factor := range factors {
		// A repeated factor multiplies only what its last copy has made.
		if i == 0 || factor != factors[i-1] {
			fresh = 0
		}
		from := all[fresh:]
		fresh = len(all)
		for _, d := range from {
			all = append(all, d*factor)
		}
	}
	slices.Sort(all)
	return all
}
