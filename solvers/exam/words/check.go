package words

import (
	"math/big"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (r rule) equals(other rule) bool { return reflect.DeepEqual(r, other) }

func (w worked) ReadAnswer(typed string) (string, bool) {
	if w.asks != wordAt {
		numbers := exam.Integers(typed, 1)
		if len(numbers) != 1 {
			return "", false
		}
		return numbers[0].String(), true
	}
	parts := strings.FieldsFunc(strings.ToUpper(typed), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
	if len(parts) > 1 && parts[0] == "ОТВЕТ" {
		parts = parts[1:]
	}
	given, err := w.parse(strings.Join(parts, ""))
	return w.spell(given), err == nil && len(given) == w.length
}

func (w worked) Form() task.Note {
	if w.asks == wordAt {
		return w.say("exam/8-teach.form", task.Args{"Length": w.length, "Symbols": w.letters(w.everything())})
	}
	return task.Say("exam/check.one-number", nil)
}

func (w worked) slip(mistake, why string, change func(*problem)) exam.Slip {
	return exam.Slip{Mistake: mistake, Why: w.say("exam/8-teach.slip-"+why, nil), Answer: func() string {
		wrong := w.problem
		change(&wrong)
		solved, err := wrong.solve()
		if err != nil {
			return ""
		}
		return solved.answer
	}}
}

// changing misreads each rule that a test picks.
func changing(misread func(r *rule)) func(*problem) {
	return func(p *problem) {
		p.rules = slices.Clone(p.rules)
		for i := range p.rules {
			misread(&p.rules[i])
		}
	}
}

func (w worked) Slips() []exam.Slip {
	slips := []exam.Slip{
		w.slip("8-zero", "zero", func(p *problem) { p.leadingZero = true }),
		w.slip("8-from-zero", "from-zero", func(p *problem) { p.first = p.shorter }),
		w.slip("8-order", "order", func(p *problem) { *p = p.inGivenOrder() }),
		w.slip("8-neighbours", "neighbours", changing(func(r *rule) {
			if r.Kind == beside {
				r.Kind = inRow
			}
		})),
		w.slip("8-bounds", "exactly", changing(func(r *rule) {
			if r.Kind == counted && r.High == many {
				r.High = r.Low
			} else if r.Kind == counted {
				r.Low = r.High
			}
		})),
		w.slip("8-bounds", "none", changing(func(r *rule) {
			if r.Kind == counted && r.Low == 0 && r.High > 0 {
				r.Low = 1
			}
		})),
	}
	if (w.asks == firstNumber || w.asks == lastNumber) && w.isPlainList() {
		value := w.slip("8-from-zero", "from-zero", nil)
		value.Answer = func() string { return w.counter().before(w.word).String() }
		slips = append(slips, value)
	}
	for i, r := range w.rules {
		forgotten := w.slip("8-forgotten", "forgotten", func(p *problem) { p.rules = slices.Delete(slices.Clone(p.rules), i, i+1) })
		forgotten.Why = w.say("exam/8-teach.slip-forgotten", task.Args{"Rule": w.describe(r)})
		slips = append(slips, forgotten)
	}
	return slips
}

// inGivenOrder is the task of one who has not sorted the letters.
func (p problem) inGivenOrder() problem {
	wrong := p
	wrong.alphabet, wrong.named = p.given, nil
	moved := func(rules []rule) []rule {
		rules = slices.Clone(rules)
		for i, r := range rules {
			rules[i].Sets = nil
			for _, s := range r.Sets {
				rules[i].Sets = append(rules[i].Sets, wrong.setOf(func(symbol int) bool { return s.has(slices.Index(p.alphabet, p.given[symbol])) }))
			}
		}
		return rules
	}
	wrong.filter, wrong.rules = moved(p.filter), moved(p.rules)
	for _, named := range p.named {
		same, _ := wrong.parse(p.spell(named)) // the letters are the same
		wrong.named = append(wrong.named, same)
	}
	return wrong
}

// Refute shows the word that has a student's number, and a rule that it breaks.
func (w worked) Refute(given []*big.Int) []task.Note {
	if w.asks != firstNumber && w.asks != lastNumber && w.asks != numberOf {
		return nil
	}
	list := w.counter()
	theirs := list.at(new(big.Int).Sub(given[0], big.NewInt(int64(w.first))))
	if theirs == nil {
		return []task.Note{w.say("exam/8-teach.no-such-number", nil)}
	}
	var broken []rule
	for _, r := range w.rules {
		if r.Kind == numbered && r.rejects(given[0]) || r.Kind != numbered && w.counter(r).count(theirs...).Sign() == 0 {
			broken = append(broken, r)
		}
	}
	return []task.Note{w.say("exam/8-teach.refutation", task.Args{
		"Number": given[0].String(), "Word": w.spell(theirs), "Broken": w.clauses(broken), "Asks": string(w.asks),
	})}
}

// Checkpoints count the words under the first rules alone, or number a word that is not the answer.
func (w worked) Checkpoints() []task.Note {
	var notes []task.Note
	if w.asks != howMany {
		list := w.counter()
		if other := list.at(new(big.Int).Quo(list.count(), big.NewInt(3))); other != nil && !slices.Equal(other, w.word) {
			notes = append(notes, w.say("exam/8-teach.checkpoint-word", task.Args{"Word": w.spell(other), "Number": w.numberIn(list,
				other).String()}))
		}
		return notes
	}
	for n := min(1, len(w.rules)-1); n >= 0 && n < len(w.rules); n++ {
		part := w.problem
		part.rules = w.rules[:n]
		if solved, err := part.solve(); err == nil && solved.answer != w.answer {
			notes = append(notes, w.say("exam/8-teach.checkpoint-count", task.Args{"Rules": w.clauses(part.rules), "Count": solved.answer}))
		}
	}
	return notes
}

// Sample is what a student's program should come to first.
func (w worked) Sample() *task.Sample {
	const shown = 3
	if w.asks != howMany || w.isList {
		if w.word != nil && w.counter().before(w.word).Cmp(big.NewInt(shown)) < 0 {
			return nil
		}
		return &task.Sample{Note: w.say("exam/8-teach.sample-list", task.Args{"Lines": w.start(shown)})}
	}
	var first []string
	for each := range w.counter(w.rules...).all(false) {
		if first = append(first, w.spell(each)); len(first) > shown {
			return &task.Sample{Note: w.say("exam/8-teach.sample-words", task.Args{"Words": first[:shown]})}
		}
	}
	return nil
}
