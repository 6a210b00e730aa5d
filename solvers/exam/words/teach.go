package words

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/task"
)

func (w worked) Steps() []task.Step {
	switch {
	case w.shorter > 0:
		first := w.shorterStep()
		w.shorter = 0
		return append([]task.Step{first}, w.Steps()...)
	case w.asks == howMany:
		return w.countingSteps()
	case !w.isPlainList():
		return append(w.buildingSteps(), w.rankingStep())
	case w.asks == wordAt:
		return []task.Step{w.codeStep(), w.dividingStep()}
	}
	return slices.Concat([]task.Step{w.codeStep()}, w.buildingSteps(), []task.Step{w.valueStep()})
}

func (w worked) Hints() []task.Hint {
	var hints []task.Hint
	switch {
	case w.asks == howMany:
		hints = w.countingHints()
	case w.isPlainList():
		hints = w.listHints()
	default:
		hints = []task.Hint{{Note: w.say("exam/8-teach.ranking-idea", nil)}, w.openingHint(w.counter()),
			{Note: w.say("exam/8-teach.hint-program", nil)}}
	}
	if w.shorter > 0 {
		hints = slices.Insert(hints, 0, task.Hint{
			Note:   w.say("exam/8-teach.hint-shorter", task.Args{"Length": w.length}),
			Expect: []int64{int64(w.shorter)}, Because: w.shorterStep().Note,
		})
	}
	steps := w.Steps()
	return append(hints, task.Hint{Note: steps[len(steps)-1].Note})
}

// openingHint asks how many symbols can begin a word that fits.
func (w worked) openingHint(fitting *counter) task.Hint {
	opening := w.setOf(func(symbol int) bool { return fitting.count(symbol).Sign() > 0 })
	return task.Hint{
		Note:   w.say("exam/8-teach.hint-opening", nil),
		Expect: []int64{int64(opening.size())}, Because: w.say("exam/8-teach.opening", task.Args{"Symbols": w.letters(opening)}),
	}
}

func (w worked) code() task.Note {
	pairs := make([]string, len(w.alphabet))
	for symbol, letter := range w.alphabet {
		pairs[symbol] = string(letter) + " = " + strconv.Itoa(symbol)
	}
	return w.say("exam/8-teach.code", task.Args{"Pairs": pairs, "Base": len(w.alphabet), "First": w.first})
}

func (w worked) codeStep() task.Step {
	return task.Step{Note: w.code(), Simpler: w.say("exam/8-teach.code-simpler", nil)}
}

func (w worked) listHints() []task.Hint {
	middle := len(w.alphabet) / 2
	hints := []task.Hint{{
		Note:   w.say("exam/8-teach.hint-code", task.Args{"Letter": string(w.alphabet[middle])}),
		Expect: []int64{int64(middle)}, Because: w.code(),
	}}
	if w.asks == firstNumber || w.asks == lastNumber {
		hints = append(hints, task.Hint{
			Note:   w.say("exam/8-teach.hint-build", task.Args{"Last": w.asks == lastNumber}),
			Expect: []int64{int64(w.word[0])}, Because: w.buildingSteps()[0].Note,
		})
	}
	place := min(2, w.length-1)
	weight := w.weight(w.length - 1 - place)
	hints = append(hints, task.Hint{
		Note:   w.say("exam/8-teach.hint-weight", task.Args{"Place": place + 1}),
		Expect: []int64{weight.Int64()}, Because: w.say("exam/8-teach.weight", task.Args{"Base": len(w.alphabet)}),
	})
	return append(hints, task.Hint{Note: w.say("exam/8-teach.hint-convert", task.Args{
		"Base": len(w.alphabet), "First": w.first, "Backwards": w.asks == wordAt,
	})})
}

// buildingSteps choose the symbols of the first or the last fitting word, and say why no earlier or later one will do.
func (w worked) buildingSteps() []task.Step {
	if w.asks != firstNumber && w.asks != lastNumber {
		return nil
	}
	var lines []task.Note
	for place, own := range w.word {
		var skipped []task.Note
		for _, group := range w.skipped(place) {
			skipped = append(skipped, w.say("exam/8-teach.skipped", task.Args{"Symbols": group.symbols, "Rules": w.clauses(group.rules)}))
		}
		lines = append(lines, w.say("exam/8-teach.place", task.Args{"Place": place + 1, "Skipped": skipped, "Symbol": string(w.alphabet[own])}))
	}
	return []task.Step{{
		Note:    w.say("exam/8-teach.build", task.Args{"Last": w.asks == lastNumber, "Lines": lines, "Word": w.spell(w.word)}),
		Simpler: w.say("exam/8-teach.build-simpler", nil),
	}}
}

