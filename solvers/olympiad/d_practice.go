package olympiad

import (
	"math/rand/v2"
	"strings"
)

func stretchCourse() []testMaker {
	trap := func(shape stretchTest, sprung func(stretchResult) bool) testMaker {
		return sift(readStretch, shape.make, sprung)
	}
	gains := func(r stretchResult) bool { return r.gain(0) > 0 }
	// used reports whether the obvious stretch of the first row meets the first exception.
	used := func(r stretchResult) bool {
		e := r.exceptions[0]
		return strings.Contains(r.repeated(r.rows[0]), digits[e.a:e.a+1]+digits[e.b:e.b+1])
	}
	return []testMaker{
		stretchTest{rows: 1, columns: 2, factor: 2}.make,
		trap(stretchTest{rows: 1, columns: 3, factor: 6}, gains),
		trap(stretchTest{rows: 2, columns: 4, factor: 3, exceptions: 1}, func(r stretchResult) bool {
			return used(r) && r.exceptions[0].a > r.exceptions[0].b // applies in the other order too
		}),
		trap(stretchTest{rows: 2, columns: 8, factor: 4, exceptions: 2}, func(r stretchResult) bool {
			return used(r) && r.exceptions[0].a == r.exceptions[0].b && r.exceptions[0].score == 0
		}),
		trap(stretchTest{rows: 3, columns: 5, factor: 4}, func(r stretchResult) bool { return strings.HasPrefix(r.rows[0], "09") }),
		stretchTest{rows: 3, columns: 1, factor: 7, exceptions: mostExceptions}.make,
		stretchTest{rows: 10, columns: 20, factor: 10, exceptions: 5}.make,
		stretchTest{rows: largestPicture, columns: largestPicture, factor: largestPicture, exceptions: mostExceptions}.make,
	}
}

// stretchTest gives the sizes of a test.
type stretchTest struct{ rows, columns, factor, exceptions int }

func (t stretchTest) make(random *rand.Rand) string {
	text := []byte(line(t.rows, t.columns, t.factor))
	for range t.rows {
		for range t.columns {
			text = append(text, pick(random, []byte(digits+"09")...))
		}
		text = append(text, '\n')
	}
	text = append(text, line(t.exceptions)...)
	var taken [shades][shades]bool
	for count := 0; count < t.exceptions; {
		a := random.IntN(shades)
		b := pick(random, a, random.IntN(shades), random.IntN(shades))
		if !taken[a][b] {
			taken[a][b], taken[b][a] = true, true
			text = append(text, line(a, b, pick(random, 0, bestScore, random.IntN(bestScore)))...)
			count++
		}
	}
	return string(text)
}
