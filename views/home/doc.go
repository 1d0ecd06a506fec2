// Package home is the organiser's first page.
package home

import "campref/views/i18n"

var t = i18n.T
