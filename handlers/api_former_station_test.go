package handlers_test

import (
	"net/http"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// assign gives the bases to the leaders with these numbers.
func (c camp) assign(t *testing.T, game rig.Game, first, second int) {
	t.Helper()
	(&fixture.GameServer{T: t, Server: c.server, Game: game}).AssignLeaders(first, second)
}

// formerNotices lists the records of each former_station notice.
func formerNotices(organiser *rig.Client, game rig.Game) (records [][]string) {
	for _, notice := range organiser.Notices(game) {
		if notice.Code == "former_station" {
			records = append(records, notice.Records)
		}
	}
	return records
}

func faceDown(organiser *rig.Client, game rig.Game) map[string]int {
	cards := map[string]int{}
	for _, team := range organiser.Standings(game).Teams {
		cards[team.Name] = team.Unrevealed
	}
	return cards
}

func TestPlayAtAFormerStationCountsThereAndRaisesANotice(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	game := c.firewall(1, 2)
	c.ada.Store(game, fixture.Card("before", 1, 1, "red", 1))
	backup := fixture.DeskClient(t, c.server).Get("/server/backup").Expect(200).Body
	c.assign(t, game, 2, 1)
	c.server.Restart()

	cards := []rig.Fields{fixture.Card("a", 2, 1, "red", 2), fixture.Card("b", 3, 1, "red", 3)}
	c.ada.Store(game, cards...)
	c.ada.Store(game, fixture.Card("own", 4, 2, "blue", 4))
	expect.Equal(t, "the sender", fixture.Log(c.server, game)[1].Sender, "base-1")
	expect.Equal(t, "the rows", faceDown(c.organiser, game), map[string]int{"Foxes": 3, "Owls": 1, "Wolves": 0})
	expect.Equal(t, "the notices", formerNotices(c.organiser, game), [][]string{{"a", "b"}})
	expect.Equal(t, "sent again", c.ada.Send(game, cards[0])[0].Status, "duplicate")
	expectRefused(t, c.ada, game, "forbidden", fixture.Card("x", 5, 3, "red", 5))

	imported := c.organiser.Post("/api/games/import", body(c.organiser, game.Path("export.json"))).Game()
	expect.Equal(t, "imported", formerNotices(c.organiser, imported), [][]string{{"a", "b"}})

	// The backup knows nothing of Ada at the second base, but her phone will send what she entered there.
	fixture.DeskClient(t, c.server).Upload("/server/restore", backup).Expect(http.StatusSeeOther)
	c.ada.Store(game, fixture.Card("own", 4, 2, "blue", 4))
	expect.Equal(t, "after a restore", formerNotices(c.organiser, game), [][]string{{"own"}})
}

func TestALeaderWhoJoinedAfterTheBackupCanSendTheirScoresAgain(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	game := fixture.Games(c.server)[0]
	backup := fixture.DeskClient(t, c.server).Get("/server/backup").Expect(200).Body
	c.organiser.Store(game, record("eve", "addLeader", 1, "name", "Eve"), record("freeze", "freeze", 2))
	eve := c.server.Client(fixture.Games(c.server)[0].Stations[len(game.Stations)].Key)

	fixture.DeskClient(t, c.server).Upload("/server/restore", backup).Expect(http.StatusSeeOther)
	eve.Store(game, record("darts", "activity", 3, "name", "Darts"), record("s", "score", 4, "activity", "darts", "team", 1, "value", 7))
	expect.Contains(t, body(c.organiser, game.Path("view")), `"Eve"`, `"points":7`, `"frozen":true`)
	c.organiser.Post("/api/games/import", body(c.organiser, game.Path("export.json"))).Expect(http.StatusCreated)
}

func TestADismissalAnswersOnlyForThePlayThatHadArrived(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	game := c.firewall(1, 2)
	c.assign(t, game, 2, 1)
	c.ada.Store(game, fixture.Card("a", 1, 1, "red", 1))
	key := expect.Submatch(t, body(c.organiser, game.Path("notices")), `"(former_station:[^"]+)"`)
	c.organiser.Store(game, record("d", "dismiss", 2, "notice", key))
	expect.Equal(t, "dismissed", formerNotices(c.organiser, game), nil)
	c.ada.Store(game, fixture.Card("b", 3, 1, "red", 2))
	expect.Equal(t, "later play", formerNotices(c.organiser, game), [][]string{{"b"}})
	c.ada.Store(game, record("undo", "void", 4, "record", "b"))
	expect.Equal(t, "undone", formerNotices(c.organiser, game), nil)
}

func TestAKeySeesAndCorrectsOnlyWhatItWroteAtAFormerStation(t *testing.T) {
	t.Parallel()
	for name, adasBase := range map[string]int{"moved": 1, "left without a station": 0} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newCamp(t)
			game := c.firewall(1, 2)
			c.ada.Store(game, fixture.Card("adas-card", 1, 1, "red", 1), fixture.Card("adas-other", 1, 1, "red", 2))
			c.assign(t, game, 2, adasBase)
			c.ben.Store(game, fixture.Card("bens-card", 2, 1, "blue", 7), record("bens-fix", "fix", 2, "record", "adas-other", "number", 8))

			view := body(c.ada, game.Path("view"))
			expect.Contains(t, view, "adas-card")
			expect.Lacks(t, view+c.ada.Live(game).Next()+string(c.ada.Post("/api/join", rig.Fields{}).Body), "bens-card", "bens-fix", `"number":8`)
			expectRefused(t, c.ada, game, "unknown_record",
				record("x", "void", 3, "record", "bens-card"), record("x", "fix", 3, "record", "bens-card", "number", 3),
				fixture.Guess("x", 3, 1, 2, "bens-card", 7), fixture.Guess("x", 3, 1, 2, "adas-other", 8))
			expectRefused(t, c.ada, game, "id_in_use", fixture.Card("bens-card", 2, 1, "blue", 7))

			// A phone sends its own verdict, so it is told nothing.
			judged := record("judged", "guess", 3, "team", 1, "by", 2, "card", "bens-card", "number", 7, "hit", false, "paid", 0)
			expect.Equal(t, "the phone's verdict", c.ada.Store(game, judged)[0].Hit, false)
			refixed := c.ada.Send(game, record("refix", "fix", 4, "record", "judged", "number", 7))[0]
			expect.Equal(t, "the verdict after a fix", refixed.Hit, false)
			expect.Lacks(t, body(c.ada, game.Path("view")), `"hit":true`)

			c.ada.Store(game, record("undo", "void", 5, "record", "adas-card"))
			expect.Equal(t, "the Foxes' cards", faceDown(c.organiser, game)["Foxes"], 2)
		})
	}
}

