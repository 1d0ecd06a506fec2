package simulation_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
)

// deskClock is the game clock as the desk has it.
type deskClock struct {
	State            string
	Length, StartsAt moment
	Runs             []struct{ From, To moment }
	Ends             []struct{ At, ReopenedAt moment }
}

func (c deskClock) reading(at moment) (sum moment) {
	for _, run := range c.Runs {
		sum += max(0, min(at, cmp.Or(run.To, at))-run.From)
	}
	return sum
}

// runsOutAt is 0 unless the clock is running and has a length.
func (c deskClock) runsOutAt() moment {
	if c.State != "running" || c.Length == 0 {
		return 0
	}
	from := c.Runs[len(c.Runs)-1].From
	return from + c.Length - c.reading(from)
}

// end is the last end, if the game has ended.
func (c deskClock) end() moment {
	if c.State != "ended" {
		return 0
	}
	return c.Ends[len(c.Ends)-1].At
}

// name is a moment as the organiser types it.
func (c deskClock) name(at moment) string {
	exactly := func(length moment) string { return fmt.Sprintf("%s.%03d", length, length%second) }
	if end := c.end(); end != 0 && at > end {
		return "+" + exactly(at-end)
	}
	if at < c.Runs[0].From {
		return "-" + exactly(c.Runs[0].From-at)
	}
	stopped := moment(0)
	for _, run := range c.Runs {
		if run.From <= at {
			stopped = run.To
		}
	}
	if stopped != 0 && at > stopped {
		return c.reading(at).String() + "+" + exactly(at-stopped)
	}
	return exactly(c.reading(at))
}

// lookAtDesk opens the Play tab. If that says that time is up, the organiser blows the whistle.
func (g *game) lookAtDesk() {
	g.desk.open(g.path())
	g.clock = deskClock{}
	if err := json.Unmarshal([]byte(g.desk.find("[data-clock]").AttrOr("data-clock", "")), &g.clock); err != nil {
		g.fail(screens, "the desk shows no clock: %v", err)
	}
	if g.clock.State == "ended" && !g.over && !g.endedByMistake {
		g.blowLastWhistle()
	}
}

func (g *game) pressOnDesk(name string) {
	g.lookAtDesk()
	g.desk.press(action(name), nil)
	g.lookAtDesk()
}

func (g *game) start() {
	g.tell("The game starts")
	g.clockIsPlain = g.clock.StartsAt == 0
	g.playFrom(g.now())
	g.pressOnDesk("start")
}

func startUnpressed(g *game) {
	if g.clock.StartsAt == 0 {
		g.tell("The game starts, and the organiser forgets Start")
		g.playFrom(g.now())
		g.unpressed, g.clockIsPlain = "start", false
	}
}

func planStart(g *game) {
	if g.clock.StartsAt != 0 {
		g.tell("The plan is cancelled")
		g.pressOnDesk("cancel-plan")
		g.clockIsPlain = false
		return
	}
	g.tell("The start is planned in a minute")
	g.lookAtDesk()
	g.fillIn(action("plan"), fields{"minutes": "1"})
	if g.advance(3 * second); g.oneIn(2) {
		g.advance(minute)
	}
}

// pressLate presses the button that was forgotten. The organiser will correct its time later.
func (g *game) pressLate() {
	button := g.unpressed
	if button == "" {
		return
	}
	g.unpressed = ""
	whistle := g.stretches[len(g.stretches)-1].from
	if g.lookAtDesk(); g.desk.has("%s", action("run-clock")) && g.oneIn(2) {
		g.tell("The organiser lets the clock run from the first play, as a notice offers")
		g.save(action("run-clock"), nil)
	}
	if g.desk.has("%s", action(button)) {
		g.tell("The organiser presses %q only now", button)
		g.pressOnDesk(button)
	}
	g.correctLater(button, whistle)
}

func (g *game) correctLater(button string, whistle moment) {
	id := g.newestRecord(button)
	g.clockChores.add(func() {
		g.lookAtDesk()
		time := g.clock.name(whistle)
		g.tell("The organiser corrects the time of %q to %s", button, time)
		g.openRecord(id)
		g.save("#save", fields{"newAt": time})
		if g.clock.State == "ended" && g.unpressed == "" {
			g.putEndRight()
		}
	})
}

