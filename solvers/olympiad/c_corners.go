package olympiad

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/task"
)

const (
	longestSide = 1000
	// tolerance is the error allowed, absolute or relative.
	tolerance = 1e-6
	// cutShare is the part of a corner's square that lies outside the arc.
	cutShare = 1 - math.Pi/4
)

func cornersProblem() definition {
	return definition{
		read:      readCorners,
		title:     "css is awesome",
		wording:   [][]string{{"скругл", "закругл"}, {"прямоугольник"}, {"площад"}, {"радиус"}},
		resembles: func(o outline) bool { return o.lines == 2 && o.first == 2 && o.second >= 3 && o.second <= 5 },
		course:    cornersCourse(),
		unusual:   cornersTest(100, longestSide),
	}
}

// corners is an input of problem C, and its own result.
type corners task.RoundedRectangle

func readCorners(s *scanner) instance {
	c := corners{Width: s.named("W", 1, longestSide), Height: s.named("H", 1, longestSide)}
	s.newLine()
	for i := range c.Radii {
		radius := task.Say("olympiad/input.radius", task.Args{"Number": i + 1})
		c.Radii[i] = s.integer(radius, 0, min(c.Width, c.Height)/2)
	}
	return c
}

func (c corners) essence() any {
	return []any{min(c.Width, c.Height), max(c.Width, c.Height), slices.Sorted(slices.Values(c.Radii[:]))}
}

func (c corners) restate() []task.Note {
	return []task.Note{task.Say("olympiad/input.c", task.Args{"Width": c.Width, "Height": c.Height, "Radii": c.Radii[:]})}
}

func (c corners) solve() result { return c }

func (c corners) squares() int {
	sum := 0
	for _, radius := range c.Radii {
		sum += radius * radius
	}
	return sum
}

// areaLess is the area left when a share of each corner's square is cut off.
func (c corners) areaLess(share float64) float64 {
	return float64(c.Width*c.Height) - share*float64(c.squares())
}

func (c corners) output() string { return strconv.FormatFloat(c.areaLess(cutShare), 'f', 9, 64) }

func within(value, want, allowed float64) bool {
	// The slack keeps rounding from failing a value exactly on the boundary.
	const slack = 1 + 1e-9
	return math.Abs(value-want) <= allowed*slack*max(1, want)
}

func (c corners) check(given string) task.Verdict {
	word := onlyWord(given)
	value, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
	if _, position := firstOutside(word, digits+".,+-eE"); err != nil || position > 0 {
		return verdict(task.Unreadable, "olympiad/c.form", nil)
	}
	const schoolPi, roughly = 3.14, 1e-3
	area := c.areaLess(cutShare)
	switch right := within(value, area, tolerance); {
	case strings.ContainsAny(word, "eE"):
		return mistaken("olymp-precision", "olympiad/c.slip-exponent", nil)
	case right && strings.Contains(word, ","):
		return verdict(task.Right, "olympiad/c.comma", nil)
	case right:
		return task.Verdict{Grade: task.Right}
	case within(value, c.areaLess(1-schoolPi/4), tolerance):
		return mistaken("olymp-precision", "olympiad/c.slip-pi", nil)
	case within(value, c.areaLess(math.Pi/4), tolerance), within(value, c.areaLess(1), tolerance):
		return mistaken("olymp-corner", "olympiad/c.slip-corner", nil)
	case within(value, area, roughly):
		return verdict(task.Wrong, "olympiad/c.close", nil)
	}
	return verdict(task.Wrong, "olympiad/c.wrong", task.Args{"TooLarge": value > area})
}

// russianDecimal writes a number for reading rather than for a judge.
func russianDecimal(value float64) string {
	return strings.Replace(fmt.Sprintf("%.6f", value), ".", ",", 1)
}

func (c corners) facts() task.Args {
	cuts := make([]task.Note, len(c.Radii))
	for i, radius := range c.Radii {
		cuts[i] = task.Say("olympiad/c.corner", task.Args{
			"Number": i + 1, "Radius": radius, "Square": radius * radius, "Cut": russianDecimal(cutShare * float64(radius*radius)),
		})
	}
	return task.Args{
		"Width": c.Width, "Height": c.Height, "Whole": c.Width * c.Height, "Radii": c.Radii[:], "Squares": c.squares(),
		"Corners": cuts, "Cut": russianDecimal(cutShare * float64(c.squares())), "Area": c.output(),
	}
}

func (c corners) hints() []task.Hint {
	facts := c.facts()
	return []task.Hint{
		hint("olympiad/c.hint-idea", nil),
		question("olympiad/c.hint-squares", "olympiad/c.hint-squares-why", facts, int64(c.squares())),
		hint("olympiad/c.hint-share", nil),
		hint("olympiad/c.hint-algorithm", nil),
		hint("olympiad/c.hint-answer", facts),
	}
}

func (c corners) explain() []task.Step {
	facts := c.facts()
	return []task.Step{
		{Note: task.Say("olympiad/c.step-figure", facts), Figure: task.RoundedRectangle(c)},
		step("olympiad/c.step-corners", facts),
		step("olympiad/c.step-total", facts),
	}
}

func cornersCourse() []testMaker {
	square := func(side, radius int) string { return line(side, side) + line(radius, radius, radius, radius) }
	return []testMaker{
		func(random *rand.Rand) string {
			return line(between(random, 4, 9), between(random, 4, 9)) + line(between(random, 1, 2), 0, 0, 0)
		},
		cornersTest(6, 20),
		func(random *rand.Rand) string { // a circle
			radius := between(random, 2, 30)
			return square(2*radius, radius)
		},
		func(random *rand.Rand) string { // an odd side, whose half is not whole
			radius := between(random, 1, 9)
			return line(2*radius+1, between(random, 20, 40)) + line(radius, radius, 0, radius)
		},
		func(random *rand.Rand) string { return line(1, between(random, 1, longestSide)) + line(0, 0, 0, 0) },
		func(*rand.Rand) string { return square(longestSide, 0) }, // prints as 1e+06 by default
		cornersTest(longestSide, longestSide),
	}
}

func cornersTest(least, most int) testMaker {
	return func(random *rand.Rand) string {
		width, height := between(random, least, most), between(random, least, most)
		radius := func() int { return between(random, 1, min(width, height)/2) }
		return line(width, height) + line(radius(), radius(), radius(), radius())
	}
}
