package game

import (
	"cmp"
	"slices"
)

// verdict is a position solved to the end. Its length is in both players' moves.
type verdict struct {
	result Result
	plies  int32
}

func (v verdict) outcome() Outcome {
	if v.result == Win {
		return Outcome{Win, int(v.plies+1) / 2}
	}
	return Outcome{v.result, int(v.plies) / 2}
}

// graph is the unsolved positions that can follow from one, and their solved
// neighbours. Working back from those copes with games that go round in circles.
type graph struct {
	nodes []node
	index map[Position]int32
	// arrows are linked lists of the moves that lead to each node. The first is unused.
	arrows []arrow
}

type node struct {
	position Position
	verdict  verdict
	// open counts the moves not yet known to lose.
	open      int32
	lastArrow int32
}

type arrow struct{ from, previous int32 }

// maxArrows keeps a game with many moves within the memory of MaxPositions.
const maxArrows = 16 * MaxPositions

// solve finds who wins with no limit on the number of moves.
func (s *Search) solve(root Position) verdict {
	if known, ok := s.solved[root]; ok || s.err != nil {
		return known
	}
	g := graph{nodes: []node{{position: root}}, index: map[Position]int32{root: 0}, arrows: make([]arrow, 1)}
	for i := 0; i < len(g.nodes) && s.err == nil; i++ {
		s.explore(&g, int32(i))
		if len(g.nodes)+len(s.solved) > MaxPositions || len(g.arrows) > maxArrows {
			s.fail(&Error{Reason: TooManyPositions, Want: MaxPositions})
		}
	}
	if s.err != nil {
		return verdict{}
	}
	g.workBack()
	if s.solved == nil {
		s.solved = make(map[Position]verdict, len(g.nodes))
	}
	for _, each := range g.nodes {
		s.solved[each.position] = each.verdict
	}
	return g.nodes[0].verdict
}

// explore gives a node its verdict if that is plain, and its moves if not.
func (s *Search) explore(g *graph, i int32) {
	n := &g.nodes[i]
	if known, ok := s.solved[n.position]; ok {
		n.verdict = known
		return
	}
	b := boxOf(n.position)
	if over, lastWon := s.rules.ending(&b); s.sure(over) {
		if n.verdict.result = Loss; !s.sure(lastWon) {
			n.verdict.result = Win
			if s.rules.LosingMoveCounts {
				n.verdict.plies = 1
			}
		}
		return
	}
	branches := s.push(&b)
	defer s.pop(branches)
	if len(branches) == 0 && s.rules.StuckLoses {
		n.verdict.result = Loss
	}
	for j := range branches {
		if over, lastWon := s.rules.ending(&branches[j].to); min(branches[j].legal, over, lastWon) == yes {
			n.verdict = verdict{Win, 1}
			return
		}
	}
	n.open = int32(len(branches))
	for _, each := range branches {
		to := each.to.least()
		if each.legal != yes || boxOf(to) != each.to || slices.Max(to.Piles[:]) >= huge {
			s.fail(&Error{Reason: Overflow})
		}
		g.link(i, to)
	}
	// A position kept in a map costs far more than a move tried.
	s.spend(4 * len(branches))
}

func (g *graph) link(from int32, to Position) {
	i, ok := g.index[to]
	if !ok {
		i = int32(len(g.nodes))
		g.index[to] = i
		g.nodes = append(g.nodes, node{position: to})
	}
	g.arrows = append(g.arrows, arrow{from: from, previous: g.nodes[i].lastArrow})
	g.nodes[i].lastArrow = int32(len(g.arrows) - 1)
}

// workBack spreads verdicts, the shortest first. What it leaves open is a draw.
func (g *graph) workBack() {
	var given, found []int32
	for i, each := range g.nodes {
		if each.verdict.result != Open {
			given = append(given, int32(i))
		}
	}
	shorter := func(a, b int32) int { return cmp.Compare(g.nodes[a].verdict.plies, g.nodes[b].verdict.plies) }
	slices.SortFunc(given, shorter)
	for len(given)+len(found) > 0 {
		queue := &found
		if len(found) == 0 || (len(given) > 0 && shorter(given[0], found[0]) < 0) {
			queue = &given
		}
		next := g.nodes[(*queue)[0]]
		*queue = (*queue)[1:]
		for a := next.lastArrow; a != 0; a = g.arrows[a].previous {
			from := &g.nodes[g.arrows[a].from]
			if from.open--; from.verdict.result != Open {
				continue
			}
			switch {
			case next.verdict.result == Loss:
				from.verdict = verdict{Win, next.verdict.plies + 1}
			case from.open == 0:
				from.verdict = verdict{Loss, next.verdict.plies + 1}
			default:
				continue
			}
			found = append(found, g.arrows[a].from)
		}
	}
}
