package picture

import "egebot/solvers/task"

// route draws the robot's field under a spreadsheet's headings.
func (c *canvas) route(figure task.Route) error {
	if len(figure.Rows) == 0 || len(figure.Columns) == 0 {
		return errEmpty
	}
	const heading, largest, wall = 44, 110, 7
	side := min(float64((innerWidth-heading)/max(len(figure.Columns), len(figure.Rows)*2/3)), largest)
	if err := c.begin(heading+side*float64(len(figure.Rows)), figure.Legend); err != nil {
		return err
	}
	place := func(s task.Spot) box {
		return box{margin + heading + side*float64(s.Column), margin + heading + side*float64(s.Row), side, side}
	}
	// label keeps a margin round its text, which small cells cannot spare.
	roomy := func(b box) box { return box{b.x - 3, b.y, b.w + 6, b.h} }
	number, name := markStyle, noteStyle
	number.size = min(side*0.6, valueStyle.size)
	name.size = min(number.size, name.size)
	for column, title := range figure.Columns {
		c.label(title, name, roomy(box{place(task.Spot{Column: column}).x, margin, side, heading}))
	}
	for row, title := range figure.Rows {
		c.label(title, name, roomy(box{margin - 4, place(task.Spot{Row: row}).y, heading, side}))
		for column, cell := range figure.Cells[row] {
			b := place(task.Spot{Row: row, Column: column})
			c.fill(b, fillOf(cell))
			c.frame(b, 1, grey)
		}
	}

	// The line keeps the order of the cells plain where the route runs beside itself.
	for _, spot := range figure.Path {
		c.LineTo(place(spot).centreX(), place(spot).centreY())
	}
	c.SetColor(winShades[1])
	c.SetLineWidth(side / 3)
	c.Stroke()
	for row, cells := range figure.Cells {
		for column, cell := range cells {
			number.bold = cell.Tone == task.Win || cell.Tone == task.Loss
			c.label(cell.Text, number, roomy(place(task.Spot{Row: row, Column: column})))
		}
	}

	for _, pair := range figure.Walls {
		b := place(pair[1])
		if pair[0].Row == pair[1].Row {
			c.fill(box{b.x - wall/2, b.y - wall/2, wall, side + wall}, ink)
		} else {
			c.fill(box{b.x - wall/2, b.y - wall/2, side + wall, wall}, ink)
		}
	}
	first := place(task.Spot{})
	c.frame(box{first.x - wall/2, first.y - wall/2, side*float64(len(figure.Columns)) + wall, side*float64(len(figure.Rows)) + wall}, wall/2+1, ink)
	return nil
}
