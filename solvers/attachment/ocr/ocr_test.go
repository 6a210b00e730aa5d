package ocr

import (
	"image"
	"testing"

	"egebot/solvers/attachment/ink"
	"egebot/solvers/attachment/layout"
)

func TestThinPicturesStaySmall(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {200_000, 1}, {1, 200_000}} {
		if out, _ := prepare(image.NewGray(image.Rectangle{Max: size}), 0); len(out.Pix) == 0 || len(out.Pix) > 200_000 {
			t.Errorf("%v became %v", size, out.Rect)
		}
	}
}

// drawn gives the glyphs of a text in the font that pieces are set in.
func drawn(t *testing.T, text string) (*image.Gray, []glyph) {
	t.Helper()
	word, err := drawWord(text)
	if err != nil {
		t.Fatal(err)
	}
	grey := &image.Gray{Pix: word.Pix, Stride: word.Stride, Rect: word.Rect.Sub(word.Rect.Min)}
	return grey, glyphsOf(ink.Find(grey, inkLevel))
}

// drawnBaseline is where drawn text stands.
const drawnBaseline = 2 * letterHeight

func TestSignsAreToldFromLetters(t *testing.T) {
	l := line{letter: letterHeight, level: drawnBaseline}
	for _, want := range "<>≤≥=≠≡+×¬→/()[]?!" {
		if grey, glyphs := drawn(t, string(want)); len(glyphs) != 1 || l.pieceOf(glyphs[0], grey).text != string(want) {
			t.Errorf("%c is %q", want, l.pieceOf(glyphs[0], grey).text)
		}
	}
	for _, letter := range "0123456789abcdefghknpqrstuwxyzABCFGLNRSTXZвзкстчэя" {
		if grey, glyphs := drawn(t, string(letter)); l.pieceOf(glyphs[0], grey).kind != unknown {
			t.Errorf("%c is taken for %q", letter, l.pieceOf(glyphs[0], grey).text)
		}
	}
}

func TestQuotesAreNoSigns(t *testing.T) {
	l := line{letter: letterHeight, level: drawnBaseline}
	grey, glyphs := drawn(t, "« »")
	for _, g := range glyphs {
		if p := l.pieceOf(g, grey); p.kind == sign {
			t.Errorf("a quote is taken for %q", p.text)
		}
	}
}

func TestPaleBarIsInDoubt(t *testing.T) {
	grey, glyphs := drawn(t, ">")
	for x := glyphs[0].Min.X; x < glyphs[0].Max.X; x++ {
		grey.Pix[grey.PixOffset(x, glyphs[0].Max.Y+3)] = inkLevel + 10
	}
	l := line{letter: letterHeight, level: drawnBaseline}
	if got := l.pieceOf(glyphs[0], grey).text; got != layout.Doubt(">", "≥") {
		t.Errorf("got %q", got)
	}
}

func TestPaleMinusIsInDoubt(t *testing.T) {
	grey, glyphs := drawn(t, "    30")
	p := &piece{text: "30", box: boxOf(glyphs), baseline: drawnBaseline, letter: letterHeight}
	l := line{pieces: []*piece{p}}
	if l.findPaleMinuses(grey); p.text != "30" {
		t.Errorf("with no minus: %q", p.text)
	}
	for x := p.box.Min.X - letterHeight; x < p.box.Min.X-3; x++ {
		grey.Pix[grey.PixOffset(x, drawnBaseline-letterHeight/2)] = inkLevel + 10
	}
	if l.findPaleMinuses(grey); p.text != layout.Doubt("-30", "30") {
		t.Errorf("got %q", p.text)
	}
}

func TestReadingsAreWeighed(t *testing.T) {
	for _, c := range []struct {
		ink, russian, english, want string
		// rise lifts the ink off the line, in pixels.
		rise int
	}{
		{"157", "157", "157", "157", 0},
		{"157", "157", "151", layout.Doubt("151", "157"), 0},
		{"11111", "1111", "11111", "11111", 0},
		{"111111", "11111", "11111", layout.Doubt("11111"), 0},
		{"25", "25", "25", layout.Doubt("25"), 6},
		{"S", "5", "S", "S", 0},
		{"N", "М", "N", "N", 0},
		{"Ж", "Ж", "K", "Ж", 0},
		{"s", ">", ">", layout.Doubt(">", "≥"), 0},
	} {
		_, glyphs := drawn(t, c.ink)
		p := piece{
			glyphs: glyphs, box: boxOf(glyphs), baseline: drawnBaseline + c.rise, letter: letterHeight,
			russian: reading{c.russian, 90}, english: reading{c.english, 90},
		}
		if p.choose(setting{}); p.text != c.want {
			t.Errorf("%s, read as %s and %s: got %s, want %s", c.ink, c.russian, c.english, p.text, c.want)
		}
	}
}
