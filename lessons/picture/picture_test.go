package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"

	"egebot/lessons"
	"egebot/solvers/task"
)

var texts = lessons.Builtin()

// someWords is a text that is long enough to wrap in a legend.
var someWords = task.Say("dispatch.unknown", nil)

func sampleCell(text string, n int) task.Cell {
	level := n%3 + 1
	if n%2 == 0 {
		return task.Cell{Text: text, Mark: fmt.Sprint("W", level), Tone: task.Win, Level: level}
	}
	return task.Cell{Text: text, Mark: fmt.Sprint("L", level), Tone: task.Loss, Level: level, Focus: n%5 == 0}
}

func sampleLegend() []task.LegendEntry {
	return []task.LegendEntry{{Sample: sampleCell("", 0), Meaning: someWords}, {Sample: sampleCell("", 5), Meaning: someWords}}
}

func sampleLine(first, cells int) task.NumberLine {
	line := task.NumberLine{Legend: sampleLegend()}
	for i := range cells {
		line.Cells = append(line.Cells, sampleCell(strconv.Itoa(first+i), i))
	}
	for i := range min(cells-1, 4) {
		line.Arrows = append(line.Arrows, task.Arrow{From: i, To: (3*i + 1) % cells, Label: "×3", Spoils: i == 2})
	}
	return line
}

func sampleTable(rows, columns int) task.PositionTable {
	title := task.Say("kinds.18", nil)
	table := task.PositionTable{RowTitle: title, ColumnTitle: title, Legend: sampleLegend()}
	for column := range columns {
		table.Columns = append(table.Columns, strconv.Itoa(90+column))
	}
	for row := range rows {
		table.Rows = append(table.Rows, strconv.Itoa(row))
		table.Cells = append(table.Cells, sampleLine(row, columns).Cells)
	}
	return table
}

// sampleTree forks as many ways at each level as it is told.
func sampleTree(forks ...int) task.StrategyTree {
	tree := task.StrategyTree{Root: task.Branch{Move: "×2", Cell: sampleCell("(17, 144)", len(forks))}, Legend: sampleLegend()}
	if len(forks) > 0 {
		below := sampleTree(forks[1:]...)
		tree.Movers = slices.Repeat([]task.Note{task.Say("kinds.18", nil)}, len(forks))
		for range forks[0] {
			tree.Root.Next = append(tree.Root.Next, below.Root)
		}
	}
	return tree
}

func sampleFigures() map[string]task.Figure {
	return map[string]task.Figure{
		"one cell":     task.NumberLine{Cells: []task.Cell{{Text: "7"}}},
		"line":         sampleLine(1, 22),
		"long numbers": sampleLine(20262020, 9),
		"table":        sampleTable(8, 20),
		"tree":         sampleTree(4, 1, 4, 1),
	}
}

// drawn also saves the picture if PICTURES names a folder, to be looked at.
func drawn(t *testing.T, name string, figure task.Figure) image.Image {
	t.Helper()
	data, err := Draw(texts, figure)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if folder := os.Getenv("PICTURES"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, name+".png"), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return picture
}

func TestPicturesFitTelegramAndKeepTheirMargins(t *testing.T) {
	for name, figure := range sampleFigures() {
		picture := drawn(t, name, figure)
		size := picture.Bounds().Size()
		if size.X != pictureWidth || size.X+size.Y > 10000 || size.X > 20*size.Y {
			t.Errorf("%s is %v", name, size)
		}
		for y := range size.Y {
			if color.RGBAModel.Convert(picture.At(size.X-margin/2, y)) != paper {
				t.Fatalf("%s runs into the right margin at y = %d", name, y)
			}
		}
	}
}

func TestACellShowsItsMarkAsWellAsItsColour(t *testing.T) {
	inked := func(mark string) (count int) {
		picture := drawn(t, "mark", task.NumberLine{Cells: []task.Cell{{Text: "8", Mark: mark, Tone: task.Win, Level: 2}}})
		if got := color.RGBAModel.Convert(picture.At(margin+4, margin+4)); got != winShades[1] {
			t.Errorf("a win in two is %v", got)
		}
		for i := range lineCellMinWidth * lineCellHeight {
			if color.RGBAModel.Convert(picture.At(margin+i%lineCellMinWidth, margin+i/lineCellMinWidth)) == ink {
				count++
			}
		}
		return count
	}
	if with, without := inked("W2"), inked(""); without == 0 || with <= without {
		t.Errorf("%d pixels of ink with a mark, %d without", with, without)
	}
}

func TestStruckCellsAndSpoilingMovesAreRed(t *testing.T) {
	red := func(line task.NumberLine) bool {
		picture := drawn(t, "struck", line)
		for i := range pictureWidth * picture.Bounds().Dy() {
			if color.RGBAModel.Convert(picture.At(i%pictureWidth, i/pictureWidth)) == warning {
				return true
			}
		}
		return false
	}
	cells := []task.Cell{{Text: "7"}, {Text: "8"}}
	if red(task.NumberLine{Cells: cells, Arrows: []task.Arrow{{To: 1}}}) {
		t.Error("a plain move is red")
	}
	if !red(task.NumberLine{Cells: cells, Arrows: []task.Arrow{{To: 1, Spoils: true}}}) ||
		!red(task.NumberLine{Cells: []task.Cell{{Struck: true}}}) {
		t.Error("a rejection does not show")
	}
}

func TestFiguresThatCannotBeDrawnAreErrors(t *testing.T) {
	ragged := sampleTable(2, 2)
	ragged.Cells[1] = nil
	for name, figure := range map[string]task.Figure{
		"nothing":      nil,
		"empty line":   task.NumberLine{},
		"stray arrow":  task.NumberLine{Cells: []task.Cell{{}}, Arrows: []task.Arrow{{To: 1}}},
		"empty table":  task.PositionTable{},
		"ragged table": ragged,
		"too tall":     sampleTree(26),
		"missing text": task.NumberLine{Cells: []task.Cell{{}}, Legend: []task.LegendEntry{{Meaning: task.Note{Key: "absent"}}}},
	} {
		if _, err := Draw(texts, figure); err == nil {
			t.Errorf("%s was drawn", name)
		}
	}
	drawn(t, "tallest", sampleTree(25))
}

func TestPicturesDrawnAtOnceAreAlike(t *testing.T) {
	var pictures [4][]byte
	var group sync.WaitGroup
	for i := range pictures {
		group.Go(func() { pictures[i], _ = Draw(texts, sampleLine(1, 5)) })
	}
	group.Wait()
	for _, picture := range pictures {
		if len(picture) == 0 || !bytes.Equal(picture, pictures[0]) {
			t.Fatal("the pictures differ")
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, figure := range sampleFigures() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Draw(texts, figure); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
