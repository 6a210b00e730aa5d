package dialog

import (
	"strconv"
	"strings"
)

// Routes is what a part of the bot handles. A handler may return a
// *task.Refusal, which is then the reply; any other error gets an apology.
type Routes struct {
	Commands []Command
	// Presses handle buttons, by the verb of their data.
	Presses map[string]func(*Turn, Data) error
	// Awaited handle the plain message that follows Turn.Await, by its verb. One
	// that reports false leaves the message to be handled as any other.
	Awaited map[string]func(*Turn, Data) (bool, error)
	// Links handle "/start CODE", and report false for a code that is not theirs.
	Links []func(t *Turn, code string) (bool, error)
	// Jobs run about once a minute, on a Turn that has no sender.
	Jobs []func(*Turn) error
}

// Command is a chat command. The "commands" lesson file describes it.
type Command struct {
	Name string
	// Allowed is nil for a command that everyone may use.
	Allowed func(*Turn) (bool, error)
	Run     func(t *Turn, argument string) error
}

// Data is a button's data: a verb and its arguments. It comes back from the
// user, so a handler checks what it names. Old buttons stay pressable for
// ever, so a verb's arguments never change their meaning.
type Data struct {
	Verb string
	Args []string
}

const dataSeparator = ":"

// Do makes a button's data from a verb and numbers.
func Do(verb string, numbers ...int64) Data {
	data := Data{Verb: verb}
	for _, number := range numbers {
		data.Args = append(data.Args, strconv.FormatInt(number, 10))
	}
	return data
}

// With adds a word, which must not hold a colon.
func (d Data) With(word string) Data {
	d.Args = append(d.Args[:len(d.Args):len(d.Args)], word)
	return d
}

// First keeps no more than so many arguments.
func (d Data) First(count int) Data {
	d.Args = d.Args[:min(count, len(d.Args))]
	return d
}

// ParseData is the inverse of String.
func ParseData(text string) Data {
	parts := strings.Split(text, dataSeparator)
	return Data{Verb: parts[0], Args: parts[1:]}
}

func (d Data) String() string {
	return strings.Join(append([]string{d.Verb}, d.Args...), dataSeparator)
}

// Word returns an argument, or "" if there is none.
func (d Data) Word(i int) string {
	if i >= len(d.Args) {
		return ""
	}
	return d.Args[i]
}

// ID returns an argument as a number, or 0 if it is none or is negative.
func (d Data) ID(i int) int64 {
	number, err := strconv.ParseInt(d.Word(i), 10, 64)
	if err != nil {
		return 0
	}
	return max(number, 0)
}

// Index is ID for a step or a page; it is small enough to add to and multiply.
func (d Data) Index(i int) int { return int(min(d.ID(i), 1<<20)) }
