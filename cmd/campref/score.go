package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"text/tabwriter"

	"campref/app"
	"campref/cmd/campref/wiring"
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
	game, err := app.ReadExport(data, wiring.Kinds())
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", c.File, err)
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(game.State.Standings(rules.Organiser, game.End))
	}
	return printTable(rankingLines(game.State.Ranking(game.End)))
}

func rankingLines(ranking rules.Ranking) [][]string {
	lines := [][]string{{"Rank", "Team"}}
	for _, place := range ranking.Places {
		if place.Dropped {
			place.Name += " (dropped)"
		}
		lines = append(lines, []string{strconv.Itoa(place.Rank), place.Name})
	}
	for column, named := range ranking.Columns {
		if named.Heading == "" {
			continue
		}
		lines[0] = append(lines[0], named.Heading)
		for i, place := range ranking.Places {
			lines[i+1] = append(lines[i+1], place.Figures[column].String())
		}
	}
	return lines
}

func printTable(lines [][]string) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, line := range lines {
		_, _ = fmt.Fprintln(table, strings.Join(line, "\t")) // Flush reports a failed write
	}
	return table.Flush()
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
