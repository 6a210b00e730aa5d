package lessons

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"egebot/solvers/task"
)

// sourceLiterals lists the string literals of the project's code, tests aside.
func sourceLiterals(t *testing.T) []string {
	t.Helper()
	var literals []string
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		var tokens scanner.Scanner
		tokens.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, text := tokens.Scan(); kind != token.EOF; _, kind, text = tokens.Scan() {
			if literal, err := strconv.Unquote(text); kind == token.STRING && err == nil {
				literals = append(literals, literal)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return literals
}

// A literal may be a whole key, or the start of one that the code completes.
func TestCodeAndFilesHaveTheSameKeys(t *testing.T) {
	store, files := Builtin(), Files()
	var keys, named []string
	for _, file := range files {
		keys = append(keys, store.Keys(file, "")...)
	}
	for _, literal := range sourceLiterals(t) {
		file, section, dotted := strings.Cut(literal, ".")
		if !dotted || !slices.Contains(files, file) || slices.Contains([]string{"txt", "html", "xlsx"}, section) {
			continue
		}
		named = append(named, literal)
		if !slices.ContainsFunc(keys, func(key string) bool { return names(literal, key) }) {
			t.Errorf("the code names %q, which has no text", literal)
		}
	}
	for _, key := range keys {
		if !strings.HasPrefix(key, topicsFolder) && !slices.ContainsFunc(named, func(literal string) bool { return names(literal, key) }) {
			t.Errorf("nothing uses the text %q", key)
		}
	}
}

func names(literal, key string) bool {
	isStart := strings.HasSuffix(literal, ".") || strings.HasSuffix(literal, "-")
	return literal == key || isStart && strings.HasPrefix(key, literal)
}

// The solvers' own tests render their notes with real arguments.
func TestEveryKeyRendersWithinAMessage(t *testing.T) {
	store, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range Files() {
		for _, key := range store.Keys(file, "") {
			args := task.Args{}
			for _, name := range store.section(key).arguments() {
				args[name] = 1
			}
			text, err := store.Plain(task.Say(key, args))
			if length := utf8.RuneCountInString(text); err != nil || length > 4096 {
				t.Errorf("%s: %d characters, %v", key, length, err)
			}
		}
	}
}

func TestEveryTopicHasALessonAndALadder(t *testing.T) {
	ids := []string{"olymp-a", "olymp-b", "olymp-c", "olymp-d", "olymp-e", "olymp-f"}
	for number := 1; number <= 27; number++ {
		ids = append(ids, strconv.Itoa(number))
	}
	store := Builtin()
	for _, id := range ids {
		if topic, _ := store.Topic(id); len(topic.Lesson) < 2 || len(topic.Hints) < 3 {
			t.Errorf("topic %s has %d steps and %d hints", id, len(topic.Lesson), len(topic.Hints))
		}
	}
}
