package textsearch

import (
	"slices"
	"strings"
)

// The settings of a search are named as their lesson texts are. An empty one was not stated.
type (
	place      string
	unit       string
	letterCase string
	hyphens    string
	footnotes  string
)

const (
	alone    place = "alone"
	inside   place = "inside"
	anywhere place = "anywhere"
	notFirst place = "not-first"

	occurrences unit = "occurrences"
	// holders counts a word once, however often it holds the letters.
	holders unit = "holders"

	exact   letterCase = "exact"
	ignored letterCase = "ignored"
	// small and capital are only ever stated: a query spells its strings so, and is exact.
	small   letterCase = "small"
	capital letterCase = "capital"

	// split takes «кто-то» for two words, as an editor's search does.
	split  hyphens = "split"
	joined hyphens = "joined"

	included footnotes = "included"
	excluded footnotes = "excluded"
)

type query struct {
	sought     []string
	place      place
	unit       unit
	letterCase letterCase
	hyphens    hyphens
	footnotes  bool
	scope      scope
}

// settled lists every way to fill in what the statement leaves open.
func (q query) settled() []query {
	var all []query
	for _, letterCase := range orEither(q.letterCase, exact, ignored) {
		for _, hyphens := range orEither(q.hyphens, split, joined) {
			for _, unit := range orEither(q.unit, occurrences, holders) {
				reading := q
				reading.letterCase, reading.hyphens, reading.unit = letterCase, hyphens, unit
				all = append(all, reading)
			}
		}
	}
	return all
}

func orEither[T ~string](stated, usual, other T) []T {
	if stated != "" {
		return []T{stated}
	}
	return []T{usual, other}
}

// countIn counts the matches in a word, which may have hyphens.
func (q query) countIn(word string) int {
	sought := q.spellings()
	if q.letterCase == ignored {
		word = strings.ToLower(word)
	}
	parts := []string{word}
	if q.hyphens == split {
		parts = strings.Split(word, "-")
	}
	total := 0
	for _, part := range parts {
		count := 0
		for _, s := range sought {
			count += q.place.count(part, s)
		}
		if q.unit == holders {
			count = min(count, 1)
		}
		total += count
	}
	return total
}

// spellings are the strings to compare with.
func (q query) spellings() []string {
	if q.letterCase == ignored {
		return lowered(q.sought)
	}
	return slices.Compact(slices.Sorted(slices.Values(q.sought)))
}

func (p place) count(word, sought string) int {
	switch {
	case p == alone && word != sought, p == inside && word == sought:
		return 0
	case p == notFirst && word != "":
		word = string([]rune(word)[1:])
	}
	return strings.Count(word, sought)
}

// count sums the matches in the chosen sections.
func (q query) count(hits []hit) int {
	total := 0
	for _, h := range hits {
		if q.covers(h) {
			total += q.countIn(h.word)
		}
	}
	return total
}

func (q query) covers(h hit) bool { return q.scope.has(h.address) && (q.footnotes || !h.inFootnote) }

// inEditor is the search as an editor runs it, with or without «Только слово целиком».
func (q query) inEditor(p place) query {
	q.place, q.unit = p, occurrences
	if !strings.Contains(strings.Join(q.sought, ""), "-") {
		q.hyphens = split
	}
	return q
}
