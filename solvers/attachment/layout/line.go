package layout

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// printedLine is the words of one line from left to right, or a whole ruled table.
type printedLine struct {
	words          []Word
	baseline, size int
	margin         bool
	// rows is set for a table.
	rows []Line
}

// gather puts words into lines, from the top down. Larger and longer words found
// the lines, and powers and bases join the nearest.
func gather(words []Word) []printedLine {
	usual := UsualSize(words)
	rank := func(w Word) int { return min(w.Size, usual)*4 + min(len(w.Text)/4, 3) }
	var lines []printedLine
	for _, word := range slices.SortedStableFunc(slices.Values(words), func(a, b Word) int { return cmp.Compare(rank(b), rank(a)) }) {
		below, _ := slices.BinarySearchFunc(lines, word.Baseline, func(l printedLine, y int) int { return cmp.Compare(l.baseline, y) })
		// A power rises further than a base sinks.
		rise, drop := 1.0, 1.0
		if below < len(lines) {
			rise = float64(lines[below].baseline-word.Baseline) / float64(lines[below].size) / 0.72
		}
		if below > 0 {
			drop = float64(word.Baseline-lines[below-1].baseline) / float64(lines[below-1].size) / 0.5
		}
		switch {
		case rise < 1 && rise <= drop:
			lines[below].words = append(lines[below].words, word)
		case drop < 1:
			lines[below-1].words = append(lines[below-1].words, word)
		default:
			lines = slices.Insert(lines, below, printedLine{words: []Word{word}, baseline: word.Baseline, size: max(word.Size, 1)})
		}
	}
	for _, line := range lines {
		slices.SortStableFunc(line.words, func(a, b Word) int { return cmp.Compare(a.Left, b.Left) })
	}
	return lines
}

func (l printedLine) isProse() bool {
	count := 0
	for _, word := range l.words {
		if isRussianWord(word.Text) {
			count++
		}
	}
	return count >= 3
}

// markMargin finds the numbers that stand to the left of the page's prose.
func markMargin(lines []printedLine) {
	isNumber := func(text string) bool { return strings.TrimFunc(strings.TrimSuffix(text, "."), unicode.IsDigit) == "" }
	edge := -1
	for _, line := range lines {
		if !line.isProse() {
			continue
		}
		first := line.words[0]
		if isNumber(first.Text) {
			first = line.words[1]
		}
		if edge < 0 || first.Left < edge {
			edge = first.Left
		}
	}
	for i, line := range lines {
		lines[i].margin = isNumber(line.words[0].Text) && line.words[0].Right < edge-line.size/3
	}
}

func (l printedLine) line() Line {
	return Line{Text: text(l.words, maxTower), Bold: l.words[0].Bold, Margin: l.margin}
}

// maxTower bounds the powers of powers that are told apart.
const maxTower = 3

// text writes the words of a line, with each power and base marked.
func text(words []Word, tower int) string {
	var runs []Run
	base := words[0]
	for i := 0; i < len(words); {
		word, script, end := words[i], Baseline, i+1
		if i > 0 && tower > 0 && word.Left-words[i-1].Right < base.Size*6/10 {
			script = scriptBeside(base, word)
		}
		if script == Baseline {
			space := ""
			if i > 0 && (word.Scanned || word.Left-words[i-1].Right > min(word.Size, base.Size)/9) {
				space = " "
			}
			runs, base, i = append(runs, Run{Text: space + word.Text}), word, end
			continue
		}
		for end < len(words) && scriptBeside(base, words[end]) == script && words[end].Left-words[end-1].Right < base.Size*6/10 {
			end++
		}
		runs, i = append(runs, Run{Text: text(words[i:end], tower-1), Script: script}), end
	}
	return Join(runs)
}

// scriptBeside compares a word with the last one that stood on the line.
func scriptBeside(base, word Word) Script {
	if base.Scanned || word.Scanned || word.Text == Lost || base.Text == Lost {
		return Baseline
	}
	rise := float64(base.Baseline-word.Baseline) / float64(max(base.Size, 1))
	small := 100*word.Size < 87*base.Size
	switch {
	case rise > 0.24, small && rise > 0.13:
		return Superscript
	case rise < -0.2 && word.Size <= base.Size, small && rise < -0.05:
		return Subscript
	// Small digits that touch a numeral are never more of its digits.
	case 100*word.Size < 78*base.Size && word.Left-base.Right < base.Size/9 && unicode.IsDigit(rune(word.Text[0])):
		return Subscript
	}
	return Baseline
}
