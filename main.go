// Egebot is a Telegram tutor for the Russian state exam in informatics.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"
)

// exitRefused is the status of an honest refusal, as opposed to a failure.
const exitRefused = 2

var errRefused = errors.New("refused")

// commandLine holds the flags that every command takes.
type commandLine struct {
	Config string `help:"Settings file (default: config.yaml, if there is one)." placeholder:"PATH"`
}

// commands returns the commands for kong to know. It reflects on each one, which
// would be a good part of a solve's time, so one that is named comes alone.
func commands(arguments []string) []kong.Option {
	var all []kong.Option
	for _, each := range []struct {
		name, help string
		flags      any
	}{
		{"chat", "Talk to the bot in the terminal, with no token.", &chatCommand{}},
		{"solve", "Solve one task and exit.", &solveCommand{}},
		{"serve", "Run the Telegram bot.", &serveCommand{}},
		{"check", "Try the settings, token, link, database, lessons and optional programs.", &checkCommand{}},
		{"health", "Fail if the running bot has stopped polling.", &healthCommand{}},
		{"backup", "Copy the database, even while it is in use.", &backupCommand{}},
		{"restore", "Put a backup in the database's place.", &restoreCommand{}},
		{"report", "Write a class's HTML report, or list the classes.", &reportCommand{}},
		{"export", "Write a class's gradebook, or list the classes.", &exportCommand{}},
		{"demo", "Fill a new scratch database with a made-up class, for chat.", &demoCommand{}},
		{"version", "Print the version.", &versionCommand{}},
	} {
		command := kong.DynamicCommand(each.name, each.help, "", each.flags)
		if len(arguments) > 0 && arguments[0] == each.name {
			return []kong.Option{command}
		}
		all = append(all, command)
	}
	return all
}

func main() {
	var line commandLine
	command := kong.Parse(&line, append(commands(os.Args[1:]),
		kong.Name("egebot"),
		kong.Description("A Telegram tutor for the EGE in informatics."),
		kong.BindTo(context.Background(), (*context.Context)(nil)))...)
	switch err := command.Run(&line); {
	case errors.Is(err, errRefused):
		os.Exit(exitRefused)
	case err != nil:
		fmt.Fprintln(os.Stderr, "egebot:", err)
		os.Exit(1)
	}
}
