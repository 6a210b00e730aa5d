package picture

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"

	"egebot/lessons"
	"egebot/solvers/task"
)

const (
	// A phone shows a picture about 1000 pixels wide without scaling it down.
	pictureWidth = 1000
	margin       = 24
	innerWidth   = pictureWidth - 2*margin
	// Telegram takes a photo whose sides sum to 10000 and differ at most 20
	// times, but scales down one with a side over 2560.
	minHeight, maxHeight = 120, 2560
)

var errEmpty = errors.New("the figure is empty")

// box is a rectangle, by its top left corner.
type box struct{ x, y, w, h float64 }

func (b box) centreX() float64 { return b.x + b.w/2 }
func (b box) centreY() float64 { return b.y + b.h/2 }

// canvas is one picture in the making. A drawing measures its texts, calls
// begin with the height that it needs, and then paints, with gg or the helpers here.
type canvas struct {
	*gg.Context
	typesetter
	pixels *image.RGBA
	texts  *lessons.Store
	// fault is the first text that failed to render; Draw reports it.
	fault error
}

func newCanvas(texts *lessons.Store) (*canvas, error) {
	setter, err := newTypesetter()
	return &canvas{typesetter: setter, texts: texts}, err
}

// say puts a note into words. An empty note gives none.
func (c *canvas) say(note task.Note) string {
	if note.Key == "" {
		return ""
	}
	words, err := c.texts.Plain(note)
	if c.fault == nil {
		c.fault = err
	}
	return words
}

// begin makes a blank picture with the legend at its foot. The drawing gets
// innerWidth by height pixels, from (margin, margin).
func (c *canvas) begin(height float64, legend []task.LegendEntry) error {
	rows, legendHeight := c.layOutLegend(legend)
	total := max(int(math.Ceil(height+legendHeight))+2*margin, minHeight)
	if total > maxHeight {
		return fmt.Errorf("the figure needs %d pixels of height, over the limit of %d", total, maxHeight)
	}
	c.pixels = image.NewRGBA(image.Rect(0, 0, pictureWidth, total))
	c.Context = gg.NewContextForRGBA(c.pixels)
	c.fill(box{0, 0, pictureWidth, float64(total)}, paper)
	c.drawLegend(rows, margin+height)
	return nil
}

// fill paints whole pixels, which is much faster than filling a path.
func (c *canvas) fill(b box, colour color.Color) {
	round := func(v float64) int { return int(math.Round(v)) }
	area := image.Rect(round(b.x), round(b.y), round(b.x+b.w), round(b.y+b.h))
	draw.Draw(c.pixels, area, image.NewUniform(colour), image.Point{}, draw.Src)
}

// frame outlines a box along the inside of its edge.
func (c *canvas) frame(b box, thickness float64, colour color.Color) {
	c.fill(box{b.x, b.y, b.w, thickness}, colour)
	c.fill(box{b.x, b.y + b.h - thickness, b.w, thickness}, colour)
	c.fill(box{b.x, b.y, thickness, b.h}, colour)
	c.fill(box{b.x + b.w - thickness, b.y, thickness, b.h}, colour)
}

// tile paints a cell's colour and its frame, a heavy one if it is in focus.
func (c *canvas) tile(b box, cell task.Cell) {
	c.fill(b, fillOf(cell))
	if cell.Struck {
		const inset = 8
		c.SetColor(warning)
		c.SetLineWidth(3)
		c.DrawLine(b.x+inset, b.y+inset, b.x+b.w-inset, b.y+b.h-inset)
		c.DrawLine(b.x+inset, b.y+b.h-inset, b.x+b.w-inset, b.y+inset)
		c.Stroke()
	}
	if cell.Focus {
		c.frame(b, 5, ink)
	} else {
		c.frame(b, 1, rule)
	}
}

// write sets a line of text that starts at x and is centred on y.
func (c *canvas) write(text string, s style, x, y float64) { c.set(c.pixels, text, s, x, y) }

// label centres a line of text in a box, in smaller type if it would not fit.
func (c *canvas) label(text string, s style, b box) {
	const padding = 12
	s = c.fitted(text, s, b.w-padding)
	c.write(text, s, b.centreX()-c.width(text, s)/2, b.centreY())
}
