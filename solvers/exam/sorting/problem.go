package sorting

import (
	"context"
	"maps"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

type problem struct {
	family                 *family
	rules                  rules
	header, columns, asked []term
	data                   data
	// own is set if the data is a part of the statement.
	own bool
}

func (p problem) Fingerprint() string {
	return exam.Digest(p.family.texts, p.rules, p.header, p.columns, len(p.data.records), p.data.checksum())
}

// order lists the file's columns as the family wants them.
func (p problem) order() []int {
	order := make([]int, len(p.columns))
	for i := range order {
		order[i] = i
	}
	place := func(column int) int { return slices.Index(p.family.columns, p.columns[column]) }
	slices.SortStableFunc(order, func(a, b int) int { return place(a) - place(b) })
	return order
}

// given adds the header's numbers to the rules.
func (p problem) given() rules {
	r := maps.Clone(p.rules)
	for i, name := range p.header {
		if name == cost {
			name = costOf(times(p.header[:i], cost))
		}
		r[name] = p.data.header[i]
	}
	return r
}

func (p problem) run() (outcome, error) { return p.runUnder(p.given()) }

func (p problem) runUnder(r rules) (outcome, error) {
	all, order := slices.Clone(p.data.records), p.order()
	inOrder := slices.IsSorted(order)
	for i, original := range all {
		if !inOrder {
			all[i] = make(record, len(order))
			for to, from := range order {
				all[i][to] = original[from]
			}
		}
		if slices.Min(original) < 0 && !p.family.signed {
			return outcome{}, badRecord(original)
		}
	}
	if slices.Min(p.data.header) < 0 {
		return outcome{}, badRecord(p.data.header)
	}
	return p.family.solve(r, all)
}

func badRecord(r record) error {
	return exam.BadTable("exam/26-read.bad-record", task.Args{"Record": spaced(r)})
}

// pair gives the numbers asked for, or nil if the data does not define both.
func (p problem) pair(o outcome) []int64 {
	first, hasFirst := o.values[p.asked[0]]
	second, hasSecond := o.values[p.asked[1]]
	if !hasFirst || !hasSecond {
		return nil
	}
	return []int64{first, second}
}

func (p problem) work() (worked, error) {
	o, err := p.run()
	if err == nil && p.pair(o) == nil {
		err = errUndefined
	}
	return worked{p, o}, err
}

func (p problem) Solve(context.Context) (exam.Worked, error) { return p.work() }

// args has every rule, with a name for one that the header gives, and tells which quantities are asked.
func (p problem) args(nameOf func(term) string) task.Args {
	args := task.Args{}
	for name, value := range p.rules {
		if args[string(name)] = value; value == fromFile {
			args[string(name)] = nameOf(name)
		}
	}
	for _, name := range p.family.quantities {
		args[string(name)] = slices.Contains(p.asked, name)
	}
	return args
}

func (p problem) storyArgs() task.Args { return p.args(func(term) string { return "K" }) }

func (p problem) named(terms []term) []task.Note {
	var notes []task.Note
	for _, name := range slices.Compact(slices.Clone(terms)) {
		note := p.family.say(name, exam.With(p.storyArgs(), task.Args{"Times": times(terms, name)}))
		if p.rules[name] == fromFile && slices.Contains(slices.Concat(p.family.needs, p.family.optional), name) {
			note = task.Say("exam/26-read.lettered", task.Args{"Name": note})
		}
		notes = append(notes, note)
	}
	return notes
}

func (p problem) Restate() []task.Note {
	notes := []task.Note{
		p.family.say("story", p.storyArgs()),
		task.Say("exam/26-read.layout", task.Args{"Header": p.named(p.header), "Columns": p.named(p.columns)}),
	}
	if p.own {
		notes = append(notes, task.Say("exam/26-read.own", task.Args{"Data": p.data.text()}))
	}
	return notes
}

func (p problem) Asks() task.Note {
	return task.Say("exam/26-read.asks", task.Args{"Quantities": p.named(p.asked)})
}
