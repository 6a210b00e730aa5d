package media

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"egebot/solvers/exam"
	"egebot/solvers/exam/measure"
	"egebot/solvers/task"
)

// family makes up the facts of a task, and names the story that opens it.
type family func(d dice) (story string, facts []measure.Fact)

// families go from one formula, through the exam's own families, to those with a second unknown step.
var families = [task.MaxLevel][]family{
	{onePicture, oneSound, bestPalette},
	{packets, lastCard, trafficSaved, album, redigitised},
	{squeezedPalette, trackHeader, savingPalette},
}

// Generate makes up a task of one of its level's families.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	d := dice{exam.Dice(order), order.Unusual}
	makeUp := exam.Pick(d.Rand, families[order.Level-1]...)
	for ctx.Err() == nil {
		story, facts := makeUp(d)
		// A factor below 1 is told as «в 3 раза меньше».
		last := facts[len(facts)-1]
		if exercise, ok := topic.Statement("exam/7-practice."+story, facts, task.Args{"Divisor": last.Den}); ok {
			return exercise, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

type dice struct {
	*rand.Rand
	unusual bool
}

func (d dice) between(low, high int) int { return exam.Between(d.Rand, low, high) }

// frame rolls a picture's sides, and gives its pixels too.
func (d dice) frame(of string) ([]measure.Fact, int) {
	sides := exam.Pick(d.Rand, [2]int{1280, 960}, [2]int{1600, 900}, [2]int{1920, 1200}, [2]int{2048, 1536}, [2]int{2560, 1600})
	if of == second {
		sides = exam.Pick(d.Rand, [2]int{640, 400}, [2]int{800, 480}, [2]int{960, 540})
	}
	if d.unusual {
		sides[0], sides[1] = sides[0]+8*d.between(1, 30), sides[1]+4*d.between(1, 30)
	}
	return []measure.Fact{later(of, given(width, sides[0], "")), later(of, given(height, sides[1], ""))}, sides[0] * sides[1]
}

func later(of string, fact measure.Fact) measure.Fact {
	fact.Of = of
	return fact
}

func bounded(bound measure.Bound, fact measure.Fact) measure.Fact {
	fact.Bound = bound
	return fact
}

// photo rolls a picture with its palette, and gives its bits too.
func (d dice) photo() ([]measure.Fact, int) {
	facts, pixels := d.frame("")
	palette := exam.Pick(d.Rand, 1<<d.between(9, 24), 100*d.between(3, 90))
	return append(facts, given(colours, palette, "")), pixels * bits.Len(uint(palette-1))
}

// sound rolls a format, and gives its bits a second too.
func (d dice) sound() ([]measure.Fact, int) {
	tracks, kilohertz, wide := exam.Pick(d.Rand, 1, 2, 2, 4), exam.Pick(d.Rand, 16, 24, 32, 48, 96), exam.Pick(d.Rand, 16, 24, 32)
	if d.unusual {
		kilohertz = d.between(17, 95)
	}
	return []measure.Fact{given(channels, tracks, ""), given(rate, kilohertz, measure.Kilohertz), given(depth, wide, measure.Bit)},
		tracks * kilohertz * 1000 * wide
}

func onePicture(d dice) (string, []measure.Fact) {
	facts, _ := d.photo()
	return "picture", append(facts, asked(size, measure.Least, measure.Kbyte))
}

func oneSound(d dice) (string, []measure.Fact) {
	facts, _ := d.sound()
	return "sound", append(facts, given(duration, d.between(20, 200), measure.Second), asked(size, measure.Least, measure.Kbyte))
}

func bestPalette(d dice) (string, []measure.Fact) {
	facts, pixels := d.frame("")
	room := pixels*d.between(4, 16)>>13 + d.between(1, 60)
	return "picture", append(facts, given(size, room, measure.Kbyte), asked(colours, measure.Greatest, ""))
}

func packets(d dice) (string, []measure.Fact) {
	facts, _ := d.photo()
	return "packets", append(facts, given(speed, 65536*d.between(20, 900), measure.Bit),
		bounded(measure.AtMost, given(time, 20*d.between(6, 25), measure.Second)), asked(count, measure.Greatest, ""))
}

func lastCard(d dice) (string, []measure.Fact) {
	facts, _ := d.photo()
	return "cards", append(facts, given(card, 1<<d.between(0, 2), measure.Gbyte), given(count, d.between(4000, 9000), ""),
		asked(exam.Pick(d.Rand, onLast, cardsUsed), 0, ""))
}

func trafficSaved(d dice) (string, []measure.Fact) {
	facts, _ := d.photo()
	smaller, _ := d.frame(second)
	return "saving", append(append(facts, smaller...), later(second, given(colourDepth, d.between(5, 8), measure.Bit)),
		given(count, 10*d.between(3, 25), ""), asked(saved, 0, measure.Kbyte), measure.Fact{Role: measure.RoundDown})
}

func album(d dice) (string, []measure.Fact) {
	facts, _ := d.sound()
	return "album", append(facts, given(count, d.between(7, 19), ""), given(wholeDuration, d.between(25, 70), measure.Minute),
		given(header, 10*d.between(5, 30), measure.Kbyte), given(speed, 1<<20*d.between(2, 40), measure.Bit),
		asked(time, 0, measure.Second), measure.Fact{Role: measure.RoundDown})
}

func redigitised(d dice) (string, []measure.Fact) {
	factor := func(role measure.Role, num, den int) measure.Fact {
		return measure.Fact{Role: role, Of: second, Trait: isFactor, Amount: measure.Amount{Num: int64(num), Den: int64(den)}}
	}
	facts := []measure.Fact{
		given(channels, exam.Pick(d.Rand, 1, 4), ""), later(second, given(channels, 2, "")), given(size, d.between(10, 900), measure.Mbyte),
		factor(depth, d.between(2, 4), 1), later(second, asked(size, 0, measure.Mbyte)), factor(rate, 1, d.between(2, 4)),
	}
	return "again", facts
}

func squeezedPalette(d dice) (string, []measure.Fact) {
	facts, pixels := d.frame("")
	room := pixels*d.between(9, 18)>>13 + d.between(1, 60)
	return "picture", append(facts, given(alphaLevels, 1<<d.between(2, 6), ""), given(exam.Pick(d.Rand, cutBy, grownBy), 5*d.between(3,
		9), ""),
		given(size, room, measure.Kbyte), asked(colours, measure.Greatest, ""))
}

func trackHeader(d dice) (string, []measure.Fact) {
	facts, perSecond := d.sound()
	minutes := d.between(25, 70)
	return "album", append(facts, given(count, d.between(7, 19), ""), given(wholeDuration, minutes, measure.Minute),
		bounded(measure.Over, given(memory, perSecond*60*minutes>>23+d.between(2, 6), measure.Mbyte)), asked(header, measure.Least,
			measure.Kbyte))
}

func savingPalette(d dice) (string, []measure.Fact) {
	facts, before := d.photo()
	smaller, pixels := d.frame(second)
	files := 10 * d.between(3, 25)
	gain := (before-pixels*d.between(4, 8))*files>>13 - d.between(1, 500)
	return "saving", append(append(facts, smaller...), given(count, files, ""), bounded(measure.AtLeast, given(saved, gain, measure.Kbyte)),
		later(second, asked(colours, measure.Greatest, "")))
}
