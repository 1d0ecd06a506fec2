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

// feed is a topic with its subscribers.
type feed struct {
	Topic
	last        []byte
	subscribers map[*Subscription]struct{}
}

// Subscription delivers a message at once, and another whenever its topic looks different.
type Subscription struct {
	// Messages is closed when the referee ends the subscription. The messages must not be changed.
	Messages <-chan []byte

	queue  chan []byte
	caller Caller
	table  *table
	feed   *feed
}

// Subscribe follows a game until the subscription is closed.
func (r *Referee) Subscribe(ctx context.Context, caller Caller, id rules.GameID, topic Topic) (*Subscription, error) {
	t, err := r.lock(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	defer t.mu.Unlock()

	f := t.feeds[topic.Name]
	if f == nil {
		f = &feed{Topic: topic, subscribers: map[*Subscription]struct{}{}}
		if f.last, err = topic.render(r.snapshot(t)); err != nil {
			return nil, err
		}
		t.feeds[topic.Name] = f
	}
	queue := make(chan []byte, backlog)
	queue <- f.last
	s := &Subscription{Messages: queue, queue: queue, caller: caller, table: t, feed: f}
	f.subscribers[s] = struct{}{}
	return s, nil
}

// Close ends the subscription. It may be called more than once.
func (s *Subscription) Close() {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	s.end()
}

func (s *Subscription) end() {
	if _, open := s.feed.subscribers[s]; !open {
		return
	}
	close(s.queue)
	delete(s.feed.subscribers, s)
	if len(s.feed.subscribers) == 0 {
		delete(s.table.feeds, s.feed.Name)
	}
}

// send never waits. Only the holder of the table's lock sends, so making room always succeeds.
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
// not see therefore sends them nothing at all. The caller holds t.mu.
func (r *Referee) publish(t *table) {
	if len(t.feeds) == 0 {
		return
	}
	snapshot := r.snapshot(t)
	for _, f := range t.feeds {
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

// republish is publish after a change that is not in the log.
func (r *Referee) republish(t *table) {
	t.mu.Lock()
	defer t.mu.Unlock()
	r.publish(t)
}

// disconnect ends the subscriptions of some callers. The caller holds t.mu.
func (t *table) disconnect(chosen func(Caller) bool) {
	for _, f := range t.feeds {
		for subscriber := range f.subscribers {
			if chosen(subscriber.caller) {
				subscriber.end()
			}
		}
	}
}
