package sequence

import (
	"reflect"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// maxNodes bounds the rules, and with maxNumbers the work.
const maxNodes = 150

// Solver reads task 17.
type Solver struct{ exam.Number }

// New returns the solver.
func New() Solver { return Solver{17} }

var reader = exam.NewReader(classes, phrases)

type facts struct {
	references, conditions []*node
	report                 report
	width                  exam.Slot[int64]
	// wholes are the constants that are to become the width.
	wholes []*node
	// bare is the test of a «одно из чисел», and bareMeans what the student has said of it.
	bare      *node
	bareMeans exam.Slot[exam.Relation]
	// asked and told hold the words of the question and of the answer's form,
	// so that a different one is a conflict.
	asked, told exam.Slot[string]
	// named holds the phrases that give a figure of the file a letter.
	named []exam.Match
	// headOnly is the start of a question none of whose conditions was read.
	headOnly []exam.Match
}

// Read accounts for every word of a statement, and then reads its file.
func (s Solver) Read(in task.Input) (task.Task, error) {
	r, err := readRules(exam.Statement(in))
	if err != nil {
		return nil, err
	}
	understood := append(r.restate(), r.Asks())
	if len(in.Files) == 0 {
		return nil, &task.Refusal{Reason: task.Say("exam/17-read.no-file", nil), Understood: understood, Missing: task.MissingFile}
	}
	d, source, err := readData(in)
	if err != nil {
		return nil, exam.Understood(err, understood)
	}
	return s.Task(exam.Remarked(problem{r, d}, source.Remarks(in))), nil
}

func readRules(text string) (rules, error) {
	var f facts
	if err := reader.Read(text, nil, &f); err != nil {
		return rules{}, err
	}
	r := rules{width: int(f.width.Value), references: f.references, conditions: f.conditions, report: f.report}
	for _, whole := range f.wholes {
		whole.n = f.width.Value
	}
	if f.bare != nil && f.bareMeans.Filled {
		f.bare.bare, f.bare.relation = false, f.bareMeans.Value
	}
	switch {
	case !f.asked.Filled || len(f.headOnly) > 0:
		return r, exam.NoQuestion(nil)
	case r.size() > maxNodes:
		return r, tooIntricate()
	case !f.told.Filled:
		return r, &task.Refusal{Reason: task.Say("exam/17-read.no-report", nil), Understood: r.restate(), Missing: task.MissingEnd}
	}
	return r, nil
}

func tooIntricate() error {
	return task.Refuse("exam/17-read.too-intricate", task.Args{"Nodes": maxNodes, "References": len(referenceNames)})
}

// noteWidths holds every «пара», «тройка» and «из двух» against the others.
func (f *facts) noteWidths(m exam.Match) {
	for _, part := range m.Parts {
		switch part.Name {
		case "pair":
			f.width.Fill(m, 2)
		case "triple":
			f.width.Fill(m, 3)
		case "quad":
			f.width.Fill(m, 4)
		case "size":
			f.width.Fill(m, part.Int())
		default:
			f.noteWidths(part)
		}
	}
}

// preamble is filler before the question. After it, the same words would be a condition.
func (f *facts) preamble(m exam.Match) {
	if f.asked.Filled || len(f.headOnly) > 0 {
		m.Reject()
	}
}

// define keeps «пусть M — наибольший элемент…» until a condition mentions M.
func (f *facts) define(m exam.Match) {
	if _, again := f.definition(m); again || m.Get("reference").Has("name") {
		m.Reject()
		return
	}
	f.named = append(f.named, m)
}

// definition finds the phrase that defined the letter in a match.
func (f *facts) definition(m exam.Match) (exam.Match, bool) {
	for _, phrase := range f.named {
		if phrase.Get("name").Word() == m.Get("name").Word() {
			return phrase, true
		}
	}
	return exam.Match{}, false
}

func (f *facts) question(m exam.Match) {
	f.asked.Fill(m, m.Raw())
	f.noteWidths(m)
	afterTwo := false
	for _, part := range m.Parts {
		condition := f.condition(part)
		if condition == nil {
			continue
		}
		// «Два числа тройки чётны, а их сумма…» may be the sum of the two.
		if afterTwo && part.Word() == "их" && f.width.Value > 2 {
			part.Reject()
		}
		afterTwo = part.Get("quantity").Get("n").Int() == 2
		f.conditions = append(f.conditions, condition)
	}
	if m.Has("report") {
		f.answerForm(m)
	}
}

// everyWindow reports «всех пар» with no word after it to narrow them down.
func everyWindow(m exam.Match) bool {
	words := m.Tokens()
	for len(words) > 0 && russian.Among(words[len(words)-1].Text, "чисел элементов в последовательности файла файле") {
		words = words[:len(words)-1]
	}
	last := len(words) - 1
	return last > 0 && words[last-1].Is("всех") && slices.Contains([]string{"пар", "троек", "четверок"}, words[last].Text)
}

func (f *facts) answerForm(m exam.Match) {
	said := m.Get("report")
	earlier := f.report
	f.noteWidths(m)
	f.report = report{gathering: extremeOf(said), absolute: said.Has("absolute"), first: m.Has("first")}
	f.report.figure = gather(f.report.gathering, nil)
	if said.Has("figure") {
		if f.report.figure = f.figure(said.Get("figure")); signDoubtful(said.Get("figure")) {
			said.Reject()
		}
	}
	// «Среди всех троек» takes in those that were not counted.
	for _, part := range []exam.Match{said, m.Get("found")} {
		if everyWindow(part) {
			part.Reject()
		}
	}
	if said.Has("total") {
		f.report.gathering = sum
	}
	// The question and the answer's form may say one thing in different words.
	if !reflect.DeepEqual(earlier, f.report) {
		f.told.Fill(m, m.Raw())
	}
}
