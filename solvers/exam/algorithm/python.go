package algorithm

import (
	"cmp"
	"fmt"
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
	return fmt.Sprintf("int(s, %d)", w.base)
}

func (w *writer) record(r record) string {
	if r.Base == 0 && (w.fresh || r.Of.Equals(current)) {
		return "s"
	}
	return w.numeral(w.number(r.Of), r.Base)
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
		return fmt.Sprintf("sum(int(d, %d) for d in %s)", base, digits)
	case node.Name == firstDigit:
		return fmt.Sprintf("int(%s[0], %d)", digits, base)
	}
	return fmt.Sprintf("int(%s[-1], %d)", digits, base)
}

func (w *writer) code(e *expr.Expr) string {
	w.python.Names = nil
	for _, node := range measuresIn(e) {
		w.python.Names = append(w.python.Names, expr.Naming{Expr: node, Name: w.measure(node)})
	}
	return w.python.Code(e)
}

func (w *writer) piece(p piece) string {
	switch {
	case p.Value != nil:
		return w.numeral(w.code(p.Value), p.Base)
	case p.Copy > 0 && p.Side == left:
		return fmt.Sprintf("%s[:%d]", w.record(p.Record), p.Copy)
	case p.Copy > 0:
		return fmt.Sprintf("%s[-%d:]", w.record(p.Record), p.Copy)
	}
	return "'" + p.Digits + "'"
}

var editCode = map[editKind]string{
	invert:    "''.join('1' if d == '0' else '0' for d in s)",
	reverse:   "s[::-1]",
	swapEnds:  "s[-1] + s[1:-1] + s[0] if len(s) > 1 else s",
	dropZeros: "s.lstrip('0') or '0'",
}

// edit gives the new s.
func (w *writer) edit(e edit) string {
	if e.Kind == substitute {
		var pairs []string
		for _, s := range e.Swaps {
			pairs = append(pairs, fmt.Sprintf("'%s': '%s'", s.From, s.To))
		}
		return "''.join({" + strings.Join(pairs, ", ") + "}.get(d, d) for d in s)"
	}
	if e.Kind != splice {
		return editCode[e.Kind]
	}
	kept := "s"
	if e.Count > 0 {
		kept = fmt.Sprintf(map[side]string{left: "s[%d:]", right: "s[:-%d]"}[e.Side], e.Count)
	}
	switch {
	case !e.adds():
		return kept
	case e.Side == left:
		return w.piece(e.Piece) + " + " + kept
	}
	return kept + " + " + w.piece(e.Piece)
}

// body is the lines that turn n into s.
func (w *writer) body() []string {
	lines := []string{"s = " + w.numeral("n", 0)}
	for at, s := range w.steps {
		for i, b := range s {
			w.fresh = at == 0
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
			for _, e := range b.Edits {
				lines = append(lines, indent+"s = "+w.edit(e))
				w.fresh = false
			}
		}
	}
	return lines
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
		"MayEmpty": w.leastGrowth() < 0,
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
