package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"campref/rules"
	"campref/rules/breach"
)

type simulateCommand struct {
	botFlags
	Games int      `help:"The number of games." default:"100" placeholder:"N"`
	Pack  string   `help:"A pack to play Breach with (default: the built-in one)." placeholder:"FILE"`
	Bots  []string `help:"The bots in the first seats of Breach: standard, no-attacks, no-upgrades or no-market." placeholder:"STYLE"`
	JSON  bool     `help:"Print JSON."`
}

func (c simulateCommand) Run(ctx context.Context) error {
	kind, setup, err := c.setup()
	if err != nil {
		return err
	}
	if c.Games < 1 {
		return fmt.Errorf("cannot play %d games; give --games 1 or more", c.Games)
	}
	if setup, err = c.prepare(kind, setup); err != nil {
		return err
	}
	summary, seed := kind.Summary(), c.seed()
	for i := range c.Games {
		if ctx.Err() != nil {
			return fmt.Errorf("interrupted after %d games; ask for fewer with --games", i)
		}
		game, err := kind.Play(seeded(kind, setup, seed+uint64(i)), kind.Bots(seed+uint64(i)))
		if err != nil {
			return fmt.Errorf("the game with seed %d failed: %w", seed+uint64(i), err)
		}
		summary.Add(game)
	}
	return report(os.Stdout, summary.Result(), c.JSON)
}

// prepare seats bots everywhere, and checks the pack before any game is played.
func (c simulateCommand) prepare(kind rules.Kind, setup rules.Setup) (rules.Setup, error) {
	if kind.Name != breach.Kind.Name && (c.Pack != "" || c.Bots != nil) {
		return setup, errors.New("--pack and --bots are for Breach; add --game breach")
	}
	if slices.Contains(c.Bots, string(breach.Person)) {
		return setup, errors.New("a simulation has no people in it; give --bots only styles of bots")
	}
	settings := rules.Object{"bots": rules.Encode(c.Bots)}
	if c.Pack != "" {
		file, err := readLimited(c.Pack, breach.MaxPack)
		if err != nil {
			return setup, err
		}
		pack, err := breach.ParsePack(file)
		if err != nil {
			return setup, fmt.Errorf("%s: %w", c.Pack, err)
		}
		settings["pack"] = rules.Encode(pack)
	}
	setup.Practice, setup.Settings = true, rules.Encode(settings)
	return kind.Prepare(setup)
}

// report prints a result as JSON, or as a table for people.
func report(out io.Writer, result rules.Report, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(out).Encode(result)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	headings, rows := result.Table()
	// Flush reports a failed write.
	_, _ = fmt.Fprintln(table, strings.Join(headings, "\t"))
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = fmt.Sprint(cell)
		}
		_, _ = fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}
