package screens

import (
	"encoding/base64"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

var pictures = flag.Bool("pictures", false, "make the pictures in docs/pictures again")

// savePicture saves what the tab's screen shows, once its animations are over.
func savePicture(t *testing.T, tab *rig.Tab, name string) {
	t.Helper()
	tab.WaitFor(`document.readyState === "complete" && document.getAnimations().every((one) => one.playState !== "running")`)
	tab.WaitFor(`!document.querySelector("[role=timer]:empty")`)
	picture := tab.ViewportPicture()
	folder := rig.RepoPath(t, "docs/pictures")
	if err := errors.Join(os.MkdirAll(folder, 0o755), os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644)); err != nil {
		t.Fatal(err)
	}
}

// sideBySide returns a tab that shows a phone's screen beside a projector's.
func sideBySide(t *testing.T, phone, projector *rig.Tab) *rig.Tab {
	t.Helper()
	image := func(tab *rig.Tab, style string) string {
		return fmt.Sprintf(`<img style="%s" src="data:image/png;base64,%s">`, style, base64.StdEncoding.EncodeToString(tab.ViewportPicture()))
	}
	page := `<!DOCTYPE html><link rel="icon" href="data:,">` +
		`<body style="display:flex;align-items:center;justify-content:center;gap:32px;height:100vh;margin:0;background:#e9e3d4">` +
		image(phone, "height:440px;border:8px solid #0b171e;border-radius:26px") + image(projector, "height:456px;border-radius:8px")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page) }))
	t.Cleanup(server.Close)
	return rig.NewDevice(t, rig.Screen{Width: 1140, Height: 512}).Open(server.URL)
}

// playSixMinutes leaves Foxes with three cards face down, Bears with two, Wolves with one and Owls with none.
func playSixMinutes(g *fixture.GameServer) {
	g.T.Helper()
	records := []rig.Fields{
		fixture.Record("start", "start", 0), fixture.Record("show", "show", 0, "rows", true, "feed", true),
		fixture.Card("f1", 20, 1, "yellow", 3), fixture.Card("f2", 21, 1, "blue", 5), fixture.Card("f3", 22, 1, "green", 9),
		fixture.Card("o1", 25, 2, "red", 1), fixture.Card("o2", 26, 2, "violet", 6), fixture.Card("o3", 27, 2, "red", 11),
		fixture.Card("w1", 30, 3, "green", 0), fixture.Card("w2", 31, 3, "orange", 4), fixture.Card("w3", 32, 3, "blue", 10),
		fixture.Card("b1", 35, 4, "violet", 2), fixture.Card("b2", 36, 4, "yellow", 7), fixture.Card("b3", 37, 4, "orange", 8),
		fixture.Guess("g1", 60, 1, 2, "f1", 4), fixture.Guess("g2", 75, 1, 3, "f1", 3), fixture.Guess("g3", 90, 2, 1, "o3", 11),
		fixture.Card("f4", 120, 1, "red", 7), fixture.Guess("g4", 140, 3, 4, "w1", 0), fixture.Guess("g5", 170, 2, 4, "o1", 1),
		fixture.Guess("g6", 200, 4, 2, "b1", 2), fixture.Guess("g7", 230, 3, 1, "w3", 10), fixture.Guess("g8", 260, 2, 3, "o2", 5),
		fixture.Guess("g9", 305, 2, 1, "o2", 6), fixture.Guess("g10", 340, 1, 4, "f3", 10),
	}
	for _, card := range records {
		if card["type"] == "card" {
			records = append(records, rig.Fields{"type": "sale", "team": card["team"], "colour": card["colour"], "at": card["at"]})
		}
	}
	shift := g.Server.Public().Now() - 6*60_000 - fixture.StartStamp
	for _, record := range records {
		record["at"] = record["at"].(int64) + shift
	}
	g.Record(records...)
}

