package main

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// A limit on the size of files fails SQLite's writes as a full disk does.
func TestFullDiskConfirmsNothingAndHeals(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	server := s.start("serve")
	s.Say(1, probe(1))
	s.Texts(1, 1)
	s.AwaitConfirmed()

	var usual unix.Rlimit
	limit := func(to, was *unix.Rlimit) {
		if err := unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, to, was); err != nil {
			t.Fatal(err)
		}
	}
	limit(nil, &usual)
	limit(&unix.Rlimit{Max: usual.Max}, nil)
	s.Say(1, probe(2))
	for began := time.Now(); strings.Count(server.output(), "is the disk full?") < 2; time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatalf("the log is:\n%s", server.output())
		}
	}
	if s.Unconfirmed() != 1 {
		t.Error("an update was confirmed that could not be stored")
	}
	limit(&usual, nil)
	if reply := s.Texts(1, 2)[1]; !strings.Contains(reply, probe(2)) {
		t.Errorf("got %q", reply)
	}
}
