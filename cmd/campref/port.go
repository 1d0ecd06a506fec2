package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"

	"campref/internal/datadir"
	"campref/store"
)

const defaultPort = 8080

// portSteps are added to the usual port in turn while a port is taken, so that each start tries the same ports.
// Windows reserves whole hundreds of ports for Hyper-V.
var portSteps = []uint16{0, 1, 2, 3, 200, 400, 800, 1600, 10_000, 20_000}

// defaultAddr is where campref listens without --addr. The zero value is the default port on every interface.
type defaultAddr struct {
	host string
	port uint16
}

// listen opens the server's port. The data folder's own port is the port in printed codes: it is returned if the
// server had to take another, and is otherwise 0.
func (f servingFlags) listen(ctx context.Context, folder string, lock *datadir.Lock) (listener net.Listener, takenPort uint16, err error) {
	if f.Addr != "" {
		listener, err = listenAt(ctx, f.Addr)
		return listener, 0, err
	}
	host, usual, kept := f.defaultAddr.host, cmp.Or(f.defaultAddr.port, defaultPort), lock.Port()
	own := cmp.Or(kept, usual)
	// The address in links, a proxy or a container's host leads to a port that cannot change with campref's.
	if f.URL != "" || f.InContainer {
		if link, err := url.Parse(f.URL); err == nil && link.Port() == strconv.Itoa(int(own)) {
			usual = own
		}
		listener, err = listenAt(ctx, joinPort(host, usual))
		return listener, 0, err
	}

	ports := []uint16{own}
	for _, step := range portSteps {
		ports = append(ports, usual+step)
	}
	listener, port, err := listenOnFirstFree(ctx, host, ports)
	if err != nil || port == own {
		return listener, 0, err
	}
	if kept != 0 || store.WasUsed(folder) {
		return listener, own, nil
	}
	if err := lock.KeepPort(port); err != nil {
		return nil, 0, errors.Join(fmt.Errorf("cannot store the port (%w); check that %s can be written to", err, folder), listener.Close())
	}
	return listener, 0, nil
}

func listenOnFirstFree(ctx context.Context, host string, ports []uint16) (listener net.Listener, port uint16, err error) {
	for _, port = range ports {
		// Windows and macOS let a program have every interface while another keeps localhost, and with it the browser.
		if listener, err = new(net.ListenConfig).Listen(ctx, "tcp", joinPort("127.0.0.1", port)); err != nil {
			continue
		}
		_ = listener.Close()
		if listener, err = new(net.ListenConfig).Listen(ctx, "tcp", joinPort(host, port)); err == nil {
			return listener, port, nil
		}
	}
	return nil, 0, fmt.Errorf("cannot find a free port (%w); choose one with --addr", err)
}

func joinPort(host string, port uint16) string {
	return net.JoinHostPort(host, strconv.Itoa(int(port)))
}
