package rewriting

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// maker rolls the numbers of a task. Size grows for an unusual one.
type maker struct {
	dice *rand.Rand
	size int
}

func (m maker) roll(low, high int) int64 { return int64(exam.Between(m.dice, low, high)) }

// Generate makes a plain run at level 1. At level 2 the machine's first tape is
// sought. Level 3 has the Editor's search for n, and machines with more states or symbols.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	m := maker{exam.Dice(order), 300}
	if order.Unusual {
		m.size = 900
	}
	families := [task.MaxLevel][]func() problem{
		{m.machineRun, m.editorRun}, {m.earlyStop, m.earlyStop, m.binaryTape}, {m.editorSearch, m.threeSymbols, m.twoStates},
	}[order.Level-1]
	for draft := exam.Pick(m.dice, families...); ctx.Err() == nil; {
		p, b := draft(), newBudget(ctx)
		b.left /= 10
		if w, err := p.solve(b); err == nil && w.Answer() != "0" && len(w.Answer()) <= 8 {
			return task.Exercise{Statement: task.Say("exam/12-read.practice", task.Args{
				"Editor": p.isEditor(), "Lines": p.Restate(), "Asks": p.Asks(),
			})}, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

// sweeping makes a machine that enters the string. Each row gives, for each
// symbol, what to write and the next state; S for the state stops.
func (m maker) sweeping(symbols string, rows ...string) machine {
	made := machine{columns: "_" + symbols, start: exam.Pick(m.dice, leftOfTape, rightOfTape)}
	onwards := made.start.towards()
	made.table = [][]order{append([]order{{blank, onwards, 1}}, make([]order, len(symbols))...)}
	for i, row := range rows {
		cells := []order{{blank, 'S', i + 1}}
		for cell := range strings.FieldsSeq(row) {
			if cell[1] == 'S' {
				cells = append(cells, order{cell[0], 'S', i + 1})
			} else {
				cells = append(cells, order{cell[0], onwards, int(cell[1] - '0')})
			}
		}
		made.table = append(made.table, cells)
	}
	return made
}

func (m maker) bit() string { return exam.Pick(m.dice, "0", "1") }

func equal(q quantity, n int64) []*expr.Expr { return []*expr.Expr{expr.Eq.Of(q.tree(), expr.Num(n))} }

func anyTape(symbols string, cells int64) input {
	in := input{Length: cells}
	for _, symbol := range symbolNames(symbols) {
		in.Runs = append(in.Runs, run{symbol, anyCount, mixed})
	}
	return in
}

func (m maker) machineRun() problem {
	return problem{
		machine: m.sweeping("01", "12 02", exam.Pick(m.dice, "01 11", "01 01", "11 11")), low: 1, question: question{goal: after.of(m.bit())},
		input: input{Runs: []run{{Text: "0", Count: m.roll(11, m.size/3)}, {Text: "1", Count: m.roll(11, m.size/3)}}},
	}
}

func (m maker) earlyStop() problem {
	cells := m.roll(m.size/3, m.size)
	return problem{
		machine: m.sweeping("01", exam.Pick(m.dice, "11 0S", "1S 01")), input: anyTape("01", cells), low: 1,
		tests: equal(after.of(m.bit()), m.roll(15, int(cells)-15)), question: question{before.of(m.bit()), greatest},
	}
}

func (m maker) binaryTape() problem {
	p := problem{
		machine: m.sweeping("01", "11 01"), input: input{Binary: true}, low: 1,
		tests: equal(after.of(binary), m.roll(20, m.size)), question: question{theN, least},
	}
	if m.dice.IntN(2) == 0 {
		p.report, p.high = greatest, 1000*m.roll(5, 30)
	}
	return p
}

func (m maker) threeSymbols() problem {
	cells := m.roll(m.size/3, m.size)
	return problem{
		machine: m.sweeping("012", exam.Pick(m.dice, "11 21 01", "21 01 11")), input: anyTape("012", cells), low: 1,
		tests:    append(equal(after.of(digitSum), 3*m.roll(10, int(cells)/3)), expr.Eq.Of(after.of("1").tree(), after.of("2").tree())),
		question: question{goal: before.of(exam.Pick(m.dice, "0", "1", "2"))},
	}
}

func (m maker) twoStates() problem {
	p := m.earlyStop()
	p.machine = m.sweeping("01", "12 02", exam.Pick(m.dice, "01 11", "01 0S", "1S 11"))
	return p
}

// digits gives three different digits.
func (m maker) digits() (a, b, c string) {
	all := m.dice.Perm(9)
	return strconv.Itoa(all[0] + 1), strconv.Itoa(all[1] + 1), strconv.Itoa(all[2] + 1)
}

func ifFound(from, to string, otherwise ...step) step {
	return step{Action: branch, If: check{{{Text: from}}}, Body: []step{{From: from, To: to}}, Otherwise: otherwise}
}

func (m maker) editorRun() problem {
	a, b, _ := m.digits()
	long, short := strings.Repeat(a, int(m.roll(3, 5))), strings.Repeat(b, int(m.roll(3, 4)))
	body := ifFound(long, b+b, step{From: short, To: a})
	return problem{
		editor: editor{program: []step{{Action: loop, If: check{{{Text: long}}, {{Text: short}}}, Body: []step{body}}}},
		input:  input{Runs: []run{{Text: b, Count: m.roll(40, m.size)}}}, low: 1, question: question{goal: after.of(wholeText)},
	}
}

func (m maker) editorSearch() problem {
	a, b, c := m.digits()
	outer := step{Action: loop, Body: []step{ifFound(a+b, b), ifFound(c+b+b, b+a), ifFound(strings.Repeat(b, int(m.roll(3, 4))), c)}}
	for _, s := range outer.Body {
		outer.If = append(outer.If, s.If[0])
	}
	p := problem{
		editor: editor{program: []step{outer}}, input: input{Runs: []run{{Text: a, Count: 1}, {Text: b, Count: countN}}},
		low: 4, high: 100 * m.roll(10, 30), question: question{theN, least},
	}
	// The sum is one that some n gives.
	some := instance{in: p.input.text(m.roll(20, m.size/3))}
	some.out, _ = p.run(some.in, smallBudget()) // a draft that fails is dropped when it is solved
	p.tests = equal(after.of(digitSum), some.count(after.of(digitSum)))
	return p
}
