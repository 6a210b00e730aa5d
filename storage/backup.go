package storage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// readOnly neither creates nor changes a file.
	readOnly = commonPragmas + "&mode=ro"
	// An automatic copy is named as in "egebot.db.before-upgrade-20270131-093000.000".
	copyMark  = ".before-"
	copyStamp = "20060102-150405.000"
)

// askFile reads one value from a database that is not otherwise opened.
func askFile[T any](ctx context.Context, path, query string) (value T, err error) {
	pool, err := connect(path, readOnly, 1)
	if err != nil {
		return value, err
	}
	defer pool.Close()
	if err := pool.QueryRowContext(ctx, query).Scan(&value); err != nil {
		return value, fmt.Errorf("%s: %w", path, err)
	}
	return value, nil
}

// Verify reads a whole database without changing it, and fails if it is damaged,
// not egebot's, or from a newer version.
func Verify(ctx context.Context, path string) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	format, err := formatOf(ctx, path)
	if err != nil {
		return err
	}
	if format == 0 {
		return fmt.Errorf("%s is not an egebot database", path)
	}
	verdict, err := askFile[string](ctx, path, "PRAGMA integrity_check(1)")
	if err == nil && verdict != "ok" {
		return fmt.Errorf("%s is damaged: %s", path, verdict)
	}
	return err
}

// Backup writes a consistent copy of a database, which may be in use, to a new
// file. The copy gets its name only when it is whole and on the disk.
func Backup(ctx context.Context, path, target string) error {
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("there is no database to copy; name the bot's with --config or EGEBOT_DB (%w)", err)
	}
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s already exists", target)
	}
	partial, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".partial-")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	pool, err := connect(path, readOnly, 1)
	if err != nil {
		return errors.Join(err, partial.Close())
	}
	// An absolute name cannot be taken for a URI.
	name, err := filepath.Abs(partial.Name())
	if err == nil {
		_, err = pool.ExecContext(ctx, "VACUUM INTO ?", name)
	}
	if err := errors.Join(err, pool.Close(), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), target)
}

// Restore puts a backup in a database's place. What was there is kept as an
// automatic copy, whose name it returns, if there was anything.
func Restore(ctx context.Context, path, backup string) (kept string, err error) {
	if err := Verify(ctx, backup); err != nil {
		return "", err
	}
	lock, err := Lock(ctx, path)
	if err != nil {
		return "", err
	}
	defer lock.Close()
	path = RealPath(path)
	fresh := copyName(path, "use")
	if err := Backup(ctx, backup, fresh); err != nil {
		return "", err
	}
	// The old file may be too damaged to copy, so it is moved, and its log with it.
	aside := copyName(path, "restore")
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Rename(path+suffix, aside+suffix); err == nil {
			kept = aside
		} else if !errors.Is(err, fs.ErrNotExist) {
			return kept, err
		}
	}
	return kept, os.Rename(fresh, path)
}

func copyName(path, event string) string {
	return path + copyMark + event + "-" + time.Now().UTC().Format(copyStamp)
}

// RemoveCopies deletes the automatic copies that were made before a time.
func (db *DB) RemoveCopies(before time.Time) error {
	// Those made before an upgrade are beside a link, and those of a restore beside its target.
	return errors.Join(removeCopies(RealPath(db.path), before), removeCopies(db.path, before))
}

func removeCopies(path string, before time.Time) error {
	folder := filepath.Dir(path)
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		rest, ours := strings.CutPrefix(entry.Name(), filepath.Base(path)+copyMark)
		_, stamp, _ := strings.Cut(rest, "-")
		made, fault := time.Parse(copyStamp, stamp[:min(len(stamp), len(copyStamp))])
		if ours && fault == nil && made.Before(before) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}

// Lock keeps a second server, or a restore, away from a database until it is
// closed or the process ends. It borrows SQLite's locking, which works on every system.
func Lock(ctx context.Context, path string) (io.Closer, error) {
	name := RealPath(path) + "-lock"
	if err := createPrivate(name); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	pool, err := connect(name, "_busy_timeout=1000&_journal_mode=OFF", 1)
	if err != nil {
		return nil, err
	}
	if _, err := pool.ExecContext(ctx, "BEGIN EXCLUSIVE"); err != nil {
		return nil, errors.Join(fmt.Errorf("%s is in use by another egebot; stop that one first (%w)", path, err), pool.Close())
	}
	return pool, nil
}
