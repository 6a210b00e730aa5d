package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"egebot/bot"
	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher"
	"egebot/bot/teacher/demo"
	"egebot/bot/teacher/journal"
	"egebot/bot/terminal"
	"egebot/lessons"
	"egebot/storage"
)

// loadWithTexts loads the settings, and the lessons that they name.
func loadWithTexts(path string) (settings, *lessons.Store, error) {
	s, err := loadSettings(path)
	if err != nil {
		return s, nil, err
	}
	texts, err := lessons.Load(s.Lessons)
	return s, texts, err
}

// classFile is what the report and export commands share.
type classFile struct {
	Class  string `arg:"" optional:"" help:"The class's name or id. With none, the classes are listed."`
	Output string `short:"o" help:"The new file (default: the class's name and the date)." placeholder:"PATH"`
	DB     string `help:"The SQLite file (default: the bot's)." placeholder:"PATH"`
}

type (
	reportCommand struct{ classFile }
	exportCommand struct{ classFile }
)

func (c *reportCommand) Run(ctx context.Context, line *commandLine) error {
	return c.write(ctx, line, teacher.Report)
}

func (c *exportCommand) Run(ctx context.Context, line *commandLine) error {
	return c.write(ctx, line, teacher.Gradebook)
}

func (c *classFile) write(ctx context.Context, line *commandLine, build func(*dialog.Turn, storage.Class) (chat.File, error)) (err error) {
	settings, texts, err := loadWithTexts(line.Config)
	if err != nil {
		return err
	}
	path := cmp.Or(c.DB, settings.Database)
	if _, err := os.Stat(path); err != nil {
		return err
	}
	db, err := storage.Open(ctx, path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	classes, err := db.AllClasses(ctx)
	if err != nil {
		return err
	}
	if c.Class == "" {
		return listClasses(classes)
	}
	class, err := findClass(classes, c.Class)
	if err != nil {
		return err
	}
	turn := dialog.Begin(ctx, &dialog.Setting{DB: db, Texts: texts, Zone: settings.Zone}, chat.Message{Time: time.Now()}, storage.User{})
	file, err := build(turn, class)
	if _, fault := turn.End(); err != nil || fault != nil {
		return errors.Join(err, fault)
	}
	name := cmp.Or(c.Output, file.Name)
	if err := writeNew(name, file.Data); err != nil {
		return err
	}
	_, err = fmt.Println(name)
	return err
}

func listClasses(classes []storage.Class) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tCLASS\tTEACHER\tSTUDENTS\tARCHIVED")
	for _, class := range classes {
		fmt.Fprintf(table, "%d\t%s\t%s\t%d\t%t\n", class.ClassID, class.Name, journal.OneLine(class.TeacherName), class.Students, class.Archived)
	}
	return table.Flush()
}

func findClass(classes []storage.Class, name string) (storage.Class, error) {
	classes = slices.DeleteFunc(classes, func(c storage.Class) bool {
		return !strings.EqualFold(c.Name, journal.OneLine(name)) && strconv.FormatInt(c.ClassID, 10) != name
	})
	if len(classes) != 1 {
		return storage.Class{}, fmt.Errorf("%d classes are called %q; run the command with no class to list their ids", len(classes), name)
	}
	return classes[0], nil
}

// writeNew never overwrites a file, and lets only its owner read the pupils' data.
func writeNew(name string, data []byte) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; name a new file", name)
	} else if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

type demoCommand struct {
	File string `arg:"" optional:"" default:"demo.db" help:"The new SQLite file (default: demo.db)."`
}

func (c *demoCommand) Run(ctx context.Context, line *commandLine) error {
	settings, texts, err := loadWithTexts(line.Config)
	if err != nil {
		return err
	}
	if err := writeNew(c.File, nil); err != nil {
		return err
	}
	db, err := storage.Open(ctx, c.File)
	if err != nil {
		return err
	}
	setting := settings.forBot(db, texts)
	setting.Admins, setting.Retention = []int64{terminal.FirstUser}, maxKeepDays*day
	handler := bot.New(setting, slog.Default())
	school := demo.School{Bot: handler, DB: db, Texts: texts, Teacher: terminal.FirstUser}
	if err := errors.Join(school.Fill(ctx, time.Now().In(settings.Zone)), db.Close()); err != nil {
		return errors.Join(err, os.Remove(c.File))
	}
	_, err = fmt.Printf("%[1]s now holds a made-up class. Run\n\n  egebot chat --teacher --db %[1]s\n\n"+
		"and try /class, /log, /report and /export. \":as 2\" makes you its first pupil.\n", c.File)
	return err
}
