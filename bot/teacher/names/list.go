package names

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// numbering also parts a list that has lost its line breaks.
	numbering = regexp.MustCompile(`(?:^|\s)\d{1,3}[.)]\s*(\pL)`)
	headings  = strings.Fields("фио фамилия имя список класс класса ученик ученики учеников учащиеся учащихся")
)

// Split reads a pasted list. It drops numbering, headings, and columns of dates or addresses.
func Split(text string) (listed []string) {
	lines := strings.FieldsFunc(numbering.ReplaceAllString(text, "\n$1"), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range lines {
		parts := strings.FieldsFunc(line, func(r rune) bool { return r == ',' || r == ';' })
		// «Иванов, Иван» among other lines is one person.
		if len(lines) > 1 && slices.ContainsFunc(parts, func(part string) bool { return len(words(part)) == 1 }) {
			parts = []string{strings.Join(parts, " ")}
		}
		for _, part := range parts {
			if name := tidy(part); name != "" && !isHeading(part) {
				listed = append(listed, name)
			}
		}
	}
	return listed
}

func isHeading(line string) bool {
	all := words(line)
	return strings.Join(all, "") == "фио" || slices.ContainsFunc(all, func(word string) bool { return slices.Contains(headings, word) })
}

func tidy(line string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(line), func(field string) bool {
		return !strings.ContainsFunc(field, unicode.IsLetter) || strings.ContainsAny(field, "0123456789@")
	}), " ")
}
