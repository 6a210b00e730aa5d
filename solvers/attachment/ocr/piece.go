package ocr

import (
	"cmp"
	"image"
	"slices"

	"egebot/solvers/attachment/ink"
	"egebot/solvers/attachment/layout"
)

type kind int

const (
	// unknown is a number or a name, which is still to be read.
	unknown kind = iota
	prose
	sign
	// stop is a full stop or a comma.
	stop
)

// piece is a word of prose, a sign, or what stands between signs in one size.
type piece struct {
	kind   kind
	text   string
	box    image.Rectangle
	glyphs []glyph
	script layout.Script
	// spaced is set if a space comes before it.
	spaced bool
	// baseline and letter are where its small letters would stand, and their height.
	baseline int
	letter   float64
	// onPage is its reading among its neighbours, and the others are those apart from them.
	onPage, russian, english reading
	// alike is set if it reads the same in either alphabet. It is the Russian spelling.
	alike string
}

func (p *piece) blobs() []ink.Blob {
	var blobs []ink.Blob
	for _, g := range p.glyphs {
		blobs = append(blobs, g.blobs...)
	}
	return blobs
}

func (l *line) unread() []*piece {
	return slices.DeleteFunc(slices.Clone(l.pieces), func(p *piece) bool { return p.kind != unknown })
}

// cut parts the line's loose ink into pieces.
func (l *line) cut(grey *image.Gray) {
	glyphs := glyphsOf(l.loose)
	if l.feet == nil {
		l.settleLevel(glyphs)
	}
	inMargin := l.marginNumber(glyphs)
	if inMargin > 0 {
		box := boxOf(glyphs[:inMargin])
		letter := float64(box.Dy()) / capitalInLetters
		l.pieces = append(l.pieces, &piece{box: box, glyphs: glyphs[:inMargin:inMargin], baseline: box.Max.Y, letter: letter})
	}
	for _, g := range glyphs[inMargin:] {
		// The dots of «ё» may lie outside their word's box.
		inWord := func(p *piece) bool { return p.kind == prose && p.box.Min.X <= g.Min.X+1 && g.Max.X-1 <= p.box.Max.X }
		if !slices.ContainsFunc(l.pieces, inWord) {
			l.pieces = append(l.pieces, l.pieceOf(g, grey))
		}
	}
	slices.SortStableFunc(l.pieces, func(a, b *piece) int { return cmp.Compare(a.box.Min.X, b.box.Min.X) })
	l.joinGlyphs()
	for _, p := range l.unread() {
		if p.script != layout.Baseline {
			p.baseline, p.letter = p.box.Max.Y, max(float64(p.box.Dy())/capitalInLetters, 0.62*l.letter)
		}
		for _, w := range l.guesses {
			if slack := int(l.letter / 3); p.box.In(w.box.Inset(-slack)) && w.box.In(p.box.Inset(-slack)) && p.script == layout.Baseline {
				p.onPage = w.reading
			}
		}
	}
}

// marginNumber counts the glyphs of a task's number, which stands well to the left of its line and not quite on it.
func (l *line) marginNumber(glyphs []glyph) int {
	if l.feet == nil {
		return 0
	}
	for count := 1; count <= min(2, len(glyphs)); count++ {
		next := l.pieces[0].box.Min.X
		if count < len(glyphs) {
			next = min(next, glyphs[count].Min.X)
		}
		box := boxOf(glyphs[:count])
		if height := float64(box.Dy()) / l.capital(); float64(next-box.Max.X) > 2*l.letter && height > 0.8 && height < 1.3 {
			return count
		}
	}
	return 0
}

