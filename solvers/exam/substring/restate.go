package substring

import (
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (p problem) Restate() []task.Note {
	if p.report == blockCount || p.report == greatestLength || p.report.isIndex() {
		args := exam.With(p.shape.code(), task.Args{"Least": p.least})
		return append([]task.Note{task.Say("exam/24-read.find-"+p.shape.name(), args)}, p.remarkOnY()...)
	}
	notes := []task.Note{task.Say("exam/24-read.find", task.Args{"Shortest": p.isShortest()})}
	rules := p.shape.describe()
	for i, rule := range rules {
		notes = append(notes, task.Say("exam/24-read.rule", task.Args{"Text": rule, "Last": i == len(rules)-1}))
	}
	return append(notes, p.remarkOnY()...)
}

func (p problem) remarkOnY() []task.Note {
	if p.yIs == "" {
		return nil
	}
	return []task.Note{task.Say("exam/24-read.letter-y", task.Args{"Vowel": p.yIs == vowels})}
}

func (p problem) Asks() task.Note {
	return task.Say("exam/24-read.asks-"+string(p.report), task.Args{"AtEnd": p.atEnd})
}

var classNames = map[class]string{
	letters: "letter", digits: "digit", evenDigits: "even", oddDigits: "odd", dot: "dot",
	vowels: "vowel", vowels + "Y": "vowel", consonants: "consonant", consonants + "Y": "consonant",
}

// The forms of a class's name: «чётная цифра», «чётные цифры», «чётных цифр», «чётной цифрой».
const (
	one = iota
	several
	ofSeveral
	byOne
)

// words names some pieces. The last two of a list are parted by «или» if isAny is set, and else by «и».
func (ps pieces) words(form int, isAny bool) task.Note {
	if ps.width() == 1 {
		if name, ok := classNames[ps.at(0)]; ok {
			return task.Say("exam/24-read.class-"+name, task.Args{"Form": form})
		}
	}
	var items []task.Note
	for _, p := range ps.singly() {
		var parts []task.Note
		for _, c := range p {
			parts = append(parts, c.words())
		}
		items = append(items, task.Say("exam/24-read.piece", task.Args{"Word": p.word(), "Parts": parts}))
	}
	if len(items) > 1 && form == one {
		form = several
	}
	return task.Say("exam/24-read.pieces", task.Args{"Items": items, "Form": form, "Any": isAny, "Long": ps.width() > 1})
}

// words names a class, or spells it if it has no name.
func (c class) words() task.Note {
	if name, ok := classNames[c]; ok {
		return task.Say("exam/24-read.class-"+name, task.Args{"Form": one})
	}
	return task.Say("exam/24-read.piece", task.Args{"Word": string(c), "Parts": ""})
}

func (l limit) words() task.Note {
	allowed := alphabet.without(l.Pieces.at(0))
	switch {
	case l.Order != "":
		return task.Say("exam/24-read.order-"+string(l.Order), task.Args{"Width": l.Pieces.width()})
	case l.Max == 0 && l.Pieces.width() == 1 && signs.within(l.Pieces.at(0)):
		return task.Say("exam/24-read.only", task.Args{"What": pieces{{allowed}}.words(ofSeveral, false)})
	case l.Max == 0 && l.Pieces.width() == 2 && l.Pieces[0].word() == "" && classNames[l.Pieces[0][0]] == "":
		return task.Say("exam/24-read.apart", task.Args{"What": pieces{l.Pieces[0][:1]}.words(ofSeveral, false)})
	case l.Max == 0:
		return task.Say("exam/24-read.never", task.Args{"What": l.Pieces.words(ofSeveral, false)})
	}
	form, isMany := one, len(l.Pieces.singly()) > 1
	if l.Each {
		form = ofSeveral
	} else if isMany {
		form = several
	}
	return task.Say("exam/24-read.limit", task.Args{
		"What": l.Pieces.words(form, false), "Each": l.Each, "Together": isMany && !l.Each,
		"Min": l.Min, "Max": l.Max, "Open": l.Max == unbounded,
	})
}

func (window) name() string     { return "window" }
func (blocks) name() string     { return "blocks" }
func (expression) name() string { return "expression" }
func (numeral) name() string    { return "numeral" }
func (framed) name() string     { return "framed" }

func ends(first, last pieces) []task.Note {
	var notes []task.Note
	if first != nil {
		notes = append(notes, first.atEnd("first"))
	}
	if last != nil {
		notes = append(notes, last.atEnd("last"))
	}
	return notes
}

// atEnd names what is forbidden at an end, if all else may stand there.
func (ps pieces) atEnd(end string) task.Note {
	isBan := ps.width() == 1 && signs.within(ps.at(0))
	if isBan {
		ps = pieces{{alphabet.without(ps.at(0))}}
	}
	return task.Say("exam/24-read."+end, task.Args{"What": ps.words(byOne, true), "Not": isBan})
}

func (w window) describe() []task.Note {
	notes := ends(w.first, w.last)
	for _, l := range w.limits {
		notes = append(notes, l.words())
	}
	return notes
}

func (f framed) describe() []task.Note {
	return append(ends(pieces{{f.first}}, pieces{{f.last}}), task.Say("exam/24-read.framed", nil))
}

func (b blocks) describe() []task.Note { return []task.Note{task.Say("exam/24-read.blocks", b.code())} }

func (n numeral) describe() []task.Note {
	return []task.Note{task.Say("exam/24-read.numeral", n.code()), task.Say("exam/24-read.zeros", n.code())}
}

func (e expression) describe() []task.Note {
	notes := []task.Note{task.Say("exam/24-read.expression", e.code())}
	if e.signs != signs {
		notes = append(notes, task.Say("exam/24-read.signs", task.Args{"Signs": strings.Split(string(e.signs), "")}))
	}
	return append(notes, task.Say("exam/24-read.zeros", e.code()))
}
