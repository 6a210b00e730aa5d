package attachment

import (
	"archive/zip"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"egebot/solvers/task"
)

// IsBundle tells a zip of files from an office file, which is a zip too.
func IsBundle(file task.File) bool {
	if formatOf(file.Data) != formatZip {
		return false
	}
	zipped, err := openArchive(file.Data)
	return err == nil && !slices.ContainsFunc([]string{"[Content_Types].xml", "mimetype", "xl/workbook.xml", "word/document.xml"}, zipped.has)
}

// Unpack puts the files of each zip in its place. A name keeps its folders only
// if another file has the same.
func Unpack(files []task.File) ([]task.File, error) {
	return unpack(files, func(members []member) []member { return members })
}

// UnpackFor is Unpack for one exam task. Of a zip it takes the files that are
// named for the task, or all of them if none is named for any.
func UnpackFor(number int, files []task.File) ([]task.File, error) {
	choose := func(members []member) []member {
		for _, fits := range []func(member) bool{
			func(m member) bool { return TaskNumber(m.path) == number },
			func(m member) bool { return slices.Contains(TaskNumbers(m.path), number) }, // "2_18.xls", of variant 2
		} {
			if chosen := slices.DeleteFunc(slices.Clone(members), func(m member) bool { return !fits(m) }); len(chosen) > 0 {
				return chosen
			}
		}
		if len(members) > 1 && slices.ContainsFunc(members, func(m member) bool { return TaskNumber(path.Base(m.path)) != 0 }) {
			return nil
		}
		return members
	}
	files, err := unpack(files, choose)
	if err != nil || len(files) != 1 {
		return files, err
	}
	return unpack(files, choose) // a variant's zip may hold a zip for each task
}

var (
	numberInName = regexp.MustCompile(`\d+`)
	// notTaskInName is «вариант 3», "var_3", the "(3)" of a third download, or a date.
	notTaskInName = regexp.MustCompile(`(?i)(^|\PL)(вариант|вар|в|variant|var|v)[ _.№-]*\d+|^\d+[ _-]*вариант$|\(\d+\)|\d\d\.\d\d\.\d{2,4}`)
)

// TaskNumber is the exam task that a file is named for, or 0: 17 for
// "17_2024.txt", «Вариант 3 задание 17.txt» and «Задание 17/data.txt».
func TaskNumber(name string) int { return append(TaskNumbers(name), 0)[0] }

// TaskNumbers lists those in a file's name, and then those in its folders' names.
func TaskNumbers(name string) []int {
	const lastTask = 27
	var numbers []int
	for _, part := range slices.Backward(strings.Split(strings.TrimSuffix(name, path.Ext(name)), "/")) {
		for _, digits := range numberInName.FindAllString(notTaskInName.ReplaceAllString(part, " "), -1) {
			if number, err := strconv.Atoi(digits); err == nil && number >= 1 && number <= lastTask {
				numbers = append(numbers, number)
			}
		}
	}
	return numbers
}

// member is a file in a zip.
type member struct {
	path string
	file *zip.File
}

func unpack(files []task.File, choose func([]member) []member) ([]task.File, error) {
	var loose []task.File
	left := uint64(maxBundle)
	for _, file := range files {
		if !IsBundle(file) {
			loose = append(loose, file)
			continue
		}
		members, err := membersOf(file)
		if err != nil {
			return nil, err
		}
		members = choose(members)
		names := map[string]int{}
		for _, each := range members {
			names[path.Base(each.path)]++
		}
		for _, each := range members {
			// The zip package fails a file that is longer than it claims to be.
			if each.file.UncompressedSize64 > left {
				return nil, unpacksTooBig(maxBundle)
			}
			left -= each.file.UncompressedSize64
			data, err := each.read()
			if err != nil {
				return nil, damaged()
			}
			name := path.Base(each.path)
			if names[name] > 1 {
				name = each.path
			}
			loose = append(loose, task.File{Name: name, Data: data})
		}
	}
	return loose, nil
}

// membersOf lists a zip's files by name, less folders and what the system added.
func membersOf(file task.File) ([]member, error) {
	if err := checkSize(file); err != nil {
		return nil, err
	}
	zipped, err := openArchive(file.Data)
	if err != nil {
		return nil, err
	}
	var members []member
	for name, part := range zipped.parts {
		if !utf8.ValidString(name) {
			// Russian Windows names a zip's files in its DOS code page. Every byte has a meaning there.
			name, _ = charmap.CodePage866.NewDecoder().String(name)
		}
		name = strings.ReplaceAll(name, `\`, "/")
		base := path.Base(name)
		added := strings.HasPrefix(base, ".") || strings.HasPrefix(base, "~$") || base == "Thumbs.db" || base == "desktop.ini"
		if !added && !strings.HasSuffix(name, "/") {
			members = append(members, member{name, part})
		}
	}
	slices.SortFunc(members, func(a, b member) int { return strings.Compare(a.path, b.path) })
	return members, nil
}

func (m member) read() ([]byte, error) {
	reader, err := m.file.Open()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	data := make([]byte, m.file.UncompressedSize64)
	if _, err := io.ReadFull(reader, data); err != nil {
		return nil, err
	}
	// The checksum is tested at the end of the file.
	_, err = io.Copy(io.Discard, reader)
	return data, err
}
