package robot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

// pupil works on a sheet that has the field at C3, so that there is room all round it.
type pupil struct {
	examtest.Sheet
	field attachment.Table
	// The field is h by w.
	h, w int
	// formulas and borders say what the tables of sums keep.
	formulas, borders bool
	others            []*examtest.Sheet
}

const origin = 2

func newPupil(field attachment.Table, formulas, borders bool) *pupil {
	p := &pupil{field: field, h: len(field), w: len(field[0]), formulas: formulas, borders: borders}
	p.Paste(origin, origin, field)
	return p
}

// sums is a table of best sums from the upper left corner. A cell that cannot be reached holds lost.
func (p *pupil) sums(best func(a, b int64) int64, lost string) attachment.Table {
	s := sheet{Table: p.field}
	var out examtest.Sheet
	known := map[task.Spot]int64{}
	for row, column := range p.field.Area().Cells() {
		up, fromUp := known[task.Spot{Row: row - 1, Column: column}]
		left, fromLeft := known[task.Spot{Row: row, Column: column - 1}]
		fromUp = fromUp && s.border(row, column, way{down: -1}) < attachment.Medium
		fromLeft = fromLeft && s.border(row, column, way{right: -1}) < attachment.Medium
		cell := out.Cell(row, column)
		if p.borders {
			*cell = p.field[row][column]
		}
		switch cell.Text = lost; {
		case fromUp && fromLeft:
			up = best(up, left)
		case fromLeft:
			up = left
		case !fromUp && row+column > 0:
			continue
		}
		known[task.Spot{Row: row, Column: column}] = up + s.number(row, column)
		cell.Text, cell.Formula = fmt.Sprint(up+s.number(row, column)), p.formulas
	}
	return out.Table
}

func (p *pupil) greatest() attachment.Table {
	return p.sums(func(a, b int64) int64 { return max(a, b) }, "-100000")
}

func (p *pupil) least() attachment.Table {
	return p.sums(func(a, b int64) int64 { return min(a, b) }, "")
}

func (p *pupil) margins(top, left func(i int) any) {
	for i := range p.w {
		p.Type(origin-1, origin+i, top(i))
	}
	for i := range p.h {
		p.Type(origin+i, origin-1, left(i))
	}
}

func fromOne(i int) any { return i + 1 }

var workings = map[string]func(p *pupil){
	"nothing":           func(*pupil) {},
	"sums below":        func(p *pupil) { p.Paste(origin+p.h+1, origin, p.greatest()) },
	"sums beside":       func(p *pupil) { p.Paste(origin, origin+p.w+2, p.least()) },
	"sums right below":  func(p *pupil) { p.Paste(origin+p.h, origin, p.greatest()) },
	"sums right beside": func(p *pupil) { p.Paste(origin, origin+p.w, p.greatest()) },
	"sums first":        func(p *pupil) { p.Paste(origin+p.h+1, origin, p.field); p.Paste(origin, origin, p.greatest()) },
	"sums on a sheet":   func(p *pupil) { p.others = []*examtest.Sheet{{Table: p.greatest()}, {Table: p.least()}} },
	"half the sums":     func(p *pupil) { p.Paste(origin+p.h+1, origin, p.greatest()[:p.h/2]) },
	"a copy":            func(p *pupil) { p.Paste(origin+p.h+2, origin, p.field) },
	"numbers round it":  func(p *pupil) { p.margins(fromOne, fromOne) },
	"numbers and a zero": func(p *pupil) {
		p.margins(fromOne, fromOne)
		p.Type(origin-1, origin-1, 0)
	},
	"letters and numbers": func(p *pupil) { p.margins(func(i int) any { return string(rune('A' + i)) }, fromOne) },
	"padding": func(p *pupil) {
		p.margins(func(int) any { return 0 }, func(int) any { return 0 })
		p.Type(origin-1, origin-1, 0)
	},
	"notes": func(p *pupil) {
		p.Type(0, 0, "Задание", 18)
		p.Type(origin, origin+p.w+1, "max", 2210)
		p.Type(origin+1, origin+p.w+1, "min", 960)
		p.Type(origin+p.h+1, origin, 2210, 960)
	},
	"both tables and the answer": func(p *pupil) {
		p.Paste(origin+p.h+1, origin, p.greatest())
		p.Paste(origin+2*p.h+2, origin, p.least())
		p.Type(origin+2*p.h, origin+p.w, "=2210")
		p.Type(origin+p.h, origin, "максимум")
	},
	"sums with padding": func(p *pupil) {
		for row, column := range (area{Bottom: p.h + 1, Right: p.w + 1}).Cells() {
			p.Type(origin+p.h+1+row, origin-1+column, 99999)
		}
		p.Paste(origin+p.h+2, origin, p.greatest())
	},
}

