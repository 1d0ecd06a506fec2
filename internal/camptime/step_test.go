package camptime

import "testing"

func TestStepIsTakenHeldOrIgnoredByItsLengthAndWhatItWouldDisturb(t *testing.T) {
	const tenYears = 3653 * day
	endsSoon := ActiveGames{Any: true, FirstEnd: noon + 14*minute}
	for _, c := range []struct {
		games ActiveGames
		step  int64
		want  Status
	}{
		{inPlay, 15 * minute, Status{Now: noon + 15*minute, Sure: true}},
		{inPlay, 15*minute + 1, Status{Now: noon, Held: 15*minute + 1}},
		{endsSoon, 14*minute - 1, Status{Now: noon + 14*minute - 1, Sure: true}},
		{endsSoon, 14 * minute, Status{Now: noon, Held: 14 * minute}},
		{ActiveGames{}, 30 * day, Status{Now: noon + 30*day, Sure: true}},
		{ActiveGames{}, 30*day + 1, Status{Now: noon, Held: 30*day + 1}},
		{ActiveGames{}, tenYears, Status{Now: noon, Held: tenYears}},
		{ActiveGames{}, tenYears + 1, Status{Now: noon}},
	} {
		clock := restartAt(noon, c.games)
		clock.Report(foxes, "earlier", noon+c.step, c.games)
		expect(t, clock, c.want)
	}
}

func TestRestartMayAddMonthsButNotEndAGame(t *testing.T) {
	expect(t, restartAt(noon+300*day, ActiveGames{}), Status{Now: noon + 300*day})
	unsaved := SaveEvery.Milliseconds()
	expect(t, restartAt(noon+2*minute, ActiveGames{Any: true, FirstEnd: noon + minute}),
		Status{Now: noon + unsaved, Held: 2*minute - unsaved})
}

func TestOnlyAnotherDeviceWithAnotherKeyWithinFiveSecondsTakesAHeldStep(t *testing.T) {
	held := Status{Now: noon, Held: day}
	for _, c := range []struct {
		second Reporter
		off    int64
		want   Status
	}{
		{owls, 5 * second, Status{Now: noon + day, Sure: true}},
		{owls, -5 * second, Status{Now: noon + day - 5*second, Sure: true}},
		{owls, 5*second + 1, Status{Now: noon, Held: day + 5*second + 1}},
		{foxes, second, held},
		{Reporter{Key: foxes.Key, Device: owls.Device}, 0, held},
		{Reporter{Key: owls.Key, Device: foxes.Device}, 0, held},
	} {
		clock := restartAt(noon, inPlay)
		clock.Report(foxes, "earlier", noon+day, inPlay)
		clock.Report(c.second, "earlier", noon+day+c.off, inPlay)
		expect(t, clock, c.want)
	}
}

func TestAnswerAppliesOnlyToTheStepThatWasShown(t *testing.T) {
	clock := restartAt(noon, inPlay)
	clock.Report(foxes, "earlier", noon+20*minute, inPlay)
	clock.Report(owls, "earlier", noon+day, inPlay)
	clock.Report(foxes, "earlier", noon+20*minute, inPlay)
	for _, takeStep := range []bool{true, false} {
		clock.ResolveHeldStep(20*minute, takeStep)
		expect(t, clock, Status{Now: noon, Held: day})
	}
	for range 2 {
		clock.ResolveHeldStep(day, true)
		expect(t, clock, Status{Now: noon + day, Sure: true})
	}
}

func TestRestoredBackupForgetsTheHeldStepAndItsReporter(t *testing.T) {
	clock := restartAt(noon, inPlay)
	clock.Report(foxes, "earlier", noon+day, inPlay)
	clock.MarkUnsure(noon + minute)
	expect(t, clock, Status{Now: noon + minute})
	clock.Report(owls, "earlier", noon+minute+day, inPlay)
	expect(t, clock, Status{Now: noon + minute, Held: day})
}
