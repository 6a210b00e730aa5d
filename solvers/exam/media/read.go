// Package media solves task 7: the size of pictures, sound and video, and the time to send them.
package media

import (
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/measure"
	"egebot/solvers/task"
)

// The roles that the model uses.
const (
	width, height, density measure.Role = "width", "height", "density"
	colours, colourDepth   measure.Role = "colours", "colour-depth"
	alphaLevels, alphaBits measure.Role = "alpha-levels", "alpha-bits"
	// A pixel's bits come in cells, each of payload bits of colour and parity bits.
	cell, payload, parity measure.Role = "cell", "payload", "parity"

	channels, rate, depth, frames measure.Role = "channels", "rate", "depth", "frames"
	// levels is how many values a sample of sound may take.
	levels measure.Role = "levels"
	// duration is that of one file. EachDuration says so, and wholeDuration is that of them all.
	duration, eachDuration, wholeDuration measure.Role = "duration", "each-duration", "whole-duration"

	// Compression cuts a file by or to a percentage or some times, or the original is greater by a percentage.
	cutBy, cutTo, cutTimes, grownBy measure.Role = "cut-by", "cut-to", "cut-times", "grown-by"
	header, squeezedHeader          measure.Role = "header", "squeezed-header"

	count, interval, period measure.Role = "count", "interval", "period"
	// source is the size of one file before compression, size that of one as stored, memory that of them all.
	source, size, memory    measure.Role = "source", "size", "memory"
	speed, time, saved      measure.Role = "speed", "time", "saved"
	card, cardsUsed, onLast measure.Role = "card", "cards", "on-last"
)

// The roles that reading resolves.
const (
	// resolution is the depth of a sound and the density of a picture.
	resolution measure.Role = "resolution"
	// again begins the second version, and toFirst gives the next time to the first.
	again, toFirst measure.Role = "again", "to-first"
	// A statement that names its two variants may go back and forth between them.
	firstVariant, secondVariant measure.Role = "first-variant", "second-variant"
	// These remarks must agree with the numbers.
	squeezed, plain, headless, single, silent measure.Role = "squeezed", "plain", "headless", "single", "silent"
	translucent                               measure.Role = "translucent"
	// grey is «чёрно-белое», which needs a palette of its own. Among says that transparency takes some of a pixel's bits.
	grey, among measure.Role = "grey", "among"
	// part says that a size is that of a picture or a sound, and so not of a whole video.
	part measure.Role = "part"
	// decimalBits says that a megabit is a million bits.
	decimalBits measure.Role = "decimal-bits"
)

// The traits of facts, and the names of the two versions. Once read, the first has no name.
const (
	isFactor, inInches = "factor", "inches"
	first, second      = "1", "2"
)

var cuts = []measure.Role{cutBy, cutTo, cutTimes, grownBy}

// Solver reads and makes up task 7.
type Solver struct{ exam.Reader[measure.Facts] }

// New makes the solver.
func New() Solver { return Solver{exam.NewSolver(7, measure.Sentence, assemble, rules)} }

func assemble(said measure.Facts) (exam.Problem, error) {
	facts := placeInVersions(slices.Clone(said.List))
	if !resolve(facts) || !remarksHold(facts) {
		return nil, task.Refuse("exam/measure.unclear", nil)
	}
	senses := [][]measure.Fact{facts}
	for _, split := range []func([]measure.Fact) [][]measure.Fact{speedSenses, durationSenses, headerSenses} {
		var grown [][]measure.Fact
		for _, sense := range senses {
			grown = append(grown, split(sense)...)
		}
		senses = grown
	}
	for i, sense := range senses {
		senses[i] = exam.Distinct(measure.Without(sense, again, toFirst, firstVariant, secondVariant, squeezed, plain, headless, single, silent,
			translucent, grey, among, part, decimalBits))
	}
	return topic.Problems(senses)
}

// secondBegins finds where a second version begins, or gives -1. Without a word
// such as «повторно», it is a compression after which the picture has a new size.
func secondBegins(facts []measure.Fact) int {
	if at := measure.Index(facts, again, secondVariant); at >= 0 {
		return at
	}
	at := measure.Index(facts, squeezed)
	if at >= 0 && measure.Has(facts[:at], width) && measure.Has(facts[at:], width) {
		return at
	}
	return -1
}

func placeInVersions(facts []measure.Fact) []measure.Fact {
	begins, isFirstTown, isSecond := secondBegins(facts), false, false
	for i := range facts {
		fact := &facts[i]
		isSecond = i == begins || fact.Role == secondVariant || isSecond && fact.Role != firstVariant
		switch {
		case fact.Role == toFirst:
			isFirstTown = true
		case fact.Role == time && isFirstTown:
			isFirstTown = false
		case begins < 0:
		case fact.Role == source:
			fact.Role = size
		case fact.Of == first:
			fact.Of = ""
		case isSecond && !slices.Contains([]measure.Role{count, saved}, fact.Role):
			fact.Of = second
		}
	}
	return facts
}

