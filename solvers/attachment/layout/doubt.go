package layout

import (
	"regexp"
	"strings"
)

// Doubt marks a place that recognition is not sure of: ⟦>¦≥⟧ has its readings,
// the likeliest first, and ⟦27?⟧ has only a guess.
func Doubt(readings ...string) string {
	if len(readings) == 1 {
		return "⟦" + readings[0] + "?⟧"
	}
	return "⟦" + strings.Join(readings, "¦") + "⟧"
}

// HasDoubt reports whether a text has such a mark.
func HasDoubt(text string) bool { return strings.Contains(text, "⟦") && doubt.MatchString(text) }

var doubt = regexp.MustCompile(`⟦([^⟦⟧]*(?:\?|¦[^⟦⟧]*))⟧`)

// Doubted is a marked place of a text, in bytes.
type Doubted struct {
	Start, End int
	// Readings is empty where there is not even a guess.
	Readings []string
}

// Doubts lists a text's marks.
func Doubts(text string) []Doubted {
	var all []Doubted
	for _, at := range doubt.FindAllStringSubmatchIndex(text, -1) {
		inside := text[at[2]:at[3]]
		if !strings.Contains(inside, "¦") {
			inside = strings.TrimSuffix(inside, "?")
		}
		readings := strings.FieldsFunc(inside, func(r rune) bool { return r == '¦' })
		all = append(all, Doubted{Start: at[0], End: at[1], Readings: readings})
	}
	return all
}
