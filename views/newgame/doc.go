// Package newgame is the form for a new game, with its list of teams.
package newgame

import "campref/views/i18n"

var t = i18n.T
