package camptime

import "testing"

func TestStepIsTakenHeldOrIgnoredByItsLengthAndWhatItWouldDisturb(t *testing.T) {
	const tenYears = 3653 * day
	endsSoon := Play{On: true, FirstEnd: noon + 14*minute}
	for _, c := range []struct {
		play Play
		step int64
		want Status
	}{
		{inPlay, 15 * minute, Status{Now: noon + 15*minute, Sure: true}},
		{inPlay, 15*minute + 1, Status{Now: noon, Held: 15*minute + 1}},
		{endsSoon, 14*minute - 1, Status{Now: noon + 14*minute - 1, Sure: true}},
		{endsSoon, 14 * minute, Status{Now: noon, Held: 14 * minute}},
		{Play{}, 30 * day, Status{Now: noon + 30*day, Sure: true}},
		{Play{}, 30*day + 1, Status{Now: noon, Held: 30*day + 1}},
		{Play{}, tenYears, Status{Now: noon, Held: tenYears}},
		{Play{}, tenYears + 1, Status{Now: noon}},
	} {
		clock := restartAt(noon, c.play)
		clock.Report(foxes, "earlier", noon+c.step, c.play)
		expect(t, clock, c.want)
	}
}

func TestOwnWallClockMayBringAWinterButNotEndAGame(t *testing.T) {
	expect(t, restartAt(noon+300*day, Play{}), Status{Now: noon + 300*day})
	unsaved := SaveEvery.Milliseconds()
	expect(t, restartAt(noon+2*minute, Play{On: true, FirstEnd: noon + minute}),
		Status{Now: noon + unsaved, Held: 2*minute - unsaved})
}

func TestOnlyAnotherDeviceWithAnotherKeyWithinFiveSecondsTakesAHeldStep(t *testing.T) {
	held := Status{Now: noon, Held: day}
	for _, c := range []struct {
		second Witness
		off    int64
		want   Status
	}{
		{owls, 5 * second, Status{Now: noon + day, Sure: true}},
		{owls, -5 * second, Status{Now: noon + day - 5*second, Sure: true}},
		{owls, 5*second + 1, Status{Now: noon, Held: day + 5*second + 1}},
		{foxes, second, held},
		{Witness{Key: foxes.Key, Device: owls.Device}, 0, held},
		{Witness{Key: owls.Key, Device: foxes.Device}, 0, held},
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
		clock.Decide(20*minute, takeStep)
		expect(t, clock, Status{Now: noon, Held: day})
	}
	for range 2 {
		clock.Decide(day, true)
		expect(t, clock, Status{Now: noon + day, Sure: true})
	}
}

func TestRestoredBackupForgetsTheHeldStepAndItsWitness(t *testing.T) {
	clock := restartAt(noon, inPlay)
	clock.Report(foxes, "earlier", noon+day, inPlay)
	clock.Doubt(noon + minute)
	expect(t, clock, Status{Now: noon + minute})
	clock.Report(owls, "earlier", noon+minute+day, inPlay)
	expect(t, clock, Status{Now: noon + minute, Held: day})
}
