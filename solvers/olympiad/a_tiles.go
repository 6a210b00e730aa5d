package olympiad

import (
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/task"
)

const (
	terrain    = "X*O"
	emptySpace = '.'
	mapSymbols = terrain + "+=|."
	largestMap = 100
)

func tilesProblem() definition {
	return definition{
		read:      readTiles,
		title:     "another game",
		wording:   [][]string{{"тайл", "плитк", "каркассон"}, {"дорог"}, {"город"}, {"луг"}},
		resembles: func(o outline) bool { return o.framed },
		course:    tilesCourse(),
		unusual:   tilesTest{size: 5, span: 8, tiles: 30}.make,
	}
}

// tile is a square picture without its frame, a string a row. An empty place has none.
type tile []string

// The sides of a tile, clockwise.
const (
	top = iota
	right
	bottom
	left
	sides
)

// cell gives the i-th cell along a side, from the left or from the top.
func (t tile) cell(side, i int) byte {
	last := len(t) - 1
	switch side {
	case top:
		return t[0][i]
	case right:
		return t[i][last]
	case bottom:
		return t[last][i]
	}
	return t[i][0]
}

func (t tile) side(side int) string {
	cells := make([]byte, len(t))
	for i := range cells {
		cells[i] = t.cell(side, i)
	}
	return string(cells)
}

func opposite(side int) int { return (side + 2) % sides }

// turned makes a quarter turn clockwise.
func (t tile) turned() tile {
	rows := make(tile, len(t))
	for i := range rows {
		row := make([]byte, len(t))
		for j := range row {
			row[j] = t[len(t)-1-j][i]
		}
		rows[i] = string(row)
	}
	return rows
}

// turns lists a tile's different pictures; the i-th is i quarter turns away.
func (t tile) turns() []tile {
	all := []tile{t}
	for next := t.turned(); !slices.Equal(next, t); next = next.turned() {
		all = append(all, next)
	}
	return all
}

// place counts the map's rows and columns of tiles from 1, so that the ring
// around it starts at 0.
type place struct{ row, column int }

func (p place) beside(side int) place {
	return [sides]place{{p.row - 1, p.column}, {p.row, p.column + 1}, {p.row + 1, p.column}, {p.row, p.column - 1}}[side]
}

// board is the map of problem A.
type board struct {
	rows, columns int
	tiles         map[place]tile
}

func (b board) inside(p place) bool {
	return p.row >= 1 && p.row <= b.rows && p.column >= 1 && p.column <= b.columns
}

func (b board) neighbours(p place) int {
	count := 0
	for side := range sides {
		if b.tiles[p.beside(side)] != nil {
			count++
		}
	}
	return count
}

// clash finds a side on which a tile put at a place differs from its neighbour.
func (b board) clash(p place, t tile) (side int, found bool) {
	for side := range sides {
		if other := b.tiles[p.beside(side)]; other != nil && t.side(side) != other.side(opposite(side)) {
			return side, true
		}
	}
	return 0, false
}

// frameSymbol is the frame's character at a position, or 0 within a picture.
func frameSymbol(y, x, pitch int) byte {
	switch {
	case y%pitch == 0 && x%pitch == 0:
		return '+'
	case y%pitch == 0:
		return '='
	case x%pitch == 0:
		return '|'
	}
	return 0
}

// framed reports whether a character of the map belongs to some tile or its frame.
func (b board) framed(y, x, pitch int) bool {
	for row := (y + pitch - 1) / pitch; row <= y/pitch+1; row++ {
		for column := (x + pitch - 1) / pitch; column <= x/pitch+1; column++ {
			if b.tiles[place{row, column}] != nil {
				return true
			}
		}
	}
	return false
}

// tilesInput is an input of problem A.
type tilesInput struct {
	hand  tile
	board board
}

func readTiles(s *scanner) instance {
	size := s.named("N", 3, 10)
	hand := readBoard(s, task.Say("olympiad/input.tile-row", nil), size, size, size-1)
	s.newLine()
	height, width := s.named("H", size, largestMap), s.named("W", size, largestMap)
	if (height-1)%(size-1) != 0 || (width-1)%(size-1) != 0 {
		s.fail("olympiad/input.map-size", task.Args{"Height": height, "Width": width, "Pitch": size - 1})
	}
	return tilesInput{hand.tiles[place{1, 1}], readBoard(s, task.Say("olympiad/input.map-row", nil), height, width, size-1)}
}

