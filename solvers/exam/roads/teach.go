package roads

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	findingsInStep = 3
	// shownMatchings is how many ways to place the look-alikes are listed.
	shownMatchings = 4
	// pythonTowns is how many towns Python can permute in a second or two.
	pythonTowns = 9
)

type worked struct {
	problem
	found []finding
	// all are the matchings, and rows is one that the clues allow.
	all  []matching
	rows matching
}

func (w worked) Answer() string { return w.answerUnder(w.rows) }

func (w worked) Form() task.Note {
	return task.Say("exam/1-teach.form", task.Args{"Letters": w.Letters, "Count": len(w.Towns), "Towns": len(w.letters)})
}

// ReadAnswer takes numbers and letters with or without separators.
func (w worked) ReadAnswer(typed string) (string, bool) {
	if w.Letters {
		letters := strings.FieldsFunc(strings.TrimPrefix(fold(typed), "ОТВЕТ"), func(r rune) bool { return strings.ContainsRune(" ,;:.-", r) })
		given := w.spelt(strings.Join(letters, ""))
		return given, len(given) == len(w.Answer()) && strings.Trim(given, w.Answer()) == ""
	}
	numbers := exam.Integers(typed, 0)
	var given string
	for _, number := range numbers {
		given += number.String()
	}
	return given, len(numbers) == 1 || len(numbers) > 1 && len(numbers) == len(w.Towns)
}

func (w worked) Slips() (slips []exam.Slip) {
	add := func(mistake string, why task.Note, p problem, rows matching) {
		slips = append(slips, exam.Slip{Mistake: mistake, Why: why, Answer: func() string {
			return strings.TrimPrefix(p.answerUnder(rows), "0") // 0 stands for a road that the table lacks
		}})
	}
	for other := ascending; other <= asNamed && w.order != 0; other++ {
		mistaken := w.problem
		mistaken.order = other
		add("exam-order", task.Say("exam/1-teach.slip-order", nil), mistaken, w.rows)
	}
	if mistaken := w.problem; len(w.Measure.Roads) == 1 {
		mistaken.Measure.Kind = shortest - w.Measure.Kind
		add("1-direct", task.Say("exam/1-teach.slip-direct", w.describe(w.Measure)), mistaken, w.rows)
	}
	for _, rows := range w.all[:min(len(w.all), 100)] {
		add("1-clue", task.Say("exam/1-teach.slip-clue", nil), w.problem, rows)
	}
	add("1-alphabet", task.Say("exam/1-teach.slip-alphabet", task.Args{"Letters": w.letters[:2]}), w.problem, exam.SortedSet(w.rows))
	for a := range w.letters {
		for b := range a {
			if swapped := slices.Clone(w.rows); w.graph.degree(a) == w.graph.degree(b) {
				swapped[a], swapped[b] = swapped[b], swapped[a]
				why := task.Say("exam/1-teach.slip-degree", task.Args{"Towns": []string{w.letters[b], w.letters[a]}})
				add("1-degree", why, w.problem, swapped)
			}
		}
	}
	return slips
}

// opening is the first finding, unless that is a part of the answer.
func (w worked) opening() []finding {
	if len(w.found) == 0 || slices.Contains(w.Towns, fold(w.letters[w.found[0].town])) {
		return nil
	}
	return w.found[:1]
}

func (w worked) Hints() []task.Hint {
	hints := []task.Hint{{Note: task.Say("exam/1-teach.idea", nil)}, {
		Note:    task.Say("exam/1-teach.hint-degree", nil),
		Expect:  []int64{int64(w.table.degree(0))},
		Because: task.Say("exam/1-teach.because-degree", task.Args{"Degree": w.table.degree(0)}),
	}}
	if first := w.opening(); first != nil {
		args := task.Args{"Town": w.letters[first[0].town], "Around": first[0].reason == byDegreesAround}
		hints = append(hints, task.Hint{
			Note: task.Say("exam/1-teach.hint-first", args), Expect: []int64{int64(first[0].row + 1)}, Because: w.explain(first),
		})
	}
	return append(hints,
		task.Hint{Note: task.Say("exam/1-teach.hint-spread", task.Args{"Symmetric": len(w.all) > 1, "Clues": len(w.clues) > 0})},
		task.Hint{Note: w.conclusion()})
}

