package picture

import (
	"image"
	"image/color"

	"egebot/solvers/task"
)

// Wins are blue and losses orange, which colour-blind readers tell apart too.
// Every channel is a multiple of paletteStep, so that indexed keeps them exact.
var (
	paper      = color.RGBA{255, 255, 255, 255}
	ink        = color.RGBA{17, 17, 34, 255}
	faintInk   = color.RGBA{85, 85, 102, 255}
	rule       = color.RGBA{153, 153, 170, 255}
	warning    = color.RGBA{204, 17, 34, 255}
	grey       = color.RGBA{221, 221, 221, 255}
	winShades  = [...]color.RGBA{{204, 238, 255, 255}, {136, 204, 255, 255}, {102, 170, 238, 255}}
	lossShades = [...]color.RGBA{{255, 221, 153, 255}, {255, 170, 85, 255}, {238, 136, 85, 255}}
)

const paletteStep = 17

// fillOf gives a cell's colour: the deeper the level, the darker the shade.
func fillOf(cell task.Cell) color.RGBA {
	shade := min(max(cell.Level, 1), len(winShades)) - 1
	switch cell.Tone {
	case task.Finished:
		return grey
	case task.Win:
		return winShades[shade]
	case task.Loss:
		return lossShades[shade]
	}
	return paper
}

// indexed rounds a picture to 16 levels a channel and gives it a palette, which
// PNG encodes several times faster. A picture of too many colours stays as it is.
func indexed(full *image.RGBA) image.Image {
	const levels, paletteSize = 16, 256
	small := image.NewPaletted(full.Rect, nil)
	var places [levels * levels * levels]uint16 // in the palette, counted from 1
	for i := range small.Pix {
		pixel := full.Pix[4*i : 4*i+3]
		r, g, b := pixel[0]/levels, pixel[1]/levels, pixel[2]/levels
		place := &places[(int(r)*levels+int(g))*levels+int(b)]
		if *place == 0 {
			if len(small.Palette) == paletteSize {
				return full
			}
			small.Palette = append(small.Palette, color.RGBA{r * paletteStep, g * paletteStep, b * paletteStep, 255})
			*place = uint16(len(small.Palette))
		}
		small.Pix[i] = uint8(*place - 1)
	}
	return small
}
