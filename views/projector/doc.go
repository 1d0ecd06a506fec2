// Package projector is the frame of the scoreboard.
package projector

import "campref/views/i18n"

var t = i18n.T
