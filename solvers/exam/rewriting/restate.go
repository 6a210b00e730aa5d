package rewriting

import (
	"strconv"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

func shown(text string) string { return strings.ReplaceAll(text, string(blank), "λ") }

func symbolNames(symbols string) []string { return strings.Split(shown(symbols), "") }

func (o order) String() string {
	if o.Move == 0 {
		return "—"
	}
	return shown(string(o.Write)) + "," + string(o.Move) + ",q" + strconv.Itoa(o.Next)
}

func rowNote(state int, cells []order) task.Note {
	written := make([]string, len(cells))
	for i, o := range cells {
		written[i] = o.String()
	}
	return task.Say("exam/12-read.row", task.Args{"State": state, "Cells": written})
}

func (c check) note() task.Note {
	var groups []task.Note
	for _, group := range c {
		var looks []task.Note
		for _, l := range group {
			looks = append(looks, task.Say("exam/12-read.look", task.Args{"Text": l.Text, "Absent": l.Absent}))
		}
		groups = append(groups, task.Say("exam/12-read.all-of", task.Args{"Parts": looks}))
	}
	return task.Say("exam/12-read.any-of", task.Args{"Parts": groups})
}

func listing(program []step, indent string) []task.Note {
	var lines []task.Note
	say := func(key string, args task.Args) {
		lines = append(lines, task.Say("exam/12-read.indented", task.Args{"Indent": indent, "Line": task.Say(key, args)}))
	}
	for _, s := range program {
		if s.Action == replace {
			say("exam/12-read.replace", task.Args{"From": s.From, "To": s.To})
			continue
		}
		say("exam/12-read.opening", task.Args{"Loop": s.Action == loop, "If": s.If.note()})
		if lines = append(lines, listing(s.Body, indent+"  ")...); len(s.Otherwise) > 0 {
			say("exam/12-read.otherwise", nil)
			lines = append(lines, listing(s.Otherwise, indent+"  ")...)
		}
		say("exam/12-read.closing", task.Args{"Loop": s.Action == loop})
	}
	return lines
}

func (p problem) programNotes() []task.Note {
	if p.isEditor() {
		args := task.Args{"Lines": listing(p.editor.program, ""), "Everywhere": p.editor.everywhere}
		return []task.Note{task.Say("exam/12-read.editor", args)}
	}
	var rows []task.Note
	for state, cells := range p.machine.table {
		rows = append(rows, rowNote(state, cells))
	}
	return []task.Note{
		task.Say("exam/12-read.table", task.Args{"Columns": symbolNames(p.machine.columns), "Rows": rows}),
		task.Say("exam/12-read.start", task.Args{"Start": int(p.machine.start)}),
	}
}

func (r run) note() task.Note {
	if len(r.Text) > 1 {
		return task.Say("exam/12-read.repeats", task.Args{"Count": r.Count, "Text": r.Text, "Unknown": r.Count == countN})
	}
	return task.Say("exam/12-read.run", task.Args{"Count": r.Count, "Symbol": r.Text, "Unknown": r.Count == countN})
}

func (p problem) inputNote() task.Note {
	if p.input.Binary {
		return task.Say("exam/12-read.binary", task.Args{"Number": p.low, "Known": p.low == p.high})
	}
	_, symbols, _ := p.input.parts()
	var pieces, mixture []task.Note
	for _, r := range p.input.Runs {
		if r.Order != mixed {
			pieces = append(pieces, r.note())
		} else if mixture = append(mixture, r.note()); len(mixture) == len(symbols) {
			args := task.Args{"Runs": mixture, "Symbols": symbolNames(symbols), "Free": r.Count == anyCount}
			pieces = append(pieces, task.Say("exam/12-read.mixture", args))
		}
	}
	return task.Say("exam/12-read.input", task.Args{"Pieces": pieces, "Length": p.input.Length, "Several": len(pieces) > 1})
}

func (p problem) Restate() []task.Note {
	notes := append(p.programNotes(), p.inputNote())
	if p.input.hasN() && (p.low != 1 || p.high != 0) && (!p.input.Binary || p.low != p.high) {
		notes = append(notes, task.Say("exam/12-read.limits", task.Args{"Low": p.low, "High": p.high}))
	}
	for _, each := range p.tests {
		notes = append(notes, task.Say("exam/12-read.test", task.Args{"Test": testNote(each)}))
	}
	if p.peak.goal != "" {
		notes = append(notes, task.Say("exam/12-read.peak", task.Args{"Goal": p.peak.goal.note(), "Report": int(p.peak.report)}))
	}
	return notes
}

func (p problem) Asks() task.Note {
	if p.goal.what() == wholeText {
		return task.Say("exam/12-read.asks-text", task.Args{"Many": p.report == howMany})
	}
	form := condition.Nominative
	if p.report == howMany {
		form = condition.Genitive
	}
	return task.Say("exam/12-read.asks", task.Args{
		"Report": int(p.report), "Goal": p.goal.words(form).Note, "Feminine": p.goal.words(form).Gender == condition.Feminine,
	})
}

func (q quantity) words(c condition.Case) condition.Words {
	what, gender := q.what(), condition.Neuter
	if what == digitSum || what == length {
		gender = condition.Feminine
	}
	args := task.Args{"Case": int(c), "Before": q.side() == before, "Symbol": what}
	if len(what) == 1 {
		what = "symbol"
	}
	return condition.Words{Note: task.Say("exam/12-read.quantity-"+what, args), Gender: gender}
}

func (q quantity) note() task.Note { return q.words(condition.Nominative).Note }

var describer = condition.Describer{Special: func(_ condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
	if !e.IsVar() || !isQuantity(e.Name) {
		return condition.Words{}, false
	}
	return quantity(e.Name).words(c), true
}}

// resultOf gives the string that a test says the result is.
func resultOf(test *expr.Expr) (string, bool) {
	parts, ok := test.Match(expr.Eq.Of(after.of(wholeText).tree(), expr.Any))
	if !ok {
		return "", false
	}
	return string(parts[0].Value.BigInt().Bytes()), true
}

func testNote(test *expr.Expr) task.Note {
	if text, ok := resultOf(test); ok {
		return task.Say("exam/12-read.result", task.Args{"Text": text})
	}
	for _, op := range []*expr.Op{expr.Mul, expr.Add} {
		parts, ok := test.Match(expr.Eq.Of(expr.Any, op.Of(expr.Any, expr.Any)))
		if !ok {
			continue
		}
		if op == expr.Add {
			parts[1], parts[2] = parts[2], parts[1]
		}
		if n, isWhole := parts[1].Int64(); isWhole && parts[0].IsVar() && parts[2].IsVar() {
			return task.Say("exam/12-read.greater", task.Args{
				"Left": quantity(parts[0].Name).note(), "Right": quantity(parts[2].Name).words(condition.Genitive).Note,
				"By": n, "Times": op == expr.Mul,
			})
		}
	}
	return describer.Condition(test).Note
}
