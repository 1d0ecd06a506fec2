// Package desk has the organiser's pages of one game: the desk, its forms, the stations' codes and the results.
// Log, NoticeList and Ceremony serve any game that keeps a gamelog.
package desk

import "campref/views/i18n"

var t = i18n.T
