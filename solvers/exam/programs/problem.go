// Package programs solves exam task 23: it counts the programs that take an
// executor from one number to another within some limits.
package programs

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// onScreen is the number that a command or a test is applied to.
var onScreen = condition.Own

var describer = condition.Describer{Special: func(_ condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
	return condition.Words{Note: task.Say("exam/23-read.number", task.Args{"Case": int(c)}), Gender: condition.Neuter}, e.Equals(onScreen)
}}

// operation applies Op with By to the number, and then adds Plus. Its Op is Div
// only until it is known what becomes of the remainder.
type operation struct {
	Op   *expr.Op
	By   *expr.Expr
	Plus int64
}

func (o operation) tree() *expr.Expr {
	switch result := o.Op.Of(onScreen, o.By); {
	case o.Plus > 0:
		return expr.Add.Of(result, expr.Num(o.Plus))
	case o.Plus < 0:
		return expr.Sub.Of(result, expr.Num(-o.Plus))
	default:
		return result
	}
}

// command is a branch or two, of which at most one applies to a number.
type command []branch

// branch is an operation that applies If a test holds, or always if that is nil.
type branch struct {
	operation
	If *expr.Expr
}

// divides reports a division that applies only where it leaves no remainder.
func (b branch) divides() bool {
	return (b.Op == expr.Quot || b.Op == expr.Div) && b.If != nil && b.If.Equals(expr.Divisible.Of(onScreen, b.By))
}

func (c command) note() task.Note {
	var actions []task.Note
	for _, b := range c {
		if b.divides() {
			b.Op = expr.Div
		}
		by := describer.Quantity(b.By, condition.Nominative).Note
		actions = append(actions, task.Say("exam/23-read.do-"+b.Op.Name, task.Args{
			"By": by, "Fixed": b.By.IsConst(), "Plus": max(b.Plus, 0), "Minus": max(-b.Plus, 0),
		}))
	}
	if c[0].If == nil {
		return actions[0]
	}
	return task.Say("exam/23-read.if", task.Args{"Test": describer.Condition(c[0].If).Note, "Actions": actions})
}

// unbounded is the High of a limit that has none. Any other bound is below it.
const unbounded = math.MaxInt16

// limit says how many times something may happen in a program. One of its first four fields is set.
type limit struct {
	// Listed and Test pick numbers of the trajectory.
	Listed []int64
	Test   *expr.Expr
	// Cost is the energy that a command takes, by the number that it is applied to.
	Cost *expr.Expr
	// Run is commands in a row, each named by its label, by its operator's name, or by "" for any.
	Run []string
	// Same wants them all alike. Place pins one command, counting from the end if negative.
	// Except wants any command but that one in its place.
	Same, Except bool
	Place        int64
	Low, High    int64
}

func (l limit) String() string {
	if l.Except {
		return fmt.Sprint("not", l.Run, l.Place)
	}
	return fmt.Sprint(l.Listed, l.Test, l.Cost, len(l.Run), l.Run, l.Same, l.Place, l.Low, l.High)
}

func (l limit) note() task.Note {
	args := task.Args{"Low": l.Low, "High": l.High, "Unbounded": l.High == unbounded}
	args = exam.With(task.Args{"Amount": task.Say("exam/23-read.amount", args), "Numbers": l.Listed, "Length": len(l.Run)}, args)
	var names []task.Note
	for _, name := range l.Run {
		names = append(names, task.Say("exam/23-read.named", task.Args{"Name": name, "Operator": len(name) > 1}))
		args["First"], args["Last"], args["HasName"] = names[0], names[len(names)-1], name != ""
	}
	switch {
	case l.Listed != nil:
		return task.Say("exam/23-read.listed", args)
	case l.Test != nil:
		things := describer.Things(condition.Where(condition.Unsaid, l.Test.Replace(onScreen, condition.It)), condition.Genitive)
		return task.Say("exam/23-read.tested", exam.With(args, task.Args{"Things": things.Note}))
	case l.Cost != nil:
		return task.Say("exam/23-read.energy", exam.With(args, task.Args{"Cost": describer.Quantity(l.Cost, condition.Dative).Note}))
	case l.Except:
		return task.Say("exam/23-read.not-placed", exam.With(args, task.Args{"FromEnd": l.Place < 0}))
	case l.Place != 0:
		return task.Say("exam/23-read.placed", exam.With(args, task.Args{"Place": max(l.Place, -l.Place), "FromEnd": l.Place < 0}))
	case len(l.Run) == 1:
		return task.Say("exam/23-read.used", args)
	case l.High > 0 || len(l.Run) > 2 && len(slices.Compact(slices.Clone(l.Run))) > 1:
		return task.Say("exam/23-read.sequence", exam.With(args, task.Args{"Code": strings.Join(l.Run, "")}))
	case l.Run[0] != l.Run[1]:
		return task.Say("exam/23-read.after", args)
	}
	return task.Say("exam/23-read.in-a-row", exam.With(args, task.Args{"Same": l.Same}))
}

