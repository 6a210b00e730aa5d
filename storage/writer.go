package storage

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"sync"
)

// writer is the one connection that writes. It keeps its statements prepared,
// which the driver's own cache will not do while foreign keys are on.
type writer struct {
	mu       sync.Mutex
	pool     *sql.DB
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
}

func openWriter(ctx context.Context, path string) (*writer, error) {
	pool, err := connect(path, writerPragmas, 1)
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &writer{pool: pool, conn: conn, prepared: map[string]*sql.Stmt{}}, nil
}

func (w *writer) close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	// While a statement is open, so is the file, and its log is not folded into it.
	var err error
	for _, statement := range w.prepared {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, w.conn.Close(), w.pool.Close())
}

func (w *writer) transact(changes []Change) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, err := w.Exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_, _ = w.Exec("ROLLBACK") // after some errors SQLite has done so itself
		}
	}()
	tx := &Tx{w}
	for _, change := range changes {
		if err := change(tx); err != nil {
			return err
		}
	}
	_, err := w.Exec("COMMIT")
	committed = err == nil
	return err
}

// Exec is for a Change to call.
func (w *writer) Exec(query string, args ...any) (sql.Result, error) {
	ctx := context.Background()
	statement := w.prepared[query]
	if statement == nil {
		// Only the first statement of a script would be prepared.
		if strings.Contains(query, ";") {
			return w.conn.ExecContext(ctx, query, args...)
		}
		var err error
		if statement, err = w.conn.PrepareContext(ctx, query); err != nil {
			return nil, err
		}
		w.prepared[query] = statement
	}
	return statement.Exec(args...)
}

// QueryRow is for a Change to call.
func (w *writer) QueryRow(query string, args ...any) *sql.Row {
	return w.conn.QueryRowContext(context.Background(), query, args...)
}

func (w *writer) checkpoint(ctx context.Context) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	var busy bool
	var frames, moved int
	err := w.conn.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &frames, &moved)
	if err == nil && busy {
		return errors.New("a long read, such as a backup, holds the write-ahead log")
	}
	return err
}
