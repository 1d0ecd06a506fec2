package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"campref/rules"
)

type simulateCommand struct {
	botFlags
	Games int `help:"The number of games." default:"100" placeholder:"N"`
	kong.Plugins
	JSON bool `help:"Print JSON."`
}

// gameFlags are among simulationFlags. They add what they say to a setup, or refuse one of another game.
type gameFlags interface {
	apply(setup *rules.Setup) error
}

func (c simulateCommand) Run(ctx context.Context) error {
	kind, setup, err := c.setup()
	if err != nil {
		return err
	}
	if c.Games < 1 {
		return fmt.Errorf("cannot play %d games; give --games 1 or more", c.Games)
	}
	setup.Practice = true
	for _, flags := range c.Plugins {
		if err := flags.(gameFlags).apply(&setup); err != nil {
			return err
		}
	}
	if setup, err = kind.Prepare(setup); err != nil {
		return err
	}
	summary, seed := kind.Bots.Summary(), c.seed()
	for i := range c.Games {
		if ctx.Err() != nil {
			return fmt.Errorf("interrupted after %d games; ask for fewer with --games", i)
		}
		game, err := kind.Play(seeded(kind, setup, seed+uint64(i)), kind.Bots.New(seed+uint64(i)))
		if err != nil {
			return fmt.Errorf("the game with seed %d failed: %w", seed+uint64(i), err)
		}
		summary.Add(game)
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(summary.Result())
	}
	lines := [][]string{{"Measure", "Value"}}
	for _, measure := range summary.Result().Measures() {
		lines = append(lines, []string{measure.Name, measure.Value.String()})
	}
	return printTable(lines)
}
