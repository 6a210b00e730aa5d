package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// settingsFrom loads a file with only the given variables set.
func settingsFrom(t *testing.T, file string, variables ...string) (settings, error) {
	t.Helper()
	for _, name := range []string{"TELEGRAM_BOT_TOKEN", "EGEBOT_API_URL", "EGEBOT_DB", "EGEBOT_ADMINS", "EGEBOT_SEND_RATE"} {
		t.Setenv(name, "")
	}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	path := filepath.Join(t.TempDir(), "settings.yaml")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return loadSettings(path)
}

func sameSettings(t *testing.T, want, got settings) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(settings{}, "Zone")); diff != "" {
		t.Error(diff)
	}
}

func TestShippedSettingsAreTheDefaults(t *testing.T) {
	shipped, err := os.ReadFile(defaultSettingsFile)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{string(shipped), "", "# only a comment\n"} {
		got, err := settingsFrom(t, file)
		if err != nil {
			t.Fatal(err)
		}
		sameSettings(t, defaultSettings(), got)
	}
}

func TestEnvironmentWinsOverFile(t *testing.T) {
	got, err := settingsFrom(t, "admins: [1]\ndatabase: a.db\nsend_rate: 5\ntime_zone: Asia/Omsk\nkeep_copies_days: 3650",
		"TELEGRAM_BOT_TOKEN=1:a\n", "EGEBOT_API_URL=http://127.0.0.1:1/", "EGEBOT_DB=b.db",
		"EGEBOT_ADMINS=7, 5000000000,", "EGEBOT_SEND_RATE=0")
	if err != nil {
		t.Fatal(err)
	}
	sameSettings(t, settings{
		Token: "1:a", APIURL: "http://127.0.0.1:1", Database: "b.db", Admins: []int64{7, 5000000000},
		TimeZone: "Asia/Omsk", KeepSessionsDays: 365, KeepCopiesDays: 3650,
	}, got)
}

func TestBadSettingsAreNamed(t *testing.T) {
	for _, each := range []struct{ file, variable, want string }{
		{"admins: []\ndatabse: a.db", "EGEBOT_DB=", "line 2: key databse is unknown"},
		{"admins: [@name]", "EGEBOT_DB=", "settings.yaml"},
		{"time_zone: Moscow", "EGEBOT_DB=", "time_zone"},
		{"keep_sessions_days: 0", "EGEBOT_DB=", "keep_sessions_days"},
		{"keep_copies_days: 3651", "EGEBOT_DB=", "keep_copies_days"},
		{`database: ""`, "EGEBOT_DB=", "database"},
		{"", "EGEBOT_ADMINS=@name", `"@name" is not a user id`},
		{"", "EGEBOT_SEND_RATE=fast", "EGEBOT_SEND_RATE"},
		{"", "EGEBOT_SEND_RATE=NaN", "EGEBOT_SEND_RATE"},
		{"", "EGEBOT_SEND_RATE=-1", "EGEBOT_SEND_RATE"},
		{"", "EGEBOT_API_URL=relay.example.org", "EGEBOT_API_URL"},
	} {
		if _, err := settingsFrom(t, each.file, each.variable); err == nil || !strings.Contains(err.Error(), each.want) {
			t.Errorf("%q with %s: got %v, want %q", each.file, each.variable, err, each.want)
		}
	}
}

func TestOnlyANamedSettingsFileMustExist(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := loadSettings(""); err != nil {
		t.Error(err)
	}
	if _, err := loadSettings(defaultSettingsFile); err == nil {
		t.Error("a missing file was accepted")
	}
}