// marked draws each town with its degree, or with its row once it is found.
func (w worked) marked(found []finding) task.Graph {
	g := w.picture()
	for town := range g.Vertices {
		g.Vertices[town].Mark = fmt.Sprintf("(%d)", w.graph.degree(town))
	}
	for _, f := range found {
		g.Vertices[f.town].Mark, g.Vertices[f.town].Tone = "№"+strconv.Itoa(f.row+1), task.Win
		g.Table[f.row+1][0] = task.Cell{Text: fmt.Sprint(f.row+1, " ", w.letters[f.town]), Tone: task.Win}
		g.Table[0][f.row+1] = g.Table[f.row+1][0]
	}
	if len(found) < len(w.letters) {
		g.Legend = []task.LegendEntry{{Sample: task.Cell{Mark: "(2)"}, Meaning: task.Say("exam/1-teach.legend", nil)}}
	}
	return g
}

func (w worked) Steps() []task.Step {
	// Where the numbers themselves are asked for, any step may show them.
	showsAnswer, simpler := w.Measure.Roads == nil, task.Say("exam/1-teach.simpler-neighbours", nil)
	steps := []task.Step{
		{Note: task.Say("exam/1-teach.idea", nil), Simpler: task.Say("exam/1-teach.simpler-degree", nil)},
		{
			Note: task.Say("exam/1-teach.degrees", w.degrees()), Figure: w.marked(nil),
			Simpler: task.Say("exam/1-teach.simpler-degree", nil), GivesAnswer: showsAnswer,
		},
	}
	var lines []task.Note
	for i := range w.found {
		if lines = append(lines, w.explain(w.found[:i+1])); len(lines) == findingsInStep || i == len(w.found)-1 {
			note := task.Say("exam/1-teach.findings", task.Args{"Lines": lines})
			steps, lines = append(steps, task.Step{Note: note, Figure: w.marked(w.found[:i+1]), Simpler: simpler, GivesAnswer: showsAnswer}), nil
		}
	}
	if len(w.found) < len(w.letters) {
		steps = append(steps, task.Step{Note: w.lookAlikes(), Simpler: simpler})
	}
	return append(steps, task.Step{Note: w.conclusion(), Figure: w.finalPicture()})
}

// lookAlikes lists the ways to number the towns that were not found.
func (w worked) lookAlikes() task.Note {
	var ways []task.Note
	for _, rows := range w.all[:min(len(w.all), shownMatchings)] {
		var pairs, terms []string
		for town, letter := range w.letters {
			if !slices.ContainsFunc(w.found, func(f finding) bool { return f.town == town }) {
				pairs = append(pairs, fmt.Sprint(letter, " = ", rows[town]+1))
			}
		}
		for _, c := range w.clues {
			terms = slices.Concat(terms, w.equations(c.Left, rows), w.equations(c.Right, rows))
		}
		ways = append(ways, task.Say("exam/1-teach.way", task.Args{"Pairs": pairs, "Terms": terms, "Fits": w.obeysClues(rows)}))
	}
	return task.Say("exam/1-teach.look-alikes", task.Args{"Ways": ways, "Count": len(w.all), "Clues": len(w.clues) > 0,
		"Cut": len(ways) < len(w.all)})
}

// route gives the roads that a measure adds up or compares: for a shortest path, those on it.
func (w worked) route(m measure, rows matching) measure {
	if m.Kind != shortest {
		return m
	}
	from, to := w.ends(m.Roads[0])
	path, _ := w.table.shortest(rows[from], rows[to])
	var route measure
	for i := 1; i < len(path); i++ {
		route.Roads = append(route.Roads, w.letters[slices.Index(rows, path[i-1])]+w.letters[slices.Index(rows, path[i])])
	}
	return route
}

