package game_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/game/gametest"
)

func anyDepth(q game.Question) bool {
	return slices.ContainsFunc(q.Conditions, func(c game.Condition) bool { return c.Moves == game.AnyDepth })
}

func expand(blocks []game.Block) (all []game.Values) {
	for _, block := range blocks {
		for x := block[0].Min; x <= block[0].Max; x++ {
			for y := block[1].Min; y <= block[1].Max; y++ {
				all = append(all, game.Values{x, y})
			}
		}
	}
	slices.SortFunc(all, func(a, b game.Values) int { return slices.Compare(a[:], b[:]) })
	return all
}

func TestSearchAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	compared := 0
	for seed := range uint64(600) {
		rules, questions := gametest.Random(seed)
		for _, q := range questions {
			search := game.NewSearch(t.Context(), rules)
			if anyDepth(q) {
				// A game small enough for this is small enough for the minimax.
				search.Budget = 8000
			}
			blocks, err := search.Blocks(q.Start, q.Conditions...)
			if err != nil && anyDepth(q) {
				continue
			}
			if diff := cmp.Diff(naiveStarts(rules, q), expand(blocks)); diff != "" || err != nil {
				t.Fatalf("seed %d: %+v\n%+v\nerror %v, starts (-want +got):\n%s", seed, rules, q, err, diff)
			}
			compared++
			if q.Report.Pick == game.All || anyDepth(q) {
				continue
			}
			// An answer that stops early is the one that the whole set gives.
			whole, _ := search.Starts(q.Start, q.Conditions...)
			want, _ := q.Report.Of(whole)
			if got, err := search.Answer(q); !slices.Equal(got, want) && reason(err) != game.Stuck {
				t.Fatalf("seed %d: answer %v, %v; want %v", seed, got, err, want)
			}
		}
	}
	if compared < 1500 {
		t.Errorf("only %d questions were compared", compared)
	}
}

func TestAnUnboundedSetAgreesWithMinimaxOnItsBeginning(t *testing.T) {
	t.Parallel()
	const looked = 400
	proved := 0
	for seed := range uint64(150) {
		rules, questions := gametest.Random(seed)
		q := questions[0]
		if anyDepth(q) || len(q.Start.Unknowns) == 2 {
			continue
		}
		q.Start.Unknowns[0].Max = game.Infinity
		set, err := game.NewSearch(t.Context(), rules).Starts(q.Start, q.Conditions...)
		if err != nil {
			continue
		}
		proved++
		q.Start.Unknowns[0].Max = looked
		want := naiveStarts(rules, q)
		for n := range int64(looked + 1) {
			if set.Contains(n) != slices.Contains(want, game.Values{n}) {
				t.Fatalf("seed %d: %v is wrong about %d", seed, set, n)
			}
		}
	}
	if proved < 90 {
		t.Errorf("only %d sets were proved", proved)
	}
}

func TestOutcomesToTheEndAgreeWithThoseToADepth(t *testing.T) {
	t.Parallel()
	const depth = 3
	for seed := range uint64(150) {
		rules, questions := gametest.Random(seed)
		search := game.NewSearch(t.Context(), rules)
		search.Budget = 50_000
		for n := int64(40); n > 0; n -= 3 {
			p := questions[0].Start.At(game.Values{n, 5})
			full, err := search.Outcome(p, game.AnyDepth)
			if err != nil {
				break
			}
			if full.Moves > depth {
				full = game.Outcome{}
			}
			if near, err := search.Outcome(p, depth); near != full && err == nil {
				t.Fatalf("seed %d, %v: %v to the end, but %v to a depth", seed, p, full, near)
			}
		}
	}
}

const noReason game.Reason = -1

func reason(err error) game.Reason {
	if fault, ok := errors.AsType[*game.Error](err); ok {
		return fault.Reason
	}
	return noReason
}

func growing(piles int, bound int64, moves ...game.Move) game.Rules {
	return game.Rules{Piles: piles, Moves: moves, End: []game.Test{{Of: game.Total, Is: game.AtLeast, N: bound}}}
}

func shrinking(piles int, bound int64, moves ...game.Move) game.Rules {
	return game.Rules{Piles: piles, Moves: moves, End: []game.Test{{Of: game.Total, Is: game.AtMost, N: bound}}}
}

