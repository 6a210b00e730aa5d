package words

import (
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// say is a note of this task that may speak of words and letters, or of numerals and digits.
func (p problem) say(key string, args task.Args) task.Note {
	return task.Say(key, exam.With(task.Args{"Numerals": p.base > 0, "Digits": p.hasDigits()}, args))
}

func (p problem) letters(s set) []string { return strings.Split(p.spell(p.symbolsOf(s)), "") }

// name says a set in the nominative singular, or in the genitive plural.
func (p problem) name(s set, plural bool) task.Note {
	args := task.Args{"Plural": plural, "Symbols": p.letters(s)}
	isEven := func(symbol int) bool { return p.digit(symbol)%2 == 0 }
	switch lowest := p.symbolsOf(s)[0]; {
	case s.size() == 1:
	case p.isClear(vowels) && s == p.sounding(vowels):
		return p.say("exam/8-read.vowels", args)
	case p.isClear(consonants) && s == p.sounding(consonants):
		return p.say("exam/8-read.consonants", args)
	case !p.hasDigits():
	case s == p.setOf(isEven):
		return p.say("exam/8-read.even", args)
	case s == p.everything()^p.setOf(isEven):
		return p.say("exam/8-read.odd", args)
	case lowest > 0 && s == p.passing(expr.Ge.Of(condition.It, expr.Num(int64(p.digit(lowest))))):
		return p.say("exam/8-read.above", exam.With(args, task.Args{"Bound": p.digit(lowest - 1)}))
	}
	return p.say("exam/8-read.listed", args)
}

// describe says a rule as a clause that can follow «в котором».
func (p problem) describe(r rule) task.Note {
	args := task.Args{"Not": r.Not, "At": r.At, "Sign": r.Sign, "Divisor": r.Divisor, "Total": r.Total, "Word": r.Word}
	key := string(r.Kind)
	if r.Sets != nil {
		last := r.Sets[len(r.Sets)-1]
		exam.With(args, task.Args{"One": p.name(r.Sets[0], false), "Many": p.name(r.Sets[0], true), "Other": p.name(last, false)})
	}
	switch r.Kind {
	case counted, eachCounted, paired:
		args["Bounds"] = p.say("exam/8-read.bounds", task.Args{"Low": r.Low, "High": r.High, "Endless": r.High == many})
		args["Symbols"], args["All"] = p.letters(r.Sets[0]), r.Sets[0] == p.everything()
		if r.High == 0 && r.Kind != paired {
			key = "absent"
		} else if p.isDistinct(r) {
			key = "distinct"
		}
	case compared:
		args["From"], args["To"] = r.At[0], r.At[1]
	case inRow:
		var chunk word
		for _, s := range r.Sets {
			chunk = append(chunk, p.symbolsOf(s)...)
		}
		args["Length"], args["Word"] = len(r.Sets), p.spell(chunk)
		if len(chunk) == len(r.Sets) {
			key = "chunk"
		} else if !r.isRepeat() {
			key = "after"
		}
	}
	return p.say("exam/8-read.rule-"+key, args)
}

func (p problem) isDistinct(r rule) bool {
	return r.Kind == eachCounted && r.Sets[0] == p.everything() && r.Low == 0 && r.High == 1
}

func (p problem) clauses(rules []rule) []task.Note {
	notes := make([]task.Note, len(rules))
	for i, r := range rules {
		notes[i] = p.describe(r)
	}
	return notes
}

func (p problem) Restate() []task.Note {
	if p.isGrowing {
		args := task.Args{"Symbols": strings.Split(string(p.given), ""), "First": p.first - p.shorter}
		return []task.Note{p.say("exam/8-read.growing", args)}
	}
	notes := []task.Note{p.say("exam/8-read.space", task.Args{
		"Length": p.length, "Base": p.base, "Whole": len(p.alphabet) == p.base, "Symbols": strings.Split(string(p.given), ""),
	})}
	if p.filter != nil {
		notes = append(notes, p.say("exam/8-read.filter", task.Args{"Rules": p.clauses(p.filter)}))
	}
	if p.isList {
		notes = append(notes, p.say("exam/8-read.list", task.Args{"Reversed": !slices.Equal(p.alphabet, inUsualOrder(p.given)),
			"First": p.first}))
	}
	return notes
}

func (p problem) Asks() task.Note {
	named := make([]string, len(p.named))
	for i, w := range p.named {
		named[i] = p.spell(w)
	}
	return p.say("exam/8-read.asks-"+string(p.asks), task.Args{"Rules": p.clauses(p.rules), "Named": named, "Number": p.number})
}

// start gives the first lines of the list.
func (p problem) start(lines int) []task.Note {
	var notes []task.Note
	list := p.counter()
	for i := range lines {
		if w := list.at(big.NewInt(int64(i))); w != nil {
			notes = append(notes, p.say("exam/8-read.entry", task.Args{"Number": p.first + i, "Word": p.spell(w)}))
		}
	}
	return notes
}
