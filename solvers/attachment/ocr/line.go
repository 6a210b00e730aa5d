package ocr

import (
	"cmp"
	"image"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/attachment/ink"
	"egebot/solvers/attachment/layout"
)

// line is a printed line.
type line struct {
	// letter is the height of its small letters, and level is about where they stand.
	letter float64
	level  int
	// slack is how much wider than usual its letters are spaced, as a typewriter's are, in their heights.
	slack float64
	// feet are the bottoms of the small letters of its prose, which show how a photographed line bends.
	feet []image.Point
	// loose is the ink that is not prose, and guesses are what Tesseract took it for.
	loose   []ink.Blob
	guesses []word
	// pieces are all of the line, from left to right.
	pieces []*piece
	inCell bool
}

// capitalInLetters is the height of a digit, in heights of a small letter.
const capitalInLetters = 1.42

func (l *line) capital() float64 { return capitalInLetters * l.letter }

// baselineAt follows the prose that is nearest.
func (l *line) baselineAt(x int) int {
	const nearest = 6
	if l.feet == nil {
		return l.level
	}
	i, _ := slices.BinarySearchFunc(l.feet, x, func(foot image.Point, x int) int { return cmp.Compare(foot.X, x) })
	var levels []int
	for _, foot := range l.feet[max(0, i-nearest):min(len(l.feet), i+nearest)] {
		levels = append(levels, foot.Y)
	}
	return median(levels)
}

var (
	russianWord = regexp.MustCompile(`^[«(\["„“]*([А-ЯЁа-яё][а-яё]*(?:-[а-яё]+)*-?|т\. ?[едпк]|(?:[А-Я]\.){2})[»)\]"”.,;:!?]*$`)
	// shortWords are all the words of up to three letters that are believed. Others may be Latin: «ух» is yx.
	shortWords = strings.Fields(`а в и к о с у я бы во вы да до ее её ей же за из им их ко ли мы на не ни но об он от по со та те то ты ту
		мс мб кб гб гц кг км шт без бит был вам вас вид вот все всё всю вся где год два две для дан его ему еще ещё или имя как код кто
		мин над нас нее неё ней нем нём нет ним них оба обе она они оно оси ось под при про раз ряд сек сто так там тем тех том тот
		три уже ход цен чем что шаг эта эти это эту кгц руб сам т.е т.д т.п т.к`)
)

// isRussian tells a reading that is a word of prose.
func isRussian(r reading) bool {
	found := russianWord.FindStringSubmatch(r.text)
	if found == nil {
		return false
	}
	head, _, _ := strings.Cut(strings.ToLower(found[1]), "-")
	switch letters := len([]rune(head)); {
	case letters <= 3 && head != found[1] && strings.Contains(found[1], "-"):
		return letters > 1 && r.confidence > 85
	case letters <= 3:
		isName := letters == 3 && head != found[1] && r.confidence > 85 && !strings.Contains(found[1], ".")
		return isName || slices.Contains(shortWords, head) && r.confidence > 50
	default:
		return r.confidence > 30 || letters > 5
	}
}

