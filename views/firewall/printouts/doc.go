// Package printouts has Firewall's deck, tokens, signs, rules sheet and paper logs.
package printouts

import "campref/views/i18n"

var t = i18n.T
