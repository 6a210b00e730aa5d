package prefix

import (
	"context"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

type problem struct {
	letters []string
	codes   map[string]string
	// backward says that no code may end another.
	backward bool
	// asked has each letter as many times as its code counts.
	asked []string
	scope scope
	// wantsCode asks for the shortest code of one letter, and otherwise for the least length of them all.
	wantsCode bool
	tie       tie
	// isEven says that all the missing codes have one length.
	isEven bool
}

func filter(letters []string, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(letters), func(letter string) bool { return !keep(letter) })
}

func (p problem) coded() []string {
	return filter(p.letters, func(letter string) bool { return p.codes[letter] != "" })
}

func (p problem) uncoded() []string {
	return filter(p.letters, func(letter string) bool { return p.codes[letter] == "" })
}

// wanted lists the uncoded letters that count, the commonest first.
func (p problem) wanted() []string {
	times := timesOf(p.asked)
	letters := filter(p.uncoded(), func(letter string) bool { return times[letter] > 0 })
	slices.SortStableFunc(letters, func(a, b string) int { return times[b] - times[a] })
	return letters
}

// spare lists the letters that do not count, but still need a code.
func (p problem) spare() []string {
	return filter(p.uncoded(), func(letter string) bool { return !slices.Contains(p.asked, letter) })
}

// turn takes a code to its path in the tree, and back.
func (p problem) turn(code string) string {
	digits := []byte(code)
	if p.backward {
		slices.Reverse(digits)
	}
	return string(digits)
}

func (p problem) paths() []string {
	var paths []string
	for _, letter := range p.coded() {
		paths = append(paths, p.turn(p.codes[letter]))
	}
	return paths
}

// show spells a letter in the script of its alphabet.
func (p problem) show(letter string) string {
	if slices.ContainsFunc(p.letters, func(other string) bool { return other <= "Z" }) {
		return swapScript(letter, russianTwins, latinTwins)
	}
	return letter
}

func (p problem) shown(letters []string) []string {
	names := make([]string, len(letters))
	for i, letter := range letters {
		names[i] = p.show(letter)
	}
	return names
}

func (p problem) pair(letter string) string { return p.show(letter) + " — " + p.codes[letter] }

func (p problem) word() string { return p.spelt(p.asked) }

func (p problem) spelt(letters []string) string {
	return strings.ReplaceAll(strings.Join(p.shown(letters), ""), space, " ")
}

// say gives a text what every one may need.
func (p problem) say(key string, args task.Args) task.Note {
	return task.Say(key, exam.With(task.Args{"Backward": p.backward, "Colours": slices.Contains(colours, p.letters[0])}, args))
}

func (p problem) Restate() []task.Note {
	lines := []task.Note{
		p.say("exam/4-read.alphabet", task.Args{"Letters": p.shown(p.letters), "Russian": strings.Join(p.letters, "") == russianLetters}),
		p.say("exam/4-read.condition", nil),
	}
	var pairs []string
	for _, letter := range p.coded() {
		pairs = append(pairs, p.pair(letter))
	}
	if pairs != nil {
		lines = append(lines, p.say("exam/4-read.codes", task.Args{"Pairs": pairs}))
	}
	if p.isEven {
		lines = append(lines, p.say("exam/4-read.even", nil))
	}
	if p.scope == inMessage {
		var counts []task.Note
		for _, letter := range exam.Distinct(p.asked) {
			counts = append(counts, p.say("exam/4-read.count", task.Args{"N": timesOf(p.asked)[letter], "Letter": p.show(letter)}))
		}
		lines = append(lines, p.say("exam/4-read.message", task.Args{"Counts": counts}))
	}
	return lines
}

func (p problem) Asks() task.Note {
	if p.wantsCode {
		return p.say("exam/4-read.ask-code", task.Args{"Letter": p.show(p.asked[0]), "Tie": string(p.tie)})
	}
	return p.say("exam/4-read.ask-"+string(p.scope), task.Args{"Word": p.word(), "Letters": p.shown(p.asked), "One": len(p.asked) == 1})
}

func (p problem) Fingerprint() string {
	return exam.Digest(p.letters, p.codes, p.backward, timesOf(p.asked), p.wantsCode, p.tie, p.isEven)
}

func (p problem) Solve(context.Context) (exam.Worked, error) {
	free := freeBranches(p.paths())
	if len(free) == 0 && len(p.uncoded()) > 0 {
		return nil, refuse("full", nil)
	}
	if !p.wantsCode {
		return p.shortestLayout(), nil
	}
	work := codeWork{p, free, p.shortest(free, len(p.spare()) > 0)}
	if len(work.choices) > 1 && p.tie == "" {
		refusal := &task.Refusal{Reason: task.Say("exam/4-read.tie", nil), Missing: task.MissingEnd}
		for _, each := range []tie{least, greatest} {
			args := task.Args{"Tie": string(each)}
			offer := task.Offer{Label: p.say("exam/4-read.tie-label", args), Text: p.say("exam/4-read.tie-text", args)}
			refusal.Offers = append(refusal.Offers, offer)
		}
		return nil, refusal
	}
	return work, nil
}

// shortestLayout needs a free branch if any letter has no code.
func (p problem) shortestLayout() lengthWork {
	free := freeBranches(p.paths())
	if p.isEven {
		return lengthWork{p, free, p.place(level(free, len(p.uncoded()))[:len(p.weights())])}
	}
	return lengthWork{p, free, p.place(cheapest(free, p.weights()))}
}

// weights has one for each wanted letter, and a zero for all the spare ones, which can share a branch.
func (p problem) weights() []int {
	var weights []int
	times := timesOf(p.asked)
	for _, letter := range p.wanted() {
		weights = append(weights, times[letter])
	}
	if len(p.spare()) > 0 {
		weights = append(weights, 0)
	}
	return weights
}

// shortest lists the shortest codes for one letter, in order of value.
func (p problem) shortest(free []string, leavesRoom bool) []string {
	if leavesRoom && len(free) == 1 {
		free = children(free)
	}
	var codes []string
	for _, path := range ofLength(free, len(free[0])) {
		codes = append(codes, p.turn(path))
	}
	slices.Sort(codes)
	return codes
}

// layout gives a path to each letter that has a code or counts, and under "" the branch of the spare ones.
type layout map[string]string

func (p problem) place(paths []string) layout {
	placed := layout{}
	for letter, code := range p.codes {
		placed[letter] = p.turn(code)
	}
	names := append(p.wanted(), "")
	for i, path := range paths {
		placed[names[i]] = path
	}
	return placed
}

func (l layout) length(letters []string) int {
	sum := 0
	for _, letter := range letters {
		sum += len(l[letter])
	}
	return sum
}
