package robot

import (
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (r rules) headingArgs() task.Args {
	return task.Args{"Right": r.heading.Column > 0, "Down": r.heading.Row > 0, "Diagonal": r.diagonal}
}

func (r rules) movesNote() task.Note { return task.Say("exam/18-read.moves", r.headingArgs()) }

func (r rules) counting() bool { return len(r.asked) == 0 }

func (r rules) restate() []task.Note {
	ends := r.headingArgs()
	ends["DeadEnds"] = r.deadEnds
	notes := []task.Note{r.movesNote(), task.Say("exam/18-read.ends", ends)}
	if r.walls {
		notes = append(notes, task.Say("exam/18-read.walls", nil))
	}
	if r.hasClosed {
		notes = append(notes, task.Say("exam/18-read.closed", task.Args{"Value": r.closedValue, "Shaded": r.shaded}))
	}
	if !r.counting() {
		notes = append(notes, r.scoreNote())
	}
	return notes
}

func (r rules) scoreNote() task.Note {
	switch r.score {
	case coins:
		return task.Say("exam/18-read.coins", nil)
	case differences:
		return task.Say("exam/18-read.differences", nil)
	}
	return task.Say("exam/18-read.rises", task.Args{"Loose": r.score == looseRises})
}

func (p problem) Restate() []task.Note {
	return append(p.restate(), task.Say("exam/18-read.found", task.Args{
		"File": p.file, "Rows": len(p.rows), "Columns": len(p.columns), "Walls": len(p.grid.walls),
	}))
}

func (r rules) Asks() task.Note {
	if r.counting() {
		return task.Say("exam/18-read.asks-routes", nil)
	}
	return task.Say("exam/18-read.asks", task.Args{"Both": len(r.asked) == 2, "Greatest": r.asked[0] == exam.Greatest})
}
