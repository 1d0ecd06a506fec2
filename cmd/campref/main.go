// Campref is the referees' companion for camp games. It serves the stations' pages, the scoreboard and
// the API from one binary, with no internet.
package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	_ "time/tzdata" // the container has no time zones of its own

	"github.com/alecthomas/kong"
	"github.com/mattn/go-isatty"

	"campref/cmd/campref/wiring"
	"campref/internal/console"
)

// version is set by release builds.
var version string

type commands struct {
	Serve    serveCommand    `cmd:"" default:"withargs" help:"Serve the games. This is the default."`
	Demo     demoCommand     `cmd:""                    help:"Serve throwaway data, with bots playing a game or with a camp in its second week."`
	Link     linkCommand     `cmd:""                    help:"Print the organiser's link again."`
	Score    scoreCommand    `cmd:"" help:"Print the standings of an exported game."`
	Roster   rosterCommand   `cmd:"" help:"Print how a list of teams is read."`
	Backup   backupCommand   `cmd:"" help:"Write a copy of the data, also while it is being served."`
	Restore  restoreCommand  `cmd:"" help:"Replace the data with a backup, keeping a copy of what was there."`
	Simulate simulateCommand `cmd:""                    help:"Play bot games without a server."`
	Version  versionCommand  `cmd:""                    help:"Print the version."`
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "campref:", strings.ReplaceAll(err.Error(), "\n", "; "))
		keepWindowOpen()
		os.Exit(1)
	}
}

// keepWindowOpen lets someone who double-clicked the program read why it ends.
func keepWindowOpen() {
	if console.ClosesOnExit() && isatty.IsTerminal(os.Stdin.Fd()) && isatty.IsTerminal(os.Stderr.Fd()) {
		fmt.Fprint(os.Stderr, "Press Enter to close this window.")
		_, _ = fmt.Scanln()
	}
}

func run(arguments []string) error {
	ctx, stop := untilStopped()
	defer stop()

	parser := kong.Must(&commands{Simulate: simulateCommand{Plugins: simulationFlags}},
		kong.Name("campref"),
		kong.Description("The referees' companion for camp games."),
		kong.Vars{
			"games": strings.Join(gameNames(false), ","), "demoGames": strings.Join(gameNames(true), ","), "firstGame": wiring.Games[0].Kind.Name,
		},
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(arguments)
	if err != nil {
		return fmt.Errorf("%w; see campref --help", err)
	}
	return command.Run()
}

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Println("campref", currentVersion())
	return err
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if build, known := debug.ReadBuildInfo(); known && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "development"
}
