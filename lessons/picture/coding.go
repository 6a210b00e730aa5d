package picture

import (
	"slices"
	"strings"

	"egebot/solvers/task"
)

const (
	chainLinkHeight = 100
	chainGap        = 40
	codeLevelHeight = 130
	codeLeafHeight  = 84
	codeLeafMax     = 150
)

// chain stacks its links, with an arrow from each to the next.
func (c *canvas) chain(chain task.Chain) error {
	if len(chain.Links) == 0 {
		return errEmpty
	}
	if err := c.begin(float64(len(chain.Links))*(chainLinkHeight+chainGap)-chainGap, nil); err != nil {
		return err
	}
	for i, link := range chain.Links {
		b := box{margin + 100, margin + float64(i)*(chainLinkHeight+chainGap), innerWidth - 200, chainLinkHeight}
		c.tile(b, task.Cell{Tone: task.Win, Focus: i == len(chain.Links)-1})
		c.label(c.say(link.Name), markStyle, box{b.x, b.y + 8, b.w, 40})
		c.label(c.say(link.Value), valueStyle, box{b.x, b.y + 48, b.w, 44})
		if i > 0 {
			c.MoveTo(b.centreX(), b.y-8)
			c.LineTo(b.centreX()-16, b.y-chainGap+8)
			c.LineTo(b.centreX()+16, b.y-chainGap+8)
			c.SetColor(faintInk)
			c.Fill()
		}
	}
	return nil
}

// codeTree gives each word a column, in the order of their codes.
func (c *canvas) codeTree(tree task.CodeTree) error {
	if len(tree.Words) == 0 {
		return errEmpty
	}
	words := slices.SortedFunc(slices.Values(tree.Words), func(a, b task.Cell) int { return strings.Compare(a.Text, b.Text) })
	depth := len(slices.MaxFunc(words, func(a, b task.Cell) int { return len(a.Text) - len(b.Text) }).Text)
	if err := c.begin(float64(depth)*codeLevelHeight+codeLeafHeight+10, tree.Legend); err != nil {
		return err
	}
	c.codeNode(words, 0, margin, innerWidth/float64(len(words)))
	return nil
}

// codeNode draws the node that some words share, and all below it. It returns the node's place.
func (c *canvas) codeNode(words []task.Cell, depth int, left, pitch float64) (x, y float64) {
	x, y = left+pitch*float64(len(words))/2, margin+10+float64(depth)*codeLevelHeight
	if word := words[0]; len(word.Text) == depth {
		width := min(pitch-6, codeLeafMax)
		leaf := box{x - width/2, y, width, codeLeafHeight}
		c.tile(leaf, word)
		c.label(word.Mark, valueStyle, box{leaf.x, y + 4, width, 44})
		c.label(word.Text, treeMoveStyle, box{leaf.x - 4, y + 46, width + 8, 34})
		return x, y
	}
	for len(words) > 0 {
		digit := words[0].Text[depth : depth+1]
		count := slices.IndexFunc(words, func(word task.Cell) bool { return word.Text[depth:depth+1] != digit })
		if count < 0 {
			count = len(words)
		}
		toX, toY := c.codeNode(words[:count], depth+1, left, pitch)
		c.SetColor(faintInk)
		c.SetLineWidth(3)
		c.DrawLine(x, y, toX, toY)
		c.Stroke()
		caption := box{(x+toX)/2 - 14, (y+toY)/2 - 17, 28, 34}
		c.fill(caption, paper)
		c.label(digit, treeMoveStyle, caption)
		words, left = words[count:], left+pitch*float64(count)
	}
	c.DrawCircle(x, y, 8)
	c.SetColor(ink)
	c.Fill()
	return x, y
}
