package prefix

import (
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	slipSpare  = "4-spare"
	slipPrefix = "4-prefix"
	slipTie    = "4-tie"
	slipShape  = "4-shape"
	slipOnce   = "4-once"
	slipSet    = "4-set"
)

// A picture has room for so many leaves, and the program is quick for so many letters.
const maxLeaves, maxDrawnDepth, maxProgramLetters = 16, 9, 11

func (p problem) slip(mistake, answer string) exam.Slip {
	return exam.Slip{Mistake: mistake, Answer: func() string { return answer }, Why: p.say("exam/4-teach.slip-"+mistake, nil)}
}

// figure draws the placed letters, and the branches that they leave free.
func (p problem) figure(placed layout) task.Figure {
	given, added, free := task.Cell{Tone: task.Finished}, task.Cell{Tone: task.Win, Focus: true}, task.Cell{Tone: task.Win}
	tree := task.CodeTree{Legend: []task.LegendEntry{{Sample: given, Meaning: p.say("exam/4-teach.figure-given", nil)}}}
	var paths []string
	for letter, path := range placed {
		cell := given
		if p.codes[letter] == "" {
			cell = added
		}
		if letter == "" {
			continue
		}
		name := []rune(p.show(letter))
		cell.Text, cell.Mark = path, string(name[:min(len(name), 3)])
		tree.Words, paths = append(tree.Words, cell), append(paths, path)
	}
	if len(paths) > len(p.codes) {
		tree.Legend = append(tree.Legend, task.LegendEntry{Sample: added, Meaning: p.say("exam/4-teach.figure-added", nil)})
	}
	branches := freeBranches(paths)
	if branches != nil {
		tree.Legend = append(tree.Legend, task.LegendEntry{Sample: free, Meaning: p.say("exam/4-teach.figure-free", nil)})
	}
	for _, free.Text = range branches {
		tree.Words = append(tree.Words, free)
	}
	slices.SortFunc(tree.Words, func(a, b task.Cell) int { return byLength(a.Text, b.Text) })
	if len(tree.Words) > maxLeaves || len(tree.Words[len(tree.Words)-1].Text) > maxDrawnDepth {
		return nil
	}
	return tree
}

func (p problem) spareNote() task.Note {
	spare := p.spare()
	return p.say("exam/4-teach.spare", task.Args{"Letters": p.shown(spare), "N": len(spare), "Many": len(spare) > 6})
}

func (p problem) freeNote(free []string) task.Note {
	return p.say("exam/4-teach.free", task.Args{"Free": free, "N": len(free)})
}

// opening is how both questions begin: the tree, its free branches, and the letters that need them.
func (p problem) opening(free []string) []task.Step {
	return []task.Step{
		{Note: p.say("exam/4-teach.idea", nil), Simpler: p.say("exam/4-teach.simpler-idea", nil)},
		{Note: p.freeNote(free), Figure: p.figure(p.place(nil)), Simpler: p.say("exam/4-teach.simpler-free", nil), GivesAnswer: p.wantsCode},
	}
}

func (p problem) openingHints(free []string) []task.Hint {
	return []task.Hint{
		{Note: p.say("exam/4-teach.idea", nil)},
		{
			Note: p.say("exam/4-teach.hint-uncoded", nil), Expect: []int64{int64(len(p.uncoded()))},
			Because: p.say("exam/4-teach.uncoded", task.Args{"N": len(p.uncoded()), "All": len(p.letters), "Coded": len(p.codes)}),
		},
		{
			Note: p.say("exam/4-teach.hint-free", nil), Expect: []int64{int64(len(free))},
			Because: p.say("exam/4-teach.free-count", task.Args{"N": len(free)}),
		},
	}
}

func (p problem) pythonCodes() string {
	var quoted []string
	for _, letter := range p.coded() {
		quoted = append(quoted, "'"+p.codes[letter]+"'")
	}
	return strings.Join(quoted, ", ")
}

// codeWork finds one letter's code.
type codeWork struct {
	problem
	free, choices []string
}

func pick(choices []string, t tie) string {
	if t == greatest {
		return choices[len(choices)-1]
	}
	return choices[0]
}

