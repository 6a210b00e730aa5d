package storage

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Erasing many people whose rows are interleaved makes SQLite move the rest
// about. Older versions of it left stray copies in the pages' free space.
func TestErasingLeavesNoStrayCopies(t *testing.T) {
	const people, erased = 1000, 700
	ctx, now, path := t.Context(), time.Now(), filepath.Join(t.TempDir(), "bot.db")
	db, err := Open(ctx, path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var changes []Change
	for id := range int64(people) {
		changes = append(changes, SaveUser(User{ID: id}, now))
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		id := random.Int64N(people)
		changes = append(changes, LogEvent(Event{UserID: id, Text: fmt.Sprintf("erased=%t%s", id < erased, strings.Repeat(".", random.IntN(400)))}))
	}
	for id := range int64(erased) {
		changes = append(changes, EraseUser(id)...)
	}
	if err := errors.Join(db.Commit(ctx, changes...), db.Checkpoint(ctx)); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if stray := strings.Count(string(data), "erased=true"); stray > 0 || !strings.Contains(string(data), "erased=false") {
		t.Errorf("the file has %d stray copies (%v)", stray, err)
	}
}
