package programs

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const (
	maxCommands = 9
	maxNumber   = 1_000_000_000
)

// Solver reads task 23.
type Solver struct{ exam.Reader[facts] }

// New returns the solver.
func New() Solver {
	return Solver{exam.NewSolver(23, sentence, assemble, condition.Rules, condition.OfNumber,
		commandWords, operations, commands, clauseWords, parts, visits, clauses, questionWords, endRules, sentences,
		exam.Retelling(23, sentence))}
}

type facts struct {
	Commands  []labelled
	Described []description
	Guards    []guarded
	// Count is what the heading says. MayBeJoined is set where «и» may part two commands, or join the halves of one.
	Count       int64
	MayBeJoined bool
	// Division is Quot if the remainder is dropped, and Div if there must be none.
	Division        *expr.Op
	Starts, Targets []int64
	Through, Avoid  []int64
	// OfEach has limits on the uses of every command by itself.
	Limits, OfEach []limit
	Arrival        arrival
	Energy         int64
	Cost, Form     *expr.Expr
	Examples       []example

	Asked, EnergyLasts, EnergyEnds, Natural, AllRequired bool
	// StartOutside says that a trajectory does not hold the first number.
	StartOutside bool
}

type ends struct{ from, to int64 }

// labelled has no Command if the list only names it: «сделай нечётное».
type labelled struct {
	Label   string
	Command command
}

// description is the prose about a command. If it leaves the verb out it has only By.
type description struct {
	labelled
	By    *expr.Expr
	Times bool
	Words string
}

// guarded is a command's condition in a sentence of its own.
type guarded struct {
	Label string
	If    *expr.Expr
}

// example is a program, with its trajectory or its result.
type example struct {
	Code    string
	Start   int64
	Numbers []int64
}

// place finds a command by its label or its number, and is -1 if there is none.
func (f facts) place(label string) int {
	if i := slices.IndexFunc(f.Commands, func(c labelled) bool { return c.Label == label }); i >= 0 {
		return i
	}
	return slices.Index(strings.Split("123456789"[:len(f.Commands)], ""), label)
}

// commands checks the list against its heading and the prose, and learns from the prose what the list leaves open.
func (f facts) commands() (list []command, labels string, err error) {
	var written string
	for _, c := range f.Commands {
		list, written = append(list, c.Command), written+c.Label
	}
	count, labels := int64(len(list)), "123456789"
	if strings.HasPrefix(written, "а") {
		labels = "ABCDEFGHI"
	}
	isInOrder := slices.ContainsFunc([]string{"123456789", "авсdе", "абвгде"}, func(all string) bool { return strings.HasPrefix(all, written) })
	// A heading that counts too few labelled commands is a common slip, and does no harm.
	if f.Count > count || f.Count != count && (!isInOrder || f.MayBeJoined || written == "" && f.Count > 0) {
		return nil, "", task.Refuse("exam/23-read.lost-command", nil)
	}
	var verb *expr.Op
	for _, d := range f.Described {
		i, said := f.place(d.Label), d.Command
		if said == nil && verb != nil {
			if d.Times {
				verb = cmp.Or(map[*expr.Op]*expr.Op{expr.Add: expr.Mul, expr.Sub: expr.Div}[verb], verb)
			}
			said = command{{operation: operation{Op: verb, By: d.By}}}
		}
		if i < 0 || said == nil {
			return nil, "", task.Refuse("exam/23-read.lost-command", nil)
		}
		switch verb = said[0].Op; {
		case list[i] == nil || isVaguer(list[i], said):
			list[i] = said
		case !isVaguer(said, list[i]):
			return nil, "", task.Refuse("exam/23-read.command-differs", task.Args{"Command": list[i].note(), "Described": exam.Quote(d.Words)})
		}
	}
	if slices.ContainsFunc(list, func(c command) bool { return c == nil }) {
		return nil, "", task.Refuse("exam/23-read.lost-command", nil)
	}
	for _, g := range f.Guards {
		i := f.place(g.Label)
		if i < 0 || len(list[i]) > 1 || list[i][0].If != nil && !list[i][0].If.Equals(g.If) {
			return nil, "", grammar.ErrNoSense
		}
		list[i] = command{{list[i][0].operation, g.If}}
	}
	return list, labels[:count], nil
}

// isVaguer reports that a is b, or b with nothing said of the remainder.
func isVaguer(a, b command) bool {
	isOpen := len(a) == 1 && len(b) == 1 && a[0].Op == expr.Div && a[0].If == nil
	return reflect.DeepEqual(a, b) || isOpen && a[0].By.Equals(b[0].By) && (b[0].Op == expr.Quot || b[0].divides())
}

// dividing settles each division that is still open: Div makes it apply only where there is no remainder.
func (p problem) dividing(op *expr.Op) problem {
	p.commands = slices.Clone(p.commands)
	for i := range p.commands {
		p.commands[i] = slices.Clone(p.commands[i])
		for j, b := range p.commands[i] {
			if b.Op == expr.Div && op == expr.Div && !b.divides() {
				p.commands[i][j].If = expr.And.Join(b.If, expr.Divisible.Of(onScreen, b.By))
			}
			if b.Op == expr.Div {
				p.commands[i][j].Op = expr.Quot
			}
		}
	}
	return p
}

// listedInProse gives the commands of a statement that only describes them: «первая прибавляет 1, вторая…».
func (f facts) listedInProse() []labelled {
	var commands []labelled
	for i, d := range f.Described {
		if d.Command == nil || d.Label != strconv.Itoa(i+1) {
			return nil
		}
		commands = append(commands, d.labelled)
	}
	if len(commands) < 2 || f.Count != 0 && f.Count != int64(len(commands)) {
		return nil // the list may have been lost in copying
	}
	return commands
}

