package station

import (
	"testing"

	"campref/e2e/pages"
	"campref/e2e/rig"
)

func takesTaps(t *testing.T, tab *rig.Tab, task string, want int, do func()) {
	t.Helper()
	before := tab.Taps()
	do()
	if got := tab.Taps() - before; got != want {
		t.Errorf("%s took %d taps, want %d", task, got, want)
	}
}

func TestTheWorkedExampleIsPlayedByTapping(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := pages.OpenHome(t, server)
	desk.Tap(`[href="/new/firewall"]`)
	desk.Fill("teams", "Foxes\nOwls\nWolves\nBears")
	desk.Save()
	board := pages.OpenBoard(t, server)
	board.Eval("window.neverReloaded = true", nil)

	scan := func(station string) pages.Station {
		link, _ := desk.ScanCode(station)
		return pages.OpenStation(t, link)
	}
	foxes, owls, vendor := pages.Base{Station: scan("base-1")}, pages.Base{Station: scan("base-2")}, pages.Vendor{Station: scan("vendor")}
	_, key := desk.ScanCode("base-3")
	wolves := pages.Base{Station: pages.Station{Tab: rig.NewDevice(t, rig.Phone).Open(server.URL), T: t}}
	wolves.Type("#key", key)
	wolves.Tap("#key-form button")
	wolves.WaitSaved()
	desk.WaitFor(`document.querySelectorAll('.device[data-ready]:not([data-ready="false"])').length === 4`)
	desk.Do("start")
	board.WaitStage("running")

	vendor.Sell("Foxes", "blue", "yellow", "yellow")
	takesTaps(t, vendor.Tab, "a sale", 2, func() { vendor.Sell("Owls", "red") })
	vendor.Sell("Wolves", "green")
	takesTaps(t, foxes.Tab, "a new card", 3, func() { foxes.NewCard("blue", 5) })
	takesTaps(t, foxes.Tab, "the next card", 2, func() { foxes.NextCard("yellow", 5) })
	foxes.WaitAnswer("First, before blue", "It lies 1st in the row (yellow).")
	foxes.NextCard("yellow", 3)
	foxes.Hold("#peek")
	foxes.WaitRow("yellow 3", "yellow 5", "blue 5")
	foxes.Release()
	owls.NewCard("red", 11)
	wolves.NewCard("green", 0)
	board.WaitRanking("1 Foxes 3", "2 Owls 1", "2 Wolves 1", "– Bears ?")

	takesTaps(t, foxes.Tab, "a guess", 3, func() { foxes.Guess(1, "Owls", 4) })
	foxes.WaitAnswer("MISS", "Owls: 1 bonus credit.")
	foxes.WaitTexts("#answer-hint", "Take the short-circuiter.")
	takesTaps(t, foxes.Tab, "the next guess", 3, func() { foxes.Guess(1, "Owls", 3) })
	foxes.WaitAnswer("HIT", "Turn the 1st card.", "Owls: 2 credits.")
	foxes.Guess(3, "Wolves", 6)
	foxes.WaitAnswer("MISS", "Wolves: 1 bonus credit.")
	foxes.Guess(3, "Wolves", 5)
	foxes.WaitAnswer("HIT", "Turn the 3rd card.", "Wolves: 1 credit.")
	foxes.WaitRow("yellow 3", "yellow", "blue 5")
	owls.Guess(1, "Foxes", 11)
	owls.WaitAnswer("HIT", "Turn the 1st card.", "Foxes: 2 credits.")
	wolves.Guess(1, "Foxes", 0)
	wolves.WaitAnswer("HIT", "Turn the 1st card.", "Foxes: 2 credits.")

	// Tapping took seconds, so the organiser gives the records that decide the tiebreak their stated times.
	desk.Correct("Start", "newAt", "-3:00")
	desk.Correct("Owls: new card", "newAt", "0:25")
	desk.Correct("Wolves: new card", "newAt", "0:30")
	desk.Correct("Foxes → Owls", "newAt", "2:00")
	desk.Correct("Foxes → Wolves", "newAt", "3:00")
	desk.End()

	board.WaitStage("provisional")
	board.WaitRanking("1 Foxes 1", "2 Wolves 0", "3 Owls 0", "– Bears ?")
	board.WaitTexts(".out-at time", "3:00", "2:00")
	desk.WaitFacts(1, "4 credits", "5 short-circuiters")
	desk.WaitFacts(2, "5 credits", "2 short-circuiters", "held until 2:00")
	desk.WaitFacts(3, "4 credits", "2 short-circuiters", "held until 3:00")
	desk.DeclareWithoutCounts()
	board.WaitStage("final")
	board.WaitRanking("1 Foxes 1", "2 Wolves 0", "3 Owls 0", "4 Bears 0")
	board.WaitFor("window.neverReloaded")
}
