package olympiad

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

// The oracles here follow the statements and share no code with the solvers.

func integers(text string) []int {
	var all []int
	for _, word := range strings.Fields(text) {
		if n, err := strconv.Atoi(word); err == nil {
			all = append(all, n)
		}
	}
	return all
}

// movesByPasting lays the tile's characters over the drawing, and counts the
// different sets of cells that it can add.
func movesByPasting(text string) int {
	rows := strings.Split(strings.TrimSpace(text), "\n")
	n := integers(rows[0])[0]
	hand, drawing := rows[1:1+n], rows[2+n:]
	land := func(y, x int) byte {
		if y < 0 || x < 0 || y >= len(drawing) || x >= len(drawing[0]) || drawing[y][x] == '.' {
			return 0
		}
		return drawing[y][x]
	}
	tables := map[string]bool{}
	for y0 := 1 - n; y0 < len(drawing); y0 += n - 1 {
		for x0 := 1 - n; x0 < len(drawing[0]); x0 += n - 1 {
			for turns := range 4 {
				cell := func(y, x int) byte {
					for range turns {
						y, x = x, n-1-y
					}
					return hand[y][x]
				}
				touches, fits, added := false, land(y0+1, x0+1) == 0, fmt.Sprint(y0, x0)
				for i := 1; i < n-1; i++ {
					for _, pair := range [][4]int{{1, i, -1, i}, {n - 2, i, n, i}, {i, 1, i, -1}, {i, n - 2, i, n}} {
						if facing := land(y0+pair[2], x0+pair[3]); facing != 0 {
							touches, fits = true, fits && facing == cell(pair[0], pair[1])
						}
					}
					for j := 1; j < n-1; j++ {
						added += string(cell(i, j))
					}
				}
				if touches && fits {
					tables[added] = true
				}
			}
		}
	}
	return len(tables)
}

func TestTilesAgreeWithPasting(t *testing.T) {
	random := seeded(1)
	for i := range 600 {
		span := between(random, 1, 4)
		text := tilesTest{size: between(random, 3, 6), span: span, tiles: between(random, 1, span*span), plain: i%4 == 0}.make(random)
		if got, want := output(t, A, text), strconv.Itoa(movesByPasting(text)); got != want {
			t.Fatalf("got %s, want %s for\n%s", got, want, text)
		}
	}
}

// secondsByWalking follows every walk, waiting included, until one has seen both sites.
func secondsByWalking(text string) int {
	numbers := integers(text)
	edges, ends := numbers[2:len(numbers)-3], numbers[len(numbers)-3:]
	type state struct {
		at         int
		sawA, sawB bool
	}
	reached := map[state]bool{{at: ends[2]}: true}
	for seconds := 4; ; seconds += 4 {
		next := map[state]bool{}
		for s := range reached {
			next[s] = true
			for i, from := range edges {
				if to := edges[i^1]; from == s.at {
					moved := state{to, s.sawA || to == ends[0], s.sawB || to == ends[1]}
					if moved.sawA && moved.sawB {
						return seconds + 10
					}
					next[moved] = true
				}
			}
		}
		reached = next
	}
}

func TestBombAgreesWithEveryWalk(t *testing.T) {
	random := seeded(2)
	for range 600 {
		points := between(random, 3, 10)
		text := bombTest(points, between(random, points-1, min(points+3, points*(points-1)/2)))(random)
		if got, want := output(t, B, text), strconv.Itoa(secondsByWalking(text)); got != want {
			t.Fatalf("got %s, want %s for\n%s", got, want, text)
		}
	}
}

func TestCornersAgreeWithThinStrips(t *testing.T) {
	const strips = 100_000
	random := seeded(3)
	for range 20 {
		text := cornersTest(2, 40)(random)
		n := integers(text)
		width, area := float64(n[0]), 0.0
		for i := range strips {
			x, height := (float64(i)+0.5)*width/strips, float64(n[1])
			for corner, fromSide := range []float64{x, x, width - x, width - x} {
				if r := float64(n[2+corner]); fromSide < r {
					height -= r - math.Sqrt(r*r-(r-fromSide)*(r-fromSide))
				}
			}
			area += height * width / strips
		}
		if got, _ := strconv.ParseFloat(output(t, C, text), 64); math.Abs(got-area) > 1e-6*area {
			t.Fatalf("got %v, want %v for\n%s", got, area, text)
		}
	}
}

// plainStretch is an input of D, read without the solver's help.
type plainStretch struct {
	rows       []string
	factor     int
	exceptions []int
}

func readPlainStretch(text string) plainStretch {
	words, head := strings.Fields(text), integers(text)
	return plainStretch{words[3 : 3+head[0]], head[2], integers(strings.Join(words[4+head[0]:], " "))}
}

func (p plainStretch) score(a, b int) int {
	for e := range slices.Chunk(p.exceptions, 3) {
		if min(e[0], e[1]) == min(a, b) && max(e[0], e[1]) == max(a, b) {
			return e[2]
		}
	}
	return 100 - (a-b)*(a-b)
}

