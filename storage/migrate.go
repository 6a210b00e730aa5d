package storage

import (
	"context"
	"embed"
	"fmt"
)

// A migration's number is its place in this folder. A released one never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

func (db *DB) migrate(ctx context.Context) error {
	steps, err := migrations.ReadDir("migrations")
	if err != nil {
		return err
	}
	// Asked of a reader, since connecting the writer may already change the file.
	var version int
	if err := db.reader.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if version > len(steps) {
		return fmt.Errorf("the database has format %d, and this egebot knows only up to %d: install the newer egebot",
			version, len(steps))
	}
	for ; version < len(steps); version++ {
		name := steps[version].Name()
		script, err := migrations.ReadFile("migrations/" + name)
		if err != nil {
			return err
		}
		if err := db.Commit(ctx, exec(string(script)), exec(fmt.Sprint("PRAGMA user_version = ", version+1))); err != nil {
			return fmt.Errorf("migration %s: %w", name, err)
		}
	}
	return nil
}
