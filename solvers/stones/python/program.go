// Package python writes the short Python program that a student would write for
// a stone game in the exam. The formulas are made here; the rest of the program,
// with its comments, is in the lesson file "stones/code".
package python

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// Question is a question with the solver's answer, which is nil if it has none.
// The answer never enters the program: it only proves that a window is wide enough.
type Question struct {
	game.Question
	Label  string
	Answer []int64
}

// Program is a program in its three parts, each a run of Python lines.
type Program struct {
	// Rules defines the moves and the end of the game, Search the recursion, and
	// Questions tries the starts and prints a line for each question.
	Rules, Search, Questions task.Note
}

// Listing is the whole program, as a pre block.
func (p Program) Listing() task.Note {
	return task.Say("stones/code.listing", task.Args{"Rules": p.Rules, "Search": p.Search, "Questions": p.Questions})
}

// Message is the listing with a few words before it.
func (p Program) Message() task.Note {
	return task.Say("stones/code.program", task.Args{"Listing": p.Listing()})
}

// room is what a message leaves for a program, in characters.
const room = 3800

// writer gathers what the questions need of the rest of the program.
type writer struct {
	*wording.Game
	state     state
	allowance *game.Allowance
	// The three kinds of recursion.
	forced, possible, endless bool
	cached, multiplies        bool
	// openings are the lists of moves that some question forbids at first.
	openings [][]int
	// cuts counts the windows that need explaining.
	cuts int
}

// Write makes the program, and tries it out within the allowance. Its error is a *task.Refusal.
func Write(g *wording.Game, questions []Question, allowance *game.Allowance) (Program, error) {
	// The solver answers only if it does not matter who wins a game that sticks.
	played := *g
	played.StuckLoses = mayStick(g.Rules)
	w := writer{Game: &played, state: stateOf(g.Rules), allowance: allowance}
	var blocks []task.Note
	for _, group := range byStart(questions) {
		if group[0].Answer == nil {
			blocks = append(blocks, task.Say("stones/code.unanswered", task.Args{"Label": quoted(group[0].Label)}))
			continue
		}
		chosen, found := w.window(group)
		if !found && allowance.Left() < 0 {
			return Program{}, task.Refuse("stones/code.untried", nil)
		}
		if !found {
			return Program{}, task.Refuse("stones/code.too-slow", nil)
		}
		if chosen.why.Key != "" {
			w.cuts++
		}
		blocks = append(blocks, w.starts(group[0].Start, chosen))
		for _, q := range group {
			blocks = append(blocks, w.question(q))
		}
	}
	if w.length(questions) > room {
		return Program{}, task.Refuse("stones/code.too-long", nil)
	}
	return Program{Rules: w.rules(), Search: w.search(), Questions: paragraphs(blocks)}, nil
}

// length estimates a program's from above, by the usual lengths of its texts.
func (w *writer) length(questions []Question) int {
	const headers, recursion, starts, why, question, clause = 450, 450, 100, 400, 60, 110
	length := headers + len(w.state.moves(w.Rules, nil))*(1+len(w.openings)) + why*w.cuts + starts*len(byStart(questions))
	for _, used := range []bool{w.forced, w.possible, w.endless} {
		if used {
			length += recursion
		}
	}
	for _, q := range questions {
		length += question + len(q.Label) + clause*len(q.Essential())
	}
	return length
}

// byStart gathers neighbours with one start. An unanswered question stands alone.
func byStart(questions []Question) (groups [][]Question) {
	for i, q := range questions {
		if i > 0 && q.Answer != nil && questions[i-1].Answer != nil && reflect.DeepEqual(q.Start, questions[i-1].Start) {
			groups[len(groups)-1] = append(groups[len(groups)-1], q)
		} else {
			groups = append(groups, []Question{q})
		}
	}
	return groups
}

// mayStick is false where it is plain that an unfinished game has a move.
func mayStick(rules game.Rules) bool {
	always := 0
	for _, move := range rules.Moves {
		rounds := move.Op == game.Scale && (move.Den == 1 || move.Round != game.Exact) &&
			(!rules.MustChange || !mayChangeNothing(rules, move))
		takes := move.Op == game.Subtract && move.On == game.OnAny && fewest(rules) > int64(rules.Piles)*(move.N-1)
		if len(move.If)+len(move.Result) == 0 && move.By == game.Both && (move.Op == game.Add || rounds || takes) {
			always++
		}
	}
	return always <= [...]int{game.NoBan: 0, game.BanOpponents: 1, game.BanOwn: 1, game.BanBoth: 2}[rules.Ban]
}

// fewest is a total that the piles of an unfinished game are sure to have.
func fewest(rules game.Rules) (total int64) {
	for _, end := range rules.End {
		if end.Is == game.AtMost && !end.Not && !end.Unknown && (end.Of <= game.Total || rules.Piles == 1) {
			total = max(total, end.N+1)
		}
	}
	return total
}

func paragraphs(blocks []task.Note) task.Note {
	return task.Say("stones/code.paragraphs", task.Args{"Blocks": blocks})
}

func quoted(label string) string { return strconv.Quote(label + ":") }

