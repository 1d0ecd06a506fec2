package pages

import "fmt"

// Points is the page on which a camp's leader gives points.
type Points struct{ Station }

// Choose opens an activity from the list.
func (p Points) Choose(activity string) {
	p.T.Helper()
	p.TapText("#activities button", activity)
}

// Give scores a team with one of the usual values.
func (p Points) Give(team string, value int) {
	p.T.Helper()
	p.TapText("#teams .team", team)
	p.Tap(fmt.Sprintf(`#choices [data-number="%d"]`, value))
}

// Key types on the open keypad, and saves.
func (p Points) Key(value string) {
	p.T.Helper()
	for _, key := range value {
		p.Tap(fmt.Sprintf(`#choices [data-key="%c"]`, key))
	}
	p.Tap("#give")
}

// GiveOther scores a team with a number that is not among the usual values.
func (p Points) GiveOther(team, value string) {
	p.T.Helper()
	p.TapTeams(team)
	p.Tap("#other-value")
	p.Key(value)
}

// TapTeams taps the keys of teams or children in turn, which places them or stops their clocks.
func (p Points) TapTeams(names ...string) {
	p.T.Helper()
	for _, name := range names {
		p.TapText("#teams .team", name)
	}
}

// NewContest makes a contest of the kind "order" or "race", and opens it.
func (p Points) NewContest(name, kind string) {
	p.T.Helper()
	p.Tap("#new-contest")
	p.Type("#contest-name", name)
	p.Tap(fmt.Sprintf("#choices [data-kind=%q]", kind))
}

// Start sets some teams off, or all if none is named.
func (p Points) Start(teams ...string) {
	p.T.Helper()
	p.Tap("#start")
	for _, team := range teams {
		p.TapText("#choices .team", team)
	}
	p.Tap("#go")
}

// ByHand opens a team's keypad in a race.
func (p Points) ByHand(team string) {
	p.T.Helper()
	p.Tap("#by-hand")
	p.TapText("#choices .team", team)
}

// GoToDay opens the list of the earlier day whose line has a text.
func (p Points) GoToDay(text string) {
	p.T.Helper()
	p.Tap("#earlier")
	p.TapText("#choices [data-day]", text)
}

// Back goes from the children to the teams, and from the teams to the list.
func (p Points) Back() {
	p.T.Helper()
	p.Tap("#all-activities")
}

// WaitKeys waits until the keys that have a note say these, in order.
func (p Points) WaitKeys(notes ...string) {
	p.T.Helper()
	p.WaitTexts("#teams small:not(:empty)", notes...)
}
