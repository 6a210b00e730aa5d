package algorithm

import (
	"cmp"
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

var measureWords = map[string]struct {
	key    string
	gender condition.Gender
}{
	whole:      {"exam/5-read.whole", condition.Neuter},
	digitSum:   {"exam/5-read.sum", condition.Feminine},
	length:     {"exam/5-read.length", condition.Neuter},
	digitCount: {"exam/5-read.count", condition.Neuter},
	firstDigit: {"exam/5-read.first", condition.Feminine},
	lastDigit:  {"exam/5-read.last", condition.Feminine},
}

func baseWords(base int64) task.Note { return task.Say("exam/5-read.base", task.Args{"Base": base}) }

func (a algorithm) recordWords(r record) task.Note {
	return task.Say("exam/5-read.record", task.Args{"Input": r.Of.Equals(input), "Base": baseWords(cmp.Or(r.Base, a.base))})
}

func (a algorithm) describer() condition.Describer {
	return condition.Describer{Special: func(_ condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
		args := task.Args{"Case": int(c)}
		switch {
		case e.Equals(input), e.Equals(result):
			args["Input"] = e.Equals(input)
			return condition.Words{Note: task.Say("exam/5-read.letter", args), Gender: condition.Neuter}, true
		case e.Op == measured:
			args["Input"], args["Record"], args["Digit"] = e.Args[0].Equals(input), a.recordWords(recordOf(e)), digitOf(e)
			return condition.Words{Note: task.Say(measureWords[e.Name].key, args), Gender: measureWords[e.Name].gender}, true
		}
		return condition.Words{}, false
	}}
}

var operationWords = map[*expr.Op]string{
	expr.Mul: "exam/5-read.times", expr.Add: "exam/5-read.plus", expr.Sub: "exam/5-read.minus",
	expr.Quot: "exam/5-read.divided", expr.Pow: "exam/5-read.squared",
}

var editKeys = map[editKind]string{
	substitute: "exam/5-read.substitute", invert: "exam/5-read.invert", reverse: "exam/5-read.reverse",
	swapEnds: "exam/5-read.swap-ends", dropZeros: "exam/5-read.drop-zeros",
}

func stretchWords(at side, count int) task.Note {
	return task.Say("exam/5-read.stretch", task.Args{"Left": at == left, "Count": count})
}

func (a algorithm) editWords(e edit) task.Note {
	var swaps []task.Note
	for _, s := range e.Swaps {
		swaps = append(swaps, task.Say("exam/5-read.swap", task.Args{"From": s.From, "To": s.To}))
	}
	args := task.Args{"Left": e.Side == left, "Digits": e.Piece.Digits, "Swaps": swaps}
	switch {
	case e.Kind != splice:
		return task.Say(editKeys[e.Kind], args)
	case e.Count > 0:
		args["Stretch"], args["Many"] = stretchWords(e.Side, e.Count), e.Count > 1
		return task.Say("exam/5-read.replace", args)
	case e.Piece.Copy > 0:
		args["Stretch"], args["Many"] = stretchWords(e.Piece.Side, e.Piece.Copy), e.Piece.Copy > 1
		args["Record"] = a.recordWords(e.Piece.Record)
		return task.Say("exam/5-read.copy", args)
	case e.Piece.Value == nil:
		return task.Say("exam/5-read.append", args)
	}
	value := e.Piece.Value
	var operations []task.Note
	for ; operationWords[value.Op] != ""; value = value.Args[0] {
		operations = slices.Insert(operations, 0, task.Say(operationWords[value.Op], task.Args{"N": value.Args[1].Math()}))
	}
	args["Value"], args["Operations"] = a.describer().Quantity(value, condition.Nominative).Note, operations
	args["Base"] = baseWords(cmp.Or(e.Piece.Base, a.base))
	return task.Say("exam/5-read.compute", args)
}

func (a algorithm) stepWords(s step) task.Note {
	var branches []task.Note
	for i, b := range s {
		args := task.Args{"Test": "", "Otherwise": i > 0}
		if b.Test != nil {
			args["Test"] = a.describer().Condition(b.Test).Note
		}
		var edits []task.Note
		for _, e := range b.Edits {
			edits = append(edits, a.editWords(e))
		}
		args["Edits"] = edits
		branches = append(branches, task.Say("exam/5-read.branch", args))
	}
	return task.Say("exam/5-read.branches", task.Args{"Branches": branches})
}

func (p problem) Restate() []task.Note {
	notes := []task.Note{task.Say("exam/5-read.opening", task.Args{"FromZero": p.fromZero, "Base": baseWords(p.base)})}
	for i, s := range p.steps {
		notes = append(notes, task.Say("exam/5-read.step", task.Args{"Number": i + 2, "Step": p.stepWords(s)}))
	}
	return append(notes, task.Say("exam/5-read.closing", task.Args{"Base": baseWords(p.base)}))
}

// question has the parts of the question, for its words and its program.
func (p problem) question() task.Args {
	args := task.Args{
		"Input": p.goal.Of == input, "Count": p.goal.Pick == expr.Count, "Least": p.goal.Pick == expr.Min, "Only": p.goal.Pick == nil,
		"Best": p.best != nil, "LeastBest": p.best == expr.Min, "Test": "", "Near": p.near,
	}
	if len(p.conditions) > 0 {
		args["Test"] = p.describer().Condition(p.test()).Note
	}
	return args
}

func (p problem) Asks() task.Note { return task.Say("exam/5-read.asks", p.question()) }
