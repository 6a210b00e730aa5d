package sequence

import (
	"fmt"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// members name a window's elements, and referenceNames the figures of the file.
const members, referenceNames = "abcd", "MNPQRSTU"

func (r rules) facts() task.Args {
	width := task.Args{"Width": r.width}
	return task.Args{
		"Width": r.width, "Members": r.members(), "Report": r.reportNote(), "ReportFirst": r.report.first,
		"Window": task.Say("exam/17-read.window", width), "Windows": task.Say("exam/17-read.windows-many", width),
	}
}

func (r rules) members() string { return strings.Join(strings.Split(members[:r.width], ""), ", ") }

func (r rules) restate() []task.Note {
	notes := []task.Note{task.Say("exam/17-read.windows", r.facts())}
	for i := range r.references {
		notes = append(notes, task.Say("exam/17-read.line", task.Args{"Text": r.referenceNote(i)}))
	}
	for i, condition := range r.conditions {
		notes = append(notes, task.Say("exam/17-read.condition", task.Args{
			"Number": i + 1, "Several": len(r.conditions) > 1, "Text": r.words(condition, "x"),
		}))
	}
	return notes
}

func (r rules) referenceNote(i int) task.Note {
	root := r.references[i]
	args := gatheringArgs(root.operation)
	args["Name"], args["Of"], args["Filtered"], args["Test"] = referenceNames[i:i+1], r.words(root.a, "x"), root.b != nil, task.Note{}
	if root.b != nil {
		args["Test"] = r.words(root.b, "x")
	}
	args["Plain"], args["Signed"] = root.a.operation == element, root.signed
	return task.Say("exam/17-read.reference", args)
}

func gatheringArgs(o operation) task.Args {
	return task.Args{"Count": o == count, "Sum": o == sum, "Least": o == least, "Greatest": o == greatest}
}

func (r rules) reportNote() task.Note {
	if r.report.figure == nil {
		return task.Note{}
	}
	return task.Say("exam/17-read.report", exam.With(gatheringArgs(r.report.gathering), task.Args{
		"Figure": r.words(r.report.figure, "x"), "Absolute": r.report.absolute,
	}))
}

// words says what a node is, with a name for the element.
func (r rules) words(n *node, x string) task.Note {
	if n.operation < related && n.operation != count && !n.needsWords() {
		return exam.Text(r.formula(n, x, mathematics))
	}
	args := task.Args{"N": n.n, "Not": false}
	if n.operation == not {
		n, args["Not"] = n.a, true
		args["N"] = n.n
	}
	if n.a != nil {
		args["A"] = r.words(n.a, x)
	}
	switch n.operation {
	case digitSum:
		return task.Say("exam/17-read.digit-sum", args)
	case lastDigit:
		return task.Say("exam/17-read.last-digit", args)
	case firstDigit:
		return task.Say("exam/17-read.first-digit", args)
	case count:
		return task.Say("exam/17-read.count", task.Args{"Members": r.members(), "Test": r.words(n.b, "x")})
	case related:
		return r.relationWords(n, x)
	case endsIn:
		args["N"] = n.ending()
		return task.Say("exam/17-read.ends-in", args)
	case hasWidth:
		return task.Say("exam/17-read.has-width", args)
	case hasDigit:
		return task.Say("exam/17-read.has-digit", args)
	case oneSign:
		return task.Say("exam/17-read.one-sign", task.Args{"Members": r.members()})
	case crosswise:
		return task.Say("exam/17-read.crosswise", exam.With(args, task.Args{"B": r.words(n.b, "y")}))
	case or:
		return task.Say("exam/17-read.or", exam.With(args, task.Args{"B": r.words(n.b, x)}))
	}
	return task.Say("exam/17-read.and", exam.With(args, task.Args{"B": r.words(n.b, x)}))
}

// needsWords tells the figures that have no formula. The reader puts them last:
// nothing is computed from a digit of a number.
func (n *node) needsWords() bool {
	return n.operation == digitSum || n.operation == lastDigit || n.operation == firstDigit
}

func (n *node) ending() string { return fmt.Sprint(n.modulus + n.n)[1:] }

func (r rules) relationWords(n *node, x string) task.Note {
	if n.a.operation == count && n.b.operation == constant {
		return task.Say("exam/17-read.quantified", task.Args{
			"Members": r.members(), "Test": r.words(n.a.b, "x"), "N": n.b.n, "Sign": signs[n.relation],
			"All": n.relation == exam.Equal && n.b.n == int64(r.width),
		})
	}
	args := task.Args{"A": r.words(n.a, x), "B": r.words(n.b, x), "Not": n.relation == exam.NotMultiple}
	if n.relation.Divides() {
		return task.Say("exam/17-read.divides", args)
	}
	args["Sign"] = signs[n.relation]
	return task.Say("exam/17-read.compares", args)
}

var signs = [...]string{exam.Equal: "=", exam.Unequal: "≠", exam.Less: "<", exam.AtLeast: "≥", exam.Greater: ">", exam.AtMost: "≤"}

// spelling has the formats in which formulas differ between a lesson and Python.
type spelling struct{ absolute, square, remainder, minus, times string }

var (
	mathematics = spelling{"|%s|", "%s²", "%s mod %d", " − ", " · "}
	python      = spelling{"abs(%s)", "%s**2", "%s %% %d", " - ", " * "}
)

// formula writes a number. A gathering over the window is spelt out in its members.
func (r rules) formula(n *node, x string, s spelling) string {
	switch n.operation {
	case constant:
		return fmt.Sprint(n.n)
	case element:
		return x
	case reference:
		return referenceNames[n.n : n.n+1]
	case absolute:
		return fmt.Sprintf(s.absolute, r.formula(n.a, x, s))
	case square:
		return fmt.Sprintf(s.square, r.operand(n.a, x, s))
	case remainder:
		return fmt.Sprintf(s.remainder, r.operand(n.a, x, s), n.n)
	case plus, minus, times:
		return r.operand(n.a, x, s) + [...]string{" + ", s.minus, s.times}[n.operation-plus] + r.operand(n.b, x, s)
	case sum, product, least, greatest:
		parts := make([]string, r.width)
		for i := range parts {
			if parts[i] = r.formula(n.a, members[i:i+1], s); n.operation <= product {
				parts[i] = r.operand(n.a, members[i:i+1], s)
			}
		}
		shape := [...]struct{ format, between string }{{"%s", " + "}, {"%s", s.times}, {"min(%s)", ", "}, {"max(%s)", ", "}}[n.operation-sum]
		return fmt.Sprintf(shape.format, strings.Join(parts, shape.between))
	}
	return r.code(n, x)
}

// operand is a formula in brackets, unless it needs none anywhere.
func (r rules) operand(n *node, x string, s spelling) string {
	switch n.operation {
	case remainder, plus, minus, times, sum, product, lastDigit:
		return "(" + r.formula(n, x, s) + ")"
	}
	return r.formula(n, x, s)
}