// linesOf puts blobs on lines. Tesseract's words found the lines that have prose.
func linesOf(blobs []ink.Blob, words []word, letter int) []*line {
	inWords := make([][]ink.Blob, len(words))
	var loose []ink.Blob
	for _, blob := range blobs {
		if i := wordAt(words, blob.Rectangle); i >= 0 {
			inWords[i] = append(inWords[i], blob)
		} else {
			loose = append(loose, blob)
		}
	}
	var lines []*line
	for end := 0; end < len(words); {
		l := &line{}
		for start := end; end < len(words) && words[end].line == words[start].line; end++ {
			if glyphs := glyphsOf(inWords[end]); isProse(words[end], glyphs) && !isLoneCapital(words[end:]) {
				read := words[end].reading
				l.pieces = append(l.pieces, &piece{box: boxOf(glyphs), glyphs: glyphs, text: read.text, kind: prose, onPage: read})
			} else {
				loose = append(loose, inWords[end]...)
			}
		}
		loose = append(loose, l.dropMisfits()...)
		if l.measure() {
			lines = append(lines, l)
			continue
		}
		for _, p := range l.pieces {
			loose = append(loose, p.blobs()...)
		}
	}
	// Digits and capitals go first, so that they found the lines that powers and commas join.
	usual := func(b ink.Blob) int { return min(b.Dy(), letter*13/10) }
	slices.SortStableFunc(loose, func(a, b ink.Blob) int { return cmp.Or(usual(b)-usual(a), a.Min.X-b.Min.X) })
	for _, blob := range loose {
		l := nearestLine(lines, blob.Rectangle)
		if l == nil && 10*blob.Dy() < 6*letter && blob.Dx() < letter && words != nil { // a speck between the lines
			continue
		}
		if l == nil {
			l = &line{letter: float64(letterNear(lines, blob.Max.Y, letter)), level: blob.Max.Y}
			if float64(blob.Dy()) > 1.6*l.letter { // a bracket hangs below the line
				l.level -= blob.Dy() / 5
			}
			lines = append(lines, l)
		}
		l.loose, l.guesses = append(l.loose, blob), words
	}
	return lines
}

// letterNear is the height of the small letters in the nearest long line of prose.
func letterNear(lines []*line, y, usual int) int {
	const enough = 10
	least := LongestSide
	for _, l := range lines {
		if distance := max(y-l.level, l.level-y); len(l.feet) >= enough && distance < least {
			usual, least = int(l.letter), distance
		}
	}
	return usual
}

// wordAt finds the word whose box holds a blob. The boxes are rough, and may overlap.
func wordAt(words []word, box image.Rectangle) int {
	middle, best := ink.Middle(box), -1
	for i, w := range words {
		if middle.In(w.box.Inset(-1)) && (best < 0 || w.box.Dx()*w.box.Dy() < words[best].box.Dx()*words[best].box.Dy()) {
			best = i
		}
	}
	return best
}

// isProse checks a Russian word against its ink, in which Tesseract may have swallowed a letter or a sign.
func isProse(w word, glyphs []glyph) bool {
	if len(glyphs) == 0 || !isRussian(w.reading) {
		return false
	}
	var heights, gaps []int
	for i, g := range glyphs {
		heights = append(heights, g.Dy())
		if i > 0 && len(glyphs) > 3 {
			gaps = append(gaps, g.Min.X-glyphs[i-1].Max.X)
		}
	}
	height, usualGap := median(heights), median(gaps)
	letters := len([]rune(w.text))
	if len([]rune(strings.Trim(w.text, `«»()[]".,;:!?`))) == 1 {
		return letters == 1 && len(glyphs) <= 2 && w.confidence > 80 && !isSlanted(glyphs)
	}
	for i, g := range glyphs[1:] {
		if gap := g.Min.X - glyphs[i].Max.X; 100*gap > 34*height && gap > 2*usualGap && !strings.ContainsAny(w.text, ".,;:!") {
			return false
		}
	}
	return boxOf(glyphs).Dx() < (letters+1)*height*3/2
}

// isLoneCapital tells a letter that opens no sentence, and so may be Latin: Q for О, R for В.
func isLoneCapital(words []word) bool {
	letters := []rune(words[0].text)
	return len(letters) == 1 && unicode.IsUpper(letters[0]) && (len(words) == 1 || !isRussian(words[1].reading))
}

