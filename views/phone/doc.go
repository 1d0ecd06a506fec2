// Package phone has the page behind every QR code, the frame of a station's page, a runner's pages, and the
// certificate's guide.
package phone

import "campref/views/i18n"

var t = i18n.T
