// Package help has the manual, the frame of a game's rules, and each role's instructions.
package help

import "campref/views/i18n"

var t = i18n.T
