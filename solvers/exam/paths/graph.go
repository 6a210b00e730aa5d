package paths

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const maxEdges = 20_000

// edge has an exact weight, since the whole part of a sum of floats can be one short.
type edge struct {
	from, to int64
	weight   *big.Rat
}

func (e edge) String() string { return fmt.Sprint(e.from, " ", e.to, " ", decimal(e.weight)) }

func decimal(r *big.Rat) string {
	digits, _ := r.FloatPrec()
	return r.FloatString(digits)
}

// graph has its edges in the file's order.
type graph struct {
	edges []edge
	// name is the file's. It is empty if a program cannot simply split the file's lines.
	name string
}

func (g graph) text() string {
	var text strings.Builder
	for _, e := range g.edges {
		text.WriteString(e.String() + "\n")
	}
	return text.String()
}

// Same tells a copy of the graph.
func (g graph) Same(other graph) bool { return g.text() == other.text() }

const vertexCell = `"?(\d{1,9})(?:\.0)?"?[\p{Zs}\t;,|]+`

var (
	edgeRow  = regexp.MustCompile(`^` + vertexCell + vertexCell + `"?(\d{1,12}(?:[.,]\d{1,20})?(?:[Ee][-+]0?[0-5])?)"?[;,|]*$`)
	plainRow = regexp.MustCompile(`^[ \t]*\d+[ \t]+\d+[ \t]+[\d.]+\s*$`)
)

// graphOf takes an edge a line. It passes over blank lines, and over words above the first edge.
func graphOf(lines iter.Seq[string]) (g graph, err error) {
	seen, number := map[ends]bool{}, 0
	for line := range lines {
		number++
		line = strings.TrimSpace(line)
		if strings.Trim(line, ";,") == "" || len(g.edges) == 0 && isTitle(line) {
			continue
		}
		args, fields := task.Args{"Line": number, "Text": exam.Quote(line)}, edgeRow.FindStringSubmatch(line)
		// «3 7,5» has lost a number, though its comma could part two.
		if fields == nil || len(strings.Fields(strings.ReplaceAll(line, ", ", ","))) == 2 {
			return g, task.Refuse("exam/23-graph-read.bad-line", args)
		}
		var e edge
		e.from, _ = strconv.ParseInt(fields[1], 10, 64) // the pattern admits only short numbers
		e.to, _ = strconv.ParseInt(fields[2], 10, 64)
		e.weight, _ = new(big.Rat).SetString(strings.Replace(fields[3], ",", ".", 1))
		switch pair := (ends{e.from, e.to}); {
		case seen[pair]:
			return g, task.Refuse("exam/23-graph-read.repeated", args)
		case len(g.edges) == maxEdges:
			return g, task.Refuse("exam/23-graph-read.too-many", task.Args{"Most": maxEdges})
		default:
			seen[pair], g.edges = true, append(g.edges, e)
		}
	}
	if len(g.edges) == 0 {
		return g, task.Refuse("exam/23-graph-read.no-edges", nil)
	}
	return g, nil
}

// isTitle tells «L M W» and «Задание 23» from an edge with a slip in it.
func isTitle(line string) bool {
	numbers := strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsDigit(r) })
	return line[0] == '#' || len(numbers) < 2 && strings.ContainsFunc(line, unicode.IsLetter) && !unicode.IsDigit(rune(line[0]))
}

// textOf also takes a workbook with one sheet, into which the file was loaded.
func textOf(file task.File) (string, error) {
	text, err := attachment.Plain(file)
	if err == nil || !attachment.IsTable(file) {
		return text, err
	}
	sheets, tableErr := attachment.ReadSheets(file)
	if len(sheets) != 1 {
		return "", cmp.Or(tableErr, err)
	}
	var lines strings.Builder
	for _, row := range sheets[0].Table {
		for _, cell := range row {
			lines.WriteString(cell.Text + "\t")
		}
		lines.WriteByte('\n')
	}
	return lines.String(), nil
}

func searchFile(file task.File) []exam.Found[graph] {
	text, err := textOf(file)
	if err != nil {
		return []exam.Found[graph]{{Err: err}}
	}
	g, err := graphOf(strings.Lines(text))
	isPlain := file.Name != ""
	for line := range strings.Lines(string(file.Data)) {
		isPlain = isPlain && plainRow.MatchString(line)
	}
	if isPlain && !strings.ContainsAny(file.Name, `'\`) {
		g.name = file.Name
	}
	return []exam.Found[graph]{{Data: g, Err: err, Size: 3 * len(g.edges)}}
}

func (g graph) vertices() []int64 {
	var all []int64
	for _, e := range g.edges {
		all = append(all, e.from, e.to)
	}
	return exam.SortedSet(all)
}

// leaving gives each vertex's edges, in the order of their ends.
func leaving(edges []edge) map[int64][]edge {
	out := map[int64][]edge{}
	for _, e := range slices.SortedFunc(slices.Values(edges), func(a, b edge) int { return cmp.Compare(a.to, b.to) }) {
		out[e.from] = append(out[e.from], e)
	}
	return out
}

// ordered lists the vertices so that every edge leads forward. It fails on a cycle.
func (g graph) ordered() (order []int64, ok bool) {
	waiting, out := map[int64]int{}, leaving(g.edges)
	for _, e := range g.edges {
		waiting[e.to]++
	}
	for _, vertex := range slices.Sorted(maps.Keys(out)) {
		if waiting[vertex] == 0 {
			order = append(order, vertex)
		}
	}
	for i := 0; i < len(order); i++ {
		for _, e := range out[order[i]] {
			if waiting[e.to]--; waiting[e.to] == 0 {
				order = append(order, e.to)
			}
		}
	}
	return order, len(order) == len(g.vertices())
}
