package layout

import (
	"regexp"
	"slices"
	"strings"
)

// printedPage is a page before its lines are written.
type printedPage struct {
	sheet   Sheet
	lines   []printedLine
	running []string
}

// mostRunning is how many lines a header or a footer may have.
const mostRunning = 3

var (
	// pageNumber is a count of pages at either end of a line: «7», «5 / 24», «стр. 2 из 9».
	pageNumber = regexp.MustCompile(`(?i)^\d{1,3}( |$)|(^| )(-|стр\.|страница)? ?\d{1,3}( ?(/|из) ?\d{1,3}| ?-)?$`)
	// knownRunning is told even on a single page.
	knownRunning = regexp.MustCompile(`(?i)^©|информатика.*\d+ класс|^(https?|file)://\S+( \d+/\d+)?$|^(стр\.|страница) \d+( из \d+)?$`)
	// taskHeading may well open every page, and is no header.
	taskHeading = regexp.MustCompile(`(?i)^(задани[ея]|задача|№|тип|вопрос|ответ|или)( |:|$)`)
)

// cutRunning takes headers and footers off the pages: lines near the edge, apart
// from the body, that other pages have too.
func cutRunning(pages []printedPage) {
	type place struct {
		text   string
		bottom bool
	}
	key := func(line printedLine, bottom bool) place {
		return place{strings.ReplaceAll(pageNumber.ReplaceAllString(line.line().Text, ""), " ", ""), bottom}
	}
	counts := map[place]int{}
	for _, page := range pages {
		seen := map[place]bool{}
		for _, bottom := range []bool{false, true} {
			for _, line := range page.edge(bottom) {
				seen[key(line, bottom)] = true
			}
		}
		for at := range seen {
			counts[at]++
		}
	}
	for i := range pages {
		page := &pages[i]
		for _, bottom := range []bool{false, true} {
			edge, cut := page.edge(bottom), 0
			for n, line := range edge {
				at := key(line, bottom)
				repeats := counts[at] >= max(2, len(pages)/5) || at.text == "" && bottom && n == 0 && !page.sheet.Cropped
				if knownRunning.MatchString(line.line().Text) && (bottom || n == cut) || repeats && page.apartAfter(n+1, bottom) {
					cut = n + 1
				} else if !repeats && !bottom {
					break
				}
			}
			page.cut(cut, bottom)
		}
	}
}

// fromEdge returns the line that is so many from the top or the bottom.
func (p *printedPage) fromEdge(n int, bottom bool) printedLine {
	if bottom {
		return p.lines[len(p.lines)-1-n]
	}
	return p.lines[n]
}

// edge lists the lines that may be a header or a footer, from the edge inwards.
func (p *printedPage) edge(bottom bool) []printedLine {
	var lines []printedLine
	for n := range min(mostRunning, len(p.lines)-1) {
		line := p.fromEdge(n, bottom)
		depth := line.baseline
		if bottom {
			depth = p.sheet.Size.Y - depth
		}
		if line.rows != nil || line.margin || 8*depth > p.sheet.Size.Y || taskHeading.MatchString(line.line().Text) {
			break
		}
		lines = append(lines, line)
	}
	return lines
}

// apartAfter tells whether more than a line's spacing follows so many lines.
func (p *printedPage) apartAfter(count int, bottom bool) bool {
	outer, inner := p.fromEdge(count-1, bottom), p.fromEdge(count, bottom)
	gap := max(inner.baseline-outer.baseline, outer.baseline-inner.baseline)
	return 10*gap > 15*inner.size || 10*outer.size < 9*inner.size
}

func (p *printedPage) cut(count int, bottom bool) {
	from := 0
	if bottom {
		from = len(p.lines) - count
	}
	for _, line := range p.lines[from : from+count] {
		p.running = append(p.running, line.line().Text)
	}
	p.lines = slices.Delete(p.lines, from, from+count)
}
