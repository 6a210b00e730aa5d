package ocr

import (
	"cmp"
	"image"
	"slices"

	"egebot/solvers/attachment/ink"
)

// glyph is a letter or a sign: a blob, or several that stand one over another, as in «й» and «≤».
type glyph struct {
	image.Rectangle
	blobs []ink.Blob
}

// glyphsOf orders blobs from left to right, and joins those of one letter.
func glyphsOf(blobs []ink.Blob) []glyph {
	var glyphs []glyph
	for _, blob := range slices.SortedFunc(slices.Values(blobs), func(a, b ink.Blob) int { return cmp.Compare(a.Min.X, b.Min.X) }) {
		if last := len(glyphs) - 1; last >= 0 {
			shared := min(glyphs[last].Max.X, blob.Max.X) - blob.Min.X
			// A comma tucks under an italic letter, and stays apart.
			letter := glyphs[last].Rectangle
			isComma := blob.Max.X >= letter.Max.X && 5*blob.Dx() < 2*letter.Dx() && blob.Min.Y > ink.Middle(letter).Y
			isCrumb := slices.ContainsFunc(glyphs[last].blobs, func(other ink.Blob) bool { return isBrokenOff(other, blob) })
			if 10*shared > 6*min(glyphs[last].Dx(), blob.Dx()) && !isComma || isCrumb {
				glyphs[last] = glyph{glyphs[last].Union(blob.Rectangle), append(glyphs[last].blobs, blob)}
				continue
			}
		}
		glyphs = append(glyphs, glyph{blob.Rectangle, []ink.Blob{blob}})
	}
	return glyphs
}

func boxOf(glyphs []glyph) image.Rectangle {
	var box image.Rectangle
	for _, g := range glyphs {
		box = box.Union(g.Rectangle)
	}
	return box
}

// isBrokenOff tells a crumb that a faint hairline joins to a letter.
func isBrokenOff(a, b ink.Blob) bool {
	const reach, crumb = 4, letterHeight * letterHeight / 9
	isHyphen := func(bar, letter ink.Blob) bool {
		isMidway := bar.Max.Y < letter.Max.Y-letterHeight/5 && bar.Min.Y > letter.Min.Y+letterHeight/5
		return isMidway && bar.Dx() > 2*bar.Dy() && bar.Dx() > letterHeight*2/5
	}
	if min(a.Area, b.Area) > crumb || isHyphen(a, b) || isHyphen(b, a) || !a.Inset(-reach).Overlaps(b.Rectangle) {
		return false
	}
	for _, s := range a.Strokes {
		for _, t := range b.Strokes {
			down, across := max(s.Y-t.Y, t.Y-s.Y), max(s.From-t.To, t.From-s.To, -1)+1
			if down*down+across*across < reach*reach {
				return true
			}
		}
	}
	return false
}

// leftAbove is where the glyph begins, less any tail under the baseline.
func (g glyph) leftAbove(baseline int) int {
	left := g.Max.X
	for _, blob := range g.blobs {
		for _, s := range blob.Strokes {
			if int(s.Y) < baseline {
				left = min(left, int(s.From))
			}
		}
	}
	if left == g.Max.X {
		return g.Min.X
	}
	return left
}

// hasLeftFoot tells an italic A from a 4, which stands on its right leg alone.
func (g glyph) hasLeftFoot() bool {
	return slices.ContainsFunc(g.blobs, func(blob ink.Blob) bool {
		return slices.ContainsFunc(blob.Strokes, func(s ink.Stroke) bool {
			return int(s.Y) >= g.Max.Y-1-g.Dy()/12 && int(s.From) < g.Min.X+g.Dx()/4
		})
	})
}

// standsOnDot tells ? and !, which Tesseract takes for 2 and 1 among digits.
func (g glyph) standsOnDot() bool {
	if len(g.blobs) != 2 {
		return false
	}
	upper, dot := g.blobs[0], g.blobs[1]
	if upper.Min.Y > dot.Min.Y {
		upper, dot = dot, upper
	}
	return upper.Max.Y <= dot.Min.Y && 3*max(dot.Dx(), dot.Dy()) < g.Dy() && 2*dot.Dx() < 3*dot.Dy()+2
}

// hasBarBelow reports two blobs, each as wide as the glyph.
func (g glyph) hasBarBelow() bool {
	return len(g.blobs) == 2 && 10*min(g.blobs[0].Dx(), g.blobs[1].Dx()) > 8*g.Dx()
}