// settleLevel finds the baseline of a line with no prose. Its first letter stands on it, or hangs below.
func (l *line) settleLevel(glyphs []glyph) {
	letters := slices.DeleteFunc(slices.Clone(glyphs), func(g glyph) bool {
		if float64(g.Dy()) < 0.7*l.letter || float64(g.Dy()) > 1.6*l.letter && 5*g.Dx() < 2*g.Dy() {
			return true
		}
		found := matches(g)
		return len(found) > 0 && found[0].misfit < closeFit && found[0].sign != "×"
	})
	if len(letters) == 0 {
		return
	}
	first, most := letters[0], 0
	for _, g := range letters {
		drop := float64(first.Max.Y - g.Max.Y)
		if drop < -0.15*l.letter || drop > 0.55*l.letter {
			continue
		}
		var levels, heights []int
		for _, other := range letters {
			if float64(max(other.Max.Y-g.Max.Y, g.Max.Y-other.Max.Y)) <= 0.1*l.letter {
				levels, heights = append(levels, other.Max.Y), append(heights, other.Dy())
			}
		}
		// Tails hang from the height of small letters, so the higher level is the truer.
		score := len(levels)
		if drop > 0.25*l.letter && float64(median(heights)) < 1.15*l.letter &&
			float64(max(g.Min.Y-first.Min.Y, first.Min.Y-g.Min.Y)) < 0.15*l.letter {
			score += len(letters)
		} else if drop > 0.25*l.letter && g.Min.Y < first.Min.Y && float64(g.Dy()) < 0.9*float64(first.Dy()) {
			continue // a power
		}
		if score > most {
			l.level, most = median(levels), score
		}
	}
	// A formula may be set larger than the prose.
	tallest := 0
	for _, g := range letters {
		if float64(max(g.Max.Y-l.level, l.level-g.Max.Y)) <= 0.15*l.letter {
			tallest = max(tallest, g.Dy())
		}
	}
	l.letter = max(l.letter, float64(tallest)/1.55)
}

// joinGlyphs finds the spaces, and joins the glyphs of each number or name.
func (l *line) joinGlyphs() {
	var joined []*piece
	for i, p := range l.pieces {
		if i == 0 {
			joined = append(joined, p)
			continue
		}
		last := joined[len(joined)-1]
		p.spaced = l.isSpace(l.pieces[i-1], p, last)
		if p.spaced && (i+1 == len(l.pieces) || p.kind != sign || l.pieces[i+1].script == layout.Baseline) &&
			p.script != layout.Baseline && last.script == layout.Baseline && float64(p.box.Min.X-last.box.Max.X) < 0.8*l.letter {
			p.spaced = false
		}
		if after := l.at(i + 1); p.text == "·" && (after.kind == stop || after.text == ")") { // it multiplies nothing
			p.kind, p.text = stop, "."
		}
		switch {
		// It is no stop that opens a word, but the tail of a y.
		case (last.spaced || len(joined) == 1) && last.isTailOf(p):
			p.glyphs[0] = glyph{p.box.Union(last.box), append(p.blobs(), last.blobs()...)}
			p.box, p.spaced, joined = p.glyphs[0].Rectangle, last.spaced, joined[:len(joined)-1]
		case p.spaced:
		case last.kind == sign && p.kind == sign && among(last.text+p.text, `/\ \/`):
			last.text, last.box = map[string]string{`/\`: "∧", `\/`: "∨"}[last.text+p.text], last.box.Union(p.box)
			continue
		// A stop stays with its number or name: Tesseract knows them so.
		case last.kind == unknown && (p.kind == unknown || p.kind == stop) && last.script == p.script:
			last.glyphs, last.box = append(last.glyphs, p.glyphs...), last.box.Union(p.box)
			continue
		}
		joined = append(joined, p)
	}
	l.pieces = joined
}

func (p *piece) isTailOf(letter *piece) bool {
	isUnderLine := p.box.Min.Y >= p.baseline
	isNear := float64(letter.box.Min.X-p.box.Max.X) < 0.4*p.letter
	return p.kind == stop && letter.kind == unknown && isNear && (isUnderLine || letter.hangs())
}

// isSpace looks at the gap between a glyph or word and the one before, which ends the piece last.
func (l *line) isSpace(before, p, last *piece) bool {
	left := p.glyphs[0].leftAbove(l.baselineAt(p.box.Min.X))
	gap := float64(left-last.box.Max.X) / l.letter
	if p.kind == stop || p.script == layout.Subscript {
		gap = float64(p.box.Min.X-last.box.Max.X) / l.letter
	}
	gap -= 2.5 * l.slack
	// A 1 is narrow, but takes the room of any digit.
	for _, side := range []*piece{before, p} {
		g := side.glyphs[len(side.glyphs)-1]
		if side.kind == unknown && float64(g.Dy()) < 1.15*l.capital() {
			gap -= max(0, 0.6*float64(g.Dy())-float64(g.Dx())) / 2 / l.letter
		}
	}
	switch {
	case p.kind == stop, p.text == "?", p.text == "!":
		return gap > 0.45+3*l.slack
	case p.text == ")" || p.text == "]" || before.text == "(" || before.text == "[":
		return false
	case p.kind == prose && before.kind == prose:
		return true
	case p.kind == prose || before.kind == prose:
		return gap > 0.2-l.slack
	case before.text == ",":
		return gap > 0.42
	case before.kind == stop:
		return gap > 0.52
	}
	return gap > 0.38
}
