package search

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Lesson puts the parts of a search into words.
type Lesson struct {
	Query
	Describer condition.Describer
	// Python names the variables in the program.
	Python expr.Python
	// Lets are the subtrees that the loop's body names, each after those that it needs.
	Lets []expr.Naming
}

// Constant is a value that the test needs, and that is computed before the search.
type Constant struct {
	Expr  *expr.Expr
	Value expr.Value
	// Words describes it in the nominative, and Code is the Python that names it.
	Words task.Note
	Name  string
	Code  string
}

// Constants lists the totals over the given lists, each after those that it needs.
func (l *Lesson) Constants() []Constant {
	var constants []Constant
	python := expr.Python{Names: l.Python.Names, Unsigned: l.Python.Unsigned}
	expr.ListOf.Of(l.Where, l.Keep).Rewrite(func(node *expr.Expr) *expr.Expr {
		if l.isConstant(node) && !slices.ContainsFunc(constants, func(c Constant) bool { return c.Expr.Equals(node) }) {
			name := "m"
			if len(constants) > 0 {
				name += strconv.Itoa(len(constants) + 1)
			}
			constants = append(constants, Constant{
				Expr: node, Value: node.Eval(l.Given), Words: l.Describer.Quantity(node, condition.Nominative).Note,
				Name: name, Code: name + " = " + python.Code(node),
			})
			python.Names = append(slices.Clip(python.Names), expr.Naming{Expr: node, Name: name})
		}
		return node
	})
	return constants
}

// Knowing puts the values of constants into the query, so that a run does not compute them again.
func (q Query) Knowing(constants []Constant) Query {
	for _, c := range slices.Backward(constants) { // the outer ones come last
		q.Where, q.Keep = q.Where.Replace(c.Expr, expr.Const(c.Value)), q.Keep.Replace(c.Expr, expr.Const(c.Value))
	}
	return q
}

func (l *Lesson) isConstant(e *expr.Expr) bool {
	totals := []*expr.Op{expr.Min, expr.Max, expr.MinBy, expr.MaxBy, expr.Sum, expr.Mean, expr.Count, expr.Product}
	free := e.Free()
	return slices.Contains(totals, e.Op) && len(free) > 0 && !slices.ContainsFunc(free, func(name string) bool {
		_, isGiven := l.Given[name]
		return !isGiven
	})
}

// Note gives a constant's value, as a checkpoint.
func (c Constant) Note() task.Note {
	return task.Say("exam/search.constant", task.Args{"Words": c.Words, "Value": Show(c.Value)})
}

// Show prints a value for a student: a fraction as a decimal, a list with commas.
func Show(value expr.Value) string {
	if value.IsList() {
		shown := make([]string, len(value.Items()))
		for i, item := range value.Items() {
			shown[i] = Show(item)
		}
		return strings.Join(shown, ", ")
	}
	if !value.IsDefined() {
		return "—"
	}
	if value.IsWhole() {
		return value.String()
	}
	const shownDigits = 2
	digits, isExact := value.BigRat().FloatPrec()
	text := strings.Replace(value.BigRat().FloatString(shownDigits), ".", ",", 1)
	if !isExact || digits > shownDigits {
		return "≈ " + text
	}
	return strings.TrimRight(text, "0")
}

// Conditions are the parts of the test that must all hold.
func (q Query) Conditions() []*expr.Expr { return expr.And.Split(q.Where) }

// At gives the candidate with a number, counted from 1.
func (q Query) At(place int) Candidate {
	for candidate := range q.Candidates {
		if candidate.Place == place {
			return candidate
		}
	}
	return Candidate{}
}

// NearMiss gives the first candidate that fails only one condition, or else the
// first that fails at all. It has no values if none of the early ones fails.
func (q Query) NearMiss() Candidate {
	const early = 5000
	var tests []*expr.Function
	for _, part := range q.Conditions() {
		if test, err := q.compile(part); err == nil {
			tests = append(tests, test)
		}
	}
	var miss Candidate
	for candidate := range q.Candidates {
		failed := 0
		for _, test := range tests {
			if !test.At(candidate.Values...).IsTrue() {
				failed++
			}
		}
		if failed == 1 || failed > 1 && miss.Place == 0 {
			miss = Candidate{candidate.Place, slices.Clone(candidate.Values)}
		}
		if failed == 1 || candidate.Place > early {
			break
		}
	}
	return miss
}

// Values gives the givens together with a candidate's variables.
func (q Query) Values(candidate Candidate) expr.Given {
	values := expr.Given{Place.Name: expr.Int(int64(candidate.Place))}
	maps.Copy(values, q.Given)
	for i, variable := range q.Vars {
		values[variable.Name] = candidate.Values[i]
	}
	return values
}

