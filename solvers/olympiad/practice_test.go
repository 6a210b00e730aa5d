package olympiad

import (
	"reflect"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

// exercise generates a task as the bot would send it.
func exercise(t *testing.T, p Problem, order task.Order) task.Input {
	t.Helper()
	made, err := p.Generate(t.Context(), order)
	if err != nil {
		t.Fatal(err)
	}
	return task.Input{Text: lessontest.Text(t, made.Statement), Files: made.Files}
}

func TestEveryRoundIsLegalAndCanBeTaught(t *testing.T) {
	for _, p := range problems {
		for round := range len(p.definition().course) + 3 {
			order := task.Order{Kind: p.Kinds()[0].ID, Level: 1, Round: round, Seed: 11}
			in := exercise(t, p, order)
			if !reflect.DeepEqual(in, exercise(t, p, order)) {
				t.Errorf("%+v gives two different tests", order)
			}
			solved := solveInput(t, p, in)
			read, _ := p.Read(in)
			if said := lessontest.Text(t, append(read.Restate(), read.Questions()[0].Asks)...); len(read.Restate()) > 1 {
				t.Errorf("%+v is not a legal test: %s", order, said)
			}
			if got := best(in); got != strings.ToLower(p.letter()) {
				t.Errorf("%+v is taken for %q", order, got)
			}
			answer := solved.Answers()[0].Value
			if got := solved.Check(0, answer); got.Grade != task.Right {
				t.Errorf("%+v: its own output is judged %+v", order, got)
			}
			everythingSaid(t, solved)
			hints := solved.Hints(0)
			if last := lessontest.Text(t, hints[len(hints)-1].Note); len(answer) <= longestShown && !strings.Contains(last, answer) {
				t.Errorf("%+v: the last hint lacks the answer: %s", order, last)
			}
		}
	}
}

// Each course must catch the programs that its checker knows to be wrong.
func TestCoursesSetTheirTraps(t *testing.T) {
	for seed := range uint64(10) {
		test := func(p Problem, round int) result {
			read, _ := p.scan(p.definition().course[round](seeded(seed)))
			return read.instance.solve()
		}
		tiles := func(round int) tilesResult { return test(A, round).(tilesResult) }
		for trap, set := range map[string]bool{
			"ring":        tiles(1).withoutRing() != tiles(1).moves,
			"equal turns": len(tiles(2).turns) == 2,
			"equal sides": tiles(3).mergedBySides() != tiles(3).moves,
			"hole":        tiles(4).withoutHoles() != tiles(4).moves,
			"B is nearer": test(B, 1).(bombResult).toB < test(B, 1).(bombResult).toA,
			"repeats":     test(D, 1).(stretchResult).gain(0) > 0,
			"zero score":  test(D, 3).(stretchResult).exceptions[0].score == 0,
			"no solution": test(E, 3).output() == "0",
			"fraction":    !test(F, 3).(raceResult).atWholeSecond(),
			"large NO":    test(F, 7).output() == "NO",
			"large YES":   test(F, 8).output() == "YES",
		} {
			if !set {
				t.Errorf("seed %d misses the trap %q", seed, trap)
			}
		}
	}
}

func TestUnusualTestsDifferBySeed(t *testing.T) {
	for _, p := range []Problem{A, B, C, D, F} { // E has only 99 inputs
		seen := map[string]bool{}
		for seed := range uint64(30) {
			read, err := p.Read(exercise(t, p, task.Order{Seed: seed, Unusual: true}))
			if err != nil || seen[read.Fingerprint()] {
				t.Fatalf("%s repeats a test at seed %d: %v", p.ID(), seed, err)
			}
			seen[read.Fingerprint()] = true
		}
	}
}

func TestExplanationsGiveThisInputsFacts(t *testing.T) {
	for p, facts := range [][]string{
		A: {"Пустых мест с соседом по стороне: 6", "Ряд 0, столбец 1: 180°"},
		B: {"До B — 2 перехода: 1 → 2 → 3", "3 → 4 → 5", "4·(2 + 2) + 10 = 26"},
		C: {"R1 = 3: квадрат 9, отрезано ≈ 1,931417", "R2 = 0: ничего"},
		D: {"Ряд 1: 1662 (на 60 лучше повтора)"},
		E: {"тройки 1, 2, −3", "пару ±4"},
		F: {"через 2/3 с", "первая: 4 = 1·3 + 1", "вторая: 6 = 2·3"},
	} {
		said := everythingSaid(t, solve(t, Problem(p), samples[p]))
		t.Log(said)
		for _, fact := range facts {
			if !strings.Contains(said, fact) {
				t.Errorf("%s does not say %q", Problem(p).ID(), fact)
			}
		}
	}
}

// BenchmarkLargest reads and solves each problem's largest inputs. The bytes
// allocated in all are an upper bound on the memory held at once.
func BenchmarkLargest(b *testing.B) {
	run := func(name string, p Problem, text string) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				solveInput(b, p, task.Input{Text: text}).Answers()
			}
		})
	}
	for _, p := range problems {
		run(p.ID(), p, largest(p))
	}
	run("olymp-a-most-tiles", A, tilesTest{size: 3, span: 49, tiles: 49 * 49}.make(seeded(1)))
}
