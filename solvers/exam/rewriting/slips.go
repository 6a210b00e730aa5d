package rewriting

import (
	"context"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// changed gives the machine with each of its commands changed.
func (m machine) changed(change func(state int, read byte, o order) order) machine {
	table := make([][]order, len(m.table))
	for state, cells := range m.table {
		for i, o := range cells {
			table[state] = append(table[state], change(state, m.columns[i], o))
		}
	}
	m.table = table
	return m
}

// chained turns successive branches into one chain of «ИНАЧЕ ЕСЛИ».
func chained(program []step) []step {
	if len(program) < 2 || program[0].Action != branch || program[0].Otherwise != nil {
		return program
	}
	first := program[0]
	first.Otherwise = chained(program[1:])
	return []step{first}
}

// unchained runs the commands of «ИНАЧЕ» in any case.
func unchained(program []step) []step {
	var flat []step
	for _, s := range program {
		flat = slices.Concat(flat, []step{{Action: s.Action, From: s.From, To: s.To, If: s.If, Body: s.Body}}, unchained(s.Otherwise))
	}
	return flat
}

var opposite = map[report]report{least: greatest, greatest: least}

func (w *worked) Slips() []exam.Slip {
	var slips []exam.Slip
	add := func(fits bool, name string, change func(*problem)) {
		mistaken := w.problem
		mistaken.tests = w.stated
		if !fits {
			return
		}
		change(&mistaken)
		slips = append(slips, exam.Slip{Mistake: "12-" + name, Why: task.Say("exam/12-teach.slip-"+name, nil), Answer: func() string {
			// All the slips together may cost about as much as the task.
			b := newBudget(context.Background())
			b.left /= 5
			if solved, err := mistaken.solve(b); err == nil {
				return solved.Answer()
			}
			return ""
		}})
	}
	inLoop := func(change func([]step) []step) func(*problem) {
		return func(p *problem) {
			outer := p.editor.program[0]
			outer.Body = change(outer.Body)
			p.editor.program = []step{outer}
		}
	}
	add(w.isEditor() && !w.editor.everywhere, "everywhere", func(p *problem) { p.editor.everywhere = true })
	add(w.editor.isOneLoop(), "branches", inLoop(chained))
	add(w.editor.isOneLoop(), "branches", inLoop(unchained))

	m := w.machine
	add(!w.isEditor(), "stop", func(p *problem) {
		p.machine = m.changed(func(_ int, read byte, o order) order {
			if o.Move == 'S' && read != blank {
				o.Move = m.start.towards()
			}
			return o
		})
	})
	add(!w.isEditor(), "last-write", func(p *problem) {
		p.machine = m.changed(func(_ int, read byte, o order) order {
			if o.Move == 'S' {
				o.Write = read
			}
			return o
		})
	})
	add(!w.isEditor() && !w.input.isMixed(), "end", func(p *problem) {
		p.machine = m.changed(func(_ int, _ byte, o order) order {
			if o.Move == 'L' || o.Move == 'R' {
				o.Move = 'L' + 'R' - o.Move
			}
			return o
		})
		p.machine.start = map[byte]start{'R': m.start + 1, 'L': m.start - 1}[m.start.towards()]
	})
	add(w.report == least || w.report == greatest, "extreme", func(p *problem) { p.report = opposite[p.report] })
	add(!w.isEditor(), "columns", func(p *problem) {
		p.machine = m.changed(func(state int, read byte, o order) order {
			if read == '0' || read == '1' {
				return m.at(state, '0'+'1'-read)
			}
			return o
		})
	})
	return slips
}
