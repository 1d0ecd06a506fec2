package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"

	"campref/cmd/campref/wiring"
	"campref/internal/datadir"
	"campref/referee/backups"
)

type backupCommand struct {
	File string `arg:"" help:"The file to write."`
	dataFlag
}

func (c backupCommand) Run(ctx context.Context) (err error) {
	data, err := c.openReadOnly(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, data.Close()) }()
	if err := data.CopyTo(ctx, c.File); data.Damaged() {
		return err
	} else if err != nil {
		return fmt.Errorf("cannot write %s (%w); choose another file, on a disk with room", c.File, err)
	}
	chownToSudoUser(c.File)
	_, err = fmt.Println("Saved", c.File)
	return err
}

// chownToSudoUser gives the file to the user who ran sudo, because only its owner can read it.
func chownToSudoUser(path string) {
	user, errUser := strconv.Atoi(os.Getenv("SUDO_UID"))
	group, errGroup := strconv.Atoi(os.Getenv("SUDO_GID"))
	if errUser == nil && errGroup == nil {
		_ = os.Lchown(path, user, group) // FAT on a USB stick has no owners
	}
}

type restoreCommand struct {
	File string `arg:"" help:"The backup."`
	dataFlag
}

func (c restoreCommand) Run(ctx context.Context) (err error) {
	folder, err := c.folder()
	if err != nil {
		return err
	}
	backup, err := os.Open(c.File)
	if err != nil {
		return fmt.Errorf("cannot read the backup (%w); check its name", err)
	}
	defer func() { err = errors.Join(err, backup.Close()) }()
	dirLock, err := datadir.Acquire(folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, dirLock.Release()) }()

	kept, err := backups.RestoreFolder(ctx, folder, backup, wiring.Kinds())
	if err != nil {
		return fmt.Errorf("%s was not restored, and nothing has changed: %w", c.File, err)
	}
	fmt.Println("Restored", c.File, "to", folder)
	if kept != "" {
		fmt.Println("What was there is kept as", kept)
	}
	_, err = fmt.Println("The organiser's later actions are gone. Keys replaced and freezes made in this data folder still hold; repeat any made elsewhere.")
	return err
}
