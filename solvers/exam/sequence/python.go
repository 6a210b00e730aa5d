package sequence

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// pythonSteps is about how many nodes Python evaluates in two seconds.
const pythonSteps = 12_000_000

// code writes in Python what has no formula in common with mathematics.
func (r rules) code(n *node, x string) string {
	of := func(n *node) string { return r.formula(n, x, python) }
	switch n.operation {
	case digitSum:
		return fmt.Sprintf("sum(map(int, str(abs(%s))))", of(n.a))
	case lastDigit:
		return fmt.Sprintf("abs(%s) %% 10", of(n.a))
	case firstDigit:
		return fmt.Sprintf("int(str(abs(%s))[0])", of(n.a))
	case count:
		return fmt.Sprintf("sum(%s for x in (%s))", r.code(n.b, "x"), r.members())
	case related:
		if n.relation.Divides() {
			return n.relation.Python(r.operand(n.a, x, python), r.operand(n.b, x, python))
		}
		return n.relation.Python(of(n.a), of(n.b))
	case endsIn:
		if n.ending() != fmt.Sprint(n.n) {
			return fmt.Sprintf("str(%s).endswith('%s')", of(n.a), n.ending())
		}
		return fmt.Sprintf("abs(%s) %% %d == %d", of(n.a), n.modulus, n.n)
	case hasWidth:
		return fmt.Sprintf("len(str(abs(%s))) == %d", of(n.a), n.n)
	case hasDigit:
		return fmt.Sprintf("'%d' in str(%s)", n.n, of(n.a))
	case oneSign:
		return fmt.Sprintf("(min(%s) > 0 or max(%[1]s) < 0)", r.members())
	case crosswise:
		return fmt.Sprintf("any(%s and %s for x, y in [(a, b), (b, a)])", r.code(n.a, "x"), r.code(n.b, "y"))
	case or:
		return "(" + of(n.a) + " or " + of(n.b) + ")"
	case not:
		return "not " + of(n.a)
	}
	return of(n.a) + " and " + of(n.b)
}

func (r rules) referenceCode(i int) string {
	root := r.references[i]
	items := r.formula(root.a, "x", python) + " for x in data"
	if root.signed {
		items = "x for x in data"
	}
	if root.b != nil {
		items += " if " + r.code(root.b, "x")
	}
	if root.signed {
		items = "[" + items + "], key=abs"
	}
	format := map[operation]string{
		count: "len([%s])", sum: "sum(%s)", least: "min(%s)", greatest: "max(%s)", mean: "mean(%s)",
	}[root.operation]
	return referenceNames[i:i+1] + " = " + strings.Replace(fmt.Sprintf(format, items), "(x for x in data)", "(data)", 1)
}

// codeArgs has the program's lines, which the hints quote too.
func (r rules) codeArgs() task.Args {
	var references []task.Note
	usesMean := false
	for i, root := range r.references {
		references = append(references, task.Say("exam/17-code.reference", task.Args{"Words": r.referenceNote(i), "Code": r.referenceCode(i)}))
		usesMean = usesMean || root.operation == mean
	}
	conditions := make([]task.Note, len(r.conditions))
	for i, condition := range r.conditions {
		conditions[i] = task.Say("exam/17-code.condition", task.Args{"Words": r.words(condition, "x"), "Code": r.code(condition, "x"), "Number": i + 1})
	}
	result := map[operation]string{sum: "sum(found)", least: "min(found)", greatest: "max(found)"}[r.report.gathering]
	if r.report.absolute {
		result = "abs(" + result + ")"
	}
	tests := make([]string, len(conditions))
	for i := range tests {
		tests[i] = fmt.Sprint("ok", i+1)
	}
	return exam.With(r.facts(), task.Args{
		"References": references, "Conditions": conditions, "Tests": tests, "Mean": usesMean, "Last": r.width - 1,
		"Figure": r.formula(r.report.figure, "x", python), "Result": result,
	})
}

func (w worked) Program() (task.Note, error) {
	if len(w.numbers)*w.size() > pythonSteps {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	name := safeName(w.name)
	if !w.plain {
		name = "17.txt"
	}
	return task.Say("exam/17-code.program", exam.With(w.codeArgs(), task.Args{
		"Loop": task.Say("exam/17-code.loop", w.codeArgs()), "Name": name, "Plain": w.plain, "Encoding": w.encoding, "Titles": w.titles,
	})), nil
}

// safeName keeps a file's name from leaving its quotes or its folder.
func safeName(name string) string {
	const longest = 80
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ._-()", r) {
			return r
		}
		return '_'
	}, path.Base(strings.ReplaceAll(name, `\`, "/")))
	if strings.Trim(name, "._ ") == "" || len(name) > longest {
		return "17.txt"
	}
	return name
}