func assemble(f facts) (exam.Problem, error) {
	if len(f.Commands) == 0 {
		f.Commands = f.listedInProse()
	}
	if len(f.Commands) == 0 || len(f.Commands) > maxCommands {
		return nil, task.Refuse("exam/23-read.no-commands", task.Args{"Most": maxCommands})
	}
	p := problem{through: exam.SortedSet(f.Through), avoid: exam.SortedSet(f.Avoid), arrival: f.Arrival, form: f.Form}
	var err error
	if p.commands, p.labels, err = f.commands(); err != nil {
		return nil, err
	}
	if len(f.Starts) == 0 || len(f.Targets) == 0 || !f.Asked {
		return nil, exam.NoQuestion(p.Restate())
	}
	p.start, p.target = f.Starts[0], f.Targets[0]
	if p.limits, err = f.limits(p); err != nil {
		return nil, err
	}
	if err := p.check(f); err != nil {
		return nil, exam.Understood(err, append(p.Restate(), p.Asks()))
	}
	var senses []exam.Problem
	for _, op := range []*expr.Op{expr.Quot, expr.Div} {
		if sense := p.dividing(op); cmp.Or(f.Division, op) == op && !slices.ContainsFunc(f.Examples, sense.contradicts) {
			senses = append(senses, sense.arrivals(f.Natural)...)
		}
	}
	if len(senses) == 0 {
		return nil, task.Refuse("exam/23-read.example-differs", nil)
	}
	return exam.Either(senses...), nil
}

// limits calls commands by their labels in the problem.
func (f facts) limits(p problem) (limits []limit, err error) {
	for _, l := range f.Limits {
		l.Run = slices.Clone(l.Run)
		for i, name := range l.Run {
			if place := f.place(name); name != "" && place >= 0 {
				l.Run[i] = p.labels[place : place+1]
			} else if name != "" && (len(name) < 3 || p.dividing(expr.Quot).named(name) == "") {
				return nil, task.Refuse("exam/23-read.lost-command", nil)
			}
		}
		limits = append(limits, l)
	}
	for _, l := range f.OfEach {
		for _, label := range strings.Split(p.labels, "") {
			limits = append(limits, limit{Run: []string{label}, Low: l.Low, High: l.High})
		}
	}
	if hasEnergy := f.Energy > 0; hasEnergy != (f.Cost != nil) || hasEnergy != f.EnergyLasts || f.Energy >= unbounded {
		return nil, grammar.ErrNoSense
	} else if hasEnergy {
		limits = append(limits, limit{Cost: f.Cost, Low: map[bool]int64{true: f.Energy}[f.EnergyEnds], High: f.Energy})
	}
	return limits, nil
}

func (p problem) check(f facts) error {
	// «Команда сложения» may or may not take in a command that adds only sometimes, or after multiplying.
	isMixed := slices.ContainsFunc(p.commands, func(c command) bool { return len(c) > 1 || c[0].Plus != 0 })
	namesOperator := func(l limit) bool { return slices.ContainsFunc(l.Run, func(name string) bool { return len(name) > 1 }) }
	switch {
	case len(f.Starts) > 1 || len(f.Targets) > 1:
		return task.Refuse("exam/23-read.two-questions", nil)
	case f.AllRequired && len(p.through) < 2, f.Natural && min(p.start, p.target) < 1, isMixed && slices.ContainsFunc(p.limits, namesOperator):
		return grammar.ErrNoSense
	case len(p.allLimits()) >= maxLimits || max(p.start, p.target, -p.start, -p.target) > maxNumber:
		return task.Refuse("exam/23-read.too-many", task.Args{"Limits": maxLimits - 1, "Number": maxNumber})
	case p.start == p.target || slices.Contains(slices.Concat(p.avoid, p.through), p.start),
		slices.ContainsFunc(p.limits, p.marksStart) && !f.StartOutside:
		return task.Refuse("exam/23-read.start-marked", task.Args{"Start": p.start})
	}
	return nil
}

// arrivals gives both senses where a program could pass the target and return, and the statement does not
// say whether it may. With its length given it plainly may.
func (p problem) arrivals(natural bool) []exam.Problem {
	direction, edge := p.horizon()
	if natural && direction >= 0 && (edge != p.target || direction == 0) {
		p.limits = append(slices.Clone(p.limits), limit{Test: expr.Le.Of(onScreen, expr.Num(0))})
	}
	hasLength := slices.ContainsFunc(p.limits, func(l limit) bool { return slices.Equal(l.Run, []string{""}) && l.Low == l.High })
	if p.arrival != 0 || hasLength || direction != 0 && edge == p.target {
		return []exam.Problem{p}
	}
	other := p
	p.arrival, other.arrival = stops, mayGoOn
	return []exam.Problem{p, other}
}

// contradicts runs an example. One whose commands are not the task's own, as in a stock sentence, shows nothing.
func (p problem) contradicts(e example) bool {
	code := strings.NewReplacer("А", "A", "Б", "B", "В", "B", "С", "C").Replace(e.Code)
	if strings.Trim(code, p.labels) != "" || strings.Contains(e.Code, "Б") {
		return false
	}
	free := problem{commands: p.commands, labels: p.labels}.walker()
	free.direction = 0
	at, trajectory := state{number: e.Start}, []int64{}
	for _, label := range strings.Split(code, "") {
		steps := free.steps(at)
		i := slices.IndexFunc(steps, func(s step) bool { return s.label == label })
		if i < 0 {
			return true
		}
		at, trajectory = steps[i].to, append(trajectory, steps[i].to.number)
	}
	return !slices.Equal(e.Numbers, trajectory) && !slices.Equal(e.Numbers, []int64{at.number})
}
