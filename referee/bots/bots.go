// Package bots lets bots play on the server: every station of a practice game at which no person is, and the seats
// that a real game gives to bots. They write through Referee.Submit, like anyone else.
package bots

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"campref/referee"
	"campref/rules"
	"campref/store"
)

const (
	// speed makes bots quicker than children, and still slow enough to watch.
	speed = 3
	// drawsForPeople is how many moves are tried to find one for a person who has nothing to do.
	drawsForPeople = 5
	shortestPause  = 500 * time.Millisecond
)

// Bots runs the bots of every game.
type Bots struct {
	referee *referee.Referee
	log     *slog.Logger

	mu      sync.Mutex
	playing map[rules.GameID]*session
}

// session is the bots of one game, from when they are woken until they have no move. Bots.mu guards its fields.
type session struct {
	woken bool // the game has changed since the bots last looked
	// cues are moves that people were asked to record when the log had logLength records.
	cues      []rules.Move
	logLength int
}

// Start has bots play each game from when it is loaded or changed, and loads the practice games that are running.
func Start(ctx context.Context, ref *referee.Referee, data *store.Store, log *slog.Logger) (*Bots, error) {
	b := &Bots{referee: ref, log: log, playing: map[rules.GameID]*session{}}
	ref.Listen(func(_ context.Context, event referee.Event) {
		if event.Type == referee.Loaded || event.Type == referee.Changed {
			b.Wake(event.Game, rand.Uint64())
		}
	})
	ref.OnRestore(func(context.Context) error {
		b.mu.Lock()
		defer b.mu.Unlock()
		clear(b.playing)
		return nil
	})
	games, err := data.GamesInPlay(ctx, ref.Now())
	for _, game := range games {
		if game.Setup.Practice && !game.Status.Paused {
			if _, err := ref.Snapshot(ctx, referee.Caller{}, game.ID); err != nil {
				log.Error("cannot go on with a practice game", "game", game.ID, "error", err)
			}
		}
	}
	return b, err
}

// Describe adds the cues to a practice game, and counts each station that bots play as in contact.
func (b *Bots) Describe(game *referee.Snapshot) {
	if !game.Setup.Practice {
		return
	}
	game.Cues = b.cuesOf(*game)
	for i, info := range game.Stations {
		if station := info.Station; !game.Attended(station) {
			game.Stations[i].Bots = true
			game.Reported[station], game.Silent[station], game.UpToDate[station] = game.Now, false, true
		}
	}
}

// cuesOf returns the cues that no record has answered. Whatever a person writes at the station answers its cue,
// rightly or not: the bots go on from the log. A change made by the organiser, such as a pause, withdraws every cue.
func (b *Bots) cuesOf(game referee.Snapshot) []rules.Move {
	b.mu.Lock()
	defer b.mu.Unlock()
	s := b.playing[game.ID]
	if s == nil || s.logLength > len(game.Log) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.cues), func(cue rules.Move) bool {
		return slices.ContainsFunc(game.Log[s.logLength:], func(record rules.Record) bool {
			return record.Sender == cue.Station || record.Sender == rules.Organiser
		})
	})
}

// Wake starts the bots of a game with a seed, unless they are playing.
func (b *Bots) Wake(game referee.Game, seed uint64) {
	kind := b.referee.KindOf(game)
	if kind.Bots == nil || !game.Setup.Practice && !kind.Bots.InRealGames {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if s := b.playing[game.ID]; s != nil {
		s.woken = true
		return
	}
	s := &session{}
	b.playing[game.ID] = s
	b.referee.Go(func(ctx context.Context) { b.play(ctx, game.ID, s, kind.Bots.New(seed)) })
}

func (b *Bots) play(ctx context.Context, id rules.GameID, s *session, players rules.Bots) {
	for takes, goesOn := rules.Millis(0), true; goesOn; {
		select {
		case <-time.After(max(shortestPause, time.Duration(takes/speed)*time.Millisecond)):
			b.referee.WithSharedLock(func() { takes, goesOn = b.move(ctx, id, s, players) })
		case <-ctx.Done():
			return
		}
	}
}

// move writes the bots' next move. A move at a station that a person has taken over becomes a cue instead, for that
// person to record. Without a move or a cue the session ends: only a record can give the bots a move again.
func (b *Bots) move(ctx context.Context, id rules.GameID, s *session, players rules.Bots) (takes rules.Millis, goesOn bool) {
	b.mu.Lock()
	restored := b.playing[id] != s
	s.woken = false
	b.mu.Unlock()
	if restored {
		return 0, false
	}

	var move rules.Move
	var cues []rules.Move
	var found bool
	game, err := b.referee.Snapshot(ctx, referee.Caller{}, id)
	if err == nil && game.Next == "" {
		cues = slices.DeleteFunc(b.cuesOf(game), func(cue rules.Move) bool { return !game.Attended(cue.Station) })
		move, found = choose(players, game, cues)
	}
	forPerson := found && game.Setup.Practice && game.Attended(move.Station)
	if forPerson {
		cues = append(cues, move)
	}

	b.mu.Lock()
	s.cues, s.logLength = cues, len(game.Log)
	if goesOn = found || len(cues) > 0 || s.woken; !goesOn {
		delete(b.playing, id)
	}
	b.mu.Unlock()
	if forPerson {
		b.referee.Publish(id)
	} else if found {
		b.write(ctx, id, move)
	}
	return move.Takes, goesOn
}

// choose prefers a move for a person who has no cue.
func choose(players rules.Bots, game referee.Snapshot, cues []rules.Move) (rules.Move, bool) {
	personIsIdle := game.Setup.Practice && slices.ContainsFunc(game.Stations, func(info referee.Station) bool {
		return game.Attended(info.Station) && !slices.ContainsFunc(cues, func(cue rules.Move) bool { return cue.Station == info.Station })
	})
	move, found := players.Next(game.State, game.Now, cues)
	for draws := 1; draws < drawsForPeople && found && personIsIdle && !game.Attended(move.Station); draws++ {
		move, found = players.Next(game.State, game.Now, cues)
	}
	return move, found
}

func (b *Bots) write(ctx context.Context, id rules.GameID, move rules.Move) {
	move.Draft.ID = rules.RecordID(referee.NewSecret())
	batch := referee.Batch{Game: id, Device: rules.BotDevice, Drafts: []rules.Draft{move.Draft}}
	if _, err := b.referee.Submit(ctx, referee.Caller{Station: move.Station}, batch); err != nil && ctx.Err() == nil {
		b.log.Warn("a bot's move was refused", "game", id, "error", err)
	}
}
