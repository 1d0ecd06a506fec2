package camptime

import "testing"

const (
	second int64 = 1000
	minute       = 60 * second
	day          = 24 * 60 * minute
	noon         = 1_700_000_000 * second
)

var (
	inPlay = ActiveGames{Any: true}
	foxes  = Reporter{Key: "foxes", Device: "a"}
	owls   = Reporter{Key: "owls", Device: "b"}
)

// machine has two clocks that a test moves.
type machine struct{ wall, monotonic int64 }

func (m *machine) read() (wall, monotonic int64) { return m.wall, m.monotonic }

func (m *machine) run(millis int64) { m.wall, m.monotonic = m.wall+millis, m.monotonic+millis }

func startAtNoon() (*machine, *Clock) {
	m := &machine{wall: noon, monotonic: 42}
	return m, New(m.read)
}

// restartAt resumes a clock that was saved at noon, on a machine whose wall clock says wall.
func restartAt(wall int64, games ActiveGames) *Clock {
	m := &machine{wall: wall}
	return Resume(m.read, Saved{Camp: noon, Wall: noon}, 0, games)
}

func expect(t *testing.T, clock *Clock, want Status) {
	t.Helper()
	got := clock.Status()
	if got.Epoch = ""; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestCampTimeStartsFromTheWallClockAndIsSure(t *testing.T) {
	m, clock := startAtNoon()
	m.run(minute)
	expect(t, clock, Status{Now: noon + minute, Sure: true})
	if !clock.AcceptsStamp(noon+minute) || clock.AcceptsStamp(noon+minute+1) {
		t.Error("a sure clock should believe the present and not the future")
	}
}

func TestJumpOfTheWallClockMovesNothing(t *testing.T) {
	for _, jump := range []int64{day, -day} {
		m, clock := startAtNoon()
		epoch := clock.Status().Epoch
		m.wall += jump
		m.run(second)
		expect(t, clock, Status{Now: noon + second})
		clock.Report(foxes, epoch, noon+second, inPlay)
		expect(t, clock, Status{Now: noon + second, Sure: true})

		// Nor does it come back through a restart.
		saved := clock.Save()
		m.run(minute)
		expect(t, Resume(m.read, saved, 0, ActiveGames{}), Status{Now: noon + second + minute})
	}
}

func TestAfterSleepOnlyADeviceThatKeptCountingCorrectsTheTime(t *testing.T) {
	m, clock := startAtNoon()
	before := clock.Status().Epoch
	m.wall += 3 * minute
	if !clock.AcceptsStamp(noon + 2*minute) {
		t.Error("a stamp from the time of the sleep was not kept")
	}
	clock.Report(foxes, "", noon+day, inPlay)
	clock.Report(foxes, clock.Status().Epoch, noon+minute, inPlay)
	expect(t, clock, Status{Now: noon})

	clock.Report(foxes, before, noon+3*minute, inPlay)
	expect(t, clock, Status{Now: noon + 3*minute, Sure: true})
	clock.Report(foxes, before, noon+9*minute, inPlay)
	expect(t, clock, Status{Now: noon + 3*minute, Sure: true})
}

func TestRestartAddsTheWallTimeThatPassed(t *testing.T) {
	expect(t, restartAt(noon+second, inPlay), Status{Now: noon + second})
	expect(t, restartAt(noon+15*minute, inPlay), Status{Now: noon + 15*minute})
	expect(t, restartAt(noon+day, ActiveGames{}), Status{Now: noon + day})
}

func TestRestartWithYesterdaysDateNeverGoesBack(t *testing.T) {
	clock := restartAt(noon-day, inPlay)
	unsaved := SaveEvery.Milliseconds()
	expect(t, clock, Status{Now: noon + unsaved})
	clock.Report(foxes, "earlier", noon-minute, inPlay)
	expect(t, clock, Status{Now: noon + unsaved, Sure: true})

	m := &machine{wall: noon - day}
	if stamp := Resume(m.read, Saved{Camp: noon, Wall: noon}, noon+minute, inPlay).Stamp(); stamp <= noon+minute {
		t.Errorf("the stamp %d is not after the last write", stamp)
	}
}

func TestLongStepInARunningGameWaitsForTheOrganiser(t *testing.T) {
	resumed := noon + SaveEvery.Milliseconds()
	for takeStep, want := range map[bool]int64{true: noon + day, false: resumed} {
		clock := restartAt(noon+day, inPlay)
		expect(t, clock, Status{Now: resumed, Held: noon + day - resumed})
		clock.ResolveHeldStep(noon+day-resumed, takeStep)
		expect(t, clock, Status{Now: want, Sure: true})
	}

	clock := restartAt(noon, inPlay)
	clock.Report(foxes, "earlier", noon+15*minute+1, inPlay)
	expect(t, clock, Status{Now: noon, Held: 15*minute + 1})
	clock.Report(foxes, "earlier", noon+15*minute, inPlay)
	expect(t, clock, Status{Now: noon + 15*minute, Sure: true})
}

func TestStampsInOneMillisecondStillRiseAndAreNotInTheFuture(t *testing.T) {
	_, clock := startAtNoon()
	for want := noon; want < noon+3; want++ {
		if got := clock.Stamp(); got != want || !clock.AcceptsStamp(got) {
			t.Errorf("got the stamp %d at %d, want %d", got, clock.Now(), want)
		}
	}
}
