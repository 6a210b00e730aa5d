package attachment

import (
	"bytes"
	"image"
	"image/jpeg"
	"slices"
	"testing"

	"egebot/solvers/task"
)

func TestAnIllustrationIsUprightSmallAndBare(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 3200, 40)), nil); err != nil {
		t.Fatal(err)
	}
	const quarterTurn = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	data, err := Illustration(task.File{Data: slices.Insert(photo.Bytes(), 2, []byte(quarterTurn)...)})
	if err != nil || bytes.Contains(data, []byte("Exif")) {
		t.Fatalf("the camera's notes are kept, or %v", err)
	}
	if size, err := jpeg.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != 81 || size.Height != 1600 {
		t.Errorf("got %d×%d, %v", size.Width, size.Height, err)
	}
}
