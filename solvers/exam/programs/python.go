package programs

import (
	"fmt"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// pythonDepth is how deep a cached recursion safely goes in Python.
const pythonDepth = 300

func (w worked) Program() (task.Note, error) {
	python := expr.Python{Names: []expr.Naming{{Expr: onScreen, Name: "x"}, {Expr: expr.Var("y"), Name: "y"}}}
	direction, edge := w.horizon()
	args := exam.With(w.facts(), task.Args{"Past": map[int64]string{1: ">", -1: "<"}[direction], "Edge": edge, "Stops": w.arrival == stops})
	var calls, moves, deep []string
	for i, c := range w.commands {
		for _, b := range c {
			call, move := "f("+python.Code(b.tree())+", end)", fmt.Sprintf("moves.append(('%c', %s))", w.labels[i], python.Code(b.tree()))
			if b.If != nil {
				call, move = fmt.Sprintf("(%s if %s else 0)", call, python.Code(b.If)), fmt.Sprintf("if %s:\n        %s", python.Code(b.If), move)
			}
			calls, moves = append(calls, call), append(moves, move)
		}
	}
	for _, l := range w.legs {
		if max(l.to-l.from, l.from-l.to) > pythonDepth {
			deep = append(deep, fmt.Sprintf("(%d, %d)", l.from, l.to))
		}
	}
	result, key := w.formula(" * ", func(l ends) string { return fmt.Sprintf("f(%d, %d)", l.from, l.to) }), "exam/23-code.by-legs"
	if w.routes == nil {
		result, key = fmt.Sprintf("f(%d)", w.start), "exam/23-code.with-memory"
		args = exam.With(args, w.memoryCode(&python))
	}
	if w.routes == nil && w.depth > pythonDepth || max(w.target-w.start, w.start-w.target) > 10*maxStates && deep != nil {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	if w.form != nil {
		python.Names[0].Name = "(" + result + ")"
		result = python.Code(w.form)
	}
	return task.Say(key, exam.With(args, task.Args{"Calls": calls, "Moves": moves, "Deep": deep, "Result": result, "Preamble": python.Preamble()})), nil
}

// memoryCode gives each limit its counter, or its test where it only forbids.
func (w worked) memoryCode(python *expr.Python) task.Args {
	var counters, updates, bans, exceeded, wanted []string
	for _, l := range w.allLimits() {
		var gain string
		switch {
		case l.Listed != nil:
			gain = "y in " + strings.ReplaceAll(fmt.Sprint(l.Listed), " ", ", ")
		case l.Test != nil:
			gain = python.Code(l.Test.Replace(onScreen, expr.Var("y")))
		case l.Cost != nil:
			gain = python.Code(l.Cost)
		case len(l.Run) == 1 && l.Place == 0:
			gain = map[bool]string{true: "1", false: "name in '" + w.named(l.Run[0]) + "'"}[l.Run[0] == ""]
		default:
			python.Need("from re import search")
			gain = "search('" + w.pattern(l) + "', " + map[bool]string{true: "last + "}[w.memory() > 1] + "name) is not None"
		}
		if l.High == 0 {
			bans = append(bans, gain)
			continue
		}
		counter := fmt.Sprintf("n%d", len(counters)+1)
		if l.Place >= 0 {
			gain = strings.Replace(counter+" + ("+gain+")", "(1)", "1", 1)
		}
		counters, updates = append(counters, counter), append(updates, gain)
		if l.High < unbounded {
			exceeded = append(exceeded, fmt.Sprintf("%s > %d", counter, l.High))
		}
		if l.Low > 0 {
			wanted = append(wanted, fmt.Sprintf("%s >= %d", counter, l.Low))
		}
	}
	if ceiling := w.walker().ceiling; ceiling < w.target {
		bans = append(bans, fmt.Sprintf("%d < y < %d", ceiling, w.target))
	}
	return task.Args{"Counters": counters, "Updates": updates, "Bans": bans, "Exceeded": exceeded, "Wanted": wanted}
}

func (w worked) ProgramSteps() []task.Step {
	program, _ := w.Program() // the method is offered only if there is one
	return exam.Steps(w.say("exam/23-code.idea"), w.say("exam/23-teach.plan"), program, w.say("exam/23-teach.answer"))
}
