package attachment

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fogleman/gg"
	"github.com/golang/freetype/truetype"
	"golang.org/x/image/font/gofont/goregular"

	"egebot/solvers/attachment/ocr"
	"egebot/solvers/attachment/program"
	"egebot/solvers/task"
)

func needPrograms(t *testing.T) {
	t.Helper()
	if missing := program.Missing(t.Context()); len(missing) > 0 && os.Getenv("CI") != "" {
		t.Fatalf("CI lacks %v", missing)
	} else if len(missing) > 0 {
		t.Skipf("this machine lacks %v", missing)
	}
}

const pictured = "Аня и Боря по очереди добавляют в коробку 3 фишки.\n" +
	"Игра заканчивается, когда фишек не менее 147.\nПобеждает игрок, который сделал последний ход."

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
		"sideways scan":    encoded(t, ocr.Turned(greyOf(drawText(t, 22, 0, 0, 1))), false),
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

// typeset draws lines in which ^ raises the digits after it and _ lowers them. Tabs part the cells of a ruled row.
func typeset(t testing.TB, size float64, text string) image.Image {
	t.Helper()
	font, err := truetype.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(text, "\n")
	c := gg.NewContext(int(size*36), int(size*1.6*float64(len(lines)+2)))
	c.SetRGB(1, 1, 1)
	c.Clear()
	c.SetRGB(0, 0, 0)
	for i, line := range lines {
		y := size * (2 + 1.6*float64(i))
		cells := strings.Split(line, "\t")
		for column, cell := range cells {
			x := size * float64(1+3*column)
			if len(cells) > 1 {
				c.DrawRectangle(x, y-1.15*size, 3*size, 1.6*size)
				c.Stroke()
				x += size
			}
			for _, part := range regexp.MustCompile(`[_^]\d+|[^_^]+`).FindAllString(cell, -1) {
				scale, rise := 1.0, map[byte]float64{'^': 0.38, '_': -0.2}[part[0]]
				if rise != 0 {
					scale, part = 0.7, part[1:]
				}
				c.SetFontFace(truetype.NewFace(font, &truetype.Options{Size: size * scale}))
				c.DrawString(part, x, y-rise*size)
				width, _ := c.MeasureString(part)
				x += width
			}
		}
	}
	return c.Image()
}

func TestFormulasOnPictures(t *testing.T) {
	needPrograms(t)
	const statement = "Сеть TCP/IP задана своим IP-адресом 172.16.48.23 и маской.\n" +
		"Поле имеет размер N × N клеток, причём 3 ≤ N < 45.\n" +
		"Игра окончена, если S ≥ 67 или S > 94 после хода.\n" +
		"Найдите значение выражения 7^152 + 49^38 – 425_16 целиком.\n" +
		"Числа подходят под маску 4?27*6 и делятся на девять.\n" +
		"\t\t\tF\n1\t\t1\t1\n\t\t1\t1\n" +
		"Определите порядок столбцов этой таблицы."
	const banner = "Задание выполняется с использованием прилагаемых файлов.\n"
	picture := typeset(t, 26, banner+statement+"\nПример входных данных\n5\t7\n2\t4")
	if got, want := textOf(t, encoded(t, picture, true)), statement+"\nПример входных данных"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestPaintedOverWordIsInDoubt(t *testing.T) {
	needPrograms(t)
	c := gg.NewContextForImage(typeset(t, 24, "Сумма чисел                  кратна семи."))
	c.DrawRectangle(180, 26, 80, 28)
	c.SetRGB(0, 0, 0)
	c.Fill()
	if got, want := textOf(t, encoded(t, c.Image(), false)), "Сумма чисел "+ocr.Illegible+" кратна семи."; got != want {
		t.Errorf("got %q", got)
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
	picture := encoded(t, drawText(t, 14, 0, 0, 1), false)
	standIn(t, "other", "")
	got := textOf(t, picture) + textOf(t, pdfFile(show(10, 50, 12, "a")))
	if got != "!no-tesseract!no-poppler" || len(program.Missing(t.Context())) != 2 {
		t.Errorf("with neither program: %s", got)
	}
	standIn(t, "tesseract", `[ "$1" = --list-langs ] && echo eng`)
	got, missing := textOf(t, picture), program.Missing(t.Context())
	if got != "!no-language" || !strings.Contains(missing[1].Package, "rus") {
		t.Errorf("with no Russian: %s, %v", got, missing)
	}
}

func BenchmarkScreenshot(b *testing.B) {
	data := encoded(b, typeset(b, 24, pictured+"\nНайдите 7^152 + 49^38 при S ≥ 67."), true)
	for b.Loop() {
		if _, err := Text(b.Context(), task.File{Data: data}); err != nil {
			b.Skip(err)
		}
	}
}