func (w codeWork) Answer() string  { return pick(w.choices, w.tie) }
func (w codeWork) Form() task.Note { return w.say("exam/4-teach.form", nil) }

// ReadAnswer keeps the zeros that open a code.
func (w codeWork) ReadAnswer(typed string) (string, bool) { return readBits(typed) }

func readBits(typed string) (string, bool) {
	code := strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, typed)
	return code, len(exam.Integers(typed, 0)) == 1 && strings.Trim(code, "01") == "" && !strings.Contains(typed, "-"+code)
}

func (w codeWork) Slips() []exam.Slip {
	return []exam.Slip{
		w.slip(slipTie, w.choices[0]), w.slip(slipTie, w.choices[len(w.choices)-1]),
		w.slip(slipSpare, pick(w.shortest(w.free, false), w.tie)),
	}
}

// Mark names the given code that a student's one clashes with.
func (w codeWork) Mark(given string, verdict *task.Verdict) {
	if verdict.Mistake != "" {
		return
	}
	for _, letter := range w.coded() {
		own, other := w.turn(given), w.turn(w.codes[letter])
		if strings.HasPrefix(own, other) || strings.HasPrefix(other, own) {
			verdict.Mistake = slipPrefix
			verdict.Why = append(verdict.Why, w.say("exam/4-teach.clashes", task.Args{
				"Given": given, "Letter": w.show(letter), "Code": w.codes[letter], "Shorter": len(own) < len(other), "Same": own == other,
			}))
			return
		}
	}
	verdict.Why = append(verdict.Why, w.say("exam/4-teach.not-best", task.Args{"Longer": len(given) > len(w.Answer())}))
}

func (w codeWork) room() task.Note {
	return w.say("exam/4-teach.room", task.Args{"Alone": len(w.spare()) == 0, "Spare": w.spareNote(), "Splits": len(w.free) == 1})
}

func (w codeWork) conclusion() task.Note {
	return w.say("exam/4-teach.choice", task.Args{"Choices": w.choices, "One": len(w.choices) == 1, "Tie": string(w.tie),
		"Answer": w.Answer()})
}

func (w codeWork) Hints() []task.Hint {
	return append(w.openingHints(w.free), task.Hint{Note: w.room()}, task.Hint{Note: w.conclusion()})
}

func (w codeWork) Steps() []task.Step {
	return append(w.opening(w.free),
		task.Step{Note: w.room(), Simpler: w.say("exam/4-teach.simpler-room", nil)},
		task.Step{Note: w.conclusion(), Figure: w.figure(w.place([]string{w.turn(w.Answer())}))},
	)
}

func (w codeWork) Checkpoints() []task.Note {
	return []task.Note{w.say("exam/4-teach.free-count", task.Args{"N": len(w.free)})}
}

func (w codeWork) Sample() *task.Sample { return nil }

