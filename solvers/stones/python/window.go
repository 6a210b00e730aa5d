package python

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// window is the starts that a program tries. Unless it is the stated range, the
// solver confirms that it gives the same answers.
type window struct {
	// values are the first unknown's, and second the other's, if there is one.
	values game.Set
	second game.Range
	// source is the Python for the values, and why says where it comes from.
	source string
	why    task.Note
}

// solverBudget keeps a hopeless window from holding up the reply.
const solverBudget = game.HelpWork / 4

func (w *writer) newSearch() *game.Search { return w.allowance.Search(w.Rules, solverBudget) }

// window picks the plainest window that Python gets through in time.
func (w *writer) window(group []Question) (window, bool) {
	for _, each := range w.windows(group) {
		if len(each.values) == 0 || each.size()*w.movesIn(each, group[0].Start) > callBudget {
			continue
		}
		narrow := func(q Question) bool { return !w.holdsAnswer(each, q) }
		if slices.ContainsFunc(group, narrow) {
			continue
		}
		if fits, cached := w.rehearse(group, each); fits {
			w.cached = w.cached || cached
			return each, true
		}
	}
	return window{}, false
}

// movesIn is about how many moves a program lists for each start of a window. It
// counts only those beyond the usual few, to rule a hopeless window out cheaply.
func (w *writer) movesIn(tried window, start game.Start) float64 {
	const usual = 16
	middle := tried.values[0].Min + (tried.values[0].Max-tried.values[0].Min)/2
	return float64(max(len(w.Steps(start.At(game.Values{middle, tried.second.Min})))-usual, 1))
}

func (w window) size() float64 {
	return float64(w.values.Count()) * (float64(w.second.Max-w.second.Min) + 1)
}

func (w *writer) windows(group []Question) []window {
	start := group[0].Start
	windows := slices.Concat([]window{upTo(start, game.Infinity, task.Note{})}, w.withinReach(group), w.nearEdges(group))
	for room := int64(100); room <= 100_000; room *= 10 {
		limit := (start.Unknowns[0].Min/room + 1) * room
		windows = append(windows, upTo(start, limit, task.Say("stones/code.window-ample", nil)))
	}
	return windows
}

// upTo is the stated ranges, cut off below a limit.
func upTo(start game.Start, limit int64, why task.Note) window {
	var ranges [2]game.Range
	var sources []string
	for i, unknown := range start.Unknowns {
		ranges[i] = game.Range{Min: unknown.Min, Max: min(unknown.Max, limit-1)}
		if ranges[i].Max < ranges[i].Min {
			return window{}
		}
		sources = append(sources, fmt.Sprintf("range(%d, %d)", ranges[i].Min, ranges[i].Max+1))
	}
	return window{values: game.Set{ranges[0]}, second: ranges[1], source: strings.Join(sources, "\n     for y in "), why: why}
}

// threshold is the end of a game that stops once its piles pass a known number.
func (w *writer) threshold() (game.Test, bool) {
	if len(w.End) == 0 || w.End[0].Unknown || w.End[0].Not || w.End[0].Is > game.Exactly {
		return game.Test{}, false
	}
	return w.End[0], true
}

// withinReach leaves out the starts that are already past the end, or too far
// from it for the game to finish in the moves that the questions allow.
func (w *writer) withinReach(group []Question) []window {
	start := group[0].Start
	end, found := w.threshold()
	onEachPile := w.Piles == 1 || end.Of <= game.Total || (end.Is == game.AtLeast && end.Of <= game.SomePile)
	if !found || !onEachPile {
		return nil
	}
	if end.Is == game.AtLeast {
		return []window{upTo(start, end.N, task.Say("stones/code.window-over", task.Args{"Bound": end.N}))}
	}
	var windows []window
	ownMoves, plies := depths(group)
	// First as if the loser were free to play slowly, then as if both hurried.
	for _, strong := range slices.Compact([]int{ownMoves, plies}) {
		reach, slack := float64(end.N+1), 0.0
		for range strong {
			reach = w.farthest(reach)
		}
		for _, move := range w.Moves {
			if move.Op == game.Subtract {
				slack = max(slack, float64(max(move.N, move.UpTo)*int64(plies)))
			}
		}
		if limit := roundUp(reach * (1 + slack/float64(end.N+1))); strong > 0 && limit < game.MaxNumber {
			why := task.Say("stones/code.window-reach", task.Args{"Moves": strong, "Slow": strong < plies, "Reach": int64(reach)})
			windows = append(windows, upTo(start, int64(limit), why))
		}
	}
	return windows
}

// farthest is the least pile that no move brings below this size.
func (w *writer) farthest(size float64) float64 {
	farthest := size
	for _, move := range w.Moves {
		switch move.Op {
		case game.Subtract:
			farthest = max(farthest, size+float64(max(move.N, move.UpTo)))
		case game.Scale:
			farthest = max(farthest, math.Ceil(size*float64(move.Den)/float64(move.N)))
		}
	}
	return farthest
}

// roundUp keeps two leading digits.
func roundUp(n float64) float64 {
	unit := math.Pow(10, max(math.Floor(math.Log10(n))-1, 1))
	return math.Ceil(n/unit) * unit
}

// depths gives the most moves that the questions leave to those who want the
// game to end, and to both players. They are 0 if a question sets no limit.
func depths(group []Question) (hurried, plies int) {
	for _, q := range group {
		for _, c := range q.Conditions {
			switch {
			case c.Moves == game.AnyDepth:
				return 0, 0
			case c.Claim.Forced():
				hurried = max(hurried, c.Moves)
			default:
				hurried = max(hurried, c.Plies())
			}
			plies = max(plies, c.Plies())
		}
	}
	return hurried, plies
}

