package stones

import (
	"context"
	"fmt"
	"math/rand/v2"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// mostDrafts is far more tries than a well-posed task takes.
const mostDrafts = 500

var _ task.Generator = Solver{}

// Kinds implements task.Generator.
func (Solver) Kinds() []task.Kind {
	return []task.Kind{{ID: kindWhole}, {ID: kindSome, Exam: 19}, {ID: kindEvery, Exam: 19}, {ID: kind20, Exam: 20}, {ID: kind21, Exam: 21}}
}

// Generate implements task.Generator.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	made, err := compose(ctx, order)
	if err != nil {
		return task.Exercise{}, err
	}
	return task.Exercise{Statement: made.statement()}, nil
}

// exercise is a made-up task as data.
type exercise struct {
	rules     game.Rules
	questions []question
}

// author makes up tasks. All its choices come from the order's seed.
type author struct {
	task.Order
	random *rand.Rand
}

func compose(ctx context.Context, order task.Order) (exercise, error) {
	a := author{order, rand.New(rand.NewPCG(order.Seed, uint64(order.Level)))}
	forms := a.forms()
	if forms == nil || order.Level < 1 || order.Level > task.MaxLevel {
		return exercise{}, fmt.Errorf("no stone game of kind %q and level %d", order.Kind, order.Level)
	}
	shape := a.shape()
	for range mostDrafts {
		rules, start := a.draft(shape)
		made, search := exercise{rules: rules}, game.NewSearch(ctx, rules)
		for _, form := range forms {
			q := game.Question{Start: start, Conditions: form.Conditions()}
			fit, err := search.Starts(start, q.Conditions...)
			if err != nil {
				return exercise{}, err
			}
			if reports := a.reports(form, fit, start); len(reports) > 0 {
				q.Report = oneOf(a, reports...)
				made.questions = append(made.questions, question{Question: q, label: labelOf(form)})
			}
		}
		if len(made.questions) == len(forms) {
			return made, nil
		}
	}
	return exercise{}, fmt.Errorf("no well-posed stone game in %d drafts", mostDrafts)
}

func oneOf[T any](a author, options ...T) T { return options[a.random.IntN(len(options))] }

func (a author) between(least, most int64) int64 { return least + a.random.Int64N(most-least+1) }

func (a author) forms() []game.Form {
	if a.Kind == kindWhole {
		return []game.Form{oneOf(a, game.FormUnlucky, game.FormV1), game.FormP2, game.FormV2}
	}
	for form := game.FormUnlucky; form <= game.FormV2; form++ {
		if kindOf(form) == a.Kind && a.Kind != kindOther {
			return []game.Form{form}
		}
	}
	return nil
}

func labelOf(form game.Form) string {
	switch form {
	case game.FormP2:
		return "20"
	case game.FormV2:
		return "21"
	}
	return "19"
}

// shape is a family of games: the ranges that its numbers are drawn from.
type shape struct {
	piles   int
	shrinks bool
	// amounts has a range for each move that adds or takes away. One more move
	// multiplies or divides by a factor.
	amounts       []game.Range
	factor, bound game.Range
}

func (a author) shape() shape {
	type r = game.Range
	one, two := []r{{Min: 1, Max: 4}}, []r{{Min: 1, Max: 3}, {Min: 4, Max: 7}}
	levels := [task.MaxLevel][]shape{
		{
			{piles: 1, amounts: one, factor: r{Min: 2, Max: 3}, bound: r{Min: 25, Max: 99}},
			{piles: 1, amounts: two, factor: r{Min: 2, Max: 3}, bound: r{Min: 35, Max: 120}},
		}, {
			{piles: 1, shrinks: true, amounts: two, factor: r{Min: 2, Max: 4}, bound: r{Min: 12, Max: 60}},
			{piles: 2, amounts: one, factor: r{Min: 2, Max: 3}, bound: r{Min: 45, Max: 140}},
		}, {
			{piles: 1, shrinks: true, amounts: two, factor: r{Min: 3, Max: 5}, bound: r{Min: 100, Max: 900}},
			{piles: 2, amounts: two, factor: r{Min: 2, Max: 3}, bound: r{Min: 110, Max: 260}},
			{piles: 2, shrinks: true, amounts: one, factor: r{Min: 2, Max: 3}, bound: r{Min: 30, Max: 90}},
		},
	}
	chosen := oneOf(a, levels[a.Level-1]...)
	if a.Unusual {
		// Published games have small amounts, and nearly all have bounds below 300.
		chosen.factor.Max++
		chosen.bound = r{Min: 301, Max: 999}
		if chosen.amounts = []r{{Min: 1, Max: 7}, {Min: 8, Max: 19}}; chosen.piles == 2 && (chosen.shrinks || a.Level == 2) {
			chosen.amounts, chosen.bound.Max = []r{{Min: 6, Max: 24}}, 1999
		}
	}
	return chosen
}

