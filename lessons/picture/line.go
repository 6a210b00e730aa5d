package picture

import "egebot/solvers/task"

const (
	lineCellHeight   = 104
	lineCellMinWidth = 92
	lineRowGap       = 18
)

// numberLine sets the cells side by side, and wraps them like words.
func (c *canvas) numberLine(line task.NumberLine) error {
	if len(line.Cells) == 0 {
		return errEmpty
	}
	places := make([]box, len(line.Cells))
	next := box{x: margin, y: margin, h: lineCellHeight}
	for i, cell := range line.Cells {
		const padding = 28
		next.w = max(c.width(cell.Text, valueStyle), c.width(cell.Mark, markStyle)) + padding
		next.w = min(max(next.w, lineCellMinWidth), innerWidth)
		if next.x+next.w > margin+innerWidth {
			next.x, next.y = margin, next.y+lineCellHeight+lineRowGap
		}
		places[i] = next
		next.x += next.w
	}
	if err := c.begin(next.y+lineCellHeight-margin, line.Legend); err != nil {
		return err
	}
	for i, cell := range line.Cells {
		b := places[i]
		c.tile(b, cell)
		c.label(cell.Text, valueStyle, box{b.x, b.y + 10, b.w, 46})
		c.label(cell.Mark, markStyle, box{b.x, b.y + 56, b.w, 38})
	}
	return nil
}
