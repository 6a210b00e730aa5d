package picture

import (
	"image/color"
	"math"
	"strconv"

	"egebot/solvers/task"
)

var figureColours = [...]color.RGBA{{0, 85, 187, 255}, {204, 85, 0, 255}, {0, 119, 68, 255}}

// The scales of a plane take so much room.
const scaleWidth, scaleHeight = 84, 44

// plane draws figures on a lattice, with the scales along the left and the foot.
func (c *canvas) plane(figure task.Plane) error {
	if len(figure.Figures) == 0 {
		return errEmpty
	}
	const widestUnit = 90
	pad := max(1, (figure.High.X-figure.Low.X)/25, (figure.High.Y-figure.Low.Y)/25)
	low := task.Place{X: figure.Low.X - pad, Y: figure.Low.Y - pad}
	high := task.Place{X: figure.High.X + pad, Y: figure.High.Y + pad}
	unit := min((innerWidth-scaleWidth)/(high.X-low.X), innerWidth/(high.Y-low.Y), widestUnit)
	view := box{margin + scaleWidth, margin, unit * (high.X - low.X), unit * (high.Y - low.Y)}
	view.x += (innerWidth - scaleWidth - view.w) / 2
	if err := c.begin(view.h+scaleHeight, figure.Legend); err != nil {
		return err
	}
	at := func(p task.Place) (x, y float64) { return view.x + (p.X-low.X)*unit, view.y + (high.Y-p.Y)*unit }

	// The triangles from one point to each stroke add up to the region.
	for _, stroke := range figure.Region {
		c.MoveTo(at(figure.Region[0].From))
		c.LineTo(at(stroke.From))
		c.LineTo(at(stroke.To))
		c.ClosePath()
	}
	c.SetColor(winShades[0])
	c.Fill()

	c.grid(view, low, high, unit)
	for x := math.Ceil(low.X); figure.Lattice && x <= high.X; x++ {
		for y := math.Ceil(low.Y); y <= high.Y; y++ {
			left, top := at(task.Place{X: x, Y: y})
			c.fill(box{left - 1, top - 1, 3, 3}, rule)
		}
	}

	c.SetLineWidth(4)
	for i, strokes := range figure.Figures {
		for _, stroke := range strokes {
			if stroke, ok := clipped(stroke, low, high); ok {
				c.MoveTo(at(stroke.From))
				c.LineTo(at(stroke.To))
			}
		}
		c.SetColor(figureColours[i%len(figureColours)])
		c.Stroke()
	}
	dots := func(places []task.Place, radius float64, colour color.RGBA) {
		for _, place := range places {
			x, y := at(place)
			c.DrawCircle(x, y, radius)
		}
		c.SetColor(colour)
		c.Fill()
	}
	radius := min(max(unit/5, 4), 10)
	dots(figure.Counted, radius, ink)
	dots(figure.Skipped, radius+1, ink)
	dots(figure.Skipped, radius-1, paper)
	return nil
}

// grid rules a view of the plane, and numbers the lines along its left and its foot.
func (c *canvas) grid(view box, low, high task.Place, unit float64) {
	step := float64(tickStep(int64(max(high.X-low.X, high.Y-low.Y)), max(view.w, view.h)/80))
	for v := math.Ceil(low.X/step) * step; v <= high.X; v += step {
		x := view.x + (v-low.X)*unit
		c.fill(box{x, view.y, 1, view.h}, gridColour(v))
		c.label(strconv.Itoa(int(v)), noteStyle, box{x - 45, view.y + view.h + 4, 90, scaleHeight})
	}
	for v := math.Ceil(low.Y/step) * step; v <= high.Y; v += step {
		y := view.y + (high.Y-v)*unit
		c.fill(box{view.x, y, view.w, 1}, gridColour(v))
		c.label(strconv.Itoa(int(v)), noteStyle, box{view.x - scaleWidth, y - 20, scaleWidth, 40})
	}
}

// gridColour is darker for an axis.
func gridColour(v float64) color.RGBA {
	if v == 0 {
		return faintInk
	}
	return grey
}

// clipped gives the part of a stroke that is in view.
func clipped(s task.Stroke, low, high task.Place) (task.Stroke, bool) {
	enter, leave := 0.0, 1.0
	for _, axis := range [][4]float64{{s.From.X, s.To.X, low.X, high.X}, {s.From.Y, s.To.Y, low.Y, high.Y}} {
		from, way := axis[0], axis[1]-axis[0]
		a, b := (axis[2]-from)/way, (axis[3]-from)/way // infinite for a stroke along the other axis
		enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
	}
	at := func(t float64) task.Place {
		return task.Place{X: s.From.X + t*(s.To.X-s.From.X), Y: s.From.Y + t*(s.To.Y-s.From.Y)}
	}
	return task.Stroke{From: at(enter), To: at(leave)}, enter < leave
}