// Trial checks a candidate, a line for each condition, with the values that decide it.
func (l *Lesson) Trial(candidate Candidate) []task.Note {
	values := l.Values(candidate)
	var lines []task.Note
	for _, part := range l.Conditions() {
		lines = append(lines, task.Say("exam/search.trial", task.Args{
			"Words": l.Describer.Condition(part).Note, "Holds": part.Eval(values).IsTrue(), "Because": because(part, values),
		}))
	}
	return lines
}

func because(e *expr.Expr, values expr.Given) task.Note {
	const longestList = 12
	if e.Op == expr.Not {
		return because(e.Args[0], values)
	}
	isComparison := expr.Opposite(e.Op) != nil
	var list *expr.Expr
	if e.Op == expr.All {
		list = condition.Where(e.Args[0], e.Body(condition.It))
	} else if isComparison && countsItems(e) {
		list = e.Args[0].Args[0]
	}
	if list != nil {
		if passing := list.Eval(values); passing.IsList() && len(passing.Items()) <= longestList {
			return task.Say("exam/search.passing", task.Args{"Numbers": Show(passing)})
		}
	}
	if e.Op == expr.Divisible && e.Args[1].IsConst() && e.Args[0].IsVar() {
		return task.Say("exam/search.remainder", task.Args{"Rest": Show(expr.Mod.Of(e.Args...).Eval(values))})
	}
	if !isComparison && e.Op != expr.Divisible && e.Op != expr.Prime {
		return task.Note{}
	}
	var sides []string
	for _, side := range e.Args {
		if !side.IsConst() {
			sides = append(sides, Show(side.Eval(values)))
		}
	}
	return task.Say("exam/search.sides", task.Args{"Sides": sides})
}

// Tally says how many candidates pass each condition alone, as checkpoints.
// The noun is what the candidates are called, in the genitive plural.
func (l *Lesson) Tally(noun task.Note) []task.Note {
	var notes []task.Note
	for _, part := range l.Conditions() {
		test, err := l.compile(part)
		if err != nil || len(l.Conditions()) == 1 {
			continue
		}
		count := 0
		for candidate := range l.Candidates {
			if test.At(candidate.Values...).IsTrue() {
				count++
			}
		}
		args := task.Args{"Noun": noun, "Words": l.Describer.Condition(part).Note, "Count": count}
		notes = append(notes, task.Say("exam/search.tally", args))
	}
	return notes
}

// Code is the parts of a pupil's program, for a task's lesson text to put together.
type Code struct {
	// Preamble has the imports and functions, and Constants a line for each.
	Preamble, Constants string
	// Body goes inside the loop, and is indented once. It appends to the list found.
	Body string
	// Report is what to print.
	Report string
}

// Code writes the search in Python.
func (l *Lesson) Code() Code {
	python := expr.Python{Names: slices.Clone(l.Python.Names), Unsigned: l.Python.Unsigned}
	var code Code
	for _, constant := range l.Constants() {
		code.Constants += constant.Name + " = " + python.Code(constant.Expr) + "\n"
		python.Names = append(python.Names, expr.Naming{Expr: constant.Expr, Name: constant.Name})
	}
	// Python stops at the mean of nothing, so the conditions that rule it out come first.
	conditions := l.Conditions()
	slices.SortStableFunc(conditions, func(a, b *expr.Expr) int { return mayFail(a) - mayFail(b) })
	indent := "    "
	lets := slices.Clone(l.Lets)
	// A name is given as late as it can be, so that cheap tests come first.
	letFor := func(e *expr.Expr) {
		lets = slices.DeleteFunc(lets, func(let expr.Naming) bool {
			if e.Has(let.Expr) {
				code.Body += indent + let.Name + " = " + python.Code(let.Expr) + "\n"
				python.Names = append(python.Names, let)
			}
			return e.Has(let.Expr)
		})
	}
	for _, part := range conditions {
		letFor(part)
		code.Body += indent + "if " + python.Code(part) + ":\n"
		indent += "    "
	}
	letFor(l.Keep)
	code.Body += indent + "found.append(" + python.Code(l.Keep) + ")"
	var report []string
	for _, part := range l.Report {
		report = append(report, python.Code(part))
	}
	code.Report, code.Preamble = strings.Join(report, ", "), python.Preamble()
	return code
}

func mayFail(e *expr.Expr) int {
	picksFromSome := func(node *expr.Expr) bool {
		isPartial := slices.Contains([]*expr.Op{expr.Mean, expr.Only, expr.Min, expr.Max, expr.At}, node.Op)
		return isPartial && node.Args[0].Op == expr.Filter && !node.Has(condition.Data)
	}
	if e.Find(picksFromSome) != nil {
		return 1
	}
	return 0
}

// Args gives the parts to a lesson text.
func (c Code) Args() task.Args {
	return task.Args{"Preamble": c.Preamble, "Constants": c.Constants, "Body": c.Body, "Report": c.Report}
}
