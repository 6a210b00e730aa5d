// Package media solves task 7: the size of pictures, sound and video, and the time to send them.
package media

import (
	"cmp"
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
	source, size, memory measure.Role = "source", "size", "memory"
	speed, time, saved   measure.Role = "speed", "time", "saved"
	// flow is how many files are sent in a second.
	flow measure.Role = "flow"
	// growth and fall ask by how many times the quantity that their trait names has changed.
	growth, fall            measure.Role = "growth", "fall"
	card, cardsUsed, onLast measure.Role = "card", "cards", "on-last"
)

// The roles that reading resolves.
const (
	// resolution is the depth of a sound and the density of a picture.
	resolution measure.Role = "resolution"
	// again begins the second version, and earlier goes back to the first. ToFirst does so for one time of sending.
	again, earlier, toFirst measure.Role = "again", "earlier", "to-first"
	// These remarks must agree with the numbers.
	squeezed, shrunk, plain, headless, silent measure.Role = "squeezed", "shrunk", "plain", "headless", "silent"
	translucent, swapped                      measure.Role = "translucent", "swapped"
	// single says that one file is sent, and each that its clause is about one file.
	single, each measure.Role = "single", "each"
	// grey is «чёрно-белое», which needs a palette of its own.
	grey measure.Role = "grey"
	// part says that a size or a count is that of pictures or a sound, and so not of whole videos.
	part measure.Role = "part"
	// guessed is an unknown verb, which might tell how a second version differs.
	guessed measure.Role = "guessed"
	// neverCut denies any compression, where plain speaks only of the file so far.
	neverCut measure.Role = "never-cut"
	// live says that a record is sent as fast as it is made.
	live measure.Role = "live"
	// decimalBits says that a megabit is a million bits.
	decimalBits measure.Role = "decimal-bits"
)

var remarks = []measure.Role{
	again, earlier, toFirst, squeezed, shrunk, plain, headless, silent, translucent, swapped, single, each, grey, part,
	guessed, neverCut, live, decimalBits,
}

// The traits of facts. Reading resolves all but the first two.
const (
	isFactor, inInches = "factor", "inches"
	// wholePixel bits may include transparency, unless its bits are said to be added.
	wholePixel, added = "whole-pixel", "added"
	// An unowned size or header is not said to be that of a file, so it may be that of a pack.
	unowned = "unowned"
)

// second names the second version. The first has no name.
const second = "2"

var cuts = []measure.Role{cutBy, cutTo, cutTimes, grownBy}

// Solver reads and makes up task 7.
type Solver struct{ exam.Reader[measure.Facts] }

// New makes the solver.
func New() Solver { return Solver{exam.NewSolver(7, measure.Sentence, assemble, rules)} }

func assemble(said measure.Facts) (exam.Problem, error) {
	facts := slices.Clone(said.List)
	placeInVersions(facts)
	if !clausesHold(facts) || !resolve(facts) || !remarksHold(facts) {
		return nil, task.Refuse("exam/measure.unclear", nil)
	}
	senses := [][]measure.Fact{withLive(facts)}
	for _, split := range []func([]measure.Fact) [][]measure.Fact{speedSenses, durationSenses, headerSenses} {
		var grown [][]measure.Fact
		for _, sense := range senses {
			grown = append(grown, split(sense)...)
		}
		senses = grown
	}
	for i, sense := range senses {
		senses[i] = withoutRemarks(sense)
	}
	return topic.Problems(senses)
}

// tidy drops the remarks that a sentence repeats.
func tidy(facts []measure.Fact) []measure.Fact {
	return slices.CompactFunc(facts, func(a, b measure.Fact) bool { return a == b && slices.Contains(remarks, a.Role) })
}

// withoutRemarks also drops what is said twice, but for compression and headers, of which there may be two.
func withoutRemarks(facts []measure.Fact) []measure.Fact {
	var kept []measure.Fact
	for _, fact := range measure.Without(facts, remarks...) {
		if slices.Contains([]string{wholePixel, added, unowned}, fact.Trait) {
			fact.Trait = ""
		}
		if fact.Role == header || slices.Contains(cuts, fact.Role) || !slices.Contains(kept, fact) {
			kept = append(kept, fact)
		}
	}
	return kept
}

// clauses cuts facts at their breaks, without copying them.
func clauses(facts []measure.Fact) [][]measure.Fact {
	var all [][]measure.Fact
	for at := measure.Index(facts, measure.Break); at >= 0; at = measure.Index(facts, measure.Break) {
		all, facts = append(all, facts[:at]), facts[at+1:]
	}
	return all
}

