package stones

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

const (
	// mostChoices is how many buttons a board has.
	mostChoices = 40
	// shownSteps is how many of the latest moves a board shows.
	shownSteps = 8
	// mostTurns is the number of the student's moves at which a match is called off.
	mostTurns = 100
	// horizon is how many moves of each player are looked at before the whole game is.
	horizon = 3
)

var _ task.Playable = (*solution)(nil)

func (s *solution) Open(index int, text string, seed uint64) (task.Opening, error) {
	start := s.questions[index].Start
	picked := text == ""
	if picked {
		text = wording.Answer(s.coach().goodStart(start, seed, trickyStarts)[:len(start.Unknowns)])
	}
	m, err := s.tryMatch(index, text)
	if err != nil && picked {
		text = wording.Answer(s.coach().goodStart(start, seed, shortStarts)[:len(start.Unknowns)])
		m, err = s.tryMatch(index, text)
	}
	if err != nil {
		return task.Opening{}, err
	}
	opening := task.Opening{
		Start: wording.Answer(m.values[:len(start.Unknowns)]),
		Note: task.Say("stones/play.opening", task.Args{
			"Where": wording.Assignment(start, m.values), "Position": s.Position(m.at), "Piles": s.Piles,
			"Thing": s.Thing, "First": s.Players[0],
		}),
	}
	for side, player := range s.Players {
		opening.Sides[side] = task.Say("stones/play.side", task.Args{"Player": player, "First": side == 0})
	}
	return opening, nil
}

// match is a game against the bot, replayed from the student's choices.
type match struct {
	// coach is the match's own, so that a replay makes the same moves.
	*coach
	// endless is set once the game has proved too long to solve.
	endless bool
	values  game.Values
	at      game.Position
	steps   []game.Step
	student int
}

func (s *solution) newMatch(index int, text string) (*match, error) {
	start := s.questions[index].Start
	m := &match{coach: s.coach()}
	numbers, ok := typed{count: len(start.Unknowns)}.numbers(text)
	if !ok || len(numbers) != len(start.Unknowns) {
		var names []string
		for _, unknown := range start.Unknowns {
			names = append(names, unknown.Name)
		}
		return nil, task.Refuse("stones/play.bad-start", task.Args{"Names": names, "Limits": wording.Limits(start)})
	}
	if copy(m.values[:], numbers); !s.Allows(start, m.values) {
		return nil, &task.Refusal{Reason: s.notAStart(start, m.values)}
	}
	m.at = start.At(m.values)
	if _, _, err := m.judge(m.at); err != nil || m.endless {
		return nil, tooLong(start, m.values)
	}
	return m, nil
}

// tryMatch makes sure that the first move leaves most of the allowance to the
// later ones, which are nearer the end of the game and so cost less.
func (s *solution) tryMatch(index int, text string) (*match, error) {
	m, err := s.newMatch(index, text)
	if err != nil {
		return nil, err
	}
	if _, _, err := m.best(); err != nil || m.allowance.Left() < game.HelpWork/2 {
		return nil, tooLong(s.questions[index].Start, m.values)
	}
	return m, nil
}

func tooLong(start game.Start, values game.Values) error {
	return task.Refuse("stones/play.too-long", task.Args{"Where": wording.Assignment(start, values)})
}

// judge solves a position, and gives the depth at which that was done. Only a
// game that cannot be solved to its end is left at the horizon.
func (m *match) judge(p game.Position) (outcome game.Outcome, depth int, err error) {
	near, err := m.search.Outcome(p, horizon)
	if (err == nil && near.Result != game.Open) || m.endless {
		return near, horizon, err
	}
	if outcome, err := m.search.Outcome(p, game.AnyDepth); err == nil {
		return outcome, game.AnyDepth, nil
	}
	m.endless = true
	return near, horizon, err
}

func (m *match) best() (game.Step, bool, error) {
	_, depth, err := m.judge(m.at)
	if err != nil {
		return game.Step{}, false, err
	}
	return m.search.Best(m.at, depth)
}

func (m *match) mover() int { return len(m.steps) % 2 }

func (m *match) make(step game.Step) { m.steps, m.at = append(m.steps, step), step.To }

// choices gives the student's moves. Of too many it keeps an even spread, and the best.
func (m *match) choices() ([]game.Step, error) {
	steps := distinct(m.Steps(m.at))
	if len(steps) <= mostChoices {
		return steps, nil
	}
	best, _, err := m.best()
	kept := make([]game.Step, mostChoices)
	for i := range kept {
		share := steps[i*len(steps)/mostChoices : (i+1)*len(steps)/mostChoices]
		kept[i] = share[max(slices.IndexFunc(share, func(step game.Step) bool { return step.To == best.To }), 0)]
	}
	return kept, err
}

