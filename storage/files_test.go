package storage

import (
	"bytes"
	"path/filepath"
	"testing"
	"time"
)

func TestOldestFilesGoPastTheLimitButHomeworkStays(t *testing.T) {
	const user, other = 1, 2
	ctx, now := t.Context(), time.Now()
	db := openAt(t, filepath.Join(t.TempDir(), "bot.db"))
	noFault(t, db.Commit(ctx, SaveUser(User{ID: user}, now), SaveUser(User{ID: other}, now)))
	// From the oldest on. Two of the large files fit within the limit, and three do not.
	const large = maxStoredBytes * 2 / 5
	sent := []struct {
		user   int64
		origin Origin
		size   int
		kept   bool
	}{
		{other, FromStudent, 1, true},
		{user, FromHomework, 1, true},
		{user, FromStudent, large, false},
		{user, FromStudent, large, true},
		{user, FromHomework, large, true},
		{user, FromStudent, large, true},
	}
	for i, each := range sent {
		at := now.Add(time.Duration(i) * time.Minute)
		session := Session{ID: int64(i + 1), UserID: each.user, Origin: each.origin, OpenedAt: at, ActiveAt: at}
		file := File{Name: "17.txt", Data: bytes.Repeat([]byte{byte(i)}, each.size)}
		noFault(t, db.Commit(ctx, append([]Change{SaveSession(session)}, SetSessionFiles(session, []File{file})...)...))
	}
	for i, each := range sent {
		files, err := db.SessionFiles(ctx, int64(i+1))
		noFault(t, err)
		if kept := len(files) == 1; kept != each.kept {
			t.Errorf("file %d: kept is %t, want %t", i, kept, each.kept)
		}
	}
	stored, _, err := one(ctx, db, single[int], `SELECT count(*) FROM files`)
	if stored != len(sent)-1 || err != nil {
		t.Errorf("%d files are stored, want %d (%v)", stored, len(sent)-1, err)
	}
}
