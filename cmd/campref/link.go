package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/mattn/go-colorable"
	"github.com/mattn/go-isatty"

	"campref/handlers"
	"campref/internal/console"
	"campref/store"
)

type linkCommand struct {
	dataFlag
	urlFlag
}

func (c linkCommand) Run(ctx context.Context) (err error) {
	fixedURL, err := c.address()
	if err != nil {
		return err
	}
	data, err := c.openReadOnly(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, data.Close()) }()

	key, err := data.OrganiserKey(ctx)
	if err != nil {
		return fmt.Errorf("cannot read the organiser's key (%w); start campref once to make one", err)
	}
	var served string
	if err := data.ReadSetting(ctx, store.ServedURL, &served); err != nil {
		return err
	}
	link := handlers.JoinLink(cmp.Or(fixedURL, served), key.Secret)
	_, err = fmt.Fprint(terminal(), qrCode(link), link, "\n")
	return err
}

// terminal is standard output, made to understand colours on Windows.
func terminal() io.Writer { return colorable.NewColorableStdout() }

// qrCode draws a link for a terminal. A file or a pipe gets none.
func qrCode(link string) string {
	if !isatty.IsTerminal(os.Stdout.Fd()) {
		return ""
	}
	code, _ := console.QR(link) // a link too long to draw is still printed
	return code
}