// arrival says what a program may do once it has reached the target.
type arrival int

const (
	stops arrival = iota + 1
	mayGoOn
)

type problem struct {
	commands []command
	// labels has a byte for each command.
	labels         string
	start, target  int64
	through, avoid []int64
	limits         []limit
	// arrival is set only where a command may lead back.
	arrival arrival
	// form is what is written of the count, if not the count itself.
	form *expr.Expr
}

// named gives the labels of the commands that a limit's Run calls by a name.
func (p problem) named(name string) (labels string) {
	for i, c := range p.commands {
		if label := p.labels[i : i+1]; name == "" || name == label || len(c) == 1 && name == c[0].Op.Name {
			labels += label
		}
	}
	return labels
}

// pattern is a regular expression, for Go and for Python, that finds a limit's Run in the latest labels.
func (p problem) pattern(l limit) string {
	var run string
	for _, name := range l.Run {
		labels := p.named(name)
		if l.Except {
			labels = "^" + labels
		}
		if len(labels) > 1 {
			labels = "[" + labels + "]"
		}
		run += labels
	}
	switch {
	case l.Same:
		var runs []string
		for _, label := range p.labels {
			runs = append(runs, strings.Repeat(string(label), len(l.Run)))
		}
		return "(" + strings.Join(runs, "|") + ")$"
	case l.Place > 0:
		return "^" + strings.Repeat(".", int(l.Place-1)) + run + "$"
	}
	return run + strings.Repeat(".", int(max(-l.Place-1, 0))) + "$"
}

// memory is how many of the latest commands the limits look at.
func (p problem) memory() (length int) {
	for _, l := range p.limits {
		if len(l.Run) > 1 || l.Place != 0 {
			length = max(length, len(l.Run), int(l.Place+1), int(-l.Place))
		}
	}
	return length
}

// marksStart reports a limit that would count the first number, were that in the trajectory.
func (p problem) marksStart(l limit) bool {
	return slices.Contains(l.Listed, p.start) || l.Test != nil && l.Test.Eval(expr.Given{onScreen.Name: expr.Int(p.start)}).IsTrue()
}

// allLimits has one for each required number too.
func (p problem) allLimits() []limit {
	limits := slices.Clone(p.limits)
	for _, n := range p.through {
		limits = append(limits, limit{Listed: []int64{n}, Low: 1, High: unbounded})
	}
	return limits
}

func (p problem) Restate() []task.Note {
	notes := []task.Note{task.Say("exam/23-read.heading", nil)}
	for i, c := range p.commands {
		notes = append(notes, task.Say("exam/23-read.command", task.Args{"Label": p.labels[i : i+1], "Command": c.note()}))
	}
	return append(notes, p.rules()...)
}

func (p problem) rules() (notes []task.Note) {
	if len(p.through)+len(p.avoid) > 0 {
		notes = append(notes, task.Say("exam/23-read.trajectory", task.Args{"Through": p.through, "Avoid": p.avoid}))
	}
	for _, l := range p.limits {
		notes = append(notes, l.note())
	}
	if slices.ContainsFunc(p.allLimits(), p.marksStart) {
		notes = append(notes, task.Say("exam/23-read.start-outside", nil))
	}
	if p.arrival != 0 {
		notes = append(notes, task.Say("exam/23-read.arrival", task.Args{"Stops": p.arrival == stops}))
	}
	return notes
}

func (p problem) Asks() task.Note {
	return task.Say("exam/23-read.asks", task.Args{"Start": p.start, "Target": p.target, "Form": p.formNote(), "HasForm": p.form != nil})
}

func (p problem) formNote() task.Note {
	if p.form != nil && p.form.Op == expr.Mod {
		return task.Say("exam/23-read.last-digits", task.Args{"Count": len(p.form.Args[1].Math()) - 1})
	}
	return task.Say("exam/23-read.digit-sum", nil)
}

func (p problem) Fingerprint() string {
	var branches []string
	for i, c := range p.commands {
		for _, b := range c {
			branches = append(branches, fmt.Sprint(i, b.tree(), b.If))
		}
	}
	return exam.Digest(branches, p.start, p.target, p.through, p.avoid, p.limits, p.arrival)
}
