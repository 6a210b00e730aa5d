package explain

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// A tree within these is legible on a phone.
const (
	mostPlies  = 5
	mostLeaves = 18
)

// strategy draws the play that makes a condition true. Nothing shows a negated one.
func (t *tutor) strategy(p game.Position, c game.Condition) task.Figure {
	if c.Not || len(t.Steps(p)) == 0 || t.err != nil {
		return nil
	}
	var root task.Branch
	if c.Claim.Forced() {
		for plies := 1; plies <= mostPlies; plies++ {
			deeper := t.branch(p, c, plies)
			if leaves, _ := cellsOf(deeper); leaves > mostLeaves {
				break
			}
			root = deeper
		}
	} else {
		line := t.line(p, c)
		root = t.chain(p, line[:min(len(line), mostPlies)])
	}
	tree := task.StrategyTree{Root: root}
	for i := range depthOf(root) {
		tree.Movers = append(tree.Movers, task.Say("stones/figures.mover", task.Args{"Player": t.Players[i%2]}))
	}
	_, cells := cellsOf(root)
	tree.Legend = legend(cells)
	return tree
}

// branch has one move where the winner is to move, and else every move.
func (t *tutor) branch(p game.Position, c game.Condition, plies int) task.Branch {
	branch := task.Branch{Cell: t.cell(p, c.Moves)}
	if plies == 0 || t.over(p) || t.err != nil {
		return branch
	}
	steps := t.choices(p)
	if c.Claim == game.FirstWins {
		steps = []game.Step{t.winning(p, c)}
	}
	for _, step := range sample(steps) {
		next := t.branch(step.To, afterMove(c), plies-1)
		next.Move = t.Sign(step)
		branch.Next = append(branch.Next, next)
	}
	if len(steps) > len(branch.Next) {
		branch.Next = slices.Insert(branch.Next, mostReplies/2, task.Branch{Cell: task.Cell{Text: gap}})
	}
	return branch
}

// chain is a single line of play. Marks would only confuse it: its moves are not the best.
func (t *tutor) chain(p game.Position, line []game.Step) task.Branch {
	branch := task.Branch{Cell: task.Cell{Text: t.Position(p)}}
	if t.over(p) {
		branch.Cell = t.cell(p, 0)
	}
	if len(line) > 0 {
		next := t.chain(line[0].To, line[1:])
		next.Move = t.Sign(line[0])
		branch.Next = []task.Branch{next}
	}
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
