package lan

import (
	"net"
	"net/netip"
	"slices"
	"testing"
)

const (
	live    = net.FlagUp | net.FlagRunning | net.FlagBroadcast
	realMAC = "3c:22:fb:10:20:30"
)

func plugged(name, ip, mac string) adapter {
	return adapter{name: name, flags: live, mac: mac, ip: netip.MustParseAddr(ip)}
}

func flagged(name, ip string, flags net.Flags) adapter {
	return adapter{name: name, flags: flags, ip: netip.MustParseAddr(ip)}
}

func TestTheAddressThatPhonesReachComesFirst(t *testing.T) {
	// Each machine lists its adapters best first, and is ranked from the opposite order.
	machines := map[string][]adapter{
		"Linux with Docker, libvirt and a VPN": {
			plugged("wlp3s0", "192.168.8.20", realMAC),
			plugged("enp0s31f6", "10.0.0.5", realMAC),
			plugged("docker0", "172.17.0.1", "02:42:11:22:33:44"),
			flagged("tun0", "10.8.0.2", live|net.FlagPointToPoint),
			flagged("virbr0", "192.168.122.1", net.FlagUp),
		},
		"a Pi that runs the hotspot": {
			plugged("wlan1", "10.42.0.1", realMAC),
			plugged("wlan0", "192.168.1.7", realMAC),
		},
		"macOS with Internet Sharing and a virtual machine": {
			plugged("bridge100", "192.168.2.1", realMAC),
			plugged("en0", "172.20.10.2", realMAC),
			plugged("bridge101", "192.168.64.1", realMAC),
			flagged("utun4", "100.101.102.103", live|net.FlagPointToPoint),
		},
		"Windows with Mobile Hotspot and WSL": {
			plugged("Local Area Connection* 10", "192.168.137.1", realMAC),
			plugged("Wi-Fi", "192.168.0.12", realMAC),
			plugged("Ethernet", "192.168.1.12", realMAC),
			plugged("vEthernet (WSL)", "172.29.0.1", "00:15:5d:01:02:03"),
			plugged("Ethernet 4", "10.8.0.6", "00:ff:01:02:03:04"),
		},
		"Windows in Russian with VirtualBox": {
			plugged("Беспроводная сеть", "192.168.43.9", realMAC),
			plugged("Ethernet", "192.168.1.12", realMAC),
			plugged("Ethernet 2", "192.168.56.1", "0a:00:27:00:00:0b"),
		},
		"Windows on a Hyper-V external switch": {
			plugged("vEthernet (External)", "192.168.1.12", realMAC),
			plugged("vEthernet (Default Switch)", "172.20.0.1", "00:15:5d:01:02:03"),
		},
		"a virtual machine that runs Docker": {
			plugged("ens3", "192.168.1.40", "52:54:00:01:02:03"),
			plugged("br-5f2c", "172.18.0.1", "02:42:11:22:33:44"),
		},
		"Wi-Fi that got no address from the router": {
			plugged("eth0", "192.168.1.2", realMAC),
			plugged("wlan0", "169.254.3.4", realMAC),
		},
		"a fixed address with the cable out": {
			plugged("br0", "192.168.1.2", realMAC),
			flagged("eth1", "192.168.5.1", net.FlagUp),
		},
		"a public address beside the camp's router": {
			plugged("eth0", "192.168.8.2", realMAC),
			plugged("wlan0", "203.0.113.9", realMAC),
		},
	}
	for name, best := range machines {
		t.Run(name, func(t *testing.T) {
			listed := slices.Clone(best)
			slices.Reverse(listed)
			got := rank(listed)
			if !slices.EqualFunc(got, best, func(a Address, b adapter) bool { return a.IP == b.ip && a.Interface == b.name }) {
				t.Errorf("ranked %v, want the order of %v", got, best)
			}
		})
	}
}

func TestOnlyAdaptersOfVPNsContainersAndVirtualMachinesAreVirtual(t *testing.T) {
	virtual := map[string]bool{
		"wlan0": false, "en0": false, "Wi-Fi 2": false, "Připojení k místní síti": false, "br0": false, "uap0": false,
		"docker0": true, "veth12ab": true, "wg0": true, "tailscale0": true, "vboxnet0": true, "bridge100": true,
		"VMware Network Adapter VMnet8": true, "OpenVPN Data Channel Offload": true, "ZeroTier One [8056c2]": true,
	}
	for name, want := range virtual {
		if got := rank([]adapter{plugged(name, "192.168.9.9", realMAC)})[0].Virtual; got != want {
			t.Errorf("%s: Virtual is %t, want %t", name, got, want)
		}
	}
}

func TestLoopbackIPv6AndAdaptersThatAreDownAreLeftOut(t *testing.T) {
	got := rank([]adapter{
		flagged("lo", "127.0.0.1", live|net.FlagLoopback),
		flagged("lo", "10.255.255.254", live|net.FlagLoopback),
		flagged("eth0", "192.168.1.2", 0),
		plugged("wlan0", "fe80::1", realMAC),
	})
	if len(got) != 0 {
		t.Errorf("kept %v", got)
	}
}

func TestThisMachinesAddressesAreIPv4AndNotLoopback(t *testing.T) {
	addresses, err := Addresses()
	if err != nil {
		t.Fatal(err)
	}
	for _, address := range addresses {
		if !address.IP.Is4() || address.IP.IsLoopback() || address.Interface == "" {
			t.Errorf("listed %v", address)
		}
	}
}