func (w *writer) rules() task.Note {
	var blocks []task.Note
	if w.cached || w.multiplies {
		blocks = append(blocks, task.Say("stones/code.imports", task.Args{"Cache": w.cached, "Prod": w.multiplies, "Deep": w.endless}))
	}
	tests := slices.Concat(w.End, w.WinIf)
	for _, move := range w.Moves {
		tests = slices.Concat(tests, move.If, move.Result)
	}
	if slices.ContainsFunc(tests, func(t game.Test) bool { return t.Is == game.Prime }) {
		blocks = append(blocks, task.Say("stones/code.prime", nil))
	}
	blocks = append(blocks, task.Say("stones/code.moves", task.Args{
		"State": w.state.String(), "Body": w.state.moves(w.Rules, nil), "Bound": w.state.bound,
		"Last": w.Ban != game.NoBan, "Own": w.state.own, "Pass": w.state.pass,
		"Turn": w.state.turn, "First": w.Players[0], "Second": w.Players[1],
	}))
	for i, without := range w.openings {
		blocks = append(blocks, task.Say("stones/code.openings", task.Args{
			"N": i + 1, "State": w.state.String(), "Body": w.state.moves(w.Rules, without),
		}))
	}
	blocks = append(blocks, task.Say("stones/code.over", task.Args{"State": w.state.String(), "Test": anyOf(w.End, w.state.piles)}))
	if !w.LastAlwaysWins() {
		good := allOf(w.WinIf, w.state.piles, wholePosition)
		switch {
		case len(w.WinIf) == 0:
			good = "False"
		case w.LastLoses:
			good = "not (" + good + ")"
		}
		blocks = append(blocks, task.Say("stones/code.good", task.Args{"State": w.state.String(), "Test": good}))
	}
	return paragraphs(blocks)
}

func (w *writer) search() task.Note {
	args := task.Args{
		"State": w.state.String(), "Next": w.state.next(), "Cache": w.cached, "First": w.Players[0], "Second": w.Players[1],
		"Plain": w.LastAlwaysWins(), "Counts": w.LosingMoveCounts, "Sticks": w.StuckLoses, "Idle": winsIdle(w.Rules),
	}
	var blocks []task.Note
	if w.forced {
		blocks = append(blocks, task.Say("stones/code.win", args))
	}
	if w.possible {
		blocks = append(blocks, task.Say("stones/code.can", args))
	}
	if w.endless {
		blocks = append(blocks, task.Say("stones/code.ever", args))
	}
	if len(blocks) == 0 {
		return task.Say("stones/code.no-search", nil)
	}
	return paragraphs(blocks)
}

// winsIdle reports whether a player whose moves are spent may still win, by a
// losing move that the opponent is forced to make.
func winsIdle(rules game.Rules) bool { return !rules.LastAlwaysWins() && !rules.LosingMoveCounts }

func (w *writer) question(q Question) task.Note {
	names, position := startOf(q.Start), w.state.at(q.Start)
	var clauses []task.Note
	for i, c := range q.Essential() {
		clauses = append(clauses, task.Say("stones/code.clause", task.Args{
			"First": i == 0, "Words": w.words(c), "Test": w.claim(c, position),
		}))
	}
	report := q.Report
	if report.Pick == game.Some {
		report.Pick = w.somePick(q)
	}
	w.multiplies = w.multiplies || report.Fold == game.Multiply
	return task.Say("stones/code.question", task.Args{
		"Value": names.value, "Loop": names.loop, "Clauses": clauses, "Label": quoted(q.Label), "Report": reported(report),
		"Totals": len(q.Start.Unknowns) == 2 && (report.Fold != game.Count || report.Pick != game.All),
	})
}

// words is a condition in few enough words for a comment.
func (w *writer) words(c game.Condition) task.Note {
	player := c.Claim.Player()
	args := task.Args{"Winner": w.Players[player], "Loser": w.Players[1-player], "Moves": c.Moves, "Not": c.Not}
	switch {
	case !c.Claim.Forced():
		return task.Say("stones/code.may-win", args)
	case c.Moves == game.AnyDepth:
		return task.Say("stones/code.wins-ever", args)
	}
	return task.Say("stones/code.wins", args)
}

func (w *writer) claim(c game.Condition, position string) string {
	var call string
	switch {
	case !c.Claim.Forced():
		w.possible, call = true, fmt.Sprintf("can(%s, %d)", position, c.Plies())
	case c.Moves == game.AnyDepth:
		w.endless, call = true, "ever("+position+")"
		c.Not = c.Not != (c.Claim == game.SecondWins)
	case c.Plies() < 0:
		call = "False"
	case len(c.Without) > 0:
		w.openings = append(w.openings, c.Without)
		w.forced = true
		call = fmt.Sprintf("any(win(%s, %d) for p in first%d(%s))", w.state.next(), c.Plies()-1, len(w.openings), position)
	default:
		w.forced, call = true, fmt.Sprintf("win(%s, %d)", position, c.Plies())
	}
	if c.Not {
		return "not " + call
	}
	return call
}

// reported is what to print of the ascending list "found".
func reported(report game.Report) string {
	list, single := "found", report.Wanted() == 1 && report.Fold == game.List
	switch {
	case report.Pick == game.Least && single:
		return "min(found)"
	case report.Pick == game.Greatest && single:
		return "max(found)"
	case report.Pick == game.Least:
		list = fmt.Sprintf("found[:%d]", report.Wanted())
	case report.Pick == game.Greatest:
		list = fmt.Sprintf("found[-%d:]", report.Wanted())
	case report.Pick == game.Extremes && report.Fold == game.List && !report.Descending && !report.Unspaced:
		return "min(found), max(found)"
	case report.Pick == game.Extremes:
		list = "[min(found), max(found)]"
	}
	switch {
	case report.Fold != game.List:
		return [...]string{game.Count: "len", game.Sum: "sum", game.Multiply: "prod"}[report.Fold] + "(" + list + ")"
	case report.Descending:
		list = "reversed(" + list + ")"
	}
	if report.Unspaced {
		return `"".join(map(str, ` + list + "))"
	}
	return "*" + list
}