// ask makes a question with an unbounded S in the last pile.
func ask(conditions []game.Condition, report game.Report, fixed ...int64) game.Question {
	start := game.Start{Unknowns: []game.Unknown{{Name: "S", Range: game.Range{Min: 1, Max: game.Infinity}}}}
	for _, n := range fixed {
		start.Piles = append(start.Piles, game.Fixed(n))
	}
	start.Piles = append(start.Piles, game.Free(0))
	return game.Question{Start: start, Conditions: conditions, Report: report}
}

func upTo(most int64, q game.Question) game.Question {
	q.Start.Unknowns[0].Max = most
	return q
}

var (
	least    = game.Report{Pick: game.Least}
	greatest = game.Report{Pick: game.Greatest}
	twoLeast = game.Report{Pick: game.Least, N: 2}
	count    = game.Report{Fold: game.Count}

	unlucky, p1, v1 = game.FormUnlucky.Conditions(), game.FormP1.Conditions(), game.FormV1.Conditions()
	p2, v2          = game.FormP2.Conditions(), game.FormV2.Conditions()
)

func TestAnswersAndRefusals(t *testing.T) {
	t.Parallel()
	doubling := growing(1, 33, game.Plus(1), game.Times(2))
	quartering := shrinking(1, 30, game.Minus(3), game.Minus(5), game.Divide(4, game.Down))
	twoPiles := growing(2, 133_001, game.Plus(4), game.Times(2))
	eitherPile := game.Rules{
		Piles: 2, Moves: []game.Move{game.Minus(1), game.Minus(3)},
		End: []game.Test{{Of: game.SomePile, Is: game.AtMost, N: 9}},
	}
	round := game.Rules{Piles: 1, Moves: []game.Move{game.Plus(1), game.Plus(3)}, End: []game.Test{{Is: game.Multiple, N: 10}}}
	endless := game.Rules{Piles: 1, Moves: []game.Move{game.Plus(2), game.Plus(4)}, End: round.End}
	squaring := game.Rules{Piles: 1, Moves: []game.Move{{Op: game.Square}}, End: round.End}
	circling := game.Rules{Piles: 1, End: []game.Test{{Is: game.Exactly, N: 10}}, Moves: []game.Move{
		{Op: game.Add, N: 4, If: []game.Test{{Is: game.AtMost, N: 9}}}, {
			Op: game.Subtract, N: 4, If: []game.Test{{Is: game.AtLeast, N: 11}},
		},
	}}
	vanyaEver := []game.Condition{game.V(game.AnyDepth)}
	pairs := game.Question{Conditions: p1, Report: count, Start: game.Start{
		Piles:    []game.Linear{game.Free(0), game.Free(1)},
		Unknowns: slices.Repeat([]game.Unknown{{Range: game.Range{Min: 1, Max: game.Infinity}}}, 2),
	}}
	unknownBound := game.Question{Conditions: v1, Report: game.Report{Pick: game.Extremes}, Start: game.Start{
		Piles: []game.Linear{game.Fixed(10)}, Unknowns: pairs.Start.Unknowns[:1], Bound: true,
	}}
	amounts := func(most int64) game.Rules { return growing(1, 5000, game.Move{Op: game.Add, N: 1, UpTo: most}) }
	cases := []struct {
		name     string
		rules    game.Rules
		question game.Question
		want     []int64
		reason   game.Reason
	}{
		{name: "two values", rules: doubling, question: ask(p2, game.Report{Pick: game.Sole, N: 2}), want: []int64{8, 15}},
		{name: "descending", rules: doubling, question: ask(p2, game.Report{Descending: true}), want: []int64{15, 8}},
		{name: "sum", rules: doubling, question: ask(p1, game.Report{Fold: game.Sum}), want: []int64{392}},
		{name: "product", rules: doubling, question: ask(p2, game.Report{Fold: game.Multiply}), want: []int64{120}},
		{name: "one value of two", rules: doubling, question: ask(p2, game.Report{Pick: game.Sole}), reason: game.Mismatch},
		{name: "two values of one", rules: doubling, question: ask(v1, twoLeast), reason: game.Mismatch},
		{name: "both ends of one", rules: doubling, question: ask(v1, game.Report{Pick: game.Extremes}), reason: game.Mismatch},
		{name: "none", rules: doubling, question: upTo(10, ask(v1, least)), reason: game.NoValues},
		{name: "a count of none", rules: doubling, question: upTo(10, ask(v1, count)), want: []int64{0}},
		{name: "unbounded least", rules: quartering, question: ask(p2, twoLeast), want: []int64{127, 128}},
		{name: "unbounded greatest", rules: quartering, question: ask(unlucky, greatest), want: []int64{495}},
		{name: "a great bound", rules: twoPiles, question: ask(p2, twoLeast, 17), want: []int64{33245, 66482}},
		{
			name: "a huge bound", rules: shrinking(1, 20_262_026, game.Minus(3), game.Divide(5, game.Down)),
			question: ask(p1, count), want: []int64{81_048_108},
		},
		{name: "infinitely many", rules: eitherPile, question: ask(p1, greatest, 11), reason: game.InfinitelyMany},
		{name: "no count of infinitely many", rules: eitherPile, question: ask(p1, count, 11), reason: game.InfinitelyMany},
		{name: "the least of infinitely many", rules: eitherPile, question: ask(p1, least, 11), want: []int64{10}},
		{name: "the least with no provable bound", rules: round, question: ask(v1, least), want: []int64{6}},
		{name: "any with no provable bound", rules: round, question: ask(v1, game.Report{Pick: game.Some}), want: []int64{6}},
		{name: "no provable bound", rules: round, question: ask(v1, greatest), reason: game.Unbounded},
		{
			name: "a move for each remainder",
			rules: shrinking(1, 9, game.Divide(2, game.Exact), game.Move{
				Op: game.Subtract, N: 3, If: []game.Test{{Is: game.Multiple, N: 2, Not: true}},
			}),
			question: ask(v1, greatest), want: []int64{36},
		},
		{name: "unbounded pairs", rules: shrinking(2, 3, game.Minus(1)), question: pairs, want: []int64{3}},
		{
			name:     "an unknown bound",
			rules:    game.Rules{Piles: 1, Moves: doubling.Moves, End: []game.Test{{Is: game.AtLeast, Unknown: true}}},
			question: unknownBound, want: []int64{21, 22},
		},
		{name: "circles are draws", rules: circling, question: upTo(30, ask(vanyaEver, game.Report{})), want: []int64{2, 18, 26}},
		{name: "an endless game", rules: endless, question: upTo(9, ask(vanyaEver, least)), reason: game.TooManyPositions},
		{name: "overflow in play", rules: squaring, question: upTo(9, ask([]game.Condition{game.V(4)}, least)), reason: game.Overflow},
		{name: "overflow in the answer", rules: doubling, question: ask(p1, game.Report{Fold: game.Multiply}), reason: game.Overflow},
		{
			name: "a stuck player matters", rules: shrinking(1, 0, game.Minus(2), game.Minus(3)),
			question: ask(p1, count), reason: game.Stuck,
		},
		{
			name: "the greatest number", rules: growing(1, game.MaxNumber, game.Times(2)), question: ask(p1, least),
			want: []int64{game.MaxNumber / 2},
		},
		{
			name: "too great a number", rules: growing(1, game.MaxNumber+1, game.Times(2)), question: ask(p1, least),
			reason: game.NumberTooBig,
		},
		{name: "the most amounts", rules: amounts(game.MaxChoices), question: ask(p1, least), want: []int64{3000}},
		{name: "too many amounts", rules: amounts(game.MaxChoices + 1), question: ask(p1, least), reason: game.TooManyMoves},
		{
			name: "the most moves", rules: growing(1, 9, slices.Repeat(doubling.Moves[:1], game.MaxMoves)...),
			question: ask(p1, least), want: []int64{8},
		},
		{
			name: "too many moves", rules: growing(1, 9, slices.Repeat(doubling.Moves[:1], game.MaxMoves+1)...),
			question: ask(p1, least), reason: game.TooManyMoves,
		},
		{
			name: "the deepest", rules: growing(1, 99, game.Plus(1), game.Plus(2)),
			question: ask([]game.Condition{game.V(game.MaxDepth)}, least), want: []int64{39},
		},
		{name: "too deep", rules: doubling, question: ask([]game.Condition{game.V(game.MaxDepth + 1)}, least), reason: game.TooDeep},
		{name: "too long a list", rules: amounts(game.MaxListed + 1), question: ask(p1, game.Report{}), reason: game.TooManyValues},
		{name: "a pile too few", rules: twoPiles, question: ask(p1, least), reason: game.Malformed},
		{name: "division by zero", rules: shrinking(1, 5, game.Divide(0, game.Down)), question: ask(p1, least), reason: game.Malformed},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			got, err := game.NewSearch(t.Context(), c.rules).Answer(c.question)
			if c.want != nil {
				c.reason = noReason
			}
			if !slices.Equal(got, c.want) || reason(err) != c.reason {
				t.Errorf("got %v, %v; want %v, reason %d", got, err, c.want, c.reason)
			}
		})
	}
	if got, err := game.NewSearch(t.Context(), amounts(game.MaxListed)).Answer(ask(p1, game.Report{})); len(got) != game.MaxListed {
		t.Errorf("the longest list has %d values: %v", len(got), err)
	}
}

