package ocr

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/attachment/layout"
)

const (
	openers = `«([{"“‘'`
	closers = `»)]}"”’'.,;:!?`
)

var (
	// asLatin spells Russian letters by the Latin ones that look the same.
	asLatin = strings.NewReplacer("А", "A", "В", "B", "С", "C", "Е", "E", "Н", "H", "К", "K", "М", "M", "О", "O", "Р", "P",
		"Т", "T", "Х", "X", "У", "Y", "а", "a", "с", "c", "е", "e", "о", "o", "р", "p", "х", "x", "у", "y")
	// russianName is a word, a capital letter, or a label such as «П3».
	russianName = regexp.MustCompile(`^([А-ЯЁа-яё]{2,}[\d$]?|[А-ЯЁ]\d?|([А-ЯЁа-яё]+[.,])+[А-ЯЁа-яё]+|№\d+)$`)
	smallWord   = regexp.MustCompile(`^[А-ЯЁ]?[а-яё]+[\d$]?$`)
	latinHead   = regexp.MustCompile(`^([A-Z]{1,3}|\d+)-`)
	russianTail = regexp.MustCompile(`^[^-]{1,4}-([а-яё]+\pP*)$`)
	roman       = regexp.MustCompile(`^[IVX]{2,}$`)
	// romanInRussian is what the Russian model makes of a Roman numeral.
	romanInRussian = regexp.MustCompile(`^[ХУ][ХУИШПГТ1]+$`)
	shortened      = regexp.MustCompile(`^\(?[тдгч]\.\)?[.,]?$`)
	// state is a machine's q1, whose italic letter no model knows.
	state       = regexp.MustCompile(`^[qg9¢4]{1,2}([\dil/OJ])$`)
	stateDigits = strings.NewReplacer("i", "1", "l", "1", "/", "1", "J", "1", "O", "0")
	// legible is all that a piece may hold. Other signs are those that their shapes did not confirm.
	legible = regexp.MustCompile(`^[\p{L}\d«»()\[\]{}"“”.,;:!?…&%№#*°|@]+$|^©$`)
)

// core is a reading without the punctuation round it.
func core(text string) string { return strings.TrimRight(strings.TrimLeft(text, openers), closers) }

// withCore keeps a reading's punctuation round another text.
func withCore(text, inner string) string { return strings.Replace(text, core(text), inner, 1) }

// isSettled reports that reading a piece in Russian once more would add nothing.
func (p *piece) isSettled() bool {
	return p.onPage.text != "" && strings.EqualFold(asLatin.Replace(p.onPage.text), p.english.text)
}

// isClear reports that one of the readings needs no second opinion.
func (p *piece) isClear() bool {
	const high = 88
	return p.english.confidence >= high || isRussian(p.russian) && len([]rune(p.russian.text)) > 3
}

// addEnglish keeps the surer of two readings. Two that agree are surer than either.
func (p *piece) addEnglish(second reading) {
	if second.text == p.english.text {
		p.english.confidence = min(max(second.confidence, p.english.confidence)+10, 90)
	} else if second.confidence > p.english.confidence {
		p.english = second
	}
}

// setting is what a piece's neighbours tell of it.
type setting struct {
	// italic is set if the piece leans and the prose round it does not, as with a variable.
	italic bool
	// suffix is set after a hyphen: «27-ричной», «8-й».
	suffix bool
	// inProse is set between two Russian words.
	inProse bool
	// inFormula is set beside an operator.
	inFormula bool
	// apart is set between two spaces.
	apart bool
	// hemmed is set unless the piece opens its line and a space follows.
	hemmed bool
	// numeral is set before a base.
	numeral bool
}

// choose picks among a piece's readings.
func (p *piece) choose(at setting) {
	russian := p.russian
	if p.fitsPage() {
		russian = p.onPage
	}
	russian, english := p.mended(russian, at)
	inEnglish := core(english.text)
	switch {
	case p.isWord(russian, english, at):
		p.text, p.kind = russian.text, prose
	case latinHead.MatchString(inEnglish) && russianTail.MatchString(russian.text): // «IP-адреса», whose hyphen touches a letter
		p.text = latinHead.FindString(inEnglish) + russianTail.FindStringSubmatch(russian.text)[1]
	case p.hangs() && state.MatchString(inEnglish):
		p.text = withCore(english.text, "q"+stateDigits.Replace(inEnglish[len(inEnglish)-1:]))
	case p.isNumber(russian, english):
		p.chooseNumber(russian, english)
		if core(russian.text) == "З" {
			p.alike = russian.text
		}
	default:
		p.chooseName(russian, english, at)
		p.checkName(cmp.Or(english.text, russian.text), at)
	}
}

