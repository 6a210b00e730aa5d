package attachment

import (
	"bytes"
	"context"
	"fmt"
	"image"
	_ "image/jpeg" // photos
	_ "image/png"  // screenshots

	_ "golang.org/x/image/webp" // pictures saved from a browser

	"egebot/solvers/task"
)

func pictureText(ctx context.Context, data []byte) (string, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width <= 0 || size.Height <= 0 {
		return "", damaged()
	}
	if size.Width > maxPixels/size.Height {
		return "", task.Refuse("files.too-many-pixels", task.Args{"Millions": maxPixels / 1_000_000})
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return "", damaged()
	}
	// Tesseract is given only pixels that we decoded, never the user's file.
	clean := prepare(picture, quarterTurns(data))
	pgm := append(fmt.Appendf(nil, "P5 %d %d 255\n", clean.Rect.Dx(), clean.Rect.Dy()), clean.Pix...)
	// Adding English does not bring back the letter S, and is slower. Page mode 3
	// keeps columns apart.
	text, err := run(ctx, pgm, "tesseract", "-", "-", "-l", "rus", "--psm", "3", "--dpi", "300")
	if err != nil {
		if lacksRussian(ctx) {
			err = task.Refuse("files.no-russian", nil)
		}
		return "", err
	}
	if text = tidyLines(text); text == "" {
		return "", task.Refuse("files.blank-picture", nil)
	}
	return text, nil
}