// equations give the length of each road of a measure: «АБ = 7».
func (w worked) equations(m measure, rows matching) (lines []string) {
	m = w.route(m, rows)
	for i, term := range w.terms(m, rows) {
		lines = append(lines, fmt.Sprint(w.spelt(m.Roads[i]), " = ", term))
	}
	return lines
}

func (w worked) conclusion() task.Note {
	var pairs []string
	for town, letter := range w.letters {
		pairs = append(pairs, fmt.Sprint(letter, " = ", w.rows[town]+1))
	}
	return task.Say("exam/1-teach.answer", task.Args{
		"Pairs": pairs, "Symmetric": len(w.all) > 1 && len(w.clues) == 0, "Kind": int(w.Measure.Kind),
		"Letters": w.Letters, "Order": int(w.order),
		"Equations": w.equations(w.Measure, w.rows), "Terms": w.terms(w.route(w.Measure, w.rows), w.rows), "Answer": w.Answer(),
	})
}

func (w worked) finalPicture() task.Graph {
	var all []finding
	for town, row := range w.rows {
		all = append(all, finding{town: town, row: row})
	}
	g := w.marked(all)
	for i, edge := range g.Edges {
		if w.hasLengths() {
			g.Edges[i].Label = cellText(w.table[w.rows[edge.From]][w.rows[edge.To]])
		}
		g.Edges[i].Focus = slices.ContainsFunc(w.route(w.Measure, w.rows).Roads, func(road string) bool {
			from, to := w.ends(road)
			return min(from, to) == edge.From && max(from, to) == edge.To
		})
	}
	for _, letter := range w.Towns {
		g.Vertices[w.town(letter)].Focus = true
	}
	return g
}

func (w worked) Checkpoints() []task.Note {
	if first := w.opening(); first != nil {
		return []task.Note{w.explain(first)}
	}
	return []task.Note{task.Say("exam/1-teach.because-degree", task.Args{"Degree": w.table.degree(0)})}
}

func (worked) Sample() *task.Sample { return nil }

func (w worked) Program() (task.Note, error) {
	if len(w.letters) > pythonTowns {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	var cells, lines []string
	for _, r := range w.table.roads() {
		cells = append(cells, fmt.Sprintf("(%d, %d): %d", r[0]+1, r[1]+1, max(w.table[r[0]][r[1]], 1)))
	}
	for line := range slices.Chunk(cells, 3) {
		lines = append(lines, strings.Join(line, ", "))
	}
	var clues []string
	for _, c := range w.clues {
		right := strconv.FormatInt(c.Number, 10)
		if c.Right.Roads != nil {
			right = w.python(c.Right)
		}
		clues = append(clues, w.python(c.Left)+" "+strings.Fields("< <= == != >= >")[slices.Index(relations, c.Relation)]+" "+right)
	}
	return task.Say("exam/1-teach.program", task.Args{
		"Roads": w.roadNames(), "Table": lines, "All": strings.Join(w.letters, ""), "Clues": clues, "Starred": !w.hasLengths(),
		"Letters": w.Letters, "Towns": strings.Join(w.allSpelt(w.Towns), ""), "Order": int(w.order), "Measure": w.python(w.Measure),
		"Paths": slices.ContainsFunc(w.measures(), func(m measure) bool { return m.Kind == shortest }),
	}), nil
}

func (w worked) python(m measure) string {
	var calls []string
	for _, road := range w.allSpelt(m.Roads) {
		calls = append(calls, "length('"+road+"')")
	}
	switch args := w.describe(m); m.Kind {
	case shortest:
		return fmt.Sprintf("shortest('%s', '%s')", args["From"], args["To"])
	case longer:
		return "max(" + strings.Join(calls, ", ") + ")"
	case shorter:
		return "min(" + strings.Join(calls, ", ") + ")"
	}
	return strings.Join(calls, " + ")
}

func (w worked) ProgramSteps() []task.Step {
	program, _ := w.Program() // the method is offered only if there is one
	return exam.Steps(task.Say("exam/1-teach.program-idea", nil), program, w.conclusion())
}
