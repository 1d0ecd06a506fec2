package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"syscall"
	"time"
)

// urlFlag overrides the address in links.
type urlFlag struct {
	URL string `help:"The address in links (default: the best LAN address)." env:"CAMPREF_URL" placeholder:"URL"`
}

func (f urlFlag) address() (string, error) {
	if f.URL == "" {
		return "", nil
	}
	parsed, err := url.Parse(f.URL)
	if err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Hostname() != "" {
		if origin := parsed.Scheme + "://" + parsed.Host; strings.EqualFold(origin, strings.TrimSuffix(f.URL, "/")) {
			return origin, nil
		}
	}
	return "", fmt.Errorf("--url %q is not a bare address; write it like http://192.168.4.1:8080", f.URL)
}

// listenAt opens exactly this address, or says what is in the way.
func listenAt(ctx context.Context, addr string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("--addr %q has no port; write it like :8080 or 192.168.4.1:8080", addr)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err == nil {
		return listener, nil
	}
	if program := programOnPort(ctx, host, port); program != "" && !errors.Is(err, syscall.EADDRNOTAVAIL) {
		return nil, fmt.Errorf("%s is already running on port %s; stop it, or choose another port with --addr", program, port)
	}
	return nil, fmt.Errorf("cannot serve at %s (%w); choose another address or port with --addr", addr, err)
}

// programOnPort names the program that listens on a port, or returns "" if none does. It connects only to loopback.
func programOnPort(ctx context.Context, host, port string) string {
	if ip := net.ParseIP(host); ip == nil || !ip.IsLoopback() {
		host = "127.0.0.1"
	}
	address := net.JoinHostPort(host, port)
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	connection, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return ""
	}
	_ = connection.Close()

	var health struct{ Program, Version string }
	if request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+"/healthz", http.NoBody); err == nil {
		if response, err := new(http.Transport).RoundTrip(request); err == nil {
			_ = json.NewDecoder(io.LimitReader(response.Body, 1024)).Decode(&health) // another program need not speak JSON
			_ = response.Body.Close()
		}
	}
	if health.Program == "campref" {
		return "campref " + health.Version
	}
	return "another program"
}
