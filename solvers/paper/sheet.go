package paper

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/blueprint"
	"egebot/solvers/task"
)

// Entry is a student's answer to one task.
type Entry struct {
	Number int
	// Given is empty if the task was skipped.
	Given string
}

var (
	// markedNumber is «5)», «5.», «5:», «5 —» or «5=».
	markedNumber = regexp.MustCompile(`(?i)(?:^|[\s,;])(?:(?:задание|№) ?)?(\d{1,2})( ?[):=]|\.| ?[-–—] |[-–—])`)
	// leadingNumber opens a line, with only a space before the answer.
	leadingNumber = regexp.MustCompile(`(?im)^ *(?:(?:задание|№) ?)?(\d{1,2})([ \t]|$)`)
	skipped       = regexp.MustCompile(`(?i)^([-–—?_. ]*|нет|не (знаю|решила?)|пропуск)$`)
)

const (
	// maxSheet is far above the bytes of 27 answers.
	maxSheet = 16 << 10
	// maxOpening bounds the bytes of prose before the first answer.
	maxOpening = 120
)

// ReadSheet reads numbered answers, such as «1) 35, 2) wzyx». Lines such as
// «1 35» could be anything, and are read only if a sheet is expected.
func ReadSheet(text string, expected bool) ([]Entry, error) {
	if len(text) > maxSheet {
		return nil, nil
	}
	if opening := text[:min(len(text), 2*maxOpening)]; len(text) > len(opening) && !strings.ContainsFunc(opening, unicode.IsDigit) &&
		prose.MatchString(opening) {
		return nil, nil // a statement, which need not be searched
	}
	entries := entriesIn(text, markedNumber)
	if expected {
		if plain := entriesIn(text, leadingNumber); len(entries) == 0 || len(plain) > 2*len(entries) {
			entries = plain
		}
	}
	for i, entry := range entries {
		if prose.MatchString(entry.Given) {
			return nil, nil
		}
		if slices.ContainsFunc(entries[:i], func(e Entry) bool { return e.Number == entry.Number }) {
			return entries, task.Refuse("paper.answered-twice", task.Args{"Number": entry.Number})
		}
	}
	return entries, nil
}

func entriesIn(text string, label *regexp.Regexp) []Entry {
	var entries []Entry
	from, firstMark := 0, ""
	end := func(to int) {
		if given := strings.Trim(text[from:to], " \t\n,;."); len(entries) > 0 && !skipped.MatchString(given) {
			entries[len(entries)-1].Given = given
		}
	}
	for at := 0; ; {
		found := label.FindStringSubmatchIndex(text[at:])
		if found == nil {
			break
		}
		start, digits, mark := at+found[0], at+found[2], strings.TrimSpace(text[at+found[4]:at+found[5]])
		number, _ := strconv.Atoi(text[digits : at+found[3]])
		// A search from the middle of a line takes that place for a line's start.
		isGlued := start == at && at > 0 && digits == start && !unicode.IsSpace(rune(text[at-1]))
		opensLine := !strings.ContainsFunc(text[strings.LastIndex(text[:digits], "\n")+1:digits], unicode.IsDigit)
		at += found[1]
		if number < 1 || number > blueprint.TaskCount || isGlued {
			continue
		}
		if len(entries) == 0 {
			if !opensLine || prose.MatchString(text[:start]) && start > maxOpening {
				return nil
			}
			firstMark = mark
		} else {
			rises := number > entries[len(entries)-1].Number
			// Within a line, a full stop or a dash may be a part of the answer.
			inLine := mark == firstMark && mark != "" && (mark == ")" || rises && strings.TrimSpace(text[from:start]) != "")
			if !inLine && (!opensLine || mark == "" && !rises) {
				continue
			}
		}
		end(start)
		entries, from = append(entries, Entry{Number: number}), at
	}
	end(len(text))
	return entries
}

// Compare judges an answer by a printed key. Of two numbers, or of two rows of
// two, one right half or the halves swapped is a part mark.
func Compare(given, key string) task.Verdict {
	got, want := valuesOf(given), valuesOf(key)
	isWord := len(want) == 1 && strings.ContainsFunc(key, unicode.IsLetter)
	if slices.Equal(got, want) || isWord && strings.Join(got, "") == want[0] {
		return task.Verdict{Grade: task.Right}
	}
	verdict, half := task.Verdict{Grade: task.Wrong}, len(want)/2
	if len(got) == len(want) && (len(want) == 2 || len(want) == 4) {
		verdict.Partial = slices.Equal(got[:half], want[:half]) || slices.Equal(got[half:], want[half:]) ||
			slices.Equal(slices.Concat(got[half:], got[:half]), want)
	}
	return verdict
}

// alike has the letters that look the same in both alphabets, and the minus signs.
var alike = strings.NewReplacer("А", "A", "В", "B", "С", "C", "Е", "E", "Н", "H", "К", "K", "М", "M", "О", "O", "Р", "P", "Т", "T",
	"Х", "X", "У", "Y", "–", "-", "−", "-")

func valuesOf(answer string) []string {
	values := strings.FieldsFunc(alike.Replace(strings.ToUpper(answer)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-'
	})
	return slices.DeleteFunc(values, func(value string) bool { return value == "И" && len(values) > 2 })
}
