package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // so that the binary needs no file beside it

	"go.yaml.in/yaml/v3"

	"egebot/bot/dialog"
	"egebot/lessons"
	"egebot/storage"
)

const (
	defaultSettingsFile = "config.yaml"
	day                 = 24 * time.Hour
	maxKeepDays         = 3650
	maxSendRate         = 1000 // what Telegram allows a paying bot
)

// settings are described in config.yaml.
type settings struct {
	// Token comes from the environment alone, so that the file holds no secret.
	Token    string  `yaml:"-"`
	APIURL   string  `yaml:"api_url"`
	Database string  `yaml:"database"`
	Admins   []int64 `yaml:"admins"`
	SendRate float64 `yaml:"send_rate"`
	// Lessons is a folder whose files override the built-in ones, or empty.
	Lessons          string `yaml:"lessons"`
	TimeZone         string `yaml:"time_zone"`
	KeepSessionsDays int    `yaml:"keep_sessions_days"`
	KeepCopiesDays   int    `yaml:"keep_copies_days"`

	// Zone is TimeZone, loaded.
	Zone *time.Location `yaml:"-"`
}

func defaultSettings() settings {
	return settings{
		APIURL:           "https://api.telegram.org",
		Database:         "egebot.db",
		SendRate:         30,
		TimeZone:         "Europe/Moscow",
		KeepSessionsDays: 365,
		KeepCopiesDays:   14,
	}
}

// forBot leaves out the admins and the bot's name, which differ by command.
func (s *settings) forBot(db *storage.DB, texts *lessons.Store) dialog.Setting {
	return dialog.Setting{
		DB: db, Texts: texts, Zone: s.Zone,
		Retention: time.Duration(s.KeepSessionsDays) * day, BackupRetention: s.backupRetention(),
	}
}

func (s *settings) backupRetention() time.Duration { return time.Duration(s.KeepCopiesDays) * day }

// loadSettings lays the file over the defaults, and the environment over both.
// An empty path means config.yaml, if there is one.
func loadSettings(path string) (settings, error) {
	s := defaultSettings()
	name := cmp.Or(path, defaultSettingsFile)
	source, err := os.ReadFile(name)
	if err != nil && (path != "" || !errors.Is(err, fs.ErrNotExist)) {
		return settings{}, fmt.Errorf("settings: %w", err)
	}
	if err := s.readFile(source); err != nil {
		return settings{}, fmt.Errorf("%s: %w", name, err)
	}
	if err := s.readEnvironment(); err != nil {
		return settings{}, err
	}
	if err := s.validate(); err != nil {
		return settings{}, fmt.Errorf("settings: %w", err)
	}
	return s, nil
}

func (s *settings) readFile(source []byte) error {
	decoder := yaml.NewDecoder(bytes.NewReader(source))
	decoder.KnownFields(true)
	err := decoder.Decode(s)
	if faults, ok := errors.AsType[*yaml.TypeError](err); ok {
		plainer := strings.NewReplacer("field ", "key ", "not found in type main.settings", "is unknown")
		return errors.New(plainer.Replace(strings.Join(faults.Errors, "; ")))
	}
	if errors.Is(err, io.EOF) { // nothing but comments
		return nil
	}
	return err
}

// readEnvironment takes an empty variable for one that is not set.
func (s *settings) readEnvironment() error {
	get := func(name string) string { return strings.TrimSpace(os.Getenv(name)) }
	s.Token = get("TELEGRAM_BOT_TOKEN")
	s.APIURL = strings.TrimRight(cmp.Or(get("EGEBOT_API_URL"), s.APIURL), "/")
	s.Database = cmp.Or(get("EGEBOT_DB"), s.Database)
	if rate := get("EGEBOT_SEND_RATE"); rate != "" {
		var err error
		if s.SendRate, err = strconv.ParseFloat(rate, 64); err != nil {
			return fmt.Errorf("EGEBOT_SEND_RATE: %q is not a number", rate)
		}
	}
	if admins := get("EGEBOT_ADMINS"); admins != "" {
		s.Admins = nil
		for field := range strings.FieldsSeq(strings.ReplaceAll(admins, ",", " ")) {
			id, err := strconv.ParseInt(field, 10, 64)
			if err != nil {
				return fmt.Errorf("EGEBOT_ADMINS: %q is not a user id; the bot's /id command tells yours", field)
			}
			s.Admins = append(s.Admins, id)
		}
	}
	return nil
}

func (s *settings) validate() error {
	// The address is not quoted back, since a relay's may hold a password.
	address, err := url.Parse(s.APIURL)
	switch {
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return errors.New("api_url (EGEBOT_API_URL) must look like https://relay.example.org")
	case s.Database == "":
		return errors.New("database (EGEBOT_DB) must name a file")
	case s.SendRate != 0 && !(s.SendRate >= 1 && s.SendRate <= maxSendRate):
		return fmt.Errorf("send_rate (EGEBOT_SEND_RATE) must be from 1 to %d, or 0 for no pacing", maxSendRate)
	case s.KeepSessionsDays < 1 || s.KeepSessionsDays > maxKeepDays:
		return fmt.Errorf("keep_sessions_days must be from 1 to %d", maxKeepDays)
	case s.KeepCopiesDays < 1 || s.KeepCopiesDays > maxKeepDays:
		return fmt.Errorf("keep_copies_days must be from 1 to %d", maxKeepDays)
	}
	if s.Zone, err = time.LoadLocation(s.TimeZone); err != nil {
		return fmt.Errorf("time_zone: %q is not a name such as Europe/Moscow or Asia/Yekaterinburg", s.TimeZone)
	}
	return nil
}
