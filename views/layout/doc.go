// Package layout has the frame of every page, and the buttons, fields and alerts that pages share.
package layout

import "campref/views/i18n"

var t = i18n.T