// resolve gives «разрешение» and «глубина» their meaning, which depends on the medium.
func resolve(facts []measure.Fact) bool {
	isSound := measure.Has(facts, rate, channels)
	isScan := measure.Has(facts, density, colours, colourDepth) ||
		slices.ContainsFunc(facts, func(f measure.Fact) bool { return f.Role == depth && f.Trait == isFactor })
	// A size stands for the description of a file, where there is none and no compression has gone before.
	at := measure.Index(facts, size)
	isSource := at >= 0 && !isSound && !hasSecond(facts) && !measure.Has(facts, width, source) && !measure.Has(facts[:at], append(cuts,
		squeezed)...)
	for i := range facts {
		switch fact := &facts[i]; {
		case fact.Role == resolution && (isSound == isScan || measure.Has(facts, width)):
			return false
		case fact.Role == resolution && isSound:
			fact.Role = depth
		case fact.Role == resolution:
			fact.Role = density
		case fact.Role == depth && !isSound && !measure.Has(facts, duration):
			fact.Role = colourDepth
		case fact.Role == size && !fact.Asked && isSource:
			fact.Role, isSource = source, false
		case fact.Role == parity && fact.Den == 0:
			fact.Amount = measure.Whole(1, "")
		}
	}
	return true
}

// remarksHold checks what is said without a number against the numbers.
func remarksHold(facts []measure.Fact) bool {
	for i, fact := range facts {
		isCut := func(other measure.Fact) bool { return slices.Contains(cuts, other.Role) && other.Of == fact.Of }
		switch {
		case fact.Of == first,
			fact.Role == plain && slices.ContainsFunc(facts[:i], isCut),
			fact.Role == squeezed && !slices.ContainsFunc(facts, isCut) && (!hasSecond(facts) || !measure.Has(facts, saved, width)),
			fact.Role == grey && hasSecond(facts),
			fact.Role == among && measure.Has(facts, colourDepth),
			fact.Role == silent && measure.Has(facts, rate, channels),
			fact.Role == translucent && !measure.Has(facts, alphaBits, alphaLevels),
			fact.Role == frames && measure.Has(facts, part, count),
			fact.Role == headless && measure.Has(facts, header),
			fact.Role == single && measure.Has(facts, count):
			return false
		}
	}
	return true
}

// changed copies facts with one of them replaced.
func changed(facts []measure.Fact, i int, fact measure.Fact) []measure.Fact {
	facts = slices.Clone(facts)
	facts[i] = fact
	return facts
}

// speedSenses takes a kilobit for 1000 and for 1024 bits, unless the statement defines it.
func speedSenses(facts []measure.Fact) [][]measure.Fact {
	scales := map[measure.Unit][2]int64{measure.Kbit: {1 << 10, 1e3}, measure.Mbit: {1 << 20, 1e6}}
	binary, decimal := slices.Clone(facts), slices.Clone(facts)
	for i, fact := range facts {
		if scale, ok := scales[fact.Unit]; ok && !fact.Asked && fact.Den != 0 {
			fact.Unit = measure.Bit
			var errs [2]error
			binary[i].Amount, errs[0] = fact.Scaled(scale[0], 1)
			decimal[i].Amount, errs[1] = fact.Scaled(scale[1], 1)
			if errs != [2]error{} {
				return [][]measure.Fact{facts[:0]}
			}
		}
	}
	if measure.Has(facts, decimalBits) {
		return [][]measure.Fact{decimal}
	}
	return [][]measure.Fact{binary, decimal}
}

// durationSenses takes a bare duration of several files for that of each, and for that of all.
func durationSenses(facts []measure.Fact) [][]measure.Fact {
	isSeveral := measure.Has(facts, count) && !measure.Has(facts, saved)
	for i, fact := range facts {
		switch {
		case fact.Role == duration && isSeveral:
			each, all := fact, fact
			each.Role, all.Role = eachDuration, wholeDuration
			return [][]measure.Fact{changed(facts, i, each), changed(facts, i, all)}
		case (fact.Role == wholeDuration || fact.Role == eachDuration) && !isSeveral:
			fact.Role = duration
			return [][]measure.Fact{changed(facts, i, fact)}
		}
	}
	return [][]measure.Fact{facts}
}

// headerSenses doubts whether a header is compressed, if it is named before the compression.
func headerSenses(facts []measure.Fact) [][]measure.Fact {
	if at := measure.Index(facts, header); at >= 0 && measure.Has(facts[at:], cuts...) && !measure.Has(facts, squeezedHeader) {
		return [][]measure.Fact{facts, append(slices.Clone(facts), measure.Fact{Role: squeezedHeader})}
	}
	return [][]measure.Fact{facts}
}
