package robot

import "egebot/solvers/attachment"

// way leads out of an area through one of its sides.
type way struct{ down, right int }

var ways = []way{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// depth counts an area's lines that are crossed on the way.
func (d way) depth(a area) int {
	if d.down != 0 {
		return a.Height()
	}
	return a.Width()
}

// cut parts an area after its first n lines on the way.
func (d way) cut(a area, n int) (near, far area) {
	near, far = a, a
	switch {
	case d.down > 0:
		near.Bottom, far.Top = a.Top+n, a.Top+n
	case d.down < 0:
		near.Top, far.Bottom = a.Bottom-n, a.Bottom-n
	case d.right > 0:
		near.Right, far.Left = a.Left+n, a.Left+n
	default:
		near.Left, far.Right = a.Right-n, a.Right-n
	}
	return near, far
}

// edge is an area's last line on the way.
func (d way) edge(a area) area {
	_, last := d.cut(a, d.depth(a)-1)
	return last
}

// next is a line's neighbour.
func (d way) next(line area) area {
	return area{Top: line.Top + d.down, Left: line.Left + d.right, Bottom: line.Bottom + d.down, Right: line.Right + d.right}
}

// grown adds a line to an area.
func (d way) grown(a area) area {
	line := d.next(d.edge(a))
	return area{Top: min(a.Top, line.Top), Left: min(a.Left, line.Left), Bottom: max(a.Bottom, line.Bottom), Right: max(a.Right, line.Right)}
}

// border is the line between a cell and its neighbour, which either of them may store.
func (s sheet) border(row, column int, d way) attachment.Line {
	here, there := s.At(row, column), s.At(row+d.down, column+d.right)
	if d.down+d.right < 0 {
		here, there = there, here
	}
	if d.down != 0 {
		return max(here.Bottom, there.Top)
	}
	return max(here.Right, there.Left)
}

// lineAt is the lightest border along one side of an area.
func (s sheet) lineAt(a area, d way) attachment.Line {
	lightest := attachment.Thick
	for row, column := range d.edge(a).Cells() {
		lightest = min(lightest, s.border(row, column, d))
	}
	return lightest
}

// framed tells an area with a line all round it, heavier than those that rule its cells.
func (s sheet) framed(a area) bool {
	frame := attachment.Thick
	for _, d := range ways {
		if frame = min(frame, s.lineAt(a, d)); frame == attachment.NoLine {
			return false
		}
	}
	inner, ruled := area{Top: a.Top, Left: a.Left, Bottom: a.Bottom - 1, Right: a.Right - 1}, 0
	for row, column := range inner.Cells() {
		if min(s.border(row, column, way{down: 1}), s.border(row, column, way{right: 1})) >= frame {
			ruled++
		}
	}
	return 2*ruled <= inner.Size()
}