// readBoard reads a drawing of one or more tiles that repeat every pitch characters.
func readBoard(s *scanner, what task.Note, height, width, pitch int) board {
	rows, lines := make([]string, height), make([]int, height)
	for y := range rows {
		rows[y] = readDrawnRow(s, what, width)
		lines[y] = s.line
	}
	if s.fault != nil {
		return board{}
	}
	b := board{rows: height / pitch, columns: width / pitch, tiles: map[place]tile{}}
	for y := 1; y < height; y += pitch {
		for x := 1; x < width; x += pitch {
			if rows[y][x] == emptySpace {
				continue
			}
			picture := make(tile, pitch-1)
			for i := range picture {
				picture[i] = rows[y+i][x : x+pitch-1]
			}
			b.tiles[place{y/pitch + 1, x/pitch + 1}] = picture
		}
	}
	for y, row := range rows {
		for x := range len(row) {
			if allowed := b.allowed(y, x, pitch); strings.IndexByte(allowed, row[x]) < 0 {
				s.failAt(lines[y], "olympiad/input.misplaced", task.Args{
					"Position": x + 1, "Symbol": row[x : x+1], "Allowed": strings.Split(allowed, ""),
				})
				return board{}
			}
		}
	}
	if len(b.tiles) == 0 {
		s.failAt(lines[0], "olympiad/input.no-tile", nil)
	}
	return b
}

// allowed lists the characters that may stand at a position of a drawing.
func (b board) allowed(y, x, pitch int) string {
	frame, used := frameSymbol(y, x, pitch), b.framed(y, x, pitch)
	switch {
	case frame == 0 && used:
		return terrain
	case frame == 0:
		return string(emptySpace)
	case used:
		return string(frame)
	}
	return string(emptySpace) + string(frame)
}

func readDrawnRow(s *scanner, what task.Note, width int) string {
	s.newLine()
	row := s.word(what)
	symbol, position := firstOutside(row, mapSymbols)
	switch lost := width - len(row); {
	case s.fault != nil:
	case position > 0:
		s.fail("olympiad/input.map-symbol", task.Args{"Symbol": symbol, "Position": position})
	case lost > 0 && lost%2 == 0:
		s.fail("olympiad/input.lost-stars", task.Args{"Length": len(row), "Want": width})
		s.fault.Missing = task.MissingFile
	case lost != 0:
		s.fail("olympiad/input.row-length", task.Args{"Length": len(row), "Want": width})
	}
	return row
}

func (in tilesInput) essence() any { return in }

func (in tilesInput) restate() []task.Note {
	notes := []task.Note{task.Say("olympiad/input.a", task.Args{
		"Size": len(in.hand), "Tiles": len(in.board.tiles), "Rows": in.board.rows, "Columns": in.board.columns,
		"Hand": strings.Join(in.hand, "\n"),
	})}
	for p, t := range in.board.tiles {
		if _, found := in.board.clash(p, t); found {
			return append(notes, task.Say("olympiad/input.a-illegal", nil))
		}
	}
	return notes
}

// opening is an empty place next to a tile, and the turns that fit it.
type opening struct {
	place place
	turns []int
}

type tilesResult struct {
	tilesInput
	turns    []tile
	openings []opening
	moves    int
}

func (in tilesInput) solve() result {
	r := tilesResult{tilesInput: in, turns: in.hand.turns()}
	for row := range in.board.rows + 2 {
		for column := range in.board.columns + 2 {
			open := opening{place: place{row, column}}
			if in.board.tiles[open.place] != nil || in.board.neighbours(open.place) == 0 {
				continue
			}
			for turn, picture := range r.turns {
				if _, found := in.board.clash(open.place, picture); !found {
					open.turns = append(open.turns, turn)
				}
			}
			r.openings = append(r.openings, open)
			r.moves += len(open.turns)
		}
	}
	return r
}

func (r tilesResult) output() string { return strconv.Itoa(r.moves) }

// movesWhere counts the moves that a program would if it saw only some of them.
func (r tilesResult) movesWhere(seen func(p place, turn int) bool) int {
	count := 0
	for _, open := range r.openings {
		for _, turn := range open.turns {
			if seen(open.place, turn) {
				count++
			}
		}
	}
	return count
}

func (r tilesResult) withoutRing() int {
	return r.movesWhere(func(p place, _ int) bool { return r.board.inside(p) })
}

func (r tilesResult) withoutHoles() int {
	return r.movesWhere(func(p place, _ int) bool { return r.board.neighbours(p) < sides })
}

func (r tilesResult) mergedBySides() int {
	outlines := make([]string, len(r.turns))
	for turn, picture := range r.turns {
		for side := range sides {
			outlines[turn] += picture.side(side)
		}
	}
	return r.movesWhere(func(_ place, turn int) bool { return slices.Index(outlines, outlines[turn]) == turn })
}

func (r tilesResult) check(given string) task.Verdict {
	slips := []slip{
		{"olymp-equal-turns", "olympiad/a.slip-equal-turns", r.moves * sides / len(r.turns)},
		{"olymp-sides-only", "olympiad/a.slip-sides-only", r.mergedBySides()},
		{"olymp-no-ring", "olympiad/a.slip-no-ring", r.withoutRing()},
		{"olymp-no-holes", "olympiad/a.slip-no-holes", r.withoutHoles()},
		{"olymp-no-turns", "olympiad/a.slip-no-turns", r.movesWhere(func(_ place, turn int) bool { return turn == 0 })},
	}
	return checkInteger(given, r.moves, slips, func(value int64) task.Verdict {
		return verdict(task.Wrong, "olympiad/a.wrong", task.Args{"TooMany": value > int64(r.moves)})
	})
}
