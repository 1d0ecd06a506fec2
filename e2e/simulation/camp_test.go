package simulation_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// camp is a camp with its games. Nobody models its play: the leaders tap whatever page they have, and the checks
// ask what became of each tap.
type camp struct {
	*world
	id      string
	leaders []*leader
	backups []string
	// dismissed has the records that the organiser has seen, and has let go.
	dismissed map[string]bool
	// activities counts those that were made, to name the next.
	activities int
}

var leaderNames = []string{"Ada", "Boris", "Cyril", "Dana", "Emil"}

// A game has three bases and a vendor, so one leader is always free.
func (w *world) newCamp() *camp {
	var created createdGame
	w.call("/api/games", map[string]any{"kind": "camp", "name": "Summer", "teams": teamNames[:3], "leaders": leaderNames}, &created)
	c := &camp{world: w, id: created.ID, dismissed: map[string]bool{}}
	for i, station := range created.Stations {
		_, key, _ := strings.Cut(station.Link, "#")
		c.leaders = append(c.leaders, &leader{phone: w.newPhone(leaderNames[i], station.Link), number: i + 1, key: key})
	}
	addActivity(c)
	addGame(c)
	return c
}

// campMove has its own seed, like a game's move.
type campMove struct {
	make func(*camp)
	seed uint64
}

var campMoveKinds = []struct {
	weight int
	make   func(*camp)
}{
	{24, byAnyLeader((*leader).makeEntry)},
	{6, byAnyLeader((*leader).leaveRange)},
	{5, byAnyLeader((*leader).returnToRange)},
	{2, byAnyLeader((*leader).loseNextAnswer)},
	{4, byAnyLeader((*leader).choosePage)},
	{2, byAnyLeader((*leader).scanOwnCode)},
	{4, byAnyLeader((*leader).scanNewCode)},
	{4, byAnyLeader((*leader).fetchRecords)},

	{2, addActivity},
	{2, removeActivity},
	{2, addGame},
	{1, planGame},
	{4, startGame},
	{2, endGame},
	{1, declareGame},
	{4, reassignLeaders},
	{3, missChange(reassignLeaders)},
	{2, missChange(removeActivity)},
	{2, missChange(restoreBackup)},
	{4, missRemovalOfCard},
	{5, answerCampNotice},
	{2, takeBackup},
	{2, restoreBackup},
	{2, changeAddress},
	{1, haveLunch},
}

func haveLunch(c *camp) {
	c.tell("Forty minutes pass")
	c.wait(40 * minute)
}

// missChange has a leader work out of range at any of their pages, while the organiser changes something.
func missChange(change func(*camp)) func(*camp) {
	return func(c *camp) {
		l := choose(c.world, c.leaders, nil)
		if c.oneIn(2) {
			l.choosePage()
		}
		l.leaveRange()
		change(c)
		l.makeEntry()
		l.makeEntry()
		if c.oneIn(2) {
			l.returnToRange()
		}
	}
}

func missRemovalOfCard(c *camp) {
	const faceDown = "#row .slot:not(.turned)"
	l := choose(c.world, c.leaders, func(l *leader) bool { return l.isInContact() && l.canTap(faceDown) })
	if l != nil {
		l.leaveRange()
		c.remove(l.shown().game, l.read(faceDown)[0].Data["card"])
		l.makeEntry()
		l.makeEntry()
		l.returnToRange()
	}
}

func byAnyLeader(act func(*leader)) func(*camp) {
	return func(c *camp) { act(choose(c.world, c.leaders, nil)) }
}

func campMovesOf(seed uint64) (moves []campMove) {
	var urn []func(*camp)
	for _, kind := range campMoveKinds {
		urn = append(urn, slices.Repeat([]func(*camp){kind.make}, kind.weight)...)
	}
	dice := rand.New(rand.NewPCG(seed, 0))
	for range 40 {
		moves = append(moves, campMove{urn[dice.IntN(len(urn))], dice.Uint64()})
	}
	return moves
}

// settlesWithin is longer than a page waits after a tap, and between two tries to reach the server.
const settlesWithin = 6 * second

func playCamp(w *world, seed uint64, moves []campMove) {
	c := w.newCamp()
	for _, m := range moves {
		w.dice = rand.New(rand.NewPCG(m.seed, 0))
		m.make(c)
		c.checkSavedEntries()
		if c.wait(second); c.oneIn(3) {
			c.wait(settlesWithin)
			c.wait(settlesWithin)
			c.checkShownStations()
		}
		c.checkSavedEntries()
	}
	w.dice = rand.New(rand.NewPCG(seed, 2))
	c.gatherPhones()
}

// gatherPhones brings everyone to the laptop, where each phone must end at "All saved".
func (c *camp) gatherPhones() {
	c.tell("Everyone comes to the laptop")
	for _, l := range c.leaders {
		l.away, l.losesAnswer = false, false
		l.scanNewCode()
	}
	for range len(addresses) + 1 {
		c.wait(settlesWithin)
		for _, l := range c.leaders {
			l.fetchRecords()
		}
	}
	c.wait(settlesWithin)
	c.checkSavedEntries()
	answerCampNotice(c)
	c.checkSavedEntries()
	for _, l := range c.leaders {
		if !l.saysAllSaved() && !l.hasEntryInLostGame(c.gamesByID()) {
			c.fail(screens, "%s's phone still says %q", l.name, l.text("#link, .banner"))
		}
	}
}

func (c *camp) gamesByID() map[string]createdGame {
	games := map[string]createdGame{}
	for _, game := range c.games() {
		games[game.ID] = game
	}
	return games
}

// nameOf is a game's id as the story has it.
func (c *camp) nameOf(game string) string {
	if game == c.id {
		return "the camp"
	}
	return fmt.Sprintf("game %.4s", game)
}
