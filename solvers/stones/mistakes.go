package stones

import (
	"reflect"
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// The kinds of mistake. They are stored, so they never change.
const (
	mistakeQuantifier = "game-quantifier"
	mistakeFaster     = "game-faster"
	mistakePlies      = "game-plies"
	mistakeExactly    = "game-exactly"
	mistakeBoundary   = "game-boundary"
	mistakeRounding   = "game-rounding"
	mistakeMove       = "game-move"
	mistakePile       = "game-pile"
	mistakeGuard      = "game-guard"
	mistakeCap        = "game-cap"
	mistakeForm       = "game-form"
)

// diagnosisBudget bounds the work on all the misreadings of one question.
const diagnosisBudget = game.HelpWork / 2

// misreading is the task as it looks to someone who makes one mistake.
type misreading struct {
	mistake  string
	note     task.Note
	rules    game.Rules
	question game.Question
	// fit is the values that it counts or adds up, once it has explained an answer.
	fit game.Set
}

// diagnose finds the first mistake that leads to this very answer. If one of
// another kind does too, the note names both: the student may have made either.
func (c *coach) diagnose(index int, given []int64) (misreading, bool) {
	q := c.questions[index].Question
	all := slices.Concat(c.misreadReports(q), c.misreadConditions(q), c.misreadRules(q))
	budget := diagnosisBudget / int64(max(len(all), 1))
	search := func(m misreading) *game.Search { return c.allowance.Search(m.rules, budget) }
	at := slices.IndexFunc(all, func(m misreading) bool { return m.gives(given, search(m)) })
	if at < 0 {
		return misreading{}, false
	}
	found := all[at]
	if found.mistake == mistakeForm {
		return found, true
	}
	if q.Report.Fold != game.List {
		found.fit, _ = search(found).Starts(q.Start, found.question.Conditions...)
	}
	for _, other := range all[at+1:] {
		if other.mistake != found.mistake && other.gives(given, search(other)) {
			title := task.Say("mistakes."+other.mistake, nil)
			found.note = task.Say("stones/verdicts.either", task.Args{"First": found.note, "Other": title})
			break
		}
	}
	return found, true
}

// gives reports whether the misread task has this answer.
func (m misreading) gives(given []int64, search *game.Search) bool {
	return slices.ContainsFunc(withEitherEnd(m.question.Report), func(report game.Report) bool {
		m.question.Report = report
		answer, _ := search.Literal(m.question) // a misreading with no answer explains nothing
		return len(answer) == len(given) && slices.Equal(game.SetOf(answer...), game.SetOf(given...))
	})
}

// withEitherEnd allows for a student who finds more values than are asked for, and
// writes down those at one end.
func withEitherEnd(report game.Report) []game.Report {
	if report.Pick != game.Sole && report.Pick != game.Some {
		return []game.Report{report}
	}
	least, greatest := report, report
	least.Pick, greatest.Pick = game.Least, game.Greatest
	return []game.Report{least, greatest}
}

func (t *gameTask) misreadReports(q game.Question) (all []misreading) {
	asked := q.Report
	add := func(key string, report game.Report) {
		if q.Report = asked; report != asked {
			note := task.Say(key, task.Args{"Asked": t.Report(q)})
			q.Report = report
			all = append(all, misreading{mistake: mistakeForm, note: note, rules: t.Rules, question: q})
		}
	}
	other := asked
	switch asked.Pick {
	case game.Least:
		other.Pick = game.Greatest
		add("stones/verdicts.other-end", other)
	case game.Greatest:
		other.Pick = game.Least
		add("stones/verdicts.other-end", other)
	case game.Extremes:
		add("stones/verdicts.other-report", game.Report{Pick: game.Least, N: 2, Fold: asked.Fold})
		add("stones/verdicts.other-report", game.Report{Pick: game.Greatest, N: 2, Fold: asked.Fold})
	}
	if asked.Wanted() == 2 && (asked.Pick == game.Least || asked.Pick == game.Greatest) {
		add("stones/verdicts.other-report", game.Report{Pick: game.Extremes, Fold: asked.Fold})
	}
	if asked.Fold != game.List {
		for _, fold := range []game.Fold{game.List, game.Count, game.Sum} {
			add("stones/verdicts.other-report", game.Report{Pick: asked.Pick, N: asked.N, Fold: fold})
		}
	}
	return all
}

func (t *gameTask) misreadConditions(q game.Question) (all []misreading) {
	conditions := q.Essential()
	if len(conditions) == 0 || conditions[0].Not {
		return nil
	}
	main, rest := conditions[0], conditions[1:]
	player := main.Claim.Player()
	args := task.Args{"Winner": t.Players[player], "Loser": t.Players[1-player], "Moves": main.Moves, "Plies": main.Plies()}
	add := func(mistake, key string, conditions ...game.Condition) {
		q.Conditions = conditions
		all = append(all, misreading{mistake: mistake, note: task.Say(key, args), rules: t.Rules, question: q})
	}
	if main.Moves >= 1 && main.Plies() > 1 {
		swapped := game.Condition{Moves: main.Moves, Claim: [...]game.Claim{
			game.FirstWins: game.FirstMayWin, game.SecondWins: game.SecondMayWin,
			game.FirstMayWin: game.FirstWins, game.SecondMayWin: game.SecondWins,
		}[main.Claim]}
		key := "stones/verdicts.every-for-some"
		if main.Claim.Forced() {
			key = "stones/verdicts.some-for-every"
		}
		add(mistakeQuantifier, key, append([]game.Condition{swapped}, rest...)...)
		add(mistakeQuantifier, key, append([]game.Condition{swapped, game.P(1).Negated()}, rest...)...)
	}
	if !main.Claim.Forced() {
		return all
	}
	sooner := func(c game.Condition) bool { return c.Not && c.Claim == main.Claim }
	if slices.ContainsFunc(rest, sooner) {
		add(mistakeFaster, "stones/verdicts.faster", slices.DeleteFunc(slices.Clone(conditions), sooner)...)
	}
	if k := main.Moves; k >= 2 {
		// The game's k-th move is taken for the last, whoever makes it; or for a limit on the winner's.
		add(mistakePlies, "stones/verdicts.plies", game.Condition{
			Claim: [...]game.Claim{game.SecondWins, game.FirstWins}[k%2], Moves: (k + 1) / 2,
		})
		add(mistakePlies, "stones/verdicts.plies", game.Condition{Claim: main.Claim, Moves: (k + 1 - player) / 2})
	}
	if main.Claim == game.SecondWins && main.Moves == 2 {
		add(mistakeExactly, "stones/verdicts.exactly", append(slices.Clone(conditions), game.Unlucky().Negated())...)
	}
	return all
}

// ruleMisreadings gathers copies of the rules, each with one change.
type ruleMisreadings struct {
	*gameTask
	question game.Question
	all      []misreading
}

func (r *ruleMisreadings) add(mistake string, note task.Note, change func(*game.Rules)) {
	rules := r.Rules
	rules.Moves, rules.End = slices.Clone(rules.Moves), slices.Clone(rules.End)
	change(&rules)
	r.all = append(r.all, misreading{mistake: mistake, note: note, rules: rules, question: r.question})
}

// addForMoves adds the change to every move at once, if it alters any.
func (r *ruleMisreadings) addForMoves(mistake string, note task.Note, change func(*game.Move)) {
	r.add(mistake, note, func(rules *game.Rules) {
		for i := range rules.Moves {
			change(&rules.Moves[i])
		}
	})
	if reflect.DeepEqual(r.all[len(r.all)-1].rules.Moves, r.Moves) {
		r.all = r.all[:len(r.all)-1]
	}
}

func (t *gameTask) misreadRules(q game.Question) []misreading {
	r := ruleMisreadings{gameTask: t, question: q}
	r.caps()
	r.guards()
	r.boundaries()
	r.forgottenMoves()
	return r.all
}

func isCap(t game.Test) bool { return t.Is == game.AtMost && !t.Not }

func (r *ruleMisreadings) caps() {
	if len(r.WinIf) == 1 && isCap(r.WinIf[0]) && !r.LastLoses {
		note := task.Say("stones/verdicts.cap-ignored", task.Args{"Rule": r.Winner()})
		r.add(mistakeCap, note, func(rules *game.Rules) { rules.WinIf = nil })
		r.add(mistakeCap, task.Say("stones/verdicts.cap-as-ban", task.Args{"Rule": r.Winner()}), func(rules *game.Rules) {
			limit := rules.WinIf[0]
			if rules.WinIf = nil; limit.Of == game.Pile {
				limit.Of = game.Total
			}
			for i := range rules.Moves {
				rules.Moves[i].Result = append(slices.Clone(rules.Moves[i].Result), limit)
			}
		})
	}
	r.addForMoves(mistakeCap, task.Say("stones/verdicts.supply-ignored", nil), func(move *game.Move) {
		if slices.ContainsFunc(move.Result, isCap) {
			move.Result = slices.DeleteFunc(slices.Clone(move.Result), isCap)
		}
	})
}

// unguarded gives a move with no conditions on it.
func unguarded(move game.Move) game.Move {
	move.If, move.Result = nil, nil
	if move.Op == game.Scale && move.Round == game.Exact && move.Den > 1 {
		move.Round = game.Down
	}
	if move.On != game.OnAll {
		move.On = game.OnAny
	}
	return move
}

func (r *ruleMisreadings) guards() {
	for i, move := range r.Moves {
		if free := unguarded(move); !reflect.DeepEqual(free, move) {
			note := task.Say("stones/verdicts.guard", task.Args{"Move": r.Move(move)})
			r.add(mistakeGuard, note, func(rules *game.Rules) { rules.Moves[i] = free })
		}
	}
	r.addForMoves(mistakeGuard, task.Say("stones/verdicts.guards", nil), func(move *game.Move) { *move = unguarded(*move) })
	if r.Ban != game.NoBan {
		r.add(mistakeGuard, task.Say("stones/verdicts.ban", nil), func(rules *game.Rules) { rules.Ban = game.NoBan })
	}
}

func (r *ruleMisreadings) boundaries() {
	r.addForMoves(mistakeRounding, task.Say("stones/verdicts.rounding", nil), func(move *game.Move) {
		move.Round = [...]game.Rounding{game.Exact: game.Exact, game.Down: game.Up, game.Up: game.Down}[move.Round]
	})
	for i, end := range r.End {
		if end.Is > game.AtMost {
			continue
		}
		note := task.Say("stones/verdicts.bound", task.Args{"Ending": r.Test(end)})
		for _, shift := range []int64{1, -1} {
			r.add(mistakeBoundary, note, func(rules *game.Rules) { rules.End[i].N += shift })
		}
	}
}

func (r *ruleMisreadings) forgottenMoves() {
	// A guard that never holds leaves the other moves their numbers.
	never := []game.Test{{Is: game.AtMost, N: -1}}
	for i, move := range r.Moves {
		note := task.Say("stones/verdicts.move", task.Args{"Move": r.Move(move)})
		r.add(mistakeMove, note, func(rules *game.Rules) { rules.Moves[i].If = never })
	}
	if r.Piles == 1 {
		return
	}
	for pile := range r.Piles {
		r.addForMoves(mistakePile, task.Say("stones/verdicts.pile", task.Args{"Pile": pile + 1}), func(move *game.Move) {
			if move.On == game.OnAny {
				move.On = game.OnFirst + game.Target(pile)
			}
		})
	}
}
