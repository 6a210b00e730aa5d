// Package roads solves exam task 1: it matches the letters of a road graph with
// the numbers of its table. Both come as a picture, so the student types them.
package roads

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/task"
)

const (
	maxTowns = 12
	// maxTries bounds the search for matchings, of which a very symmetric graph has millions.
	maxTries = 200_000
	// starred is the length of a road that the table only marks.
	starred = -1
)

// lengths has a road's length, or 0 where there is none.
type lengths [maxTowns][maxTowns]int64

func (l *lengths) join(a, b int, length int64) { l[a][b], l[b][a] = length, length }

func (l *lengths) neighbours(town int) (found []int) {
	for other, length := range l[town] {
		if length != 0 {
			found = append(found, other)
		}
	}
	return found
}

func (l *lengths) degree(town int) int { return len(l.neighbours(town)) }

// degreesAround lists the degrees of a town's neighbours, in ascending order.
func (l *lengths) degreesAround(town int) (degrees []int) {
	for _, other := range l.neighbours(town) {
		degrees = append(degrees, l.degree(other))
	}
	slices.Sort(degrees)
	return degrees
}

// roads lists each road once.
func (l *lengths) roads() (roads [][2]int) {
	for town := range l {
		for _, other := range l.neighbours(town) {
			if town < other {
				roads = append(roads, [2]int{town, other})
			}
		}
	}
	return roads
}

// shortest gives a shortest path and its length, or nil.
func (l *lengths) shortest(from, to int) (path []int, length int64) {
	var paths [maxTowns][]int
	var distances [maxTowns]int64
	paths[from] = []int{from}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		town := queue[0]
		for _, next := range l.neighbours(town) {
			if distance := distances[town] + l[town][next]; paths[next] == nil || distance < distances[next] {
				paths[next], distances[next] = append(slices.Clone(paths[town]), next), distance
				queue = append(queue, next)
			}
		}
	}
	return paths[to], distances[to]
}

// atlas is a graph and its table. The graph's towns go in the order of their letters, and the table's from 0.
type atlas struct {
	letters      []string
	graph, table lengths
}

// matching gives each town of the graph its row of the table.
type matching []int

// town finds a letter, however it was typed, or gives -1.
func (a *atlas) town(letter string) int {
	return slices.IndexFunc(a.letters, func(each string) bool { return fold(each) == fold(letter) })
}

func (a *atlas) hasLengths() bool {
	return !slices.ContainsFunc(a.table.roads(), func(r [2]int) bool { return a.table[r[0]][r[1]] == starred })
}

// matchings lists the ways to number the towns that keep every road. It fails if there are too many to try.
func (a *atlas) matchings() (found []matching, ok bool) {
	tries := 0
	var extend func(matching)
	extend = func(m matching) {
		town := len(m)
		if tries++; town == len(a.letters) {
			found = append(found, slices.Clone(m))
			return
		}
		for row := range a.letters {
			fits := tries <= maxTries && !slices.Contains(m, row) && a.graph.degree(town) == a.table.degree(row)
			for other, itsRow := range m {
				fits = fits && (a.graph[town][other] != 0) == (a.table[row][itsRow] != 0)
			}
			if fits {
				extend(append(m, row))
			}
		}
	}
	extend(nil)
	return found, tries <= maxTries
}

// roadNames gives the graph as it is typed: «АБ».
func (a *atlas) roadNames() (names []string) {
	for _, r := range a.graph.roads() {
		names = append(names, a.letters[r[0]]+a.letters[r[1]])
	}
	return names
}

// lines give the graph and the table in words, with each road once.
func (a *atlas) lines() (notes []task.Note) {
	if len(a.letters) > 0 {
		notes = append(notes, task.Say("exam/1-read.graph", task.Args{"Roads": a.roadNames()}))
	}
	var roads []string
	for _, r := range a.table.roads() {
		road := fmt.Sprintf("%d–%d", r[0]+1, r[1]+1)
		if length := a.table[r[0]][r[1]]; length != starred {
			road += fmt.Sprintf(" (%d)", length)
		}
		roads = append(roads, road)
	}
	if roads != nil {
		notes = append(notes, task.Say("exam/1-read.table", task.Args{"Roads": roads, "Lengths": a.hasLengths()}))
	}
	return notes
}

// picture draws the graph over the table.
func (a *atlas) picture() task.Graph {
	g := task.Graph{Table: [][]task.Cell{{{Tone: task.Finished}}}}
	for town, letter := range a.letters {
		heading := task.Cell{Text: strconv.Itoa(town + 1), Tone: task.Finished}
		cells := []task.Cell{heading}
		for _, length := range a.table[town][:len(a.letters)] {
			cells = append(cells, task.Cell{Text: cellText(length)})
		}
		cells[town+1].Tone = task.Finished
		g.Vertices, g.Table[0] = append(g.Vertices, task.Cell{Text: letter}), append(g.Table[0], heading)
		g.Table = append(g.Table, cells)
	}
	for _, r := range a.graph.roads() {
		g.Edges = append(g.Edges, task.Edge{From: r[0], To: r[1]})
	}
	return g
}

func cellText(length int64) string {
	switch length {
	case 0:
		return ""
	case starred:
		return "*"
	}
	return strconv.FormatInt(length, 10)
}

// Letters that look alike are one town: Latin B is В, and never Б.
var (
	toRussian = strings.NewReplacer(strings.Split("A А B В C С E Е H Н K К M М O О P Р T Т X Х Y У", " ")...)
	toLatin   = strings.NewReplacer(strings.Split("А A В B С C Е E Н H К K М M О O Р P Т T Х X У Y", " ")...)
)

func fold(letters string) string { return toRussian.Replace(strings.ToUpper(letters)) }

// spell writes folded letters in Latin if that alphabet has them all. It fails if neither has.
func spell(letters string) (string, bool) {
	isLatin := func(r rune) bool { return r <= 'Z' }
	if latin := toLatin.Replace(letters); strings.TrimFunc(latin, isLatin) == "" {
		return latin, true
	}
	return letters, !strings.ContainsFunc(letters, isLatin)
}
