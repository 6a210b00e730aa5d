package student

import "egebot/bot/speech"

// form is what a message is made of.
type form int

const (
	// words is typed Russian; signs is typed digits or Latin letters, and
	// shortSigns at most two runs of them.
	words form = iota
	signs
	shortSigns
	// document is files with a statement, and dataFiles those with none.
	document
	dataFiles
	program
)

func (f form) isTyped() bool { return f <= shortSigns }

// likeness is how much a message is like an answer to the open question.
type likeness int

const (
	unlike likeness = iota
	// alike can be read as an answer, but as easily as something else.
	alike
	plainAnswer
	rightAnswer
)

// evidence is all that is known of a message when its kind is decided.
type evidence struct {
	form form
	role role
	said speech.Said
	// statement is set if the message is surely worded as a task, or came with
	// a solver's name. readable is set if any of that task was understood.
	statement, readable bool
	// taskLike is set if it has the words or the shape of a task, or is too long for a remark.
	taskLike bool
	// continues is set if it reads on from the statement in hand.
	continues bool
	// wanted is set if the task in hand could take it as its data.
	wanted bool
	answer likeness
	// numbers is set if it is a short reply with integers in it.
	numbers bool
	// twoTasks is set if a solved task is open behind the draft.
	twoTasks bool
	// ended is set if the question that it would answer has ended.
	ended bool
}

// kind is what a message is.
type kind int

const (
	aRemark kind = iota
	aRequest
	aStatement
	anUnclearTask
	aPart
	aRewording
	someData
	aProgram
	anAnswer
	// anUnsureAnswer is not graded until the student says what it answers.
	anUnsureAnswer
	aWarmUpReply
	aMove
)

// classify tells what a message is. The first case that fits decides.
func classify(p phase, e evidence) kind {
	isRequest := e.said.Intent != speech.None && e.said.Intent != speech.Answer
	isWord := e.answer == rightAnswer && e.said.Value == "" && e.said.Task == "" // the answer may be «да»
	switch {
	case isRequest && !e.said.Guessed && !isWord:
		return aRequest
	case e.continues:
		return aPart
	case e.form == program:
		return aProgram
	case e.statement && e.readable:
		return aStatement
	case isRequest && !isWord:
		return aRequest
	case p == retyping && e.form.isTyped():
		return aRewording
	case e.statement:
		return aStatement
	case e.wanted && e.role != output:
		return someData
	case p == warmingUp && e.numbers && e.answer != rightAnswer:
		return aWarmUpReply
	case p == playing && e.numbers:
		return aMove
	case p == answering && e.form != document && e.role != input && e.answer != alike:
		return anAnswer
	case e.answer == unlike && e.taskLike:
		return anUnclearTask
	case e.answer == unlike:
		return aRemark
	case e.answer == alike || e.ended || e.twoTasks:
		return anUnsureAnswer
	}
	return anAnswer
}
