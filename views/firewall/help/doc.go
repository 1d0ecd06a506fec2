// Package help words Firewall's rules.
package help

import "campref/views/i18n"

var t = i18n.T
