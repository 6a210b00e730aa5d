package algorithm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// pythonInputs is how many N a pupil's program gets through in some seconds.
const pythonInputs = 2_500_000

// writer writes an algorithm in Python, where s is the record.
type writer struct {
	algorithm
	python expr.Python
	// converts is set once the program needs its own function for a base.
	converts bool
	// fresh is set until the first edit, while s is still the record of n.
	fresh bool
}

func (w *writer) numeral(number string, base int64) string {
	switch base = cmp.Or(base, w.base); base {
	case 2:
		return "bin(" + number + ")[2:]"
	case 10:
		return "str(" + number + ")"
	}
	w.converts = true
	return fmt.Sprintf("to_base(%s, %d)", number, base)
}

func (w *writer) number(of *expr.Expr) string {
	if of.Equals(input) {
		return "n"
	}
	return parsed("s", w.base)
}

func (w *writer) record(r record) string {
	if r.Base == 0 && (w.fresh || r.Of.Equals(current)) {
		return "s"
	}
	if r.Base == 0 {
		return filled(w.numeral("n", 0), w.width)
	}
	return w.numeral(w.number(r.Of), r.Base)
}

func filled(numeral string, width int) string {
	if width == 0 {
		return numeral
	}
	return fmt.Sprintf("%s.zfill(%d)", numeral, width)
}

// parsed reads a string of digits as a number.
func parsed(digits string, base int64) string {
	if base == 10 {
		return "int(" + digits + ")"
	}
	return fmt.Sprintf("int(%s, %d)", digits, base)
}

func flipped(bits string) string { return "''.join('1' if d == '0' else '0' for d in " + bits + ")" }

// slice cuts out so many digits, some way from one side.
func slice(at side, skip, count int) string {
	switch {
	case skip > 0 && at == left:
		return fmt.Sprintf("[%d]", skip)
	case skip > 0:
		return fmt.Sprintf("[-%d]", skip+1)
	case at == left:
		return fmt.Sprintf("[:%d]", count)
	}
	return fmt.Sprintf("[-%d:]", count)
}

func (w *writer) measure(node *expr.Expr) string {
	of := recordOf(node)
	if node.Name == whole {
		return w.number(of.Of)
	}
	digits, base := w.record(of), cmp.Or(of.Base, w.base)
	switch {
	case node.Name == length:
		return "len(" + digits + ")"
	case node.Name == digitCount:
		return fmt.Sprintf("%s.count('%d')", digits, digitOf(node))
	case node.Name == digitSum && base == 2:
		return digits + ".count('1')"
	case node.Name == digitSum:
		return fmt.Sprintf("sum(%s for d in %s)", parsed("d", base), digits)
	case node.Name == oneOf:
		return parsed(fmt.Sprintf("%s[%d]", digits, digitOf(node)), base)
	case node.Name == allDigits:
		return fmt.Sprintf("[%s for d in %s]", parsed("d", base), digits)
	case node.Name == allNoted:
		return "a"
	}
	w.python.Need("from itertools import permutations")
	pick := map[string]string{greatestPair: "max", leastPair: "min"}[node.Name]
	return fmt.Sprintf("%s(%s for x, y in permutations(%s, 2) if x != '0')", pick, parsed("x + y", base), digits)
}

func (w *writer) code(e *expr.Expr) string {
	w.python.Names = nil
	for _, node := range measuresIn(e) {
		w.python.Names = append(w.python.Names, expr.Naming{Expr: node, Name: w.measure(node)})
	}
	return w.python.Code(e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if op := map[*expr.Op]*expr.Op{expr.Sum: expr.Add, expr.Product: expr.Mul}[node.Op]; op != nil && node.Args[0].Op == expr.ListOf {
			return op.Join(node.Args[0].Args...)
		}
		return node
	}))
}

func (w *writer) piece(p piece) string {
	switch {
	case p.Value != nil:
		return filled(w.numeral(w.code(p.Value), p.Base), p.Width)
	case p.Inverted:
		return flipped(w.record(p.Record) + slice(p.Side, p.Skip, p.Copy))
	case p.Copy > 0:
		return w.record(p.Record) + slice(p.Side, p.Skip, p.Copy)
	}
	return "'" + p.Digits + "'"
}

var editCode = map[editKind]string{
	reverse:   "s[::-1]",
	swapEnds:  "s[-1] + s[1:-1] + s[0] if len(s) > 1 else s",
	dropZeros: "s.lstrip('0') or '0'",
	keep:      "s",
}

func arranged(items string, by order) string {
	return fmt.Sprintf([]string{asTold: "%s", ascending: "sorted(%s)", descending: "sorted(%s, reverse=True)"}[by], items)
}

// edit gives an edit's lines.
func (w *writer) edit(e edit) []string {
	switch e.Kind {
	case note:
		return []string{"a.append(" + w.code(e.Piece.Value) + ")"}
	case dropNoted:
		return []string{"a.remove(" + map[order]string{ascending: "min", descending: "max"}[e.Order] + "(a))"}
	case replaceOne:
		find := map[side]string{left: "index", right: "rindex"}[e.Side]
		return []string{fmt.Sprintf("i = s.%s('%s')", find, e.Sought), "s = s[:i] + " + w.piece(e.Piece) + " + s[i + 1:]"}
	}
	return []string{"s = " + w.edited(e)}
}

