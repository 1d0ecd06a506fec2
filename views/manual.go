package views

import (
	"cmp"

	"campref/rules"
)

// The pages of the manual, and the sections to which other pages link. A section's anchor is the same in every language.
const (
	Guide           = "/help/guide"
	GuidePrepare    = "/help/guide#prepare-a-game"
	GuidePrint      = "/help/guide#print-the-kit"
	GuideBase       = "/help/guide#at-a-base"
	GuideVendor     = "/help/guide#as-the-vendor"
	GuidePlay       = "/help/guide#play"
	GuideOutOfRange = "/help/guide#out-of-range"
	GuideFinish     = "/help/guide#finish-a-game"
	GuideCamp       = "/help/guide#run-a-camp"
	GuideCampDesk   = "/help/guide#points-at-the-desk"
	GuideCampPhone  = "/help/guide#points-on-a-leaders-phone"
	GuideCampEnd    = "/help/guide#the-last-day"

	Troubleshooting = "/help/troubleshooting"
	CannotConnect   = "/help/troubleshooting#a-phone-cannot-connect"
	WrongEnd        = "/help/troubleshooting#the-game-was-ended-too-late-or-too-early"
	PaperLog        = "/help/troubleshooting#there-is-a-paper-log-to-type-in"
	KeyNeeded       = "/help/troubleshooting#the-organisers-page-asks-for-a-key"
	Slept           = "/help/troubleshooting#the-laptop-stopped-or-went-to-sleep"
	NewAddress      = "/help/troubleshooting#the-qr-codes-have-stopped-working"
	CannotSave      = "/help/troubleshooting#the-server-cannot-save"
	LostData        = "/help/troubleshooting#a-game-was-deleted-or-the-data-is-damaged"
)

// guideSections has the section for each tab of the kinds of game that the guide covers.
var guideSections = map[string]map[Tab]string{
	"firewall": {TabPrepare: GuidePrepare, TabPlay: GuidePlay, TabResults: GuideFinish, TabHistory: GuidePlay},
	"camp":     {TabPrepare: GuideCamp, TabPlay: GuideCampDesk, TabResults: GuideCampEnd, TabHistory: GuideCampDesk},
}

// GuideFor returns the guide's section about a tab of a desk, or else the guide's beginning.
func GuideFor(kind string, tab Tab) string { return cmp.Or(guideSections[kind][tab], Guide) }

// HelpFor returns the part of the troubleshooting for an error that stops a page.
func HelpFor(err error) string {
	if rules.CodeOf(err) == rules.Unauthorised {
		return KeyNeeded
	}
	return Troubleshooting
}
