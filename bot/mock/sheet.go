package mock

import (
	"slices"
	"strings"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	numbersInRow = 6
	// shownAnswer is how much of an answer a list has room for.
	shownAnswer = 30
)

func brief(given string) string {
	return dialog.Clip(strings.Join(strings.Fields(given), " "), shownAnswer)
}

// neighbour is the number of the task that is so many steps from the one in hand, or 0.
func (s *sitting) neighbour(steps int) int {
	at := slices.IndexFunc(s.Tasks, func(each storage.MockTask) bool { return each.Number == s.Place }) + steps
	if at < 0 || at >= len(s.Tasks) {
		return 0
	}
	return s.Tasks[at].Number
}

// step opens a neighbour, and past either end shows the sheet.
func (s *sitting) step(steps int) error {
	if number := s.neighbour(steps); number != 0 {
		return s.open(number)
	}
	return s.showSheet()
}

// taskRows lead on from the task in hand.
func (s *sitting) taskRows() []dialog.Row {
	t := s.turn
	var moves, rest dialog.Row
	if number := s.neighbour(-1); number != 0 {
		moves = append(moves, t.NoteButton(task.Say("mock.button-back", task.Args{"Number": number}), s.on(verbTask, number)))
	}
	if number := s.neighbour(1); number != 0 {
		moves = append(moves, t.NoteButton(task.Say("mock.button-next", task.Args{"Number": number}), s.on(verbTask, number)))
	} else {
		moves = append(moves, t.Button("mock.button-finish", s.on(verbFinish, 0)))
	}
	if s.task(s.Place).Given != "" {
		rest = append(rest, t.Button("mock.button-clear", s.on(verbClear, s.Place)))
	}
	return []dialog.Row{moves, append(rest, t.Button("mock.button-sheet", s.on(verbSheet, 0)))}
}

// showSheet lists the answers so far, with a button for each task.
func (s *sitting) showSheet() error {
	t := s.turn
	s.moveTo(s.Place)
	var lines []task.Note
	var buttons []chat.Button
	for _, each := range s.Tasks {
		args := task.Args{"Number": each.Number, "Given": brief(each.Given)}
		if each.Given != "" {
			lines = append(lines, task.Say("mock.sheet-line", args))
		}
		buttons = append(buttons, t.NoteButton(task.Say("mock.button-number", args), s.on(verbTask, each.Number)))
	}
	t.Say(task.Say("mock.sheet", task.Args{"Clock": s.clock(), "Tasks": len(s.Tasks), "Lines": lines, "Place": s.Place}),
		append(dialog.Grid(buttons, numbersInRow), dialog.Row{t.Button("mock.button-finish", s.on(verbFinish, 0))})...)
	return nil
}

func (s *sitting) clear(number int) error {
	cleared := s.task(number)
	if cleared == nil || cleared.SessionID == 0 {
		return staleOr(nil)
	}
	s.moveTo(number)
	s.write(cleared, "", task.Verdict{})
	s.turn.Say(task.Say("mock.cleared", task.Args{"Number": number}), s.taskRows()...)
	return nil
}

func (s *sitting) askToHandIn() error {
	t := s.turn
	var blank []int
	for _, each := range s.Tasks {
		if each.Given == "" {
			blank = append(blank, each.Number)
		}
	}
	t.Say(task.Say("mock.ask-hand-in", task.Args{"Blank": blank, "Clock": s.clock()}),
		dialog.Row{t.Button("mock.button-hand-in", s.on(verbHandIn, 0)), t.Button("mock.button-go-on", s.on(verbSheet, 0))},
		dialog.Row{t.Button("mock.button-drop", s.on(verbDrop, 0))})
	return nil
}

// drop asks again unless the sheet is blank, since the button stands beside that for handing in.
func (s *sitting) drop(confirmed bool) error {
	t := s.turn
	if !confirmed && slices.ContainsFunc(s.Tasks, func(each storage.MockTask) bool { return each.Given != "" }) {
		t.Say(task.Say("mock.ask-drop", nil),
			dialog.Row{t.Button("mock.button-yes-drop", s.on(verbDrop, 1)), t.Button("mock.button-go-on", s.on(verbSheet, 0))})
		return nil
	}
	t.Write(storage.DropMock(s.ID)...)
	t.Say(task.Say("mock.dropped", nil))
	return nil
}
