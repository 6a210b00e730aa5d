package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	api "egebot/bot/telegram/telegramtest"
)

const childArguments = "EGEBOT_TEST_ARGUMENTS"

// TestChildProcess is not a test: it is how a site runs the real program.
func TestChildProcess(t *testing.T) {
	arguments, found := os.LookupEnv(childArguments)
	if !found {
		t.Skip("only for other tests to start")
	}
	os.Args = append([]string{"egebot"}, strings.Fields(arguments)...)
	main()
	os.Exit(0)
}

// site is a folder where the program runs against a stand-in for Telegram.
type site struct {
	*api.Server
	t      testing.TB
	folder string
	env    []string
}

func newSite(t testing.TB) *site {
	s := &site{Server: api.New(t), t: t, folder: t.TempDir()}
	s.env = []string{"TELEGRAM_BOT_TOKEN=" + api.Token, "EGEBOT_API_URL=" + s.URL, "EGEBOT_SEND_RATE=0", "GORACE=atexit_sleep_ms=0"}
	return s
}

// process is a running command, and what it has printed so far.
type process struct {
	*exec.Cmd
	mu      sync.Mutex
	printed []byte
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.printed = append(p.printed, data...)
	return len(data), nil
}

func (p *process) output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return string(p.printed)
}

func (s *site) start(arguments string, env ...string) *process {
	s.t.Helper()
	program, err := os.Executable()
	p := &process{Cmd: exec.Command(program, "-test.run=^TestChildProcess$")}
	p.Dir, p.Env = s.folder, slices.Concat(s.env, env, []string{childArguments + "=" + arguments})
	p.Stdout, p.Stderr = p, p
	if err := errors.Join(err, p.Start()); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() {
		p.end(os.Kill)
		if output := p.output(); strings.Contains(output, api.Secret) || strings.Contains(output, "DATA RACE") {
			s.t.Errorf("the token or a race is in the output:\n%s", output)
		}
	})
	return p
}

// end sends a signal, and returns the exit status.
func (p *process) end(signal os.Signal) int {
	_ = p.Process.Signal(signal)
	_ = p.Wait()
	return p.ProcessState.ExitCode()
}

// expect runs a command to its end.
func (s *site) expect(status int, pattern, arguments string, env ...string) {
	s.t.Helper()
	p := s.start(arguments, env...)
	_ = p.Wait()
	if got := p.ProcessState.ExitCode(); got != status || !regexp.MustCompile(pattern).MatchString(p.output()) {
		s.t.Errorf("egebot %s: status %d, want %d and %q in:\n%s", arguments, got, status, pattern, p.output())
	}
}

func (s *site) holds(name, text string) bool {
	paths, _ := filepath.Glob(filepath.Join(s.folder, name))
	return slices.ContainsFunc(paths, func(path string) bool {
		data, _ := os.ReadFile(path)
		return bytes.Contains(data, []byte(text))
	})
}

// probe is a message whose reply, about an unknown command, quotes it.
func probe(number int) string { return fmt.Sprintf("/probe%03d", number) }

func TestServeAnswersAndStopsCleanly(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.expect(1, "@BotFather", "serve", "TELEGRAM_BOT_TOKEN=")
	s.expect(1, "wrong or revoked", "serve", "TELEGRAM_BOT_TOKEN=1:wrong")
	s.expect(1, "not running", "health")

	server := s.start("serve --json-logs")
	s.Fail("sendMessage", api.Drop)
	s.Say(5000000001, "/id@"+api.Username, "секрет ученика "+api.Token)
	if reply := s.Texts(5000000001, 2)[0]; !strings.Contains(reply, "5000000001") {
		t.Errorf("/id gave %q", reply)
	}
	if menu := s.Await("setMyCommands", 1)[0].Args.Get("commands"); !strings.Contains(menu, `"help"`) {
		t.Errorf("the menu is %s", menu)
	}
	s.AwaitConfirmed()
	s.expect(0, "healthy", "health")
	s.expect(1, "in use by another egebot", "serve")
	if err := os.Symlink("egebot.db", filepath.Join(s.folder, "link.db")); err != nil {
		t.Fatal(err)
	}
	s.expect(1, "in use by another egebot", "serve", "EGEBOT_DB=link.db")
	s.expect(0, "healthy", "health", "EGEBOT_DB=link.db")
	stalled, long := heartbeat(filepath.Join(s.folder, "stalled.db")), time.Now().Add(-stalledAfter-time.Second)
	stalled.beat()
	if err := errors.Join(os.WriteFile(string(stalled), nil, 0o600), os.Chtimes(stalled.file(), long, long)); err != nil {
		t.Fatal(err)
	}
	s.expect(1, "has stalled", "health", "EGEBOT_DB=stalled.db")

	if status := server.end(syscall.SIGTERM); status != 0 || strings.Contains(server.output(), "секрет") {
		t.Errorf("status %d, log:\n%s", status, server.output())
	}
	s.expect(1, "not running", "health")
	if !s.holds("*", "секрет ученика") || s.holds("*", api.Secret) {
		t.Error("the database must hold the message, but not the token in it")
	}
}

