package picture

import "egebot/solvers/task"

const (
	treeHeadHeight = 48
	treeNodeHeight = 80
	treeRowHeight  = treeNodeHeight + 10
	treeLinkWidth  = 36
	treeColumnMax  = 300
)

var (
	treeValueStyle = style{size: 34, bold: true, colour: ink}
	treeMoveStyle  = style{size: 26, colour: ink}
)

// strategyTree grows from left to right, a column a move and a row a leaf, so
// that a bushy tree gets longer and its type no smaller.
func (c *canvas) strategyTree(tree task.StrategyTree) error {
	leaves, columns := measure(tree.Root)
	if err := c.begin(treeHeadHeight+float64(leaves)*treeRowHeight, tree.Legend); err != nil {
		return err
	}
	pitch := min((innerWidth+treeLinkWidth)/float64(columns), treeColumnMax)
	for i, mover := range tree.Movers[:min(len(tree.Movers), columns-1)] {
		c.label(c.say(mover), titleStyle, box{margin + float64(i+1)*pitch, margin, pitch - treeLinkWidth, treeHeadHeight - 10})
	}
	c.branch(tree.Root, margin, margin+treeHeadHeight, pitch)
	return nil
}

func measure(branch task.Branch) (leaves, columns int) {
	for _, next := range branch.Next {
		l, c := measure(next)
		leaves, columns = leaves+l, max(columns, c)
	}
	return max(leaves, 1), columns + 1
}

// branch draws a position level with the middle of what follows it.
func (c *canvas) branch(branch task.Branch, left, top, pitch float64) box {
	leaves, _ := measure(branch)
	node := box{left, top + float64(leaves-1)*treeRowHeight/2, pitch - treeLinkWidth, treeNodeHeight}
	for _, next := range branch.Next {
		c.link(node, c.branch(next, left+pitch, top, pitch))
		below, _ := measure(next)
		top += float64(below) * treeRowHeight
	}
	c.tile(node, branch.Cell)
	// The move and the mark stand apart: joined, they would read as one sign.
	caption := box{node.x, node.y + 6, node.w, 30}
	if branch.Move != "" && branch.Cell.Mark != "" {
		caption.w /= 2
		c.label(branch.Move, treeMoveStyle, caption)
		caption.x += caption.w
		c.label(branch.Cell.Mark, treeMoveStyle, caption)
	} else {
		c.label(branch.Move+branch.Cell.Mark, treeMoveStyle, caption)
	}
	if branch.Move+branch.Cell.Mark == "" {
		c.label(branch.Cell.Text, treeValueStyle, node)
	} else {
		c.label(branch.Cell.Text, treeValueStyle, box{node.x, node.y + 36, node.w, 38})
	}
	return node
}

// link joins two positions by an arrow with right angles.
func (c *canvas) link(from, to box) {
	const thickness, head = 3, 12
	fork := from.x + from.w + treeLinkWidth/3
	upper, lower := min(from.centreY(), to.centreY()), max(from.centreY(), to.centreY())
	c.fill(box{from.x + from.w, from.centreY() - thickness/2.0, treeLinkWidth / 3, thickness}, faintInk)
	c.fill(box{fork, upper - thickness/2.0, thickness, lower - upper + thickness}, faintInk)
	c.fill(box{fork, to.centreY() - thickness/2.0, to.x - fork - head/2, thickness}, faintInk)
	c.MoveTo(to.x, to.centreY())
	c.LineTo(to.x-head, to.centreY()-head*0.6)
	c.LineTo(to.x-head, to.centreY()+head*0.6)
	c.SetColor(faintInk)
	c.Fill()
}
