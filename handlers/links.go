package handlers

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"campref/internal/lan"
	"campref/referee"
	"campref/views/admin"
)

// rescanAfter is how long a list of the machine's addresses is trusted: a hotspot may come up later
// than the server.
const rescanAfter = 5 * time.Second

// Links decides which address goes into links and QR codes.
type Links struct {
	Referee *referee.Referee
	// Fixed is the address that was given with --url, if any.
	Fixed  string
	Scheme string
	Bound  netip.AddrPort
	Scan   func() ([]lan.Address, error)
	// InContainer says that the machine's own addresses lead only to its host.
	InContainer bool
	// TakenPort is the server's own port, if another program has it. Otherwise it is 0.
	TakenPort uint16

	portNoted atomic.Bool // the organiser knows of TakenPort

	mu        sync.Mutex
	scanned   []admin.Address
	scannedAt time.Time
}

// Base returns the address that links begin with: the fixed address, the organiser's choice while the machine still has
// that address, or the machine's best address.
func (l *Links) Base() string {
	if l.Fixed != "" {
		return l.Fixed
	}
	candidates := l.candidates()
	chosen := l.Referee.Links.Chosen.Get()
	chosen.URL = replacePort(chosen.URL, l.TakenPort, l.Bound.Port())
	present := slices.ContainsFunc(candidates, func(address admin.Address) bool { return address.URL == chosen.URL })
	switch {
	case chosen.URL != "" && (present || !chosen.OfAdapter):
		return chosen.URL
	case len(candidates) > 0:
		return candidates[0].URL
	default:
		return l.on("localhost")
	}
}

// Unreachable reports whether links carry an address that no phone can open.
func (l *Links) Unreachable() bool { return isLocal(l.Base()) }

// Join returns the link that a key's QR code holds.
func (l *Links) Join(key string) string { return JoinLink(l.Base(), key) }

// Board returns the scoreboard's address, or "" if no phone can reach it.
func (l *Links) Board() string {
	if l.Unreachable() {
		return ""
	}
	return l.Base() + "/board"
}

// JoinLink puts a key in a fragment, which a browser never sends and its cache ignores.
func JoinLink(base, key string) string { return base + "/join#" + escapeKey(key) }

func escapeKey(key string) string { return strings.ReplaceAll(url.QueryEscape(key), "+", "%20") }

// Local returns the address for a browser on this machine, which needs no certificate.
func (l *Links) Local() string {
	if l.Bound.Addr().IsUnspecified() {
		return plain(l.on("localhost"))
	}
	return plain(l.on(l.Bound.Addr().String()))
}

// Certificate returns the address of the certificate's guide, for phones that do not trust it yet.
func (l *Links) Certificate() string { return plain(l.Base()) + "/certificate" }

func plain(address string) string { return strings.Replace(address, "https://", "http://", 1) }

// issue returns the link for a station's key, and notes the address that stations are given.
func (l *Links) issue(ctx context.Context, key string) string {
	if l.Referee.Links.Issued.Get() == "" && !l.Unreachable() {
		_ = l.Referee.Links.Issued.Set(ctx, l.Base()) // the organiser is told if the server cannot save
	}
	return l.Join(key)
}

// LeadsHere reports whether an address reaches this server. Any address of the machine does, and so does the plain
// HTTP form of an HTTPS address.
func (l *Links) LeadsHere(address string) bool {
	matches := func(own admin.Address) bool { return address == own.URL || address == plain(own.URL) }
	return matches(admin.Address{URL: l.Base()}) || slices.ContainsFunc(l.candidates(), matches)
}

// moved returns the address in the stations' links if it no longer reaches this server, and otherwise "".
func (l *Links) moved() string {
	if issued := l.Referee.Links.Issued.Get(); !l.LeadsHere(issued) {
		return issued
	}
	return ""
}

// choose takes the organiser's choice among the offered addresses.
func (l *Links) choose(ctx context.Context, offered []admin.Address, choice string) error {
	i := slices.IndexFunc(offered, func(address admin.Address) bool { return address.URL == choice })
	if i < 0 {
		return errNoPage
	}
	// The choice is stored with the server's own port, to which the server returns.
	address := referee.Address{URL: replacePort(choice, l.Bound.Port(), l.TakenPort), OfAdapter: offered[i].Adapter != ""}
	return errors.Join(l.Referee.Links.Chosen.Set(ctx, address), l.Referee.Links.Served.Set(ctx, l.Base()))
}

// replacePort changes an address that has one port to another port. A port of 0 changes nothing.
func replacePort(address string, from, to uint16) string {
	if host, found := strings.CutSuffix(address, fmt.Sprint(":", from)); found && to != 0 {
		return fmt.Sprint(host, ":", to)
	}
	return address
}

// unnotedTakenPort is TakenPort until the organiser has acknowledged it.
func (l *Links) unnotedTakenPort() uint16 {
	if l.portNoted.Load() {
		return 0
	}
	return l.TakenPort
}

// offer lists the addresses to choose from. In a container only the address that the organiser's own browser has used
// is of any use to a phone.
func (l *Links) offer(host string) []admin.Address {
	offered := slices.Clone(l.candidates())
	for _, address := range []string{l.Base(), l.Scheme + "://" + host} {
		known := slices.ContainsFunc(offered, func(other admin.Address) bool { return other.URL == address })
		if !known && plainHost.MatchString(host) && !isLocal(address) {
			offered = append(offered, admin.Address{URL: address})
		}
	}
	return offered
}

func (l *Links) candidates() []admin.Address {
	if l.InContainer {
		return nil
	}
	if bound := l.Bound.Addr(); !bound.IsUnspecified() {
		return []admin.Address{{URL: l.on(bound.String()), Adapter: "--addr"}}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.scannedAt) > rescanAfter {
		found, _ := l.Scan() // without any, links fall back to localhost and the organiser is warned
		l.scanned, l.scannedAt = nil, time.Now()
		for _, address := range found {
			l.scanned = append(l.scanned,
				admin.Address{URL: l.on(address.IP.String()), Adapter: address.Interface, Virtual: address.Virtual})
		}
	}
	return l.scanned
}

func (l *Links) on(host string) string {
	return l.Scheme + "://" + net.JoinHostPort(host, strconv.Itoa(int(l.Bound.Port())))
}

// isLocal reports whether only this machine can open an address.
func isLocal(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return true
	}
	ip, err := netip.ParseAddr(parsed.Hostname())
	return parsed.Hostname() == "localhost" || err == nil && ip.IsLoopback()
}