func TestKillsLoseNothingAndRepeatLittle(t *testing.T) {
	t.Parallel()
	const users, each, kills = 10, 12, 3
	s := newSite(t)
	for number := range each {
		for user := range int64(users) {
			s.Say(1+user, probe(number))
		}
	}
	for range kills {
		before := len(s.Await("sendMessage", 0))
		server := s.start("serve")
		s.Await("sendMessage", min(before+users, users*each))
		server.end(os.Kill)
	}
	s.start("serve")
	for user := range int64(users) {
		texts := s.Texts(1+user, each)
		for !strings.Contains(texts[len(texts)-1], probe(each-1)) {
			texts = s.Texts(1+user, len(texts)+1)
		}
		if len(texts) > each+kills {
			t.Errorf("user %d got %d messages", 1+user, len(texts))
		}
		for number, text := range slices.Compact(texts) {
			if !strings.Contains(text, probe(number)) {
				t.Fatalf("user %d's reply %d is %q", 1+user, number, text)
			}
		}
	}
}

func TestBackupWhileServingAndRestore(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.expect(1, "no such file", "backup")
	server := s.start("serve")
	s.Say(1, probe(1))
	s.Texts(1, 1)
	s.expect(0, "monday", "backup monday")
	s.expect(0, `egebot\.db\.backup-\d+`, "backup")
	s.expect(0, `ok +database +egebot.db is sound`, "check")
	s.Say(1, probe(2))
	s.Texts(1, 2)
	s.expect(1, "in use", "restore monday")
	server.end(os.Kill) // which leaves a write-ahead log that must not be replayed

	s.expect(0, "kept for 14 days", "restore monday")
	server = s.start("serve")
	s.Say(2, probe(3))
	s.Texts(2, 1)
	server.end(syscall.SIGTERM)
	if !s.holds("egebot.db", probe(1)) || s.holds("egebot.db", probe(2)) || !s.holds("egebot.db", probe(3)) {
		t.Error("the database is not the backup with what came after the restore")
	}
}

func TestCheckSaysHowToMend(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.expect(0, `^egebot \S+ \(go`, "version")
	s.expect(0, `(?s)note +admins.*/id.*ok +telegram.*@`+api.Username+`.*will be created.*apt install`, "check")
	if left, _ := os.ReadDir(s.folder); len(left) > 0 {
		t.Errorf("check left %v", left)
	}
	s.expect(1, `FAIL +settings +EGEBOT_ADMINS`, "check", "EGEBOT_ADMINS=me")
	s.expect(1, `(?s)FAIL +telegram.*@BotFather.*FAIL +database.*Make the folder`, "check", "TELEGRAM_BOT_TOKEN=1:wrong", "EGEBOT_DB=no/a.db")
	s.Fail("getMe", api.Drop)
	for name, content := range map[string]string{"config.yaml": "lessons: missing", "egebot.db": "this is no database"} {
		if err := os.WriteFile(filepath.Join(s.folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s.expect(1, `(?s)FAIL +telegram.*HTTPS_PROXY.*FAIL +database.*restore.*FAIL +lessons`, "check")
}

// The site's stand-in is the proxy here, and answers in place of a second one.
func TestProxyCarriesCallsAndDownloads(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	// Go uses no proxy for a loopback address, so this machine goes by another name.
	behind := strings.Replace(api.New(t).URL, "127.0.0.1", "0.0.0.0", 1)
	s.start("serve", "EGEBOT_API_URL="+behind, "HTTP_PROXY="+s.URL)
	s.Push("message", api.Message(1, api.Object{"document": s.Document("a.txt", []byte("привет"))}))
	s.Await("download", 1)
	s.Texts(1, 1)
}

// Each released database has an unanswered "/id" from user 44 in its inbox.
func TestAMessageLeftByAReleasedVersionIsAnswered(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/databases/*.sqlite")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, path := range paths {
		s := newSite(t)
		data, err := os.ReadFile(path)
		if err := errors.Join(err, os.WriteFile(filepath.Join(s.folder, "egebot.db"), data, 0o600)); err != nil {
			t.Fatal(err)
		}
		server := s.start("serve")
		if reply := s.Texts(44, 1)[0]; !strings.Contains(reply, "44") {
			t.Errorf("%s: got %q", path, reply)
		}
		server.end(syscall.SIGTERM)
	}
}
