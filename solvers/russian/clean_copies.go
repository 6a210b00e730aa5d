package russian

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A page that draws formulas with KaTeX or MathJax is copied with each of them
// three times over: as plain text, in TeX, and as plain text again. The
// plain copies have lost their powers and fractions, so the TeX is kept.

// maxGlyphs is the most digits and letters in one copy of a formula.
const maxGlyphs = 150

// glyph is a digit or a letter that may belong to a formula.
type glyph struct {
	r          rune
	start, end int
}

// triple is a formula's three copies: from start to tex, on to plain, and on to end.
type triple struct{ start, tex, plain, end int }

// blankCopies leaves one copy of each formula. Alone «xxx» or «252525» proves
// nothing, so some formula of the text must have a sign.
func blankCopies(text string) string {
	var triples []triple
	proved, plainNumbers := false, false
	for _, glyphs := range glyphRuns(text) {
		for len(glyphs) > 0 {
			found, count := longestTriple(text, glyphs)
			if count > 0 {
				triples = append(triples, found)
				proved = proved || found.proves(text)
			} else {
				plainNumbers = plainNumbers || isDigit(glyphs[0].r)
				for count = 1; count < len(glyphs) && glyphs[count].start == glyphs[count-1].end; {
					count++
				}
			}
			glyphs = glyphs[count:]
		}
	}
	if !proved {
		return text
	}
	out := []byte(text)
	for _, t := range triples {
		if plainNumbers && t.end-t.start == len("555") && isDigit(rune(text[t.start])) {
			copy(out[t.start:], "\ufffc") // 5 or 555: no reader knows this sign, so the student is asked
			continue
		}
		copy(out[t.start:], strings.Repeat(" ", t.tex-t.start))
		copy(out[t.plain:], strings.Repeat(" ", t.end-t.plain))
	}
	return string(out)
}

// proves reports copies that no author would have typed.
func (t triple) proves(text string) bool {
	first, tex := text[t.start:t.tex], text[t.tex:t.plain]
	return strings.ContainsAny(tex, `\^_`) || strings.ContainsAny(first, "<>=+−") && !strings.Contains(first+tex, "\n")
}

// glyphRuns splits the glyphs of a text at Russian words and at tabs. The names of TeX's commands are no glyphs.
func glyphRuns(text string) [][]glyph {
	var runs [][]glyph
	var run []glyph
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case r == '\\':
			name := text[at+1 : len(text)-len(strings.TrimLeftFunc(text[at+1:], isLatin))]
			if name = strings.TrimPrefix(name, "b"); Among(name, "mod max min") {
				size = strings.Index(text[at:], name)
			} else {
				size = len(text[at:]) - len(strings.TrimLeftFunc(text[at+1:], isLatin))
			}
		case isDigit(r), isLatin(r), 'А' <= r && r <= 'Я' && !startsSmall(text[at+size:]):
			run = append(run, glyph{r, at, at + size})
		case firstMathLetter <= r && r <= lastMathLetter:
			run = append(run, glyph{plainLetter(r), at, at + size})
		case len(run) > 0 && (isCyrillic(r) || r == '\t'):
			runs, run = append(runs, run), nil
		}
		at += size
	}
	return append(runs, run)
}

func startsSmall(text string) bool { return text >= "а" && text < "ђ" }

func plainLetter(r rune) rune {
	i := (r - firstMathLetter) % 52
	if i < 26 {
		return 'A' + i
	}
	return 'a' + i - 26
}

// longestTriple finds the copies that begin with the first glyph, and counts their glyphs.
func longestTriple(text string, glyphs []glyph) (triple, int) {
	for n := min(len(glyphs)/3, maxGlyphs); n > 0; n-- {
		first, tex, last := glyphs[:n], glyphs[n:2*n], glyphs[2*n:3*n]
		if !slices.EqualFunc(first, tex, func(a, b glyph) bool { return a.r == b.r }) ||
			3*n < len(glyphs) && glyphs[3*n].start == last[n-1].end ||
			!slices.Equal(sortedRunes(first), sortedRunes(last)) { // a fraction's last copy is upside down
			continue
		}
		if t, ok := parted(text, first, tex, last); ok {
			return t, 3 * n
		}
	}
	return triple{}, 0
}

// parted finds the borders of the copies. Only what opens a formula may stand between them.
func parted(text string, first, tex, last []glyph) (triple, bool) {
	n := len(first) - 1
	t := triple{first[0].start, closed(text, first[n].end), closed(text, tex[n].end), closed(text, last[n].end)}
	for _, r := range slices.Backward([]rune(text[t.plain:last[0].start])) {
		if unicode.IsSpace(r) || invisible(r) {
			continue
		}
		before, opens := strings.CutSuffix(strings.TrimRight(text[:t.start], " \n"), string(r))
		if !opens || !strings.ContainsRune("([{¬−⌊", r) {
			return t, false
		}
		t.start = len(before)
	}
	between := text[t.tex:tex[0].start]
	if before, _ := utf8.DecodeLastRuneInString(text[:t.start]); between == "^" && !unicode.IsLetter(before) {
		return t, false // 2^22 is a power, not three twos
	}
	isList := between != "" && (strings.Trim(between, " ") == "" || strings.Trim(text[t.start:t.end], "0123456789 \n") == "")
	return t, !isList && !strings.ContainsAny(between, "+*=<>,;.") && !strings.ContainsAny(text[t.start:t.tex], `\^_`)
}

func sortedRunes(glyphs []glyph) []rune {
	runes := make([]rune, len(glyphs))
	for i, s := range glyphs {
		runes[i] = s.r
	}
	slices.Sort(runes)
	return runes
}

// closed gives the end of a copy: past its last glyph, and the brackets that close after it.
func closed(text string, end int) int {
	for at := end; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case strings.ContainsRune(")]}!⌋", r):
			end = at + size
		case strings.HasPrefix(text[at:], `\right`) && !strings.HasPrefix(text[at:], `\rightarrow`):
			size = len(`\right`)
		case !unicode.IsSpace(r) && !invisible(r) && !strings.HasPrefix(text[at:], `\}`):
			return end
		}
		at += size
	}
	return end
}
