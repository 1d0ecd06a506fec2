// Package projector has what every projected page is made of: the scoreboard's frame and ranked list, the
// screen before the start, the ceremony and slides. It knows no game: each passes its own words and pictures.
package projector

import "campref/views/i18n"

var t = i18n.T
