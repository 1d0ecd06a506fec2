// Package desk has the organiser's pages of Firewall: the desk, its forms, the history and the results.
package desk

import "campref/views/i18n"

var t = i18n.T
