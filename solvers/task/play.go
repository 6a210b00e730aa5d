package task

// Match is all that is stored of a game against the bot. The bot's own moves
// follow from the student's, so the board is replayed from these.
type Match struct {
	// Question picks the start's form, where that differs by question.
	Question int
	// Start is the unknown's value as typed: "29", or "5 12" for two.
	Start        string
	StudentFirst bool
	// Choices are the student's moves, as indexes into each Board.Choices.
	Choices []int
}

// Board is a match as it stands, with the student to move or the game over.
type Board struct {
	// Note shows the moves so far and the position. At the end it gives the
	// result, and the move that threw the win away.
	Note Note
	// Choices label the student's legal moves. There are none at the end.
	Choices    []Note
	StudentWon bool
	// CanRetry is set if the student threw a win away. Keeping the first
	// RetryFrom choices restores the position just before that move.
	CanRetry  bool
	RetryFrom int
}

// Opening is what the student picks from before a match.
type Opening struct {
	// Note shows the starting position.
	Note Note
	// Start is the value asked for, or one picked for the student.
	Start string
	// Sides label the first and the second player.
	Sides [2]Note
}

// Playable is a Solution of a game. Its errors are refusals.
type Playable interface {
	// Open checks a start. For an empty one it picks, by the seed, a start
	// that makes a good game and does not give an answer away.
	Open(question int, start string, seed uint64) (Opening, error)
	Play(Match) (Board, error)
}
