package paper

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

// Limits on a paper's data, as it is sent.
const (
	MaxFiles     = 60
	MaxDataBytes = 40 << 20
)

// withFiles are the tasks that have a data file in either year's list.
var withFiles = []int{3, 9, 10, 17, 18, 22, 23, 24, 26, 27}

// Data is a paper's data files, with its zips opened but not unpacked.
type Data struct{ entries []attachment.Entry }

// NewData checks the limits. Of two files with one name the later counts.
func NewData(files []task.File) (Data, error) {
	size := 0
	for _, file := range files {
		size += len(file.Data)
	}
	if len(files) > MaxFiles || size > MaxDataBytes {
		return Data{}, task.Refuse("paper.too-much-data", task.Args{"Files": MaxFiles, "Megabytes": MaxDataBytes >> 20})
	}
	entries, err := attachment.Entries(files)
	return Data{entries}, err
}

// TakesFile reports whether the task of a number has a data file.
func TakesFile(number int) bool { return slices.Contains(withFiles, number) }

// IsNamedAsData reports whether a file's name has the number of a task that takes a file.
func IsNamedAsData(name string) bool {
	return slices.ContainsFunc(attachment.TaskNumbers(name), TakesFile)
}

// numberOf is the task that a file is named for, or 0 if that is in doubt. A name may
// also have the variant's number or the year, which the other files then have too.
func (d Data) numberOf(entry attachment.Entry, wanted int) int {
	for _, part := range slices.Backward(strings.Split(entry.Path, "/")) {
		numbers := attachment.TaskNumbers(part)
		if len(numbers) > 1 {
			numbers = slices.DeleteFunc(numbers, func(n int) bool { return !TakesFile(n) })
		}
		if len(numbers) == 2 && numbers[0] != numbers[1] {
			numbers = slices.DeleteFunc(numbers, d.isInEveryName)
			if len(numbers) != 1 {
				return 0
			}
		}
		// «1.txt» in the folder of 27 is not for task 1.
		if len(numbers) > 0 && (numbers[0] == wanted || TakesFile(numbers[0])) {
			return numbers[0]
		}
	}
	return 0
}

func (d Data) isInEveryName(number int) bool {
	return !slices.ContainsFunc(d.entries, func(e attachment.Entry) bool {
		numbers := attachment.TaskNumbers(path.Base(e.Path))
		return len(numbers) > 0 && !slices.Contains(numbers, number)
	})
}

var variantInPath = regexp.MustCompile(`(?i)(?:^|\PL)(?:вариант|вар|variant|var|в|v)[ _.№-]*0*(\d+)|(?:^|\D)0*(\d+)[ _-]*вариант`)

// isForOther reports whether a path names a variant, and not the one that is printed as name.
func isForOther(filePath, name string) bool {
	found := variantInPath.FindStringSubmatch(filePath)
	digits := strings.TrimLeftFunc(name, func(r rune) bool { return r < '1' || r > '9' })
	if found == nil || digits == "" {
		return false
	}
	// «Вариант 2» is also the variant ИН2210302.
	number := found[1] + found[2]
	return digits != number && (len(digits) <= 3 || !strings.HasSuffix(digits, "0"+number))
}

// entriesFor lists the files that an item of a variant may be about.
func (d Data) entriesFor(item Item, variant string) []attachment.Entry {
	prefer := func(all []attachment.Entry, fits func(attachment.Entry) bool) []attachment.Entry {
		if kept := slices.DeleteFunc(slices.Clone(all), func(e attachment.Entry) bool { return !fits(e) }); len(kept) > 0 {
			return kept
		}
		return all
	}
	words := strings.FieldsFunc(item.Text, func(r rune) bool { return strings.ContainsRune(" \t\n«»\"(),;", r) })
	isMentioned := func(e attachment.Entry) bool {
		name := path.Base(e.Path)
		return path.Ext(name) != "" && (slices.Contains(words, name) || slices.Contains(words, name+"."))
	}
	entries := slices.DeleteFunc(slices.Clone(d.entries), func(e attachment.Entry) bool {
		return !isMentioned(e) && d.numberOf(e, item.Number()) != item.Number() || isForOther(e.Path, variant)
	})
	entries = prefer(entries, isMentioned)
	return prefer(entries, func(e attachment.Entry) bool { return len(variant) > 3 && strings.Contains(e.Path, variant) })
}
