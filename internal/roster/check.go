package roster

import (
	"campref/rules"
)

var failedValue = lazyRegexp(`^#(N/A|Н/Д|NENÍ_K_DISPOZICI|[\p{Lu}/0_]+[!?])$`)

// lostLetters matches what is left of a name that was saved in an encoding without its letters.
var lostLetters = lazyRegexp(`\x{FFFD}|\?\pL|^\?\?[? ]*$`)

// check refuses an entry with a name that cannot be used.
func (e entry) check() error {
	for _, name := range []string{e.team, e.name} {
		if name == "" {
			continue
		}
		if lostLetters().MatchString(name) || failedValue().MatchString(name) {
			return invalid("row %d has the damaged name %s; mend it, and save the list as XLSX or CSV UTF-8", e.row, rules.Quote(name)).
				Because("roster.damaged.name", "Row", e.row, "Name", excerpt(name))
		}
		if _, err := rules.CleanName(name, "team or member"); rules.CodeOf(err) == rules.Limit {
			return rules.Errorf(rules.Limit, "in row %d, %s is over the limit of %d characters; shorten it", e.row, rules.Quote(name), rules.MaxNameLength).
				Because("roster.long", "Row", e.row, "Name", excerpt(name), "High", rules.MaxNameLength)
		} else if err != nil {
			return invalid("in row %d, %s has a control character in it; type it again", e.row, rules.Quote(name)).
				Because("roster.control", "Row", e.row, "Name", excerpt(name))
		}
	}
	return nil
}
