package explain

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// A tree within these is legible on a phone. Pairs of numbers need wider columns.
const (
	mostPlies        = 6
	mostPliesOfPairs = 5
	mostLeaves       = 18
)

// A tree has no W and L marks. They speak of the player who moves next, and under
// the name of the one who has just moved they would read backwards.
var (
	chosenMove = task.Cell{Tone: task.Win, Level: 1}
	poorMove   = task.Cell{Tone: task.Loss, Level: 1}
	anyMove    = task.Cell{}
)

// strategy draws the play that makes a condition true: the win, or for a negated
// condition the defence against it.
func (t *tutor) strategy(p game.Position, c game.Condition) task.Figure {
	if len(t.Steps(p)) == 0 || t.err != nil || c.Moves == 0 {
		return nil
	}
	winner := c.Claim.Player()
	args := task.Args{"Winner": t.Players[winner], "Loser": t.Players[1-winner]}
	meaning := func(sample task.Cell, key string) task.LegendEntry {
		return task.LegendEntry{Sample: sample, Meaning: task.Say(key, args)}
	}
	switch {
	case c.Claim.Forced() && c.Not:
		return t.treeOf(t.fullest(p, c), meaning(anyMove, "stones/figures.every-try"), meaning(chosenMove, "stones/figures.defence"))
	case c.Claim.Forced():
		return t.treeOf(t.fullest(p, c), meaning(anyMove, "stones/figures.every-move"), meaning(chosenMove, "stones/figures.right-move"))
	case c.Not:
		return t.treeOf(t.fullest(p, c), meaning(anyMove, "stones/figures.every-line"))
	}
	line := t.line(p, c)
	root := t.chain(p, line[:min(len(line), mostPliesOfPairs)], winner == 0)
	return t.treeOf(root, meaning(poorMove, "stones/figures.poor-move"), meaning(chosenMove, "stones/figures.reply"))
}

// firstMoves draws the beginning of every tree: a start and the moves from it.
func (t *tutor) firstMoves(p game.Position) task.Figure {
	if len(t.Steps(p)) == 0 {
		return nil
	}
	return t.treeOf(t.branch(p, game.Unlucky().Negated(), 1))
}

// treeOf adds the headings, and those entries of the legend that the tree uses.
func (t *tutor) treeOf(root task.Branch, entries ...task.LegendEntry) task.Figure {
	tree := task.StrategyTree{Root: root}
	for i := range depthOf(root) {
		tree.Movers = append(tree.Movers, task.Say("stones/figures.mover", task.Args{"Player": t.Players[i%2]}))
	}
	_, cells := cellsOf(root)
	for _, entry := range entries {
		if slices.ContainsFunc(cells[1:], func(cell task.Cell) bool { return cell.Tone == entry.Sample.Tone }) {
			tree.Legend = append(tree.Legend, entry)
		}
	}
	tree.Legend = append(tree.Legend, legend(cells)...)
	return tree
}

// fullest is the deepest tree that is still legible.
func (t *tutor) fullest(p game.Position, c game.Condition) (root task.Branch) {
	most := mostPlies
	if t.Piles > 1 {
		most = mostPliesOfPairs
	}
	if c.Not && c.Moves != game.AnyDepth {
		most = min(most, c.Plies())
	}
	for plies := 1; plies <= most; plies++ {
		deeper := t.branch(p, c, plies)
		if leaves, _ := cellsOf(deeper); leaves > mostLeaves || (plies > 1 && depthOf(deeper) < plies) {
			break
		}
		root = deeper
	}
	return root
}

// branch has one move where the player who is in the right is to move, and else every move.
func (t *tutor) branch(p game.Position, c game.Condition, plies int) task.Branch {
	branch := task.Branch{Cell: t.node(p, anyMove)}
	if plies == 0 || t.err != nil {
		return branch
	}
	steps, look := t.choices(p, c.Without...), anyMove
	if len(steps) > 0 && c.Claim.Forced() && (c.Claim == game.FirstWins) != c.Not {
		steps, look = []game.Step{t.rightMove(p, c)}, chosenMove
	}
	after := afterMove(c)
	after.Not = c.Not
	for _, step := range firstAndLast(steps) {
		next := t.branch(step.To, after, plies-1)
		next.Move, next.Cell = t.Sign(step), t.node(step.To, look)
		branch.Next = append(branch.Next, next)
	}
	if len(steps) > len(branch.Next) {
		branch.Next = slices.Insert(branch.Next, len(branch.Next)-1, task.Branch{Cell: task.Cell{Text: gap}})
	}
	return branch
}

// node is a position that looks like the move that led to it, unless that ended the game.
func (t *tutor) node(p game.Position, look task.Cell) task.Cell {
	if outcome, over := t.Over(p); over {
		look = finished(outcome.Result == game.Loss)
	}
	look.Text = t.Position(p)
	return look
}

// chain is a single line of play, in which the loser helps the winner.
func (t *tutor) chain(p game.Position, line []game.Step, winnerMoves bool) task.Branch {
	branch := task.Branch{Cell: t.node(p, anyMove)}
	if len(line) == 0 {
		return branch
	}
	look := poorMove
	if winnerMoves {
		look = chosenMove
	}
	next := t.chain(line[0].To, line[1:], !winnerMoves)
	next.Move, next.Cell = t.Sign(line[0]), t.node(line[0].To, look)
	branch.Next = []task.Branch{next}
	return branch
}

func cellsOf(branch task.Branch) (leaves int, cells []task.Cell) {
	cells = []task.Cell{branch.Cell}
	for _, next := range branch.Next {
		below, more := cellsOf(next)
		leaves, cells = leaves+below, append(cells, more...)
	}
	return max(leaves, 1), cells
}

func depthOf(branch task.Branch) (depth int) {
	for _, next := range branch.Next {
		depth = max(depth, depthOf(next)+1)
	}
	return depth
}