// obstacle is some symbols that cannot take a place, and the rules that keep them from it.
type obstacle struct {
	symbols []string
	rules   []rule
}

func (w worked) skipped(place int) []obstacle {
	var all []obstacle
	for symbol, letter := range w.alphabet {
		if symbol == w.word[place] || symbol > w.word[place] != (w.asks == lastNumber) {
			continue
		}
		rules := w.blamed(append(w.word[:place:place], symbol))
		at := slices.IndexFunc(all, func(o obstacle) bool { return slices.EqualFunc(o.rules, rules, rule.equals) })
		if at < 0 {
			at, all = len(all), append(all, obstacle{rules: rules})
		}
		all[at].symbols = append(all[at].symbols, string(letter))
	}
	return all
}

// blamed gives the fewest rules that no word with a beginning can meet together.
func (w worked) blamed(beginning word) []rule {
	if !w.isPlainList() {
		return nil
	}
	rules := slices.Clone(w.rules)
	for i := len(rules) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(rules), i, i+1); w.counter(fewer...).count(beginning...).Sign() == 0 {
			rules = fewer
		}
	}
	return rules
}

func (w worked) weight(place int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(len(w.alphabet))), big.NewInt(int64(w.length-place-1)), nil)
}

func (w worked) value(of word) task.Note {
	terms := make([]string, len(of))
	for place, symbol := range of {
		terms[place] = strconv.Itoa(symbol) + "·" + w.weight(place).String()
	}
	return w.say("exam/8-teach.value", task.Args{"Word": w.spell(of), "Terms": terms, "Value": w.counter().before(of).String()})
}

func (w worked) valueStep() task.Step {
	values := []task.Note{w.value(w.word)}
	if w.asks == howFar {
		values = append(values, w.value(w.named[1]))
	}
	return task.Step{
		Note: w.say("exam/8-teach.number", task.Args{
			"Values": values, "Base": len(w.alphabet), "First": w.first, "Between": w.asks == howFar, "Answer": w.answer,
		}),
		Simpler: w.say("exam/8-teach.value-simpler", nil), Figure: w.weights(),
	}
}

func (w worked) dividingStep() task.Step {
	var lines []task.Note
	left, base := w.number-int64(w.first), int64(len(w.alphabet))
	for range w.length {
		lines = append(lines, w.say("exam/8-teach.division", task.Args{
			"Of": left, "By": base, "Quotient": left / base, "Rest": left % base, "Letter": string(w.alphabet[left%base]),
		}))
		left /= base
	}
	return task.Step{Note: w.say("exam/8-teach.word", task.Args{"First": w.first, "Lines": lines, "Answer": w.answer}), Figure: w.weights()}
}

// widest is the length of the longest word that is drawn.
const widest = 9

// weights draws each letter of the word over its digit and the weight of its place.
func (w worked) weights() task.Figure {
	if w.length > widest {
		return nil
	}
	var line task.NumberLine
	for place, symbol := range w.word {
		mark := "×" + w.weight(place).String()
		line.Cells = append(line.Cells, task.Cell{Text: string(w.alphabet[symbol]) + " = " + strconv.Itoa(symbol), Mark: mark})
	}
	return line
}

// rankingStep numbers a word in a list with gaps, by counting the words before it.
func (w worked) rankingStep() task.Step {
	list := w.counter()
	var lines []task.Note
	for place, own := range w.word {
		count := new(big.Int).Sub(list.before(w.word[:place+1]), list.before(w.word[:place]))
		if count.Sign() > 0 {
			lines = append(lines, w.say("exam/8-teach.earlier", task.Args{
				"Beginning": w.spell(w.word[:place]), "Symbol": string(w.alphabet[own]), "Count": count.String(),
			}))
		}
	}
	args := task.Args{"Word": w.spell(w.word), "Lines": lines, "Number": w.numberIn(list, w.word).String(), "Other": "", "Answer": w.answer}
	if w.asks == howFar {
		args["Other"] = w.numberIn(list, w.named[1]).String()
	}
	return task.Step{Note: w.say("exam/8-teach.ranking", args)}
}

// labels names groups in schemes: a symbol by itself, and others by small letters.
func (w worked) labels(groups []set) (labels []string, legend []task.Note) {
	spare := []rune("xyzuvwabcdefghijklmnopqrst")
	for _, group := range groups {
		label := w.spell(w.symbolsOf(group))
		if group.size() > 1 {
			label, spare = string(spare[0]), spare[1:]
			legend = append(legend, w.say("exam/8-teach.group", task.Args{"Label": label, "Symbols": w.letters(group)}))
		}
		labels = append(labels, label)
	}
	return labels, legend
}

