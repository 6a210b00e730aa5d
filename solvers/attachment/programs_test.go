package attachment

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fogleman/gg"
	"github.com/golang/freetype/truetype"
	"golang.org/x/image/font/gofont/goregular"

	"egebot/solvers/task"
)

func needPrograms(t *testing.T) {
	t.Helper()
	if missing := Missing(t.Context()); len(missing) > 0 && os.Getenv("CI") != "" {
		t.Fatalf("CI lacks %v", missing)
	} else if len(missing) > 0 {
		t.Skipf("this machine lacks %v", missing)
	}
}

// pdfFile has the same line on each page. Readers rebuild its missing index.
func pdfFile(line string, pages int) []byte {
	var kids, objects strings.Builder
	for page := range pages {
		fmt.Fprintf(&kids, "%d 0 R ", page+4)
		fmt.Fprintf(&objects, "%d 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 300 100]/Contents 3 0 R"+
			"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj\n", page+4)
	}
	content := "BT /F 12 Tf 10 50 Td (" + line + ") Tj ET"
	return fmt.Appendf(nil, "%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Count %d/Kids[%s]>> endobj\n"+
		"3 0 obj <</Length %d>> stream\n%s\nendstream endobj\n%strailer <</Root 1 0 R>>\n%%%%EOF\n", pages, &kids, len(content), content, &objects)
}

func TestPDF(t *testing.T) {
	needPrograms(t)
	if got := textOf(t, pdfFile("S < 41", maxPages)); strings.Count(got, "S < 41") != maxPages {
		t.Errorf("got %q", got)
	}
	for want, data := range map[string][]byte{
		"!too-many-pages": pdfFile("a", maxPages+1), "!no-text": pdfFile("", 1), "!damaged": []byte("%PDF-1.4 cut short"),
	} {
		if got := textOf(t, data); got != want {
			t.Errorf("got %.40q, want %s", got, want)
		}
	}
}

const pictured = "Аня и Боря по очереди добавляют в коробку 3 фишки.\nИгра заканчивается, когда фишек не менее 147.\nПобеждает игрок, который сделал последний ход."

func drawText(t *testing.T, size, degrees, ink, paper float64) image.Image {
	t.Helper()
	font, err := truetype.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	c := gg.NewContext(int(size*32), int(size*9))
	c.SetRGB(paper, paper, paper)
	c.Clear()
	c.SetRGB(ink, ink, ink)
	c.SetFontFace(truetype.NewFace(font, &truetype.Options{Size: size}))
	c.Rotate(gg.Radians(degrees))
	for i, line := range strings.Split(pictured, "\n") {
		c.DrawString(line, size, size*(2+1.5*float64(i)))
	}
	return c.Image()
}

func encoded(t testing.TB, picture image.Image, photo bool) []byte {
	t.Helper()
	var out bytes.Buffer
	var err error
	if photo {
		err = jpeg.Encode(&out, picture, nil)
	} else {
		err = png.Encode(&out, picture)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestPictures(t *testing.T) {
	needPrograms(t)
	for name, data := range map[string][]byte{
		"small screenshot": encoded(t, drawText(t, 14, 0, 0, 1), false),
		"dark theme":       encoded(t, drawText(t, 24, 0, 0.9, 0.1), true),
		"tilted dim photo": encoded(t, drawText(t, 50, 4, 0.15, 0.55), true),
	} {
		in, err := Text(t.Context(), task.File{Data: data})
		if err != nil || !in.Scanned || strings.Join(strings.Fields(in.Text), " ") != strings.ReplaceAll(pictured, "\n", " ") {
			t.Errorf("%s: %q, %v", name, in.Text, err)
		}
	}
	if got := textOf(t, encoded(t, drawText(t, 14, 0, 1, 1), false)); got != "!blank-picture" {
		t.Errorf("a blank picture: %q", got)
	}
}

func TestLimitOfPixels(t *testing.T) {
	// Only the header is changed, so a picture within the limit turns out to be damaged.
	for height, want := range map[uint32]string{maxPixels / 5000: "!damaged", maxPixels/5000 + 1: "!too-many-pixels"} {
		data := encoded(t, image.NewGray(image.Rect(0, 0, 5000, 1)), false)
		binary.BigEndian.PutUint32(data[20:], height)
		binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
		if got := textOf(t, data); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestThinPicturesStaySmall(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {200_000, 1}, {1, 200_000}} {
		if out := prepare(image.NewGray(image.Rectangle{Max: size}), 0); len(out.Pix) == 0 || len(out.Pix) > 200_000 {
			t.Errorf("%v became %v", size, out.Rect)
		}
	}
}

// standIn makes a script the only program on PATH.
func standIn(t *testing.T, name, script string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
}

func TestMissingPrograms(t *testing.T) {
	picture := encoded(t, image.NewGray(image.Rect(0, 0, 9, 9)), false)
	standIn(t, "other", "")
	if got := textOf(t, picture) + textOf(t, pdfFile("a", 1)); got != "!no-tesseract!no-pdftotext" || len(Missing(t.Context())) != 2 {
		t.Errorf("with neither program: %s", got)
	}
	standIn(t, "tesseract", `[ "$1" = --list-langs ] && echo eng`)
	if got, missing := textOf(t, picture), Missing(t.Context()); got != "!no-russian" || !strings.Contains(missing[1].Name, "Russian") {
		t.Errorf("with no Russian: %s, %v", got, missing)
	}
}

func TestProgramsAreBounded(t *testing.T) {
	t.Setenv("TELEGRAM_BOT_TOKEN", "made-up")
	standIn(t, "pdftotext", `echo "$OMP_THREAD_LIMIT$TELEGRAM_BOT_TOKEN"`)
	if got := textOf(t, pdfFile("a", 1)); got != "1" {
		t.Errorf("the environment gave %q", got)
	}
	standIn(t, "pdftotext", "while :; do echo "+strings.Repeat("a", 1000)+"; done")
	if got := textOf(t, pdfFile("a", 1)); got != "!too-much-text" {
		t.Errorf("endless output: %.20q", got)
	}
	standIn(t, "pdftotext", "while :; do :; done")
	if _, err := runFor(t.Context(), 10*time.Millisecond, nil, "pdftotext"); refusalKey(t, err) != "too-slow" {
		t.Errorf("an endless run: %v", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := pdfText(stopped, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a shutdown is not the file's fault: %v", err)
	}
}
