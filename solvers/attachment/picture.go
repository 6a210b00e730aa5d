package attachment

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	_ "image/jpeg" // photos
	_ "image/png"  // screenshots

	_ "golang.org/x/image/webp" // pictures saved from a browser

	"egebot/solvers/attachment/layout"
	"egebot/solvers/attachment/ocr"
	"egebot/solvers/task"
)

func decodePicture(data []byte) (picture image.Image, format string, err error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width <= 0 || size.Height <= 0 {
		return nil, "", damaged()
	}
	if size.Width > maxPixels/size.Height {
		return nil, "", task.Refuse("files.too-many-pixels", task.Args{"Millions": maxPixels / 1_000_000})
	}
	if picture, format, err = image.Decode(bytes.NewReader(data)); err != nil {
		return nil, "", damaged()
	}
	return picture, format, nil
}

func picturePages(ctx context.Context, data []byte) ([]layout.Page, error) {
	picture, _, err := decodePicture(data)
	if err != nil {
		return nil, err
	}
	// Tesseract is given only pixels that we decoded, never the user's file.
	grey := greyOf(picture)
	for range quarterTurns(data) {
		grey = ocr.Turned(grey)
	}
	const unitsInPixel = 8 // small type needs finer units than its pixels
	sheet, err := ocr.Read(ctx, grey, unitsInPixel)
	if err != nil {
		return nil, err
	}
	sheet.Cropped = true
	pages := layout.Pages([]layout.Sheet{sheet})
	if text := layout.Text(pages); text == "" || text == ocr.Illegible {
		return nil, task.Refuse("files.blank-picture", nil)
	}
	return pages, nil
}

func greyOf(picture image.Image) *image.Gray {
	grey := image.NewGray(image.Rectangle{Max: picture.Bounds().Size()})
	if photo, ok := picture.(*image.YCbCr); ok {
		for y := range grey.Rect.Dy() {
			copy(grey.Pix[y*grey.Stride:][:grey.Stride], photo.Y[y*photo.YStride:])
		}
		return grey
	}
	draw.Draw(grey, grey.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(grey, grey.Rect, picture, picture.Bounds().Min, draw.Over)
	return grey
}

// IsPicture tells a photo or a screenshot by its content.
func IsPicture(file task.File) bool { return formatOf(file.Data) == formatPicture }

// Album is Pages for a paper in several files, such as a photo of each page.
func Album(ctx context.Context, files []task.File) ([]layout.Page, error) {
	if len(files) > maxScannedPaper {
		return nil, task.Refuse("files.too-many-scans", task.Args{"Limit": maxScannedPaper})
	}
	var all []layout.Page
	for _, file := range files {
		pages, err := Pages(ctx, file)
		if err != nil {
			return nil, err
		}
		all = append(all, pages...)
	}
	return all, nil
}
