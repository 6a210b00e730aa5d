package words

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (p problem) quoted(s set) string { return "'" + p.spell(p.symbolsOf(s)) + "'" }

// either picks the Python of a rule or of its denial.
func (r rule) either(holds, fails string) string {
	if r.Not {
		return fails
	}
	return holds
}

func (r rule) bounded(count string) string {
	switch {
	case r.Low == r.High:
		return fmt.Sprintf("%s == %d", count, r.Low)
	case r.High == many:
		return fmt.Sprintf("%s >= %d", count, r.Low)
	case r.Low == 0:
		return fmt.Sprintf("%s <= %d", count, r.High)
	}
	return fmt.Sprintf("%d <= %s <= %d", r.Low, count, r.High)
}

// python writes a rule as a test of the word w, whose number is n.
func (p problem) python(r rule) string {
	switch r.Kind {
	case counted:
		if r.Sets[0].size() == 1 {
			return r.bounded("w.count(" + p.quoted(r.Sets[0]) + ")")
		}
		return r.bounded("sum(c in " + p.quoted(r.Sets[0]) + " for c in w)")
	case eachCounted:
		if p.isDistinct(r) {
			return "len(set(w)) == len(w)"
		}
		return "all(" + r.bounded("w.count(c)") + " for c in " + p.quoted(r.Sets[0]) + ")"
	case placed:
		tests := make([]string, len(r.At))
		for i, at := range r.At {
			tests[i] = fmt.Sprintf("w[%d] %s %s", at-1, r.either("in", "not in"), p.quoted(r.Sets[0]))
		}
		return strings.Join(tests, " and ")
	case inRow:
		return r.either("", "not ") + p.pythonRow(r.Sets)
	case beside:
		rows := []string{p.pythonRow(r.Sets), p.pythonRow([]set{r.Sets[1], r.Sets[0]})}
		return r.either("("+strings.Join(rows, " or ")+")", "not "+strings.Join(rows, "\n            and not "))
	case ordered:
		return r.either("", "not ") + "all(a " + r.Sign + " b for a, b in zip(w, w[1:]))"
	case paired:
		return r.bounded(fmt.Sprintf("sum(a in %[1]s and b in %[1]s for a, b in zip(w, w[1:]))", p.quoted(r.Sets[0])))
	case compared:
		return fmt.Sprintf("w[%d] %s w[%d]", r.At[0]-1, r.Sign, r.At[1]-1)
	case valued:
		return fmt.Sprintf("int(w, %d) %% %d %s 0", p.base, r.Divisor, r.either("==", "!="))
	case summed:
		return fmt.Sprintf("sum(int(c, %d) for c in w) %% %d %s 0", p.base, r.Divisor, r.either("==", "!="))
	case totalled:
		return fmt.Sprintf("sum(int(c, %d) for c in w) %s %d", p.base, r.Sign, r.Total)
	case numbered:
		return fmt.Sprintf("n %% %d %s 0", r.Divisor, r.either("==", "!="))
	}
	return "sorted(w) == sorted('" + r.Word + "')"
}

func (p problem) pythonRow(row []set) string {
	var chunk word
	var tests []string
	for i, s := range row {
		chunk = append(chunk, p.symbolsOf(s)...)
		tests = append(tests, strings.Replace(fmt.Sprintf("w[i + %d] in %s", i, p.quoted(s)), " + 0", "", 1))
	}
	if len(chunk) == len(row) {
		return "'" + p.spell(chunk) + "' in w"
	}
	return fmt.Sprintf("any(%s for i in range(%d))", strings.Join(tests, " and "), p.length-len(row)+1)
}

func (p problem) pythonAll(rules []rule) string {
	tests := make([]string, len(rules))
	for i, r := range rules {
		tests[i] = p.python(r)
	}
	if len(tests) > 1 {
		return "(" + strings.Join(tests, "\n            and ") + ")"
	}
	return strings.Join(tests, "")
}

// maxTried is how many words a pupil's program may go through.
const maxTried = 2e7

// program gives the parts of the Python program, and reports whether it ends in good time.
func (w worked) program() (task.Args, bool) {
	filter, rules := slices.Concat(w.noLeadingZero(), w.filter), w.rules
	if !w.isList {
		filter, rules = nil, slices.Concat(filter, rules)
	}
	args := task.Args{
		"Alphabet": string(w.alphabet), "Length": w.length, "Shuffled": "", "Distinct": false, "Asks": string(w.asks),
		"IsList": w.isList, "Before": w.first - 1, "Number": w.number, "Answer": w.answer,
	}
	tried, general := math.Pow(float64(len(w.alphabet)), float64(w.length)), &rules
	if w.isList {
		general = &filter
	}
	if at := slices.IndexFunc(*general, func(r rule) bool { return r.Kind == shuffled }); at >= 0 &&
		!strings.ContainsRune(string(w.alphabet), 'Ё') &&
		slices.IsSorted(w.alphabet) {
		args["Shuffled"], tried = (*general)[at].Word, math.Gamma(float64(w.length+1))
		*general = slices.Delete(slices.Clone(*general), at, at+1)
	} else if at := slices.IndexFunc(*general, w.isDistinct); at >= 0 && w.length <= len(w.alphabet) {
		args["Distinct"], tried = true, math.Gamma(float64(len(w.alphabet)+1))/math.Gamma(float64(len(w.alphabet)-w.length+1))
		*general = slices.Delete(slices.Clone(*general), at, at+1)
	}
	named := make([]string, len(w.named))
	for i, each := range w.named {
		named[i] = "'" + w.spell(each) + "'"
	}
	return exam.With(args, task.Args{"Filter": w.pythonAll(filter), "Test": w.pythonAll(rules), "Named": named}), tried <= maxTried
}

func (w worked) Program() (task.Note, error) {
	args, isQuick := w.program()
	if !isQuick {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return w.say("exam/8-code.program", task.Args{"Loop": w.say("exam/8-code.loop", args), "Body": w.say("exam/8-code.body", args)}), nil
}

func (w worked) ProgramSteps() []task.Step {
	args, _ := w.program()
	exam.With(args, task.Args{"Loop": w.say("exam/8-code.loop", args), "Body": w.say("exam/8-code.body", args)})
	return []task.Step{
		{Note: w.say("exam/8-code.step-loop", args), Simpler: w.say("exam/8-code.loop-simpler", nil)},
		{Note: w.say("exam/8-code.step-body", args), Simpler: w.say("exam/8-code.body-simpler", nil)},
		{Note: w.say("exam/8-code.step-answer", args)},
	}
}
