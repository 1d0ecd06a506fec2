// Package printouts has Firewall's deck, tokens, signs, sheets for players and paper logs, and draws its rows for paper.
package printouts

import "campref/views/i18n"

var t = i18n.T
