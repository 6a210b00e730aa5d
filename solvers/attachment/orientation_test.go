package attachment

import (
	"image"
	"slices"
	"testing"

	"egebot/solvers/attachment/ocr"
)

// The orientation is the second entry of each.
const (
	bigEndianExif    = "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x02" + "\x01\x00\x00\x03\x00\x00\x00\x01\x00\x03\x00\x00" + "\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"
	littleEndianExif = "Exif\x00\x00II*\x00\x08\x00\x00\x00\x02\x00" + "\x00\x01\x03\x00\x01\x00\x00\x00\x03\x00\x00\x00" + "\x12\x01\x03\x00\x01\x00\x00\x00\x08\x00\x00\x00"
)

func TestSidewaysPhotos(t *testing.T) {
	for data, want := range map[string]int{bigEndianExif: 1, littleEndianExif: 3, bigEndianExif[:30]: 0, "no Exif": 0} {
		if got := quarterTurns([]byte(data)); got != want {
			t.Errorf("%q: got %d turns, want %d", data, got, want)
		}
	}
	got := ocr.Turned(&image.Gray{Pix: []uint8{1, 2, 3, 4, 5, 6}, Stride: 3, Rect: image.Rect(0, 0, 3, 2)})
	if got.Rect.Dx() != 2 || !slices.Equal(got.Pix, []uint8{4, 1, 5, 2, 6, 3}) {
		t.Errorf("turned into %v", got)
	}
}

func FuzzQuarterTurns(f *testing.F) {
	f.Add([]byte(bigEndianExif))
	f.Add([]byte(littleEndianExif))
	f.Fuzz(func(t *testing.T, data []byte) {
		if turns := quarterTurns(data); turns < 0 || turns > 3 {
			t.Errorf("%d turns", turns)
		}
	})
}
