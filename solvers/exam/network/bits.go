package network

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// A test is a tree about ip, the address as a number, or nil for none.
var ip = condition.Own

// ofNumbers makes an operator on a number and two more, which are constants.
func ofNumbers(name string, out expr.Type, python string, apply func(n, a, b int64) expr.Value) *expr.Op {
	return &expr.Op{Name: name, Out: out, Math: expr.Call(python), Compile: func(args []expr.Func) expr.Func {
		a, _ := args[1](nil).Int64()
		b, _ := args[2](nil).Int64()
		return func(env *expr.Env) expr.Value {
			n, _ := args[0](env).Int64()
			return apply(n, a, b)
		}
	}}
}

// Python knows the address as ip, and its 32 bits as the string b.
var (
	// part is the bytes from one place up to another.
	part = ofNumbers("part", expr.NumberType, "int.from_bytes(ip.packed[{1}:{2}], 'big')", func(n, from, to int64) expr.Value {
		return expr.Int(n >> (32 - 8*to) & (1<<(8*(to-from)) - 1))
	})
	octets = ofNumbers("octets", expr.ListType, "list(ip.packed)", func(n, _, _ int64) expr.Value {
		return expr.Ints(n>>24, n>>16&0xff, n>>8&0xff, n&0xff)
	}).Of(ip, expr.Num(0), expr.Num(0))
	variety = ofNumbers("variety", expr.NumberType, "len(set(ip.packed))", func(n, _, _ int64) expr.Value {
		found := []int64{n >> 24, n >> 16 & 0xff, n >> 8 & 0xff, n & 0xff}
		slices.Sort(found)
		return expr.Int(int64(len(slices.Compact(found))))
	}).Of(ip, expr.Num(0), expr.Num(0))
	// tally counts a bit in a number of some width.
	tally = ofNumbers("tally", expr.NumberType, "f'{{0}:0{2}b}'.count('{1}')", func(n, bit, width int64) expr.Value {
		ones := int64(bits.OnesCount32(uint32(n)))
		return expr.Int(bit*ones + (1-bit)*(width-ones))
	})
	// ending and holding look for a pattern of some length.
	ending = ofNumbers("ending", expr.BoolType, "", func(n, pattern, length int64) expr.Value {
		return expr.Bool(n&(1<<length-1) == pattern)
	})
	holding = ofNumbers("holding", expr.BoolType, "", func(n, pattern, length int64) expr.Value {
		starts := int64(1)<<(addressBits-length+1) - 1 // the places where the pattern may still stand
		for i := range length {
			starts &= n>>i ^ (pattern>>i&1 - 1)
		}
		return expr.Bool(starts != 0)
	})
)

func apply(op *expr.Op, of *expr.Expr, a, b int64) *expr.Expr {
	return op.Of(of, expr.Num(a), expr.Num(b))
}

func constants(e *expr.Expr) (a, b int64) {
	a, _ = e.Args[1].Int64()
	b, _ = e.Args[2].Int64()
	return a, b
}

// bitsIn counts a bit in the address, in a part of it, or in the byte that a variable stands for.
func bitsIn(of *expr.Expr, bit int64) *expr.Expr {
	if of.Op == part {
		from, to := constants(of)
		return apply(tally, of, bit, 8*(to-from))
	}
	return apply(tally, of, bit, map[bool]int64{true: addressBits, false: 8}[of.Equals(ip)])
}

var allOnes, allZeros = bitsIn(ip, 1), bitsIn(ip, 0)

// byOnes reports a test for which only the number of an address's ones matters.
func byOnes(test *expr.Expr) bool {
	return test == nil || !test.Replace(allOnes, expr.Num(0)).Replace(allZeros, expr.Num(0)).Has(ip)
}

func patternOf(e *expr.Expr) string {
	pattern, length := constants(e)
	return fmt.Sprintf("%0*b", length, pattern)
}

var describer = condition.Describer{Special: func(_ condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
	args := task.Args{"Case": int(c), "Denied": e.Op == expr.Not}
	if e.Op == expr.Not && (e.Args[0].Op == ending || e.Args[0].Op == holding) {
		e = e.Args[0]
	}
	gender := condition.Neuter
	switch e.Op {
	case ending, holding:
		args["Pattern"] = patternOf(e)
	case tally:
		bit, _ := constants(e)
		args["Bit"], args["From"], args["To"] = bit, 0, 0
		if e.Args[0].Op == part {
			args["From"], args["To"] = constants(e.Args[0])
		}
	case part:
		args["From"], _ = constants(e)
		gender = condition.Masculine
	case octets.Op, variety.Op:
	default:
		return condition.Words{}, false
	}
	return condition.Words{Note: task.Say("exam/13-read.of-"+e.Op.Name, args), Gender: gender}, true
}}