// edited gives the new s.
func (w *writer) edited(e edit) string {
	switch e.Kind {
	case splice:
		return around(e, w.piece(e.Piece))
	case invert:
		return inverted(e)
	case substitute:
		var pairs []string
		for _, s := range e.Swaps {
			pairs = append(pairs, fmt.Sprintf("'%s': '%s'", s.From, s.To))
		}
		return "''.join({" + strings.Join(pairs, ", ") + "}.get(d, d) for d in s)"
	case sortDigits:
		return "''.join(" + arranged("s", e.Order) + ")"
	case writeNoted:
		return "''.join(" + w.numeral("x", 0) + " for x in " + arranged("a", e.Order) + ")"
	case assign:
		return w.numeral(w.code(e.Piece.Value.Rewrite(exactly)), 0)
	}
	return editCode[e.Kind]
}

// exactly keeps a division whole. The search has seen that it leaves no remainder.
func exactly(node *expr.Expr) *expr.Expr {
	if node.Op == expr.Div {
		return expr.Quot.Of(node.Args...)
	}
	return node
}

func inverted(e edit) string {
	switch {
	case e.Count > 0:
		return around(e, flipped("s"+slice(e.Side, 0, e.Count)))
	case e.Skip == 0:
		return flipped("s")
	case e.Side == left:
		return fmt.Sprintf("s[:%d] + %s", e.Skip, flipped(fmt.Sprintf("s[%d:]", e.Skip)))
	}
	return fmt.Sprintf("%s + s[-%d:]", flipped(fmt.Sprintf("s[:-%d]", e.Skip)), e.Skip)
}

// around puts a piece between the digits that an edit leaves.
func around(e edit, piece string) string {
	part := func(format string, size int, ifNone string) string {
		if size == 0 {
			return ifNone
		}
		return fmt.Sprintf(format, size)
	}
	parts := []string{"s[:len(s) // 2]", piece, "s[len(s) // 2:]"}
	switch e.Side {
	case left:
		parts[0], parts[2] = part("s[:%d]", e.Skip, "''"), part("s[%d:]", e.Skip+e.Count, "s")
	case right:
		parts[0], parts[2] = part("s[:-%d]", e.Skip+e.Count, "s"), part("s[-%d:]", e.Skip, "''")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "''" }), " + ")
}

// body is the lines that turn n into R.
func (w *writer) body() []string {
	lines := []string{"s = " + w.record(record{Of: input})}
	if w.has(branch.usesNoted) {
		lines = append(lines, "a = []")
	}
	hasReturned := false
	for at, s := range w.steps {
		for i, b := range s {
			w.fresh = !slices.ContainsFunc(w.steps[:at], func(s step) bool { return !s[0].doesOnly(note) })
			indent := "    "
			switch {
			case b.Test != nil && i == 0:
				lines = append(lines, "if "+w.code(b.Test)+":")
			case b.Test != nil:
				lines = append(lines, "elif "+w.code(b.Test)+":")
			case i > 0:
				lines = append(lines, "else:")
			default:
				indent = ""
			}
			for j, e := range b.Edits {
				own := w.edit(e)
				// The last number may be negative, and needs no record.
				if e.Kind == assign && at == len(w.steps)-1 && j == len(b.Edits)-1 {
					own, hasReturned = []string{"return " + w.code(e.Piece.Value.Rewrite(exactly))}, indent == ""
				}
				for _, line := range own {
					lines = append(lines, indent+line)
				}
				w.fresh = false
			}
		}
	}
	switch {
	case hasReturned:
		return lines
	case w.has(func(b branch) bool { return b.does(splice, substitute) }) && w.leastGrowth() < 0:
		return append(lines, "return "+parsed("s or '0'", w.base))
	}
	return append(lines, "return "+parsed("s", w.base))
}

// scanEnd is a round bound for the program's loop, past the last N that matters.
func (w worked) scanEnd() int64 {
	if _, high := w.limits(input); high == w.end {
		return high + 1
	}
	round := int64(1000)
	for round <= w.end {
		round *= 10
	}
	if round > pythonInputs {
		return w.end + 1
	}
	return round
}

func (w worked) code() task.Args {
	writer := &writer{algorithm: w.algorithm, python: expr.Python{Unsigned: true}}
	body, test := writer.body(), ""
	if len(w.conditions) > 0 {
		test = writer.code(w.test())
	}
	low, _ := w.limits(input)
	return exam.With(w.question(), task.Args{
		"Body": body, "Code": test, "Preamble": writer.python.Preamble(), "Converts": writer.converts,
		"Alphabet": alphabet[:max(w.base, 10)], "Base": w.base, "From": low, "To": w.scanEnd(),
		"Aborts": w.hasAborts || w.has(func(b branch) bool { return b.does(replaceOne) }),
	})
}

func (w worked) Program() (task.Note, error) {
	if low, _ := w.limits(input); w.end-low > pythonInputs {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	code := w.code()
	parts := task.Args{"Function": task.Say("exam/5-teach.function", code), "Loop": task.Say("exam/5-teach.loop", code)}
	return task.Say("exam/5-teach.program", parts), nil
}
