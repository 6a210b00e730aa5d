package sorting

import (
	"math/rand/v2"
)

// The families whose record is a start and an end.

const (
	start term = "start"
	end   term = "end"
	// pause is the least time from an end to the next start.
	pause    term = "pause"
	capacity term = "capacity"
	// lowest and leaves are the rules that one takes the first free slot, or goes away.
	lowest     term = "lowest"
	leaves     term = "leaves"
	turnedAway term = "refused"
	lastSlot   term = "slot"
	earliest   term = "earliest"
	latest     term = "latest"
	rest       term = "rest"
	// lasting is the rule that the file gives a length in place of the end.
	lasting term = "lasting"
)

const minutesInDay = 1440

// intervals gives each record as a start and an end, whichever the file has.
func (r rules) intervals(all []record) ([]record, error) {
	for i, each := range all {
		if r.is(lasting) {
			all[i] = record{each[0], each[0] + each[1]}
		} else if each[1] < each[0] {
			return nil, badRecord(each)
		}
	}
	return all, nil
}

func rollIntervals(dice *rand.Rand, r rules, n int) []record {
	step, longest := int64(1), int64(200)
	if n <= handSize {
		step, longest = 10, 4
	}
	return rolled(n, func(int64) record {
		from := roll(dice, 1, min(int64(n)*3/2, minutesInDay-longest))
		to := roll(dice, 1+longest/20, longest)
		if !r.is(lasting) {
			to += from
		}
		return record{step * from, step * to}
	})
}
