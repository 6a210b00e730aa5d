package ocr

import (
	"cmp"
	"image"
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/attachment/layout"
)

var (
	// asDigits spells letters by the digits that they are mistaken for.
	asDigits = strings.NewReplacer("|", "1", "l", "1", "I", "1", "O", "0", "o", "0", "О", "0", "о", "0", "З", "3", "з", "3", "б", "6")
	number   = regexp.MustCompile(`^\d+([.,]\d+)*$`)
)

// isNumber weighs the readings. Only the English model can tell S from 5.
func (p *piece) isNumber(russian, english reading) bool {
	inRussian, inEnglish := core(russian.text), core(english.text)
	tallest := slices.MaxFunc(p.glyphs, func(a, b glyph) int { return cmp.Compare(a.Dy(), b.Dy()) })
	switch {
	case float64(tallest.Dy()) < 1.15*p.letter && p.script == layout.Baseline,
		roman.MatchString(inEnglish) && !number.MatchString(inRussian):
		return false
	case number.MatchString(inEnglish):
		return number.MatchString(asDigits.Replace(inRussian)) || russian.confidence < english.confidence ||
			!russianName.MatchString(inRussian)
	}
	return number.MatchString(inRussian) && (number.MatchString(asDigits.Replace(inEnglish)) || inEnglish == "")
}

// chooseNumber takes the number that the readings favour, if it has as many digits as the ink.
func (p *piece) chooseNumber(russian, english reading) {
	votes := map[string]int{}
	var numbers []string
	for _, r := range []reading{english, p.onPage, p.russian} {
		digits := asDigits.Replace(core(r.text))
		if !number.MatchString(digits) {
			continue
		}
		if votes[digits] == 0 {
			numbers = append(numbers, digits)
		}
		votes[digits] += r.confidence + 1
	}
	slices.SortStableFunc(numbers, func(a, b string) int { return cmp.Compare(votes[b], votes[a]) })
	fitting := slices.DeleteFunc(slices.Clone(numbers), func(digits string) bool { return !p.hasDigits(digits) })
	// Each reading brings up to 100 votes.
	const trusted, lead, agreed, short = 60, 90, 170, 4
	chosen := layout.Doubt(numbers...)
	switch {
	case p.hidesScript():
		chosen = layout.Doubt(numbers[0])
	case len(fitting) == 1 && votes[fitting[0]] >= trusted, len(fitting) > 1 && votes[fitting[0]] >= votes[fitting[1]]+lead:
		chosen = fitting[0]
	case len(numbers) == 1 && votes[numbers[0]] >= agreed && len(numbers[0]) <= short:
		chosen = numbers[0]
	}
	around := english
	if !number.MatchString(core(english.text)) || russian.confidence > english.confidence && number.MatchString(core(russian.text)) {
		around = russian
	}
	p.text = withCore(around.text, chosen)
}

// findPaleMinuses doubts a number before which there is a dash too pale to count as ink.
func (l *line) findPaleMinuses(grey *image.Gray) {
	for i, p := range l.pieces {
		letter := int(p.letter)
		before := image.Rect(p.box.Min.X-letter*9/10, p.baseline-letter*9/10, p.box.Min.X-letter/4, p.baseline-letter/4)
		if number.MatchString(core(p.text)) && l.at(i-1).box.Max.X < before.Min.X && hasPaleBar(grey, before) {
			p.text = withCore(p.text, layout.Doubt("-"+core(p.text), core(p.text)))
		}
	}
}

// digitGlyphs are those of a piece that are not stops, quotes or brackets.
func (p *piece) digitGlyphs() []glyph {
	capital := capitalInLetters * p.letter
	return slices.DeleteFunc(slices.Clone(p.glyphs), func(g glyph) bool {
		isBracket := float64(g.Max.Y-p.baseline) > 0.12*capital && float64(g.Dy()) > 1.1*capital && 2*g.Dx() < g.Dy()
		isStop := len(g.blobs) == 2 && 5*g.Dx() < 2*g.Dy()
		return float64(g.Dy()) < 0.75*capital || isBracket || isStop
	})
}

// hasDigits counts the digits in the ink. Those that touch are told by their width.
func (p *piece) hasDigits(digits string) bool {
	const pitch = 0.76 // of digits, in their heights
	count := 0
	for _, g := range p.digitGlyphs() {
		count += max(1, int(float64(g.Dx())/(pitch*float64(g.Dy()))+0.55))
	}
	want := len(digits) - strings.Count(digits, ".") - strings.Count(digits, ",")
	return count == want || count == want+1 && strings.HasSuffix(p.english.text, "?")
}

// hidesScript reports a last digit that does not stand as the others do: it may be a power or a base.
func (p *piece) hidesScript() bool {
	name := core(p.english.text)
	if len(name) < 2 || !number.MatchString(name[len(name)-2:]) || p.script != layout.Baseline {
		return false
	}
	glyphs := slices.DeleteFunc(slices.Clone(p.glyphs), func(g glyph) bool { return float64(g.Dy()) < 0.7*p.letter })
	if !strings.HasSuffix(p.english.text, name) {
		glyphs = p.digitGlyphs()
	}
	if len(glyphs) == 0 {
		return false
	}
	last := glyphs[len(glyphs)-1]
	// A power that touches its base makes one glyph with it, which is too tall.
	top, bottom := float64(p.baseline-last.Min.Y)/p.letter, float64(p.baseline-last.Max.Y)/p.letter
	return bottom > 0.2 || top > 1.75 || top < 1.12 || bottom < -0.2 && strings.HasSuffix(p.english.text, name)
}
