package textsearch

import (
	"context"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// problem is a statement before its file. The file is read once for all its readings.
type problem struct {
	stated   query
	readings []query
	title    string
}

func (p problem) Restate() []task.Note { return p.stated.Restate() }
func (p problem) Asks() task.Note      { return p.stated.Asks() }
func (p problem) Fingerprint() string  { return exam.Digest(p.readings) }

func (p problem) Solve(context.Context) (exam.Worked, error) {
	return nil, exam.BadTable("exam/10-read.no-file", nil)
}

func (p problem) Load(in task.Input) (exam.Problem, error) {
	if len(in.Files) == 0 {
		return nil, exam.BadTable("exam/10-read.no-file", nil)
	}
	b, source, err := exam.FindData(10, in, p.search)
	if err != nil {
		return nil, err
	}
	// The statement's words or its examples may have ruled out splitting at a hyphen.
	maySplit := slices.ContainsFunc(p.readings, func(q query) bool { return q.hyphens == split })
	var all []exam.Problem
	for _, q := range p.readings {
		if q.hyphens == split || !maySplit || q.hasCompounds(b.hits) {
			all = append(all, exam.Remarked(worked{q, b}, source.Remarks(in)))
		}
	}
	return exam.Either(all...), nil
}

// worked is one reading with its book.
type worked struct {
	query
	book
}

func (w worked) Fingerprint() string {
	return exam.Digest(w.spellings(), w.place, w.longer, w.unit, w.letterCase, w.hyphens, w.text)
}

func (w worked) Solve(context.Context) (exam.Worked, error) { return w, nil }
func (w worked) Answer() string                             { return strconv.Itoa(w.count(w.hits)) }

// question has what is sought and where. A choice shows only the lines whose arguments differ, so the options are apart.
func (q query) question() task.Args {
	var quoted []string
	for _, s := range q.sought {
		quoted = append(quoted, "«"+s+"»")
	}
	where := task.Say("exam/10-read.where", task.Args{"Chapters": q.scope.chapters, "Part": q.scope.part, "Volume": q.scope.volume})
	return task.Args{"Sought": quoted, "Place": string(q.place), "Longer": q.longer, "Unit": string(q.unit), "Where": where}
}

// args describe a query to the lesson texts.
func (q query) args() task.Args {
	return exam.With(q.question(), task.Args{
		"Exact": q.letterCase == exact, "Joined": q.hyphens == joined, "Footnotes": q.footnotes,
		"Narrowed": q.scope.chapters != nil || q.scope.part != 0,
	})
}

// Restate gives the options that are known.
func (q query) Restate() []task.Note {
	notes := []task.Note{task.Say("exam/10-read.footnotes", task.Args{"Footnotes": q.footnotes})}
	if q.letterCase != "" {
		notes = append(notes, task.Say("exam/10-read.case", task.Args{"Exact": q.letterCase == exact}))
	}
	if q.hyphens != "" {
		notes = append(notes, task.Say("exam/10-read.hyphens", task.Args{"Joined": q.hyphens == joined}))
	}
	return notes
}

func (q query) Asks() task.Note { return task.Say("exam/10-read.asks", q.question()) }
