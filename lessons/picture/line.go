package picture

import (
	"errors"
	"math"
	"slices"

	"egebot/solvers/task"
)

const (
	lineCellHeight   = 104
	lineCellMinWidth = 92
	lineRowGap       = 18
	// laneHeight is the room for one arrow and its label.
	laneHeight = 46
	// leastScale is how far cells are narrowed to keep a line in one row.
	leastScale = 0.7
)

var arrowLabelStyle = style{size: 28, bold: true, colour: ink}

// numberLine sets the cells in one row or two. Each arrow has a lane of its own:
// over a single row, or between the two, so that it can join any two cells.
func (c *canvas) numberLine(line task.NumberLine) error {
	if len(line.Cells) == 0 {
		return errEmpty
	}
	stray := func(a task.Arrow) bool { return min(a.From, a.To) < 0 || max(a.From, a.To) >= len(line.Cells) }
	if slices.ContainsFunc(line.Arrows, stray) {
		return errors.New("an arrow leaves the number line")
	}
	places, upper := c.layOutCells(line.Cells)
	lanes := box{y: margin, h: float64(len(line.Arrows)) * laneHeight}
	if upper > 0 {
		lanes.y += lineCellHeight
	}
	if upper > 0 || len(line.Arrows) > 0 {
		lanes.h += lineRowGap
	}
	if upper > 0 && len(line.Arrows) > 0 {
		lanes.h += lineRowGap
	}
	for i := upper; i < len(places); i++ {
		places[i].y = lanes.y + lanes.h
	}
	if err := c.begin(lanes.y+lanes.h+lineCellHeight-margin, line.Legend); err != nil {
		return err
	}
	for i, cell := range line.Cells {
		b := places[i]
		c.tile(b, cell)
		c.label(cell.Text, valueStyle, box{b.x, b.y + 10, b.w, 46})
		c.label(cell.Mark, markStyle, box{b.x, b.y + 56, b.w, 38})
	}
	c.arrows(line.Arrows, places, lanes)
	return nil
}

// layOutCells gives the cells' places, and how many are in the upper of two rows.
func (c *canvas) layOutCells(cells []task.Cell) (places []box, upper int) {
	const padding = 28
	var total float64
	for _, cell := range cells {
		width := max(c.width(cell.Text, valueStyle)+padding, lineCellMinWidth)
		places, total = append(places, box{x: total, y: margin, w: width, h: lineCellHeight}), total+width
	}
	var split float64
	if total*leastScale > innerWidth && len(cells) > 1 {
		upper = max(slices.IndexFunc(places, func(b box) bool { return b.centreX() > total/2 }), 1)
		split = places[upper].x
	}
	scale := min(innerWidth/max(split, total-split), 1)
	for i := range places {
		if i >= upper {
			places[i].x -= split
		}
		places[i].x, places[i].w = margin+places[i].x*scale, places[i].w*scale
	}
	return places, upper
}

// connector is an arrow's path: out of one cell, along its lane, and into another.
type connector struct {
	task.Arrow
	fromX, fromY, toX, toY, laneY float64
}

func (c *canvas) arrows(arrows []task.Arrow, places []box, lanes box) {
	// The short ones run next to their cells, inside the long ones.
	length := func(a task.Arrow) int { return max(a.To-a.From, a.From-a.To) }
	arrows = slices.SortedStableFunc(slices.Values(arrows), func(a, b task.Arrow) int { return length(a) - length(b) })
	paths := make([]connector, len(arrows))
	top := lanes.y + (lanes.h-float64(len(arrows))*laneHeight)/2
	if lanes.y == margin {
		top = margin
	}
	above, below := 0, len(arrows)-1
	for i, arrow := range arrows {
		lane := below
		if places[arrow.From].y < lanes.y {
			lane, above = above, above+1
		} else {
			below--
		}
		// An arrow touches the side of a cell that faces the lanes.
		edge := func(cell int) float64 { return max(places[cell].y, lanes.y) }
		paths[i] = connector{
			Arrow: arrow, laneY: top + (float64(lane)+0.5)*laneHeight,
			fromX: port(arrows, places, i, arrow.From), fromY: edge(arrow.From),
			toX: port(arrows, places, i, arrow.To), toY: edge(arrow.To),
		}
		c.connect(paths[i])
	}
	for _, path := range paths {
		c.arrowLabel(path, paths)
	}
}

