// Package cards draws and names Firewall's cards.
package cards

import "campref/views/i18n"

var t = i18n.T
