package truthtable

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

type problem struct {
	functions []function
	// letters has a byte for each variable.
	letters string
	// rows have a cell for each column, and then one for each function.
	rows []string
	// counts asks how many orders fit.
	counts bool
	// table is the whole truth table, with its columns in the order of letters. Its rows are called sets.
	table []string
}

type function struct {
	name    string
	formula *expr.Expr
}

func (p problem) names() []string {
	names := make([]string, len(p.functions))
	for i, f := range p.functions {
		names[i] = f.name
	}
	return names
}

func (p problem) tabulated() problem {
	p.table = nil
	for n := range 1 << len(p.letters) {
		set := fmt.Sprintf("%0*b", len(p.letters), n)
		for _, f := range p.functions {
			set += f.formula.Eval(p.given(set)).String()
		}
		p.table = append(p.table, set)
	}
	return p
}

func (p problem) given(set string) expr.Given {
	given := expr.Given{}
	for i, letter := range p.letters {
		given[string(letter)] = expr.Bool(set[i] == '1')
	}
	return given
}

// agrees compares cells that may be blank with those that are not.
func agrees(cells, full string) bool {
	for i := range len(cells) {
		if cells[i] != blank && cells[i] != full[i] {
			return false
		}
	}
	return true
}

// setsWith lists the sets on which the functions have some values.
func (p problem) setsWith(values string) []string {
	return slices.DeleteFunc(slices.Clone(p.table), func(set string) bool { return !agrees(values, set[len(p.letters):]) })
}

// arranged writes a set with its columns in an order.
func (p problem) arranged(set, order string) string {
	cells := []byte(set)
	for column := range len(order) {
		cells[column] = set[strings.IndexByte(p.letters, order[column])]
	}
	return string(cells)
}

// candidates lists, for each row, the sets that it may be under any of some orders.
func (p problem) candidates(orders ...string) [][]int {
	found := make([][]int, len(p.rows))
	for at, set := range p.table {
		for _, order := range orders {
			cells := p.arranged(set, order)
			for i, row := range p.rows {
				if agrees(row, cells) && !slices.Contains(found[i], at) {
					found[i] = append(found[i], at)
				}
			}
		}
	}
	return found
}

// match gives each row a set of its own. If it cannot, it gives some rows that have too few sets among them.
func match(candidates [][]int) (sets, crowded []int) {
	owner := map[int]int{}
	var place func(row int, seen map[int]bool) bool
	place = func(row int, seen map[int]bool) bool {
		crowded = append(crowded, row)
		for _, set := range candidates[row] {
			if seen[set] {
				continue
			}
			seen[set] = true
			if other, taken := owner[set]; !taken || place(other, seen) {
				owner[set] = row
				return true
			}
		}
		return false
	}
	for row := range candidates {
		if len(candidates[row]) == 0 {
			return nil, []int{row}
		}
	}
	for row := range candidates {
		if crowded = nil; !place(row, map[int]bool{}) {
			return nil, slices.Sorted(slices.Values(crowded))
		}
	}
	sets = make([]int, len(candidates))
	for set, row := range owner {
		sets[row] = set
	}
	return sets, nil
}

func permutations(letters string) []string {
	if len(letters) <= 1 {
		return []string{letters}
	}
	var all []string
	for i := range len(letters) {
		for _, rest := range permutations(letters[:i] + letters[i+1:]) {
			all = append(all, letters[i:i+1]+rest)
		}
	}
	return all
}

func (p problem) fits(order string) bool {
	_, crowded := match(p.candidates(order))
	return crowded == nil
}

func (p problem) orders() []string {
	return slices.DeleteFunc(permutations(p.letters), func(order string) bool { return !p.fits(order) })
}

func (p problem) Fingerprint() string { return exam.Digest(p.letters, p.table, p.rows) }

func (p problem) formulaLines() []task.Note {
	notes := make([]task.Note, len(p.functions))
	for i, f := range p.functions {
		notes[i] = task.Say("exam/2-read.formula", task.Args{"Name": f.name, "Formula": formula.Show(f.formula)})
	}
	return notes
}

func (p problem) Restate() []task.Note {
	head := strings.Repeat("?", len(p.letters))
	return append(p.formulaLines(), task.Say("exam/2-read.table", task.Args{
		"Table": p.grid(head, p.rows), "Blanks": strings.ContainsRune(strings.Join(p.rows, ""), blank),
	}))
}

// grid lays rows out under a head, for a pre block.
func (p problem) grid(head string, rows []string) string {
	lines := []string{spaced(head) + "  " + strings.Join(p.names(), " ")}
	for _, row := range rows {
		gap := strings.Repeat(" ", len(p.functions[0].name))
		lines = append(lines, spaced(row[:len(head)])+"  "+strings.Join(strings.Split(row[len(head):], ""), gap))
	}
	return strings.Join(lines, "\n")
}

func (p problem) variables() []string { return strings.Split(p.letters, "") }

func (p problem) Asks() task.Note {
	return task.Say("exam/2-read.asks", task.Args{"Letters": p.variables(), "Counts": p.counts})
}

func (p problem) Solve(context.Context) (exam.Worked, error) {
	w := worked{p, p.orders()}
	if len(w.fitting) == 0 {
		return nil, task.Refuse("exam/2-read.none", nil)
	}
	return w, nil
}

type worked struct {
	problem
	fitting []string
}

func (w worked) Answer() string {
	if w.counts {
		return strconv.Itoa(len(w.fitting))
	}
	return w.fitting[0]
}
