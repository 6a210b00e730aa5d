package speech

// Intent is what a student means by their own words.
type Intent int

// Of two intents in one message, the one listed first wins.
const (
	None Intent = iota

	// Doubt says that the bot is wrong.
	Doubt
	// Why asks about a value: «почему не 21?».
	Why
	Debug
	Define
	// Decline turns help down: «не надо, я сам».
	Decline
	Forget
	// Drop asks to solve a statement without its unread words.
	Drop
	Cancel
	Easier
	Harder
	Lesson
	Hint
	// Method asks for another way to explain, or for a picture.
	Method
	Code
	WholeSolution
	Solution
	ShowAnswer
	Play
	// HandIn ends a mock exam, and Variant asks for one or about the one that is running.
	HandIn
	Variant
	Homework
	Progress
	Review
	Practice
	Similar
	// AnswerForm asks how to write the answer.
	AnswerForm
	Restate
	Help
	Privacy
	// Exam asks about the exam itself.
	Exam
	// Reason asks why, of what was just said: «почему?», «где ошибка?».
	Reason
	Confused
	// Stuck does not know how to go on.
	Stuck
	Back
	Skip
	Next
	// Question names an exam task or a question, and nothing else.
	Question
	// WillAnswer and WillSend announce an answer and a statement.
	WillAnswer
	WillSend
	Answer

	Upset
	Identity
	// OffTopic is about anything but informatics.
	OffTopic
	Thanks
	Bye
	Greeting
	No
	Yes
	Okay

	// wanting is «дай» or «хочу» with no object.
	wanting
	// object is «эту задачу», and supposing «а если» with its value further on.
	object
	supposing
)

// isCourtesy is true of words that ask for nothing, and so may stand beside an answer.
func (i Intent) isCourtesy() bool { return i >= Thanks && i <= Okay }

// isWish is true of what a «не» that was not understood would turn round.
func (i Intent) isWish() bool { return i >= Forget && i <= Similar }

// reveals is true of what gives the answer away.
func (i Intent) reveals() bool { return i >= Code && i <= ShowAnswer }

// fitsStatement is true of intents whose words a statement may use too.
func (i Intent) fitsStatement() bool {
	return i == Why || i == Restate || i == Method || i == Exam || i == Lesson || i == Question || i == OffTopic
}

// isSafe is true if nothing is lost by acting on a guess at it: no answer is
// graded or given away, and no task is closed.
func (i Intent) isSafe() bool {
	switch i {
	case Doubt, Why, Debug, Define, Lesson, Hint, Method, Restate, Homework, Progress, AnswerForm, Help, Privacy, Exam,
		Reason, Confused, Stuck, Question, Upset, Identity, OffTopic, Thanks, Bye, Greeting:
		return true
	}
	return false
}
