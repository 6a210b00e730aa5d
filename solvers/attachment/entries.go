package attachment

import (
	"path"
	"slices"

	"egebot/solvers/task"
)

// Entry is a file that is loose, or in a zip and not yet unpacked.
type Entry struct {
	// Path starts with the zip's own name.
	Path   string
	loose  []byte
	member *member
}

// Entries lists files, with the contents of each zip in its place. Of two with one path the later counts.
func Entries(files []task.File) ([]Entry, error) {
	var entries []Entry
	for _, file := range files {
		entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.Path == file.Name })
		if !IsBundle(file) {
			entries = append(entries, Entry{Path: file.Name, loose: file.Data})
			continue
		}
		members, err := membersOf(file)
		if err != nil {
			return nil, err
		}
		for _, each := range members {
			entries = append(entries, Entry{Path: file.Name + "/" + each.path, member: &each})
		}
	}
	return entries, nil
}

// Extract gives each entry's file, named without its folders.
func Extract(entries []Entry) ([]task.File, error) {
	files := make([]task.File, len(entries))
	left := uint64(maxBundle)
	for i, entry := range entries {
		files[i] = task.File{Name: path.Base(entry.Path), Data: entry.loose}
		if entry.member == nil {
			continue
		}
		if entry.member.file.UncompressedSize64 > left {
			return nil, unpacksTooBig(maxBundle)
		}
		left -= entry.member.file.UncompressedSize64
		var err error
		if files[i].Data, err = entry.member.read(); err != nil {
			return nil, damaged()
		}
	}
	return files, nil
}
