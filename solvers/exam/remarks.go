package exam

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"egebot/solvers/task"
)

var fileName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)[\pL\d][\pL\d_-]*\.(txt|xlsx?|ods|csv|docx?|odt)\b`)
})

// Remarked ends a problem's restatement with what was taken on trust.
func Remarked(problem Problem, remarks []task.Note) Problem { return remarked{problem, remarks} }

type remarked struct {
	Problem
	remarks []task.Note
}

func (r remarked) Restate() []task.Note { return append(r.Problem.Restate(), r.remarks...) }

// OtherFile remarks on a data file whose name is not the one in the statement.
// That is no ground to refuse: files get renamed, and statements name wrong ones.
func OtherFile(statement, used string) []task.Note {
	named := fileName().FindAllString(statement, -1)
	if len(named) == 0 || used == "" || slices.ContainsFunc(named, func(name string) bool { return title(name) == title(used) }) {
		return nil
	}
	return []task.Note{task.Say("exam/read.other-file", task.Args{"Named": Quote(named[0]), "Used": Quote(used)})}
}

// title is a file's name with no format, and no "(1)" of a second download.
func title(name string) string {
	name, _, _ = strings.Cut(strings.TrimSuffix(name, path.Ext(name)), "(")
	return strings.ToLower(strings.TrimSpace(name))
}

// ProgramName makes a file's name safe to stand in a program's quotes.
func ProgramName(name, fallback string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" .-_()", r) {
			return r
		}
		return '_'
	}, name[strings.LastIndexAny(name, `/\`)+1:])
	const longest = 80
	if strings.Trim(name, "._ ") == "" || len(name) > longest {
		return fallback
	}
	return name
}
