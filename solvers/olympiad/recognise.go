package olympiad

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/task"
)

const (
	scoreByWording = 1
	scoreByName    = 0.9
	scoreByShape   = 0.7
	scoreNearMiss  = 0.5
	// searchedBytes bounds the search for a statement; the whole contest fits.
	searchedBytes = 64 << 10
	// shortestStatement, in bytes, keeps a remark about a problem from opening it anew.
	shortestStatement = 120
)

// Recognise tells the problems by a statement's wording, by a file's name, or
// by the shape of an input.
func Recognise(in task.Input) []task.Guess {
	text, name := in.Text, in.Name
	if name == "" && len(in.Files) > 0 {
		name = in.Files[0].Name
	}
	if len(in.Files) > 0 && strings.TrimSpace(text) == "" {
		text = string(in.Files[0].Data)
	}
	if guesses := byWording(text); guesses != nil {
		return guesses
	}
	named, strength := byName(name)
	hinted := task.Guess{Topic: named.ID(), Score: scoreByName}
	if isProse(text) {
		// A file called "a.txt" may hold any statement, and so may "a.in".
		if strength == explicitName && in.Name == "" {
			return []task.Guess{hinted}
		}
		return nil
	}
	guesses := byShape(text)
	if strength == noName {
		return guesses
	}
	fits := func(g task.Guess) bool { return g.Score >= task.Sure }
	agrees := func(g task.Guess) bool { return fits(g) && g.Topic == hinted.Topic }
	if strength == casualName && slices.ContainsFunc(guesses, fits) && !slices.ContainsFunc(guesses, agrees) {
		hinted.Score = scoreByShape // the name says one thing and the text another
	}
	return append(guesses, hinted)
}

// isProse looks for a Russian letter, but for the two that pass for a map's X and O.
func isProse(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r >= 'А' && r <= 'я' && r != 'Х' && r != 'О' })
}

func byWording(text string) []task.Guess {
	var guesses []task.Guess
	words := plainWords(text)
	for p := A; p <= F; p++ {
		if p.isStatedIn(words) {
			guesses = append(guesses, task.Guess{Topic: p.ID(), Score: scoreByWording})
		}
	}
	return guesses
}

// plainWords gives a text's words in lower case, with a space before each.
func plainWords(text string) string {
	text = text[:min(len(text), searchedBytes)]
	var out strings.Builder
	out.Grow(len(text) + 1)
	inWord := false
	for _, r := range text {
		switch {
		case r >= 'а' && r <= 'я': // most of the text, spared the Unicode tables
		case r == 'ё' || r == 'Ё':
			r = 'е'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			r = unicode.ToLower(r)
		default:
			inWord = false
			continue
		}
		if !inWord {
			out.WriteByte(' ')
		}
		out.WriteRune(r)
		inWord = true
	}
	return out.String()
}

func (p Problem) isStatedIn(words string) bool {
	has := func(beginning string) bool { return strings.Contains(words, " "+beginning) }
	lacks := func(group []string) bool { return !slices.ContainsFunc(group, has) }
	problem := p.definition()
	return has(problem.title) || len(words) >= shortestStatement && !slices.ContainsFunc(problem.wording, lacks)
}

// nameStrength says how surely a file's name points to a problem.
type nameStrength int

const (
	noName nameStrength = iota
	// casualName, such as "a.txt", may be what any file is called.
	casualName
	explicitName
)

// byName reads names such as "b.in", "B1.txt", "c (2).txt" and "olymp-d-3.txt".
func byName(name string) (Problem, nameStrength) {
	name = strings.ToLower(name)
	extension := path.Ext(name)
	if !slices.Contains([]string{".in", ".txt", ".dat", ""}, extension) {
		return A, noName
	}
	stem, marked := strings.CutPrefix(strings.TrimSuffix(name, extension), "olymp")
	for _, word := range []string{"problem", "task", "test", "input"} {
		stem = strings.Replace(stem, word, "", 1)
	}
	const separators = "-_. ()"
	stem = strings.TrimLeft(strings.TrimRight(stem, separators+digits), separators)
	switch {
	case len(stem) != 1 || stem < "a" || stem > "f":
		return A, noName
	case marked || extension == ".in":
		return Problem(stem[0] - 'a'), explicitName
	}
	return Problem(stem[0] - 'a'), casualName
}

func byShape(text string) []task.Guess {
	sketch, ok := outlineOf(text)
	if !ok {
		return nil
	}
	var fitting, near []task.Guess
	for p := A; p <= F; p++ {
		guess := task.Guess{Topic: p.ID(), Score: scoreByShape, ByShape: true}
		switch _, s := p.scan(text); {
		case s.fault == nil && s.strayLine == 0, s.isFirstPart():
			fitting = append(fitting, guess)
		case s.fault == nil, p.definition().resembles(sketch):
			guess.Score = scoreNearMiss
			near = append(near, guess)
		}
	}
	if fitting != nil {
		return fitting
	}
	return near
}

// outline is the look of a text, with no regard to its values.
type outline struct {
	// lines counts those that are not blank.
	lines int
	// first, second and last are the numbers of words on those lines.
	first, second, last int
	// framed is set if the second line starts as a tile's frame does.
	framed bool
}

// outlineOf fails unless the text starts with an integer, as every input does.
func outlineOf(text string) (outline, bool) {
	s := newScanner(text)
	if _, err := strconv.Atoi(s.next()); err != nil {
		return outline{}, false
	}
	sketch := outline{lines: 1, first: 1, last: 1}
	for line := s.line; s.offset < searchedBytes; line = s.line {
		word := s.next()
		if word == "" {
			break
		}
		if s.line > line {
			sketch.lines++
			sketch.last = 0
		}
		sketch.last++
		switch sketch.lines {
		case 1:
			sketch.first++
		case 2:
			sketch.second++
			sketch.framed = sketch.framed || strings.HasPrefix(word, "+=")
		}
	}
	return sketch, true
}
