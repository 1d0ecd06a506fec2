package simulation_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// organiser is what the organiser has in mind.
type organiser struct {
	// clock is the desk's, as last seen.
	clock deskClock
	// unpressed is the button of the clock that should have been pressed at the last whistle.
	unpressed string
	// clockIsPlain is set while the desk's clock shows the time since the first whistle.
	clockIsPlain bool
	clockChores  chores
	// endedByMistake is set while the desk says that the game is over, and the children play on.
	endedByMistake bool
	// dismissed has the records that stood in a notice which was dismissed.
	dismissed map[string]bool
}

// record is a line of the organiser's view. The desk shows the same, once its secrets are uncovered.
type record struct {
	face
	ID, Type, Card, Sender string
	Name, Activity         string
	Team                   int
	At, Earliest           moment
	Hit, Void              bool
}

type view struct {
	Final   bool
	Clock   deskClock
	Records []record
	Notices []notice
	Teams   []struct {
		ID, Rank, Unrevealed int
		Name                 string
		Row                  []struct {
			face
			ID       string
			TurnedAt moment
		}
	}
}

type notice struct {
	Code    string
	Records []string
	Teams   []int
}

func (w *world) viewOf(game string) (v view) {
	w.call("/api/games/"+game+"/view", nil, &v)
	return v
}

func (g *game) view() view { return g.viewOf(g.id) }

func (v view) record(id string) (found record) {
	if i := slices.IndexFunc(v.Records, func(r record) bool { return r.ID == id }); i >= 0 {
		found = v.Records[i]
	}
	return found
}

func (v view) ranking() (places []place) {
	for _, team := range v.Teams {
		places = append(places, place{team.Rank, team.Name})
	}
	return sortedPlaces(places)
}

// trySave sends a form, agrees to its preview if one comes, and returns the problem that the form shows.
func (g *game) trySave(button string, typed fields) (problem string) {
	d, before := g.desk, g.view()
	preview := d.find("#effect")
	d.press(button, typed)
	if d.has("#problem") {
		return wordsOf(d.find("#problem"))
	}
	if d.has("#confirm") {
		preview = d.find("#effect")
		d.press("#confirm", nil)
	} else if len(typed) > 0 {
		preview = preview.Slice(0, 0) // it was of other values
	}
	if d.has("#confirm, #problem") {
		g.fail(previews, "the form is not saved as it was previewed: %s", wordsOf(d.find("main")))
	}
	g.checkPreview(preview, before, g.view())
	g.lookAtDesk()
	return ""
}

func (g *game) save(button string, typed fields) {
	if problem := g.trySave(button, typed); problem != "" {
		g.fail(screens, "the desk refuses %v: %s", typed, problem)
	}
}

// fillIn follows a link of the open page to a form, and saves the form.
func (g *game) fillIn(link string, typed fields) {
	g.desk.press(link, nil)
	g.save("#save", typed)
}

// openRecord opens a record's form from the history.
func (g *game) openRecord(id string) {
	g.desk.open(g.path() + "/history")
	for !g.desk.has("[data-record=%q]", id) {
		g.desk.press(action("older"), nil)
	}
	g.desk.press(fmt.Sprintf("[data-record=%q] a", id), nil)
}

func (g *game) newestRecord(kind string) string {
	g.desk.open(g.path() + "/history")
	return g.desk.find("[data-type=%q]", kind).AttrOr("data-record", "")
}

// correctCard gives a card its true face, if the desk has the card.
func (g *game) correctCard(id string, c *card) bool {
	if g.view().record(id).ID == "" {
		return false
	}
	g.tell("The organiser corrects %s to %s", c.typed, c)
	g.openRecord(id)
	g.save("#save", fields{"colour": c.Colour, "number": strconv.Itoa(c.Number)})
	c.typed = c.face
	g.advance(3 * second)
	return true
}

func (g *game) menuOf(b *base, name string) string {
	return fmt.Sprintf("#menu-base-%d %s", b.number, action(name))
}

