package referee

import (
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
	// Patched is set if the subscribers can apply a patch.
	Patched bool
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

// Message is how a topic looks at one moment. It must not be changed.
type Message struct {
	Whole []byte
	// Number counts the topic's messages from 1.
	Number int
	// Patch makes this message of the one before. It is nil where it would save nothing.
	Patch []byte
}

// Subscription delivers a message at once, and another whenever its topic looks different.
type Subscription struct {
	// Messages is closed when the subscription ends.
	Messages <-chan *Message

	queue     chan *Message
	caller    Caller
	audience  *audience
	broadcast *broadcast
}

// Subscribe follows a game until the subscription is closed.
func (r *Referee) Subscribe(ctx context.Context, caller Caller, id rules.GameID, topic Topic) (*Subscription, error) {
	g, err := r.lock(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	// Whoever takes this caller's right away after this point waits for the audience, and then finds the subscription.
	g.audience.mu.Lock()
	defer g.audience.mu.Unlock()
	snapshot := r.snapshot(g)
	g.mu.Unlock()
	// The key may have been given another station since the topic was chosen.
	if station, _ := snapshot.stationOf(caller); topic.Viewer != rules.Public && topic.Viewer != station {
		return nil, ErrFormerStation
	}

	f := g.audience.broadcasts[topic.Name]
	if f == nil {
		f = &broadcast{Topic: topic, last: &Message{}, subscribers: map[*Subscription]struct{}{}}
	}
	if f.version < snapshot.version {
		if err := f.update(snapshot, r.circumstancesOf(snapshot)); err != nil {
			return nil, err
		}
	}
	queue := make(chan *Message, backlog)
	queue <- f.last
	s := &Subscription{Messages: queue, queue: queue, caller: caller, audience: &g.audience, broadcast: f}
	f.subscribers[s], g.audience.broadcasts[topic.Name] = struct{}{}, f
	return s, nil
}

// Close ends the subscription. It may be called more than once.
func (s *Subscription) Close() {
	s.audience.mu.Lock()
	defer s.audience.mu.Unlock()
	s.end()
}

func (s *Subscription) end() {
	if _, open := s.broadcast.subscribers[s]; !open {
		return
	}
	close(s.queue)
	delete(s.broadcast.subscribers, s)
	if len(s.broadcast.subscribers) == 0 {
		delete(s.audience.broadcasts, s.broadcast.Name)
	}
}

// send never waits. Only the holder of the audience's lock sends, so making room always succeeds.
func (s *Subscription) send(message *Message) {
	if len(s.queue) == cap(s.queue) {
		select {
		case <-s.queue:
		default:
		}
	}
	s.queue <- message
}