func TestAStationsOwnKeyStillDeliversOnceALeaderHasTheStation(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	game := c.firewall(0, 2)
	helper := c.server.Client(game.Base(1).Key)
	c.assign(t, game, 1, 2)
	helper.Store(game, fixture.Card("a", 1, 1, "red", 1))
	expect.Equal(t, "the notices", formerNotices(c.organiser, game), [][]string{{"a"}})
	expect.Refused(t, helper.Post("/api/join", rig.Fields{"standIn": rig.Fields{"game": game.ID}}), 403, "forbidden")
}

func TestMovedPlayKeepsItsTimeAndShowsOnceOnAFrozenBoard(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	game := c.firewall(1, 2)
	c.assign(t, game, 2, 1)
	at := func(minutesAgo int64, sent rig.Fields) rig.Fields {
		sent["at"] = c.organiser.Now() - minutesAgo*minute
		return sent
	}
	c.wrote(game, 10, "start")
	c.wrote(game, 5, "freeze")
	c.ada.Store(game, at(9, fixture.Card("early", 0, 1, "red", 1)), at(4, fixture.Card("late", 0, 1, "red", 2)))

	key := expect.Submatch(t, body(c.organiser, game.Path("notices")), `"(former_station:[^"]+)"`)
	desk := fixture.DeskClient(t, c.server).WithHeader("Content-Type", "application/x-www-form-urlencoded")
	path := expect.Submatch(t, fixture.PageHTML(desk, "/games/"+game.ID), `formaction="([^"]+move-station[^"]+)"`)
	expect.Contains(t, path, key[len("former_station:"):])
	for _, tap := range []string{"first", "second"} {
		desk.Post(path, "once="+tap).Expect(http.StatusSeeOther)
	}
	expect.Equal(t, "the rows", faceDown(c.organiser, game), map[string]int{"Foxes": 0, "Owls": 2, "Wolves": 0})
	expect.Equal(t, "the frozen rows", faceDown(c.server.Public(), game), map[string]int{"Foxes": 0, "Owls": 1, "Wolves": 0})
	expect.Equal(t, "the notices", formerNotices(c.organiser, game), nil)
}
