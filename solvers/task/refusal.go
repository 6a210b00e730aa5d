package task

// Span is a stretch of Input.Text, in bytes.
type Span struct{ Start, End int }

// Missing says what a student could send to complete a refused input.
type Missing int

const (
	// MissingNothing means that more input would not help.
	MissingNothing Missing = iota
	// MissingBeginning is a question with no rules: it joins the open task.
	MissingBeginning
	// MissingEnd is a statement that stops short: the next message joins it.
	MissingEnd
	// MissingFile is a statement whose data is still to come. Data typed into
	// the chat then arrives as a file too.
	MissingFile
)

// Offer is a way to complete a statement at the press of a button.
type Offer struct {
	Label Note
	// Text is rendered as plain text and added to the end of the statement.
	Text Note
	// Replaces is set if Text is a whole statement that takes the place of the
	// old one: one of two readings, restated.
	Replaces bool
}

// Refusal is the honest alternative to a guess, in words a student may read.
// Every other error is for the operator.
type Refusal struct {
	// Reason is complete by itself: it quotes any words that it is about.
	Reason Note
	// Understood restates what was read, a note a line, in words that the
	// student can edit and send back as a statement.
	Understood []Note
	// Unread lists the words to retype or drop, in order and not overlapping.
	Unread  []Span
	Missing Missing
	Offers  []Offer
}

func (r *Refusal) Error() string { return "refused: " + r.Reason.Key }

// Refuse makes a refusal that has only a reason.
func Refuse(key string, args Args) *Refusal { return &Refusal{Reason: Say(key, args)} }
