package ocr

import (
	"regexp"
	"slices"
	"strings"
)

var (
	italicOne = regexp.MustCompile(`^/(\d+\pP?)$`)
	// smallStandIns are what the Russian model steadily makes of small Latin letters.
	smallStandIns = map[string]string{"п": "n", "у": "y", "х": "x", "2": "z"}
)

// mended undoes the known slips of both models.
func (p *piece) mended(russian reading, at setting) (inRussian, inEnglish reading) {
	english := p.english
	if rest, found := strings.CutPrefix(russian.text, "|"); found && smallWord.MatchString(rest) {
		russian.text = "[" + rest
	}
	if rest, found := strings.CutPrefix(english.text, "»"); found && strings.HasPrefix(russian.text, "п") {
		return russian, reading{"n" + rest, russian.confidence}
	}
	letters := slices.DeleteFunc(slices.Clone(p.glyphs), func(g glyph) bool { return float64(g.Dy()) < 0.8*p.letter })
	switch {
	case len(letters) != 1 || float64(letters[0].Dx()) > 1.45*p.letter:
	case float64(p.baseline-letters[0].Min.Y) < 1.18*p.letter:
		english = p.mendSmallLetter(letters[0], russian)
	default:
		english.text = p.mendTallLetter(letters[0], core(russian.text), at)
	}
	// It reads one letter twice over, as «xX».
	if name := core(english.text); len(letters) == 1 && float64(letters[0].Dx()) <= 1.45*p.letter && isDoubled(name) {
		english.text = withCore(english.text, name[:1])
	}
	if isSlanted(p.glyphs) {
		english.text, russian.text = italicOne.ReplaceAllString(english.text, "1$1"), italicOne.ReplaceAllString(russian.text, "1$1")
	}
	return russian, english
}

func isDoubled(name string) bool {
	return len(name) == 2 && 'A' <= name[0] && name[0] <= 'z' && name[0] != 'I' && strings.EqualFold(name[:1], name[1:])
}

func (p *piece) mendSmallLetter(letter glyph, russian reading) reading {
	english, name := p.english, core(p.english.text)
	standIn := smallStandIns[core(russian.text)]
	if standIn == "y" && !p.hangs() {
		standIn = "v"
	} else if standIn == "z" && !strings.ContainsAny(name, "zZ2") {
		standIn = ""
	}
	isOtherLetter := len(name) == 1 && name != standIn && !number.MatchString(name)
	switch {
	case name == "m" && standIn == "n" && 100*letter.Dx() < 130*letter.Dy():
		english.text = withCore(english.text, "n")
	case name == "y" && !p.hangs():
		english.text = withCore(english.text, "v")
	case standIn != "" && !isOtherLetter:
		return reading{withCore(russian.text, standIn), max(english.confidence, russian.confidence)}
	}
	return english
}

func (p *piece) mendTallLetter(letter glyph, inRussian string, at setting) string {
	text, name := p.english.text, core(p.english.text)
	isStick := len(letter.blobs) == 1 && !p.hangs() && 2*letter.Dx() < letter.Dy() && float64(letter.Dy()) < 1.65*p.letter
	switch {
	case isStick && strings.ContainsAny(text, "|]!["):
		return "1" + strings.TrimLeft(text, "|]![1")
	case name == "4" && letter.hasLeftFoot():
		return withCore(text, "A")
	case name == "7" && inRussian == "Т":
		return withCore(text, "T")
	case name == "£" && inRussian == "Е":
		return withCore(text, "E")
	case name == "K" && at.italic && 10*letter.Dx() < 8*letter.Dy(), name == "&" && (at.italic || at.inProse):
		return withCore(text, "k")
	}
	return text
}
