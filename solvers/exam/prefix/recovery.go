package prefix

import (
	"context"
	"maps"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxCutWork bounds the partial ways to cut a code that are tried, and maxCuts the whole ones that are kept.
const maxCutWork, maxCuts = 300_000, 500

// sample is a word and its whole code.
type sample struct {
	Word []string
	Code string
}

// recovery is a problem in which some letters' codes must first be cut out of a sample.
type recovery struct {
	problem
	sample sample
	// floor is the least length of a code.
	floor int
	// spells asks for the code of the word, and not for its least length.
	spells bool
}

func (p problem) recovering(f facts) (exam.Problem, error) {
	if f.Sample == nil || !f.Forward || f.Backward || f.Alike != nil || f.Spelt != nil && f.Lengths != nil {
		return nil, refuse("question", nil)
	}
	if len(f.Sample.Word) > maxLetters || f.Floor > maxCodeLength {
		return nil, tooLarge()
	}
	if _, err := p.resolve(target{Scope: inWord, Letters: f.Sample.Word}, nil); err != nil {
		return nil, err
	}
	if f.Spelt != nil {
		f.Lengths, f.Minimal = []target{{Scope: inWord, Letters: f.Spelt}}, true
	}
	if err := p.ask(f); err != nil {
		return nil, err
	}
	r := recovery{p, *f.Sample, max(int(f.Floor), 1), f.Spelt != nil}
	// A letter that the sample lacks has no one code, and a floor is heeded only in the sample.
	hasOthers := slices.ContainsFunc(p.wanted(), func(letter string) bool { return !slices.Contains(r.sample.Word, letter) })
	if p.wantsCode || p.scope != inWord || hasOthers && (r.spells || r.floor > 1) {
		return nil, refuse("question", nil)
	}
	return r, p.clash()
}

func (r recovery) sampled() task.Args {
	return task.Args{"Sample": r.spelt(r.sample.Word), "Code": r.sample.Code, "Floor": r.floor, "Word": r.word()}
}

func (r recovery) Restate() []task.Note {
	return append(r.problem.Restate(), r.say("exam/4-read.sample", r.sampled()))
}

func (r recovery) Asks() task.Note {
	if r.spells {
		return r.say("exam/4-read.ask-spelling", r.sampled())
	}
	return r.problem.Asks()
}

func (r recovery) Fingerprint() string {
	return exam.Digest(r.problem.Fingerprint(), r.sample, r.floor, r.spells)
}

// cuts lists the ways to give the sample's letters codes that leave room for all the other letters.
func (r recovery) cuts() ([]problem, error) {
	var all []problem
	codes, work := maps.Clone(r.codes), 0
	var cut func(word []string, rest string)
	cut = func(word []string, rest string) {
		switch work++; {
		case work > maxCutWork || len(all) > maxCuts:
		case len(word) == 0:
			p := r.problem
			if p.codes = maps.Clone(codes); rest == "" && (len(p.uncoded()) == 0 || freeBranches(p.paths()) != nil) {
				all = append(all, p)
			}
		case codes[word[0]] != "":
			if after, ok := strings.CutPrefix(rest, codes[word[0]]); ok {
				cut(word[1:], after)
			}
		default:
			for size := r.floor; size <= min(len(rest), maxCodeLength); size++ {
				if !clashes(rest[:size], slices.Collect(maps.Values(codes))) {
					codes[word[0]] = rest[:size]
					cut(word[1:], rest[size:])
					delete(codes, word[0])
				}
			}
		}
	}
	switch cut(r.sample.Word, r.sample.Code); {
	case work > maxCutWork || len(all) > maxCuts:
		return nil, refuse("many-cuts", nil)
	case all == nil:
		return nil, refuse("no-cut", r.sampled())
	}
	return all, nil
}

func clashes(code string, taken []string) bool {
	return slices.ContainsFunc(taken, func(other string) bool { return strings.HasPrefix(code, other) || strings.HasPrefix(other, code) })
}

// recovered has every cut, and the one that gives the answer.
type recovered struct {
	recovery
	all  []problem
	best lengthWork
}

func (r recovery) Solve(context.Context) (exam.Worked, error) {
	all, err := r.cuts()
	if err != nil {
		return nil, err
	}
	w := recovered{recovery: r, all: all, best: all[0].shortestLayout()}
	for _, p := range all[1:] {
		if r.spells && p.encoded(r.asked, "") != w.Answer() {
			return nil, refuse("many-cuts", nil)
		}
		if other := p.shortestLayout(); other.best.length(r.asked) < w.best.best.length(r.asked) {
			w.best = other
		}
	}
	return w, nil
}

func (p problem) encoded(word []string, gap string) string {
	var codes []string
	for _, letter := range word {
		codes = append(codes, p.codes[letter])
	}
	return strings.Join(codes, gap)
}

func (w recovered) Answer() string {
	if w.spells {
		return w.best.encoded(w.asked, "")
	}
	return w.best.Answer()
}

func (w recovered) Form() task.Note {
	if w.spells {
		return w.say("exam/4-teach.form", nil)
	}
	return w.best.Form()
}

func (w recovered) ReadAnswer(typed string) (string, bool) {
	if numbers := exam.Integers(typed, 1); !w.spells && len(numbers) == 1 {
		return numbers[0].String(), true
	}
	return readBits(typed)
}

func (w recovered) Slips() []exam.Slip {
	if w.spells {
		return nil
	}
	return w.best.Slips()
}

func (w recovered) cutsNote() task.Note {
	const maxShown = 6
	var ways []string
	for _, p := range w.all[:min(len(w.all), maxShown)] {
		ways = append(ways, p.encoded(w.sample.Word, " "))
	}
	var pairs []string
	for _, letter := range exam.Distinct(w.sample.Word) {
		pairs = append(pairs, w.best.pair(letter))
	}
	return w.say("exam/4-teach.cuts", exam.With(w.sampled(), task.Args{"Ways": ways, "N": len(w.all), "Pairs": pairs, "Spells": w.spells}))
}

func (w recovered) conclusion() task.Note {
	if w.spells {
		return w.say("exam/4-teach.spelt", task.Args{"Word": w.word(), "Codes": w.best.encoded(w.asked, " "), "Answer": w.Answer()})
	}
	return w.best.conclusion()
}

func (w recovered) Hints() []task.Hint {
	return []task.Hint{
		{Note: w.say("exam/4-teach.cut-idea", w.sampled())},
		{Note: w.say("exam/4-teach.cut-order", nil)},
		{Note: w.say("exam/4-teach.hint-cuts", w.sampled()), Expect: []int64{int64(len(w.all))}, Because: w.cutsNote()},
		{Note: w.conclusion()},
	}
}

func (w recovered) Steps() []task.Step {
	steps := []task.Step{
		{Note: w.say("exam/4-teach.cut-idea", w.sampled()), Simpler: w.say("exam/4-teach.simpler-idea", nil)},
		{Note: w.say("exam/4-teach.cut-order", nil)},
		{Note: w.cutsNote()},
	}
	if len(w.best.wanted()) > 0 {
		return append(steps, w.best.Steps()[1:]...)
	}
	return append(steps, task.Step{Note: w.conclusion()})
}

func (w recovered) Program() (task.Note, error) {
	if len(w.best.wanted()) > 0 {
		return w.best.Program()
	}
	var known []string
	for _, letter := range w.coded() {
		known = append(known, "'"+w.show(letter)+"': '"+w.codes[letter]+"'")
	}
	return w.say("exam/4-teach.program-cuts", exam.With(w.sampled(), task.Args{
		"Known": strings.Join(known, ", "), "Spells": w.spells, "Spare": len(w.best.uncoded()) > 0, "Asked": w.spelt(w.asked),
	})), nil
}
