package radix

import (
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// This file explains the digits of a long number, and teach_numerals.go the unknown digits and bases.

// say adds the arguments that any text may use.
func (w *worked) say(key string, args task.Args) task.Note {
	return task.Say(key, exam.With(task.Args{
		"Base": w.base, "Top": w.base - 1, "Names": w.names(), "Demands": w.demands(nil), "Report": w.reportWords(),
	}, args))
}

func (w *worked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

func (w *worked) Steps() []task.Step {
	steps, _ := w.lesson()
	return steps
}

// Hints asks the small questions, and then gives the last two steps.
func (w *worked) Hints() []task.Hint {
	steps, questions := w.lesson()
	method := w.say("exam/14-teach.hint-method", task.Args{"Sliding": w.isSliding(), "Counting": len(w.unknowns) == 0, "Goals": w.goalWords()})
	return slices.Concat([]task.Hint{{Note: steps[0].Note}}, questions, []task.Hint{{Note: method}, {Note: steps[len(steps)-1].Note}})
}

// lesson gives the steps by hand, and the small questions on the way.
func (w *worked) lesson() ([]task.Step, []task.Hint) {
	if len(w.unknowns) > 0 && !w.isSliding() {
		return w.numeralsLesson()
	}
	steps := []task.Step{{Note: w.say("exam/14-teach.idea", nil), Simpler: w.say("exam/14-teach.idea-simpler", nil)}}
	terms := slices.DeleteFunc(termsOf(w.value), func(t term) bool { return len(t.Free()) > 0 })
	var questions []task.Hint
	if len(terms) > 0 {
		steps = append(steps, w.columns(terms)...)
		zeros, args := w.factored(terms[0].Expr)
		questions = append(questions, task.Hint{
			Note: w.say("exam/14-teach.hint-zeros", args), Expect: []int64{zeros}, Because: w.say("exam/14-teach.term", args),
		})
	}
	first := w.first()
	if len(w.unknowns) == 0 {
		length := len(w.digitsAt(first))
		questions = append(questions, task.Hint{Note: w.say("exam/14-teach.hint-length", nil), Expect: []int64{int64(length)}, Because: w.length()})
		return append(steps, task.Step{Note: w.counted()}), questions
	}
	probe := w.probe()
	if n, ok := w.evaluate(w.probed(), probe).Int64(); ok {
		args := task.Args{"What": w.describe(w.probed(), condition.Nominative).Closed(), "Candidate": w.show(probe)}
		questions = append(questions, task.Hint{Note: w.say("exam/14-teach.hint-probe", args), Expect: []int64{n}, Because: w.trial(probe)})
	}
	return append(steps, append(w.tails(), task.Step{Note: w.conclusion()})...), questions
}

func (w *worked) digitsAt(candidate []expr.Value) []int64 {
	return digitsIn(w.evaluate(condition.Own, candidate), w.base)
}

// runs writes long runs short, "1 0×40 6×3 5", and leaves out the middle of a number that has too many.
func runs(digits []int64) string {
	const atEachEnd, shortest = 12, 4
	var parts []string
	for len(digits) > 0 {
		length := 1
		for length < len(digits) && digits[length] == digits[0] {
			length++
		}
		if length < shortest {
			parts, digits = append(parts, fmt.Sprint(digits[0])), digits[1:]
		} else {
			parts, digits = append(parts, fmt.Sprintf("%d×%d", digits[0], length)), digits[length:]
		}
	}
	if len(parts) > 2*atEachEnd+1 {
		parts = slices.Concat(parts[:atEachEnd], []string{"…"}, parts[len(parts)-atEachEnd:])
	}
	return strings.Join(parts, " ")
}

// factored takes the greatest power of the base out of a summand.
func (w *worked) factored(summand *expr.Expr) (zeros int64, args task.Args) {
	digits := digitsIn(expr.Trunc.Apply(w.evaluate(summand, w.first())), w.base)
	head := digits
	for len(head) > 1 && head[len(head)-1] == 0 {
		head = head[:len(head)-1]
	}
	const shortHead = 4
	factor := ""
	if zeros = int64(len(digits) - len(head)); len(head) <= shortHead && zeros > 0 {
		power := expr.Pow.Of(expr.Num(w.base), expr.Num(zeros))
		if n := expr.Numeral.Apply(expr.Ints(head...), expr.Int(w.base)); n != expr.Int(1) {
			power = expr.Mul.Of(expr.Const(n), power)
		}
		if !power.Equals(summand) {
			factor = power.Math()
		}
	}
	return zeros, task.Args{"Term": summand.Math(), "Factored": factor, "Zeros": zeros, "Digits": runs(digits)}
}

// columns writes out each summand, and then adds them up: first those with a plus, so that no sum is negative.
func (w *worked) columns(terms []term) []task.Step {
	const shownTerms = 8
	var written, sums []task.Note
	total := expr.Int(0)
	slices.SortStableFunc(terms, func(a, b term) int { return int(b.sign - a.sign) })
	for i, t := range terms {
		value := w.evaluate(t.Expr, w.first())
		total = expr.Add.Apply(total, expr.Mul.Apply(value, expr.Int(t.sign)))
		if !total.IsWhole() || total.BigInt().Sign() < 0 || value.BigInt().Sign() < 0 || value.BigInt().BitLen() > maxBits {
			return nil
		}
		if _, args := w.factored(t.Expr); i < shownTerms {
			written = append(written, task.Say("exam/14-teach.term", args))
		}
		if i > 0 && (i < shownTerms || i == len(terms)-1) {
			args := task.Args{"Term": t.Math(), "Added": t.sign > 0, "Digits": runs(digitsIn(total, w.base))}
			sums = append(sums, task.Say("exam/14-teach.sum", args))
		}
	}
	steps := []task.Step{{
		Note: w.say("exam/14-teach.terms", task.Args{"Terms": written}), Simpler: w.say("exam/14-teach.terms-simpler", task.Args{"Square": w.base * w.base}),
	}}
	if len(sums) == 0 {
		return steps
	}
	return append(steps, task.Step{
		Note:    w.say("exam/14-teach.sums", task.Args{"First": terms[0].Math(), "Sums": sums, "Borrows": terms[len(terms)-1].sign < 0}),
		Simpler: w.say("exam/14-teach.sums-simpler", nil),
	})
}

// counted shows which digits make up the answer.
func (w *worked) counted() task.Note {
	const shownDigits = 12
	digits := w.digitsAt(nil)
	counts := map[int64]int{}
	for _, digit := range digits {
		counts[digit]++
	}
	var rows []string
	weights := w.weights(w.figure())
	for digit := range w.base {
		if counts[digit] > 0 && (weights == nil || weights[digit] > 0) {
			rows = append(rows, fmt.Sprintf("%d×%d", digit, counts[digit]))
		}
	}
	return w.say("exam/14-teach.counted", task.Args{
		"Digits": runs(digits), "Rows": rows[:min(len(rows), shownDigits)], "More": len(rows) > shownDigits, "Answer": w.Answer(),
	})
}

// figure is the first count or sum that the question uses, or else the length.
func (w *worked) figure() *expr.Expr { return append(w.figures(), expr.Count.Of(ownDigits))[0] }

func (w *worked) length() task.Note {
	digits := w.digitsAt(w.first())
	return w.say("exam/14-teach.length", task.Args{"Length": len(digits), "First": digits[0], "Last": digits[len(digits)-1]})
}

// tails finds x by hand: the head of the number is the same for every x, so the tail decides.
func (w *worked) tails() []task.Step {
	const widestTail = 14
	x, best := w.unknowns[0], w.chosen[0][0]
	low, high := w.first(), []expr.Value{expr.Int(x.high)}
	if x.high == endless {
		high = w.chosen[0]
	}
	from, to := w.digitsAt(low), w.digitsAt(high)
	cut := 0
	for cut < len(from)-1 && len(from) == len(to) && from[cut] == to[cut] {
		cut++
	}
	if w.odometer() == nil || cut == 0 || len(from)-cut > widestTail {
		return []task.Step{w.trialStep(w.probe()), w.passingStep()}
	}
	var shares []task.Note
	for _, figure := range w.figures() {
		shares = append(shares, task.Say("exam/14-teach.share", task.Args{
			"What": w.describe(figure, condition.Nominative).Closed(), "Value": ofDigits(figure, from[:cut]).String(),
		}))
	}
	row := func(candidate []expr.Value) task.Note {
		digits := w.digitsAt(candidate)
		var sums []string
		for _, figure := range w.figures() {
			sums = append(sums, fmt.Sprintf("%s + %s = %s", ofDigits(figure, digits[:cut]), ofDigits(figure, digits[cut:]), ofDigits(figure, digits)))
		}
		return task.Say("exam/14-teach.tail-row", task.Args{"Candidate": w.show(candidate), "Tail": digits[cut:], "Sums": sums})
	}
	tail := expr.Numeral.Apply(expr.Ints(w.digitsAt(w.chosen[0])[cut:]...), expr.Int(w.base))
	atZero := expr.Sub.Apply(tail, expr.Mul.Apply(best, expr.Int(w.step())))
	args := task.Args{
		"Width": len(from) - cut, "Head": runs(from[:cut]), "Shares": shares, "Name": x.name, "Subtracted": w.step() < 0,
		"AtZero": atZero.String(), "Low": x.low, "High": x.high, "Endless": x.high == endless, "Goals": w.goalWords(),
		"Ends": []task.Note{row(low), row(high)}[:2-btoi(x.high == endless)], "Found": row(w.chosen[0]), "Tail": tail.String(), "X": best.String(),
	}
	// The tail is sought from the end of the range that the last goal prefers.
	picksX := len(w.goals) > 0 && w.goals[len(w.goals)-1].of.IsVar()
	args["Picks"], args["Greatest"] = picksX, picksX && w.goals[len(w.goals)-1].op == expr.Max
	args["Smallest"] = args["Greatest"] == (w.step() < 0)
	return []task.Step{
		{Note: w.say("exam/14-teach.head", args), Simpler: w.say("exam/14-teach.head-simpler", nil)},
		{Note: w.say("exam/14-teach.tail-range", args), Simpler: w.say("exam/14-teach.tail-simpler", nil)},
		{Note: w.say("exam/14-teach.tail-found", args), Simpler: w.say("exam/14-teach.tail-simpler", nil), GivesAnswer: true},
	}
}

// goalWords says what must be least or greatest.
func (w *worked) goalWords() []task.Note {
	return w.demands(w.goals)[len(w.demands(nil)):]
}

// show prints a candidate: "x = 3, y = 0".
func (w *worked) show(candidate []expr.Value) string {
	var parts []string
	for i, name := range w.names() {
		parts = append(parts, name+" = "+candidate[i].String())
	}
	return strings.Join(parts, ", ")
}

// probe is a candidate on which to try one's own work, and which is not the answer.
func (w *worked) probe() []expr.Value {
	probe := w.first()
	if last := len(probe) - 1; last >= 0 && slices.Equal(probe, w.chosen[0]) && w.searched()[last].low < w.searched()[last].high {
		probe[last] = expr.Add.Apply(probe[last], expr.Int(1))
	}
	return probe
}

// probed is the quantity that a probe shows.
func (w *worked) probed() *expr.Expr {
	switch {
	case w.base != 0:
		return w.figure()
	case w.isEquation():
		return w.value.Args[0]
	}
	return condition.Own
}

// trial checks one candidate against each condition.
func (w *worked) trial(candidate []expr.Value) task.Note {
	args := task.Args{"Candidate": w.show(candidate), "Digits": "", "Value": "", "Sides": "", "Fixed": ""}
	switch {
	case w.base != 0:
		args["Digits"] = runs(w.digitsAt(candidate))
	case w.isEquation():
		args["Sides"] = []string{search.Show(w.evaluate(w.value.Args[0], candidate)), search.Show(w.evaluate(w.value.Args[1], candidate))}
	default:
		args["Value"] = search.Show(w.evaluate(condition.Own, candidate))
	}
	if w.every != "" {
		args["Fixed"] = w.every + " = " + w.given(candidate)[w.every].String()
	}
	var lines []task.Note
	for _, figure := range w.figures() {
		lines = append(lines, task.Say("exam/14-teach.share", task.Args{
			"What": w.describe(figure, condition.Nominative).Closed(), "Value": w.evaluate(figure, candidate).String(),
		}))
	}
	for _, part := range expr.And.Split(w.test) {
		whole, rest := w.problem, ""
		whole.test = part
		if part.Op == expr.Divisible && w.every == "" {
			rest = search.Show(w.evaluate(expr.Mod.Of(part.Args...), candidate))
		}
		lines = append(lines, task.Say("exam/14-teach.verdict", task.Args{
			"Words": w.describer(part).Condition(part).Note, "Holds": w.evaluate(whole.tested(), candidate).IsTrue(), "Rest": rest, "Every": w.every,
		}))
	}
	args["Lines"] = lines
	return w.say("exam/14-teach.trial", args)
}

func (w *worked) trialStep(candidate []expr.Value) task.Step {
	return task.Step{
		Note: w.say("exam/14-teach.try-one", task.Args{"Trial": w.trial(candidate)}), Simpler: w.say("exam/14-teach.trial-simpler", nil),
	}
}

func (w *worked) passingStep() task.Step {
	var shown []string
	for _, candidate := range w.passing {
		shown = append(shown, w.show(candidate))
	}
	return task.Step{GivesAnswer: true, Simpler: w.say("exam/14-teach.trial-simpler", nil), Note: w.say("exam/14-teach.passing", task.Args{
		"Shown": shown, "More": w.passed > len(shown), "Early": w.stopsEarly(), "Goals": w.goalWords(), "Tested": len(w.demands(nil)) > 0,
	})}
}

// conclusion checks the chosen candidate, and gives the answer.
func (w *worked) conclusion() task.Note {
	if len(w.unknowns) == 0 {
		return w.counted()
	}
	args := task.Args{"Trial": w.trial(w.chosen[0]), "Answer": w.Answer(), "Gathered": w.gather != nil, "Working": ""}
	if w.report.Op == expr.Div && w.gather == nil {
		args["Working"] = w.evaluate(w.report.Args[0], w.chosen[0]).String() + " / " + w.report.Args[1].Math()
	}
	return w.say("exam/14-teach.conclusion", args)
}
