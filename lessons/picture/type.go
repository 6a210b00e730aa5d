package picture

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"sync"

	"github.com/golang/freetype/truetype"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
)

// style is a size of type in pixels, its weight and its colour.
type style struct {
	size   float64
	bold   bool
	colour color.RGBA
}

// The Go fonts lack ✓ ✗ ⌊ ⌋ ⇒ and ∈.
var (
	valueStyle = style{size: 38, bold: true, colour: ink}
	markStyle  = style{size: 30, colour: ink}
	titleStyle = style{size: 30, bold: true, colour: ink}
	noteStyle  = style{size: 30, colour: faintInk}
)

type family struct{ regular, bold *truetype.Font }

var goFonts = sync.OnceValues(func() (family, error) {
	regular, regularErr := truetype.Parse(goregular.TTF)
	bold, boldErr := truetype.Parse(gobold.TTF)
	return family{regular, bold}, errors.Join(regularErr, boldErr)
})

// typesetter measures and sets text. The fonts are shared by all pictures, but
// a face caches glyphs and so belongs to one.
type typesetter struct {
	family family
	faces  map[style]font.Face
}

func newTypesetter() (typesetter, error) {
	fonts, err := goFonts()
	return typesetter{family: fonts, faces: map[style]font.Face{}}, err
}

func (t typesetter) font(s style) *truetype.Font {
	if s.bold {
		return t.family.bold
	}
	return t.family.regular
}

func (t typesetter) face(s style) font.Face {
	s.colour = color.RGBA{}
	if t.faces[s] == nil {
		t.faces[s] = truetype.NewFace(t.font(s), &truetype.Options{Size: s.size, GlyphCacheEntries: 64, SubPixelsX: 1})
	}
	return t.faces[s]
}

// width measures a line of text.
func (t typesetter) width(text string, s style) float64 {
	typeface := t.font(s)
	var total fixed.Int26_6
	for _, letter := range text {
		total += typeface.HMetric(fixed.Int26_6(s.size*64), typeface.Index(letter)).AdvanceWidth
	}
	return float64(total) / 64
}

// fitted shrinks a style until the text is no wider than room.
func (t typesetter) fitted(text string, s style, room float64) style {
	const smallest = 8
	if width := t.width(text, s); width > room {
		s.size = max(math.Floor(s.size*room/width), smallest)
	}
	return s
}

// wrap breaks a text between words into lines no wider than room.
func (t typesetter) wrap(text string, s style, room float64) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && t.width(lines[last]+" "+word, s) <= room {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// set bypasses gg, which resamples every glyph.
func (t typesetter) set(onto draw.Image, text string, s style, x, y float64) {
	const digitHeight = 0.72 // of the size
	drawer := font.Drawer{
		Dst: onto, Src: image.NewUniform(s.colour), Face: t.face(s),
		Dot: fixed.P(int(math.Round(x)), int(math.Round(y+s.size*digitHeight/2))),
	}
	drawer.DrawString(text)
}
