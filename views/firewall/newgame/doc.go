// Package newgame is Firewall's part of the form for a new game.
package newgame

import "campref/views/i18n"

var t = i18n.T
