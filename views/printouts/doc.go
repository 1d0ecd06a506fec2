// Package printouts has the print kit, and the sheets that all games have.
package printouts

import "campref/views/i18n"

var t = i18n.T
