package student

import (
	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// match is a game against the bot, played in one message that is edited.
type match struct {
	*study
	game  task.Playable
	state storage.Match
}

func (s *study) loadMatch() (*match, error) {
	game, ok := s.solution.(task.Playable)
	if !ok {
		return nil, task.Refuse("student.no-game", nil)
	}
	if err := s.mayReveal(); err != nil {
		return nil, err
	}
	state, err := s.turn.DB.Match(s.turn.Ctx, s.session.ID)
	return &match{study: s, game: game, state: state}, err
}

// onMatch handles a button of the board as it stands, and no earlier one.
func onMatch(action func(*match, dialog.Data) error) func(*study, dialog.Data) error {
	return func(s *study, data dialog.Data) error {
		m, err := s.loadMatch()
		if err != nil {
			return err
		}
		if m.state.Turn == 0 || m.state.Turn != data.Index(2) || m.state.Question != s.session.Question {
			s.turn.Say(task.Say("student.stale-move", nil), dialog.Row{s.button("buttons.play-again", verbPlay)})
			return nil
		}
		return action(m, data)
	}
}

func (s *study) offerMatch(start string) error {
	m, err := s.loadMatch()
	if err != nil {
		return err
	}
	t, question := s.turn, s.session.Question
	opening, err := m.game.Open(question, start, t.Seed())
	if err != nil {
		return err
	}
	m.state = storage.Match{SessionID: s.session.ID, Turn: m.state.Turn, Question: question, Start: opening.Start}
	m.advance()
	s.focusOn(verbQuestion)
	t.Say(opening.Note, dialog.Row{
		t.NoteButton(opening.Sides[0], m.onTurn(verbSide, 1)), t.NoteButton(opening.Sides[1], m.onTurn(verbSide, 0)),
	})
	return nil
}

func (m *match) pickSide(data dialog.Data) error {
	m.state.StudentFirst, m.state.Choices = data.Index(3) == 1, nil
	m.record(m.state.Question, func(r *storage.Result) { r.Helped = true })
	return m.showBoard()
}

func (m *match) move(data dialog.Data) error {
	board, err := m.board()
	choice := data.Index(3)
	if err != nil || choice >= len(board.Choices) {
		return staleOr(err)
	}
	m.turn.Log(storage.EventMove, m.state.Question, m.turn.Plain(board.Choices[choice]), "")
	m.state.Choices = append(m.state.Choices, choice)
	return m.showBoard()
}

func (m *match) retry(dialog.Data) error {
	board, err := m.board()
	if err != nil || !board.CanRetry {
		return staleOr(err)
	}
	m.state.Choices = m.state.Choices[:board.RetryFrom]
	return m.showBoard()
}

func (m *match) board() (task.Board, error) {
	return m.game.Play(task.Match{
		Question: m.state.Question, Start: m.state.Start, StudentFirst: m.state.StudentFirst, Choices: m.state.Choices,
	})
}

func (m *match) showBoard() error {
	board, err := m.board()
	if err != nil {
		return err
	}
	m.advance()
	t := m.turn
	if len(board.Choices) > 0 {
		m.askForMove(board.Note, board.Choices)
		return nil
	}

	ending := "lost"
	if board.StudentWon {
		ending = "won"
	}
	t.Log(storage.EventMatchOver, m.state.Question, t.Plain(board.Note), ending)
	var retry dialog.Row
	if board.CanRetry {
		retry = dialog.Row{t.Button("buttons.retry", m.onTurn(verbRetry))}
	}
	t.Rewrite(board.Note, retry, dialog.Row{m.button("buttons.play-again", verbPlay), m.button("buttons.back-to-task", verbQuestion)})
	return nil
}

func (m *match) askForMove(note task.Note, choices []task.Note) {
	buttons := make([]chat.Button, len(choices))
	for i, choice := range choices {
		buttons[i] = m.turn.NoteButton(choice, m.onTurn(verbMove, int64(i)))
	}
	m.turn.Await(m.onTurn(verbMove))
	m.turn.Rewrite(note, dialog.Grid(buttons, 2)...)
}

// remindOfButtons keeps a number typed in the middle of a match from costing an attempt.
func (s *study) remindOfButtons() error {
	if s.turn.User.Awaiting = ""; !s.solved() {
		return staleOr(nil)
	}
	s.save()
	m, err := s.loadMatch()
	if err != nil {
		return err
	}
	board, err := m.board()
	if err != nil {
		return err
	}
	m.askForMove(task.Say("student.move-by-button", task.Args{"Board": board.Note}), board.Choices)
	return nil
}

// advance stores the match, which makes every button sent so far stale.
func (m *match) advance() {
	m.state.Turn++
	m.turn.Write(storage.SaveMatch(m.state))
}

func (m *match) onTurn(verb string, numbers ...int64) dialog.Data {
	return m.on(m.state.Question, verb, append([]int64{int64(m.state.Turn)}, numbers...)...)
}
