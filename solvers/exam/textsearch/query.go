package textsearch

import (
	"slices"
	"strings"

	"egebot/solvers/russian"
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
	atStart  place = "first"
	atEnd    place = "last"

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
	// longer leaves the sought word itself out of those that begin or end with it.
	longer bool
	scope  scope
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
			if !q.longer || part != s {
				count += q.place.count(part, s)
			}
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
	case p == atStart && strings.HasPrefix(word, sought), p == atEnd && strings.HasSuffix(word, sought):
		return 1
	case p == atStart, p == atEnd:
		return 0
	case p == notFirst && word != "":
		word = string([]rune(word)[1:])
	}
	return strings.Count(word, sought)
}

// Particles follow a hyphen, and only «то» makes a new word of a pronoun: «кто-то», but «он-то».
const (
	particles = "то с ка де таки"
	pronouns  = "кто ког ком кем что чег чем чём как где куд отк поч зач чей чь скол отч кот"
)

// isLoose tells a hyphen that makes no compound, so that the words round it stay words under any reading.
// It stands before a particle, or for a dash: no compound has «не» or «бы» as a part.
func isLoose(word string) bool {
	parts := strings.Split(strings.ToLower(word), "-")
	if slices.ContainsFunc(parts, func(part string) bool { return russian.Among(part, "не бы же ли") }) {
		return true
	}
	return len(parts) == 2 && russian.Among(parts[1], particles) && parts[0] != parts[1] &&
		!russian.StartsWithAny(parts[0], pronouns) && !russian.Among(parts[0], "все всё опять так")
}

// hasCompounds reports whether the count depends on what a true compound is taken for.
func (q query) hasCompounds(hits []hit) bool {
	apart := q
	apart.hyphens = split
	return slices.ContainsFunc(hits, func(h hit) bool {
		return q.covers(h) && q.countIn(h.word) != apart.countIn(h.word) && !isLoose(h.word)
	})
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
	q.place, q.unit, q.longer = p, occurrences, false
	if !strings.Contains(strings.Join(q.sought, ""), "-") {
		q.hyphens = split
	}
	return q
}
