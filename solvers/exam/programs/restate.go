package programs

import (
	"cmp"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (c command) note() task.Note {
	args := task.Args{"By": c.by, "Plus": max(c.plus, 0), "Minus": max(-c.plus, 0)}
	switch c.action {
	case add:
		return task.Say("exam/23-read.add", args)
	case subtract:
		return task.Say("exam/23-read.subtract", args)
	case multiply:
		return task.Say("exam/23-read.multiply", args)
	case divide:
		return task.Say("exam/23-read.divide", args)
	case divideExact:
		return task.Say("exam/23-read.divide-exact", args)
	case divideSomehow:
		return task.Say("exam/23-read.divide-somehow", args)
	}
	return task.Say("exam/23-read.raise", args)
}

func (p problem) commandNotes() []task.Note {
	notes := make([]task.Note, len(p.commands))
	for i, c := range p.commands {
		notes[i] = c.note()
	}
	return notes
}

func (p problem) Restate() []task.Note {
	var notes []task.Note
	if len(p.commands) > 0 {
		notes = append(notes, task.Say("exam/23-read.commands", task.Args{"Commands": p.commandNotes()}))
	}
	if p.start != p.target {
		notes = append(notes, task.Say("exam/23-read.ends", task.Args{"Start": p.start, "Target": p.target}))
	}
	if len(p.through) > 0 {
		notes = append(notes, task.Say("exam/23-read.through", task.Args{"Numbers": p.through}))
	}
	if len(p.avoid) > 0 {
		notes = append(notes, task.Say("exam/23-read.avoid", task.Args{"Numbers": p.avoid}))
	}
	if p.pair.pairing != unpaired {
		notes = append(notes, task.Say("exam/23-read.pair", p.pair.args()))
	}
	return notes
}

func (r pairRule) args() task.Args {
	return task.Args{"A": r.a, "B": r.b, "ExactlyOne": r.pairing == exactlyOne, "NotBoth": r.pairing == notBoth}
}

func (problem) Asks() task.Note { return task.Say("exam/23-read.asks", nil) }

func (p problem) Fingerprint() string {
	commands := slices.SortedFunc(slices.Values(p.commands), func(a, b command) int {
		return cmp.Or(cmp.Compare(a.action, b.action), cmp.Compare(a.by, b.by), cmp.Compare(a.plus, b.plus))
	})
	return exam.Digest(commands, p.start, p.target, p.through, p.avoid, p.pair)
}
