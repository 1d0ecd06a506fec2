package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"campref/rules"
)

type scoreCommand struct {
	File string `arg:"" help:"An exported game."`
	JSON bool   `help:"Print the standings as the API gives them."`
}

func (c scoreCommand) Run() error {
	data, err := readLimited(c.File, rules.MaxExport)
	if err != nil {
		return err
	}
	game, err := rules.ReadExport(data, kinds())
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", c.File, err)
	}
	return report(os.Stdout, game.State.Standings(rules.Organiser, game.End), c.JSON)
}

// readLimited reads a file that must not be larger than limit.
func readLimited(name string, limit int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the file (%w); check its name", err)
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, fmt.Errorf("cannot read the file (%w); check its name", err)
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%s is over the limit of %d MB; check that it is the right file", name, limit>>20)
	}
	return data, nil
}
