package simulation_test

import (
	"fmt"
	"slices"
	"strings"
)

// leader has one code and one phone for the whole camp.
type leader struct {
	*phone
	number  int
	key     string
	entries []entry
	// unheardEndOf is a choice that a call has ended while the phone was away. A restore may take the call back.
	unheardEndOf string
	// chosen is the game that the leader has opened by hand, and staysThere is set while nothing can have called them away.
	chosen     string
	staysThere bool
}

// station is what a phone shows: a game, and a station's name in it.
type station struct{ game, name string }

// entry is a record, with the station that the phone showed when it was made.
type entry struct {
	station
	id string
}

func (l *leader) shown() station {
	body := l.read("body")[0]
	return station{body.Data["game"], body.Data["station"]}
}

func (l *leader) saysAllSaved() bool { return strings.Contains(l.text("#link"), "All saved") }

func (l *leader) hasEntryInLostGame(games map[string]createdGame) bool {
	return slices.ContainsFunc(l.entries, func(e entry) bool { return games[e.game].ID == "" })
}

// canTap reports whether any key that matches is in sight.
func (l *leader) canTap(selector string) bool { return l.shows(selector + ":not([disabled])") }

func (l *leader) tapAny(selector string) {
	selector += ":not([disabled])"
	l.tapNth(selector, l.dice.IntN(max(1, len(l.read(selector)))))
}

// makeEntry enters whatever the open page is for.
func (l *leader) makeEntry() {
	at := l.shown()
	var what, lastKey string
	switch role, _, _ := strings.Cut(at.name, "-"); {
	case role == "leader":
		if l.canTap("#all-activities") && l.oneIn(2) {
			l.tap("#all-activities")
		}
		if l.canTap("#activities button") {
			l.tapAny("#activities button")
		}
		if !l.canTap("#teams button") {
			return
		}
		l.tapAny("#teams button")
		what, lastKey = "a score in "+l.text("#title"), "#choices [data-number]"
	case role == "vendor" && l.canTap("#teams [data-team]"):
		l.tapAny("#teams [data-team]")
		what, lastKey = "a sale", "#colours [data-colour]"
	case role == "base" && l.canTap("#row .slot:not(.turned)") && l.oneIn(2):
		l.tapAny("#row .slot:not(.turned)")
		l.tapAny("#choices [data-team]")
		what, lastKey = "a guess", "#choices [data-number]"
	case role == "base" && l.canTap("#new-card") && len(l.deck) > 0:
		drawn := l.draw()
		l.tap("#new-card")
		l.tap("#choices [data-colour=%q]", drawn.Colour)
		what, lastKey = "the "+drawn.String(), fmt.Sprintf(`#choices [data-number="%d"]`, drawn.Number)
	default:
		return
	}
	l.tell("%s enters %s at %s of game %.4s", l.name, what, at.name, at.game)
	known := len(l.taps)
	if l.tapAny(lastKey); l.canTap("[data-option=replace]") {
		l.tap("[data-option=replace]")
	}
	if len(l.taps) == known {
		l.fail(screens, "%s's phone keeps no record of %s", l.name, what)
	}
	for _, tap := range l.taps[known:] {
		l.entries = append(l.entries, entry{at, tap.id})
	}
	l.backOut()
}

func (l *leader) leaveRange() {
	l.tell("%s is out of range", l.name)
	l.away = true
}

func (l *leader) returnToRange() {
	if l.away {
		l.tell("%s is back in range", l.name)
		l.away = false
	}
}

func (l *leader) loseNextAnswer() {
	l.tell("%s will not get the answer to the next records", l.name)
	l.losesAnswer = true
}

func (l *leader) choosePage() {
	const otherPages = "#choices [data-option=other-page]"
	l.tap("#menu")
	pages := l.read(otherPages)
	if len(pages) == 0 {
		l.backOut()
		return
	}
	i := l.dice.IntN(len(pages))
	l.chosen, l.staysThere = pages[i].Data["game"], l.isInContact()
	l.tell("%s opens game %.4s by hand", l.name, l.chosen)
	l.tapNth(otherPages, i)
}

func (l *leader) isAtPresentAddress() bool { return strings.HasPrefix(l.page, l.laptop.origin+"/") }

func (l *leader) isInContact() bool {
	return !l.away && l.isAtPresentAddress() && l.shows("#link[data-state=live]")
}

// scanOwnCode scans the code that the leader has, however old it is.
func (l *leader) scanOwnCode() {
	l.tell("%s scans the code for %s", l.name, strings.TrimSuffix(l.link, "/join#"+l.key))
	l.staysThere = false
	l.scan()
}

// scanNewCode takes a code for the laptop's present address from the desk.
func (l *leader) scanNewCode() {
	if !l.away {
		l.link = l.laptop.origin + "/join#" + l.key
		l.scanOwnCode()
	}
}

// fetchRecords taps the banner about another address, if there is one.
func (l *leader) fetchRecords() {
	if l.canTap("#banner-elsewhere") {
		l.tell("%s fetches what waits at another address", l.name)
		l.staysThere = false
		l.tap("#banner-elsewhere")
		if l.canTap("[data-option=fetch-again]") {
			l.tap("[data-option=fetch-again]")
		}
		l.backOut()
	}
}
