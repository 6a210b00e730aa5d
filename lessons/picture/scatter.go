package picture

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"egebot/solvers/task"
)

var groupColours = [...]color.RGBA{
	{68, 136, 221, 255}, {238, 136, 34, 255}, {34, 170, 119, 255}, {187, 102, 187, 255}, {170, 153, 34, 255}, {119, 119, 136, 255},
}

// scatter draws points on a grid whose axes have one scale, so that distances look true.
func (c *canvas) scatter(figure task.Scatter) error {
	all := slices.Concat(slices.Concat(figure.Groups...), figure.Crossed)
	if len(all) == 0 {
		return errEmpty
	}
	low, high := all[0], all[0]
	for _, p := range all {
		low, high = task.Place{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, task.Place{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	pad := max(0.5, (high.X-low.X)/15, (high.Y-low.Y)/15)
	low, high = task.Place{X: low.X - pad, Y: low.Y - pad}, task.Place{X: high.X + pad, Y: high.Y + pad}
	unit := (innerWidth - scaleWidth) / max(high.X-low.X, high.Y-low.Y)
	view := box{margin + scaleWidth, margin, unit * (high.X - low.X), unit * (high.Y - low.Y)}
	view.x += (innerWidth - scaleWidth - view.w) / 2
	if err := c.begin(view.h+scaleHeight, figure.Legend); err != nil {
		return err
	}
	at := func(p task.Place) (x, y float64) { return view.x + (p.X-low.X)*unit, view.y + (high.Y-p.Y)*unit }
	c.grid(view, low, high, unit)

	dot := min(max(200/math.Sqrt(float64(len(all))), 3), 9)
	for i, group := range figure.Groups {
		for _, p := range group {
			x, y := at(p)
			c.fill(box{x - dot/2, y - dot/2, dot, dot}, groupColours[i%len(groupColours)])
		}
	}
	const arm, ring = 11, 11
	c.SetLineWidth(4)
	for _, p := range figure.Crossed {
		x, y := at(p)
		c.DrawLine(x-arm, y-arm, x+arm, y+arm)
		c.DrawLine(x-arm, y+arm, x+arm, y-arm)
	}
	c.SetColor(warning)
	c.Stroke()
	for i, p := range figure.Centres {
		x, y := at(p)
		c.DrawCircle(x, y, ring)
		c.SetColor(ink)
		c.Stroke()
		tag := box{x + ring + 2, y - ring - 36, 36, 36}
		c.fill(tag, paper)
		c.label(strconv.Itoa(i+1), markStyle, tag)
	}
	return nil
}
