package storage

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
)

// ErrLost is a database whose file has been deleted, moved or replaced while in
// use. SQLite would go on writing, to a file that nobody will open again.
var ErrLost = errors.New("the database's file was deleted, moved or replaced while in use")

// applicationIDAt is where SQLite's header holds PRAGMA application_id, and
// journalModeAt a byte that is walMode in a file in use but not in a backup.
const (
	applicationIDAt = 68
	journalModeAt   = 18
	walMode         = 2
)

// watch tells whether the files under a database's name are still the open ones.
// It is used under the writer's lock.
type watch struct {
	opened map[string]fs.FileInfo
	// file stays open until SQLite has closed it: closing it sooner would drop SQLite's locks.
	file *os.File
	// marks are this run's, and the one before it, which a busy checkpoint may have left.
	marks []uint32

	lost        error
	overwritten bool
}

// RealPath follows symbolic links, as SQLite does, so that every name of a
// database leads to the same files beside it.
func RealPath(path string) string {
	if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			return target
		}
	}
	return path
}

// Watch makes every commit fail with ErrLost once the file is lost. It is for
// whoever holds the Lock. It marks the file, to tell one that is copied over it.
func (db *DB) Watch(ctx context.Context) error {
	mark := rand.Uint32N(1 << 31)
	if err := db.Commit(ctx, exec(fmt.Sprint("PRAGMA application_id = ", mark))); err != nil {
		return err
	}
	_ = db.Checkpoint(ctx)
	w := &watch{opened: map[string]fs.FileInfo{}}
	var err error
	for _, name := range []string{db.path, RealPath(db.path) + "-wal"} {
		if w.opened[name], err = os.Stat(name); err != nil {
			return err
		}
	}
	if w.file, err = os.Open(db.path); err != nil {
		return err
	}
	before, _ := w.readMark()
	w.marks = []uint32{mark, before}
	db.writer.mu.Lock()
	defer db.writer.mu.Unlock()
	db.watch = w
	return nil
}

func (w *watch) readMark() (mark uint32, inUse bool) {
	var header [applicationIDAt + 4]byte
	_, _ = w.file.ReadAt(header[:], 0) // a file that was cut short reads as zeros
	return binary.BigEndian.Uint32(header[applicationIDAt:]), header[journalModeAt] == walMode
}

// Intact returns ErrLost, with what to do, from the moment that a watched file is lost.
func (db *DB) Intact() error {
	db.writer.mu.Lock()
	defer db.writer.mu.Unlock()
	w := db.watch
	if w == nil {
		return nil
	}
	if w.lost != nil {
		return w.lost
	}
	if mark, inUse := w.readMark(); !inUse || !slices.Contains(w.marks, mark) {
		// Our log must never be played into the new contents, by us or by the next run.
		w.overwritten = true
		_, _ = os.Remove(RealPath(db.path)+"-wal"), os.Remove(RealPath(db.path)+"-shm")
		w.lost = fmt.Errorf("%w: %s was written over. Stop the bot, and run egebot restore with your last backup", ErrLost, db.path)
		return w.lost
	}
	for name, opened := range w.opened {
		if now, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(opened, now) {
			w.lost = fmt.Errorf("%w: %s. %s", ErrLost, name, db.rescue())
			break
		}
	}
	return w.lost
}

// rescue copies what the open connection still holds, and says what to do next.
func (db *DB) rescue() (advice string) {
	ctx, conn := context.Background(), db.writer.conn
	// An empty log cannot be played into whatever has taken the file's name.
	_, _ = conn.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
	name, err := filepath.Abs(copyName(db.path, "loss"))
	if err == nil {
		err = createPrivate(name)
	}
	if err == nil {
		if _, err = conn.ExecContext(ctx, "VACUUM INTO ?", name); err != nil {
			_ = os.Remove(name)
		}
	}
	if err != nil {
		return fmt.Sprintf("Its data could not be saved (%v). Stop the bot, and run egebot restore with your last backup", err)
	}
	return "Its data is saved. Stop the bot, and run: egebot restore " + name
}

// TryWriting fails if this user may not write a database, or a file that goes
// with it. It must not be called by a process that has the database open.
func TryWriting(path string) error {
	for _, suffix := range []string{"", "-wal", "-shm", "-lock"} {
		file, err := os.OpenFile(RealPath(path)+suffix, os.O_RDWR, 0)
		if err == nil {
			err = file.Close()
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
