package paper

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/russian"
	"egebot/solvers/task"
)

var (
	trailingSpace = regexp.MustCompile(`(?m) +$`)
	// blanked is what cleaning leaves of a key inside a line, or of whole lines.
	blankedWords = regexp.MustCompile(`([.?!]) {4,}`)
	blankedLines = regexp.MustCompile(`\n{3,}`)
)

// CutKey takes the printed answers and any solution out of one statement. With
// none of those the statement stays as it is.
func CutKey(text string) (statement string, keys []string) {
	statement = text
	var table []string
	if lines := strings.Split(text, "\n"); len(lines) > 1 {
		if at := slices.IndexFunc(lines[1:], keyTitle.MatchString) + 1; at > 0 {
			statement, table = strings.TrimSpace(strings.Join(lines[:at], "\n")), tableKeys(lines[at:])
		}
	}
	cleaned := russian.Clean(statement)
	if len(cleaned.Keys) > 0 || cleaned.Solution >= 0 || cleaned.Attempt >= 0 {
		statement = blankedWords.ReplaceAllString(trailingSpace.ReplaceAllString(cleaned.Text, ""), "$1 ")
		statement = strings.TrimSpace(blankedLines.ReplaceAllString(statement, "\n\n"))
	}
	return statement, append(cleaned.Keys, table...)
}

// tableKeys gives the rows under a key's title, and lays a table that runs across as a list.
func tableKeys(lines []string) (rows []string) {
	for ; len(lines) > 0; lines = lines[1:] {
		cells := strings.Split(lines[0], "\t")
		var under []string
		if len(lines) > 1 {
			under = strings.Split(lines[1], "\t")
		}
		switch {
		case len(cells) > 2 && len(under) == len(cells) && taskNumber(cells[len(cells)-1]) == taskNumber(cells[len(cells)-2])+1:
			for i, cell := range cells {
				if number := taskNumber(cell); number > 0 {
					rows = append(rows, strconv.Itoa(number)+") "+under[i])
				}
			}
			lines = lines[1:]
		case strings.ContainsAny(lines[0], "0123456789") && !keyTitle.MatchString(lines[0]):
			rows = append(rows, lines[0])
		}
	}
	return rows
}

// MatchKeys gives each question, by its label or its place, its key. One that is not plainly its own is "".
func MatchKeys(keys, labels []string) []string {
	matched := make([]string, len(labels))
	// One question's «19 28» is an answer of two numbers.
	entries, err := ReadSheet(strings.Join(keys, "\n"), len(labels) > 1 || len(keys) > 1)
	for _, entry := range entries {
		if at := slices.Index(labels, strconv.Itoa(entry.Number)); at >= 0 && err == nil {
			matched[at] = tidyKey(entry.Given)
		}
	}
	isNumbered := slices.ContainsFunc(matched, func(key string) bool { return key != "" })
	switch {
	case isNumbered && (len(entries) >= len(keys) || len(keys) != len(labels)):
	case len(keys) == len(labels):
		for i, key := range keys {
			matched[i] = tidyKey(key)
		}
	case len(labels) == 1 && !slices.ContainsFunc(keys, markedNumber.MatchString):
		matched[0] = tidyKey(strings.Join(keys, " ")) // a table of an answer
	}
	return matched
}

// FilesOf gives an item's data files, whether or not it can be solved.
func (d Data) FilesOf(item Item, variant string) ([]task.File, error) {
	entries := d.entriesFor(item, variant)
	return attachment.Extract(entries[:min(len(entries), maxRivals)])
}