// botMoves makes the bot's move if it is its turn and it has one.
func (m *match) botMoves() error {
	if m.mover() == m.student {
		return nil
	}
	step, found, err := m.best()
	if found && err == nil {
		m.make(step)
	}
	return err
}

// studentMoves makes a move, and reports whether it threw a win away.
func (m *match) studentMoves(step game.Step) (thrown bool, err error) {
	before, _, err := m.judge(m.at)
	if m.make(step); err != nil || before.Result != game.Win {
		return false, err
	}
	after, _, err := m.judge(m.at)
	return after.Result == game.Win || (after.Result == game.Open && !m.endless), err
}

func (s *solution) Play(played task.Match) (task.Board, error) {
	m, err := s.newMatch(played.Question, played.Start)
	if err != nil {
		return task.Board{}, err
	}
	if !played.StudentFirst {
		m.student = 1
	}
	board, err := m.replay(played.Choices)
	if wording.Refusal(err) != nil {
		return task.Board{}, tooLong(s.questions[played.Question].Start, m.values)
	}
	return board, err
}

func (m *match) replay(chosen []int) (task.Board, error) {
	thrownAt := -1
	for turn := 0; ; turn++ {
		if err := m.botMoves(); err != nil {
			return task.Board{}, err
		}
		choices, err := m.choices()
		if turn == mostTurns {
			choices = nil
		}
		switch {
		case err != nil:
			return task.Board{}, err
		case turn == len(chosen) && len(choices) == 0:
			return m.finalBoard(thrownAt), nil
		case turn == len(chosen):
			return m.board(choices), nil
		case chosen[turn] < 0 || chosen[turn] >= len(choices):
			return task.Board{}, task.Refuse("stones/play.no-such-move", nil)
		}
		thrown, err := m.studentMoves(choices[chosen[turn]])
		if err != nil {
			return task.Board{}, err
		}
		if thrown {
			thrownAt = turn
		}
	}
}

func (m *match) history() task.Note {
	skipped := max(len(m.steps)-shownSteps, 0)
	first := m.at
	if len(m.steps) > 0 {
		first = m.steps[0].From
	}
	var turns []task.Note
	for i := skipped; i < len(m.steps); i++ {
		turns = append(turns, task.Say("stones/play.turn", task.Args{"Player": m.Players[i%2], "Step": m.Arrow(m.steps[i])}))
	}
	return task.Say("stones/play.history", task.Args{
		"Student": m.Players[m.student], "Bot": m.Players[1-m.student], "Start": m.Position(first),
		"Skipped": skipped, "Steps": turns,
	})
}

func (m *match) board(choices []game.Step) task.Board {
	board := task.Board{Note: task.Say("stones/play.board", task.Args{
		"History": m.history(), "Position": m.Position(m.at), "Ending": m.WithBound(m.at.Bound).Ending(),
		"Winner": m.Winner(), "Plain": m.LastAlwaysWins(), "Thinned": len(choices) < len(distinct(m.Steps(m.at))),
	})}
	for _, step := range choices {
		args := task.Args{"Step": m.Arrow(step), "Pass": m.Moves[step.Move].Op == game.Pass}
		board.Choices = append(board.Choices, task.Say("stones/play.choice", args))
	}
	return board
}

func (m *match) finalBoard(thrownAt int) task.Board {
	outcome, over := m.Over(m.at)
	stuck := !over && len(m.Steps(m.at)) == 0
	if stuck && m.StuckLoses {
		outcome.Result = game.Loss
	}
	ending := task.Say("stones/play.called-off", task.Args{"Turns": mostTurns})
	if over || stuck {
		ending = sentence(m.result(m.at, m.mover()))
	}
	board := task.Board{StudentWon: outcome.Result != game.Open && (outcome.Result == game.Win) == (m.mover() == m.student)}
	args := task.Args{"Student": m.Players[m.student], "Bot": m.Players[1-m.student]}
	var advice task.Note
	switch {
	case board.StudentWon:
		advice = task.Say("stones/play.won", args)
	case thrownAt >= 0:
		board.CanRetry, board.RetryFrom = true, thrownAt
		step := m.steps[2*thrownAt+m.student]
		args["Turn"], args["From"], args["Sign"], args["To"] = thrownAt+1, m.Position(step.From), m.Sign(step), m.Position(step.To)
		advice = task.Say("stones/play.thrown", args)
	case outcome.Result == game.Open || m.endless:
		advice = task.Say("stones/play.no-win-found", args)
	default:
		advice = task.Say("stones/play.hopeless", args)
	}
	board.Note = task.Say("stones/play.final", task.Args{"History": m.history(), "Ending": ending, "Moral": advice})
	return board
}
