package olympiad

import (
	"math/big"
	"math/rand/v2"
	"strings"

	"egebot/solvers/task"
)

const largestRaceValue = 1_000_000_000

func raceProblem() definition {
	return definition{
		read:      readRace,
		title:     "formula 8",
		wording:   [][]string{{"восьмерк"}, {"столкн"}, {"скорост"}},
		resembles: func(o outline) bool { return o.lines == 2 && o.first == 2 && o.second == 2 },
		course:    raceCourse(),
		unusual:   func(random *rand.Rand) string { return largeRace(pick(random, true, false))(random) },
	}
}

// race is an input of problem F. Each car starts with the loop of its own index.
type race struct{ speeds, loops [2]int64 }

func readRace(s *scanner) instance {
	value := func(name string) int64 { return int64(s.named(name, 1, largestRaceValue)) }
	speeds := [2]int64{value("V1"), value("V2")}
	s.newLine()
	return race{speeds, [2]int64{value("L1"), value("L2")}}
}

func (r race) essence() any { return r }

func (r race) restate() []task.Note {
	return []task.Note{task.Say("olympiad/input.f", task.Args{"V1": r.speeds[0], "V2": r.speeds[1], "L1": r.loops[0], "L2": r.loops[1]})}
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// raceResult measures time in ticks of 1/gcd(V1, V2) seconds. The cars can be
// at the centre together only at a whole tick, as their paces are coprime.
type raceResult struct {
	race
	ticksPerSecond int64
	// paces are the metres that each car makes in a tick.
	paces [2]int64
	lap   int64
	// period is the lap in units of gcd(L1, L2).
	period   int64
	collides bool
	// At the first collision the car lapped has made whole laps, and the other
	// has made whole laps and one loop.
	lapped int
	tick   int64
}

func (r race) solve() result {
	g, lap := gcd(r.speeds[0], r.speeds[1]), r.loops[0]+r.loops[1]
	solved := raceResult{
		race: r, ticksPerSecond: g, paces: [2]int64{r.speeds[0] / g, r.speeds[1] / g},
		lap: lap, period: lap / gcd(r.loops[0], r.loops[1]),
	}
	// The period is at least 2, so it divides at most one of the coprime paces.
	for car, pace := range solved.paces {
		if pace%solved.period == 0 {
			solved.collides, solved.lapped, solved.tick = true, car, solved.firstCollision(car)
		}
	}
	return solved
}

// firstCollision is less than a lap, in ticks, so no distance passes 2·10¹⁸.
func (r raceResult) firstCollision(lapped int) int64 {
	// The lapped car ends a lap on every stride-th tick. The other must then be
	// a loop ahead of a whole lap: pace·k·stride ≡ loop (mod lap).
	other, modulus := 1-lapped, gcd(r.paces[lapped], r.lap)
	stride := r.lap / modulus
	inverse := new(big.Int).ModInverse(big.NewInt(r.paces[other]), big.NewInt(modulus)).Int64()
	return r.loops[other] / stride * inverse % modulus * stride
}

func (r raceResult) output() string {
	if r.collides {
		return "YES"
	}
	return "NO"
}

func (r raceResult) atWholeSecond() bool { return r.tick%r.ticksPerSecond == 0 }

func (r raceResult) check(given string) task.Verdict {
	word := onlyWord(given)
	var yes bool
	switch strings.ToLower(word) {
	case "yes", "да":
		yes = true
	case "no", "нет":
	default:
		return verdict(task.Unreadable, "olympiad/f.form", nil)
	}
	switch {
	case word == r.output():
		return task.Verdict{Grade: task.Right}
	case yes == r.collides:
		return verdict(task.Right, "olympiad/f.spelling", task.Args{"Output": r.output()})
	case yes:
		return verdict(task.Wrong, "olympiad/f.wrong-yes", nil)
	}
	return verdict(task.Wrong, "olympiad/f.wrong-no", task.Args{"Fraction": !r.atWholeSecond(), "Late": r.laps(r.lapped) > manyLaps})
}

// manyLaps is more than a program can be expected to step through.
const manyLaps = 1_000_000

func (r raceResult) laps(car int) int64 { return r.paces[car] * r.tick / r.lap }

func (r raceResult) facts() task.Args {
	return task.Args{
		"V1": r.speeds[0], "V2": r.speeds[1], "L1": r.loops[0], "L2": r.loops[1], "Lap": r.lap,
		"G": r.ticksPerSecond, "A": r.paces[0], "B": r.paces[1], "Unit": r.lap / r.period, "Period": r.period,
		"RestA": r.paces[0] % r.period, "RestB": r.paces[1] % r.period, "Collides": r.collides, "Output": r.output(),
	}
}

func (r raceResult) hints() []task.Hint {
	facts := r.facts()
	return []task.Hint{
		question("olympiad/f.hint-lap", "olympiad/f.hint-lap-why", facts, r.lap),
		hint("olympiad/f.hint-diagonals", nil),
		question("olympiad/f.hint-speeds", "olympiad/f.hint-speeds-why", facts, r.ticksPerSecond),
		question("olympiad/f.hint-period", "olympiad/f.hint-period-why", facts, r.period),
		hint("olympiad/f.hint-algorithm", nil),
		hint("olympiad/f.hint-answer", facts),
	}
}

func (r raceResult) explain() []task.Step {
	facts := r.facts()
	track := task.Track{Loops: r.loops, Speeds: r.speeds, Headings: [2]task.Heading{task.UpLeft, task.DownRight}}
	steps := []task.Step{
		{Note: task.Say("olympiad/f.step-track", facts), Figure: track},
		step("olympiad/f.step-diagonals", facts),
		step("olympiad/f.step-reduce", facts),
		step("olympiad/f.step-divide", facts),
	}
	if !r.collides {
		return append(steps, step("olympiad/f.step-never", facts))
	}
	other := 1 - r.lapped
	track.Headings[other] = [2]task.Heading{task.UpRight, task.DownLeft}[other]
	return append(steps, task.Step{Figure: track, Note: task.Say("olympiad/f.step-collision", task.Args{
		"Time": big.NewRat(r.tick, r.ticksPerSecond).RatString(), "Lap": r.lap, "FirstLapped": r.lapped == 0,
		"Distance1": r.paces[0] * r.tick, "Laps1": r.laps(0), "L1": r.loops[0],
		"Distance2": r.paces[1] * r.tick, "Laps2": r.laps(1), "L2": r.loops[1],
	})})
}

func raceCourse() []testMaker {
	small := func(random *rand.Rand) string {
		return line(between(random, 1, 12), between(random, 1, 12)) + line(between(random, 1, 6), between(random, 1, 6))
	}
	trap := func(sprung func(raceResult) bool) testMaker { return sift(readRace, small, sprung) }
	return []testMaker{
		trap(func(r raceResult) bool { return r.collides && r.lapped == 1 && r.atWholeSecond() }),
		trap(func(r raceResult) bool { return r.speeds[0] == r.speeds[1] }),
		trap(func(r raceResult) bool { return r.collides && r.lapped == 0 }),
		trap(func(r raceResult) bool { return r.collides && !r.atWholeSecond() }),
		trap(func(r raceResult) bool { return !r.collides && r.speeds[0]%r.period == 0 }),
		trap(func(r raceResult) bool { return !r.collides && r.paces[0]*r.paces[1]%r.period == 0 }),
		trap(func(r raceResult) bool { return r.collides && r.paces[r.lapped]%r.lap != 0 }),
		largeRace(false),
		largeRace(true),
	}
}

// largeRace makes one speed a multiple of the lap, so that the answer turns on the gcds.
func largeRace(collides bool) testMaker {
	draw := func(random *rand.Rand) string {
		loops := [2]int{between(random, 1e8, largestRaceValue/4), between(random, 1e8, largestRaceValue/4)}
		speeds := [2]int{between(random, largestRaceValue/2, largestRaceValue), between(random, largestRaceValue/2, largestRaceValue)}
		speeds[random.IntN(2)] = 2 * (loops[0] + loops[1])
		return line(speeds[:]...) + line(loops[:]...)
	}
	return sift(readRace, draw, func(r raceResult) bool { return r.collides == collides })
}