func (a author) draft(s shape) (game.Rules, game.Start) {
	bound, factor := a.between(s.bound.Min, s.bound.Max), a.between(s.factor.Min, s.factor.Max)
	rules := game.Rules{Piles: s.piles, End: []game.Test{{Of: game.Total, Is: game.AtLeast, N: bound}}}
	step, leap := game.Plus, game.Times(factor)
	if s.shrinks {
		rules.End[0].Is, step, leap = game.AtMost, game.Minus, game.Divide(factor, game.Down)
		if a.Level == task.MaxLevel {
			leap.Round = oneOf(a, game.Down, game.Down, game.Up)
		}
	}
	for _, amount := range s.amounts {
		rules.Moves = append(rules.Moves, step(a.between(amount.Min, amount.Max)))
	}
	rules.Moves = append(rules.Moves, leap)

	start := game.Start{Piles: []game.Linear{game.Free(0)}}
	var fixed int64
	if s.piles == 2 {
		// Neither pile alone decides the game.
		if fixed = a.between(3, bound/(2*factor+1)); s.shrinks {
			fixed = a.between(bound/2, 2*bound/3)
		}
		start.Piles = []game.Linear{game.Fixed(fixed), game.Free(0)}
	}
	values := game.Range{Min: 1, Max: bound - fixed - 1}
	if s.shrinks {
		values = game.Range{Min: bound - fixed + 1, Max: game.Infinity}
	}
	start.Unknowns = []game.Unknown{{Name: "S", Range: values}}
	return rules, start
}

// reports lists the ways in which it is fair to ask about these values.
func (a author) reports(form game.Form, fit game.Set, start game.Start) []game.Report {
	count, hard := fit.Count(), a.Level == task.MaxLevel
	if count == 0 || fit.Infinite() || fit[0].Min == start.Unknowns[0].Min {
		return nil
	}
	least, greatest := game.Report{Pick: game.Least}, game.Report{Pick: game.Greatest}
	switch {
	case form == game.FormUnlucky && start.Unknowns[0].Max == game.Infinity:
		return []game.Report{greatest}
	case form == game.FormUnlucky:
		return []game.Report{least}
	case form == game.FormP2 && count < 2:
		return nil
	case form == game.FormP2 && count == 2:
		return []game.Report{{Pick: game.Sole, N: 2}}
	case form == game.FormP2 && a.Level == 1:
		return []game.Report{{Pick: game.Least, N: 2}}
	case form == game.FormP2:
		return []game.Report{{Pick: game.Least, N: 2}, {Pick: game.Extremes}}
	case count == 1:
		return []game.Report{least, {Pick: game.Sole}}
	case hard && form == game.FormV2:
		return []game.Report{least, greatest}
	}
	return []game.Report{least}
}

// statement puts an exercise into the words of an exam paper.
func (e exercise) statement() task.Note {
	start, end := e.questions[0].Start, e.rules.End[0]
	grows, leap := end.Is == game.AtLeast, e.rules.Moves[len(e.rules.Moves)-1]
	var amounts []task.Note
	for _, move := range e.rules.Moves[:len(e.rules.Moves)-1] {
		amounts = append(amounts, task.Say("stones/practice.amount", task.Args{"N": move.N, "Grows": grows, "Piles": e.rules.Piles}))
	}
	var questions []task.Note
	for _, q := range e.questions {
		questions = append(questions, q.asked())
	}
	return task.Say("stones/practice.statement", task.Args{
		"Piles": e.rules.Piles, "Grows": grows, "Amounts": amounts, "Factor": leap.N * leap.Den, "Up": leap.Round == game.Up,
		"Bound": end.N, "Fixed": start.Piles[0].Plus, "Limits": wording.Limits(start), "Questions": questions,
	})
}

func (q question) asked() task.Note {
	forms := [...]string{
		game.FormUnlucky: "stones/practice.unlucky", game.FormV1: "stones/practice.v1",
		game.FormP2: "stones/practice.p2", game.FormV2: "stones/practice.v2",
	}
	picks := [...]string{
		game.Sole: "stones/practice.sole", game.Least: "stones/practice.least",
		game.Greatest: "stones/practice.greatest", game.Extremes: "stones/practice.extremes",
	}
	find := task.Say(picks[q.Report.Pick], task.Args{"Two": q.Report.Wanted() == 2})
	return task.Say(forms[q.Form()], task.Args{"Find": find})
}
