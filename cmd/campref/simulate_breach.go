package main

import (
	"errors"
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/breach"
)

type breachFlags struct {
	Pack string   `help:"A pack to play Breach with (default: the built-in one)." placeholder:"FILE"`
	Bots []string `help:"The bots in the first seats of Breach: standard, no-attacks, no-upgrades or no-market." placeholder:"STYLE"`
}

func (f *breachFlags) apply(setup *rules.Setup) error {
	switch {
	case f.Pack == "" && f.Bots == nil:
		return nil
	case setup.Kind != breach.Kind.Name:
		return errors.New("--pack and --bots are for Breach; add --game breach")
	case slices.Contains(f.Bots, string(breach.Person)):
		return errors.New("a simulation has no people in it; give --bots only styles of bots")
	}
	settings := rules.Object{"bots": rules.Encode(f.Bots)}
	if f.Pack != "" {
		file, err := readLimited(f.Pack, breach.MaxPack)
		if err != nil {
			return err
		}
		pack, err := breach.ParsePack(file)
		if err != nil {
			return fmt.Errorf("%s: %w", f.Pack, err)
		}
		settings["pack"] = rules.Encode(pack)
	}
	setup.Settings = rules.Encode(settings)
	return nil
}
