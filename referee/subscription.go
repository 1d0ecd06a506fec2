package referee

import (
	"bytes"
	"context"
	"fmt"
	"runtime/debug"

	"campref/rules"
)

// backlog is how many messages wait for a slow subscriber. Each is a whole snapshot, so older ones
// can be thrown away.
const backlog = 16

// Topic is one way of showing a game. Subscribers to topics with the same name share each message,
// so the name must tell apart all that Render depends on: the audience, the page and the language.
type Topic struct {
	Name   string
	Render func(Snapshot) ([]byte, error)
	// Viewer is the station that a subscriber must be, if Render shows what only that station may see.
	Viewer rules.Station
}

// render turns a panic into an error: one faulty page must not stop every game on the server.
func (t Topic) render(snapshot Snapshot) (message []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v\n%s", fault, debug.Stack())
		}
	}()
	return t.Render(snapshot)
}

// broadcast is a topic with its subscribers.
type broadcast struct {
	Topic
	last        []byte
	subscribers map[*Subscription]struct{}
}

// Subscription delivers a message at once, and another whenever its topic looks different.
type Subscription struct {
	// Messages is closed when the referee ends the subscription. The messages must not be changed.
	Messages <-chan []byte

	queue      chan []byte
	caller     Caller
	loadedGame *loadedGame
	broadcast  *broadcast
}

// Subscribe follows a game until the subscription is closed.
func (r *Referee) Subscribe(ctx context.Context, caller Caller, id rules.GameID, topic Topic) (*Subscription, error) {
	g, err := r.lock(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	defer g.mu.Unlock()
	// The key may have been given another station since the topic was chosen.
	if station, _ := g.latest.Load().stationOf(caller); topic.Viewer != rules.Public && topic.Viewer != station {
		return nil, ErrFormerStation
	}

	f := g.broadcasts[topic.Name]
	if f == nil {
		f = &broadcast{Topic: topic, subscribers: map[*Subscription]struct{}{}}
		if f.last, err = topic.render(r.snapshot(g)); err != nil {
			return nil, err
		}
		g.broadcasts[topic.Name] = f
	}
	queue := make(chan []byte, backlog)
	queue <- f.last
	s := &Subscription{Messages: queue, queue: queue, caller: caller, loadedGame: g, broadcast: f}
	f.subscribers[s] = struct{}{}
	return s, nil
}

// Close ends the subscription. It may be called more than once.
func (s *Subscription) Close() {
	s.loadedGame.mu.Lock()
	defer s.loadedGame.mu.Unlock()
	s.end()
}

func (s *Subscription) end() {
	if _, open := s.broadcast.subscribers[s]; !open {
		return
	}
	close(s.queue)
	delete(s.broadcast.subscribers, s)
	if len(s.broadcast.subscribers) == 0 {
		delete(s.loadedGame.broadcasts, s.broadcast.Name)
	}
}

// send never waits. Only the holder of the game's lock sends, so making room always succeeds.
func (s *Subscription) send(message []byte) {
	if len(s.queue) == cap(s.queue) {
		select {
		case <-s.queue:
		default:
		}
	}
	s.queue <- message
}

// publish renders each topic once, and sends those that look different. A change that a viewer may
// not see therefore sends them nothing at all. The caller holds g.mu.
func (r *Referee) publish(g *loadedGame) {
	if len(g.broadcasts) == 0 {
		return
	}
	snapshot := r.snapshot(g)
	for _, f := range g.broadcasts {
		message, err := f.render(snapshot)
		if err != nil {
			r.log.Error("cannot render a live update", "topic", f.Name, "error", err)
			continue
		}
		if bytes.Equal(message, f.last) {
			continue
		}
		f.last = message
		for subscriber := range f.subscribers {
			subscriber.send(message)
		}
	}
}

// Publish renders a game's topics at once, after a change that is not in its log. Otherwise they follow within a second.
func (r *Referee) Publish(id rules.GameID) {
	if g := r.loadedByID(id); g != nil {
		g.mu.Lock()
		defer g.mu.Unlock()
		r.publish(g)
	}
}

// disconnect ends the subscriptions of some callers. The caller holds g.mu.
func (g *loadedGame) disconnect(chosen func(Caller) bool) {
	for _, f := range g.broadcasts {
		for subscriber := range f.subscribers {
			if chosen(subscriber.caller) {
				subscriber.end()
			}
		}
	}
}
