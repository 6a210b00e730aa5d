package attachment

import (
	"image"

	"golang.org/x/image/draw"
)

// prepare gives a picture in shades of grey, on white where it is transparent.
func prepare(picture image.Image) *image.Gray {
	grey := image.NewGray(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(grey, grey.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(grey, grey.Rect, picture, picture.Bounds().Min, draw.Over)
	return grey
}
