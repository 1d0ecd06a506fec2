package simulation_test

import (
	"cmp"
	"fmt"
	"mime/multipart"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// submit presses a button of the desk, and agrees to any review.
func (c *camp) submit(button string, typed fields) {
	if c.desk.press(button, typed); c.desk.has("#confirm") {
		c.desk.press("#confirm", nil)
	}
	if c.desk.has("#problem") {
		c.fail(screens, "the desk refuses %s %v: %s", button, typed, wordsOf(c.desk.find("#problem")))
	}
}

func addActivity(c *camp) {
	c.activities++
	name := fmt.Sprint("Contest ", c.activities)
	c.tell("The organiser adds %s", name)
	c.desk.open("/games/" + c.id)
	c.desk.press(action("new-activity"), nil)
	c.submit("#save", fields{"name": name})
}

func removeActivity(c *camp) {
	c.remove(c.id, choose(c.world, c.viewOf(c.id).Records, func(r record) bool { return r.Type == "activity" }).ID)
}

// remove voids an activity or a card that is in force. The organiser sees the records that go with it.
func (c *camp) remove(game, id string) {
	v := c.viewOf(game)
	removed := v.record(id)
	if removed.ID == "" || removed.Void {
		return
	}
	c.tell("The organiser removes the %s %s from %s", removed.Type, cmp.Or(removed.Name, removed.String()), c.nameOf(game))
	for _, r := range v.Records {
		if r.Activity == id || r.Card == id {
			c.dismissed[r.ID] = true
		}
	}
	c.desk.open("/games/" + game + "/forms/record/" + id)
	c.submit("#void", nil)
}

func addGame(c *camp) {
	c.desk.open("/games/" + c.id)
	c.submit(action("new-game"), nil)
	c.tell("The organiser adds %s", c.nameOf(c.desk.find("body").AttrOr("data-game", "")))
}

// openGame opens the desk of any game whose clock is in one of the states. It returns no game if there is none.
func (c *camp) openGame(does string, states ...string) createdGame {
	game := choose(c.world, c.games(), func(game createdGame) bool {
		v := c.viewOf(game.ID)
		return !v.Final && slices.Contains(states, v.Clock.State)
	})
	if game.ID != "" {
		c.tell("The organiser %s %s", does, c.nameOf(game.ID))
		c.desk.open("/games/" + game.ID)
		for _, l := range c.leaders {
			l.staysThere = false
		}
	}
	return game
}

func planGame(c *camp) {
	if c.openGame("plans", "ready").ID != "" && c.desk.has("%s", action("plan")) {
		c.desk.press(action("plan"), nil)
		c.submit("#save", fields{"minutes": "1"})
	}
}

func startGame(c *camp) {
	game := c.openGame("starts", "ready")
	if game.ID == "" {
		return
	}
	c.submit(action("start"), nil)
	for _, l := range c.leaders {
		if stationIn(game, l) != "" {
			l.chosen, l.unheardEndOf = "", cmp.Or(l.chosen, l.unheardEndOf)
		}
	}
}

func endGame(c *camp) {
	if c.openGame("ends", "running").ID != "" {
		c.desk.press(action("end"), nil)
		c.submit("#save", nil)
	}
}

// declareGame goes through the API, because the desk would first have the rows counted.
func declareGame(c *camp) {
	if game := c.openGame("declares the result of", "ended"); game.ID != "" {
		final := map[string]any{"id": fmt.Sprint("final-", c.now()), "type": "final"}
		c.call("/api/games/"+game.ID+"/records", map[string]any{"records": []any{final}}, &struct{}{})
	}
}

func reassignLeaders(c *camp) {
	game := c.openGame("changes the leaders of", "ready")
	if game.ID == "" {
		return
	}
	typed := fields{}
	for i, number := range c.dice.Perm(len(c.leaders))[:len(game.Stations)] {
		typed[nameOfStation(game.Stations[i].Role, game.Stations[i].Team)] = strconv.Itoa(number + 1)
	}
	c.tell("  to %v", typed)
	c.desk.open("/games/" + game.ID + "/prepare")
	c.desk.press(action("leaders"), nil)
	c.submit("#save", typed)
}

// answerCampNotice gives any of its answers to a notice about taps that may not count where they were meant.
func answerCampNotice(c *camp) {
	isAboutTaps := func(n notice) bool {
		return slices.Contains([]string{"former_station", "removed_activity", "removed_card"}, n.Code)
	}
	game := choose(c.world, c.games(), func(game createdGame) bool { return slices.ContainsFunc(c.viewOf(game.ID).Notices, isAboutTaps) })
	if game.ID == "" {
		return
	}
	notices := c.viewOf(game.ID).Notices
	n := notices[slices.IndexFunc(notices, isAboutTaps)]
	c.desk.open("/games/" + game.ID)
	buttons := c.desk.find("[data-notice=%s]", n.Code).First().Find("button[data-action]")
	answer := choose(c.world, buttons.Map(attribute("data-action")), nil)
	c.tell("The organiser answers %s in %s with %q", n.Code, c.nameOf(game.ID), answer)
	if answer == "dismiss" {
		for _, id := range n.Records {
			c.dismissed[id] = true
		}
	}
	c.submit(fmt.Sprintf("[data-notice=%s] %s", n.Code, action(answer)), nil)
	for _, left := range c.viewOf(game.ID).Notices {
		if left.Code == n.Code && slices.Equal(left.Records, n.Records) {
			c.fail(screens, "one tap does not settle %s", n.Code)
		}
	}
}

func takeBackup(c *camp) {
	c.backups = append(c.backups, c.laptop.answer(request{
		Method: http.MethodGet, URL: "/server/backup", Headers: map[string]string{"Cookie": organiserCookie},
	}).Body.String())
	c.tell("The organiser takes backup %d", len(c.backups))
}

func restoreBackup(c *camp) {
	if len(c.backups) == 0 {
		takeBackup(c)
		return
	}
	i := c.dice.IntN(len(c.backups))
	c.tell("The organiser restores backup %d", i+1)
	var body strings.Builder
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file", "backup.db") // a Builder takes every write
	_, _ = file.Write([]byte(c.backups[i]))
	_ = form.Close()
	answer := c.laptop.answer(request{
		Method: http.MethodPost, URL: "/server/restore", Body: body.String(),
		Headers: map[string]string{"Cookie": organiserCookie, "Content-Type": form.FormDataContentType()},
	})
	if answer.Code != http.StatusSeeOther {
		page, _ := goquery.NewDocumentFromReader(answer.Body)
		c.fail(screens, "the backup is refused: %s", wordsOf(page.Find("#problem")))
	}
	c.laptop.restores++
	for _, l := range c.leaders {
		l.chosen, l.staysThere = cmp.Or(l.chosen, l.unheardEndOf), false
	}
}

// addresses are those that the router hands out. Nothing is ever sent to them: the phones' requests go through httptest.
var addresses = []string{"http://first.test", "http://second.test", "http://third.test"}

func changeAddress(c *camp) {
	c.laptop.moveTo(choose(c.world, addresses, func(address string) bool { return address != c.laptop.origin }))
	c.tell("The laptop is now at %s", c.laptop.origin)
}
