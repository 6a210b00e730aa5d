package ocr

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/attachment/ink"
	"egebot/solvers/attachment/layout"
)

// settle gives each piece that was read apart its text.
func settle(lines []*line) {
	russianCapitals := 0 // those that are surely Russian, less those that are surely Latin
	for _, l := range lines {
		for i, p := range l.pieces {
			if p.kind != unknown {
				continue
			}
			at := l.settingOf(i)
			p.choose(at)
			p.mendStop()
			if name := core(p.text); p.kind == unknown && p.alike == "" && isUpper(name) && !at.italic && standIns[name] == "" {
				if strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
					russianCapitals++
				} else if strings.ContainsFunc(name, unicode.IsLetter) {
					russianCapitals--
				}
			}
		}
	}
	for _, l := range lines {
		for i := range l.pieces {
			l.settleLookAlike(i, russianCapitals > 0)
		}
	}
	settleListMarks(lines)
}

// at returns a piece of the line, or an empty one past its ends.
func (l *line) at(i int) *piece {
	if i < 0 || i >= len(l.pieces) {
		return &piece{kind: stop}
	}
	return l.pieces[i]
}

func (p *piece) isLongWord() bool { return p.kind == prose && len([]rune(core(p.text))) > 1 }

// isOperator tells a sign of a formula, which a dash or a bracket need not be.
func (p *piece) isOperator() bool {
	return p.kind == sign && !among(p.text, "- – • _ ( ) [ ] { } ? !")
}

func (l *line) settingOf(i int) setting {
	p, before, after := l.at(i), l.at(i-1), l.at(i+1)
	leans := func(other *piece) bool { return other.isLongWord() && isSlanted(other.glyphs) }
	at := setting{
		italic:    isSlanted(p.glyphs) && (!leans(before) || !leans(after)),
		suffix:    before.text == "-" && !before.spaced && !p.spaced && i > 1,
		inFormula: before.isOperator() || after.isOperator(),
		apart:     p.spaced && after.spaced,
		hemmed:    i > 0 || !after.spaced,
		numeral:   after.script == layout.Subscript,
		inProse:   after.isLongWord() && !before.isOperator(),
	}
	// An upright у leans too, but only in italics does its tail stick out to the left.
	if p.hangs() && len(p.glyphs) == 1 && among(p.onPage.text+p.russian.text, "у уу") {
		at.italic = float64(p.glyphs[0].leftAbove(p.baseline)-p.box.Min.X) > 0.17*p.letter
	}
	return at
}

// mendStop tells a semicolon from a colon by its tail.
func (p *piece) mendStop() {
	last := p.glyphs[len(p.glyphs)-1]
	if text, found := strings.CutSuffix(p.text, ":"); found && 2*last.Dx() < last.Dy() && float64(last.Max.Y-p.baseline) > 0.2*p.letter {
		p.text = text + ";"
	}
}

var listedLetter = regexp.MustCompile(`^[А-Я],$`)

// standIns are the Russian capitals that come out for Latin letters unlike them.
var standIns = map[string]string{"Ь": "b", "У": "Y", "Г": "V"}

// capitalWords are Russian, though all their letters look Latin.
var capitalWords = []string{"НЕ", "ТО", "МТ"}

// settleLookAlike decides by its neighbours what a piece's own ink cannot.
func (l *line) settleLookAlike(i int, russianCapitals bool) {
	p, before, after := l.at(i), l.at(i-1), l.at(i+1)
	inFormula := before.isOperator() || after.isOperator()
	followsLetter := listedLetter.MatchString(before.text) || before.text == "и" && listedLetter.MatchString(l.at(i-2).text+",")
	switch {
	case p.alike != "" && !inFormula && (russianCapitals || slices.Contains(capitalWords, core(p.alike))):
		p.text = p.alike
	case !russianCapitals && standIns[core(p.text)] != "" && p.kind == unknown && !after.isLongWord(),
		!russianCapitals && core(p.text) == "Ь":
		if p.text = withCore(p.text, standIns[core(p.text)]); core(p.text) == "V" && core(p.english.text) != "V" {
			p.text = layout.Doubt(p.text)
		}
	case p.text == "Y" && after.isLongWord() && (i == 0 || strings.HasSuffix(before.text, ".")):
		p.text = "У"
	case core(before.text) == "x" && among(p.text, "E e ⟦€?⟧ ⟦¢?⟧") && p.spaced && after.spaced && after.kind != sign:
		p.text = "∈"
	case russianCapitals && core(p.text) == "3" && followsLetter:
		p.text = withCore(p.text, "З")
	case p.kind == prose && len([]rune(p.text)) == 1 && (inFormula || p.text == "у" && (!after.isLongWord() || l.at(i-2).text == "x")):
		p.text = asLatin.Replace(p.text)
	case p.text == "-" && after.spaced && (p.spaced || i == 0 || before.text == ")"):
		p.text = "–"
	case p.text == "•" && i > 0 && after.kind == prose && !after.spaced:
		p.text = "-"
	case p.text == "•" && i > 0 && after.kind != prose:
		p.text = layout.Doubt("·", "-")
	case p.text == "!" && (p.spaced || after.kind == unknown && !after.spaced):
		p.text = layout.Doubt("1", "!")
	case p.text == "∧" && !joinsOperands(before, after) && i > 0:
		p.text = layout.Doubt("A", "∧")
	case p.text == "∨" && !joinsOperands(before, after):
		p.text = map[bool]string{true: "V", false: "v"}[float64(p.box.Dy()) > 1.2*l.letter]
	case p.text == "/" && !p.spaced && before.kind == unknown && before.hangs() && among(before.text, "q g 9 ¢"):
		before.text, p.text = "q", "1"
	// Tesseract has already given the word the stop that lies outside its box.
	case p.kind != prose && before.kind == prose && len(p.text) == 1 && strings.HasSuffix(before.text, p.text),
		p.text == "(" && after.kind == prose && strings.HasPrefix(after.text, p.text),
		p.kind == stop && before.kind == prose && !p.spaced && strings.TrimRight(before.text, ".,;:") != before.text:
		p.text = ""
	}
}

