package words

import (
	"math/big"
	"regexp"
	"strings"

	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// A growing list has the words of one symbol, then those of two, and so on. A question about it
// is one about the words of a single length, which are numbered on from the shorter ones.

// stage is «слова из двух букв (AA, AB, …, ZZ)», as its length and the words that it shows.
const stage grammar.Category[facts] = "Stage"

// sample is «(AA, AB, …, ZZ)», and numberedSample «1 – A, 2 – B, …, 27 – AA».
const sample, numberedSample grammar.Category[[]entry] = "Sample", "NumberedSample"

var (
	samplePattern   = regexp.MustCompile(`^\((?:\p{Lu}+|[,.… \n])+\)`)
	numberedPattern = regexp.MustCompile(`^(?:\d+\s*[–—-]\s*\p{Lu}+\b[,.… \n]*)+`)
	entryPattern    = regexp.MustCompile(`(?:(\d{1,9})\s*[–—-]\s*)?(\p{Lu}+)`)
)

func readEntries(pattern *regexp.Regexp) func(*grammar.Text, int) []grammar.Match[[]entry] {
	return func(text *grammar.Text, at int) []grammar.Match[[]entry] {
		start := text.Tokens[at].Start
		found := strings.TrimRight(pattern.FindString(text.Source[start:]), " \n")
		var entries []entry
		for _, parts := range entryPattern.FindAllStringSubmatch(found, maxShown) {
			number, _ := new(big.Int).SetString("0"+parts[1], 10) // it is digits
			entries = append(entries, entry{number.Int64(), parts[2]})
		}
		if entries == nil {
			return nil
		}
		return []grammar.Match[[]entry]{{Value: entries, End: start + len(found)}}
	}
}

var growingRules = grammar.Join(sample.Custom(readEntries(samplePattern)), numberedSample.Custom(readEntries(numberedPattern)),
	stage.Rules([]factRule{{
		Pattern: `[Person] [выписыва* | записыва* | идут] [тоже | также] [в алфавитном порядке] [идут] [все]
			(n:Size Wording | [Wording] [состоящ~] из n:Number Sign) [shown:Sample]`,
		Build: func(p grammar.Parts) (facts, error) {
			f := facts{Stages: []int64{p.Number("n")}, Samples: sample.Of(p, "shown")}
			for _, shown := range f.Samples {
				if int64(len([]rune(shown.Word))) != p.Number("n") {
					return f, grammar.ErrNoSense
				}
			}
			if strings.Contains(p.Text(""), "алфавитном") {
				f.Order = ascending
			}
			return f, nil
		},
		Examples: []string{"идут трёхбуквенные слова (AAA, AAB, …, ZZZ)"}, NearMisses: []string{"слова из двух букв (A, B)"},
	}}), sentence.Rules([]factRule{{
		Pattern:  `сначала part:Stage (затем | потом) part:Stage {(далее | затем | потом) part:Stage} и (так далее | т д)`,
		Build:    merged,
		Examples: []string{"Сначала в алфавитном порядке идут слова из одной буквы, затем из двух букв и так далее"},
	}, {
		Pattern:  `shown:NumberedSample`,
		Build:    func(p grammar.Parts) (facts, error) { return facts{Samples: numberedSample.Of(p, "shown")}, nil },
		Examples: []string{"1 – A, 2 – B, ..., 27 – AA"},
	}}))

// shorter counts the words of a growing list that are shorter than a length.
func shorter(symbols, length int) *big.Int {
	total := new(big.Int)
	for range length - 1 {
		total.Add(total, one).Mul(total, big.NewInt(int64(symbols)))
	}
	return total
}

// grown narrows a growing list to the words of a length.
func (p problem) grown(length int) (problem, error) {
	before := shorter(len(p.alphabet), length)
	if length > maxLength || !before.IsInt64() || before.Int64() > 1e18 {
		return p, tooLarge()
	}
	p.length, p.shorter = length, int(before.Int64())
	p.first += p.shorter
	return p, nil
}

// inGrowingList gives the part of the list that the question is about.
func (f facts) inGrowingList(p problem) (problem, error) {
	for i, length := range f.Stages {
		if length != int64(i+1) {
			return p, grammar.ErrNoSense
		}
	}
	if f.Order != ascending || f.Length != 0 || f.Numerals || f.Shuffles || f.Rules != nil || f.Shown != nil {
		return p, grammar.ErrNoSense
	}
	p.isList, p.isGrowing = true, true
	for _, shown := range f.Samples {
		part, err := p.grown(len([]rune(shown.Word)))
		if _, isForeign := p.parse(shown.Word); err != nil || isForeign != nil || shown.Number > 0 && !part.begins([]entry{shown}) {
			return p, task.Refuse("exam/8-read.other-list", nil)
		}
	}
	switch f.Asks {
	case numberOf:
		return p.grown(len([]rune(f.Named[0])))
	case wordAt, "":
		length := 1
		for shorter(len(p.alphabet), length+1).Cmp(big.NewInt(f.Number-int64(p.first))) <= 0 {
			length++
		}
		return p.grown(length)
	}
	return p, grammar.ErrNoSense
}

// shorterStep counts the words that come before those of the length in question.
func (w worked) shorterStep() task.Step {
	var counts []string
	for place := w.length - 2; place >= 0; place-- {
		counts = append(counts, w.weight(place).String())
	}
	return task.Step{Note: w.say("exam/8-teach.shorter", task.Args{
		"Base": len(w.alphabet), "Length": w.length, "Counts": counts, "Total": w.shorter, "First": w.first,
	})}
}
