package ocr

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strconv"
	"strings"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"egebot/solvers/attachment/ink"
	"egebot/solvers/attachment/program"
	"egebot/solvers/task"
)

// reading is what Tesseract takes some ink for, and how sure it is, out of 100.
type reading struct {
	text       string
	confidence int
}

type word struct {
	reading
	box image.Rectangle
	// line is equal for the words of one line.
	line string
}

// recognise reads a picture as one block of lines.
func recognise(ctx context.Context, grey *image.Gray, language string) ([]word, error) {
	pgm := append(fmt.Appendf(nil, "P5 %d %d 255\n", grey.Rect.Dx(), grey.Rect.Dy()), grey.Pix...)
	table, err := program.Output(ctx, pgm, "tesseract", "-", "-", "-l", language, "--psm", "6", "--dpi", "300",
		"-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0")
	if err != nil {
		if lacked := program.LackedLanguages(ctx); len(lacked) > 0 {
			err = task.Refuse("files.no-language", task.Args{"Language": lacked[0]})
		}
		return nil, err
	}
	const block, left, top, width, height, confidence, text = 2, 6, 7, 8, 9, 10, 11 // the table's columns
	var words []word
	for row := range strings.Lines(table) {
		cells := strings.Split(row, "\t")
		if len(cells) <= text || cells[0] != "5" || strings.TrimSpace(cells[text]) == "" {
			continue
		}
		number := func(column int) int {
			value, _ := strconv.ParseFloat(cells[column], 64) // Tesseract prints only numbers here
			return int(value)
		}
		words = append(words, word{
			reading: reading{strings.TrimSpace(cells[text]), number(confidence)},
			box:     image.Rect(0, 0, number(width), number(height)).Add(image.Pt(number(left), number(top))).Add(grey.Rect.Min),
			line:    strings.Join(cells[block:block+3], " "),
		})
	}
	return words, nil
}

// maxPieces bounds the pieces of one picture that are read again. The rest stay unread.
const maxPieces = 1000

// readPieces reads each piece in English, and in Russian if the page's reading does not fit it.
func readPieces(ctx context.Context, grey *image.Gray, pieces []*piece) error {
	pieces = pieces[:min(len(pieces), maxPieces)]
	english, err := readApart(ctx, grey, pieces, "eng", "and", 1)
	for i, read := range english {
		pieces[i].english = read
	}
	if pieces = slices.DeleteFunc(pieces, (*piece).isSettled); err != nil {
		return err
	}
	russian, err := readApart(ctx, grey, pieces, "rus", "или", 1)
	for i, read := range russian {
		pieces[i].russian = read
	}
	if pieces = slices.DeleteFunc(pieces, (*piece).isClear); err != nil {
		return err
	}
	// A slip seldom outlives a change of size.
	english, err = readApart(ctx, grey, pieces, "eng", "for", 0.85)
	for i, read := range english {
		pieces[i].addEnglish(read)
	}
	return err
}

// readApart sets pieces in lines, at one size, with a plain word between each
// two. Tesseract needs words round a lone letter to see how large it is.
func readApart(ctx context.Context, grey *image.Gray, pieces []*piece, language, filler string, size float64) ([]reading, error) {
	const width, pitch, gap = 1600, 4 * letterHeight, letterHeight
	if len(pieces) == 0 {
		return nil, nil
	}
	between, err := drawWord(filler)
	if err != nil {
		return nil, err
	}
	slots := make([]image.Rectangle, len(pieces))
	cuts := make([]*image.Gray, len(pieces))
	start := between.Rect.Dx() + 2*gap
	at := image.Pt(start, pitch)
	for i, p := range pieces {
		cuts[i] = cutOut(grey, p.blobs(), 0)
		scale := min(size*letterHeight/p.letter, float64(width-2*start)/float64(cuts[i].Rect.Dx()))
		scaled := func(length int) int { return int(float64(length)*scale + 0.5) }
		box := cuts[i].Rect.Sub(image.Pt(cuts[i].Rect.Min.X, p.baseline))
		if at.X+scaled(box.Dx())+start > width {
			at = image.Pt(start, at.Y+pitch)
		}
		slots[i] = image.Rect(0, scaled(box.Min.Y), scaled(box.Max.X), scaled(box.Max.Y)).Add(at)
		at.X = slots[i].Max.X + start
	}
	sheet := image.NewGray(image.Rect(0, 0, width, min(at.Y+pitch, LongestSide)))
	ink.Whiten(sheet, sheet.Rect)
	for i, slot := range slots {
		xdraw.CatmullRom.Scale(sheet, slot, cuts[i], cuts[i].Rect, draw.Src, nil)
		baseline := (slot.Max.Y + pitch/2) / pitch * pitch
		for _, left := range []int{slot.Min.X - start + gap, slot.Max.X + gap} {
			draw.Draw(sheet, between.Rect.Add(image.Pt(left, baseline)), between, between.Rect.Min, draw.Src)
		}
	}
	words, err := recognise(ctx, sheet, language)
	if err != nil {
		return nil, err
	}
	readings := make([]reading, len(pieces))
	for i, slot := range slots {
		for _, w := range words {
			if ink.Middle(w.box).In(slot.Inset(-gap / 2)) {
				if readings[i].text == "" || w.confidence < readings[i].confidence {
					readings[i].confidence = w.confidence
				}
				readings[i].text += w.text
			}
		}
	}
	return readings, nil
}

// drawWord sets a word whose baseline is at 0.
func drawWord(text string) (*image.Gray, error) {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	const lettersInEm = 0.53 // of this font
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: letterHeight / lettersInEm, DPI: 72})
	if err != nil {
		return nil, err
	}
	out := image.NewGray(image.Rect(0, -2*letterHeight, font.MeasureString(face, text).Ceil(), letterHeight))
	ink.Whiten(out, out.Rect)
	(&font.Drawer{Dst: out, Src: image.Black, Face: face, Dot: fixed.P(0, 0)}).DrawString(text)
	return out, nil
}
