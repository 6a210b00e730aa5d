package attachment

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"

	"egebot/solvers/task"
)

const (
	// illustrationSide is the longer side in pixels, enough for the width of A4.
	illustrationSide = 1600
	// mostOblong is the greatest ratio of sides that Telegram takes for a photo.
	mostOblong   = 20
	photoQuality = 85
)

// Illustration makes a picture fit to be passed on: upright, of a modest size, and
// without what a camera notes, such as the place. A PNG stays one; others become JPEG.
func Illustration(file task.File) (data []byte, err error) {
	defer refuseOnPanic(&err)
	picture, format, err := decodePicture(file.Data)
	if err != nil {
		return nil, err
	}
	size := picture.Bounds().Size()
	if longer := max(size.X, size.Y); longer > illustrationSide {
		size = image.Pt(max(size.X*illustrationSide/longer, 1), max(size.Y*illustrationSide/longer, 1))
	}
	sheet := image.NewRGBA(image.Rect(0, 0, max(size.X, size.Y/mostOblong+1), max(size.Y, size.X/mostOblong+1)))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(sheet, image.Rectangle{Max: size}, picture, picture.Bounds(), draw.Over, nil)
	for range quarterTurns(file.Data) {
		sheet = turned(sheet)
	}
	var out bytes.Buffer
	if format == "png" {
		err = png.Encode(&out, sheet)
	} else {
		err = jpeg.Encode(&out, sheet, &jpeg.Options{Quality: photoQuality})
	}
	return out.Bytes(), err
}

// turned is a quarter turn clockwise.
func turned(picture *image.RGBA) *image.RGBA {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	out := image.NewRGBA(image.Rect(0, 0, height, width))
	for y := range height {
		for x := range width {
			out.SetRGBA(height-1-y, x, picture.RGBAAt(x, y))
		}
	}
	return out
}
