package views

import (
	"strings"

	"campref/rules"
)

// The bounds that Wi-Fi itself sets, in bytes.
const (
	maxNetworkName           = 32
	minPassword, maxPassword = 8, 64
)

// Network is the camp's Wi-Fi. It is kept in memory alone, so that no backup holds its password.
type Network struct{ Name, Password string }

// Check refuses what no phone could connect to. No network at all is fine, and so is a network without a password.
func (n Network) Check() error {
	switch {
	case len(n.Name) > maxNetworkName || n.Name == "" && n.Password != "":
		return rules.Errorf(rules.Invalid, "a network's name has 1 to %d bytes", maxNetworkName).
			Because("network.name", "High", maxNetworkName)
	case n.Password != "" && (len(n.Password) < minPassword || len(n.Password) > maxPassword):
		return rules.Errorf(rules.Invalid, "a network's password has %d to %d bytes", minPassword, maxPassword).
			Because("network.password", "Low", minPassword, "High", maxPassword)
	default:
		return nil
	}
}

var escapeField = strings.NewReplacer(`\`, `\\`, `;`, `\;`, `,`, `\,`, `:`, `\:`, `"`, `\"`).Replace

// Code is the text of the QR code by which a phone's camera joins the network.
func (n Network) Code() string {
	if n.Password == "" {
		return "WIFI:T:nopass;S:" + escapeField(n.Name) + ";;"
	}
	return "WIFI:T:WPA;S:" + escapeField(n.Name) + ";P:" + escapeField(n.Password) + ";;"
}
