package russian

// Cleaned is a statement without what is not the task.
type Cleaned struct {
	// Text has the offsets of the input, with all that was cut blanked by spaces.
	Text string
	// Number is the task's printed number in the exam, or 0.
	Number int
	// Keys are the printed answers, in order: «28» of «Ответ: 28».
	Keys []string
	// Solution and Attempt are the offsets at which a printed solution and the
	// student's own attempt or guess begin, or -1.
	Solution, Attempt int
}

// Clean cuts off what is not the task.
func Clean(text string) Cleaned {
	return Cleaned{Text: BlankFurniture(text), Solution: -1, Attempt: -1}
}