// chooseName decides between the alphabets.
func (p *piece) chooseName(russian, english reading, at setting) {
	inRussian, inEnglish := core(russian.text), core(english.text)
	isName := russianName.MatchString(inRussian)
	hasLatinTwin := len([]rune(inRussian)) == 1 && asLatin.Replace(inRussian) != inRussian
	switch {
	case among(inEnglish, "ID IP"):
		p.text = english.text
	case roman.MatchString(inEnglish) && (len(p.glyphs) > 1 || !isName):
		if len(p.digitGlyphs()) != len(inEnglish) { // a lost I is a common slip
			english.confidence -= 25
		}
		p.text = withCore(english.text, sure(reading{inEnglish, english.confidence}))
	case romanInRussian.MatchString(inRussian):
		p.text = layout.Doubt(english.text)
	case inEnglish != "" && strings.EqualFold(asLatin.Replace(inRussian), inEnglish):
		p.text = p.inItsCase(english.text)
		if isName && !at.italic && isUpper(inRussian) && isUpper(p.text) {
			p.alike = russian.text
		}
	case inEnglish != "" && asLatin.Replace(strings.ReplaceAll(inRussian, "З", "3")) == inEnglish:
		p.text = english.text
	// The English model would have known a letter that both alphabets have, so it has seen another: N, not М.
	case isName && hasLatinTwin && len(inEnglish) == 1 && english.confidence > 60:
		p.text = p.inItsCase(english.text)
	case isName && !at.numeral && russian.confidence+p.leaning(inRussian, at) > english.confidence:
		p.text = sure(russian)
	default:
		p.text = sure(reading{p.inItsCase(english.text), english.confidence})
	}
}

// checkName doubts a name that no statement would have.
func (p *piece) checkName(guess string, at setting) {
	isStray := among(p.text, "« »") && at.apart || p.text == "©" && at.hemmed || strings.HasPrefix(p.text, "!")
	switch {
	case layout.HasDoubt(p.text):
	case !legible.MatchString(p.text) || p.hidesScript() || isStray:
		p.text = layout.Doubt(append([]string{guess}, twins[guess]...)...)
	case at.numeral && len(p.text) > 2 && strings.ContainsAny(p.text, "OoIl"): // a base past 18 has the digit I, and one past 24 has O
		p.text = layout.Doubt(asDigits.Replace(p.text), strings.NewReplacer("l", "I", "o", "O").Replace(p.text))
	case core(p.text) == "п":
		p.text = withCore(p.text, "n")
	}
}

// among looks a text up in a list that spaces part.
func among(text, list string) bool { return slices.Contains(strings.Fields(list), text) }

func isUpper(text string) bool { return text == strings.ToUpper(text) }

// twins are the signs that Tesseract takes for plainer ones.
var twins = map[string][]string{"<": {"≤"}, ">": {"≥"}, "=": {"≠", "≡"}}

// fitsPage prefers the reading among the neighbours, unless it has taken in a letter of theirs.
func (p *piece) fitsPage() bool {
	if p.onPage.text == "" || isRussian(p.russian) && len([]rune(p.onPage.text)) > len([]rune(p.russian.text)) {
		return false
	}
	return p.onPage.confidence >= p.russian.confidence || core(p.onPage.text) == core(p.english.text)
}

// isWord tells Russian prose that the first reading did not find.
func (p *piece) isWord(russian, english reading, at setting) bool {
	name := core(russian.text)
	letters, isLower := len([]rune(name)), name == strings.ToLower(name)
	isVariable := at.italic && among(name, "х у п к т а с р")
	switch {
	case at.suffix && smallWord.MatchString(name) && isLower && !isVariable,
		shortened.MatchString(russian.text) && !at.italic,
		russian.text == "и" && core(english.text) == "u" && !at.inFormula:
		return true
	case !isRussian(russian):
		return false
	case letters == 1 && at.inProse:
		return !at.italic && core(english.text) != "n" && isLower
	case letters == 1:
		return !at.italic && among(name, "в и") && core(english.text) != "n"
	}
	return !at.italic || letters > 3
}

// leaning is the head start of a Russian name over what the English model has made of it.
func (p *piece) leaning(name string, at setting) int {
	switch letters := len([]rune(name)); {
	case letters >= 3 && smallWord.MatchString(name):
		return 25
	case at.italic:
		return -40
	case letters == 1 && asLatin.Replace(name) == name: // И, Г or Д, which the English model can only guess at
		return 8
	}
	return 0
}

// hangs reports that the first glyph is a small letter with a tail.
func (p *piece) hangs() bool {
	first := p.glyphs[0]
	return p.script == layout.Baseline && float64(first.Max.Y-p.baseline) > 0.25*p.letter && float64(first.Dy()) < 1.75*p.letter
}

// sure marks a reading that Tesseract itself hardly believes.
func sure(r reading) string {
	const least = 45
	if r.confidence < least {
		return layout.Doubt(r.text)
	}
	return r.text
}

// inItsCase tells by its height the case of a lone letter whose capital looks the same.
func (p *piece) inItsCase(text string) string {
	name := core(text)
	if !among(strings.ToLower(name), "c o p s v w x y z") || !strings.HasPrefix(text, name) || strings.Contains(text, "?") {
		return text
	}
	if p.script == layout.Baseline && !p.hangs() && float64(p.baseline-p.glyphs[0].Min.Y) > 1.15*p.letter {
		return strings.ToUpper(text)
	}
	return strings.ToLower(text)
}
