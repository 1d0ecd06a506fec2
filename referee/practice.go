package referee

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"campref/rules"
	"campref/store"
)

const (
	// botDevice marks the records that bots wrote.
	botDevice = "bot"
	// botSpeed makes bots quicker than children, and still slow enough to watch.
	botSpeed = 3
	// drawsForPeople is how many moves are tried to find one for a person who has nothing to do.
	drawsForPeople = 5
	botRest        = 500 * time.Millisecond
)

// Practise sets up a game that bots play. Left alone, they play the same game for the same seed.
func (r *Referee) Practise(ctx context.Context, setup rules.Setup, seed uint64) (store.Game, error) {
	if kind, err := rules.FindKind(r.kinds, setup.Kind); err == nil && kind.Bots == nil {
		return Game{}, rules.Errorf(rules.NotFound, "bots cannot play %s", kind.Title).Because("page.missing")
	}
	setup.Practice = true
	game, err := r.Create(ctx, setup)
	if err != nil {
		return game, err
	}
	r.seeds.Store(game.ID, seed)
	_, err = r.gameByID(ctx, game.ID)
	return game, err
}

// startBots starts the bots of a game, unless they are running. The caller holds g.mu, or has not shared g yet.
func (r *Referee) startBots(g *loadedGame) {
	game := g.latest.Load().game
	if g.kind.Bots == nil || !game.Setup.Practice && !g.kind.Bots.InRealGames || g.playing {
		return
	}
	seed := rand.Uint64()
	if chosen, found := r.seeds.LoadAndDelete(game.ID); found {
		seed = chosen.(uint64)
	}
	g.playing = true
	r.workers.Go(func() { r.play(r.background, g, g.kind.Bots.New(seed)) })
}

func (r *Referee) play(ctx context.Context, g *loadedGame, bots rules.Bots) {
	for pause := botRest; ; {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
		lock := r.LockShared()
		move, status := r.nextMove(g, bots)
		if status == botsMove {
			r.writeMove(ctx, g.latest.Load().game, move)
		}
		lock.Unlock()
		if status == botsFinished {
			return
		}
		pause = max(botRest, time.Duration(move.Takes/botSpeed)*time.Millisecond)
	}
}

type botStatus int

const (
	botsMove botStatus = iota
	botsWait
	botsFinished
)

// nextMove asks the bots for a move. One at a station that a person has taken over becomes a cue,
// for that person to record.
func (r *Referee) nextMove(g *loadedGame, bots rules.Bots) (rules.Move, botStatus) {
	g.mu.Lock()
	defer g.mu.Unlock()
	snapshot := r.snapshot(g)
	cues := slices.DeleteFunc(slices.Clone(snapshot.ViewContext.Cues), func(cue rules.Move) bool {
		return !snapshot.Attended(cue.Station)
	})
	move, found := bots.Next(snapshot.State, snapshot.ViewContext.Now, cues)
	for draws := 1; draws < drawsForPeople && found && !snapshot.Attended(move.Station) && idlePerson(snapshot, cues); draws++ {
		move, found = bots.Next(snapshot.State, snapshot.ViewContext.Now, cues)
	}

	status := botsWait
	switch {
	case g.evicted || snapshot.Game.Next != "":
		cues, status = nil, botsFinished
	case !found && len(cues) == 0:
		// Only a record can give them a move again, and every record wakes them.
		status = botsFinished
	case found && snapshot.Game.Setup.Practice && snapshot.Attended(move.Station):
		cues = append(cues, move)
	case found:
		status = botsMove
	}
	g.playing = status != botsFinished
	g.change(func(latest *committed) { latest.cues = cues })
	r.publish(g)
	return move, status
}

func idlePerson(snapshot Snapshot, cues []rules.Move) bool {
	return snapshot.Game.Setup.Practice && slices.ContainsFunc(snapshot.Stations, func(info rules.StationInfo) bool {
		hasCue := slices.ContainsFunc(cues, func(cue rules.Move) bool { return cue.Station == info.Station })
		return snapshot.Attended(info.Station) && !hasCue
	})
}

func (r *Referee) writeMove(ctx context.Context, game store.Game, move rules.Move) {
	move.Draft.ID = rules.RecordID(newSecret())
	batch := Batch{Game: game.ID, Device: botDevice, Drafts: []rules.Draft{move.Draft}}
	if _, err := r.Submit(ctx, Caller{Station: move.Station}, batch); err != nil && ctx.Err() == nil {
		r.log.Warn("a bot's move was refused", "game", game.ID, "error", err)
	}
}

// unanswered returns the cues that none of the records answers. Whatever a person writes at the
// station answers its cue, rightly or not: the bots go on from the log. A change made by the
// organiser, such as a pause, withdraws them all.
func unanswered(cues []rules.Move, records []rules.Record) []rules.Move {
	return slices.DeleteFunc(slices.Clone(cues), func(cue rules.Move) bool {
		return slices.ContainsFunc(records, func(record rules.Record) bool {
			return record.Sender == cue.Station || record.Sender == rules.Organiser
		})
	})
}

// addBots counts a station that bots play as in contact.
func addBots(snapshot *Snapshot) {
	for _, info := range snapshot.Stations {
		if station := info.Station; !snapshot.Attended(station) {
			snapshot.ViewContext.Reported[station] = snapshot.ViewContext.Now
			snapshot.ViewContext.Silent[station] = false
			snapshot.ViewContext.UpToDate[station] = true
		}
	}
}
