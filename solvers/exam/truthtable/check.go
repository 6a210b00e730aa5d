package truthtable

import (
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// inLatin mends letters that were typed on a Russian keyboard.
var inLatin = strings.NewReplacer("х", "x", "у", "y", "а", "a", "с", "c", "е", "e", "к", "k", "р", "p").Replace

// readOrder takes the letters in any case, with or without signs between them.
func (p problem) readOrder(typed string) (string, bool) {
	var order []byte
	for _, word := range strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }) {
		if slices.Contains([]string{"ответ", "мой", "это", "получилось"}, word) {
			continue
		}
		for _, letter := range inLatin(word) {
			at := strings.IndexRune(strings.ToLower(p.letters), letter)
			if at < 0 || slices.Contains(order, p.letters[at]) {
				return "", false
			}
			order = append(order, p.letters[at])
		}
	}
	return string(order), len(order) == len(p.letters)
}

func (w worked) ReadAnswer(typed string) (string, bool) {
	if !w.counts {
		return w.readOrder(typed)
	}
	if numbers := exam.Integers(typed, 1); len(numbers) == 1 {
		return numbers[0].String(), true
	}
	return "", false
}

func (w worked) Form() task.Note {
	if w.counts {
		return task.Say("exam/check.one-number", nil)
	}
	return task.Say("exam/2-teach.form", task.Args{"Letters": w.variables()})
}

// Slips is empty: a slip may let several orders through, so Mark tries the student's own.
func (w worked) Slips() []exam.Slip { return nil }

func (w worked) Mark(given string, verdict *task.Verdict) {
	if w.counts {
		return
	}
	candidates := w.candidates(given)
	_, crowded := match(candidates)
	verdict.Why = append(verdict.Why, task.Say("exam/2-teach.refutation", task.Args{
		"Table": w.grid(given, w.rows), "Reason": rowsReason(crowded),
	}))
	for _, slip := range []struct {
		mistake, why string
		made         bool
	}{
		{"2-repeats", "exam/2-teach.slip-repeats", len(crowded) > 1},
		{"2-inverse", "exam/2-teach.slip-inverse", w.isInverse(given)},
		{"2-implication", "exam/2-teach.slip-reversed", w.misread(func(a, b *expr.Expr) *expr.Expr { return expr.Implies.Of(b, a) }, given)},
		{"2-implication", "exam/2-teach.slip-false-premise", w.misread(func(_, b *expr.Expr) *expr.Expr { return b }, given)},
	} {
		if slip.made {
			verdict.Mistake, verdict.Why = slip.mistake, append(verdict.Why, task.Say(slip.why, nil))
			return
		}
	}
}

// isInverse reports the answer of one who has numbered the variables' columns, and written the numbers as letters.
func (w worked) isInverse(given string) bool {
	for column := range len(given) {
		if w.fitting[0][strings.IndexByte(w.letters, given[column])] != w.letters[column] {
			return false
		}
	}
	return true
}

// misread reports an order that is among the few that fit if each implication is taken for something else.
func (w worked) misread(implies func(a, b *expr.Expr) *expr.Expr, given string) bool {
	wrong := w.problem
	wrong.functions = slices.Clone(w.functions)
	for i, f := range wrong.functions {
		wrong.functions[i].formula = f.formula.Rewrite(func(node *expr.Expr) *expr.Expr {
			if node.Op == expr.Implies {
				return implies(node.Args[0], node.Args[1])
			}
			return node
		})
	}
	wrong = wrong.tabulated()
	return wrong.fits(given) && len(wrong.orders()) <= 2
}

func (w worked) Checkpoints() []task.Note {
	var notes []task.Note
	for _, values := range w.values() {
		notes = append(notes, task.Say("exam/2-teach.checkpoint", task.Args{"Values": w.valueWords(values), "Count": len(w.setsWith(values))}))
	}
	return notes
}

// Sample is a set on which to try one's own formula.
func (w worked) Sample() *task.Sample {
	set := w.setsWith(w.values()[0])[0]
	return &task.Sample{Note: task.Say("exam/2-teach.sample", task.Args{
		"Set": w.assignments(set), "Values": w.valueWords(set[len(w.letters):]),
	})}
}