func TestPicturesForTheGuide(t *testing.T) {
	if !*pictures {
		t.Skip("give -pictures to make the pictures in docs/pictures again")
	}
	small, wide := rig.Screen{Width: 800, Height: 660}, rig.Screen{Width: 960, Height: 540}
	g := fixture.NewGame(t, rig.Fields{"minutes": 20})
	desk, path := g.Desk(), g.Server.URL+"/games/"+g.Game.ID
	desk.Resize(small)
	desk.Open(path + "/print")
	desk.WaitTexts("h1", "Print kit")
	savePicture(t, desk.Tab, "kit")

	playSixMinutes(g)
	leader, vendor, board := g.Base(1), g.Vendor(), g.Board()
	board.Resize(wide)
	board.WaitRanking("1 Foxes 3", "2 Bears 2", "3 Wolves 1", "4 Owls 0")
	savePicture(t, board.Tab, "scoreboard")
	desk.Resize(rig.Screen{Width: 1280, Height: 720})
	desk.Open(path)
	desk.WaitVisible(`[data-station="vendor"] .contact:not(.lost)`)
	savePicture(t, desk.Tab, "desk")
	savePicture(t, leader.Tab, "base")
	leader.Guess(2, "Owls", 5)
	leader.WaitText("#answer-title", "HIT")
	savePicture(t, leader.Tab, "hit")
	board.WaitRanking("1 Foxes 2", "1 Bears 2", "3 Wolves 1", "4 Owls 0")
	board.FinishAnimations()
	savePicture(t, sideBySide(t, leader.Tab, board.Tab), "phone-and-projector")
	vendor.Sell("Owls", "green")
	vendor.WaitSaved()
	savePicture(t, vendor.Tab, "vendor")

	g.Record(rig.Fields{"type": "end"}, rig.Fields{"type": "final"}, rig.Fields{"type": "ceremony", "step": 3})
	board.WaitTexts(".called h1", "Wolves")
	savePicture(t, board.Tab, "ceremony")
	desk.Resize(rig.Screen{Width: 700, Height: 860})
	desk.Open(path + "/forms/paper/base-3")
	desk.Fill("lines", "4:10 red 5\n4:35 Foxes 2 3\n5:02 Owls 2 4 + 1")
	desk.Eval(`scrollTo(0, 0)`, nil)
	savePicture(t, desk.Tab, "paper-log")
	desk.Resize(rig.Screen{Width: 1000, Height: 720})
	desk.Open(path + "/debrief")
	desk.WaitVisible(".plots")
	savePicture(t, desk.Tab, "debrief")
}

func TestPicturesOfBreach(t *testing.T) {
	if !*pictures {
		t.Skip("give -pictures to make the pictures in docs/pictures again")
	}
	children := slices.Repeat([]string{"Child"}, 8)
	g := fixture.NewGame(t, rig.Fields{"kind": "evening", "name": "Rainy Tuesday", "rounds": 6, "members": slices.Repeat([][]string{children}, 6)},
		"Foxes", "Owls", "Wolves", "Bears", "Hares", "Lynxes")
	g.Record(rig.Fields{"type": "draw"}, rig.Fields{"type": "start"})
	attack := func(seat fixture.SeatView) fixture.Move {
		if seat.Phase == "play" {
			return seat.Moves[0]
		}
		return fixture.Spend(seat)
	}
	tables := g.TableGames()
	for i, table := range tables {
		table.PlayUntil(attack, func(seat fixture.SeatView) bool { return seat.Round == 3+i*3%5 && seat.Phase == "defend" })
	}
	board := g.Board()
	board.Resize(rig.Screen{Width: 960, Height: 540})
	board.WaitVisible(`[data-table="12"] .leader`)
	savePicture(t, board.Tab, "evening")
	seat := tables[0].Phone(tables[0].Mover().Team)
	seat.WaitVisible("[data-move]")
	savePicture(t, seat, "seat")
}
