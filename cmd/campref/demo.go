package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"campref/app"
	"campref/rules/camp"
)

type demoCommand struct {
	servingFlags
	botFlags `set:"games=${demoGames}"`
}

func (c demoCommand) Run(ctx context.Context) (err error) {
	kind, setup, err := c.setup()
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "campref-demo-")
	if err != nil {
		return fmt.Errorf("cannot make a folder for throwaway data (%w); check the temporary folder", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	return c.serve(ctx, folder, "", func(parts *app.App) error {
		seed := c.seed()
		if camp.Is(kind.Name) {
			return demoCamp(ctx, parts, setup, seed)
		}
		_, err := parts.Practise(ctx, seeded(kind, setup, seed), seed)
		return err
	})
}
