package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"campref/rules"
)

type simulateCommand struct {
	botFlags
	Games int  `help:"The number of games." default:"100" placeholder:"N"`
	JSON  bool `help:"Print JSON."`
}

func (c simulateCommand) Run(ctx context.Context) error {
	kind, setup, err := c.setup()
	if err != nil {
		return err
	}
	if c.Games < 1 {
		return fmt.Errorf("cannot play %d games; give --games 1 or more", c.Games)
	}
	summary, seed := kind.Summary(), c.seed()
	for i := range c.Games {
		if ctx.Err() != nil {
			return fmt.Errorf("interrupted after %d games; ask for fewer with --games", i)
		}
		game, err := kind.Play(setup, kind.Bots(seed+uint64(i)))
		if err != nil {
			return fmt.Errorf("the game with seed %d failed: %w", seed+uint64(i), err)
		}
		summary.Add(game)
	}
	return report(os.Stdout, summary.Result(), c.JSON)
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