func (w worked) caseArgs(s scheme, labels []string) task.Args {
	var text strings.Builder
	for _, group := range s.groups {
		text.WriteString(labels[group])
	}
	return task.Args{
		"Scheme": text.String(), "Choices": s.choices, "Product": s.product().String(), "Alike": s.alike, "Total": s.total().String(),
	}
}

func (w worked) plan(legend []task.Note, cases int) task.Note {
	var limits []task.Note
	for _, r := range w.byPlaces() {
		if r.Kind == placed && len(r.At) < w.length {
			limits = append(limits, w.describe(r))
		}
	}
	return w.say("exam/8-teach.plan", task.Args{
		"Legend": legend, "Single": cases == 1, "Limits": limits, "Distinct": slices.ContainsFunc(w.rules, w.isDistinct),
	})
}

func (w worked) countingSteps() []task.Step {
	groups, cases := w.schemes()
	if cases == nil {
		return []task.Step{{Note: w.say("exam/8-teach.no-schemes", nil), Simpler: w.say("exam/8-teach.product-simpler", nil)}, w.byFirstSymbol()}
	}
	labels, legend := w.labels(groups)
	var lines []task.Note
	var totals []string
	for _, s := range cases {
		lines, totals = append(lines, w.say("exam/8-teach.case", w.caseArgs(s, labels))), append(totals, s.total().String())
	}
	return []task.Step{
		{Note: w.plan(legend, len(cases)), Simpler: w.say("exam/8-teach.product-simpler", nil)},
		{Note: w.say("exam/8-teach.cases", task.Args{"Lines": lines}), Simpler: w.say("exam/8-teach.cases-simpler", nil),
			Figure: w.boxes(cases, labels)},
		{Note: w.say("exam/8-teach.total", task.Args{"Totals": totals, "Answer": w.answer})},
	}
}

// boxes draws a box for each place of each case, with its number of choices.
func (w worked) boxes(cases []scheme, labels []string) task.Figure {
	if w.length > widest {
		return nil
	}
	table := task.PositionTable{RowTitle: w.say("exam/8-teach.rows", nil), ColumnTitle: w.say("exam/8-teach.columns", nil)}
	for place := range w.length {
		table.Columns = append(table.Columns, strconv.Itoa(place+1))
	}
	for _, s := range cases {
		cells := make([]task.Cell, w.length)
		for place, group := range s.groups {
			if cells[place].Text = labels[group] + ": " + strconv.Itoa(s.choices[place]); group == 0 {
				cells[place].Tone = task.Win
			}
		}
		table.Rows, table.Cells = append(table.Rows, "×"+strconv.FormatInt(s.alike, 10)), append(table.Cells, cells)
	}
	return table
}

func (w worked) byFirstSymbol() task.Step {
	var lines []task.Note
	if w.isPlainList() || !slices.ContainsFunc(w.rules, func(r rule) bool { return r.Kind == numbered }) {
		fitting := w.counter(w.rules...)
		for symbol, letter := range w.alphabet {
			lines = append(lines, w.say("exam/8-teach.starting", task.Args{"Symbol": string(letter), "Count": fitting.count(symbol).String()}))
		}
	}
	return task.Step{Note: w.say("exam/8-teach.by-first", task.Args{"Lines": lines, "Answer": w.answer})}
}

func (w worked) countingHints() []task.Hint {
	groups, cases := w.schemes()
	if cases == nil {
		fitting := w.counter(slices.DeleteFunc(slices.Clone(w.rules), func(r rule) bool { return r.Kind == numbered })...)
		return []task.Hint{{Note: w.say("exam/8-teach.no-schemes", nil)}, w.openingHint(fitting), {Note: w.say("exam/8-teach.hint-program", nil)}}
	}
	labels, legend := w.labels(groups)
	first := cases[0]
	args := w.caseArgs(first, labels)
	hints := []task.Hint{{Note: w.plan(legend, len(cases))}, {
		Note:   w.say("exam/8-teach.hint-box", args),
		Expect: []int64{int64(first.choices[0])}, Because: w.say("exam/8-teach.box", task.Args{"Count": first.choices[0]}),
	}}
	if product := first.product(); product.IsInt64() && product.String() != w.answer {
		hints = append(hints, task.Hint{
			Note: w.say("exam/8-teach.hint-product", args), Expect: []int64{product.Int64()}, Because: w.say("exam/8-teach.product", args),
		})
	}
	return append(hints, task.Hint{Note: w.say("exam/8-teach.hint-rest", task.Args{"Single": len(cases) == 1 && first.alike == 1})})
}
