package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

func (s *site) awaitOutput(p *process, text string) {
	s.t.Helper()
	for began := time.Now(); !strings.Contains(p.output(), text); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			s.t.Fatalf("no %q in:\n%s", text, p.output())
		}
	}
}

func TestALostDatabaseConfirmsNothingAndFailsHealth(t *testing.T) {
	t.Parallel()
	for name, each := range map[string]struct {
		lose    func(database, backup string) error
		rescued bool
	}{
		"deleted":          {func(database, _ string) error { return os.Remove(database) }, true},
		"its log deleted":  {func(database, _ string) error { return os.Remove(database + "-wal") }, true},
		"another moved in": {func(database, backup string) error { return os.Rename(backup, database) }, true},
		"written over": {func(database, backup string) error {
			data, err := os.ReadFile(backup)
			return errors.Join(err, os.WriteFile(database, data, 0o600))
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t)
			server := s.start("serve")
			s.Say(1, probe(1))
			s.Texts(1, 1)
			s.expect(0, "monday", "backup monday")
			s.Say(1, probe(2))
			s.Texts(1, 2)
			s.AwaitConfirmed()
			if err := each.lose(filepath.Join(s.folder, "egebot.db"), filepath.Join(s.folder, "monday")); err != nil {
				t.Fatal(err)
			}
			s.Say(2, probe(3))
			s.awaitOutput(server, "deleted, moved or replaced")
			s.expect(1, "egebot restore", "health")
			if server.end(syscall.SIGTERM); s.Unconfirmed() != 1 {
				t.Error("an update was confirmed that could not be stored")
			}

			if each.rescued {
				s.expect(0, "is restored", regexp.MustCompile(`restore \S+before-loss[-.\d]+`).FindString(server.output()))
			}
			s.expect(0, `ok +database`, "check")
			server = s.start("serve")
			s.Texts(2, 1)
			s.AwaitConfirmed()
			s.expect(0, "healthy", "health")
			server.end(syscall.SIGTERM)
			if !s.holds("egebot.db", probe(1)) || s.holds("egebot.db", probe(2)) != each.rescued {
				t.Error("the database is neither the rescued one nor the backup")
			}
		})
	}
}

func TestCheckFailsOnADatabaseThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.expect(0, "", "demo egebot.db")
	database := filepath.Join(s.folder, "egebot.db")
	err := os.Chmod(database, 0o400)
	if os.Getuid() == 0 { // who may write any file, but no folder
		err = os.Mkdir(database+"-lock", 0o700)
	}
	if err != nil {
		t.Fatal(err)
	}
	s.expect(1, `FAIL +database +it cannot be written`, "check")
}
