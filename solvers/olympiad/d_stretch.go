package olympiad

import (
	"math"
	"slices"
	"strings"

	"egebot/solvers/task"
)

const (
	shades         = 10
	brightest      = shades - 1
	bestScore      = 100
	largestPicture = 50
	mostExceptions = 10
	// impossible stays negative whatever a segment's scores add to it.
	impossible = math.MinInt16
)

func stretchProblem() definition {
	return definition{
		read:      readStretch,
		title:     "decompressing",
		wording:   [][]string{{"текстур", "картинк"}, {"растян", "растяж", "растяг"}, {"красот"}},
		resembles: func(o outline) bool { return o.lines > 1 && o.first == 3 && o.second == 1 },
		course:    stretchCourse(),
		unusual:   stretchTest{rows: 4, columns: 12, factor: 5, exceptions: 3}.make,
	}
}

// exception sets the score of a pair of shades, in either order.
type exception struct{ a, b, score int }

// stretchInput is an input of problem D.
type stretchInput struct {
	rows       []string
	factor     int
	exceptions []exception
	scores     [shades][shades]int16
}

func readStretch(s *scanner) instance {
	height, width := s.named("N", 1, largestPicture), s.named("M", 1, largestPicture)
	in := &stretchInput{factor: s.named("K", 2, largestPicture)}
	what := task.Say("olympiad/input.picture-row", nil)
	for range height {
		s.newLine()
		row := s.word(what)
		if symbol, position := firstOutside(row, digits); position > 0 {
			s.fail("olympiad/input.not-digit", task.Args{"Symbol": symbol, "Position": position})
		} else if len(row) != width {
			s.fail("olympiad/input.row-length", task.Args{"Length": len(row), "Want": width})
		}
		in.rows = append(in.rows, row)
	}
	for a := range shades {
		for b := range shades {
			in.scores[a][b] = int16(bestScore - (a-b)*(a-b))
		}
	}
	s.newLine()
	for range s.named("T", 0, mostExceptions) {
		in.readException(s)
	}
	return in
}

func (in *stretchInput) readException(s *scanner) {
	s.newLine()
	e := exception{s.named("A", 0, brightest), s.named("B", 0, brightest), s.named("C", 0, bestScore)}
	for _, old := range in.exceptions {
		if (old.a == e.a && old.b == e.b || old.a == e.b && old.b == e.a) && old.score != e.score {
			s.fail("olympiad/input.two-scores", task.Args{"A": e.a, "B": e.b, "Old": old.score, "New": e.score})
		}
	}
	in.exceptions = append(in.exceptions, e)
	in.scores[e.a][e.b], in.scores[e.b][e.a] = int16(e.score), int16(e.score)
}

func (in *stretchInput) essence() any { return []any{in.rows, in.factor, in.scores} }

func (in *stretchInput) restate() []task.Note {
	return []task.Note{task.Say("olympiad/input.d", task.Args{
		"Rows": len(in.rows), "Columns": len(in.rows[0]), "Factor": in.factor, "Exceptions": len(in.exceptions),
	})}
}

func shade(digit byte) int { return int(digit - '0') }

func (in *stretchInput) beauty(row string) int {
	total := 0
	for i := 1; i < len(row); i++ {
		total += int(in.scores[shade(row[i-1])][shade(row[i])])
	}
	return total
}

// repeated stretches a row in the obvious way, which is legal but seldom best.
func (in *stretchInput) repeated(row string) string {
	var out strings.Builder
	for i := range len(row) {
		out.WriteString(strings.Repeat(row[i:i+1], in.factor))
	}
	return out.String()
}

// segmentTable holds the best inner beauty of a run of pixels, indexed by its
// length, sum, last shade and first shade. It is negative if there is no such
// run. One table serves every segment of the picture.
type segmentTable [][][shades][shades]int16

func (in *stretchInput) segmentTable() segmentTable {
	table := make(segmentTable, in.factor+1)
	table[1] = impossibleRuns(1)
	for pixel := range table[1] {
		table[1][pixel][pixel][pixel] = 0
	}
	for length := 2; length <= in.factor; length++ {
		runs := impossibleRuns(length)
		for sum := range table[length-1] {
			for last := range shades {
				in.extend(&runs[sum+last][last], &table[length-1][sum], last)
			}
		}
		table[length] = runs
	}
	return table
}

// impossibleRuns has an entry for each sum that a run of some length may have.
func impossibleRuns(length int) [][shades][shades]int16 {
	var none [shades][shades]int16
	for i := range shades * shades {
		none[i/shades][i%shades] = impossible
	}
	return slices.Repeat([][shades][shades]int16{none}, brightest*length+1)
}

// extend adds a last pixel to the shorter runs of one sum.
func (in *stretchInput) extend(best *[shades]int16, shorter *[shades][shades]int16, last int) {
	for previous := range shorter {
		score := in.scores[previous][last]
		for first := range best {
			best[first] = max(best[first], shorter[previous][first]+score)
		}
	}
}

// fill writes a best segment with the given ends and sum, from its end backwards.
func (in *stretchInput) fill(segment []byte, table segmentTable, first, last, sum int) {
	for length := len(segment); length > 1; length-- {
		segment[length-1] = digits[last]
		want := table[length][sum][last][first]
		sum -= last
		for previous := range shades {
			if table[length-1][sum][previous][first]+in.scores[previous][last] == want {
				last = previous
				break
			}
		}
	}
	segment[0] = digits[first]
}

