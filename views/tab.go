package views

import "campref/rules"

// Tab is one part of a game's desk. Its title is the message tab.NAME.
type Tab string

// The tabs.
const (
	TabPrepare Tab = "prepare"
	TabPlay    Tab = "play"
	TabResults Tab = "results"
	TabHistory Tab = "history"
)

// Tabs lists the tabs in the order in which a game passes through them.
var Tabs = []Tab{TabPrepare, TabPlay, TabResults, TabHistory}

// Path is the address of the tab on a game's desk.
func (tab Tab) Path(game rules.GameID) string {
	if tab == TabPlay {
		return GamePath(game)
	}
	return GamePath(game) + "/" + string(tab)
}
