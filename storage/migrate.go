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

// formatOf tells how many migrations a file has had, and refuses one that has
// had more than this version knows. It does not write.
func formatOf(ctx context.Context, path string) (int, error) {
	steps, err := migrations.ReadDir("migrations")
	if err != nil {
		return 0, err
	}
	format, err := askFile[int](ctx, path, "PRAGMA user_version")
	if err == nil && format > len(steps) {
		err = fmt.Errorf("%s: the database has format %d, and this egebot knows only up to %d: install the newer egebot",
			path, format, len(steps))
	}
	return format, err
}

func (db *DB) migrate(ctx context.Context, format int) error {
	steps, err := migrations.ReadDir("migrations")
	if err != nil {
		return err
	}
	if 0 < format && format < len(steps) {
		if err := Backup(ctx, db.path, copyName(db.path, "upgrade")); err != nil {
			return fmt.Errorf("copying the database before its upgrade: %w", err)
		}
	}
	// One transaction, so that the older version can still open the file after a failure.
	var changes []Change
	for i, step := range steps[format:] {
		script, err := migrations.ReadFile("migrations/" + step.Name())
		if err != nil {
			return err
		}
		changes = append(changes, func(tx *Tx) error {
			if err := exec(fmt.Sprintf("%s\n;PRAGMA user_version = %d", script, format+i+1))(tx); err != nil {
				return fmt.Errorf("migration %s: %w", step.Name(), err)
			}
			return nil
		})
	}
	return db.Commit(ctx, changes...)
}
