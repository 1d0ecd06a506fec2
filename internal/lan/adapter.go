package lan

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// adapter is a network adapter with one of its addresses.
type adapter struct {
	name  string
	flags net.Flags
	mac   string
	ip    netip.Addr
}

// kind classifies an adapter. Phones are more likely to reach the lower kinds.
type kind int

const (
	hotspot kind = iota // This machine is the Wi-Fi access point.
	wireless
	wired
	unrecognised
	guest // The uplink of this machine, if the machine is virtual.
	host  // It leads to containers or virtual machines.
	tunnel
)

func (k kind) virtual() bool { return k >= guest }

// Names are matched in lower case. Windows translates its names, so Czech and Russian names are listed too.
var (
	tunnelName = regexp.MustCompile(`^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham\d|gpd|cscotun|nordlynx|proton)|` +
		`vpn|wireguard|wintun|tailscale|zerotier|hamachi|mullvad|anyconnect|warp`)
	hostName = regexp.MustCompile(`^(docker|br-|veth|virbr|vnet|vmnet|vmenet|vboxnet|vnic|lx[cd]br|incusbr|` +
		`mpqemubr|podman|cni|flannel|cali|cilium|kube|waydroid|dummy|bridge\d)|vmware|virtualbox|hyper-v|loopback`)
	hotspotName  = regexp.MustCompile(`^(u?ap|softap)\d`)
	wirelessName = regexp.MustCompile(`^wl|wi-?fi|wireless|bezdrátov|беспроводн`)
	wiredName    = regexp.MustCompile(`^(eth|en|usb\d)`) // macOS calls its Wi-Fi en0 too.
)

// MAC prefixes identify the adapters that Windows calls just "Ethernet 3".
var (
	// The TAP driver, Cisco AnyConnect, FortiClient, GlobalProtect.
	tunnelMACs = []string{"00:ff:", "00:05:9a:", "00:09:0f:", "02:50:41:"}
	// VirtualBox's host-only network, VMware's vmnet.
	hostMACs = []string{"0a:00:27:", "00:50:56:c0:"}
	// VirtualBox, VMware (three), Hyper-V, Parallels, QEMU, Xen, Docker.
	guestMACs = []string{
		"08:00:27:", "00:50:56:", "00:0c:29:", "00:05:69:", "00:15:5d:", "00:1c:42:", "52:54:00:", "00:16:3e:", "02:42:",
	}
)

// The addresses that each system gives itself when it shares its connection.
var (
	windowsHotspot = netip.MustParseAddr("192.168.137.1")
	macHotspot     = netip.MustParseAddr("192.168.2.1")
	linuxHotspot   = netip.MustParseAddr("10.42.0.1") // NetworkManager
)

func (a adapter) usable() bool {
	return a.flags&net.FlagUp != 0 && a.flags&net.FlagLoopback == 0 &&
		a.ip.Is4() && !a.ip.IsLoopback() && !a.ip.IsUnspecified()
}

// connected is false for an adapter that keeps its address with the cable out.
func (a adapter) connected() bool { return a.flags&net.FlagRunning != 0 }

func (a adapter) kind() kind {
	name := strings.ToLower(a.name)
	switch {
	// macOS uses bridge100 and up both for Internet Sharing and for virtual machines: only the address tells.
	case strings.HasPrefix(name, "bridge") && a.ip == macHotspot:
		return hotspot
	case a.flags&net.FlagPointToPoint != 0, tunnelName.MatchString(name), a.macIn(tunnelMACs):
		return tunnel
	// Hyper-V's external switch takes over a real adapter, with its MAC and its network.
	case strings.HasPrefix(name, "vethernet") && a.mac != "" && !a.macIn(guestMACs):
		return unrecognised
	case hostName.MatchString(name), a.macIn(hostMACs):
		return host
	case a.macIn(guestMACs):
		return guest
	case a.ip == windowsHotspot, a.ip == linuxHotspot, hotspotName.MatchString(name):
		return hotspot
	case wirelessName.MatchString(name):
		return wireless
	case wiredName.MatchString(name):
		return wired
	default:
		return unrecognised
	}
}

func (a adapter) macIn(prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(a.mac, prefix) })
}
