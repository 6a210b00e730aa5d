package olympiad

import (
	"math/rand/v2"
	"strings"
)

func tilesCourse() []testMaker {
	trap := func(shape tilesTest, sprung func(tilesResult) bool) testMaker {
		return sift(readTiles, shape.make, sprung)
	}
	return []testMaker{
		trap(tilesTest{size: 4, span: 1, tiles: 1}, func(r tilesResult) bool { return r.moves > 0 && len(r.turns) == sides }),
		trap(tilesTest{size: 4, span: 3, tiles: 5}, func(r tilesResult) bool { return r.withoutRing() > 0 && r.withoutRing() < r.moves }),
		trap(tilesTest{size: 4, span: 3, tiles: 4}, func(r tilesResult) bool { return r.moves > 0 && len(r.turns) == 2 }),
		trap(tilesTest{size: 6, span: 2, tiles: 3, plain: true}, func(r tilesResult) bool { return r.mergedBySides() != r.moves }),
		trap(tilesTest{size: 5, span: 3, tiles: 8, plain: true}, func(r tilesResult) bool { return r.withoutHoles() != r.moves }),
		trap(tilesTest{size: 3, span: 5, tiles: 12}, func(r tilesResult) bool { return r.moves > 0 }),
		trap(tilesTest{size: 5, span: 2, tiles: 2}, func(r tilesResult) bool { return r.moves == 0 }),
		tilesTest{size: 10, span: 11, tiles: 90, plain: true}.make,
		tilesTest{size: 4, span: 33, tiles: 850}.make,
	}
}

// tilesTest describes a test: tiles of a size, frame included, laid on at most
// span by span places. Plain tiles have meadow all round, and so fit anywhere.
type tilesTest struct {
	size, span, tiles int
	plain             bool
}

func (t tilesTest) make(random *rand.Rand) string {
	b := board{rows: t.span, columns: t.span, tiles: map[place]tile{}}
	// Facing cells are equal, so tiles are windows on one picture, and each
	// shares its outer cells with the next.
	stride := t.size - 3
	landscape := t.landscape(random, t.span*stride+1, stride)
	frontier := []place{{between(random, 1, t.span), between(random, 1, t.span)}}
	for len(b.tiles) < t.tiles {
		i := random.IntN(len(frontier))
		p := frontier[i]
		frontier[i], frontier = frontier[len(frontier)-1], frontier[:len(frontier)-1]
		if !b.inside(p) || b.tiles[p] != nil {
			continue
		}
		for _, row := range landscape[(p.row-1)*stride:][:stride+1] {
			b.tiles[p] = append(b.tiles[p], row[(p.column-1)*stride:][:stride+1])
		}
		for side := range sides {
			frontier = append(frontier, p.beside(side))
		}
	}
	hand := board{rows: 1, columns: 1, tiles: map[place]tile{{1, 1}: t.landscape(random, stride+1, stride)}}
	drawn := b.draw(t.size - 1)
	return line(t.size) + strings.Join(hand.draw(t.size-1), "\n") + "\n" +
		line(len(drawn), len(drawn[0])) + strings.Join(drawn, "\n") + "\n"
}

// landscape is mostly meadow, so that sides often match.
func (t tilesTest) landscape(random *rand.Rand, size, stride int) tile {
	rows := make(tile, size)
	for y := range rows {
		row := make([]byte, size)
		for x := range row {
			row[x] = pick[byte](random, 'O', 'O', 'O', '*', '*', 'X')
			if t.plain && (stride == 0 || y%stride == 0 || x%stride == 0) {
				row[x] = 'O'
			}
		}
		rows[y] = string(row)
	}
	return rows
}

// draw writes a board as the contest does, cropped tight.
func (b board) draw(pitch int) []string {
	first, last := place{b.rows, b.columns}, place{1, 1}
	for p := range b.tiles {
		first = place{min(first.row, p.row), min(first.column, p.column)}
		last = place{max(last.row, p.row), max(last.column, p.column)}
	}
	var rows []string
	for y := (first.row - 1) * pitch; y <= last.row*pitch; y++ {
		var row []byte
		for x := (first.column - 1) * pitch; x <= last.column*pitch; x++ {
			symbol := frameSymbol(y, x, pitch)
			if !b.framed(y, x, pitch) {
				symbol = emptySpace
			} else if symbol == 0 {
				symbol = b.tiles[place{y/pitch + 1, x/pitch + 1}][y%pitch-1][x%pitch-1]
			}
			row = append(row, symbol)
		}
		rows = append(rows, string(row))
	}
	return rows
}