// port spreads the arrows that touch a cell along its edge, so that those which
// run the same way do not cross.
func port(arrows []task.Arrow, places []box, arrow, cell int) float64 {
	var order []int
	for i, each := range slices.Backward(arrows) {
		if each.From != cell && each.To != cell {
			continue
		}
		if other := each.From + each.To - cell; places[other].centreX() < places[cell].centreX() {
			order = slices.Insert(order, 0, i)
		} else {
			order = append(order, i)
		}
	}
	place := places[cell]
	x := place.x + place.w*float64(slices.Index(order, arrow)+1)/float64(len(order)+1)
	if place.y == margin {
		// Keep clear of an arrow to the cell just below.
		x -= 7
	}
	return x
}

func (c *canvas) connect(path connector) {
	const head, bend = 16, 14
	// These are 1 if the lane lies below the cell, and -1 if above it.
	out, back := math.Copysign(1, path.laneY-path.fromY), math.Copysign(1, path.laneY-path.toY)
	turn := min(max((path.toX-path.fromX)/2, -bend), bend)
	c.SetColor(faintInk)
	if path.Spoils {
		c.SetColor(warning)
		c.SetDash(10, 8)
	}
	c.SetLineWidth(4)
	c.MoveTo(path.fromX, path.fromY)
	c.LineTo(path.fromX, path.laneY-out*bend)
	c.QuadraticTo(path.fromX, path.laneY, path.fromX+turn, path.laneY)
	c.LineTo(path.toX-turn, path.laneY)
	c.QuadraticTo(path.toX, path.laneY, path.toX, path.laneY-back*bend)
	c.LineTo(path.toX, path.toY+back*head)
	c.Stroke()
	c.SetDash()
	c.MoveTo(path.toX, path.toY)
	c.LineTo(path.toX-head*0.6, path.toY+back*head)
	c.LineTo(path.toX+head*0.6, path.toY+back*head)
	c.Fill()
}

// arrowLabel stands on a long arrow or beside a short one, if possible where no
// other arrow crosses the lane.
func (c *canvas) arrowLabel(path connector, all []connector) {
	const padding, clearance = 12, 20
	lettering := arrowLabelStyle
	if path.Spoils {
		lettering.colour = warning
	}
	left, right := min(path.fromX, path.toX), max(path.fromX, path.toX)
	place := box{y: path.laneY - 16, w: c.width(path.Label, lettering) + padding, h: 32}
	choices := []float64{right + padding/2, left - padding/2 - place.w}
	if right-left > place.w+2*clearance {
		choices = append([]float64{(left + right - place.w) / 2, left + clearance, right - clearance - place.w}, choices...)
	}
	choices = slices.DeleteFunc(choices, func(x float64) bool { return x < margin || x+place.w > margin+innerWidth })
	free := slices.IndexFunc(choices, func(x float64) bool {
		return !slices.ContainsFunc(all, func(other connector) bool { return other.crosses(path.laneY, x, x+place.w) })
	})
	if place.x = margin; len(choices) > 0 {
		place.x = choices[max(free, 0)]
	}
	c.fill(place, paper)
	c.write(path.Label, lettering, place.x+padding/2, place.centreY())
}

// crosses reports whether the arrow passes through another's lane between two points.
func (p connector) crosses(laneY, left, right float64) bool {
	passes := func(x, cellY float64) bool {
		return left <= x && x <= right && min(cellY, p.laneY) < laneY && laneY < max(cellY, p.laneY)
	}
	return passes(p.fromX, p.fromY) || passes(p.toX, p.toY)
}