// penalise turns a card. One penalty in four is given by mistake, and taken back.
func penalise(g *game) {
	b := g.anyBase(func(b *base) bool {
		return slices.ContainsFunc(b.row, isPlain) && b.falseRecords == 0 && !b.paper.isWrong
	})
	if b == nil || g.unpressed != "" || g.over && !g.endIsRight() {
		return
	}
	c, choice := choose(g.world, b.row, isPlain), "?" // the choice of a card that a lost log lacks
	before := g.view()
	for _, team := range before.Teams {
		for _, shown := range team.Row {
			if team.ID == b.number && shown.face == c.face {
				choice = shown.ID
			}
		}
	}
	g.lookAtDesk()
	g.desk.press(g.menuOf(b, "penalty"), nil)
	if !g.desk.takes("card", choice) || !g.desk.has("#save") {
		return
	}
	g.tell("The %s lose their %s as a penalty", b.name, c)
	g.save("#save", fields{"card": choice})
	if g.oneIn(4) {
		g.tell("  That was a mistake, and is removed")
		g.openRecord(choose(g.world, g.view().Records, func(r record) bool { return r.Type == "reveal" && before.record(r.ID).ID == "" }).ID)
		g.save("#void", nil)
		return
	}
	c.hitAt = g.lastInPlay(g.now())
	b.slipped = b.slipped || b.writes != onPhone || b.phone.away // the penalty overtakes the base's own records
	if b.noteState(); b.writes == onPhone {
		b.penalised = append(b.penalised, c)
	} else {
		b.turn(c)
	}
}

// removeDevice removes what one phone wrote. The organiser takes that back by mistake, and does it again.
func (g *game) removeDevice(b *base, p *phone) {
	g.lookAtDesk()
	for _, link := range g.desk.find("%s", g.menuOf(b, "device-records")).Map(attribute("href")) {
		if g.desk.open(link); !g.desk.has("[data-record=%q]", p.taps[0].id) {
			continue
		}
		for _, button := range []string{"void-all", "restore-all", "void-all"} {
			g.desk.open(link)
			g.save(action(button), nil)
		}
		return
	}
	g.fail(screens, "the desk does not tell the phones of the %s apart", b.name)
}

func switchBoard(g *game) {
	g.lookAtDesk()
	if button := choose(g.world, []string{"freeze", "freeze", "freeze", "unfreeze", "rows", "feed"}, func(name string) bool {
		return g.desk.has("%s", action(name))
	}); button != "" {
		g.tell("The organiser presses %q", button)
		g.desk.press(action(button), nil)
		g.noticeFreeze()
	}
}

func (g *game) openTeams() { g.desk.open(g.path() + "/teams") }

func onTeamLine(b *base, name string) string {
	return fmt.Sprintf(`[data-team="%d"] %s`, b.number, action(name))
}

func rename(g *game) {
	b := g.anyBase(nil)
	name := fmt.Sprint([]string{"Pumas", "Quails", "Kites", "Eagles", "Toads"}[b.number-1], " of cabin ", 1+g.dice.IntN(9))
	g.tell("The %s are now called %s", b.name, name)
	g.openTeams()
	g.fillIn(onTeamLine(b, "team"), fields{"name": name})
	b.name = name
	g.openTeams()
	g.fillIn(action("rename"), fields{"name": "The great game"})
}

func moveMember(g *game) {
	g.tell("A child moves to another team")
	g.openTeams()
	g.desk.press(action("move-member"), nil)
	member := g.desk.find(`select[name=member] option[value^="1 "]`).AttrOr("value", "")
	if member != "" {
		g.save("#save", fields{"member": member, "to": "2"})
	}
}

func addTeam(g *game) {
	if len(g.bases) == len(teamNames) || g.clock.StartsAt != 0 {
		return
	}
	name := teamNames[len(g.bases)]
	g.tell("The %s join", name)
	g.openTeams()
	g.fillIn(action("add-team"), fields{"name": name})
	games := g.games()
	for _, station := range games[slices.IndexFunc(games, func(listed createdGame) bool { return listed.ID == g.id })].Stations {
		if station.Team == len(g.bases)+1 {
			g.addBase(name, station.Link)
			return
		}
	}
}

// dropOrBringBack keeps at most one team out, and two in.
func dropOrBringBack(g *game) {
	b := choose(g.world, g.bases, func(b *base) bool { return b.dropped })
	link := "bring-back"
	if b == nil {
		b, link = g.anyBase(nil), "drop-team"
	}
	if len(g.bases) > 2 {
		g.tell("The organiser uses %q on the %s", link, b.name)
		g.openTeams()
		g.fillIn(onTeamLine(b, link), nil)
		b.dropped = !b.dropped
		g.advance(3 * second)
	}
}

// rule replaces whatever has been ruled on a team.
func (g *game) rule(b *base, typed fields) {
	g.lookAtDesk()
	g.desk.press(g.menuOf(b, "ruling"), nil)
	all := fields{"reason": "The leaders agree"}
	maps.Copy(all, typed)
	g.save("#save", all)
}
