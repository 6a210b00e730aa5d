package picture

import (
	"errors"
	"math"
	"slices"

	"egebot/solvers/task"
)

const (
	tableTitleHeight  = 44
	tableRowHeight    = 56
	tableCellMinWidth = 66
	tableBandGap      = 20
)

// positionTable cuts a table that is too wide into bands, one under another.
func (c *canvas) positionTable(table task.PositionTable) error {
	if len(table.Rows) == 0 || len(table.Columns) == 0 {
		return errEmpty
	}
	ragged := func(row []task.Cell) bool { return len(row) != len(table.Columns) }
	if len(table.Cells) != len(table.Rows) || slices.ContainsFunc(table.Cells, ragged) {
		return errors.New("the table's cells do not match its headings")
	}
	headWidth := min(c.headingWidth(table.Rows...), innerWidth/3)
	places, bottom := c.layOutColumns(table, headWidth)
	if err := c.begin(bottom-margin, table.Legend); err != nil {
		return err
	}
	c.write("→ "+c.say(table.ColumnTitle), titleStyle, margin+headWidth, margin+tableTitleHeight*1.4)
	c.write("↓ "+c.say(table.RowTitle), titleStyle, margin, margin+tableTitleHeight*0.4)
	for column, place := range places {
		c.label(table.Columns[column], titleStyle, place)
		for row, heading := range table.Rows {
			place.y += tableRowHeight
			if place.x == margin+headWidth {
				c.label(heading, titleStyle, box{margin, place.y, headWidth, place.h})
			}
			cell := table.Cells[row][column]
			c.tile(place, cell)
			c.label(markOrText(cell), markStyle, place)
		}
	}
	return nil
}

func (c *canvas) headingWidth(headings ...string) float64 {
	const padding = 22
	width := float64(tableCellMinWidth)
	for _, heading := range headings {
		width = max(width, math.Ceil(c.width(heading, titleStyle))+padding)
	}
	return width
}

// layOutColumns gives the place of each column's heading, and the table's foot.
func (c *canvas) layOutColumns(table task.PositionTable, headWidth float64) (places []box, bottom float64) {
	bandHeight := float64(len(table.Rows)+1) * tableRowHeight
	next := box{x: margin + headWidth, y: margin + 2*tableTitleHeight, h: tableRowHeight}
	for _, heading := range table.Columns {
		next.w = min(c.headingWidth(heading), innerWidth-headWidth)
		if next.x+next.w > margin+innerWidth {
			next.x, next.y = margin+headWidth, next.y+bandHeight+tableBandGap
		}
		places = append(places, next)
		next.x += next.w
	}
	return places, next.y + bandHeight
}
