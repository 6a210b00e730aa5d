package picture

import (
	"fmt"
	"math"

	"egebot/solvers/task"
)

// roundedRectangle draws the figure to scale, with the parts cut off in orange.
func (c *canvas) roundedRectangle(figure task.RoundedRectangle) error {
	if figure.Width <= 0 || figure.Height <= 0 {
		return errEmpty
	}
	// The sides' room holds labels; a sliver is widened so that it still shows.
	const sideRoom, labelRoom, tallest, thinnest = 160, 56, 620, 6
	scale := min((innerWidth-2*sideRoom)/float64(figure.Width), tallest/float64(figure.Height))
	body := box{y: margin + labelRoom, w: max(scale*float64(figure.Width), thinnest), h: max(scale*float64(figure.Height), thinnest)}
	body.x = (pictureWidth - body.w) / 2
	if err := c.begin(body.h+2*labelRoom, nil); err != nil {
		return err
	}
	c.fill(body, lossShades[1])

	// Each corner lies in these directions from the centre.
	directions := [4][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}
	var squares [4]box
	for i, to := range directions {
		radius := scale * float64(figure.Radii[i])
		x, y := body.centreX()+to[0]*body.w/2, body.centreY()+to[1]*body.h/2
		from := math.Pi + float64(i)*math.Pi/2
		c.DrawArc(x-to[0]*radius, y-to[1]*radius, radius, from, from+math.Pi/2)
		squares[i] = box{min(x, x-to[0]*radius), min(y, y-to[1]*radius), radius, radius}
		c.label(fmt.Sprintf("R%d = %d", i+1, figure.Radii[i]), markStyle,
			box{x + to[0]*(sideRoom/2+20) - sideRoom/2, y + to[1]*labelRoom/2 - labelRoom/2, sideRoom, labelRoom})
	}
	c.ClosePath()
	c.SetColor(winShades[0])
	c.FillPreserve()
	c.SetColor(ink)
	c.SetLineWidth(4)
	c.Stroke()
	for _, square := range squares {
		if square.w > 0 {
			c.frame(square, 2, rule)
		}
	}
	// Beside a narrow figure the corners' labels leave no room for the width's.
	if body.w >= sideRoom {
		c.label(fmt.Sprint("W = ", figure.Width), titleStyle, box{body.x, margin, body.w, labelRoom})
	} else {
		c.label(fmt.Sprint("W = ", figure.Width), titleStyle, box{body.x - sideRoom, body.y, sideRoom, body.h})
	}
	c.label(fmt.Sprint("H = ", figure.Height), titleStyle, box{body.x + body.w, body.y, sideRoom, body.h})
	return nil
}
