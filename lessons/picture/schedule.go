package picture

import (
	"fmt"
	"strconv"

	"egebot/solvers/task"
)

// schedule draws a bar for each process along an axis of time.
func (c *canvas) schedule(figure task.Schedule) error {
	var length int64
	names := 0.0
	for _, bar := range figure.Bars {
		length, names = max(length, bar.End), max(names, c.width(bar.Cell.Text, titleStyle))
	}
	if length <= 0 {
		return errEmpty
	}
	const rowHeight, gap, axisHeight, overhang = 48, 4, 84, 24
	height := rowHeight * float64(len(figure.Bars))
	if err := c.begin(height+axisHeight, figure.Legend); err != nil {
		return err
	}
	left := margin + names + 16
	room := pictureWidth - margin - overhang - left
	x := func(moment int64) float64 { return left + room*float64(min(max(moment, 0), length))/float64(length) }

	if figure.To > figure.From {
		c.fill(box{x(figure.From), margin, max(x(figure.To)-x(figure.From), 3), height}, lossShades[0])
	}
	widest := c.width(strconv.FormatInt(length, 10), noteStyle)
	for moment, step := int64(0), tickStep(length, room/(widest+30)); moment <= length; moment += step {
		c.fill(box{x(moment), margin, 1, height + 8}, rule)
		c.label(strconv.FormatInt(moment, 10), noteStyle, box{x(moment) - widest, margin + height + 10, 2 * widest, 36})
	}
	c.label(c.say(figure.Axis), noteStyle, box{left, margin + height + 48, room, 36})

	times := style{size: 26, colour: ink}
	for i, bar := range figure.Bars {
		b := box{x(bar.Start), margin + rowHeight*float64(i) + gap, max(x(bar.End)-x(bar.Start), 3), rowHeight - 2*gap}
		c.write(bar.Cell.Text, titleStyle, margin+names-c.width(bar.Cell.Text, titleStyle), b.centreY())
		c.tile(b, bar.Cell)
		// The times stand in the bar if they fit, and else on its roomier side.
		text := fmt.Sprint(bar.Start, "–", bar.End)
		switch width := c.width(text, times); {
		case width+8 <= b.w:
			c.write(text, times, b.centreX()-width/2, b.centreY())
		case b.centreX() < left+room/2:
			c.write(text, times, b.x+b.w+8, b.centreY())
		default:
			c.write(text, times, b.x-width-8, b.centreY())
		}
	}
	return nil
}

// tickStep picks 1, 2 or 5 times a power of ten that gives at most so many ticks.
func tickStep(length int64, ticks float64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, factor := range []int64{1, 2, 5} {
			if step := factor * power; float64(length/step) <= max(ticks, 1) {
				return step
			}
		}
	}
}
