package substring

import (
	"context"
	"math/rand/v2"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// fileSizes are by level. The exam's files are so long that only one pass will do.
var fileSizes = [...]int{1: 2000, 2: 200_000, 3: 1_000_000}

// Generate gives neighbours, blocks and one count at level 1, the exam's windows,
// expressions and numerals at level 2, and several conditions at once at level 3.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		p := draft(dice, order.Level)
		text := draftText(dice, p.shape, fileSizes[order.Level])
		if p.answerFor(text) == "" {
			continue
		}
		name := exam.FileName(dice, "24", "txt")
		statement := task.Say("exam/24-read.practice", task.Args{
			"Name": name, "Signs": p.shape.name() == "expression", "Rules": p.Restate(), "Asks": p.Asks(),
		})
		return task.Exercise{Statement: statement, Files: []task.File{{Name: name, Data: []byte(text)}}}, nil
	}
	return task.Exercise{}, ctx.Err()
}

func draft(dice *rand.Rand, level int) problem {
	const common = "ABCDEFKLMN"
	var letter [4]string
	for i, at := range dice.Perm(len(common))[:len(letter)] {
		letter[i] = common[at : at+1]
	}
	word := func(text string) pieces { return pieces{spelt(text)} }
	pair, n, base := letter[0]+letter[1], exam.Between(dice, 20, 160), exam.Between(dice, 11, 16)
	edge := exam.Pick(dice, evenDigits, oddDigits)
	limited := func(limits ...limit) problem { return problem{shape: window{limits: limits}, report: length} }
	exactly := func(what pieces, n int) limit { return limit{Pieces: what, amount: amount{n, n}} }
	switch level {
	case 1:
		return exam.Pick(dice,
			limited(limit{Pieces: word(pair)}),
			limited(limit{Pieces: word(letter[0]), amount: amount{0, exam.Between(dice, 2, 9)}}),
			problem{shape: blocks{pieces: pieces{spelt(pair), spelt(letter[2] + letter[1])}}, report: blockCount},
		)
	case task.ExamLevel:
		return exam.Pick(dice,
			limited(exactly(word(pair), n)),
			problem{shape: window{limits: []limit{{Pieces: word(letter[0]), amount: amount{n, unbounded}}}, shortest: true}, report: length},
			problem{shape: expression{base: 10, signs: exam.Pick[class](dice, "*+", "*-"), natural: dice.IntN(2) == 0}, report: length},
			problem{shape: numeral{base: base, divisor: 2, remainder: dice.IntN(2)}, report: exam.Pick(dice, greatestLength, indexFromZero)},
		)
	}
	return exam.Pick(dice,
		limited(limit{Pieces: word(pair + letter[2]), amount: amount{n, unbounded}}, exactly(word(letter[3]), n-exam.Between(dice, 1, 9))),
		problem{shape: window{limits: []limit{exactly(word(letter[0]), n/4), exactly(pieces{{edge}}, 1)}, first: pieces{{edge}}},
			report: length},
		problem{shape: expression{base: 10, signs: "*+", isZero: true}, report: length},
		problem{shape: numeral{base: base, divisor: exam.Between(dice, 3, 9)}, report: length},
		problem{shape: framed{edge, edge}, report: length},
	)
}

func draftText(dice *rand.Rand, s shape, size int) string {
	var text strings.Builder
	for text.Len() < size {
		text.WriteString(s.fragment(dice))
	}
	return text.String()
}

func (c class) roll(dice *rand.Rand) string {
	at := dice.IntN(len(c))
	return string(c[at : at+1])
}

func (ps pieces) roll(dice *rand.Rand) string {
	var text strings.Builder
	for _, c := range exam.Pick(dice, ps...) {
		text.WriteString(c.roll(dice))
	}
	return text.String()
}

// fragment makes each limit's pieces about as common as it wants them.
func (w window) fragment(dice *rand.Rand) string {
	const endWeight = 2
	total, filler := 0, class("ABCDEFKLMN")
	weight := func(l limit) int {
		if l.Max == unbounded {
			return 4 * l.Min
		}
		return 4*l.Max + 1
	}
	for _, l := range w.limits {
		total += weight(l)
		if banned := l.Pieces.at(0); l.Pieces.width() == 1 && signs.within(banned) {
			filler = alphabet.without(banned)
		} else if l.Pieces.width() == 1 && !filler.within(banned) {
			filler = filler.without(banned)
		}
	}
	lot := dice.IntN(3*total + 4*endWeight)
	for _, l := range w.limits {
		if lot -= weight(l); lot < 0 {
			return l.Pieces.roll(dice)
		}
	}
	for _, end := range []pieces{w.first, w.last} {
		if lot -= endWeight; lot < 0 && end != nil {
			return end.roll(dice)
		}
	}
	return filler.roll(dice)
}

func (b blocks) fragment(dice *rand.Rand) string {
	text := b.pieces.roll(dice)
	if dice.IntN(4) == 0 {
		return class(text).roll(dice)
	}
	return text
}

func (e expression) fragment(dice *rand.Rand) string {
	sign := e.signs
	if sign == signs {
		sign = "*+"
	}
	digit := func() string { return digitsOf(e.base)[1:].roll(dice) }
	return exam.Pick(dice, digit(), e.prefix+digit(), digit()+digit(), digit()+"0", "0", "0", "0"+digit(), "") + sign.roll(dice)
}

func (n numeral) fragment(dice *rand.Rand) string {
	if dice.IntN(8) == 0 {
		return (digits + letters + "-")[n.base:min(n.base+4, len(digits+letters)+1)].roll(dice) + exam.Pick(dice, "", "0")
	}
	return digitsOf(n.base).roll(dice)
}

func (f framed) fragment(dice *rand.Rand) string {
	run := strings.Repeat(letters.roll(dice), 1+int(2*dice.ExpFloat64()))
	return run + exam.Pick(dice, f.first, f.last, digits, letters).roll(dice)
}