// dropMisfits gives back the ink of the words that are too short or too long for
// their letters. Tesseract may add to a word a lone letter that stands beside it.
func (l *line) dropMisfits() (loose []ink.Blob) {
	const fewest, tolerance = 2, 13 // the tolerance is in per cent
	// pitch is a word's width for each letter, in hundredths of a pixel.
	pitch := func(p *piece) int {
		weight := 0
		for _, r := range p.text {
			switch {
			case strings.ContainsRune(".,;:!()[]-", r):
				weight += 5
			case strings.ContainsRune("ЖМФШЩЫЮ", r):
				weight += 18
			case unicode.IsUpper(r), strings.ContainsRune("жмфшщыю", r):
				weight += 14
			case strings.ContainsRune("агезстьэ", r):
				weight += 9
			default:
				weight += 10
			}
		}
		return 1000 * p.box.Dx() / weight
	}
	var pitches []int
	for _, p := range l.pieces {
		if p.isLongWord() {
			pitches = append(pitches, pitch(p))
		}
	}
	usual := median(pitches)
	l.pieces = slices.DeleteFunc(l.pieces, func(p *piece) bool {
		// Each letter has a glyph of its own unless it touches the next, so fewer glyphs are a weaker sign.
		isShort := len(p.glyphs) < len([]rune(p.text)) && (len(pitches) < fewest || 100*pitch(p) < (100-tolerance)*usual)
		if isShort = isShort && p.isLongWord() && len([]rune(p.text)) <= 8 && (len(pitches) >= fewest || len(p.glyphs) <= 4); isShort {
			loose = append(loose, p.blobs()...)
		}
		return isShort
	})
	return loose
}

// measure finds the size and the course of a line's prose, if it has enough.
func (l *line) measure() bool {
	var heights []int
	for _, p := range l.pieces {
		for _, g := range p.glyphs {
			if 2*g.Dx() > g.Dy() && g.Dy() > letterHeight/3 {
				heights = append(heights, g.Dy())
			}
		}
	}
	if !slices.ContainsFunc(l.pieces, func(p *piece) bool { return len([]rune(p.text)) > 1 }) || len(heights) == 0 {
		return false
	}
	slices.Sort(heights)
	letter := heights[len(heights)/4] // a short word may be half tall letters
	var levels, gaps []int
	for _, p := range l.pieces {
		for i, g := range p.glyphs {
			if i > 0 {
				gaps = append(gaps, g.Min.X-p.glyphs[i-1].Max.X)
			}
			if 10*g.Dy() >= 9*letter && 100*g.Dy() <= 115*letter {
				l.feet, levels = append(l.feet, image.Pt(g.Min.X, g.Max.Y)), append(levels, g.Max.Y)
			}
		}
	}
	l.letter, l.level = float64(letter), median(levels)
	l.slack = max(0, float64(median(gaps))/l.letter-0.15)
	for _, p := range l.pieces {
		// Most Russian capitals differ from the small letters only in size.
		if first, size := utf8.DecodeRuneInString(p.text); unicode.IsUpper(first) && 100*p.glyphs[0].Dy() < 112*letter {
			p.text = string(unicode.ToLower(first)) + p.text[size:]
		}
	}
	return true
}

// nearestLine finds the line within whose reach a blob lies, or nil.
func nearestLine(lines []*line, box image.Rectangle) *line {
	middle := ink.Middle(box)
	var best *line
	least := 1.0
	for _, l := range lines {
		if far := float64(middle.Y - l.level); far > 5*l.letter || far < -5*l.letter {
			continue
		}
		above := float64(l.baselineAt(middle.X)-middle.Y)/l.letter - 0.6
		if distance := max(above/1.45, -above/1.2); distance < least {
			best, least = l, distance
		}
	}
	return best
}

// words joins the pieces that no space parts.
func (l *line) words() []layout.Word {
	var words []layout.Word
	for end := 0; end < len(l.pieces); {
		var runs []layout.Run
		start := end
		for ; end < len(l.pieces) && (end == start || !l.pieces[end].spaced); end++ {
			runs = append(runs, layout.Run{Text: l.pieces[end].text, Script: l.pieces[end].script})
		}
		text := withoutSlips(layout.Join(runs))
		if text == "" {
			continue
		}
		words = append(words, layout.Word{
			Text: text, Left: l.pieces[start].box.Min.X, Right: l.pieces[end-1].box.Max.X,
			Baseline: l.level, Size: int(emInLetters * l.letter), Scanned: true,
		})
	}
	return words
}