// best tries every digit at every pixel, keeping the best for each sum and last digit.
func (p plainStretch) best(row string) int {
	type state struct{ sum, last int }
	reached := map[state]int{{0, -1}: 0}
	for i := range len(row) * p.factor {
		next := map[state]int{}
		for s, beauty := range reached {
			for digit := range 10 {
				to, total := state{s.sum + digit, digit}, beauty
				if i > 0 {
					total += p.score(s.last, digit)
				}
				if (i+1)%p.factor == 0 {
					if to.sum != p.factor*int(row[i/p.factor]-'0') {
						continue
					}
					to.sum = 0
				}
				next[to] = max(next[to], total)
			}
		}
		reached = next
	}
	best := 0
	for _, beauty := range reached {
		best = max(best, beauty)
	}
	return best
}

// beauty is -1 for digits that are not a stretch of the row.
func (p plainStretch) beauty(row, stretched string) int {
	sums, total := make([]int, len(row)), 0
	for i := range len(stretched) {
		sums[i/p.factor] += int(stretched[i]) - int(row[i/p.factor])
		if i > 0 {
			total += p.score(int(stretched[i-1]-'0'), int(stretched[i]-'0'))
		}
	}
	if len(stretched) != len(row)*p.factor || slices.Max(sums) != 0 || slices.Min(sums) != 0 {
		return -1
	}
	return total
}

func TestStretchIsLegalAndBest(t *testing.T) {
	random := seeded(4)
	tests := []string{stretchTest{rows: 1, columns: 2, factor: 50, exceptions: 10}.make(random)}
	for range 150 {
		tests = append(tests, stretchTest{2, between(random, 1, 4), between(random, 2, 5), between(random, 0, 10)}.make(random))
	}
	for _, text := range tests {
		plain := readPlainStretch(text)
		for i, row := range strings.Split(output(t, D, text), "\n") {
			if got, want := plain.beauty(plain.rows[i], row), plain.best(plain.rows[i]); got != want {
				t.Fatalf("row %s has the beauty %d, want %d for\n%s", row, got, want, text)
			}
		}
	}
}

func TestStretchCheckerAcceptsEveryBestRowAndNoOther(t *testing.T) {
	random := seeded(5)
	for range 5 {
		text := stretchTest{rows: 1, columns: 2, factor: 2, exceptions: 10}.make(random)
		plain, solved := readPlainStretch(text), solve(t, D, text)
		best := plain.best(plain.rows[0])
		for n := range 10_000 {
			row := fmt.Sprintf("%04d", n)
			if got := solved.Check(0, row).Grade == task.Right; got != (plain.beauty(plain.rows[0], row) == best) {
				t.Fatalf("%s accepted: %v, for\n%s", row, got, text)
			}
		}
	}
}

func TestEquationHoldsForEveryCount(t *testing.T) {
	for count := 3; count <= 100; count++ {
		terms := integers(output(t, E, strconv.Itoa(count)))
		sum, product := new(big.Int), big.NewInt(1)
		for _, term := range terms {
			sum.Add(sum, big.NewInt(int64(term)))
			product.Mul(product, big.NewInt(int64(term)))
		}
		slices.Sort(terms)
		if len(terms) != count || sum.Cmp(product) != 0 || terms[0] < -1e6 || terms[count-1] > 1e6 || len(slices.Compact(terms)) != count {
			t.Errorf("N = %d gives %v", count, terms)
		}
	}
}

// firstCrash visits each of the first car's passes of the centre. After V1 of its
// laps both cars are back at the start, so nothing new can follow.
func firstCrash(v1, v2, l1, l2 int) *big.Rat {
	lap := l1 + l2
	for laps := range v1 {
		// When the first car has gone a distance, the second has gone v2/v1 of it.
		for _, pass := range [][2]int{{laps*lap + l1, 0}, {(laps + 1) * lap, l2}} {
			if pass[0]*v2%(lap*v1) == pass[1]*v1 {
				return big.NewRat(int64(pass[0]), int64(v1))
			}
		}
	}
	return nil
}

func TestRaceAgreesWithDriving(t *testing.T) {
	const most = 10
	for i := range most * most * most * most {
		v1, v2, l1, l2 := i%most+1, i/most%most+1, i/most/most%most+1, i/most/most/most+1
		solved := solve(t, F, line(v1, v2)+line(l1, l2))
		crash := firstCrash(v1, v2, l1, l2)
		if got := solved.Answers()[0].Value; (got == "YES") != (crash != nil) {
			t.Fatalf("%d %d / %d %d gives %s", v1, v2, l1, l2, got)
		}
		if steps := solved.Explain(0, ""); crash != nil {
			if said := lessontest.Text(t, steps[len(steps)-1].Note); !strings.Contains(said, "через "+crash.RatString()+" с") {
				t.Fatalf("%d %d / %d %d first collides at %v, but: %s", v1, v2, l1, l2, crash, said)
			}
		}
	}
}

func TestALateCollisionIsExact(t *testing.T) {
	for seed := range uint64(50) {
		r := readRace(newScanner(largeRace(true)(seeded(seed)))).solve().(raceResult)
		for car, speed := range r.speeds {
			distance := new(big.Int).Mul(big.NewInt(speed), big.NewInt(r.tick))
			distance.Div(distance, big.NewInt(r.ticksPerSecond))
			want := r.loops[car]
			if car == r.lapped {
				want = 0
			}
			if distance.Int64() != r.laps(car)*r.lap+want || r.tick <= 0 {
				t.Fatalf("car %d has gone %v in %+v", car+1, distance, r)
			}
		}
	}
}
