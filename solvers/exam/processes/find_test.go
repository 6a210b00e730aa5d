package processes

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/attachment"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

// pupil works on a sheet with a header in its first row and a process in each of the next.
type pupil struct {
	examtest.Sheet
	list list
	ends []int64
	// mark is "=" if the pupil's numbers are formulas.
	mark string
	// free is the first column that is not used.
	free int
}

func newPupil(l list, mark string) *pupil {
	p := &pupil{list: l, mark: mark, free: 3}
	p.Type(0, 0, "ID процесса B", "Время выполнения процесса B (мс)", "ID процесса(ов) A")
	for i, each := range l {
		needs, start := []string{}, int64(0)
		for _, need := range each.needs {
			needs, start = append(needs, fmt.Sprint(l[need].id)), max(start, p.ends[need])
		}
		if len(needs) == 0 {
			needs = []string{"0"}
		}
		p.ends = append(p.ends, start+each.duration)
		p.Type(i+1, 0, each.id, each.duration, strings.Join(needs, "; "))
	}
	return p
}

func (p *pupil) add(title string, value func(i int) int64) {
	p.Type(0, p.free, title)
	for i := range p.list {
		p.Type(i+1, p.free, fmt.Sprint(p.mark, value(i)))
	}
	p.free++
}

func (p *pupil) end(i int) int64   { return p.ends[i] }
func (p *pupil) start(i int) int64 { return p.ends[i] - p.list[i].duration }

// split gives each dependency a column. With lookUps, its end time follows it.
func (p *pupil) split(filler string, lookUps bool) {
	widest := slices.MaxFunc(p.list, func(a, b process) int { return len(a.needs) - len(b.needs) })
	p.free = 2
	for k := range widest.needs {
		for i, each := range p.list {
			if k < len(each.needs) {
				p.Type(i+1, p.free, p.list[each.needs[k]].id)
			} else if k > 0 {
				p.Type(i+1, p.free, filler)
			}
		}
		if p.free++; lookUps {
			p.lookUp(k)
		}
	}
}

func (p *pupil) lookUp(k int) {
	p.add("", func(i int) int64 {
		if k >= len(p.list[i].needs) {
			return 0
		}
		return p.ends[p.list[i].needs[k]]
	})
}

func (p *pupil) timeline(top, left int, ruler bool, bar func(process) any) {
	for ms := range int(slices.Max(p.ends)) {
		if ruler {
			p.Type(top, left+ms, ms+1)
		}
		for i, each := range p.list {
			if p.start(i) <= int64(ms) && int64(ms) < p.end(i) {
				p.Type(top+1+i, left+ms, bar(each))
			}
		}
	}
}

func one(process) any     { return 1 }
func ownID(p process) any { return p.id }

var workings = map[string]func(p *pupil){
	"nothing":         func(*pupil) {},
	"end times":       func(p *pupil) { p.add("", p.end) },
	"starts and ends": func(p *pupil) { p.add("", p.start); p.add("", p.end) },
	"titled times": func(p *pupil) {
		p.add("Время начала", p.start)
		p.add("Время окончания", p.end)
	},
	"split":                 func(p *pupil) { p.split("", false) },
	"split with zeros":      func(p *pupil) { p.split("0", false); p.add("", p.end) },
	"split with look-ups":   func(p *pupil) { p.split("", false); p.lookUp(0); p.lookUp(1); p.add("итог", p.end) },
	"look-ups in between":   func(p *pupil) { p.split("", true); p.add("", p.end) },
	"split with starts":     func(p *pupil) { p.split("", false); p.add("", p.start); p.add("", p.end) },
	"split with a timeline": func(p *pupil) { p.split("", false); p.timeline(0, p.free, true, one) },
	"timeline of ones":      func(p *pupil) { p.timeline(0, 3, true, one) },
	"timeline of ids":       func(p *pupil) { p.timeline(0, 4, false, ownID) },
	"timeline below":        func(p *pupil) { p.timeline(len(p.list)+2, 0, true, ownID) },
	"timeline right below":  func(p *pupil) { p.timeline(len(p.list)+1, 1, true, one) },
	"bars below":            func(p *pupil) { p.timeline(len(p.list)+2, 0, false, ownID) },
	"process 0 below":       func(p *pupil) { p.Type(len(p.list)+1, 0, 0, 0, "", 0) },
	"process 0 above":       func(p *pupil) { p.Table = slices.Insert(p.Table, 1, nil); p.Type(1, 0, 0) },
	"answer below":          func(p *pupil) { p.Type(len(p.list)+1, 0, "Ответ:", p.mark+"444") },
	"bare answer below":     func(p *pupil) { p.Type(len(p.list)+2, 0, p.mark+"444") },
	"sum below":             func(p *pupil) { p.Type(len(p.list)+1, 1, p.mark+"444") },
	"notes beside":          func(p *pupil) { p.Type(2, 3, "после 1"); p.Type(3, 5, "max", 444) },
	"a copy below":          func(p *pupil) { p.Paste(len(p.list)+3, 0, slices.Clone(p.Table)) },
	"no header":             func(p *pupil) { p.add("", p.end); p.Table = p.Table[1:] },
	"a title": func(p *pupil) {
		p.Table = slices.Insert(p.Table, 0, nil, nil)
		p.Type(0, 0, "Задание", 22, "вариант", 3)
	},
	"row numbers": func(p *pupil) {
		for row := range p.Table {
			p.Table[row] = slices.Insert(p.Table[row], 0, attachment.Cell{})
			p.Type(row, 0, row)
		}
		p.Type(0, 0, "№")
	},
	"times below": func(p *pupil) {
		p.Type(len(p.list)+2, 0, "ID", "начало", "конец")
		for i, each := range p.list {
			p.Type(len(p.list)+3+i, 0, each.id, fmt.Sprint(p.mark, p.start(i)), fmt.Sprint(p.mark, p.end(i)))
		}
	},
}

