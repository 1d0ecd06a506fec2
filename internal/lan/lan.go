// Package lan finds the addresses at which phones are likely to reach this machine.
// It only reads the list of network adapters: it sends no traffic, so it works without internet.
package lan

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"slices"
)

// Address is one IPv4 address of this machine.
type Address struct {
	IP netip.Addr
	// Interface is the adapter's name, as the operating system shows it.
	Interface string
	// Virtual marks an adapter of a VPN, a container or a virtual machine, which phones seldom reach.
	Virtual bool
}

// Addresses lists this machine's IPv4 addresses, the best for phones first. Loopback and adapters that are
// down are left out, so the list is empty on a machine without a network.
func Addresses() ([]Address, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, fmt.Errorf("list the network adapters: %w", err)
	}
	var adapters []adapter
	for _, each := range interfaces {
		assigned, err := each.Addrs()
		if err != nil {
			continue // Unplugged since it was listed; the others are still worth having.
		}
		for _, address := range assigned {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				adapters = append(adapters, adapter{
					name: each.Name, flags: each.Flags, mac: each.HardwareAddr.String(), ip: prefix.Addr(),
				})
			}
		}
	}
	return rank(adapters), nil
}

// rank drops what no phone can reach and sorts the rest. Equals keep the operating system's order.
func rank(adapters []adapter) []Address {
	usable := slices.DeleteFunc(slices.Clone(adapters), func(a adapter) bool { return !a.usable() })
	slices.SortStableFunc(usable, func(a, b adapter) int {
		return cmp.Or(
			falseFirst(a.ip.IsLinkLocalUnicast(), b.ip.IsLinkLocalUnicast()),
			falseFirst(a.kind().virtual(), b.kind().virtual()),
			falseFirst(!a.connected(), !b.connected()),
			falseFirst(!a.ip.IsPrivate(), !b.ip.IsPrivate()),
			cmp.Compare(a.kind(), b.kind()),
		)
	})
	addresses := make([]Address, len(usable))
	for i, a := range usable {
		addresses[i] = Address{IP: a.ip, Interface: a.name, Virtual: a.kind().virtual()}
	}
	return addresses
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	default:
		return 1
	}
}
