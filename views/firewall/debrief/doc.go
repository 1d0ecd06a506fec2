// Package debrief has the pages that look back on a game of Firewall.
package debrief

import "campref/views/i18n"

var t = i18n.T
