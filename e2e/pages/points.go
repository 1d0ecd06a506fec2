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
