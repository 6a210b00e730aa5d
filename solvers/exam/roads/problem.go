package roads

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// kind is how a measure is made of its roads. The lesson texts pick by its number.
type kind int

const (
	total kind = iota
	// shortest is the length of the shortest path between the ends of its one "road".
	shortest
	longer
	shorter
)

// measure is a length. Its roads are pairs of folded letters.
type measure struct {
	Kind  kind
	Roads []string
}

// clue compares a measure with another, or else with a Number.
type clue struct {
	Left, Right measure
	Relation    *expr.Op
	Number      int64
}

// question asks for a Measure, for the numbers of some Towns, or for all the Letters in the table's order.
type question struct {
	Measure measure
	Towns   []string
	Letters bool
}

// order is that of the numbers in the answer. The lesson texts pick by its number.
type order int

const (
	ascending order = iota + 1
	descending
	asNamed
)

type problem struct {
	*atlas
	question
	order order
	clues []clue
}

func (a *atlas) ends(road string) (from, to int) {
	letters := strings.Split(road, "")
	return a.town(letters[0]), a.town(letters[1])
}

// spelt writes folded letters in the graph's alphabet.
func (a *atlas) spelt(letters string) string {
	if len(a.letters) > 0 && a.letters[0] <= "Z" || strings.ContainsFunc(letters, func(r rune) bool { return r <= 'Z' }) {
		return toLatin.Replace(letters)
	}
	return letters
}

func (a *atlas) allSpelt(names []string) (spelt []string) {
	for _, name := range names {
		spelt = append(spelt, a.spelt(name))
	}
	return spelt
}

// terms gives the length of each of a measure's roads, which is 0 if a wrong matching has no such road.
func (a *atlas) terms(m measure, rows matching) (terms []int64) {
	for _, road := range m.Roads {
		from, to := a.ends(road)
		length := a.table[rows[from]][rows[to]]
		if m.Kind == shortest {
			_, length = a.table.shortest(rows[from], rows[to])
		}
		terms = append(terms, length)
	}
	return terms
}

func (a *atlas) length(m measure, rows matching) (sum int64) {
	terms := a.terms(m, rows)
	switch {
	case slices.Contains(terms, 0):
		return 0
	case m.Kind == longer:
		return slices.Max(terms)
	case m.Kind == shorter:
		return slices.Min(terms)
	}
	for _, term := range terms {
		sum += term
	}
	return sum
}

func (p problem) obeysClues(rows matching) bool {
	return !slices.ContainsFunc(p.clues, func(c clue) bool {
		right := c.Number + p.length(c.Right, rows)
		return !c.Relation.Apply(expr.Int(p.length(c.Left, rows)), expr.Int(right)).IsTrue()
	})
}

func (p problem) answerUnder(rows matching) string {
	var parts []string
	switch {
	case p.Letters:
		for row := range rows {
			parts = append(parts, p.letters[slices.Index(rows, row)])
		}
	case p.Towns != nil:
		var numbers []int
		for _, letter := range p.Towns {
			numbers = append(numbers, rows[p.town(letter)]+1)
		}
		if p.order != asNamed {
			slices.Sort(numbers)
		}
		if p.order == descending {
			slices.Reverse(numbers)
		}
		for _, number := range numbers {
			parts = append(parts, strconv.Itoa(number))
		}
	default:
		return strconv.FormatInt(p.length(p.Measure, rows), 10)
	}
	return strings.Join(parts, "")
}

// Solve answers only if every matching that the clues allow gives the same answer.
func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	w := worked{problem: p, found: p.deduce()}
	w.all, _ = p.matchings() // the reader has refused a graph with too many
	var answers []string
	for _, rows := range w.all {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if p.obeysClues(rows) {
			w.rows, answers = rows, append(answers, p.answerUnder(rows))
		}
	}
	if answers = exam.SortedSet(answers); len(answers) != 1 {
		return nil, task.Refuse("exam/1-read.undecided", task.Args{"Answers": len(answers)})
	}
	return w, nil
}

func (a *atlas) describe(m measure) task.Args {
	args := task.Args{"Kind": int(m.Kind), "Roads": a.allSpelt(m.Roads), "Several": len(m.Roads) > 1, "From": "", "To": ""}
	if len(m.Roads) > 0 {
		ends := strings.Split(a.spelt(m.Roads[0]), "")
		args["From"], args["To"] = ends[0], ends[1]
	}
	return args
}

func (p problem) Restate() []task.Note {
	notes := p.lines()
	for _, c := range p.clues {
		notes = append(notes, task.Say("exam/1-read.clue", task.Args{
			"Left": task.Say("exam/1-read.measure", p.describe(c.Left)), "Relation": slices.Index(relations, c.Relation),
			"Right": task.Say("exam/1-read.measure", p.describe(c.Right)), "HasRight": c.Right.Roads != nil, "Number": c.Number,
		}))
	}
	return notes
}

func (p problem) Asks() task.Note {
	return task.Say("exam/1-read.asks", task.Args{
		"Letters": p.Letters, "Towns": p.allSpelt(p.Towns), "Measure": task.Say("exam/1-read.measure", p.describe(p.Measure)),
		"Ordered": p.order != 0, "Order": task.Say("exam/1-read.order", task.Args{"Order": int(p.order)}),
	})
}

func (p problem) Figure() task.Figure { return p.picture() }

func (p problem) Fingerprint() string {
	var clues []string
	for _, c := range p.clues {
		clues = append(clues, fmt.Sprint(c.Left, c.Relation.Name, c.Right, c.Number))
	}
	return exam.Digest(*p.atlas, clues)
}
