// Package explain works a question of a stone game step by step, as a teacher
// would. A method is offered only if its working arrives at the solver's answer.
package explain

import (
	"errors"
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/python"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// Problem is an answered question of a game.
type Problem struct {
	Game  *wording.Game
	Asked python.Question
	// Earlier are the task's answered questions before this one.
	Earlier []python.Question
	// Prove shows by play whether a claim holds in a start, which where names.
	// Verdicts and hints show it in the same words.
	Prove func(start game.Position, claim game.Condition, where string) (task.Note, error)
	// Choose gives the move that Prove names: one that wins in so many moves, or
	// else one that denies the opponent such a win.
	Choose func(from game.Position, moves int, winning bool) (game.Step, bool, error)
	// Allowance is the one that Prove and Choose draw on.
	Allowance *game.Allowance
}

// method is a way to explain. Its steps are nil where it does not fit.
type method struct {
	id, title string
	steps     func(*tutor) []task.Step
}

// methods gives the best first.
func (p Problem) methods() []method {
	inequalities := method{"inequalities", "stones/explain.by-inequalities", (*tutor).inequalities}
	line := method{"line", "stones/explain.by-line", (*tutor).numberLine}
	cases := method{"cases", "stones/explain.by-cases", (*tutor).cases}
	program := method{"program", "stones/explain.by-program", (*tutor).program}
	tree := method{"tree", "stones/explain.by-tree", (*tutor).tree}
	if len(p.Asked.Start.Unknowns) == 2 || p.Game.Remember() {
		// By hand these take too long for the exam.
		return []method{program, cases, tree}
	}
	return []method{inequalities, line, cases, program, tree}
}

// Explanation is a method with its steps.
type Explanation struct {
	task.Method
	Steps []task.Step
}

// Explanations works the question by every method that fits it and stays within
// the limit of work, the best first. If none does, it gives an outline.
func (p Problem) Explanations() (fitting []Explanation) {
	base := newTutor(p)
	add := func(m method) {
		p.Allowance.Renew(game.HelpWork)
		if steps := base.work(m); steps != nil {
			fitting = append(fitting, Explanation{task.Method{ID: m.id, Title: task.Say(m.title, nil)}, steps})
		}
	}
	for _, each := range p.methods() {
		add(each)
	}
	if len(fitting) == 0 {
		add(method{"outline", "stones/explain.by-outline", (*tutor).outline})
	}
	return fitting
}

// errUnfit ends a method whose working would be wrong or too long to read.
var errUnfit = errors.New("the method does not fit")

// setBudget keeps the search for a set that is too ragged to show from taking long.
const setBudget = 1_000_000

// tutor works one question. Like a scanner it keeps its first error, after which
// its results mean nothing.
type tutor struct {
	*wording.Game
	asked   python.Question
	earlier []python.Question
	prove   func(game.Position, game.Condition, string) (task.Note, error)
	choose  func(game.Position, int, bool) (game.Step, bool, error)

	allowance *game.Allowance
	// sets looks for many starts at once, and search plays from single positions.
	sets, search *game.Search
	err          error

	// start is the question's, or only the beginning of its range if narrowed.
	start    game.Start
	narrowed bool
	// fit is the values that meet the question, if they are known.
	fit   game.Set
	known bool
	// sketch is what the working of the current step adds to its picture.
	sketch sketch
}

func newTutor(p Problem) tutor {
	g, q := p.Game, p.Asked
	t := tutor{Game: g, asked: q, earlier: p.Earlier, prove: p.Prove, choose: p.Choose, allowance: p.Allowance, start: q.Start}
	t.sets, t.search = p.Allowance.Search(g.Rules, setBudget), p.Allowance.Search(g.Rules, game.HelpWork)
	if slices.ContainsFunc(g.Moves, func(m game.Move) bool { return m.UpTo > m.N }) {
		// With a choice of amounts even a plain set takes many moves to find.
		t.sets.Budget = game.HelpWork / 2
	}
	for width := int64(50); !t.findFit() && len(q.Start.Unknowns) == 1 && width < 5000; width *= 4 {
		stated := q.Start.Unknowns[0].Range
		if q.Report.Pick != game.Least || stated.Min+width >= stated.Max {
			break
		}
		t.start, t.narrowed = ranged(q.Start, game.Range{Min: stated.Min, Max: stated.Min + width - 1}), true
	}
	return t
}

func (t *tutor) findFit() bool {
	fit, err := t.sets.Starts(t.start, t.asked.Conditions...)
	t.fit, t.known = fit, err == nil
	if t.known && t.narrowed {
		answer, _ := t.asked.Report.Of(fit)
		t.known = slices.Equal(answer, t.asked.Answer)
	}
	return t.known
}

// work runs a method on a copy, so that one method's error spoils no other.
func (t tutor) work(m method) []task.Step {
	if steps := m.steps(&t); t.err == nil {
		return t.simplified(withShortCaptions(withAnswerMarked(steps)))
	}
	return nil
}

func (t *tutor) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// agree ends the method if its working differs from the solver's result.
func (t *tutor) agree(worked, solved game.Set) {
	if !slices.Equal(worked, solved) {
		t.fail(errUnfit)
	}
}

// set runs a search for a set, unless the method has failed already.
func (t *tutor) set(find func() (game.Set, error)) game.Set {
	if t.err != nil {
		return nil
	}
	found, err := find()
	t.fail(err)
	return found
}

// allowed is the values at which a start is in range and the game is not over.
func (t *tutor) allowed(start game.Start) game.Set {
	return t.set(func() (game.Set, error) { return t.sets.Starts(start) })
}

func (t *tutor) among(start game.Start, values game.Set, c game.Condition) game.Set {
	return t.set(func() (game.Set, error) { return t.sets.Among(start, values, c) })
}

func (t *tutor) leading(start game.Start, values game.Set, o option, after ...game.Condition) game.Set {
	return t.set(func() (game.Set, error) { return t.sets.Leading(start, values, o.move, o.pile, after...) })
}

func (t *tutor) meets(p game.Position, c game.Condition) bool {
	met, err := t.search.Meets(p, c)
	t.fail(err)
	return met
}

// Steps counts the work of listing the moves.
func (t *tutor) Steps(p game.Position) []game.Step { return t.allowance.Steps(&t.Rules, p) }

func (t *tutor) over(p game.Position) bool {
	_, over := t.Over(p)
	return over
}

// ranged is a start of one unknown, over another range.
func ranged(start game.Start, values game.Range) game.Start {
	start.Unknowns = []game.Unknown{{Name: start.Unknowns[0].Name, Range: values}}
	return start
}

// afterMove is what a first move must leave for a claim to hold, said of the
// opponent, who is then the first to move. The claim's Not is ignored.
func afterMove(c game.Condition) game.Condition {
	claims := [...]game.Claim{
		game.FirstWins: game.SecondWins, game.SecondWins: game.FirstWins,
		game.FirstMayWin: game.SecondMayWin, game.SecondMayWin: game.FirstMayWin,
	}
	after := game.Condition{Claim: claims[c.Claim], Moves: c.Moves}
	if c.Claim.Player() == 0 && c.Moves != game.AnyDepth {
		after.Moves--
	}
	return after
}

// program goes through the program for this one question, part by part.
func (t *tutor) program() []task.Step {
	program, err := python.Write(t.Game, []python.Question{t.asked}, t.allowance)
	t.fail(err)
	if t.err != nil {
		return nil
	}
	return append([]task.Step{
		{Note: task.Say("stones/explain.program-rules", task.Args{"Question": t.Question(t.asked.Question), "Code": program.Rules})},
		{Note: task.Say("stones/explain.program-search", task.Args{"Code": program.Search})},
		{Note: paragraphs(task.Say("stones/explain.program-starts", task.Args{"Code": program.Questions}), t.conclusion(nil))},
	}, t.check()...)
}

// outline takes no search. It is for a game too large to work through.
func (t *tutor) outline() []task.Step {
	idea := task.Say("stones/explain.outline", task.Args{"Question": t.Question(t.asked.Question), "Ending": t.Ending()})
	return []task.Step{{Note: idea}, {Note: paragraphs(task.Say("stones/explain.outline-result", nil), t.conclusion(nil))}}
}
