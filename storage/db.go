// Package storage keeps everything in one SQLite file. Reads are methods of
// DB; writes are Changes, which a caller collects and commits together.
package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"slices"
	"time"

	"github.com/mattn/go-sqlite3"
)

// The pragmas are in the DSN so that they reach every connection of a pool.
const (
	commonPragmas = "_busy_timeout=5000&_foreign_keys=on"
	writerPragmas = commonPragmas + "&_journal_mode=WAL&_synchronous=FULL&_secure_delete=on"
	readerPragmas = commonPragmas + "&_query_only=on&_stmt_cache_size=64"
	readers       = 4
	ownerOnly     = 0o600
)

// ErrStale is returned by a Change whose premise, read before the transaction,
// no longer holds. The message is then handled again.
var ErrStale = errors.New("the data changed while the message was being handled")

// IsUnavailable tells a fault of the disk or of another program, which may pass,
// from a fault in what was being written.
func IsUnavailable(err error) bool {
	fault, ok := errors.AsType[sqlite3.Error](err)
	return errors.Is(err, ErrLost) || ok && slices.Contains([]sqlite3.ErrNo{
		sqlite3.ErrFull, sqlite3.ErrIoErr, sqlite3.ErrBusy, sqlite3.ErrLocked, sqlite3.ErrNomem,
		sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrCorrupt, sqlite3.ErrNotADB,
	}, fault.Code)
}

// DB has one connection that writes and a pool that reads.
type DB struct {
	path   string
	writer *writer
	reader *sql.DB
	watch  *watch
}

// Open creates or upgrades the file. One from a newer version is refused untouched.
func Open(ctx context.Context, path string) (*DB, error) {
	// SQLite gives its WAL files the mode of this one.
	if err := createPrivate(path); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	format, err := formatOf(ctx, path)
	if err != nil {
		return nil, err
	}
	// Only the owner can do this; for anyone else the owner has chosen the mode.
	_ = os.Chmod(path, ownerOnly)
	db := &DB{path: path}
	if db.reader, err = connect(path, readerPragmas, readers); err != nil {
		return nil, err
	}
	if db.writer, err = openWriter(ctx, path); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.reader.Close())
	}
	if err := db.migrate(ctx, format); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return db, nil
}

// createPrivate makes an empty file, and fails if there is one.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, ownerOnly)
	if err != nil {
		return err
	}
	return file.Close()
}

func connect(path, pragmas string, connections int) (*sql.DB, error) {
	pool, err := sql.Open("sqlite3", "file:"+(&url.URL{Path: path}).EscapedPath()+"?"+pragmas)
	if err == nil {
		pool.SetMaxOpenConns(connections)
		pool.SetMaxIdleConns(connections)
	}
	return pool, err
}

// Close closes the file.
func (db *DB) Close() error {
	if db.watch == nil {
		return errors.Join(db.reader.Close(), db.writer.close())
	}
	if lost := db.Intact(); db.watch.overwritten {
		return lost // closing would write our log into the other file
	}
	return errors.Join(db.reader.Close(), db.writer.close(), db.watch.file.Close())
}

// Change is a write that waits for its transaction. It does nothing slow, and
// may be run again if that transaction is rolled back.
type Change func(*Tx) error

// Tx is a transaction in progress.
type Tx struct{ tx *writer }

// Commit applies all of the changes or none.
func (db *DB) Commit(ctx context.Context, changes ...Change) error {
	if err := errors.Join(ctx.Err(), db.Intact()); err != nil {
		return err
	}
	return db.writer.transact(changes)
}

// Checkpoint empties the write-ahead log, where deleted rows would linger.
func (db *DB) Checkpoint(ctx context.Context) error {
	if err := db.Intact(); err != nil {
		return err
	}
	return db.writer.checkpoint(ctx)
}

// exec is a Change of one statement.
func exec(query string, args ...any) Change {
	return func(tx *Tx) error {
		_, err := tx.tx.Exec(query, args...)
		return err
	}
}

// execOrStale is exec for a statement that must touch a row.
func execOrStale(query string, args ...any) Change {
	return func(tx *Tx) error {
		result, err := tx.tx.Exec(query, args...)
		if err != nil {
			return err
		}
		if touched, err := result.RowsAffected(); err != nil || touched > 0 {
			return err
		}
		return ErrStale
	}
}

// list runs a query, and scans each row into the fields that columns points to.
func list[T any](ctx context.Context, db *DB, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.reader.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var item T
		if err := rows.Scan(columns(&item)...); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// few is list for a quick query. Watching for a cancellation takes a goroutine, which would cost more.
func few[T any](ctx context.Context, db *DB, columns func(*T) []any, query string, args ...any) ([]T, error) {
	return list(context.WithoutCancel(ctx), db, columns, query, args...)
}

// one is list for a query with at most one row.
func one[T any](ctx context.Context, db *DB, columns func(*T) []any, query string, args ...any) (item T, found bool, err error) {
	all, err := few(ctx, db, columns, query, args...)
	if len(all) == 0 {
		return item, false, err
	}
	return all[0], true, err
}

// Times are stored as Unix milliseconds, and the zero time as 0.
func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// timeColumn scans what millis wrote.
type timeColumn struct{ into *time.Time }

func (c timeColumn) Scan(value any) error {
	*c.into = time.Time{}
	if stored, _ := value.(int64); stored != 0 {
		*c.into = time.UnixMilli(stored)
	}
	return nil
}
