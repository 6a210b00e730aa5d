package picture

import (
	"fmt"
	"image/color"
	"math"

	"egebot/solvers/task"
)

const (
	loopRadius   = 185
	trackCentreX = pictureWidth / 2
	trackCentreY = margin + loopRadius + 20
)

// track draws a figure of eight, not to scale, with an arrow for each car.
func (c *canvas) track(figure task.Track) error {
	const captionHeight, captionTop = 64, trackCentreY + loopRadius + 24
	if err := c.begin(captionTop+captionHeight-margin, nil); err != nil {
		return err
	}
	// At this distance the loops touch two diagonals that cross at a right angle.
	const reach = loopRadius * math.Sqrt2
	c.DrawArc(trackCentreX-reach, trackCentreY, loopRadius, math.Pi/4, 7*math.Pi/4)
	c.DrawArc(trackCentreX+reach, trackCentreY, loopRadius, 3*math.Pi/4, -3*math.Pi/4)
	c.ClosePath()
	c.SetColor(grey)
	c.SetLineWidth(36)
	c.Stroke()
	colours := [2]color.RGBA{winShades[2], lossShades[2]}
	for i, side := range [2]float64{-1, 1} {
		middle := trackCentreX + side*reach
		c.label(fmt.Sprintf("L%d = %d", i+1, figure.Loops[i]), titleStyle, box{middle - 150, trackCentreY - 30, 300, 60})
		c.heading(figure.Headings[i], i+1, colours[i])
		caption := box{middle - 170, captionTop, 340, captionHeight}
		c.fill(caption, colours[i])
		c.label(fmt.Sprintf("V%d = %d", i+1, figure.Speeds[i]), titleStyle, caption)
	}
	c.SetColor(ink)
	c.DrawCircle(trackCentreX, trackCentreY, 10)
	c.Fill()
	return nil
}

// heading draws a car's numbered arrow from the centre of the track.
func (c *canvas) heading(heading task.Heading, car int, colour color.RGBA) {
	const length, head, badge = 190, 52, 26
	angle := (float64(heading-task.UpLeft)*2 - 3) * math.Pi / 4
	along := func(distance, aside float64) (x, y float64) {
		sin, cos := math.Sincos(angle)
		return trackCentreX + distance*cos - aside*sin, trackCentreY + distance*sin + aside*cos
	}
	c.SetColor(colour)
	c.SetLineWidth(14)
	c.MoveTo(along(0, 0))
	c.LineTo(along(length-head, 0))
	c.Stroke()
	c.MoveTo(along(length, 0))
	c.LineTo(along(length-head, head/2))
	c.LineTo(along(length-head, -head/2))
	c.Fill()
	x, y := along((length-head)/2+10, 0)
	c.DrawCircle(x, y, badge)
	c.Fill()
	c.label(fmt.Sprint(car), titleStyle, box{x - badge, y - badge, 2 * badge, 2 * badge})
}
