package attachment

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"egebot/solvers/task"
)

// pdfFile has a page of 400 by 300 points for each content. Readers rebuild its missing index.
func pdfFile(contents ...string) []byte {
	var kids, objects strings.Builder
	for i, content := range contents {
		id := 3 + 2*i
		fmt.Fprintf(&kids, "%d 0 R ", id)
		fmt.Fprintf(&objects, "%d 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 400 300]/Contents %d 0 R/Resources<</Font<<"+
			"/F<</Type/Font/Subtype/Type1/BaseFont/Courier>>/S<</Type/Font/Subtype/Type1/BaseFont/Symbol>>>>>>>> endobj\n"+
			"%d 0 obj <</Length %d>> stream\n%s\nendstream endobj\n", id, id+1, id+1, len(content), content)
	}
	return fmt.Appendf(nil, "%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"+
		"2 0 obj <</Type/Pages/Count %d/Kids[%s]>> endobj\n%strailer <</Root 1 0 R>>\n%%%%EOF\n", len(contents), &kids, &objects)
}

// show sets text in Courier, whose letters are 0.6 of its size wide. The page's y runs upwards.
func show(x, y, size float64, text string) string {
	return fmt.Sprintf("BT /F %g Tf %g %g Td (%s) Tj ET\n", size, x, y, text)
}

func box(x, y, width, height float64) string {
	return fmt.Sprintf("%g %g %g %g re S\n", x, y, width, height)
}

func rule(x, y, width float64) string { return fmt.Sprintf("%g %g %g 0.6 re f\n", x, y, width) }

// scanOf fills a page with a picture.
func scanOf(picture image.Image) string {
	grey := greyOf(picture)
	width, height := grey.Rect.Dx(), grey.Rect.Dy()
	return fmt.Sprintf("q 400 0 0 %d 0 100 cm BI /W %d /H %d /CS /G /BPC 8 /I true /F /AHx ID %x> EI Q\n",
		400*height/width, width, height, grey.Pix)
}

func TestPDF(t *testing.T) {
	needPrograms(t)
	var table string
	for cell := range 6 {
		table += box(50+30*float64(cell%3), 150+20*float64(cell/3), 30, 20)
	}
	for want, content := range map[string]string{
		"49^8 + 21_16": show(50, 200, 10, "49") + show(62, 204, 7, "8") + show(72, 200, 10, "+ 21") + show(96, 198, 7, "16"),
		"2^(n+1)":      show(50, 200, 10, "2") + show(56, 204, 7, "n+1"),
		"49^8- 48":     show(50, 200, 10, "49^8-") + show(50, 188, 10, "48"),
		"x ≤ 7":        show(50, 200, 10, "x") + `BT /S 10 Tf 62 200 Td (\243) Tj ET ` + show(74, 200, 10, "7"),
		"n ≥ 5":        show(50, 200, 10, "n > 5") + rule(62, 198, 6),
		"a + \uFFFC":   show(50, 200, 10, "a + b") + rule(74, 208.5, 6),
		"add \uFFFC 3": show(50, 200, 10, "add 25 3") + rule(73, 202.6, 14),
		"seen":         show(50, 200, 10, "seen") + "1 g " + show(90, 200, 10, "white"),
		"\t\t1\n0\t\t": table + show(120, 176, 10, "1") + show(60, 156, 10, "0"),
		"!no-text":     "",
	} {
		if got := textOf(t, pdfFile(content)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := textOf(t, []byte("%PDF-1.4 cut short")); got != "!damaged" {
		t.Errorf("a broken file: %q", got)
	}
}

func TestScannedPDF(t *testing.T) {
	needPrograms(t)
	// The scanner's own reading lies unseen under the picture, and is wrong.
	const statement = "Игра заканчивается, когда в коробке S ≥ 58 фишек."
	data := pdfFile(scanOf(typeset(t, 28, statement)) + "3 Tr " + show(10, 110, 10, "S > 58"))
	if in, err := Text(t.Context(), task.File{Data: data}); err != nil || in.Text != statement || !in.Scanned {
		t.Errorf("%+v, %v", in, err)
	}
}

func TestWrongWidthOfScan(t *testing.T) {
	photo := "stream\n" + string(encoded(t, image.NewGray(image.Rect(0, 0, 75, 9)), true))
	got := withTrueWidths([]byte("4 0 obj <</Width 100/Height 9>>" + photo + " 5 0 obj <</Width 75>>" + photo))
	if string(got) != "4 0 obj <</Width 75 /Height 9>>"+photo+" 5 0 obj <</Width 75>>"+photo {
		t.Errorf("got %.40q", got)
	}
}

func TestLimitsOfPDF(t *testing.T) {
	needPrograms(t)
	for refusal, sized := range map[string]func(over int) []byte{
		"!too-many-pages": func(over int) []byte {
			return pdfFile(slices.Repeat([]string{show(50, 150, 10, "a")}, 1+over*maxPages)...)
		},
		"!too-many-scans": func(over int) []byte {
			return pdfFile(slices.Repeat([]string{rule(50, 150, 100)}, 1+over*maxScannedStatement)...)
		},
		"!too-many-words": func(over int) []byte {
			var content bytes.Buffer
			for i := range maxWords + over {
				content.WriteString(show(float64(2+i%78*5), float64(20+i/78*4), 3.5, "a"))
			}
			return pdfFile(content.String())
		},
	} {
		if got := textOf(t, sized(0)); got == refusal {
			t.Errorf("within the limit: %s", got)
		}
		if got := textOf(t, sized(1)); got != refusal {
			t.Errorf("past the limit of %s: %.20s", refusal, got)
		}
	}
}
