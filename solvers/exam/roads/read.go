package roads

import (
	"cmp"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 1, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver {
	return Solver{exam.NewSolver(1, sentence, assemble,
		condition.Comparisons, words, parts, clues, sentences, preamble, sentence.Custom(readTyped), exam.Retelling(1, sentence))}
}

type facts struct {
	Roads     []typedRoads
	Rows      []typedRow
	Clues     []clue
	Questions []question
	Order     order
}

func assemble(f facts) (exam.Problem, error) {
	p := problem{atlas: &atlas{}, clues: f.Clues, order: f.Order}
	typingErr := cmp.Or(p.setGraph(f.Roads), p.setTable(f.Rows))
	if len(f.Questions) == 0 {
		return nil, exam.NoQuestion(p.Restate())
	}
	p.question = f.Questions[0]
	switch {
	case len(f.Questions) > 1:
		return nil, task.Refuse("exam/1-read.two-questions", nil)
	case len(p.Towns) > 1 && p.order == 0:
		return nil, &task.Refusal{Reason: task.Say("exam/1-read.no-order", nil), Missing: task.MissingEnd, Offers: []task.Offer{
			{Label: task.Say("exam/1-read.offer-ascending", nil), Text: task.Say("exam/1-read.order", task.Args{"Order": int(ascending)})},
		}}
	case len(p.Towns) < 2 && p.order != 0, len(exam.SortedSet(p.Towns)) < len(p.Towns):
		return nil, grammar.ErrNoSense
	}
	if err := cmp.Or(typingErr, p.checkGraph(), p.checkTable()); err != nil {
		return nil, exam.Understood(err, append(p.Restate(), p.Asks()))
	}
	return p, nil
}

// measures lists the lengths that the statement speaks of.
func (p problem) measures() []measure {
	measures := []measure{p.Measure}
	for _, c := range p.clues {
		measures = append(measures, c.Left, c.Right)
	}
	return slices.DeleteFunc(measures, func(m measure) bool { return m.Roads == nil })
}

// checkGraph wants the graph to have every town and road that the statement names.
func (p problem) checkGraph() error {
	if len(p.letters) == 0 {
		return amend("exam/1-read.no-graph", nil)
	}
	named := strings.Join(p.Towns, "")
	for _, m := range p.measures() {
		named += strings.Join(m.Roads, "")
	}
	for _, letter := range named {
		if p.town(string(letter)) < 0 {
			return amend("exam/1-read.no-town", task.Args{"Town": string(letter)})
		}
	}
	for _, m := range p.measures() {
		for _, road := range m.Roads {
			from, to := p.ends(road)
			if path, _ := p.graph.shortest(from, to); len(path) < 2 || m.Kind != shortest && len(path) > 2 {
				return amend("exam/1-read.no-road", task.Args{"Road": p.spelt(road)})
			}
		}
	}
	return nil
}

// checkTable tells a table that is unfinished from one that is mistyped.
func (p problem) checkTable() error {
	inGraph, inTable := len(p.graph.roads()), len(p.table.roads())
	args := exam.With(p.degrees(), task.Args{
		"InGraph": inGraph, "InTable": inTable, "Towns": len(p.letters), "HowToMend": task.Say("exam/1-read.how-to-mend", nil),
	})
	isOutside := func(road [2]int) bool { return road[1] >= len(p.letters) }
	switch {
	case inTable == 0:
		return amend("exam/1-read.no-table", args)
	case slices.ContainsFunc(p.table.roads(), isOutside):
		return amend("exam/1-read.extra-row", args)
	case inTable < inGraph:
		return amend("exam/1-read.short-table", args)
	case !p.hasLengths() && len(p.measures()) > 0:
		return amend("exam/1-read.no-lengths", nil)
	}
	switch found, ok := p.matchings(); {
	case !ok:
		return task.Refuse("exam/1-read.too-symmetric", nil)
	case len(found) == 0:
		return amend("exam/1-read.no-matching", args)
	}
	return nil
}
