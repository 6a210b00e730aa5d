package words

import (
	"context"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Generate makes a word's number or a count with one rule at level 1, the exam's search
// in a list or count of numerals at level 2, and rules about neighbours at level 3.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		draft := draftNumerals
		if dice.IntN(5) < 3 {
			draft = draftWords
		}
		p := draft(dice, order)
		if w, err := p.solve(); err != nil || len(w.answer) < 2 || !p.needsEachRule(w.answer) {
			continue
		}
		args := task.Args{"Rules": p.Restate(), "Start": []task.Note(nil), "Asks": p.Asks()}
		if p.isList {
			args["Start"] = p.start(len(p.alphabet) + 1)
		}
		return task.Exercise{Statement: p.say("exam/8-read.statement", args)}, nil
	}
	return task.Exercise{}, ctx.Err()
}

func (p problem) needsEachRule(answer string) bool {
	for i := range p.rules {
		fewer := p
		fewer.rules = slices.Delete(slices.Clone(p.rules), i, i+1)
		if w, err := fewer.solve(); err == nil && w.answer == answer {
			return false
		}
	}
	return true
}

func draftCount(dice *rand.Rand, symbols set) rule {
	n := exam.Between(dice, 1, 2)
	return exam.Pick(dice,
		rule{Kind: counted, Sets: []set{symbols}, Low: n, High: n},
		rule{Kind: counted, Sets: []set{symbols}, High: n},
		rule{Kind: counted, Sets: []set{symbols}, Low: n, High: many},
	)
}

var practiceWords = []string{
	"ЛИМОН", "ЗЕБРА", "ЧАЙНИК", "ГОРЧИЦА", "ФЛЕЙТА", "ПИРОГ", "ЖУРНАЛ", "СУГРОБ", "МЕДУЗА", "ЦИРКУЛЬ", "ДЕЛЬФИН", "ЛАНДЫШ", "КОМПАС", "БУКЕТ",
}

func draftWords(dice *rand.Rand, order task.Order) problem {
	p := problem{given: []rune(exam.Pick(dice, practiceWords...)), length: exam.Between(dice, 5, 6), first: 1, isList: true}
	if order.Unusual {
		letters := []rune("АБВГДЕЖЗИКЛМНОПРСТУФЦЧШЭЮЯ")
		dice.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
		p.given = letters[:len(p.given)]
	}
	if order.Level <= 1 {
		p.given, p.length = p.given[:exam.Between(dice, 4, 5)], 4
	}
	p.alphabet = inUsualOrder(p.given)
	picked := dice.Perm(len(p.alphabet))
	count := draftCount(dice, only(picked[0]))
	switch {
	case order.Level <= 1 && dice.IntN(2) == 0:
		p.asks, p.named = numberOf, []word{picked[:p.length]}
	case order.Level <= 1:
		p.asks, p.isList, p.rules = howMany, false, []rule{count}
	default:
		p.asks = exam.Pick(dice, firstNumber, lastNumber, lastNumber, howMany)
		edge := map[question]int{firstNumber: 0, lastNumber: len(p.alphabet) - 1, howMany: picked[1]}[p.asks]
		p.rules = []rule{
			{Kind: numbered, Divisor: 2, Not: dice.IntN(2) == 0},
			{Kind: placed, Sets: []set{only(edge)}, At: []int{1}, Not: true},
			count,
		}
		if twice := only(exam.Pick(dice, edge, picked[0])); order.Level >= task.MaxLevel {
			p.rules = append(p.rules, rule{Kind: inRow, Sets: []set{twice, twice}, Not: true})
		}
	}
	return p
}

func draftNumerals(dice *rand.Rand, order task.Order) problem {
	p := problem{base: exam.Between(dice, 7, 16), length: exam.Between(dice, 4, 5), first: 1, asks: howMany}
	if order.Level <= 1 {
		p.base, p.length = exam.Between(dice, 5, 9), exam.Between(dice, 3, 4)
	}
	if order.Unusual {
		p.base += dice.IntN(10)
	}
	p.alphabet = []rune(digits[:p.base])
	p.given = p.alphabet
	special := only(dice.IntN(p.base))
	odds := p.setOf(func(symbol int) bool { return symbol%2 == 1 })
	once := rule{Kind: counted, Sets: []set{special}, Low: 1, High: 1}
	switch bound := exam.Between(dice, p.base/2, p.base-2); {
	case order.Level <= 1:
		p.rules = []rule{draftCount(dice, special)}
	case order.Level < task.MaxLevel:
		p.rules = []rule{once, draftCount(dice, p.setOf(func(symbol int) bool { return symbol > bound }))}
	case dice.IntN(2) == 0:
		p.rules = []rule{once, {Kind: beside, Sets: []set{special, odds}, Not: true}}
	default:
		p.rules = []rule{
			{Kind: eachCounted, Sets: []set{p.everything()}, High: 1},
			{Kind: inRow, Sets: []set{odds, odds}, Not: true},
			{Kind: placed, Sets: []set{special}, At: []int{p.length}, Not: true},
		}
	}
	return p
}
