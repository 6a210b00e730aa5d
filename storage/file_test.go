package storage

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func noFault(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t *testing.T, path string) *DB {
	t.Helper()
	db, err := Open(t.Context(), path)
	noFault(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// oddPath has the characters that mean something in a DSN or a glob.
func oddPath(t *testing.T) string { return filepath.Join(t.TempDir(), "школа [1] 100%?#.db") }

func queueText(t *testing.T, db *DB, text string) {
	t.Helper()
	noFault(t, db.Commit(t.Context(), AddToOutbox(new(int64), text, nil)))
}

func queuedTexts(t *testing.T, db *DB) (texts string) {
	t.Helper()
	rows, err := db.Outbox(t.Context())
	noFault(t, err)
	for _, row := range rows {
		texts += row.Payload
	}
	return texts
}

func filesWith(t *testing.T, path, part string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	noFault(t, err)
	for _, entry := range entries {
		if strings.Contains(entry.Name(), part) {
			names = append(names, filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
	return names
}

func TestPragmasReadBack(t *testing.T) {
	db := openAt(t, oddPath(t))
	for pragma, want := range map[string]string{
		"journal_mode": "wal", "synchronous": "2", "busy_timeout": "5000", "foreign_keys": "1", "secure_delete": "1",
	} {
		var got string
		noFault(t, db.writer.QueryRow("PRAGMA "+pragma).Scan(&got))
		if got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
	if _, err := db.reader.Exec("DELETE FROM outbox"); err == nil {
		t.Error("a reader could write")
	}
}

func TestOnlyTheOwnerCanReadAnyFile(t *testing.T) {
	path := oddPath(t)
	noFault(t, os.WriteFile(path, nil, 0o644))
	queueText(t, openAt(t, path), "a")
	noFault(t, Backup(t.Context(), path, path+".copy"))
	names := filesWith(t, path, ".db")
	if len(names) != 4 {
		t.Errorf("want the database, its two WAL files and the copy, got %q", names)
	}
	for _, name := range names {
		if info, err := os.Stat(name); err != nil || info.Mode().Perm() != ownerOnly {
			t.Errorf("%s: %v, %v", name, info.Mode(), err)
		}
	}
}

func TestNewerDatabaseIsRefusedUntouched(t *testing.T) {
	path := oddPath(t)
	db := openAt(t, path)
	noFault(t, db.Commit(t.Context(), exec("PRAGMA user_version = 999")))
	noFault(t, db.Close())
	before, err := os.ReadFile(path)
	noFault(t, err)
	if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), "install the newer egebot") {
		t.Errorf("got %v", err)
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("the file changed")
	}
}

func TestUpgradeLeavesACopyForItsPeriod(t *testing.T) {
	path := oddPath(t)
	first, err := migrations.ReadFile("migrations/001_study.sql")
	noFault(t, err)
	old, err := connect(path, "", 1)
	noFault(t, err)
	_, err = old.Exec(string(first) + "PRAGMA user_version = 1")
	noFault(t, errors.Join(err, old.Close()))

	noFault(t, openAt(t, path).Close())
	db := openAt(t, path)
	noFault(t, db.RemoveCopies(time.Now().Add(-time.Hour)))
	copies := filesWith(t, path, copyMark)
	if len(copies) != 1 {
		t.Fatalf("copies: %q", copies)
	}
	if format, err := formatOf(t.Context(), copies[0]); format != 1 {
		t.Errorf("the copy has format %d, %v", format, err)
	}
	own := path + ".before-holidays"
	noFault(t, Backup(t.Context(), path, own))
	noFault(t, db.RemoveCopies(time.Now().Add(time.Second)))
	if left := filesWith(t, path, copyMark); len(left) != 1 || left[0] != own {
		t.Errorf("want only the operator's own copy, got %q", left)
	}
}

func TestBackupDuringWritesIsConsistent(t *testing.T) {
	path := oddPath(t)
	db := openAt(t, path)
	var writing sync.WaitGroup
	writing.Go(func() {
		for range 50 {
			if err := db.Commit(t.Context(), AddToOutbox(new(int64), "(", nil), AddToOutbox(new(int64), ")", nil)); err != nil {
				t.Error(err)
			}
		}
	})
	queueText(t, db, "()")
	noFault(t, Backup(t.Context(), path, path+".copy"))
	writing.Wait()
	if got := queuedTexts(t, openAt(t, path+".copy")); got == "" || strings.ReplaceAll(got, "()", "") != "" {
		t.Errorf("the copy holds %q", got)
	}
	if Backup(t.Context(), path, path+".copy") == nil {
		t.Error("a backup was overwritten")
	}
}

func TestRestoreKeepsWhatItReplaces(t *testing.T) {
	path := oddPath(t)
	db := openAt(t, path)
	queueText(t, db, "a")
	noFault(t, Backup(t.Context(), path, path+".copy"))
	queueText(t, db, "b")
	noFault(t, db.Close())

	lock, err := Lock(t.Context(), path)
	noFault(t, err)
	if _, err := Restore(t.Context(), path, path+".copy"); err == nil || !strings.Contains(err.Error(), "in use") {
		t.Errorf("under a running server: %v", err)
	}
	noFault(t, lock.Close())
	for _, content := range []string{"", "not a database at all"} {
		noFault(t, os.WriteFile(path+".bad", []byte(content), ownerOnly))
		if _, err := Restore(t.Context(), path, path+".bad"); err == nil {
			t.Errorf("restored from %q", content)
		}
	}

	kept, err := Restore(t.Context(), path, path+".copy")
	noFault(t, err)
	if now, was := queuedTexts(t, openAt(t, path)), queuedTexts(t, openAt(t, kept)); now != "a" || was != "ab" {
		t.Errorf("restored %q, kept %q", now, was)
	}
}

func TestFullDiskIsUnavailableAndPasses(t *testing.T) {
	db := openAt(t, oddPath(t))
	noFault(t, db.Commit(t.Context(), exec("PRAGMA max_page_count = 1")))
	if err := db.Commit(t.Context(), AddToOutbox(new(int64), "a", make([]byte, 1<<20))); !IsUnavailable(err) {
		t.Errorf("got %v", err)
	}
	noFault(t, db.Commit(t.Context(), exec("PRAGMA max_page_count = 100000")))
	err := db.Commit(t.Context(), AddToOutbox(new(int64), "b", nil), exec("INSERT INTO outbox (payload) VALUES (NULL)"))
	if err == nil || IsUnavailable(err) {
		t.Errorf("a broken constraint gave %v", err)
	}
	queueText(t, db, "c")
	if got := queuedTexts(t, db); got != "c" {
		t.Errorf("stored %q", got)
	}
}