// nearEdges is for a huge bound. The outcome can change only near a number from
// which some run of moves just reaches the bound, so the program finds those by
// undoing moves, and looks around each.
func (w *writer) nearEdges(group []Question) []window {
	const mostEdges = 2000
	start := group[0].Start
	end, found := w.threshold()
	_, plies := depths(group)
	if !found || plies == 0 || len(start.Unknowns) > 1 ||
		slices.ContainsFunc(w.Moves, func(m game.Move) bool { return m.Op > game.Scale }) {
		return nil
	}
	edges := []int64{end.N}
	for _, limit := range w.WinIf {
		if limit.Is <= game.AtMost && !limit.Unknown {
			edges = append(edges, limit.N)
		}
	}
	seeds := wording.Answer(edges)
	var formulas []string
	for ply := range plies {
		for _, edge := range edges {
			for _, move := range w.Moves {
				before, formula := undo(move, edge)
				if before > game.MaxNumber || len(edges) > mostEdges {
					return nil
				}
				if !slices.Contains(edges, before) {
					edges = append(edges, before)
				}
				if ply == 0 && !slices.Contains(formulas, formula) {
					formulas = append(formulas, formula)
				}
			}
		}
	}
	var windows []window
	stated := start.Unknowns[0].Range
	limits := fmt.Sprintf("%d <= s <= %d", stated.Min, stated.Max)
	if stated.Max == game.Infinity {
		limits = fmt.Sprintf("s >= %d", stated.Min)
	}
	for margin := int64(10); margin <= 10_000; margin *= 10 {
		var near game.Set
		for _, edge := range edges {
			near = append(near, game.Range{Min: edge - margin, Max: edge + margin})
		}
		windows = append(windows, window{
			values: near.Union(nil).Intersect(game.Set{stated}), source: "sorted(near)",
			why: task.Say("stones/code.window-edges", task.Args{
				"Seeds": strings.ReplaceAll(seeds, " ", ", "), "Plies": plies, "Undo": formulas, "Margin": margin, "Limits": limits,
			}),
		})
	}
	return windows
}

// undo gives about the pile from which a move makes e, and the same in Python.
func undo(move game.Move, e int64) (int64, string) {
	switch {
	case move.Op == game.Add:
		return e - move.N, fmt.Sprintf("e - %d", move.N)
	case move.Op == game.Subtract:
		return e + move.N, fmt.Sprintf("e + %d", move.N)
	case max(e, -e) > game.Infinity/move.Den:
		return game.Infinity, ""
	case move.Den == 1:
		return e / move.N, fmt.Sprintf("e // %d", move.N)
	case move.N == 1:
		return e * move.Den, fmt.Sprintf("e * %d", move.Den)
	}
	return e * move.Den / move.N, fmt.Sprintf("e * %d // %d", move.Den, move.N)
}

// holdsAnswer reports whether the starts of a window give the question's answer.
func (w *writer) holdsAnswer(tried window, q Question) bool {
	search := w.newSearch()
	q.Start.Unknowns = slices.Clone(q.Start.Unknowns)
	if q.Report.Pick == game.Some {
		q.Report.Pick = w.somePick(q)
	}
	if len(q.Start.Unknowns) == 2 {
		q.Start.Unknowns[1].Range = tried.second
	}
	if len(tried.values) == 1 {
		q.Start.Unknowns[0].Range = tried.values[0]
		answer, err := search.Answer(q.Question)
		return err == nil && slices.Equal(answer, q.Answer)
	}
	var fit game.Set
	for _, part := range tried.values {
		q.Start.Unknowns[0].Range = part
		found, err := search.Starts(q.Start, q.Conditions...)
		if err != nil {
			return false
		}
		fit = fit.Union(found)
	}
	answer, err := q.Report.Of(fit)
	return err == nil && slices.Equal(answer, q.Answer)
}

// somePick says which end the solver took "any value" from.
func (w *writer) somePick(q Question) game.Pick {
	q.Report.Pick = game.Least
	if least, err := w.newSearch().Answer(q.Question); err == nil && slices.Equal(least, q.Answer) {
		return game.Least
	}
	return game.Greatest
}

// starts defines the list S of the starts to try.
func (w *writer) starts(start game.Start, tried window) task.Note {
	names := startOf(start)
	var filters []string
	if len(start.Only) > 0 {
		filters = append(filters, allOf(start.Only, names.piles, wholePosition))
	}
	finished := false
	for values := range tried.all() {
		if _, finished = w.Over(start.At(values)); finished {
			filters = append(filters, "not over("+w.state.at(start)+")")
			break
		}
	}
	source := tried.source
	if len(start.Unknowns) == 2 {
		source = "(x, y) for x in " + source
	} else if len(filters) > 0 {
		source = fmt.Sprintf("%s for %s in %s", names.loop, names.loop, source)
	}
	if len(filters) > 0 {
		source += "\n     if " + strings.Join(filters, " and ")
	}
	if source != tried.source {
		source = "[" + source + "]"
	}
	return task.Say("stones/code.starts", task.Args{
		"Form": wording.StartForm(start), "Limits": wording.Limits(start), "Cut": tried.why.Key != "", "Why": tried.why,
		"Plain": w.Piles == 1 && start.Piles[0] == game.Free(0), "Finished": finished, "Source": source,
	})
}

func (w window) all() iter.Seq[game.Values] {
	return func(yield func(game.Values) bool) {
		for _, part := range w.values {
			for first := part.Min; first <= part.Max; first++ {
				for second := w.second.Min; second <= w.second.Max; second++ {
					if !yield(game.Values{first, second}) {
						return
					}
				}
			}
		}
	}
}