// placeInVersions finds what is said of a second version. Without a word such as «повторно»,
// that begins with a compression after which the picture has a new size.
func placeInVersions(facts []measure.Fact) {
	if at := measure.Index(facts, squeezed); at >= 0 && measure.Has(facts[:at], width) && measure.Has(facts[at:], width) &&
		!measure.Has(facts[:at], again) {
		facts[at].Role = again
	}
	hasBegun, isFirstTown, isTwice := false, false, measure.Has(facts, again)
	for _, clause := range clauses(facts) {
		isSecond := hasBegun && (measure.Has(clause, again) || !measure.Has(clause, earlier))
		for i := range clause {
			switch fact := &clause[i]; {
			case fact.Role == again, fact.Role == earlier:
				isSecond = fact.Role == again
				hasBegun = hasBegun || isSecond
			case fact.Role == toFirst:
				isFirstTown = true
			case fact.Role == time && isFirstTown:
				isFirstTown = false
			case fact.Role == source && isTwice:
				fact.Role = size
			case isSecond && fact.Role != count && fact.Role != saved:
				fact.Of = second
			}
		}
	}
}

// clausesHold checks that no clause is in doubt about what its amount belongs to.
func clausesHold(facts []measure.Fact) bool {
	return !slices.ContainsFunc(clauses(facts), func(clause []measure.Fact) bool {
		mayBeOfOne := measure.Has(clause, each) && measure.Has(clause, time, memory, saved) && measure.Has(facts, count)
		mayBeUncut := measure.Has(clause, earlier) && measure.Has(clause, size, memory) && !measure.Has(clause, cuts...) &&
			measure.Has(facts, cuts...) && !hasSecond(facts)
		return mayBeOfOne || mayBeUncut
	})
}

// resolve gives their meaning to the words that depend on the rest of the statement.
func resolve(facts []measure.Fact) bool {
	isSound := measure.Has(facts, rate, channels)
	isScan := measure.Has(facts, density, colours, colourDepth) ||
		slices.ContainsFunc(facts, func(f measure.Fact) bool { return f.Role == depth && f.Trait == isFactor })
	isDescribed := isSound || measure.Has(facts, width)
	// A size stands for the description of a file, where there is none and no compression has gone before.
	at := measure.Index(facts, size)
	isSource := at >= 0 && !isDescribed && !hasSecond(facts) && !measure.Has(facts, source) &&
		!measure.Has(facts[:at], cuts...) && !measure.Has(facts[:at], squeezed) && (!facts[at].Asked || !measure.Has(facts, cuts...))
	for i := range facts {
		switch fact := &facts[i]; {
		case fact.Role == resolution && (isSound == isScan || measure.Has(facts, width)):
			return false
		case fact.Role == resolution && isSound:
			fact.Role = depth
		case fact.Role == resolution:
			fact.Role = density
		case fact.Role == depth && !isSound && !measure.Has(facts, duration):
			fact.Role, fact.Trait = colourDepth, cmp.Or(fact.Trait, wholePixel)
		case i == at && isSource:
			fact.Role = source
		case fact.Role == source && isDescribed && !measure.Has(facts, cuts...):
			fact.Role = size
		case fact.Role == card && !measure.Has(facts, cardsUsed, onLast, swapped):
			fact.Role = memory
		case fact.Role == parity && fact.Den == 0:
			fact.Amount = measure.Whole(1, "")
		}
	}
	return true
}

// remarksHold checks what is said without a number against the numbers.
func remarksHold(facts []measure.Fact) bool {
	for i, fact := range facts {
		has := func(facts []measure.Fact, roles ...measure.Role) bool {
			return slices.ContainsFunc(facts, func(f measure.Fact) bool { return slices.Contains(roles, f.Role) && f.Of == fact.Of })
		}
		isAlphaAdded := slices.ContainsFunc(facts, func(f measure.Fact) bool { return f.Trait == added })
		switch {
		case fact.Role == again && !hasSecond(facts),
			fact.Role == neverCut && has(facts, cuts...),
			fact.Role == cardsUsed && fact.Extreme == measure.Greatest,
			fact.Role == guessed && fact.Of == second,
			fact.Role == plain && has(facts[:i], cuts...),
			fact.Role == squeezed && !has(facts, cuts...) && (!hasSecond(facts) || !measure.Has(facts, saved, width)),
			fact.Role == shrunk && !has(facts, squeezed),
			fact.Role == grey && hasSecond(facts) && !has(facts, colours),
			fact.Trait == wholePixel && measure.Has(facts, alphaBits, alphaLevels) && !isAlphaAdded,
			fact.Role == silent && measure.Has(facts, rate, channels),
			fact.Role == translucent && !measure.Has(facts, alphaBits, alphaLevels),
			fact.Role == frames && measure.Has(facts, part),
			fact.Role == headless && measure.Has(facts, header),
			(fact.Role == single || fact.Trait == unowned) && measure.Has(facts, count, interval):
			return false
		}
	}
	return true
}

// withLive says that a second of a stream must be sent within a second.
func withLive(facts []measure.Fact) []measure.Fact {
	if !measure.Has(facts, live) || !measure.Has(facts, speed) || measure.Has(facts, duration, time) {
		return facts
	}
	return append(facts, given(duration, 1, measure.Second), given(time, 1, measure.Second))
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
