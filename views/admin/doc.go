// Package admin has the server's own pages: its address, backups and restoring.
package admin

import "campref/views/i18n"

var t = i18n.T