func (w codeWork) Program() (task.Note, error) {
	if len(w.Answer()) > maxDrawnDepth+6 {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return w.say("exam/4-teach.program-code", task.Args{"Known": w.pythonCodes(), "Spare": len(w.spare()) > 0,
		"Greatest": w.tie == greatest}), nil
}

// lengthWork finds the least length of some letters' codes.
type lengthWork struct {
	problem
	free []string
	best layout
}

func (w lengthWork) Answer() string  { return strconv.Itoa(w.best.length(w.asked)) }
func (w lengthWork) Form() task.Note { return task.Say("exam/check.one-number", nil) }

// others are the layouts that a pupil would try first, where they are worse.
func (w lengthWork) others() []layout {
	if w.isEven {
		return nil
	}
	var worse []layout
	seen := []int{w.best.length(w.asked)}
	for _, paths := range [][]string{greedy(w.free, len(w.weights())), even(w.free, len(w.weights()))} {
		if other := w.place(paths); !slices.Contains(seen, other.length(w.asked)) {
			worse, seen = append(worse, other), append(seen, other.length(w.asked))
		}
	}
	return worse
}

func (w lengthWork) Slips() []exam.Slip {
	crowded := w.place(cheapest(w.free, w.weights()[:len(w.wanted())]))
	slips := []exam.Slip{w.slip(slipSpare, strconv.Itoa(crowded.length(w.asked)))}
	for _, other := range w.others() {
		slips = append(slips, w.slip(slipShape, strconv.Itoa(other.length(w.asked))))
	}
	slips = append(slips, w.slip(slipOnce, strconv.Itoa(w.best.length(exam.Distinct(w.asked)))))
	if w.scope == listed {
		slips = append(slips,
			w.slip(slipSet, strconv.Itoa(w.best.length(w.wanted()))),
			w.slip(slipSet, strconv.Itoa(w.best.length(append(w.wanted(), w.coded()...)))),
		)
	}
	return slips
}

// fixed is the share of the letters whose codes are given.
func (w lengthWork) fixed() int { return w.place(nil).length(w.asked) }

func (w lengthWork) needs() task.Note {
	var counts []task.Note
	for _, letter := range w.wanted() {
		counts = append(counts, w.say("exam/4-teach.times", task.Args{"Letter": w.show(letter), "N": timesOf(w.asked)[letter]}))
	}
	return w.say("exam/4-teach.needs", task.Args{
		"Letters": w.shown(w.wanted()), "Counts": counts, "Repeats": w.scope != listed,
		"HasSpare": len(w.spare()) > 0, "Spare": w.spareNote(), "Short": len(w.weights()) > len(w.free), "Even": w.isEven,
	})
}

// table sums the codes of some letters.
func (w lengthWork) table(placed layout, letters []string) task.Note {
	var rows []task.Note
	sum, times := 0, timesOf(w.asked)
	for _, letter := range letters {
		length := len(placed[letter])
		sum += times[letter] * length
		rows = append(rows, w.say("exam/4-teach.row", task.Args{
			"Letter": w.show(letter), "Code": w.turn(placed[letter]), "Length": length, "Times": times[letter],
			"Bits": times[letter] * length, "Repeats": w.scope != listed,
		}))
	}
	return w.say("exam/4-teach.table", task.Args{"Rows": rows, "Sum": sum, "Spare": placed[""]})
}

func (w lengthWork) conclusion() task.Note {
	return w.say("exam/4-teach.total", task.Args{"Table": w.table(w.best, exam.Distinct(w.asked)), "Answer": w.Answer()})
}

func (w lengthWork) Hints() []task.Hint {
	hints := w.openingHints(w.free)
	if len(w.wanted()) > 0 {
		hints = append(hints, task.Hint{Note: w.say("exam/4-teach.hint-split", task.Args{"Free": w.free, "Needs": w.needs()})})
	}
	return append(hints, task.Hint{Note: w.conclusion()})
}

func (w lengthWork) Steps() []task.Step {
	steps := w.opening(w.free)
	if len(w.wanted()) > 0 {
		var others []task.Note
		for _, other := range w.others() {
			others = append(others, w.table(other, w.wanted()))
		}
		steps = append(steps,
			task.Step{Note: w.needs(), Simpler: w.say("exam/4-teach.simpler-room", nil)},
			task.Step{
				Note:   w.say("exam/4-teach.layouts", task.Args{"Best": w.table(w.best, w.wanted()), "Others": others}),
				Figure: w.figure(w.best), Simpler: w.say("exam/4-teach.simpler-layouts", nil),
			},
		)
	}
	return append(steps, task.Step{Note: w.conclusion()})
}

func (w lengthWork) Checkpoints() []task.Note {
	notes := []task.Note{w.say("exam/4-teach.free-list", task.Args{"Free": w.free})}
	if w.fixed() > 0 && len(w.wanted()) > 0 {
		notes = append(notes, w.say("exam/4-teach.fixed", task.Args{"N": w.fixed()}))
	}
	return notes
}

func (w lengthWork) Sample() *task.Sample { return nil }

func (w lengthWork) Program() (task.Note, error) {
	if len(w.weights()) > maxProgramLetters {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	var weights, used []string
	for _, weight := range w.weights() {
		weights = append(weights, strconv.Itoa(weight))
	}
	for _, letter := range w.coded() {
		used = append(used, strconv.Itoa(timesOf(w.asked)[letter]))
	}
	return w.say("exam/4-teach.program-length", task.Args{
		"Known": w.pythonCodes(), "Used": strings.Join(used, ", "), "Weights": strings.Join(weights, ", "),
		"Even": w.isEven, "Missing": len(w.uncoded()),
	}), nil
}
