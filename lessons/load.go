package lessons

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template/parse"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"egebot/solvers/task"
)

// Load returns the embedded texts with the overrides from a folder, if one is
// named. It checks them all, and reports every fault with its file and line.
func Load(folder string) (*Store, error) {
	store := parseEmbedded()
	var faults []error
	if folder != "" {
		faults = append(faults, store.overrideFrom(folder))
	}
	for _, file := range Files() {
		sections := store.sections(file)
		for i, each := range sections {
			if slices.ContainsFunc(sections[:i], func(earlier *section) bool { return earlier.name == each.name }) {
				faults = append(faults, each.faultf("the name is used twice"))
			}
			faults = append(faults, each.rehearse())
		}
		// All the files parsed take over 10 MB, and a running bot needs few of them at first.
		if !slices.ContainsFunc(sections, func(c *section) bool { return c.file != embeddedPath(file) }) {
			store.files[file] = store.onFirstUse(file)
		}
	}
	return store, errors.Join(faults...)
}

func (s *Store) overrideFrom(folder string) error {
	var faults []error
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(name), fileSuffix) {
			faults = append(faults, s.overrideFile(strings.ToLower(name[:len(name)-len(fileSuffix)]), filepath.Join(folder, name)))
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("the lessons folder %s: %w", folder, err)
	}
	return errors.Join(faults...)
}

// overrideFile replaces sections one by one, so that a later version can add
// texts to a file that a school has overridden.
func (s *Store) overrideFile(file, path string) error {
	sections := s.sections(file)
	if sections == nil {
		return fmt.Errorf("%s:1: there is no lesson file %q to override: it is misnamed or outdated. "+
			"Move its sections to a file that is in this version's lessons/text, or delete it", path, file+fileSuffix)
	}
	source, err := readText(path)
	if err != nil {
		return err
	}
	overrides := s.parseFile(path, source)
	if len(overrides) == 0 {
		return fmt.Errorf("%s:1: no section; each starts with a line such as %q", path, headerPrefix+sections[0].name)
	}
	var faults []error
	for _, override := range overrides {
		at := slices.IndexFunc(sections, func(c *section) bool { return c.name == override.name })
		switch {
		case at >= 0 && sections[at].file == path:
			faults = append(faults, override.faultf("the name is used twice"))
		case at >= 0:
			faults = append(faults, override.checkArguments(sections[at].arguments()))
			sections[at] = override
		case mayBeAdded(file, override.name):
			faults = append(faults, override.checkArguments(nil))
			sections = append(sections, override)
		default:
			faults = append(faults, override.faultf("the built-in file has no such section: it is misspelt or outdated. "+
				"Delete it, or give it the name of a section in this version's lessons/text/%s", file+fileSuffix))
		}
	}
	s.files[file] = func() []*section { return sections }
	return errors.Join(faults...)
}

func readText(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if at := strings.IndexRune(text, utf8.RuneError); at >= 0 {
		return "", fmt.Errorf("%s:%d: unreadable text; save the file as UTF-8", path, 1+strings.Count(text[:at], "\n"))
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), err
}

// checkArguments finds an argument that the code does not supply.
func (c *section) checkArguments(known []string) error {
	for _, name := range c.arguments() {
		if !slices.Contains(known, name) {
			return c.faultf("unknown argument .%s: it is misspelt or outdated. "+
				"Delete the section, or rewrite it with the arguments that it has in this version: %v", name, known)
		}
	}
	return nil
}

// arguments lists the names that a section uses; none if it does not parse.
func (c *section) arguments() []string {
	if c.fault != nil {
		return nil
	}
	var names []string
	walk(c.template.Root, func(node parse.Node) {
		switch node := node.(type) {
		case *parse.FieldNode:
			names = append(names, node.Ident[0])
		case *parse.VariableNode:
			if len(node.Ident) > 1 {
				names = append(names, node.Ident[1])
			}
		}
	})
	slices.Sort(names)
	return slices.Compact(names)
}

// rehearse renders a section with a number for every argument: one that takes
// each "if", and one that takes each "else".
func (c *section) rehearse() error {
	if strings.TrimSpace(c.source) == "" {
		return c.faultf("it has no text")
	}
	names := c.arguments()
	for _, standIn := range []int{2, 0} {
		args := task.Args{}
		for _, name := range names {
			args[name] = standIn
		}
		markup, err := c.render(args)
		if err != nil {
			return err
		}
		if err := markup.CheckNesting(); err != nil {
			return c.faultf("%v", err)
		}
	}
	return nil
}