func joinsOperands(before, after *piece) bool {
	if after.text == "" { // the formula goes on in the next line
		return before.text == ")"
	}
	return before.text != "" && !before.isLongWord() && !after.isLongWord() && after.kind != stop && after.text != ")" &&
		!strings.HasSuffix(before.text, ",") && before.text != "("
}

// settleListMarks reads «а) 6) B)» as the Russian letters that they are.
func settleListMarks(lines []*line) {
	var marks []*piece
	for _, l := range lines {
		first := l.at(0)
		if l.at(1).text == ")" && len(first.glyphs) == 1 || len([]rune(first.text)) == 2 && strings.HasSuffix(first.text, ")") {
			marks = append(marks, first)
		}
	}
	looks := [][2]string{{"а", "аa"}, {"б", "б6"}, {"в", "вBbs6"}, {"г", "гr"}}
	for i := range marks {
		count := 0
		for count < len(looks) && i+count < len(marks) && strings.ContainsAny(marks[i+count].text, looks[count][1]) {
			count++
		}
		for j := 0; count > 1 && j < count; j++ {
			marks[i+j].text = withCore(marks[i+j].text, looks[j][0])
		}
	}
}

// slips are mended in whole words.
var slips = []struct {
	pattern *regexp.Regexp
	mended  string
}{
	{regexp.MustCompile(`([,;])(\pL)`), "$1 $2"}, // italics lean into the space after a comma
	{regexp.MustCompile(`\b([FG])in\b`), "$1(n"}, // a bracket that touches the function's name
	// The names in the Turtle's and the Editor's preambles, which are set in bold or italics.
	{regexp.MustCompile(`^(Команда[5$8]|⟦Kom\w+S\?⟧)\]|^⟦Kom\w+S\]\?⟧`), "КомандаS]"},
	{regexp.MustCompile(`([Кк]оманда)!$`), "${1}1"},
	{regexp.MustCompile(`^([Кк]оманда)\?$`), "${1}2"},
}

func withoutSlips(text string) string {
	for _, slip := range slips {
		text = slip.pattern.ReplaceAllString(text, slip.mended)
	}
	return text
}

// proseLevels are those of the first and the last line of prose.
func proseLevels(lines []*line) (top, bottom int) {
	top = LongestSide
	for _, l := range lines {
		if l.feet != nil {
			top, bottom = min(top, l.level), max(bottom, l.level)
		}
	}
	return top, bottom
}

// markBlots stands a doubt where a figure as low as a line lies among the prose:
// it may be text that is selected or painted over.
func markBlots(lines []*line, figures []image.Rectangle, letter int) []*line {
	top, bottom := proseLevels(lines)
	for _, box := range figures {
		middle := ink.Middle(box).Y
		if middle < top-2*letter || middle > bottom+3*letter || box.Dy() > 5*letter && box.Dx() < 6*box.Dy() {
			continue
		}
		isWide := 2*box.Dx() > 3*box.Dy()
		l, blot := nearestLine(lines, box), &piece{kind: sign, text: Illegible, box: box, spaced: true}
		if l == nil && box.Dx() > 6*letter {
			lines = append(lines, &line{letter: float64(letter), level: box.Max.Y, pieces: []*piece{blot}})
		} else if l != nil {
			// A square one that opens its line is an icon.
			i, _ := slices.BinarySearchFunc(l.pieces, box.Min.X, func(p *piece, x int) int { return p.box.Min.X - x })
			if i > 0 || isWide {
				l.pieces = slices.Insert(l.pieces, i, blot)
			}
		}
	}
	return lines
}

// withoutClutter drops the lines with nothing legible that lie well above the
// first prose or below the last, such as a phone's buttons.
func withoutClutter(lines []*line, letter int) []*line {
	top, bottom := proseLevels(lines)
	top, bottom = top-3*letter, bottom+4*letter
	inName := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	isLegible := func(p *piece) bool { return !layout.HasDoubt(p.text) && strings.ContainsFunc(p.text, inName) }
	return slices.DeleteFunc(lines, func(l *line) bool {
		return (l.level < top || l.level > bottom) && !l.inCell && !slices.ContainsFunc(l.pieces, isLegible)
	})
}