// testArgs has a test in words and in Python, or empty strings.
func testArgs(test *expr.Expr) task.Args {
	if test == nil {
		return task.Args{"Test": "", "Python": "", "Preamble": ""}
	}
	python := expr.Python{Unsigned: true}
	test.Rewrite(func(e *expr.Expr) *expr.Expr {
		var name string
		switch {
		case e.Op == ending:
			name = "b.endswith('" + patternOf(e) + "')"
		case e.Op == holding:
			name = "('" + patternOf(e) + "' in b)"
		case e.Op == part:
			name = "ip.packed[" + e.Args[1].Math() + "]"
		case e.Op == tally && e.Args[0].Op == part:
			from, to := constants(e.Args[0])
			name = fmt.Sprintf("b[%d:%d].count('%s')", 8*from, 8*to, e.Args[1].Math())
		case e.Op == tally && e.Args[0].Equals(ip):
			name = "b.count('" + e.Args[1].Math() + "')"
		default:
			return e
		}
		python.Names = append(python.Names, expr.Naming{Expr: e, Name: name})
		return e
	})
	return task.Args{"Test": describer.Condition(test).Note, "Python": python.Code(test), "Preamble": python.Preamble()}
}

const (
	// maxWork bounds the addresses that are tried one by one, times the size of their test.
	maxWork = 1 << 27
	// pythonAddresses is how many Python goes through in a few seconds.
	pythonAddresses = 1 << 20
)

// scanner tries a test on addresses. Once it has an err it tries no more.
type scanner struct {
	ctx         context.Context
	test        *expr.Expr
	function    *expr.Function
	tried, most int64
	err         error
}

func newScanner(ctx context.Context, test *expr.Expr, work int64) *scanner {
	s := &scanner{ctx: ctx, test: test}
	size := int64(1)
	if test != nil {
		s.function, s.err = expr.Compile(test, nil, ip.Name)
		test.Rewrite(func(e *expr.Expr) *expr.Expr {
			if size++; e.Out() == expr.ListType {
				size += 40
			}
			return e
		})
	}
	s.most = work / size
	return s
}

// affords reports whether so many more addresses may be tried.
func (s *scanner) affords(count int64) bool {
	if s.err == nil && s.tried+count > s.most {
		s.err = task.Refuse("exam/13-read.too-wide", task.Args{"Most": s.most})
	}
	return s.err == nil
}

func (s *scanner) passes(a address) bool {
	if s.tried++; s.tried%4096 == 0 && s.affords(0) {
		s.err = s.ctx.Err()
	}
	return s.test == nil || s.err == nil && s.function.At(expr.Int(int64(a))).IsTrue()
}

// find gives the first address from an end of a network that passes, or that fails.
func (s *scanner) find(net subnet, fromLast, hostsOnly, passing bool) (address, bool) {
	for i := int64(0); i < net.size() && s.err == nil; i++ {
		a := net.first() + address(i)
		if fromLast {
			a = net.last() - address(i)
		}
		if s.passes(a) == passing && (!hostsOnly || !net.isEnd(a)) {
			return a, true
		}
	}
	return 0, false
}

// shares counts the passing addresses by the ones among their free bits, for a test that goes byOnes.
func (s *scanner) shares(net subnet) []int64 {
	counts, binomial := make([]int64, net.free()+1), int64(1)
	for k := range counts {
		if s.passes(net.first() | (1<<k - 1)) {
			counts[k] = binomial
		}
		binomial = binomial * int64(net.free()-k) / int64(k+1)
	}
	return counts
}

func (s *scanner) count(net subnet, hostsOnly bool) (count int64) {
	if byOnes(s.test) {
		for _, share := range s.shares(net) {
			count += share
		}
	} else if s.affords(net.size()) {
		for i := int64(0); i < net.size() && s.err == nil; i++ {
			if s.passes(net.first() + address(i)) {
				count++
			}
		}
	}
	for _, end := range slices.Compact([]address{net.first(), net.last()}) {
		if hostsOnly && s.passes(end) {
			count--
		}
	}
	return count
}
