package ocr

import (
	"image"
	"slices"

	"egebot/solvers/attachment/layout"
)

// A glyph is a sign up to closeFit: signs fit within 0.025, and letters past 0.045.
// No letter is a wedge over a bar, so such a pair may fit loosely.
const closeFit, looseFit = 0.036, 0.06

// pieceOf tells what it can of a glyph from its shape and its place.
func (l *line) pieceOf(g glyph, grey *image.Gray) *piece {
	p := &piece{box: g.Rectangle, glyphs: []glyph{g}, baseline: l.baselineAt(g.Min.X), letter: l.letter}
	// All of these are in heights of a digit.
	width, height := float64(g.Dx())/l.capital(), float64(g.Dy())/l.capital()
	top, bottom := float64(p.baseline-g.Min.Y)/l.capital(), float64(p.baseline-g.Max.Y)/l.capital()
	is := func(kind kind, text string) *piece {
		p.kind, p.text = kind, text
		return p
	}
	switch isBar := height < 0.25 && width > 1.6*height; {
	case isBar && top < 0.1 && width > 0.55:
		return is(sign, "_")
	case isBar && top < 0.1:
		return is(stop, ".")
	case isBar && bottom > 0.6:
		p.script = layout.Superscript
		return is(sign, "-")
	case isBar:
		return is(sign, "-")
	case max(width, height) < 0.3 && bottom > 0.17 && top < 0.75:
		return is(sign, "·")
	case max(width, height) < 0.6 && bottom > 0.1 && top < 0.85 && 10*g.blobs[0].Area > 7*g.Dx()*g.Dy() && width > 0.8*height:
		return is(sign, "•")
	case height > 0.85 && bottom > -0.1 && bottom < 0.1 && g.standsOnDot():
		return is(sign, map[bool]string{true: "?", false: "!"}[width > 0.35])
	case width < 0.35 && top < 0.3 && bottom > -0.1:
		return is(stop, ".")
	case width < 0.35 && top < 0.3 && height < 0.52:
		return is(stop, ",")
	}
	if top > 0.2 && max(width, height) > 0.4 && max(width, height) < 2.2 {
		if text := signOf(g, bottom, height, grey); text != "" {
			if bottom > 0.45 && text == "+" {
				p.script = layout.Superscript
			}
			return is(sign, text)
		}
	}
	switch {
	case bottom > 0.24 && (height > 0.47 || width > 0.3 && height > 0.35) && top > 0.8:
		p.script = layout.Superscript
	case bottom < -0.07 && top < 0.6 && height > 0.42:
		p.script = layout.Subscript
	}
	return p
}

// signOf returns the sign that a glyph is, or its readings if that is in doubt, or "".
func signOf(g glyph, bottom, height float64, grey *image.Gray) string {
	found := slices.DeleteFunc(matches(g), func(m match) bool {
		if among(m.sign, "< > ≤ ≥") && float64(g.Dx())*height < 0.5*float64(g.Dy()) { // as narrow as half of a «
			return true
		}
		switch m.sign {
		case "×": // the letter x stands on the line
			return bottom < 0.07 || bottom > 0.35
		case "^":
			return bottom < 0.3
		case "∧", "∨":
			return bottom >= 0.3
		case "*":
			return bottom < 0.15
		case "/", `\`:
			return height < 0.9
		case "<", ">": // as opposed to the halves of «
			return height < 0.55
		case "(", ")", "[", "]", "{", "}":
			return height < 1.1 || bottom > -0.08
		case "≡":
			return len(g.blobs) != 3
		case "=":
			return len(g.blobs) != 2
		case "∈", "≠", "λ", "≤", "≥": // a bold letter fills its box, and so lies near any lines
			return len(g.blobs) == 1 && (m.misfit > 0.8*closeFit || g.blobs[0].Thickness() > 0.15*float64(max(g.Dx(), g.Dy())))
		}
		return false
	})
	if len(found) == 0 {
		return ""
	}
	best := found[0]
	twin := map[string]string{"<": "≤", "≤": "<", ">": "≥", "≥": ">"}[best.sign]
	if twin == "" {
		// Brackets are alike, so an unclear one is left to Tesseract.
		isUnclear := among(best.sign, "( ) [ ] { }") && len(found) > 1 && found[1].misfit < 1.4*best.misfit
		if best.misfit > closeFit || isUnclear {
			return ""
		}
		return best.sign
	}
	isStrict := best.sign == "<" || best.sign == ">"
	if best.misfit > looseFit || best.misfit > closeFit && (isStrict || !g.hasBarBelow()) {
		return ""
	}
	under := image.Rect(g.Min.X, g.Max.Y+1, g.Max.X, g.Max.Y+g.Dy()/2)
	rival := slices.IndexFunc(found, func(m match) bool { return m.sign == twin })
	if rival >= 0 && found[rival].misfit < 1.5*best.misfit+0.01 || isStrict && hasPaleBar(grey, under) {
		return layout.Doubt(best.sign, twin)
	}
	return best.sign
}
