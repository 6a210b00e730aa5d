package picture

import (
	"egebot/lessons"
	"egebot/solvers/task"
)

// Board shows the exam's tasks, a tile each.
type Board struct {
	Tiles  []Tile
	Legend []task.LegendEntry
}

// Tile has a task's number as its cell's text, with its state and its title in words.
type Tile struct {
	Cell         task.Cell
	State, Title task.Note
}

// DrawBoard is Draw for a student's progress, which is no solver's figure.
func DrawBoard(texts *lessons.Store, board Board) ([]byte, error) {
	return paint(texts, func(c *canvas) error { return c.board(board) })
}

func (c *canvas) board(board Board) error {
	const (
		columns    = 3
		gap        = 10
		padding    = 16
		tileHeight = 112
		tileWidth  = float64(innerWidth-(columns-1)*gap) / columns
	)
	numberStyle, wordStyle := style{size: 46, bold: true, colour: ink}, style{size: 34, colour: ink}
	rows := (len(board.Tiles) + columns - 1) / columns
	if rows == 0 {
		return errEmpty
	}
	if err := c.begin(float64(rows*(tileHeight+gap)-gap), board.Legend); err != nil {
		return err
	}
	for i, tile := range board.Tiles {
		b := box{margin + float64(i%columns)*(tileWidth+gap), float64(margin + i/columns*(tileHeight+gap)), tileWidth, tileHeight}
		c.tile(b, tile.Cell)
		c.write(tile.Cell.Text, numberStyle, b.x+padding, b.y+34)
		state, title := c.say(tile.State), c.say(tile.Title)
		stateStyle := c.fitted(state, titleStyle, b.w-3*padding-c.width(tile.Cell.Text, numberStyle))
		c.write(state, stateStyle, b.x+b.w-padding-c.width(state, stateStyle), b.y+36)
		c.write(title, c.fitted(title, wordStyle, b.w-2*padding), b.x+padding, b.y+82)
	}
	return nil
}
