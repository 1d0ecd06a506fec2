// Package projector is Firewall's scoreboard, ceremony and slides. They are made from the public view alone.
package projector

import "campref/views/i18n"

var t = i18n.T