func (p *pupil) found(t *testing.T) (same bool, err error) {
	t.Helper()
	l, _, err := findList(task.Input{Files: []task.File{examtest.Workbook(t, &p.Sheet)}})
	return l.Same(p.list), err
}

func TestListIsFoundAmongWorking(t *testing.T) {
	given := searchSheet(examtest.Typed("", "1 6 0\n2 11 0\n3 9 1;2\n4 14 3\n5 7 2\n6 12 3;4;5\n7 5 0\n8 8 6;7\n9 13 7").Table)[0]
	for name, work := range workings {
		for _, mark := range []string{"", "="} {
			p := newPupil(given.Data, mark)
			work(p)
			if same, err := p.found(t); !same || err != nil {
				t.Errorf("%s %s: %v", name, mark, err)
			}
		}
	}
}

// Short processes have times that look like ids. A refusal is then allowed, and another list is not.
func TestWorkingNeverChangesTheList(t *testing.T) {
	dice := rand.New(rand.NewPCG(22, 2))
	for range 6 {
		l := randomList(dice, 4+dice.IntN(12), 3)
		for name, work := range workings {
			p := newPupil(l, "")
			work(p)
			if same, err := p.found(t); err == nil && !same {
				t.Errorf("%s: %v was misread", name, l)
			}
		}
	}
}

func TestBlankDependencies(t *testing.T) {
	for lines, read := range map[string]bool{"1 4\n2 3\n3 5 1;2": true, "1 4\n2 3\n3 5": false, "1 4 0\n2 3\n3 5 1;2": false} {
		file := examtest.Workbook(t, examtest.Typed("", "ID Время Зависит\n"+lines))
		if l, _, err := findList(task.Input{Files: []task.File{file}}); (err == nil) != read || read && len(l) != 3 {
			t.Errorf("%q: %v, %v", lines, l, err)
		}
	}
}

func TestUnclearSheetsNameTheirCell(t *testing.T) {
	const head = "ID Время Зависит\n1 40 0\n2 30 0\n"
	for rows, want := range map[string]string{
		"3 50 1 2\n4 20 3 9":             "D4", // a split with a slip
		"3 50 1;2\n4 20 3 2":             "D5", // split in one row only
		". 50 1\n4 20 3":                 "A4",
		"3 . 1\n4 20 3":                  "B4",
		"3 50 1\n4 20":                   "C5",
		"3 50 1\n4":                      "B5",
		"3 50 1\nчетыре 20 3":            "A5",
		"3 50 1\n\n90 20 3":              "A6",
		"3 50 1\n4 2O 3\n\n1 4 0\n2 3 1": "B5", // the example below must not stand in for it
	} {
		_, _, err := findList(task.Input{Files: []task.File{examtest.Workbook(t, examtest.Typed("", head+rows))}})
		said := lessontest.Text(t, examtest.RefusalOf(t, err).Reason)
		if !strings.Contains(said, "чейк") || !strings.Contains(said, " "+want) {
			t.Errorf("%q: want %s in: %s", rows, want, said)
		}
	}
}
