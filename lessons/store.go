// Package lessons is the store of everything that the bot says. It turns a
// solver's notes into Russian, from embedded files that a folder can override.
// docs/lessons.md describes the files.
package lessons

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
	"text/template"

	"egebot/solvers/task"
)

//go:embed text
var embedded embed.FS

const fileSuffix = ".txt"

// Store renders notes. It never changes once loaded, and is safe for concurrent use.
type Store struct {
	// files gives each file's sections. They are parsed on first use, as a command that solves one task needs few.
	files     map[string]func() []*section
	functions template.FuncMap
	formal    func() *Store
}

// Builtin returns the embedded texts. A faulty one fails when it is rendered.
func Builtin() *Store { return builtin() }

var builtin = sync.OnceValue(parseEmbedded)

func parseEmbedded() *Store {
	s := &Store{files: map[string]func() []*section{}}
	s.functions, s.formal = s.ownFunctions(), sync.OnceValue(s.newFormal)
	for _, file := range Files() {
		s.files[file] = s.onFirstUse(file)
	}
	return s
}

func (s *Store) onFirstUse(file string) func() []*section {
	return sync.OnceValue(func() []*section {
		source, _ := embedded.ReadFile("text/" + file + fileSuffix) // it has been listed
		return s.parseFile(embeddedPath(file), string(source))
	})
}

// embeddedPath is where a file lies in the source tree, for messages.
func embeddedPath(file string) string { return path.Join("lessons", "text", file+fileSuffix) }

func (s *Store) sections(file string) []*section {
	if parsed := s.files[file]; parsed != nil {
		return parsed()
	}
	return nil
}

// Render puts a note into words.
func (s *Store) Render(note task.Note) (Markup, error) {
	found := s.section(note.Key)
	if found == nil {
		return "", fmt.Errorf("no lesson text %q", note.Key)
	}
	return found.render(note.Args)
}

// Plain puts a note into words with no markup.
func (s *Store) Plain(note task.Note) (string, error) {
	markup, err := s.Render(note)
	return markup.Plain(), err
}

// Has reports whether a key has a text.
func (s *Store) Has(key string) bool { return s.section(key) != nil }

// Keys lists, in order, the keys of a file whose sections start with a prefix.
func (s *Store) Keys(file, prefix string) []string {
	var keys []string
	for _, each := range s.sections(file) {
		if strings.HasPrefix(each.name, prefix) {
			keys = append(keys, file+"."+each.name)
		}
	}
	return keys
}

// Files lists the embedded lesson files, by the names that keys use.
func Files() []string {
	var names []string
	// Walking an embedded tree cannot fail.
	_ = fs.WalkDir(embedded, "text", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			names = append(names, strings.TrimSuffix(strings.TrimPrefix(name, "text/"), fileSuffix))
		}
		return nil
	})
	return names
}

func (s *Store) section(key string) *section {
	file, name, _ := strings.Cut(key, ".")
	for _, each := range s.sections(file) {
		if each.name == name {
			return each
		}
	}
	return nil
}