// ending is the best stretch of a row's first pixels that ends in some shade.
type ending struct {
	beauty int
	// first starts the last segment, and previous ends the one before it.
	first, previous int
}

// endings adds a segment, whose inner beauties are given, to the endings so far.
func (in *stretchInput) endings(before *[shades]ending, inner *[shades][shades]int16) (after [shades]ending) {
	for last := range after {
		after[last].beauty = -1
	}
	for first := range shades {
		entry := ending{first: first}
		if before != nil {
			entry.beauty = -1
			for previous, old := range before {
				if beauty := old.beauty + int(in.scores[previous][first]); old.beauty >= 0 && beauty > entry.beauty {
					entry.beauty, entry.previous = beauty, previous
				}
			}
		}
		for last := range after {
			if beauty := entry.beauty + int(inner[last][first]); inner[last][first] >= 0 && beauty > after[last].beauty {
				after[last] = ending{beauty, first, entry.previous}
			}
		}
	}
	return after
}

func (in *stretchInput) stretch(row string, table segmentTable) string {
	best := make([][shades]ending, len(row))
	var before *[shades]ending
	for i := range best {
		best[i] = in.endings(before, &table[in.factor][in.factor*shade(row[i])])
		before = &best[i]
	}
	last := 0
	for each, end := range before {
		if end.beauty > before[last].beauty {
			last = each
		}
	}
	out := make([]byte, len(row)*in.factor)
	for i := len(row) - 1; i >= 0; i-- {
		end := best[i][last]
		in.fill(out[i*in.factor:][:in.factor], table, end.first, last, in.factor*shade(row[i]))
		last = end.previous
	}
	return string(out)
}

type stretchResult struct {
	*stretchInput
	stretched []string
}

func (in *stretchInput) solve() result {
	table := in.segmentTable()
	r := stretchResult{in, make([]string, len(in.rows))}
	for i, row := range in.rows {
		r.stretched[i] = in.stretch(row, table)
	}
	return r
}

func (r stretchResult) output() string { return strings.Join(r.stretched, "\n") }

// gain is how much more beautiful a row's best stretch is than the obvious one.
func (r stretchResult) gain(row int) int {
	return r.beauty(r.stretched[row]) - r.beauty(r.repeated(r.rows[row]))
}

func (r stretchResult) check(given string) task.Verdict {
	shape := task.Args{"Rows": len(r.rows), "Length": len(r.stretched[0])}
	var rows []string
	count := 0
	for row := range strings.FieldsFuncSeq(given, isSpace) {
		count++
		if symbol, position := firstOutside(row, digits); position > 0 {
			shape["Row"], shape["Symbol"] = count, symbol
			return verdict(task.Unreadable, "olympiad/d.not-digit", shape)
		}
		if count <= len(r.rows) {
			rows = append(rows, row)
		}
	}
	if count == 0 {
		return verdict(task.Unreadable, "olympiad/d.form", shape)
	}
	if count != len(r.rows) {
		shape["Given"] = count
		return verdict(task.Wrong, "olympiad/d.wrong-rows", shape)
	}
	for i, row := range rows {
		if fault, found := r.illegal(i, row); found {
			return fault
		}
	}
	return r.judgeBeauty(rows)
}

// illegal finds what keeps a row of digits from being a stretch of the i-th row.
func (r stretchResult) illegal(i int, row string) (task.Verdict, bool) {
	if len(row) != len(r.stretched[i]) {
		return verdict(task.Wrong, "olympiad/d.wrong-length", task.Args{"Row": i + 1, "Given": len(row), "Length": len(r.stretched[i])}), true
	}
	for j := range len(r.rows[i]) {
		segment, sum, pixel := row[j*r.factor:][:r.factor], 0, shade(r.rows[i][j])
		for k := range len(segment) {
			sum += shade(segment[k])
		}
		if sum != r.factor*pixel {
			return mistaken("olymp-mean", "olympiad/d.wrong-sum", task.Args{
				"Row": i + 1, "Number": j + 1, "Segment": segment, "Sum": sum, "Pixel": pixel, "Factor": r.factor, "Want": r.factor * pixel,
			}), true
		}
	}
	return task.Verdict{}, false
}

// judgeBeauty names the first legal row that is not the best, and counts the rest.
func (r stretchResult) judgeBeauty(rows []string) task.Verdict {
	var worse []int
	repeats := true
	for i, row := range rows {
		if r.beauty(row) < r.beauty(r.stretched[i]) {
			worse = append(worse, i)
		}
		repeats = repeats && row == r.repeated(r.rows[i])
	}
	if worse == nil {
		return task.Verdict{Grade: task.Right}
	}
	beauty := r.beauty(rows[worse[0]])
	wrong := verdict(task.Wrong, "olympiad/d.wrong-beauty", task.Args{
		"Row": worse[0] + 1, "Beauty": beauty, "Lost": r.beauty(r.stretched[worse[0]]) - beauty, "Others": len(worse) - 1,
	})
	if repeats {
		wrong.Mistake, wrong.Why = "olymp-repeats", append(wrong.Why, task.Say("olympiad/d.slip-repeats", nil))
	}
	return wrong
}
