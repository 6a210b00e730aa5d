package picture

import "egebot/solvers/task"

// tapes draws each string as a row of cells under its title.
func (c *canvas) tapes(figure task.Tapes) error {
	longest := 0
	for _, row := range figure.Rows {
		longest = max(longest, len(row.Cells))
	}
	if longest == 0 {
		return errEmpty
	}
	const titleHeight, cellHeight, markHeight, widestCell = 44, 68, 48, 120
	const rowHeight = titleHeight + cellHeight + markHeight
	if err := c.begin(rowHeight*float64(len(figure.Rows)), figure.Legend); err != nil {
		return err
	}
	width := min(innerWidth/float64(longest), widestCell)
	for i, row := range figure.Rows {
		top := margin + rowHeight*float64(i)
		c.write(c.say(row.Title), titleStyle, margin, top+titleHeight/2)
		for j, cell := range row.Cells {
			b := box{margin + width*float64(j), top + titleHeight, width, cellHeight}
			c.tile(b, cell)
			c.label(cell.Text, valueStyle, b)
			c.label(cell.Mark, markStyle, box{b.x, b.y + b.h, width, markHeight - 8})
		}
	}
	return nil
}
