// Package phone has the pages of a base and of the vendor.
package phone

import "campref/views/i18n"

var t = i18n.T