func pause(g *game) {
	if g.unpressed != "" {
		g.pressLate()
		g.advance(2 * second) // or the clock would have one reading for two pauses
	}
	if !g.playing() || g.clock.runsOutAt() != 0 && g.clock.runsOutAt() < g.now()+minute {
		return
	}
	g.tell("A pause")
	whistle := g.now()
	g.stopAt(whistle)
	g.clockIsPlain = false
	late := g.oneIn(3)
	if late {
		g.advance(g.seconds(5, 15))
	}
	if g.pressOnDesk("pause"); late {
		g.correctLater("pause", whistle)
	}
	g.advance(g.seconds(20, 90))
	g.playFrom(g.now())
	if g.oneIn(2) {
		g.tell("Play goes on, and the organiser forgets Resume")
		g.unpressed = "resume"
	} else {
		g.tell("Play goes on")
		g.pressOnDesk("resume")
	}
}

func changeLength(g *game) {
	g.pressLate()
	if g.lookAtDesk(); g.over {
		return
	}
	if g.desk.has("%s", action("add-time")) && g.oneIn(2) {
		g.tell("Five minutes are added")
		g.pressOnDesk("add-time")
	} else if g.desk.has("%s", action("length")) {
		minutes := int(g.reading(g.now())/minute) + 2 + g.dice.IntN(3)
		g.tell("The length is set to %d minutes", minutes)
		g.fillIn(action("length"), fields{"minutes": strconv.Itoa(minutes)})
	}
}

func (g *game) endOnTime() {
	if g.pressLate(); !g.over {
		g.lookAtDesk()
		g.desk.press(action("end"), nil)
		g.blowLastWhistle()
		g.save("#save", nil)
	}
}

func endUnpressed(g *game) {
	if g.pressLate(); !g.over {
		g.blowLastWhistle()
		g.tell("  The organiser forgets End")
	}
}

// endByMistake presses End while the children play on, and takes it back.
func endByMistake(g *game) {
	if g.pressLate(); g.over || g.clock.runsOutAt() != 0 && g.clock.runsOutAt() < g.now()+minute {
		return
	}
	g.tell("The organiser presses End by mistake")
	g.endedByMistake = true
	g.lookAtDesk()
	g.fillIn(action("end"), nil)
	for range 2 {
		g.advance(g.seconds(4, 20))
		guessAtCard(g)
	}
	g.advance(4 * second)
	button := choose(g.world, []string{"undo-end", "add-time"}, func(name string) bool { return g.desk.has("%s", action(name)) })
	g.tell("The organiser uses %q: play went on", button)
	g.lookAtDesk()
	g.desk.press(action(button), nil)
	g.endedByMistake = false
	g.save("[name=play][value=went-on]", nil)
	g.advance(3 * second)
}

func (g *game) endIsRight() bool {
	end := g.clock.end()
	return end != 0 && max(end-g.lastInPlay(g.now()), g.lastInPlay(g.now())-end) < second/2
}

// putEndRight ends the game on the desk, and moves that end to the whistle.
func (g *game) putEndRight() {
	whistle := g.lastInPlay(g.now())
	if g.lookAtDesk(); g.clock.State != "ended" && g.oneIn(2) {
		g.tell("The organiser presses End only now")
		g.fillIn(action("end"), nil)
	}
	if !g.endIsRight() {
		time := g.clock.name(whistle)
		g.tell("The organiser puts the end at %s", time)
		g.fillIn(action("end")+", "+action("move-end"), fields{"time": time})
	}
}

func giveExtraTime(g *game) {
	g.putEndRight()
	g.clockChores.doAll(g.world)
	g.lookAtDesk()
	button := choose(g.world, []string{"undo-end", "add-time"}, func(name string) bool { return g.desk.has("%s", action(name)) })
	if button == "" {
		return
	}
	g.tell("The organiser uses %q: play had stopped, and goes on now", button)
	g.desk.press(action(button), nil)
	g.playFrom(g.now())
	g.clockIsPlain = false
	g.save("[name=play][value=stopped]", nil)
	for _, b := range g.bases {
		b.closed = false
	}
}
