package exam_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

const height, width = 60, 5

// worked puts a table of random numbers at B3, and lets a student work round it.
func worked(t *testing.T, work func(s *examtest.Sheet, row int, values []int64)) (exam.Rows, task.Input) {
	dice := rand.New(rand.NewPCG(9, 1))
	var sheet examtest.Sheet
	var rows exam.Rows
	for row := 2; row < 2+height; row++ {
		values := make([]int64, width)
		for i := range values {
			values[i] = dice.Int64N(120) - 20
			sheet.Type(row, 1+i, values[i])
		}
		rows.Values = append(rows.Values, values)
		work(&sheet, row, values)
	}
	return rows, task.Input{Files: []task.File{examtest.Workbook(t, &sheet)}}
}

func TestRowsAreFoundAmongWorking(t *testing.T) {
	const right, below = 1 + width, 2 + height
	for name, work := range map[string]func(s *examtest.Sheet, row int, values []int64){
		"a title and a header": func(s *examtest.Sheet, _ int, _ []int64) {
			s.Type(0, 0, "Задание", 9)
			s.Type(1, 1, "a", "b", "c", "d", "e")
		},
		"numbered columns": func(s *examtest.Sheet, _ int, _ []int64) { s.Type(1, 1, 1, 2, 3, 4, 5) },
		"numbered rows":    func(s *examtest.Sheet, row int, _ []int64) { s.Type(row, 0, row-1) },
		"formulas":         func(s *examtest.Sheet, row int, v []int64) { s.Type(row, right, fmt.Sprint("=", v[0]*v[1]), "=1") },
		"formulas dragged on": func(s *examtest.Sheet, row int, _ []int64) {
			s.Type(row, right, "=1", "=0")
			s.Type(row+height+9, right, "=0", "=0")
			s.Type(row+3*height, right, "=0", "=0")
		},
		"pasted flags":   func(s *examtest.Sheet, row int, v []int64) { s.Type(row, right, v[0]&1, 77) },
		"pasted maximum": func(s *examtest.Sheet, row int, v []int64) { s.Type(row, right, slices.Max(v)) },
		"columns apart":  func(s *examtest.Sheet, row int, v []int64) { s.Type(row, right+1, v[1]+3, v[2]-5) },
		"an answer":      func(s *examtest.Sheet, _ int, _ []int64) { s.Type(2, right, 14); s.Type(below+1, 1, "Ответ", 14) },
		"totals":         func(s *examtest.Sheet, _ int, _ []int64) { s.Type(below, 1, "=7", "=8", "=9", "=6", "=5") },
	} {
		want, in := worked(t, work)
		for _, stated := range []int{0, width} {
			if got, source, err := exam.NumberRows(in, stated); err != nil || !got.Same(want) || source.Cells != "B3:F62" {
				t.Errorf("%s, width %d: %+v, %v", name, stated, source, err)
			}
		}
	}
}

func TestUnclearRows(t *testing.T) {
	for says, work := range map[string]func(s *examtest.Sheet, row int, values []int64){
		"их 6":         func(s *examtest.Sheet, row int, v []int64) { s.Type(row, 1+width, (v[0]*v[1]+7)%100) },
		"их 4":         func(s *examtest.Sheet, row int, _ []int64) { s.Type(row, width, row%2) },
		"C10 пуста":    func(s *examtest.Sheet, _ int, _ []int64) { s.Type(9, 2, "") },
		"F62 записано": func(s *examtest.Sheet, _ int, _ []int64) { s.Type(1+height, width, "3,5") },
		"число в ячейке B65": func(s *examtest.Sheet, row int, _ []int64) {
			if row == 5 {
				s.Paste(4+height, 0, slices.Clone(s.Table[3:6]))
			}
		},
	} {
		_, in := worked(t, work)
		_, _, err := exam.NumberRows(in, width)
		if said := lessontest.Text(t, examtest.RefusalOf(t, err).Reason); !strings.Contains(said, says) {
			t.Errorf("want %q in: %s", says, said)
		}
	}
}
