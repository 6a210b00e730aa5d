package substring

import (
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const copyName = "24-text.txt"

func (w worked) Program() (task.Note, error) {
	name := copyName
	if w.line.plain {
		name = exam.ProgramName(w.line.file, "24.txt")
	}
	args := exam.With(w.shape.code(), task.Args{"Report": string(w.report), "Least": w.least, "AtEnd": w.atEnd})
	return task.Say("exam/24-code.program", task.Args{
		"Name": name, "Imports": w.shape.name() != "window", "Body": task.Say("exam/24-code.body-"+w.shape.name(), args),
	}), nil
}

func (w worked) Copies() []task.File {
	if w.line.plain {
		return nil
	}
	return []task.File{{Name: copyName, Data: []byte(w.line.text)}}
}

// regexp writes a class for a regular expression.
func (c class) regexp() string {
	if len(c) == 1 && !c.within(signs+dot) {
		return string(c)
	}
	return "[" + strings.NewReplacer(string(letters), "A-Z", string(digits), "0-9", string(digits[1:]), "1-9").Replace(string(c)) + "]"
}

func (ps pieces) regexp() string {
	var choices []string
	for _, p := range ps {
		var choice strings.Builder
		for _, c := range p {
			choice.WriteString(c.regexp())
		}
		choices = append(choices, choice.String())
	}
	return strings.Join(choices, "|")
}

// python tests whether a piece starts at an index of s.
func (ps pieces) python(at string, offset int) string {
	index := func(place int) string {
		if place+offset == 0 {
			return at
		}
		return fmt.Sprintf("%s - %d", at, -place-offset)
	}
	if offset == 0 {
		index = func(place int) string { return strings.TrimSuffix(fmt.Sprint(at, " + ", place), " + 0") }
	}
	slice := func(from, to int) string { return "s[" + index(from) + ":" + index(to) + "]" }
	var choices []string
	for _, p := range ps {
		if word := p.word(); word != "" {
			choices = append(choices, slice(0, len(p))+" == '"+word+"'")
			continue
		}
		var tests []string
		for place, c := range p {
			tests = append(tests, "s["+index(place)+"] in '"+string(c)+"'")
		}
		choices = append(choices, strings.Join(tests, " and "))
	}
	if ps.width() == 1 && len(ps) > 1 {
		return pieces{{ps.at(0)}}.python(at, offset)
	}
	if len(choices) > 1 {
		return "(" + strings.Join(choices, " or ") + ")"
	}
	return choices[0]
}

var brokenOrders = map[order]string{differing: "==", equal: "!=", rising: ">=", falling: "<=", notFalling: ">", notRising: "<"}

func (w window) code() task.Args {
	var lists []string
	var steps []task.Note
	var enough, latest []string
	for i, l := range w.limits {
		name, width := string(rune('a'+i)), l.Pieces.width()
		test := "s[end - 2] " + brokenOrders[l.Order] + " s[end - 1]"
		switch l.Order {
		case "":
			test = l.Pieces.python("end", -width)
		case unrepeated:
			test = fmt.Sprintf("len(set(s[end - %d:end])) == 1", width)
		}
		if width > 1 {
			test = fmt.Sprintf("end >= %d and %s", width, test)
		}
		list, each := name, ""
		switch {
		case l.Each:
			var keys []string
			for _, p := range l.Pieces {
				keys = append(keys, "'"+p.word()+"'")
			}
			lists = append(lists, name+" = {key: [] for key in ["+strings.Join(keys, ", ")+"]}")
			list, each = fmt.Sprintf("%s[s[end - %d:end]]", name, width), " for p in "+name+".values()"
		case l.Max > 0:
			lists = append(lists, name+" = []")
		}
		steps = append(steps, task.Say("exam/24-code.count", task.Args{
			"Test": test, "List": list, "Width": width, "Back": width - 1, "Max": l.Max, "Over": l.Max + 1, "Open": l.Max == unbounded,
		}))
		switch {
		case l.Min > 0 && l.Each:
			enough = append(enough, fmt.Sprintf("all(len(p) >= %d%s)", l.Min, each))
			latest = append(latest, fmt.Sprintf("min(p[-%d]%s)", l.Min, each))
		case l.Min > 0:
			enough = append(enough, fmt.Sprintf("len(%s) >= %d", name, l.Min))
			latest = append(latest, fmt.Sprintf("%s[-%d]", name, l.Min))
		}
	}
	least := max(w.first.width()+w.last.width(), 1)
	if least > 1 || len(latest) == 0 {
		latest = append(latest, fmt.Sprint("end - ", least))
	}
	if w.last != nil {
		enough = slices.Concat(enough, []string{fmt.Sprint("end >= ", w.last.width()), w.last.python("end", -w.last.width())})
	}
	args := task.Args{"Lists": lists, "Steps": steps, "Enough": enough, "Latest": latest[0], "First": "", "Shortest": w.shortest}
	if len(latest) > 1 {
		args["Latest"] = "min(" + strings.Join(latest, ", ") + ")"
	}
	if w.first != nil {
		args["First"] = w.first.python("start", 0)
	}
	return args
}

func (b blocks) code() task.Args {
	pattern := "(?:" + b.pieces.regexp() + ")+"
	if b.ragged {
		head, tail := "", ""
		for _, c := range b.pieces[0][1:] {
			head = "(?:" + head + c.regexp() + ")?"
		}
		for _, c := range slices.Backward(b.pieces[0][:b.pieces.width()-1]) {
			tail = "(?:" + c.regexp() + tail + ")?"
		}
		if b.raggedStart {
			pattern = head + pattern + tail
		} else {
			pattern = "(?:" + b.pieces.regexp() + ")*" + tail
		}
	}
	return task.Args{
		"Pattern": pattern, "Width": b.pieces.width(), "Ragged": b.ragged, "RaggedStart": b.raggedStart, "What": b.pieces.words(ofSeveral, true),
	}
}

func numberPattern(base int, padded bool) string {
	if all := digitsOf(base); !padded {
		return all[1:].regexp() + all.regexp() + "*"
	}
	return digitsOf(base).regexp() + "+"
}

func (e expression) code() task.Args {
	number := numberPattern(e.base, false)
	switch {
	case e.padded && e.natural:
		number = "0*" + number
	case e.padded:
		number = numberPattern(e.base, true)
	case !e.natural:
		number += "|0"
	}
	return task.Args{
		"Number": number, "Signs": e.signs.regexp(), "Base": e.base, "Natural": e.natural, "Padded": e.padded, "Zero": e.isZero,
		"Times": e.signs.has('*'), "Plus": e.signs.has('+'), "Prefix": e.prefix,
	}
}

func (n numeral) code() task.Args {
	pattern := numberPattern(n.base, n.padded)
	if n.first != "" {
		pattern = string(n.first) + digitsOf(n.base).regexp() + "*"
	}
	return task.Args{
		"Pattern": pattern, "First": string(n.first), "Base": n.base, "Divisor": n.divisor, "Remainder": n.remainder, "Padded": n.padded,
		"LastDigit": string(digitsOf(n.base)[n.base-1:]),
	}
}

func (f framed) code() task.Args {
	return task.Args{"Pattern": f.first.regexp() + `([A-Z])\2*` + f.last.regexp()}
}
