package textsearch

import (
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (w worked) say(section string, more task.Args) task.Note {
	return task.Say("exam/10-teach."+section, exam.With(w.args(), more))
}

func (w worked) Form() task.Note { return w.say("form", nil) }

// examples picks a few different words of the searched text that pass a test.
func (w worked) examples(limit int, fits func(word string) bool) []string {
	var found []string
	for _, h := range w.hits {
		if len(found) < limit && w.covers(h) && fits(h.word) && !slices.Contains(found, h.word) {
			found = append(found, exam.Quote(h.word))
		}
	}
	return found
}

// sample is a line to count in by eye: the sought string in both cases, and the book's own longer words.
func (w worked) sample() task.Args {
	first := strings.ToLower(w.sought[0])
	line := []string{capitalised(first), first}
	isHyphened := func(word string) bool { return strings.Contains(word, "-") }
	line = append(line, w.examples(3, func(word string) bool { return !isHyphened(word) && !strings.EqualFold(word, first) })...)
	line = append(line, w.examples(1, isHyphened)...)
	var counted []string
	total := 0
	for _, word := range line {
		if n := w.countIn(word); n > 0 {
			counted, total = append(counted, word), total+n
		}
	}
	return task.Args{"Line": line, "Counted": counted, "Count": total}
}

func (w worked) Sample() *task.Sample { return &task.Sample{Note: w.say("sample", w.sample())} }

// Checkpoints are the editor's two counts, unless one is the answer.
func (w worked) Checkpoints() []task.Note {
	var notes []task.Note
	for _, p := range []place{anywhere, alone} {
		if n := w.inEditor(p).count(w.hits); n != w.count(w.hits) {
			notes = append(notes, w.say("found", task.Args{"Whole": p == alone, "Count": n}))
		}
	}
	return append(notes, w.bounds())
}

// bounds shows how the searched text begins and ends.
func (w worked) bounds() task.Note {
	const shown = 8
	all := strings.Fields(w.text)
	first, last := all[:min(shown, len(all))], all[max(0, len(all)-shown):]
	return w.say("bounds", task.Args{"First": exam.Quote(strings.Join(first, " ")), "Last": exam.Quote(strings.Join(last, " "))})
}

func (w worked) Hints() []task.Hint {
	sample := w.sample()
	count, _ := sample["Count"].(int)
	return []task.Hint{
		{Note: w.say("idea", nil)},
		{Note: w.say("hint-sample", sample), Expect: []int64{int64(count)}, Because: w.say("sample-counted", sample)},
		{Note: w.say("hint-check", task.Args{"Checkpoint": w.Checkpoints()[0]})},
		{Note: w.answer()},
	}
}

func (w worked) Steps() []task.Step {
	all, whole := w.inEditor(anywhere).count(w.hits), w.inEditor(alone).count(w.hits)
	if w.place == atStart || w.place == atEnd {
		all = w.inEditor(w.place).count(w.hits)
	}
	counts := task.Args{"All": all, "Whole": whole, "Rest": all - whole, "Spellings": w.spellings()}
	steps := []task.Step{
		{Note: w.say("prepare", task.Args{"Bounds": w.bounds()})},
		{Note: w.say("search", counts), Simpler: w.say("search-simpler", w.sample()), GivesAnswer: true},
	}
	// plain is what those searches give before the words are looked at.
	plain := w.inEditor(w.place)
	if plain.longer = w.longer; w.place == notFirst {
		plain.place = anywhere
	}
	if change := w.count(w.hits) - plain.count(w.hits); change != 0 {
		odd := w.examples(8, func(word string) bool { return w.countIn(word) != plain.countIn(word) })
		args := task.Args{"Words": odd, "More": change > 0, "Change": max(change, -change)}
		steps = append(steps, task.Step{Note: w.say("correct", args), Simpler: w.say("search-simpler", w.sample())})
	}
	return append(steps, task.Step{Note: w.answer()})
}

func (w worked) answer() task.Note {
	var byChapter []task.Note
	for _, chapter := range w.scope.chapters {
		one := w.query
		one.scope.chapters = []int{chapter}
		byChapter = append(byChapter, w.say("in-chapter", task.Args{"Number": chapter, "Count": one.count(w.hits)}))
	}
	counted := w.examples(5, func(word string) bool { return w.countIn(word) > 0 })
	return w.say("answer", task.Args{"Chapters": byChapter, "Words": counted, "Answer": w.Answer()})
}

// slips change one setting each. Their names end those of the mistakes and of the texts.
var slips = []struct {
	name  string
	spoil func(*query)
}{
	{"everywhere", func(q *query) { q.place, q.longer = anywhere, false }},
	{"whole", func(q *query) { q.place = alone }},
	{"hyphens", func(q *query) { q.hyphens = otherOf(q.hyphens, split, joined) }},
	{"case", func(q *query) { q.letterCase = otherOf(q.letterCase, exact, ignored) }},
	{"case", func(q *query) { q.letterCase, q.sought = exact, q.sought[:1] }},
	{"footnotes", func(q *query) { q.footnotes = !q.footnotes }},
	{"scope", func(q *query) { q.scope = scope{} }},
	{"scope", func(q *query) { q.scope.part = 1 }},
	{"between", func(q *query) {
		if listed := q.scope.chapters; listed != nil {
			q.scope.chapters = nil
			for n := listed[0]; n <= listed[len(listed)-1]; n++ {
				q.scope.chapters = append(q.scope.chapters, n)
			}
		}
	}},
}

func otherOf[T comparable](value, a, b T) T {
	if value == a {
		return b
	}
	return a
}

func (w worked) Slips() []exam.Slip {
	var all []exam.Slip
	for _, slip := range slips {
		all = append(all, exam.Slip{Mistake: "10-" + slip.name, Why: w.say("slip-"+slip.name, nil), Answer: func() string {
			spoilt := w.query
			slip.spoil(&spoilt)
			if n := spoilt.count(w.hits); n > 0 {
				return strconv.Itoa(n)
			}
			return ""
		}})
	}
	return all
}

const copyName = "10-text.txt"

func (w worked) Copies() []task.File { return []task.File{{Name: copyName, Data: []byte(w.text)}} }

func (w worked) Program() (task.Note, error) {
	return w.say("program", task.Args{"Name": copyName, "Spellings": w.spellings(),
		"Stressed": strings.ContainsRune(w.text, stressMark)}), nil
}

func (w worked) ProgramSteps() []task.Step {
	program, _ := w.Program()
	return []task.Step{{Note: w.say("by-program", nil), Simpler: w.say("search-simpler", w.sample())}, {Note: program}, {Note: w.answer()}}
}
