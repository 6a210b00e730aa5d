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

// commandLine holds the commands, and the flags that they all take.
type commandLine struct {
	Config string `help:"Settings file (default: config.yaml, if there is one)." placeholder:"PATH"`

	Chat    chatCommand    `cmd:"" help:"Talk to the bot in the terminal, with no token."`
	Solve   solveCommand   `cmd:"" help:"Solve one task and exit."`
	Paper   paperCommand   `cmd:"" help:"Split a whole exam paper into its tasks, and solve each."`
	Variant variantCommand `cmd:"" help:"Write a new whole variant for printing, with its key and data files."`
	Serve   serveCommand   `cmd:"" help:"Run the Telegram bot."`
	Check   checkCommand   `cmd:"" help:"Try the settings, token, link, database, lessons and optional programs."`
	Health  healthCommand  `cmd:"" help:"Fail if the running bot has stopped polling."`
	Backup  backupCommand  `cmd:"" help:"Copy the database, even while it is in use."`
	Restore restoreCommand `cmd:"" help:"Put a backup in the database's place."`
	Report  reportCommand  `cmd:"" help:"Write a class's HTML report, or list the classes."`
	Export  exportCommand  `cmd:"" help:"Write a class's gradebook, or list the classes."`
	Demo    demoCommand    `cmd:"" help:"Fill a new scratch database with a made-up class, for chat."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

func main() {
	var line commandLine
	command := kong.Parse(&line,
		kong.Name("egebot"),
		kong.Description("A Telegram tutor for the EGE in informatics."),
		kong.BindTo(context.Background(), (*context.Context)(nil)))
	switch err := command.Run(&line); {
	case errors.Is(err, errRefused):
		os.Exit(exitRefused)
	case err != nil:
		fmt.Fprintln(os.Stderr, "egebot:", err)
		os.Exit(1)
	}
}
