package measure

import (
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// The mistakes with units, which a Sheet makes by itself.
const slipEight, slipThousand = "size-eight", "size-thousand"

// places is how many decimal places an explanation shows.
const places = 3

func (w *worked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

// show writes a value, with its thousands apart.
func show(value *big.Rat) string {
	whole, fraction, found := strings.Cut(decimal(value, places), ",")
	for at := len(whole) - 3; at > 0 && len(whole) > 4; at -= 3 {
		whole = whole[:at] + "\u00a0" + whole[at:]
	}
	if found {
		return whole + "," + fraction
	}
	return whole
}

func withUnit(t *Term, x *big.Rat) task.Note {
	value := t.at(x)
	return task.Say("exam/measure.amount", task.Args{"Bound": boundNote(t.bound), "Number": show(value),
		"Unit": t.unit.note(value, t.bound)})
}

// isUnitSize reports a constant that is plainer as a power of two.
func isUnitSize(t *Term) bool {
	n := t.value.Num()
	return !t.isNamed() && t.value.IsInt() && n.BitLen() > 11 && int(n.TrailingZeroBits()) == n.BitLen()-1
}

// inNumbers writes a step's calculation with the values of its operands.
func inNumbers(t *Term, x *big.Rat) string {
	leaf := func(operand *Term) string {
		if operand.op == number && isUnitSize(operand) {
			return powerOfTwo(operand.value.Num().BitLen() - 1)
		}
		return show(operand.at(x))
	}
	if t.isNamed() && len(t.operands) == 0 {
		return leaf(t)
	}
	call := func(inner *Term, parts []string) []string {
		if inner.op == power {
			return []string{powerOfTwo(int(inner.operands[0].at(x).Num().Int64()))}
		}
		return parts
	}
	return strings.Join(spell(t, leaf, func(sign string) string { return sign }, call), "")
}

// inWords writes it with their names, or is empty if none has one.
func inWords(t *Term) []task.Note {
	text := func(text string) task.Note { return task.Say("exam/measure.text", task.Args{"Text": text}) }
	hasNames, isPlain := false, true
	parts := spell(t, func(operand *Term) task.Note {
		if !operand.isNamed() {
			return text(show(operand.value))
		}
		hasNames = true
		return operand.label
	}, text, func(inner *Term, parts []task.Note) []task.Note {
		isPlain = isPlain && inner.op != power && inner.op != bitsFor
		return parts
	})
	if !hasNames || !isPlain || len(parts) == 1 {
		return nil
	}
	return parts
}

// rounding names the way in which a step is made whole, and gives what is rounded.
func rounding(step *Term, x *big.Rat) (string, *Term) {
	inner := step.operands[0]
	switch {
	case step.op == times && inner.op == nearest:
		return "multiple", inner.operands[0].operands[0]
	case step.op == bitsFor:
		return "bits", inner
	case step.op == tried:
		return "tried", inner
	case step.op == power:
		return "power", step
	case step.op == above && inner.op == power && !inner.isNamed():
		return "least-power", inner
	case step.op == above || step.op == below:
		return map[op]string{above: "above", below: "below"}[step.op], inner
	case len(step.operands) > 1:
		return "plain", step
	case inner.at(x).IsInt():
		return "plain", inner
	}
	return map[op]string{up: "up", down: "down", nearest: "nearest"}[step.op], inner
}

// line shows how a step is calculated.
func line(step *Term, x *big.Rat) task.Note {
	way, inner := rounding(step, x)
	sum := show(inner.at(x))
	isCalculated := inner == step || !inner.isNamed() && len(inner.operands) > 0
	if isCalculated {
		sum = inNumbers(inner, x) + " = " + sum
	}
	args := task.Args{"Sum": sum, "Value": withUnit(step, x), "Unit": step.unit.note(step.at(x), step.bound), "Bound": boundNote(step.bound)}
	switch way {
	case "bits":
		bits := int(step.at(x).Num().Int64())
		args["Lower"], args["Upper"] = powerOfTwo(max(bits-1, 0)), powerOfTwo(bits)
	case "least-power":
		args["Fewer"] = inner.operands[0].at(x).Num().Int64()
	}
	return task.Say("exam/measure.way-"+way, args)
}

func (w *worked) step(step *Term) task.Step {
	way, inner := rounding(step, nil)
	var words []task.Note
	if inner == step || !inner.isNamed() {
		words = inWords(inner)
	}
	if way == "plain" && len(words) == 0 && step.unit != "" {
		way = "units"
	}
	return task.Step{
		Note:        task.Say("exam/measure.step", task.Args{"Name": step.label, "Words": words, "Line": line(step, nil)}),
		Simpler:     task.Say("exam/measure.simpler-"+way, nil),
		GivesAnswer: w.tells(step),
	}
}

func (w *worked) tells(step *Term) bool { return step.at(nil).Cmp(w.answer) == 0 }

// isSearch reports an answer that is found by going back from a limit.
func (w *worked) isSearch() bool {
	return w.left == w.Need && w.Need.op != unknown && w.rounding.Role == ""
}

// path lists the steps in the order of the explanation: first all that can be found from the givens.
func (w *worked) path() []*Term {
	known := slices.DeleteFunc(steps(w.Need, w.Limit), func(step *Term) bool { return !step.Known() })
	return steps(append(known, w.result)...)
}

func (w *worked) idea() task.Note {
	isBack := w.left == w.Need && w.Need.op != unknown && w.result.op != tried
	return task.Say("exam/measure.idea", task.Args{"Idea": w.topic.Idea(w.facts()), "Back": isBack})
}

func (w *worked) Steps() []task.Step {
	all := exam.Steps(w.idea())
	for _, step := range w.path() {
		all = append(all, w.step(step))
	}
	last := task.Step{Note: w.conclusion(), Figure: w.chain()}
	if w.Figure != nil {
		last.Figure = w.Figure(func(t *Term) int64 { return rounded(down, t.at(w.answer)).Int64() })
	}
	return append(all, last)
}

// chain draws the way from the smallest part to the whole.
func (w *worked) chain() task.Figure {
	var figure task.Chain
	for _, step := range steps(w.Need) {
		figure.Links = append(figure.Links, task.Link{Name: step.label, Value: withUnit(step, w.answer)})
	}
	if len(figure.Links) < 2 {
		return nil
	}
	return figure
}

func (w *worked) conclusion() task.Note {
	args := task.Args{"Answer": w.Answer(), "Fits": task.Note{}, "Fails": task.Note{}}
	if w.isSearch() {
		args["Fits"] = w.trial(w.answer)
		if !w.isExact && w.neighbour().Sign() > 0 {
			args["Fails"] = w.trial(w.neighbour())
		}
	}
	return task.Say("exam/measure.conclusion", args)
}

// trial puts a value into the equation.
func (w *worked) trial(x *big.Rat) task.Note {
	var lines []task.Note
	for _, step := range steps(w.Need) {
		if !step.Known() {
			lines = append(lines, task.Say("exam/measure.value", task.Args{"Name": step.label, "Value": withUnit(step, x)}))
		}
	}
	limit, fits := w.Limit.named(w.Need, w.bound), w.fits(x)
	if w.isExact {
		limit.bound, fits = Exactly, w.matches(x)
	}
	return task.Say("exam/measure.trial", task.Args{"X": x.RatString(), "Lines": lines, "Limit": withUnit(limit, nil), "Fits": fits})
}

// Refute tries a student's own value, where that does not give the answer away.
func (w *worked) Refute(given []*big.Int) []task.Note {
	x := new(big.Rat).SetInt(given[0])
	if !w.isSearch() || x.Sign() <= 0 || given[0].BitLen() > maxBits {
		return nil
	}
	notes := []task.Note{w.trial(x)}
	if w.matches(x) || w.fits(x) && !w.isExact {
		notes = append(notes, task.Say("exam/measure.not-extreme", task.Args{"Least": w.asked.Extreme == Least}))
	}
	return notes
}

// waypoints are the steps that keep the answer back.
func (w *worked) waypoints() []*Term {
	return slices.DeleteFunc(w.path(), func(step *Term) bool { return w.tells(step) || step == w.result })
}

func (w *worked) Hints() []task.Hint {
	hints := []task.Hint{{Note: w.idea()}}
	waypoints := w.waypoints()
	// A pupil cancels a long number instead of working it out, so none is asked for.
	askable := slices.DeleteFunc(slices.Clone(waypoints), func(step *Term) bool {
		return !step.at(nil).IsInt() || step.at(nil).Num().BitLen() > 40
	})
	if len(askable) > 3 {
		askable = []*Term{askable[0], askable[len(askable)/2], askable[len(askable)-1]}
	}
	for _, step := range askable {
		hints = append(hints, task.Hint{
			Note: task.Say("exam/measure.hint", task.Args{
				"Name": step.label, "In": step.unit.in(), "Most": step.bound < 0, "Least": step.bound > 0,
			}),
			Expect: []int64{step.at(nil).Num().Int64()}, Because: w.step(step).Note,
		})
	}
	if len(askable) == 0 {
		hints = append(hints, task.Hint{
			Note: task.Say("exam/measure.hint-product", nil), Expect: []int64{3}, Because: task.Say("exam/measure.product", nil),
		})
	}
	way, inner := rounding(w.result, nil)
	return append(hints,
		task.Hint{Note: task.Say("exam/measure.hint-last", task.Args{
			"Known": w.values(waypoints), "Name": w.result.label, "Words": inWords(inner),
			"Advice": task.Say("exam/measure.simpler-"+way, nil),
		})},
		task.Hint{Note: task.Say("exam/measure.hint-answer", task.Args{"Step": w.step(w.result).Note, "Answer": w.Answer()})},
	)
}

func (w *worked) values(steps []*Term) []task.Note {
	var notes []task.Note
	for _, step := range steps {
		notes = append(notes, task.Say("exam/measure.value", task.Args{"Name": step.label, "Value": withUnit(step, nil)}))
	}
	return notes
}

func (w *worked) Checkpoints() []task.Note {
	notes := w.values(w.waypoints())
	if len(notes) == 0 {
		return []task.Note{w.topic.Idea(w.facts())}
	}
	for i, note := range notes {
		notes[i] = task.Say("exam/measure.checkpoint", task.Args{"Value": note})
	}
	return notes
}

func (w *worked) Sample() *task.Sample {
	tiny, err := w.topic.sort(w.topic.Sample(w.facts()))
	if err != nil {
		return nil
	}
	solved, err := tiny.solve("")
	if err != nil || solved.Answer() == w.Answer() {
		return nil
	}
	return &task.Sample{Note: task.Say("exam/measure.sample", task.Args{
		"Lines": append(tiny.Restate(), tiny.Asks()), "Answer": solved.Answer(),
	})}
}

func (w *worked) Slips() []exam.Slip {
	var slips []exam.Slip
	add := func(mistake string, answer *big.Rat) {
		slips = append(slips, exam.Slip{Mistake: mistake, Answer: answer.RatString, Why: task.Say("exam/measure.slip-"+mistake, nil)})
	}
	for _, step := range w.path() {
		if way, inner := rounding(step, nil); way == "power" || way == "least-power" {
			bits := steps(inner.operands[0])
			add("size-bits", bits[len(bits)-1].at(nil))
			if way == "least-power" {
				add("size-power", new(big.Rat).Add(w.answer, new(big.Rat).Add(inner.at(nil), big.NewRat(-1, 1))))
			}
		}
	}
	switch way, inner := rounding(w.result, nil); {
	case w.Bound == Over && w.isSearch():
		add("size-bound", w.neighbour())
	case way == "up" || way == "down" || way == "nearest" || way == "above" || way == "below":
		add("size-rounding", Down(inner).at(nil))
		add("size-rounding", Up(inner).at(nil))
	}
	for _, mistake := range w.topic.Slips {
		slips = append(slips, w.slip(mistake, w.topic.SlipKey))
	}
	return append(slips, w.slip(slipEight, "exam/measure.slip-"), w.slip(slipThousand, "exam/measure.slip-"))
}

func (w *worked) slip(mistake, key string) exam.Slip {
	return exam.Slip{Mistake: mistake, Why: task.Say(key+mistake, nil), Answer: func() string {
		if solved, _ := w.solve(mistake); solved != nil {
			return solved.Answer()
		}
		return ""
	}}
}
