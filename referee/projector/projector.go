// Package projector decides which game is on the wall. Every scoreboard without a game of its own follows that game.
package projector

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
	"campref/store"
)

// Projector follows the games by itself, unless the organiser chooses one. A change that cannot be saved still takes
// effect, and the referee's SaveError tells the organiser.
type Projector struct {
	referee *referee.Referee
	store   *store.Store

	mu      sync.Mutex // held while a change is decided
	current *referee.Setting[rules.GameID]
	// next is the latest game that was created while the current game was in play, or "".
	next *referee.Setting[rules.GameID]
}

// Open resumes the stored choice.
func Open(ctx context.Context, ref *referee.Referee, data *store.Store) (*Projector, error) {
	current, errCurrent := referee.OpenSetting[rules.GameID](ctx, ref, store.CurrentGame)
	next, errNext := referee.OpenSetting[rules.GameID](ctx, ref, store.NextGame)
	p := &Projector{referee: ref, store: data, current: current, next: next}
	ref.Listen(p.follow)
	ref.Every(time.Second, p.ShowNextIfFree)
	return p, errors.Join(errCurrent, errNext)
}

// Current returns the game on the wall, or "" if there is none.
func (p *Projector) Current() rules.GameID { return p.current.Get() }

// Show puts a game on the wall.
func (p *Projector) Show(ctx context.Context, id rules.GameID) error {
	if _, err := p.referee.Snapshot(ctx, referee.Caller{}, id); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.set(ctx, id, "")
}

// ShowNextIfFree shows the game that waits, once the current game is over. A clock runs out without any event.
func (p *Projector) ShowNextIfFree(ctx context.Context) {
	p.mu.Lock()
	defer p.mu.Unlock()
	next := p.next.Get()
	if next == "" || p.busy(ctx) {
		return
	}
	if _, err := p.store.Game(ctx, next); errors.Is(err, store.ErrNotFound) {
		next = p.Current()
	}
	_ = p.set(ctx, next, "")
}

func (p *Projector) follow(ctx context.Context, event referee.Event) {
	if event.Type != referee.Changed {
		p.followList(ctx, event)
	} else if records := event.Records(); len(records) > 0 {
		before := p.Current()
		p.followPlay(ctx, event, records[0])
		if p.ShowNextIfFree(ctx); p.Current() != before {
			p.referee.Publish(event.ID) // its desk says whether it is on the wall
		}
	}
}

// followList follows a game that comes or goes.
func (p *Projector) followList(ctx context.Context, event referee.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case event.Type == referee.Created && event.Host == "":
		p.showNew(ctx, event.Game, len(event.Log) == 0)
	case event.Type == referee.Recovered && p.Current() == "":
		_ = p.set(ctx, event.ID, "")
	case event.Type == referee.Deleted && p.Current() == event.ID:
		p.showNewest(ctx)
	}
}

// showNew shows a game that was just added, unless children are playing the current game. Then it waits its turn,
// if it is a real game that is yet to be played.
func (p *Projector) showNew(ctx context.Context, game referee.Game, unplayed bool) {
	_, err := p.store.Game(ctx, game.Camp)
	switch inCamp, busy := err == nil, p.busy(ctx); {
	case inCamp && !busy:
		_ = p.set(ctx, game.Camp, "") // the camp's table stays on the wall until the game starts
	case !busy:
		_ = p.set(ctx, game.ID, "")
	case !inCamp && unplayed && !game.Setup.Practice:
		_ = p.set(ctx, p.Current(), game.ID)
	}
}

// showNewest shows the newest game that is no evening's table, or none.
func (p *Projector) showNewest(ctx context.Context) {
	games, _ := p.store.Games(ctx) // an empty wall is better than a deleted game
	games = slices.DeleteFunc(games, func(game referee.Game) bool { return game.Host != "" })
	_ = p.set(ctx, append(games, referee.Game{})[0].ID, "")
}

// followPlay follows a commit of records, of which this is the first.
func (p *Projector) followPlay(ctx context.Context, event referee.Event, record rules.Record) {
	p.mu.Lock()
	defer p.mu.Unlock()
	// A planned start counts as a start, because the projector shows the countdown.
	running := event.State.RunsUntil() > p.referee.Now() && event.State.PlayedAt().Set
	waited := !event.Before.State.PlayedAt().Set || event.ID == p.next.Get()
	switch {
	case camp.Is(event.Kind.Name) && record.Sender == rules.Organiser:
		p.showCampAgain(ctx, event.ID)
	// A game that runs from its creation starts with a person's first move, as its bots move at once.
	case running && waited && record.Device != rules.BotDevice && event.Host == "":
		p.showStarted(ctx, event.Game, event.Kind)
	}
}

// showStarted shows a game that has just started, if it was kept waiting for the projector.
func (p *Projector) showStarted(ctx context.Context, game referee.Game, kind rules.Kind) {
	switch next := p.next.Get(); {
	case next == game.ID, game.Camp != "" && (camp.TakesLeaders(kind) || !p.busy(ctx)):
		_ = p.set(ctx, game.ID, "")
	case next != "" && !game.Setup.Practice:
		// Several games were prepared, and this is not the latest of them.
		if current, err := p.store.Game(ctx, p.Current()); err == nil && current.CreatedAt < game.CreatedAt {
			_ = p.set(ctx, game.ID, next)
		}
	}
}

// showCampAgain goes back to a camp's table from one of its games, once everyone knows that game's winner.
func (p *Projector) showCampAgain(ctx context.Context, id rules.GameID) {
	if game, _ := p.store.Game(ctx, p.Current()); game.Camp == id && game.Status.Final && game.Status.Public {
		_ = p.set(ctx, id, p.next.Get())
	}
}

// busy reports whether the current game is running or paused, and is no practice.
func (p *Projector) busy(ctx context.Context) bool {
	current, err := p.store.Game(ctx, p.Current())
	if err != nil {
		return !errors.Is(err, store.ErrNotFound)
	}
	return !current.Setup.Practice && current.Status.InPlay(p.referee.Now())
}

// set is called with p.mu held.
func (p *Projector) set(ctx context.Context, current, next rules.GameID) error {
	return errors.Join(p.current.Set(ctx, current), p.next.Set(ctx, next))
}