// found runs the search on the pupil's workbook, and compares with the bare field.
func (p *pupil) found(t *testing.T, want wanted) (same bool, err error) {
	t.Helper()
	bare, err := readGrid(p.field, span(0, p.h), span(0, p.w), want)
	if err != nil {
		t.Fatal(err)
	}
	file := examtest.Workbook(t, append(p.others, &p.Sheet)...)
	g, _, err := findGrid(task.Input{Files: []task.File{file}}, want)
	return g.Same(bare), err
}

// fields gives one with a frame and walls, and one with no lines.
func fields(dice *rand.Rand, side int) map[bool]attachment.Table {
	plain := randomField(dice, side, rules{})
	for row, column := range plain.Area().Cells() {
		plain[row][column] = attachment.Cell{Text: plain[row][column].Text}
	}
	return map[bool]attachment.Table{true: randomField(dice, side, rules{walls: true}), false: plain}
}

func TestFieldIsFoundAmongWorking(t *testing.T) {
	for walls, field := range fields(rand.New(rand.NewPCG(18, 2)), 10) {
		for name, work := range workings {
			for _, formulas := range []bool{false, true} {
				p := newPupil(field, formulas, true)
				work(p)
				if same, err := p.found(t, wanted{walls: walls}); !same || err != nil {
					t.Errorf("%s, walls %v, formulas %v: %v", name, walls, formulas, err)
				}
			}
		}
	}
}

// A field with a spoilt cell must not be taken for a smaller one, nor its sums for it.
func TestSpoiltFieldNamesItsCell(t *testing.T) {
	const side = 8
	dice := rand.New(rand.NewPCG(18, 3))
	byWalls := fields(dice, side)
	for _, walls := range []bool{false, true} {
		for _, at := range [][2]int{{0, 0}, {0, 3}, {4, 4}, {1, 6}, {side - 1, side - 1}, {5, 0}} {
			for _, working := range []string{"nothing", "sums below", "sums on a sheet"} {
				p := newPupil(byWalls[walls], false, true)
				workings[working](p)
				p.Type(origin+at[0], origin+at[1], exam.Pick(dice, "", "7O", "2,5"))
				_, err := p.found(t, wanted{walls: walls})
				address := attachment.Address(origin+at[0], origin+at[1])
				// A sheet of sums that comes first may have its own gaps named.
				if said := lessontest.Text(t, examtest.RefusalOf(t, err).Reason); !strings.Contains(said, " "+address+" ") && p.others == nil {
					t.Errorf("%s with %s: %s", address, working, said)
				}
			}
		}
	}
}

func TestDoubtfulSheetsAreNotAnswered(t *testing.T) {
	field := fields(rand.New(rand.NewPCG(18, 4)), 10)[false]
	for says, work := range map[string]func(p *pupil){
		"похожи на расчёты": func(p *pupil) { p.Paste(origin, origin, p.greatest()) },
		"C3 записано «1,23457E+11»": func(p *pupil) {
			for row := range p.h {
				p.Type(origin+row, origin, "1,23457E+11")
			}
		},
		"ячейке C13": func(p *pupil) { p.Paste(origin+p.h, origin, p.greatest()[p.h-1:]) },
		"ячейке C14": func(p *pupil) { p.Paste(origin+p.h+1, origin, p.field[:1]) },
		"C3:L12; лист «Лист1», ячейки C14:L23": func(p *pupil) {
			backwards := slices.Clone(p.field)
			slices.Reverse(backwards)
			p.Paste(origin+p.h+1, origin, backwards)
		},
	} {
		p := newPupil(field, false, false)
		work(p)
		_, err := p.found(t, wanted{})
		if said := lessontest.Text(t, examtest.RefusalOf(t, err).Reason); !strings.Contains(said, says) {
			t.Errorf("want %q in: %s", says, said)
		}
	}
}

func TestFieldsThatOnlyLookWorkedOn(t *testing.T) {
	for lines, want := range map[string]string{
		"1 2 3 4 5\n6 7 8 9 10\n11 12 13 14 15\n16 17 18 19 20\n21 22 23 24 25": "A1:E5",
		"1 2 3 4 5\n9 4 17 3 8\n2 30 5 12 6\n7 1 22 4 19\n13 8 2 27 3":          "A1:E5",
		"0 0 0 0 0\n9 4 17 3 8\n2 30 5 12 6\n7 1 22 4 19\n13 8 2 27 3":          "A1:E5",
		"0 1 2 3 4\n1 5 9 2 6\n\n2 4 1 7 3\n3 8 3 6 1\n4 2 7 5 9":               "B2:E6",
		"5 9 2\n\n4 1 7\n8 3 6": "A1:C4",
		"5 9 2\n4 =1 7\n8 3 6":  "A1:C3",
		"=5 =9\n=4 =1":          "A1:B2",
		". 1 2 3 4\n1 5 9 2 6\n2 4 1 7 3\n3 8 3 6 1\n4 2 7 5 9": "B2:E5",
	} {
		in := task.Input{Files: []task.File{examtest.Workbook(t, examtest.Typed("", lines))}}
		if _, source, err := findGrid(in, wanted{}); err != nil || source.Cells != want {
			t.Errorf("%q: %+v, %v", lines, source, err)
		}
	}
}