func TestSearchStopsAtItsBudgetOrWithItsContext(t *testing.T) {
	t.Parallel()
	rules := shrinking(1, 5000, game.Minus(1), game.Divide(3, game.Exact))
	q := ask(unlucky, count)
	search := game.NewSearch(t.Context(), rules)
	if _, err := search.Answer(q); err != nil {
		t.Errorf("within the budget: %v", err)
	}
	search.Budget = 1000
	if _, err := search.Answer(q); reason(err) != game.TooMuchWork {
		t.Errorf("past the budget: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := game.NewSearch(ctx, rules).Answer(q); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestFingerprint(t *testing.T) {
	t.Parallel()
	even, odd := game.Test{Is: game.Multiple, N: 2}, game.Test{Is: game.Multiple, N: 2, Rem: 1}
	one := growing(1, 50, game.Move{Op: game.Add, N: 1, UpTo: 2}, game.Move{Op: game.Scale, N: 3, Den: 2}, game.Move{
		Op: game.Add, N: 5, If: []game.Test{odd},
	})
	same := game.Rules{Piles: 1, End: []game.Test{{Is: game.AtMost, N: 49, Not: true}}, Moves: []game.Move{
		{Op: game.Add, N: 5, If: []game.Test{even.Negated()}}, game.Plus(2), game.Plus(1),
		{Op: game.Scale, N: 15, Den: 10, Round: game.Down, If: []game.Test{even}},
	}}
	if one.Fingerprint() != same.Fingerprint() {
		t.Error("the same rules in other words differ")
	}
	for i, other := range []game.Rules{
		growing(1, 51, one.Moves...), growing(2, 50, one.Moves...), growing(1, 50, one.Moves[1:]...), shrinking(1, 50, one.Moves...),
		{Piles: 1, Moves: one.Moves, End: one.End, LastLoses: true}, {Piles: 1, Moves: one.Moves, End: one.End, Ban: game.BanOwn},
	} {
		if one.Fingerprint() == other.Fingerprint() {
			t.Errorf("other rules %d are taken for the same", i)
		}
	}
}

func BenchmarkAnswers(b *testing.B) {
	usual := []game.Question{ask(unlucky, least, 17), ask(p2, twoLeast, 17), ask(v2, least, 17)}
	var huge []game.Question
	for _, conditions := range [][]game.Condition{unlucky, p2, v2} {
		huge = append(huge, ask(conditions, least), ask(conditions, greatest), ask(conditions, count))
	}
	for _, c := range []struct {
		name      string
		rules     game.Rules
		questions []game.Question
	}{
		{"two piles to 133", growing(2, 133, game.Plus(4), game.Times(2)), usual},
		{"two piles to 13301", growing(2, 13_301, game.Plus(4), game.Times(2)), usual},
		{"two piles to 133001", growing(2, 133_001, game.Plus(4), game.Times(2)), usual},
		{"shrinking to 20262026", shrinking(1, 20_262_026, game.Minus(3), game.Minus(7), game.Divide(4, game.Down)), huge},
		{
			"any depth to 259", growing(2, 259, game.Plus(1), game.Times(2)),
			[]game.Question{ask([]game.Condition{game.V(game.AnyDepth)}, count, 5)},
		},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				search := game.NewSearch(b.Context(), c.rules)
				for _, q := range c.questions {
					if _, err := search.Answer(q); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
