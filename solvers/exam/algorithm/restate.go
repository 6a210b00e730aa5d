package algorithm

import (
	"cmp"
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

type noun struct {
	key    string
	gender condition.Gender
}

var measureWords = map[string]noun{
	whole:        {"exam/5-read.whole", condition.Neuter},
	digitSum:     {"exam/5-read.sum", condition.Feminine},
	length:       {"exam/5-read.length", condition.Neuter},
	digitCount:   {"exam/5-read.count", condition.Neuter},
	oneOf:        {"exam/5-read.digit", condition.Feminine},
	greatestPair: {"exam/5-read.greatest-pair", condition.Neuter},
	leastPair:    {"exam/5-read.least-pair", condition.Neuter},
}

func baseWords(base int64) task.Note { return task.Say("exam/5-read.base", task.Args{"Base": base}) }

func (a algorithm) recordWords(r record) task.Note {
	return task.Say("exam/5-read.record", task.Args{"Input": r.Of.Equals(input), "Base": baseWords(cmp.Or(r.Base, a.base))})
}

func (a algorithm) describer() condition.Describer {
	return condition.Describer{Special: func(d condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
		args := task.Args{"Case": int(c)}
		switch {
		case e.Equals(input), e.Equals(result):
			args["Input"] = e.Equals(input)
			return condition.Words{Note: task.Say("exam/5-read.letter", args), Gender: condition.Neuter}, true
		case e.Op == measured:
			args["Nth"] = nthWords(digitOf(e), c)
			args["Input"], args["Record"], args["Digit"] = e.Args[0].Equals(input), a.recordWords(recordOf(e)), digitOf(e)
			return condition.Words{Note: task.Say(measureWords[e.Name].key, args), Gender: measureWords[e.Name].gender}, true
		}
		if _, isTotal := totalWords[e.Op]; isTotal && e.Uses(measured) {
			args["Name"], args["Of"] = task.Say(totalWords[e.Op].key, args), a.listWords(d, e)
			return condition.Words{Note: task.Say("exam/5-read.total", args), Gender: totalWords[e.Op].gender}, true
		}
		return condition.Words{}, false
	}}
}

// totalWords name what is made of a list or of two figures.
var totalWords = map[*expr.Op]noun{
	expr.Sum: {"exam/5-read.sum-of", condition.Feminine}, expr.Add: {"exam/5-read.sum-of", condition.Feminine},
	expr.Product: {"exam/5-read.product-of", condition.Neuter}, expr.Mul: {"exam/5-read.product-of", condition.Neuter},
	expr.Sub: {"exam/5-read.difference-of", condition.Feminine}, expr.Gap: {"exam/5-read.gap-of", condition.Masculine},
	expr.Max: {"exam/5-read.greatest-of", condition.Feminine}, expr.Min: {"exam/5-read.least-of", condition.Feminine},
	expr.Count: {"exam/5-read.count-of", condition.Neuter},
}

func nthWords(index int64, c condition.Case) task.Note {
	return task.Say("exam/5-read.nth", task.Args{"Index": int(max(index, -index-1)), "FromEnd": index < 0, "Case": int(c)})
}

// listWords names in the genitive what a total is made of.
func (a algorithm) listWords(d condition.Describer, total *expr.Expr) task.Note {
	list, args := total.Args[0], task.Args{"Kind": 0, "Digit": "", "Places": 0}
	if len(total.Args) == 2 {
		list = expr.ListOf.Of(total.Args...)
	}
	switch {
	case list.Equals(noted):
		return task.Say("exam/5-read.noted", nil)
	case list.Op == expr.ListOf && (len(total.Args) == 2 || total.Op == expr.Gap):
		first, second := d.Quantity(list.Args[0], condition.Genitive), d.Quantity(list.Args[1], condition.Genitive)
		return task.Say("exam/5-read.both", task.Args{"First": first.Note, "Second": second.Note})
	case list.Op == expr.ListOf:
		var places []task.Note
		for _, digit := range list.Args {
			places = append(places, nthWords(digitOf(digit), condition.Genitive))
		}
		last := len(places) - 1
		return task.Say("exam/5-read.digits-at", task.Args{"First": places[:last], "Last": places[last],
			"Record": a.recordWords(recordOf(list.Args[0]))})
	}
	if list.Op == expr.Filter {
		test := list.Body(condition.It)
		if args["Kind"] = slices.IndexFunc(digitKinds, test.Equals) + 1; test.Op == expr.Eq {
			args["Digit"] = test.Args[1].Math()
		}
		list = list.Args[0]
	}
	if list.Op == everyOther {
		from, _ := list.Args[1].Int64()
		args["Places"], list = int(from)+1, list.Args[0]
	}
	args["Record"] = a.recordWords(recordOf(list))
	return task.Say("exam/5-read.digits", args)
}

var operationWords = map[*expr.Op]string{
	expr.Mul: "exam/5-read.times", expr.Add: "exam/5-read.plus", expr.Sub: "exam/5-read.minus",
	expr.Quot: "exam/5-read.divided", expr.Div: "exam/5-read.split", expr.Pow: "exam/5-read.squared",
}

var editKeys = map[editKind]string{
	substitute: "exam/5-read.substitute", invert: "exam/5-read.invert", reverse: "exam/5-read.reverse",
	swapEnds: "exam/5-read.swap-ends", dropZeros: "exam/5-read.drop-zeros", replaceOne: "exam/5-read.replace-one",
	sortDigits: "exam/5-read.sort", keep: "exam/5-read.keep", assign: "exam/5-read.assign", note: "exam/5-read.note",
	dropNoted: "exam/5-read.drop-noted", writeNoted: "exam/5-read.write-noted",
}

func stretchWords(at side, skip, count int) task.Note {
	index := int64(skip)
	if at == right {
		index = -index - 1
	}
	return task.Say("exam/5-read.stretch", task.Args{"Left": at == left, "Count": count, "Nth": nthWords(index, condition.Nominative)})
}

func (a algorithm) editWords(e edit) task.Note {
	var swaps []task.Note
	for _, s := range e.Swaps {
		swaps = append(swaps, task.Say("exam/5-read.swap", task.Args{"From": s.From, "To": s.To}))
	}
	args := task.Args{
		"Left": e.Side == left, "Side": task.Say("exam/5-read.side", task.Args{"Side": int(e.Side)}), "Order": int(e.Order),
		"Swaps": swaps, "Sought": e.Sought, "Aborts": e.Aborts, "Count": e.Count, "Skip": e.Skip,
		"Stretch": stretchWords(e.Side, e.Skip, max(e.Count, 1)), "Piece": a.pieceWords(e.Piece), "Many": max(e.Piece.Copy, e.Piece.Width) > 1,
		"Base": baseWords(cmp.Or(e.Piece.Base, a.base)), "Adds": e.adds(),
	}
	if value := e.Piece.Value; value != nil {
		var operations []task.Note
		isPlain := func(e *expr.Expr) bool { return operationWords[e.Op] != "" && e.Args[1].IsConst() }
		for ; isPlain(value) && (e.adds() || e.Kind == assign && isWhole(value.Args[0])); value = value.Args[0] {
			operations = slices.Insert(operations, 0, task.Say(operationWords[value.Op], task.Args{"N": value.Args[1].Math()}))
		}
		args["Value"], args["Operations"] = a.describer().Quantity(value, condition.Nominative).Note, operations
	}
	switch {
	case e.Kind != splice:
		return task.Say(editKeys[e.Kind], args)
	case e.Count > 0:
		return task.Say("exam/5-read.replace", args)
	case e.Piece.Value != nil && e.Piece.Width == 0:
		return task.Say("exam/5-read.compute", args)
	}
	return task.Say("exam/5-read.append", args)
}

func (a algorithm) pieceWords(p piece) task.Note {
	switch {
	case p.Copy > 0:
		args := task.Args{"Stretch": stretchWords(p.Side, p.Skip, p.Copy), "Record": a.recordWords(p.Record), "Inverted": p.Inverted}
		return task.Say("exam/5-read.copy", args)
	case p.Width > 0:
		value := a.describer().Quantity(p.Value, condition.Genitive).Note
		return task.Say("exam/5-read.filled", task.Args{"Width": p.Width, "Base": baseWords(cmp.Or(p.Base, a.base)), "Value": value})
	}
	return task.Say("exam/5-read.literal", task.Args{"Digits": p.Digits})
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
	notes := []task.Note{task.Say("exam/5-read.opening", task.Args{"FromZero": p.fromZero, "Width": p.width, "Base": baseWords(p.base)})}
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
